"""Named rules: what is on by default, the switches, and what an answer says of them."""

import json

import pytest
from pytest import approx

import mathhammer

ARMY = """
weapons:
  Gun: R24 A6 BS4+ S4
  Blade: A6 WS4+ S4
units:
  Squad:
    toughness: 4
    wounds: 9
    points: 100
    keywords: [infantry, grenades, smoke]
    weapons: [Gun, Blade]
    rules:
      Drill: [+1 to hit]
      Fury: ["+1 to wound: charged"]
      Tank Hunters: ["+1 to wound: vehicle"]
      Hold the Line: ["+1 attacks: if holding", "+1 attacks: vehicle and if holding"]
      Stance (Wild): ["+6 attacks: if chosen"]
      Stance (Wary): ["-1 to be hit: if chosen"]
      Shields: [invulnerable 4+]
      Curse: {enemy: [-1 toughness]}
      Riddle: []
      Volley: {source: stratagem, cp: 2, unit: ["double attacks: ranged"]}
  Hero:
    leads: Squad
    toughness: 4
    points: 50
    weapons: [Gun]
    rules:
      Keen Eye: [+1 skill]
      Inspire: {leading: [reroll wounds]}
  Loner:
    toughness: 4
    keywords: [character]
    weapons: [Gun]
    rules:
      Inspire: {leading: [reroll wounds]}
"""
WALL = "T4 W99"


@pytest.fixture
def army(tmp_path):
    path = tmp_path / "army.yaml"
    path.write_text(ARMY)
    return path


@pytest.fixture
def attack(army):
    def attack(attacker="Squad", target=WALL, **options):
        return mathhammer.attack(attacker, target, profiles=army, exact=True, **options)

    return attack


def statuses(result):
    return {rule["name"]: rule["status"] for rule in result.to_dict()["rules"]}


def mean(result, metric):
    return result.metrics[metric].mean


def test_what_always_holds_is_on_and_each_rule_has_its_status(attack):
    result = attack()
    assert statuses(result) == {
        "Drill": "applied",
        "Keen Eye": "applied",
        "Inspire": "applied",
        "Fury": "available",
        "Hold the Line": "available",
        "Stance (Wild)": "available",
        "Curse": "available",
        "Volley": "available",
        "Tank Hunters": "idle",
        "Stance (Wary)": "idle",
        "Shields": "idle",
        "Riddle": "not read",
    }


def test_a_units_rule_covers_its_leader_and_a_leaders_own_does_not_cover_the_unit(attack):
    assert [weapon.means["hits"] for weapon in attack().weapons] == approx([4, 5])


def test_a_leaders_rule_needs_a_bodyguard(attack):
    assert mean(attack(), "wounds") == approx(9 * 3 / 4)
    alone = attack("Loner")
    assert (mean(alone, "wounds"), statuses(alone)["Inspire"]) == (approx(3 / 2), "idle")


def test_a_switch_takes_the_if_as_true_and_leaves_the_other_conditions(attack):
    assert mean(attack(rule="hold the line"), "attacks") == approx(14)
    assert mean(attack(target=f"{WALL} [vehicle]", rule="hold the line"), "attacks") == approx(16)
    assert statuses(attack(rule="fury"))["Fury"] == "available"


def test_a_mode_is_switched_on_by_its_own_name(attack):
    assert mean(attack(rule="wild"), "attacks") == approx(24)
    with pytest.raises(mathhammer.InputError, match=r"Stance \(Wild\).* or .*Stance \(Wary\)"):
        attack(rule="stance")


def test_a_rule_can_be_inflicted_on_the_enemy(attack):
    assert mean(attack(rule="curse"), "wounds") == approx(9 * 8 / 9)


def test_the_target_has_its_own_switch(attack):
    result = attack("A6 BS4+ S4", "Squad", target_rule="wary")
    assert mean(result, "hits") == approx(2)
    assert {rule["side"] for rule in result.to_dict()["rules"]} == {"target"}
    assert statuses(result)["Shields"] == "applied"


def test_rules_can_be_left_out(attack):
    assert mean(attack(no_rule="drill"), "hits") == approx(3 + 4)
    assert mean(attack(no_rules=True), "hits") == approx(6)
    assert mean(attack(no_rules=True, rule="drill"), "hits") == approx(8)


@pytest.mark.parametrize("option", ["rule", "target_rule", "no_rule"])
def test_an_unknown_rule_is_refused_with_the_candidates(attack, option):
    with pytest.raises(mathhammer.InputError, match=r'no rule here is called "dril".*"Drill"'):
        attack(target="Squad", **{option: "dril"})


@pytest.mark.parametrize(("edition", "name"), [("10e", "Explosives"), ("11e", "Grenade")])
def test_a_core_stratagem_answers_to_either_editions_name(attack, edition, name):
    assert mean(attack(rule=name, edition=edition), "mortal_wounds") == approx(3)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"rule": "tank shock"}, "needs the monster or vehicle keyword"),
        ({"rule": "grenade", "range": 9}, 'beyond 8"'),
        ({"rule": "riddle"}, "not read"),
        ({"target_rule": "go to ground"}, "11e has no such stratagem"),
    ],
)
def test_a_rule_that_cannot_be_used_is_named_with_the_reason(attack, options, reason):
    result = attack(target="Squad", **options)
    assert any(reason in line for line in result.not_applied)
    assert result.damage.mean == approx(attack(target="Squad").damage.mean)


