"""The reader on set formulas, on conditions that a question settles, and on keywords."""

import pytest

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.rules_text import Lexicon, read_rule_text
from tests.scrambled_rules import check_reading, scrambled
from tests.test_rules_text import ATTACK, LEADS, phrases

FALLS = "Each time a model in this unit is destroyed, if it has not fought this phase,"
LINGERS = "do not remove it yet. It can fight after the others, and is later removed from play."
RISES = "The first time the bearer is destroyed, roll one D6: on a 5+, set it back up here, with"
ZERO = "you can change the Damage characteristic of that attack to 0."
PACT = "This unit can use this ability. If it does,"
PICKS = 'select one enemy unit within 5" of this model and roll one D6:'
HURTS = "on a 3+, that unit suffers 2 mortal wounds"
LEXICON = Lexicon(lambda: ["clockwork", "brass guard"])

FORMULAS = {
    f"{FALLS} {LINGERS}": ["unit: fight on death"],
    f"{FALLS} roll one D6, adding 2 to the result if it is a SWARM unit: on a 5+, {LINGERS}": [
        "unit: fight on death 5+",
        "unit: fight on death 3+: own unit swarm",
    ],
    f"{FALLS} roll one D6, subtracting 1 if it is a SWARM model: on a 2+, {LINGERS}": [
        "unit: fight on death 3+",
        "unit: fight on death 2+: non-own swarm",
    ],
    f"{RISES} its full wounds remaining.": ["bearer: gets back up on 5+"],
    f"{RISES} 2 wounds remaining.": [
        "bearer: gets back up on 5+",
        "bearer: gets back up with 2 wounds",
    ],
    "In your Command phase, this model regains up to 5 lost wounds.": ["bearer: regain 5 wounds"],
    "At the end of each phase, this model regains all its lost wounds.": [
        "bearer: regain 20 wounds after each phase"
    ],
    "After this unit has fought, it heals 2 wounds.": [
        "unit: regain 2 wounds after attacking: melee"
    ],
    "Each time this model destroys an enemy model, roll one D6: on a 3+, it regains 2 wounds.": [
        "bearer: regain 2 wounds on 3+ for each kill"
    ],
    f"Twice per battle, when an attack is allocated to the bearer, {ZERO}": [
        "bearer: one attack does 0 damage: if used",
        "bearer: another attack does 0 damage: if used",
    ],
    # Mortal wounds need a switch only if they have a limit, a price or another phase.
    f"Each time this unit ends a Charge move, {PICKS} {HURTS}.": [
        "unit: 2 mortal wounds on 3+: melee and charged"
    ],
    f"At the end of the Fight phase, you can {PICKS} {HURTS}.": [
        "unit: 2 mortal wounds on 3+ afterwards: melee"
    ],
    f"In your Shooting phase, {PICKS} {HURTS} and this model regains up to that many lost wounds": [
        "unit: 2 mortal wounds on 3+ draining: ranged and within 5 and non-overwatch"
    ],
    f"Once per battle, in your Shooting phase, {PICKS} {HURTS}.": [
        "unit: 2 mortal wounds on 3+: ranged and within 5 and if used"
    ],
    f"In your Shooting phase, {PICKS} on a 1, this model suffers 1 mortal wound; {HURTS}.": [
        "unit: 2 mortal wounds on 3+: ranged and within 5 and if used"
    ],
    f"At the end of your Movement phase, {PICKS} {HURTS}.": [
        "unit: 2 mortal wounds on 3+: within 5 and if used"
    ],
    "In your Command phase, this unit heals 2D3 wounds.": ["unit: heal 2D3 wounds"],
    "Once per battle, in your Command phase, this model regains 5 lost wounds.": [
        "bearer: regain 5 wounds: if used"
    ],
    "At dawn this model regains 5 lost wounds.": [],
    f"{LEADS}, in your Command phase, you can return up to two destroyed gears to that unit.": [
        "leading: revive 2 models"
    ],
    'Select one friendly SWARM unit within 5" of this model. That unit heals 4 wounds.': [
        "friendly: heal 4 wounds: own unit swarm"
    ],
    'This unit cannot be targeted by ranged attacks unless the attacking model is within 15".': [
        "unit: lone operative 15"
    ],
    'This model has Lone Operative 9".': ["bearer: lone operative 9"],
    "The bearer has the Firing Deck 7 ability.": ["bearer: firing deck 7"],
    "Twice per battle, you can change one Wound roll or one saving throw made for this unit to an "
    "unmodified 6.": [
        "unit: change one wound to 6: if used",
        "unit: change one save to 6: if used",
    ],
    f"The first time a saving throw is failed for this model, {ZERO}": [
        "bearer: first failed save does 0 damage"
    ],
    f"Twice per turn, when an attack is allocated to the bearer, {ZERO}": [
        "bearer: one attack does 0 damage: if used"
    ],
    "The bearer has a 3+ invulnerable save, but you cannot re-roll it. The first time it fails, "
    "the bearer loses that invulnerable save.": ["bearer: invulnerable 3+ until failed"],
    "Models in this unit gain the SWARM and CLOCKWORK keywords.": [
        "unit: gains keyword swarm",
        "unit: gains keyword clockwork",
    ],
    "This model has CLOCKWORK.": ["bearer: gains keyword clockwork"],
    f"{LEADS}, that unit is eligible to shoot in a turn in which it Fell Back or Advanced.": [
        "leading: assault: ranged"
    ],
    f"{PACT} this unit suffers 2 mortal wounds and its melee attacks have +3 S.": [
        "unit: suffers 2 mortal wounds: if used",
        "unit: +3 strength: melee and if used",
    ],
    "Each time an enemy unit selects this unit as the target of a charge, subtract 3 from the "
    "Charge roll.": ["unit: -3 to be charged"],
}
SETTLED = {
    "If this model is equipped with a brass buckler, it has a 3+ invulnerable save.": [
        "bearer: invulnerable 3+: carries brass buckler"
    ],
    "While this unit contains 7 or more models, its melee attacks have +2 A.": [
        "unit: +2 attacks: melee and own models 7+"
    ],
    "While this model has 1-3 wounds remaining, its melee attacks have +2 S.": [
        "bearer: +2 strength: melee and damaged 3"
    ],
    "While this model has 9 or more wounds remaining, its melee attacks have +2 S.": [
        "bearer: +2 strength: melee and non-damaged 8"
    ],
    "While this unit is an Attached unit, it has Stealth.": ["unit: stealth: attached"],
    "Unless this unit is Battle-shocked, it has Stealth.": [
        "unit: stealth: non-if it is battle-shocked"
    ],
    "While this unit is Battle-shocked, it has Stealth.": [
        "unit: stealth: if it is battle-shocked"
    ],
    "While this unit contains a Winder, it has Stealth.": ["unit: stealth: unit includes winder"],
    f"{ATTACK} that targets a Marked unit, add 1 to the Hit roll.": [
        "unit: +1 to hit: if the target is marked"
    ],
    f"{ATTACK} that targets a Rusted VEHICLE unit, add 1 to the Hit roll.": [
        "unit: +1 to hit: vehicle and if the target is rusted"
    ],
    f"{ATTACK} that targets a non-RUSTED unit, add 1 to the Hit roll.": [
        "unit: +1 to hit: if the target is not rusted"
    ],
    f"{ATTACK} that targets a CLOCKWORK BRASS GUARD unit, add 1 to the Hit roll.": [
        "unit: +1 to hit: clockwork and brass guard"
    ],
    "This unit has Stealth, and enemy units cannot whistle near it.": ["unit: stealth"],
    "This unit has Stealth (unless it whistled).": ["unit: stealth: if its condition is met"],
}


