"""`allocate`: by hand, against brute force, and against the simple plan."""

import json
import random
from functools import cache
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import mathhammer
from mathhammer.analysis.allocate.allocation import Aims, Turn
from mathhammer.analysis.allocate.tables import Shot
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.options import read_options
from tests.packs import ELEVENTH
from tests.tiers import tiered

ARMY = """
edition: 11e
weapons:
  Cannon: R48 A1 S8 D=6 [torrent]
  Rifle: R24 A6 S3 [torrent]
  Axe: A6 WS2+ S8
units:
  Tank: {toughness: 9, keywords: [vehicle], weapons: [Cannon, Rifle]}
  Battery: {toughness: 4, models: 2, keywords: [grenades], weapons: [Cannon]}
  Mob: {toughness: 4, weapons: [Axe]}
  Marksman:
    toughness: 4
    weapons: [Cannon]
    rules: {Last Rounds: {source: stratagem, cp: 2, unit: [+3 attacks]}}
"""
HULL, OTHER_HULL, HORDE = "T8 W6 100pts", "T7 W6 90pts", "20x T3 W1 100pts"


@pytest.fixture
def allocate(tmp_path):
    path = tmp_path / "army.yaml"
    path.write_text(ARMY)
    return lambda *sides, **options: mathhammer.allocate(*sides, profiles=path, **options)


def orders(plan):
    return {(each.weapon, each.count, each.target) for each in plan.assignments}


def test_a_unit_splits_its_fire(allocate):
    plan = allocate("Tank", [HULL, HORDE])
    assert orders(plan) == {("Cannon", 1, HULL), ("Rifle", 1, HORDE)}
    assert (plan.metric, plan.value, plan.exhaustive) == ("points_lost", approx(50 + 15), True)
    assert plan.simple_value == approx(50, abs=0.01)


def test_the_copies_of_a_weapon_are_split(allocate):
    plan = allocate("Battery", [HULL, OTHER_HULL])
    assert orders(plan) == {("Cannon", 1, HULL), ("Cannon", 1, OTHER_HULL)}
    assert [result.destroyed.mean for result in plan.results] == approx([1 / 2, 2 / 3])


def test_a_melee_unit_picks_one_target_and_strikes_after_the_shooting(allocate):
    plan = allocate(["Mob", "Tank"], ["T4 W1 10pts", "T4 W1 11pts", HULL])
    assert [(each.unit, each.melee) for each in plan.assignments][-1] == ("Mob", True)
    assert sum(each.unit == "Mob" for each in plan.assignments) == 1


@pytest.mark.parametrize(
    ("listed", "cause"),
    [(f"{HULL} at 9, {HULL}", "named twice"), (f"none, {HULL}", "contradicts")],
)
def test_a_reach_that_contradicts_itself_is_refused(allocate, listed, cause):
    with pytest.raises(mathhammer.InputError, match=cause):
        allocate("Marksman", [HULL, OTHER_HULL], reach=f"marksman: {listed}")


def test_weights_reach_and_hurt_targets_count(allocate):
    targets = [HULL, OTHER_HULL]
    assert orders(allocate("Marksman", targets)) == {("Cannon", 1, OTHER_HULL)}
    assert allocate("Marksman", targets, weights=[3, 1]).value == approx(150)
    assert allocate("Marksman", targets, reach=f"marksman: {HULL}").value == approx(50)
    hurt = "T8 W12 200pts [6 wounds left]"
    assert orders(allocate("Marksman", [*targets, hurt])) == {("Cannon", 1, hurt)}


def test_points_damage_counts_each_wound_as_its_share_of_a_model(allocate):
    # Half the time the Cannon takes 6 wounds of the 20, which are worth 20 points each.
    giant = "T8 W20 400pts [15 wounds left]"
    plan = allocate("Marksman", [HULL, giant], metric="points_damage")
    assert (plan.value, orders(plan)) == (approx(60), {("Cannon", 1, giant)})


def test_where_the_metric_ties_more_damage_is_preferred(allocate):
    plan = allocate("Marksman", ["T9 W20", "T4 W20"], metric="destroyed")
    assert (plan.value, orders(plan)) == (0, {("Cannon", 1, "T4 W20")})


