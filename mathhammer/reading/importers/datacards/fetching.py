"""Gets the factions' files from a folder or a web address. Nothing else uses the network."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, located, quoted
from mathhammer.reading.importers.datacards.files import FACTIONS
from mathhammer.reading.text import read_bytes, shown

NEWEST = "https://raw.githubusercontent.com/game-datacards/datasources/main/11th/gdc"

_SILENCE = 30  # seconds for which a server may send nothing
_WHOLE_FILE = 300  # seconds


class Fetched(NamedTuple):
    faction: str
    place: str  # for a message
    data: bytes


def fetch(source: str, advance: Callable[[int, int], None]) -> list[Fetched]:
    """Returns the files that are there, of those that have the usual names."""
    is_address = source.lower().startswith(("http://", "https://"))
    found = []
    for done, file in enumerate((_downloads if is_address else _in_folder)(source), 1):
        found += [file] if file else []
        advance(done, len(FACTIONS))
    if not found:
        place = "that address" if is_address else shown(Path(source))
        raise InputError(f"{place} has none of Game Datacards' files, such as necrons.json.")
    return found


def _in_folder(source: str) -> Iterator[Fetched | None]:
    folder = Path(source).expanduser()
    try:
        paths = {path.name.lower(): path for path in folder.iterdir()}
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError(
            f"{shown(folder)} cannot be opened ({why}). Name a folder of Game Datacards' files, "
            "or an address that starts with https://."
        ) from None
    for name, faction in FACTIONS.items():
        path = paths.get(f"{name}.json")
        most = limits.DATACARDS_BYTES
        yield Fetched(faction, shown(path), read_bytes(path, most)) if path else None


def _downloads(address: str) -> Iterator[Fetched | None]:
    import httpx

    headers = {"User-Agent": "mathhammer"}
    file = "the files"
    try:
        base = httpx.URL(address)
        with httpx.Client(headers=headers, timeout=_SILENCE, follow_redirects=True) as client:
            for name, faction in FACTIONS.items():
                file = f"{name}.json"
                url = base.copy_with(path=f"{base.path.rstrip('/')}/{file}")
                with client.stream("GET", url) as response, located(file):
                    if response.status_code == httpx.codes.NOT_FOUND:
                        yield None
                    else:
                        chunks = response.raise_for_status().iter_bytes()
                        yield Fetched(faction, file, _within_limits(chunks))
    except httpx.HTTPStatusError as error:
        why = f"the server answered {error.response.status_code}"
        raise InputError(f"{file} could not be downloaded ({why}). Try again later.") from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError, OverflowError) as error:
        why = "no answer in time" if isinstance(error, httpx.TimeoutException) else str(error)
        raise InputError(
            f"{file} could not be downloaded: {quoted(why)}. Check the address and the "
            "connection, or give a folder with --from."
        ) from None


def _within_limits(chunks: Iterator[bytes]) -> bytes:
    data, deadline = bytearray(), time.monotonic() + _WHOLE_FILE
    for chunk in chunks:
        data += chunk
        if len(data) > limits.DATACARDS_BYTES:
            most = limits.DATACARDS_BYTES // 10**6
            raise TooLargeError(f"larger than {most} MB, which is the limit.")
        if time.monotonic() > deadline:
            raise InputError(f"it took over {_WHOLE_FILE // 60} minutes. Try again later.")
    return bytes(data)
