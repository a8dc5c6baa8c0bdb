"""How many rules have effects in the packs, and how many the reader takes with nothing to go on.

    python -m benchmarks.coverage DATACARDS
    python -m benchmarks.coverage DATACARDS --sample SEED

DATACARDS is a folder of one edition's Game Datacards files. `python -m benchmarks` takes it from
the variable MATHHAMMER_DATACARDS, and without one measures only the packs.
"""

import argparse
import os
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.__main__ import row
from benchmarks.measure import Measure, seconds
from mathhammer import update
from mathhammer.errors import InputError
from mathhammer.model.armies import Codex, Datasheet
from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.datacards.cards import cards_on
from mathhammer.reading.importers.datacards.codices import army_cards
from mathhammer.reading.importers.datacards.detachments import cards_of, detachments_in
from mathhammer.reading.importers.datacards.fetching import fetch
from mathhammer.reading.importers.datacards.files import FactionFile, open_file
from mathhammer.reading.importers.datacards.rules import (
    Card,
    Entry,
    Owner,
    digest_of,
    entries_of,
    family,
)
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.packs import catalogue
from mathhammer.reading.packs.index import read_index
from mathhammer.rules.army.switching import needs_a_switch

# docs/reference/packs.md says how these were chosen, and how far the grammar was kept from them.
HELD_OUT = (("Adeptus Mechanicus", "Genestealer Cults"), ("Aeldari", "Drukhari"))
SAMPLE = 100

_CORE = (
    "damaged",
    "deadly demise",
    "feel no pain",
    "fights first",
    "firing deck",
    "lone operative",
    "stealth",
)


class Example(NamedTuple):
    """A pack's entry beside the text that it was made from."""

    place: str
    cards: list[Card]
    entry: Entry


def run() -> Iterator[Measure]:
    for edition in catalogue.EDITIONS:
        codices = _codices(catalogue.SHIPPED / edition)
        yield from _shares(f"Pack of {edition}", codices, {"units": 99, "the rest": 97})
    if source := os.environ.get("MATHHAMMER_DATACARDS"):
        yield from reader_alone(source)


def reader_alone(source: str) -> Iterator[Measure]:
    # With no shipped pack to take effects from, every text is read afresh.
    with TemporaryDirectory() as folder, patch.object(catalogue, "SHIPPED", Path(folder, "none")):
        taken = seconds(lambda: update(source, output=folder))
        (pack,) = Path(folder).iterdir()
        codices = _codices(pack)
    yield Measure("Update, every text afresh", taken, 60, lower_is_better=True, unit=" s")
    groups = {"written on": [c for c in codices if c.faction.name not in sum(HELD_OUT, ())]}
    groups |= {" and ".join(p): [c for c in codices if c.faction.name in p] for p in HELD_OUT}
    shipped = _codices(catalogue.SHIPPED / pack.name)
    for name, group in groups.items():
        title = f"Reader, {pack.name}, {name}"
        yield from _shares(title, group, {} if name == "written on" else {"all": 85})
        yield _share(f"{title}: as the pack", _agreements(group, shipped))


def examples(source: str) -> Iterator[Example]:
    """Yields each entry of the shipped pack that was made from a text in these files."""
    for fetched in fetch(source, lambda *_: None):
        file = open_file(fetched.data, fetched.faction)
        if not (shelf := read_index(catalogue.SHIPPED / file.edition).get(file.faction)):
            continue
        texts = {(family(cards[0].name), digest_of(cards)): cards for cards in _texts(file)}
        for owner in _owners([shelf.read()]):
            entries = entries_of(owner)
            for name, text in owner.digests.items():
                if cards := texts.get((family(name), text)):
                    place = f"{file.faction} / {owner.name} / {name} ({cards[0].origin})"
                    yield Example(place, cards, entries.get(family(name), Entry()))


