"""The hit roll, at range and in melee."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from mathhammer.errors import InputError, quoted
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Diagram
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.dice import Die, one_weapon, passes, rating
from mathhammer.rules.classic.implied_rules import any_of, skip_all
from mathhammer.rules.classic.nearest import NearestFirst
from mathhammer.rules.classic.weapons import is_aircraft, snap_cause
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import NEVER, face_needed

Counts = tuple[tuple[tuple[int, ...], float], ...]  # hits in each zone of a marker, with odds

_AUTOMATIC = Die(1)
_POINT_BLANK, _LONG_RANGE = 6, 36
_NIMBLE = ("skimmer", "swarm", "jetbike", "jump")
_SKILL_BY_SPEED = (0, 5, 10)  # of a vehicle in melee; anything faster is hit on 6s


class Per(Enum):
    """What one die of hits stands for."""

    SHOT = auto()
    WEAPON = auto()
    LINE = auto()


class Hits(NamedTuple):
    per: Per
    counts: Counts
    overheats: Odds = odds.NOTHING  # of one weapon
    die: Die | None = None  # None where nothing was rolled to hit
    diagram: Diagram | None = None
    single_rerolls: tuple[Hashable, ...] = ()
    # With single re-rolls: a Master-crafted weapon's hits, apart for each number that it can use.
    by_spare_misses: tuple[Odds, ...] = ()
    guarded: tuple[Odds, Odds] | None = None  # its overheats if it leaves one, and if it uses it
    # Of a barrage: who may be nearest to its centre, each with its share of the odds of the hits.
    orders: tuple[tuple[NearestFirst, Counts], ...] = ()

    @classmethod
    def plain(cls, per: Per, hits: Odds) -> "Hits":
        return cls(per, tuple(((count,), chance) for count, chance in enumerate(hits) if chance))

    @property
    def totals(self) -> Odds:
        return odds.collected((sum(zones), chance) for zones, chance in self.counts)


def rolled_hits(context: ClassicContext, shots: Odds) -> Hits:
    attack = context.attack
    automatic = bool(context.stray) or context.vector_strike or context.is_glory
    automatic = automatic or attack.has(words.NOVA, context.ranged)
    die = _AUTOMATIC if automatic else _with_rerolls(context, _needed(context))
    covered = die.keep >= die.need == die.again
    crafted = attack.has(words.MASTER_CRAFTED, not covered, "every miss is re-rolled already")
    hot = attack.has(
        words.GETS_HOT, context.is_fired and not automatic, "it makes no shooting roll"
    )
    singles = context.single_rerolls(words.REROLL_ONE_HIT, die)
    context.explain("hit", die, odds.in_words(die.passes))
    hits = Hits.plain(Per.SHOT, odds.chance(die.passes))
    if crafted:
        parts = one_weapon(shots, die, passes, crafted=True, singles=len(singles))
        hits = Hits.plain(Per.WEAPON, odds.mixed(*((1, part) for part in parts)))
        hits = hits._replace(by_spare_misses=parts if singles else ())
    hits = hits._replace(die=None if automatic else die, single_rerolls=singles)
    return _with_overheats(context, hits, shots, die, crafted) if hot else hits


def _with_overheats(
    context: ClassicContext, hits: Hits, shots: Odds, die: Die, crafted: bool
) -> Hits:
    # Where only a 1 that is re-rolled into another overheats, a 2 that misses is safe.
    strict = context.book.overheats_on_two_ones

    def overheats(first: int, last: int, _: int) -> bool:
        return last == 1 and (first == 1 or not strict)

    if hits.single_rerolls:
        context.attack.has(words.REROLL_ONE_HIT)
        if hits.single_rerolls[1:]:
            context.ledger.note("Of several single re-rolls, only one guards against Gets Hot.")
        kept, used = one_weapon(shots, die, overheats, crafted=crafted, singles=1, redone=True)
        hits = hits._replace(guarded=(kept, used))
    context.explain("overheats", 1, odds.in_words(1 / 36 if strict and die.keep > 1 else die.ones))
    return hits._replace(overheats=one_weapon(shots, die, overheats, crafted=crafted)[0])


def skill(context: ClassicContext) -> int:
    """The attacker's BS or WS."""
    if context.profile.skill is None:
        heading = "BS" if context.ranged else "WS"
        raise InputError(
            f"{quoted(context.profile.name)} has no skill. Add {heading}4 or the like."
        )
    strafes = context.ranged and context.lists(
        words.ASSAULT, words.HEAVY, words.RAPID_FIRE, words.SALVO
    )
    strafing = words.STRAFING_RUN in context.attack and context.attack.has(
        words.STRAFING_RUN,
        strafes and not is_aircraft(context),
        "only for Assault, Heavy, Rapid Fire and Salvo weapons, at ground targets",
    )
    return rating(context.profile.skill + context.attack.total(words.SKILL) + strafing)


def rerolls_misses(context: ClassicContext) -> bool:
    attack = context.attack
    sources = [words.REROLL_HITS]
    if context.ranged:
        sources.append(words.TWIN_LINKED)
    elif context.first_round:
        sources += [words.HATRED, words.ZEALOT]
    if context.book.preferred_enemy_rerolls_misses:
        sources.append(words.PREFERRED_ENEMY)
    guided = not context.is_blast and has_missile_lock(context)
    return any_of(attack, *sources) or guided


