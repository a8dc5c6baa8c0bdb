"""Lists what the manual shows that programs can use. `python -m tests.surface` prints it."""

import dataclasses
import inspect
import io
import json
import re
import typing
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import msgspec
import typer.main

import mathhammer
from mathhammer.cli import app
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, MortalRoll, Reaction
from mathhammer.reading.questions.library import bundled
from mathhammer.reading.questions.options import READERS
from mathhammer.results.attack import METRICS

ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests" / "stored"
QUESTIONS = {
    "attack": ["attack", "hellblasters", "marines"],
    "compare": [
        "compare",
        "lascannon",
        "boyz",
        "--vs",
        "marines",
        "--vs",
        "knight",
        "--try",
        "+1 ap",
    ],
    "fight": ["fight", "marines", "boyz"],
    "loadouts": [
        "loadouts",
        f"{STORED}/profiles.yaml:Line squad",
        "--vs",
        "marines",
        "--vs",
        "knight",
    ],
    "allocate": ["allocate", "lascannon", "--vs", "marines", "--cp", "1"],
    "matchup": ["matchup", "hellblasters", "--vs", "boyz"],
    "commit": ["commit", "lascannon", "--vs", "light-vehicle"],
}


def surface():
    return {*_python(), *_flags(), *_outputs(), *_words()}


def in_the_manual(items):
    """Those whose last name stands in a code span or an example of a user's page."""
    pages = (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
    texts = (page.read_text(encoding="utf-8") for page in pages if page.name != "architecture.md")
    code = " ".join(span for text in texts for span in re.findall(r"(?s)```.*?```|`[^`]+`", text))
    words = set(re.findall(r"--[\w-]+|\w[\w-]*|\w+", code)) | set(re.findall(r"\w+", code))
    words |= {word.lstrip("-").replace("-", "_") for word in words}
    return {item for item in items if re.split(r"[ .(]", item.partition(")")[0])[-1] in words}


def phrases():
    """Stored profiles may hold any of them."""
    kinds = (kind for kind in VOCABULARY.values() if kind.meanings)
    return {phrase for kind in kinds for phrase in (kind.phrase, *kind.synonyms)}


def _python():
    seen = set()
    for name in mathhammer.__all__:
        thing = getattr(mathhammer, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            for place, p in enumerate(inspect.signature(thing).parameters.values()):
                position = f" at {place}" if p.kind is p.POSITIONAL_OR_KEYWORD else ""
                if p.kind is not p.VAR_KEYWORD:
                    yield f"python {name}({p.name}){position}"
        else:
            yield from _attributes(thing, seen)
    yield from (f"option {name}" for name in READERS)


def _attributes(kind, seen):
    """Of a result, and of every result inside it."""
    for part in typing.get_args(kind):
        yield from _attributes(part, seen)
    is_a_record = dataclasses.is_dataclass(kind) or isinstance(kind, type(msgspec.Struct))
    if is_a_record and kind not in seen and kind not in (MortalRoll, Reaction):  # in no page
        seen.add(kind)
        yield from (f"python {kind.__name__}.{name}" for name in dir(kind) if name[0] != "_")
        for hint in typing.get_type_hints(kind).values():
            yield from _attributes(hint, seen)


def _flags():
    for name, command in typer.main.get_command(app.app_for()).commands.items():
        flags = (flag for parameter in command.params for flag in parameter.opts)
        yield from (f"command {name} {flag}" for flag in flags if flag.startswith("-"))


def _outputs():
    for name, question in QUESTIONS.items():
        yield from _fields(
            f"json {name} ", json.loads(_printed(*question, "--exact", "--format", "json"))
        )
        header = _printed(*question, "--exact", "--format", "csv").splitlines()[0]
        yield from (f"csv {name} {column}" for column in header.split(","))
    yield from _fields(
        "json check ", json.loads(_printed("check", f"{STORED}/suite.yaml", "--format", "json"))
    )


def _fields(path, value):
    """A result inside another document has the fields of `attack`, and is listed only there."""
    if isinstance(value, list):
        for item in value:
            yield from _fields(path, item)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield path + name
            if name not in ("metrics", "weapons", "result") or path.startswith("json attack"):
                yield from _fields(f"{path}{name}.", inner)


def _words():
    yield from (f"metric {name}" for name in METRICS)
    for edition in Edition:
        yield from (f"profile {edition} {e.name}" for file in bundled(edition) for e in file.all())


def _printed(*arguments):
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
        assert app.run(arguments) == 0
    return output.getvalue()


if __name__ == "__main__":
    print("\n".join(sorted(in_the_manual(surface()))))
