"""Which weapons may attack, and which of them a model uses together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from mathhammer.model.dice import D6, ONE, Dice
from mathhammer.model.effects import Effect
from mathhammer.model.units import NO_SAVE, Model, Profile, Strength
from mathhammer.model.vocabulary import classic as words
from mathhammer.results.remarks import Needs
from mathhammer.rules.classic import impact, strays
from mathhammer.rules.classic.context import POINT_BLANK, ClassicContext, ClassicSetting
from mathhammer.rules.classic.edition_rules import ALL, Guns
from mathhammer.rules.classic.implied_rules import (
    any_of,
    granting,
    guns_of,
    in_mode,
    strikes_blows,
)
from mathhammer.rules.common.weapon_choice import modes_of
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning.d6 import NEVER

_SNAP = Effect(words.SNAP_SHOTS, words.SNAP_SHOTS.phrase)
_PISTOL_ATTACK = Effect(words.PISTOL_ATTACK, words.PISTOL_ATTACK.phrase)
_STEADY = ("walker", "heavy vehicle", "super heavy")  # fire everything at any speed
_ZOOMING_GUNS = Guns(4)
_CUMBERSOME = (words.RAPID_FIRE, words.SALVO, words.HEAVY, words.ORDNANCE)  # they forbid a charge
_TOO_BIG_TO_STOMP = ("building", "flyer", "gargantuan", "super heavy")
_CHARIOT_IMPACT = strays.stray(strays.IMPACT, 6, attacks=D6)
_STOMP = strays.stray(strays.STOMP, 6, 4, words.BLAST)


def snap_cause(context: ClassicContext) -> str | None:
    """Why the line fires Snap Shots, if it does."""
    attack = context.attack
    if not (context.ranged and context.book.snap_shots) or context.vector_strike:
        return None
    if context.overwatch:
        return "Overwatch"
    if attack.has(words.SNAP_SHOTS):
        return "snap shots"
    if words.HEAVY in attack and context.moved:
        return "Heavy, and moved"
    if context.defence.has(words.INVISIBLE):
        return "an invisible target"
    if attack.has(words.SKYFIRE):
        return None if is_aircraft(context) else "Skyfire at a ground target"
    return "an airborne target" if context.airborne else None


def is_aircraft(context: ClassicContext) -> bool:
    flies = not context.keywords.isdisjoint(("flyer", "flying monstrous creature", "skimmer"))
    return flies or context.airborne


def barred(context: ClassicContext) -> str | None:
    """Why the line cannot attack, if it cannot."""
    if (context.overwatch or not context.ranged) and _is_gun(context):
        return "of an artillery unit, only the crew fight"
    if context.ranged:
        return _cannot_fire(context) or _cannot_reach(context)
    if context.situation.shoot and _has_run(context):
        return "a unit that has run cannot charge"
    if context.airborne:
        return "an airborne target cannot be assaulted"
    if context.combat and not strikes_blows(context.bearer):
        return "a vehicle strikes no blows, unless it is a [walker]"
    if context.profile.skill == 0:
        return "a model with WS0 makes no attacks"
    harms_monsters = context.book.grenades_harm_monsters and words.HAYWIRE not in context.attack
    big = context.target.is_vehicle or (harms_monsters and "monster" in context.keywords)
    if words.GRENADE in context.attack and not big:
        return "in melee, a grenade is no use against this target"
    return None


def _is_gun(context: ClassicContext) -> bool:
    if not (context.book.guns_need_crew and "artillery" in context.bearer.keywords):
        return False
    comrades = context.scenario.attacker.units[context.line.unit].models
    return context.line.holders[0][0] in guns_of(comrades)


def _has_run(context: ClassicContext) -> bool:
    keywords = context.bearer.keywords
    runs = context.situation.advanced and ("vehicle" not in keywords or "walker" in keywords)
    return runs and not (context.book.fleet_shoots_after_running and words.FLEET in context.attack)


def _cannot_fire(context: ClassicContext) -> str | None:
    attack, situation, keywords = context.attack, context.situation, context.bearer.keywords
    if context.profile.skill == 0 and not context.is_witchfire:
        return "a model with BS0 cannot shoot"
    if situation.engaged and strikes_blows(context.bearer):
        return "a unit that is locked in combat cannot shoot"
    if _has_run(context) and not context.is_witchfire:
        return "a unit that has run cannot shoot"
    will_charge = situation.shoot and situation.melee and not context.is_witchfire
    forbids = will_charge and context.lists(*_CUMBERSOME)
    if forbids and not any_of(attack, words.RELENTLESS, words.SLOW_AND_PURPOSEFUL):
        return "a unit that fires it cannot charge"
    if context.target.is_vehicle and context.lists(words.PSYCHIC_SHRIEK, words.PURGE_SOUL):
        return "a vehicle has no Leadership"
    if context.target.is_vehicle and context.lists(words.HAEMORRHAGE):
        return "a vehicle has no Toughness"
    at_chargers = situation.overwatch and context.combat and context.book.vehicles_fire_at_chargers
    if at_chargers and not _is_defensive(context.line):
        return "only a defensive weapon fires at chargers"
    if words.ORDNANCE in attack and context.moved:
        return "Ordnance cannot fire after moving"
    if words.HEAVY in attack and context.moved and not context.book.snap_shots:
        return "Heavy weapons cannot fire after moving"
    if context.overwatch:
        ponderous = {"gargantuan", "super heavy"} & keywords or words.SLOW_AND_PURPOSEFUL in attack
        if (
            ponderous
            or context.is_witchfire
            or ("vehicle" in keywords and "walker" not in keywords)
        ):
            return "it cannot fire Overwatch"
        if context.is_template:
            return None
    aimless = context.is_marker or words.BEAM in attack
    heavy_shell = words.ORDNANCE in attack and "vehicle" not in keywords
    if (cause := snap_cause(context)) and (aimless or heavy_shell):
        return f"it cannot fire Snap Shots ({cause})"
    if context.is_marker and context.zooming:
        return "blasts and templates cannot hit a Zooming flyer"
    return None


def _cannot_reach(context: ClassicContext) -> str | None:
    reach = context.profile.range
    if reach and words.SALVO in context.attack and context.moved:
        reach /= 2
    if context.situation.out_of_reach(reach):
        return f'out of range ({reach:g}")'
    least, distance = context.attack.peek(words.MINIMUM_RANGE), context.situation.range
    if least and distance is not None and distance < least.number:
        return f'inside its minimum range ({least.number}")'
    if context.into_combat and not context.book.shoots_into_combat:
        return "nobody may shoot at a unit that is locked in combat"
    if context.situation.indirect and not context.is_barrage:
        return "only a barrage can fire at an unseen target"
    screen = context.book.terrain_stops_shots and context.defence.peek(words.BEHIND_COVER)
    passes = context.is_barrage or words.SNIPER in context.attack
    if screen and not passes and (context.profile.ap or NEVER) > screen.number:
        return f"its AP is too poor to pass through {screen.number}+ cover"
    return None


def guns_fired(
    setting: ClassicSetting, model: Model, lines: list[WeaponGroup]
) -> list[list[WeaponGroup]]:
    """The sets of guns that one model may fire. Witchfires come first, and cost it none."""
    powers = [line for line in lines if line.lists(words.WITCHFIRE)]
    guns = [line for line in lines if line not in powers]
    if len(guns) < 2 and all(line.count == model.count for line in guns) and not model.armour:
        return [powers + guns]
    ordnance = [line for line in guns if line.lists(words.ORDNANCE)]
    if "vehicle" in model.keywords and guns:
        sets = _vehicle_sets(setting, model, guns, ordnance)
    elif "gargantuan" in model.keywords:
        sets = [guns]
    else:
        hands = 2 if "monster" in model.keywords else 1
        plain = [line for line in guns if line not in ordnance and not line.lists(words.GRENADE)]
        pistols = [line for line in plain if line.lists(words.PISTOL) and setting.book.two_pistols]
        sets = [_picked(setting, plain, hands)[0], _picked(setting, pistols, 2)[0]]
        sets += [[line.times(1)] for line in guns if line not in plain]
    return [powers + lines for lines in sets]


def _vehicle_sets(
    setting: ClassicSetting, model: Model, guns: list[WeaponGroup], ordnance: list[WeaponGroup]
) -> list[list[WeaponGroup]]:
    book, situation = setting.book, setting.scenario.situation_of(guns[0].unit)
    allowed = Guns(ALL)
    if book.flyers_zoom and "flyer" in model.keywords:
        allowed = _ZOOMING_GUNS
    elif (situation.moved or situation.advanced) and model.keywords.isdisjoint(_STEADY):
        gunnery = book.gunnery if model.keywords.isdisjoint(book.fast_types) else book.fast_gunnery
        allowed = gunnery.cruising_speed if situation.advanced else gunnery.combat_speed
    shaken_by_ordnance = bool(ordnance) and "super heavy" not in model.keywords
    limited = shaken_by_ordnance or allowed.main < sum(map(_each, guns))
    spirit = any(ClassicContext(setting, g).attack.has(words.MACHINE_SPIRIT, limited) for g in guns)

    def firing(lines: list[WeaponGroup], main: int) -> list[WeaponGroup]:
        light = [g for g in lines if allowed.defensive is not None and _is_defensive(g)]
        full, rest = _picked(setting, [g for g in lines if g not in light], main + spirit)
        full += _picked(setting, light, allowed.defensive or 0)[0]
        snapped = [granting(line, _SNAP) for line in rest if book.snap_shots]
        return full + [line for line in snapped if not barred(ClassicContext(setting, line))]

    if not shaken_by_ordnance:
        return [firing(guns, allowed.main)]
    others = [line for line in guns if line not in ordnance]
    sets = [firing(others, allowed.main)]
    if allowed.main + spirit:
        beside = firing(others, min(0, allowed.main - 1)) if book.snap_shots else []
        sets += [[line.times(1), *beside] for line in ordnance]
    return sets


def _is_defensive(line: WeaponGroup) -> bool:
    return line.lists(words.ASSAULT) or line.lists(words.RAPID_FIRE)


def _each(line: WeaponGroup) -> int:
    return line.holders[0][1]


def _picked(
    setting: ClassicSetting, lines: list[WeaponGroup], room: int
) -> tuple[list[WeaponGroup], list[WeaponGroup]]:
    """The `room` weapons that one model picks, in the order written, and then the rest."""
    if sum(map(_each, lines)) <= room:
        return list(lines), []
    taken = dict.fromkeys(lines, 0)
    while room and (left := {g.profile.name: g for g in lines if not taken[g]}):
        subject = lines[0].bearer.name, tuple(g.profile.weapon for g in lines), room
        line = setting.ledger.choices.pick(lines[0].unit, subject, left)
        taken[line] = min(_each(line), room)
        room -= taken[line]
    chosen = [line.times(taken[line]) for line in lines if taken[line]]
    return chosen, [g.times(_each(g) - taken[g]) for g in lines if taken[g] < _each(g)]


def blows_struck(
    setting: ClassicSetting, model: Model, lines: list[WeaponGroup]
) -> list[list[WeaponGroup]]:
    """Lists the ways to fight: each melee weapon, alone or with a pistol for one of its attacks."""
    ways = []
    for line in (way for one in lines for way in with_smash_attack(setting, one.times(1))):
        line = _with_second_weapon(setting, model, line)
        context = ClassicContext(setting, line)
        before, after = _impact(context), _stomps(context)
        ways.append([*before, line, *after])
        for pistol in _pistols(context):
            ways.append([*before, granting(line, _PISTOL_ATTACK), pistol, *after])
    return ways


def with_smash_attack(setting: ClassicSetting, line: WeaponGroup) -> Iterator[WeaponGroup]:
    """Yields the line, and then its bearer's Smash Attack, if he has one that may do better."""
    yield line
    context = ClassicContext(setting, line)
    if context.ranged or not context.lists(words.SMASH):
        return
    if context.lists(words.SMASH_ATTACK, words.GRENADE, words.DESTROYER):
        return
    own = impact.strength(context)
    if any(m.armour or m.wounds > 1 or own < (m.toughness or 0) + 2 for m in context.models):
        yield in_mode(line, "Smash Attack", words.SMASH_ATTACK)


