"""A user's own table of effects, over the shipped pack."""

from pathlib import Path

import pytest

import mathhammer
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.loadouts import names_in
from mathhammer.reading.packs.catalogue import Packs
from tests.packs import ELEVENTH
from tests.test_rules_text import phrases

HEAD = "table of effects: 1\nedition: 11e\n"
STORED = Path(__file__).parent / "stored" / "table-of-effects.yaml"


def by_name(rules):
    return {rule.name: phrases(rule) for rule in rules}


def house(tmp_path, factions):
    path = tmp_path / "house.yaml"
    path.write_text(f"{HEAD}factions: {factions}", encoding="utf-8")
    return path


def under(path):
    return Packs([path], shipped_only=True)[Edition.ELEVENTH]


def test_a_stored_table_opens_whole(run):
    catalogue = under(STORED)
    assert "3 units" in run("validate", STORED).stdout
    assert by_name(catalogue.sheet_of("Necrons", "Immortals").rules) == {
        "Steady Aim": ["unit: +1 to hit: ranged and stationary"]
    }
    kinds = catalogue.sheet_of("Space Marines", "Intercessor Squad").unit.kinds
    assert [[rule.name for rule in kind.rules] for kind in kinds] == [[], ["Old Hand"]]
    assert by_name(catalogue.army_rules("Necrons"))["Living Metal"] == ["unit: feel no pain 6+"]
    watch = catalogue.detachment("Necrons", "night watch")
    assert [(rule.name, rule.cp) for rule in watch.stratagems] == [("Overwind", 2)]
    assert by_name(catalogue.enhancement("Necrons", "mainspring").rules) == {
        "Mainspring": ["bearer: +3 toughness"]
    }


def test_a_table_s_wargear_has_its_effects_wherever_it_is_offered_and_keeps_its_guns():
    sheet = under(STORED).sheet_of("Tau", "Crisis Sunforge Battlesuits")
    choices = [choice for option in sheet.unit.options for choice in option.choices]
    offered = {rule for choice in choices for rule in choice.wargear}
    assert by_name(offered) == {"Shield Drone": ["bearer: +2 wounds"]}
    assert any("carbine" in name for choice in choices for name in names_in(choice))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("table of effects: 2\nedition: 11e", 'version "2"'),
        ("table of effects: 1\nedition: 10e", "edition: 11e"),
        (HEAD + "factions: {Orks: {unit: {}}}", "unit"),
        (HEAD + "factions: {Orks: {units: {Boyz: {rules: {Loud: [shouting]}}}}}", "shouting"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        mathhammer.attack("boyz", "T4", profiles=tmp_path / "bad.yaml", exact=True)


def test_a_table_takes_the_place_of_our_rules_unit_by_unit(tmp_path):
    catalogue = under(house(tmp_path, "{Orks: {units: {Boyz: {rules: {Loud: [+1 to hit]}}}}}"))
    assert by_name(catalogue.sheet_of("Orks", "Boyz").rules) == {"Loud": ["unit: +1 to hit"]}
    assert catalogue.sheet_of("Orks", "Nobz").unit == ELEVENTH.sheet_of("Orks", "Nobz").unit


@pytest.mark.parametrize(
    ("factions", "cure"),
    [("{Nekrons: {units: {}}}", "Necrons"), ("{Necrons: {units: {Imortals: {}}}}", "Immortals")],
)
def test_a_slip_in_a_typed_table_is_refused(run, tmp_path, factions, cure):
    path = house(tmp_path, factions)
    assert f'Did you mean "{cure}"' in run("attack", "A1 BS3+ S4", "T4", "--profiles", path).stderr
    assert run("validate", path).status != 0


def test_a_rule_without_effects_keeps_ours_on_the_models_that_have_it(tmp_path):
    path = house(tmp_path, "{Necrons: {units: {The Silent King: {rules: {Damaged: []}}}}}")
    kinds = under(path).sheet_of("Necrons", "The Silent King").unit.kinds
    held = {kind.name: [(rule.name, len(rule.effects)) for rule in kind.rules] for kind in kinds}
    assert held == {"Triarchal Menhir": [], "Szarekh": [("Damaged", 2)]}
