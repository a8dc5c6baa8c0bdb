"""The reader of rules text, on invented rules in the game's two ways of writing."""

import json
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.rules_text import LONGEST_TEXT, parsing, read_rule_text
from tests.scrambled_rules import check_reading, scrambled
from tests.test_real_rosters import DATA, needs_data

ATTACK = "Each time a model in this unit makes an attack"
LEADS = "While this model is leading a unit"

OLDER = {
    "When making ranged attacks with its brass mortar, this model can target enemy units within "
    "Engagement Range of it (provided no other friendly units are also within Engagement Range of "
    "that enemy unit).": ["bearer: blast while engaged: engaged and weapon brass mortar"],
    'At the end of your Movement phase, select one enemy SWARM unit within 7" of this model and '
    "roll one D6: on a 3+, that unit suffers D3 mortal wounds.": [
        "unit: D3 mortal wounds on 3+: within 7 and swarm and if used"
    ],
    "At the start of the Fight phase, this unit can use this ability. If it does, until the end of "
    "the turn, each time an attack targets this unit, subtract 1 from the Hit roll.": [
        "unit: -1 to be hit: melee and if used"
    ],
    "Each time a model in this unit makes a ranged attack that targets a SWARM unit, add 1 to the "
    "Wound roll.": ["unit: +1 to wound: ranged and swarm"],
    f"{LEADS}, melee weapons equipped by models in that unit have the [CLEAVE 2] ability.": [
        "leading: cleave 2: melee"
    ],
    "Each time this model makes a melee attack, re-roll a Wound roll of 1. If that attack targets "
    "a BEAST or MOUNTED unit, you can re-roll the Wound roll instead.": [
        "bearer: reroll wounds of 1: melee",
        "bearer: reroll wounds: melee and beast/mounted",
    ],
    "Each time a melee attack targets this unit, if the Strength characteristic of that attack is "
    "greater than the Toughness characteristic of this unit, subtract 1 from the Hit roll.": [
        "unit: -1 to be hit: melee and stronger"
    ],
    "Each time a ranged attack is allocated to this model, subtract 2 from the Damage "
    "characteristic of that attack.": ["bearer: -2 damage taken: ranged and allocated"],
    "Each time a ranged attack targets this unit, worsen the Armour Penetration characteristic of "
    "that attack by 2.": ["unit: -2 ap taken: ranged"],
    "Models in this unit have the Feel No Pain 2+ ability against Psychic Attacks and mortal "
    "wounds.": ["unit: feel no pain 2+: psychic/mortal wounds"],
    "The bearer has a 3+ invulnerable save and a Wounds characteristic of 7.": [
        "bearer: invulnerable 3+",
        "bearer: wounds 7",
    ],
    'While a friendly CLOCKWORK unit is within 4" of this model, each time a model in that unit '
    "makes an attack, add 1 to the Wound roll.": [
        "friendly: +1 to wound: own unit clockwork",
        "unit: +1 to wound: own unit clockwork",
    ],
    'While an enemy unit is within 4" of this model, subtract 2 from the Toughness characteristic '
    "of models in that unit.": ["enemy: -2 toughness"],
    "While this model has 1-11 wounds remaining, each time this model makes an attack, subtract 1 "
    "from the Hit roll.": ["bearer: damaged 11"],
    f"{ATTACK} that targets a unit that is Below Half-strength, an unmodified Hit roll of 3+ "
    "scores a Critical Hit.": ["unit: critical hits 3+: enemy below half"],
    'Each time this model makes an attack with its brass harpoon that targets a unit within 7", '
    "you can re-roll the Damage roll.": [
        "bearer: reroll damage: weapon brass harpoon and within 7"
    ],
    f"{ATTACK} that targets a **^^Swarm^^** unit, add 1 to the **Hit roll**.": [
        "unit: +1 to hit: swarm"
    ],
    "Each time this unit ends a Charge move, select one enemy unit within Engagement Range of it "
    "and roll one D6: on a 3-4, that enemy unit suffers 2 mortal wounds; on a 5+, that enemy unit "
    "suffers D6 mortal wounds.": ["unit: 2 mortal wounds on 3-4 or D6 on 5+: melee and charged"],
}
TERSE = {
    "This unit's melee attacks have +3 S and +2 AP.": [
        "unit: +3 strength: melee",
        "unit: +2 ap: melee",
    ],
    "If this unit made a charge move this turn, this unit's melee attacks have [SUSTAINED HITS "
    "3].": ["unit: sustained hits 3: melee and charged"],
    "This unit's ranged attacks that target a <k>Swarm</k>/<k>Beast</k> unit can:<ul><li>Re-roll "
    "hit rolls of 1.</li><li>Re-roll damage rolls.</li></ul>": [
        "unit: reroll hits of 1: ranged and swarm/beast",
        "unit: reroll damage: ranged and swarm/beast",
    ],
    "Melee attacks that target this unit have \u20112 **D**.": ["unit: -2 damage taken: melee"],
    "This model can re-roll rolls to determine the A of a weapon.": ["bearer: reroll attacks"],
    "This model has 3+ InSv.": ["bearer: invulnerable 3+"],
    "This unit has +3 to charge rolls.": ["unit: +3 to charge"],
    "This unit's attacks have [LETHAL HITS: non-SWARM/BEAST].": [
        "unit: lethal hits: non-swarm/beast"
    ],
}


