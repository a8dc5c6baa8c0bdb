"""Shell completion of names and abilities. It is imported only when a shell asks for it.

Names are offered with hyphens for spaces, which reads the same and needs no quotes.
"""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import typer
from typer.models import ParameterInfo

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, Parameter, Role
from mathhammer.model.units import Force
from mathhammer.reading.notation.effects import read_ability
from mathhammer.reading.questions.library import SUFFIXES
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.sources import DATASHEET, FACTION, LIST_SUFFIXES, STANDARD_INPUT
from mathhammer.results.attack import GOALS, METRICS

_FIGURES = {Parameter.ROLL: "4+", Parameter.BONUS: "+1", Parameter.PENALTY: "-1"}
_SIDES = ("attacker", "attackers", "target", "first", "second", "unit", "army", "side", "vs")


class Line:
    """What has been typed so far, and what could finish its last `word`."""

    def __init__(self, context: typer.Context, word: str) -> None:
        self.word, self._command, given = word, context.info_name, context.params
        self._options = {name: given[name] for name in ("edition", "profiles") if given.get(name)}
        # The parser leaves the arguments unnamed while an option still waits for its value.
        values = [*context.args, *(given.get(name) or () for name in _SIDES)]
        self._sides = [side for v in values for side in ([v] if isinstance(v, str) else v)]

    def sides(self) -> list[str]:
        """Offers profiles, datasheets, factions and files, or after a colon what those hold."""
        start, colon, _ = self.word.rpartition(":")
        if start.lower().endswith((*SUFFIXES, *LIST_SUFFIXES)):
            reader, (file, *_) = self._reader(start)
            entries = reader.library.entries(reader.files.open(reader.files.path(file.file or "")))
            held = entries.units or entries.weapons
            return self._finished((entry.name for entry in held.values()), start + colon)
        reader, _ = self._reader()
        catalogue = reader.files.packs[reader.edition]
        sheets = [
            f"{each.name} {each.home}" if catalogue.named(each.name)[1:] else each.name
            for each in catalogue.listings
        ]
        if start.lower() + colon == DATASHEET:
            return self._finished(sheets, DATASHEET)
        names = self._finished((*sheets, *(f.entry.name for f in reader.library.everything())))
        offered = [*names, *self._finished(catalogue.shelves, FACTION), *self._files()]
        # The shell would end a lone folder with a space. Offered nothing, it opens the folder.
        return [] if len(offered) == 1 and offered[0].endswith("/") else offered

    def abilities(self) -> list[str]:
        offered = []
        for kind in filter(lambda kind: kind.meanings, VOCABULARY.values()):
            phrase = kind.spelled(_FIGURES.get(kind.figure or Parameter.AMOUNT, "1"))
            for spelling in (kind.spelled(""), phrase):
                with suppress(InputError):
                    if read_ability(typed := spelling.replace(" ", "-"), "").kind is kind:
                        offered.append(typed)
                        break
        return self._starting(offered)

    def editions(self) -> list[str]:
        return self._starting(Edition)

    def metrics(self) -> list[str]:
        return self._starting(
            METRICS if self._command in ("compare", "diff", "loadouts") else GOALS
        )

    def detachments(self) -> list[str]:
        """Offers those of the factions that the line names, or else those of every faction."""
        shelves = [
            shelf
            for reader, forces in self._forces()
            for faction in {unit.faction for force in forces for unit in force.units}
            for shelf in reader.files.packs[reader.edition].lineage(faction)
        ]
        reader, _ = self._reader()
        shelves = shelves or list(reader.files.packs[reader.edition].shelves.values())
        return self._finished(name for shelf in shelves for name in shelf.detachments)

    def rules(self) -> list[str]:
        listed = (reader.rules.listed(forces) for reader, forces in self._forces())
        shelves = (rules for own, further in listed for rules in (*own.values(), further))
        return self._finished(each.rule.name for rules in shelves for each in rules)

    def units(self) -> list[str]:
        """Offers the units of the lists on the line, on either side of a colon."""
        units = (unit for _, forces in self._forces() for force in forces for unit in force.units)
        names = (name for unit in units for name in unit.name.split(" + "))
        return self._finished(names, self.word[: self.word.rfind(":") + 1])

    def _reader(self, side: str = "") -> tuple[Reader, list[Reference]]:
        references = read_references(side, "side") if side else []
        if any(each.file == STANDARD_INPUT for each in references):
            raise InputError("completion cannot wait for standard input.")
        return Reader(read_options(self._options), references), references

    def _forces(self) -> Iterator[tuple[Reader, list[Force]]]:
        for side in self._sides:
            with suppress(InputError):
                reader, references = self._reader(side)
                yield reader, list(reader.finder(Role.EITHER).each(references))

    def _files(self) -> Iterator[str]:
        folder = self.word[: self.word.rfind("/") + 1]
        with suppress(OSError, ValueError):
            for path in sorted(Path(folder).iterdir()):
                is_read = path.is_dir() or path.suffix.lower() in (*SUFFIXES, *LIST_SUFFIXES)
                if is_read and (folder + path.name).startswith(self.word):
                    yield folder + path.name + "/" * path.is_dir()

    def _finished(self, names: Iterable[str], prefix: str = "") -> list[str]:
        return self._starting(prefix + _typed(name) for name in names)

    def _starting(self, offered: Iterable[str]) -> list[str]:
        """A shell keeps only what starts as the word does, so its capitals and spaces stay."""

        start, space = _folded(self.word), " " if " " in self.word else "-"
        ends = {each[len(start) :] for each in offered if _folded(each).startswith(start)}
        return sorted(self.word + end.replace("-", space) for end in ends)


