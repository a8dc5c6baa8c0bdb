"""One weapon line's odds at every step, from the number of attacks to the last point of damage."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.memo import Same, Table
from mathhammer.model.conditions import Circumstance, Subject
from mathhammer.model.dice import ONE
from mathhammer.model.effects import Effect, EffectKind, Trait
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.attack import Explanation
from mathhammer.results.remarks import Matched
from mathhammer.rules.common.ledger import Account, Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.after_wound import fates_in, mortal_on_target
from mathhammer.rules.modern.attacker import Setting, weapon_of
from mathhammer.rules.modern.attacks import ENOUGH_MODELS, Attacks, attacks_made
from mathhammer.rules.modern.blows import Fates, Wound
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.damage import ANY_ONE_ROLL
from mathhammer.rules.modern.hit import OnCriticalHit, hit_roll, on_critical_hit
from mathhammer.rules.modern.judging import NONE_HELD, Held
from mathhammer.rules.modern.modifiers import Modifier
from mathhammer.rules.modern.reserves import SingleUse, single_uses
from mathhammer.rules.modern.sight import Sight
from mathhammer.rules.modern.wound import (
    NOTHING_ON_TOP,
    OnTop,
    on_critical_wound,
    wound_chart,
    wound_roll,
)
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import AUTOMATIC, NEVER, Test

_NO_BONUS = OnCriticalHit(odds.NOTHING, odds.NOTHING)
_MORE_ATTACKS = (words.MORE_ATTACKS, words.SET_ATTACKS, words.DOUBLE_ATTACKS, words.HALF_ATTACKS)


class Throw(Struct, frozen=True, gc=False):
    test: Test
    single_uses: tuple[SingleUse, ...] = ()


class AfterHit(Struct, frozen=True, gc=False):
    """All that follows a hit."""

    wound: Throw
    plain: Fates
    critical: Fates  # Devastating Wounds, if it has no saves
    mortals: OnTop


class LineOdds(Struct, frozen=True, gc=False):
    attacks: tuple[Attacks, ...]  # one for each line of a pool
    hit: Throw
    bonus: OnCriticalHit
    lethal: bool
    after_hit: AfterHit
    after_critical_hit: AfterHit
    mortal: Wound | None  # one mortal wound
    has_single_dice: bool  # for any roll before the damage

    def joined(self, other: "LineOdds") -> "LineOdds":
        has_dice = self.has_single_dice or other.has_single_dice
        return replace(self, attacks=self.attacks + other.attacks, has_single_dice=has_dice)

    def is_like(self, other: "LineOdds") -> bool:
        """Says whether each attack goes the same way, however many there are."""
        return (
            self.after_hit == other.after_hit
            and replace(self, attacks=other.attacks, has_single_dice=other.has_single_dice) == other
        )


Chanced = tuple[tuple[float, LineOdds], ...]  # more than one, if Strength is rolled


_JOINED: Table[Hashable, Chanced] = Table(2048)


def odds_of(setting: Same[Setting], line: WeaponGroup, sight: Sight) -> Chanced:
    """Returns the odds alone. Each way of choosing a unit's weapons asks for the same again."""
    key = weapon_of(line, setting), sight
    return _JOINED.get(key) or line_odds(setting, line, sight, None)[0]


def line_odds(
    setting: Same[Setting], line: WeaponGroup, sight: Sight, ledger: Ledger | None
) -> tuple[Chanced, list[Explanation]]:
    """Returns the odds and, if the `ledger` explains, the steps as a player would check them."""
    (chance, strength), *others = (weapon := weapon_of(line, setting)).strengths
    first = AttackContext(setting, line, sight, ledger, strength)
    found = [(chance, _odds(first))]
    for chance, strength in others:
        found.append((chance, _odds(AttackContext(setting, line, sight, ledger, strength))))
    before = [step.step for step in first.steps].index("wound") if first.explains else 0
    if others and first.explains:
        tests = " or ".join(dict.fromkeys(str(each.after_hit.wound.test) for _, each in found))
        passes = sum(chance * each.after_hit.wound.test.passes for chance, each in found)
        matched = Matched(f"={line.profile.strength}", first.toughness)
        grounds = (matched, *first.steps[before].grounds[1:])
        first.steps[before] = Explanation("wound", tests, odds.in_words(passes), grounds)
    if _takes_lethal_hits(first, found):
        found = [(chance, replace(each, lethal=True)) for chance, each in found]
        if first.explains:
            _explain_criticals(first, "automatic wound", found[0][1].hit.test)
            first.steps.insert(before, first.steps.pop())
    return _JOINED.keep((weapon, sight), tuple(found)), first.steps


