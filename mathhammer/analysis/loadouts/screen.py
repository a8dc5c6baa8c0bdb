"""A cheap estimate of every loadout, and how far above it each could really be.

The screen lets each weapon, or each model that must choose among its own, attack in turn. That
misses whatever a unit's weapons do together, such as a shared re-roll, so its error is measured on
the loadouts that are run in full, and allowed for.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from mathhammer.analysis.loadouts.enumeration import Likeness
from mathhammer.engines.products import times
from mathhammer.model.effects import Effect
from mathhammer.model.units import Force, Model, Profile
from mathhammer.model.vocabulary.modern import BLAST, CLEAVE, MORE_ATTACKS
from mathhammer.plan import Floats
from mathhammer.reading.notation.effects import with_figure
from mathhammer.rules.modern.attacks import MODELS_A_BLAST

Lineups = NDArray[np.int64]  # for each loadout, the kind of each piece of its attack, in order

_SAFETY = 1.5  # times the errors measured so far


class Screen:
    def __init__(self, scores: Floats, lineups: Lineups, weights: Floats) -> None:
        self.scores = scores  # by loadout and target
        self._counts = counts = np.array(
            [(lineups == kind).sum(axis=1) for kind in range(lineups.max() + 1)]
        ).T
        order = np.argsort(-scores @ weights, kind="stable")
        self.by_promise: list[int] = order.tolist()
        # For each way of arming a model, the best loadout with most of it, where its error shows.
        self.extremes: list[int] = order[counts[order].argmax(axis=0)].tolist()

    def hopes(self, known: Sequence[int], means: Floats) -> Floats:
        """Gives the most that each loadout could score, given the `means` of those `known`.

        An error is put down first to the way of arming that a loadout has most of. So an underrated
        weapon raises the hopes only of loadouts that have it. The rest could befall any.
        """
        errors = dict(zip(known, np.maximum(means - self.scores[list(known)], 0), strict=True))
        most = self._counts.max(axis=0)
        blame = np.zeros((len(most), self.scores.shape[1]))
        for kind in np.argsort(-most, kind="stable"):
            extreme = self.extremes[kind]
            blame[kind] = (
                np.maximum(errors[extreme] - self._counts[extreme] @ blame, 0) / most[kind]
            )
        expected = self._counts @ blame
        left_over = np.max([error - expected[at] for at, error in errors.items()], axis=0)
        hopes: Floats = self.scores + _SAFETY * (expected + np.maximum(left_over, 0))
        return hopes

    def front(self) -> Iterator[int]:
        """Yields those that no other beats on the screen, from the most promising."""
        front: list[int] = []
        for at in self.by_promise:
            if not is_beaten(self.scores[at], self.scores[front], 1e-9):
                front.append(at)
                yield at


def lined_up(
    forces: Sequence[Force], phases: Sequence[Likeness]
) -> tuple[list[tuple[bool, Model]], Lineups]:
    """Gives each kind of piece of an attack, as its phase and a model, and the lineups of those.

    Short lineups are filled up with one more kind, which does nothing.
    """
    kinds: dict[Hashable, tuple[int, tuple[bool, Model]]] = {}

    @cache
    def kind_of(likeness: Likeness, piece: Model) -> int:
        features = likeness.melee, frozenset(Counter(likeness.features(piece)).items())
        return kinds.setdefault(features, (len(kinds), (likeness.melee, piece)))[0]

    rows: list[list[int]] = [[] for _ in forces]
    for likeness in phases:
        columns: dict[int, list[int]] = {}  # by identity, as loadouts share their models
        for row, force in zip(rows, forces, strict=True):
            for model in force.models:
                if id(model) not in columns:
                    own = [kind_of(likeness, piece) for piece in likeness.pieces(model)]
                    columns[id(model)] = own * model.count
                row += columns[id(model)]
    lineups = np.array(list(zip_longest(*rows, fillvalue=len(kinds)))).T
    return [piece for _, piece in kinds.values()], lineups


def with_blast_counted(model: Model, targets: int) -> Model:
    """Turns Blast and Cleave into plain attacks, which do not dwindle as earlier models kill."""

    def counted(effect: Effect, weapon: str) -> tuple[Effect, ...]:
        if effect.kind not in (BLAST, CLEAVE) or effect.conditions:
            return (effect,)
        more = (effect.number or 1) * (targets // MODELS_A_BLAST)
        return (with_figure(MORE_ATTACKS, more, weapon),) if more else ()

    def settled(profile: Profile) -> Profile:
        effects = (new for old in profile.abilities for new in counted(old, profile.weapon))
        return replace(profile, abilities=tuple(effects))

    weapons = (replace(w, profiles=tuple(map(settled, w.profiles))) for w in model.weapons)
    return replace(model, weapons=tuple(weapons))


def after_all(lineups: Lineups, matrices: Floats) -> Floats:
    """Gives the chance of each state of the target after each loadout has attacked."""
    states = np.eye(1, matrices.shape[1]).repeat(len(lineups), axis=0)
    for next_up in lineups.T:
        for kind in np.unique(next_up[next_up < len(matrices)]):
            states[next_up == kind] = times(states[next_up == kind], matrices[kind])
    return states


def best_of(scores: Floats, number: int) -> list[int]:
    places: list[int] = np.argsort(-scores, kind="stable")[:number].tolist()
    return places


def is_beaten(own: Floats, others: Floats, margin: Floats | float) -> bool:
    lead = others - own
    return bool(((lead >= -margin).all(axis=1) & (lead > margin).any(axis=1)).any())