def without_fists(
    setting: ClassicSetting, line: WeaponGroup, fists: Sequence[str], lost: Iterable[str]
) -> WeaponGroup:
    """Returns a walker's blows once it has `lost` some of its `fists`."""
    ((holder, _),), left = line.holders, Counter(fists) - Counter(lost)
    if line.profile.weapon not in fists:
        return line
    if not left:
        return replace(line, profile=replace(line.profile, strength=Strength(), ap=0, abilities=()))
    model = setting.scenario.attacker.models[holder]
    held = {w.name: replace(w, count=left[w.name]) for w in model.weapons if w.name in left}
    weapon = held.get(line.profile.weapon) or held[next(iter(left))]
    modes = modes_of(setting.scenario, 0, holder, weapon, melee=True)
    mode = next((each for each in modes if each.profile.name == line.profile.name), modes[0])
    return _with_second_weapon(setting, replace(model, weapons=(*held.values(),)), mode.times(1))


def _impact(context: ClassicContext) -> list[WeaponGroup]:
    model, charged = context.bearer, context.situation.charged
    if not context.attack.has(words.HAMMER_OF_WRATH, charged, Needs("charged")):
        if charged and context.book.jump_packs and "jump" in model.keywords:
            why = 'if it charges by pack, add "reroll charge" and "hammer of wrath"'
            context.ledger.omit("a jump pack", why)
        return []
    if "chariot" in model.keywords:
        return [_by_the_body(context.line, _CHARIOT_IMPACT)]
    if model.strength is None:
        context.ledger.omit(strays.IMPACT, "the model's own Strength is not given")
        return []
    return [_by_the_body(context.line, strays.stray(strays.IMPACT))]


