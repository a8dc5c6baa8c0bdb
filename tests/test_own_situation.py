"""What one unit's brackets say of its situation wins over the options, in every edition."""

from dataclasses import replace

import pytest

from mathhammer.analysis.attack import resolve
from mathhammer.model.units import OwnSituation
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import read_scenario


def attacks(attacker, own, target="T4 W99", theirs=None, metric="attacks", **options):
    """Each of `own` is the situation of one more copy of the attacker."""
    scenario = read_scenario(attacker, target, read_options(options))
    ours, enemy = scenario.attacker, scenario.target
    ours = replace(ours, units=tuple(replace(ours.units[0], situation=each) for each in own))
    enemy = replace(enemy, units=(replace(enemy.units[0], situation=theirs or OwnSituation()),))
    return resolve(replace(scenario, attacker=ours, target=enemy), None).metrics[metric].mean


@pytest.mark.parametrize(
    ("edition", "gun"),
    [
        ("11e", "R24 A1 BS3+ S4 [rapid fire 1]"),
        ("9e", "R24 A1 BS3+ S4 [rapid fire]"),
        ("7e", "R24 BS4 S4 [rapid fire]"),
    ],
)
def test_each_unit_has_its_own_distance(edition, gun):
    near, far, as_asked = OwnSituation(range=9), OwnSituation(range=30), OwnSituation()
    assert attacks(gun, [near], edition=edition, range=20) == 2
    assert attacks(gun, [near, far, as_asked], edition=edition, range=20) == 2 + 0 + 1


def test_a_distance_of_its_own_in_1992():
    units = [OwnSituation(range=9), OwnSituation(range=30)]
    assert attacks("R24 BS4 S4", units, "T4 W9", edition="1992") == 1


def test_one_movement_replaces_another():
    gun = "A6 BS4+ S4 [heavy]"
    units = [OwnSituation(moved=True), OwnSituation()]
    assert attacks(gun, units, metric="hits", stationary=True) == pytest.approx(3 + 4)


def test_a_unit_that_charged_fights_while_another_shoots():
    unit = "A1 BS3+ S4 + A10 WS3+ S4"
    assert attacks(unit, [OwnSituation(charged=True), OwnSituation()]) == 10 + 1


def test_a_target_has_its_own_cover():
    covered = OwnSituation(cover=True)
    hits = attacks("A6 BS3+ S4", [OwnSituation()], theirs=covered, metric="hits")
    assert hits == pytest.approx(3)
