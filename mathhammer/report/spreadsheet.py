"""CSV: one row for each result, unrounded."""

import csv
from collections.abc import Sequence
from io import StringIO

from mathhammer.report.page import Record
from mathhammer.results.attack import Metric, Result

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")
_LAST = ("not_applied", "notes")


def record(result: Result, about: Record | None = None) -> Record:
    """`about` holds a command's own columns."""
    figures: dict[str, float | None] = {}
    for name, metric in result.metrics.items():
        figures |= columns_of(name, metric)
    return {
        "edition": result.edition,
        "engine": result.engine,
        "trials": result.trials,
        "seed": result.seed,
        "attacker": result.attacker,
        "target": result.target,
        "situation": ", ".join(result.situation),
        **(about or {}),
        **figures,
        "not_applied": "; ".join(result.not_applied),
        "notes": " ".join(result.notes),
    }


def columns_of(name: str, metric: Metric | None) -> dict[str, float | None]:
    mean, stderr = (metric.mean, metric.stderr) if metric else (None, None)
    return {f"{name}_mean": mean, f"{name}_stderr": stderr}


def spreadsheet(records: Sequence[Record]) -> str:
    """A metric that only some rows have is left empty in the others."""
    names = dict.fromkeys(name for row in records for name in row)
    text = StringIO()
    writer = csv.DictWriter(text, sorted(names, key=_LAST.__contains__), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _inert(value) for name, value in row.items()} for row in records)
    return text.getvalue()


def _inert(value: str | float | None) -> str | float | None:
    if isinstance(value, str) and value.lstrip().startswith(_STARTS_A_FORMULA):
        return f"'{value}"
    return value
