"""Where a target's models stand, for the editions whose markers cover real bases. All in inches."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import asdict, replace

Point = tuple[float, float]


class Shape(StrEnum):
    BLOCK = "block"  # a grid, as square as it can be
    LINE = "line"  # side by side, across the line of fire
    COLUMN = "column"  # one behind another
    RANKS = "ranks"  # two lines
    CLUSTER = "cluster"  # as tight as the spacing allows
    RING = "ring"


class Facing(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


class Base(Struct, frozen=True):
    """A round base, or with a `length` a vehicle's rectangular hull."""

    width: float
    length: float | None = None

    def __str__(self) -> str:
        if self.length is None:
            return f"{self.width * 25.4:.3g}mm"
        return f"{self.width:.3g}x{self.length:.3g}in"


class Ground(Struct, frozen=True):
    """What is None is left to the rules."""

    formation: Shape | tuple[Point, ...] | None = None
    spacing: float | None = None  # between the edges of neighbouring bases
    base: Base | None = None
    aim: Point | None = None

    def given(self) -> list[str]:
        return [name for name, value in asdict(self).items() if value is not None]

    def over(self, other: "Ground") -> "Ground":
        """`other`, with whatever this one gives."""
        return replace(other, **{name: getattr(self, name) for name in self.given()})
