"""Targets ranked by the fire that they take for their points."""

from collections.abc import Iterator, Sequence

from mathhammer.errors import InputError
from mathhammer.model.units import Force
from mathhammer.results.attack import Metric, Result
from mathhammer.results.comparison import Column, Durability, Row


def check_costed(targets: Sequence[Force]) -> None:
    if not any(target.points for target in targets):
        raise InputError(
            '--durability needs the targets\' costs. Name units, or add "80pts" to a stat line.'
        )


def toughest_first(
    rows: Sequence[Row], columns: Sequence[Column], costs: Sequence[float | None]
) -> tuple[Durability, ...]:
    """Each lost wound counts as its share of the target's cost, so that a hurt tank counts too."""

    def ranked() -> Iterator[Durability]:
        for at, (column, points) in enumerate(zip(columns, costs, strict=True)):
            if points:
                results = [row.results[at] for row in rows]
                volleys = tuple(attacks_taken([result], points) for result in results)
                yield Durability(column.label, points, volleys, attacks_taken(results, points))

    return tuple(sorted(ranked(), key=lambda each: -each.overall.mean if each.overall else -1e300))


def attacks_taken(results: Sequence[Result], points: float) -> Metric | None:
    """Before a target of that cost loses 100 points' worth, with these attacks taking turns."""
    losses = [_loss(result, points) for result in results]
    mean, error = (sum(each) / len(results) for each in zip(*losses, strict=True))
    return Metric(100 / mean, 100 * error / mean**2) if mean else None


def _loss(result: Result, points: float) -> tuple[float, float]:
    """Returns the mean points lost, and its error."""
    each = points / max(1, len(result.damage.distribution or ()) - 1)
    return each * result.damage.mean, each * result.damage.stderr
