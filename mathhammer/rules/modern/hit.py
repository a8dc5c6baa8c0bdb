"""The hit roll."""

from msgspec import Struct

from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.results.remarks import Capped, Reason
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import AUTOMATIC, NEVER, Test, face_needed

_CONVERSION_RANGE = 12


class Aim(Struct, frozen=True):
    """What the hit roll needs to know, beside its modifiers."""

    skill: int | None
    overwatch: bool
    indirect: bool
    stationary: bool
    distance: float  # as far as Conversion asks


class OnCriticalHit(Struct, frozen=True, cache_hash=True):
    sustained: Odds  # further hits
    mortals: Odds


@sees(Shapes.HIT)
def hit_roll(
    modifiers: Modifiers, book: EditionRules, aim: Aim, towers: bool
) -> Ruled[Test | None]:
    """Gives None if the weapon needs a skill and has none. What `towers` has no Dense Cover."""
    if modifiers.has(words.TORRENT):
        return AUTOMATIC, ()
    if aim.skill is None:
        return None, ()
    if aim.overwatch:
        need = modifiers.lowest(words.OVERWATCH_HITS, 6)
        test = Test(max(need, 2), 6)
        return test if book.snap_shooting else _with_rerolls(modifiers, test, aim), ("Overwatch",)

    lowest = 2
    to_skill = modifiers.each(words.SKILL)
    to_roll = [*modifiers.each(words.TO_HIT, words.TO_BE_HIT), -modifiers.has(words.STEALTH)]
    if book.cover_worsens_skill:
        to_skill.append(-in_cover(modifiers))
    if modifiers.has(words.DENSE_COVER) and not (towers or modifiers.has(words.IGNORES_COVER)):
        to_roll.append(-1)
    if aim.indirect:
        indirect = book.indirect_fire
        to_roll.append(indirect.to_hit)
        lowest = indirect.lowest_hit_if_stationary if aim.stationary else indirect.lowest_hit
    if modifiers.has(words.IGNORE_HIT_MODIFIERS):
        to_skill = [max(0, change) for change in to_skill]
    if modifiers.has(words.IGNORE_HIT_MODIFIERS, words.IGNORE_HIT_ROLL_MODIFIERS):
        to_roll = [max(0, change) for change in to_roll]

    skill = modifiers.lowest(words.SET_SKILL, aim.skill) - sum(to_skill)
    modifier, reasons = capped(sum(to_roll))
    need = face_needed(min(max(skill, 2), book.worst_skill) - modifier)
    need = max(need, lowest, modifiers.highest(words.ONLY_HIT_ON, 2))
    critical = min(
        max(_critical(modifiers, aim), lowest),
        max(modifiers.lowest(words.CRITICAL_SUCCESSES, NEVER), need),
    )
    test = Test(min(need, critical), critical)
    rerolls = not aim.indirect or book.indirect_fire.rerolls
    reasons += ("Indirect Fire",) * aim.indirect
    return _with_rerolls(modifiers, test, aim) if rerolls else test, reasons


@sees(Shapes.HIT)
def on_critical_hit(modifiers: Modifiers) -> Ruled[OnCriticalHit]:
    amounts = map(modifiers.best_roll, (words.SUSTAINED_HITS, words.MORTAL_WOUNDS_ON_CRITICAL_HIT))
    return OnCriticalHit(*(odds.rolled(dice) if dice else odds.NOTHING for dice in amounts)), ()


def in_cover(modifiers: Modifiers) -> bool:
    return modifiers.has(words.IN_COVER) and not modifiers.has(words.IGNORES_COVER)


def capped(modifier: int) -> tuple[int, tuple[Reason, ...]]:
    within = max(-1, min(1, modifier))
    return within, (Capped(modifier, within),) * (within != modifier)


def _critical(modifiers: Modifiers, aim: Aim) -> int:
    beyond = (a.plus if a else _CONVERSION_RANGE for a in modifiers.amounts(words.CONVERSION))
    converts = any(aim.distance > inches for inches in beyond)
    return min(modifiers.lowest(words.CRITICAL_HITS, 6), 4 if converts else 6)


def _with_rerolls(modifiers: Modifiers, test: Test, aim: Aim) -> Test:
    unmodified = face_needed((aim.skill or 0) - modifiers.total(words.SKILL))
    lowest_kept = {
        words.REROLL_NON_CRITICAL_HITS: test.critical,
        words.REROLL_HITS: test.need,
        words.REROLL_FAILED_HITS: min(test.need, unmodified),
        words.REROLL_HITS_OF_1: 2,
    }
    return test._replace(
        keep=max((n for k, n in lowest_kept.items() if modifiers.has(k)), default=1)
    )
