"""`allocate`, as a report: a plan that a player can follow."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from mathhammer.report import metrics
from mathhammer.report.attack import explanation
from mathhammer.report.page import (
    Block,
    Cell,
    Entry,
    HeatMap,
    HeatRow,
    Page,
    Record,
    Sentences,
    Table,
)
from mathhammer.report.rules import of_remarks, with_rules
from mathhammer.report.spreadsheet import columns_of
from mathhammer.results import digits
from mathhammer.results.allocation import Allocation
from mathhammer.results.attack import Metric, Result

_TITLES = {
    "points_lost": "points destroyed",
    "damage": "damage",
    "slain": "models slain",
    "destroyed": "units destroyed",
}
_SHOWN = 0.05  # damage, below which a figure would round to nothing
_UNITS = {"points_lost": "points", "damage": "damage", "slain": "models", "destroyed": "units"}


@dataclass(frozen=True, slots=True)
class AllocationReport:
    allocation: Allocation
    explain: bool = False

    def page(self) -> Page:
        allocation = self.allocation
        blocks: list[Block] = [self._orders()] if allocation.assignments else []
        blocks += [self._outcome(), Sentences(list(self._verdict()))]
        if self.explain:
            for target, result in zip(allocation.targets, allocation.results, strict=True):
                tables = map(explanation, result.weapons)
                blocks += (table._replace(title=f"{table.title} into {target}") for table in tables)
        shared = set.intersection(*(set(result.situation[1:]) for result in allocation.results))
        words = [word for word in allocation.results[0].situation if word in shared]
        sampled = next((result for result in allocation.results if result.trials), None)
        page = Page(
            title=f"A plan for the most {_TITLES[allocation.metric]}",
            facts=[("Rules", ", ".join((allocation.edition, *words)))],
            blocks=blocks,
            method=metrics.method(sampled).removesuffix(metrics.ERROR_KEY)
            if sampled
            else "The figures for this plan are exact.",
        )
        return with_rules(
            page, allocation.results, of_remarks(allocation.all_remarks), explain=self.explain
        )

    def document(self) -> dict[str, Any]:
        return self.allocation.to_dict()

    def records(self) -> list[Record]:
        results = dict(zip(self.allocation.targets, self.allocation.results, strict=True))
        return [
            {
                "edition": self.allocation.edition,
                "order": order,
                **asdict(each),
                "melee": int(each.melee),
                **columns_of("target_damage", results[each.target].damage),
                **columns_of("target_destroyed", results[each.target].destroyed),
                "stratagem": "; ".join(
                    buy.name
                    for buy in self.allocation.stratagems
                    if buy.unit == each.unit and buy.target in (None, each.target)
                ),
            }
            for order, each in enumerate(self.allocation.assignments, 1)
        ]

    def chart(self) -> HeatMap:
        """The damage that each unit adds to each target, and under it the chance of a kill."""
        allocation = self.allocation
        dealt: dict[str, dict[str, float]] = {}
        for each in allocation.assignments:
            own = dealt.setdefault(each.unit, {})
            own[each.target] = own.get(each.target, 0) + each.damage
        attacked = self._attacked() or dict(
            zip(allocation.targets, allocation.results, strict=True)
        )
        dealt = {f"{at}. {unit}": own for at, (unit, own) in enumerate(dealt.items(), 1)}
        if bought := ", ".join(dict.fromkeys(buy.name for buy in allocation.stratagems)):
            rest = {
                target: result.damage.mean - sum(own.get(target, 0) for own in dealt.values())
                for target, result in attacked.items()
            }
            dealt[bought] = {target: gain for target, gain in rest.items() if gain >= _SHOWN}
        top = max((damage for own in dealt.values() for damage in own.values()), default=1)
        rows = [
            HeatRow(
                unit,
                [
                    Entry(f"{own[t]:.1f}", "", False, own[t] / top)
                    if t in own
                    else Entry("", "", False, None)
                    for t in attacked
                ],
            )
            for unit, own in dealt.items()
        ]
        kills = [
            Entry(_chance(result), "", False, result.destroyed.mean) for result in attacked.values()
        ]
        return HeatMap(
            list(attacked), [*rows, HeatRow("Chance destroyed, by the damage above", kills)]
        )

    def _attacked(self) -> dict[str, Result]:
        pairs = zip(self.allocation.targets, self.allocation.results, strict=True)
        return {target: result for target, result in pairs if result.damage.mean}

    def _orders(self) -> Table:
        rows = []
        by_unit = groupby(self.allocation.assignments, lambda each: (each.unit, each.melee))
        for at, ((unit, melee), own) in enumerate(by_unit, 1):
            name = f"{at}. {unit}{' (melee)' * melee}"
            for target, weapons in groupby(own, lambda each: each.target):
                counts = Counter[str]()
                for each in weapons:
                    counts[each.label] += each.count
                listed = ", ".join(f"{count}x {label}" for label, count in counts.items())
                rows.append([Cell(name), Cell(listed), Cell(target, strong=True)])
                name = ""
        return Table(["In this order", "With", "At"], rows, text_columns=3)

    def _outcome(self) -> Table:
        names = ["damage", "slain", *["points_lost"] * (self.allocation.metric == "points_lost")]
        rows = [
            [
                Cell(target),
                *(Cell(_figure(result.metrics[n])) for n in names),
                Cell(_chance(result), strong=True),
            ]
            for target, result in self._attacked().items()
        ]
        return Table(["Target", *map(metrics.label, names), "Destroyed"], rows)

    def _verdict(self) -> Iterator[str]:
        allocation = self.allocation
        weighted = ", weighted" * (set(allocation.weights) != {1})
        unit, gain = _UNITS[allocation.metric], allocation.value - allocation.simple_value
        for each in allocation.stratagems:
            aim = f" against {each.target}" * bool(each.target)
            worth = f"about {digits.significant(each.gain, 3, '+')} {unit}"
            yield f"Use {each.name} ({each.cp}CP) on {each.unit}{aim}: {worth}."
        if left := [target for target in allocation.targets if target not in self._attacked()]:
            yield f"Left alone: {', '.join(left)}."
        value, simple = (
            digits.score(Metric(v), False, beside=allocation.value)
            for v in (allocation.value, allocation.simple_value)
        )
        share = (
            f" ({gain / allocation.simple_value:+.0%})"
            if gain < 10 * allocation.simple_value
            else ""
        )
        versus = f"against {simple} with" if gain > 1e-9 else "the same as"
        versus += " no stratagem and" * bool(allocation.stratagems and gain > 1e-9)
        yield (
            f"On average {value} {unit}{weighted}, {versus} each unit simply at its own best "
            f"target{share * (gain > 1e-9)}."
        )
        if allocation.exhaustive:
            yield "Every plan was weighed."
        else:
            most = digits.score(Metric(allocation.upper_bound), False, beside=allocation.value)
            yield f"The search was not exhaustive. No plan could average more than about {most}."


def _figure(metric: Metric) -> str:
    return f"{metric.mean:,.1f}"


def _chance(result: Result) -> str:
    return digits.percent(result.destroyed, result.trials, 0)
