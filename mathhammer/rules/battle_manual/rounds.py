"""Rounds of hand-to-hand, followed model by model.

The sides' fates are bound together, so one state holds both. It is a number with a digit for each
side, kind and health of model, and so what befalls separate models joins by addition.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any

from mathhammer.errors import TooLargeError
from mathhammer.results.attack import Explanation
from mathhammer.rules.battle_manual.fighters import Warrior
from mathhammer.rules.battle_manual.sides import Sides, Stage
from mathhammer.rules.battle_manual.victims import NEGLIGIBLE, Fates, Health, Plight
from mathhammer.rules.common.reach import note_reach
from mathhammer.rules.planning.states import Landing

PREFIXES = ("", "self_")  # of the metrics of each side's blows
_MOST_WORK = 3_000_000  # products of two chances: under a second


class Rounds:
    """The first side's turn comes first, and there is a round in every turn."""

    def __init__(self, sides: Sides) -> None:
        self.sides, self._work = sides, 0
        self._digits: dict[Warrior, int] = {}
        self._next_digit = 1
        self.warriors: dict[int, Warrior] = {}  # by their digits
        self._reaches = {side: reach for side in (0, 1) if (reach := self._reach(side))}

    def ranking(self, side: int) -> Sequence[int]:
        """Returns the side's groups, the best armed first."""
        raise NotImplementedError

    def round(self, state: int, stage: Stage) -> Landing[int]:
        raise NotImplementedError

    def digit(self, who: Warrior, health: Health | None) -> int:
        """Returns the state that holds only this model, once it has that health."""
        if health is None:
            return 0
        if (who := who._replace(health=health)) not in self._digits:
            self._digits[who], self.warriors[self._next_digit] = self._next_digit, who
            self._next_digit *= self.sides.units[who.side].counts[who.group] + 1
        return self._digits[who]

    def state(self, warriors: Iterable[Warrior]) -> int:
        return sum(self._digits.get(who) or self.digit(who, who.health) for who in warriors)

    def standing(self, state: int) -> tuple[tuple[Warrior, ...], ...]:
        """Returns each side in the order written, and among like models the worst hurt first."""
        sides: tuple[list[Warrior], ...] = [], []
        for digit, who in reversed(self.warriors.items()):
            if state >= digit:
                count, state = divmod(state, digit)
                sides[who.side].extend([who] * count)
        return tuple(sorted(sides[0])), tuple(sorted(sides[1]))

    def engaged(self, own: Sequence[Warrior]) -> list[Warrior]:
        able = [who for who in own if who.health.plight < Plight.FLAILING]
        if not able or able[0].side not in self._reaches:
            return able
        most, ranking = self._reaches[able[0].side]
        return sorted(sorted(able, key=lambda who: ranking.index(who.group))[:most])

    def fight(self, start: Landing[int], rounds: int, held: Stage | None = None) -> Landing[int]:
        """Each round is at the stage that the losses before it have reached, or at one `held`."""
        for number in range(rounds):
            by_stage: dict[Stage, Landing[int]] = defaultdict(Landing)
            for state, chance in start.after.items():
                if chance > NEGLIGIBLE:
                    stage = (held or self.stage(state))._replace(first=not number)
                    self.add(by_stage[stage], chance, self.round(state, stage))
            start = continuing(start)
            for stage, fought in by_stage.items():
                if self.sides.have_lasting_rules and number + 1 < rounds:
                    between = partial(self.sides.next_round, stage=stage, turn=(number + 1) % 2)
                    start.add(1, self._each(fought, between))
                else:
                    start.add(1, fought)
        return start

    def last_struggles(self, end: Landing[int]) -> Landing[int]:
        """Each model that is still webbed struggles once more, as its next turn begins."""
        if not any(who.health.plight is Plight.WEBBED for who in self._digits):
            return end
        self._work = 0
        return self._each(end, partial(self.sides.struggled, stage=Stage(first=False)))

    def stage(self, state: int) -> Stage:
        return self.sides.stage(self.standing(state), first=True)

    def both(self, one: Landing[int], other: Landing[int]) -> Landing[int]:
        self.spend(len(one.after) * len(other.after))
        both = continuing(one, other)
        for added, likelihood in other.after.items():
            for state, chance in one.after.items():
                if chance > NEGLIGIBLE:
                    both.after[state + added] += chance * likelihood
        return both

    def add(self, total: Landing[int], chance: float, part: Landing[int]) -> None:
        self.spend(len(part.after) + len(self._digits))
        total.add(chance, part)

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise TooLargeError(
                "this fight can end in too many ways to follow. Use fewer models or wounds: each "
                "pair fights apart, so half of both sides gives about half the losses."
            )

    def _each(self, before: Landing[int], fates_of: Callable[[Warrior], Fates]) -> Landing[int]:
        """Lets every model meet its own fate."""

        @cache
        def changes(warriors: tuple[Warrior, ...]) -> Landing[int]:
            if len(warriors) > 1:
                half = len(warriors) // 2
                return self.both(changes(warriors[:half]), changes(warriors[half:]))
            landing = Landing[int]()
            for fate, chance in fates_of(warriors[0]).items():
                landing.after[self.digit(warriors[0], fate)] += chance
            return landing

        after = continuing(before)
        for state, chance in before.after.items():
            if chance > NEGLIGIBLE:
                sides = (
                    changes(own) if own else Landing.certain(0) for own in self.standing(state)
                )
                self.add(after, chance, self.both(*sides))
        return after

    def _reach(self, side: int) -> tuple[int, Sequence[int]] | None:
        """Says how many of the side can fight at once, and which, unless all can."""
        own = self.sides.fresh[side]
        unit = own.scenario.attacker.units[0]
        if unit.situation.embarked:
            own.ledger.omit(unit.name, "it is embarked")
            return 0, range(len(own.models))
        if not (most := unit.situation.models_in_reach) or most >= unit.size:
            return None
        note_reach(own.ledger, most)
        own.explain(
            [Explanation("models in reach", str(most), f"of {unit.size}", ("the best armed",))]
        )
        return most, self.ranking(side)


