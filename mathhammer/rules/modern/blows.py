"""One wound landing on the target: its save, its damage and the state that it leaves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isclose
from typing import NamedTuple

from mathhammer import limits
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules.modern.damage import Damage, costs_more, kept_and_redone
from mathhammer.rules.modern.saves import SavingThrow
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.casualties import Casualties, ModelGroups
from mathhammer.rules.planning.combined import Repeated
from mathhammer.rules.planning.states import Blow, Landing, Sometimes

_REROLLED, _IGNORED, KNOWN_SAVE = "rerolled one save", "ignored a failed save", "used a known save"
TARGET_MARKS = {
    words.REROLL_ONE_SAVE: _REROLLED,
    words.IGNORE_FIRST_FAILED_SAVE: _IGNORED,
    words.ONE_SAVE_IS: KNOWN_SAVE,
}


class Waiting(NamedTuple):
    """Marks a re-rolled save die that belongs further up a sorted row."""

    band: int


class SaveOutcome(NamedTuple):
    """What becomes of a wound that goes to a model of one group."""

    damage: Damage
    fails: float = 1.0  # the save
    may_reroll: float = 0.0  # the failures that an unspent single re-roll can redo
    # Of that second die: the chance that it fails, and the chances of waiting for later bands.
    fails_again: float = 0.0
    waits: tuple[tuple[Waiting, float], ...] = ()
    ignores_first: bool = False
    known_die: bool = False  # one that would save is in hand


class Wound(NamedTuple):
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
        for chance, failed, after in _saves(fate, state):
            if chance < 1e-15:
                continue
            unsaved += chance * failed
            if not failed:
                landing.after[after] += chance
            elif fate.ignores_first and _IGNORED not in after.marks:
                landing.after[after.marked(_IGNORED)] += chance
            else:
                for damage, marked in _damage_rolls(
                    fate.damage, after, self.ranks.wounds_left(after, group)
                ):
                    wasted += self.ranks.hurt(landing, chance, marked, group, damage)
                    if "mortal_wounds" in self.metrics:
                        mortal += chance * odds.mean(damage) / fate.damage.felt
        means = {"unsaved": unsaved, "wasted": wasted, "mortal_wounds": mortal}
        landing.means.update((metric, means[metric]) for metric in self.metrics)
        return landing


class Spill(NamedTuple):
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


@dataclass(frozen=True, slots=True)
class _Victim:
    ranks: ModelGroups
    order: tuple[int, ...]

    def __call__(self, state: Casualties) -> int:
        return self.ranks.next_victim(state, self.order)


def save_apart(wound: Wound) -> Blow:
    """Splits off a save that leaves no marks, so that all saves share the table of the damage."""
    if wound.only_if or any(f.may_reroll or f.ignores_first or f.known_die for f in wound.fates):
        return wound
    unsaved = wound._replace(fates=tuple([SaveOutcome(fate.damage) for fate in wound.fates]))
    fails = tuple([fate.fails for fate in wound.fates])
    return Sometimes(unsaved, fails, _Victim(wound.ranks, wound.order))


@dataclass(frozen=True)
class Fates:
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
        return len({save.test for save in self.saves}) == 1

    @cached_property
    def has_single_dice(self) -> bool:
        ours = any(damage.single_uses for damage in self.damage)
        return ours or any(save.single_reroll or save.known_die for save in self.saves)

    @cached_property
    def mortal_wounds(self) -> float:
        """How many a Devastating Wound is on average; 0 if that depends on who takes it."""
        if not self.devastating or any(damage.rerolls or damage.known for damage in self.damage):
            return 0.0
        first, *rest = (odds.mean(damage.dealt) / damage.felt for damage in self.damage)
        return first if all(isclose(first, other) for other in rest) else 0.0

    @cached_property
    def blow(self) -> Blow:
        """A wound whose save is rolled as it lands."""
        return self.counting()

    def counting(self, *metrics: str) -> Blow:
        """Returns the blow, counted towards some further metrics."""
        if self.spills_as:
            return Spill(self.spills_as, self.damage)
        fates = tuple(
            SaveOutcome(
                damage,
                fails=1 - save.test.passes,
                may_reroll=save.test.fresh_failures * save.single_reroll,
                fails_again=(save.test.need - 1) / 6,
                ignores_first=save.ignores_first,
                known_die=bool(save.known_die),
            )
            for save, damage in zip(self.saves, self.damage, strict=True)
        )
        return save_apart(Wound(self.ranks, self.order, fates, ("unsaved", "wasted", *metrics)))


fates_of: Callable[..., Fates] = lru_cache(maxsize=8192)(Fates)


def _damage_rolls(damage: Damage, state: Casualties, left: int) -> list[tuple[Odds, Casualties]]:
    """Gives the damage to a model with `left` wounds, with and without a single use spent."""
    usual = damage.into(left)
    for mark, face in (use for use in damage.single_uses if use[0] not in state.marks):
        if not face:
            kept, redone = kept_and_redone(damage.rerolls, left)
            return [(kept, state), (redone, state.marked(mark))]
        if costs_more(known := dict(damage.known)[face], usual, left):
            return [(known, state.marked(mark))]
    return [(usual, state)]


def _saves(fate: SaveOutcome, state: Casualties) -> Iterator[tuple[float, bool, Casualties]]:
    """Each way in which the save can go: its chance, whether it failed, and the marks it left."""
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
