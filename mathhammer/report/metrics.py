"""How each metric is shown, whatever the format."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from mathhammer.report.page import Bar
from mathhammer.results import digits
from mathhammer.results.attack import CHANCES, FUNNEL, Metric, Result

WEAPON_COLUMNS = (*FUNNEL, "damage")
BAD_LUCK, GOOD_LUCK = 10, 90  # percentiles
ERROR_KEY = " ± is the sampling error, at 95%."

_LABELS = {"slain": "Models slain", "wasted": "Damage wasted", "battle_shocked": "Battle-shocked"}
_FOR_RANKING = ("points_damage", "self_points_damage")  # these would only crowd an answer
_CHART_ROWS = 10


class Row(NamedTuple):
    label: str
    mean: str
    margin: str
    luck: str


def label(metric: str) -> str:
    return _LABELS.get(metric) or metric.replace("_", " ").capitalize()


def shown(name: str, metric: Metric, trials: int | None, most: int = 3) -> str:
    if name in CHANCES:
        return digits.percent(metric, trials, most - 1)
    return digits.amount(metric.mean, metric.stderr, most)


def chance(result: Result, name: str) -> str:
    """Short enough for a sentence."""
    return digits.percent(result.metrics[name], result.trials, 1)


def summary(result: Result, asked: str = "") -> list[Row]:
    """The metrics that are not in the funnel."""
    return [
        row(result, name)
        for name, metric in result.metrics.items()
        if name not in FUNNEL
        and (name == asked or name not in _FOR_RANKING)
        and not (name == "wasted" and metric.mean < 0.0005)
    ]


def row(result: Result, name: str) -> Row:
    metric, luck, margin = result.metrics[name], "", ""
    if metric.distribution:
        luck = f"{metric.percentile(BAD_LUCK)} to {metric.percentile(GOOD_LUCK)}"
    if metric.stderr > 1e-9:
        scale, sign = (100, "%") if name in CHANCES else (1, "")
        margin = f"±{digits.margin(scale * metric.stderr)}{sign}"
    return Row(label(name), shown(name, metric, result.trials), margin, luck)


def funnel(result: Result, prefix: str = "") -> list[tuple[str, str, list[str]]]:
    """Gives a name, figures and the WEAPON_COLUMNS for each weapon, and for all together.

    The prefix "self_" selects the weapons that strike back.
    """
    weapons = result.weapons_back if prefix else result.weapons
    totals = {name: result.metrics.get(prefix + name, Metric(0)) for name in WEAPON_COLUMNS}

    def cells(means: Mapping[str, float]) -> list[str]:
        return [digits.amount(means[name], total.stderr, 2) for name, total in totals.items()]

    rows = [(weapon.name, weapon.rolled, cells(weapon.means)) for weapon in weapons]
    if len(rows) > 1:
        rows.append(("Total", "", cells({name: total.mean for name, total in totals.items()})))
    return rows


def charted(result: Result, prefix: str = "") -> str:
    """Models slain tell the story, unless there is only one or it is unlikely to fall."""
    slain = result.metrics[prefix + "slain"]
    many = len(slain.distribution or ()) > 2
    return prefix + ("slain" if many and slain.at_least(1) >= 0.5 else "damage")


def at_least(result: Result, name: str, rows: int = _CHART_ROWS) -> list[Bar]:
    """A few bars, over the counts where the chance falls from all but certain to all but none."""
    metric = result.metrics[name]
    last = metric.percentile(99.9)
    first = max(1, metric.percentile(0.5)) if last > rows else 1
    possible = [n for n, p in enumerate(metric.distribution or ()) if p and first <= n <= last]
    counts = sorted(possible[:: -max(1, ceil(len(possible) / rows))])
    chances = [digits.chance_of_at_least(metric, count, result.trials) for count in counts]
    return [
        Bar(str(count), each.mean, digits.percent(each, result.trials, 1))
        for count, each in zip(counts, chances, strict=True)
    ]


def method(result: Result) -> str:
    if result.trials is None:
        return "Exact."
    return f"{result.trials:,} trials, seed {result.seed}.{ERROR_KEY}"
