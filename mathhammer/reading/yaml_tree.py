"""YAML as a tree of raw text with line numbers.

Loading it the usual way would keep the last of two duplicate keys, read "no" as false and 010 as 8,
and lose the plus of "+1".
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted, suggestion
from mathhammer.reading.text import key, read_text, shown, tidy

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
# A dash is how a datasheet leaves a figure out, but YAML would take it for the start of a list.
_LONE_DASH = re.compile(r"(?m)(?<=: )( *)-(?=[ \t]*(?:#.*)?\r?$| +[,}])")
_MASK = "\ue000"  # stands in for such a dash while the text is parsed, even inside quotes
_FENCE = re.compile(r"(?m)^(?:```|~~~).*")


class Node(Struct, gc=False):
    """A value of a YAML file, with its place there."""

    file: str
    line: int
    value: "str | list[Node] | Pairs"
    size: int = 1  # values, with aliases expanded

    @property
    def is_empty(self) -> bool:
        return self.value == ""

    def error(self, message: str) -> "FileError":
        return FileError([(self.line, f"{self.file}:{self.line}: {message}")])

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} should be a single value, not a list or a mapping.")
        return self.value

    def points(self, what: str) -> str:
        """A single value, or coordinates in lists, as the text "0,0 1.2,0"."""
        if not isinstance(self.value, list):
            return self.text(what)
        parts = [item.points(what) for item in self.value]
        return (" " if any("," in part for part in parts) else ",").join(parts)

    def items(self) -> "list[Node]":
        """A list's items. A single value stands for a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.is_empty else [self]

    def strings(self, what: str) -> "Iterator[tuple[str, Node]]":
        """A list's items as text, with what YAML made of an unquoted "a: b" put together again."""
        for item in self.items():
            if isinstance(item.value, Pairs):
                for name, value in item.value.pairs:
                    yield f"{name.value}: {value.text(what)}", name
            else:
                yield item.text(what), item


class Pairs(Struct, gc=False):
    pairs: list[tuple[Node, Node]]


class FileError(InputError):
    """One or more faults in a file. The message is the first; `problems` has them all."""

    def __init__(self, problems: list[tuple[int, str]]) -> None:
        self.located = sorted(dict.fromkeys(problems), key=lambda problem: problem[0])
        self.problems = [message for _, message in self.located]
        more = len(self.problems) - 1
        rest = f" ({more} more: `mathhammer validate` lists them all.)" if more else ""
        super().__init__(self.problems[0] + rest)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.located,)


class Problems:
    """Collects faults, so that one reading of a file reports them all."""

    def __init__(self) -> None:
        self.found: list[tuple[int, str]] = []

    def at(self, node: Node, subject: str = "") -> "_Recording":
        """An InputError inside is recorded, with this node's line, and ends only the block."""
        return _Recording(self, node, subject)

    def add(self, node: Node, message: str) -> None:
        self.found += node.error(message).located

    def raise_any(self) -> None:
        if self.found:
            raise FileError(self.found)

    def named(self, node: Node, what: str) -> list[tuple[str, Node, Node]]:
        """A mapping's entries as name, key and value. A repeated name is a fault."""
        if not isinstance(node.value, Pairs):
            if not node.is_empty:
                self.add(node, f'{what} should be a mapping: lines such as "name: value".')
            return []
        entries: dict[str, tuple[str, Node, Node]] = {}
        for name, value in node.value.pairs:
            with self.at(name):
                text = tidy(name.text("a key"))
                if not (spelling := key(text)):
                    raise InputError("an entry has no name. Give it one.")
                if first := entries.get(spelling):
                    raise InputError(
                        f"duplicate key {quoted(text)}, first given on line {first[1].line}. "
                        "Remove or rename one."
                    )
                entries[spelling] = (text, name, value)
        return list(entries.values())

    def keyed(self, node: Node, what: str, names: Mapping[str, str]) -> dict[str, Node]:
        """A mapping's values by field. `names` maps the key of each spelling to its field."""
        fields: dict[str, Node] = {}
        for text, name, value in self.named(node, what):
            if value.is_empty and ":" in text:  # YAML reads {A:2} as a key without a value
                text, _, written = text.partition(":")
                value = Node(name.file, name.line, written)
            field = names.get(key(text))
            if field is None:
                known = list(dict.fromkeys(names.values()))
                cure = suggestion(text, known, f"Known keys: {', '.join(known)}.")
                self.add(name, f"unknown key {quoted(text)} in {what}. {cure}")
            elif field in fields:
                first = fields[field].line
                self.add(name, f"duplicate key: {field} was given on line {first}. Remove one.")
            else:
                fields[field] = value
        return fields


class _Recording(Struct):
    """Each value of a file is read inside one, so it is a class and not a slower generator."""

    problems: Problems
    node: Node
    subject: str

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        problems, node = self.problems, self.node
        if isinstance(error, FileError):
            problems.found += error.located
        elif isinstance(error, InputError):
            problems.add(node, f"{self.subject}: {error}" if self.subject else str(error))
        elif error:
            return False
        if len(problems.found) > limits.FAULTS:
            stop = f"reading stops here, after {limits.FAULTS} faults. Mend those first."
            problems.add(node, stop)
            problems.raise_any()
        return True


