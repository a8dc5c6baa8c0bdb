"""What an edition says about a round marker: its zones, and where it may land."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.ground import Point


class Zone(Struct, frozen=True):
    """The models that a circle about the marker's centre overlaps, or else covers `wholly`.

    Mere tangency is no overlap. A radius of 0 takes the model that the centre is on, edge included.
    """

    radius: float
    wholly: bool = False
    chance: float = 1.0  # that a model in this zone is hit


class Marker(Struct, frozen=True):
    """Zones from the innermost out. A model is in the first that takes it."""

    zones: tuple[Zone, ...]

    @classmethod
    def plain(cls, *radii: float) -> "Marker":
        """Any overlap hits. Several radii make several zones.

        `plain(0, 2.5)` tells a model under the centre (zone 0) from one that is only overlapped.
        """
        return cls(tuple(Zone(radius) for radius in sorted(radii)))

    @classmethod
    def whole_or_part(cls, radius: float, partly: float) -> "Marker":
        """Zone 0 is wholly covered and hit. Zone 1 is partly covered, and hit with `partly`."""
        return cls((Zone(radius, wholly=True), Zone(radius, chance=partly)))

    @property
    def radius(self) -> float:
        return max(zone.radius for zone in self.zones)


class Displacement(Struct, frozen=True):
    """With this `chance`, the marker lands `distance` from `start` in a uniform direction.

    `start` is measured from the aim point, so the attacker is at (0, -range). An `onward` landing
    keeps to the half circle that leads away from the attacker.
    """

    chance: float
    distance: float = 0.0
    start: Point = (0.0, 0.0)
    onward: bool = False


class Scatter(Struct, frozen=True):
    """Every way to land. With whatever chance is left over, the marker lands nowhere."""

    landings: tuple[Displacement, ...]

    def __post_init__(self) -> None:
        if sum(landing.chance for landing in self.landings) > 1 + 1e-9:
            raise ValueError("the chances of a scatter add up to more than 1")

    @classmethod
    def by_distance(cls, odds: Mapping[float, float] | Mapping[int, float]) -> "Scatter":
        """So far from the aim point with such a chance; 0 stays on target."""
        return cls(
            tuple(Displacement(odds_, far) for far, odds_ in sorted(odds.items()) if odds_ > 0)
        )

    @classmethod
    def mixed(cls, parts: Iterable[tuple[float, "Scatter"]]) -> "Scatter":
        """Each scatter with its chance. Landings that are alike become one."""
        chances: dict[Displacement, float] = {}
        for share, part in parts:
            for landing in part.landings:
                way = replace(landing, chance=0.0)
                chances[way] = chances.get(way, 0.0) + share * landing.chance
        return cls(tuple(replace(way, chance=odds) for way, odds in chances.items() if odds > 0))

    @property
    def lost(self) -> float:
        """The chance of landing nowhere."""
        left = 1 - sum(landing.chance for landing in self.landings)
        return left if left > 1e-12 else 0.0


ON_TARGET = Scatter((Displacement(1.0),))
NOWHERE = Scatter(())
