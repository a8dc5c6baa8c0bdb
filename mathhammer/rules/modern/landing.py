"""Lands a pool's wounds on the target: one by one, or in the order of their sorted saves."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.plan import Counter
from mathhammer.rules.common.choices import Site
from mathhammer.rules.modern.blows import (
    KNOWN_SAVE,
    Fates,
    SaveOutcome,
    Waiting,
    Wound,
    fates_of,
    save_apart,
)
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.pool import Pool
from mathhammer.rules.modern.reserves import Reserves, SingleUse
from mathhammer.rules.modern.saves import SavingThrow
from mathhammer.rules.modern.sight import Standing
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, Marking
from mathhammer.rules.planning.combined import InTurn
from mathhammer.rules.planning.d6 import FACES, Test
from mathhammer.rules.planning.states import Blow

if TYPE_CHECKING:
    from mathhammer.rules.modern.reactions import Reactions

HeldBack = list[tuple[Counter, Blow, int]]  # mortal wounds that are yet to land, with their row
_DEFENDERS_DICE = (
    ("single_reroll", "re-roll"),
    ("known_die", "known die"),
    ("changes_one", "change to 6"),
)


class PoolLander:
    """Lands one pool, at its `place` among its unit's and its `row` among the accounts."""

    _standings: Sequence[Standing]  # what may be left of the target as the pool begins
    _by_standing: Case

    def __init__(
        self,
        builder: PlanBuilder,
        book: EditionRules,
        reserves: Reserves,
        pool: Pool,
        place: int,
        row: int,
        mortal_wounds_each: float,
        reactions: "Reactions | None",
    ) -> None:
        self._builder, self._book, self._reserves = builder, book, reserves
        self._pool, self._place, self._row = pool, place, row
        self._mortal_wounds_each, self._reactions = mortal_wounds_each, reactions
        self._held: HeldBack = []

    def _land(self, streams: list[tuple[Fates, Counter]], waits: bool) -> None:
        builder, row, reactions = self._builder, self._row, self._reactions
        landing = [(self._with_reserves(fates), dice) for fates, dice in streams]
        devastating: list[tuple[Fates, Counter]] = []
        for fates, dice in reversed(landing):
            if fates.devastating:
                devastating.insert(0, (fates, dice))
                blow = fates.blow if self._is_tallied(fates) else fates.counting("mortal_wounds")
                if reactions:
                    blow = reactions.watched(blow, fates.order, self._book.mortals_are_allocated)
                self._held.insert(0, (dice, blow, row))
        may_join = devastating and not waits and self._is_tallied(devastating[0][0])
        savable = []
        for fates, dice in landing:
            if fates.devastating:
                continue
            if reactions:
                self._land_watched(reactions, fates, dice)
            elif may_join and (save := only_difference(fates, devastating[0][0])):
                # Failed saves then join the Devastating Wounds, which leaves one pool to land.
                builder.roll(dice, [odds.chance(1 - save.passes)], into=devastating[0][1])
            else:
                savable.append((fates, dice))
        self._reserves.reconcile(builder)
        for fates, dice in savable:
            if fates.saves_alike or not self._book.sorted_saves:
                builder.strike(TARGET, dice, fates.blow, row)
            else:
                firsts = list(map(fates.first, self._standings))
                land_sorted(builder, dice, fates, firsts, self._by_standing, row)

    def _land_watched(self, reactions: "Reactions", fates: Fates, dice: Counter) -> None:
        """Where saves are sorted, those that pass come last, and may find no model left."""
        builder, row = self._builder, self._row
        fates = reactions.without_sixes(dice, fates)
        watched = partial(reactions.watched, order=fates.order)
        if self._book.sorted_saves and (reactions.counts_saved_wounds or not fates.saves_alike):
            firsts = list(map(fates.first, self._standings))
            land_sorted(builder, dice, fates, firsts, self._by_standing, row, watched)
            builder.strike(TARGET, dice, watched(InTurn(())))
        else:
            builder.strike(TARGET, dice, watched(fates.blow), row)

    def _is_tallied(self, fates: Fates) -> bool:
        """Says whether a count of such Devastating Wounds is enough to give their mortal wounds."""
        return 0 < fates.mortal_wounds == self._mortal_wounds_each

    def _with_reserves(self, fates: Fates) -> Fates:
        """Keeps only the single re-rolls and known dice that are not being kept for later."""
        if not fates.has_single_dice:
            return fates
        reserves, saves = self._reserves, fates.saves
        site, name = self._site("save"), self._name
        for field, die in _DEFENDERS_DICE:
            if any(getattr(s, field) for s in saves) and not reserves.defends_with(die, site, name):
                saves = tuple(replace(save, **{field: False}) for save in saves)
        unspent = fates.damage
        if any(d.zeroes for d in unspent) and not reserves.defends_with("0 damage", site, name):
            unspent = tuple(replace(damage, zeroes=None) for damage in unspent)
        damages = tuple(
            replace(
                damage,
                single_uses=tuple(
                    (reserves.mark(use), use.face)
                    for use in self._at_hand((use for use, _ in damage.single_uses), "damage")
                ),
            )
            if damage.single_uses
            else damage
            for damage in unspent
        )
        return fates_of(
            fates.ranks, fates.order, saves, damages, fates.devastating, fates.spills_as
        )

    def _at_hand(self, uses: Iterable[Hashable], roll: str) -> list[SingleUse]:
        single = [use for use in uses if isinstance(use, SingleUse)]
        return single and self._reserves.at_hand(single, self._site(roll), self._name)

    def _site(self, roll: str) -> Site:
        line = self._pool.lines[0]
        return Site(line.profile.melee, line.unit, self._place, roll)

    @property
    def _name(self) -> str:
        return self._pool.lines[0].profile.name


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