def _stomps(context: ClassicContext) -> list[WeaponGroup]:
    is_small = context.keywords.isdisjoint(_TOO_BIG_TO_STOMP)
    stomps = context.attack.has(words.STOMP, is_small, "the target cannot be stomped")
    return [_by_the_body(context.line, _STOMP)] if stomps else []


def _by_the_body(line: WeaponGroup, profile: Profile) -> WeaponGroup:
    return replace(line, profile=profile, bearer=replace(line.bearer, is_named=True), buffs=())


def _pistols(context: ClassicContext) -> Iterator[WeaponGroup]:
    if not context.book.pistols_strike or words.GRENADE in context.attack:
        return
    for profile in (profile for weapon in context.bearer.weapons for profile in weapon.profiles):
        if not profile.melee and any(effect.kind is words.PISTOL for effect in profile.abilities):
            fired = replace(profile, mode=POINT_BLANK, melee=True, range=None, attacks=ONE)
            pistol = replace(context.line, profile=replace(fired, skill=context.profile.skill))
            if _may_do_better(ClassicContext(context.setting, pistol), context):
                yield pistol


def _may_do_better(pistol: ClassicContext, blade: ClassicContext) -> bool:
    """Whether it is worth planning the fight both ways."""
    has_rules = any(a.kind not in (words.PISTOL, words.GETS_HOT) for a in pistol.profile.abilities)
    sharpest, usual = impact.armour_piercing(pistol), impact.armour_piercing(blade)
    telling = {1, 2, *(model.save for model in blade.models)} - {NO_SAVE}  # 1 and 2 do more
    pierces = any(sharpest <= ap < usual for ap in telling)
    is_stronger = impact.strength(pistol) > impact.strength(blade)
    return has_rules or pierces or is_stronger or blade.lists(words.UNWIELDY)


