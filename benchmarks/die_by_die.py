"""The baseline: a numba simulator that rolls every die.

It is meant to be a fair opponent: compiled, with a fast inline generator and no allocation inside
a trial. It shares no code with mathhammer, so it is also a second opinion on the answers.

The target is a queue of models, and only the one in front can be hurt. That is how both editions
play out as long as nothing has Precision. The compiled functions all live in this one file
because numba's cache does not notice edits made in another.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

METRICS = ("hits", "damage", "slain", "destroyed")

NEVER = 7  # a roll that no die reaches
NO_REROLL, REROLL_ONES, REROLL_FAILURES = range(3)

Records: TypeAlias = NDArray[Any]  # Weapons or Models, as compiled code reads them
Counts: TypeAlias = NDArray[np.int64]


class Dice(NamedTuple):
    """A roll such as 2D6+1. A flat figure has no dice and is all `plus`."""

    number: int = 0
    sides: int = 0
    plus: int = 0


class Weapon(NamedTuple):
    """Identical weapons that attack as one pool, with Blast, Melta and the like counted in."""

    copies: int
    attacks: Dice
    skill: int
    strength: int
    ap: int  # as printed: 0 or less
    damage: Dice
    torrent: bool = False
    reroll_hits: int = NO_REROLL
    reroll_wounds: int = NO_REROLL
    critical_wound: int = 6
    sustained_hits: Dice = Dice()
    lethal_hits: bool = False
    devastating_wounds: bool = False


class Model(NamedTuple):
    """One model of the target."""

    toughness: int  # the whole unit's, for as long as this model is in front
    save: int
    wounds: int
    invulnerable: int = NEVER
    feel_no_pain: int = NEVER


class Matchup(NamedTuple):
    """Weapons in the order that they attack, and models in the order that they are lost."""

    weapons: Sequence[Weapon]
    models: Sequence[Model]
    eleventh_edition: bool


class Estimate(NamedTuple):
    """A simulated mean and its standard error."""

    mean: float
    stderr: float


def simulate(matchup: Matchup, trials: int, seed: int = 0) -> dict[str, Estimate]:
    """Play the matchup `trials` times on one thread, and estimate each of the METRICS."""
    sums, squares = _play(
        _records(matchup.weapons),
        _records(matchup.models),
        matchup.eleventh_edition,
        trials,
        tuple(np.random.SFC64(seed).state["state"]["state"]),
    )
    means = sums / trials
    variances = np.maximum(squares / trials - means**2, 0)
    return {
        metric: Estimate(float(mean), sqrt(variance / trials))
        for metric, mean, variance in zip(METRICS, means, variances, strict=True)
    }


def _records(rows: Sequence[Weapon] | Sequence[Model]) -> Records:
    """Named tuples as an array of records with the same fields, which compiled code can read."""
    dice = [(name, np.int64) for name in Dice._fields]
    fields = type(rows[0]).__annotations__.items()
    return np.array(rows, [(name, dice if kind is Dice else np.int64) for name, kind in fields])


# SFC64's four words. Each roll returns the next state instead of updating an array, so that the
# state can stay in registers.
Rng: TypeAlias = tuple[Any, ...]


class Losses(NamedTuple):
    """What the target has suffered so far."""

    damage: int
    slain: int  # which is also the place in the queue of the model in front
    lost_by_front_model: int


Function = TypeVar("Function", bound=Callable[..., Any])


def _compiled(function: Function) -> Function:
    return cast(Function, njit(cache=True, nogil=True)(function))


def _inlined(function: Function) -> Function:
    # Without `_nrt=False`, passing an array costs two atomic reference counts in every call.
    inline = njit(cache=True, forceinline=True, _nrt=False)
    return cast(Function, inline(function))


@_inlined
def _die(rng: Rng, sides: int) -> tuple[Rng, int]:
    """One step of SFC64, scaled to a face by a multiplication, which is cheaper than a modulo."""
    a, b, c, counter = rng
    bits = a + b + counter
    rng = (
        b ^ (b >> np.uint64(11)),
        c + (c << np.uint64(3)),
        ((c << np.uint64(24)) | (c >> np.uint64(40))) + bits,
        counter + np.uint64(1),
    )
    return rng, 1 + int(np.int64(bits >> np.uint64(32)) * sides >> 32)


@_inlined
def _roll(rng: Rng, dice: Dice) -> tuple[Rng, int]:
    total = dice.plus
    for _ in range(dice.number):
        rng, face = _die(rng, dice.sides)
        total += face
    return rng, total


@_inlined
def _times(dice: Dice, times: int) -> Dice:
    return Dice(dice.number * times, dice.sides, dice.plus * times)


@_inlined
def _d6(rng: Rng, rerolled: int) -> tuple[Rng, int]:
    """The face that a hit or wound die ends on."""
    rng, face = _die(rng, 6)
    if face <= rerolled:
        rng, face = _die(rng, 6)
    return rng, face


@_inlined
def faces_rerolled(needed: int, reroll: int) -> int:
    """How many of the lowest faces are rolled again."""
    if reroll == REROLL_FAILURES:
        return needed - 1
    return 1 if reroll == REROLL_ONES else 0


@_inlined
def wound_roll_needed(strength: int, toughness: int) -> int:
    """The wound chart."""
    if strength >= 2 * toughness:
        return 2
    if strength > toughness:
        return 3
    if strength == toughness:
        return 4
    return 6 if 2 * strength <= toughness else 5


@_inlined
def save_needed(model: Model, ap: int) -> int:
    """The better of armour and invulnerable."""
    return min(model.save - ap, model.invulnerable)


@_inlined
def _roll_to_hit(rng: Rng, weapon: Weapon) -> tuple[Rng, int, int]:
    """The hits, and how many of them are Lethal Hits."""
    rng, attacks = _roll(rng, _times(weapon.attacks, weapon.copies))
    if weapon.torrent:
        return rng, attacks, 0
    rerolled = faces_rerolled(weapon.skill, weapon.reroll_hits)
    hits = criticals = 0
    for _ in range(attacks):
        rng, face = _d6(rng, rerolled)
        hits += face >= weapon.skill
        criticals += face == 6
    rng, extra_hits = _roll(rng, _times(weapon.sustained_hits, criticals))
    return rng, hits + extra_hits, criticals if weapon.lethal_hits else 0


@_inlined
def _roll_to_wound(rng: Rng, weapon: Weapon, hits: int, toughness: int) -> tuple[Rng, int, int]:
    """The wounds that allow a save, and the Devastating Wounds."""
    needed = min(wound_roll_needed(weapon.strength, toughness), weapon.critical_wound)
    rerolled = faces_rerolled(needed, weapon.reroll_wounds)
    wounds = criticals = 0
    for _ in range(hits):
        rng, face = _d6(rng, rerolled)
        wounds += face >= needed
        criticals += face >= weapon.critical_wound
    devastating = criticals if weapon.devastating_wounds else 0
    return rng, wounds - devastating, devastating


@_inlined
def _inflict_damage(rng: Rng, weapon: Weapon, model: Model, losses: Losses) -> tuple[Rng, Losses]:
    """One unsaved wound on the model in front. Overkill is lost."""
    rng, damage = _roll(rng, weapon.damage)
    if model.feel_no_pain != NEVER:
        for _ in range(damage):
            rng, face = _die(rng, 6)
            damage -= face >= model.feel_no_pain
    left = model.wounds - losses.lost_by_front_model
    if damage >= left:
        return rng, Losses(losses.damage + left, losses.slain + 1, 0)
    return rng, Losses(losses.damage + damage, losses.slain, losses.lost_by_front_model + damage)


@_inlined
def _save_one_by_one(
    rng: Rng, weapon: Weapon, wounds: int, models: Records, losses: Losses
) -> tuple[Rng, Losses]:
    """10th edition: pick the model, then roll its save."""
    for _ in range(wounds):
        if losses.slain == len(models):
            break
        model = models[losses.slain]
        rng, face = _die(rng, 6)
        if face < save_needed(model, weapon.ap):
            rng, losses = _inflict_damage(rng, weapon, model, losses)
    return rng, losses


@_inlined
def _save_lowest_first(
    rng: Rng, weapon: Weapon, wounds: int, models: Records, losses: Losses, showing: Counts
) -> tuple[Rng, Losses]:
    """11th edition: roll every save, then apply the dice in order. Counting faces sorts them."""
    showing[:] = 0
    for _ in range(wounds):
        rng, face = _die(rng, 6)
        showing[face] += 1
    for face in range(1, 7):
        for _ in range(showing[face]):
            if losses.slain == len(models) or face >= save_needed(models[losses.slain], weapon.ap):
                break
            rng, losses = _inflict_damage(rng, weapon, models[losses.slain], losses)
    return rng, losses


@_inlined
def _devastate(
    rng: Rng, weapon: Weapon, wounds: int, models: Records, losses: Losses
) -> tuple[Rng, Losses]:
    for _ in range(wounds):
        if losses.slain == len(models):
            break
        rng, losses = _inflict_damage(rng, weapon, models[losses.slain], losses)
    return rng, losses


@_compiled
def _play(
    weapons: Records, models: Records, eleventh_edition: bool, trials: int, rng: Rng
) -> tuple[Counts, Counts]:
    """The sum, and the sum of squares, of each of the METRICS over all the trials."""
    sums = np.zeros(len(METRICS), np.int64)
    squares = np.zeros(len(METRICS), np.int64)
    showing = np.zeros(7, np.int64)  # by face: how many save dice show it
    held = np.zeros(len(weapons), np.int64)  # by weapon: Devastating Wounds still to be dealt

    for _ in range(trials):
        all_hits = 0
        losses = Losses(0, 0, 0)
        for index in range(len(weapons)):
            weapon = weapons[index]
            # 10th edition fixes Toughness at the start; 11th reads it afresh for each pool.
            front = models[min(losses.slain, len(models) - 1) if eleventh_edition else 0]
            rng, hits, lethal = _roll_to_hit(rng, weapon)
            rng, wounds, devastating = _roll_to_wound(rng, weapon, hits - lethal, front.toughness)
            all_hits += hits
            wounds += lethal
            if eleventh_edition:
                rng, losses = _save_lowest_first(rng, weapon, wounds, models, losses, showing)
                rng, losses = _devastate(rng, weapon, devastating, models, losses)
            else:
                rng, losses = _save_one_by_one(rng, weapon, wounds, models, losses)
                held[index] = devastating
        for index in range(len(weapons)):
            rng, losses = _devastate(rng, weapons[index], held[index], models, losses)

        outcome = (all_hits, losses.damage, losses.slain, int(losses.slain == len(models)))
        for metric, figure in enumerate(outcome):
            sums[metric] += figure
            squares[metric] += figure * figure

    return sums, squares