def phrases(rule):
    return [f"{effect.scope}: {effect}" for effect in rule.effects]


@pytest.mark.parametrize(("text", "expected"), [*OLDER.items(), *TERSE.items()])
def test_a_rule_is_read_with_its_scope_and_conditions(text, expected):
    [rule] = read_rule_text("Knack", text)
    assert phrases(rule) == expected
    assert {effect.source.rule for effect in rule.effects} == {"Knack"}


@pytest.mark.parametrize(
    "text",
    [
        "Once per battle, in the Fight phase, this model can use this ability. If it does, until "
        "the end of the phase, melee weapons equipped by this model have the [CLEAVE 3] ability.",
        f"{ATTACK} that targets a unit within range of an objective marker, add 2 to the Hit roll.",
        f"{ATTACK} on a Tuesday, add 1 to the Hit roll.",
        f"{ATTACK}, if the moon is full, add 1 to the Hit roll.",
        "This rule works only on a hill. Models in this unit have the Stealth ability.",
        "Models in this unit have the Stealth ability. They lose it once they have fought.",
    ],
)
def test_what_cannot_be_known_waits_for_a_switch(text):
    [rule] = read_rule_text("Knack", text)
    [effect] = rule.effects
    assert any(condition.is_unknowable for condition in effect.conditions)


def test_a_limit_in_the_name_waits_for_a_switch():
    [rule] = read_rule_text("Knack (Once per battle)", "This unit's melee attacks have +3 S.")
    assert (rule.name, phrases(rule)) == ("Knack", ["unit: +3 strength: melee and if used"])


@pytest.mark.parametrize(
    "text",
    [
        f"{ATTACK}, add 1 to the Hit roll for every banner that it carries.",
        f"{ATTACK}, add 1 to the Hit roll. Its Wound rolls are made by the umpire.",
        f"{ATTACK}, add 2D6 to the Strength characteristic of that attack.",
        "This model never makes an attack that can add 1 to the Hit roll.",
        "This unit's attacks have [BOILING OIL].",
    ],
)
def test_nothing_is_read_in_part(text):
    [rule] = read_rule_text("Knack", text)
    assert (rule.name, rule.effects) == ("Knack", ())


@pytest.mark.parametrize("text", ["", "This unit can march through walls.", "It is painted red."])
def test_text_that_touches_no_roll_gives_no_rule(text):
    assert read_rule_text("Knack", text) == ()


def test_a_choice_gives_a_rule_for_each_mode():
    rules = read_rule_text(
        "Knack",
        "Each time this unit is selected to fight, select one of the following abilities. Until "
        "the end of the phase, melee weapons equipped by models in this unit have that ability:\n"
        "■ [LANCE]\n■ [CLEAVE 1]",
    )
    assert {rule.name: phrases(rule) for rule in rules} == {
        "Knack (Lance)": ["unit: lance: melee and if chosen"],
        "Knack (Cleave 1)": ["unit: cleave 1: melee and if chosen"],
    }


