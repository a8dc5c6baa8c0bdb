"""The wound roll, and the pools that its successes fall into."""

from collections.abc import Hashable
from typing import NamedTuple

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import D3, Dice
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.remarks import Needs
from mathhammer.rules.classic import impact, powers, strays
from mathhammer.rules.classic.blows import ClassicWound
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.dice import Die, rating
from mathhammer.rules.classic.hulls import HitOnArmour
from mathhammer.rules.classic.implied_rules import any_of, best_roll, skip_all
from mathhammer.rules.classic.injury import Injury, toughness_of, wound_for
from mathhammer.rules.classic.morale import unit_morale
from mathhammer.rules.classic.nearest import NearestFirst
from mathhammer.rules.classic.weapons import snap_cause
from mathhammer.rules.common.wound_chart import to_wound
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import NEVER
from mathhammer.rules.planning.states import Blow

DEATHBLOW = Dice((6,), 6)  # a 6 on the Destroyer table
_POISON = 4
_SHRIEK = Dice((6, 6, 6))
_ANTI_TANK = (
    words.MELTA,
    words.ARMOURBANE,
    words.LANCE,
    words.HAYWIRE,
    words.TANK_HUNTERS,
)


class WoundPool(NamedTuple):
    """Wounds that are alike. Pools land in the order of their ranks."""

    rank: tuple[int, ...]
    blow: Blow
    chance: float  # that one hit becomes such a wound
    die: Die | None = None  # the wound roll
    single_rerolls: tuple[Hashable, ...] = ()
    part: str = ""  # of artillery, "guns" or "crew", each of which takes half the hits

    def alone(self) -> "WoundPool":
        """Returns it for a hit that is known to strike its part of the target."""
        return self._replace(chance=2 * self.chance, part="") if self.part else self

    def going_to(self, nearest: NearestFirst) -> "WoundPool":
        if not isinstance(self.blow, ClassicWound | HitOnArmour):
            return self
        return self._replace(blow=self.blow._replace(nearest=nearest))


def wound_pools(context: ClassicContext, hit: Die | None, zone: int) -> list[WoundPool]:
    """`hit` is the hit roll, if there was one."""
    skip_all(context.attack, "the target is not a vehicle", *_ANTI_TANK)
    if context.stray == strays.STOMP and zone:
        context.explain("models under it", "-", "removed")
        return _sure(context, Injury(0, 0, removes=True))
    if words.PSYCHIC_SHRIEK in context.attack:
        return _sure(context, powers.PIERCING)
    if context.lists(words.PURGE_SOUL, words.HAEMORRHAGE, words.CRUSH):
        return _on_one_model(context)
    guns, left = context.target.guns, context.standing.left
    has_both = 0 < sum(left[group] for group in guns) < sum(left)
    if has_both and context.ranged and not context.book.guns_need_crew:
        return _shared_with_guns(context, hit, zone)
    return _rolled(context, hit, zone)


def wounds_per_hit(context: ClassicContext) -> Odds:
    """Returns how many times each hit counts, which is once but for a Psychic Shriek."""
    if not context.attack.has(words.PSYCHIC_SHRIEK):
        return odds.certain(1)
    if all(model.leadership is None for model in context.target.models):
        name = quoted(context.scenario.target.name)
        raise InputError(
            f"{name} needs a Leadership against a Psychic Shriek. Add Ld8 or the like."
        )
    leadership = unit_morale(context.setting, context.standing).leadership
    wounds = odds.mapped(odds.rolled(_SHRIEK), lambda rolled: max(0, rolled - leadership))
    context.explain("wounds", f"3D6-{leadership}", f"mean {odds.mean(wounds):.4g}")
    return wounds


def _sure(context: ClassicContext, injury: Injury) -> list[WoundPool]:
    return [WoundPool((injury.ap,), wound_for(context, injury, aimed=False), 1.0)]


