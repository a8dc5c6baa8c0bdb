"""The conditions of effects that are read before any attack is made."""

import pytest

import mathhammer

SHOT = "A1 S8 [torrent]"  # wounds T4 on 2+
BLOW = "A1 S8 T9 W9 [torrent, melee]"
HARMLESS = "A1 WS2+ S1 T4 W1"


def mean(result, metric):
    return result.metrics[metric].mean


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("ranged", True),
        ("melee", False),
        ("stronger", True),
        ("attack strength 8+", True),
        ("attack strength 9+", False),
        ("non-psychic", True),
        ("within 12", True),
        ("within 6", False),
        ("own character", False),
        ("own models 1+", True),
        ("enemy models 2+", False),
    ],
)
def test_a_model_gets_back_up_only_under_its_condition(condition, holds):
    target = f"T4 W1 [gets back up on 2+: {condition}]"
    result = mathhammer.attack(SHOT, target, range=10, exact=True)
    assert mean(result, "destroyed") == pytest.approx(5 / 6 * (1 / 6 if holds else 1))


@pytest.mark.parametrize(("phase", "destroyed"), [("ranged", 5 / 6), ("melee", 5 / 6)])
def test_getting_back_up_asks_which_phase_has_ended(phase, destroyed):
    target = f"T4 W1 [gets back up: {phase}]"
    # It is always there for the blow if it rises after shots; if not, a shot is its end.
    result = mathhammer.attack(f"{SHOT} + {BLOW}", target, shoot=True, melee=True, exact=True)
    assert mean(result, "destroyed") == pytest.approx(destroyed)


def test_an_option_is_given_only_to_the_models_that_meet_its_condition():
    unit, rule = "5x T4 W1 + 1x T4 W4 [character]", "gets back up: own character"
    result = mathhammer.attack("A6 S8 [torrent]", unit, target_with=rule, exact=True)
    assert mean(result, "slain") == pytest.approx(5 - (5 / 6) ** 6)


@pytest.mark.parametrize(("toughness", "chance"), [(4, 3 / 6), (5, 4 / 6)])
def test_fight_on_death_sees_the_toughness_of_the_enemy(toughness, chance):
    dying = f"{HARMLESS} [fight on death 4+, fight on death 3+: enemy toughness 5+]"
    enemy = f"A1 S8 T{toughness} W9 [torrent, melee]"
    result = mathhammer.fight(enemy, dying, charged=True, exact=True)
    assert mean(result, "self_attacks") == pytest.approx(1 / 6 + 5 / 6 * chance)


@pytest.mark.parametrize(("keyword", "explodes"), [("", False), ("vehicle, ", True)])
def test_deadly_demise_sees_its_own_keywords(keyword, explodes):
    bomb = f"{HARMLESS} [{keyword}deadly demise 3: own vehicle]"
    result = mathhammer.fight(BLOW, bomb, charged=True, exact=True)
    blows_back = 1 / 6 * 5 / 6 * 1 / 6
    assert mean(result, "self_damage") == pytest.approx(blows_back + explodes * 5 / 6 / 6 * 3)


@pytest.mark.parametrize(("phase", "wounds"), [("melee", 3), ("ranged", 5)])
def test_a_keyword_is_gained_only_under_its_condition(phase, wounds):
    target = f"T4 W99 [gains keyword fly: {phase}]"
    result = mathhammer.attack("A6 S4 [torrent, anti-fly 2+]", target, exact=True)
    assert mean(result, "damage") == pytest.approx(wounds)


@pytest.mark.parametrize(("condition", "regained"), [("own below full", 1), ("own below half", 0)])
def test_healing_asks_about_losses_in_its_own_command_phase(condition, regained):
    target = f"A1 WS6+ S1 T4 W9 [regain 1 wound: {condition}]"
    result = mathhammer.fight(BLOW, target, charged=True, rounds=2, exact=True)
    assert mean(result, "damage") == pytest.approx(2 * 5 / 6 - regained * 5 / 6)
