"""Finds the best plan that is settled before any die is rolled."""

from collections.abc import Callable, Sequence
from functools import cached_property

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.ascent import ascended
from mathhammer.analysis.allocate.attackers import Attacker, following, single_uses, without
from mathhammer.analysis.allocate.ordering import best_order
from mathhammer.analysis.allocate.polishing import best_polished
from mathhammer.analysis.allocate.runs import Runs
from mathhammer.analysis.allocate.search import every_plan
from mathhammer.analysis.allocate.tables import Shots, count_splits
from mathhammer.analysis.allocate.tabulating import tabulated
from mathhammer.analysis.allocate.volleys import Volleys
from mathhammer.engines.sampling import Progress
from mathhammer.reading.questions.options import Options

ROUNDING = 1e-11
_MOST_RUN = 60  # plans of a small case that are run in full
_WITH_DICE = 8  # and the fewest, where the tables miss a single re-roll
_VOLLEYS = 32  # that a unit chooses among, in a large case
_SAFETY = 2  # times the tables' worst error so far


class FixedPlan:
    """An army's best `shots`, with the tables that they were found in."""

    def __init__(
        self, army: Army, splits: int, options: Options, progress: Progress, *, exhaustively: bool
    ) -> None:
        self.army = army
        for at in range(len(army.attackers)):
            army.enlist(at)
            progress.advance(at + 1, 3 * len(army.attackers))
        self.tables = tables = tabulated(army, splits, progress)
        self.runs = Runs(army, tables, options)
        self.simple = army.simple_plan(tables)
        plans = every_plan(tables) if exhaustively else None
        self.shots, self.exhaustive = self._best_of(plans) if plans else (self._ascended(), False)

    @property
    def total(self) -> float:
        return self.tables.total(self.shots)

    def is_split(self, attacker: int) -> bool:
        groups = self.tables.groups
        return len({shot.target for shot in self.shots if groups[shot.group].unit == attacker}) > 1

    @cached_property
    def volleys(self) -> dict[int, Volleys]:
        """Gives each unit's volleys, the strongest unit first, for the rest to finish off."""
        tables = self.tables

        def rank(unit: int) -> tuple[bool, float]:
            strength = sum(map(tables.strength, tables.units[unit]))
            return self.army.attackers[unit].is_melee, -strength

        most = _VOLLEYS if tables.splits > 1 else 2
        return {u: Volleys(tables, tables.units[u], most) for u in sorted(tables.units, key=rank)}

    def _ascended(self) -> Shots:
        tables = self.tables
        shots = best_polished(tables, ascended(tables, [*self.volleys.values()]))
        return max(shots, self.simple, key=tables.total)

    def _best_of(self, plans: list[tuple[float, Shots]]) -> tuple[Shots, bool]:
        """Gives the best plan, and whether every other was ruled out.

        The tables take weapons one by one, so the leaders are run in full until none can catch up.
        """
        tables, runs = self.tables, self.runs
        fee = tables.trifle(max(plans)[0])
        rated = [(most - fee * count_splits(tables, plan), plan) for most, plan in plans]
        rated.sort(key=lambda pair: (-round(pair[0], 12), len(pair[1])))
        shares_dice = any(single_uses(attacker.unit) for attacker in self.army.attackers)
        best, value, error = self.simple, -1.0, 0.0
        for count, (most, plan) in enumerate(rated):
            is_beaten = most + _SAFETY * error <= value + ROUNDING
            if is_beaten and count >= (_WITH_DICE if shares_dice else 2):
                break
            if count == _MOST_RUN:
                return best, False
            in_full = runs.value(shots := best_order(tables, plan))
            error = max(error, abs(in_full - tables.total(shots)))
            if (net := in_full - fee * count_splits(tables, shots)) > value + ROUNDING:
                best, value = shots, net
        return best, True


def best_fixed_plans(
    attackers: Sequence[Attacker], plan: Callable[[Sequence[Attacker]], FixedPlan]
) -> list[FixedPlan]:
    """Gives the best plan, and then any that it beat.

    A unit whose mortal wounds follow its shots keeps to one target, or else splits without them.
    """
    best, beaten = plan(attackers), []
    for at, attacker in enumerate(attackers):
        can_split = best.tables.splits > 1 and len(attacker.reach) > 1 and not attacker.is_melee
        if can_split and best.army.is_modern and (effects := following(attacker.unit)):
            freed = list(best.army.attackers)
            freed[at] = attacker.making(without(attacker.unit, effects))
            if (other := plan(freed)).is_split(at):
                best, other = sorted((best, other), key=lambda each: -each.total)
                beaten.append(other)
    return [best, *beaten]
