"""Which models attack, from where, and what each keeps from one model or turn to the next."""

import pytest

import mathhammer
from mathhammer import InputError


def attack(attacker, target="T4 W99", **options):
    return mathhammer.attack(attacker, target, exact=True, **options)


def fight(first, second, **options):
    return mathhammer.fight(first, second, exact=True, **options)


def mean(result, metric):
    return result.metrics[metric].mean


GUN = "R24 A1 BS4+ S4 T4 W1"
DECK = "T9 W10 [vehicle, firing deck 2]"


@pytest.mark.parametrize(
    ("attacker", "metric", "expected"),
    [
        ("2x meltagun [at 3] + 2x lascannon [at 20]", "attacks", 4),
        ("2x lascannon [at 60] + 2x meltagun [at 3]", "attacks", 2),
        ("2x meltagun + 2x lascannon [at 20]", "attacks", 4),
        ("2x lascannon [at 20] + 2x meltagun", "attacks", 4),
        ("5x A1 WS4+ S4 [2 models in reach] + 5x A2 WS4+ S4 [3 models in reach]", "attacks", 8),
        ("5x A1 WS4+ S4 [2 models in reach] + 5x A2 WS4+ S4 [2 models in reach]", "attacks", 6),
        (f"6x {GUN} [heavy, stationary] + 6x {GUN} [heavy, moved]", "hits", 4 + 3),
        (f"6x {GUN} [heavy, stationary] + 6x {GUN} [heavy, character]", "hits", 4 + 4),
        (f"{DECK} + 5x {GUN} [embarked]", "attacks", 2),
        (f"5x {GUN} [embarked] + {DECK}", "attacks", 2),
    ],
)
def test_a_stat_line_with_a_situation_is_a_unit_of_its_own(attacker, metric, expected):
    assert mean(attack(attacker), metric) == pytest.approx(expected)


def test_one_side_of_a_fight_has_one_number_in_reach():
    body = "5x A1 WS4+ S4 T4 W1"
    with pytest.raises(InputError, match="one number in reach"):
        fight(f"{body} [2 models in reach] + {body} [3 models in reach]", body)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_a_firing_deck_is_not_for_overwatch(edition):
    carrier = "R24 A3 BS3+ S4 T9 W10 [vehicle, firing deck 2]"
    result = attack(f"{carrier} + 5x {GUN} [embarked]", overwatch=True, edition=edition)
    assert mean(result, "attacks") == pytest.approx(3)
    assert any("not for Overwatch" in line for line in result.not_applied)


def test_in_1992_only_the_best_armed_in_reach_shoot():
    unit = "10x R24 BS4 S3 T4 [3 models in reach] + 2x R24 BS4 S5 T4 [character]"
    result = attack(unit, "20x T4", edition="1992")
    assert mean(result, "attacks") == pytest.approx(3)
    assert mean(result, "wounds") == pytest.approx(2 / 3 * (2 * 4 / 6 + 2 / 6))


def test_in_1992_only_the_best_armed_in_reach_pair_off():
    weak, strong = "WS3 S3 A1 I3 T3 W1", "WS5 S5 A2 I3 T3 W1"
    some = fight(f"5x {weak} [1 models in reach] + {strong} [character]", weak, edition="1992")
    alone = fight(strong, weak, edition="1992")
    for metric in ("attacks", "slain", "self_slain"):
        assert mean(some, metric) == pytest.approx(mean(alone, metric))
    assert "models in reach" in [step.step for step in some.weapons[0].steps]


@pytest.mark.parametrize(
    ("vehicle", "bracket", "shots"),
    [("", "", 0), (", open-topped", "", 6), ("", ", 2 models in reach", 2)],
)
def test_passengers_in_7e_need_an_open_top_or_fire_points(vehicle, bracket, shots):
    side = f"AV11 HP3 [transport{vehicle}] + 6x R24 BS4 S4 T4 [embarked{bracket}]"
    result = attack(side, edition="7e")
    assert mean(result, "attacks") == pytest.approx(shots)
    assert any("it is embarked" in line for line in result.not_applied) == (not shots)


@pytest.mark.parametrize(("rule", "pinned"), [("", 5 / 6 * 15 / 36), (", fearless", 0)])
def test_in_7e_a_target_that_is_pinned_fires_no_overwatch(rule, pinned, tmp_path):
    path = tmp_path / "army.yaml"
    body = "weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 4, initiative: 4"
    path.write_text(
        f"""
edition: 7e
weapons: {{Gun: "R24 A1 S8 AP1 [assault, pinning]"}}
units:
  Hero:
    models:
      - {{name: Hero, {body}, wounds: 9, attacks: 1, leadership: 7, weapons: [Gun],
         abilities: [eternal warrior{rule}]}}
"""
    )
    hero, pinned = f"{path}:Hero", pinned * 4 / 6
    with_shots, without = (
        fight(hero, hero, charged=True, shoot=True, overwatch=fires) for fires in (True, False)
    )
    shots = mean(with_shots, "self_attacks") - mean(without, "self_attacks")
    assert shots == pytest.approx(1 - pinned)
    assert mean(with_shots, "pinned") == pytest.approx(pinned)