def test_a_core_rule_is_known_by_its_name():
    [rule] = read_rule_text("Feel No Pain 5+", "Its models shrug off wounds.")
    assert phrases(rule) == ["bearer: feel no pain 5+"]
    assert read_rule_text("Lethal Hits", "A Critical Hit wounds at once.") == ()


def test_a_stratagem_says_who_may_use_it_and_in_which_phase():
    text = (
        "WHEN: Your Shooting phase.\nTARGET: One CLOCKWORK INFANTRY unit from your army.\n"
        "EFFECT: Your unit's attacks have +2 to wound rolls."
    )
    [rule] = read_rule_text("Wind Up", text, Origin.STRATAGEM)
    assert list(map(str, rule.users)) == ["clockwork", "infantry"]
    assert (rule.origin, phrases(rule)) == (Origin.STRATAGEM, ["unit: +2 to wound: ranged"])


def test_an_enhancement_says_who_may_bear_it():
    text = "CLOCKWORK model only. Add 3 to the bearer's Toughness characteristic."
    [rule] = read_rule_text("Brass Ribs", text, Origin.ENHANCEMENT)
    assert (list(map(str, rule.users)), phrases(rule)) == (["clockwork"], ["bearer: +3 toughness"])


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_effects_or_is_not_read(seed):
    for text, origin in scrambled([*OLDER, *TERSE], seed, count=25):
        check_reading(text, origin)


@pytest.mark.parametrize("piece", ["■ ", "<", "[a", "if ", "^^", "(see ", "Hit roll ", "&#1"])
def test_the_parser_is_never_given_a_long_text(piece, monkeypatch):
    """That bounds its time. What is done before it is linear, or this would not finish."""
    monkeypatch.setattr(parsing, "_parser", lambda: pytest.fail("the parser was called"))
    for length in parsing.LONGEST_SENTENCE, 20 * LONGEST_TEXT:
        rules = read_rule_text(
            "Knack", f"Add 1 to the Hit roll {'very long ' * 50}{piece * length}"
        )
        assert [rule.effects for rule in rules] == [()]


def test_lark_is_not_imported_until_a_text_needs_it():
    code = (
        "import sys; from mathhammer.reading.importers.rules_text import read_rule_text as read;"
        "import mathhammer.reading.packs.catalogue;"
        "read('Stealth', ''); read('Knack', 'It can swim.'); print('lark' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "False\n"


def abilities_in(path):
    if path.suffix == ".json":
        found = []
        json.loads(path.read_bytes(), object_hook=lambda record: found.append(record) or record)
        return {
            record["name"]: " ".join(c.get("$text", "") for c in record["characteristics"])
            for record in found
            if record.get("typeName") == "Abilities"
        }
    if path.suffix == ".rosz":
        [path] = zipfile.Path(path).iterdir()
    profiles = ElementTree.fromstring(path.read_bytes()).iterfind(".//*[@typeName='Abilities']")
    return {profile.get("name"): "".join(profile.itertext()) for profile in profiles}


@needs_data
def test_most_rules_in_the_sample_rosters_are_read():
    files = sorted((DATA / "rosters").glob("1[01]e-*"))
    rosters = [path for path in files if path.suffix in (".ros", ".rosz", ".json")]
    texts = {item for path in rosters for item in abilities_in(path).items()}
    rules = [rule for name, text in texts for rule in read_rule_text(name, text)]
    assert len(rules) > 20
    assert sum(bool(rule.effects) for rule in rules) >= 0.8 * len(rules)


def test_standing_still_is_settled_by_the_question():
    [rule] = read_rule_text(
        "Knack",
        "In your Movement phase, if this model Remains Stationary, until the end of the turn, "
        "its big gun has the [LANCE] ability.",
    )
    assert phrases(rule) == ["bearer: lance: weapon big gun and stationary"]
