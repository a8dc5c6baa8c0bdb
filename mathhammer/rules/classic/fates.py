"""What a wound does to each kind of model: Instant Death, Feel No Pain and Look Out, Sir."""

from typing import NamedTuple

from mathhammer.model.dice import D3, Dice
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules import odds
from mathhammer.rules.classic.blows import ONE_WOUND, Count, Fate, Wound
from mathhammer.rules.classic.clash import Clash
from mathhammer.rules.classic.dice import Die, leadership_test, rating
from mathhammer.rules.classic.morale import Pinning
from mathhammer.rules.classic.saves import saving_throw
from mathhammer.rules.classic.traits import any_of, best_roll
from mathhammer.rules.ledger import InPlay

_MOST_PINNING = 8  # beyond this penalty, even Ld10 passes only on a double 1


class Injury(NamedTuple):
    strength: int
    ap: int  # 0 allows no save of any kind
    destroys: Dice | None = None  # the wounds that a Destroyer hit costs


def toughness_of(clash: Clash, group: int) -> int:
    own = clash.target.models[group].toughness or 0
    return max(1, rating(own + clash.model_abilities(group).total(words.TOUGHNESS)))


def wound_for(clash: Clash, injury: Injury, *, aimed: bool) -> Wound:
    target = clash.target
    guards = tuple(group for group in target.groups if not target.models[group].is_character)
    fates = tuple(_fate(clash, group, injury, aimed, bool(guards)) for group in target.groups)
    drains = any(fate.drained for fate in fates)
    return Wound(
        target.ranks,
        fates,
        guards if any(fate.passed_on for fate in fates) else (),
        quarry=target.leader if aimed else None,
        dies_with_quarry=aimed and clash.book.wounds_are_gambled,
        pins=_pins(clash),
        drains=Count((words.FORCE, clash.line), clash.line.count) if drains else None,
    )


def _fate(clash: Clash, group: int, injury: Injury, aimed: bool, guarded: bool) -> Fate:
    book, model, own = clash.book, clash.target.models[group], clash.model_abilities(group)
    passed_on = _look_out_sir(clash, group, own) if guarded and model.is_character else 0.0
    fails = saving_throw(clash, group, injury.ap, aimed=aimed) if injury.ap else 1.0

    forced = clash.luck.force and clash.attack.has(words.FORCE)
    overwhelming = injury.strength >= 2 * toughness_of(clash, group)
    instant = clash.attack.has(words.INSTANT_DEATH) or forced or overwhelming
    costs = odds.rolled(injury.destroys) if injury.destroys else ONE_WOUND
    hardy = book.swarms_are_hardy and words.SWARMS in own
    eternal = own.has(words.ETERNAL_WARRIOR, instant, "no wound is Instant Death") or hardy
    slays = instant and not eternal
    if slays and "gargantuan" in model.keywords and book.hull_points:
        slays, costs = False, costs if injury.destroys else odds.rolled(D3)
    if instant and model.wounds > 1:
        cost = "slain" if slays else f"mean {odds.mean(costs):.4g} lost"
        clash.explain(clash.step_for("Instant Death", group), "-", cost, *own.reasons())

    fragile = any_of(
        own,
        words.SWARMS,
        words.VULNERABLE_TO_BLASTS,
        only_if=clash.is_marker,
        otherwise="only against blasts and templates",
    )
    if fragile and not slays:
        clash.explain(clash.step_for("wounds", group), "x2", "always", *own.reasons())
    return Fate(
        fails,
        _felt(clash, group, own, injury, instant),
        None if slays else costs,
        fragile and not slays,
        passed_on,
        0.0 if eternal else _drained(clash),
    )


def _felt(clash: Clash, group: int, own: InPlay, injury: Injury, instant: bool) -> float:
    if instant or injury.destroys:
        own.skip(words.FEEL_NO_PAIN, "this wound allows none, as with Instant Death")
        return 1.0
    if injury.ap <= clash.book.feel_no_pain_denied_by_ap:
        own.skip(words.FEEL_NO_PAIN, "not against AP1, AP2 or power weapons")
        return 1.0
    need = best_roll(own, words.FEEL_NO_PAIN, clash.book.feel_no_pain)
    if need is None:
        return 1.0
    die = Die(need)
    clash.explain(clash.step_for("feel no pain", group), die, odds.in_words(die.passes))
    return 1 - die.passes


def _look_out_sir(clash: Clash, group: int, own: InPlay) -> float:
    if clash.book.wounds_are_gambled or own.has(words.NO_LOOK_OUT_SIR):
        return 0.0
    own.honour(words.LOOK_OUT_SIR)
    die = Die(2 if "independent character" in clash.target.models[group].keywords else 4)
    clash.explain(clash.step_for("Look Out, Sir", group), die, odds.in_words(die.passes))
    return die.passes


def _drained(clash: Clash) -> float:
    if not (clash.book.leadership_casts and words.FORCE in clash.attack):
        return 0.0
    if clash.bearer.leadership is None:
        clash.ledger.omit("a force weapon's test", "its bearer needs a Leadership, such as Ld10")
        return 0.0
    clash.ledger.omit("Perils of a force weapon's test", "not modelled")
    return leadership_test(clash.book, clash.bearer.leadership)


def _pins(clash: Clash) -> Count | None:
    book, asked = clash.book, clash.situation.morale
    tests = asked and clash.ranged and not clash.overwatch
    pins = clash.attack.has(words.PINNING, tests, "no test is taken" if asked else "needs --morale")
    inherent = book.snipers_rend_and_pin and clash.lists(words.SNIPER, words.ORDNANCE)
    if not (pins or (tests and inherent)):
        return None
    return Count(Pinning(clash.line.unit), _MOST_PINNING if book.pinning_counts_wounds else 1)
