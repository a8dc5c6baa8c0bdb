"""A weapon's figures once every rule has changed them, for a report to show."""

from msgspec.structs import replace

from mathhammer.memo import Same
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Shapes
from mathhammer.model.units import Profile, Strength
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.attacker import Setting, weapon_of
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.damage import attack_damage
from mathhammer.rules.modern.judging import NONE_HELD
from mathhammer.rules.modern.line_odds import LineOdds
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.modern.saves import armour_penetration
from mathhammer.rules.modern.sight import Sight
from mathhammer.rules.planning.d6 import AUTOMATIC


def as_rolled(setting: Same[Setting], line: WeaponGroup, sight: Sight, odds: LineOdds) -> Profile:
    """The skill is the roll that hits. AP and Damage leave out what single models do to them."""
    (_, strength), *others = weapon_of(line, setting).strengths
    context, printed = AttackContext(setting, line, sight, None, strength), line.profile
    attacks, hit, own = odds.attacks[0], odds.hit.test, (context.attack, NONE_HELD)
    dice = context.ask(_damage_roll, *own, printed.damage)
    damage = context.ask(attack_damage, *own, context.book, printed.damage, True)
    bonus, roll = context.strength - strength, printed.strength.own
    modified = (
        roll._replace(plus=roll.plus + bonus) if others and roll else Dice.flat(context.strength)
    )
    return replace(
        printed,
        range=context.reach,
        attacks=_as_dice(attacks.each(context.target.size), attacks.dice),
        skill=printed.skill if hit == AUTOMATIC else hit.need,
        strength=Strength(modified),
        ap=context.ask(_ap, *own, printed.ap),
        damage=_as_dice(damage.dealt, dice),
    )


@sees(Shapes.SAVE)
def _ap(modifiers: Modifiers, printed: int) -> Ruled[int]:
    return armour_penetration(modifiers, printed), ()


@sees(Shapes.DAMAGE)
def _damage_roll(modifiers: Modifiers, printed: Dice) -> Ruled[Dice]:
    return modifiers.best_roll(words.SET_DAMAGE) or printed, ()


def _as_dice(odds: Odds, dice: Dice) -> Dice:
    """Writes the odds as a number, or as `dice` with a bonus. Failing that, it gives the dice."""
    least, *_, most = [total for total, chance in enumerate(odds) if chance] * 2
    if least == most:
        return Dice.flat(least)
    is_shifted = most - least == dice.most - dice.least
    return dice._replace(plus=dice.plus + least - dice.least) if is_shifted else dice
