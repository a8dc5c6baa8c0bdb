"""One weapon line's odds at every step, from the number of attacks to the last point of damage."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.memo import Same, Table
from mathhammer.model.conditions import Circumstance, Subject
from mathhammer.model.dice import ONE
from mathhammer.model.effects import Effect, EffectKind, Trait
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Explanation
from mathhammer.results.remarks import Matched, Needs
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.attacker import Setting, weapon_of
from mathhammer.rules.modern.attacks import ENOUGH_MODELS, Attacks, attacks_made
from mathhammer.rules.modern.blows import Fates, SaveOutcome, Wound, fates_of
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.damage import ANY_ONE_ROLL, Damage, attack_damage, mortal_wounds
from mathhammer.rules.modern.edition_rules import Mortals
from mathhammer.rules.modern.hit import OnCriticalHit, hit_roll, on_critical_hit
from mathhammer.rules.modern.judging import NONE_HELD, Held
from mathhammer.rules.modern.modifiers import Modifier
from mathhammer.rules.modern.reserves import SingleUse
from mathhammer.rules.modern.saves import NO_SAVE, SavingThrow, saving_throw
from mathhammer.rules.modern.target import Sight
from mathhammer.rules.modern.wound import on_critical_wound, wound_chart, wound_roll
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import AUTOMATIC, NEVER, Test

_NO_BONUS = OnCriticalHit(odds.NOTHING, odds.NOTHING)
_MORE_ATTACKS = (words.MORE_ATTACKS, words.SET_ATTACKS, words.DOUBLE_ATTACKS, words.HALF_ATTACKS)
_ALLOCATED, _MORTAL = (Circumstance.ALLOCATED,), (Circumstance.MORTAL,)


class Throw(NamedTuple):
    test: Test
    single_uses: tuple[SingleUse, ...] = ()


class AfterHit(NamedTuple):
    """All that follows a hit."""

    wound: Throw
    plain: Fates
    critical: Fates  # Devastating Wounds, if it has no saves
    mortals: Odds  # that a critical wound deals on top


class LineOdds(NamedTuple):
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
        return LineOdds(self.attacks + other.attacks, *self[1:-1], has_dice)


Chanced = tuple[tuple[float, LineOdds], ...]  # more than one, if Strength is rolled


_JOINED: Table[Hashable, Chanced] = Table(2048)


def odds_of(setting: Same[Setting], line: WeaponGroup, sight: Sight) -> Chanced:
    """Returns the odds alone. Each way of choosing a unit's weapons asks for the same again."""
    key = weapon_of(line, setting), sight
    return _JOINED.get(key) or _JOINED.keep(key, line_odds(setting, line, sight, None)[0])


def line_odds(
    setting: Same[Setting], line: WeaponGroup, sight: Sight, ledger: Ledger | None
) -> tuple[Chanced, list[Explanation]]:
    """Returns the odds and, with a `ledger` to tell, the steps as a player would check them."""
    found, contexts = [], []
    for chance, strength in weapon_of(line, setting).strengths:
        contexts.append(context := AttackContext(setting, line, sight, ledger, strength))
        found.append((chance, _odds(context)))
    first = contexts[0]
    before = (
        next(at for at, step in enumerate(first.steps) if step.step == "wound") if ledger else 0
    )
    if ledger and contexts[1:]:
        tests = " or ".join(dict.fromkeys(str(each.after_hit.wound.test) for _, each in found))
        passes = sum(chance * each.after_hit.wound.test.passes for chance, each in found)
        matched = Matched(f"={line.profile.strength}", first.toughness)
        grounds = (matched, *first.steps[before].grounds[1:])
        first.steps[before] = Explanation("wound", tests, odds.in_words(passes), grounds)
    if _takes_lethal_hits(first, found):
        found = [(chance, each._replace(lethal=True)) for chance, each in found]
        if ledger:
            _explain_criticals(first, "automatic wound", found[0][1].hit.test)
            first.steps.insert(before, first.steps.pop())
    return tuple(found), first.steps