def test_command_points_go_where_they_gain_most(allocate):
    def bought(cp):
        plan = allocate(["Marksman", "Battery"], "T8 W99", cp=cp)
        return {each.name for each in plan.stratagems}, plan.value

    assert bought(0) == (set(), approx(9))
    assert bought(1) == ({"Explosives"}, approx(9 + 3))
    assert bought(2) == ({"Last Rounds"}, approx(9 + 9))
    assert bought(3) == ({"Last Rounds", "Explosives"}, approx(9 + 9 + 3))


def test_a_stratagem_that_is_bought_is_not_called_idle(allocate):
    plan = allocate("Battery", [HULL, OTHER_HULL], cp=1)
    assert plan.stratagems
    assert not any(plan.stratagems[0].name in line for line in plan.not_applied)


def test_a_target_that_nothing_can_attack_is_named_with_the_reason(allocate):
    plan = allocate("Marksman", ["T4 500pts [lone operative]", HULL], range=18)
    assert "Lone Operative" in plan.not_applied[0]


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_a_stratagem_for_the_opponents_turn_is_used_only_if_named(edition):
    def used(**options):
        options |= {"detachment": "siege regiment", "charged": True, "edition": edition}
        plan = mathhammer.allocate("cadian shock troops", "20x T5 W1", **options)
        return {each.name for each in plan.stratagems}

    assert "Minefield" not in used(cp=1)
    assert used(rule="minefield") == {"Minefield"}


@pytest.mark.parametrize(
    ("unit", "detachment", "stratagem"),
    [
        ("nightbringer", "pantheon of woe", "Molecular Erosion"),  # if the enemy fails a test
        ("dakkajet", "flyboyz", "Flyin' Headbutt"),  # if it is destroyed
        ("infiltrator squad", "phobos shadow force", "Mortis Snares"),  # if the enemy walks in
    ],
)
def test_a_stratagem_that_waits_on_events_is_used_only_if_named(unit, detachment, stratagem):
    def used(**options):
        plan = mathhammer.allocate(unit, "20x T12 W2 Sv2+", detachment=detachment, **options)
        return {each.name for each in plan.stratagems}

    assert stratagem not in used(cp=3)
    assert used(rule=stratagem) == {stratagem}


def test_a_bought_stratagem_has_only_the_effects_that_are_sure(tmp_path):
    file = tmp_path / "army.yaml"
    file.write_text(
        """
        weapons: {gun: A12 BS4+ S4 AP0 D1}
        units:
          squad:
            toughness: 4
            weapons: [gun]
            rules:
              Fury: {source: army, unit: ["+0 ap: if it is angry"]}
              Aim:
                source: stratagem
                cp: 1
                unit: ["+1 to hit", "+1 to wound: if it is angry"]
        """
    )

    def damage(**options):
        return mathhammer.allocate(f"{file}:squad", "20x T4 W1", cp=1, **options).value

    assert damage() == pytest.approx(12 * 2 / 3 / 2)
    assert damage(rule="fury") == pytest.approx(12 * 4 / 9)


STRATAGEMS = """
weapons: {gun: A12 BS4+ S4 AP0 D1}
units:
  squad:
    models: 2
    toughness: 4
    weapons: [gun]
    rules:
      Aim: {source: stratagem, cp: 1, unit: ["+1 to hit"]}
      Aim (Pushed): {source: stratagem, cp: 1, unit: ["+1 to wound: if chosen"]}
      Mark: {source: stratagem, cp: 9, unit: ["+1 to hit: if the target is marked"]}
"""


@pytest.mark.parametrize("options", [{"cp": 1}, {"rule": "aim (pushed)"}])
def test_a_stratagem_s_mode_comes_with_its_plain_part(tmp_path, options):
    (file := tmp_path / "army.yaml").write_text(STRATAGEMS)
    plan = mathhammer.allocate(f"{file}:squad", "30x T4 W1", **options)
    assert plan.value == pytest.approx(24 * 2 / 3 * 2 / 3)


def test_a_unit_that_splits_its_fire_marks_one_target(tmp_path):
    (file := tmp_path / "army.yaml").write_text(STRATAGEMS)
    targets = ["3x T4 W1", "3x T4 W1 Ld7"]
    plan = mathhammer.allocate(f"{file}:squad", targets, rule="mark")
    assert sorted(result.metrics["hits"].mean for result in plan.results) == pytest.approx([6, 8])


