"""A hit on a vehicle: the penetration roll, the save, and the damage table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

from mathhammer.model.dice import D3, D6
from mathhammer.model.ground import Facing
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.rules.classic import impact, powers, strays
from mathhammer.rules.classic.chariots import hits_on_rider
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.edition_rules import DamageResult
from mathhammer.rules.classic.hulls import Breach, HitOdds, HitOnArmour
from mathhammer.rules.classic.implied_rules import any_of, skip_all
from mathhammer.rules.classic.saves import past_a_surge, saving_throw
from mathhammer.rules.classic.wound import DEATHBLOW, WoundPool
from mathhammer.rules.common.choices import chosen
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import FACES

_ONE_POINT = odds.certain(1)
_LANCED, _WELL_OVER = 12, 3
_DEBRIS, _RENT = 4 + 6, 3  # the most that an explosion's hit penetrates, and what Rending adds
_ON_A_BUILDING = {
    DamageResult.SHAKEN: "Tremor",
    DamageResult.WRECKED: "Total Collapse",
    DamageResult.EXPLODES: "Detonation",
}
_ANTI_PERSONNEL = (
    words.SHRED,
    words.POISONED,
    words.FLESHBANE,
    words.INSTANT_DEATH,
    words.REROLL_WOUNDS,
    words.REROLL_WOUNDS_OF_1,
    words.REROLL_ONE_WOUND,
    words.MONSTER_HUNTER,
    words.PINNING,
    words.SOUL_BLAZE,
    words.PRECISION_SHOTS,
    words.PRECISION_STRIKES,
)


class _Piercing(NamedTuple):
    """One way for a hit to get through the armour."""

    chance: float
    penetrates: bool
    well_over: bool = False
    hull_points: Odds = _ONE_POINT
    savable: bool = True
    harm: DamageResult | None = None  # in place of a roll on the table


_FLIPPED = _Piercing(1.0, True, savable=False, harm=DamageResult.EXPLODES)


def vehicle_pools(context: ClassicContext, zone: int) -> list[WoundPool]:
    squadron = context.target.squadron
    assert squadron
    skip_all(context.attack, "the target is a vehicle", *_ANTI_PERSONNEL)
    hit_odds = tuple(
        hits_on_rider(context, group) or _crushed(context, group) or _hit_odds(context, group, zone)
        for group in context.target.groups
    )
    most_score = context.combat.most_score if context.combat else 0
    return [WoundPool((), HitOnArmour(squadron, hit_odds, context.volley, most_score), 1.0)]


def _crushed(context: ClassicContext, group: int) -> HitOdds | None:
    """Returns None for any weapon but Crush."""
    if not context.attack.has(words.CRUSH):
        return None
    through, breaches = 0.0, defaultdict[Breach, float](float)
    for chance, part in powers.crushes(context):
        hit_odds = _hit_odds(part, group, 0)
        through += chance * hit_odds.before_saves
        for breach, share in hit_odds.breaches:
            breaches[breach] += chance * share
    step = context.step_for("glance or penetrate", group)
    context.explain(step, "by that Strength", odds.in_words(through))
    return HitOdds(through, tuple(breaches.items()))


def _hit_odds(context: ClassicContext, group: int, zone: int) -> HitOdds:
    piercings, roll = _piercings(context, group, zone)
    for step, penetrates in (("glance", False), ("penetrate", True)):
        chance = sum(way.chance for way in piercings if way.penetrates == penetrates)
        context.explain(context.step_for(step, group), roll, odds.in_words(chance))
    fails = saving_throw(context, group, impact.NO_AP)
    modifier = _table_modifier(context, group, zone)
    shakes = context.book.concussion_shakes and context.attack.has(words.CONCUSSIVE)
    context.attack.skip(words.CONCUSSIVE, "the target is a vehicle")

    breaches: dict[Breach, float] = defaultdict(float)
    for way in piercings:
        unsaved = way.chance * (fails if way.savable else 1)
        surging = min(1.0, past_a_surge(context) / fails) if way.savable and context.combat else 1.0
        for share, harm, points in _results(context, group, way, modifier):
            for lost, chance in enumerate(points):
                if unsaved * chance:
                    breaches[Breach(way.penetrates, lost, harm, shakes, 0, surging)] += (
                        unsaved * share * chance
                    )
    fatal = sum(
        p
        for breach, p in breaches.items()
        if breach.harm in (DamageResult.WRECKED, DamageResult.EXPLODES)
    )
    table = f"D6{modifier:+}" if modifier else "D6"
    if _is_building(context, group):
        context.attack.because("the buildings' table")
        for harm in dict.fromkeys(context.book.building_rows):
            if chance := sum(p for breach, p in breaches.items() if breach.harm is harm):
                name = _ON_A_BUILDING.get(harm, harm.value.title())
                context.explain(
                    context.step_for(f"{name}, a hit", group), table, odds.in_words(chance)
                )
    context.explain(
        context.step_for("destroyed outright, a hit", group), table, odds.in_words(fatal)
    )
    return HitOdds(sum(way.chance for way in piercings), tuple(breaches.items()))


def _piercings(context: ClassicContext, group: int, zone: int) -> tuple[list[_Piercing], str]:
    attack = context.attack
    if context.stray == strays.STOMP:
        return [_FLIPPED if zone else _Piercing(1.0, True)], "-"
    if powers.is_crushed_outright(context):
        return [_Piercing(1.0, True)], "-"
    if impact.is_destroyer(context, zone):
        deathblow = _Piercing(1 / 6, True, hull_points=odds.rolled(DEATHBLOW), savable=False)
        return [_Piercing(4 / 6, True, hull_points=odds.rolled(D3)), deathblow], "2+"
    if attack.has(words.HAYWIRE):
        return [_Piercing(4 / 6, False), _Piercing(1 / 6, True)], "D6"
    if attack.has(words.GRAVITON):
        immune = "building" in context.target.models[group].keywords
        return [] if immune else [_Piercing(1 / 6, False, harm=DamageResult.IMMOBILISED)], "6"

    armour = _armour(context, group)
    bonus = context.book.tank_hunters_add and attack.has(words.TANK_HUNTERS)
    strength = impact.strength(context, zone) + bonus
    if context.stray == strays.RAM and (own := context.profile.strength.own):
        strength = own.plus  # which may be 0 or less
    melts = (
        attack.has(words.MELTA, not zone)
        if context.measures_melta
        else context.at_half_range(words.MELTA)
    )
    kept = 1 + (melts | attack.has(words.ARMOURBANE))
    spare = any_of(attack, words.ORDNANCE, words.PRIMARY)
    sniper = context.book.snipers_rend_and_pin and attack.has(words.SNIPER)
    rends = attack.has(words.RENDING) or impact.is_power_weapon(context) or sniper
    totals = _penetration_dice(kept, spare, rends)
    flips = []
    if _thunderblitz(context):
        totals = odds.mixed((1 / 6, totals), (4 / 6, odds.added(totals, odds.rolled(D6))))
        flips = [_FLIPPED._replace(chance=1 / 6)]
    margins = {strength + total - armour: chance for total, chance in enumerate(totals) if chance}
    kept_from = _least_kept(context, margins)
    again = sum(chance for margin, chance in margins.items() if margin < kept_from)
    ways = [
        _Piercing(chance * (again + (margin >= kept_from)), margin > 0, margin >= _WELL_OVER)
        for margin, chance in margins.items()
        if margin >= 0
    ]
    dice = f"{kept}D6" if kept > 1 else "D6"
    return ways + flips, f"{strength}+{dice}{f' (best of {kept + 1})' * spare} against {armour}"


def _thunderblitz(context: ClassicContext) -> bool:
    rams = context.stray == strays.RAM and context.book.rams_hurt_both
    if not rams or context.scenario.is_reply:
        return False
    rolls = "super heavy" in context.bearer.keywords - context.keywords
    if rolls:
        context.attack.because("Thunderblitz: 2-5 adds D6, and a 6 flips it")
    return rolls


@cache
def _penetration_dice(kept: int, spare: bool, rends: bool) -> Odds:
    rolls = [sorted(faces)[spare:] for faces in product(FACES, repeat=kept + spare)]
    rent = [[odds.rolled(D3)] * (faces.count(6) * rends) for faces in rolls]
    return odds.mixed(
        *(
            (1 / len(rolls), reduce(odds.added, more, odds.certain(sum(faces))))
            for faces, more in zip(rolls, rent, strict=True)
        )
    )


def _least_kept(context: ClassicContext, margins: Mapping[int, float]) -> int:
    """Returns the lowest margin over the armour that is not rolled again."""
    attack = context.attack
    hunts = not context.book.tank_hunters_add and attack.has(words.TANK_HUNTERS)
    twinned = context.is_template and attack.has(words.TWIN_LINKED)
    if not (hunts or twinned or (not context.ranged and attack.has(words.SMASH_ATTACK))):
        return min(margins)
    if not (hunts and 0 in margins and max(margins) > 0):
        return 0
    name = context.profile.name
    least = context.ledger.choices.pick(context.line.unit, ("glances", name), {False: 0, True: 1})
    if least:
        attack.because("glances are re-rolled too")
        context.ledger.add(chosen(name, "re-rolls its glancing hits"))
    return least


def facing_struck(context: ClassicContext) -> Facing | None:
    """The facing that the rules impose, if they do."""
    book = context.book
    if context.stray == strays.RAM:
        return Facing.REAR if context.profile.mode == strays.BEHIND else None
    if context.is_glory:
        return Facing.FRONT
    if context.ranged or context.is_blast:
        from_above = (
            context.is_barrage or context.vector_strike or words.MEGA_BLAST in context.attack
        )
        return Facing.SIDE if from_above and book.barrages_hit_side else None
    if "walker" in context.keywords:
        toppled = context.standing.immobile and not book.vehicles_dodge_by_speed
        return Facing.REAR if toppled else Facing.FRONT
    if context.is_chariot:
        return Facing.FRONT
    return None if book.vehicles_dodge_by_speed or context.stray else Facing.REAR


def fears_debris(setting: ClassicSetting) -> bool:
    """Whether the target is one that an explosion's hits can harm."""
    thinnest = min(min(model.armour or [0]) for model in setting.target.models)
    return thinnest <= _DEBRIS + _RENT * bool(setting.book.explosion.abilities)


