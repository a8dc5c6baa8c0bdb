"""Hands a batch of Plans to the loop as one run of numbers, and reads its answers."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from struct import Struct as Packing

import numpy as np
from msgspec import Struct

from mathhammer.engines.estimates import Findings
from mathhammer.engines.exact import layout
from mathhammer.engines.exact.running import answers_to
from mathhammer.memo import Table
from mathhammer.plan import Counter, Floats, Plan, Read, Roll, Step, Tally, WoundTransition

_head = Packing(f"={layout.HEAD}q").pack
_WORD = 8  # bytes
_ANY_NUMBER = 1 << 30  # of dice
_AT_ONCE = 1 << 20  # words in one call, so that neither memory nor the wait for Ctrl-C grows

_Tallies = tuple[Tally | None, ...]  # of the means of some steps


class _Means(Struct, frozen=True, gc=False):
    tallies: _Tallies
    answers: Floats  # of a batch
    stop: int  # where this Plan's end

    def __call__(self) -> dict[Tally, float]:
        sums: dict[Tally, float] = defaultdict(float)
        means = self.answers[self.stop - len(self.tallies) : self.stop].tolist()
        for tally, mean in zip(self.tallies, means, strict=True):
            if tally:
                sums[tally] += mean
        return dict(sums)


class _Answers(Struct, frozen=True, gc=False):
    """Where one Plan's answers lie among those of its batch."""

    start: int
    sides: list[int]  # how many each has
    tallies: _Tallies
    stop: int

    def findings(self, numbers: Floats) -> Findings | None:
        endings, at = [], self.start + 1
        for size in self.sides:
            endings.append(numbers[at : (at := at + size)])
        means = _Means(self.tallies, numbers, self.stop)
        return Findings(endings, means) if numbers[self.start] else None


def solved(plans: Sequence[Plan], *, from_each: bool = False) -> list[Findings | None]:
    """Gives None for each Plan that is too large for the loop.

    If the first side starts `from_each` of its states, an ending has a chance for each of those.
    """
    found: list[Findings | None] = []
    words, waiting, size = bytearray(), list[_Answers](), 0
    for plan in plans:
        waiting.append(answers := _write(plan, words, size, from_each))
        size = answers.stop
        if len(found) + len(waiting) == len(plans) or len(words) // _WORD + size > _AT_ONCE:
            numbers = answers_to(len(waiting), words, size)
            found += [each.findings(numbers) for each in waiting]
            words, waiting, size = bytearray(), [], 0
    return found


def _write(plan: Plan, words: bytearray, start: int, from_each: bool) -> _Answers:
    """Adds a Plan to the `words`. Its answers are to begin at `start`."""
    steps, tallies = [], list[Tally | None]()
    for step in plan.steps:
        written, own = _STEPS.get(step) or _written(step)
        steps.append(written)
        tallies += own
    first, second = plan.sides[0].states, plan.sides[1].states if plan.sides[1:] else 1
    body, starts = b"".join(steps), first if from_each else 1
    count, length = 1 + starts * (first + second) + len(tallies), layout.HEAD + len(body) // _WORD
    words += _head(length, len(steps), count, starts, first, second, 0, 0, 0) + body
    sides = [starts * side.states for side in plan.sides]
    return _Answers(start, sides, tuple(tallies), start + count)


_STEPS: Table[Step, tuple[bytes, _Tallies]] = Table(16_000_000)  # bytes


def _written(step: Step) -> tuple[bytes, _Tallies]:
    tallies: _Tallies = ()
    if isinstance(step, Roll):
        faces, tallies = max(map(len, step.each)), (step.tally,)
        figures = np.array([die + (0.0,) * (faces - len(die)) for die in step.each]).tobytes()
        counters = _number(step.pool), _number(step.into), _number(step.case)
        spends, most = step.spend and step.pool is not None, step.most or _ANY_NUMBER
        head = layout.ROLL, *counters, spends, most, len(step.each), faces
    elif isinstance(step, Read):
        figures = np.array(step.values, np.int64).tobytes()
        counters = layout.NONE, _number(step.into), _number(step.side)
        head = layout.READ, *counters, False, 1, len(step.values), max(step.values) + 1
    else:
        wound = step.transition
        figures, tallies = _moves(wound), _tallies(step.line, *wound.means)
        counters = _number(step.pool), _number(step.side), layout.NONE
        head = layout.STRIKE, *counters, False, 0, len(wound.chance), len(tallies)
    written = _head(layout.HEAD + len(figures) // _WORD, *head) + figures
    return _STEPS.keep(step, (written, tallies), 2 * len(written) + 400)


def _number(counter: Counter | None) -> int:
    return layout.NONE if counter is None else counter + 1


def _moves(wound: WoundTransition) -> bytes:
    places = (np.asarray(each, np.int64) for each in (wound.before, wound.after))
    chances = (np.asarray(each, np.float64) for each in (wound.chance, *wound.means.values()))
    return b"".join([each.tobytes() for each in (*places, *chances)])


@lru_cache(maxsize=1024)
def _tallies(line: int | None, *metrics: str) -> tuple[Tally, ...]:
    return tuple(Tally(metric, line) for metric in metrics)