def test_mortal_wounds_at_a_charge_are_bought_only_for_ones_own_turn():
    def bought(unit, detachment):
        options = {"detachment": detachment, "melee": True, "charged": True, "cp": 1}
        plan = mathhammer.allocate(unit, "20x T5 W2 Sv2+", **options)
        return {each.name for each in plan.stratagems}

    assert "Minefield" not in bought("cadian shock troops", "siege regiment")
    assert bought("aggressor squad", "gravis linebreaker force") == {"Armoured Impact"}


@pytest.mark.parametrize(
    ("faction", "detachment", "theirs"),
    [
        ("Space Marines", "Phobos Shock Force", "Umbral Evasion"),
        ("Adeptus Custodes", "Shadowkeepers", "Indomitable Guardians"),
        ("Orks", "Kult of Speed", "Speediest Freeks"),
    ],
)
def test_a_codex_marks_its_stratagems_for_the_opponents_turn(faction, detachment, theirs):
    stratagems = ELEVENTH.detachment(faction, detachment).stratagems
    assert [rule.name for rule in stratagems if rule.opponents_turn] == [theirs]


def test_no_part_of_a_bought_stratagem_is_called_idle():
    name = "Gene-wrought Might (Assault doctrine)"
    options = {"detachment": "assault brethren", "melee": True, "rule": name}
    plan = mathhammer.allocate("terminator assault squad", "20x T4 W2 Sv3+", **options)
    assert [each.name for each in plan.stratagems] == [name]
    assert not any("Gene-wrought" in line for line in plan.not_applied)


@pytest.mark.parametrize(("gun", "count"), [("A1 BS4+ S16 AP-5", 2), ("A1 BS6+ S1", 1)])
def test_a_command_point_is_not_spent_on_a_trifle(tmp_path, gun, count):
    # Grenades gain 3. A re-roll gains about 1/4 for the strong gun, and under 1/100 for the weak.
    unit = {"toughness": 4, "keywords": ["grenades"], "weapons": ["Gun"]}
    army = {"weapons": {"Gun": gun}, "units": {"A": unit, "B": unit}}
    (tmp_path / "army.yaml").write_text(json.dumps(army))
    plan = mathhammer.allocate(tmp_path / "army.yaml", "T8 W99 Sv2+", cp=2)
    assert [each.name for each in plan.stratagems] == ["Explosives", "Command Re-roll"][:count]


def test_an_embarked_unit_is_no_target(allocate):
    plan = allocate("Battery", ["T4 W99 [embarked]", "T8 W99"], cp=1)
    assert [result.damage.mean for result in plan.results] == approx([0, 6 + 3])
    assert "(it is embarked)" in plan.not_applied[0]


@pytest.mark.parametrize(
    ("target", "edition", "is_said"),
    [
        ("marines [embarked]", "11e", True),
        ("marines [embarked]", "7e", True),
        ("rhino + 10 intercessors [embarked]", "11e", False),
        ("AV10 + marines [embarked]", "7e", False),
    ],
)
def test_a_target_is_embarked_only_in_a_transport(target, edition, is_said):
    result = mathhammer.attack("lascannon", target, edition=edition)
    assert any("in the open" in line for line in result.not_applied) == is_said


def test_a_plan_names_the_target_that_is_engaged_or_hidden(allocate):
    assert "(it is engaged)" in allocate("Battery", "T4 W9 [engaged]").not_applied[-1]
    plan = allocate("Battery", ["T4 W99 [lone operative]", "T20 W99"])
    assert any(note.startswith(f"{plan.targets[0]} can be shot at only") for note in plan.notes)


def test_a_stratagem_that_is_named_is_used_once(allocate):
    plan = allocate(["Battery", "Battery"], "T8 W99", rule="grenade")
    assert plan.value == approx(4 * 3 + 3)


def test_a_single_reroll_is_not_given_to_each_target(allocate):
    plan = allocate("Battery", [HULL, "T8 W6 101pts"], with_="reroll one wound")
    assert sorted(result.destroyed.mean for result in plan.results) == approx([1 / 2, 3 / 4])


def random_case(seed):
    deal = random.Random(seed)
    extra = ["", "", "blast", "devastating wounds", "lethal hits"]
    guns = [
        f"A={deal.choice([1, 2, 4, 'D3'])} BS3+ S{deal.randint(4, 12)} AP-{deal.randint(0, 3)} "
        f"D={deal.choice([1, 2, 3, 'D6'])} [{deal.choice(extra)}]"
        for _ in range(4)
    ]
    shapes = deal.sample([(1, 5), (1, 8), (2, 3), (3, 2), (5, 1)], deal.randint(2, 3))
    targets = [
        f"{models}x T{deal.randint(3, 9)} Sv{deal.randint(3, 5)}+ W{wounds} "
        f"{deal.randint(5, 20)}0pts"
        for models, wounds in shapes
    ]
    metric = deal.choice(["points_lost", "damage", "slain", "destroyed"])
    return guns, targets, {"metric": metric, "edition": deal.choice(["10e", "11e"])}


