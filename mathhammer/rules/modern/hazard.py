"""What the attacker's own weapons and rules cost it: Hazardous, and mortal wounds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.model.conditions import Circumstance
from mathhammer.model.dice import TWO_D6
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds, Tally
from mathhammer.results.remarks import Outdone
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.choices import Site
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.blows import SaveOutcome, Wound
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.damage import Damage, unfelt
from mathhammer.rules.modern.edition_rules import Hazard
from mathhammer.rules.modern.reserves import Reserves, SingleUse, single_uses
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, PlanBuilder
from mathhammer.rules.planning.d6 import AUTOMATIC, NEVER, Test

_A_DOUBLE = 1 - 5 / 6 * 4 / 6  # among three dice


class Risk(NamedTuple):
    line: WeaponGroup
    rolls_a_one: float  # the chance that one of its weapons does, to hit
    to_roll: int = 0  # for its hazard
    suffers: Odds | None = None  # mortal wounds, once for the unit and in place of any test
    rerolls: bool = False  # a failed test
    spares: tuple[SingleUse, ...] = ()  # the single re-rolls that could go on one


def own_harm(
    context: AttackContext, leadership: int | None, *kinds: EffectKind
) -> Iterator[tuple[Effect, Risk]]:
    """Gives the mortal wounds that rules of these kinds deal to the unit itself."""
    tests = context.holds(words.SUFFERS_ON_A_FAILED_TEST)
    worst = max(tests, key=lambda effect: effect.amount.mean if effect.amount else 0, default=None)
    for effect in context.holds(*kinds):
        assert effect.amount
        chance = _A_DOUBLE if effect.kind is words.SUFFERS_ON_A_DOUBLE else 1.0
        if worst and effect in tests:
            if effect.amount != worst.amount:  # it takes the place of the lesser harm
                context.pass_over(effect, Outdone(worst))
                continue
            if leadership is None:
                context.pass_over(effect, "the unit needs a Leadership, such as Ld6")
                continue
            bonuses = context.holds(words.TO_LEADERSHIP_TESTS)
            rerolls = context.holds(words.REROLL_LEADERSHIP_TESTS)
            context.honour(*bonuses, *rerolls)
            need = leadership - sum(bonus.number for bonus in bonuses)
            chance = sum(odds.rolled(TWO_D6)[: max(0, need)]) ** (2 if rerolls else 1)
        context.honour(effect)
        wounds = odds.mixed((1 - chance, odds.NOTHING), (chance, odds.rolled(effect.amount)))
        yield effect, Risk(context.line, 0, suffers=wounds)


def risk_of(context: AttackContext, line: WeaponGroup, hit: Test, attacks: Odds) -> Risk | None:
    if not context.holds(words.HAZARDOUS):
        return None
    bonuses, rerolls = context.holds(words.TO_HAZARD), context.holds(words.REROLL_HAZARDS)
    context.honour(*bonuses, *rerolls)
    safe = 1 if hit is AUTOMATIC else 1 - hit.ends_on(1)
    rolls_a_one = 1 - sum(p * safe**n for n, p in enumerate(attacks))
    risk = Risk(line, rolls_a_one, sum(bonus.number for bonus in bonuses), rerolls=bool(rerolls))
    if context.attack.has_single_dice and context.book.hazard and not rerolls:
        spares = single_uses(context, context.attack, line, words.REROLL_ONE_ROLL)
        return risk._replace(spares=spares)
    return risk


class _Firers(Struct, frozen=True):
    """A kind of model, counted as if it were a line with one weapon each."""

    count: int
    holders: tuple[tuple[int, int], ...]


def roll_hazards(
    builder: PlanBuilder,
    hazard: Hazard | None,
    bearers: Bearers,
    risks: Sequence[Risk],
    ledger: Ledger,
    reserves: Reserves | None = None,
) -> None:
    if not risks:
        return
    known = all(risk.line.bearer.has_body for risk in risks)
    if known:
        bearers.enter(builder)
    elif not all(risk.suffers for risk in risks):
        ledger.note(
            "Hazardous: for all that it costs the attacker, give the bearers' figures too, as in "
            '"T4 Sv3+ W2".'
        )
    for risk in (risk for risk in risks if risk.suffers):
        attacks = builder.roll(builder.weapons(risk.line), [odds.certain(1)], most=1)
        tally = None if known else Tally("self_damage")
        wounds = builder.roll(attacks, [risk.suffers or odds.NOTHING], tally=tally)
        if known:
            order = bearers.order(risk.line.unit, lambda _: True)
            builder.strike(ATTACKER, wounds, mortal_wound(bearers, order, ledger))
    risks = [risk for risk in risks if not risk.suffers]
    if hazard is None:
        _overheat(builder, bearers, risks, known)
        return
    for unit in dict.fromkeys(risk.line.unit for risk in risks):
        own = [risk for risk in risks if risk.line.unit == unit]
        _test(builder, hazard, bearers, own, known, ledger, reserves)


def mortal_wound(bearers: Bearers, order: tuple[int, ...], ledger: Ledger, count: int = 1) -> Wound:
    """`count` mortal wounds on one of the attacker's own models."""
    abilities = (
        ActiveAbilities(
            (e for e in model.abilities + bearers.given if e.kind is words.FEEL_NO_PAIN),
            bearers.facts(group).given(Circumstance.MORTAL),
            ledger,
        )
        for group, model in enumerate(bearers.models)
    )
    felt = (unfelt(odds.certain(count), own.number(words.FEEL_NO_PAIN, NEVER)) for own in abilities)
    fates = tuple(SaveOutcome(Damage(each)) for each in felt)
    return Wound(bearers.ranks, order, fates, metrics=())


