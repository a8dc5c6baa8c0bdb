"""The editions before 8th, against a player that rolls every die and scatters real markers."""

from dataclasses import replace

import pytest

import mathhammer
from tests.agreement import disagreements
from tests.player import D6, Matchup, Models
from tests.player.classic_sequels import RULES, deal, house_ram, ram
from tests.player.datasheets import command
from tests.player.dice import Dice
from tests.player.older_datasheets import NO_AP, Battlefield, OldWeapon, Troops, Vehicles
from tests.player.older_matchups import EDITIONS, play, random_matchup
from tests.player.tally import tallied

GAMES = 600
SEEDS = (*range(16), 26)  # the last has a barrage whose wounds fall in many orders
TRIALS = 50_000

FIVE_MODELS = ((0, 0), (1.2, 0), (-1.2, 0), (0, 2), (3, 0))
LEADER = Troops(1, 4, save=2, wounds=2, keywords=("character",))
TROOPERS = Troops(4, 3, save=5, keywords=("infantry",))
TANK = Vehicles(1, wounds=3, armour=(13, 13, 13), keywords=("vehicle",), abilities=("weapons 2",))
HOUSE_TANK = Vehicles(
    1, armour=(12, 12, 12), keywords=("vehicle", "tank"), abilities=("weapons 2",)
)


def case(name, edition, weapon, target, field, **expected):
    return pytest.param(Matchup(edition, (weapon,), target, field), expected, id=name)


def gun(count, strength, ap, *phrases, damage=1, reach=24, **bands):
    """One shot each, at BS4."""
    return OldWeapon(count, 1, 4, strength, ap, damage, phrases, range=reach, **bands)


WORKED_OUT_EXACTLY = [
    case(
        "7e: look out, sir",
        "7e",
        gun(8, 4, 5),
        (LEADER, TROOPERS),
        Battlefield(range=18),
        slain=1.774019 + 0.033531,
    ),
    case(
        "7e: melta",
        "7e",
        gun(3, 8, 1, "melta", reach=12),
        (TANK,),
        Battlefield(range=5),
        damage=13574 / 6561,
        destroyed=3140 / 6561,
    ),
    case(
        "7e: small blast",
        "7e",
        gun(1, 4, NO_AP, "blast"),
        (Troops(10, 3),),
        Battlefield(
            range=18,
            formation=tuple((1.75 * x, 1.75 * y) for y in (0, 1) for x in range(-2, 3)),
            base=(25 / 25.4,),
            aim=(0, 0),
        ),
        hits=2.516807,
    ),
    case(
        "5e-house: melta",
        "5e-house",
        gun(1, 8, 1, "melta", reach=12),
        (HOUSE_TANK,),
        Battlefield(range=5),
        destroyed=5 / 16,
    ),
    case(
        "1992: two saves",
        "1992",
        gun(2, 8, -4, damage=D6, reach=12, short_range=6, accuracy=(1, 0)),
        (Models(2, 5, save=2, wounds=3, abilities=("storm shield",)),),
        Battlefield(range=5),
        damage=1.875263,
    ),
    case(
        "1992: sustained fire",
        "1992",
        gun(1, 4, -1, "sustained fire", short_range=12),
        (Models(1, 4, save=4, wounds=99),),
        Battlefield(range=18),
        unsaved=8 / 21,
        jammed=2 / 21,
    ),
    case(
        "1992: frag missile",
        "1992",
        gun(1, 4, -1, "blast 2", reach=72, short_range=20),
        (Models(5, 4, save=6),),
        Battlefield(range=24, formation=FIVE_MODELS, base=(1,), aim=(0, 0)),
        hits=2.562052,
    ),
]


def check_attack(edition, seed, games=GAMES):
    matchup = random_matchup(edition, seed)
    sides, options = matchup.sides(), matchup.options()
    engine = {"trials": TRIALS} if seed % 4 == 0 else {"exact": True}
    if edition == "7e":
        options["metric"] = "wounds"  # so that Tank Hunters keep a glance, as the player's do
    answer = mathhammer.attack(*sides, **options, **engine).to_dict()
    assert disagreements(play(matchup, games, seed), answer) == [], command(
        "attack", sides, options
    )


@pytest.mark.parametrize(("matchup", "expected"), WORKED_OUT_EXACTLY)
def test_the_player_finds_the_exact_answers(matchup, expected):
    played = play(matchup, games=2000)
    for metric, mean in expected.items():
        assert played[metric].mean == pytest.approx(mean, abs=4 * played[metric].stderr), metric


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", SEEDS)
def test_mathhammer_agrees_with_the_player(seed, edition):
    check_attack(edition, seed)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_what_an_attack_sets_off_agrees_with_the_player(seed, rule):
    (game, matchup), dice = deal(rule, seed), Dice(seed)
    played = tallied([game(matchup, dice).play() for _ in range(2 * GAMES)])
    sides, options = matchup.sides(), matchup.options()
    metric = "penetrated" if rule == "tank hunters" else "damage"
    answer = mathhammer.attack(*sides, **options, exact=bool(seed), metric=metric).to_dict()
    assert disagreements(played, answer) == [], command("attack", sides, options)


@pytest.mark.parametrize(
    ("edition", "rammer", "kind", "facing"),
    [
        ("7e", "tank", "tank", "front"),
        ("7e", "tank", "heavy vehicle", "side"),
        ("7e", "super heavy", "tank", "front"),
        ("5e-house", "tank", "tank", "rear"),
    ],
)
def test_a_ram_agrees_with_the_player(edition, rammer, kind, facing):
    is_house, dice = edition != "7e", Dice(0)
    armour = (14 if is_house else 11,) * 3
    first = replace(TANK, wounds=1 if is_house else 3, armour=armour, keywords=(rammer,))
    second = replace(TANK, wounds=2 - is_house, armour=(12, 11, 10), keywords=(kind,))
    games = [
        (house_ram if is_house else ram)(first, second, facing, dice) for _ in range(2 * GAMES)
    ]
    answer = mathhammer.fight(str(first), str(second), ram=True, facing=facing, edition=edition)
    assert disagreements(tallied(games), answer.to_dict()) == []