def mortal_on_target(context: AttackContext, order: tuple[int, ...]) -> Wound:
    held = (context.at_model(group, _MORTAL + _ALLOCATED) for group in context.target.whole)
    fates = tuple(SaveOutcome(context.ask(mortal_wounds, *own, 1)) for own in held)
    return Wound(context.target.ranks, order, fates, metrics=("wasted",))


def _odds(context: AttackContext) -> LineOdds:
    if context.ledger:
        context.honour(*(e for e in context.attack.effects if Trait.OBEYED in e.kind.traits))
    attacks, hit, bonus, then = _attacks(context), _hit(context), _NO_BONUS, None
    if hit.test.critical < NEVER:
        then = context.on_a(Circumstance.CRITICAL_HIT)
        bonus = context.ask(on_critical_hit, (then or context).attack, NONE_HELD)
    if context.ledger and bonus != _NO_BONUS:
        _explain_criticals(context, "critical hit" if bonus.mortals[1:] else "extra hits", hit.test)
    plain = critical = _after_hit(context)
    if then:
        critical = _after_hit(then)
        context.steps = with_changes(context.steps, then.steps, ", after a critical hit")
    mortal = None
    if bonus.mortals[1:] or plain.mortals[1:] or critical.mortals[1:]:
        order = plain.plain.order if context.book.mortals_are_allocated else context.target.whole
        mortal = mortal_on_target(context, order)
    has_dice = any(
        (
            attacks.single_rerolls,
            hit.single_uses,
            plain.wound.single_uses,
            critical.wound.single_uses,
        )
    )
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
    attacks = context.ask(attacks_made, held, NONE_HELD, book, printed, enough)
    dice = attacks.dice
    if (
        context.attack.has_single_dice
        and len(dice.sides) == 1
        and attacks.roll == odds.rolled(dice)
    ):
        attacks = replace(attacks, single_rerolls=_single_uses(context, words.REROLL_ONE_ROLL))
    if ledger := context.ledger:
        for blast in context.holds(words.BLAST) * (attacks.blast and not book.blast_has_figure):
            if blast.number > 1:
                ledger.omit(blast.text, f"{book.edition} has only plain Blast, which is used")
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
    if context.ledger:
        _note_lone_operative(context, context.ledger)
        context.explain("hit", test, odds.in_words(test.passes))
    return Throw(test, uses)


def _note_lone_operative(context: AttackContext, ledger: Ledger) -> None:
    if (inches := context.hidden_beyond()) and context.weapon.situation.range is None:
        context.honour(*(e for _, e in context.defence.pairs if e.kind is words.LONE_OPERATIVE))
        ledger.note(f'The target can be shot at only from within {inches}". Give --range to check.')


def _after_hit(context: AttackContext) -> AfterHit:
    if ledger := context.ledger:
        context.because(Matched(context.strength, context.toughness), *context.figure_reasons)
    unmodified = wound_chart(context.strength, context.toughness)
    test = context.ask(wound_roll, context.attack, context.defence, context.book, unmodified)
    uses: tuple[SingleUse, ...] = ()
    if context.attack.has_single_dice:
        uses = _spares(
            context, test, words.ONE_WOUND_IS, words.REROLL_ONE_WOUND, words.CHANGE_ONE_WOUND
        )
    if ledger:
        context.explain("wound", test, odds.in_words(test.passes))

    then = context.on_a(Circumstance.CRITICAL_WOUND)
    devastating, mortals = context.ask(on_critical_wound, (then or context).attack, NONE_HELD)
    if ledger and (devastating or mortals[1:]):
        _explain_criticals(context, "critical wound", test)
    plain = critical = _fates(context)
    if devastating or then:
        critical = _fates(then or context, devastating=devastating)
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
    """The weapon's own come first."""
    uses = []
    for effect in context.holds(*kinds):
        if effect.number >= at_least:
            context.apply(effect)
            uses.append(SingleUse.of(effect, context.line))
    return tuple(dict.fromkeys(uses))


