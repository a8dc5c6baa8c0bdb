"""What each die needs in 9th, 10th and 11th edition: the sums done before any is picked up.

They come out the same whenever the scene does, so the answers are cached.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tests.player.abilities import Abilities
from tests.player.datasheets import Models, Situation, Weapon
from tests.player.dice import FACES, Roll

OPTIONS = ("charged", "stationary", "moved", "advanced", "engaged", "overwatch")


class Scene(NamedTuple):
    """One unit attacking another, as far as that changes any figure."""

    edition: str
    situation: Situation
    ours: tuple[str, ...]  # what the whole of each unit has
    theirs: tuple[str, ...]
    our_strength: tuple[str, ...]  # such as "below full" and "models 5+", if they hold
    their_strength: tuple[str, ...]
    kinds: tuple[Models, ...]  # of the target, the next to be hit first
    models: int  # in the target
    toughness: int


class Check(NamedTuple):
    """One D6 roll, as what becomes of each unmodified face."""

    passes: frozenset[int]
    critical: frozenset[int] = frozenset()
    rerolled: frozenset[int] = frozenset()

    def chance(self, faces: frozenset[int]) -> Fraction:
        """Of ending on one of these faces, single re-rolls aside."""
        at_once = Fraction(len(faces - self.rerolled), 6)
        return at_once + Fraction(len(self.rerolled), 6) * Fraction(len(faces), 6)


class Shots(NamedTuple):
    """How many attacks one weapon makes."""

    roll: Roll
    reroll: bool
    at_least: int
    times: int
    plus: int
    rapid_fire: Roll


class DamageRoll(NamedTuple):
    roll: Roll
    at_least: int
    bonus: int
    melta: int
    reroll: bool
    reroll_of_1: bool


class Defence(NamedTuple):
    """A model against a given kind of harm."""

    save: Check
    group: tuple[int, int, int]
    halves: bool
    reduction: int
    feel_no_pain: int
    becomes: int  # the Damage of each attack, unless it is 0
    frail: frozenset[int]  # the faces that an invulnerable save passes on, until it fails


@dataclass(eq=False)
class Attack:
    """What one of a weapon's attacks is like. `dice` is what its own have shown so far."""

    scene: Scene
    weapon: Weapon
    wounds_left: int  # of its bearer, if that has a Damaged profile
    rolled_strength: int
    dice: tuple[str, ...]

    def __post_init__(self):
        self.edition, self.situation = self.scene.edition, self.scene.situation
        self.facts = self.circumstances()
        self.look_up_abilities()
        if self.has_cover(self.theirs) and not self.weapon.melee:
            self.facts.add("target in cover")
            self.look_up_abilities()
        strength = self.ours.best("strength X").plus or self.rolled_strength
        modifiers = self.ours.modifiers("X strength")
        if "ignore strength modifiers" in self.ours:
            modifiers = [modifier for modifier in modifiers if modifier > 0]
        self.strength = max(strength + sum(modifiers), 1)
        self.toughness = self.scene.toughness + self.theirs.total("X toughness")
        if self.strength > self.toughness:
            self.facts.add("stronger")
            self.look_up_abilities()
        ours = self.ours
        self.shots, self.wound = self.count_shots(), self.wound_check()
        self.hit = None if "torrent" in ours else self.hit_check()
        self.sustained = ours.best("sustained hits X")
        self.mortals_on_hit = ours.best("mortal wounds on critical hit X")
        self.mortals_on_wound = ours.best("mortal wounds on critical wound X")
        self.devastating = "devastating wounds" in ours
        self.precision = "precision" in ours and self.situation.precision
        self.damage = self.damage_roll(ours)
        self.ap = self.weapon.ap - ours.total("X ap")
        self.ap -= self.edition == "10e" and "plunging fire" in ours and not self.weapon.melee
        self.once_unsaved = self.ap, self.damage, "ignores invulnerable" in ours
        situation = self.situation
        self.may_reroll_hits = self.edition != "11e" or not (
            situation.overwatch or situation.indirect
        )

    def circumstances(self) -> set[str]:
        """What the conditions of both sides can ask about."""
        situation, weapon = self.situation, self.weapon
        distance = 0 if weapon.melee else situation.range
        facts = {option for option in OPTIONS if getattr(situation, option)}
        if distance is None and self.situation.half_range and self.weapon.range:
            distance = self.weapon.range / 2  # at most
        facts |= {f"within {n}" for n in (6, 9, 12) if distance is not None and distance <= n}
        facts |= {f"damaged {n}" for n in range(self.wounds_left or 13, 13)}
        maybe = {
            "melee": weapon.melee,
            "ranged": not weapon.melee,
            "moved": situation.advanced,
            "psychic": "psychic" in weapon.abilities + self.scene.ours,
            "half range": self.within_half_range(),
            f"weapon {weapon.name}": True,
            "weapon with borrowed": weapon.borrowed,
        }
        return {*facts, *self.dice, *filter(maybe.get, maybe)}

    def within_half_range(self) -> bool:
        if self.situation.range and self.weapon.range:
            return self.situation.range <= self.weapon.range / 2
        return self.situation.half_range and not self.weapon.melee

    def look_up_abilities(self) -> None:
        self.ours = self.attacking()
        self.theirs = self.defending(())

    def gained_keywords(self) -> set[str]:
        """Of the target."""
        held = Abilities(self.scene.theirs, self.facts).phrases
        return {each.removeprefix("gains keyword ") for each in held if "gains keyword" in each}

    def attacking(self, *harm: str) -> Abilities:
        scene, bearers = self.scene, self.weapon.bearers
        facts = {*self.facts, *harm, *(word for kind in scene.kinds for word in kind.keywords)}
        facts |= self.gained_keywords()
        facts |= seen_as("own", scene.our_strength + (bearers.keywords if bearers else ()))
        facts |= seen_as("enemy", scene.their_strength) | {"led"}.intersection(scene.our_strength)
        own = self.weapon.abilities + (bearers.abilities if bearers else ())
        return Abilities(own + scene.ours, facts)

    def defending(self, own: tuple[str, ...], *more_facts: str) -> Abilities:
        scene, bearers = self.scene, self.weapon.bearers
        facts = {*self.facts, *more_facts, *(bearers.keywords if bearers else ())}
        facts |= seen_as("own", scene.their_strength) | seen_as("enemy", scene.our_strength)
        facts |= {"led"}.intersection(scene.their_strength)
        return Abilities(own + scene.theirs, facts)

    def count_shots(self) -> Shots:
        ours, models, near = self.ours, self.scene.models, "half range" in self.facts
        near |= "rapid fire at full range" in ours
        if self.edition == "10e" and "extra attacks" in ours:
            ours = Abilities(phrase for phrase in ours.phrases if phrase == "reroll attacks")
        roll = next(iter(ours.figures("attacks X")), Roll.of(self.weapon.attacks))
        times, plus = 1 + ("double attacks" in ours), ours.total("X attacks")
        shots = Shots(roll, "reroll attacks" in ours, 0, times, plus, Roll())
        if self.edition == "9e":
            most = roll.dice * roll.sides + roll.plus
            least = 0 if "blast" not in ours or models < 6 else 3 if models < 11 else most
            times *= 2 if near and "rapid fire" in ours else 1
            return shots._replace(at_least=least, times=times)
        blast = ours.best("blast X", if_bare=1).plus * ("ignores blast" not in self.scene.theirs)
        blast *= "loses blast" not in ours
        per_five_models = blast + ours.best("cleave X").plus
        return shots._replace(
            plus=plus + per_five_models * (models // 5),
            rapid_fire=ours.best("rapid fire X") if near else Roll(),
        )

    def has_cover(self, theirs: Abilities) -> bool:
        if "ignores cover" in self.ours:
            return False
        if self.weapon.melee:
            return "heavy cover" in theirs
        unseen = self.situation.indirect and self.edition != "9e"
        stealthy = self.edition == "11e" and "stealth" in theirs
        return self.situation.cover or unseen or stealthy or "in cover" in theirs

    def hit_check(self) -> Check:
        situation, ours, edition = self.situation, self.ours, self.edition
        critical_on = ours.lowest("critical hits X+", 6)
        # Without a distance the target is beyond half range, which for a long gun is beyond 12".
        beyond = not situation.half_range and (self.weapon.range or 24) >= 24
        if "conversion" in ours and (beyond if situation.range is None else situation.range > 12):
            critical_on = min(critical_on, 4)

        possible = at_least(2)
        if situation.indirect and edition != "9e":
            possible = at_least(4 if edition == "10e" or situation.stationary else 6)
        critical = at_least(critical_on) & possible
        passes = at_least(self.score_to_hit()) & possible | critical
        critical |= passes & at_least(ours.lowest("successful hits critical on X+", 6))
        if situation.overwatch:
            passes, critical = at_least(ours.lowest("overwatch hits X+", 6)), at_least(6)
        if edition == "11e" and (situation.overwatch or situation.indirect):
            return Check(passes, critical)
        return Check(passes, critical, faces_rerolled("hits", ours, passes, critical))

    def score_to_hit(self) -> int:
        situation, ours, theirs, facts = self.situation, self.ours, self.theirs, self.facts
        to_skill = ours.modifiers("X skill")
        to_roll = ours.modifiers("X to hit") + theirs.modifiers("X to be hit")
        to_roll.append(-(0 < self.wounds_left <= ours.total("damaged X")))
        heavy, pistol = "heavy" in ours, "pistol" in ours
        if self.weapon.melee:
            pass
        elif self.edition == "9e":
            on_foot = not self.weapon.bearers or "infantry" in self.weapon.bearers.keywords
            to_roll += [-(heavy and on_foot and "moved" in facts), -(heavy and situation.engaged)]
            to_roll.append(-("assault" in ours and situation.advanced))
            to_roll.append(-("dense cover" in theirs and "ignores cover" not in ours))
        elif self.edition == "10e":
            to_roll.append(-((situation.engaged or situation.target_engaged) and not pistol))
            to_roll += [heavy and situation.stationary, -("stealth" in theirs), -situation.indirect]
        else:
            to_roll.append(-((situation.engaged and not pistol) or situation.target_engaged))
            to_roll.append(heavy and situation.stationary and not situation.engaged)
            to_skill += [-self.has_cover(theirs), "plunging fire" in ours or self.towers()]
        if "ignore hit modifiers" in ours or (self.edition == "11e" and "psychic" in ours):
            to_skill = [modifier for modifier in to_skill if modifier > 0]
            to_roll = [modifier for modifier in to_roll if modifier > 0]
        if "ignore hit roll modifiers" in ours:
            to_roll = [modifier for modifier in to_roll if modifier > 0]
        skill = max(ours.modifiers("skill X+"), default=self.weapon.skill)
        skill = clamp(skill - sum(to_skill), 2, 6 if self.edition == "11e" else 99)
        return skill - clamp(sum(to_roll), -1, 1)

    def towers(self) -> bool:
        bearers, kinds = self.weapon.bearers, self.scene.kinds
        is_flying = any("aircraft" in kind.keywords for kind in kinds)
        return (
            bool(bearers)
            and "towering" in bearers.keywords
            and "within 12" in self.facts
            and not is_flying
        )

    def wound_check(self) -> Check:
        ours, theirs = self.ours, self.theirs
        lance = "lance" in ours and self.situation.charged
        modifier = ours.total("X to wound") + theirs.total("X to be wounded") + lance
        score = score_to_wound(self.strength, self.toughness) - clamp(modifier, -1, 1)
        score = max([score, *theirs.modifiers("only wounded on X+")])
        keywords = {keyword for kind in self.scene.kinds for keyword in kind.keywords}
        keywords = {*keywords, *self.gained_keywords()}
        anti = at_least(min([7, *(ours.lowest(f"anti-{keyword} X+") for keyword in keywords)]))
        # The attacker's rule wins a conflict, so a critical wound beats "only wounded on".
        critical = at_least(ours.lowest("critical wounds X+", 6))
        if self.edition != "9e":
            critical |= anti
        passes = at_least(score) | critical | anti
        critical |= passes & at_least(ours.lowest("successful wounds critical on X+", 6))
        rerolled = faces_rerolled("wounds", ours, passes, critical)
        if "reroll wounds of 1 and 2" in ours:
            rerolled |= {1, 2} - passes
        if "twin-linked" in ours:
            rerolled |= frozenset(FACES) - passes
        return Check(passes, critical, rerolled)

    def damage_roll(self, ours: Abilities) -> DamageRoll:
        roll = next(iter(ours.figures("damage X")), Roll.of(self.weapon.damage))
        return DamageRoll(
            roll,
            ours.best("minimum damage X").plus,
            ours.total("X damage"),
            ours.best("melta X").plus if "half range" in self.facts else 0,
            reroll=roll.dice > 0 and "reroll damage" in ours,
            reroll_of_1=roll.dice == 1 and "reroll damage of 1" in ours,
        )


attack_with = cache(Attack)


@cache
def after(attack: Attack, critical: str) -> Attack:
    """The same attack, once it has scored a "critical hit" or a "critical wound"."""
    scene, weapon = attack.scene, attack.weapon
    if not any(phrase.endswith(f": {critical}") for phrase in weapon.abilities + scene.ours):
        return attack
    return Attack(
        scene, weapon, attack.wounds_left, attack.rolled_strength, (*attack.dice, critical)
    )


@cache
def devastating_damage(attack: Attack) -> DamageRoll:
    return attack.damage_roll(attack.attacking("mortal wounds"))


@cache
def defence(kind: Models, attack: Attack, mortal: bool = False) -> Defence:
    facts = [f"own {keyword}" for keyword in kind.keywords] + ["mortal wounds"] * mortal
    if not mortal or attack.edition == "10e":  # Only 10th allocates devastating wounds.
        facts.append("allocated")
    theirs = attack.defending(kind.abilities, *facts)

    ap = min(attack.ap - theirs.total("X ap taken") * ("ignore ap modifiers" not in attack.ours), 0)
    is_blunted = "ignore damage modifiers" not in attack.ours
    armour = kind.save - (kind.save > 3 and "+1 save up to 3+" in theirs)
    bonus, cover = theirs.total("X to save"), attack.has_cover(theirs)
    if attack.edition == "9e":
        bonus += cover
    elif attack.edition == "10e":
        bonus = min(bonus + (cover and not (armour <= 3 and ap == 0)), 1)
    invulnerable = theirs.lowest("invulnerable X+")
    passes, frail = at_least(armour - ap - bonus), frozenset()
    if "ignores invulnerable" not in attack.ours:
        passes |= at_least(invulnerable)
        frail = at_least(theirs.lowest("invulnerable X+ until failed"))
    rerolled = faces_rerolled("saves", theirs, passes, passes)
    if "reroll invulnerable saves of 1" in theirs and passes and passes == at_least(invulnerable):
        rerolled |= {1}
    return Defence(
        save=Check(passes, rerolled=rerolled),
        group=(kind.wounds, kind.save, invulnerable),
        halves="half damage taken" in theirs and is_blunted,
        reduction=-theirs.total("X damage taken") * is_blunted,
        feel_no_pain=theirs.lowest("feel no pain X+"),
        becomes=theirs.total("damage taken becomes X"),
        frail=frail,
    )


@cache
def feel_no_pain_against_no_attack(kind: Models, shared: tuple[str, ...]) -> int:
    facts = {"mortal wounds", *(f"own {keyword}" for keyword in kind.keywords)}
    return Abilities(kind.abilities + shared, facts).lowest("feel no pain X+")


@cache
def can_attack(attack: Attack) -> bool:
    situation, weapon, ours = attack.situation, attack.weapon, attack.ours
    if any(each.startswith("only fires") for each in weapon.abilities) and "only fires" not in ours:
        return False
    if weapon.melee:
        return True
    big_gun = weapon.bearers is not None and weapon.bearers.is_monster_or_vehicle
    hides_beyond = attack.theirs.best("lone operative X", if_bare=12).plus
    hides_beyond *= "ignores lone operative" not in ours
    in_combat = situation.engaged or situation.target_engaged
    return not (
        (situation.range and weapon.range and situation.range > weapon.range)
        or (hides_beyond and (situation.range or 0) > hides_beyond)
        or (situation.advanced and "assault" not in ours)
        or (situation.indirect and "indirect fire" not in ours)
        or (in_combat and ours.figures("blast X", if_bare=1) and "loses blast" not in ours)
        or (situation.engaged and not (big_gun or "pistol" in ours))
    )


@cache
def takes_lethal_hits(attack: Attack, first: Models) -> bool:
    """In 11th, unless fishing for a critical wound beats a sure wound on the `first` model."""
    if attack.edition != "11e" or "lethal hits" not in attack.ours:
        return "lethal hits" in attack.ours

    def unsaved(attack: Attack) -> Fraction:
        save = defence(first, attack).save
        return 1 - save.chance(save.passes)

    wound, then = attack.wound, after(attack, "critical wound")
    critical = wound.chance(wound.critical) * (1 if then.devastating else unsaved(then))
    ordinary = wound.chance(wound.passes - wound.critical) * unsaved(attack)
    return critical + ordinary <= unsaved(attack)


def seen_as(whose: str, facts: tuple[str, ...]) -> set[str]:
    return {f"{whose} {fact}" for fact in facts}


@cache
def at_least(score: int) -> frozenset[int]:
    """The faces that make a score. A 1 never does."""
    return frozenset(face for face in FACES if face >= max(score, 2))


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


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
