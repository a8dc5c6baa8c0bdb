"""What a wound does to each kind of model: Instant Death, Feel No Pain and Look Out, Sir."""

from itertools import combinations
from typing import NamedTuple

from mathhammer.model.dice import D3, Dice
from mathhammer.model.vocabulary import classic as words
from mathhammer.results.remarks import Needs
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.attacks import initiative
from mathhammer.rules.classic.blows import (
    ONE_WOUND,
    ClassicOutcome,
    ClassicWound,
    Count,
)
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.dice import Die, leadership_test, rating
from mathhammer.rules.classic.impact import NO_AP
from mathhammer.rules.classic.implied_rules import any_of, best_roll
from mathhammer.rules.classic.morale import Pinning
from mathhammer.rules.classic.saves import past_a_surge, saving_throw
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.classic.troops import BEFORE_BLOWS
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.planning import odds

_MOST_PROTECTORS = 4  # the rules of any more last to the end of the volley
_MOST_PINNING = 8  # beyond this penalty, even Ld10 passes only on a double 1


class Injury(NamedTuple):
    strength: int
    ap: int  # 0 allows no save of any kind
    destroys: Dice | None = None  # the wounds that a Destroyer hit costs
    removes: bool = False  # the model, whatever protects him


def toughness_of(context: ClassicContext, group: int) -> int:
    own = context.target.models[group].toughness or 0
    return max(1, rating(own + context.model_abilities(group).total(words.TOUGHNESS)))


def wound_for(context: ClassicContext, injury: Injury, *, aimed: bool) -> ClassicWound:
    target = context.target
    guards = tuple(
        group
        for group in context.order
        if not (target.models[group].is_character or group in target.guns)
    )

    def fates_in(context: ClassicContext) -> tuple[ClassicOutcome, ...]:
        return tuple(_fate(context, group, injury, aimed, bool(guards)) for group in target.groups)

    fates = fates_in(context)
    # Where fire is not simultaneous, a model's rule is lost to its unit from the very next wound.
    protectors = () if context.book.simultaneous_fire else target.protectors[:_MOST_PROTECTORS]
    losses = (dead for n in range(len(protectors), 0, -1) for dead in combinations(protectors, n))
    return ClassicWound(
        target.troops,
        fates,
        context.order,
        guards if any(fate.passed_on for fate in fates) else (),
        quarry=target.leader if aimed else None,
        dies_with_quarry=aimed and context.book.wounds_are_gambled,
        pins=_pins(context),
        ignites=_ignites(context),
        dazes=_dazes(context),
        unprotected=tuple((dead, fates_in(context.without(dead))) for dead in losses),
    )


def _fate(
    context: ClassicContext, group: int, injury: Injury, aimed: bool, guarded: bool
) -> ClassicOutcome:
    if injury.removes:
        return ClassicOutcome(1.0, costs=None)
    book, model, own = context.book, context.target.models[group], context.model_abilities(group)
    passed_on = _look_out_sir(context, group, own) if guarded and model.is_character else 0.0
    fails = saving_throw(context, group, injury.ap, aimed=aimed) if injury.ap else 1.0

    forced = context.rolled.force and context.attack.has(words.FORCE)
    overwhelming = injury.strength >= 2 * toughness_of(context, group)
    instant = context.attack.has(words.INSTANT_DEATH) or forced or overwhelming
    costs = odds.rolled(injury.destroys) if injury.destroys else ONE_WOUND
    hardy = book.swarms_are_hardy and words.SWARMS in own
    eternal = own.has(words.ETERNAL_WARRIOR, instant, "no wound is Instant Death") or hardy
    slays = instant and not eternal
    if slays and "gargantuan" in model.keywords and book.gargantuans:
        slays, costs = False, costs if injury.destroys else odds.rolled(D3)
    if instant and model.wounds > 1:
        cost = "slain" if slays else f"mean {odds.mean(costs):.4g} lost"
        context.explain(context.step_for("Instant Death", group), "-", cost, *own.reasons())

    fragile = any_of(
        own,
        words.SWARMS,
        words.VULNERABLE_TO_BLASTS,
        only_if=context.is_marker,
        otherwise="only against blasts and templates",
    )
    if fragile and not slays:
        context.explain(context.step_for("wounds", group), "x2", "always", *own.reasons())
    return ClassicOutcome(
        fails,
        _felt(context, group, own, injury, instant),
        None if slays else costs,
        fragile and not slays,
        passed_on,
        0.0 if eternal else _drained(context),
        past_a_surge(context) if injury.ap else 1.0,
    )


