"""Scenario to Plan. Each edition is a module over steps that editions share."""

from collections.abc import Hashable
from functools import cache
from importlib import import_module

from mathhammer.model.editions import Edition
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.rules.common.modes import with_modes
from mathhammer.rules.common.setup import prepared
from mathhammer.rules.planning.planned import PlannedAttack, Rulebook


@cache
def rulebook(edition: Edition) -> Rulebook:
    """An edition's module is named after it, and loaded only when it is played."""
    book: Rulebook = import_module(f"{__name__}.editions.{edition.name.lower()}").RULEBOOK
    return book


def plan_scenario(scenario: Scenario, bout: FightOptions | None = None) -> PlannedAttack:
    """Plans one attack or, with a `bout`, a fight."""
    book, modes = rulebook(scenario.edition), with_modes(scenario, fight=bout is not None)
    scenario = prepared(modes.scenario, bout is not None)
    planned = book.fight(scenario, bout) if bout else book.attack(scenario)
    planned.modes = modes.offered
    return planned


def plan_recovery(scenario: Scenario, *, heals: bool) -> PlannedAttack | None:
    """Plans what the target does at the end of a phase and, if it `heals`, before its own turn."""
    return rulebook(scenario.edition).recovery(prepared(scenario), heals)


def target_states(scenario: Scenario) -> tuple[Hashable, ...]:
    """Lists the ways in which the target can be hurt, as far as they are known beforehand."""
    return rulebook(scenario.edition).states(prepared(scenario))
