"""Two versions of an army, as a report."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.report import metrics
from mathhammer.report.page import Block, Cell, Gain, Gains, Page, Record, Sentences, Table
from mathhammer.report.spreadsheet import columns_of
from mathhammer.results import digits
from mathhammer.results.attack import CHANCES, Metric
from mathhammer.results.diff import Diff, Shift
from mathhammer.results.inputs import InputChange


class DiffReport(Struct, frozen=True):
    diff: Diff

    def page(self) -> Page:
        diff = self.diff
        facts = [("Rules", diff.edition)]
        for stance, label, names in (
            ("attack", "Attack into", diff.targets),
            ("defence", "Defence from", diff.attackers),
        ):
            if any(shift.stance == stance for shift in self._moved()):
                facts.append((label, ", ".join(names)))
        old, new = PurePath(diff.old).name, PurePath(diff.new).name
        title = f"From {old} to {new}" if old != new else f"From {diff.old} to {diff.new}"
        page = Page(title, facts, [*self._blocks()], self._method(), diff.not_applied, diff.notes)
        return replace(page, data=diff.data)

    def document(self) -> dict[str, Any]:
        return self.diff.to_dict()

    def records(self) -> list[Record]:
        """A row for each input that changed, and then one for each shift."""
        changes: list[Record] = [
            {"kind": "input", "subject": c.subject, "figure": c.figure}
            | {"before": c.before, "after": c.after}
            for c in self.diff.changes
        ]
        return changes + [
            {
                "kind": shift.stance,
                "subject": shift.unit,
                "figure": (self.diff.metric if shift.stance == "attack" else "attacks_taken")
                + "_per_100_points" * shift.per_points,
                "phase": shift.phase,
                "before_points": shift.before.points,
                "after_points": shift.after.points,
                **columns_of("before", shift.before.value),
                **columns_of("after", shift.after.value),
                "percent": shift.percent,
                "verdict": shift.verdict,
            }
            for shift in self.diff.shifts
        ]

    def chart(self) -> Gains:
        return Gains(
            [
                (_heading(shifts[0]), [Gain(_label(s), s.percent, _change(s)) for s in shifts])
                for shifts in self._groups()
            ]
        )

    def _blocks(self) -> Iterator[Block]:
        if self.diff.changes:
            rows = [[*map(Cell, _change_cells(change))] for change in self.diff.changes]
            yield Table(["Changed", "Figure", "Before", "After"], rows, text_columns=4)
        yield from map(self._table, self._groups())
        yield Sentences([*self._verdict()])

    def _moved(self) -> list[Shift]:
        return [shift for shift in self.diff.shifts if shift.verdict != "same"]

    def _groups(self) -> list[list[Shift]]:
        """Groups the shifts by stance and phase, with the greatest gain first."""
        return [sorted(own, key=_rank) for _, own in groupby(self._moved(), _heading)]

    def _table(self, shifts: Sequence[Shift]) -> Table:
        attacks = shifts[0].stance == "attack"
        is_chance = attacks and self.diff.metric in CHANCES
        what = metrics.label(self.diff.metric).lower() if attacks else "times attacked"
        if any(shift.per_points for shift in shifts):
            what += " per 100 points" if attacks else " for each 100 points lost"
        values = [v for s in shifts for v in (s.before.value, s.after.value) if v]
        (scale,) = digits.table_scales([values])

        def shown(value: Metric | None) -> Cell:
            if value is None:
                return Cell("unharmed")
            return Cell(digits.on_scale(value, scale, is_chance))

        rows = [
            [
                Cell(_label(s)),
                shown(s.before.value),
                shown(s.after.value),
                Cell(_change(s), strong=True),
            ]
            for s in shifts
        ]
        headings = ["Unit", "Before", "After", "Change"]
        return Table(headings, rows, title=f"{_heading(shifts[0])}: {what}")

    def _verdict(self) -> Iterator[str]:
        verdicts: dict[str, set[str]] = {}
        for shift in self._moved():
            verdicts.setdefault(shift.unit, set()).add(shift.verdict)
        for label, kinds in (
            ("Gained", {"gained"}),
            ("Lost", {"lost"}),
            ("Gained in one way and lost in another", {"gained", "lost"}),
        ):
            if names := [unit for unit, own in verdicts.items() if own == kinds]:
                yield f"{label}: {', '.join(names)}."
        if not verdicts:
            yield (
                "No unit gained or lost against these enemies."
                if self.diff.changes
                else "Nothing changed."
            )

    def _method(self) -> str:
        worths = (worth for shift in self.diff.shifts for worth in (shift.before, shift.after))
        sampled = [result for worth in worths for result in worth.results if result.trials]
        if not sampled:
            return "Exact."
        return (
            f"Exact, but for {len(sampled):,} attacks of {sampled[0].trials:,} trials, seed "
            f"{sampled[0].seed}. A change within the sampling error is left out."
        )


def _change_cells(change: InputChange) -> tuple[str, ...]:
    if not change.figure:
        return change.subject, "added" if change.before is None else "removed", "", ""
    return change.subject, change.figure, change.before or "none", change.after or "none"


def _heading(shift: Shift) -> str:
    if shift.stance == "attack":
        return "Attack by shooting" if shift.phase == "shooting" else "Attack in melee"
    return "Defence against shooting" if shift.phase == "shooting" else "Defence in melee"


def _label(shift: Shift) -> str:
    return shift.unit + " (no cost)" * (not shift.per_points)


def _change(shift: Shift) -> str:
    return digits.relative(shift.percent) or shift.verdict


def _rank(shift: Shift) -> float:
    """A change that has no percentage, such as from nothing, is the greatest of all."""
    if shift.percent is None:
        return float("-inf" if shift.verdict == "gained" else "inf")
    return -shift.percent