@pytest.mark.parametrize("seed", tiered(range(12), quick=3))
def test_a_small_case_equals_brute_force(seed, tmp_path):
    guns, targets, options = random_case(seed)
    path = tmp_path / "guns.yaml"
    weapons = {f"G{at}": gun for at, gun in enumerate(guns)}
    units = {f"U{at}": {"toughness": 4, "weapons": [f"G{at}"]} for at in range(4)}
    path.write_text(json.dumps({"weapons": weapons, "units": units}))

    @cache
    def worth(order, target):
        result = order and mathhammer.attack(
            " + ".join(order), target, profiles=path, exact=True, **options
        )
        return result.metrics[options["metric"]].mean if order else 0

    def best_order(sent, target):
        return max(worth(order, target) for order in permutations(sent))

    best = max(
        sum(
            best_order([u for u, aim in zip(units, aims, strict=True) if aim == t], t)
            for t in targets
        )
        for aims in product(targets, repeat=len(units))
    )
    plan = mathhammer.allocate(path, targets, **options)
    assert (plan.value, plan.exhaustive) == (approx(best, abs=1e-8), True)
    told = (tuple(each.unit for each in plan.assignments if each.target == t) for t in targets)
    assert sum(map(worth, told, targets)) == approx(plan.value)


@pytest.mark.parametrize("seed", range(4))
def test_a_large_case_lies_between_the_simple_plan_and_its_bound(seed):
    guns, targets, options = random_case(seed)
    plan = mathhammer.allocate(
        [f"9x {gun}" for gun in guns], [*targets, "T9 W20 300pts"], **options
    )
    assert not plan.exhaustive
    assert plan.simple_value <= plan.value + 1e-9 <= plan.upper_bound + 2e-9
    assert sum(each.count for each in plan.assignments) == 36
    assert plan.value == approx(sum(result.metrics[plan.metric].mean for result in plan.results))


def test_an_older_edition_plans_one_phase_at_a_time():
    with pytest.raises(mathhammer.InputError, match="one phase at a time"):
        mathhammer.allocate("BS4 S4", "T4", edition="7e", shoot=True, melee=True)


def test_an_older_edition_aims_whole_units():
    guns = ["2x A1 BS4 S9 AP2", "10x A1 BS4 S3 AP-"]
    plan = mathhammer.allocate(guns, ["AV11 HP3", "10x T3"], edition="7e", weights=[3, 1])
    assert [each.target for each in plan.assignments] == ["AV11 HP3", "10x T3"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"metric": "hits"}, "Use one of points_lost"),
        ({"metric": "points_lost", "vs": "T4"}, "needs a cost"),
        ({"reach": "Tank"}, "UNIT: TARGET"),
        ({"reach": f"Tnak: {HULL}"}, "not one of the units"),
        ({"reach": "Tank: dragon"}, "not one of the targets"),
        ({"cp": -1}, "--cp"),
        ({"splits": 0}, "--splits"),
        ({"vs": ["T4"] * 41}, "40 units a side"),
        ({"vs": "500x T4"}, "limit is 400"),
    ],
)
def test_bad_input_names_its_cause(allocate, options, cause):
    with pytest.raises(mathhammer.InputError, match=cause):
        allocate("Tank", **{"vs": HULL} | options)


@pytest.mark.parametrize("format", ["table", "json", "csv", "markdown", "html"])
def test_every_format_says_who_fires_at_whom(run, format):
    question = "allocate", "lascannon", "5x boltgun", "--vs", "knight", "--vs", "light-infantry"
    status, out, _ = run(*question, "--format", format)
    assert status == 0
    assert all(name in out for name in ("lascannon", "boltgun", "light-infantry"))


def test_each_melee_weapon_is_credited_with_its_own_damage(tmp_path):
    (tmp_path / "army.yaml").write_text(
        "weapons: {Fist: 'A1 WS2+ S8 D=6', Claw: 'A6 WS4+ S4'}\n"
        "units: {Brutes: {T: 4, models: [{name: A, weapons: [Fist]}, {name: B, weapons: [Claw]}]}}"
    )
    plan = mathhammer.allocate(tmp_path / "army.yaml", vs="T4 W99")
    dealt = {each.weapon: each.damage for each in plan.assignments}
    assert dealt == pytest.approx({"Fist": 25 / 36 * 6, "Claw": 1.5})


