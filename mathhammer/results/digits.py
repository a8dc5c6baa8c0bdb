"""Numbers with no digit that is noise."""

from collections.abc import Sequence
from decimal import Decimal
from math import floor, log10, sqrt

from mathhammer.results.attack import Metric

MARGIN = 1.96  # standard errors in a 95% interval
_MOST_DECIMALS = 3
_LEEWAY = 3  # units of the last decimal by which a column may be unsure, to match its table


def decimals(stderr: float, most: int = _MOST_DECIMALS) -> int:
    """Returns the most decimals that leave the standard error within one unit of the last."""
    if stderr <= 0:
        return most
    return max(0, min(most, floor(-log10(stderr))))


def amount(mean: float, stderr: float, most: int = _MOST_DECIMALS) -> str:
    if stderr < 1e-9 and abs(mean - round(mean)) < 1e-9:
        return f"{round(mean):,}"
    return f"{mean:,.{decimals(stderr, most)}f}"


def margin(stderr: float) -> str:
    """The 95% margin, to one significant digit."""
    if stderr < 1e-9:
        return "0"
    half_width = float(f"{MARGIN * stderr:.0e}")
    return f"{half_width:.{max(0, -floor(log10(half_width)))}f}"


def percent(chance: Metric, trials: int | None, most: int = 2) -> str:
    """Formats a chance. Only an exact answer is ever shown as 0% or 100%."""
    if trials is None and min(chance.mean, 1 - chance.mean) < 1e-14:
        return f"{round(chance.mean):.0%}"
    # An event that was never seen may still happen about three times in as many trials.
    stderr = max(chance.stderr, 1.5 / trials) if trials else 0.0
    places = decimals(100 * stderr, most)
    smallest = 10.0**-places
    if trials and 100 * min(chance.mean, 1 - chance.mean) < smallest < 300 / trials:
        smallest = min(50, -(-300 // trials))
    if 100 * chance.mean < smallest:
        return f"<{smallest:.{places}f}%"
    if 100 * chance.mean > 100 - smallest:
        return f">{100 - smallest:.{places}f}%"
    return f"{100 * chance.mean:.{places}f}%"


def significant(number: float, most: int, sign: str = "") -> str:
    """Returns a number to so many significant digits at most, and never with an exponent."""
    return f"{Decimal(f'{number:.{most}g}'):{sign}f}"


def relative(percent: float | None) -> str:
    """A change in percent, with its sign. One that is not 0 never reads as 0."""
    if percent is None:
        return ""
    return f"{percent:+,.1f}%" if abs(percent) >= 0.1 else f"{significant(percent, 1, '+')}%"


def chance_of_at_least(metric: Metric, count: int, trials: int | None) -> Metric:
    chance = metric.at_least(count)
    return Metric(chance, sqrt(max(0.0, chance * (1 - chance)) / trials) if trials else 0.0)


def table_scales(columns: Sequence[Sequence[Metric]]) -> list[Metric]:
    """For each column, the size and the error that `on_scale` should show its figures by.

    They give the whole table one number of decimals. Only where that would leave a column with
    less than two digits do the surer columns keep more than the least sure one.
    """
    errors = [max((value.stderr for value in column), default=0) for column in columns]
    tops = [max((value.mean for value in column), default=0) for column in columns]
    least = min((top for top in tops if top > 1e-9), default=1)
    size = least if least < 0.1 else max(tops, default=0)
    shared = min(max(errors, default=0), 0.99 * 10.0 ** (floor(log10(least)) - 1))
    return [Metric(size, shared if error < _LEEWAY * shared else error) for error in errors]


def on_scale(value: Metric, scale: Metric, is_chance: bool, *, signed: bool = False) -> str:
    return score(Metric(value.mean, scale.stderr), is_chance, signed=signed, beside=scale.mean)


def score(value: Metric, is_chance: bool, *, signed: bool = False, beside: float = 0) -> str:
    """A figure in a comparison, where about three digits are all that the eye takes in.

    Figures that stand `beside` the same largest one get the same decimals.
    """
    scale, unit = (100, "%") if is_chance else (1, "")
    size = scale * abs(beside or value.mean)
    most = 1 if is_chance or size >= 100 else 2
    if 1e-9 < size < 1:
        most = min(4, max(most, 1 - floor(log10(size))))
    places = decimals(scale * value.stderr, most)
    if is_chance and not signed:  # so that 0% means never, and 100% every time
        step = 10.0**-places
        if 1e-12 < 100 * value.mean < step / 2:
            return f"<{step:.{places}f}%"
        if 1e-12 < 100 * (1 - value.mean) <= step / 2:
            return f">{100 - step:.{places}f}%"
    return f"{scale * value.mean:{'+' * signed}z,.{places}f}{unit}"
