"""Whether one weapon is at least as good as another at every step, so that none need try both."""

from functools import lru_cache
from itertools import accumulate, zip_longest

from msgspec.structs import astuple

from mathhammer.model.dice import ONE
from mathhammer.model.effects import Trait
from mathhammer.plan import Odds
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.attacks import Attacks
from mathhammer.rules.modern.blows import Fates
from mathhammer.rules.modern.line_odds import AfterHit, LineOdds
from mathhammer.rules.planning.d6 import NEVER

_ROUNDING = 1e-12


def outclasses_on_paper(line: WeaponGroup, other: WeaponGroup) -> bool:
    """Compares one bearer's weapons by their printed figures, unless an ability could count."""
    ours, theirs = line.profile, other.profile
    if any(Trait.HARMLESS not in a.kind.traits for a in ours.abilities) or any(
        Trait.PERMITS not in a.kind.traits for a in theirs.abilities
    ):
        return False
    attacks, other_attacks = ours.attacks or ONE, theirs.attacks or ONE
    return bool(
        line.count >= other.count
        and attacks.least >= other_attacks.most
        and (ours.skill or NEVER) <= (theirs.skill or 0)
        and ours.strength.own
        and theirs.strength.own
        and ours.strength.own.least >= theirs.strength.own.most
        and ours.ap <= theirs.ap
        and ours.damage.least >= theirs.damage.most
    )


def outclasses(count: int, ours: LineOdds, other_count: int, theirs: LineOdds) -> bool:
    """Compares so many of two weapons by their odds, and says no where in doubt."""
    models = sum(ours.after_hit.plain.ranks.counts)
    if not _as_many(count, ours.attacks[0], other_count, theirs.attacks[0], models):
        return False
    if ours.after_critical_hit != ours.after_hit or theirs.after_critical_hit != theirs.after_hit:
        return False
    hit, other_hit, then, other = ours.hit, theirs.hit, ours.after_hit, theirs.after_hit
    if not (set(hit.single_uses) >= set(other_hit.single_uses) and _lands_as_hard(then, other)):
        return False
    bonuses = astuple(ours.bonus), astuple(theirs.bonus)
    if theirs.lethal or any(bonus[1:] for bonus in bonuses[1]) or _gains_by_criticals(other):
        return (
            ours.lethal == theirs.lethal
            and all(map(_no_lower, *bonuses))
            and _no_lower(then.mortals.on_a_critical, other.mortals.on_a_critical)
            and all(
                test.passes >= rival.passes - _ROUNDING
                and test.criticals >= rival.criticals - _ROUNDING
                for test, rival in ((hit.test, other_hit.test), (then.wound.test, other.wound.test))
            )
        )
    wounds = hit.test.passes * then.wound.test.passes
    return wounds >= other_hit.test.passes * other.wound.test.passes - _ROUNDING


@lru_cache(maxsize=1024)
def _as_many(count: int, ours: Attacks, other_count: int, theirs: Attacks, models: int) -> bool:
    for size in {1, models}:
        attacks, other_attacks = ours.each(size), theirs.each(size)
        fewest = count * next(n for n, chance in enumerate(attacks) if chance)
        more_each = count >= other_count and _no_lower(attacks, other_attacks)
        if not (more_each or fewest >= other_count * (len(other_attacks) - 1)):
            return False
    return True


def _gains_by_criticals(then: AfterHit) -> bool:
    extra = then.mortals.on_a_critical[1:] or then.wound.single_uses
    return then.critical != then.plain or bool(extra)


def _lands_as_hard(ours: AfterHit, theirs: AfterHit) -> bool:
    return (
        set(ours.wound.single_uses) >= set(theirs.wound.single_uses)
        and (ours.mortals == theirs.mortals or not theirs.mortals.on_any[1:])
        and _no_kinder(ours.plain, theirs.plain)
        and _no_kinder(ours.critical, theirs.critical)
    )


@lru_cache(maxsize=1024)
def _no_kinder(ours: Fates, theirs: Fates) -> bool:
    groups = zip(
        ours.saves, theirs.saves, ours.damage, theirs.damage, ours.ranks.wounds, strict=True
    )
    return (ours.order, ours.spills_as) == (theirs.order, theirs.spills_as) and all(
        save.test.passes <= other_save.test.passes + _ROUNDING
        and (damage == other or other.is_the_same_each_time)
        and _no_lower(damage.dealt, other.dealt, None if ours.spills_as else wounds)
        for save, other_save, damage, other, wounds in groups
    )


@lru_cache(maxsize=1024)
def _no_lower(first: Odds, second: Odds, most: int | None = None) -> bool:
    """Says whether `first` is as likely to reach every value, up to `most`."""
    below = zip_longest(accumulate(first[:most]), accumulate(second[:most]), fillvalue=1.0)
    return all(ours <= theirs + _ROUNDING for ours, theirs in below)
