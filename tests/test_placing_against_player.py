"""Reach, transports, gained keywords and 9th edition's extras, held to the die-by-die player."""

import random
from dataclasses import replace

import pytest

import mathhammer
from tests.agreement import disagreements
from tests.player import D3, Matchup, Models, Situation, Weapon, play
from tests.player.datasheets import typed
from tests.player.fight import Fight, Side, play_fight
from tests.player.placing import (
    chosen,
    play_with_passengers,
    through_a_deck,
    ways_to_share,
    with_only,
    with_reach,
)

GAMES = 500
ON_WEAPONS = ["sustained hits 1", "lethal hits", "reroll hits"]


def squad(pick, *, melee=False, abilities=()):
    """Its second kind of model is much the better armed."""
    few, many = (Models(n, 4, 3, 2, ("infantry",), abilities) for n in (2, pick([4, 6])))
    reach = {"melee": melee, "range": None if melee else 24}
    return (
        Weapon(many.count, 1, 4, 3, 0, 1, (pick(ON_WEAPONS),), bearers=many, name="poor", **reach),
        Weapon(2, 3, 3, 8, -2, D3, (pick(ON_WEAPONS),), bearers=few, name="fine", **reach),
    )


def target(pick):
    return (Models(pick([8, 10]), pick([4, 5]), pick([3, 4]), pick([2, 3]), ("infantry",)),)


def check(played, attacker, matchup, seed):
    defender = " + ".join(map(str, matchup.target))
    answer = mathhammer.attack(attacker, defender, **matchup.options(), exact=seed % 2 == 1)
    assert disagreements(play(played, GAMES, seed), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["9e", "10e", "11e"])
@pytest.mark.parametrize("seed", range(2))
def test_models_in_reach(seed, edition, tmp_path):
    pick = random.Random(f"{edition} {seed}").choice
    weapons, most = squad(pick, melee=bool(seed)), pick([1, 3, 5])
    # The unit is at full strength, however few of it attack.
    matchup = Matchup(edition, weapons, target(pick), with_=("+1 to wound: own below full",))
    attacker = f"{typed(weapons, tmp_path, 'ours')} [{most} models in reach]"
    check(with_reach(matchup, most), attacker, matchup, seed)


@pytest.mark.parametrize("edition", ["9e", "10e", "11e"])
@pytest.mark.parametrize("most", [1, 3])
def test_models_in_reach_in_a_fight(most, edition, tmp_path):
    """Those out of reach are the first to fall, so the same number strikes in each round."""
    pick = random.Random(f"{edition} {most}").choice
    weapons, enemy = squad(pick, melee=True), Models(8, 4, 3, 3, ("infantry",))
    claws = Side((Weapon(8, 2, 3, 5, -1, 1, melee=True, bearers=enemy, name="claw"),))
    in_reach = chosen(Matchup(edition, weapons, (enemy,)), weapons, most)
    fight = Fight(edition, claws, Side(weapons, (), in_reach), charged=True, rounds=2)
    first, second = fight.sides(tmp_path)
    answer = mathhammer.fight(
        first, f"{second} [{most} models in reach]", **fight.options(), trials=20_000, seed=1
    )
    assert disagreements(play_fight(fight, GAMES, most, {}), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["9e", "10e", "11e"])
