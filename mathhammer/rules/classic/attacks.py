"""How many shots each weapon fires, or attacks each model makes, and when it strikes."""

from mathhammer.model.dice import D3, ONE, Dice
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.rules import odds
from mathhammer.rules.classic.clash import Clash
from mathhammer.rules.classic.traits import any_of, skip_all

_FIRST, _LAST = 10, 1
_FLEET_NEEDS = "it is for a --charge, by a unit whose models all have it"
_TYPES = (words.ASSAULT, words.PISTOL, words.HEAVY, words.ORDNANCE, words.PRIMARY, words.GRENADE)
_MELEE_ONLY = (
    words.TWO_WEAPONS,
    words.RAGE,
    words.RAMPAGE,
    words.COUNTER_ATTACK,
    words.HAMMER_OF_WRATH,
    words.SMASH,
    words.SMASH_ATTACK,
    words.HATRED,
    words.FEAR,
    words.PRECISION_STRIKES,
)


def attacks_made(clash: Clash) -> Odds:
    """By one weapon."""
    # These say when a weapon may be used, and it is being used.
    clash.attack.honour(*_TYPES, words.ONE_SHOT, words.PSYCHIC)
    dice, made = _allowed(clash)
    if parried := _given_up(clash, made):
        made = made[parried:]
    each = dice if dice.sides and made == odds.rolled(dice) else f"{odds.mean(made):.4g}"
    count = clash.line.count
    clash.explain("attacks", f"{count} x {each}", f"mean {count * odds.mean(made):.4g}")
    return made


def parries_made(clash: Clash) -> int:
    """By one model."""
    return _given_up(clash, _allowed(clash)[1])


def _allowed(clash: Clash) -> tuple[Dice, Odds]:
    dice, times, bonus = _shots(clash) if clash.ranged else _blows(clash)
    return dice, odds.mapped(odds.rolled(dice), lambda rolled: max(1, rolled * times + bonus))


def _given_up(clash: Clash, allowed: Odds) -> int:
    """No more than the model is sure to have."""
    fencing = clash.combat is not None and not clash.ranged
    if not clash.attack.has(words.PARRY, fencing, "only in a fight"):
        return 0
    fewest = next(count for count, chance in enumerate(allowed) if chance)
    return min(fewest - clash.luck.counter_attacks, clash.attack.number(words.PARRY, 1))


def _shots(clash: Clash) -> tuple[Dice, int, int]:
    attack, dice = clash.attack, clash.profile.attacks or ONE
    skip_all(attack, "only in melee", *_MELEE_ONLY)
    if clash.book.snap_shots:
        attack.skip(words.FLEET, _FLEET_NEEDS)
    else:
        attack.has(words.FLEET, clash.situation.advanced, "needs --advanced")
    if clash.vector_strike:
        return (D3 if clash.airborne else ONE), 1, 0
    if salvo := attack.best(words.SALVO):
        still = clash.profile.attacks or Dice.flat(salvo.second or salvo.number)
        dice = Dice.flat(salvo.number) if clash.moved else still
    return dice, 2 if _fires_rapidly(clash) else 1, attack.total(words.MORE_ATTACKS)


def _fires_rapidly(clash: Clash) -> bool:
    reach = clash.book.rapid_fire_on_the_move
    if words.RAPID_FIRE not in clash.attack:
        return False
    if reach is None:
        return clash.at_half_range(words.RAPID_FIRE)
    near = not clash.moved or clash.within(reach)
    return clash.attack.has(words.RAPID_FIRE, near, f'it moved, and is not within {reach:g}"')


def _blows(clash: Clash) -> tuple[Dice, int, int]:
    attack = clash.attack
    attack.honour(words.UNWIELDY, words.SPECIALIST, words.TWO_HANDED)
    attack.skip(words.FLEET, _FLEET_NEEDS)
    if clash.is_impact or any_of(attack, words.GRENADE, words.SMASH_ATTACK):
        skip_all(attack, "this is a single attack", words.TWO_WEAPONS, words.MORE_ATTACKS)
        return ONE, 1, 0
    bonus = attack.total(words.MORE_ATTACKS) + _for_charging(clash)
    hands_full = any_of(attack, words.TWO_HANDED, words.STORM_SHIELD)
    bonus += attack.has(words.TWO_WEAPONS, not hands_full, "no hand is free")
    if clash.luck.counter_attacks:
        bonus += any_of(attack, words.COUNTER_ATTACK, words.WAS_CHARGED)
    if clash.luck.rampage:
        bonus += clash.luck.rampage * attack.has(words.RAMPAGE)
    return clash.profile.attacks or ONE, 1, bonus


def _for_charging(clash: Clash) -> int:
    charged = clash.situation.charged
    disordered = clash.attack.has(words.DISORDERED, charged, "needs --charged")
    grenades = charged and words.DEFENSIVE_GRENADES in clash.defence
    if grenades and clash.book.grenades_need_footing and clash.defence.has(words.GONE_TO_GROUND):
        clash.defence.skip(words.DEFENSIVE_GRENADES, "their bearers have Gone to Ground")
    elif clash.defence.has(words.DEFENSIVE_GRENADES, charged, "needs --charged"):
        clash.attack.skip(words.RAGE, "defensive grenades take away the charge bonus")
        return 0
    raging = clash.on_the_charge(words.RAGE)
    if not charged or disordered:
        return 0
    clash.attack.because("charged")
    return 1 + raging


def initiative(clash: Clash) -> int:
    """The step at which a melee line strikes. A model that gives no Initiative goes early."""
    if clash.is_impact:
        return _FIRST
    mighty = not clash.bearer.keywords.isdisjoint(("monster", "walker"))
    if words.UNWIELDY in clash.attack and not mighty:
        return _LAST
    if clash.combat and clash.combat.through_cover and words.ASSAULT_GRENADES not in clash.attack:
        return _LAST
    furious = clash.situation.charged and words.FURIOUS_CHARGE in clash.attack
    own = clash.bearer.initiative or _FIRST - 1
    return min(_FIRST, own + furious * clash.book.furious_initiative)
