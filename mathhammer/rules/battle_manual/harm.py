"""What follows a hit: the damage roll, the saves, the damage dice and fire."""

from mathhammer.model.dice import D6, Dice
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.plan import Odds
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.battle_manual.penetration import penetration
from mathhammer.rules.battle_manual.victims import CATCHES_FIRE, HARMLESS, HitResult, burns_to_death
from mathhammer.rules.common.wound_chart import to_wound
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import AUTOMATIC, FACES, NEVER, Test, face_needed

MACHINES = frozenset(("vehicle", "robot"))
_RESIST_TOXIN = MACHINES | {"daemon", "avatar", "tyranid", "genestealer"}
_STORM_SHIELD = 5


def harm_of(context: ManualContext) -> HitResult:
    """What one hit of this weapon does to this kind of model."""
    living = not context.is_any_of(MACHINES)
    if words.SHRIEKER in context.attack and not living:
        context.attack.has(words.SHRIEKER)
        context.explain("damage roll", Test(NEVER), odds.in_words(0), "it harms only the living")
        return HARMLESS
    if context.model.armour:
        return penetration(context, context.model.armour)
    context.attack.honour(words.MERGES_HITS)
    wounds = _damage_roll(context, living)
    unsaved = wounds * saves_fail(context)
    dealt = odds.mixed((1 - unsaved, odds.NOTHING), (unsaved, _damage(context, living)))
    return HitResult(wounds, unsaved, dealt)


def saves_fail(context: ManualContext) -> float:
    return _armour_fails(context) * _second_save_fails(context)


def splash_of(context: ManualContext, *, acid: bool) -> HitResult:
    """A deathspitter's slime is a S3 hit. A hellfire shell's `acid` is a wound, if not saved."""
    splash = context.side_effect("splash", 3)
    if not acid:
        return harm_of(splash)
    unsaved = saves_fail(splash)
    return HitResult(1.0, unsaved, odds.chance(unsaved))


def set_alight(context: ManualContext, harm: HitResult) -> HitResult:
    """Returns a flamer's hit, which a model that catches fire takes again in each of its turns."""
    if context.model.armour and not context.in_a_fight:
        return harm
    context.attack.has(words.TEMPLATE)
    context.explain("survivor catches fire", Test(4), odds.in_words(CATCHES_FIRE))
    if not context.model.armour:
        dies = burns_to_death(harm.dealt, context.model.wounds)
        context.explain("burns to death", "1-5 each turn", odds.in_words(dies), "nobody helps")
    return harm._replace(fire=harm.dealt)


def _damage_roll(context: ManualContext, living: bool) -> float:
    attack = context.attack
    automatic = (
        attack.has(words.AUTO_DAMAGES),
        attack.has(words.SHRIEKER),
        attack.has(words.TOXIN, not context.is_any_of(_RESIST_TOXIN), "the target resists it"),
    )
    hellfire = attack.has(words.HELLFIRE, living, "the target is not alive")
    if any(automatic) or hellfire or attack.has(words.BEAMER):
        test = AUTOMATIC if any(automatic) else Test(2 if hellfire else 3)
        context.explain("damage roll", test, odds.in_words(test.passes))
        return test.passes
    toughness = max(1, (context.model.toughness or 0) + context.defence.total(words.TOUGHNESS))
    if attack.has(words.MANDIBLASTER):
        passes = sum(face >= toughness for face in FACES) / 6
        context.explain("damage roll", f"{toughness}+", odds.in_words(passes))
        return passes
    tests = [(own, Test(to_wound(own, toughness)), p) for own, p in context.strength]
    passes = sum(test.passes * p for _, test, p in tests)
    strength, roll = (context.profile.strength, "varies") if tests[1:] else tests[0][:2]
    context.explain("damage roll", roll, odds.in_words(passes), f"S{strength} against T{toughness}")
    return passes


def _armour_fails(context: ManualContext) -> float:
    if context.attack.has(words.BEAMER):
        context.explain("save", Test(NEVER), odds.in_words(0))
        return 1.0
    armour = context.model.save
    points = 0 if words.FORCE_ROD in context.attack else context.psi_points()
    if context.attack.has(words.PRIMITIVE, armour <= 4, "the armour is worse than 4+"):
        armour = 2
    modifier = min(0, context.profile.ap - context.attack.total(words.AP) - points)
    test = Test(face_needed(armour - modifier - context.defence.total(words.TO_SAVE)))
    reasons = [f"save modifier {modifier}"] if modifier else []
    context.explain("save", test, odds.in_words(test.passes), *reasons)
    return 1 - test.passes


def _second_save_fails(context: ManualContext) -> float:
    defence = context.defence
    invulnerable = defence.peek(words.INVULNERABLE)
    need = invulnerable.number if invulnerable else NEVER
    if defence.has(words.STORM_SHIELD, need >= _STORM_SHIELD, f"{invulnerable} is better"):
        defence.skip(words.INVULNERABLE, "a model has one second save, and a storm shield is used")
        need = _STORM_SHIELD
    elif not defence.has(words.INVULNERABLE):
        return 1.0
    if context.attack.has(words.IGNORES_INVULNERABLE):
        context.explain("second save", Test(NEVER), odds.in_words(0))
        return 1.0
    context.explain("second save", Test(need), odds.in_words(Test(need).passes))
    return 1 - Test(need).passes


def _damage(context: ManualContext, living: bool) -> Odds:
    dice = D6 if context.attack.has(words.HELLFIRE, living) else context.profile.damage
    if context.attack.has(words.SLAYS) | context.attack.has(words.SHRIEKER):
        dice = Dice.flat(context.model.wounds)
    context.explain("damage", dice, f"mean {odds.mean(odds.rolled(dice)):.4g}")
    return odds.rolled(dice)