def test_an_aircraft_shoots_but_does_not_charge():
    plan = mathhammer.allocate("doom scythe", vs="T4 W99", shoot=True, melee=True, charged=True)
    assert {each.melee for each in plan.assignments} == {False}


def test_only_a_unit_that_flies_fights_an_aircraft():
    targets = ["T4 W9 200pts [aircraft, fly]", "T9 W9 10pts"]

    def victims(keywords):
        plan = mathhammer.allocate(f"A9 WS2+ S8 D=3 T4 W1 [{keywords}]", targets, charged=True)
        return [each.target for each in plan.assignments]

    assert (victims("infantry"), victims("fly")) == (targets[1:], targets[:1])


def test_each_target_may_have_its_own_distance(allocate):
    def aims(near, far):
        plan = allocate("Tank", [HULL, HORDE], reach=f"Tank: {HULL} at {near}, {HORDE} at {far}")
        return orders(plan)

    assert aims(12, 24) == {("Cannon", 1, HULL), ("Rifle", 1, HORDE)}
    assert aims(12, 25) == {("Cannon", 1, HULL), ("Rifle", 1, HULL)}
    assert aims(49, 24) == {("Cannon", 1, HORDE), ("Rifle", 1, HORDE)}


def test_a_lone_operative_is_left_alone_beyond_twelve_inches(allocate):
    lone = "T4 W1 500pts [lone operative]"

    def targets(distance):
        plan = allocate("Marksman", [lone, HULL], reach=f"Marksman: {lone} at {distance}, {HULL}")
        return [each.target for each in plan.assignments]

    assert (targets(12), targets(13)) == ([lone], [HULL])


@pytest.mark.parametrize(("chooser", "damage"), [("army", 1 + 1 / 6), ("unit", 1 + 1 / 2)])
def test_a_free_mode_is_chosen_once_by_whoever_chooses(tmp_path, chooser, damage):
    # Half the attacks wound. Hail doubles them, and Pierce undoes the 2+ save.
    modes = {"Creed (Hail)": "+1 attacks: if chosen", "Creed (Pierce)": "+6 ap: if chosen"}
    rules = {name: {"free_choice": chooser, "unit": [effect]} for name, effect in modes.items()}
    unit = {"toughness": 4, "weapons": ["Gun"], "rules": rules}
    army = {"weapons": {"Gun": "A1 S4 [torrent]"}, "units": {"A": unit, "B": unit}}
    (tmp_path / "army.yaml").write_text(json.dumps(army))
    targets = {"A": "T4 W9", "B": "T4 W9 Sv2+"}
    plan = mathhammer.allocate(tmp_path / "army.yaml", targets.values(), reach=targets)
    assert plan.value == approx(damage)
    assert plan.modes[0].startswith("Creed (Hail)")


def test_a_distance_counts_for_melta_a_throw_and_a_charge(allocate):
    def damage(unit, distance, **options):
        return allocate(unit, "T8 W99", reach=f"{unit}: T8 W99 at {distance}", **options).value

    melta = "R12 A1 S8 D=2 [torrent, melta 2]"
    assert [damage(melta, 6), damage(melta, 7)] == approx([2, 1])
    thrown = [damage("Battery", distance, rule="grenade") for distance in (8, 9)]
    assert thrown == approx([9, 6])
    assert [damage("Mob", 12), damage("Mob", 13)] == approx([2.5, 0])


@pytest.mark.parametrize("copies", [4, 40])
@pytest.mark.parametrize("splits", [None, 1, 3, 4])
def test_a_unit_keeps_to_so_many_targets(copies, splits):
    gun = f"{copies}x A1 S8 [torrent]"
    targets = [f"T4 W1 {100 + extra}pts" for extra in range(5)]
    plan = mathhammer.allocate(gun, targets, **({"splits": splits} if splits else {}))
    assert {each.target for each in plan.assignments} == set(targets[-(splits or 2) :])
    assert sum(each.count for each in plan.assignments) == copies


