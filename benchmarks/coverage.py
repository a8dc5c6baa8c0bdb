"""How much of the game's rules text has effects: in the shipped table, and by the reader alone.

    python -m benchmarks.coverage DATACARDS
    python -m benchmarks.coverage DATACARDS --sample SEED

DATACARDS is a folder of Game Datacards files. `python -m benchmarks` takes it from the variable
MATHHAMMER_DATACARDS, and without one has nothing to measure here.
"""

import argparse
import os
import random
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.__main__ import row
from benchmarks.measure import Measure
from mathhammer.errors import InputError
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.effects_table import EffectsTable
from mathhammer.reading.effects_table.datacards import Card, datacard_files, read_datacards
from mathhammer.reading.effects_table.entries import family
from mathhammer.reading.effects_table.factions import SPACE_MARINES, lineage
from mathhammer.reading.effects_table.learning import rules_on
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.importers.rules_text.relevance import touches_an_attack
from mathhammer.reading.questions.switching import needs_a_switch

# The grammar was finished before any of their text was seen.
HELD_OUT = ("Adeptus Mechanicus", "Genestealer Cults")
# Their codexes are newer than the datacards, so the table's entries are not from this text.
REWRITTEN = ("Orks", SPACE_MARINES)
SAMPLE = 100

_OF_UNITS = (Origin.DATASHEET, Origin.WARGEAR)
_OF_DETACHMENTS = (Origin.DETACHMENT, Origin.ENHANCEMENT, Origin.STRATAGEM)
_TERSE = re.compile(
    r"attacks\b[^.]{0,80}\b(?:have|can)(?::| [-+\[]| re-roll| ignore)"
    r"|ha(?:s|ve) (?:[-+]\d|\[|Stealth)|InSv"
)
_OF_FIGHTS = re.compile(r"charge|fights first|deadly demise")


class Entry(NamedTuple):
    faction: str
    card: Card
    rules: tuple[Rule, ...]  # as the table has them
    models: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(lines_of(self.card.text))


def run() -> Iterator[Measure]:
    if folder := os.environ.get("MATHHAMMER_DATACARDS"):
        yield from measures(entries_in(Path(folder)))


def entries_in(folder: Path) -> list[Entry]:
    table, entries = EffectsTable(), []
    for book in map(read_datacards, datacard_files([folder])):
        for card in book.cards:
            rules, models = _in_table(table, book.faction, card)
            entries.append(Entry(book.faction, card, rules, models))
    return entries


def measures(entries: list[Entry]) -> Iterator[Measure]:
    """Each distinct text counts once, if any of its words could change an attack or a defence."""
    counted = [e for e in entries if touches_an_attack(e.text.rpartition("EFFECT:")[2])]
    current = [e for e in counted if lineage(e.faction)[-1] not in REWRITTEN]
    rewritten = list(_rewritten({e.faction for e in entries}))
    for name, origins, bar in ("units", _OF_UNITS, 95), ("detachments", _OF_DETACHMENTS, 85):
        own = _distinct(e for e in current if e.card.origin in origins)
        results = [_is_read(e.rules) for e in own if e.rules]
        struck = f"; {len(own) - len(results)} more struck out in review"
        results += [is_read for origin, is_read in rewritten if origin in origins]
        yield _share(f"Table: rules of {name}", results, bar, struck)

    abilities = _distinct(e for e in counted if e.card.origin in _OF_UNITS)
    older = [e for e in abilities if not _TERSE.search(e.text)]
    others = _distinct(e for e in counted if e.card.origin in _OF_DETACHMENTS)
    groups = {
        "units, older dialect": older,
        "the same, held out": _distinct(
            e
            for e in counted
            if e.faction in HELD_OUT and e.card.origin in _OF_UNITS and not _TERSE.search(e.text)
        ),
        "units, terse dialect": [e for e in abilities if _TERSE.search(e.text)],
        "detachments, older": [e for e in others if not _TERSE.search(e.text)],
        "detachments, terse": [e for e in others if _TERSE.search(e.text)],
        "detachments, held out": [e for e in others if e.faction in HELD_OUT],
    }
    for name, group in groups.items():
        results = [_is_read(rules_on(entry.card)) for entry in group]
        yield _share(f"Reader: {name}", results, 85 if group is older else None)