def has_missile_lock(context: ClassicContext) -> bool:
    one_shot = words.ONE_SHOT in context.attack
    return context.attack.has(words.MISSILE_LOCK, one_shot, "only for a one shot weapon")


def rerolls_ones(context: ClassicContext) -> bool:
    return any_of(context.attack, words.REROLL_HITS_OF_1, words.PREFERRED_ENEMY)


def _with_rerolls(context: ClassicContext, die: Die) -> Die:
    if die == _AUTOMATIC:
        return die
    if rerolls_misses(context):
        context.attack.skip(words.REROLL_HITS_OF_1, "every miss is re-rolled already")
        return die.rerolling(die.need)
    if not rerolls_ones(context):
        return die
    # A high BS gives every miss a second try; where more than 1s miss, that is the wider one.
    return max(die, die.rerolling(2), key=lambda option: option.passes)


def _needed(context: ClassicContext) -> Die:
    if not context.ranged:
        need = _melee_need(context)
        return _AUTOMATIC if need == 1 else Die(face_needed(need - _written_modifiers(context)))
    if cause := snap_cause(context):
        context.attack.because(f"Snap Shots ({cause})" if cause != "snap shots" else cause)
        skip_all(context.attack, "Snap Shots are at BS1", words.SKILL, words.STRAFING_RUN)
        return Die(6)
    own = skill(context)
    modifier = _written_modifiers(context) + (
        _modifiers(context) if context.book.hit_modifiers else 0
    )
    need = face_needed(max(2, 7 - own) - modifier) if own else NEVER
    if own <= 5:
        return Die(need)
    context.attack.because(f"BS{own}")
    return Die(need, need, face_needed(12 - own - modifier))


def _written_modifiers(context: ClassicContext) -> int:
    return context.attack.total(words.TO_HIT) + context.defence.total(words.TO_BE_HIT)


def _modifiers(context: ClassicContext) -> int:
    keywords, distance = context.keywords, context.situation.range
    mounted = not context.bearer.keywords.isdisjoint(("vehicle", "mounted"))
    handy = not (mounted or context.lists(words.HEAVY, words.ORDNANCE))
    parks = "building" in keywords or (context.target.is_vehicle and "walker" not in keywords)
    nimble = not keywords.isdisjoint(_NIMBLE) or words.SWARMS in context.defence
    moving = (parks or nimble) and _speed(context) > 0
    modifiers = {
        "point blank (+1)": +1 if handy and context.within(_POINT_BLANK) else 0,
        "a stationary vehicle (+1)": +1 if parks and not moving else 0,
        "a nimble target (-1)": -1 if nimble and moving else 0,
        "long range (-1)": -1 if distance is not None and distance > _LONG_RANGE else 0,
    }
    for reason in filter(modifiers.get, modifiers):
        context.attack.because(reason)
    return sum(modifiers.values())


def _speed(context: ClassicContext) -> int:
    """0 for a target that stood still, 1 if it moved, and 2 if flat out."""
    speed = 2 if context.defence.has(words.FLAT_OUT) else int(context.defence.has(words.MOVING))
    context.defence.has(words.STATIONARY, not speed, "it is also said to be moving")
    return speed


def _melee_need(context: ClassicContext) -> int:
    if context.defence.has(words.INVISIBLE):
        return 6
    own = 1 if context.rolled.scared or context.rolled.blinded else skill(context)
    opposed = context.target.present(context.opposed)
    is_ridden = context.is_chariot and all(model.weapon_skill for model, _ in opposed)
    if context.target.is_vehicle and not ("walker" in context.keywords or is_ridden):
        return _against_vehicle(context, own)
    mobile_walker = context.target.is_vehicle and not context.standing.immobile
    if context.book.vehicles_dodge_by_speed and words.GRENADE in context.attack and mobile_walker:
        context.attack.because("a grenade on a walker")
        return 6
    if any(model.weapon_skill is None for model, _ in opposed):
        context.ledger.note("The target is taken to have the attacker's WS. Add WS4 or the like.")
    theirs = context.target.majority(
        context.opposed,
        lambda model: (
            (context.profile.skill or 0) if model.weapon_skill is None else model.weapon_skill
        ),
        high=True,
    )
    is_helpless = context.rolled.scares or context.rolled.blinds
    return _chart(context, own, min(theirs, 1) if is_helpless else theirs)


def _against_vehicle(context: ClassicContext, own: int) -> int:
    if not context.book.vehicles_dodge_by_speed:
        helpless = context.standing.immobile or "building" in context.keywords
        return _chart(context, own, 0 if helpless else 1)
    grade = _speed(context) + ("skimmer" in context.keywords)
    if grade >= len(_SKILL_BY_SPEED):
        return 6
    return _chart(context, own, _SKILL_BY_SPEED[grade])


def _chart(context: ClassicContext, own: int, theirs: int) -> int:
    context.attack.because(f"WS{own} against WS{theirs}", first=True)
    if theirs == 0:
        return 2 if context.book.vehicles_dodge_by_speed else 1
    return 3 if own > theirs else 5 if theirs > 2 * own else 4