def test_fire_is_not_split_for_a_trifle(allocate):
    # The Cannon makes 50 points of the hull. The Rifle makes 15 of the horde.
    def targets(weight):
        plan = allocate("Tank", [HULL, HORDE], weights=[1, weight])
        return len({each.target for each in plan.assignments})

    assert (targets(0.002), targets(0.2)) == (1, 2)


@pytest.mark.parametrize("seed", range(4))
def test_a_large_search_shares_units_between_two_targets_in_the_best_way(seed):
    """Each blow is certain, so only one subset of them in many slays both with none to spare."""
    deal = random.Random(seed)
    blows = [deal.randint(7, 24) for _ in range(9)]
    first = sum(deal.sample(blows, 4))
    targets = [f"T1 W{wounds} 100pts" for wounds in (first, sum(blows) - first)]
    units = [f"{blow} mortal wounds" for blow in blows]
    sides = read_sides(units, targets, read_options({}))
    assert Turn(sides, Aims("destroyed"), exhaustively=False).value() == approx(2)


def test_part_of_a_battery_sees_a_crowd_as_it_was_before_the_first_shot():
    """With Blast, two guns make 2 x 3 attacks on ten models, and not 3 and then 2."""
    units = ["3x A1 S8 [blast, torrent]", *(f"A1 BS6+ S{at}" for at in range(1, 8))]
    tables = Turn(read_sides(units, ["10x T1 W1"], read_options({})), Aims("slain")).tables
    assert tables.value((Shot(0, 0, 0, 2),)) == approx(6 * 5 / 6)


def test_mortal_wounds_that_follow_shots_go_where_those_went(run, tmp_path):
    rules = {"Siren": ["3 mortal wounds afterwards: ranged and infantry"]}
    unit = {"toughness": 4, "weapons": ["Gun"], "rules": rules}
    army = {"weapons": {"Gun": "R24 A1 S4 D=2 [torrent]"}, "units": {"Lord": unit}}
    (path := tmp_path / "army.yaml").write_text(json.dumps(army))
    targets = ["T8 W9 [infantry]", "T2 W9 [vehicle]"]
    assert mathhammer.allocate(path, targets).value == approx(2 / 6 + 3)
    out = run("allocate", path, *(f"--vs={each}" for each in targets))[1]
    assert "Siren, 1x Gun" in out
    assert "1x Siren" not in out


@pytest.mark.parametrize(
    ("wounds", "value", "is_split"), [(1, 2 * 5 / 6, True), (2, 2 * 5 / 6 + 1 - 25 / 36, False)]
)
def test_a_unit_gives_up_such_mortal_wounds_if_a_split_gains_more(
    tmp_path, wounds, value, is_split
):
    rules = {"Siren": ["1 mortal wound afterwards: ranged"]}
    unit = {"toughness": 4, "weapons": ["Gun", "Gun"], "rules": rules}
    army = {"weapons": {"Gun": "R24 A1 S4 D1 [torrent]"}, "units": {"Lord": unit}}
    (path := tmp_path / "army.yaml").write_text(json.dumps(army))
    plan = mathhammer.allocate(path, [f"T2 W{wounds}", f"T1 W{wounds}"])
    assert plan.value == approx(value)
    assert len({each.target for each in plan.assignments}) == 1 + is_split
    assert any("Siren" in each and "splitting" in each for each in plan.not_applied) == is_split


def test_copies_that_attack_apart_are_told_apart():
    tanks, hulls = "2x Death Guard/chaos predator annihilator", ["T7 W2 100pts", "T7 W2 110pts"]
    plan = mathhammer.allocate(tanks, hulls)
    assert len({each.unit for each in plan.assignments}) == 2
    assert not any("harm no target" in each for each in plan.not_applied)


def test_a_plan_with_little_left_to_gain_keeps_its_points_and_a_true_ceiling():
    targets = ["2x T3 W1 50pts", "2x T3 W1 60pts"]
    plan = mathhammer.allocate("dark reapers + maugan ra", targets, cp=2, shoot=True, melee=True)
    assert plan.value <= plan.upper_bound <= 50 + 60 + 1e-9
    assert all(each.gain > plan.value / 1000 for each in plan.stratagems)