def sample(source: str, seed: int) -> Iterator[str]:
    """Yields the lines of some entries that have effects, for a reviewer to judge."""
    pool = {digest_of(each.cards): each for each in examples(source) if each.entry.is_read}
    chosen = random.Random(seed).sample(list(pool.values()), min(SAMPLE, len(pool)))
    for number, (place, cards, entry) in enumerate(chosen, 1):
        yield f"{number}. {place}"
        for card in cards:
            yield from (f"    {line}" for line in lines_of(f"{card.mode}\n{card.text}"))
        yield from (f"  => the weapon {weapon.name}" for weapon in entry.weapons)
        for rule in entry.rules:
            details = (
                f"{rule.cp} CP" * (rule.cp is not None),
                f"for {' and '.join(map(str, rule.users))}" * bool(rule.users),
                f"only on {', '.join(sorted(entry.bearers))}" * bool(entry.bearers),
                f"{rule.at_once} at once" * (rule.at_once > 1),
                f"a free choice of the {rule.free_choice}" * bool(rule.free_choice),
            )
            yield f"  => {'; '.join(filter(None, (rule.name, *details)))}"
            for effect in rule.effects:
                is_off = needs_a_switch(effect) or rule.origin is Origin.STRATAGEM
                yield f"       {'off' if is_off else 'ON '} [{effect.scope}] {effect}"
        yield ""


def _texts(file: FactionFile) -> Iterator[list[Card]]:
    """Yields the cards of each rule."""
    owners: list[Iterable[Card]] = [army_cards(file.record), *map(cards_on, file.sheets)]
    for cards in (*owners, *map(cards_of, detachments_in(file.record))):
        groups: dict[str, list[Card]] = {}
        for card in dict.fromkeys(cards):
            groups.setdefault(family(card.name), []).append(card)
        yield from groups.values()


def _codices(pack: Path) -> list[Codex]:
    return [shelf.read() for shelf in read_index(pack).values()]


def _owners(codices: list[Codex]) -> Iterator[Owner]:
    for codex in codices:
        yield codex.faction
        yield from codex.datasheets
        yield from codex.detachments


def _shares(title: str, codices: list[Codex], bars: dict[str, float]) -> Iterator[Measure]:
    units = _counted(sheet for codex in codices for sheet in codex.datasheets)
    rest = _counted(each for each in _owners(codices) if not isinstance(each, Datasheet))
    for kind, counts in ("units", units), ("the rest", rest), ("all", units + rest):
        if counts:
            yield _share(f"{title}: {kind}", counts, bars.get(kind))


def _share(title: str, counts: Counter[bool], bar: float | None = None) -> Measure:
    share, detail = (
        100 * counts[True] / max(counts.total(), 1),
        f"{counts[True]} of {counts.total()}",
    )
    return Measure(title, share, bar, unit="%", detail=detail)


def _agreements(read: list[Codex], shipped: list[Codex]) -> Counter[bool]:
    """Counts the readings that have just the phrases that the pack gives the same text."""
    labels = _phrases(shipped)
    readings = _phrases(read).items()
    return Counter(own == labels[text] for text, own in readings if own and text in labels)


def _phrases(codices: list[Codex]) -> dict[tuple[str, str], set[str]]:
    """Returns each text's phrases, without their conditions, by its rule's name and digest."""
    found = {}
    for owner in _owners(codices):
        entries = entries_of(owner)
        for name, text in owner.digests.items():
            rules = entries.get(family(name), Entry()).rules
            phrases = {effect.text.partition(":")[0] for rule in rules for effect in rule.effects}
            found[family(name), text] = phrases
    return found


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


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coverage")
    parser.add_argument("datacards", help="a folder of one edition's Game Datacards files")
    parser.add_argument("--sample", type=int, metavar="SEED", help="print entries to review")
    arguments = parser.parse_args()
    try:
        if arguments.sample is not None:
            print("\n".join(sample(arguments.datacards, arguments.sample)))
            return 0
        measures = list(reader_alone(arguments.datacards))
    except InputError as error:
        parser.error(str(error))
    print("\n".join(map(row, measures)))
    return 0 if all(measure.met for measure in measures) else 1


if __name__ == "__main__":
    sys.exit(main())
