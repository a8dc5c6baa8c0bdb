"""mathhammer against a player that rolls every die and shares none of its code."""

from dataclasses import replace

import pytest

import mathhammer
from tests.agreement import disagreements
from tests.player import D3, D6, Matchup, Models, Situation, Weapon, play, random_matchup
from tests.player.datasheets import command
from tests.player.fight import play_fight, random_fight
from tests.player.reserves import kept_for
from tests.tiers import tiered

EDITIONS = ["9e", "10e", "11e"]
GAMES = 600
TRIALS = 20_000

MARINES = Models(10, toughness=4, save=3, wounds=2)
TERMINATORS = Models(5, toughness=5, save=2, wounds=3, abilities=("invulnerable 4+",))
TANK = Models(1, toughness=11, save=2, wounds=13, keywords=("vehicle",))
BODYGUARD = replace(MARINES, count=3)
LEADER = Models(1, 6, save=2, wounds=5, keywords=("character",), abilities=("invulnerable 4+",))
BOLT_RIFLES = Weapon(10, attacks=2, skill=3, strength=4, ap=-1)


def case(name, weapons, target, damage, **rest):
    """A matchup, and its exact mean damage in each edition."""
    return pytest.param(Matchup("10e", weapons, target, **rest), damage, id=name)


# Weapons read as on a datasheet: how many, A, BS, S, AP, D.
WORKED_OUT_EXACTLY = [
    case(
        "cover",
        (BOLT_RIFLES,),
        (MARINES,),
        situation=Situation(cover=True),
        damage={"10e": 2.222222, "11e": 2.5},
    ),
    case(
        "melta, halved",
        (Weapon(3, 1, 3, 9, -4, D6, ("melta 2",)),),
        (TANK,),
        situation=Situation(half_range=True),
        target_with=("half damage taken",),
        damage={"10e": 2.221046, "11e": 1.666667},
    ),
    case(
        "lethal with devastating",
        (Weapon(6, 2, 3, 8, 0, 2, ("lethal hits", "devastating wounds", "twin-linked")),),
        (TERMINATORS,),
        damage={"10e": 3.749321, "11e": 4.249783},
    ),
    case(
        "reduction stops at 1",
        (Weapon(6, 2, 3, 6, -2, D3),),
        (TERMINATORS,),
        target_with=("-1 damage taken",),
        damage={"10e": 3.357161, "11e": 3.357161},
    ),
    case(
        "one re-roll of each kind",
        (Weapon(2, 1, 3, 12, -3, D6 + 1),),
        (TANK,),
        with_=("reroll one hit", "reroll one wound"),
        damage={"10e": 4.371827, "11e": 4.371827},
    ),
    case(
        "mixed saves",
        (replace(BOLT_RIFLES, strength=5),),
        (Models(1, 4, save=2, wounds=2, abilities=("invulnerable 4+",)), Models(8, 4, save=5)),
        damage={"10e": 4.708757, "11e": 6.377791},
    ),
    case(
        "toughness once the bodyguard is dead",
        (Weapon(4, 2, 3, 8, -3, 2), Weapon(5, 2, 3, 5, -1, 1)),
        (BODYGUARD, LEADER),
        damage={"10e": 8.067774, "11e": 6.847705},
    ),
    case(
        "precision",
        (Weapon(3, 2, 2, 6, -2, 3, ("precision",)), replace(BOLT_RIFLES, count=5)),
        (BODYGUARD, LEADER),
        situation=Situation(precision=True),
        damage={"10e": 5.986773, "11e": 6.241108},
    ),
]


def engine(seed):
    return {"exact": True} if seed % 2 else {"trials": TRIALS, "seed": 1}


def check_attack(edition, seed, folder, games=GAMES):
    matchup = random_matchup(edition, seed)
    sides, options = matchup.sides(folder), matchup.options()
    answer = mathhammer.attack(*sides, **options, **engine(seed))
    played = play(matchup, games, seed, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("attack", sides, options)


def check_fight(edition, seed, folder, games=GAMES):
    fight = random_fight(edition, seed)
    sides, options = fight.sides(folder), fight.options()
    answer = mathhammer.fight(*sides, **options, **engine(seed if fight.rounds == 1 else 0))
    played = play_fight(fight, games, seed, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("fight", sides, options)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize(("matchup", "damage"), WORKED_OUT_EXACTLY)
def test_the_player_finds_the_exact_answers(matchup, damage, edition):
    played = play(replace(matchup, edition=edition), games=1000)["damage"]
    assert played.mean == pytest.approx(damage[edition], abs=5 * played.stderr)


def test_the_comparison_notices_a_forgotten_rule():
    matchup = Matchup("10e", (BOLT_RIFLES,), (MARINES,))
    played = play(replace(matchup, with_=("reroll wounds of 1",)), 1500)
    answer = mathhammer.attack(*matchup.sides(), **matchup.options(), exact=True)
    complaints = disagreements(played, answer.to_dict())
    assert any(complaint.startswith("wounds: mean") for complaint in complaints)
    assert any(complaint.startswith("damage: the chance") for complaint in complaints)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", tiered(range(20), quick=5))
def test_attacks_agree_with_the_player(seed, edition, tmp_path):
    check_attack(edition, seed, tmp_path)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", tiered(range(8), quick=2))
def test_fights_agree_with_the_player(seed, edition, tmp_path):
    check_fight(edition, seed, tmp_path)
