"""Blast markers, templates and splashes: which of the models still standing they reach."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, Protocol

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.ground import Ground, Point
from mathhammer.rules import geometry
from mathhammer.rules.battle_manual import scatter
from mathhammer.rules.geometry import CLEAR, ON_TARGET, Coverage, Layout, Marker, Scatter
from mathhammer.rules.geometry.arcs import Zones, hit_chances, zones_of
from mathhammer.rules.geometry.blasts import circle
from mathhammer.rules.geometry.footprint import HAIR, Floats, as_points

PARTLY_COVERED = 1 / 2
TEARDROP = geometry.Teardrop()
SPLASH = 2.0  # inches
OUTBREAKS = 1 << 16  # of a virus, from which its odds are found
_WHOLLY, _PARTLY = 0, 1


class PlacedModels(NamedTuple):
    """A layout, and the group of the model at each of its positions."""

    layout: Layout
    groups: tuple[int, ...]

    @classmethod
    def of(cls, layout: Layout, ground: Ground, counts: Sequence[int]) -> "PlacedModels":
        """Models take typed centres in the order written, and a shape from the front."""
        groups = tuple(group for group, count in enumerate(counts) for _ in range(count))
        if isinstance(ground.formation, tuple):
            groups = tuple(groups[ground.formation.index(centre)] for centre in layout.centres)
        return cls(layout, groups)

    def reduced_to(self, left: Sequence[int]) -> "PlacedModels":
        """Each group loses its nearest models. If the one aimed at is gone, so is the aim."""
        kept = sorted(
            at
            for group, count in enumerate(left)
            for at in [at for at, own in enumerate(self.groups) if own == group][::-1][:count]
        )
        layout = self.layout.keeping(kept)
        if layout.aim is not None and layout.model_at(layout.aim) is None:
            layout = replace(layout, aim=None)
        return PlacedModels(layout, tuple(self.groups[at] for at in kept))

    def gaps(self) -> Floats:
        """Returns the distance from each model's base to each other's."""
        centres = as_points(self.layout.centres)
        return self.layout.footprint.between(centres[:, None] - centres)


class Area(Protocol):
    def over(self, formation: PlacedModels) -> tuple[Coverage, float]:
        """Returns what it covers, and the chance that the weapon jams."""


def blast_marker(radius: float) -> Marker:
    return Marker.whole_or_part(radius, PARTLY_COVERED) if radius else Marker.plain(0)


class Blast(Struct, frozen=True):
    """A marker that is centred on a model by a hit, and otherwise goes `astray`."""

    marker: Marker
    astray: Scatter = ON_TARGET
    chances: tuple[float, ...] = ()  # of the roll to hit by group, if there is such a roll
    aimed_as: Marker | None = None  # where its size is rolled after it is aimed

    def over(self, formation: PlacedModels) -> tuple[Coverage, float]:
        layout, groups = formation
        hits = self.chances[groups[0]] if self.chances else 0.0
        landings = Scatter.mixed([(hits, ON_TARGET), (1 - hits, self.astray)])
        aim = geometry.best_aim(layout, self.aimed_as or self.marker, landings)
        miss = self.landed(layout, self.astray, aim)
        if not self.chances:
            return miss, 0.0
        quarry = layout.model_at(aim) or 0
        hits, hit = self.chances[groups[quarry]], self.landed(layout, ON_TARGET, aim)
        patterns = np.concatenate([hit.patterns, miss.patterns])
        patterns[: len(hit.odds), quarry] = _WHOLLY  # even if it is larger than the marker
        odds = np.concatenate([hits * hit.odds, (1 - hits) * miss.odds])
        return replace(hit, patterns=patterns, odds=odds), (1 - hits) * scatter.EACH_DUD

    def landed(self, layout: Layout, way: Scatter, aim: Point) -> Coverage:
        return geometry.blast(layout, self.marker, way, aim)


class Salvo(Blast, frozen=True):
    """A thudd gun's four markers, of which the first lands as any other would."""

    def landed(self, layout: Layout, way: Scatter, aim: Point) -> Coverage:
        farthest = np.abs(as_points(layout.centres) - complex(*aim)).max() + layout.footprint.extent
        return _strewn(layout, self.marker, aim, scatter.salvos(way, self.marker.radius, farthest))


