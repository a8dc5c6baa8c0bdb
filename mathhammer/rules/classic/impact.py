"""The Strength and AP with which a hit lands."""

from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic.clash import Clash
from mathhammer.rules.classic.dice import rating
from mathhammer.rules.classic.traits import any_of

NO_AP = 7
_SNIPER_ON_VEHICLES = 4


def strength(clash: Clash, zone: int = 0) -> int:
    """0 for a weapon that has none."""
    attack = clash.attack
    if zone and words.MEGA_BLAST in attack and (outer := attack.best(words.OUTER_STRENGTH)):
        return outer.second if zone > 1 and outer.second else outer.number
    if words.SNIPER in attack and not clash.book.snipers_rend_and_pin:
        return _SNIPER_ON_VEHICLES if clash.target.is_vehicle and attack.has(words.SNIPER) else 0
    if words.GRAVITON in attack:
        return 0
    borrowed = clash.profile.strength.own is None
    if borrowed and (clash.ranged or clash.bearer.strength is None):
        if words.POISONED in attack:
            return 1
        if words.SNIPER in attack and not clash.target.is_vehicle:
            return 0
    base = clash.luck.strength or len(clash.line.strength(0)) - 1
    if not clash.ranged and attack.has(words.SMASH_ATTACK):
        base *= 2
    if clash.target.is_vehicle and attack.has(words.WITCHBLADE):
        base *= 3
    bonus = attack.total(words.STRENGTH) + clash.on_the_charge(words.POWER_LANCE)
    return max(1, rating(base + bonus + clash.on_the_charge(words.FURIOUS_CHARGE)))


def armour_piercing(clash: Clash, zone: int = 0) -> int:
    """The best armour save that is ignored, or NO_AP."""
    attack, ap = clash.attack, clash.profile.ap or NO_AP
    if zone and words.MEGA_BLAST in attack and (outer := attack.best(words.OUTER_AP)):
        return min(NO_AP, outer.second if zone > 1 and outer.second else outer.number)
    if clash.on_the_charge(words.POWER_LANCE):
        ap = min(ap, 3)
    smashes = not clash.ranged and any_of(attack, words.SMASH, words.SMASH_ATTACK)
    return min(ap, 2) if smashes or clash.vector_strike or is_power_weapon(clash) else ap


def is_power_weapon(clash: Clash) -> bool:
    forceful = clash.book.leadership_casts and clash.attack.has(words.FORCE)
    return clash.attack.has(words.POWER_WEAPON) or forceful


def is_destroyer(clash: Clash, zone: int = 0) -> bool:
    outer = zone and words.OUTER_STRENGTH in clash.attack
    return not outer and any_of(clash.attack, words.DESTROYER, words.VORTEX)
