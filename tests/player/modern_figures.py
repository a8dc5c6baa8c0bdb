"""What each die needs in 10th and 11th edition: the sums done before any is picked up.

They come out the same in every game of a matchup, so the answers are cached.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil

from tests.player.abilities import Abilities
from tests.player.datasheets import Matchup, Models, Weapon
from tests.player.dice import FACES, Roll

# A single re-roll: what it is for, and the weapon line that owns it unless the whole unit does.
Spare = tuple[str, Weapon | None]

WOUND_REROLLS = ("reroll wounds", "reroll wounds of 1", "reroll non-critical wounds")


@dataclass(frozen=True)
class Check:
    """One D6 roll, as what becomes of each unmodified face."""

    passes: frozenset[int]
    critical: frozenset[int] = frozenset()
    rerolled: frozenset[int] = frozenset()
    spares: tuple[Spare, ...] = ()

    def chance(self, faces: frozenset[int]) -> Fraction:
        """Of ending on one of these faces, single re-rolls aside."""
        at_once = Fraction(len(faces - self.rerolled), 6)
        return at_once + Fraction(len(self.rerolled), 6) * Fraction(len(faces), 6)


@dataclass(frozen=True)
class Shots:
    """How many attacks one weapon makes."""

    roll: Roll
    reroll: bool
    modifier: int
    rapid_fire: Roll
    blast: int


@dataclass(frozen=True, eq=False)
class Profile:
    """What each of a weapon's attacks is like, against a given target."""

    melee: bool
    skill: int
    hit: Check | None  # Torrent rolls no die
    sustained: Roll
    lethal: bool
    strength: Roll
    wound_modifier: int
    critical_wound: int
    wound_rerolls: frozenset[str]
    wound_spares: tuple[Spare, ...]
    devastating: bool
    extra_mortals: Roll
    ap: int
    cover: bool
    precision: bool
    psychic: bool
    damage: Roll
    damage_bonus: int
    melta: Roll
    reroll_damage: bool
    damage_spares: tuple[Spare, ...]


@dataclass(frozen=True)
class Defence:
    """A model against a given kind of harm."""

    save: Check
    group: tuple[int, int, int]
    halves: bool
    reduction: int
    feel_no_pain: int


def at_least(score: int) -> frozenset[int]:
    """The faces that make a score. A 1 never does."""
    return frozenset(face for face in FACES if face >= max(score, 2))


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


def keywords_of(kinds: tuple[Models, ...]) -> frozenset[str]:
    return frozenset(keyword for kind in kinds for keyword in kind.keywords)


def weapon_abilities(matchup: Matchup, weapon: Weapon, kinds: tuple[Models, ...]) -> Abilities:
    return Abilities(weapon.abilities + matchup.with_, keywords_of(kinds))


def attack_facts(melee: bool, psychic: bool) -> set[str]:
    """What a defender's conditions can ask about an attack."""
    return {"melee" if melee else "ranged"} | ({"psychic"} if psychic else set())


@cache
def weapons_used(matchup: Matchup) -> list[Weapon]:
    return [weapon for weapon in matchup.weapons if weapon.melee or can_fire(matchup, weapon)]


def can_fire(matchup: Matchup, weapon: Weapon) -> bool:
    situation = matchup.situation
    abilities = weapon_abilities(matchup, weapon, matchup.target)
    if situation.range and weapon.range and situation.range > weapon.range:
        return False
    if situation.advanced and "assault" not in abilities:
        return False
    if situation.indirect and "indirect fire" not in abilities:
        return False
    if situation.engaged:
        big_gun = weapon.bearers is not None and weapon.bearers.is_monster_or_vehicle
        blast = abilities.figures("blast X", if_bare=1)
        return (big_gun or "pistol" in abilities) and not blast
    return True


@cache
def hazardous_weapons(matchup: Matchup) -> list[Weapon]:
    return [
        weapon
        for weapon in matchup.weapons
        if "hazardous" in weapon_abilities(matchup, weapon, matchup.target)
    ]


def within_half_range(matchup: Matchup, weapon: Weapon) -> bool:
    situation = matchup.situation
    if situation.range and weapon.range:
        return situation.range <= weapon.range / 2
    return situation.half_range


