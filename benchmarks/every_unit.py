"""Every datasheet shoots, fights and is attacked with all its rules on, and the engines agree.

python -m benchmarks.every_unit
"""

import re
import sys
from collections.abc import Iterator
from math import sqrt
from typing import Any

import mathhammer
from benchmarks.__main__ import row
from benchmarks.measure import Measure
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role
from mathhammer.reading.packs.catalogue import Packs

TRIALS = 2_000
STANDARD_ERRORS = 5.5  # luck passes this about once in ten thousand runs of the whole

_TARGET = "5x T5 Sv3+ W3 [infantry]"
_ATTACKER = "8x R24 A1 BS3+ S8 AP-2 D2"
_UNARMED = re.compile(r"has no (?:ranged |melee )?weapons")


def names() -> list[str]:
    return sorted({f"datasheet:{sheet.full_name}" for sheet in Packs()[Edition.ELEVENTH].listings})


def faults_of(name: str) -> Iterator[str]:
    questions: dict[str, tuple[str, str, Role, dict[str, Any]]] = {
        "shooting": (name, _TARGET, Role.ATTACKER, {"shoot": True, "range": 6}),
        "fighting": (name, _TARGET, Role.ATTACKER, {"melee": True, "charged": True}),
        "attacked": (_ATTACKER, name, Role.TARGET, {}),
    }
    for doing, question in questions.items():
        try:
            fault = _disagreement(*question)
        except mathhammer.InputError as error:
            fault = "" if _UNARMED.search(str(error)) else str(error)
        if fault:
            yield f"{name}, {doing}: {fault}"


def _disagreement(attacker: str, target: str, side: Role, options: dict[str, Any]) -> str:
    plain = mathhammer.attack(attacker, target, exact=True, **options)
    own = [each.rule for each in plain.rules if each.side is side and each.rule.effects]
    switch = "rule" if side is Role.ATTACKER else "target_rule"
    options = options | {switch: list({r.family: r.name for r in own}.values())}  # one mode each
    exact = mathhammer.attack(attacker, target, exact=True, **options).damage
    rolled = mathhammer.attack(attacker, target, trials=TRIALS, threads=1, **options).damage
    # An outcome too rare for these trials to meet shows in no error, so allow for a few.
    allowed = STANDARD_ERRORS * rolled.stderr + 1 / sqrt(TRIALS)
    if abs(exact.mean - rolled.mean) <= allowed:
        return ""
    return f"{exact.mean:.3f} exactly, but {rolled.mean:.3f} ± {rolled.stderr:.3f} simulated"


def run() -> Iterator[Measure]:
    everyone, sound = names(), 0
    for name in everyone:
        faults = list(faults_of(name))
        sound += not faults
        for fault in faults:
            print(fault, file=sys.stderr, flush=True)
    share, detail = 100 * sound / len(everyone), f"{sound} of {len(everyone)}"
    yield Measure("Units on which the engines agree", share, 100, unit="%", detail=detail)


if __name__ == "__main__":
    [measure] = run()
    print(row(measure))
    sys.exit(not measure.met)
