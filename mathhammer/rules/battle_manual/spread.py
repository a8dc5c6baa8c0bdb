"""A hit each on many models at once, as under a marker.

There are a great many ways for that to end. While they are added up, a state is one number with a
digit for each kind and health of model, so that what befalls a model is an addition.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from mathhammer.rules.battle_manual.victims import (
    NEGLIGIBLE,
    Health,
    HitResult,
    Squad,
    Squads,
    Troops,
    fates,
)
from mathhammer.rules.planning.states import Landing

Ways = Mapping[tuple[int, ...], float]  # the chances of the number of models hit in each group
_Changes = dict[int, float]


class _Aftermath:
    """How some models of one group change after a hit each, and their mean overkill."""

    def __init__(self, changes: _Changes, wasted: float) -> None:
        self.changes, self.wasted = changes, wasted
        self.next: dict[Health, _Aftermath] = {}  # markers of every size share their first hits


class Spread:
    def __init__(self, troops: Troops, harms: Sequence[HitResult]) -> None:
        self._troops, self._harms = troops, harms
        self._base = max(troops.counts) + 1
        self._digits: dict[tuple[int, Health], int] = {}
        self._states: dict[int, Squads] = {}
        self._untouched = [_Aftermath({0: 1.0}, 0.0) for _ in harms]

    def land(self, state: Squads, ways: Ways) -> Landing[Squads]:
        """In each group, the worst hurt are hit first."""
        lines = list(map(Squad.in_line, state, self._troops.wounds))
        by_count = [
            self._aftermaths(group, line[: max(counts[group] for counts in ways)])
            for group, line in enumerate(lines)
        ]
        landing: Landing[Squads] = Landing()
        total: _Changes = defaultdict(float)
        for counts, chance in ways.items():
            changes = {0: chance}
            for group, count in enumerate(counts):
                aftermath, harm = by_count[group][count], self._harms[group]
                last = group == len(counts) - 1
                changes = _joined(changes, aftermath.changes, total if last else None)
                landing.means["hits"] += chance * count * harm.hits
                landing.means["wounds"] += chance * count * harm.wounds
                landing.means["unsaved"] += chance * count * harm.unsaved
                landing.means["wasted"] += chance * aftermath.wasted
        before = sum(self._digit(group, own) for group, line in enumerate(lines) for own in line)
        for change, chance in total.items():
            landing.after[self._state(before + change)] = chance
        return landing

    def _aftermaths(self, group: int, victims: Sequence[Health]) -> list[_Aftermath]:
        """After no hit, one hit, two hits and so on."""
        found, harm = [self._untouched[group]], self._harms[group]
        for health in victims:
            so_far = found[-1]
            if health not in so_far.next:
                one = {
                    self._digit(group, after) - self._digit(group, health): chance
                    for after, chance in fates(health, harm).items()
                }
                wasted = so_far.wasted + harm.wasted_on(health.left)
                so_far.next[health] = _Aftermath(_joined(one, so_far.changes), wasted)
            found.append(so_far.next[health])
        return found

    def _digit(self, group: int, health: Health | None) -> int:
        if health is None:
            return 0
        if (group, health) not in self._digits:
            self._digits[group, health] = self._base ** len(self._digits)
        return self._digits[group, health]

    def _state(self, number: int) -> Squads:
        if number not in self._states:
            models: list[list[Health]] = [[] for _ in self._harms]
            for (group, health), digit in self._digits.items():
                models[group] += [health] * (number // digit % self._base)
            self._states[number] = tuple(map(Squad.of, models, self._troops.wounds))
        return self._states[number]


def _joined(one: _Changes, other: _Changes, into: _Changes | None = None) -> _Changes:
    into = defaultdict(float) if into is None else into
    for first, chance in one.items():
        least = NEGLIGIBLE / chance if chance else 1.0
        for second, likelihood in other.items():
            if likelihood > least:
                into[first + second] += chance * likelihood
    return into
