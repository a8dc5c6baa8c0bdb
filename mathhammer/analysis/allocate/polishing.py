"""Improves the plans of a large case: two targets trade shots, or one shot moves."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from mathhammer.analysis.allocate.ordering import best_order
from mathhammer.analysis.allocate.tables import (
    GAIN,
    Shot,
    Shots,
    Tables,
    by_target,
    by_unit,
    count_splits,
    merged,
)
from mathhammer.analysis.allocate.volleys import portions
from mathhammer.engines.products import times
from mathhammer.plan import Floats

_SHOTS = 100  # in all the plans that are polished
_ROUNDS = 4
_LOTS = 13  # that two targets can trade at once
_CUTS = 4  # of a shot, when some of its weapons move
_NOWHERE = -1  # the target of weapons that hold their fire


class _Lot(NamedTuple):
    """Shots that change their target together."""

    target: int
    shots: Shots
    sent: Shots  # the same weapons, at the other target
    bit: int  # 0 if it must stay


def best_polished(tables: Tables, plans: Iterable[Shots]) -> Shots:
    """Polishes the first few plans, since the best before it is often not the best after."""
    found: list[Shots] = []
    settled: set[Hashable] = set()
    fee, room = 0.0, _SHOTS
    for shots in plans:
        if (room := room - len(shots)) < 0 and found:
            break
        fee = fee or tables.trifle(tables.total(shots))
        for _ in range(_ROUNDS):
            before = best_order(tables, shots)
            shots = _moved(tables, _traded(tables, before, fee, settled), fee)
            if shots == before:
                break
        found.append(shots)
    best = max(found, key=lambda shots: tables.total(shots) - fee * count_splits(tables, shots))
    return best_order(tables, best)


def _traded(tables: Tables, shots: Shots, fee: float, settled: set[Hashable]) -> Shots:
    """Lets each pair of targets trade. One that gains nothing is `settled`, with its shots."""
    aimed, units = by_target(shots), by_unit(tables, shots)
    for pair in combinations(range(len(tables.scores)), 2):
        own = aimed.get(pair[0], ()) + aimed.get(pair[1], ())
        if own and (pair, own) not in settled:
            if traded := _best_trade(tables, units, pair, fee):
                shots, aimed, units = traded, by_target(traded), by_unit(tables, traded)
            else:
                settled.add((pair, own))
    return shots


def _best_trade(
    tables: Tables, units: Sequence[Shots], pair: tuple[int, int], fee: float
) -> Shots | None:
    """Weighs every way to share the shots at two targets, and gives the plan if one gains.

    A way is a number, with a bit set for each lot of shots that changes its target.
    """
    parts: list[tuple[int, Shots]]
    parts = [(at, (s,)) for at, own in enumerate(units) for s in own if s.target in pair]
    if parts[_LOTS:]:  # all that a unit sends at one target must then move together
        volleys = ((at, each) for at, own in enumerate(units) for each in by_target(own).values())
        parts = [(at, volley) for at, volley in volleys if volley[0].target in pair]
    rows = {target: tables.unhurt[target][None] for target in pair}  # its chances, by way
    lots: dict[int, list[_Lot]] = {}  # by unit
    for place, (at, shots) in enumerate(parts):
        here, there = shots[0].target, sum(pair) - shots[0].target
        sent = tables.aimed(((shot.group, shot.copies) for shot in shots), there)
        bit = len(rows[here]) if sent and len(parts) - place <= _LOTS else 0
        lots.setdefault(at, []).append(_Lot(here, shots, sent, bit))
        hit = times(rows[here], tables.chained(shots, here))
        rows[here] = np.concatenate((hit, rows[here])) if bit else hit
        if bit:
            hit = times(rows[there], tables.chained(sent, there))
            rows[there] = np.concatenate((rows[there], hit))
    values = rows[pair[0]].dot(tables.scores[pair[0]]) + rows[pair[1]].dot(tables.scores[pair[1]])
    shared = {at: own for at, own in lots.items() if own[1:]}  # only these can change their fees
    if values.max() + fee * len(shared) <= values[0] + GAIN:
        return None
    ways = np.arange(len(values))
    for at, own in shared.items():
        fixed = {shot.target for shot in units[at] if shot.target not in pair}
        fixed |= {lot.target for lot in own if not lot.bit}
        moved = ways & sum(lot.bit for lot in own)
        leaving = (sum(lot.bit for lot in own if lot.target == t) for t in set(pair) - fixed)
        used = len(fixed) + sum(moved != bits for bits in leaving)
        values -= np.where(used > tables.splits, np.inf, fee * used)
    if values[best := int(values.argmax())] <= values[0] + GAIN:
        return None
    traded = [[shot for shot in own if shot.target not in pair] for own in units]
    for at, own in lots.items():
        traded[at] += chain(*(lot.sent if best & lot.bit else lot.shots for lot in own))
    return tuple(chain(*map(merged, traded)))


def _moved(tables: Tables, shots: Shots, fee: float) -> Shots:
    """Moves each shot's weapons in turn, or some of them, to where they gain most."""
    units, chances = by_unit(tables, shots), list(tables.unhurt)
    worths = iter(tables.worths_after(shots))
    done: list[Shot] = []
    for own in units:
        made: list[Shot] = []
        waiting = [(shot, next(worths)) for shot in own]
        waiting += ((shot, waiting[-1][1]) for shot in _held(tables, own))
        for at, (shot, after) in enumerate(waiting):
            others = {each.target for each in (*made, *(each for each, _ in waiting[at + 1 :]))}
            for part in _best_move(tables, shot, others - {_NOWHERE}, chances, after, fee):
                chances[part.target] = chances[part.target] @ tables.matrix(part)
                made.append(part)
        done += merged(made)
    return tuple(done)


def _held(tables: Tables, shots: Shots) -> Iterator[Shot]:
    """Yields the weapons of a unit that its shots leave unused."""
    for at in tables.units[tables.groups[shots[0].group].unit]:
        if left := tables.groups[at].copies - sum(s.copies for s in shots if s.group == at):
            yield Shot(at, _NOWHERE, 0, left)


def _best_move(
    tables: Tables,
    shot: Shot,
    others: set[int],
    chances: Sequence[Floats],
    worths: Sequence[Floats],
    fee: float,
) -> Shots:
    """Finds what a shot had best become. `others` are the targets of its unit's other shots."""

    def gain(part: Shot) -> float:
        before, after = chances[part.target], worths[part.target]
        return float((before.dot(tables.matrix(part)) - before).dot(after))

    def kept(copies: int) -> tuple[Shots, float, set[int]]:
        if not copies or shot.target == _NOWHERE:
            return (), 0, others
        return (part := shot._replace(copies=copies),), gain(part), others | {shot.target}

    best, most, targets = kept(shot.copies)
    most += GAIN - fee * len(targets)
    for count in {1, *portions(shot.copies, _CUTS)} - {0}:
        rest, rest_gains, targets = kept(shot.copies - count)
        for target, mode in tables.groups[shot.group].aims:
            used = len(targets) + (target not in targets)
            if used <= tables.splits and not (rest and target == shot.target):
                part = Shot(shot.group, target, mode, count)
                # Dividing like weapons is some trouble too, even between targets already chosen.
                if (total := rest_gains + gain(part) - fee * (used + len(rest) / 2)) > most:
                    best, most = (*rest, part), total
    return best