@pytest.mark.parametrize("most", [1, 2])
def test_only_so_many_of_a_model_s_weapons(most, edition, tmp_path):
    pick = random.Random(f"{edition} {most}").choice
    hull, only = Models(1, 9, 3, 10, ("vehicle",)), (f"only {most} of these",)
    weapons = tuple(
        Weapon(1, attacks, 3, strength, -2, D3, phrases, range=24, bearers=hull, name=name)
        for name, attacks, strength, phrases in [
            ("fair", 5, 6, only),
            ("free", 1, 3, ()),
            ("poor", 2, 4, only),
            ("fine", 9, 9, (*only, pick(ON_WEAPONS))),
        ]
    )
    matchup = Matchup(edition, weapons, target(pick))
    check(with_only(matchup, most), typed(weapons, tmp_path, "ours"), matchup, most)


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(("attacks", "wounds"), [(2, 4), (3, 7)])
def test_a_model_shares_its_attacks_as_well_as_the_player_can(attacks, wounds, exact, tmp_path):
    (tmp_path / "hero.yaml").write_text(
        "edition: 9e\n"
        "weapons: {Hammer: R=melee S4 D=3, Sword: R=melee S8 D=1}\n"
        f"units: {{Hero: {{WS: 2+, S: 4, T: 4, A: {attacks}, weapons: [Hammer, Sword]}}}}\n",
        encoding="utf-8",
    )
    weapons = (Weapon(1, attacks, 2, 4, 0, 3, melee=True), Weapon(1, attacks, 2, 8, melee=True))
    victim = Models(1, 4, wounds=wounds)
    played = [play(way, 4 * GAMES, 1) for way in ways_to_share(Matchup("9e", weapons, (victim,)))]
    best = max(played, key=lambda tallies: tallies["destroyed"].mean)
    answer = mathhammer.attack(tmp_path / "hero.yaml", str(victim), exact=exact, metric="destroyed")
    compared = {name: best[name] for name in ("attacks", "wounds", "damage", "destroyed")}
    assert disagreements(compared, answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("seed", range(2))
def test_a_firing_deck(seed, edition, tmp_path):
    pick = random.Random(f"{edition} {seed}").choice
    room, passengers = pick([1, 3, 5]), squad(pick, abilities=("reroll wounds",))
    hull = Models(1, 9, 3, 10, ("vehicle",), (f"firing deck {room}", "+1 to hit"))
    hull = replace(hull, abilities=(*hull.abilities, "+2 attacks: weapon with borrowed"))
    own = (Weapon(1, 2, 4, 5, range=24, bearers=hull, name="turret"),)
    matchup = Matchup(edition, own, target(pick), Situation(range=10))
    riding = f"{typed(own, tmp_path, 'hull')} + {typed(passengers, tmp_path, 'riders')} [embarked]"
    check(through_a_deck(matchup, passengers, room), riding, matchup, seed)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("seed", range(2))
def test_a_weapon_that_only_fires_at_rest_and_a_gained_keyword(seed, edition, tmp_path):
    pick = random.Random(f"{edition} {seed}").choice
    poor, fine = squad(pick)
    weapons = (
        replace(poor, abilities=("anti-fly 2+",)),
        replace(fine, abilities=("only fires: stationary",)),
    )
    gains = (f"gains keyword fly: {pick(['ranged', 'melee']) if seed else 'ranged'}",)
    situation = Situation(stationary=bool(seed))
    matchup = Matchup(edition, weapons, target(pick), situation, target_with=gains)
    check(matchup, typed(weapons, tmp_path, "ours"), matchup, seed)


@pytest.mark.parametrize("seed", range(2))
def test_the_blast_of_perils(seed, tmp_path):
    psyker = Models(1, 4, 3, 1, ("psyker",))
    power = (Weapon(1, 1, 3, 4, abilities=("smite",), range=18, bearers=psyker, name="smite"),)
    matchup = Matchup("9e", power, (Models(1, 4, 3, 20),), Situation(range=[5, 7][seed]))
    answer = mathhammer.attack(*matchup.sides(tmp_path), **matchup.options(), exact=True)
    assert disagreements(play(matchup, 6 * GAMES, seed), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_hazardous_blows_on_death(edition, tmp_path):
    slayers, dying = Models(2, 4, 3, 2, ("infantry",)), Models(6, 4, 5, 2, ("infantry",))
    first = Side((Weapon(2, 2, 3, 8, -2, 2, melee=True, bearers=slayers, name="axe"),))
    blade = Weapon(6, 1, 5, 3, 0, 1, ("hazardous",), melee=True, bearers=dying, name="blade")
    fight = Fight(edition, first, Side((blade,), ("fight on death",)), charged=True)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), trials=20_000)
    assert disagreements(play_fight(fight, 3 * GAMES, 1, {}), answer.to_dict()) == []


def test_a_damage_table_changes_as_a_fight_goes_on(tmp_path):
    table = ("skill 4+: damaged 8 and non-damaged 4", "skill 6+: damaged 4")
    walker, squad = Models(1, 7, 3, 12, ("vehicle",), table), Models(5, 5, 3, 4, ("infantry",))
    first = Side((Weapon(1, 4, 2, 8, -2, 1, melee=True, bearers=walker, name="fist"),))
    second = Side((Weapon(5, 2, 3, 8, -3, 1, melee=True, bearers=squad, name="hammer"),))
    fight = Fight("9e", first, second, charged=True, rounds=3)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), exact=True)
    assert disagreements(play_fight(fight, GAMES, 1, {}), answer.to_dict()) == []


def test_the_passengers_of_a_wreck():
    hull = Models(1, 7, 3, 6, ("vehicle", "transport"))
    matchup = Matchup("9e", (Weapon(4, 2, 3, 8, -3, D3),), (hull,))
    attacker, transport = matchup.sides()
    answer = mathhammer.attack(attacker, f"{transport} + 10x T4", edition="9e", exact=True)
    assert disagreements(play_with_passengers(matchup, 10, GAMES), answer.to_dict()) == []
