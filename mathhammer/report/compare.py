"""A comparison, as a report."""

from collections.abc import Sequence
from math import nan
from typing import Any

from msgspec import Struct

from mathhammer.report import matrix, metrics
from mathhammer.report.page import (
    Block,
    Chart,
    Entry,
    HeatMap,
    HeatRow,
    Lines,
    Page,
    Record,
    Sentences,
    Series,
)
from mathhammer.report.rules import with_rules
from mathhammer.report.spreadsheet import columns_of, record
from mathhammer.results.attack import CHANCES
from mathhammer.results.comparison import Comparison

_MOST_LINES = 8  # that can be told apart on one chart


class CompareReport(Struct, frozen=True):
    comparison: Comparison
    explain: bool = False

    def page(self) -> Page:
        comparison = self.comparison.folded()
        blocks: list[Block] = list(matrix.heat_maps(self.comparison.with_rules_on()))
        if comparison.verdict:
            blocks.append(Sentences(comparison.verdict))
        page = Page(
            matrix.title(comparison),
            matrix.understood(comparison),
            blocks,
            matrix.method(comparison),
        )
        plain = [result for row in comparison.rows if not row.what_if for result in row.results]
        return with_rules(page, plain, comparison.sentences, explain=self.explain)

    def document(self) -> dict[str, Any]:
        return self.comparison.to_dict()

    def records(self) -> list[Record]:
        comparison = self.comparison
        return [
            record(
                result,
                {
                    "row": row.label,
                    "column": column.label,
                    "points": row.points,
                    "weight": column.weight,
                    "try": row.tried,
                    "target_try": row.target_tried,
                    **{f"sweep_{n}": v for n, v in filter(None, (row.setting, column.setting))},
                    "metric": comparison.metric + "_per_100_points" * comparison.per_points,
                    **columns_of("score", score.value),
                    **columns_of("gain", score.gain),
                    "best": int(score.best),
                    "phase": row.phase,
                    "cp": row.cp,
                },
            )
            for row, column, result, score in comparison.cells()
        ]

    def chart(self) -> Chart:
        if self.comparison.durability:
            return matrix.heat_maps(self.comparison)[0]
        comparison = self.comparison.with_rules_on().folded()
        return (
            _curves(comparison) or _sweep(comparison) or _stacked(matrix.heat_maps(self.comparison))
        )


def _stacked(maps: Sequence[HeatMap]) -> HeatMap:
    """Puts each phase under its name, and shades it separately."""
    blanks = [Entry("", "", False, None)] * len(maps[0].headings)
    rows = (
        row
        for own in maps
        for row in (*[HeatRow(own.title.upper(), blanks)] * bool(own.title), *own.rows)
    )
    return HeatMap(maps[0].headings, list(rows))


def _curves(comparison: Comparison) -> Lines | None:
    """The chance of at least each count, for a few rows into one target."""
    name = "slain" if comparison.metric == "destroyed" else comparison.metric
    if comparison.columns[1:] or comparison.rows[_MOST_LINES:] or comparison.per_points:
        return None
    spreads = [m for r in comparison.results if (m := r.metrics.get(name)) and m.distribution]
    if len(spreads) < len(comparison.rows):
        return None
    counts = range(max(1, *(spread.percentile(99.9) for spread in spreads)) + 1)
    prefix = "destroyed " if comparison.metric == "destroyed" else "mean "
    series = [
        Series(
            f"{row.label} ({prefix}{entry.figure})", [spread.at_least(count) for count in counts]
        )
        for row, spread, (_, (entry,), _) in zip(
            comparison.rows, spreads, matrix.heat_map(comparison).rows, strict=True
        )
    ]
    title = f"Into {comparison.columns[0].label}"
    return Lines(
        title, metrics.label(name), "Chance of at least this", counts, series, chances=True
    )


def _sweep(comparison: Comparison) -> Lines | None:
    """A line for each row, along the one figure that was swept."""
    rows, columns = comparison.rows, comparison.columns
    settings = [column.setting for column in columns if column.setting]
    one_target = len(set(settings)) == len(columns) > 1
    if rows[0].setting or rows[_MOST_LINES:] or not one_target:
        return None
    order = sorted(range(len(columns)), key=settings.__getitem__)
    series = [
        Series(row.label, [v.mean if (v := row.scores[at].value) else nan for at in order])
        for row in rows
    ]
    return Lines(
        title=matrix.title(comparison),
        x_label=settings[0][0].capitalize(),
        y_label=matrix.title(comparison),
        xs=[settings[at][1] for at in order],
        series=series,
        chances=comparison.metric in CHANCES,
        ticks=[columns[at].label for at in order],
    )
