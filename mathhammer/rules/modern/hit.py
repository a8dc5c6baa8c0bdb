"""The hit roll."""

from collections.abc import Sequence
from typing import NamedTuple

from mathhammer.errors import InputError, quoted
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules import odds
from mathhammer.rules.d6 import AUTOMATIC, Test, face_needed, lowest_kept, roll_tests
from mathhammer.rules.draft import Case, Draft
from mathhammer.rules.modern.clash import Clash

_CONVERSION_RANGE = 12
_REROLLS = (
    words.REROLL_NON_CRITICAL_HITS,
    words.REROLL_HITS,
    words.REROLL_FAILED_HITS,
    words.REROLL_HITS_OF_1,
    words.REROLL_ONE_HIT,
)
_MODIFIERS = (words.TO_HIT, words.SKILL, words.HEAVY, words.CRITICAL_HITS, words.CONVERSION)


class HitRoll(NamedTuple):
    test: Test
    sustained: Odds = odds.NOTHING  # the further hits that a critical scores
    lethal: bool = False


def hit_roll(clash: Clash) -> HitRoll:
    attack = clash.attack
    attack.honour(words.PSYCHIC)
    if attack.has(words.TORRENT):
        _skip(clash, "a Torrent weapon rolls no hit dice")
        for rule in (*_REROLLS, words.SUSTAINED_HITS, words.LETHAL_HITS):
            attack.skip(rule, "a Torrent weapon rolls no hit dice")
        if clash.book.cover_worsens_skill:
            attack.honour(words.IGNORES_COVER)
        clash.explain("hit", AUTOMATIC, odds.in_words(1))
        return HitRoll(AUTOMATIC)

    need, critical = _faces(clash)
    test = _with_rerolls(clash, need, critical)
    clash.explain("hit", test, odds.in_words(test.passes))
    sustained = attack.amount(words.SUSTAINED_HITS)
    if sustained:
        clash.explain("extra hits", Test(critical), odds.in_words(test.criticals))
    return HitRoll(test, odds.rolled(sustained) if sustained else odds.NOTHING)


def _skip(clash: Clash, why: str) -> None:
    for rule in _MODIFIERS:
        clash.attack.skip(rule, why)
    clash.defence.skip(words.TO_BE_HIT, why)
    clash.defence.skip(words.STEALTH, why)
    if clash.book.cover_worsens_skill and clash.ranged and clash.situation.cover:
        clash.ledger.omit(f"cover ({clash.profile.name})", why)


def _faces(clash: Clash) -> tuple[int, int]:
    """The lowest faces that hit, and that hit critically."""
    attack, situation = clash.attack, clash.situation
    if clash.profile.skill is None:
        heading = "BS" if clash.ranged else "WS"
        raise InputError(
            f"{quoted(clash.profile.name)} has no skill. Add {heading}3+ or the like, or [torrent]."
        )
    if clash.overwatch:
        _skip(clash, "only 6s hit in Overwatch")
        attack.because("Overwatch")
        return 6, 6

    lowest = 2
    to_skill = [ability.number for ability in attack.every(words.SKILL)]
    to_roll = [a.number for a in attack.every(words.TO_HIT) + clash.defence.every(words.TO_BE_HIT)]
    to_skill += [1] * attack.has(words.PLUNGING_FIRE, clash.ranged, "only when shooting")
    if clash.book.cover_worsens_skill:
        if clash.in_cover():
            attack.because("cover (skill 1 worse)")
            to_skill.append(-1)
    elif clash.stealthy():
        to_roll.append(-1)
    to_roll += (
        _weapon_type_modifiers(clash) if clash.book.weapon_types else _stance_modifiers(clash)
    )
    if clash.ranged and words.DENSE_COVER in clash.defence:
        towers = any(m.wounds >= 18 or "aircraft" in m.keywords for m in clash.target.models)
        sheltered = not towers and not attack.has(words.IGNORES_COVER)
        to_roll.append(-clash.defence.has(words.DENSE_COVER, sheltered, "it gives no cover here"))
    if attack.has(words.INDIRECT_FIRE, clash.indirect, "needs --indirect"):
        indirect = clash.book.indirect_fire
        to_roll.append(indirect.to_hit)
        lowest = indirect.lowest_hit_if_stationary if situation.stationary else indirect.lowest_hit
    penalised = min(to_skill + to_roll, default=0) < 0
    if penalised and clash.book.psychic_ignores_penalties and attack.has(words.PSYCHIC):
        to_skill, to_roll = ([max(0, change) for change in c] for c in (to_skill, to_roll))

    skill = min(max(clash.profile.skill - sum(to_skill), 2), clash.book.worst_skill)
    critical = max(_critical(clash), lowest)
    need = face_needed(skill - capped(clash, sum(to_roll)))
    return max(min(need, critical), lowest), critical


