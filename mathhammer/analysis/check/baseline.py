"""The baseline file: recorded distributions, as sorted text that reads well in a diff."""

import json
from collections.abc import Mapping
from math import isfinite
from pathlib import Path
from typing import Any
from unicodedata import category

from msgspec import Struct

from mathhammer import limits
from mathhammer.analysis.inputs import Description
from mathhammer.errors import InputError, quoted
from mathhammer.reading.text import shown
from mathhammer.results.attack import Metric, Result
from mathhammer.saving import check_writable, write_whole

FORMAT = 1
_DECIMALS = 11


class Record(Struct, frozen=True):
    attacker: str
    target: str
    edition: str
    trials: int | None  # None if it is exact
    metrics: Mapping[str, Metric]
    inputs: Mapping[str, Description] | None = None  # of each side, and of the options

    @classmethod
    def of(cls, result: Result, inputs: Mapping[str, Description] | None = None) -> "Record":
        return cls(
            result.attacker, result.target, result.edition, result.trials, result.metrics, inputs
        )


def read_baseline(path: Path) -> dict[str, Record]:
    if not path.exists():
        return {}
    cure = "Restore it, or delete it and run `mathhammer check --update`."
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT:
            raise InputError(f"{shown(path)}: a newer mathhammer wrote this file. Upgrade.")
        return {name: _record(name, entry) for name, entry in document["cases"].items()}
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot be read ({error.strerror}).") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{shown(path)}:{error.lineno}: not valid JSON. {cure}") from None
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
        raise InputError(f"{shown(path)}: this is not a whole baseline. {cure}") from None


def check_recordable(path: Path) -> None:
    try:
        check_writable(path)
    except InputError:
        raise InputError(
            f"{shown(path)}: --update cannot write here. Make the file and its folder writable."
        ) from None


def write_baseline(path: Path, records: Mapping[str, Record]) -> None:
    cases = {name: _entry(records[name]) for name in sorted(records)}
    editions = ", ".join(sorted({record.edition for record in records.values()}))
    document = {"format": FORMAT, "edition": editions, "cases": cases}
    write_whole(path, (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode())


def _entry(record: Record) -> dict[str, Any]:
    return {
        "attacker": record.attacker,
        "target": record.target,
        "edition": record.edition,
        "engine": "simulation" if record.trials else "exact",
        **({"trials": record.trials} if record.trials else {}),
        **({"inputs": record.inputs} if record.inputs else {}),
        "metrics": {name: _figures(record.metrics[name]) for name in sorted(record.metrics)},
    }


def _figures(metric: Metric) -> dict[str, Any]:
    figures: dict[str, Any] = {"mean": round(metric.mean, _DECIMALS)}
    if metric.stderr:
        figures["stderr"] = round(metric.stderr, _DECIMALS)
    if metric.distribution is not None:
        chances = (round(chance, _DECIMALS) for chance in metric.distribution)
        figures["distribution"] = {str(n): chance for n, chance in enumerate(chances) if chance}
    return figures


def _record(name: str, entry: Mapping[str, Any]) -> Record:
    trials = int(entry["trials"]) if entry["engine"] == "simulation" else None
    metrics = {metric: _metric(figures) for metric, figures in entry["metrics"].items()}
    inputs = entry.get("inputs")
    texts = [name, entry["attacker"], entry["target"], entry["edition"], *metrics]
    for described in inputs.values() if inputs is not None else ():
        for subject, figures in described.items():
            texts += (subject, *figures.keys(), *figures.values())
    if "damage" not in metrics or (trials is not None and trials < 2):
        raise ValueError(quoted(name))
    if {"Cc", "Cs"} & set(map(category, set("".join(texts)))):  # unfit for a terminal
        raise ValueError(quoted(name))
    return Record(entry["attacker"], entry["target"], entry["edition"], trials, metrics, inputs)


def _metric(figures: Mapping[str, Any]) -> Metric:
    distribution = None
    if "distribution" in figures:
        chances = {int(n): float(chance) for n, chance in figures["distribution"].items()}
        if not (abs(sum(chances.values()) - 1) < 0.5 and max(chances) <= limits.STATES):
            raise ValueError("not a distribution")
        distribution = tuple(chances.get(n, 0.0) for n in range(max(chances) + 1))
    metric = Metric(float(figures["mean"]), float(figures.get("stderr", 0)), distribution)
    if not isfinite(metric.mean + metric.stderr):
        raise ValueError("not a number")
    return metric