def _on_one_model(context: ClassicContext) -> list[WoundPool]:
    """Such a power goes by its victim's own figures, and not by those of his unit."""
    aimed = _aim(context, None, False)[1] > 0
    group = powers.victim(context, aimed)
    if context.attack.has(words.HAEMORRHAGE):
        return [WoundPool((1,), powers.Haemorrhage.of(context, aimed), 1.0)]
    if context.attack.has(words.PURGE_SOUL):
        chance = powers.purges(context, group)
        return [WoundPool((1,), wound_for(context, powers.PIERCING, aimed=aimed), chance)]
    context.attack.honour(words.CRUSH)
    others, pools, saves = set(context.target.groups) - {group}, [], []
    for chance, part in powers.crushes(context):
        injury = Injury(impact.strength(part), impact.armour_piercing(part))
        if not powers.is_crushed_outright(part):
            chance *= _wound_die(part.without(others), injury.strength)[0].passes
        if chance:
            pools.append(WoundPool((injury.ap,), wound_for(part, injury, aimed=aimed), chance))
            saves += part.steps
    context.explain("wound", "by that Strength", odds.in_words(sum(p.chance for p in pools)))
    context.steps += saves
    return pools


def _shared_with_guns(context: ClassicContext, hit: Die | None, zone: int) -> list[WoundPool]:
    """Each hit on artillery is as likely to strike a gun as the crew."""
    context.explain("strikes a gun", "1-3", odds.in_words(1 / 2), "artillery")
    guns, pools = context.target.guns, list[WoundPool]()
    crew = tuple(group for group in context.order if group not in guns)
    for name, struck, spared in (("guns", guns, crew), ("crew", crew, guns)):
        part = context.without(spared)
        part.order = struck
        pools += (p._replace(chance=p.chance / 2, part=name) for p in _rolled(part, hit, zone))
        context.adopt(part.steps, name)
    return pools


def _rolled(context: ClassicContext, hit: Die | None, zone: int) -> list[WoundPool]:
    strength = impact.strength(context, zone)
    die, singles = Die(2), tuple[Hashable, ...]()
    if impact.is_destroyer(context, zone):
        context.attack.skip(words.REROLL_ONE_WOUND, "the Destroyer table replaces the wound roll")
        context.explain("wound", "2+", odds.in_words(5 / 6), "2-5 costs D3; 6 costs D6+6, unsaved")
        ap = impact.armour_piercing(context, zone)
        six, rest = Injury(10, 0, DEATHBLOW), Injury(10, ap, D3)
        sixes, others = 1 / 6, 4 / 6
    else:
        die, rends = _wound_die(context, strength)
        singles = context.single_rerolls(words.REROLL_ONE_WOUND, die)
        context.explain("wound", die, odds.in_words(die.passes))
        if rends:
            context.explain("rend", 6, odds.in_words(die.sixes))
        rest = Injury(strength, impact.armour_piercing(context, zone))
        six = rest._replace(ap=min(rest.ap, 2)) if rends else rest
        sixes, others = die.sixes, die.passes - die.sixes

    chances: dict[tuple[Injury, bool], float] = {}
    for injury, chance, is_six in ((rest, others, False), (six, sixes, True)):
        for aimed, share in zip((False, True), _aim(context, hit, is_six), strict=True):
            if chance * share > 1e-14:
                chances[injury, aimed] = chances.get((injury, aimed), 0.0) + chance * share
    return [
        WoundPool(
            (injury.ap, not aimed), wound_for(context, injury, aimed=aimed), chance, die, singles
        )
        for (injury, aimed), chance in chances.items()
    ]


