"""A stratagem that needs an event or a place on the table has an `if`, and is not bought."""

import pytest
from msgspec.structs import replace

import mathhammer
from mathhammer.reading.notation.effects import read_ability
from tests.datacards import converted, sheet

SHOOTING = "Your Shooting phase."
UNIT = "One FENFOLK unit from your army"
AIM = "Each time a model in your unit makes an attack, add 1 to the Hit roll."


def codex_with(old=None, other=None, **parts):
    card = {"detachment": "Mire Host", "name": "Aim", "cost": 1}
    card |= {"when": SHOOTING, "target": f"{UNIT}.", "effect": AIM} | parts
    return converted(sheet(), old=old, other=other, stratagems=[card])[0]


def effects(codex):
    return [effect.text for rule in codex.detachments[0].stratagems for effect in rule.effects]


@pytest.mark.parametrize(
    ("needs", "words"),
    [
        ("that disembarked from a <k>Transport</k> this turn", "it disembarked"),
        ("that made an **ingress move** this turn", "it has just arrived"),
        ("that is wholly within your army’s Power Matrix", "it is in the power matrix"),
        ("that is within range of an objective", "it is on an objective"),
        ('that is within 7" of a friendly FENFOLK PSYKER model', "a psyker is near"),
    ],
)
def test_what_a_new_card_asks_of_its_user_becomes_an_if(needs, words):
    assert effects(codex_with(target=f"{UNIT} {needs}.")) == [f"+1 to hit: ranged and if {words}"]


def test_so_do_its_timing_and_its_restrictions():
    loss = codex_with(when="Any phase, when a friendly FENFOLK unit is destroyed by an enemy unit.")
    assert effects(loss) == ["+1 to hit: if the target destroyed a friendly unit"]
    late = codex_with(restrictions="You cannot use it in the first or second battle round.")
    assert effects(late) == ["+1 to hit: ranged and if it is round three or later"]


def test_an_ordinary_card_gets_none():
    card = codex_with(target=f"{UNIT} that has not been selected to shoot this phase.")
    assert effects(card) == ["+1 to hit: ranged"]


def test_it_joins_an_if_that_the_effect_has():
    effect = AIM.replace("an attack", "an attack that targets the closest eligible target")
    card = codex_with(target=f"{UNIT} that disembarked from a TRANSPORT this turn.", effect=effect)
    assert effects(card) == [
        "+1 to hit: ranged and if the target is the closest and it disembarked"
    ]


@pytest.mark.parametrize("source", ["old", "other"])
def test_reviewed_effects_stay_as_they_are_until_the_text_changes(source):
    target = f"{UNIT} that disembarked from a TRANSPORT this turn."
    codex = codex_with(target=target)
    (host,) = codex.detachments
    reviewed = replace(host.stratagems[0], effects=(read_ability("lethal hits", ""),))
    known = {source: replace(codex, detachments=(replace(host, stratagems=(reviewed,)),))}
    assert effects(codex_with(target=target, **known)) == ["lethal hits"]
    changed = codex_with(target=target, effect=AIM.replace("Hit", "Wound"), **known)
    assert effects(changed) == ["+1 to wound: ranged and if it disembarked"]


def plan(unit, detachment, **options):
    return mathhammer.allocate(unit, "20x T5 W2 Sv2+ 4++", detachment=detachment, **options)


def bought(unit, detachment, **options):
    return {each.name for each in plan(unit, detachment, cp=3, **options).stratagems}


@pytest.mark.parametrize(
    ("unit", "detachment", "stratagem"),
    [
        ("kabalite warriors", "skysplinter assault", "Skyborne Annihilation"),
        ("termagants", "subterranean assault", "Enfilading Emergence"),
        ("war dog brigand", "helhunt lance", "Merciless Fusillade"),
        ("canoptek doomstalker", "canoptek court", "Cynosure of Eradication"),
    ],
)
def test_a_real_one_is_not_bought_but_is_used_when_named(unit, detachment, stratagem):
    assert stratagem not in bought(unit, detachment)
    assert plan(unit, detachment, rule=stratagem).value > plan(unit, detachment).value


def test_the_rule_for_the_same_state_lets_it_be_bought():
    on = bought("canoptek doomstalker", "canoptek court", rule="power matrix")
    assert "Cynosure of Eradication" in on


def test_a_unit_that_is_itself_the_friend_needs_no_other():
    assert "Merciless Fusillade" in bought("knight despoiler", "helhunt lance")
