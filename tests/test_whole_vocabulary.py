"""What holds of every effect, in every edition that plays it."""

import pytest

import mathhammer
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, Parameter, Role, Trait, Written

AT_ONCE = 6  # effects that are tried together
NEVER = "titanic"  # no unit here has the keyword
FIGURES = {
    Parameter.AMOUNT: "2",
    Parameter.NUMBER: "2",
    Parameter.PAIR: "2/3",
    Parameter.ROLL: "3+",
    Parameter.BONUS: "+1",
    Parameter.PENALTY: "-1",
}
# For each family: a body, a gun, a second gun and a blade.
_OLD = "toughness: 4, wounds: 2, weapon_skill: 4, ballistic_skill: 4, strength: 4, initiative: 4"
UNITS = {
    "10e": (
        "toughness: 4, wounds: 2",
        "R24 A=D3 BS3+ S5 AP-1 D=D3",
        "R12 A1 BS3+ S4",
        "A2 WS3+ S5",
    ),
    "7e": (f"{_OLD}, attacks: 1", "R24 A2 S5 AP4", "R12 A1 S4", "R=melee S=user AP4"),
    "1992": (f"{_OLD}, attacks: 1", "R24 S5 AP-1", "R12 S4", "R=melee S4 AP-1"),
}
UNITS |= {"9e": UNITS["10e"], "11e": UNITS["10e"], "5e-house": UNITS["7e"]}
FILE = """
edition: "{0}"
weapons:
  Gun: "{2}{5}"
  Sidearm: "{3}"
  Blade: "{4}{5}"
  Knife: "{4}"
units:
  Squad:
    models:
      - {{name: Trooper, count: 2, {1}, save: 4+, leadership: 7, keywords: [infantry],
         abilities: [{6}], weapons: [Gun, Sidearm, Blade, Knife]}}
"""


def phrase(kind, edition):
    figure = "" if kind.written[edition] is Written.BARE else FIGURES.get(kind.figure, "")
    return kind.spelled(figure).replace("KEYWORD", "infantry")


def army(folder, edition, *, on_weapons=(), on_models=()):
    path = folder / f"army{len(list(folder.iterdir()))}.yaml"
    effects = f" {list(on_weapons) or ''}".replace("'", ""), ", ".join(map(repr, on_models))
    path.write_text(FILE.format(edition, *UNITS[edition], *effects))
    return f"{path}:Squad"


def answers(ours, theirs, edition):
    """Shots at half range into cover, shots after a move, and a fight."""
    yield mathhammer.attack(ours, theirs, range=10, cover=True, exact=True)
    yield mathhammer.attack(ours, theirs, range=20, moved=True, exact=True)
    rounds = 2 if edition in ("10e", "11e") else 1
    yield mathhammer.fight(ours, theirs, charged=True, rounds=rounds, exact=True)


@pytest.mark.parametrize("edition", list(map(str, Edition)))
@pytest.mark.parametrize("role", list(Role))
def test_under_a_false_condition_an_effect_changes_nothing_and_is_named(edition, role, tmp_path):
    kinds = [k for k in VOCABULARY.values() if edition in k.meanings and k.role is role]
    # "melee" is a weapon's range, and the condition of Hunter and its like is a limit.
    kinds = [k for k in kinds if k.phrase != "melee" and Trait.NEEDS_ITS_CONDITION not in k.traits]
    texts = [f"{phrase(kind, edition)}: {NEVER}" for kind in kinds]
    plain = army(tmp_path, edition)
    expected = list(answers(plain, plain, edition))
    for at in range(0, len(texts), AT_ONCE):
        some = texts[at : at + AT_ONCE]
        sides = [(plain, army(tmp_path, edition, on_models=some))] * (role is not Role.ATTACKER)
        sides += [(army(tmp_path, edition, on_models=some), plain)] * (role is not Role.TARGET)
        sides += [(army(tmp_path, edition, on_weapons=some), plain)] * (role is Role.ATTACKER)
        for ours, theirs in sides:
            for result, without in zip(answers(ours, theirs, edition), expected, strict=True):
                assert means(result) == pytest.approx(means(without)), some
                named = [line for line in result.not_applied if line.endswith(f"is not {NEVER}")]
                named += [line for line in result.not_applied if "in the blows back" in line]
                assert len(named) >= len(some), (some, result.not_applied)


