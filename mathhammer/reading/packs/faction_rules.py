"""The rules that a faction's units can be given."""

from collections.abc import Iterable
from functools import lru_cache

from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Unit
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.rules.army.sharing import lent


def rules_of_faction(unit: Unit, catalogue: Catalogue) -> tuple[Rule, ...]:
    """Returns all that `--rule` could name for a unit, beyond the rules that it has.

    Those are every detachment's rules, stratagems and enhancements, and what the faction's other
    units lend or inflict. Two may share a name. Their `users` are not checked here.
    """
    own = {rule.name for model in unit.models for rule in model.rules + unit.army_rules}
    return tuple(rule for rule in _every_rule(unit.faction, catalogue) if rule.name not in own)


@lru_cache(maxsize=64)
def _every_rule(faction: str, catalogue: Catalogue) -> tuple[Rule, ...]:
    rules: list[Rule] = []
    for name in catalogue.detachments(faction):
        if detachment := catalogue.detachment(faction, name):
            rules += detachment.rules + detachment.stratagems
            rules += (rule for each in detachment.enhancements for rule in each.rules)
    rules += lent(catalogue.army_rules(faction))  # such as orders, which only officers have
    for shelf in catalogue.lineage(faction):
        for other in filter(lambda each: each.lends, shelf.datasheets):
            rules += lent(catalogue.sheet(other).rules)
    return tuple(dict.fromkeys(rules))


def detachment_rules(catalogue: Catalogue, faction: str, names: Iterable[str]) -> tuple[Rule, ...]:
    """Returns the rules and the stratagems of those detachments."""
    found = filter(None, (catalogue.detachment(faction, name) for name in names))
    return tuple(rule for each in found for rule in each.rules + each.stratagems)
