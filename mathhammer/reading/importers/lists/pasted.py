"""Undoes what e-mail, chat and forums do to a list: quoting, bold type and wrapped lines."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, located
from mathhammer.reading.text import plain

_MOST_LINES = 20_000
_NARROWEST = 40  # columns at which a program would wrap text
_QUOTING = re.compile(r"^(?:\s*>)+ ?")
_MARKUP = re.compile(
    r"^\s*(?:```|~~~)[`~]*\w*\s*$|\*{2,}|__|`+|\[/?(?:b|i|u|code|quote)]|\\(?=[^\w\s])|\\$",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[•◦▪·○●■‣]|[?\ufffd]{1,3}|[*-](?![*-])|o(?= \d)) ?")
# A bullet or an apostrophe in UTF-8, as Windows-1252 and a Windows console show its bytes.
_GARBLED = re.compile("â€.|â—¦|ΓÇ.|Γùª|ÔÇ.")
_LOST_APOSTROPHE = re.compile(r"(?<=\w)[?\ufffd]{1,3}(?=\w)")
_HAS_WARGEAR = re.compile(r"[)\]] ?: \S|^\d[^:]*(?:: | with )\S|^Weapons: ", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str  # without its bullet
    depth: int = 0
    is_bulleted: bool = False
    follows_gap: bool = False

    def __str__(self) -> str:
        return f'Line {self.number}, "{self.text[:80]}"'


def lines_of(text: str, starts_anew: Callable[[Line], bool]) -> list[Line]:
    """Drops blank lines. `starts_anew` tells a line that cannot be the rest of the last."""
    if garbled := _GARBLED.search(text):
        raise InputError(
            f'it has "{garbled[0]}" for a bullet or another sign: UTF-8 was taken for another '
            "encoding, in a pipe or because of a stray byte. Save the list again as UTF-8, and "
            "name the file."
        )
    raws = [_unmarked(raw) for raw in re.split(r"\r\n?|\n", text)]
    if len(raws) > _MOST_LINES:
        raise TooLargeError(f"a list can have {_MOST_LINES:,} lines at most.")
    width = max([_NARROWEST, *(len(raw) for raw in raws if raw.split()[1:])])
    lines: list[Line] = []
    above = ""
    for number, raw in enumerate(raws, 1):
        with located(f"line {number}"):
            line = _line(number, raw, follows_gap=not above)
        if not line.text:
            above = ""
            continue
        last = lines[-1].text if above else ""
        was_full = len(above) + 1 + len(line.text.split()[0]) > width and not above.endswith(
            (")", "]")
        )
        could_go_on = last and not line.is_bulleted and len(last) < limits.TEXT
        if could_go_on and (
            _is_cut(last, line.text)
            or ((was_full or _HAS_WARGEAR.search(last[:200])) and not starts_anew(line))
        ):
            lines[-1] = lines[-1]._replace(
                text=last + " " * (not re.search(r"\w-$", last)) + line.text
            )
        else:
            lines.append(line)
        above = raw
    return lines


def _unmarked(raw: str) -> str:
    return _MARKUP.sub("", _QUOTING.sub("", html.unescape(raw))).expandtabs(4).rstrip()


def _line(number: int, raw: str, follows_gap: bool) -> Line:
    text = _LOST_APOSTROPHE.sub("'", plain(raw))
    bullet = _BULLET.match(text)
    depth = len(raw) - len(raw.lstrip()) + text.startswith(("◦", "○"))
    text = text[bullet.end() :] if bullet else text
    text = text if any(map(str.isalnum, text)) else ""
    return Line(number, text, depth, bool(bullet), follows_gap)


def _is_cut(text: str, rest: str) -> bool:
    """Whether `text` stops, or `rest` starts, where no line could."""
    is_open = text.count("(") > text.count(")") or text.count("[") > text.count("]")
    closes = re.match(r"[^(\[]*[)\]]", rest)
    is_dangling = re.search(r"(?:,|\b\d+x|\bwith|\band)$", text[-10:])
    is_title = text.count(" - ") > 1 and "(" not in text and rest.lower().endswith("points)")
    goes_on = re.match(r"[(\[]\+? ?\d|with\b|and\b", rest)
    return bool((is_open and closes) or is_dangling or is_title or goes_on)
