"""`allocate`, as a report: a plan that a player can follow."""

from collections import Counter
from collections.abc import Iterator, Sequence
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
from mathhammer.results.allocation import Allocation, Assignment
from mathhammer.results.attack import Metric, Result

_TITLES = {
    "points_lost": "points destroyed",
    "points_damage": "points' worth of wounds",
    "damage": "damage",
    "slain": "models slain",
    "destroyed": "units destroyed",
}
_ROOM = 20  # assignments and targets, past which the page is kept brief
_SHORT = 36  # characters in a list of weapons that is worth giving in full
_WORTH_SAYING = 0.005  # of the plan's value
_SHOWN = 0.05  # damage, below which a figure would round to nothing
_UNITS = {
    "points_lost": "points",
    "points_damage": "points",
    "damage": "damage",
    "slain": "models",
    "destroyed": "units",
}


@dataclass(frozen=True, slots=True)
class AllocationReport:
    allocation: Allocation
    explain: bool = False

    def page(self) -> Page:
        allocation = self.allocation
        brief = len(allocation.assignments) + len(self._attacked()) > _ROOM and not self.explain
        blocks: list[Block] = [self._orders(brief)] if allocation.assignments else []
        if brief:
            kills = (f"{target} {_chance(result)}" for target, result in self._attacked().items())
            outcome = [f"Chance to destroy: {', '.join(kills)}."]
        else:
            blocks.append(self._outcome())
            left = [target for target in allocation.targets if target not in self._attacked()]
            outcome = [f"Left alone: {', '.join(left)}."] if left else []
        search = [] if brief else [self._search()]
        blocks.append(Sentences([*self._stratagems(), *outcome, *self._verdict(), *search]))
        if self.explain:
            for target, result in zip(allocation.targets, allocation.results, strict=True):
                tables = map(explanation, result.weapons)
                blocks += (table._replace(title=f"{table.title} into {target}") for table in tables)
        shared = set.intersection(*(set(result.situation[1:]) for result in allocation.results))
        words = [word for word in allocation.results[0].situation if word in shared]
        sampled = next((result for result in allocation.results if result.trials), None)
        method = "The figures for this plan are exact."
        if sampled:
            method = metrics.method(sampled).removesuffix(metrics.ERROR_KEY)
        if brief and not allocation.exhaustive:
            method += " The search was not exhaustive."
        page = Page(
            title=f"A plan for the most {_TITLES[allocation.metric]}",
            facts=[("Rules", ", ".join((allocation.edition, *words)))],
            blocks=blocks,
            method=method,
        )
        return with_rules(
            page,
            allocation.results,
            of_remarks(allocation.all_remarks),
            explain=self.explain,
            brief=brief,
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
        """Charts the damage that each unit adds to each target, and the chance of a kill."""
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
        goal = _TITLES[allocation.metric]
        return HeatMap(
            list(attacked),
            [*rows, HeatRow("Chance destroyed, by the damage above", kills)],
            caption=f"Damage that each unit adds, in the plan for the most {goal}",
        )

    def _attacked(self) -> dict[str, Result]:
        pairs = zip(self.allocation.targets, self.allocation.results, strict=True)
        return {target: result for target, result in pairs if result.damage.mean}

    def _orders(self, brief: bool) -> Table:
        rows = []
        by_unit = groupby(self.allocation.assignments, lambda each: (each.unit, each.melee))
        for at, ((unit, melee), own) in enumerate(by_unit, 1):
            name = f"{unit} (melee)" if melee else unit
            if brief:
                rows.append([Cell(f"{at}."), Cell(f"{name}: {in_words(list(own))}")])
                continue
            for row, (target, weapons) in enumerate(_by_target(list(own)).items()):
                rows.append(
                    [Cell("" if row else f"{at}. {name}"), Cell(weapons), Cell(target, strong=True)]
                )
        headings = ["", "In this order"] if brief else ["In this order", "With", "At"]
        return Table(headings, rows, text_columns=len(headings))

    def _outcome(self) -> Table:
        metric = self.allocation.metric
        names = ["damage", "slain", *[metric] * (_UNITS[metric] == "points")]
        rows = [
            [
                Cell(target),
                *(Cell(_figure(result.metrics[n])) for n in names),
                Cell(_chance(result), strong=True),
            ]
            for target, result in self._attacked().items()
        ]
        return Table(["Target", *map(metrics.label, names), "Destroyed"], rows)

    def _stratagems(self) -> Iterator[str]:
        if self.allocation.modes:
            yield f"Choose {', '.join(self.allocation.modes)}."
        for each in self.allocation.stratagems:
            aim = f" against {each.target}" if each.target else ""
            worth = (
                f"about {digits.significant(each.gain, 3, '+')} {_UNITS[self.allocation.metric]}"
            )
            yield f"Use {each.name} ({each.cp}CP) on {each.unit}{aim}: {worth}."

    def _verdict(self) -> Iterator[str]:
        allocation = self.allocation
        weighted = ", weighted" * (set(allocation.weights) != {1})
        unit, gain = _UNITS[allocation.metric], allocation.value - allocation.simple_value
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
        yield from self._adapting(f"{unit}{weighted}")

    def _search(self) -> str:
        allocation = self.allocation
        if allocation.exhaustive:
            return "Every plan was weighed."
        most = digits.score(Metric(allocation.upper_bound), False, beside=allocation.value)
        return f"The search was not exhaustive. No fixed plan could average over about {most}."

    def _adapting(self, unit: str) -> Iterator[str]:
        allocation = self.allocation
        if (value := allocation.adaptive_value) is None or not allocation.assignments:
            return
        if (gain := value - allocation.value) <= _WORTH_SAYING * allocation.value:
            return
        error = digits.MARGIN * (allocation.adaptive_stderr or 0)
        mean = digits.score(Metric(value), False, beside=allocation.value)
        mean += f" ±{digits.significant(error, 2)}" if error else ""
        share = f" ({gain / allocation.value:+.0%})" if gain < 10 * allocation.value else ""
        yield f"If each unit aims afresh after the dice before it: {mean} {unit}{share}."
        opening = allocation.opening
        if opening != allocation.assignments[: len(opening)]:
            yield f"For that, begin with {opening[0].unit}: {in_words(opening)}."


def in_words(own: Sequence[Assignment]) -> str:
    """Says briefly what one unit sends at each target. A long list of weapons may go unsaid."""
    lists = _by_target(own)
    longest = max(lists, key=lambda target: len(lists[target]))
    if len(lists[longest]) > _SHORT:
        modes = ", ".join(dict.fromkeys(e.mode for e in own if e.mode and e.target == longest))
        del lists[longest]
        lists[longest] = ("the rest" if lists else "everything") + (f" ({modes})" if modes else "")
    return "; ".join(f"{weapons} at {target}" for target, weapons in lists.items())


def _by_target(own: Sequence[Assignment]) -> dict[str, str]:
    """Lists the weapons that one unit sends at each target."""
    volleys: dict[str, list[Assignment]] = {}
    for each in own:
        volleys.setdefault(each.target, []).append(each)

    def listed(volley: list[Assignment]) -> str:
        counts, spellings = Counter[str](), dict[str, str]()
        for each in volley:
            # Who holds a weapon matters only if its namesakes do something else.
            aims = {(other.target, other.mode) for other in own if other.printed == each.printed}
            plain = f"{each.printed} ({each.mode})" if each.mode else each.printed
            name = each.label if len(aims) > 1 else plain
            counts[spellings.setdefault(name.casefold(), name)] += each.count
        return ", ".join(f"{count}x {name}" for name, count in counts.items())

    return {target: listed(volley) for target, volley in volleys.items()}


def _figure(metric: Metric) -> str:
    return f"{metric.mean:,.1f}"


def _chance(result: Result) -> str:
    return digits.percent(result.destroyed, result.trials, 0)