def test_try_rules_gives_a_row_and_a_cost_to_each_rule_that_could_help(army):
    table = mathhammer.compare("Squad", WALL, profiles=army, exact=True, try_rules=True)
    rows = {row.tried: row for row in table.rows if row.tried}
    assert {name: row.cp for name, row in rows.items()} == {
        **dict.fromkeys(("Hold the Line", "Stance (Wild)", "Curse")),
        **{"Volley": 2, "Command Re-roll": 1, "Explosives": 1},
    }
    assert rows["Volley"].scores[0].gain.mean == approx(9 * 3 / 4)
    assert rows["Explosives"].scores[0].gain.mean == approx(3)


def test_the_screen_is_short_and_explain_has_the_rest(army, run):
    short = run("attack", "Squad", WALL, "--profiles", army, "--exact").stdout
    assert all(text in short for text in ("Drill", "Fury (--charged)", "Volley (2CP)", "Riddle"))
    assert "Tank Hunters" not in short
    whole = run("attack", "Squad", WALL, "--profiles", army, "--exact", "--explain").stdout
    assert "+1 to wound, if the enemy is VEHICLE" in whole
    page = run("attack", "Squad", WALL, "--profiles", army, "--exact", "--format", "html").stdout
    assert "Tank Hunters" in page.partition("<details>")[2]


def test_the_rules_command_lists_effect_time_and_source(army, run):
    listed = json.loads(run("rules", f"{army}:Squad", "--format", "json").stdout)["rules"]
    rules = {rule["name"]: (rule["effects"], rule["when"], rule["source"]) for rule in listed}
    assert rules["Drill"] == (["+1 to hit"], "by default", "datasheet")
    assert rules["Volley"] == (["double attacks: ranged"], "with --rule", "stratagem")
    assert rules["Riddle"] == ([], "not read", "datasheet")


def test_a_suite_takes_the_switches(army, tmp_path):
    suite = tmp_path / "suite.yaml"
    suite.write_text(
        f"cases:\n- attacker: army.yaml:Squad\n  target: {WALL}\n  rule: [volley]\n"
        "  no_rule: drill\n  expect: {hits: 14}\n"
    )
    assert mathhammer.check(suite).passed


def test_units_that_are_alike_are_folded_on_screen_and_kept_in_the_data(run):
    sides = ["compare", "marines", "marines", "lascannon", "--vs", "knight", "--vs", "knight"]
    assert [line.split()[:2] for line in run(*sides).stdout.splitlines() if "(x2)" in line][:2] == [
        ["knight", "(x2)"],
        ["marines", "(x2)"],
    ]
    assert len(json.loads(run(*sides, "--format", "json").stdout)["results"]) == 6


def test_durability_counts_attacks_for_each_hundred_points_lost():
    targets = ["T4 W100 100pts", "T8 W100 100pts", "T4 W100 400pts"]
    table = mathhammer.compare("A6 S4 [torrent]", targets, exact=True, durability=True)
    assert [(each.target, each.overall.mean) for each in table.durability] == [
        (targets[1], approx(100)),
        (targets[0], approx(100 / 3)),
        (targets[2], approx(100 / 12)),
    ]


def test_no_rules_leaves_a_unit_its_core_abilities():
    ask = {"attacker": "A6 S20 AP-6 [torrent]", "target": "world eaters chaos spawn", "exact": True}
    assert mathhammer.attack(**ask, no_rules=True).damage.mean == pytest.approx(5 * 4 / 6, 0.01)


@pytest.mark.parametrize("name", ["guided", "greater good", "ftgg", "markerlight"])
def test_a_rule_answers_to_what_players_call_it_and_a_mode_brings_its_rule(name):
    result = mathhammer.attack("crisis sunforge", "T4 W99", rule=name, exact=True)
    assert result.metrics["hits"].mean == pytest.approx(6 * 4 / 6)


def test_half_range_is_within_half_the_weapon_s_range():
    def hits(reach):
        weapon = f"R{reach} A6 BS4+ S4 [+1 to hit: within 12]"
        return mathhammer.attack(weapon, "T4", half_range=True, exact=True).metrics["hits"].mean

    assert (hits(24), hits(30)) == pytest.approx((4, 3))


def test_a_rule_that_only_lets_a_unit_shoot_is_not_offered_until_it_advances():
    def status(**options):
        result = mathhammer.attack("eradicators", "T4", exact=True, **options)
        return {r.status for r in result.rules if r.name.startswith("Combat Doctrines")}

    assert (status(), "available" in status(advanced=True)) == ({"idle"}, True)


def test_the_second_unit_of_a_fight_spends_its_command_reroll_on_its_own_dice():
    unit = "A1 WS4+ S4 T4 W9"
    result = mathhammer.fight(unit, unit, target_rule="command re-roll", exact=True)
    assert result.metrics["self_damage"].mean == pytest.approx(1 / 2 * 3 / 4 + 1 / 4 * 1 / 2)


def test_a_grenade_needs_a_target_in_sight():
    unit = "5x A1 BS3+ S4 T4 W2 [grenades]"
    result = mathhammer.attack(unit, "T4 W99", rule="grenade", indirect=True, exact=True)
    assert result.damage.mean == 0 and "in sight" in " ".join(result.not_applied)