def _felt(
    context: ClassicContext, group: int, own: ActiveAbilities, injury: Injury, instant: bool
) -> float:
    if instant or injury.destroys:
        own.skip(words.FEEL_NO_PAIN, "this wound allows none, as with Instant Death")
        return 1.0
    if injury.ap <= context.book.feel_no_pain_denied_by_ap:
        own.skip(words.FEEL_NO_PAIN, "not against AP1, AP2 or power weapons")
        return 1.0
    need = best_roll(own, words.FEEL_NO_PAIN, context.book.feel_no_pain)
    if need is None:
        return 1.0
    die = Die(need)
    context.explain(context.step_for("feel no pain", group), die, odds.in_words(die.passes))
    return 1 - die.passes


def _look_out_sir(context: ClassicContext, group: int, own: ActiveAbilities) -> float:
    if context.book.wounds_are_gambled or own.has(words.NO_LOOK_OUT_SIR):
        return 0.0
    if context.duel.is_fought and group == context.duel.enemy:
        return 0.0
    own.honour(words.LOOK_OUT_SIR)
    die = Die(2 if "independent character" in context.target.models[group].keywords else 4)
    context.explain(context.step_for("Look Out, Sir", group), die, odds.in_words(die.passes))
    return die.passes


def _drained(context: ClassicContext) -> float:
    if not (context.book.leadership_casts and words.FORCE in context.attack):
        return 0.0
    if context.bearer.leadership is None:
        context.ledger.omit("a force weapon's test", "its bearer needs a Leadership, as in T4 Ld10")
        return 0.0
    passes = leadership_test(context.book, context.bearer.leadership)
    if tests_force(context):
        roll = f"2D6, {context.bearer.leadership} or less"
        context.explain("a force weapon slays", roll, odds.in_words(passes))
        context.explain("perils", "double 1 or 6", odds.in_words(2 / 36))
    return passes


def tests_force(context: ClassicContext) -> bool:
    """Says whether the bearer may take a Leadership test, to slay a model that he has wounded."""
    if not (context.book.leadership_casts and words.FORCE in context.attack):
        return False
    can_survive = not context.target.is_vehicle and any(m.wounds > 1 for m in context.target.models)
    return can_survive and context.bearer.leadership is not None


def _ignites(context: ClassicContext) -> bool:
    if ignites := context.attack.has(words.SOUL_BLAZE):
        context.explain("burns as the turn ends", "4+", "1/2 (50.0%), for D3 hits at S4 AP5")
    return ignites


def _dazes(context: ClassicContext) -> tuple[int, bool] | None:
    """Returns the step from which a wounded model is slowed, and whether it lasts a round more."""
    if words.CONCUSSIVE not in context.attack:
        return None
    matters = context.combat is not None and any(model.wounds > 1 for model in context.models)
    if not context.attack.has(words.CONCUSSIVE, matters, "it slows a wounded model, in a fight"):
        return None
    context.explain("a wounded model's Initiative", 1, "until the next Assault phase ends")
    if context.ranged:
        return BEFORE_BLOWS, context.situation.overwatch
    step, hardy = initiative(context), (m for m in context.target.models if m.wounds > 1)
    is_in_time = any((model.initiative or 0) < step for model in hardy)  # or it needs no state
    return step * (is_in_time and not context.book.concussion_shakes), True


def _pins(context: ClassicContext) -> Count | None:
    book, asked = context.book, context.situation.morale
    goes_on = context.combat is not None or context.situation.melee
    tests = asked and context.ranged and not (context.overwatch or goes_on)
    why = "no test is taken" if asked or goes_on else Needs("morale")
    if goes_on and context.ranged and not context.overwatch:
        tests = book.grenades_need_footing and (asked or context.combat is not None)
        why = Needs("morale") if book.grenades_need_footing else "it changes nothing in the fight"
    pins = context.attack.has(words.PINNING, tests, why)
    if pins and goes_on:
        context.explain("pins, if it wounds", "over Leadership", "Gone to Ground for the charge")
    inherent = book.snipers_rend_and_pin and context.lists(words.SNIPER, words.ORDNANCE)
    if not (pins or (tests and inherent)):
        return None
    return Count(Pinning(context.line.unit), _MOST_PINNING if book.pinning_counts_wounds else 1)


def savable_wound(setting: ClassicSetting, standing: Standing) -> ClassicWound:
    """Returns a wound that comes from no weapon, and allows an armour save."""
    plain = strays.stray_line(strays.stray(strays.IMPACT), setting.scenario.attacker.models[0])
    return wound_for(ClassicContext(setting, plain, standing), Injury(0, NO_AP), aimed=False)
