"""Range, Strength and Toughness, once their modifiers are in."""

from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees


@sees(Shapes.RANGE)
def reach(modifiers: Modifiers, printed: float) -> Ruled[float]:
    return max(1, printed + modifiers.total(words.RANGE)), ()


@sees(Shapes.STRENGTH)
def strength(modifiers: Modifiers, printed: int) -> Ruled[int]:
    bonus = modifiers.total_unless(
        words.IGNORE_STRENGTH_MODIFIERS, words.STRENGTH, words.STRENGTH_TAKEN
    )
    return max(1, modifiers.highest(words.SET_STRENGTH, printed) + bonus), ()


@sees(Shapes.TOUGHNESS)
def toughness(modifiers: Modifiers, printed: int) -> Ruled[int]:
    bonus = modifiers.total(words.TOUGHNESS)
    return max(1, modifiers.highest(words.SET_TOUGHNESS, printed) + bonus), ()