def _stance_modifiers(clash: Clash) -> list[int]:
    attack, situation = clash.attack, clash.situation
    modifiers = []
    if clash.book.pools and situation.engaged:
        attack.skip(words.HEAVY, "the unit is engaged")
    elif attack.has(words.HEAVY, situation.stationary and clash.ranged, "needs --stationary"):
        modifiers.append(1)
    if clash.ranged and situation.engaged and words.PISTOL not in attack:
        attack.because("engaged (-1 to hit)")
        modifiers.append(-1)
    return modifiers


def _weapon_type_modifiers(clash: Clash) -> list[int]:
    attack, situation, bearer = clash.attack, clash.situation, clash.line.bearer
    attack.honour(words.HEAVY)
    infantry = "infantry" in bearer.keywords or not bearer.keywords
    if words.HEAVY in attack and (situation.moved or situation.advanced) and not bearer.keywords:
        clash.ledger.note("Heavy: the bearer is taken to be infantry. If it is not, add [vehicle].")
    return [
        -attack.has(words.ASSAULT, situation.advanced and clash.ranged),
        -attack.has(words.HEAVY, (situation.moved or situation.advanced) and infantry),
        -attack.has(words.HEAVY, situation.engaged),
    ]


def capped(clash: Clash, modifier: int) -> int:
    if abs(modifier) > 1:
        clash.attack.because(f"{modifier:+} capped at {modifier // abs(modifier):+}")
    return max(-1, min(1, modifier))


def _critical(clash: Clash) -> int:
    critical = clash.attack.number(words.CRITICAL_HITS, 6)
    if conversion := clash.attack.peek(words.CONVERSION):
        beyond = conversion.number or _CONVERSION_RANGE
        distance, reach = clash.situation.range, clash.profile.range
        if distance is None:  # beyond half range, unless it is said to be within
            far = not clash.situation.half_range and (reach is None or reach / 2 >= beyond)
        else:
            far = distance > beyond
        if clash.attack.has(words.CONVERSION, far, f'the target is not beyond {beyond}"'):
            critical = min(critical, 4)
    return critical


def _with_rerolls(clash: Clash, need: int, critical: int) -> Test:
    attack, book = clash.attack, clash.book
    forbidden = (clash.overwatch and book.snap_shooting) or (
        clash.indirect and not book.indirect_fire.rerolls
    )
    if forbidden:
        for rule in _REROLLS:
            attack.skip(rule, "these shots cannot re-roll hits")
        return Test(need, critical)
    keep = lowest_kept(
        attack,
        (words.REROLL_NON_CRITICAL_HITS, critical),
        (words.REROLL_HITS, need),
        (words.REROLL_FAILED_HITS, min(need, _unmodified_need(clash))),
        (words.REROLL_HITS_OF_1, 2),
    )
    return Test(need, critical, keep, clash.single_uses(words.REROLL_ONE_HIT, keep < need))


def _unmodified_need(clash: Clash) -> int:
    if words.REROLL_FAILED_HITS not in clash.attack:
        return 1
    return face_needed((clash.profile.skill or 0) - clash.attack.total(words.SKILL))


def roll_hits(
    draft: Draft, attacks: Counter, rolls: Sequence[HitRoll], case: Case, line: int
) -> tuple[Counter, Counter]:
    """Returns the hits that must roll to wound, and those that wound without."""
    tally = Tally("hits", line)
    if not any(roll.lethal or roll.test.single_rerolls for roll in rolls):
        return draft.roll(
            attacks, [_hits(roll) for roll in rolls], case, tally=tally
        ), draft.counter()
    hits = roll_tests(draft, attacks, [roll.test for roll in rolls], case, tally)
    shares = [odds.share(roll.test.criticals, roll.test.passes) for roll in rolls]
    criticals = draft.roll(hits, shares, case, spend=any(roll.lethal for roll in rolls))
    draft.roll(criticals, [roll.sustained for roll in rolls], case, into=hits, tally=tally)
    if not any(roll.lethal for roll in rolls):
        return hits, draft.counter()
    if all(roll.lethal for roll in rolls):
        return hits, criticals
    draft.roll(criticals, [odds.chance(not roll.lethal) for roll in rolls], case, into=hits)
    return hits, draft.roll(criticals, [odds.chance(roll.lethal) for roll in rolls], case)


def _hits(roll: HitRoll) -> Odds:
    """The hits that one attack scores, extra ones included."""
    if roll.sustained == odds.NOTHING:
        return odds.chance(roll.test.passes)
    passes, criticals = roll.test.passes, roll.test.criticals
    return odds.mixed((1, (1 - passes, passes - criticals)), (criticals, (0.0, *roll.sustained)))
