"""The chance that a hit gets through a vehicle's armour."""

from mathhammer.model.dice import D6, ONE, Dice
from mathhammer.model.ground import Facing
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules import odds
from mathhammer.rules.battle_manual.clash import Clash

_NO_DICE = Dice()


def penetration(clash: Clash, armour: tuple[int, int, int]) -> float:
    attack = clash.attack
    for rule in (words.AUTO_DAMAGES, words.TOXIN, words.HELLFIRE, words.SLAYS, words.PRIMITIVE):
        attack.skip(rule, "the target is a vehicle")
    if attack.has(words.AUTO_PENETRATES):
        clash.explain("penetration", "automatic", odds.in_words(1))
        return 1.0
    by_facing = dict(zip(Facing, armour, strict=True))
    # Hand-to-hand, the attacker picks the spot.
    usual = min(by_facing, key=by_facing.__getitem__) if clash.profile.melee else Facing.FRONT
    facing = clash.situation.facing or usual
    value = by_facing[facing]
    still = False
    for rule in (words.STATIONARY, words.IMMOBILISED):
        still |= clash.defence.has(rule, clash.profile.melee, "it counts only hand-to-hand")
    bonus = D6 if still else _NO_DICE

    if attack.has(words.OPEN_PENETRATION):
        roll = "open D6" + "+D6" * still
        through = sum(p * _open_die_reaches(value - n) for n, p in enumerate(odds.rolled(bonus)))
    else:
        rolls = [(_sum(dice, bonus), p) for dice, p in _rolls(clash)]
        roll = "varies" if rolls[1:] else str(rolls[0][0])
        through = sum(p * sum(odds.rolled(dice)[value:]) for dice, p in rolls)
    clash.explain("penetration", roll, odds.in_words(through), f"{value}+ for the {facing} armour")
    return through


def _rolls(clash: Clash) -> list[tuple[Dice, float]]:
    """Strength, a D6 and the Damage, of which a flat 1 adds nothing."""
    if own := clash.attack.amount(words.PENETRATION):
        return [(own, 1.0)]
    damage = _NO_DICE if clash.profile.damage == ONE else clash.profile.damage
    return [(_sum(D6, damage, Dice.flat(strength)), p) for strength, p in clash.strength]


def _sum(*terms: Dice) -> Dice:
    return Dice(sum((term.sides for term in terms), ()), sum(term.plus for term in terms))


def _open_die_reaches(total: int) -> float:
    sixes, rest = divmod(max(0, total - 1), 6)
    return (1 / 6) ** sixes * (6 - rest) / 6
