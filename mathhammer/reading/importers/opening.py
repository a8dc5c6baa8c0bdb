"""Opens a roster, a text list or datasheets. Each reader is imported only when it is needed."""

import os
import re
import sys
from pathlib import Path

from mathhammer import limits
from mathhammer.errors import InputError, located
from mathhammer.model.editions import DEFAULT_EDITION, Edition
from mathhammer.reading.packs.armies import datasheet_army, faction_army
from mathhammer.reading.packs.catalogue import Packs
from mathhammer.reading.profiles.army import Army
from mathhammer.reading.sources import DATASHEET, FACTION, STANDARD_INPUT, after, is_an_army
from mathhammer.reading.text import decoded, read_at_most, read_bytes, shown, unreadable_kind

# How a roster starts: at the top of the text, or inside a Markdown fence.
_ROSTER = re.compile(r"(?:\A|^(?:```|~~~).*\n)\s{0,200}(\{|<\?xml|<roster)", re.MULTILINE)


def open_army(path: Path, packs: Packs, edition: Edition | None = None) -> Army:
    """`edition` is for datasheets, and for a list that does not show its own."""
    if (name := after(DATASHEET, path)) is not None:
        return datasheet_army(name, packs[edition or DEFAULT_EDITION])
    if (name := after(FACTION, path)) is not None:
        return faction_army(name, packs[edition or DEFAULT_EDITION])
    if not is_an_army(path):
        if not path.suffix and not os.path.exists(path):  # noqa: PTH110
            return open_army(Path(DATASHEET + path.as_posix()), packs, edition)
        if path.suffix.lower() in (".yaml", ".yml"):
            raise InputError(f"{shown(path)} is a profile file already. Use it as it is.")
        raise unreadable_kind(path)
    if str(path) == STANDARD_INPUT:
        with located("standard input"):
            return _piped(packs, edition)
    suffix = path.suffix.lower()
    data = read_bytes(path, limits.FILE_BYTES if suffix == ".txt" else limits.ROSTER_BYTES)
    with located(shown(path)):
        return _army_in(data, suffix, shown(Path(path.name)), packs, edition)


def army_in_text(text: str, name: str, packs: Packs, edition: Edition) -> Army:
    """Reads a text list whose edition is known, whatever its names and costs would suggest."""
    from mathhammer.reading.importers.lists.text_lists import read_text_list

    return read_text_list(text, name, packs, edition, is_sure=True)


def _piped(packs: Packs, edition: Edition | None) -> Army:
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError('nothing is piped in. Name the file, as in "list.txt", in place of "-".')
    data = read_at_most(sys.stdin.buffer, limits.ROSTER_BYTES)
    return _army_in(data, ".txt", "standard input", packs, edition)


def _army_in(data: bytes, suffix: str, name: str, packs: Packs, edition: Edition | None) -> Army:
    if suffix == ".txt" and not data.startswith(b"PK\x03"):
        text = decoded(data)
        if not (roster := _ROSTER.search(text)):
            from mathhammer.reading.importers.lists.text_lists import read_text_list

            return read_text_list(text, name, packs, edition)
        suffix = ".json" if roster[1] == "{" else ".ros"
    from mathhammer.reading.importers.rosters.forces import read_roster
    from mathhammer.reading.importers.rosters.tree import read_tree

    return read_roster(read_tree(data, suffix), name, packs)
