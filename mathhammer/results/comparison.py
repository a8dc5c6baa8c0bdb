"""What `compare` finds: a matrix of attackers against targets."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.data_version import as_json, oldest
from mathhammer.results import places, wording
from mathhammer.results.attack import JSON_FORMAT, Metric, Result, caveats_of
from mathhammer.results.remarks import Remark

Setting = tuple[str, float]  # a swept figure and its value


class Score(Struct, frozen=True):
    """A figure in the matrix. It is None where a missing cost leaves nothing to divide by."""

    value: Metric | None
    gain: Metric | None = None  # of a what-if, over the plain case
    best: bool = False  # in its column, or too close to the best to call

    def to_dict(self) -> dict[str, Any]:
        return {
            "value": self.value and self.value.to_dict(),
            "gain": self.gain and self.gain.to_dict(),
            "best": self.best,
        }


class Column(Struct, frozen=True):
    label: str
    target: str
    weight: float
    setting: Setting | None = None


class Row(Struct, frozen=True):
    label: str
    attacker: str
    points: float | None
    results: tuple[Result, ...]  # by column
    scores: tuple[Score, ...]
    overall: Score | None  # the weighted mean, if there are several targets and no sweep
    tried: str | None = None
    target_tried: str | None = None
    setting: Setting | None = None
    phase: str | None = None  # "shooting" or "melee", where the rows do not share one
    cp: int | None = None  # of a rule that is tried
    added_points: float | None = None  # of an enhancement that is tried
    detachment_points: int | None = None  # of a detachment that is tried
    without: str | None = None  # a rule that is on, and is left out to show its worth
    target_without: str | None = None

    @property
    def cost(self) -> str:
        costs = (self.cp, "CP"), (self.added_points, " points"), (self.detachment_points, "DP")
        return "".join(f" ({cost:g}{unit})" for cost, unit in costs if cost is not None)

    @property
    def what_if(self) -> str | None:
        """What sets this row apart from its plain case."""
        if left_out := self.without or self.target_without:
            return f"{'' if self.without else 'target '}without {left_out}"
        if self.target_tried:
            return f"target with {self.target_tried}{self.cost}"
        return self.tried and f"with {self.tried}{self.cost}"


class Durability(Struct, frozen=True):
    """How many times a row's attacker must attack for the target to lose 100 points' worth."""

    target: str
    points: float
    attacks: tuple[Metric | None, ...]  # by row; None if it can do no harm
    overall: Metric | None  # with all the rows taking turns

    def to_dict(self) -> dict[str, Any]:
        return {
            "target": self.target,
            "points": self.points,
            "attacks": [each and each.to_dict() for each in self.attacks],
            "overall": self.overall and self.overall.to_dict(),
        }


class Comparison(Struct, frozen=True):
    edition: str
    metric: str
    per_points: bool  # scores are per 100 points
    rows: tuple[Row, ...]
    columns: tuple[Column, ...]
    verdict: tuple[str, ...]
    remarks: tuple[Remark, ...]  # about the whole; each cell has its own too
    target_with: tuple[str, ...] = ()  # abilities that every target was given
    durability: tuple[Durability, ...] = ()  # if it was asked for, toughest first
    # With `try_rules`: a row without each rule that is on, and how many of `rows` come before it.
    rules_on: tuple[tuple[int, Row], ...] = ()

    def with_rules_on(self) -> "Comparison":
        """Returns it with those rows in their places."""
        rows = list(self.rows)
        for place, row in reversed(self.rules_on):
            rows.insert(place, row)
        return replace(self, rows=tuple(rows), rules_on=()) if self.rules_on else self

    @property
    def results(self) -> tuple[Result, ...]:
        """Every cell, row by row."""
        return tuple(result for row in self.rows for result in row.results)

    @property
    def not_applied(self) -> tuple[str, ...]:
        return self.sentences(lambda remark: not remark.is_note)

    @property
    def notes(self) -> tuple[str, ...]:
        return caveats_of(self.results) + self.sentences(lambda remark: remark.is_note)

    def sentences(self, wanted: Callable[[Remark], bool]) -> tuple[str, ...]:
        """Gives each remark once, with the rows and columns that it holds for."""
        rows, columns = [row.label for row in self.rows], [column.label for column in self.columns]
        placed = places.gathered((row.results for row in self.rows), wanted)
        return (
            *map(wording.sentence, filter(wanted, self.remarks)),
            *(places.sentence(each, rows, columns) for each in placed),
        )

    def folded(self) -> "Comparison":
        """Merges attackers that are alike into one row, and such targets into one column."""
        down: dict[Hashable, list[Row]] = {}
        for row in self.rows:
            down.setdefault(id(row.results[0].metrics), []).append(row)
        across: dict[Hashable, list[int]] = {}
        for at, result in enumerate(self.rows[0].results):
            across.setdefault(id(result.metrics), []).append(at)
        kept = [alike[0] for alike in across.values()]
        rows = (
            replace(
                first,
                label=_joined([row.label for row in (first, *others)]),
                results=tuple(first.results[at] for at in kept),
                scores=tuple(first.scores[at] for at in kept),
            )
            for first, *others in down.values()
        )
        columns = (
            replace(self.columns[alike[0]], label=_joined([self.columns[at].label for at in alike]))
            for alike in across.values()
        )
        return replace(self, rows=tuple(rows), columns=tuple(columns))

    def cells(self) -> Iterator[tuple[Row, Column, Result, Score]]:
        for row in self.rows:
            for column, result, score in zip(self.columns, row.results, row.scores, strict=True):
                yield row, column, result, score

    def to_dict(self) -> dict[str, Any]:
        """The comparison as `--format json` prints it."""
        return {
            "format": JSON_FORMAT,
            "edition": self.edition,
            "metric": self.metric,
            "per_points": self.per_points,
            "verdict": list(self.verdict),
            "not_applied": list(self.not_applied),
            "notes": list(self.notes),
            **as_json(oldest(result.data for result in self.results)),
            "overall": [_about(row) | row.overall.to_dict() for row in self.rows if row.overall],
            **({"durability": [d.to_dict() for d in self.durability]} if self.durability else {}),
            **({"rules_on": self._worths()} if self.rules_on else {}),
            "results": [
                result.to_dict()
                | _about(row)
                | {"sweep": dict(filter(None, (row.setting, column.setting)))}
                | {"column": column.label, "weight": column.weight, "score": score.to_dict()}
                for row, column, result, score in self.cells()
            ],
        }

    def _worths(self) -> list[dict[str, Any]]:
        return [
            {
                "row": row.label,
                "attacker": row.attacker,
                "phase": row.phase,
                "column": column.label,
                "rule": row.without or row.target_without,
                "side": "attacker" if row.without else "target",
                "worth": score.gain and -score.gain.mean,
                "without": score.value and score.value.to_dict(),
            }
            for _, row in self.rules_on
            for column, score in zip(self.columns, row.scores, strict=True)
        ]


def _joined(labels: Sequence[str]) -> str:
    """ "Boyz" and "Boyz 2" are "Boyz (x2)"."""
    if len(labels) == 1:
        return labels[0]
    names = dict.fromkeys(re.sub(r" (?:#?\d+|\(\d+\))(?= \+| \(|$)", "", label) for label in labels)
    return " = ".join(labels) if len(names) > 1 else f"{next(iter(names))} (x{len(labels)})"


def _about(row: Row) -> dict[str, Any]:
    return {
        "row": row.label,
        "attacker": row.attacker,
        "points": row.points,
        "try": row.tried,
        "target_try": row.target_tried,
        "phase": row.phase,
        "cp": row.cp,
        "added_points": row.added_points,
        "detachment_points": row.detachment_points,
    }
