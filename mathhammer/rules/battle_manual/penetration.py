"""The chance that a hit gets through a vehicle's armour."""

from mathhammer.model.dice import D3, D6, ONE, Dice
from mathhammer.model.ground import Facing
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.battle_manual.victims import HitResult
from mathhammer.rules.planning import odds

_NO_DICE = Dice()
_MERGED_CLAWS = Dice((6, 6, 6))  # and their Strength
_BEAMER_ARMOUR = (4, 8, 11, 14)  # above each, a beamer rolls one more D6


def penetration(context: ManualContext, armour: tuple[int, int, int]) -> HitResult:
    attack = context.attack
    for kind in (words.AUTO_DAMAGES, words.TOXIN, words.HELLFIRE, words.SLAYS, words.PRIMITIVE):
        attack.skip(kind, "the target is a vehicle")
    if attack.has(words.AUTO_PENETRATES):
        context.explain("penetration", "automatic", odds.in_words(1))
        return _through(1.0)
    by_facing = dict(zip(Facing, armour, strict=True))
    # Hand-to-hand, the attacker picks the spot.
    usual = min(by_facing, key=by_facing.__getitem__) if context.profile.melee else Facing.FRONT
    facing = context.situation.facing or usual
    value = by_facing[facing]
    still = False
    for kind in (words.STATIONARY, words.IMMOBILISED):
        still |= context.defence.has(kind, context.profile.melee, "it counts only hand-to-hand")
    bonus = D6 if still else _NO_DICE

    def reaches(*dice: Dice) -> float:
        return sum(odds.rolled(_sum(*dice, bonus))[value:])

    if attack.has(words.OPEN_PENETRATION):
        roll = "open D6" + "+D6" * still
        through = sum(p * _open_die_reaches(value - n) for n, p in enumerate(odds.rolled(bonus)))
    else:
        rolls = _rolls(context, value)
        roll = "varies" if rolls[1:] else str(_sum(rolls[0][0], bonus))
        through = sum(p * reaches(dice) for dice, p in rolls)
    context.explain(
        "penetration", roll, odds.in_words(through), f"{value}+ for the {facing} armour"
    )
    if attack.has(words.BEAMER):
        context.explain("locations hit", D3, "mean 2", "each is rolled for")
        return HitResult(2 * through, 2 * through, odds.thinned(odds.rolled(D3), through))
    if not attack.has(words.MERGES_HITS, context.profile.melee, "it counts only hand-to-hand"):
        return _through(through)
    merged = sum(p * reaches(_MERGED_CLAWS, Dice.flat(own)) for own, p in context.strength)
    context.explain("two hits or more as one", "3D6+S", odds.in_words(merged), "if that is better")
    return _through(through)._replace(merged=merged)


def _through(chance: float) -> HitResult:
    return HitResult(chance, chance, odds.chance(chance))


def _rolls(context: ManualContext, armour: int) -> list[tuple[Dice, float]]:
    """Strength, a D6 and the Damage, of which a flat 1 adds nothing."""
    if context.attack.has(words.BEAMER):
        return [(Dice((6,) * (1 + sum(armour > most for most in _BEAMER_ARMOUR))), 1.0)]
    if own := context.attack.amount(words.PENETRATION):
        return [(own, 1.0)]
    damage = _NO_DICE if context.profile.damage == ONE else context.profile.damage
    return [(_sum(D6, damage, Dice.flat(strength)), p) for strength, p in context.strength]


def _sum(*terms: Dice) -> Dice:
    return Dice(sum((term.sides for term in terms), ()), sum(term.plus for term in terms))


def _open_die_reaches(total: int) -> float:
    sixes, rest = divmod(max(0, total - 1), 6)
    return (1 / 6) ** sixes * (6 - rest) / 6
