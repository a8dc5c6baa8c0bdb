"""A formation under its marker, with each model's chance of being hit: as text, or on a chart."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec import Struct
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from mathhammer.results.attack import Diagram

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_Point = tuple[float, float]
_Cell = tuple[int, int]  # row and column

_COLUMNS, _ROWS = 78, 26
_CLOSEST = 5.0  # columns to an inch. A row is as tall as two columns are wide.
_LABEL = 5  # columns for "100%" and a space
_UNLIKELY = 0.005  # would round to 0%
_LEGIBLE = 5  # points. On a chart with no room for such text, colour alone gives the chance.


def formation_text(diagram: Diagram) -> RenderableType:
    """A plan to scale, at most 80 columns wide, with the attacker below it."""
    return _Plan(diagram)


def draw_formation(axes: "Axes", diagram: Diagram) -> None:
    """Draw the plan on `axes`, with the attacker below it."""
    from matplotlib import colormaps
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import Normalize
    from matplotlib.patches import Circle, Polygon, Rectangle
    from matplotlib.ticker import PercentFormatter

    colours = colormaps["YlOrRd"]
    width, depth = diagram.base
    left, right, front, back = _bounds(diagram, list(diagram.centres))
    span = max(right - left, back - front) + width
    points = 72 * min(axes.bbox.width, axes.bbox.height) / axes.figure.dpi
    size = min(10.0, 0.33 * points * width / span)
    labelled = size >= _LEGIBLE
    for (x, y), chance in zip(diagram.centres, diagram.chances, strict=True):
        corner = (x - width / 2, y - (depth or 0) / 2)
        base = Circle((x, y), width / 2) if depth is None else Rectangle(corner, width, depth)
        base.set(facecolor=colours(chance), edgecolor="0.35", linewidth=0.6)
        axes.add_patch(base)
        if labelled:
            ink = "white" if chance > 0.6 else "black"
            axes.text(x, y, _percent(chance), ha="center", va="center", color=ink, size=size)
    if len(set(diagram.outline)) > 1:
        axes.add_patch(Polygon(diagram.outline, fill=False, color="tab:blue", lw=1.5, ls="--"))
    if not labelled:
        axes.plot(*diagram.aim, marker="+", color="tab:blue")
        scale = ScalarMappable(Normalize(0, 1), colours)
        axes.figure.colorbar(scale, ax=axes, format=PercentFormatter(1), shrink=0.8)
    axes.set_aspect("equal", adjustable="datalim")
    axes.autoscale_view()
    axes.set_title("Chance of being hit")
    axes.set_xlabel("inches; the attacker is below")


class _Plan(Struct, frozen=True):
    diagram: Diagram

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        diagram, columns = self.diagram, max(20, min(_COLUMNS, options.max_width))
        models = list(zip(diagram.centres, diagram.chances, strict=True))
        if not models:
            return
        shown, view = models, _View.of(diagram, list(diagram.centres), columns)
        if not view.parts(list(diagram.centres), _LABEL):
            shown = [model for model in models if model[1] >= _UNLIKELY] or models
            view = _View.of(diagram, [centre for centre, _ in shown], columns)
        centres = [centre for centre, _ in shown]
        roomy = view.parts(centres, _LABEL)

        dot = "." if options.ascii_only else "·"
        cells = {view.cell(point): (dot, "cyan") for point in _traced(diagram.outline, view.scale)}
        if diagram.base[1] is not None and roomy:
            for centre in centres:
                cells |= _hull(view, centre, diagram, options.ascii_only)
        # Where two models share a cell, the likelier one is drawn last.
        for centre, chance in sorted(shown, key=lambda model: model[1]):
            row, column = view.cell(centre)
            label = _percent(chance) if roomy else _tenths(chance)
            for at, letter in enumerate(label, column - len(label) // 2):
                cells[row, at] = (letter, _style(chance))

        yield Text("Chance of being hit" + ("" if roomy else ", in tenths (* is 95% up)"), "bold")
        yield from _lines(cells)
        x, y = (round(figure, 2) + 0 for figure in diagram.aim)
        notes = [f"Dots: the marker as aimed, at {x:g},{y:g}. The attacker is below."]
        if len(shown) < len(models):
            notes.append(f"Not drawn: {len(models) - len(shown)} under {_UNLIKELY:.1%}.")
        if not view.parts(centres, 1):
            notes.append("Where models share a place, the likeliest is shown.")
        yield Text("\n".join(notes), "dim")


class _View(Struct, frozen=True):
    """From inches to character cells."""

    origin: _Point
    scale: float  # columns to an inch
    rows: float  # to an inch

    @classmethod
    def of(cls, diagram: Diagram, centres: list[_Point], columns: int) -> "_View":
        left, right, front, back = _bounds(diagram, centres)
        scale = min(
            _CLOSEST if diagram.base[1] is None else _CLOSEST / 2,
            (columns - _LABEL) / max(right - left, 1),
            2 * _ROWS / max(back - front, 1),
        )
        # A whole number of cells between neighbours keeps a regular formation looking regular.
        pitch = min((math.dist(centres[0], other) for other in centres[1:]), default=0)
        if pitch * scale >= 2:
            scale = pitch * scale // 2 * 2 / pitch
        levels = sorted({round(y, 6) for _, y in centres})
        rank = min((b - a for a, b in pairwise(levels)), default=0)
        rows = round(rank * scale / 2) / rank if rank * scale >= 1.5 else scale / 2
        return cls(centres[0], scale, rows)

    def cell(self, point: _Point) -> _Cell:
        x, y = point[0] - self.origin[0], point[1] - self.origin[1]
        return round(-y * self.rows), round(x * self.scale)

    def parts(self, centres: list[_Point], columns: int) -> bool:
        """Whether every model has so many columns of its row to itself."""
        cells = sorted(map(self.cell, centres))
        return all(a[0] != b[0] or b[1] - a[1] >= columns for a, b in pairwise(cells))


def _bounds(diagram: Diagram, centres: list[_Point]) -> tuple[float, float, float, float]:
    """Left, right, front and back, of these models and the marker."""
    width, depth = diagram.base
    x, y = width / 2, (depth or width) / 2
    edges = [(a + side * x, b + side * y) for a, b in centres for side in (-1, 1)]
    xs, ys = zip(diagram.aim, *diagram.outline, *edges, strict=True)
    return min(xs), max(xs), min(ys), max(ys)


def _traced(outline: tuple[_Point, ...], scale: float) -> Iterator[_Point]:
    """Points round a closed outline, about two columns apart."""
    ahead = 0.0
    for start, end in pairwise(outline + outline[:1]):
        length = math.dist(start, end)
        while ahead < length:
            part = ahead / length
            yield start[0] + part * (end[0] - start[0]), start[1] + part * (end[1] - start[1])
            ahead += 2 / scale
        ahead -= length


def _hull(
    view: _View, centre: _Point, diagram: Diagram, plain: bool
) -> dict[_Cell, tuple[str, str]]:
    row, column = view.cell(centre)
    across = max(3, round(diagram.base[0] * view.scale / 2))
    up = max(1, int((diagram.base[1] or 0) * view.rows / 2))
    level, upright, *corners = list("-|++++" if plain else "─│┌┐└┘")
    rows, columns = (row - up, row + up), (column - across, column + across)
    cells = {(r, c): level for r in rows for c in range(*columns)}
    cells |= {(r, c): upright for r in range(*rows) for c in columns}
    cells |= zip(((r, c) for r in rows for c in columns), corners, strict=True)
    return {cell: (letter, "dim") for cell, letter in cells.items()}


def _lines(cells: dict[_Cell, tuple[str, str]]) -> Iterator[Text]:
    rows, columns = zip(*cells, strict=True)
    for row in range(min(rows), max(rows) + 1):
        places = range(min(columns), max(columns) + 1)
        line = Text.assemble(*(cells.get((row, at), " ") for at in places), no_wrap=True)
        line.rstrip()
        yield line


def _percent(chance: float) -> str:
    """Only certainty prints as 0% or 100%."""
    if 1e-9 < chance < _UNLIKELY:
        return "<1%"
    return ">99%" if 1 - _UNLIKELY <= chance < 1 - 1e-9 else f"{chance:.0%}"


def _tenths(chance: float) -> str:
    return "0123456789*"[int(10 * chance + 0.5)]


def _style(chance: float) -> str:
    return "bold red" if chance >= 0.5 else "yellow" if chance >= 0.1 else "dim"
