"""What the user typed for a side, cut into parts: names, entries of files and stat lines."""

import os
import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.reading.notation.names import split_count
from mathhammer.reading.notation.statlines import count_figures
from mathhammer.reading.sources import DATASHEET, FACTION, LIST_SUFFIXES, STANDARD_INPUT
from mathhammer.reading.text import split_outside_brackets, tidy

# Not before a bare number or a lone die, which belong to a roll: "D=D6 + 1", "D=D6 + D3".
# After a name, though, a number counts the next one: "captain + 10 intercessors".
_PLUS = (
    r"(?i) \+(?= |$)(?! \d+(?:$| (?![x×] |mortal|mw)|[\[,;]))(?! \d*d\d+(?:$| ?[+\[]))"
    r"|(?<=[^\W\d]{3}|..[)\]])(?<!user) \+(?= \d+ [^\W\d]{3})"
)
_SUFFIX = "|".join(map(re.escape, (".yaml", ".yml", *LIST_SUFFIXES)))
_TRIMMINGS = r"(?:\s*\([^()]*\))?(?:\s*\[[^][]*])?"
_FILE = re.compile(rf"(.+?(?:{_SUFFIX})|{STANDARD_INPUT})(?::(.*)|({_TRIMMINGS}))", re.IGNORECASE)
_FILE_BEFORE_NAME = rf"(?i)^(\d+ ?[x×] )?(?:.+?(?:{_SUFFIX})|{STANDARD_INPUT}):"
_PRINTED_COST = re.compile(r"(?<=\S) \(\d[\d,.]* pts\)$")  # as a table adds it to a label
_LOOKED_UP = re.compile(rf"(?:(\d+) ?[x×]? ?)?((?:{DATASHEET}|{FACTION}).*?)({_TRIMMINGS})", re.I)


class Reference(Struct, frozen=True):
    """One part of a side as it was typed: a name, an entry of a file or a stat line."""

    typed: str
    count: int | None = None
    file: str | None = None
    name: str | None = None  # with its mode and brackets; None for a stat line or a whole file
    bracket: str = ""  # of a whole file, with any wargear before it
    beside: str | None = None  # the file of an earlier part, where its name is looked for too

    def is_from(self, *prefixes: str) -> bool:
        """Whether its file is `datasheet:NAME` or `faction:NAME`, as the prefixes allow."""
        return (self.file or "").lower().startswith(prefixes)


def read_references(text: str, role: str) -> list[Reference]:
    text = tidy(text)
    parts = _parts(text)
    if not all(parts):
        if parts[1:]:
            raise InputError(f'{quoted(text)} has a " + " with nothing on one side.')
        raise InputError(f"the {role} is empty. Give a name, a file or a stat line.")
    references, file = [], None
    for reference in map(_reference, parts):
        if reference.file:
            file = file if _LOOKED_UP.fullmatch(reference.file) else reference.file
        references.append(
            replace(reference, beside=file) if file and not reference.file else reference
        )
    return references


def without_files(text: str) -> str:
    """A side as it was typed, but for the files that its entries are in."""
    return " + ".join(re.sub(_FILE_BEFORE_NAME, r"\1", part) for part in _parts(text))


def _parts(text: str) -> list[str]:
    if "+" not in text:
        return [text.strip()]
    return _with_files_whole(split_outside_brackets(text, re.compile(_PLUS)))


def _with_files_whole(parts: list[str]) -> list[str]:
    """A file may have " + " in its name, as rosters of two factions often do."""
    for end in range(2, min(len(parts), 8) + 1):
        for start in range(end - 1):
            joined = " + ".join(parts[start:end])
            file = _FILE.fullmatch(re.sub(r"^\d+[x×] ", "", joined))
            if file and " + " in file[1] and os.path.isfile(os.path.expanduser(file[1])):  # noqa: PTH111, PTH113
                return [*parts[:start], joined, *_with_files_whole(parts[end:])]
    return parts


@lru_cache(maxsize=1024)  # the cases of a suite repeat their sides
def _reference(text: str) -> Reference:
    bare = _PRINTED_COST.sub("", text)
    if bare != text and ((own := _reference(bare)).name or own.file):
        return own
    if sheet := _LOOKED_UP.fullmatch(text):
        count, _ = split_count(f"{sheet[1]}x {sheet[2]}") if sheet[1] else (None, "")
        return Reference(text, count, sheet[2], bracket=sheet[3])
    figures, strays = count_figures(re.sub(r"(?<=[^\W\d]) \([^()]*\)", "", text))
    if figures > 1 and not strays:
        return Reference(text)
    if figures > 1 and not _FILE.fullmatch(text):
        return Reference(text, name=text)
    count, rest = split_count(text)
    if file := _FILE.fullmatch(rest):
        return Reference(text, count, file[1], (file[2] or "").strip() or None, file[3] or "")
    return Reference(text, count, name=rest)