def sample(entries: list[Entry], seed: int) -> Iterator[str]:
    """Entries that have effects beside their text, for a reviewer to judge."""
    current = (e for e in entries if lineage(e.faction)[-1] not in REWRITTEN and e.text)
    pool = _distinct(entry for entry in current if _is_read(entry.rules))
    chosen = random.Random(seed).sample(pool, min(SAMPLE, len(pool)))
    for number, (faction, card, rules, models) in enumerate(chosen, 1):
        yield f"{number}. {faction} / {card.owner or 'army'} / {card.name} ({card.origin})"
        yield from (f"    {line}" for line in lines_of(card.text))
        for rule in rules:
            details = (
                f"{rule.cp} CP" * (rule.cp is not None),
                f"for {' and '.join(map(str, rule.users))}" * bool(rule.users),
                f"only on {', '.join(models)}" * bool(models),
            )
            yield f"  => {'; '.join(filter(None, (rule.name, *details)))}"
            for effect in rule.effects:
                is_off = needs_a_switch(effect) or rule.origin is Origin.STRATAGEM
                yield f"       {'off' if is_off else 'ON '} [{effect.scope}] {effect}"
        yield ""


def _in_table(
    table: EffectsTable, faction: str, card: Card
) -> tuple[tuple[Rule, ...], tuple[str, ...]]:
    unit = table.unit(faction, card.owner) if card.origin in _OF_UNITS else None
    rules: Iterable[Rule] = ()
    if unit:
        rules = (*unit.rules, *(rule for gear in unit.wargear.values() for rule in gear.rules))
    elif card.origin is Origin.ARMY:
        rules = table.army_rules(faction)
    elif found := table.detachment(faction, card.owner):
        listed = (*found.rules, *found.enhancements, *found.stratagems)
        rules = (rule for rule in listed if rule.origin is card.origin)
    mode = family(card.mode)
    own = tuple(
        rule
        for rule in rules
        if family(rule.name) == family(card.name)
        and (not mode or family(rule.name.partition("(")[2]) == mode)
    )
    return own, unit.models.get(own[0].name, ()) if unit and own else ()


def _rewritten(factions: set[str]) -> Iterator[tuple[Origin, bool]]:
    """Their text is not at hand, so the count is of the rules that the table lists for them."""
    table, seen = EffectsTable(), {}
    for faction in sorted(f for f in factions if lineage(f)[-1] in REWRITTEN):
        rules: list[Rule] = []
        for unit in filter(None, (table.unit(faction, name) for name in table.units(faction))):
            rules += (*unit.rules, *(r for gear in unit.wargear.values() for r in gear.rules))
        for each in filter(
            None, (table.detachment(faction, n) for n in table.detachments(faction))
        ):
            rules += (*each.rules, *each.enhancements, *each.stratagems)
        for rule in rules:
            is_core = re.match(r"Feel No Pain|Stealth$|Damaged", rule.name)
            of_fights = rule.effects and all(_OF_FIGHTS.search(e.kind.phrase) for e in rule.effects)
            if not is_core and not of_fights:
                seen[family(rule.name), rule.origin] = bool(rule.effects)
    return ((origin, is_read) for (_, origin), is_read in seen.items())


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    """Texts that differ only in their figures, as Damaged profiles do, are one."""
    return list({re.sub(r"1-\d+ wounds", "", entry.text): entry for entry in entries}.values())


def _is_read(rules: tuple[Rule, ...]) -> bool:
    return any(rule.effects for rule in rules)


def _share(name: str, results: list[bool], bar: float | None, more: str = "") -> Measure:
    share = 100 * sum(results) / max(len(results), 1)
    return Measure(name, share, bar, unit="%", detail=f"{sum(results)} of {len(results)}{more}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coverage")
    parser.add_argument("datacards", type=Path, help="a folder of Game Datacards files")
    parser.add_argument("--sample", type=int, metavar="SEED", help="print entries to review")
    arguments = parser.parse_args()
    try:
        entries = entries_in(arguments.datacards)
    except InputError as error:
        parser.error(str(error))
    if arguments.sample is not None:
        print("\n".join(sample(entries, arguments.sample)))
        return 0
    all_met = True
    for measure in measures(entries):
        print(row(measure), flush=True)
        all_met &= measure.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
