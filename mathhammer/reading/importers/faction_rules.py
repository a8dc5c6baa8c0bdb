"""The rules that a faction's units can be given."""

from collections.abc import Iterable

from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Unit
from mathhammer.reading.effects_table import EffectsTable
from mathhammer.reading.effects_table.factions import HOSTS
from mathhammer.reading.profiles.army_rules import lent


def rules_of_faction(unit: Unit, table: EffectsTable) -> tuple[Rule, ...]:
    """All that `--rule` could name for a unit, beyond the rules that it has.

    Those are every detachment's rules, stratagems and enhancements, and what the faction's other
    units lend or inflict. Two may share a name. Their `users` are not checked here.
    """
    if not unit.faction:
        return ()
    names = table.detachments(unit.faction)
    rules = list(detachment_rules(table, unit.faction, names, with_enhancements=True))
    for host, name in (HOSTS[word] for word in HOSTS if word in unit.models[0].keywords):
        rules += detachment_rules(table, host, [name])
    rules += lent(table.army_rules(unit.faction))  # such as orders, which only officers have
    for other in filter(None, (table.unit(unit.faction, n) for n in table.units(unit.faction))):
        rules += lent((*other.rules, *(r for gear in other.wargear.values() for r in gear.rules)))
    own = {rule.name for model in unit.models for rule in model.rules + unit.army_rules}
    return tuple(rule for rule in dict.fromkeys(rules) if rule.name not in own)


def detachment_rules(
    table: EffectsTable, faction: str, names: Iterable[str], *, with_enhancements: bool = False
) -> tuple[Rule, ...]:
    """With their stratagems."""
    found = filter(None, (table.detachment(faction, name) for name in names))
    return tuple(
        rule
        for each in found
        for rule in each.rules + each.stratagems + each.enhancements * with_enhancements
    )
