"""How many attacks each weapon makes."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.dice import Dice
from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.planning import odds

MODELS_A_BLAST = 5
_BLAST_SIZES = (6, 11)  # of a target: from which Blast makes at least 3 attacks, and then its most

ENOUGH_MODELS = max(MODELS_A_BLAST, _BLAST_SIZES[0])  # for Blast to count in any edition


class Attacks(Struct, frozen=True, cache_hash=True):
    dice: Dice
    roll: Odds  # for one weapon
    times: int = 1
    more: Odds = odds.NOTHING
    bonus: int = 0
    blast: int = 0  # more for every five models in the target
    blast_minimums: bool = False
    single_rerolls: tuple[Hashable, ...] = ()
    rerolls_one_die: bool = False  # of several, with one of those
    halved: bool = False  # before anything is added
    halved_last: bool = False

    @property
    def counts_models(self) -> bool:
        return bool(self.blast or self.blast_minimums)

    @lru_cache(maxsize=2048)  # noqa: B019
    def each(self, models: int) -> Odds:
        least = 0
        if self.blast_minimums and models >= _BLAST_SIZES[0]:
            least = 3 if models < _BLAST_SIZES[1] else self.dice.most
        bonus = self.bonus + self.blast * (models // MODELS_A_BLAST)
        first, last = self.times / (1 + self.halved), 1 + self.halved_last
        if not (least or bonus or self.roll[0]) and first == last == 1:
            return odds.added(self.roll, self.more)
        roll = odds.mapped(self.roll, lambda rolled: ceil(max(rolled, least) * first))
        return odds.mapped(odds.added(roll, self.more), lambda n: max(1, ceil((n + bonus) / last)))


class LowRolls(NamedTuple):
    """The rolls for a number of attacks that are worth a single re-roll."""

    chance: float
    low: Odds  # of such a roll
    redone: Odds  # of the same, once it is re-rolled
    high: Odds  # of any other


@lru_cache(maxsize=256)
def low_rolls(dice: Dice, one_die: bool) -> LowRolls:
    """A roll is redone if it is below its mean or, where only one die is redone, if any die is."""
    if not one_die:
        high = odds.low_and_high(dice)[1]
        low = odds.collected((n, p) for n, p in enumerate(odds.rolled(dice)) if n < dice.mean)
        redone = odds.mixed((sum(low), odds.rolled(dice)))
    else:
        # The chances by total, and by the worst die: its gain from a re-roll, sides and face.
        rolls = {(dice.plus, (0.0, 0, 0)): 1.0}
        for sides in dice.sides:
            before, rolls = rolls, defaultdict(float)
            for ((total, worst), p), face in product(before.items(), range(1, sides + 1)):
                die = (sides + 1) / 2 - face, sides, face
                rolls[total + face, max(worst, die) if die[0] > 0 else worst] += p / sides
        low = odds.collected((max(0, n), p) for (n, worst), p in rolls.items() if worst[0])
        high = odds.collected((max(0, n), p) for (n, worst), p in rolls.items() if not worst[0])
        redone = odds.collected(
            (max(0, total - face + new), p / sides)
            for (total, (_, sides, face)), p in rolls.items()
            for new in range(1, sides + 1)
        )
    return LowRolls(sum(low), *(odds.mixed((1 / sum(e), e)) for e in (low, redone, high)))


@sees(Shapes.ATTACKS)
def attacks_made(
    modifiers: Modifiers, book: EditionRules, printed: Dice, models: int
) -> Ruled[Attacks]:
    """`models` is the most that the target has, or `ENOUGH_MODELS` if that is fewer."""
    dice = modifiers.best_roll(words.SET_ATTACKS) or printed
    roll = odds.rerolled_if_low(dice) if modifiers.has(words.REROLL_ATTACKS) else odds.rolled(dice)
    times = 2 if modifiers.has(words.DOUBLE_ATTACKS) else 1
    attacks = Attacks(dice, roll, times, bonus=modifiers.total(words.MORE_ATTACKS))
    if modifiers.has(words.HALF_ATTACKS):
        last = book.bonuses_before_halving
        attacks = replace(attacks, halved=not last, halved_last=last)
    if book.weapon_types:
        return replace(
            attacks,
            times=times * (2 if modifiers.has(words.RAPID_FIRE) else 1),
            blast_minimums=models >= _BLAST_SIZES[0] and modifiers.has(words.BLAST),
        ), ()
    rapid_fire, blast = modifiers.best_roll(words.RAPID_FIRE), 0
    if models >= MODELS_A_BLAST:
        figure = modifiers.highest(words.BLAST, 1) if book.blast_has_figure else 1
        if modifiers.has(words.BLAST) and not modifiers.has(words.IGNORES_BLAST, words.LOSES_BLAST):
            blast = figure
        blast += modifiers.highest(words.CLEAVE, 0)
    more = odds.rolled(rapid_fire) if rapid_fire else odds.NOTHING
    return replace(attacks, more=more, blast=blast), ()
