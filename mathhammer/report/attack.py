"""One attack, as a report."""

from collections.abc import Container, Iterator
from typing import Any, ClassVar

from msgspec import Struct

from mathhammer.report import metrics
from mathhammer.report.page import (
    Bars,
    Block,
    Cell,
    Formation,
    Histogram,
    Page,
    Record,
    Sentences,
    Table,
)
from mathhammer.report.rules import of_remarks, with_rules
from mathhammer.results import digits
from mathhammer.results.attack import Metric, Result, WeaponResult

_BAR_TITLES = {
    "slain": "Chance to slay at least",
    "damage": "Chance to deal at least this damage",
}


class AttackReport(Struct, frozen=True):
    result: Result
    explain: bool = False
    metric: str = ""  # that was asked for

    _PLAINEST: ClassVar[tuple[str, ...]] = ("shooting",)

    def page(self) -> Page:
        result = self.result
        figures = enumerate(result.target_figures)
        page = Page(
            title=self.title(),
            facts=[
                ("Rules", ", ".join((result.edition, *result.situation))),
                *(("" if at else "Target", line) for at, line in figures),
            ],
            blocks=list(self._blocks()),
            method=metrics.method(result),
        )
        return with_rules(page, [result], of_remarks(result.remarks), explain=self.explain)

    def title(self) -> str:
        return f"{self.result.attacker} into {self.result.target}"

    def line(self) -> str:
        """Gives the answer in one line, which can be pasted into a chat."""
        return f"{self.title()}{self.circumstances()}: {self.figures()}"

    def circumstances(self, known: Container[str] = ()) -> str:
        """Gives, in parentheses, whatever sets the question apart from the plainest one."""
        said = [each for each in self.result.situation if each not in self._PLAINEST]
        said = [each for each in said if each not in known]
        return f" ({', '.join(said)})" if said else ""

    def figures(self) -> str:
        own = self.result.metrics.get("self_damage")
        hurts_itself = f"; takes {short(own)} itself" if own and own.mean else ""
        return harm_done(self.result) + hurts_itself

    def document(self) -> dict[str, Any]:
        return self.result.to_dict()

    def records(self) -> list[Record]:
        from mathhammer.report.spreadsheet import record

        return [record(self.result)]

    def chart(self) -> list[Histogram | Formation]:
        """Damage and, where they tell another story, models slain and the attacker's own losses."""
        shapes: dict[tuple[float, ...], Histogram] = {}
        for name, metric in self.result.metrics.items():
            chances = metric.distribution or ()
            if name == "damage" or (len(chances) > 2 and metric.mean):
                mean = digits.amount(metric.mean, metric.stderr, 2)
                shapes.setdefault(
                    chances, Histogram(metrics.label(name), chances, metric.mean, mean)
                )
        first, *others = shapes.values()
        headline = f"Chance to destroy: {metrics.chance(self.result, 'destroyed')}"
        return [first._replace(headline=headline), *others, *_formations(self.result)]

    def _blocks(self) -> Iterator[Block]:
        result = self.result
        if self.explain:
            yield from map(explanation, result.weapons)
            yield from _formations(result)
        yield funnel(result) if result.weapons else Sentences(["No weapon can attack."])
        yield summary(result, self.metric)
        name = metrics.charted(result)
        if bars := metrics.at_least(result, name):
            yield Bars(_BAR_TITLES[name], bars)


def short(metric: Metric) -> str:
    return digits.amount(metric.mean, metric.stderr, 1 if metric.mean >= 1 else 2)


def harm_done(result: Result, prefix: str = "") -> str:
    """Says in a few words what the target loses or, with the prefix "self_", the attacker."""
    damage, slain = (result.metrics[prefix + name] for name in ("damage", "slain"))
    low, high = map(damage.percentile, (metrics.BAD_LUCK, metrics.GOOD_LUCK))
    parts = [f"{short(damage)} damage" + (f" ({low} to {high})" if low < high else "")]
    if abs(slain.mean - result.metrics[prefix + "destroyed"].mean) > 1e-9:
        parts.append(f"{short(slain)} slain")
    destroyed = digits.percent(result.metrics[prefix + "destroyed"], result.trials, 0)
    return ", ".join((*parts, f"destroyed {destroyed}"))


def funnel(result: Result, prefix: str = "", heading: str = "Weapon") -> Table:
    rows = []
    for name, figures, cells in metrics.funnel(result, prefix):
        named_so = all(part in name for part in figures.split(" + "))
        rows.append([Cell(name, "" if named_so else figures), *map(Cell, cells)])
    return Table([heading, *map(str.capitalize, metrics.WEAPON_COLUMNS)], rows)


def summary(result: Result, asked: str = "") -> Table:
    sampled = result.trials is not None
    return Table(
        ["", "Mean", *["Error"] * sampled, "Bad to good luck (10%-90%)"],
        [
            [Cell(label), Cell(mean, strong=True), *[Cell("", margin)] * sampled, Cell(luck)]
            for label, mean, margin, luck in metrics.summary(result, asked)
        ],
    )


def _formations(result: Result) -> list[Formation]:
    return [Formation(weapon.name, weapon.diagram) for weapon in result.weapons if weapon.diagram]


def explanation(weapon: WeaponResult) -> Table:
    rows = [[*map(Cell, (s.step, s.roll, s.odds, ", ".join(s.reasons)))] for s in weapon.steps]
    return Table(["Step", "Roll", "Odds", "Because of"], rows, text_columns=4, title=weapon.name)
