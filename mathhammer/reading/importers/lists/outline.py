"""The outline of a text list: its heading, its units, and the lines under each."""

import re
from functools import partial
from itertools import zip_longest

from msgspec import Struct, field

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError
from mathhammer.reading.importers.lists.attachments import is_a_link
from mathhammer.reading.importers.lists.pasted import Line, lines_of
from mathhammer.reading.packs.catalogue import Catalogue

POINTS = r"(?P<points>\d{1,3}(?:[,.' ]?\d{3})?) ?(?:pts?|points?|punkte?|pkte?|puntos?|punti)\b\.?"
FOOTER = re.compile(
    r"^(?:export|esport|created|generated|made)\w* (?:with|mit|avec|con|by|from)\b", re.I
)
DISPOSITION = re.compile(
    r"take and hold|purge the foe|priority assets|reconnaissance|disruption", re.IGNORECASE
)

_NAME = r"(?:(?P<tag>[a-z]+\d+): )?(?:(?P<count>\d{1,9}) ?x )?(?P<name>.{1,200}?)"
_UNIT = re.compile(
    rf"{_NAME}(?: ?[(\[] ?| - ){POINTS} ?[)\]]?(?: ?:(?P<wargear>.*)|(?P<remark>.*))", re.I
)
_UNPRICED = re.compile(rf"{_NAME}(?: ?[(\[:-].*)?", re.IGNORECASE)
_LOOSELY_COUNTED = re.compile(r"(?:(\d{1,3}) )?(?P<name>.+?)(?: x ?(\d{1,3}))?", re.IGNORECASE)
_TAG = re.compile(r" ?[(\[](?:warlord|legends)[)\]]", re.IGNORECASE)
_DETAIL = re.compile(
    r"\d+ ?x |\d+ .*\bwith |(?:enhancements?|weapons|wargear|upgrades?) ?:|warlord$", re.IGNORECASE
)
_GROUP = re.compile(
    r"\W*(?=.*\b(?:attach|ange[sg]|adjunt|agg?rega|unid|unit))\D*\b(?:\d{1,2}|[A-Z])\b\D*", re.I
)
_SECTION = re.compile(
    r"[#+─=-]|total\b|.*:$|(?:attached units?|characters?|epic hero(?:es)?|battleline|infantry"
    r"|vehicles?|monsters?|mounted|dedicated transports?|other datasheets|allied units?"
    r"|fortifications?)$",
    re.IGNORECASE,
)


class Entry(Struct, frozen=True):
    """A unit, as the list has it."""

    line: Line
    name: str
    points: int | None
    count: int | None = None
    wargear: str = ""  # on its own line, after a colon
    tag: str = ""  # by which New Recruit's heading refers to it
    group: Line | None = None  # the heading of the units that are attached to each other
    lines: list[Line] = field(default_factory=list)


class Outline(Struct):
    heading: list[Line] = field(default_factory=list)  # the lines before the first unit
    entries: list[Entry] = field(default_factory=list)
    sections: list[Line] = field(default_factory=list)  # later headings, and the footer
    strays: list[Line] = field(default_factory=list)  # not understood, and in no unit


def read_outline(text: str, catalogue: Catalogue) -> Outline:
    lines = lines_of(text, partial(_starts_anew, catalogue=catalogue))
    outline, entry, group = Outline(), None, None
    for line, following in zip_longest(lines, lines[1:]):
        has_details = following is not None and _is_detail(following)
        if line is lines[0] and following and following.follows_gap:  # a remark under the title
            has_details = has_details and bool(_DETAIL.match(following.text))
        # Under a unit, a bare name may be one of its models. On the first line, it is a title.
        is_apart = line is not lines[0] and (line.follows_gap or not entry)
        is_bare = is_apart and bool(catalogue.named(line.text))
        if _is_group(line, catalogue):
            entry, group = None, line
            outline.sections.append(line)
        elif (unit := _entry(line, group, has_details or is_bare, catalogue)) and _is_a_unit(
            unit, has_details, outline, catalogue
        ):
            outline.entries.append(entry := unit)
            if len(outline.entries) > limits.MODELS:
                raise TooLargeError(f"a list can have {limits.MODELS:,} units at most.")
        elif not outline.entries:
            outline.heading.append(line)
        elif not _is_detail(line) and _is_section(line):
            entry = group = None
            outline.sections.append(line)
        elif entry and (_is_detail(line) or not line.follows_gap):
            entry.lines.append(line)
        else:
            entry = None
            outline.strays.append(line)
    if not outline.entries:
        raise InputError(
            'there is no unit here, such as "Intercessor Squad (80 points)". '
            "Export the whole list as text from the official app or a list builder."
        )
    return outline


