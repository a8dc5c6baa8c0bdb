"""A comparison in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from mathhammer.analysis.scoring import Measure, too_close
from mathhammer.results import digits
from mathhammer.results.attack import CHANCES, Metric
from mathhammer.results.comparison import Column, Comparison, Durability, Row, Score

_MOST_COLUMNS = 4  # beyond which only the overall figure is put into words
_MOST_NAMES = 4

Entrant = tuple[str, Metric]


def verdict(comparison: Comparison, measure: Measure) -> Iterator[str]:
    """Gives a verdict for each phase."""
    for phase, rows in groupby(comparison.rows, lambda row: row.phase):
        own = [replace(row, label=row.label.replace(f" ({phase})", "")) for row in rows]
        for line in _within_a_phase(own, comparison.columns, measure):
            yield f"{phase.capitalize()}. {line}" if phase else line


def durability_verdict(ranked: Sequence[Durability], columns: Sequence[Column]) -> Iterator[str]:
    def volleys(target: Durability) -> str:
        return digits.score(target.overall, False) if target.overall else "any number of"

    toughest, *rest = ranked
    margin = f", against {volleys(rest[0])} for {rest[0].target}" if rest else ""
    yield (
        f"{toughest.target} {'is the most durable, and ' * bool(rest)}is attacked "
        f"{volleys(toughest)} times to lose 100 points{margin}."
    )
    if uncosted := [c.label for c in columns if all(c.label != each.target for each in ranked)]:
        yield f"Not ranked, for want of a points cost: {_listed(uncosted)}."


def _within_a_phase(
    rows: Sequence[Row], columns: Sequence[Column], measure: Measure
) -> Iterator[str]:
    if rows[0].setting or (len(rows) == 1 and len(columns) > 1):
        yield from _extremes(rows, columns, measure)
    elif columns[0].setting:
        yield from _stretches(rows, columns, measure)
    else:
        yield from _rankings(rows, columns, measure)
    uncosted = [row.label for row in rows if not (row.points or row.what_if or row.setting)]
    if measure.per_points and uncosted:
        yield f"Not ranked, for want of a points cost: {_listed(uncosted)}."


def _rankings(rows: Sequence[Row], columns: Sequence[Column], measure: Measure) -> Iterator[str]:
    """Who wins overall and into each target, then what the what-ifs are worth."""
    places = [("Overall", [row.overall for row in rows])] if rows[0].overall else []
    if len(columns) <= _MOST_COLUMNS:
        places += [
            (f"Into {column.label}", [row.scores[at] for row in rows])
            for at, column in enumerate(columns)
        ]
    for place, scores in places:
        scored = zip(rows, scores, strict=True)
        plain = [(row.label, s.value) for row, s in scored if s and s.value and not row.what_if]
        if len(plain) > 1 or (plain and place == places[0][0]):
            yield f"{place}: {ranking(plain, measure)}"
    place, scores = places[0]
    yield from _what_ifs(rows, scores, place if columns[1:] else None, measure)
    if sum(not row.what_if for row in rows) == 1:
        yield from _rules_that_are_on(rows, scores, measure)


def _rules_that_are_on(
    rows: Sequence[Row], scores: Sequence[Score | None], measure: Measure
) -> Iterator[str]:
    """A rule is worth what is lost without it."""
    worths = [
        (row.without or f"the target's {row.target_without}", score.gain, score.value)
        for row, score in zip(rows, scores, strict=True)
        if (row.without or row.target_without) and score and score.gain and score.value
    ]
    for name, gain, value in sorted(worths, key=lambda each: -abs(each[1].mean))[:_MOST_NAMES]:
        if abs(gain.mean) > digits.MARGIN * gain.stderr + 1e-9:
            verb = "adds" if gain.mean < 0 else "takes off"
            size = _shown(Metric(abs(gain.mean), value.stderr), measure)
            yield f"Already on, {name} {verb} {size}."


def ranking(entrants: Sequence[Entrant], measure: Measure) -> str:
    (name, top), *rest = _best_first(entrants, measure)
    if not rest:
        return f"{name} gives {_shown(top, measure)}."
    second, next_best = rest[0]
    if too_close(top, next_best):
        return f"{_winner(entrants, measure)}, at {_shown(top, measure)}."
    margin = f"{_shown(top, measure)} against {_figure(next_best, measure)} for {second}"
    return f"{name} is best, with {margin}."


def _best_first(entrants: Sequence[Entrant], measure: Measure) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: -measure.sign * entrant[1].mean)


def _winner(entrants: Sequence[Entrant], measure: Measure) -> str:
    _, top = _best_first(entrants, measure)[0]
    level = [name for name, value in entrants if too_close(top, value)]
    if len(level) == 1:
        return f"{level[0]} is best"
    sampled = any(value.stderr for _, value in entrants if too_close(top, value))
    return f"{'too close to call' if sampled else 'nothing to choose'} between {_listed(level)}"


def _stretches(rows: Sequence[Row], columns: Sequence[Column], measure: Measure) -> Iterator[str]:
    """Who wins over each stretch of a sweep."""
    rivals = [
        row for row in rows if not (row.target_tried or row.target_without) and row.scores[0].value
    ]
    if len(rivals) < 2:
        yield from _extremes(rows, columns, measure)
        return

    def outcome(at: int) -> tuple[str, str]:
        entrants = [(row.label, value) for row in rivals if (value := row.scores[at].value)]
        return columns[at].target, _winner(entrants, measure) if entrants else "no figure"

    for (_, winner), stretch in groupby(range(len(columns)), outcome):
        first, *rest = (columns[at].label for at in stretch)
        yield f"From {first} to {rest[-1]}: {winner}." if rest else f"At {first}: {winner}."


def _what_ifs(
    rows: Sequence[Row], scores: Sequence[Score | None], place: str | None, measure: Measure
) -> Iterator[str]:
    several = sum(not row.what_if for row in rows) > 1
    tried, own, plain = [], list[tuple[str, Metric, Metric]](), ""
    for row, score in zip(rows, scores, strict=True):
        plain = plain if row.what_if else row.label
        if score and score.value and score.gain and not (row.without or row.target_without):
            what = (row.tried or f"{row.target_tried} on the target") + row.cost
            scope = ", for ".join(filter(None, (place, plain * several)))
            tried.append((f"{scope}: {what}" if scope else what, score.value, score.gain))
            own += tried[-1:] * bool(row.tried)
    tried.sort(key=lambda entry: -abs(entry[2].mean))
    shown = tried[: _MOST_NAMES if any(row.cp for row in rows) else 2 * _MOST_NAMES]
    if own and not any(each in own for each in shown):  # the target's must not crowd them out
        shown[-1] = next(each for each in tried if each in own)
    for what, value, gain in shown:
        before = value.mean - gain.mean
        if abs(gain.mean) < 1e-9:
            yield f"{what} changes nothing."
        elif abs(gain.mean) <= digits.MARGIN * gain.stderr:
            yield f"{what} is too close to call against the plain case."
        else:
            verb = "adds" if gain.mean > 0 else "takes off"
            size = _shown(Metric(abs(gain.mean), value.stderr), measure)
            yield f"{what} {verb} {size}" + (
                f" ({gain.mean / before:+.0%})." if before > 1e-9 else "."
            )


def _extremes(rows: Sequence[Row], columns: Sequence[Column], measure: Measure) -> Iterator[str]:
    cells = [
        (f"{row.label}, {column.label}" if rows[1:] else column.label, score.value)
        for row in rows
        for column, score in zip(columns, row.scores, strict=True)
        if score.value
    ]
    if cells:
        low, high = (pick(cells, key=lambda cell: cell[1].mean) for pick in (min, max))
        if too_close(low[1], high[1]):
            outcome = "Too close to call" if high[1].stderr else "No difference"
            yield f"{outcome}: {_shown(high[1], measure)} everywhere."
        else:
            least, most = _figure(low[1], measure), _shown(high[1], measure)
            yield f"From {least} ({low[0]}) to {most} ({high[0]})."


def _figure(value: Metric, measure: Measure) -> str:
    return digits.score(value, measure.metric in CHANCES)


def _shown(value: Metric, measure: Measure) -> str:
    per = " per 100 points" * measure.per_points
    return f"{_figure(value, measure)} {measure.metric.replace('_', ' ')}{per}"


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
