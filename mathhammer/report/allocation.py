"""`allocate`, as a report: a plan that a player can follow."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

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
_NAMED = 5  # units in one fight that are worth naming
_WORTH_SAYING = 0.005  # of the plan's value
_SHOWN = 0.05  # damage, below which a figure would round to nothing
_UNITS = {
    "points_lost": "points",
    "points_damage": "points",
    "damage": "damage",
    "slain": "models",
    "destroyed": "units",
}


class AllocationReport(Struct, frozen=True):
    allocation: Allocation
    explain: bool = False

    def page(self) -> Page:
        allocation = self.allocation
        brief = len(allocation.assignments) + len(self._attacked()) > _ROOM and not self.explain
        blocks: list[Block] = (
            [self._brief_orders() if brief else self._orders()] if allocation.assignments else []
        )
        if brief:
            short = allocation.short_targets
            kills = (f"{short[at]} ({_chance(result)})" for at, result in self._attacked().items())
            outcome = [f"Chance to destroy: {', '.join(kills)}."]
        else:
            blocks += [self._outcome()] if self._attacked() else []
            left = [target for target in allocation.targets if target not in self._attacked()]
            outcome = [f"Left alone: {', '.join(left)}."] if left else []
        search = [] if brief else [self._search()]
        choices = list(self._stratagems(brief))
        choices = [" ".join(choices)] if brief and choices else choices
        blocks.append(Sentences([*choices, *outcome, *self._verdict(brief), *search]))
        if self.explain:
            for target, result in zip(allocation.targets, allocation.results, strict=True):
                tables = map(explanation, result.weapons)
                blocks += (replace(table, title=f"{table.title} into {target}") for table in tables)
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
        page = with_rules(
            page,
            allocation.results,
            of_remarks(allocation.all_remarks),
            explain=self.explain,
            brief=brief,
        )
        is_folded = brief and page.not_applied
        return replace(page, not_applied=["; ".join(page.not_applied)]) if is_folded else page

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
                "is_a_rule": int(each.is_a_rule),
                **columns_of("target_damage", results[each.target].damage),
                **columns_of("target_destroyed", results[each.target].destroyed),
                "stratagem": "; ".join(
                    buy.name
                    for buy in self.allocation.stratagems
                    if (buy.unit, buy.melee) == (each.unit, each.melee)
                    and buy.target in (None, each.target)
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
        dealt = {
            f"{at}. {allocation.short_units[unit]}": own
            for at, (unit, own) in enumerate(dealt.items(), 1)
        }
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
            [allocation.short_targets[target] for target in attacked],
            [*rows, HeatRow("Chance destroyed, by the damage above", kills)],
            caption=f"Damage that each unit adds, in the plan for the most {goal}",
        )

    def _attacked(self) -> dict[str, Result]:
        pairs = zip(self.allocation.targets, self.allocation.results, strict=True)
        return {target: result for target, result in pairs if result.damage.mean}

    def _orders(self) -> Table:
        rows = []
        for at, own in enumerate(_by_unit(self.allocation.assignments), 1):
            name = f"{at}. {own[0].unit}{' (melee)' if own[0].melee else ''}"
            for target, weapons in _by_target(own).items():
                rows.append([Cell(name), Cell(weapons), Cell(target, strong=True)])
                name = ""
        return Table(["In this order", "With", "At"], rows, text_columns=3)

    def _brief_orders(self) -> Table:
        """Gives each unit a sentence. Fights that follow shooting get one for each target."""
        allocation = self.allocation
        units = _by_unit(
            replace(
                each,
                unit=allocation.short_units[each.unit],
                target=allocation.short_targets[each.target],
            )
            for each in allocation.assignments
        )
        lines, fights = [], dict[str, list[str]]()
        for own in units:
            first = own[0]
            if first.melee and not units[0][0].melee:
                fights.setdefault(first.target, []).append(first.unit + _modes(own))
            else:
                lines.append(f"{first.unit}{' (melee)' if first.melee else ''}: {in_words(own)}")
        busiest = max(fights, key=lambda target: len(fights[target]), default="")
        names, crowd = {own[0].unit for own in units}, fights.get(busiest, [])
        all_fight = sum(map(len, fights.values())) == len(names)
        if crowd[_NAMED:] and all_fight and names.issuperset(crowd):  # none with a mode to choose
            del fights[busiest]
            fights[busiest] = ["all the rest" if fights else "every unit"]
        lines += (f"In melee with {target}: {', '.join(own)}" for target, own in fights.items())
        rows = [[Cell(f"{at}."), Cell(line)] for at, line in enumerate(lines, 1)]
        return Table(["", "In this order"], rows, text_columns=2)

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

    def _stratagems(self, brief: bool) -> Iterator[str]:
        if self.allocation.modes:
            yield f"Choose {', '.join(self.allocation.modes)}."
        for each in self.allocation.stratagems:
            unit = self.allocation.short_units[each.unit] if brief else each.unit
            aim = each.target and (
                self.allocation.short_targets[each.target] if brief else each.target
            )
            aim = (" in melee" if each.melee else "") + (f" against {aim}" if aim else "")
            worth = (
                f"about {digits.significant(each.gain, 3, '+')} {_UNITS[self.allocation.metric]}"
            )
            yield f"Use {each.name} ({each.cp}CP) on {unit}{aim}: {worth}."

    def _verdict(self, brief: bool) -> Iterator[str]:
        allocation = self.allocation
        weighted = ", weighted" * (set(allocation.weights) != {1})
        unit, gain = _UNITS[allocation.metric], allocation.value - allocation.simple_value
        value, simple = (
            digits.score(Metric(v), False, beside=allocation.value)
            for v in (allocation.value, allocation.simple_value)
        )
        share = (
            f" ({gain / allocation.simple_value:+.0%})"
            if 1e-9 < gain < 10 * allocation.simple_value and not brief
            else ""
        )
        versus = f"against {simple} with" if gain > 1e-9 else "the same as"
        versus += " no stratagem and" * bool(allocation.stratagems and gain > 1e-9)
        plain = (
            "each unit at its best target" if brief else "each unit simply at its own best target"
        )
        yield f"On average {value} {unit}{weighted}, {versus} {plain}{share}."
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
        del lists[longest]
        modes = _modes(each for each in own if each.target == longest)
        lists[longest] = ("the rest" if lists else "everything") + modes
    return "; ".join(f"{weapons} at {target}" for target, weapons in lists.items())


def _modes(own: Iterable[Assignment]) -> str:
    modes = ", ".join(dict.fromkeys(each.mode for each in own if each.mode))
    return f" ({modes})" if modes else ""


def _by_unit(assignments: Iterable[Assignment]) -> list[list[Assignment]]:
    return [list(own) for _, own in groupby(assignments, lambda each: (each.unit, each.melee))]


def _by_target(own: Sequence[Assignment]) -> dict[str, str]:
    """Lists the weapons that one unit sends at each target."""
    volleys: dict[str, list[Assignment]] = {}
    for each in own:
        volleys.setdefault(each.target, []).append(each)

    def listed(volley: list[Assignment]) -> str:
        alike: dict[tuple[str, str], list[Assignment]] = {}
        for each in volley:
            alike.setdefault((each.printed.casefold(), each.mode), []).append(each)
        return ", ".join(map(counted, alike.values()))

    def counted(alike: list[Assignment]) -> str:
        first, count = alike[0], sum(each.count for each in alike)
        details, held = [first.mode] if first.mode else [], Counter[str]()
        # Who holds a weapon matters only if its namesakes do something else.
        if len({(each.target, each.mode) for each in own if each.printed == first.printed}) > 1:
            held.update(each.bearer for each in alike if each.bearer for _ in range(each.count))
        details += (who if n == count else f"{n} of {who}" for who, n in held.items())
        name = first.printed if first.is_a_rule else f"{count}x {first.printed}"
        return name + (f" ({', '.join(details)})" if details else "")

    return {target: listed(volley) for target, volley in volleys.items()}


def _figure(metric: Metric) -> str:
    return f"{metric.mean:,.1f}"


def _chance(result: Result) -> str:
    return digits.percent(result.destroyed, result.trials, 0)
