"""One wound landing on the target: its save, its damage and the state that it leaves."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from math import isclose

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules.modern.damage import ZEROINGS, Damage, Zeroing, costs_more, kept_and_redone
from mathhammer.rules.modern.saves import SavingThrow
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.casualties import Casualties, ModelGroups
from mathhammer.rules.planning.combined import Repeated
from mathhammer.rules.planning.d6 import Test
from mathhammer.rules.planning.states import Blow, Landing, Sometimes

_REROLLED, _IGNORED, KNOWN_SAVE = "rerolled one save", "ignored a failed save", "used a known save"
_CHANGED = "changed one save"
TARGET_MARKS = {
    words.REROLL_ONE_SAVE: _REROLLED,
    words.IGNORE_FIRST_FAILED_SAVE: _IGNORED,
    words.FIRST_FAILED_SAVE_DOES_0: _IGNORED,
    words.ONE_SAVE_IS: KNOWN_SAVE,
    words.CHANGE_ONE_SAVE: _CHANGED,
    **{kind: kind.phrase for kind in ZEROINGS},
}


class LostSave(Struct, frozen=True):
    """Marks that the next model of a group has failed its invulnerable save, and so lost it."""

    group: int
    save: str = "invulnerable"  # tells it from the other marks that are one number


class Waiting(Struct, frozen=True):
    """Marks a re-rolled save die that belongs further up a sorted row."""

    band: int


class SaveOutcome(Struct, frozen=True, gc=False):
    """What becomes of a wound that goes to a model of one group."""

    damage: Damage
    fails: float = 1.0  # the save
    may_reroll: float = 0.0  # the failures that an unspent single re-roll can redo
    # Of that second die: the chance that it fails, and the chances of waiting for later bands.
    fails_again: float = 0.0
    waits: tuple[tuple[Waiting, float], ...] = ()
    ignores_first: bool = False
    known_die: bool = False  # one that would save is in hand
    changes_one: bool = False
    fails_once_lost: float | None = None  # if the save ends when it fails

    @classmethod
    def of(cls, save: SavingThrow, damage: Damage, fails: Callable[[Test], float]) -> "SaveOutcome":
        """`fails` gives the chance that this die fails a test."""
        return cls(
            damage,
            fails(save.test),
            ignores_first=save.ignores_first,
            changes_one=save.changes_one,
            fails_once_lost=fails(save.once_lost) if save.once_lost else None,
        )


class Wound(Struct, frozen=True, cache_hash=True, gc=False):
    ranks: ModelGroups
    order: tuple[int, ...]
    fates: tuple[SaveOutcome, ...]  # by group
    metrics: tuple[str, ...] = ("unsaved", "wasted")  # those that it counts towards
    only_if: Waiting | None = None

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing: Landing[Casualties] = Landing()
        if self.only_if:
            if self.only_if not in state.marks:
                return Landing.certain(state)
            state = Casualties(state.lost, state.marks - {self.only_if})
        group = self.ranks.next_victim(state, self.order)
        fate = self.fates[group]
        unsaved = wasted = mortal = 0.0
        zeroes = fate.damage.zeroes and [m for m in fate.damage.zeroings if m not in state.marks]
        if zeroes and fate.damage.zeroes is Zeroing.BEFORE_THE_SAVE:
            state = state.marked(zeroes[0])
        for chance, failed, after in _saves(fate, state, group):
            if chance < 1e-15:
                continue
            unsaved += chance * failed
            if not failed:
                landing.after[after] += chance
                continue
            if fate.ignores_first and _IGNORED not in after.marks:
                rolls = [(fate.damage.zeroed, after.marked(_IGNORED))]
            elif zeroes:
                rolls = [(fate.damage.zeroed, after.marked(zeroes[0]))]
            else:
                rolls = _damage_rolls(fate.damage, after, self.ranks.wounds_left(after, group))
            for damage, marked in rolls:
                wasted += self.ranks.hurt(landing, chance, marked, group, damage)
                if "mortal_wounds" in self.metrics:
                    mortal += chance * odds.mean(damage) / fate.damage.felt
        if fate.fails_once_lost is not None or (state.marks and LostSave(group) in state.marks):
            self._renew_save(landing, state, group)
        means = {"unsaved": unsaved, "wasted": wasted, "mortal_wounds": mortal}
        for metric in self.metrics:
            landing.means[metric] = means[metric]
        return landing

    def _renew_save(self, landing: Landing[Casualties], before: Casualties, group: int) -> None:
        """Drops the mark where its model is slain, since the next has a save of its own."""
        mark, wounds = LostSave(group), self.ranks.wounds[group]
        for after in [state for state in landing.after if mark in state.marks]:
            if after.lost[group] // wounds > before.lost[group] // wounds:
                chance = landing.after.pop(after)
                landing.after[Casualties(after.lost, after.marks - {mark})] += chance


class Spill(Struct, frozen=True):
    """A Devastating Wound whose damage is dealt as so many mortal wounds."""

    mortal: Wound
    damage: tuple[Damage, ...]  # by group

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing: Landing[Casualties] = Landing()
        landing.means["unsaved"] = 1
        damage = self.damage[self.mortal.ranks.next_victim(state, self.mortal.order)]
        for points, marked in _damage_rolls(damage, state, limits.WOUNDS):
            landing.add(1, Repeated(self.mortal, points).land(marked))
            landing.means["mortal_wounds"] += odds.mean(points)
        return landing


class _Victim(Struct, frozen=True):
    ranks: ModelGroups
    order: tuple[int, ...]

    def __call__(self, state: Casualties) -> int:
        return self.ranks.next_victim(state, self.order)


def _leaves_marks(fate: SaveOutcome) -> bool:
    spares = fate.may_reroll or fate.ignores_first or fate.known_die or fate.changes_one
    return bool(spares or fate.damage.zeroes) or fate.fails_once_lost is not None


def save_apart(wound: Wound) -> Blow:
    """Splits off a save that leaves no marks, so that all saves share the table of the damage."""
    if wound.only_if or any(map(_leaves_marks, wound.fates)):
        return wound
    unsaved = replace(wound, fates=tuple([SaveOutcome(fate.damage) for fate in wound.fates]))
    fails = tuple([fate.fails for fate in wound.fates])
    return Sometimes(unsaved, fails, _Victim(wound.ranks, wound.order))


class Fates(Struct, frozen=True, cache_hash=True, dict=True):
    """All that happens to one stream of wounds. `fates_of` makes them, and shares equal ones."""

    ranks: ModelGroups
    order: tuple[int, ...]
    saves: tuple[SavingThrow, ...]  # these two by group
    damage: tuple[Damage, ...]
    devastating: bool = False
    spills_as: Wound | None = None  # one mortal wound, if each point of damage is dealt as that

    def first(self, standing: tuple[int, ...]) -> int:
        """Returns the group that is hit first."""
        return next(group for group in self.order if group in standing)

    def fails(self, standing: tuple[int, ...]) -> float:
        """Returns the chance that the first model to be hit fails its save."""
        return 1 - self.saves[self.first(standing)].test.passes

    @cached_property
    def saves_alike(self) -> bool:
        return (
            len({test for save in self.saves for test in (save.test, save.once_lost) if test}) == 1
        )

    @cached_property
    def has_single_dice(self) -> bool:
        ours = any(damage.single_uses or damage.zeroes for damage in self.damage)
        return ours or any(s.single_reroll or s.known_die or s.changes_one for s in self.saves)

    @cached_property
    def mortal_wounds(self) -> float:
        """How many a Devastating Wound is on average; 0 if that depends on who takes it."""
        if not self.devastating or not all(damage.is_the_same_each_time for damage in self.damage):
            return 0.0
        first, *rest = (odds.mean(damage.dealt) / damage.felt for damage in self.damage)
        return first if all(isclose(first, other) for other in rest) else 0.0

    @cached_property
    def blow(self) -> Blow:
        """A wound whose save is rolled as it lands."""
        return self.counting()

    @cached_property
    def plain_blow(self) -> Blow:
        """The same, with nothing that can be used only once."""
        pairs = zip(self.saves, self.damage, strict=True)
        fates = (SaveOutcome(Damage(d.dealt, d.felt), 1 - save.test.passes) for save, d in pairs)
        return save_apart(Wound(self.ranks, self.order, tuple(fates)))

    def counting(self, *metrics: str) -> Blow:
        """Returns the blow, counted towards some further metrics."""
        if self.spills_as:
            return Spill(self.spills_as, self.damage)
        fates = tuple(
            replace(
                SaveOutcome.of(save, damage, lambda test: 1 - test.passes),
                may_reroll=save.test.fresh_failures * save.single_reroll,
                fails_again=(save.test.need - 1) / 6,
                known_die=bool(save.known_die),
            )
            for save, damage in zip(self.saves, self.damage, strict=True)
        )
        return save_apart(Wound(self.ranks, self.order, fates, ("unsaved", "wasted", *metrics)))


fates_of: Callable[..., Fates] = lru_cache(maxsize=4096)(Fates)


def _damage_rolls(damage: Damage, state: Casualties, left: int) -> list[tuple[Odds, Casualties]]:
    """Gives the damage to a model with `left` wounds, with and without a single use spent."""
    usual = damage.into(left)
    for mark, face in damage.single_uses:
        if mark in state.marks:
            continue
        if face <= 0:
            kept, redone = kept_and_redone(damage.changes if face else damage.rerolls, left)
            return [(kept, state), (redone, state.marked(mark))]
        if costs_more(known := dict(damage.known)[face], usual, left):
            return [(known, state.marked(mark))]
    return [(usual, state)]


def _saves(
    fate: SaveOutcome, state: Casualties, group: int
) -> Iterator[tuple[float, bool, Casualties]]:
    """Gives each way that the save can go: its chance, whether it failed, and the marks left."""
    if (is_frail := fate.fails_once_lost is not None) and LostSave(group) in state.marks:
        fate = replace(fate, fails=fate.fails_once_lost or 0)
    for chance, failed, after in _rolled_saves(fate, state):
        if failed and fate.changes_one and _CHANGED not in after.marks:
            yield chance, False, after.marked(_CHANGED)
        else:
            yield chance, failed, after.marked(LostSave(group)) if failed and is_frail else after


def _rolled_saves(fate: SaveOutcome, state: Casualties) -> Iterator[tuple[float, bool, Casualties]]:
    if fate.known_die and KNOWN_SAVE not in state.marks:
        yield 1.0, False, state.marked(KNOWN_SAVE)
        return
    yield 1 - fate.fails, False, state
    if not fate.may_reroll or _REROLLED in state.marks:
        yield fate.fails, True, state
        return
    yield fate.fails - fate.may_reroll, True, state
    spent = state.marked(_REROLLED)
    yield fate.may_reroll * fate.fails_again, True, spent
    for waiting, chance in fate.waits:
        yield fate.may_reroll * chance, False, spent.marked(waiting)
    saved = 1 - fate.fails_again - sum(chance for _, chance in fate.waits)
    yield fate.may_reroll * saved, False, spent
