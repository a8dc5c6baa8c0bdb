"""A fight, as a report."""

from functools import partial
from itertools import product

from mathhammer.report import metrics
from mathhammer.report.attack import AttackReport, explanation, funnel, harm_done
from mathhammer.report.page import Bars, Block, Cell, Formation, Histogram, Page, Sentences, Table
from mathhammer.report.rules import of_remarks, with_rules
from mathhammer.results import digits
from mathhammer.results.attack import FUNNEL, Result

_OUTCOMES = ("charged", "won", "drawn", "lost")
_LABELS = {"damage": "Wounds lost", "slain": "Models lost"}


class FightReport(AttackReport, frozen=True):
    _PLAINEST = ("melee", "1 round")

    def title(self) -> str:
        return f"{self.result.attacker} against {self.result.target}"

    def figures(self) -> str:
        result = self.result
        made = (
            f"charge made {metrics.chance(result, 'charged')}; "
            if "charged" in result.metrics
            else ""
        )
        return f"{made}deals {harm_done(result)}; takes {harm_done(result, 'self_')}"

    def page(self) -> Page:
        result = self.result
        blocks: list[Block] = []
        if self.explain:
            blocks += map(explanation, (*result.weapons, *result.weapons_back))
        for prefix, heading in (("", "Blows"), ("self_", "Blows back")):
            if metrics.funnel(result, prefix):
                blocks.append(funnel(result, prefix, heading))
        blocks += [_losses(result), *_in_words(result)]
        for prefix, name in (("", result.target), ("self_", result.attacker)):
            charted = metrics.charted(result, prefix)
            what = "models" if charted.endswith("slain") else "wounds"
            if bars := metrics.at_least(result, charted, rows=5):
                blocks.append(Bars(f"Chance that {name} loses at least so many {what}", bars))
        sides = (("First", result.attacker_figures), ("Second", result.target_figures))
        page = Page(
            title=self.title(),
            facts=[
                ("Rules", ", ".join((result.edition, *result.situation))),
                *(
                    ("" if at else side, line)
                    for side, lines in sides
                    for at, line in enumerate(lines)
                ),
            ],
            blocks=blocks,
            method=metrics.method(result),
        )
        return with_rules(page, [result], of_remarks(result.remarks), explain=self.explain)

    def chart(self) -> list[Histogram | Formation]:
        """Charts each side's losses in wounds, and in models too where those tell another story."""
        shapes: dict[tuple[str, tuple[float, ...]], Histogram | Formation] = {}
        for name, prefix in product(_LABELS, ("self_", "")):
            metric = self.result.metrics[prefix + name]
            chances, mean = metric.distribution or (), digits.amount(metric.mean, metric.stderr, 2)
            unit = self.result.attacker if prefix else self.result.target
            headline = f"{unit}: destroyed {metrics.chance(self.result, prefix + 'destroyed')}"
            histogram = Histogram(_LABELS[name], chances, metric.mean, mean, headline)
            shapes.setdefault((prefix, chances), histogram)
        return list(shapes.values())


def _losses(result: Result) -> Table:
    names = dict.fromkeys(name.removeprefix("self_") for name in result.metrics)
    rows = [
        [
            Cell(_LABELS.get(name) or metrics.label(name)),
            *(_loss(result, side + name) for side in ("self_", "")),
        ]
        for name in names
        if name not in (*FUNNEL, *_OUTCOMES, "wasted")
    ]
    return Table(["Mean (bad to good luck)", result.attacker, result.target], rows)


def _loss(result: Result, name: str) -> Cell:
    if name not in result.metrics:
        return Cell("-")
    row = metrics.row(result, name)
    return Cell(" ".join(filter(None, (row.mean, row.margin, row.luck and f"({row.luck})"))))


def _in_words(result: Result) -> list[Sentences]:
    chance = partial(metrics.chance, result)
    lines = []
    if "charged" in result.metrics:
        lines.append(
            f"The charge is made {chance('charged')} of the time. Figures include failures."
        )
    if "won" in result.metrics:
        outcomes = f"won {chance('won')}, drawn {chance('drawn')}, lost {chance('lost')}"
        lines.append(f"For {result.attacker}, the combat is {outcomes}.")
    taken, given = (result.metrics.get(name) for name in ("points_lost", "self_points_lost"))
    if taken and given:
        lost, slain = (digits.amount(m.mean, m.stderr, 0) for m in (given, taken))
        lines.append(f"On average, the first unit loses {lost} points and slays {slain}.")
    else:
        lines.append('The points traded need a cost on both sides, such as "80pts".')
    return [Sentences(lines)]