def test_two_modes_of_a_stratagem_are_one_use_a_phase(tmp_path):
    rules = {
        name: {"source": "stratagem", "cp": 1, "unit": [effect]}
        for name, effect in (("Might (Fury)", "+2 attacks"), ("Might (Wrath)", "+1 attacks"))
    }
    unit = {"toughness": 4, "weapons": ["Gun"], "rules": rules}
    army = {"weapons": {"Gun": "A1 S4 [torrent]"}, "units": {"A": unit, "B": unit}}
    (tmp_path / "army.yaml").write_text(json.dumps(army))
    plan = mathhammer.allocate(tmp_path / "army.yaml", "T4 W99", cp=2)
    assert [each.name for each in plan.stratagems] == ["Might (Fury)", "Command Re-roll"]


@pytest.mark.parametrize("edition", ["9e", "10e", "11e"])
def test_models_that_their_own_guns_kill_do_not_fight(tmp_path, edition):
    (tmp_path / "army.yaml").write_text(
        "weapons: {Gun: 'R24 A1 BS3+ S9 [hazardous]', Knife: A2 WS4+ S4}\n"
        "units: {Zealots: {T: 3, W: 1, weapons: [Gun, Knife],"
        " models: [{name: Zealot, count: 8}, {name: Elder}]}}"
    )
    options = {"profiles": tmp_path, "edition": edition, "shoot": True, "melee": True}
    whole = mathhammer.attack("Zealots", "T4 W99", exact=True, **options)
    (result,) = mathhammer.allocate("Zealots", "T4 W99", **options).results
    for metric in ("damage", "attacks", "self_slain"):
        assert result.metrics[metric].mean == approx(whole.metrics[metric].mean)

    # The guns cost as many lives when they fire at a target that is too far away to charge.
    reach = "Zealots: T4 W99 at 3, T5 W99 at 20"
    plan = mathhammer.allocate(
        "Zealots", ["T4 W99", "T5 W99"], weights=[1, 9], reach=reach, **options
    )
    survivors = 9 - whole.metrics["self_slain"].mean
    assert plan.results[0].damage.mean == approx(survivors * 2 / 4)
    assert survivors < 8


def test_a_unit_that_cannot_split_its_fire_has_one_target():
    def targets_hit(attacker, **options):
        plan = mathhammer.allocate(attacker, ["T1 W2 50pts", "T1 W3 50pts"], **options)
        return len({each.target for each in plan.assignments})

    assert targets_hit("4x A9 S9 [torrent]") == 2
    assert targets_hit("4x A9 S9 [torrent, cannot split fire]") == 1
    assert targets_hit("intercessor squad", edition="10e") == 1
    assert targets_hit("intercessor squad", edition="10e", no_rule="target elimination") == 2


def test_a_unit_that_hurts_itself_first_has_only_its_survivors_to_share_out():
    zealots = "5x A9 S4 T4 W1 [torrent, suffers 2 mortal wounds]"
    assert mathhammer.allocate(zealots, ["T4 W99", "T4 W98"]).value == approx(27 / 2)
    # The second unit's guns go one at each target, whatever befalls the first unit.
    plan = mathhammer.allocate(
        [zealots, "2x A9 S4 T4 W1 [torrent]"], ["T4 W99", "T4 W3"], weights=[1, 3]
    )
    assert sum(result.metrics["attacks"].mean for result in plan.results) == approx(27 + 18)
    assert len(plan.assignments) == 3


@pytest.mark.parametrize("edition", ["7e", "11e"])
@pytest.mark.parametrize("skill", ["BS", "WS"])
def test_only_the_models_in_reach_attack(edition, skill):
    rating = "4" if edition == "7e" else "3+"
    unit = f"10x A1 {skill}{rating} S4 T4 W1 [3 models in reach]"
    plan = mathhammer.allocate(unit, ["T4 W99 WS3", "T4 W98 WS3"], edition=edition)
    assert plan.value == approx(3 * 2 / 3 / 2)


def test_the_damaged_model_of_a_squadron_hits_less_often():
    plan = mathhammer.allocate("2x T9 W10 A6 BS3+ S4 [damaged 4, 3 wounds left]", "T4 W99")
    assert plan.value == approx((4 + 3) / 2)


def test_passengers_fire_through_a_firing_deck(tmp_path):
    (tmp_path / "army.yaml").write_text(
        "weapons: {Gun: 'R24 A1 S4 [torrent]', Ram: A1 WS2+ S4}\n"
        "units: {Wagon: {T: 9, keywords: [transport], abilities: [firing deck 3], weapons: [Ram]},"
        " Gunners: {T: 4, models: 5, weapons: [Gun]}}"
    )
    plan = mathhammer.allocate("Wagon + Gunners [embarked]", "T4 W99", profiles=tmp_path)
    assert (plan.value, orders(plan)) == (approx(3 / 2), {("Gun", 3, "T4 W99")})