@pytest.mark.parametrize(("text", "expected"), [*FORMULAS.items(), *SETTLED.items()])
def test_a_rule_is_read_with_its_scope_and_conditions(text, expected):
    [rule] = read_rule_text("Knack", text, lexicon=LEXICON)
    assert phrases(rule) == expected


@pytest.mark.parametrize(
    "text",
    [
        "This unit has Stealth. In your Command phase, it regains half of its lost wounds.",
        f"This unit has Stealth. {RISES} a new hat.",
        "You can change one Charge roll made for this unit to an unmodified 6.",
    ],
)
def test_a_formula_in_other_words_is_listed_as_not_read(text):
    [rule] = read_rule_text("Knack", text)
    assert not rule.effects


def test_wounds_that_come_back_after_a_kill_are_no_rule():
    text = "Each time this model destroys a gear, it regains 2 lost wounds."
    assert read_rule_text("Knack", text) == ()


def test_a_status_among_a_stratagems_users_is_an_if():
    text = (
        "WHEN: Fight phase.\nTARGET: One RUSTED INFANTRY unit from your army.\n"
        "EFFECT: Your unit's attacks have +2 S."
    )
    [rule] = read_rule_text("Oil", text, Origin.STRATAGEM, LEXICON)
    assert list(map(str, rule.users)) == ["infantry"]
    assert phrases(rule) == ["unit: +2 strength: melee and if it is rusted"]


def test_a_stratagem_for_either_of_two_units_and_phases_is_open_to_both():
    text = (
        "WHEN: Your Shooting phase, or the Fight phase.\n"
        "TARGET: One SWARM unit from your army, or up to two BEAST units.\n"
        "EFFECT: Your unit's attacks have +2 S."
    )
    [rule] = read_rule_text("Oil", text, Origin.STRATAGEM, LEXICON)
    assert (list(map(str, rule.users)), phrases(rule)) == (["swarm/beast"], ["unit: +2 strength"])


def test_a_second_amount_restored_rules_out_the_first():
    text = (
        "WHEN: Your Command phase.\nTARGET: One CLOCKWORK unit.\nEFFECT: Your unit heals 2 wounds. "
        "If your unit is a SWARM unit, your unit heals D6 wounds instead."
    )
    [rule] = read_rule_text("Oil", text, Origin.STRATAGEM, LEXICON)
    assert phrases(rule) == [
        "unit: heal 2 wounds: non-own unit swarm",
        "unit: heal D6 wounds: own unit swarm",
    ]


def test_a_detachment_hands_out_an_ability_or_a_choice_of_them():
    text = (
        "CLOCKWORK units from your army have the following ability:\nTick: This unit has Stealth."
    )
    [rule] = read_rule_text("Gears", text, Origin.DETACHMENT, LEXICON)
    assert phrases(rule) == ["unit: stealth: own unit clockwork"]

    text = (
        "Select two of the Chimes listed below. Those Chimes are active and their effects apply to "
        "all CLOCKWORK units from your army.\nTick\nThis unit has Stealth.\nTock\n"
        "This unit's attacks have +2 S."
    )
    rules = read_rule_text("Gears", text, Origin.DETACHMENT, LEXICON)
    assert {(rule.name, rule.at_once, *phrases(rule)) for rule in rules} == {
        ("Gears (Tick)", 2, "unit: stealth: own unit clockwork and if chosen"),
        ("Gears (Tock)", 2, "unit: +2 strength: own unit clockwork and if chosen"),
    }


@pytest.mark.parametrize("seed", range(3))
def test_any_text_gives_effects_or_is_not_read(seed):
    for text, origin in scrambled([*FORMULAS, *SETTLED], seed, count=25):
        check_reading(text, origin)
