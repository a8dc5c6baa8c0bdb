"""How many rules have effects in the packs, and what `update` can do with nothing to go on.

The second part needs a folder of Game Datacards' files, named by MATHHAMMER_DATACARDS.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.measure import Measure, seconds
from mathhammer import update
from mathhammer.model.armies import Datasheet
from mathhammer.reading.importers.datacards.rules import Owner, entries_of
from mathhammer.reading.packs import catalogue
from mathhammer.reading.packs.index import read_index

_CORE = (
    "damaged",
    "deadly demise",
    "feel no pain",
    "fights first",
    "firing deck",
    "lone operative",
    "stealth",
)


def run() -> Iterator[Measure]:
    for edition in catalogue.EDITIONS:
        yield from _shares(f"Pack of {edition}", catalogue.SHIPPED / edition)
    if not (source := os.environ.get("MATHHAMMER_DATACARDS")):
        return
    # With no shipped pack to take effects from, every text is read afresh.
    with TemporaryDirectory() as folder, patch.object(catalogue, "SHIPPED", Path(folder, "none")):
        taken = seconds(lambda: update(source, output=folder))
        yield Measure("Update, every text afresh", taken, 60, lower_is_better=True, unit=" s")
        (pack,) = Path(folder).iterdir()
        yield from _shares(f"Reader alone, {pack.name}", pack)


def _shares(title: str, pack: Path) -> Iterator[Measure]:
    codices = [shelf.read() for shelf in read_index(pack).values()]
    sheets = [sheet for codex in codices for sheet in codex.datasheets]
    others: list[Owner] = [codex.faction for codex in codices]
    others += (each for codex in codices for each in codex.detachments)
    for kind, owners in ("units", sheets), ("armies", others):
        counts = _counted(owners)
        read, listed = counts[True], counts.total()
        yield Measure(
            f"{title}: {kind}", 100 * read / listed, None, unit="%", detail=f"{read} of {listed}"
        )


def _counted(owners: Iterable[Owner]) -> Counter[bool]:
    """Counts each distinct text once. A core ability, which has no text, is not counted."""
    found = {}
    for owner in owners:
        for entry in entries_of(owner).values():
            name = entry.rules[0].family if entry.rules else ""
            is_core = isinstance(owner, Datasheet) and name.lower().startswith(_CORE)
            if name and not is_core:
                found[name, owner.digests.get(name)] = entry.is_read
    return Counter(found.values())