ABILITIES = ("blast", "devastating wounds", "lethal hits", "sustained hits 1", "melta 2", "torrent")
GUNS = st.builds(
    "R24 A={} BS3+ S{} AP-{} D={} [{}]".format,
    st.sampled_from([1, 3, "D6"]),
    st.integers(3, 10),
    st.integers(0, 3),
    st.sampled_from([1, 2, "D3"]),
    st.sampled_from(ABILITIES),
)
TARGETS = st.builds(
    "{}x T{} Sv{}+ W{} {} 100pts".format,
    st.sampled_from([1, 3, 6]),
    st.integers(3, 9),
    st.integers(2, 6),
    st.integers(1, 4),
    st.sampled_from(["", "4++", "5+++"]),
)
ARMIES = st.lists(
    st.lists(st.tuples(st.integers(1, 3), GUNS), min_size=1, max_size=2), min_size=1, max_size=3
)


@settings(derandomize=True, deadline=None, max_examples=15, database=None)
@given(
    ARMIES, st.lists(TARGETS, min_size=2, max_size=3, unique=True), st.sampled_from(["10e", "11e"])
)
def test_each_targets_figures_are_those_of_attack(tmp_path_factory, army, targets, edition):
    path = tmp_path_factory.mktemp("army") / "army.yaml"
    guns = {f"G{u}{g}": gun for u, own in enumerate(army) for g, (_, gun) in enumerate(own)}

    def write(armouries):
        units = {name: {"toughness": 4, "weapons": own} for name, own in armouries.items()}
        path.write_text(json.dumps({"weapons": guns, "units": units}))

    write(
        {f"U{u}": [f"{n}x G{u}{g}" for g, (n, _) in enumerate(own)] for u, own in enumerate(army)}
    )
    options = {"edition": edition, "half_range": True}
    plan = mathhammer.allocate(path, targets, **options)
    for target, result in zip(targets, plan.results, strict=True):
        sent = {}
        for each in plan.assignments:
            if each.target == target:
                sent.setdefault(each.unit, []).append(f"{each.count}x {each.weapon}")
        if sent:
            write(sent)
            whole = mathhammer.attack(
                " + ".join(sent), target, profiles=path, exact=True, **options
            )
            assert result.damage.distribution == approx(whole.damage.distribution, abs=1e-9)
            assert result.slain.mean == approx(whole.slain.mean)
    assert plan.adaptive_value >= plan.value


def test_a_long_plan_fits_one_screen(run, monkeypatch, tmp_path):
    guns = {"Twin heavy lascannon": "A2 BS3+ S12 AP-3 D=D6", "Hurricane bolter": "A9 BS3+ S4"}
    squad = {"toughness": 4, "models": 2, "weapons": list(guns)}
    units = {f"Veteran Support Squad of the {at}th Company": squad for at in range(4, 20)}
    (tmp_path / "army.yaml").write_text(json.dumps({"weapons": guns, "units": units}))
    targets = [
        f"--vs={n}x T{t} Sv3+ W{w} 150pts" for t in (5, 6, 7, 9) for n, w in ((1, 14), (9, 1))
    ]
    monkeypatch.setenv("COLUMNS", "100")
    status, out, _ = run("allocate", tmp_path / "army.yaml", *targets)
    assert status == 0
    assert len(out.splitlines()) <= 50
    assert all(name in out for name in units)


def test_a_long_list_of_fighters_is_left_unsaid(run, tmp_path):
    weapons = {"Gun": "A1 BS3+ S4", "Axe": "A1 WS3+ S4"}
    units = {f"Mob {at}": {"toughness": 4, "weapons": list(weapons)} for at in range(1, 12)}
    (tmp_path / "army.yaml").write_text(json.dumps({"weapons": weapons, "units": units}))
    _, out, _ = run("allocate", tmp_path / "army.yaml", "--vs=T4 W30", "--shoot", "--melee")
    assert "In melee with T4 W30: every unit" in out


def test_reach_and_weights_take_part_of_a_name():
    targets = ["land raider [3 wounds left]", "myphitic blight-hauler"]
    plan = mathhammer.allocate(
        "lascannon", vs=targets, weights="raider=3", reach="lascannon: haulers"
    )
    assert plan.weights == (3, 1)
    assert [each.target for each in plan.assignments] == [plan.targets[1]]
