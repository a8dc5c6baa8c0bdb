"""The target as a unit finds it, which may differ from trial to trial."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec import Struct

from mathhammer.plan import Counter
from mathhammer.rules.modern.sight import Sight, Stage, Standing
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties


class Meeting(Struct, frozen=True):
    """One stage of the target. A unit's attacks are entered for each, and one has the dice."""

    stage: Stage
    standings: tuple[Standing, ...]  # these two for each case in which the unit may find it
    applies: tuple[bool, ...]
    sights: dict[Standing, Sight]  # for all that its attacks may see; the first is as it is found
    later: tuple[Standing, ...]  # what a pool after the first may see, if it looks again
    later_case: Callable[[Casualties], int]


class TargetAtSelection(Struct, frozen=True):
    """The target as it was when the attacking unit chose it."""

    size: Case
    models: tuple[int, ...]  # for each value of `size`
    sight: Case
    meetings: list[Meeting]

    @classmethod
    def of(
        cls,
        builder: PlanBuilder,
        target: Target,
        *,
        counts: bool = False,
        looks_again: bool = False,
    ) -> "TargetAtSelection":
        """Its size is looked at only if some weapon `counts` the models."""
        size, models = builder.cases(TARGET, target.models_left) if counts else (None, [0])
        seen = target.seen_again_and_again if looks_again else target.seen_once
        case, sights = builder.cases(TARGET, seen)
        return cls(size, tuple(models), case, _meetings(looks_again, *sights))


@lru_cache(maxsize=1024)
def _meetings(looks_again: bool, *sights: Sight) -> list[Meeting]:
    def meeting(first: Sight) -> Meeting:
        target, applies = first.target, tuple(sight.stage == first.stage for sight in sights)
        found = [sight.standing for sight in sights if sight.stage == first.stage]
        later = tuple(target.standings_from(found) if looks_again else ())
        case_of = {standing: at for at, standing in enumerate(later)}
        # In the cases of other stages there are no dice, so any standing of this one will do.
        return Meeting(
            first.stage,
            tuple((s if own else first).standing for s, own in zip(sights, applies, strict=True)),
            applies,
            target.sights(first.stage, later or found),
            later,
            lambda state: case_of.get(target.standing(state), 0),
        )

    firsts = {sight.stage: sight for sight in reversed(sights)}
    return [meeting(sight) for sight in sights if firsts[sight.stage] is sight]


def only_where(builder: PlanBuilder, dice: Counter, applies: Sequence[bool], case: Case) -> Counter:
    """Returns the dice in the cases that it `applies` to, and none in the others."""
    return dice if all(applies) else builder.roll(dice, list(map(odds.chance, applies)), case)