def armour_on(vehicle: Model, facing: Facing) -> int:
    assert vehicle.armour
    return vehicle.armour[list(Facing).index(facing)]


def _armour(context: ClassicContext, group: int) -> int:
    facing = facing_struck(context) or context.situation.facing or Facing.FRONT
    context.attack.because(f"{facing} armour", first=True)
    armour = armour_on(context.target.models[group], facing) - context.standing.breached
    if context.standing.breached:
        context.attack.because("breached")
    if context.stray == strays.RAM and context.scenario.is_reply:  # it is the rammer's own front
        armour += context.model_abilities(group).has(words.DOZER_BLADE)
    lanced = context.attack.has(words.LANCE, armour > _LANCED, f"the armour is not above {_LANCED}")
    return _LANCED if lanced else armour


def _is_building(context: ClassicContext, group: int) -> bool:
    return bool(context.book.building_rows) and "building" in context.target.models[group].keywords


def _table_modifier(context: ClassicContext, group: int, zone: int) -> int:
    table, keywords = context.book.damage_table, context.target.models[group].keywords
    ap = impact.armour_piercing(context, zone)
    exposed = "open topped" in keywords and (table.open_topped_when_shot or not context.ranged)
    modifiers = {
        f"AP{ap}": table.by_ap.get(ap, 0),
        "open-topped": int(exposed),
        "mighty bulwark": -(
            _is_building(context, group)
            and context.model_abilities(group).has(words.MIGHTY_BULWARK)
        ),
        "tank": table.tank * ("tank" in keywords),
        "the centre is off the hull": table.off_centre * (zone > 0),
    }
    for reason, modifier in modifiers.items():
        if modifier:
            context.attack.because(f"{reason} ({modifier:+})")
    return sum(modifiers.values())