def ram(first, second):
    return fight(first, second, edition="7e", ram=True)


def test_a_zooming_flyer_is_not_rammed():
    with pytest.raises(InputError, match="Zooming"):
        ram("AV14 HP4 [tank]", "AV10 HP3 [flyer]")
    assert mean(ram("AV14 HP4 [tank]", "AV10 HP3 [flyer, hovering]"), "penetrated") == (
        pytest.approx(4 / 6)  # Strength 8 beats 10 on a 3
    )


def test_a_dozer_blade_thickens_the_front_of_a_rammer():
    result = ram("AV12 HP3 [tank, dozer blade]", "AV13 HP3 [tank]")
    # Each hit is Strength 8 against armour 13.
    assert mean(result, "penetrated") == pytest.approx(1 / 6)
    assert mean(result, "self_penetrated") == pytest.approx(1 / 6)


def test_heavy_on_a_vehicle_with_no_weapon_is_its_type():
    result = ram("AV14 HP4 [tank, heavy]", "AV13 HP3 [tank]")
    assert mean(result, "penetrated") == pytest.approx(3 / 6)  # Strength 10 beats 13 on a 4


def test_towering_needs_a_target_that_it_can_see():
    gun = "R24 A6 BS4+ S4 [indirect fire, towering]"
    result = attack(gun, range=10, indirect=True, stationary=True)
    assert mean(result, "hits") == pytest.approx(2)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_each_model_has_its_own_save_until_it_fails(edition):
    result = attack("A2 S8 [torrent]", "2x T4 W1 [invulnerable 2+ until failed]", edition=edition)
    assert mean(result, "slain") == pytest.approx(2 * 5 / 6 / 6)


def test_a_named_rule_that_zeroes_damage_is_fresh_each_turn():
    blade, options = "A1 WS2+ S8 AP-4 T4 W99", {"charged": True, "rounds": 2}
    named = fight(blade, "corsair voidscarred (channeller stones)", **options)
    assert mean(named, "damage") == pytest.approx(0)
    typed = fight(blade, "A1 WS6+ S1 T4 W9 [first failed save does 0 damage]", **options)
    assert mean(typed, "damage") == pytest.approx((25 / 36) ** 2)


def test_models_that_fight_on_death_take_their_hazard_rolls():
    unit = "2x A1 WS2+ S8 T4 W1 [fight on death, hazardous]"
    result = fight("A1 S8 T4 W99 [torrent, melee]", unit, charged=True)
    # One is slain on 2+. The other dies to either roll; two that live each risk one.
    after_a_loss, unhurt = 1 + 1 - (4 / 6) ** 2, 2 * 2 / 6
    assert mean(result, "slain") == pytest.approx(5 / 6 * after_a_loss + 1 / 6 * unhurt)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize(
    ("others", "refused"),
    [
        ("technomancer + cryptothralls", False),
        ("cryptothralls + technomancer", False),
        ("technomancer + canoptek tomb crawlers", False),
        ("technomancer + cryptothralls + canoptek tomb crawlers", True),
    ],
)
def test_a_retinue_joins_beside_its_character(others, refused, edition):
    result = attack("A1 S8 [torrent]", f"10 necron warriors + {others}", edition=edition)
    assert any("cannot join" in note for note in result.notes) == refused


def test_a_support_weapon_joins_beside_a_conclave():
    result = attack("A1 S8 [torrent]", "guardian defenders + warlock conclave + d-cannon platform")
    assert not any("cannot join" in note for note in result.notes)


def steps(result):
    return {(step.step, step.roll) for weapon in result.weapons for step in weapon.steps}


@pytest.mark.parametrize(
    ("ours", "theirs", "step"),
    [
        ("", "gets back up on 2+", ("a slain model gets back up", "2+")),
        ("", "fight on death 4+", ("a slain model still fights", "4+")),
        ("", "regain D3 wounds", ("wounds regained", "D3")),
        ("", "gains keyword fly", ("keyword gained", "-")),
        ("suffers D3 mortal wounds", "infantry", ("own mortal wounds, first", "D3")),
    ],
)
def test_what_happens_between_attacks_is_a_step(ours, theirs, step):
    sides = f"A2 WS2+ S8 T4 W9 [infantry, {ours}]", f"A1 WS2+ S1 T4 W2 [{theirs}]"
    assert step in steps(fight(*sides, charged=True, rounds=2))


def test_a_worse_copy_of_fight_on_death_says_what_covers_it():
    dying = "A1 WS2+ S1 T4 W1 [fight on death 4+, fight on death 3+]"
    (line,) = fight("A1 WS2+ S8 T4 W9", dying, charged=True).not_applied
    assert line.startswith("fight on death 4+") and "3+" in line
