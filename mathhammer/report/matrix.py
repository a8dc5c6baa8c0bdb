"""A comparison as rows of text, with a heat for each figure, whatever the format."""

from itertools import groupby

from msgspec.structs import replace

from mathhammer.report import metrics
from mathhammer.report.page import Entry, HeatMap, HeatRow
from mathhammer.results import digits
from mathhammer.results.attack import CHANCES, Metric
from mathhammer.results.comparison import Comparison, Row, Score


def title(comparison: Comparison) -> str:
    if comparison.durability:
        return "Times attacked by a whole unit, for each 100 points lost"
    name = metrics.label(comparison.metric).lower()
    subject = f"Chance: {name}" if comparison.metric in CHANCES else f"Mean {name}"
    return subject + " per 100 points" * comparison.per_points


def understood(comparison: Comparison) -> list[tuple[str, str]]:
    """What all the cells have in common."""
    results = comparison.results
    shared = set.intersection(*(set(result.situation) for result in results))
    rules = [comparison.edition, *(word for word in results[0].situation if word in shared)]
    facts = [("Rules", ", ".join(rules))]
    if comparison.rows[0].setting and len({result.attacker for result in results}) == 1:
        facts.append(("Attacker", results[0].attacker))
    if comparison.columns[0].setting and len({result.target for result in results}) == 1:
        facts.append(("Target", results[0].target))
    if comparison.target_with:
        facts.append(("Target with", ", ".join(comparison.target_with)))
    if len({column.weight for column in comparison.columns}) > 1:
        weights = (f"{column.label} {column.weight:g}" for column in comparison.columns)
        facts.append(("Weights", ", ".join(weights)))
    return facts


def heat_maps(comparison: Comparison) -> list[HeatMap]:
    """One for each phase, with attackers and targets that are alike folded together."""
    if comparison.durability:
        return [_durability(comparison)]
    folded, maps = comparison.folded(), []
    for phase, rows in groupby(folded.rows, lambda row: row.phase):
        own = tuple(replace(row, label=row.label.replace(f" ({phase})", "")) for row in rows)
        maps.append(heat_map(replace(folded, rows=own))._replace(title=(phase or "").capitalize()))
    return maps


def _durability(comparison: Comparison) -> HeatMap:
    several = len(comparison.rows) > 1
    grid = [[*each.attacks, *[each.overall] * several] for each in comparison.durability]
    tops = [max((v.mean for v in column if v), default=1) for column in zip(*grid, strict=True)]
    scales = digits.table_scales([[*filter(None, column)] for column in zip(*grid, strict=True)])

    def entry(value: Metric | None, top: float, scale: Metric) -> Entry:
        if value is None:
            return Entry("unharmed", "", False, 1)
        return Entry(digits.on_scale(value, scale, False), "", False, (value.mean / top) ** 2)

    rows = [
        HeatRow(f"{each.target} ({each.points:,.5g} pts)", list(map(entry, values, tops, scales)))
        for each, values in zip(comparison.durability, grid, strict=True)
    ]
    return HeatMap([row.label for row in comparison.rows] + ["Overall"] * several, rows)


def heat_map(comparison: Comparison) -> HeatMap:
    headings = [column.label for column in comparison.columns]
    rows = [
        HeatRow(row.what_if or row.label, entries, indented=bool(row.what_if))
        for row, entries in zip(comparison.rows, _entries(comparison), strict=True)
    ]
    return HeatMap(headings + ["Overall"] * bool(comparison.rows[0].overall), rows)


def _entries(comparison: Comparison) -> list[list[Entry]]:
    """By row and heading. Rivals are shaded within a column, and a lone row or a sweep as one."""
    grid = [[*row.scores, *filter(None, [row.overall])] for row in comparison.rows]
    values = [[s.value for s in column if s.value] for column in zip(*grid, strict=True)]
    if len(grid) == 1 or comparison.columns[0].setting:
        tops = [max((v.mean for column in values for v in column), default=0)] * len(values)
    else:
        tops = [max((v.mean for v in column), default=0) for column in values]
    scales = digits.table_scales(values)
    return [
        [_entry(comparison, row, *cell) for cell in zip(scores, tops, scales, strict=True)]
        for row, scores in zip(comparison.rows, grid, strict=True)
    ]


def method(comparison: Comparison) -> str:
    results = comparison.results
    if results[0].trials is None:
        return "Exact."
    trials = {result.trials for result in results}
    count = f"{results[0].trials:,}" if len(trials) == 1 else "A varying number of"
    return f"{count} trials a cell, seed {results[0].seed}."


def _entry(comparison: Comparison, row: Row, score: Score, top: float, scale: Metric) -> Entry:
    if score.value is None:
        uncosted = comparison.per_points and not row.points
        return Entry("no cost" if uncosted else "-", "", False, None)
    chance = comparison.metric in CHANCES
    gain = ""
    if score.gain:
        gain = digits.on_scale(score.gain, scale, chance, signed=True)
    return Entry(
        digits.on_scale(score.value, scale, chance),
        gain,
        score.best,
        (score.value.mean / (top or 1)) ** 2,  # squared, so that the leaders stand out
    )
