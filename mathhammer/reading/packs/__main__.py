"""Writes a pack's files and its index again, after an edit. Give the pack's folder."""

import sys
from pathlib import Path

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.reading.packs.index import FACTION_FILE, read_codex
from mathhammer.reading.packs.writing import write_codex, write_index


def rewrite(pack: Path) -> None:
    """Takes in the files that the index does not list yet."""
    codices = {file.parent: read_codex(file.parent) for file in pack.glob(f"*/{FACTION_FILE}")}
    edition = Edition(pack.resolve().name)
    write_index(pack, [write_codex(codex, edition, folder) for folder, codex in codices.items()])


if __name__ == "__main__":
    try:
        for folder in sys.argv[1:]:
            rewrite(Path(folder))
    except InputError as error:
        sys.exit(str(error))
