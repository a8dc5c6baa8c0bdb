"""The attacker as a side that its own weapons and powers can hurt."""

from collections.abc import Callable

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Facts
from mathhammer.model.effects import Effect
from mathhammer.model.units import Force, Model
from mathhammer.rules.common.fighting import Muster, survivors
from mathhammer.rules.common.unit_strength import facts_of
from mathhammer.rules.planning.builder import ATTACKER, PlanBuilder
from mathhammer.rules.planning.casualties import ModelGroups


class Bearers:
    """All the attacker's models, as groups in the order written.

    In a fight it knows the side as it `began` too, and the defences that the options have `given`.
    """

    def __init__(
        self, attacker: Force, began: Force | None = None, given: tuple[Effect, ...] = ()
    ) -> None:
        self._began, self.given = began or attacker, given
        self.units = tuple(at for at, unit in enumerate(attacker.units) for _ in unit.models)
        self.models = attacker.models
        self.ranks = replace(
            ModelGroups.of(self.models), tiers=tuple(m.is_character for m in self.models)
        )

    def facts(self, group: int) -> Facts:
        """Gives what a model's defences can ask of it, against harm that no enemy deals."""
        facts = facts_of(self._began.units[self.units[group]])
        return facts._replace(own_keywords=self.models[group].keywords)

    def enter(self, builder: PlanBuilder) -> None:
        builder.bodies.setdefault(ATTACKER, self.ranks)  # in a fight, both sides are there already

    def survivors(self, builder: PlanBuilder, unit: int) -> Muster | None:
        """Counts a unit's weapons among those that stand, if any can have fallen by now."""
        if ATTACKER not in builder.bodies:
            return None
        own = slice(first := self.units.index(unit), first + self.units.count(unit))
        return survivors(builder, ATTACKER, lambda state: self.ranks.left(state)[own], None)

    def group(self, unit: int, holder: int) -> int:
        return self.units.index(unit) + min(holder, self.units.count(unit) - 1)

    def order(self, unit: int, may_suffer: Callable[[Model], bool]) -> tuple[int, ...]:
        """Returns the groups of one unit that can take a wound, characters last."""
        groups = [
            group
            for group, model in enumerate(self.models)
            if self.units[group] == unit and model.has_body and may_suffer(model)
        ]
        return tuple(sorted(groups, key=lambda group: self.models[group].is_character))


@by_identity(2048)
def bearers_of(attacker: Force) -> Bearers:
    return Bearers(attacker)