def _with_second_weapon(setting: ClassicSetting, model: Model, line: WeaponGroup) -> WeaponGroup:
    def has(profile: Profile, *rules: object) -> bool:
        return any(effect.kind in rules for effect in profile.abilities)

    held = [
        profile
        for weapon in model.weapons
        if (profile := next((p for p in weapon.profiles if p.melee or has(p, words.PISTOL)), None))
        and not (profile.improvised or has(profile, words.GRENADE, words.TWO_HANDED))
        for _ in range(weapon.count)
    ]
    if has(line.profile, words.SPECIALIST):
        held = [p for p in held if has(p, words.SPECIALIST)]
        if setting.book.specialists_must_match:
            held = [p for p in held if p.weapon == line.profile.weapon]
    if len(held) < 2 or line.lists(words.TWO_WEAPONS):
        return line
    if "walker" in model.keywords and len(held) > 2:
        more = Dice.flat(len(held) - 2)
        line = granting(line, Effect(words.MORE_ATTACKS, f"+{more} attacks", more))
    barred_by = (words.GRENADE, words.TWO_HANDED, words.STORM_SHIELD, words.SMASH_ATTACK)
    if any(map(line.lists, barred_by)):
        return line
    return granting(line, Effect(words.TWO_WEAPONS, words.TWO_WEAPONS.phrase))
