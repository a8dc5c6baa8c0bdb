"""What a list says of itself: its name, edition, faction, detachments and totals."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.reading.importers.lists.outline import DISPOSITION, FOOTER, Outline, points_in
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.text import key

_PARTS = re.compile(r" ?[:,(\[] ?| - | and | \+ |[)\]]")
_APP_VERSION = re.compile(r"\bapp\w{0,12}[ -]?\w{0,12}[ :]+v(\d+)\.\d", re.IGNORECASE)
_DETACHMENT_POINTS = re.compile(
    r"\((?:\d/)?\d(?!\d)(?![,. ]\d) ?(?:dp|[\w -]*(?:points?|punkte?|puntos?|punti)[\w ]*)\)", re.I
)
_ELEVENTH = re.compile(
    rf"force disposition|attached as|(?:^|- )(?:{DISPOSITION.pattern})(?:$| -)", re.IGNORECASE
)
_WITH_ITS_RULE = re.compile(r"\+ DETACHMENT: [^(]+\(")
_TOTAL = re.compile(r"\W*(?:total|(?:total )?army points) ?:|\d+ ?/ ?\d+ ?p", re.IGNORECASE)
_NUMBER_OF_UNITS = re.compile(r"number of units ?: ?(\d{1,4})|\b(\d{1,4}) units$", re.IGNORECASE)
_APP_SIZE = re.compile(r"[^:#+]+ \([12 ,.]*[05]00 (?:points|punkte|puntos|punti)\)", re.IGNORECASE)
_SIZE_NAME = re.compile(r"(?:combat patrol|incursion|strike force|onslaught) \(", re.IGNORECASE)
_BATTLE_SIZE = re.compile(r"(?:\(|/ ?)(\d?[,. ]?[05]00) ?(?:p(?:oin)?t|pun)", re.IGNORECASE)
_LEAST_UNIT = 40  # points. A list within this of a battle size has not lost a unit.


def title(outline: Outline) -> str:
    first = outline.heading[0].text if outline.heading else ""
    return re.split(r" ?[(\[]\d", first)[0] if points_in(first) and first[0].isalnum() else ""


def faction_of(heading: Sequence[str], names: Iterable[str], catalogue: Catalogue) -> str | None:
    """Returns the narrowest faction that the heading names, or else that of most of the units."""

    def root(faction: str) -> str:
        return catalogue.lineage(faction)[-1].name

    parts = (part for line in heading for part in _PARTS.split(line))
    said = list(filter(None, map(catalogue.faction_named, parts)))
    found = (catalogue.without_copies(catalogue.named(name)) for name in names)
    own = [listings[0] for listings in found if len(listings) == 1]
    votes = Counter(root(each.home) for each in own).most_common(2)
    if not said and (not votes or (votes[1:] and votes[0][1] == votes[1][1])):
        return None

    # A heading may name allies or the enemy too, but the detachment and most units are the army's.
    def standing(faction: str) -> tuple[bool, int]:
        found, _ = detachments_in(heading, catalogue.detachments(faction))
        return bool(found), len(catalogue.serving(own, [faction, root(faction)]))

    faction = max(said, key=standing) if said else votes[0][0]
    fielded = (catalogue.sheet(each).unit.faction for each in own)
    return next((n for n in (*said, *fielded) if catalogue.parent_of(n) == faction), faction)


def detachments_in(heading: Sequence[str], known: Iterable[str]) -> tuple[list[str], list[str]]:
    """Returns those of `known` that the heading names, and the names that it gives to others."""
    labelled = [
        t
        for t in heading
        if re.match(r"\W*detachments? ?\w*:", t, re.I) or _DETACHMENT_POINTS.search(t)
    ]
    found: list[str] = []
    unknown: list[str] = []
    for text in labelled or heading:
        text = re.sub(r"^\W*detachments? ?\w*:|\(.*?\)", "", text, flags=re.IGNORECASE)
        parts = re.split(r"(:|,| - | and | \+ | & )", text)
        # A name may itself hold "and" or a comma, so every run of parts is tried.
        runs = {
            key("".join(parts[i:j])): (i, j) for j in range(len(parts[:40]) + 1) for i in range(j)
        }
        for name in filter(lambda name: key(name) in runs, known):
            found.append(name)
            parts[slice(*runs[key(name)])] = [""] * len(range(*runs[key(name)]))
        unknown += [p.strip() for p in parts[::2] if labelled and any(map(str.isalpha, p))]
    return list(dict.fromkeys(found)), unknown


def lacks_ending(outline: Outline) -> bool:
    """The app prints the army's name and the battle size, each with its points, and a footer."""
    is_the_app = title(outline) and any(_APP_SIZE.fullmatch(n.text) for n in outline.heading[1:])
    return bool(is_the_app) and not any(FOOTER.match(line.text) for line in outline.sections)


