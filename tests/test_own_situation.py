"""What one unit's brackets say of its situation wins over the options, in every edition."""

import pytest
from msgspec.structs import replace

import mathhammer
from mathhammer.analysis.attack import resolve
from mathhammer.errors import InputError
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


RAPID = "R24 A1 BS3+ S4 [rapid fire 1]"
WALKER = "A6 WS3+ S4 T4 W9 [infantry]"
PLANE = "A1 WS3+ S4 T4 W9 [aircraft, fly]"


@pytest.mark.parametrize("near", [OwnSituation(range=9), OwnSituation(half_range=True)])
def test_the_target_s_distance_is_for_the_attackers_that_give_none(near):
    assert attacks(RAPID, [OwnSituation(), OwnSituation(range=20)], theirs=near, range=30) == 2 + 1


def test_the_target_s_distance_counts_in_every_command():
    targets = ["T4 W9 [at 9]", "T4 W9 [at 20]", "T4 W9 [at 18, lone operative]"]
    grid = mathhammer.compare(RAPID, targets, exact=True).to_dict()["results"]
    assert [each["metrics"]["damage"]["mean"] for each in grid] == pytest.approx([2 / 3, 1 / 3, 0])
    assert mathhammer.allocate(RAPID, targets[::-1]).value == pytest.approx(2 / 3)
    assert mathhammer.allocate(RAPID, targets[:0:-1]).value == pytest.approx(1 / 3)


@pytest.mark.parametrize(("inches", "damage"), [(12, 2), (13, 0)])
def test_a_plan_has_no_charge_at_a_target_that_is_too_far(inches, damage):
    plan = mathhammer.allocate(WALKER, f"T4 W9 [at {inches}]", charged=True)
    assert plan.value == pytest.approx(damage)


def test_an_engaged_target_is_one_of_target_engaged():
    result = mathhammer.attack("A6 BS3+ S4", "T4 W9 [vehicle, engaged]", exact=True)
    assert result.metrics["hits"].mean == pytest.approx(3)


@pytest.mark.parametrize(
    ("ours", "theirs", "named"),
    [
        *(("", each, each) for each in ("stationary", "charged", "2 models in reach", "+1 to hit")),
        *((each, "", each) for each in ("in cover", "no cover")),
    ],
)
def test_a_bracket_that_cannot_act_on_its_side_is_named(ours, theirs, named):
    result = mathhammer.attack(f"boyz [{ours}]", f"intercessors [{theirs}]", exact=True)
    assert sum(line.startswith(named) for line in result.not_applied) == 1


def test_only_the_first_unit_of_a_fight_can_be_the_charger():
    with pytest.raises(InputError, match="name it first"):
        mathhammer.fight(WALKER, "A1 WS3+ S4 T4 W9 [charged]")


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_only_a_unit_that_flies_can_charge_an_aircraft(edition):
    def charge(unit, target=PLANE, **options):
        return mathhammer.attack(unit, target, charged=True, exact=True, edition=edition, **options)

    barred = charge(WALKER)
    assert barred.damage.mean == 0 and "Aircraft" in " ".join(barred.not_applied)
    assert charge("A6 WS3+ S4 T4 W9 [fly]").damage.mean == pytest.approx(2)
    assert charge(PLANE, WALKER).damage.mean == 0
    shots = charge(f"{WALKER} + A3 BS3+ S4", shoot=True, melee=True)
    assert shots.damage.mean == pytest.approx(1)
    with pytest.raises(InputError, match="Aircraft"):
        mathhammer.fight(WALKER, PLANE, charged=True, edition=edition)


def test_what_unit_says_of_a_datasheet_holds_for_that_question_alone():
    def hits(**options):
        result = mathhammer.attack("datasheet:Hellblaster Squad", "T4 W99", exact=True, **options)
        return result.metrics["hits"].mean

    plain = hits()
    assert hits(unit="hellblaster squad [+1 to hit]") == pytest.approx(plain * 5 / 4)
    assert hits() == pytest.approx(plain)
