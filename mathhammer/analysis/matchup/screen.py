"""A cheap estimate of many lists' scores, from what each unit does to each by itself."""

from collections.abc import Hashable, Sequence
from itertools import product

import numpy as np
from msgspec.structs import replace

from mathhammer.analysis.allocate.allocation import SPLITS
from mathhammer.analysis.allocate.army import solved
from mathhammer.analysis.allocate.attackers import attacked_by, enlisted
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.matchup.turns import METRIC, Forces, sides_of
from mathhammer.memo import same
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.plan import Floats
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.scenarios import Reader

_SWEEPS = 3  # of the search for how to share out attacks
_NEARLY_ALL = 0.995  # of a unit: an attack that removes more counts as removing this
_TINY = 1e-12


class Screen:
    """One phase, in one direction, against all the opponents.

    A rough look takes a few of their units to stand for all that behave like them.
    """

    def __init__(
        self,
        options: Options,
        in_reply: bool,
        mine: Forces,
        theirs: Sequence[Forces],
        workers: Workers,
    ) -> None:
        self._reader, self._in_reply, self._workers = Reader(options), in_reply, workers
        self._known: dict[Hashable, float] = {}
        self._enemies = [force for roster in theirs for force in roster]
        self._homes = np.repeat(np.arange(len(theirs)), list(map(len, theirs)))
        self._usual = self.shares(mine, self._enemies)

    def shares(self, mine: Forces, theirs: Forces) -> Floats:
        """Gives the share of its victim that each attack removes, by my unit and then theirs."""
        attackers, targets = (theirs, mine) if self._in_reply else (mine, theirs)
        sides = sides_of(self._reader, attackers, list(map(_unarmed, targets)))
        able, asked = enlisted(sides, METRIC, self._reader.options.rule)
        keys, new = {}, dict[Hashable, Scenario]()
        for (at, scenario), attacker in product(enumerate(asked), able):
            if at in attacker.reach:
                key = keys[attacker.origin, at] = same(attacker.force), same(scenario.target)
                if key not in self._known and key not in new:
                    new[key] = attacked_by(scenario, [attacker])
        self._known.update(zip(new, self._workers.map(_share, new.values(), len(new)), strict=True))
        shares = np.zeros((len(attackers), len(targets)))
        for place, key in keys.items():
            shares[place] = self._known[key]
        return shares.T if self._in_reply else shares

    def typical(self, count: int) -> list[Force]:
        return [self._enemies[at] for at in dict.fromkeys(self._stand_ins(count))]

    def scores(self, lists: Sequence[Forces], detail: int | None = None) -> Floats:
        """Estimates what this phase adds to each list's score, from `detail` of their units."""
        forces = list({id(force): force for own in lists for force in own}.values())
        stand_ins = self._stand_ins(detail) if detail else list(range(len(self._enemies)))
        usual = self._usual.mean(axis=0)
        shares = self.shares(forces, [self._enemies[at] for at in stand_ins])
        shares *= (usual + _TINY) / (usual[stand_ins] + _TINY)

        places = {id(force): at for at, force in enumerate(forces)}
        rows = np.full((len(lists), max(map(len, lists))), len(forces))  # short lists are padded
        for row, own in zip(rows, lists, strict=True):
            row[: len(own)] = [places[id(force)] for force in own]
        ours = np.array([*(force.points or 0 for force in forces), 0])[rows]
        theirs = np.array([force.points or 0 for force in self._enemies])
        shares = np.pad(shares, ((0, 1), (0, 0)))
        parts = 1 if self._reader.options.situation.melee else SPLITS
        removed = [
            -_removed(shares[:, own][rows].transpose(0, 2, 1), ours, parts)
            if self._in_reply
            else _removed(shares[:, own][rows], theirs[None, own], parts)
            for own in (self._homes == home for home in np.unique(self._homes))
        ]
        mean: Floats = np.mean(removed, axis=0)
        return mean

    def _stand_ins(self, count: int) -> list[int]:
        """Gives each of their units the likest of a few, which are picked to be likest to all."""
        means = self._usual.mean(axis=0)
        shapes = (self._usual + _TINY) / (means + _TINY)
        weights = means if self._in_reply else np.array([e.points for e in self._enemies])
        gaps = np.abs(shapes[:, :, None] - shapes[:, None, :]).mean(axis=0)
        gaps += np.abs(means[:, None] - means) / (means[:, None] + means + _TINY)
        picked: list[int] = []
        nearest = np.full(len(gaps), np.inf)
        for _ in range(count):
            picked.append(int((np.minimum(gaps, nearest) @ weights).argmin()))
            nearest = np.minimum(nearest, gaps[picked[-1]])
        return [picked[at] for at in gaps[picked].argmin(axis=0)]


def _removed(shares: Floats, points: Floats, parts: int) -> Floats:
    """Estimates the share of an army that a good plan removes, for [list, attacker, target].

    Each attack is cut into `parts`. In turn, from the strongest, each goes where it adds most.
    """
    capped, lists = np.minimum(shares, _NEARLY_ALL), np.arange(len(shares))
    power = np.repeat(capped / np.cbrt(1 - capped**3) / parts, parts, axis=1)
    order = np.argsort(-(_yielded(power) * points[:, None]).max(axis=2), axis=1, kind="stable")
    power = power[lists[:, None], order]
    aimed = np.zeros(power.shape)
    for _, at in product(range(_SWEEPS), range(power.shape[1])):
        aimed[:, at] = 0
        load = aimed.sum(axis=1)
        best = ((_yielded(load + power[:, at]) - _yielded(load)) * points).argmax(axis=1)
        aimed[lists, at, best] = power[lists, at, best]
    removed: Floats = (_yielded(aimed.sum(axis=1)) * points).sum(axis=1) / points.sum(axis=1)
    return removed


def _yielded(load: Floats) -> Floats:
    """Gives the share of a target that so much force removes. It levels off at the whole."""
    share: Floats = load / np.cbrt(1 + load**3)
    return share


def _unarmed(force: Force) -> Force:
    """Takes away its weapons, so that targets which differ only in those are worked out once."""
    (unit,) = force.units
    models = tuple(replace(model, weapons=()) for model in unit.models)
    return same(replace(force, units=(replace(unit, models=models),))).value


def _share(scenario: Scenario) -> float:
    return solved(scenario).worth / (scenario.target.points or 1)