@cache
def profile(matchup: Matchup, weapon: Weapon, kinds: tuple[Models, ...]) -> Profile:
    """A weapon's figures against a target in which these kinds of model are left."""
    situation = matchup.situation
    ours = weapon_abilities(matchup, weapon, kinds)
    theirs = Abilities(matchup.target_with, attack_facts(weapon.melee, "psychic" in ours))
    keywords = keywords_of(kinds)

    def spares(phrase: str) -> tuple[Spare, ...]:
        owners = {weapon: weapon.abilities, None: matchup.with_}
        return tuple(
            (phrase, owner)
            for owner, phrases in owners.items()
            if phrase in Abilities(phrases, keywords)
        )

    hidden = situation.cover or situation.indirect
    if matchup.edition == "11e" and "stealth" in theirs:
        hidden = True
    cover = hidden and not weapon.melee and "ignores cover" not in ours

    hit = hit_check(matchup, weapon, ours, theirs, cover, spares("reroll one hit"))
    lance = "lance" in ours and situation.charged
    wound_modifier = ours.total("X to wound") + theirs.total("X to be wounded") + lance
    anti = [ours.lowest(f"anti-{keyword} X+") for keyword in keywords]
    wound_rerolls = {phrase for phrase in WOUND_REROLLS if phrase in ours}
    if "twin-linked" in ours:
        wound_rerolls.add("reroll wounds")
    has_leader = any(kind.is_character for kind in matchup.target)
    # A re-roll with no die to go to does not matter, so it must not split a pool.
    random_damage = Roll.of(weapon.damage).dice > 0
    reroll_damage = random_damage and "reroll damage" in ours
    spare_for_damage = random_damage and not reroll_damage
    spare_for_wounds = {"reroll wounds", "reroll non-critical wounds"}.isdisjoint(wound_rerolls)
    return Profile(
        melee=weapon.melee,
        skill=weapon.skill - ours.total("X skill"),
        hit=None if "torrent" in ours else hit,
        sustained=ours.best("sustained hits X"),
        lethal="lethal hits" in ours,
        strength=Roll.of(weapon.strength) + ours.total("X strength"),
        wound_modifier=clamp(wound_modifier, -1, 1),
        critical_wound=min([ours.lowest("critical wounds X+", 6), *anti]),
        wound_rerolls=frozenset(wound_rerolls),
        wound_spares=spares("reroll one wound") if spare_for_wounds else (),
        devastating="devastating wounds" in ours,
        extra_mortals=ours.best("mortal wounds on critical wound X"),
        ap=weapon.ap - ours.total("X ap"),
        cover=cover,
        precision="precision" in ours and situation.precision and has_leader,
        psychic="psychic" in ours,
        damage=Roll.of(weapon.damage),
        damage_bonus=ours.total("X damage"),
        melta=ours.best("melta X") if within_half_range(matchup, weapon) else Roll(),
        reroll_damage=reroll_damage,
        damage_spares=spares("reroll one damage") if spare_for_damage else (),
    )


