"""Opens a faction's file, and gives its fields in English whichever layout it has."""

import html
import json
import re
from datetime import date
from typing import Any

from msgspec import Struct

from mathhammer.errors import InputError, quoted
from mathhammer.model.editions import Edition
from mathhammer.reading.naming import clean, one_line
from mathhammer.reading.text import key, plain

SOURCE = "Game Datacards"
BULLET = "■"

# The name of each faction's file, and the name that packs give the faction.
FACTIONS = {
    "adeptasororitas": "Adepta Sororitas",
    "adeptuscustodes": "Adeptus Custodes",
    "adeptusmechanicus": "Adeptus Mechanicus",
    "aeldari": "Aeldari",
    "agents": "Agents of the Imperium",
    "astramilitarum": "Astra Militarum",
    "blacktemplar": "Black Templars",
    "bloodangels": "Blood Angels",
    "chaos_spacemarines": "Chaos Space Marines",
    "chaosdaemons": "Chaos Daemons",
    "chaosknights": "Chaos Knights",
    "darkangels": "Dark Angels",
    "deathguard": "Death Guard",
    "deathwatch": "Deathwatch",
    "drukhari": "Drukhari",
    "emperors_children": "Emperor’s Children",
    "greyknights": "Grey Knights",
    "gsc": "Genestealer Cults",
    "imperialknights": "Imperial Knights",
    "necrons": "Necrons",
    "orks": "Orks",
    "space_marines": "Adeptus Astartes",
    "spacewolves": "Space Wolves",
    "tau": "T’au Empire",
    "thousandsons": "Thousand Sons",
    "titan": "Adeptus Titanicus",
    "tyranids": "Tyranids",
    "votann": "Leagues of Votann",
    "worldeaters": "World Eaters",
}
# What a file may call its faction, besides those two names.
_OTHER_NAMES = {
    "asuryani": "Aeldari",
    "hereticastartes": "Chaos Space Marines",
    "imperialagents": "Agents of the Imperium",
    "legionesdaemonica": "Chaos Daemons",
}
_EDITIONS = {"40k-10e": Edition.TENTH, "40k-11e": Edition.ELEVENTH}
_LANGUAGES = frozenset(("de", "en", "es", "fr", "it", "ja", "ko", "zh"))
_LONGEST_PROSE = 4_000  # characters of a composition, a loadout or an option


class Record:
    """A JSON object. A field that is absent reads as empty, and one of the wrong kind raises."""

    def __init__(self, fields: object, what: str = "an entry") -> None:
        if isinstance(fields, str):
            fields = {"name": fields}  # 10th edition lists core abilities by their names alone
        self._given, self._what = fields, what

    @property
    def _fields(self) -> dict[str, Any]:
        """Raises only when it is used, so that one bad entry leaves its neighbours usable."""
        if not isinstance(self._given, dict):
            raise InputError(f"{self._what} should be a mapping.")
        return self._given

    @property
    def name(self) -> str:
        """Has one tag at most, as in "Stilts (one per army, Upgrade)"."""
        if not (
            name := clean(unmarked(self.text("name")).replace("*", "").replace(") (", ", "), "")
        ):
            raise InputError('an entry has no "name".')
        return name

    def __contains__(self, field: str) -> bool:
        return field in self._fields

    def has(self, field: str) -> bool:
        return isinstance(self._given, dict) and bool(self._given.get(field))

    def text(self, field: str) -> str:
        return _text(self._fields.get(field), field)

    def texts(self, field: str) -> list[str]:
        return [_text(item, field) for item in self._list(field)]

    def number(self, field: str) -> int | None:
        return int(text) if re.fullmatch(r"[0-9]{1,5}", text := self.text(field).strip()) else None

    def record(self, field: str) -> "Record":
        return Record(self._fields.get(field) or {}, f'"{field}"')

    def records(self, field: str) -> list["Record"]:
        return [Record(item, f'each of "{field}"') for item in self._list(field)]

    def _list(self, field: str) -> list[object]:
        if not isinstance(items := self._fields.get(field) or [], list):
            raise InputError(f'"{field}" should be a list.')
        return [item for item in items if item is not None]


class FactionFile(Struct, frozen=True):
    faction: str
    edition: Edition
    date: str
    record: Record

    @property
    def sheets(self) -> list[Record]:
        """Leaves out those of Legends, which have no costs, and columns that are out of place."""
        return [sheet for sheet in self.record.records("datasheets") if not sheet.has("legends")]


def open_file(data: bytes, faction: str) -> FactionFile:
    """Raises InputError if this is not the whole of that faction's file."""
    try:
        fields = json.loads(data, object_hook=_in_english)
    except (ValueError, RecursionError) as error:
        where = f" (line {error.lineno:,})" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"this is not valid JSON, or it is cut short{where}.") from None
    if not isinstance(fields, dict) or not (sheets := Record(fields).records("datasheets")):
        raise InputError("this is not a faction's file: it has no datasheets.")
    record = Record(fields)
    # 10th edition's files name their edition only on each datasheet.
    source = record.text("source") or next(
        (s.text("source") for s in sheets if s.has("source")), ""
    )
    if source not in _EDITIONS:
        raise InputError(f"this file is for {quoted(source)}, not for 10th or 11th edition.")
    try:
        updated = date.fromisoformat(record.text("updated")[:10]).isoformat()
    except ValueError:
        raise InputError('this file has no date under "updated".') from None
    if (named := faction_named(record.text("name"))) != faction and named in FACTIONS.values():
        raise InputError(f"this is the file of {named}, and not of {faction}.")
    return FactionFile(faction, _EDITIONS[source], updated, record)


def faction_named(name: str) -> str:
    known = _OTHER_NAMES | {key(n): own for file, own in FACTIONS.items() for n in (file, own)}
    return known.get(key(name), name)


def unmarked(text: str) -> str:
    """Drops HTML's marks, and makes a bullet of each item of a list."""
    text = re.sub(r"<li>|[▪•◦●▫\x07]", f"\n{BULLET}", text[:_LONGEST_PROSE])
    text = re.sub(r"<br ?/?>|</li>|\r", "\n", text)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]{0,200}>|&#?x20;", "", text))


def prose_lines(text: str) -> list[str]:
    """Splits text at its breaks and bullets, and spells it with the signs of a keyboard."""
    lines = unmarked(text).replace(BULLET, f"\n{BULLET}").split("\n")
    return [plain(line) for line in map(one_line, lines) if line.strip(f"{BULLET} ")]


def _in_english(fields: dict[str, Any]) -> object:
    is_translated = "en" in fields or (fields and fields.keys() <= _LANGUAGES)
    return fields.get("en") if is_translated else fields


def _text(value: object, field: str) -> str:
    if value and isinstance(value, dict | list):
        raise InputError(f'"{field}" should be text.')
    return str(value) if value or (value == 0 and value is not False) else ""
