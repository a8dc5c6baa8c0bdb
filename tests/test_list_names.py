"""Naming the units of a list, and what their weapons are called in an answer."""

import pytest

from mathhammer.errors import InputError
from tests.test_names import side

LIST = """\
+ FACTION KEYWORD: Chaos - World Eaters

Char1: 1x Khârn the Betrayer (100 pts): Gorechild, Plasma pistol
Char2: 1x Master of Executions (60 pts): Axe of dismemberment, Bolt pistol
10x Khorne Berzerkers (180 pts): 10 with Chainblade, Plasma pistol
1x Maulerfiend (150 pts): Maulerfiend fists, 2x Magma cutter
1x Maulerfiend (160 pts): Maulerfiend fists, 2x Magma cutter
1x Helbrute (120 pts): Multi-melta, Missile launcher, Close combat weapon
1x Helbrute (120 pts): Twin lascannon, Missile launcher, Close combat weapon
"""
FILE = """
edition: 11e
weapons:
  Claws (Guard): A2 WS3+ S4 AP0 D1
  Claws (Lord): A5 WS2+ S6 AP0 D1
  Gun: R24 A1 BS3+ S4 AP0 D1
  Cannon: R24 A1 BS3+ S9 AP0 D1
units:
  Guard: {T: 4, weapons: [Claws (Guard), Gun], options: [{replace: Gun, with: [Cannon]}]}
  Fast Swarm: {T: 3, weapons: [Claws (Guard)]}
  Slow Swarm: {T: 3, weapons: [Claws (Guard)]}
  Lord: {T: 5, weapons: [Claws (Lord)], keywords: [character], leads: Slow Swarm}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    (tmp_path / "we.txt").write_text(LIST, encoding="utf-8")
    (tmp_path / "a.yaml").write_text(FILE, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def weapons(force):
    return {weapon.name for model in force.models for weapon in model.weapons}


def refusal(text):
    with pytest.raises(InputError) as error:
        side(text)
    return str(error.value)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("we.txt:maulerfiends", "Maulerfiend"),
        ("we.txt:mauler", "Maulerfiend"),
        ("we.txt:mas exec", "Master of Executions"),
        ("we.txt:6 berzerkers", "6x Khorne Berzerkers + Khârn the Betrayer"),
        ("we.txt:6x berzerkers", "6x Khorne Berzerkers + Khârn the Betrayer"),
    ],
)
def test_part_of_a_name_will_do_and_copies_are_one(text, name):
    assert side(text).name == name


def test_units_that_differ_are_offered_with_what_tells_them_apart():
    assert '"a.yaml:fast" (alone) or "a.yaml:slow" (led by Lord)' in refusal("a.yaml:swarm")
    assert '"we.txt:Helbrute 2" (with Twin lascannon)' in refusal("we.txt:helb")


def test_an_unknown_name_lists_only_units():
    assert refusal("a.yaml:zzz").endswith("It has: Guard, Fast Swarm, Slow Swarm, Lord.")


@pytest.mark.parametrize("name", ["khorne berzerkers", "10 khorne berzerkers", "khorne"])
def test_a_later_part_is_looked_for_in_the_file_before_it(name):
    assert side(f"we.txt:kharn + {name}").units == side("we.txt:kharn + we.txt:khorne").units


@pytest.mark.parametrize(
    ("name", "note"), [("berzerkers", 'write "we.txt:berzerkers"'), ("jakhals", "not in we.txt")]
)
def test_a_later_part_from_elsewhere_says_so(name, note):
    assert note in " ".join(side(f"we.txt:kharn + {name}").notes)


def test_a_leader_alone_names_its_unit():
    assert 'ask for "a.yaml:Slow Swarm"' in " ".join(side("a.yaml:lord").notes)
    assert not side("a.yaml:lord + slow swarm").notes


def test_a_weapon_has_a_suffix_only_beside_its_namesake_and_then_its_bearer_s():
    assert weapons(side("a.yaml:fast")) == {"Claws"}
    assert weapons(side("a.yaml:slow")) == {"Claws (Slow Swarm)", "Claws (Lord)"}


@pytest.mark.parametrize("choice", ["Claws (Guard)", "Claws (Slow Swarm)"])
def test_either_suffix_picks_a_weapon(choice):
    assert weapons(side("a.yaml:slow", weapon=[choice])) == {"Claws (Slow Swarm)"}


def test_a_table_of_loadouts_does_not_repeat_the_file(run):
    status, table, _ = run("loadouts", "a.yaml:Guard", "--vs", "marines")
    assert status == 0 and "Guard" in table and "a.yaml" not in table
