"""The rules that a unit has for being in an army."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Unit

FOR_OTHERS = (Scope.FRIENDLY, Scope.ENEMY)


def with_army_rules(
    units: Sequence[Unit], rules: Sequence[Rule], without: Mapping[str, Collection[str]]
) -> tuple[Unit, ...]:
    """Gives each unit `rules`, and what the others lend or inflict.

    `without` has, by a unit's name, the names of the rules that it lacks.
    """
    own = [dict.fromkeys(lent(r for model in unit.models for r in model.rules)) for unit in units]
    shared = dict.fromkeys(rule for rules in own for rule in rules)
    enlisted = []
    for unit, its_own in zip(units, own, strict=True):
        lacked = without.get(unit.name, ())
        kept = (rule for rule in rules if rule.name not in lacked)
        given = (*kept, *(rule for rule in shared if rule not in its_own))
        enlisted.append(replace(unit, army_rules=given) if given else unit)
    return tuple(enlisted)


def lent(rules: Iterable[Rule]) -> list[Rule]:
    """Returns what these rules do for other units, or to the enemy."""
    parts = ((rule, tuple(e for e in rule.effects if e.scope in FOR_OTHERS)) for rule in rules)
    return [replace(rule, effects=own, users=(), free_choice=None) for rule, own in parts if own]
