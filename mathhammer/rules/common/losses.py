"""The losses at which a unit's rules change: a leader's grants end, or a condition turns."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import combinations, product

from msgspec import Struct

from mathhammer.model.conditions import Circumstance, Facts
from mathhammer.model.effects import Effect, Role
from mathhammer.model.units import Model
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.unit_strength import AS_ENEMY, weakened


class Losses(Struct, frozen=True):
    """What a unit must have lost for a stage of an attack or a fight to begin."""

    gone: frozenset[int] = frozenset()  # whole groups
    slain: int = 0
    damage: int = 0

    def are_met(self, left: Sequence[int], slain: int, damage: int) -> bool:
        return slain >= self.slain and damage >= self.damage and not any(left[g] for g in self.gone)

    def __str__(self) -> str:
        return (
            ", without the leader" * bool(self.gone)
            + f", after {self.slain} slain" * bool(self.slain)
            + f", after {self.damage} damage" * bool(self.damage)
        )


NO_LOSSES = Losses()


class Attrition:
    """Tells what a unit's losses mean to the rules of both sides."""

    def __init__(self, models: Sequence[Model], starting_strength: int) -> None:
        self._models, self._starting_strength = models, starting_strength
        self._size = sum(model.count for model in models)
        self.wounds = sum((m.count - 1) * m.wounds + (m.wounds_left or m.wounds) for m in models)

    def stages(self, effects: Sequence[Effect]) -> list[Losses]:
        """Returns the losses that matter to these effects, from the greatest down to none."""
        terms = [term for effect in effects for each in effect.conditions for term in each.terms]
        watched = [
            group
            for group, model in enumerate(self._models)
            if any(grant in effects for grant in model.grants)
            or any(term.word == Circumstance.LED for term in terms)
        ]

        def answers(lost: Losses) -> list[bool]:
            facts = self._as_own(self._as_enemy(Facts(), lost), lost)
            return list(map(facts.bear_out, terms))

        def turns(most: int, losses: Callable[[int], Losses]) -> Iterable[int]:
            counts = range(most - 1 if terms else 0, 0, -1)
            return *(n for n in counts if answers(losses(n)) != answers(losses(n - 1))), 0

        sizes = range(len(watched), -1, -1)
        gone = (frozenset(groups) for size in sizes for groups in combinations(watched, size))
        slain = turns(self._size, lambda n: Losses(slain=n))
        damage = turns(self.wounds, lambda n: Losses(damage=n))
        return [Losses(*lost) for lost in product(gone, slain, damage)]

    def judged(self, ledger: Ledger, role: Role, lost: Losses) -> Ledger:
        """Returns a ledger whose conditions see these losses of the unit, which plays `role`."""
        if lost == NO_LOSSES:
            return ledger
        attacker, target = (
            (self._as_own if viewer is role else self._as_enemy)(ledger.units_as_seen(viewer), lost)
            for viewer in (Role.ATTACKER, Role.TARGET)
        )
        return ledger.after_losses(attacker, target)

    def _as_own(self, facts: Facts, lost: Losses) -> Facts:
        ranks = {m.is_character for group, m in enumerate(self._models) if group not in lost.gone}
        lapsed = () if len(ranks) > 1 else (Circumstance.LED,)
        return facts._replace(
            circumstances=facts.circumstances.union(self._weakness(lost)).difference(lapsed),
            own_models=self._size - lost.slain,
            own_wounds=self.wounds - lost.damage,
        )

    def _as_enemy(self, facts: Facts, lost: Losses) -> Facts:
        facts = facts.given(*(AS_ENEMY[each] for each in self._weakness(lost)))
        return facts._replace(
            enemy_models=self._size - lost.slain, enemy_wounds=self.wounds - lost.damage
        )

    def _weakness(self, lost: Losses) -> list[Circumstance]:
        if self._starting_strength > 1:
            return weakened(self._size - lost.slain, self._starting_strength)
        return weakened(self.wounds - lost.damage, self._models[0].wounds)


def without_grants_of(models: Sequence[Model], gone: Container[int]) -> tuple[Model, ...]:
    """Returns the models as they are once the groups that are `gone` grant them nothing."""
    lapsed = {grant for model in models for grant in model.grants}
    lapsed -= {grant for at, model in enumerate(models) if at not in gone for grant in model.grants}
    return tuple(model.without(lapsed) for model in models)
