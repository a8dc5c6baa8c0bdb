"""The chances that shooting makes the target fall back, or leaves it pinned or suppressed."""

import collections
from collections.abc import Callable
from functools import cache, partial
from math import prod
from typing import Any, NamedTuple

from mathhammer.model.effects import Role
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.classic.blows import Tick
from mathhammer.rules.classic.context import ClassicSetting
from mathhammer.rules.classic.dice import leadership_test, rating
from mathhammer.rules.classic.implied_rules import any_of
from mathhammer.rules.classic.saves import never_ducks
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties


class Pinning(NamedTuple):
    """What is counted for each unsaved wound from one unit's pinning weapons."""

    unit: int


class Morale(NamedTuple):
    leadership: int
    fearless: bool
    stubborn: bool
    can_be_pinned: bool


def report_morale(builder: PlanBuilder, setting: ClassicSetting, melee: bool) -> None:
    book, target, ledger = setting.book, setting.target, setting.ledger
    if why := _no_test(setting, melee):
        if not target.passengers:
            ledger.ignore("morale", why)
        return
    morale_of = cache(lambda standing: unit_morale(setting, standing))

    def testing(state: Casualties) -> Morale | None:
        morale: Morale = morale_of(target.standing(state))
        return morale if _is_shaken(setting, state) and not morale.fearless else None

    def falls_back(state: Casualties) -> float:
        morale = testing(state)
        return 1 - leadership_test(book, morale.leadership) if morale else 0.0

    def suppressed(state: Casualties) -> float:
        morale = testing(state)
        return max(0, 6 - abs(morale.leadership - 7)) / 36 if morale else 0.0

    builder.report(TARGET, "morale_failed", falls_back)
    if any(map(_pinning_wounds, builder.states())):
        builder.report(TARGET, "pinned", _chance_of_pinning(setting))
    if book.suppression:
        builder.report(TARGET, "suppressed", suppressed)


def _chance_of_pinning(setting: ClassicSetting) -> Callable[[Casualties], float]:
    book, target, ranks = setting.book, setting.target, setting.target.ranks
    morale_of = cache(lambda standing: unit_morale(setting, standing))

    def pinned(state: Casualties) -> float:
        morale: Morale = morale_of(target.standing(state))
        unbloodied = book.pinning_counts_wounds and not ranks.slain(state)
        if ranks.destroyed(state) or unbloodied or not morale.can_be_pinned:
            return 0.0
        wounds = _pinning_wounds(state)
        counts = book.pinning_counts_wounds and not morale.stubborn
        return 1 - prod(leadership_test(book, morale.leadership - counts * each) for each in wounds)

    return pinned


def pinning_before_charge(builder: PlanBuilder, setting: ClassicSetting) -> Counter | None:
    """Takes the Pinning test for the shots. Returns 1 if it fails, or None if none is taken."""
    if _no_test(setting, melee=False):
        return None
    if builder.cases(TARGET, lambda state: bool(_pinning_wounds(state)))[0] is None:
        return None
    case, chances = builder.cases(TARGET, _chance_of_pinning(setting))
    return builder.roll(None, list(map(odds.chance, chances)), case, tally=Tally("pinned"))


def morale_before_charge(
    builder: PlanBuilder, setting: ClassicSetting
) -> tuple[Counter, Counter | None]:
    """Takes the test for losses to shooting. Returns 1 if it flees, and 1 if it loses Toughness."""
    book, target = setting.book, setting.target
    if why := _no_test(setting, melee=False):
        if not target.is_vehicle:
            setting.ledger.omit("Morale before the charge", why)
        return builder.counter(), None
    morale_of = cache(lambda standing: unit_morale(setting, standing))

    def fails(fearless: bool, state: Casualties) -> float:
        morale: Morale = morale_of(target.standing(state))
        tests = _is_shaken(setting, state) and not target.troops.destroyed(state)
        return (tests and morale.fearless == fearless) * (
            1 - leadership_test(book, morale.leadership)
        )

    def roll(fearless: bool) -> Counter:
        case, chances = builder.cases(TARGET, partial(fails, fearless))
        return builder.roll(None, list(map(odds.chance, chances)), case)

    if not morale_of(target.whole).fearless:
        setting.ledger.note("A target that fails its Morale test for the shots gets away.")
    weakens = book.fearless_weaken and morale_of(target.whole).fearless
    return roll(False), roll(True) if weakens else None


def _is_shaken(setting: ClassicSetting, state: Casualties) -> bool:
    """Whether the unit has lost a quarter of its models, among which no gun counts."""
    target = setting.target
    began, left = (
        sum(s.without(target.troops.guns).left) for s in (target.whole, target.standing(state))
    )
    return 4 * (began - left) >= began and bool(left or setting.book.the_dead_test_morale)


def _pinning_wounds(state: Any) -> list[int]:
    """For each unit whose pinning weapons have wounded, how often."""
    marks = (mark.what for mark in state.marks if isinstance(mark, Tick))
    return list(collections.Counter(what for what in marks if isinstance(what, Pinning)).values())


def _no_test(setting: ClassicSetting, melee: bool) -> str | None:
    if setting.target.is_vehicle:
        return "vehicles take no Morale tests"
    if melee:
        return "in melee the test follows from both sides' losses"
    if setting.scenario.situation.overwatch and setting.book.overwatch:
        return "Overwatch causes no test"
    if any(model.leadership is None for model in setting.target.people):
        return "the target needs a Leadership, such as Ld8"
    return None


def unit_morale(setting: ClassicSetting, standing: Standing) -> Morale:
    models = setting.target.remaining(standing.left)
    ledger = setting.ledger_for(standing)
    held = dict.fromkeys(a for m in models for a in m.abilities)
    unit = ActiveAbilities(held, set(), ledger, Role.TARGET)
    stubborn = unit.has(words.STUBBORN)

    def leadership(own: ActiveAbilities, figure: int | None) -> int:
        changes = (effect.number for effect in own.every(words.LEADERSHIP))
        return rating((figure or 0) + sum(max(0, n) if stubborn else n for n in changes))

    best = max(
        leadership(ActiveAbilities(m.abilities, set(), ledger, Role.TARGET), m.leadership)
        for m in models
    )
    fearless = any_of(unit, words.FEARLESS, words.ZEALOT)
    if not (fearless or best) and ledger is not setting.ledger:
        ledger.omit("Morale after losses", "it needs a Leadership, such as Ld8, and so stays")
        fearless = True
    keywords = frozenset().union(*(model.keywords for model in models))
    upright = fearless or (setting.book.some_never_duck and never_ducks(keywords, unit))
    return Morale(best, fearless, stubborn, not upright)
