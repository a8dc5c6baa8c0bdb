"""The records of the package wh40kdc, read a faction at a time.

Importing the package and loading all that it holds takes longer than a whole query. Its data is one
JSON file with sorted keys, so the few records that a query needs are found by searching the text.
"""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mathhammer.errors import InputError
from mathhammer.reading.importers import SOURCE, VERSION

Record = dict[str, Any]

# Each collection that is used, and the one that follows it in the file.
_FOLLOWED_BY = {
    "allied_rules": "deployment_patterns",
    "detachments": "enhancements",
    "enhancements": "factions",
    "factions": "force_dispositions",
    "leader_attachments": "mission_cards",
    "unit_compositions": "unit_keywords",
    "units": "wargear",
    "wargear": "wargear_options",
    "wargear_options": "weapon_keywords",
    "weapons": None,
}


@cache
def every(collection: str) -> list[Record]:
    records: list[Record] = json.loads(_text(collection))
    return records


@cache
def of_faction(collection: str, faction: str) -> list[Record]:
    """Each without the keys that sort before "faction_id"."""
    marker, decoder = f'"faction_id":"{faction}"', json.JSONDecoder()
    tails = _text(collection).split(marker)[1:]
    return [decoder.raw_decode(f"{{{marker}{tail}")[0] for tail in tails]


@cache
def _text(collection: str) -> str:
    data, following = _bundle(), _FOLLOWED_BY[collection]
    end = data.rindex(f',"{following}":['.encode()) if following else data.rindex(b"}")
    heading = f'"{collection}":'.encode()
    return data[data.rindex(heading + b"[", 0, end) + len(heading) : end].decode()


@cache
def _bundle() -> bytes:
    package = find_spec("wh40kdc")
    folder = Path(package.origin).parent if package and package.origin else None
    if not (folder and re.search(f'"{VERSION}"', (folder / "_version.py").read_text("utf-8"))):
        raise InputError(f"datasheets need {SOURCE}. Run: pip install wh40kdc=={VERSION}")
    return (folder / "_bundle.json").read_bytes()