class FreeHits(Rounds):
    """Rounds against a vehicle with no WS, which every model in reach hits without a roll."""

    def __init__(self, sides: Sides) -> None:
        super().__init__(sides)
        self._side = int(sides.fresh[0].target.fights_back)
        self._hits = cache(self._land_hits)
        for who in sides.first_of_each_kind(self._side):
            sides.free_hits(who, Stage())

    def ranking(self, side: int) -> Sequence[int]:
        return self.sides.fresh[side].best_armed(0, melee=True)

    def round(self, state: int, stage: Stage) -> Landing[int]:
        standing = self.standing(state)
        vehicles = self.state(
            who for who in standing[1 - self._side] if who.health.plight is not Plight.APART
        )
        landing = Landing.certain(vehicles)
        for who in self.engaged(standing[self._side]) if vehicles else ():
            before, landing = landing, continuing(landing)
            for now, chance in before.after.items():
                self.add(landing, chance, self._hits(who, now, stage))
        return self.both(landing, Landing.certain(state - vehicles))

    def _land_hits(self, who: Warrior, vehicles: int, stage: Stage) -> Landing[int]:
        enemy = 1 - who.side
        state = self.sides.squads(enemy, self.standing(vehicles)[enemy])
        struck, landing = self.sides.free_hits(who, stage).land(state), Landing[int]()
        landing.means.update({PREFIXES[who.side] + name: n for name, n in struck.means.items()})
        for after, chance in struck.after.items():
            landing.after[self.state(self.sides.warriors(enemy, after))] += chance
        return landing


def continuing(*earlier: Landing[Any]) -> Landing[Any]:
    """Returns an empty landing that starts from the means of the earlier ones."""
    landing: Landing[Any] = Landing()
    for metric, mean in (item for part in earlier for item in part.means.items()):
        landing.means[metric] += mean
    return landing
