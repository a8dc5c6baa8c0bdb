"""What the search knows: each group of weapons, as a table over each target's states."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from mathhammer.analysis.transitions import commute
from mathhammer.plan import Floats

TIE = 1e-9  # what a point of damage is worth, so that it settles ties and nothing else
GAIN = 1e-12  # the least that is not rounding
_TRIFLE = 0.001  # of a plan's value


class Group(NamedTuple):
    """Weapons that are alike, or a whole unit that cannot split its attacks."""

    unit: int  # all of a unit's groups attack one after another
    copies: int
    aims: tuple[tuple[int, int], ...]  # the targets that it can harm, each with a mode
    is_melee: bool = False


class Shot(NamedTuple):
    """So many of a group's weapons, at one target."""

    group: int
    target: int
    mode: int
    copies: int


Shots = tuple[Shot, ...]  # in the order in which they attack


class Tables:
    """Rates plans. `matrix` gives where a shot leaves its target, from each state."""

    def __init__(
        self,
        groups: Sequence[Group],
        metrics: Sequence[Mapping[str, Floats]],
        worths: Sequence[Floats],
        matrix: Callable[[Shot], Floats],
        splits: int,
    ) -> None:
        """`metrics` and `worths` say, by target, what each of its states comes to."""
        self.groups, self.worths, self.matrix, self.splits = groups, worths, matrix, splits
        self.metrics = metrics
        self.damages = [own["damage"] for own in metrics]
        self.scores = [worth + TIE * lost for worth, lost in zip(worths, self.damages, strict=True)]
        self.unhurt = [np.eye(1, len(worth))[0] for worth in worths]  # the chance of each state
        self.units: dict[int, list[int]] = {}  # the groups of each that can harm something
        self._alone: list[dict[int, tuple[float, int]]] = [{} for _ in groups]
        for at, group in enumerate(groups):
            for target, mode in group.aims:
                dealt = float(matrix(Shot(at, target, mode, 1))[0].dot(self.damages[target]))
                self._alone[at][target] = max((dealt, mode), self._alone[at].get(target, (0, 0)))
            if group.aims:
                self.units.setdefault(group.unit, []).append(at)
        self._known: dict[Shots, float] = {(): 0.0}

    def targets_of(self, groups: Iterable[int]) -> list[int]:
        return sorted({target for at in groups for target in self._alone[at]})

    def aimed(self, weapons: Iterable[tuple[int, int]], target: int) -> Shots:
        """Aims so many of each group, in the mode that deals most. Harmless ones are left out."""
        return tuple(
            Shot(group, target, self._alone[group][target][1], copies)
            for group, copies in weapons
            if copies and target in self._alone[group]
        )

    def strength(self, group: int) -> float:
        """Gives the most damage that the whole group deals to any one target, roughly."""
        return self.groups[group].copies * max(self._alone[group].values())[0]

    def trifle(self, value: float) -> float:
        """Gives what a further target must gain a plan, to be worth a player's trouble."""
        return _TRIFLE * value

    def chained(self, shots: Shots, target: int) -> Floats:
        """Multiplies the matrices of shots that are all at one target."""
        if not shots:
            return np.eye(len(self.scores[target]))
        return reduce(np.dot, map(self.matrix, shots))

    def worths_after(self, shots: Shots) -> list[list[Floats]]:
        """Gives, after each shot and by target, what each state will be worth by the end."""
        worths = [self.scores]
        for shot in shots[:0:-1]:
            worths.append(before := list(worths[-1]))
            before[shot.target] = self.matrix(shot).dot(before[shot.target])
        return worths[::-1]

    def value(self, shots: Shots) -> float:
        """Rates shots that are all at one target."""
        if (value := self._known.get(shots)) is None:
            state = self.matrix(shots[0])[0]
            for shot in shots[1:]:
                state = state.dot(self.matrix(shot))
            value = self._known[shots] = float(state.dot(self.scores[shots[0].target]))
        return value

    def total(self, shots: Shots) -> float:
        return sum(map(self.value, by_target(shots).values()))

    def damage_of_each(self, shots: Shots) -> list[float]:
        states, dealt = list(self.unhurt), []
        for shot in shots:
            before = states[shot.target]
            states[shot.target] = before @ self.matrix(shot)
            dealt.append(float((states[shot.target] - before) @ self.damages[shot.target]))
        return dealt

    def main_targets(self, shots: Shots) -> dict[int | None, int]:
        """Finds where each unit, and under None the army, deals most. Its single dice go there."""
        dealt: dict[tuple[int | None, int], float] = defaultdict(float)
        for shot, damage in zip(shots, self.damage_of_each(shots), strict=True):
            dealt[self.groups[shot.group].unit, shot.target] += damage
            dealt[None, shot.target] += damage
        return dict(sorted(dealt, key=dealt.__getitem__))

    def order_matters(self, target: int) -> bool:
        own = [(at, mode) for at, g in enumerate(self.groups) for t, mode in g.aims if t == target]
        return not commute(np.array([self.matrix(Shot(at, target, mode, 1)) for at, mode in own]))

    def upper_bound(self) -> float:
        """Gives a worth that no plan can pass.

        A target yields no more than its whole worth, nor than its best rate for each point of
        damage. Any mixture of those two limits is a limit too, so the mixtures are tuned.
        """
        gains = np.zeros((len(self.groups), len(self.worths)))
        for at, group in enumerate(self.groups):
            for target, mode in group.aims:
                damage = self.damages[target]
                rate = (self.worths[target] / np.maximum(damage, 1)).max()
                most = (self.matrix(Shot(at, target, mode, 1)) @ damage - damage).max()
                gains[at, target] = max(gains[at, target], group.copies * rate * most)
        wholes, shares = np.array([worth.max() for worth in self.worths]), np.ones(len(self.worths))
        best, groups = np.inf, np.arange(len(gains))
        for step in range(1, 200):
            scaled = gains * shares
            aims = scaled.argmax(axis=1)
            best = min(best, scaled[groups, aims].sum() + (1 - shares) @ wholes)
            taken = np.bincount(aims, gains[groups, aims], len(wholes))
            slope = (taken - wholes) / np.maximum(np.maximum(taken, wholes), TIE)
            shares = (shares - slope * 0.3 / step**0.5).clip(0, 1)
        return float(best)


def by_target(shots: Iterable[Shot]) -> Mapping[int, Shots]:
    found: dict[int, Shots] = {}
    for shot in shots:
        found[shot.target] = (*found.get(shot.target, ()), shot)
    return found


def by_unit(tables: Tables, shots: Shots) -> list[Shots]:
    """Gathers each unit's shots. Shooting comes before melee."""
    units: dict[int, Shots] = {}
    for shot in sorted(shots, key=lambda shot: tables.groups[shot.group].is_melee):
        unit = tables.groups[shot.group].unit
        units[unit] = (*units.get(unit, ()), shot)
    return list(units.values())


def count_splits(tables: Tables, shots: Shots) -> int:
    """Counts the targets that the units have beyond one each."""
    aims = {(tables.groups[shot.group].unit, shot.target) for shot in shots}
    return len(aims) - len({unit for unit, _ in aims})


def merged(shots: Iterable[Shot]) -> Shots:
    copies = Counter[tuple[int, int, int]]()
    for group, target, mode, count in shots:
        copies[group, target, mode] += count
    return tuple(Shot(*aim, count) for aim, count in copies.items())
