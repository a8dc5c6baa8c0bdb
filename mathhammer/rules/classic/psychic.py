"""The psychic test, and Deny the Witch."""

from itertools import combinations
from math import comb, perm
from typing import NamedTuple

from mathhammer.errors import InputError, quoted
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import FACES, face_needed

LEADERSHIP = 10  # of a psyker who does not say
_DICE_A_CHARGE = 2


class PsychicTest(NamedTuple):
    works: float  # it is manifested, and not denied
    perils: float
    both: float  # it works, with Perils
    with_charge_to_spare: float = 0.0  # a part of `works`


def cast_witchfire(context: ClassicContext) -> PsychicTest:
    if context.book.leadership_casts:
        context.attack.honour(words.WITCHFIRE)
        return _by_leadership(context)
    charge = context.attack.number(words.WITCHFIRE, 1)
    if words.PSYCHIC_DICE not in context.attack:
        context.ledger.note(
            f"A witchfire is cast on {_DICE_A_CHARGE} dice for each Warp Charge. "
            '"psychic dice 3" changes that.'
        )
    return _by_dice(context, charge, _deny_bonus(context))


def cast_force(context: ClassicContext) -> PsychicTest | None:
    """None if the weapon has no Force, or no dice are spent on it."""
    if words.FORCE not in context.attack or context.book.leadership_casts:
        return None
    if context.target.is_vehicle:
        context.attack.skip(words.FORCE, "the target is a vehicle")
        return None
    if words.PSYCHIC_DICE not in context.attack:
        context.attack.skip(words.FORCE, 'it is not activated; add "psychic dice 2" or the like')
        return None
    return _by_dice(context, 1, 0)  # a blessing has no target to help against it


def _by_leadership(context: ClassicContext) -> PsychicTest:
    if context.bearer.leadership is None:
        raise InputError(
            f"{quoted(context.profile.name)} needs a psyker with a Leadership. Give the model's "
            "figures too, as in T4 W2 Ld10."
        )
    works = leadership_test(context.book, context.bearer.leadership)
    cast = PsychicTest(works, 2 / 36, min(works, 1 / 36))
    context.explain(
        "psychic test", f"2D6, {context.bearer.leadership} or less", odds.in_words(cast.works)
    )
    context.explain("perils", "double 1 or 6", odds.in_words(cast.perils))
    return cast


def _by_dice(context: ClassicContext, charge: int, deny_bonus: int) -> PsychicTest:
    dice = context.attack.number(words.PSYCHIC_DICE, _DICE_A_CHARGE * charge)
    successes = odds.thinned(odds.certain(dice), 1 / 2)
    passes = sum(successes[charge:])
    theirs = context.defence.reasons()
    context.explain("psychic test", f"{charge} of {dice} dice on 4+", odds.in_words(passes))

    deny_dice, need = context.defence.number(words.DENY_THE_WITCH, 0), face_needed(6 - deny_bonus)
    denials = odds.thinned(odds.certain(deny_dice), (7 - need) / 6)

    def stands(successes: Odds, least: int) -> float:
        return sum(p * sum(denials[:count]) for count, p in enumerate(successes) if count >= least)

    works = stands(successes, charge)
    if deny_dice and passes:
        denied = odds.in_words(1 - works / passes)
        context.explain("deny the witch", f"{deny_dice} dice on {need}+", denied, *theirs)

    any_double = context.attack.has(words.DAEMONOLOGY)
    calm = _without_perils(dice, any_double)
    must_pass = context.is_witchfire and words.VORTEX in context.attack  # the Vortex of Doom
    perils = max(0.0, 1 - sum(calm[charge * must_pass :]))
    roll = ("any double" if any_double else "two 6s") + ", or a failed test" * must_pass
    context.explain("perils", roll, odds.in_words(perils))
    steady = leadership_test(context.book, context.bearer.leadership or LEADERSHIP)
    for name, roll, chance, what in (
        ("Dragged into the Warp", "1, over Ld", 1 - steady, "and D6 hits at S6 AP1 on his unit"),
        ("Warp Surge", "6, within Ld", steady, "3++, and Fleshbane, Armourbane and Smash in melee"),
    ):
        context.explain(f"perils: {name}", roll, odds.in_words(chance / 6), what)
    return PsychicTest(works, perils, works - stands(calm, charge), stands(successes, charge + 1))


def _without_perils(dice: int, any_double: bool) -> Odds:
    """Returns the chance of each number of successes together with no Perils."""
    if any_double:
        hands = combinations(FACES, dice)
        return odds.collected((sum(f >= 4 for f in hand), perm(dice) / 6**dice) for hand in hands)
    return odds.mixed(
        *(
            (
                comb(dice, sixes) * 5 ** (dice - sixes) / 6**dice,
                odds.added(odds.certain(sixes), rest),
            )
            for sixes in (0, 1)
            for rest in [odds.thinned(odds.certain(dice - sixes), 2 / 5)]
        )
    )


def _deny_bonus(context: ClassicContext) -> int:
    unit = context.defence
    if words.DENY_THE_WITCH not in unit:
        for kind in (words.ADAMANTIUM_WILL, words.MASTERY_LEVEL):
            unit.skip(kind, 'it helps to deny, which needs dice: "deny the witch 3"')
        return 0
    theirs = unit.number(words.MASTERY_LEVEL, int("psyker" in context.keywords))
    higher = theirs > context.attack.number(words.MASTERY_LEVEL, 1)
    return (theirs > 0) + higher + unit.has(words.ADAMANTIUM_WILL)
