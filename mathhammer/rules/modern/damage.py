"""What an unsaved attack costs the model that takes it."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from enum import StrEnum, auto
from functools import lru_cache, reduce
from itertools import product
from math import ceil, prod

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import TooLargeError
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import NEVER, Test

# For each way in which the dice can first fall: its chance, and the damage if kept and if redone.
Rerolls = tuple[tuple[float, Odds, Odds], ...]

ANY_ONE_ROLL = (words.REROLL_ONE_OF_THREE, words.REROLL_ONE_ROLL)  # to hit, to wound or of damage
ZEROINGS = (words.ONE_ATTACK_DOES_0, words.ANOTHER_ATTACK_DOES_0)


class Zeroing(StrEnum):
    BEFORE_THE_SAVE = auto()
    AFTER_THE_SAVE = auto()


class Damage(Struct, frozen=True, cache_hash=True, gc=False):
    """After every modifier and Feel No Pain, but before overkill."""

    dealt: Odds
    felt: float = 1.0  # the share that gets past Feel No Pain
    rerolls: Rerolls = ()
    always_rerolls: bool = False
    known: tuple[tuple[int, Odds], ...] = ()  # the damage, for each face that is in hand
    changes: Rerolls = ()  # the same as `rerolls`, for a die that is changed to 6
    single_uses: tuple[tuple[Hashable, int], ...] = ()  # their marks, each with its `face`
    zeroed: Odds = odds.NOTHING  # what is dealt when the target sets it to 0
    zeroes: Zeroing | None = None  # if the target may do that to an attack
    zeroings: tuple[str, ...] = ()  # a mark for each time that it may

    @property
    def is_the_same_each_time(self) -> bool:
        return not (self.rerolls or self.known or self.changes or self.zeroes)

    def into(self, left: int) -> Odds:
        """Gives the damage to a model with `left` wounds, with no single use spent."""
        if not self.always_rerolls:
            return self.dealt
        return odds.mixed(*((1, part) for part in kept_and_redone(self.rerolls, left)))


@sees(Shapes.DAMAGE)
def attack_damage(
    modifiers: Modifiers, book: EditionRules, printed: Dice, spills: bool
) -> Ruled[Damage]:
    """If it `spills` as mortal wounds, each meets Feel No Pain later, and none is wasted."""
    dice = modifiers.best_roll(words.SET_DAMAGE) or printed
    taken = modifiers.lowest(words.SET_DAMAGE_TAKEN, 0)
    if taken and not (taken < dice.mean and modifiers.has(words.IGNORE_DAMAGE_MODIFIERS)):
        dice = Dice.flat(taken)
    modified = _modification(modifiers, book)
    feel_no_pain = NEVER if spills else modifiers.lowest(words.FEEL_NO_PAIN, NEVER)

    def dealt(roll: Odds) -> Odds:
        return unfelt(modified(roll), feel_no_pain)

    roll = first = odds.rolled(dice)
    always = bool(dice.sides) and modifiers.has(words.REROLL_DAMAGE)
    of_1 = len(dice.sides) == 1 and not always and modifiers.has(words.REROLL_DAMAGE_OF_1)
    if of_1:
        roll = odds.mixed(
            (1, (0.0,) * (dice.least + 1) + first[dice.least + 1 :]), (first[-1], first)
        )
    damage = Damage(dealt(roll), 1 - Test(feel_no_pain).passes)
    if zeroes := tuple(kind.phrase for kind in ZEROINGS if modifiers.has(kind)):
        when = Zeroing.AFTER_THE_SAVE if book.zeroes_after_the_save else Zeroing.BEFORE_THE_SAVE
        damage = replace(damage, zeroes=when, zeroings=zeroes)
    if book.zero_damage_takes_bonuses and (zeroes or modifiers.has(words.FIRST_FAILED_SAVE_DOES_0)):
        damage = replace(damage, zeroed=unfelt(_added_to_zero(modifiers), feel_no_pain))
    if not dice.sides:
        return damage, ()

    rerolls: Rerolls = ()
    if always or modifiers.has(words.REROLL_ONE_DAMAGE, *ANY_ONE_ROLL):
        one_die = book.single_reroll_is_one_die and not always and len(dice.sides) > 1
        rerolls = tuple(
            # A die is re-rolled once at most.
            (
                chance,
                dealt(redone if of_1 and total == dice.least else odds.certain(total)),
                dealt(redone),
            )
            for (total, redone), chance in _first_rolls(dice, one_die).items()
        )
    rest = odds.rolled(Dice(dice.sides[1:], dice.plus))
    known = tuple(
        (face, dealt(odds.added(odds.certain(ceil(face * dice.sides[0] / 6)), rest)))
        for face in sorted(set(modifiers.each(words.ONE_DAMAGE_IS, words.ONE_ROLL_IS)))
    )
    if modifiers.has(words.CHANGE_ONE_DAMAGE, words.CHANGE_ONE_ROLL):
        rolls = {(total, first): chance for total, chance in enumerate(roll) if chance}
        changes = tuple(
            (chance, dealt(odds.certain(total)), dealt(odds.certain(len(redone) - 1)))
            for (total, redone), chance in (
                _first_rolls(dice, True) if dice.sides[1:] else rolls
            ).items()
        )
        damage = replace(damage, changes=changes)
    return replace(damage, rerolls=rerolls, always_rerolls=always, known=known), ()


@sees(Shapes.DAMAGE)
def mortal_wounds(modifiers: Modifiers, count: int) -> Ruled[Damage]:
    return Damage(unfelt(odds.certain(count), modifiers.lowest(words.FEEL_NO_PAIN, NEVER))), ()


@lru_cache(maxsize=1024)
def kept_and_redone(rerolls: Rerolls, left: int) -> tuple[Odds, Odds]:
    """A roll is redone if a model with `left` wounds would expect to lose more. The sum is 1."""
    kept, redone = [], []
    for chance, as_rolled, again in rerolls:
        if costs_more(again, as_rolled, left):
            redone.append((chance, again))
        else:
            kept.append((chance, as_rolled))
    return odds.mixed(*kept), odds.mixed(*redone)


def costs_more(damage: Odds, other: Odds, left: int) -> bool:
    lost = [sum(min(dealt, left) * p for dealt, p in enumerate(each)) for each in (damage, other)]
    return lost[0] > lost[1] + 1e-12


def _modification(modifiers: Modifiers, book: EditionRules) -> Callable[[Odds], Odds]:
    changes = modifiers.each(words.DAMAGE, words.DAMAGE_TAKEN)
    bonuses = [(book.bonuses_before_halving, odds.certain(sum(c for c in changes if c > 0)))]
    if melta := modifiers.best_roll(words.MELTA):
        bonuses.append((book.melta_before_halving, odds.rolled(melta)))
    least, less = modifiers.highest(words.MINIMUM_DAMAGE, 0), -sum(c for c in changes if c < 0)
    halved = modifiers.has(words.HALF_DAMAGE_TAKEN)
    if modifiers.has(words.IGNORE_DAMAGE_MODIFIERS):
        less, halved = 0, False

    def modified(damage: Odds) -> Odds:
        if least:
            damage = odds.mapped(damage, lambda points: max(least, points))
        damage = reduce(odds.added, (bonus for early, bonus in bonuses if early), damage)
        if halved:
            damage = odds.mapped(damage, lambda points: ceil(points / 2))
        damage = reduce(odds.added, (bonus for early, bonus in bonuses if not early), damage)
        return odds.mapped(damage, lambda points: max(1, points - less))

    return modified


def _added_to_zero(modifiers: Modifiers) -> Odds:
    melta, bonus = (
        modifiers.best_roll(words.MELTA),
        modifiers.total(words.DAMAGE, words.DAMAGE_TAKEN),
    )
    return odds.mapped(odds.rolled(melta or Dice()), lambda points: max(0, points + bonus))


def unfelt(damage: Odds, feel_no_pain: int) -> Odds:
    return damage if feel_no_pain == NEVER else odds.thinned(damage, 1 - Test(feel_no_pain).passes)


def _first_rolls(dice: Dice, one_die: bool) -> dict[tuple[int, Odds], float]:
    """Gives each total's chance, with what re-rolling it all, or its lowest die, would give."""
    roll = odds.rolled(dice)
    if not one_die:
        return {(total, roll): chance for total, chance in enumerate(roll) if chance}
    ways = prod(dice.sides)
    if ways > 6**6:
        raise TooLargeError(f"reroll one damage takes a roll of up to 6D6, which {dice} is not.")
    rolls: dict[tuple[int, Odds], float] = defaultdict(float)
    for faces in product(*(range(1, sides + 1) for sides in dice.sides)):
        total, (lowest, sides) = sum(faces) + dice.plus, min(zip(faces, dice.sides, strict=True))
        rolls[max(0, total), odds.rolled(Dice((sides,), total - lowest))] += 1 / ways
    return rolls
