"""How many shots each weapon fires, or attacks each model makes, and when it strikes."""

from mathhammer.model.dice import D3, ONE, Dice
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.remarks import Needs
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.dice import characteristic_test
from mathhammer.rules.classic.implied_rules import any_of, skip_all
from mathhammer.rules.planning import odds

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


def attacks_made(context: ClassicContext) -> Odds:
    """By one weapon."""
    # These say when a weapon may be used, and it is being used.
    context.attack.honour(*_TYPES, words.ONE_SHOT, words.PSYCHIC, words.MINIMUM_RANGE)
    if context.duel.is_fought and context.lists(words.GLORIOUS_INTERVENTION):
        _explain_intervention(context)
    dice, made = _allowed(context)
    spared = _given_up(context, made) + context.attack.has(
        words.PISTOL_ATTACK, not context.ranged, "only in melee"
    )
    if spared:
        made = odds.mapped(made, lambda allowed: max(0, allowed - spared))
    if context.is_champion and _skulks(context):
        made = odds.NOTHING
    each = dice if dice.sides and made == odds.rolled(dice) else f"{odds.mean(made):.4g}"
    count = context.line.count
    context.explain("attacks", f"{count} x {each}", f"mean {count * odds.mean(made):.4g}")
    return made


def _explain_intervention(context: ClassicContext) -> None:
    own = context.bearer.initiative or 0
    chance = odds.in_words(characteristic_test(own))
    context.explain("Glorious Intervention, in a later turn", f"D6, {own} or less", chance)


def _skulks(context: ClassicContext) -> bool:
    if context.duel.is_fought:
        context.attack.because("in a challenge")
    if context.duel.is_refused:
        context.attack.because("he has refused a challenge")
    return context.duel.is_refused


def parries_made(context: ClassicContext) -> int:
    """By one model."""
    return _given_up(context, _allowed(context)[1])


def _allowed(context: ClassicContext) -> tuple[Dice, Odds]:
    if context.is_glory:
        return ONE, odds.certain(1)
    dice, times, bonus = _shots(context) if context.ranged else _blows(context)
    return dice, odds.mapped(odds.rolled(dice), lambda rolled: max(1, rolled * times + bonus))


def _given_up(context: ClassicContext, allowed: Odds) -> int:
    """No more than the model is sure to have."""
    fencing = context.combat is not None and not context.is_fired
    if not context.attack.has(words.PARRY, fencing, "only in a fight"):
        return 0
    fewest = next(count for count, chance in enumerate(allowed) if chance)
    return min(fewest - context.rolled.counter_attacks, context.attack.number(words.PARRY, 1))


def _shots(context: ClassicContext) -> tuple[Dice, int, int]:
    attack, dice = context.attack, context.profile.attacks or ONE
    skip_all(attack, "only in melee", *_MELEE_ONLY)
    if not context.book.fleet_shoots_after_running:
        attack.skip(words.FLEET, _FLEET_NEEDS)
    else:
        attack.has(words.FLEET, context.situation.advanced, Needs("advanced"))
    if context.vector_strike:
        return (D3 if context.airborne else ONE), 1, 0
    if salvo := attack.best(words.SALVO):
        still = context.profile.attacks or Dice.flat(salvo.second or salvo.number)
        dice = Dice.flat(salvo.number) if context.moved else still
    return dice, 2 if _fires_rapidly(context) else 1, attack.total(words.MORE_ATTACKS)


def _fires_rapidly(context: ClassicContext) -> bool:
    reach = context.book.rapid_fire_on_the_move
    if words.RAPID_FIRE not in context.attack:
        return False
    if reach is None:
        return context.at_half_range(words.RAPID_FIRE)
    near = not context.moved or context.within(reach)
    return context.attack.has(words.RAPID_FIRE, near, f'it moved, and is not within {reach:g}"')


def _blows(context: ClassicContext) -> tuple[Dice, int, int]:
    attack = context.attack
    attack.honour(words.UNWIELDY, words.SPECIALIST, words.TWO_HANDED)
    attack.has(words.CONCUSSED)
    attack.skip(words.FLEET, _FLEET_NEEDS)
    if context.stray:
        return context.profile.attacks or ONE, 1, 0
    if context.is_fired or any_of(attack, words.GRENADE, words.SMASH_ATTACK):
        skip_all(attack, "this is a single attack", words.TWO_WEAPONS, words.MORE_ATTACKS)
        return ONE, 1, 0
    bonus = attack.total(words.MORE_ATTACKS) + _for_charging(context)
    hands_full = any_of(attack, words.TWO_HANDED, words.STORM_SHIELD)
    bonus += attack.has(words.TWO_WEAPONS, not hands_full, "no hand is free")
    if context.rolled.counter_attacks:
        bonus += any_of(attack, words.COUNTER_ATTACK, words.WAS_CHARGED)
    if context.rolled.rampage:
        bonus += context.rolled.rampage * attack.has(words.RAMPAGE)
    return context.profile.attacks or ONE, 1, bonus


def _for_charging(context: ClassicContext) -> int:
    charged = context.situation.charged
    disordered = context.attack.has(words.DISORDERED, charged, Needs("charged"))
    grenades = charged and words.DEFENSIVE_GRENADES in context.defence
    needs_footing = grenades and context.book.grenades_need_footing
    if needs_footing and (context.rolled.pinned or context.defence.has(words.GONE_TO_GROUND)):
        context.defence.skip(words.DEFENSIVE_GRENADES, "their bearers have Gone to Ground")
    elif context.defence.has(words.DEFENSIVE_GRENADES, charged, Needs("charged")):
        context.attack.skip(words.RAGE, "defensive grenades take away the charge bonus")
        return 0
    raging = context.on_the_charge(words.RAGE)
    if not charged or disordered:
        return 0
    context.attack.because("charged")
    return 1 + raging


def initiative(context: ClassicContext) -> int:
    """The step at which a melee line strikes. A model that gives no Initiative goes early."""
    if context.stray:
        return _FIRST if context.stray == strays.IMPACT else _LAST
    if words.CONCUSSED in context.attack:
        return _LAST
    mighty = not context.bearer.keywords.isdisjoint(("monster", "walker"))
    if words.UNWIELDY in context.attack and not mighty:
        return _LAST
    if (
        context.combat
        and context.combat.through_cover
        and words.ASSAULT_GRENADES not in context.attack
    ):
        return _LAST
    furious = context.situation.charged and words.FURIOUS_CHARGE in context.attack
    own = context.bearer.initiative or _FIRST - 1
    return min(_FIRST, own + furious * context.book.furious_initiative)
