"""The wound roll."""

from typing import NamedTuple

from msgspec import Struct

from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.hit import capped
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import Test, face_needed


class OnTop(Struct, frozen=True):
    """The mortal wounds that a wound deals beside its damage."""

    on_a_critical: Odds
    on_any: Odds


NOTHING_ON_TOP = OnTop(odds.NOTHING, odds.NOTHING)


class OnCriticalWound(NamedTuple):
    devastating: bool
    mortals: OnTop


@sees(Shapes.WOUND)
def wound_roll(modifiers: Modifiers, book: EditionRules, unmodified: int) -> Ruled[Test]:
    modifier, reasons = capped(
        modifiers.total_unless(words.IGNORE_WOUND_MODIFIERS, words.TO_WOUND, words.TO_BE_WOUNDED)
    )
    anti, critical = modifiers.lowest(words.ANTI, 6), modifiers.lowest(words.CRITICAL_WOUNDS, 6)
    if book.anti_is_critical:
        critical = min(critical, anti)
    need = face_needed(max(unmodified - modifier, modifiers.highest(words.ONLY_WOUNDED_ON, 2)))
    need = min(need, anti, critical)
    critical = min(critical, max(need, modifiers.lowest(words.CRITICAL_WOUND_SUCCESSES, 6)))
    lowest_kept = {
        words.REROLL_NON_CRITICAL_WOUNDS: critical,
        words.REROLL_WOUNDS: need,
        words.REROLL_FAILED_WOUNDS: min(need, unmodified),
        words.REROLL_WOUNDS_OF_1_AND_2: min(need, 3),
        words.REROLL_WOUNDS_OF_1: 2,
    }
    keep = max((face for kind, face in lowest_kept.items() if modifiers.has(kind)), default=1)
    return Test(need, critical, keep), reasons


@sees(Shapes.WOUND)
def on_critical_wound(modifiers: Modifiers) -> Ruled[OnCriticalWound]:
    rolls = map(
        modifiers.best_roll, (words.MORTAL_WOUNDS_ON_CRITICAL, words.MORTAL_WOUNDS_ON_WOUND)
    )
    extra = OnTop(*[odds.rolled(roll) if roll else odds.NOTHING for roll in rolls])
    return OnCriticalWound(modifiers.has(words.DEVASTATING_WOUNDS), extra), ()


def wound_chart(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if 2 * strength <= toughness:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5