def _test(
    builder: PlanBuilder,
    hazard: Hazard,
    bearers: Bearers,
    risks: list[Risk],
    known: bool,
    ledger: Ledger,
    reserves: Reserves | None,
) -> None:
    """Rolls one unit's tests, with a die for each weapon."""
    lines = [risk.line for risk in risks]
    unit = lines[0].unit
    models = [model for at, model in zip(bearers.units, bearers.models, strict=True) if at == unit]
    big = all(model.is_monster_or_vehicle for model in models)
    wounds = hazard.for_monsters_and_vehicles if big else hazard.mortal_wounds
    failed = builder.counter()
    for risk in risks:
        fails = min(max(hazard.fails_below - 1 - risk.to_roll, 0), 6) / 6
        fails *= fails if risk.rerolls else 1
        weapons, each = builder.weapons(risk.line), [odds.chance(fails)]
        if reserves and risk.spares:
            site = Site(risk.line.profile.melee, unit, limits.WEAPON_LINES, "hazard")
            reserves.reconcile(builder)
            weapons, again, each = builder.roll(weapons, each), each, [odds.certain(1)]
            for use in reserves.at_hand(risk.spares, site, ""):
                builder.roll(builder.take_once(reserves.token(use), weapons), again, into=failed)
        builder.roll(weapons, each, into=failed)
    if not known:
        builder.roll(failed, [odds.certain(wounds)], tally=Tally("self_damage"))
        return
    order = bearers.order(unit, lambda model: _carries(model, lines) or not hazard.on_a_bearer)
    if hazard.on_a_bearer:  # a hurt one comes first, even if it is a character
        blow = mortal_wound(bearers, order, ledger, wounds)
        blow = replace(blow, ranks=replace(blow.ranks, tiers=(False,) * len(bearers.models)))
    else:
        failed, blow = (
            builder.roll(failed, [odds.certain(wounds)]),
            mortal_wound(bearers, order, ledger),
        )
    builder.strike(ATTACKER, failed, blow)


def _overheat(builder: PlanBuilder, bearers: Bearers, risks: Sequence[Risk], known: bool) -> None:
    """A bearer dies once, however many 1s it rolls."""
    safe: dict[tuple[int, int], float] = {}
    for line, rolls_a_one, *_ in risks:
        for holder, weapons in line.holders:
            safe[line.unit, holder] = (
                safe.get((line.unit, holder), 1) * (1 - rolls_a_one) ** weapons
            )
    for (unit, holder), chance in safe.items():
        group = bearers.group(unit, holder)
        model = bearers.models[group]
        firers = builder.weapons(_Firers(model.count, ((holder, 1),)))
        dead = builder.roll(
            firers, [odds.chance(1 - chance)], tally=None if known else Tally("self_slain")
        )
        if known:
            fates = (SaveOutcome(Damage(odds.certain(model.wounds))),) * len(bearers.models)
            builder.strike(ATTACKER, dead, Wound(bearers.ranks, (group,), fates, ()))


def _carries(model: Model, lines: Sequence[WeaponGroup]) -> bool:
    used = {line.profile.weapon for line in lines}
    return any(
        weapon.name in used or any(a.kind is words.HAZARDOUS for a in profile.abilities)
        for weapon in model.weapons
        for profile in weapon.profiles
    )