def _odds(context: AttackContext) -> LineOdds:
    if context.account:
        context.honour(*[e for e in context.attack.effects if Trait.OBEYED in e.kind.traits])
    attacks, hit, bonus, then = _attacks(context), _hit(context), _NO_BONUS, None
    if hit.test.critical < NEVER:
        then = context.on_a(Circumstance.CRITICAL_HIT)
        bonus = context.ask(on_critical_hit, (then or context).attack, NONE_HELD)
    if context.explains and bonus != _NO_BONUS:
        _explain_criticals(context, "critical hit" if bonus.mortals[1:] else "extra hits", hit.test)
    plain = critical = _after_hit(context)
    if then:
        critical = _after_hit(then)
        context.steps = with_changes(context.steps, then.steps, ", after a critical hit")
    mortal = None
    if bonus.mortals[1:] or not plain.mortals == critical.mortals == NOTHING_ON_TOP:
        order = plain.plain.order if context.book.mortals_are_allocated else context.target.whole
        mortal = mortal_on_target(context, order)
    dice = attacks.single_rerolls or hit.single_uses or plain.wound.single_uses
    has_dice = bool(dice or critical.wound.single_uses)
    return LineOdds((attacks,), hit, bonus, False, plain, critical, mortal, has_dice)


def _explain_criticals(context: AttackContext, step: str, test: Test) -> None:
    context.explain(step, Test(test.critical), odds.in_words(test.criticals))


def _attacks(context: AttackContext) -> Attacks:
    book, held, models = context.book, context.attack, context.target.size
    if book.extra_attacks_are_fixed and words.EXTRA_ATTACKS in held.kinds:
        held, barred = _with_attacks_fixed(held)
        for effect in barred:
            context.pass_over(effect, "Extra Attacks cannot be modified")
    if words.RAPID_FIRE_AT_FULL_RANGE in context.attack.kinds:
        held, gained = _with_rapid_fire(held, context.attack)
        context.apply(*context.holds(words.RAPID_FIRE_AT_FULL_RANGE) * gained)
    printed, enough = context.profile.attacks or ONE, min(models, ENOUGH_MODELS)
    defence = context.defence if words.IGNORES_BLAST in context.target.kinds else NONE_HELD
    attacks = context.ask(attacks_made, held, defence, book, printed, enough)
    dice = attacks.dice
    if context.attack.has_single_dice and dice.sides and attacks.roll == odds.rolled(dice):
        uses, one_die = _single_uses(context, words.REROLL_ONE_ROLL), book.single_reroll_is_one_die
        attacks = replace(attacks, single_rerolls=uses, rerolls_one_die=one_die)
    if attacks.blast and context.account and not book.blast_has_figure:
        for blast in (effect for effect in context.holds(words.BLAST) if effect.number > 1):
            context.account.omit(blast.text, f"{book.edition} has only plain Blast, which is used")
    if context.explains:
        total = context.line.count * odds.mean(attacks.each(models))
        context.explain("attacks", f"{context.line.count} x {attacks.dice}", f"mean {total:.4g}")
    return attacks


@lru_cache(maxsize=256)
def _with_rapid_fire(held: Held, attack: Held) -> tuple[Held, bool]:
    """Adds the Rapid Fire that fails only for being beyond half range, and says if there is any."""
    failed = {effect for effect, _ in attack.unmet if effect.kind is words.RAPID_FIRE}
    gained = [(Modifier(e.kind, e.amount), e) for e in attack.effects if e in failed]
    return Held((*held.pairs, *gained)), bool(gained)


@lru_cache(maxsize=256)
def _with_attacks_fixed(held: Held) -> tuple[Held, list[Effect]]:
    """Bars the changes to Attacks that do not name the weapon."""
    barred = [
        effect
        for effect in held.effects
        if effect.kind in _MORE_ATTACKS
        and not any(each.terms[0].subject is Subject.WEAPON for each in effect.conditions)
    ]
    return Held(pair for pair in held.pairs if pair[1] not in barred), barred


def _hit(context: AttackContext) -> Throw:
    book, aim, towers = context.book, context.reaching.aim, context.target.towers
    if (test := context.ask(hit_roll, context.attack, context.defence, book, aim, towers)) is None:
        raise InputError(
            f"{quoted(context.profile.name)} has no skill. "
            f"Add {'WS' if context.profile.melee else 'BS'}3+, say, or [torrent]."
        )
    if aim.indirect:
        context.honour(*context.holds(words.INDIRECT_FIRE))
    uses: tuple[SingleUse, ...] = ()
    if context.attack.has_single_dice and test is not AUTOMATIC:
        barred = (aim.overwatch and book.snap_shooting) or (
            aim.indirect and not book.indirect_fire.rerolls
        )
        reroll = None if barred else words.REROLL_ONE_HIT
        uses = _spares(context, test, words.ONE_HIT_IS, reroll, words.CHANGE_ONE_HIT)
    if context.account and words.LONE_OPERATIVE in context.target.kinds:
        _note_lone_operative(context, context.account)
    if context.explains:
        context.explain("hit", test, odds.in_words(test.passes))
    return Throw(test, uses)