# Each is true of the squad, whatever it has lost.
ALWAYS = "own infantry and own unit infantry and own models 1+ and non-led"


def more_answers(ours, theirs, edition):
    yield from answers(ours, theirs, edition)
    if edition != "1992":
        yield mathhammer.fight(ours, theirs, charge=7, exact=True)


@pytest.mark.parametrize(
    "edition", ["11e", *(pytest.param(e, marks=pytest.mark.slow) for e in UNITS if e != "11e")]
)
@pytest.mark.parametrize("role", list(Role))
def test_under_a_true_condition_an_effect_acts_as_it_does_with_none(edition, role, tmp_path):
    kinds = [k for k in VOCABULARY.values() if edition in k.meanings and k.role is role]
    kinds = [k for k in kinds if k.phrase != "melee" and Trait.NEEDS_ITS_CONDITION not in k.traits]
    if edition not in ("9e", "10e", "11e"):  # there it stands for --cover, and takes no condition
        kinds = [kind for kind in kinds if kind.phrase != "in cover"]
    plain = army(tmp_path, edition)
    for at in range(0, len(kinds), AT_ONCE):
        bare = [phrase(kind, edition) for kind in kinds[at : at + AT_ONCE]]
        found = []
        for texts in (bare, [f"{text}: {ALWAYS}" for text in bare]):
            sides = army(tmp_path, edition, on_models=texts), plain
            results = more_answers(*sides[:: -1 if role is Role.TARGET else 1], edition)
            found.append(list(map(means, results)))
        for without, result in zip(*found, strict=True):
            assert result == pytest.approx(without), bare


@pytest.mark.parametrize(
    ("ours", "theirs", "chance"),
    [
        ("reroll charge: own unit infantry", "", 1 - (15 / 36) ** 2),
        ("reroll charge: non-own unit infantry", "", 21 / 36),
        ("reroll charge: within 12", "", 1 - (15 / 36) ** 2),
        ("reroll charge: within 6", "", 21 / 36),
        ("+1 to charge: own models 3+", "", 26 / 36),
        ("+1 to charge: own models 4+", "", 21 / 36),
        ("+1 to charge: enemy models 2+", "", 26 / 36),
        ("", "-1 to be charged: own vehicle and infantry", 15 / 36),
        ("", "-1 to be charged: non-infantry", 21 / 36),
    ],
)
def test_a_charge_sees_both_units(ours, theirs, chance):
    body = "A1 WS4+ S4 T4 W1"
    sides = f"3x {body} [infantry, {ours}]", f"2x {body} [vehicle, {theirs}]"
    result = mathhammer.fight(*sides, charge=7, exact=True)
    assert result.metrics["charged"].mean == pytest.approx(chance)


@pytest.mark.parametrize(("keyword", "felt"), [("infantry", 1 / 6), ("mounted", 1)])
def test_feel_no_pain_against_hazardous_sees_its_own_unit(keyword, felt):
    gunner = f"A1 BS4+ S4 T4 W9 [{keyword}, hazardous, feel no pain 2+: own infantry]"
    result = mathhammer.attack(gunner, "T4 W9", exact=True, edition="11e")
    assert result.metrics["self_damage"].mean == pytest.approx(2 / 6 * felt)


def test_in_a_fight_feel_no_pain_by_an_option_holds_against_hazardous():
    sides = "A1 WS4+ S4 T9 W9 [hazardous]", "A1 WS6+ S1 T4 W9"
    result = mathhammer.fight(*sides, with_=["feel no pain 2+"], exact=True, edition="11e")
    assert result.metrics["self_damage"].mean == pytest.approx((2 / 6 + 1 / 36) / 6)


@pytest.mark.parametrize(("toughness", "attacks"), [(5, 1), (4, 1 / 6)])
def test_fighting_on_death_keeps_to_its_condition(toughness, attacks):
    doomed = "A1 WS4+ S4 T1 W1 [fight on death: enemy toughness 5+]"
    result = mathhammer.fight(f"A1 S9 T{toughness} W9 [torrent, melee]", doomed, exact=True)
    assert result.metrics["self_attacks"].mean == pytest.approx(attacks)