def points_in(text: str) -> list[int]:
    return [int(re.sub(r"\D", "", m["points"])) for m in re.finditer(POINTS, text, re.IGNORECASE)]


def _entry(line: Line, group: Line | None, has_details: bool, catalogue: Catalogue) -> Entry | None:
    text = _TAG.sub("", line.text).removeprefix("# ").strip("*_ ")
    priced = _UNIT.fullmatch(text)
    match = priced or (_UNPRICED.fullmatch(text) if has_details and not _is_detail(line) else None)
    if not match or text.startswith(("+", "&")):
        return None
    name = match["name"].lstrip("# ")
    count = int(match["count"] or 0) or None
    counted = _LOOSELY_COUNTED.fullmatch(name)
    if counted and priced and not catalogue.named(name) and catalogue.named(counted["name"]):
        name, count = counted["name"], int(counted[1] or counted[3] or 0) or None
    # Only its name tells a unit from priced wargear, or from a heading.
    if (line.is_bulleted or not priced or "#" in line.text[:2]) and not catalogue.named(name):
        return None
    points = points_in(text)[0] if priced else None
    wargear = (match["wargear"] or "").strip() if priced else ""
    return Entry(line, name, points, count, wargear, match["tag"] or "", group)


def _is_a_unit(entry: Entry, has_details: bool, outline: Outline, catalogue: Catalogue) -> bool:
    """The army's name and the battle size are printed like units, and may even bear one's name."""
    if _is_detail(entry.line) and not (entry.line.is_bulleted or entry.count):
        return False
    if outline.entries:
        return bool(catalogue.named(entry.name)) or not _SECTION.match(entry.name)
    if entry.count or entry.wargear or (has_details and not _is_battle_size(entry, catalogue)):
        return True
    units = (catalogue.sheet(each).unit for each in catalogue.named(entry.name))
    dearest = ((unit.sizes[-1] if unit.sizes else unit).points or 250 for unit in units)
    return any((entry.points or 0) <= 2 * points for points in dearest) and (
        bool(outline.heading) or entry.points is None or entry.points < 500
    )


def _is_battle_size(entry: Entry, catalogue: Catalogue) -> bool:
    return bool(entry.points and entry.points % 500 == 0 and not catalogue.named(entry.name))


def _is_detail(line: Line) -> bool:
    is_priced = _UNIT.fullmatch(line.text) and "(+" not in line.text
    starts_like_one = _DETAIL.match(line.text) and not (is_priced and line.text[0].isdigit())
    return bool(line.is_bulleted or starts_like_one or is_a_link(line.text))


def _is_group(line: Line, catalogue: Catalogue) -> bool:
    """Recognises "Attached Unit 2", in any language, and "Leader + Bodyguard (260 pts)"."""
    name = re.sub(rf"[(\[]{POINTS}[)\]]", "", line.text[:200], flags=re.IGNORECASE).strip(" :")
    if (
        (line.is_bulleted and not name.lower().startswith("attached unit"))
        or ":" in name
        or name.startswith(("+", "&"))
        or is_a_link(name)
    ):
        return False
    parts = name.split(" + ")
    if parts[1:]:
        return all(map(catalogue.named, parts))
    return bool(_GROUP.fullmatch(name)) and len(name.split()) <= 4 and not _DETAIL.match(name)


def _is_section(line: Line) -> bool:
    is_shouted = line.text.isupper() and line.follows_gap
    return bool(is_shouted or _SECTION.match(line.text) or FOOTER.match(line.text))


def _starts_anew(line: Line, catalogue: Catalogue) -> bool:
    is_heading = (
        line.text.isupper()
        or DISPOSITION.fullmatch(line.text)
        or _is_section(line)
        or _is_group(line, catalogue)
    )
    is_labelled = re.match(r"[&+]|[\w ]{1,30}: |\d+ [a-z][^,]*, \d", line.text)
    return bool(is_heading or is_labelled or _is_detail(line) or _UNIT.fullmatch(line.text))
