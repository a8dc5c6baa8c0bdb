"""Names, files and sums find the entries that the user meant."""

import pytest

from mathhammer import attack
from mathhammer.errors import InputError
from mathhammer.model.effects import Role
from mathhammer.reading.questions.arming import armed_with
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.references import read_references
from mathhammer.reading.questions.scenarios import Reader

ARMY = """
edition: 10e
weapons: {Lascannon: BS2+ S20, Épée: WS3+ S5, 爆弾銃: BS4+ S6}
units:
  Squad: {models: 5, points: 80, T: 4, weapons: [boltgun]}
  Tank: {T: 11, weapons: [2x Lascannon]}
  Boss: {leads: Squad, points: 50, T: 4, grants: [lethal hits]}
"""


@pytest.fixture(autouse=True)
def army(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "army.yaml").write_text(ARMY, "utf-8")


def side(text, environment=None, **options):
    references = read_references(text, "attacker")
    reader = Reader(read_options(options), references, None, environment or {})
    force = reader.finder(Role.ATTACKER).force(references)
    return armed_with(force, reader.options.weapon) if reader.options.weapon else force


def profiles(force):
    return [p for model in force.models for weapon in model.weapons for p in weapon.profiles]


@pytest.mark.parametrize(
    ("name", "strength"), [("LAS-CANNON", "20"), ("epee", "5"), ("爆弾銃", "6")]
)
def test_the_users_names_win_however_they_are_given(name, strength):
    for force in (
        side(f"army.yaml:{name}"),
        side(name, profiles="army.yaml"),
        side(name, {"MATHHAMMER_PROFILES": "."}),
    ):
        assert str(profiles(force)[0].strength) == strength


def test_a_windows_path_keeps_its_drive():
    (reference,) = read_references(r"10x C:\lists\army.yaml:Squad", "attacker")
    assert (reference.count, reference.file, reference.name) == (10, r"C:\lists\army.yaml", "Squad")


def test_a_count_resizes_the_unit_and_not_its_leader():
    force = side("10x army.yaml:squad")
    assert ([model.count for model in force.models], force.points) == ([10, 1], 2 * 80 + 50)


@pytest.mark.parametrize(
    ("rest", "damage"),
    [
        ("1", ["D6+1"]),
        ("1, AP-1", ["D6+1"]),
        ("D3", ["D6+D3"]),
        ("2 x BS3+ S4", ["D6", "1"]),
        ("D2 BS3+ S4", ["D6", "2"]),
    ],
)
def test_a_plus_splits_sides_but_not_rolls(rest, damage):
    assert [str(p.damage) for p in profiles(side(f"BS3+ S4 D=D6 + {rest}"))] == damage


def test_modes_and_brackets_follow_a_name():
    (profile,) = profiles(side("plasma gun (Supercharge) [+1 to hit]"))
    assert (profile.mode, str(profile.abilities[-1])) == ("supercharge", "+1 to hit")
    picked = profiles(side("devastators", weapon="missile launcher (krak)"))
    assert [profile.mode for profile in picked] == ["krak"]
    assert profiles(side("devastators", weapon="Krak")) == picked
    with pytest.raises(InputError, match='Did you mean "krak"'):
        side("devastators", weapon="krack")


@pytest.mark.parametrize("text", ["squad + tank", "squad + tank + boss", "boss + tank + squad"])
def test_a_leader_grants_to_its_own_bodyguard_only(text):
    models = side(text, profiles="army.yaml").models
    assert sorted(model.name for model in models if model.abilities) == ["Boss", "Squad"]


@pytest.mark.parametrize("text", ["boss", "boss + boss"])
def test_leaders_without_a_bodyguard_say_that_they_grant_nothing(text):
    force = side(text, profiles="army.yaml")
    assert not any(model.abilities for model in force.models)
    assert "only while it leads" in force.not_applied[0]


def test_a_faulty_weapon_of_another_file_does_not_give_way_to_a_bundled_one(tmp_path):
    (tmp_path / "guns.yaml").write_text("weapons: {boltgun: BS3+ S0}")
    with pytest.raises(InputError, match=r"guns\.yaml:1"):
        side("army.yaml:squad", {"MATHHAMMER_PROFILES": "guns.yaml"})


@pytest.mark.parametrize(
    ("attacker", "target", "cure"),
    [
        ("lascanon", "T4", 'Did you mean "lascannon"'),
        ("lascannon+meltagun", "T4", "spaces around"),
        ("plasma gun (super)", "T4", "supercharge"),
        ("lascannon", "army.yaml", "several entries"),
        ("army.yml:tank", "T4", "no such file"),
        ("lascannon", "meltagun", "weapon"),
    ],
)
def test_a_bad_reference_names_its_cure(attacker, target, cure):
    with pytest.raises(InputError, match=cure):
        attack(attacker, target, exact=True)
