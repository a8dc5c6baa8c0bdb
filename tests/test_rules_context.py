"""The reader on clauses that it only skims, on whom a text means, and on choices and cases."""

import pytest

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.rules_text import read_rule_text
from tests.scrambled_rules import check_reading, scrambled
from tests.test_rules_formulas import LEXICON
from tests.test_rules_text import ATTACK, phrases

MELEE = "the bearer's melee weapons"
PICK = 'Select one enemy unit within 5" of this model and'
VAGUE = "if its condition is met"

SKIMMED = {
    "This unit can swim, and has the Stealth ability.": ["unit: stealth"],
    "This unit can spend a cog, and has the Stealth ability.": [f"unit: stealth: {VAGUE}"],
    "This unit has Stealth, but only if it is oiled.": [f"unit: stealth: {VAGUE}"],
    "Each time a friendly CLOCKWORK unit chimes, that unit has +2 T.": [
        f"friendly: +2 toughness: own unit clockwork and {VAGUE}"
    ],
    "Each time an enemy SWARM unit hums, that unit has -2 T.": [
        "enemy: -2 toughness: own unit swarm and if its condition is met"
    ],
    "This unit has Stealth and, while it is Battle-shocked, a 3+ invulnerable save.": [
        "unit: stealth",
        "unit: invulnerable 3+: if it is battle-shocked",
    ],
}
WORDED = {
    f"Add 3 to the Attacks characteristic and 2 to the Stregth characteristic of {MELEE}.": [
        "bearer: +3 attacks: melee",
        "bearer: +2 strength: melee",
    ],
    f"{ATTACK}, you can re-roll the Wound and Damage rolls.": [
        "unit: reroll wounds",
        "unit: reroll damage",
    ],
    f"{ATTACK} that targets a SWARM unit, add 2 to the Hit roll. {ATTACK} that targets any other "
    "unit, add 1 to the Wound roll.": ["unit: +2 to hit: swarm", "unit: +1 to wound: non-swarm"],
    "This unit's Blast weapons have +2 S, and its other ranged weapons have +3 S.": [
        "unit: +2 strength: weapon with blast",
        "unit: +3 strength: ranged and non-weapon with blast",
    ],
    f"{ATTACK} that targets a SWARM or Hidden unit, add 2 to the Hit roll.": [
        "unit: +2 to hit: swarm",
        "unit: +2 to hit: non-swarm and if the target is hidden",
    ],
    "This unit's melee attacks have +3 A for every 10 models in this unit.": [
        f"unit: +3 attacks: melee and own models {models}+" for models in (10, 20, 30)
    ],
}
LATE_PHRASES = {
    "Select one brass gun equipped by the bearer. That weapon has +4 S.": [
        "bearer: +4 strength: weapon brass gun and non-weapon with spare"
    ],
    "You can only select one enemy unit as the target of all of this unit's attacks, and its "
    "ranged attacks have +4 S.": ["unit: cannot split fire: ranged", "unit: +4 strength: ranged"],
    "Each time a melee attack is allocated to this model, change the Damage characteristic of that "
    "attack to 2.": ["bearer: damage taken becomes 2: melee and allocated"],
    "This model's Deadly Demise ability inflicts mortal wounds on a 2+ instead of only a 6.": [
        "bearer: deadly demise on 2+"
    ],
    "This unit can ignore modifiers to its Charge rolls and Damage characteristics.": [
        "unit: ignore damage modifiers",
        "unit: ignore charge modifiers",
    ],
    "This unit can re-roll Hazardous tests and Damage rolls.": [
        "unit: reroll hazard rolls",
        "unit: reroll damage",
    ],
    "Each time this unit's winding key activates, you can re-roll the dice to see how many wounds "
    "are mended.": ["unit: reroll healing"],
    "In each player's Command phase, this model regains 4 lost wounds.": [
        "bearer: regain 4 wounds",
        "bearer: heals in each turn",
    ],
    "Each time an enemy unit targets this model, after that unit has made its attacks, this model "
    "can fight.": ["bearer: fights again when attacked"],
    "When this model is destroyed, roll one D6: on a 5+, do not remove it from view. It can "
    "shoot after the rest.": ["bearer: shoot on death 5+"],
    "Each time a melee attack is allocated to this model, after the foe has made its attacks, roll "
    "one D6 (to a maximum of six D6): for each 2+, the attacking unit suffers 3 mortal wounds.": [
        "bearer: 3 mortal wounds on 2+ per attack allocated up to 6 times: melee"
    ],
    "This model has +2 T. Each time this model destroys a SWARM unit, this model regains 4 "
    "wounds.": [
        "bearer: +2 toughness",
        "bearer: regain 4 wounds after destroying a unit: swarm",
    ],
    "The first time this model is destroyed, take a Leadership test. If that test is passed, set "
    "it back up here, with its full wounds remaining.": ["bearer: gets back up on a passed test"],
    "Melee attacks that target this unit have -2 A.": [
        "enemy: -2 attacks: melee and if it attacks this unit"
    ],
}
DICE = {
    f"{PICK} roll one D6 for each model in that unit: for each 3+, it suffers 2 mortal wounds.": [
        "unit: 2 mortal wounds on 3+ per enemy model: within 5 and if used"
    ],
    f"{PICK} roll one D6, subtracting 2 from the result if it is a SWARM unit: on a 2-3, that unit "
    "suffers 1 mortal wound; on a 4+, that unit suffers 4 mortal wounds.": [
        "unit: 1 mortal wound on 2-3 or 4 on 4+: within 5 and non-swarm and if used",
        "unit: 1 mortal wound on 4-5 or 4 on 6: within 5 and swarm and if used",
    ],
    "Each time a model in this unit is destroyed by a melee attack, roll one D6: on a 3+, the "
    "attacking unit suffers 2 mortal wounds.": ["unit: 2 mortal wounds on 3+ when slain"],
}
INSTEAD = {
    f"{ATTACK}, add 1 to the Hit roll. If that attack targets a SWARM unit, add 1 to the Wound "
    "roll instead.": ["unit: +1 to hit: non-swarm", "unit: +1 to wound: swarm"],
    f"{ATTACK}, add 1 to the Hit roll. If this unit is Hidden, add 1 to the Wound roll instead.": [
        "unit: +1 to hit: non-if it is hidden",
        "unit: +1 to wound: if it is hidden",
    ],
    "This unit's attacks have:\n■ +2 S.\n■ Or: If the target is a SWARM unit, +5 S.": [
        "unit: +2 strength",
        "unit: +3 strength: swarm",
    ],
}
READ = SKIMMED | WORDED | LATE_PHRASES | DICE | INSTEAD

