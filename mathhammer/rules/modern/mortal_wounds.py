"""Mortal wounds that are dealt outright, with no attack."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial, reduce

from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance, Condition
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, rule_named, weapons_named
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Profile, Unit
from mathhammer.model.vocabulary.modern import PRECISION, PSYCHIC, REGAIN
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.after_wound import mortal_on_target
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.hazard import mortal_wound
from mathhammer.rules.modern.recovery import Healing
from mathhammer.rules.modern.sight import Standing
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, ModelGroups
from mathhammer.rules.planning.planned import WeaponSteps

_PSYCHIC = Effect(PSYCHIC, PSYCHIC.phrase)


class Moment(Enum):
    """When in a turn they are dealt."""

    CHARGE = auto()
    START = auto()  # of the phase
    FIGHTING = auto()  # just before the unit's own blows
    AFTERWARDS = auto()


BEFOREHAND = (Moment.CHARGE, Moment.START, Moment.FIGHTING)


def moment_of(effect: Effect) -> Moment | None:
    if not effect.mortals:
        return None
    if effect.mortals.afterwards or effect.mortals.when_fighting:
        return Moment.AFTERWARDS if effect.mortals.afterwards else Moment.FIGHTING
    return (
        Moment.CHARGE if Condition.of(Circumstance.CHARGED) in effect.conditions else Moment.START
    )


def dealers(
    scenario: Scenario, unit: int, lines: Sequence[WeaponGroup], melee: bool
) -> Iterator[tuple[Effect, WeaponGroup]]:
    """Gives each such effect of a unit, with the models that have it as if they were a line."""
    models = scenario.attacker.units[unit].models
    holders: dict[Effect, dict[int, None]] = {}
    for at, model in enumerate(models):
        for effect in model.abilities + scenario.buffs * (unit == 0):
            if effect.mortals:
                holders.setdefault(effect, {})[at] = None
    for line in lines:
        for effect in line.profile.abilities:
            if effect.mortals:
                holders.setdefault(effect, {}).update(dict.fromkeys(at for at, _ in line.holders))
    for effect, own in holders.items():
        tags = (_PSYCHIC,) if effect.mortals and effect.mortals.tag == PSYCHIC.phrase else ()
        name, named = rule_named(effect), weapons_named([effect])
        # A rule that follows from a weapon's shots answers to that weapon, while it fires.
        firing = (e.profile for e in lines if named & e.profile.answers_to and not e.elsewhere)
        profile = next((Profile(each.weapon, name) for each in firing), Profile(name))
        profile = replace(profile, melee=melee, abilities=(effect, *tags))
        if not (melee or effect.is_switched_on):
            profile = replace(profile, range=_farthest(scenario.attacker.units[unit], lines))
        count, bearer = sum(models[at].count for at in own), models[next(iter(own))]
        in_reach = scenario.attacker.units[unit].situation.models_in_reach
        if melee and in_reach and effect.mortals and effect.mortals.in_reach:
            count = min(count, in_reach)
        yield effect, WeaponGroup(count, profile, bearer, unit, (), tuple((at, 1) for at in own))


def _farthest(unit: Unit, lines: Sequence[WeaponGroup]) -> float | None:
    """Returns how far away the target can be, given the guns that reach it."""
    guns = [line.profile for line in lines]
    if unit.orders is not None:  # which may give these a turn of their own
        guns = [each for model in unit.models for w in model.weapons for each in w.profiles]
    return min((gun.range for gun in guns if gun.range and not gun.melee), default=None)


def deal_mortal_wounds(
    builder: PlanBuilder,
    context: AttackContext,
    effect: Effect,
    models: Counter,
    bearers: Bearers,
    ledger: Ledger,
    row: int,
    in_a_fight: bool,
) -> WeaponSteps:
    """`models` counts those that have the effect, in the trials in which it holds."""
    roll, line = effect.mortals, context.line
    assert roll
    dealing = line.count if roll.per_model or roll.by_each else 1
    dice = builder.roll(models, [odds.certain(roll.dice)], most=dealing)
    own = tuple(sorted({bearers.group(line.unit, holder) for holder, _ in line.holders}))
    lost = partial(wounds_lost, bearers.ranks, own)
    if roll.per_wound_lost:
        is_followed = ATTACKER in builder.bodies
        hurt, each = (
            builder.cases(ATTACKER, lost) if is_followed else (None, [lost(bearers.ranks.start)])
        )
        dice = builder.roll(dice, list(map(odds.certain, each)), hurt)
    if roll.per_enemy:
        size, standing = builder.cases(TARGET, context.target.models_left)
        dice = builder.roll(dice, list(map(odds.certain, standing)), size)
    faces = roll.faces
    if roll.backfires and line.bearer.has_body:
        bearers.enter(builder)
        ones = builder.roll(dice, [odds.chance(1 / 6)], spend=True)
        suffered = builder.roll(ones, [odds.certain(1)], most=roll.most)
        order = bearers.order(line.unit, lambda _: True)
        builder.strike(ATTACKER, suffered, mortal_wound(bearers, order, ledger))
        faces = faces[1:]
    if roll.by_each and roll.most:
        total = reduce(odds.added, [each_die(faces)] * roll.dice)
        rolled = builder.roll(models, [odds.mapped(total, partial(min, roll.most))])
    else:
        rolled = builder.roll(dice, [each_die(faces)])
    most = roll.most and roll.most * (dealing if roll.by_each else 1)
    wounds = builder.roll(rolled, [odds.certain(1)], most=most, tally=Tally("mortal_wounds", row))
    context.apply(effect)
    context.honour(*context.holds(PSYCHIC))
    blow = mortal_on_target(context, context.target.order(roll.tag == PRECISION.phrase))
    if roll.drains and in_a_fight:
        regained = builder.roll(wounds, [odds.certain(1)])
        builder.strike(ATTACKER, regained, Healing(bearers.ranks, REGAIN, own, own, ()))
    builder.strike(TARGET, wounds, blow, row)
    count = roll.dice * dealing
    count *= context.target.size if roll.per_enemy else 1
    times = f"{count} x" + " per wound lost" * roll.per_wound_lost
    context.explain("mortal wounds", times, f"mean {odds.mean(each_die(roll.faces)):.4g} each")
    if roll.drains and in_a_fight:
        context.explain("wounds regained", "-", "1 for each, if it is hurt")
    return WeaponSteps(line.profile.name, effect.text.partition(":")[0], tuple(context.steps))


def is_hidden(context: AttackContext, effect: Effect) -> bool:
    """Says whether Lone Operative keeps the target from these mortal wounds."""
    inches = context.hidden_beyond() if effect.mortals and effect.mortals.unless_hidden else None
    if hidden := context.weapon.situation.out_of_reach(inches):
        context.pass_over(effect, f'the target can be picked only from within {inches}"')
    return hidden


def wounds_lost(ranks: ModelGroups, groups: Standing, state: Casualties) -> int:
    """Returns the wounds that the hurt model among these groups has lost."""
    return max(state.lost[group] % ranks.wounds[group] for group in groups)


def backfire(effect: Effect) -> Odds:
    """Returns the mortal wounds that its 1s deal to its own unit."""
    assert effect.mortals
    dice, most = effect.mortals.dice, effect.mortals.most
    return odds.mapped(
        odds.thinned(odds.certain(dice), 1 / 6), lambda ones: min(ones, most or ones)
    )


def each_die(faces: Sequence[Dice | None]) -> Odds:
    return odds.mixed(*((1 / len(faces), odds.rolled(f) if f else odds.NOTHING) for f in faces))