def _note_lone_operative(context: AttackContext, account: Account) -> None:
    if (inches := context.hidden_beyond()) and context.weapon.situation.range is None:
        context.honour(*(e for _, e in context.defence.pairs if e.kind is words.LONE_OPERATIVE))
        account.note(
            f'The target can be shot at only from within {inches}". Give --range to check.'
        )


def _after_hit(context: AttackContext) -> AfterHit:
    if context.explains:
        context.because(Matched(context.strength, context.toughness), *context.figure_reasons)
    unmodified = wound_chart(context.strength, context.toughness)
    test = context.ask(wound_roll, context.attack, context.defence, context.book, unmodified)
    uses: tuple[SingleUse, ...] = ()
    if context.attack.has_single_dice:
        uses = _spares(
            context, test, words.ONE_WOUND_IS, words.REROLL_ONE_WOUND, words.CHANGE_ONE_WOUND
        )
    if context.explains:
        context.explain("wound", test, odds.in_words(test.passes))

    then = context.on_a(Circumstance.CRITICAL_WOUND)
    devastating, mortals = context.ask(on_critical_wound, (then or context).attack, NONE_HELD)
    if context.explains and (devastating or mortals.on_a_critical[1:]):
        _explain_criticals(context, "critical wound", test)
    elif context.explains and mortals.on_any[1:]:
        context.explain("mortal wounds", "each wound", f"mean {odds.mean(mortals.on_any):.4g}")
    plain = critical = fates_in(context)
    if devastating or then:
        critical = fates_in(then or context, devastating=devastating)
    if then:
        when = "" if devastating else ", critical wound"
        context.steps = with_changes(context.steps, then.steps, when)
    return AfterHit(Throw(test, uses), plain, critical, mortals)


def _spares(
    context: AttackContext,
    test: Test,
    known: EffectKind,
    reroll: EffectKind | None,
    change: EffectKind,
) -> tuple[SingleUse, ...]:
    """Returns the single dice that could go on a hit or wound roll."""
    uses = _single_uses(context, known, words.ONE_ROLL_IS, at_least=test.need)
    if reroll and test.keep < test.need:
        uses += _single_uses(context, reroll, words.REROLL_ONE_HIT_OR_WOUND, *ANY_ONE_ROLL)
    return uses + _single_uses(
        context, change, words.CHANGE_ONE_HIT_OR_WOUND, words.CHANGE_ONE_ROLL
    )


def _single_uses(
    context: AttackContext, *kinds: EffectKind, at_least: int = 0
) -> tuple[SingleUse, ...]:
    return single_uses(context, context.attack, context.line, *kinds, at_least=at_least)


def _takes_lethal_hits(context: AttackContext, found: Sequence[tuple[float, LineOdds]]) -> bool:
    lethal = (context.on_a(Circumstance.CRITICAL_HIT) or context).holds(words.LETHAL_HITS)
    if not (lethal and found[0][1].hit.test.criticals):
        return False
    gain, standing = 0.0, context.sight.standing
    for chance, each in found:
        then = each.after_critical_hit
        test, sure = then.wound.test, then.plain.fails(standing)
        on_a_critical = then.critical.fails(standing)
        rolled = test.criticals * on_a_critical + (test.passes - test.criticals) * sure
        gain += chance * (sure - rolled + (1 - test.passes) * odds.mean(then.mortals.on_any))
    declined = context.book.lethal_hits_are_optional and gain < -1e-12
    for effect in lethal:
        if declined:
            context.pass_over(effect, "declined, as rolling for a critical wound does better")
        else:
            context.apply(effect)
    return not declined


def with_changes(
    steps: Sequence[Explanation], others: Sequence[Explanation], when: str
) -> list[Explanation]:
    """Adds the rolls that differ `when` something has happened."""
    known = {(step.step.removesuffix(when), step.odds) for step in steps}
    changes: dict[Hashable, Explanation] = {}
    for step in others:
        name = step.step.removesuffix(when)
        if (name, step.odds) not in known:
            changes.setdefault((name, step.odds), replace(step, step=name + when))
    return [*steps, *changes.values()]