MODES = {
    "This unit's attacks have [LANCE] or [CLEAVE 2].": {
        "Lance": ["unit: lance: if chosen"],
        "Cleave 2": ["unit: cleave 2: if chosen"],
    },
    f"{ATTACK}, add 2 to the Hit roll, or add 2 to the Wound roll.": {
        "+2 to hit": ["unit: +2 to hit: if chosen"],
        "+2 to wound": ["unit: +2 to wound: if chosen"],
    },
    f"Add 1 to the Damage characteristic of {MELEE} for each gong (to a maximum of +2).": {
        f"+{n} damage": [f"bearer: +{n} damage: melee and if chosen"] for n in (1, 2)
    },
    f"Add D3 to the Damage characteristic of {MELEE}.": {
        f"+{n} damage": [f"bearer: +{n} damage: melee and if chosen"] for n in (1, 2, 3)
    },
    f"{PICK} roll one D6, adding 3 to the result if it is Hidden: on a 5+, that unit suffers 4 "
    "mortal wounds.": {
        "Usual": ["unit: 4 mortal wounds on 5+: within 5 and if chosen"],
        "Target hidden": ["unit: 4 mortal wounds on 2+: within 5 and if the target is hidden"],
    },
    "At dawn, choose a Chime.\nTick\nIt rings out.\nThis unit has Stealth.\nTock, and then a hush\n"
    "This unit's attacks can:\n■ Re-roll damage rolls.\n■ Re-roll wound rolls.": {
        "Tick": ["unit: stealth: if chosen"],
        "Tock, and then a hush": [
            "unit: reroll damage: if chosen",
            "unit: reroll wounds: if chosen",
        ],
    },
}


@pytest.mark.parametrize(("text", "expected"), READ.items())
def test_a_rule_is_read_with_its_scope_and_conditions(text, expected):
    [rule] = read_rule_text("Knack", text, lexicon=LEXICON)
    assert phrases(rule) == expected


@pytest.mark.parametrize(("text", "expected"), MODES.items())
def test_what_is_settled_in_play_gives_a_mode_for_each_outcome(text, expected):
    rules = read_rule_text("Knack", text, lexicon=LEXICON)
    assert {rule.mode: phrases(rule) for rule in rules} == expected
    assert {rule.at_once for rule in rules} == {1}


@pytest.mark.parametrize(
    "text",
    [
        f"For each gong that it has struck, add 1 to the Damage characteristic of {MELEE}.",
        "This unit has +2 T (but it cannot be made better than a wall).",
        f"{PICK} roll two D6: for each 4+, it suffers 1 mortal wound. At night it is on a "
        "2+ instead.",
        "This unit has Stealth. When it fights its Wound rolls are the umpire's.",
        "When a gong sounds for a unit, that unit has -2 T.",
        "Old Tom has +2 T.",
        "Once per turn, when an attack targets this unit, subtract 1 from the Hit roll.",
        "This unit has Stealth. Roll one D6 for each unit that the gong wakes: on a 2+, that unit "
        "suffers twice as many mortal wounds.",
    ],
)
def test_skimming_never_drops_a_figure_or_guesses_at_a_penalty(text):
    [rule] = read_rule_text("Knack", text)
    assert not rule.effects


def test_titled_sections_hold_together_unless_their_lead_makes_them_a_choice():
    sections = (
        "\nTick\nCLOCKWORK units only. This unit has Stealth."
        "\nTock\nSWARM units only. This unit has +2 T."
    )
    [rule] = read_rule_text("Gears", f"Gears turn.{sections}", Origin.DETACHMENT, LEXICON)
    assert phrases(rule) == [
        "unit: stealth: own unit clockwork",
        "unit: +2 toughness: own unit swarm",
    ]

    rules = read_rule_text("Gears", f"Roll for a gear.{sections}", Origin.DETACHMENT, LEXICON)
    assert [rule.mode for rule in rules] == ["Tick", "Tock"]


def test_a_stratagem_for_one_model_is_not_for_its_whole_unit():
    text = "WHEN: Any phase.\nTARGET: One CHARACTER model.\nEFFECT: Your model has +2 T."
    [rule] = read_rule_text("Oil", text, Origin.STRATAGEM, LEXICON)
    assert phrases(rule) == ["unit: +2 toughness: own character"]


def test_a_psychic_abilitys_mortal_wounds_are_psychic():
    [rule] = read_rule_text("Stare (Psychic)", f"{PICK} that unit suffers 4 mortal wounds.")
    assert phrases(rule) == ["unit: 4 psychic mortal wounds: within 5 and if used"]


@pytest.mark.parametrize("seed", range(3))
def test_any_text_gives_effects_or_is_not_read(seed):
    for text, origin in scrambled([*READ, *MODES], seed, count=25):
        check_reading(text, origin)