_BY_PARAMETER: dict[str, Callable[[Line], list[str]]] = {
    **dict.fromkeys((*_SIDES, "name", "roster", "by"), Line.sides),
    **dict.fromkeys(("with_", "target_with", "tries", "target_tries"), Line.abilities),
    **dict.fromkeys(("detachment", "target_detachment"), Line.detachments),
    **dict.fromkeys(("rule", "target_rule", "no_rule"), Line.rules),
    **dict.fromkeys(("unit_", "target_unit", "attach"), Line.units),
    "edition": Line.editions,
    "metric": Line.metrics,
}


def add_completions(commands: Iterable[Callable[..., Any]]) -> None:
    head = _rejoin_bash_words(os.environ)

    def completing(offers: Callable[[Line], list[str]]) -> Callable[..., list[str]]:
        def complete(ctx: typer.Context, incomplete: str) -> list[str]:
            with suppress(InputError):
                return [each[len(head) :] for each in offers(Line(ctx, head + incomplete))]
            return []

        return complete

    for command in commands:
        for name, annotation in command.__annotations__.items():
            for info in get_args(annotation):
                if isinstance(info, ParameterInfo) and name in _BY_PARAMETER:
                    info.autocompletion = completing(_BY_PARAMETER[name])


def _rejoin_bash_words(environment: MutableMapping[str, str]) -> str:
    """Bash cuts words at each ":" and "=", and replaces only the last piece of the last word.

    This mends the earlier words and leaves that piece. It returns the rest of the last word.
    """
    pieces = environment.get("COMP_WORDS", "").split("\n")
    if environment.get("_MATHHAMMER_COMPLETE") != "complete_bash" or not pieces[1:]:
        return ""
    at = int(environment["COMP_CWORD"])
    pieces = [*pieces, ""][: at + 1]
    if pieces[-1] in (":", "="):
        pieces.append("")
    *words, last = "\n".join(pieces).replace("\n=\n", "\n").replace("\n:\n", ":").split("\n")
    environment["COMP_WORDS"] = "\n".join((*words, pieces[-1]))
    environment["COMP_CWORD"] = str(len(words))
    return last.removesuffix(pieces[-1])


def _folded(text: str) -> str:
    return text.lower().replace(" ", "-")


def _typed(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "-".join(re.findall(r"\w+", re.sub("['’\u0300-\u036f]", "", letters)))
