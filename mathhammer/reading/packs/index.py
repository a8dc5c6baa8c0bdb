"""A pack's index: what is in it, so that a question reads only the files that it needs."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct
from msgspec.json import decode

from mathhammer.errors import InputError
from mathhammer.model.armies import Codex
from mathhammer.reading.packs.files import damaged, read_datasheet, read_detachment, read_faction
from mathhammer.reading.text import key, shown

FORMAT = 1
INDEX, FACTION_FILE, UNITS, DETACHMENTS = "index.json", "faction.yaml", "units", "detachments"


class Listing(Struct, frozen=True):
    """What the index says of one datasheet."""

    name: str
    home: str  # the faction that it is filed under
    file: str
    faction_keywords: tuple[str, ...]
    aliases: tuple[str, ...]
    joins: tuple[str, ...]  # the datasheets that it can lead or support, by name
    lends: bool  # one of its rules is for other units, or for the enemy

    @property
    def allegiances(self) -> tuple[str, ...]:
        return (self.home, *self.faction_keywords)

    @property
    def full_name(self) -> str:
        return f"{self.home}/{self.name}"


class Shelf(Struct, frozen=True, eq=False):
    """What the index says of one faction."""

    name: str
    folder: Path
    datasheets: tuple[Listing, ...]
    detachments: Mapping[str, str]  # the file of each
    date: str
    source: str
    parent: str = ""
    chapters: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    # If its own date is older or unknown, the date of the shipped data whose place it took.
    stands_for: str = ""

    @property
    def rank(self) -> str:
        """The date by which it is weighed against the shipped data."""
        return self.stands_for or self.date

    def read(self) -> Codex:
        return read_codex(self.folder)


def read_codex(folder: Path) -> Codex:
    """Reads every file of a faction."""
    return Codex(
        read_faction(folder / FACTION_FILE),
        tuple(map(read_datasheet, sorted(folder.glob(f"{UNITS}/*.yaml")))),
        tuple(map(read_detachment, sorted(folder.glob(f"{DETACHMENTS}/*.yaml")))),
    )


def read_index(pack: Path) -> dict[str, Shelf]:
    """The factions of the pack in a folder, by name. A folder without an index has none."""
    path = pack / INDEX
    try:
        index = decode(path.read_text("utf-8-sig"))
        if index["format"] > FORMAT:
            raise InputError(f"{shown(path)} is newer than this mathhammer reads. Upgrade it.")
        return {name: _shelf(name, pack, **fields) for name, fields in index["factions"].items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except InputError:
        raise
    except (OSError, DecodeError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged(path, error) from None


def file_name(name: str) -> str:
    """Keeps only plain letters and digits, so that no name can lead out of a folder."""
    words = (re.sub("[^a-z0-9]", "", key(word)) for word in re.split(r"[\s/-]+", name))
    return "-".join(filter(None, words))[:80] or "unnamed"


def _shelf(name: str, pack: Path, folder: str, datasheets: list[list[Any]], **rest: Any) -> Shelf:
    listings = tuple(
        Listing(own, name, file, tuple(keywords), tuple(others), tuple(joins), lends)
        for own, file, keywords, others, joins, lends in datasheets
    )
    rest = {field: tuple(v) if isinstance(v, list) else v for field, v in rest.items()}
    return Shelf(name, pack / folder, listings, **rest)
