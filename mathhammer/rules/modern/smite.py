"""Smite: the psychic test, Perils of the Warp, and Deny the Witch."""

from itertools import product

from msgspec import Struct

from mathhammer.model.dice import D3, D6, TWO_D6
from mathhammer.model.effects import Shapes
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.modern.after_wound import mortal_on_target
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.hazard import mortal_wound
from mathhammer.rules.modern.modifiers import Modifiers, Ruled, sees
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.d6 import FACES
from mathhammer.rules.planning.planned import WeaponSteps

_WARP_CHARGE = 5
_EMPOWERED = 11
_BLAST = 6  # inches
_POWERS = (odds.NOTHING, odds.rolled(D3), odds.rolled(D6))  # failed, cast, empowered


class _Cast(Struct, frozen=True):
    power: int  # a place in _POWERS
    perils: bool


_CASTS = [_Cast(power, perils) for power in range(len(_POWERS)) for perils in (False, True)]


def cast_smite(
    builder: PlanBuilder,
    context: AttackContext,
    bearers: Bearers,
    ledger: Ledger,
    earlier: int,
    line: int,
) -> WeaponSteps:
    """Enters each of the line's casts in turn, after `earlier` others by the same army."""
    context.honour(*context.holds(words.PSYCHIC, words.SMITE))
    charge, denied = context.ask(_difficulty, context.attack, context.defence)
    charge += earlier
    first = _test(charge, denied)
    works = sum(chance for cast, chance in zip(_CASTS, first, strict=False) if cast.power)
    context.explain("psychic test", f"{charge}+ on 2D6", odds.in_words(works))
    context.explain("perils", "1,1 or 6,6", odds.in_words(2 / 36))
    context.explain("mortal wounds", f"D3, or D6 on {_EMPOWERED}+", "")

    for cast in range(context.line.count):
        result = builder.roll(None, [_test(charge + cast, denied)])
        builder.roll(None, [odds.certain(1)], tally=Tally("attacks", line))
        perils = builder.roll(
            None, [odds.chance(cast.perils) for cast in _CASTS], result, tally=Tally("perils")
        )
        casters = _suffer_perils(builder, context, bearers, ledger, perils, line)
        each = [odds.chance(cast.power > 0) for cast in _CASTS]
        manifested = builder.roll(casters, each, result, tally=Tally("manifested"))
        each = [_POWERS[cast.power] for cast in _CASTS]
        mortal = builder.roll(manifested, each, result, tally=Tally("mortal_wounds", line))
        builder.strike(TARGET, mortal, mortal_on_target(context, context.target.whole), line)
    return context.line.account(ledger.edition, context.steps)


@sees(Shapes.POWER)
def _difficulty(modifiers: Modifiers) -> Ruled[tuple[int, bool]]:
    return (modifiers.highest(words.SMITE, _WARP_CHARGE), modifiers.has(words.DENY_THE_WITCH)), ()


def _test(charge: int, denied: bool) -> Odds:
    """Returns the chance of each of _CASTS."""
    results = []
    for faces in product(FACES, repeat=2):
        total, perils = sum(faces), faces in ((1, 1), (6, 6))
        beaten = sum(odds.rolled(TWO_D6)[total + 1 :]) if denied else 0
        works = (total >= charge) * (1 - beaten)
        results.append((_CASTS.index(_Cast(1 + (total >= _EMPOWERED), perils)), works / 36))
        results.append((_CASTS.index(_Cast(0, perils)), (1 - works) / 36))
    return odds.collected(results)


def _suffer_perils(
    builder: PlanBuilder,
    context: AttackContext,
    bearers: Bearers,
    ledger: Ledger,
    perils: Counter,
    row: int,
) -> Counter:
    """Returns 1 if the caster is left to finish the power, and otherwise 0."""
    if not context.line.bearer.has_body:
        ledger.note(
            'Perils: the caster is taken to survive. Give its figures, as in "T4 W4", to find out.'
        )
        builder.roll(perils, [odds.rolled(D3)], tally=Tally("self_damage"))
        return builder.dice(1)
    bearers.enter(builder)
    order = (bearers.group(context.line.unit, context.line.holders[0][0]),)
    wounds = builder.roll(perils, [odds.rolled(D3)])
    groups = bearers.order(context.line.unit, lambda _: True)

    def stands(state: Casualties) -> int:
        return int(any(bearers.ranks.stands(state, group) for group in groups))

    situation = context.weapon.situation
    is_near = situation.engaged or (situation.range is not None and situation.range <= _BLAST)
    stood = builder.read(ATTACKER, stands)
    builder.strike(ATTACKER, wounds, mortal_wound(bearers, order, ledger))
    if is_near:  # a unit that Perils destroys takes those around it with it
        each, tally = [odds.rolled(D3), odds.NOTHING], Tally("mortal_wounds", row)
        blast = builder.roll(stood, each, builder.read(ATTACKER, stands), tally=tally)
        builder.strike(TARGET, blast, mortal_on_target(context, context.target.whole), row)
    return builder.read(ATTACKER, lambda state: int(bearers.ranks.stands(state, order[-1])))