@cache
def shots(matchup: Matchup, weapon: Weapon, kinds: tuple[Models, ...]) -> Shots:
    ours = weapon_abilities(matchup, weapon, kinds)
    per_five_models = ours.best("blast X", if_bare=1).plus
    if matchup.edition == "11e":
        per_five_models += ours.best("cleave X").plus
    fixed = matchup.edition == "10e" and "extra attacks" in ours
    return Shots(
        roll=Roll.of(weapon.attacks),
        reroll="reroll attacks" in ours,
        modifier=0 if fixed else ours.total("X attacks"),
        rapid_fire=ours.best("rapid fire X") if within_half_range(matchup, weapon) else Roll(),
        blast=per_five_models * (sum(kind.count for kind in matchup.target) // 5),
    )


def hit_check(
    matchup: Matchup,
    weapon: Weapon,
    ours: Abilities,
    theirs: Abilities,
    cover: bool,
    spares: tuple[Spare, ...],
) -> Check:
    situation = matchup.situation
    critical_on = ours.lowest("critical hits X+", 6)
    # Without a distance the target is beyond half range, which for a long gun is beyond 12".
    beyond = not situation.half_range and (weapon.range or 24) >= 24
    if "conversion" in ours and (beyond if situation.range is None else situation.range > 12):
        critical_on = min(critical_on, 4)

    possible = at_least(2)
    if situation.indirect:
        possible = at_least(4 if matchup.edition == "10e" or situation.stationary else 6)
    critical = at_least(critical_on) & possible
    passes = at_least(score_to_hit(matchup, weapon, ours, theirs, cover)) & possible | critical
    if situation.overwatch:
        passes = critical = at_least(6)

    if matchup.edition == "11e" and (situation.overwatch or situation.indirect):
        return Check(passes, critical)
    rerolled = faces_rerolled("hits", ours, passes, critical)
    misses_left = frozenset(FACES) - passes - rerolled
    return Check(passes, critical, rerolled, spares if misses_left else ())


def score_to_hit(
    matchup: Matchup, weapon: Weapon, ours: Abilities, theirs: Abilities, cover: bool
) -> int:
    situation = matchup.situation
    to_skill = ours.modifiers("X skill")
    to_roll = ours.modifiers("X to hit") + theirs.modifiers("X to be hit")
    if situation.engaged and not weapon.melee and "pistol" not in ours:
        to_roll.append(-1)
    braced = "heavy" in ours and situation.stationary

    if matchup.edition == "10e":
        if braced:
            to_roll.append(+1)
        if "stealth" in theirs and not weapon.melee:
            to_roll.append(-1)
        if situation.indirect:
            to_roll.append(-1)
        skill = max(weapon.skill - sum(to_skill), 2)
    else:
        if braced and not situation.engaged:
            to_roll.append(+1)
        if cover:
            to_skill.append(-1)
        if "psychic" in ours:
            to_skill = [modifier for modifier in to_skill if modifier > 0]
            to_roll = [modifier for modifier in to_roll if modifier > 0]
        skill = clamp(weapon.skill - sum(to_skill), 2, 6)
    return skill - clamp(sum(to_roll), -1, 1)


def faces_rerolled(
    rolls: str, abilities: Abilities, passes: frozenset[int], critical: frozenset[int]
) -> frozenset[int]:
    if f"reroll non-critical {rolls}" in abilities:
        return frozenset(FACES) - critical
    if f"reroll {rolls}" in abilities:
        return frozenset(FACES) - passes
    return frozenset([1] if f"reroll {rolls} of 1" in abilities else [])


def score_to_wound(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if strength > toughness:
        return 3
    if strength == toughness:
        return 4
    return 6 if 2 * strength <= toughness else 5


@cache
def wound_check(
    matchup: Matchup, attack: Profile, strength: int, kinds: tuple[Models, ...]
) -> Check:
    theirs = Abilities(matchup.target_with, attack_facts(attack.melee, attack.psychic))
    bodyguard = [kind for kind in kinds if not kind.is_character]
    toughness = max(kind.toughness for kind in bodyguard or kinds) + theirs.total("X toughness")
    score = score_to_wound(max(strength, 1), max(toughness, 1)) - attack.wound_modifier
    score = max([score, *theirs.modifiers("only wounded on X+")])
    # The attacker's rule wins a conflict, so a critical wound beats "only wounded on".
    critical = at_least(attack.critical_wound)
    passes = at_least(score) | critical
    rerolled = faces_rerolled("wounds", Abilities(attack.wound_rerolls), passes, critical)
    return Check(passes, critical, rerolled, attack.wound_spares)


@cache
def defence(matchup: Matchup, kind: Models, attack: Profile, mortal: bool = False) -> Defence:
    facts = attack_facts(attack.melee, attack.psychic)
    if mortal:
        facts.add("mortal wounds")
    if not mortal or matchup.edition == "10e":  # Only 10th allocates devastating wounds.
        facts.add("allocated")
    theirs = Abilities(kind.abilities + matchup.target_with, facts)

    ap = min(attack.ap - theirs.total("X ap taken"), 0)
    bonus = theirs.total("X to save")
    if matchup.edition == "10e":
        cover = attack.cover and not (kind.save <= 3 and ap == 0)
        bonus = min(bonus + cover, 1)
    invulnerable = theirs.lowest("invulnerable X+")
    passes = at_least(kind.save - ap - bonus) | at_least(invulnerable)
    spares = (("reroll one save", None),) if "reroll one save" in theirs and passes else ()
    return Defence(
        save=Check(passes, rerolled=faces_rerolled("saves", theirs, passes, passes), spares=spares),
        group=(kind.wounds, kind.save, invulnerable),
        halves="half damage taken" in theirs,
        reduction=-theirs.total("X damage taken"),
        feel_no_pain=theirs.lowest("feel no pain X+"),
    )


@cache
def feel_no_pain_against_hazards(kind: Models) -> int:
    return Abilities(kind.abilities, {"mortal wounds"}).lowest("feel no pain X+")


def modified_damage(edition: str, rolled: int, bonus: int, against: Defence) -> int:
    divisor = 2 if against.halves else 1
    damage = rolled / divisor + bonus if edition == "10e" else (rolled + bonus) / divisor
    return max(ceil(damage - against.reduction), 1)


@cache
def pools(matchup: Matchup) -> list[list[Weapon]]:
    """11th edition's pools, each resolved where its first weapon is listed."""
    found: list[tuple[Profile, list[Weapon]]] = []
    for weapon in weapons_used(matchup):
        attack = profile(matchup, weapon, matchup.target)
        alike = [pool for other, pool in found if vars(other) == vars(attack)]
        # A random Strength is rolled for each line, which keeps that line to itself.
        if alike and not attack.strength.dice:
            alike[0].append(weapon)
        else:
            found.append((attack, [weapon]))
    return [pool for _, pool in found]


@cache
def declines_lethal_hits(matchup: Matchup, attack: Profile, wound: Check) -> bool:
    """Whether fishing for a devastating wound beats a sure wound that can be saved."""
    if not attack.devastating:
        return False
    first = min(matchup.target, key=lambda kind: kind.is_character != attack.precision)
    save = defence(matchup, first, attack).save
    unsaved = 1 - save.chance(save.passes)
    critical = wound.chance(wound.critical)
    ordinary = wound.chance(wound.passes - wound.critical)
    return critical + ordinary * unsaved > unsaved