def _wound_die(context: ClassicContext, strength: int) -> tuple[Die, bool]:
    """With whether its 6s are AP2."""
    attack, book = context.attack, context.book
    toughness = unit_toughness(context)
    huge = "gargantuan" in context.keywords and book.gargantuans
    margin = strength - toughness
    needs = [to_wound(strength, toughness)] if strength else []
    if strength:
        attack.because(f"S{strength} against T{toughness}", first=True)
    if attack.has(words.GRAVITON):
        needs = [min(6, context.target.majority(context.standing, lambda m: m.save, high=False))]
    if sniper := attack.has(words.SNIPER):
        needs = [6 if huge else book.sniper_wounds_on]
    if any_of(attack, words.FLESHBANE, words.WITCHBLADE):
        needs.append(2)
    if rending := attack.has(words.RENDING):
        needs.append(6)
    poison = best_roll(attack, words.POISONED, _POISON)
    if poison and not book.poison_is_second_chance:
        needs.append(6 if huge else poison)

    die = Die(min(needs, default=NEVER))
    options = [die]
    if poison and book.poison_is_second_chance:
        options.append(Die(die.need, die.need, poison))
    venomous = bool(poison) and not (book.poison_is_second_chance or context.ranged) and margin > 0
    if _rerolls_failures(context) or venomous:
        attack.skip(words.REROLL_WOUNDS_OF_1, "every failure is re-rolled already")
        options.append(die.rerolling(die.need))
    elif attack.has(words.REROLL_WOUNDS_OF_1) or (
        not book.preferred_enemy_rerolls_misses and attack.has(words.PREFERRED_ENEMY)
    ):
        options.append(die.rerolling(2))
    return max(options, key=lambda option: option.passes), rending or sniper


def _rerolls_failures(context: ClassicContext) -> bool:
    attack = context.attack
    hunts = attack.has(
        words.MONSTER_HUNTER, "monster" in context.keywords, "the target is no monster"
    )
    twinned = context.is_template and attack.has(words.TWIN_LINKED)
    return any_of(attack, words.REROLL_WOUNDS, words.SHRED) or hunts or twinned


def unit_toughness(context: ClassicContext) -> int:
    def toughness(model: Model) -> int:
        return toughness_of(context, context.target.models.index(model))

    context.defence.every(words.TOUGHNESS)
    guns = [group for group in context.target.troops.guns if context.standing.left[group]]
    if guns and context.ranged:
        context.attack.because("the guns' Toughness")
        return max(toughness_of(context, group) for group in guns)
    if context.rolled.weakened:
        context.attack.because("Fearless, and in harm's way (-1 Toughness)")
    majority = context.target.majority(context.opposed, toughness, high=True)
    return max(1, rating(majority) - context.rolled.weakened)


def _aim(context: ClassicContext, hit: Die | None, is_six: bool) -> tuple[float, float]:
    """The shares of some wounds that go to the nearest model, and to the leader."""
    attack, wanted = context.attack, context.situation.precision
    rules = (words.PRECISION_SHOTS, words.SNIPER) if context.ranged else (words.PRECISION_STRIKES,)
    if not wanted or context.target.leader is None:
        why = "the target has no leader" if wanted else Needs("precision")
        skip_all(attack, why, rules[0], words.FOCUSSED)
        return 1.0, 0.0
    if context.duel.is_fought:
        return 1.0, 0.0
    if context.rolled.focussed:
        return 0.0, 1.0
    if hit is None or hit.need in (1, NEVER):
        return 1.0, 0.0
    if context.book.wounds_are_gambled:
        skilled = words.SNIPER in attack or "independent character" in context.bearer.keywords
        if not (is_six or skilled) or (context.ranged and words.SHIELDED in context.defence):
            return 1.0, 0.0
        if is_six:
            step = "gamble for the leader, " + ("every wound" if skilled else "6s to wound")
            context.explain(step, Die(hit.need), odds.in_words(hit.first_time))
        return 0.0, hit.first_time
    if not any_of(attack, *rules, only_if=not snap_cause(context), otherwise="not with Snap Shots"):
        return 1.0, 0.0
    precise = hit.sixes / hit.passes
    if is_six:
        context.explain("hits that pick out the leader", 6, odds.in_words(precise))
    return 1 - precise, precise