def edition_of(outline: Outline) -> Edition | None:
    """Returns the edition that the layout shows. Version 2 of the app came with 11th edition."""
    around = [line.text for line in (*outline.heading, *outline.sections)]
    if version := next(filter(None, map(_APP_VERSION.search, around)), None):
        return Edition.TENTH if version[1] == "1" else Edition.ELEVENTH
    lines = (*around, *(line.text for entry in outline.entries for line in entry.lines))
    if any(map(_ELEVENTH.search, lines)) or any(map(_DETACHMENT_POINTS.search, around)):
        return Edition.ELEVENTH
    return None


def signs_of(outline: Outline, catalogue: Catalogue) -> tuple[int, int]:
    """Counts what speaks for an edition: first its detachments, and then its units and costs."""
    heading, names = [line.text for line in outline.heading], [e.name for e in outline.entries]
    faction = faction_of(heading, names, catalogue) or ""
    found, _ = detachments_in(heading, catalogue.detachments(faction))
    is_tenth = catalogue.edition is Edition.TENTH
    # New Recruit's later texts give the detachment's rule after its name.
    signs = clear_lead(outline) if not is_tenth and any(map(_WITH_ITS_RULE.match, heading)) else 0
    for name, points in {(entry.name, entry.points) for entry in outline.entries}:
        if sheet := catalogue.sheet_of(faction, name):
            signs += 1 + (points in (size.points for size in sheet.unit.sizes or [sheet.unit]))
    return 0 if found[1:] and is_tenth else len(found), signs


def clear_lead(outline: Outline) -> int:
    """Returns the lead in units and costs that leaves no doubt. One cost can agree by chance."""
    return 2 + len(outline.entries) // 10


def detachment_points(heading: Iterable[str]) -> int | None:
    stated = [int(found[0][1]) for text in heading for found in _DETACHMENT_POINTS.finditer(text)]
    return sum(stated) if stated else None


def battle_size(heading: Sequence[str]) -> int | None:
    """Reads "Strike Force (2,000 Points)" or "175 / 2000 pts", but not the points of a title."""
    lines = (text for at, text in enumerate(heading) if at or _SIZE_NAME.search(text))
    sizes = [match[1] for match in map(_BATTLE_SIZE.search, lines) if match]
    return int(re.sub(r"\D", "", sizes[-1])) or None if sizes else None


def check_totals(outline: Outline, points: float) -> list[str]:
    """Returns doubts about the list's own sums, and raises if it has been cut short."""
    doubts, around = [], [line.text for line in (*outline.heading, *outline.sections)]
    for count in filter(None, map(_NUMBER_OF_UNITS.search, around)):
        if (stated := int(count[1] or count[2])) != len(outline.entries):
            doubts.append(
                f"The list says that it has {stated} units, but {len(outline.entries)} were read."
            )
    total = _total(outline, around)
    if total is None or total == points or (total % 500 == 0 and 0 < total - points <= _LEAST_UNIT):
        return doubts
    sums = f"units add up to {points:g} points, but its heading says {total}."
    if points < total:
        unread = f" {outline.strays[0]}, was not understood." if outline.strays else ""
        raise InputError(f"its {sums}{unread} Copy the whole list, or correct that total.")
    return [*doubts, f"The list's {sums}"]


def _total(outline: Outline, around: Sequence[str]) -> int | None:
    for text in filter(_TOTAL.match, around):
        if stated := points_in(re.sub(r" ?/ ?\d+", "", text)):
            return stated[0]
    first = outline.heading[0].text if title(outline) else ""
    return points_in(first)[-1] if first and not _SIZE_NAME.match(first) else None
