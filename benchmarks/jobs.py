"""Jobs that are timed in a fresh process, so that no cache has seen them.

Run as a script, this uses the mathhammer on PYTHONPATH, which may be an earlier release. So it
imports nothing else of this repository, and calls only the public interface.
"""

import gc
import json
import sys
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any

import mathhammer

REPEATS = 50


def calls(asked: list[tuple[str, list[str], dict[str, Any]]]) -> list[tuple[float, float | None]]:
    """Times each call of a function, with its sides and options, and gives one of its figures."""
    replies: list[tuple[float, float | None]] = []
    for function, sides, options in asked:
        start = process_time()
        found = getattr(mathhammer, function)(*sides, **options, threads=1)
        answer = _figure(found)
        taken = process_time() - start
        # Each tree offers the stratagems of its own data, so their numbers differ.
        is_per_cell = options.get("try_rules")
        replies.append((taken / len(found.results), None) if is_per_cell else (taken, answer))
    return replies


def _figure(found: Any) -> float:
    match found:
        case mathhammer.Result():
            return found.damage.mean
        case mathhammer.Comparison():
            return fmean(result.damage.mean for result in found.results)
        case mathhammer.Ranking():
            return fmean(result.damage.mean for result in found.comparison.rows[0].results)
    return float(found.value)


def repeated(attacker: str, target: str) -> float:
    """Times a default call that has been made before, but with other dice."""
    mathhammer.attack(attacker, target, threads=1)
    start = process_time()
    for seed in range(REPEATS):
        _figure(mathhammer.attack(attacker, target, seed=seed + 1, threads=1))
    return (process_time() - start) / REPEATS


def pairings(names: list[str]) -> float:
    """Times an exact call for two units that have each been seen, but never together."""
    for name in names:
        mathhammer.attack(name, name, exact=True)
    start = process_time()
    for attacker, target in (pairs := list(permutations(names, 2))[::3]):
        _figure(mathhammer.attack(attacker, target, exact=True))
    return (process_time() - start) / len(pairs)


def rows(attackers: list[str], targets: list[str], exact: bool, file: str) -> None:
    """Compares a few attackers at a time and keeps no results. It writes its cells and seconds."""
    cells, start = 0, process_time()
    for at in range(0, len(attackers), 5):
        found = mathhammer.compare(attackers[at : at + 5], targets, exact=exact, threads=1)
        _figure(found)
        cells += len(found.results)
        del found
    Path(file).write_text(json.dumps([cells, process_time() - start]), "utf-8")


def _warm_up() -> None:
    """Imports what the jobs need and loads the kernel, with a question that none asks."""
    attack = partial(mathhammer.attack, "3x A2 BS5+ S6 AP-2 D3", "2x T7 Sv5+ W4")
    for edition in ("10e", "11e"):
        attack(edition=edition, exact=True)
        attack(edition=edition, trials=1000)


if __name__ == "__main__":
    _warm_up()
    gc.freeze()  # or a full collection of all that was imported would land in one call
    job, *arguments = sys.argv[1:]
    print(json.dumps(globals()[job](*map(json.loads, arguments))))