class Distortion(Blast, frozen=True):
    """A D-cannon's marker, which always moves twice."""

    def landed(self, layout: Layout, way: Scatter, aim: Point) -> Coverage:
        return _strewn(layout, self.marker, aim, scatter.distortions())


class Outbreak(Struct, frozen=True):
    """A virus. It covers those that it kills, under its marker or by spreading from the dead.

    Every death changes the odds of the next, so the outbreaks are a fixed sample.
    """

    blast: Blast
    vulnerable: tuple[bool, ...]  # by group

    def over(self, formation: PlacedModels) -> tuple[Coverage, float]:
        first, jams = self.blast.over(formation)
        dice, gaps = np.random.default_rng(1992), formation.gaps()
        at_risk = np.array(self.vulnerable)[list(formation.groups)]
        evenly = (np.arange(OUTBREAKS) + 0.5) / OUTBREAKS
        hit = hit_chances(self.blast.marker)[first.patterns][
            first.odds.cumsum().searchsorted(evenly)
        ]
        dead = at_risk & (dice.random(hit.shape) < hit * 4 / 6)
        catching = dead.copy()
        while catching.any():
            for model, around in enumerate(gaps):
                rows = np.flatnonzero(catching[:, model])
                near = around <= dice.integers(1, 7, (len(rows), 1)) + HAIR
                caught = near & at_risk & ~dead[rows] & (dice.random(near.shape) < 1 / 2)
                dead[rows] |= caught
                catching[rows] |= caught
                catching[rows, model] = False
        zones = np.where(dead, _WHOLLY, CLEAR).astype(np.int8)
        patterns, odds = _distinct(zones, np.full(OUTBREAKS, 1 / OUTBREAKS))
        return replace(first, patterns=patterns, odds=odds), jams


class Splash(Struct, frozen=True):
    """Reaches each model near the one that is shot, which is the nearest of the first group."""

    chance: float

    def over(self, formation: PlacedModels) -> tuple[Coverage, float]:
        layout, groups = formation
        shot = None if layout.aim is None else layout.model_at(layout.aim)
        if shot is None or groups[shot] != min(groups):
            shot = groups.index(min(groups))
        zones = np.where(formation.gaps()[shot] <= SPLASH + HAIR, _WHOLLY, CLEAR).astype(np.int8)
        zones[shot] = CLEAR
        aim = layout.centres[shot]
        outline = circle(aim, SPLASH + layout.footprint.extent)
        return Coverage(aim, outline, zones[None], np.ones(1), (self.chance,)), 0.0


class CountedFlame(Struct, frozen=True):
    """The player has laid the real template, which covers the nearest models."""

    wholly: int
    partly: int

    def over(self, formation: PlacedModels) -> tuple[Coverage, float]:
        models = len(formation.groups)
        zones = [_WHOLLY] * self.wholly + [_PARTLY] * self.partly + [CLEAR] * models
        pattern = np.array([zones[:models]], np.int8)
        return Coverage((0, 0), (), pattern, np.ones(1), (1.0, PARTLY_COVERED)), 0.0


class DrawnFlame(Struct, frozen=True):
    def over(self, formation: PlacedModels) -> tuple[Coverage, float]:
        return geometry.template(formation.layout, TEARDROP, partly=PARTLY_COVERED), 0.0


def _strewn(layout: Layout, marker: Marker, aim: Point, ways: scatter.Strewings) -> Coverage:
    """A model under several markers counts once, in the innermost zone that takes it."""
    offsets = as_points(layout.centres) - complex(*aim)
    each = (zones_of(offsets - spots[:, None], layout.footprint, marker) for spots in ways.spots.T)
    zones = reduce(np.minimum, (own.view(np.uint8) for own in each))  # unsigned, CLEAR is highest
    patterns, odds = _distinct(zones.view(np.int8), ways.odds)
    chances = tuple(zone.chance for zone in marker.zones)
    return Coverage(aim, circle(aim, marker.radius), patterns, odds, chances)


def _distinct(patterns: Zones, odds: Floats) -> tuple[Zones, Floats]:
    rows = patterns.view(f"V{patterns.shape[1]}").ravel()
    _, first, which = np.unique(rows, return_index=True, return_inverse=True)
    return patterns[first], np.bincount(which, odds).astype(float)