def read_yaml(path: Path) -> Node:
    return parse_yaml(read_text(path), shown(path))


def parse_yaml(text: str, file: str) -> Node:
    text = text.replace("\u00a0", " ")  # as a web page indents
    with suppress(yaml.YAMLError):
        return _Composer(file).compose(yaml.parse(text, _Loader))
    text = _unfenced(text, file)
    try:
        masked = _LONE_DASH.sub(rf"\1{_MASK}", text)
        return _Composer(file, _MASK).compose(yaml.parse(masked, _Loader))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = mark.line + 1 if mark else 1
        raise Node(file, line, "").error(
            _syntax(error, text.splitlines()[line - 1 : line])
        ) from None
    except yaml.YAMLError:
        line = next((n for n, s in enumerate(text.split("\n"), 1) if not _printable(s)), 1)
        raise Node(file, line, "").error(
            "this line holds a control character. Remove it."
        ) from None


def _unfenced(text: str, file: str) -> str:
    """Takes YAML that was pasted from a chat out of its Markdown fence. Line numbers stay."""
    before, *fenced = _FENCE.split(text)
    if fenced and (before.strip() or "".join(fenced[1:]).strip()):
        raise Node(file, before.count("\n") + 1, "").error(
            "this is a Markdown fence, and there is text outside it. Keep only the YAML."
        )
    return before + "".join(fenced)


def _printable(line: str) -> bool:
    return not yaml.reader.Reader.NON_PRINTABLE.search(line)


def _syntax(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    line = "".join(lines)
    if "\t" in line[: len(line) - len(line.lstrip())]:
        cure = "Indent with spaces, not tabs."
    elif "mapping values" in str(error.problem):
        cure = "Check the indentation, and put quotes around text that holds a colon."
    elif error.context_mark and "flow" in str(error.context):
        cure = f"Check the brackets and commas from line {error.context_mark.line + 1} on."
    else:
        cure = "Check the indentation, quotes and brackets here and just above."
    return f"not valid YAML ({error.problem}). {cure}"


class _Composer:
    """Builds the tree without recursion, so that no file can exhaust the stack."""

    def __init__(self, file: str, dash: str = "-") -> None:
        self.file, self.dash = file, dash
        self.anchors: dict[str, Node] = {}
        self.documents: list[Node] = []
        self.open: list[tuple[yaml.CollectionStartEvent, int, list[Node]]] = []
        self.values = 0

    def compose(self, events: Iterator[Any]) -> Node:
        for event in events:
            line = event.start_mark.line + 1
            if isinstance(event, yaml.ScalarEvent):
                null = event.implicit[0] and event.value in _NULLS
                text = "" if null else event.value.replace(self.dash, "-")
                self._add(Node(self.file, line, text), event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                self.open.append((event, line, []))
                if len(self.open) > limits.NESTING:
                    raise self._too_large(line, f"nested more than {limits.NESTING} deep")
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close()
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    message = f"*{event.anchor} refers to nothing that is complete above it."
                    raise Node(self.file, line, "").error(message)
                self.values += self.anchors[event.anchor].size - 1
                self._add(self.anchors[event.anchor], None)
            if self.values > limits.VALUES:
                raise self._too_large(line, f"more than {limits.VALUES:,} values, aliases included")
        documents = [document for document in self.documents if not document.is_empty]
        if documents[1:]:
            raise documents[1].error('a second document starts here. Remove the "---" above it.')
        return documents[0] if documents else Node(self.file, 1, "")

    def _close(self) -> None:
        start, line, children = self.open.pop()
        size = 1 + sum(child.size for child in children)
        if isinstance(start, yaml.MappingStartEvent):
            pairs = _merged(list(zip(children[::2], children[1::2], strict=True)))
            self._add(Node(self.file, line, Pairs(pairs), size), start.anchor)
        else:
            self._add(Node(self.file, line, children, size), start.anchor)

    def _add(self, node: Node, anchor: str | None) -> None:
        self.values += 1
        if anchor:
            self.anchors[anchor] = node
        (self.open[-1][2] if self.open else self.documents).append(node)

    def _too_large(self, line: int, why: str) -> TooLargeError:
        return TooLargeError(f"{self.file}:{line}: {why}, which is the limit.")


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Adds to a mapping the entries that "<<: *anchor" brings in."""
    own = [(name, value) for name, value in pairs if name.value != "<<"]
    if len(own) == len(pairs):
        return pairs
    taken = {key(name.value) for name, _ in own if isinstance(name.value, str)}
    for source in (item for name, value in pairs if name.value == "<<" for item in value.items()):
        if not isinstance(source.value, Pairs):
            raise source.error("<< can only merge a mapping.")
        for name, value in source.value.pairs:
            if key(name.text("a key")) not in taken:
                taken.add(key(name.text("a key")))
                own.append((name, value))
    return own
