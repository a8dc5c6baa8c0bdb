"""What follows a hit: the damage roll, the saves, the damage dice and fire."""

from mathhammer.model.dice import D6, Dice
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.plan import Odds
from mathhammer.rules import odds
from mathhammer.rules.battle_manual.clash import Clash
from mathhammer.rules.battle_manual.penetration import penetration
from mathhammer.rules.battle_manual.victims import CATCHES_FIRE, Fire, Harm
from mathhammer.rules.d6 import AUTOMATIC, FACES, NEVER, Test, face_needed
from mathhammer.rules.wound_chart import to_wound

_MACHINES = frozenset(("vehicle", "robot"))
_RESIST_TOXIN = _MACHINES | {"daemon", "avatar", "tyranid", "genestealer"}
_STORM_SHIELD = 5
_BURNS_ON = 5 / 6


def harm_of(clash: Clash) -> Harm:
    """What one hit of this weapon does to this kind of model."""
    for rule in words.LEFT_OUT:
        clash.attack.skip(rule, "not modelled")
    living = _is_none_of(clash, _MACHINES)
    if words.SHRIEKER in clash.attack and not living:
        clash.attack.has(words.SHRIEKER)
        clash.explain("damage roll", Test(NEVER), odds.in_words(0), "it harms only the living")
        return Harm(0.0, 0.0, odds.NOTHING)
    if clash.model.armour:
        through = penetration(clash, clash.model.armour)
        return Harm(through, through, odds.chance(through))
    wounds = _damage_roll(clash, living)
    unsaved = wounds * _armour_fails(clash) * _second_save_fails(clash)
    dealt = odds.mixed((1 - unsaved, odds.NOTHING), (unsaved, _damage(clash, living)))
    return Harm(wounds, unsaved, dealt)


def set_alight(clash: Clash, harm: Harm) -> Harm:
    """Each turn a burning model takes the same hit again, until a 6 puts the fire out."""
    if clash.model.armour:
        clash.ledger.omit("catching fire", "not modelled for vehicles")
        return harm
    fire = _deaths_by_fire(harm.dealt, clash.model.wounds)
    clash.explain("survivor catches fire", Test(4), odds.in_words(CATCHES_FIRE))
    clash.explain("burns to death", "1-5 each turn", odds.in_words(fire[-1]), "nobody helps")
    return harm._replace(fire=fire)


def _deaths_by_fire(dealt: Odds, wounds: int) -> Fire:
    deaths = [1.0]
    for left in range(1, wounds + 1):
        hurt = sum(p * deaths[max(0, left - lost)] for lost, p in enumerate(dealt) if lost)
        deaths.append(_BURNS_ON * hurt / (1 - _BURNS_ON * dealt[0]))
    return tuple(deaths)


def _is_none_of(clash: Clash, kinds: frozenset[str]) -> bool:
    return kinds.isdisjoint(word.removesuffix("s") for word in clash.model.keywords)


def _damage_roll(clash: Clash, living: bool) -> float:
    attack = clash.attack
    automatic = (
        attack.has(words.AUTO_DAMAGES),
        attack.has(words.SHRIEKER),
        attack.has(words.TOXIN, _is_none_of(clash, _RESIST_TOXIN), "the target resists it"),
    )
    hellfire = attack.has(words.HELLFIRE, living, "the target is not alive")
    if any(automatic) or hellfire:
        test = AUTOMATIC if any(automatic) else Test(2)
        clash.explain("damage roll", test, odds.in_words(test.passes))
        return test.passes
    toughness = max(1, (clash.model.toughness or 0) + clash.defence.total(words.TOUGHNESS))
    if attack.has(words.MANDIBLASTER):
        passes = sum(face >= toughness for face in FACES) / 6
        clash.explain("damage roll", f"{toughness}+", odds.in_words(passes))
        return passes
    tests = [(own, Test(to_wound(own, toughness)), p) for own, p in clash.strength]
    passes = sum(test.passes * p for _, test, p in tests)
    strength, roll = (clash.profile.strength, "varies") if tests[1:] else tests[0][:2]
    clash.explain("damage roll", roll, odds.in_words(passes), f"S{strength} against T{toughness}")
    return passes


def _armour_fails(clash: Clash) -> float:
    armour = clash.model.save
    if clash.attack.has(words.PRIMITIVE, armour <= 4, "the armour is worse than 4+"):
        armour = 2
    modifier = min(0, clash.profile.ap - clash.attack.total(words.AP))
    test = Test(face_needed(armour - modifier - clash.defence.total(words.TO_SAVE)))
    reasons = [f"save modifier {modifier}"] if modifier else []
    clash.explain("save", test, odds.in_words(test.passes), *reasons)
    return 1 - test.passes


def _second_save_fails(clash: Clash) -> float:
    defence = clash.defence
    invulnerable = defence.peek(words.INVULNERABLE)
    need = invulnerable.number if invulnerable else NEVER
    if defence.has(words.STORM_SHIELD, need >= _STORM_SHIELD, f"{invulnerable} is better"):
        defence.skip(words.INVULNERABLE, "a model has one second save, and a storm shield is used")
        need = _STORM_SHIELD
    elif not defence.has(words.INVULNERABLE):
        return 1.0
    clash.explain("second save", Test(need), odds.in_words(Test(need).passes))
    return 1 - Test(need).passes


def _damage(clash: Clash, living: bool) -> Odds:
    dice = D6 if clash.attack.has(words.HELLFIRE, living) else clash.profile.damage
    if clash.attack.has(words.SLAYS) | clash.attack.has(words.SHRIEKER):
        dice = Dice.flat(clash.model.wounds)
    clash.explain("damage", dice, f"mean {odds.mean(odds.rolled(dice)):.4g}")
    return odds.rolled(dice)
