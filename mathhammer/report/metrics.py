"""How each metric is shown, whatever the format."""

from math import ceil
from typing import NamedTuple

from mathhammer import digits
from mathhammer.report.page import Bar
from mathhammer.result import CHANCES, FUNNEL, Metric, Result

WEAPON_COLUMNS = (*FUNNEL, "damage")
BAD_LUCK, GOOD_LUCK = 10, 90  # percentiles
ERROR_KEY = " ± is the sampling error, at 95%."

_LABELS = {"slain": "Models slain", "wasted": "Damage wasted", "battle_shocked": "Battle-shocked"}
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


def summary(result: Result) -> list[Row]:
    """The metrics that are not in the funnel."""
    rows = []
    for name, metric in result.metrics.items():
        if name in FUNNEL or (name == "wasted" and metric.mean < 0.0005):
            continue
        luck = ""
        if metric.distribution:
            luck = f"{metric.percentile(BAD_LUCK)} to {metric.percentile(GOOD_LUCK)}"
        margin = ""
        if metric.stderr > 1e-9:
            scale, sign = (100, "%") if name in CHANCES else (1, "")
            margin = f"±{digits.margin(scale * metric.stderr)}{sign}"
        rows.append(Row(label(name), shown(name, metric, result.trials), margin, luck))
    return rows


def funnel(result: Result) -> list[tuple[str, str, list[str]]]:
    """For each weapon, and for all together: a name, figures, and the WEAPON_COLUMNS."""

    def cells(means: dict[str, float]) -> list[str]:
        return [digits.amount(means[n], result.metrics[n].stderr, 2) for n in WEAPON_COLUMNS]

    rows = [(weapon.name, weapon.figures, cells(dict(weapon.means))) for weapon in result.weapons]
    if len(rows) > 1:
        rows.append(("Total", "", cells({n: result.metrics[n].mean for n in WEAPON_COLUMNS})))
    return rows


def charted(result: Result) -> str:
    """Models slain tell the story, unless there is only one or it is unlikely to fall."""
    many = len(result.slain.distribution or ()) > 2
    return "slain" if many and result.slain.at_least(1) >= 0.5 else "damage"


def at_least(result: Result, name: str) -> list[Bar]:
    """A few bars, over the counts where the chance falls from all but certain to all but none."""
    metric = result.metrics[name]
    last = metric.percentile(99.9)
    first = max(1, metric.percentile(0.5)) if last > _CHART_ROWS else 1
    possible = [n for n, p in enumerate(metric.distribution or ()) if p and first <= n <= last]
    counts = sorted(possible[:: -max(1, ceil(len(possible) / _CHART_ROWS))])
    chances = [digits.chance_of_at_least(metric, count, result.trials) for count in counts]
    return [
        Bar(str(count), chance.mean, digits.percent(chance, result.trials, 1))
        for count, chance in zip(counts, chances, strict=True)
    ]


def method(result: Result) -> str:
    if result.trials is None:
        return "Exact."
    return f"{result.trials:,} trials, seed {result.seed}.{ERROR_KEY}"
