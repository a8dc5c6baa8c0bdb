"""How a fight can end for one side, in the form that a PlanBuilder takes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from mathhammer.rules.battle_manual.victims import Squads, Troops, Vehicles
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.states import Landing


class Ending(NamedTuple):
    damage: int
    left: tuple[int, ...]  # models, by group
    disabled: int
    penetrated: bool
    slain_after_fire: float

    @classmethod
    def of(cls, unit: Troops, state: Squads) -> "Ending":
        penetrated = isinstance(unit, Vehicles) and unit.penetrated(state)
        damage, left, disabled = unit.damage(state), unit.left(state), unit.disabled(state)
        return cls(damage, left, disabled, penetrated, round(unit.slain_after_fire(state), 12))


class Endings(Struct, frozen=True, eq=False):
    """A side's endings, from unhurt. As a blow it moves one rung on, so a roll can pick any."""

    rungs: Mapping[Ending, Ending]  # each to the next
    start: Ending

    def land(self, state: Ending) -> Landing[Ending]:
        return Landing.certain(self.rungs.get(state, state))

    def damage(self, state: Ending) -> int:
        return state.damage

    def slain(self, state: Ending) -> int:
        return sum(self.start.left) - sum(state.left)

    def left(self, state: Ending) -> tuple[int, ...]:
        return state.left

    def disabled(self, state: Ending) -> int:
        return state.disabled

    def penetrated(self, state: Ending) -> bool:
        return state.penetrated

    def slain_after_fire(self, state: Ending) -> float:
        return state.slain_after_fire

    def destroyed(self, state: Ending) -> bool:
        return not any(state.left)


def draw(sides: Sequence[Troops], chances: Mapping[tuple[Ending, ...], float]) -> PlanBuilder:
    """Rolls for the first side's ending, and then for the second's given that."""
    ladders, rungs = [], []
    for side, unit in enumerate(sides):
        unhurt = Ending.of(unit, unit.start)
        endings = sorted({unhurt, *(both[side] for both in chances)})
        ladders.append(Endings(dict(pairwise(endings)), unhurt))
        rungs.append({ending: rung for rung, ending in enumerate(endings)})
    given: dict[Ending, list[tuple[int, float]]] = defaultdict(list)
    for (ours, theirs), chance in chances.items():
        given[ours].append((rungs[1][theirs], chance))
    totals = {ours: sum(chance for _, chance in theirs) for ours, theirs in given.items()}

    builder = PlanBuilder(ladders[1])
    builder.bodies[ATTACKER] = ladders[0]
    first = odds.collected((rungs[0][ours], total) for ours, total in totals.items())
    builder.strike(ATTACKER, builder.roll(None, [first]), ladders[0])
    case, reached = builder.cases(ATTACKER, lambda ending: ending)
    second = [odds.collected((n, p / totals[ours]) for n, p in given[ours]) for ours in reached]
    second = [chances if any(chances) else odds.NOTHING for chances in second]
    builder.strike(TARGET, builder.roll(None, second, case), ladders[1])
    return builder
