"""The saving throw."""

from msgspec import Struct

from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.remarks import Capped, Pierced
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.hit import in_cover
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.planning.d6 import NEVER, Test, face_needed

_GOOD_ARMOUR = 3


class SavingThrow(Struct, frozen=True, cache_hash=True, gc=False):
    test: Test
    single_reroll: bool = False
    ignores_first: bool = False
    known_die: int = 0  # its face, if one that would save is in hand
    changes_one: bool = False  # a failure to a 6, which would save
    once_lost: Test | None = None  # what is left, if this is a save that ends when it fails


NO_SAVE = SavingThrow(Test(NEVER))


@sees(Shapes.SAVE)
def saving_throw(
    modifiers: Modifiers, book: EditionRules, armour: int, ap: int
) -> Ruled[SavingThrow]:
    armour = modifiers.lowest(words.SET_SAVE, armour)
    if armour > _GOOD_ARMOUR:
        armour = max(armour - modifiers.total(words.BETTER_SAVE), _GOOD_ARMOUR)
    ap = armour_penetration(modifiers, ap)
    bonus = modifiers.total(words.TO_SAVE)
    spared = book.cover_spares_good_armour and armour <= _GOOD_ARMOUR and ap == 0
    if not (book.cover_worsens_skill or spared):
        bonus += in_cover(modifiers)
    bonus += modifiers.has(words.HEAVY_COVER) and not modifiers.has(words.IGNORES_COVER)
    need = face_needed(armour - ap - min(bonus, book.best_save_bonus))
    frail = invulnerable = NEVER
    if not modifiers.has(words.IGNORES_INVULNERABLE):
        need = min(need, invulnerable := modifiers.lowest(words.INVULNERABLE, NEVER))
        frail = modifiers.lowest(words.INVULNERABLE_UNTIL_FAILED, NEVER)

    keep = need if modifiers.has(words.REROLL_SAVES) else 1 + modifiers.has(words.REROLL_SAVES_OF_1)
    if need == invulnerable < NEVER and modifiers.has(words.REROLL_INVULNERABLE_OF_1):
        keep = max(keep, 2)
    test, once_lost = Test(need, keep=keep), None
    if frail < need:
        test, once_lost, need, keep = Test(frail), test, frail, frail
    save = SavingThrow(
        test,
        single_reroll=keep < need < NEVER and modifiers.has(words.REROLL_ONE_SAVE),
        ignores_first=modifiers.has(words.IGNORE_FIRST_FAILED_SAVE, words.FIRST_FAILED_SAVE_DOES_0),
        known_die=face if (face := modifiers.highest(words.ONE_SAVE_IS, 0)) >= need else 0,
        changes_one=need < NEVER and modifiers.has(words.CHANGE_ONE_SAVE),
        once_lost=once_lost,
    )
    cap = (Capped(bonus, book.best_save_bonus),) * (bonus > book.best_save_bonus)
    return save, (Pierced(armour, ap), *cap)


def armour_penetration(modifiers: Modifiers, printed: int) -> int:
    return min(
        0, printed - modifiers.total_unless(words.IGNORE_AP_MODIFIERS, words.AP, words.AP_TAKEN)
    )
