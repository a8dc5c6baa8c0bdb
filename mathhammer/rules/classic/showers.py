"""A rolled number of hits that come from no direction, such as those of a fire or a crash."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from mathhammer.plan import Odds
from mathhammer.rules.classic import impact
from mathhammer.rules.classic.blows import ClassicWound
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.injury import Injury, wound_for
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.classic.wound import wound_pools
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.states import Landing

_Wounds = list[tuple[float, ClassicWound]]  # each with the chance that a hit becomes it
_Aimed = tuple[Casualties, int | None]  # with the group whose nearest model is taking the wounds


class Shower:
    """A blow of so many `hits`, given the number of models left, from the context's weapon.

    Where the book allocates them at random, a model takes them until he falls.
    """

    def __init__(
        self,
        context: ClassicContext,
        hits: Callable[[int], Odds],
        *,
        all_wound: bool = False,
        in_order: bool = False,
    ) -> None:
        self._context, self._hits, self._all_wound = context, hits, all_wound
        self._at_random = context.book.random_allocation and not in_order
        self._troops = context.target.troops
        self._wounds, self._landings = cache(self._wounds_on), cache(self._land)
        self._each_wound, self._after = cache(self._landed), cache(self._after_hits)

    def land(self, state: Casualties) -> Landing[Casualties]:
        return self._landings(state)

    def rolled(self, state: Casualties, hits: Odds) -> Landing[Casualties]:
        """Lands this many hits, in place of its usual number."""
        landing: Landing[Casualties] = Landing()
        for count, share in enumerate(hits):
            for (after, _), chance in self._after(state, count).items():
                if share:
                    landing.after[after] += share * chance
        return landing

    def _land(self, state: Casualties) -> Landing[Casualties]:
        left = sum(self._troops.left(state))
        return self.rolled(state, self._hits(left)) if left else Landing.certain(state)

    def _after_hits(self, state: Casualties, count: int) -> dict[_Aimed, float]:
        if not count:
            return {(state, None): 1.0}
        wounds = self._wounds(
            Standing(self._troops.left(state), lost=self._context.target.losses(state))
        )
        return self._one_more(self._after(state, count - 1), wounds)

    def _wounds_on(self, standing: Standing) -> _Wounds:
        context = self._context.against(self._context.target, standing)
        if self._all_wound:
            injury = Injury(impact.strength(context), impact.armour_piercing(context))
            return [(1.0, wound_for(context, injury, aimed=False))]
        pools = wound_pools(context, None, 0)
        return [(pool.chance, pool.blow) for pool in pools if isinstance(pool.blow, ClassicWound)]

    def _one_more(self, so_far: dict[_Aimed, float], wounds: _Wounds) -> dict[_Aimed, float]:
        further: dict[_Aimed, float] = defaultdict(float)
        for aimed, chance in so_far.items():
            if (fails := 1 - sum(share for share, _ in wounds)) > 1e-14:
                further[aimed] += chance * fails
            for share, wound in wounds:
                for likelihood, after in self._each_wound(wound, *aimed):
                    further[after] += chance * share * likelihood
        return further

    def _landed(
        self, wound: ClassicWound, state: Casualties, group: int | None
    ) -> list[tuple[float, _Aimed]]:
        troops, found = self._troops, []
        picks: list[tuple[float, int | None, Casualties]] = [(1.0, group, state)]
        if group is None and self._at_random and not troops.destroyed(state):
            picks = list(troops.any_model(state))
        for share, taker, before in picks:
            for after, chance in wound._replace(quarry=taker).land(before).after.items():
                stands = taker is None or troops.left(after)[taker] == troops.left(before)[taker]
                found.append((share * chance, (after, taker if stands else None)))
        return found
