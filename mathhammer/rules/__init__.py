"""Scenario to Plan. Each edition is a module over steps that editions share."""

from mathhammer.model.editions import Edition
from mathhammer.model.scenario import Scenario
from mathhammer.rules.eleventh import ELEVENTH
from mathhammer.rules.modern.sequence import plan_attack
from mathhammer.rules.ruling import MeanDamage, Ruling
from mathhammer.rules.tenth import TENTH

_BOOKS = {Edition.ELEVENTH: ELEVENTH, Edition.TENTH: TENTH}


def rule_on(scenario: Scenario, mean_damage: MeanDamage) -> Ruling:
    return plan_attack(_BOOKS[scenario.edition], scenario, mean_damage)
