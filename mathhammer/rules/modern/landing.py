"""Enters a stream of wounds in the Plan, with its saves in the order that the edition has them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.plan import Counter
from mathhammer.rules.modern.blows import KNOWN_SAVE, Fates, SaveOutcome, Waiting, Wound, save_apart
from mathhammer.rules.modern.saves import SavingThrow
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, Marking
from mathhammer.rules.planning.d6 import FACES, Test
from mathhammer.rules.planning.states import Blow


def only_difference(savable: Fates, devastating: Fates) -> Test | None:
    """Returns the save, if a wound that fails it does just what a Devastating Wound does."""
    save = savable.saves[0]
    plain = set(savable.saves) == {SavingThrow(save.test)}
    alike = (savable.order, savable.damage) == (devastating.order, devastating.damage)
    return save.test if plain and alike else None


def land_sorted(
    builder: PlanBuilder,
    wounds: Counter,
    saves: Fates,
    firsts: Sequence[int],
    case: Case,
    line: int,
    watched: Callable[[Blow], Blow] | None = None,
) -> None:
    """Roll all the saves and land them lowest first. `firsts` is the leading group in each case.

    Faces that every group treats alike form a band, and only the number of dice in each matters.
    If each blow is to be `watched`, the wounds that every group saves are left in `wounds`.
    """

    def strike(dice: Counter, blow: Blow) -> None:
        builder.strike(TARGET, dice, watched(blow) if watched else blow, line)

    bands = _bands(saves)
    # Re-rolls come before sorting, so the first group's save decides them.
    tests = [saves.saves[first].test for first in firsts]
    face = max(save.known_die for save in saves.saves)
    known = _take_known_die(builder, wounds, saves) if face else None
    for at, band in enumerate(bands):
        shares = [_share_of_the_rest(test, band) for test in tests]
        if at and any(save.single_reroll for save in saves.saves):
            waited = _band_wound(saves, at, 1.0, Waiting(at))
            builder.strike(TARGET, builder.dice(1), waited, line)
        if band is bands[-1] and len(set(shares)) == 1 and not watched:
            # Whatever is left lands here or is saved, which spares a roll.
            builder.strike(TARGET, wounds, _band_wound(saves, at, shares[0]), line)
        else:
            dice = builder.roll(wounds, [odds.chance(share) for share in shares], case, spend=True)
            strike(dice, _band_wound(saves, at, 1.0))
        if known is not None and face in band:  # it may yet come to a group that needs more
            groups = zip(saves.saves, saves.damage, strict=True)
            fates = (
                SaveOutcome.of(save, damage, lambda test: float(face < test.need))
                for save, damage in groups
            )
            strike(known, Wound(saves.ranks, saves.order, tuple(fates)))


def _take_known_die(builder: PlanBuilder, wounds: Counter, saves: Fates) -> Counter:
    """Gives 1 if it replaces one of the dice, as it does if it would save the first group."""

    def is_used(state: Casualties) -> int:
        first = saves.saves[saves.ranks.next_victim(state, saves.order)]
        return int(bool(first.known_die) and KNOWN_SAVE not in state.marks)

    each = [odds.NOTHING, odds.certain(1)]
    die = builder.roll(wounds, each, builder.read(TARGET, is_used), spend=True, most=1)
    builder.strike(TARGET, builder.roll(die, each[1:]), Marking(frozenset([KNOWN_SAVE])))
    return die


@by_identity(1024)
def _bands(saves: Fates) -> list[range]:
    needs = sorted({test.need for s in saves.saves for test in (s.test, s.once_lost) if test})
    return [range(low, high) for low, high in pairwise((1, *needs))]


@lru_cache(maxsize=1024)
def _share_of_the_rest(test: Test, band: range) -> float:
    return sum(map(test.ends_on, band)) / (sum(map(test.ends_on, FACES[band.start - 1 :])) or 1)


@by_identity(4096)
def _band_wound(saves: Fates, at: int, share: float, only_if: Waiting | None = None) -> Blow:
    """Returns a die that shows a face of band `at` with chance `share`, and is otherwise saved."""
    band = (bands := _bands(saves))[at]
    waits = tuple((Waiting(later), len(bands[later]) / 6) for later in range(at + 1, len(bands)))
    fates = []
    for save, damage in zip(saves.saves, saves.damage, strict=True):
        fate = SaveOutcome.of(save, damage, lambda test: share * (band.start < test.need))
        if save.single_reroll and (fails := fate.fails):
            test = save.test
            fresh = sum(map(test.first_time, band)) / sum(map(test.ends_on, band))
            fate = replace(fate, may_reroll=fails * fresh, fails_again=band[-1] / 6, waits=waits)
        fates.append(fate)
    return save_apart(Wound(saves.ranks, saves.order, tuple(fates), only_if=only_if))