def _fates(context: AttackContext, *, devastating: bool = False) -> Fates:
    book, target, aimed = context.book, context.target, False
    for effect in context.holds(words.PRECISION):
        if aimed := target.quarry is not None:
            context.apply(effect)
        is_asked = context.weapon.situation.precision
        context.pass_over(effect, "the target has no leader" if is_asked else Needs("precision"))

    spills = devastating and book.mortals is Mortals.WITH_EACH_ATTACK
    held = [context.at_model(group, _ALLOCATED) for group in target.whole] * (not devastating)
    saves = [_save(context, *each) for each in enumerate(held)] or [NO_SAVE] * len(target.whole)
    if devastating:
        circumstances = _MORTAL + _ALLOCATED * book.mortals_are_allocated
        held = [context.at_model(group, circumstances) for group in target.whole]
    step = "devastating damage" if devastating else "damage"
    damages = [_damage(context, group, own, step, spills) for group, own in enumerate(held)]
    if context.ledger and len(set(damages)) == 1:
        context.steps[-len(held) :] = [replace(context.steps[-len(held)], step=step)]
    order = target.order(aimed)
    mortal = mortal_on_target(context, order) if spills else None
    return fates_of(target.ranks, order, tuple(saves), tuple(damages), devastating, mortal)


def _save(context: AttackContext, group: int, held: tuple[Held, Held]) -> SavingThrow:
    armour = context.target.models[group].save
    save = context.ask(saving_throw, *held, context.book, armour, context.profile.ap)
    if context.ledger:
        # That an invulnerable save is worse than the armour needs no remark.
        own = [e for _, e in held[1].pairs if e.kind is words.INVULNERABLE]
        if own and words.IGNORES_INVULNERABLE not in held[0].kinds:
            context.honour(*(e for e in own if e.number == min(other.number for other in own)))
        context.explain(_step(context, "save", group), save.test, odds.in_words(save.test.passes))
    return save


def _damage(
    context: AttackContext, group: int, held: tuple[Held, Held], step: str, spills: bool
) -> Damage:
    printed = context.profile.damage
    damage = context.ask(attack_damage, *held, context.book, printed, spills)
    if context.attack.has_single_dice:
        uses = _single_uses(context, words.ONE_DAMAGE_IS, words.ONE_ROLL_IS) if damage.known else ()
        if damage.changes:
            uses += _single_uses(context, words.CHANGE_ONE_DAMAGE, words.CHANGE_ONE_ROLL)
        if damage.rerolls and not damage.always_rerolls:
            uses += _single_uses(context, words.REROLL_ONE_DAMAGE, *ANY_ONE_ROLL)
        damage = replace(damage, single_uses=tuple((use, use.face) for use in uses))
    if context.ledger:
        mean = odds.mean(damage.into(context.target.models[group].wounds))
        context.explain(_step(context, step, group), printed, f"mean {mean:.4g}")
    return damage


def _step(context: AttackContext, step: str, group: int) -> str:
    models = context.target.models
    return f"{step}, {models[group].name}" if len(models) > 1 else step


def _takes_lethal_hits(context: AttackContext, found: Sequence[tuple[float, LineOdds]]) -> bool:
    lethal = (context.on_a(Circumstance.CRITICAL_HIT) or context).holds(words.LETHAL_HITS)
    if not (lethal and found[0][1].hit.test.criticals):
        return False
    gain, standing = 0.0, context.sight.standing
    for chance, each in found:
        (test, _), plain, critical, _ = each.after_critical_hit
        sure, on_a_critical = plain.fails(standing), critical.fails(standing)
        rolled = test.criticals * on_a_critical + (test.passes - test.criticals) * sure
        gain += chance * (sure - rolled)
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
