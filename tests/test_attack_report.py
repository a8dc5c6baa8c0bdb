"""What the screen of an attack says of weapons and rules."""

import pytest

import mathhammer

UNIT = """
weapons:
  Pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1}
  Fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
units:
  Lord:
    {T: 4, Sv: 3+, W: 4, weapons: [Pistol], abilities: ["invulnerable 5+: ranged"],
     options: [{replace: [Pistol], with: [[Fist]]}],
     rules: {Volley: {source: stratagem, cp: 2, unit: [+1 to hit]}}}
"""


@pytest.fixture
def lord(tmp_path):
    (path := tmp_path / "lord.yaml").write_text(UNIT)
    return f"{path}:Lord"


@pytest.mark.parametrize(
    ("weapon", "options", "rolled"),
    [
        ("A4 WS3+ S4 AP-1 D1", {"with_": "+1 attacks, +2 strength"}, "A5 WS3+ S6 AP-1 D1"),
        ("A1 BS4+ S4 AP0 D1", {"with_": "+1 to hit, +1 ap, +1 damage"}, "A1 BS3+ S4 AP-1 D2"),
        ("A1 BS3+ S4 AP0 D1", {"cover": True}, "A1 BS4+ S4 AP0 D1"),
        ("A1 BS3+ S9 AP-4 D=D6 [melta 2]", {"half_range": True}, "A1 BS3+ S9 AP-4 D=D6+2"),
        ("A1 BS3+ S4 AP0 D1 [rapid fire 1]", {"half_range": True}, "A2 BS3+ S4 AP0 D1"),
        ("A=D6 BS3+ S=D6 AP0 D1 [blast]", {"with_": "+1 strength"}, "A=D6+2 BS3+ S=D6+1 AP0 D1"),
        ("A=D6 S4 AP0 D1 [torrent]", {}, "A=D6 S4 AP0 D1"),
    ],
)
def test_a_weapon_s_line_has_the_figures_that_are_rolled(weapon, options, rolled):
    (line,) = mathhammer.attack(weapon, "10x T4 Sv3+ W2", exact=True, **options).weapons
    assert (line.figures, line.rolled.partition(" [")[0]) == (weapon, rolled)


def test_the_screen_shows_them(run, lord):
    assert (
        "R12 A2 BS3+ S6"
        in run("attack", lord, "T4", "--exact", "--with", "+1 attacks, +2 strength").stdout
    )


def test_a_stratagem_that_could_be_added_is_named(run, lord):
    assert "Volley (2CP)" in run("attack", lord, "T4", "--exact").stdout


def test_a_unit_s_ability_for_the_other_phase_is_named_only_on_request(run, lord):
    question = ("attack", "A1 WS3+ S4 AP-3 D1", lord, "--exact")
    assert "only for ranged" not in run(*question).stdout
    assert "only for ranged" in run(*question, "--explain").stdout
    assert "only for ranged" in run(*question, "--with", "lethal hits: ranged").stdout


def test_a_loadout_that_has_given_up_its_gun_is_not_called_unarmed(run, lord):
    screen = run("loadouts", lord, "--vs", "T4", "--exact").stdout
    assert "no weapons" not in screen and "Fist: needs --melee" in screen


def test_an_aircraft_is_left_out_of_a_charge_because_it_cannot_make_one():
    plan = mathhammer.allocate("A4 WS3+ S7 AP-1 D2 T9 W12 [aircraft]", "T4 W2", charged=True)
    assert [line.partition(": ")[2] for line in plan.not_applied] == ["an Aircraft cannot charge"]
