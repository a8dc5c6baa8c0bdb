"""The state of a unit of models with wounds, and how damage changes it."""

from collections.abc import Hashable, Iterable, Sequence
from operator import floordiv, sub

from msgspec import Struct

from mathhammer.model.units import Model
from mathhammer.plan import Odds
from mathhammer.rules.planning.states import Landing


class Casualties(Struct, frozen=True, cache_hash=True, gc=False):
    """A hurt model is finished before the next is touched, so a total for each group will do."""

    lost: tuple[int, ...]  # wounds, by group of like models
    marks: frozenset[Hashable] = frozenset()  # once-only abilities that are used up, and the like

    def marked(self, *marks: Hashable) -> "Casualties":
        return Casualties(self.lost, self.marks.union(marks))


class Risen(Struct, frozen=True):
    """Marks the models of a group that have rolled to get back up, and those that did."""

    group: int
    tried: int = 0
    models: int = 0
    wounds: int = 0  # that they returned with, which still count as damage


class ModelGroups(Struct, frozen=True, cache_hash=True):
    """Groups of like models, in the order in which they take wounds."""

    counts: tuple[int, ...]
    wounds: tuple[int, ...]  # of one model
    start: Casualties
    # Where a hurt model must take the next wound: which groups are characters, behind the rest.
    tiers: tuple[bool, ...] = ()

    @classmethod
    def of(cls, models: Sequence[Model]) -> "ModelGroups":
        return cls(
            tuple(model.count for model in models),
            tuple(model.wounds for model in models),
            Casualties(
                tuple(model.wounds - (model.wounds_left or model.wounds) for model in models)
            ),
        )

    def left(self, state: Casualties) -> tuple[int, ...]:
        """Counts the models that stand in each group."""
        return tuple(map(sub, self.counts, map(floordiv, state.lost, self.wounds)))

    def stands(self, state: Casualties, group: int) -> bool:
        return state.lost[group] < self.counts[group] * self.wounds[group]

    def first_standing(self, state: Casualties, order: Iterable[int]) -> int:
        """Returns the first group in `order` with a model left, or else the last."""
        for group in order:
            if state.lost[group] < self.counts[group] * self.wounds[group]:
                break
        return group

    def next_victim(self, state: Casualties, order: tuple[int, ...]) -> int:
        """Returns the first group that stands, unless another of its tier has a hurt model."""
        first, lost, tiers = self.first_standing(state, order), state.lost, self.tiers
        if len(tiers) < 2 or lost[first] % self.wounds[first]:
            return first
        hurt = (g for g in order if lost[g] % self.wounds[g] and tiers[g] == tiers[first])
        return next(hurt, first)

    def wounds_left(self, state: Casualties, group: int) -> int:
        """Returns the wounds of the model that the group would lose next."""
        wounds, lost = self.wounds[group], state.lost[group]
        return wounds - lost % wounds if lost < self.counts[group] * wounds else 0

    def damage(self, state: Casualties) -> int:
        """Wounds that have been regained do not count."""
        damage = sum(state.lost) - sum(self.start.lost)
        for mark in state.marks:
            if isinstance(mark, Risen):
                damage += mark.wounds
        return max(0, damage)

    def slain(self, state: Casualties) -> int:
        return sum(map(floordiv, state.lost, self.wounds))

    def destroyed(self, state: Casualties) -> bool:
        return self.slain(state) == sum(self.counts)

    def hurt(
        self,
        landing: Landing[Casualties],
        chance: float,
        state: Casualties,
        group: int,
        damage: Odds,
    ) -> float:
        """Deals `damage` to one model of `group` with this chance, and returns the overkill."""
        lost, marks = state.lost, state.marks
        had, left = lost[group], self.wounds_left(state, group)
        before, after = lost[:group], lost[group + 1 :]
        slain = wasted = 0.0
        for dealt, likelihood in enumerate(damage):
            if dealt >= left:
                slain += likelihood
                wasted += likelihood * (dealt - left)
            elif likelihood:
                hurt = Casualties((*before, had + dealt, *after), marks) if dealt else state
                landing.after[hurt] += chance * likelihood
        if slain:
            landing.after[Casualties((*before, had + left, *after), marks)] += chance * slain
        return chance * wasted


class Marking(Struct, frozen=True):
    """A blow that only changes marks. Clearing those that no longer matter saves states."""

    added: frozenset[Hashable] = frozenset()
    cleared: frozenset[Hashable] = frozenset()

    def land(self, state: Casualties) -> Landing[Casualties]:
        return Landing.certain(Casualties(state.lost, state.marks - self.cleared | self.added))