def _results(
    context: ClassicContext, group: int, way: _Piercing, modifier: int
) -> Iterator[tuple[float, DamageResult, Odds]]:
    """Each result, with its share and the hull points that go with it."""
    book, keywords = context.book, context.target.models[group].keywords
    table, own = book.damage_table, context.model_abilities(group)
    points = way.hull_points if book.hull_points else odds.NOTHING
    if way.harm or (table.glancing is None and not way.penetrates):
        harms = [way.harm or DamageResult.NONE]
    else:
        modifier += table.well_over * way.well_over + (0 if way.penetrates else table.glancing or 0)
        rows = book.building_rows if _is_building(context, group) else table.rows
        harms = [rows[max(1, min(face + modifier, len(rows))) - 1] for face in FACES]
    steady = book.vehicles_dodge_by_speed and "walker" in keywords and not context.ranged
    for harm in harms:
        if book.hull_points and "super heavy" in keywords:
            more = odds.rolled(D3) if harm is DamageResult.EXPLODES else odds.NOTHING
            yield 1 / len(harms), DamageResult.NONE, odds.added(points, more)
        elif harm is DamageResult.STUNNED and own.has(words.EXTRA_ARMOUR):
            yield 1 / len(harms), DamageResult.SHAKEN, points
        else:
            yield (
                1 / len(harms),
                DamageResult.NONE if steady and harm is DamageResult.SHAKEN else harm,
                points,
            )
