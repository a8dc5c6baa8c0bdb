"""Changes a pack in one step: at every moment, its index names only folders that are whole."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mathhammer.errors import InputError
from mathhammer.reading.packs.index import FACTION_FILE, INDEX, file_name
from mathhammer.reading.packs.writing import write_index
from mathhammer.reading.profiles.writing import Fields
from mathhammer.reading.text import shown

_DRAFTS = ".update-"


@contextmanager
def drafts_in(pack: Path) -> Iterator[Path]:
    """Gives a new folder inside the pack, for factions that are being written."""
    drafts = None
    try:
        pack.mkdir(parents=True, exist_ok=True)
        drafts = Path(tempfile.mkdtemp(prefix=_DRAFTS, dir=pack))
        yield drafts
    except OSError as error:
        raise InputError(
            f"{shown(pack)} cannot be written ({error.strerror or error}). The data is as it was."
        ) from None
    finally:
        with suppress(OSError, ValueError):
            if drafts and not any(e["folder"].startswith(drafts.name) for e in _entries(pack)):
                shutil.rmtree(drafts)


def put_in_place(drafts: Path, entries: Iterable[Fields]) -> None:
    """Makes the factions in `drafts` the pack's own. `entries` are what the index says of them."""
    pack = drafts.parent
    before = {entry["name"]: entry for entry in _entries(pack)}
    new = {entry["name"]: entry for entry in entries}
    drafted = {name: e | {"folder": f"{drafts.name}/{e['folder']}"} for name, e in new.items()}
    write_index(pack, (before | drafted).values())
    # The pack is now the new one. What follows only gives its folders their usual names.
    with suppress(OSError, InputError, KeyboardInterrupt):
        for name in new:
            shutil.rmtree(usual := pack / file_name(name), ignore_errors=True)
            shutil.copytree(drafts / new[name]["folder"], usual)
        write_index(pack, (before | new).values())
        in_use = {entry["folder"].partition("/")[0] for entry in _entries(pack)}
        left = {entry["folder"].partition("/")[0] for entry in before.values()} - in_use
        for folder in pack.glob(f"{_DRAFTS}*"):
            if folder.name in left:  # by an update that was stopped at this step
                shutil.rmtree(folder)


def remove_pack(pack: Path) -> None:
    """Leaves whatever else the folder holds."""
    if not (pack / INDEX).exists():
        return
    try:
        (pack / INDEX).unlink()
    except OSError as error:
        raise InputError(f"{shown(pack)} cannot be removed ({error.strerror}).") from None
    for folder in (
        *(file.parent for file in pack.glob(f"*/{FACTION_FILE}")),
        *pack.glob(f"{_DRAFTS}*"),
    ):
        shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        pack.rmdir()


def _entries(pack: Path) -> list[Fields]:
    if not (pack / INDEX).exists():
        return []
    factions = json.loads((pack / INDEX).read_bytes())["factions"]
    return [{"name": name, **fields} for name, fields in factions.items()]
