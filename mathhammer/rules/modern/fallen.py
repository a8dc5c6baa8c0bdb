"""Models that are slain, and attack before they are removed."""

from collections.abc import Callable, Mapping, Sequence

from mathhammer.model.effects import Effect
from mathhammer.plan import Counter
from mathhammer.rules.common.fighting import Muster
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import Armed, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, ModelGroups
from mathhammer.rules.planning.d6 import Test


def watch(
    builder: PlanBuilder, side: Counter, ranks: ModelGroups, groups: Sequence[int]
) -> Callable[[], Counter]:
    """Returns what counts the models that these groups lose from now on."""
    most = sum(ranks.counts[group] for group in groups)

    def left(state: Casualties) -> int:
        return sum(ranks.left(state)[group] for group in groups)

    # Counters only grow, so this one comes to `most` plus the losses.
    count = builder.read(side, left)

    def lost_since() -> Counter:
        builder.read(side, lambda state: most - left(state), into=count)
        each = [odds.certain(max(0, total - most)) for total in range(2 * most + 1)]
        return builder.roll(None, each, count)

    return lost_since


def still_attacking(
    builder: PlanBuilder, needs: Mapping[int, Effect], slain: Mapping[int, Callable[[], Counter]]
) -> dict[int, Counter]:
    """Rolls for the slain of each kind of model, and counts those that may attack."""
    chances = {at: odds.chance(Test(effect.number or 1).passes) for at, effect in needs.items()}
    return {at: builder.roll(slain[at](), [chance]) for at, chance in chances.items()}


def weapons_of(builder: PlanBuilder, models: Mapping[int, Counter]) -> Muster:
    def muster(line: Armed) -> Counter:
        weapons = builder.counter()
        for holder, each in (pair for pair in line.holders if pair[0] in models):
            builder.roll(models[holder], [odds.certain(each)], into=weapons)
        return weapons

    return muster