@pytest.mark.parametrize(("condition", "slain"), [("own below full", 1), ("own below half", 2)])
def test_healing_asks_of_the_unit_as_it_then_stands(condition, slain):
    # One model of four falls in each round, and a model that is revived comes off the count.
    mob = f"4x A1 WS6+ S1 T1 W1 [revive 1 model: {condition}]"
    blade = "A1 S9 T9 W9 [torrent, melee, one wound is 6]"
    result = mathhammer.fight(blade, mob, rounds=2, exact=True)
    assert result.slain.mean == pytest.approx(slain - 1 / 6)


# Each is false in every one of the answers above, for either side.
FALSE = [
    "own titanic",
    "own unit titanic",
    "non-own infantry",
    "non-infantry",
    "led",
    "attached",
    "advanced",
    "target engaged",
    "non-within 30",
    "enemy models 10+",
    "own models 6+",
    "own wounds left 30+",
    "enemy wounds left 30+",
    "enemy toughness 9+",
    "attack strength 12+",
    "attack damage 9+",
    "weapon lance",
    "weapon with conversion",
    "carries lance",
    "if it rains",
]


def under(condition, edition):
    kinds = [k for k in VOCABULARY.values() if edition in k.meanings]
    kinds = [k for k in kinds if k.phrase != "melee" and Trait.NEEDS_ITS_CONDITION not in k.traits]
    return {kind: f"{phrase(kind, edition)}: {condition}" for kind in kinds}


@pytest.mark.parametrize(
    "edition", ["11e", *(pytest.param(e, marks=pytest.mark.slow) for e in UNITS if e != "11e")]
)
@pytest.mark.parametrize("conditions", [FALSE[:7], FALSE[7:14], FALSE[14:]])
def test_no_kind_of_false_condition_lets_an_effect_act(edition, conditions, tmp_path):
    plain = army(tmp_path, edition)
    expected = list(map(means, answers(plain, plain, edition)))
    for condition in conditions:
        every = army(tmp_path, edition, on_models=under(condition, edition).values())
        for result, without in zip(answers(every, every, edition), expected, strict=True):
            assert means(result) == pytest.approx(without), condition


@pytest.mark.parametrize("edition", ["9e", "10e", "11e"])
@pytest.mark.parametrize("condition", ["melee", "non-ranged", "psychic", "weaker", "half range"])
def test_what_is_read_first_is_named_if_no_shot_meets_its_condition(edition, condition, tmp_path):
    found = under(condition, edition).items()
    texts = [t for k, t in found if Trait.READ_FIRST in k.traits and k.role is not Role.ATTACKER]
    plain, every = army(tmp_path, edition), army(tmp_path, edition, on_models=texts)
    result, without = (mathhammer.attack(plain, it, range=20, exact=True) for it in (every, plain))
    assert means(result) == pytest.approx(means(without))
    assert sum(f": {condition}" in line for line in result.not_applied) == len(texts)


def means(result):
    return {name: metric.mean for name, metric in result.metrics.items()}


@pytest.mark.parametrize(("enemy", "explodes"), [("vehicle", True), ("infantry", False)])
def test_deadly_demise_keeps_to_its_condition(enemy, explodes):
    bomb = "A1 WS6+ S1 T1 W1 [deadly demise 3: vehicle]"
    result = mathhammer.fight(f"A1 S9 T9 W9 [torrent, melee, {enemy}]", bomb, exact=True)
    # It is slain on 2+ and explodes on a 6. If it lives, it needs two 6s to wound.
    assert result.metrics["self_damage"].mean == pytest.approx(5 / 6 / 6 * 3 * explodes + 1 / 216)


def test_one_shot_keeps_to_its_condition():
    blade = "A1 S4 T9 W9 [torrent, melee, one shot: vehicle]"
    result = mathhammer.fight(blade, "A1 WS6+ S1 T4 W9", rounds=2, exact=True)
    assert result.metrics["attacks"].mean == pytest.approx(2)
