"""How a fight can end for one side, in the form that a PlanBuilder takes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from mathhammer.model.units import Model
from mathhammer.rules.battle_manual.pairings import PENETRATED, Warrior
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.states import Landing


class Ending(NamedTuple):
    damage: int
    left: tuple[int, ...]  # models, by group
    disabled: int = 0
    penetrated: bool = False

    @classmethod
    def of(cls, models: Sequence[Model], standing: Sequence[Warrior]) -> "Ending":
        left = [0] * len(models)
        for warrior in standing:
            left[warrior.group] += 1
        disabled = sum(warrior.left < 0 for warrior in standing)
        if models[0].armour:
            return cls(0, tuple(left), disabled, any(abs(w.left) == PENETRATED for w in standing))
        wounds = sum((m.count - 1) * m.wounds + (m.wounds_left or m.wounds) for m in models)
        return cls(wounds - sum(abs(warrior.left) for warrior in standing), tuple(left), disabled)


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

    def destroyed(self, state: Ending) -> bool:
        return not any(state.left)


def draw(
    sides: Sequence[Sequence[Model]], chances: Mapping[tuple[Ending, ...], float]
) -> PlanBuilder:
    """Rolls for the first side's ending, and then for the second's given that."""
    ladders, rungs = [], []
    for side, models in enumerate(sides):
        unhurt = Ending(0, tuple(model.count for model in models))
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
