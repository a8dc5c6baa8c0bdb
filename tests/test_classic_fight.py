"""Fights in 7e and the house rules, against arithmetic done by hand and the die-by-die player."""

import random
from collections import Counter
from dataclasses import replace

import pytest
import yaml

import mathhammer
from mathhammer import limits
from mathhammer.engines.exact import solver
from mathhammer.errors import InputError, TooLargeError
from tests.agreement import disagreements
from tests.player import Tally
from tests.player.classic_fight import Fight, Troops
from tests.player.dice import Dice
from tests.tiers import tiered

GAMES = 1_500
METRICS = ("damage", "slain", "destroyed", "morale_failed", "swept", "blinded", "pinned")
SHARED = ("two weapons", "furious charge", "counter-attack", "assault grenades", "unwieldy")
SEVENTH = ("hatred", "rage", "hammer of wrath", "atsknf", "crusader", "reroll charge", "rampage")
MAN = "WS3 S3 T3 W1 I3 A1 Ld7"  # hits and wounds his like on 4+, and so slays him 1/4 of the time
UNITS = """
units:
  man: &man {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, points: 10}
  gunman: {<<: *man, weapons: [lasgun]}
  plasma gunner: {<<: *man, T: 5, weapons: [plasma gun]}
  grenadier: {<<: *man, weapons: [assault grenade, defensive grenade]}
"""


@pytest.fixture
def fight(tmp_path):
    (tmp_path / "units.yaml").write_text(f"edition: 7e{UNITS}")

    def means(first, second, edition="7e", **options):
        profiles = [tmp_path / "units.yaml"] * (edition == "7e")
        result = mathhammer.fight(
            first, second, edition=edition, exact=True, profiles=profiles, **options
        )
        said = {"not_applied": " ".join(result.not_applied)}
        return said | {name: metric.mean for name, metric in result.metrics.items()}

    return means


def troops(pick, house, most):
    rules = (*SHARED, *(("parry 1",) if house else SEVENTH))
    abilities = [rule for rule in rules if pick.random() < 0.3]
    abilities += [rule for rule in ("fearless", "stubborn") if pick.random() < 0.12]
    figures = [(2, 6), (3, 5), (3, 4), (1, 2), (2, 4), (1, 2), (5, 9), (3, 6)]
    return Troops(
        pick.randint(1, most),
        *(pick.randint(*span) for span in figures),
        ap=pick.choice([7, 7, 3, 4]),
        abilities=tuple(abilities),
    )


def unit(pick, house, *, walker=False, foe_of_walker=False):
    squad = troops(pick, house, 5)
    if walker:
        count, hull_points = pick.randint(1, 1 + house), 1 if house else 3
        plain = replace(squad, abilities=(), attacks=2, strength=6, armour=10)
        return [replace(plain, count=count, wounds=hull_points)]
    if foe_of_walker:
        return [replace(squad, strength=6)]
    if not house and pick.random() < 0.6:
        # A leader in front, whose rule the unit is likely to lose.
        rule = pick.choice(["fear", "zealot"])
        return [replace(troops(pick, house, 1), abilities=(rule,)), squad]
    # One Leadership for all, as a counter-attack is tested on the best that the unit began with.
    second = replace(troops(pick, house, 2), leadership=squad.leadership)
    return [squad, second][: pick.randint(1, 2)]


def agreed_with_player(seed, house, sides, typed, options, in_reach=None, **more):
    table = Fight(Dice(seed), house, in_reach=in_reach, **options)
    games = [table.play(*sides) for _ in range(GAMES)]
    names = (*METRICS, *(f"self_{name}" for name in METRICS), "charged", "won", "drawn", "lost")
    played = {name: Tally(Counter(game[name] for game in games)) for name in names}
    edition = "5e-house" if house else "7e"
    simulated = mathhammer.fight(*typed, trials=50_000, edition=edition, **options, **more)
    assert disagreements(played, simulated.to_dict()) == [], (sides, options)
    return simulated


def agreed_by_name(folder, seed, house, sides, options):
    profiles = {"units": {}, "weapons": {}}
    for name, side in zip(("first", "second"), sides, strict=True):
        entries = [kind.as_entry(f"{name} {'abcd'[at]}") for at, kind in enumerate(side)]
        profiles["units"][name] = {"models": [model for model, _ in entries]}
        for _, weapons in entries:
            profiles["weapons"] |= weapons
    (path := folder / "units.yaml").write_text(yaml.safe_dump(profiles))
    agreed_with_player(seed, house, sides, ("first", "second"), options, profiles=[path], spacing=3)


def pinned_sides(pick):
    gunmen = replace(troops(pick, False, 4), ap=7, pistol=5, pistol_rules=("pinning",))
    gunmen = replace(gunmen, initiative=5, attacks=1, abilities=())
    target = replace(troops(pick, False, 1), count=5, wounds=2, leadership=5, attacks=3, save=6)
    target = replace(target, abilities=("defensive grenades",) * pick.randint(0, 1))
    return [[gunmen], [target]], {"shoot": True, "charged": True, "cover": True}


def duelling_sides(pick):
    def character(wounds, *rules):
        return replace(troops(pick, False, 1), wounds=wounds, abilities=("character", *rules))

    seconds = pick.sample([(), ("glorious intervention",), ("refuses challenges",)], 2)
    if ("glorious intervention",) not in seconds:
        seconds[1] = ("glorious intervention",)
    sides = [
        [
            replace(troops(pick, False, 3), wounds=1, abilities=("atsknf",)),
            character(pick.randint(1, 2), "atsknf"),
            replace(character(2, "atsknf", *rules), skill=7, strength=6, ap=2),
        ]
        for rules in seconds
    ]
    return sides, {"challenge": True, "rounds": 3}


def walker_sides(pick, house):
    fists = pick.choice([((10, 2),), ((10, 2), (10, 2)), ((10, 2), (7, 4))])
    walker = Troops(1, 4, 3, 0, 1 if house else 4, 2, 1, 0, 7, armour=10, fists=fists)
    foes = Troops(4, 4, 7, 6, 1, 4, 1, 10, 3, abilities=("fearless",) * (not house))
    return [[walker], [replace(foes, count=3)]], {"rounds": 2}


def psyker_sides(pick, house):
    rules = ("force",) if house else ("force", "psychic dice 6")
    wounds, leadership = (1, 8) if house else (pick.randint(1, 2), 6)
    psykers = Troops(pick.randint(2, 3), 4, 4, 4, wounds, 4, 2, leadership, 5, abilities=rules)
    friends = replace(troops(pick, house, 2), initiative=2, abilities=(), wounds=1, toughness=4)
    foes = replace(troops(pick, house, 1), count=4, toughness=6 - 2 * house, wounds=3, initiative=3)
    first = [psykers] if house else pick.sample([psykers, friends], 2)
    return [first, [replace(foes, abilities=())]], {"rounds": 1 if house else pick.choice([1, 3])}


LATER_RULES = {
    "force": (False, lambda pick: psyker_sides(pick, False)),
    "house force": (True, lambda pick: psyker_sides(pick, True)),
    "pinning": (False, pinned_sides),
    "second characters": (False, duelling_sides),
    "fists": (False, lambda pick: walker_sides(pick, False)),
    "house fists": (True, lambda pick: walker_sides(pick, True)),
}


@pytest.mark.parametrize("rule", LATER_RULES)
@pytest.mark.parametrize("seed", tiered(range(6), quick=1))
def test_what_changes_the_strikers_agrees_with_the_player(tmp_path, seed, rule):
    house, deal = LATER_RULES[rule]
    agreed_by_name(tmp_path, seed, house, *deal(random.Random(seed)))


def check_games(games, names, answer):
    played = {name: Tally(Counter(game[name] for game in games)) for name in names}
    assert disagreements(played, answer.to_dict()) == []


@pytest.mark.parametrize("house", [False, True], ids=["7e", "5e-house"])
@pytest.mark.parametrize("seed", tiered(range(4), quick=1))
def test_force_in_an_attack_agrees_with_the_player(seed, house):
    (first, (foes,)), _ = psyker_sides(random.Random(seed), house)
    second, table = [replace(foes, strength=0, abilities=("fearless",))], Fight(Dice(seed), house)
    games = [table.play(first, second) for _ in range(2 * GAMES)]
    typed = " + ".join(map(str, first)), str(foes)
    answer = mathhammer.attack(*typed, edition="5e-house" if house else "7e", exact=bool(seed))
    check_games(games, ("damage", "slain", "self_damage", "self_slain"), answer)


@pytest.mark.parametrize("house", [False, True], ids=["7e", "5e-house"])
@pytest.mark.parametrize("seed", tiered(range(6), quick=2))
def test_a_tank_shock_agrees_with_the_player(seed, house):
    pick, is_huge = random.Random(seed), seed % 3 == 1 and not house
    armour, kind = pick.randint(11, 12), "super-heavy" if is_huge else "tank"
    tank = Troops(1, 0, 0, 0, 1 if house else 3, 0, 0, 0, 7, armour=armour, abilities=(kind,))
    squad = replace(troops(pick, house, 1), count=5, abilities=())
    heroes = replace(squad, count=2, strength=9, ap=pick.choice([1, 7]))
    second = [squad, replace(heroes, abilities=("death or glory",) * (not is_huge))]
    table = Fight(Dice(seed), house)
    games = [table.tank_shock(tank, second) for _ in range(GAMES)]
    typed = f"AV{armour} HP3 [{kind}, weapons 2]", " + ".join(map(str, second))
    answer = mathhammer.fight(
        *typed, ram=True, edition="5e-house" if house else "7e", exact=seed > 0
    )
    check_games(games, ("damage", "slain", "destroyed", "morale_failed", "self_damage"), answer)


def unusual_sides(pick, house):
    """Deals two units with rules that reach beyond one blow, and the options that they need."""

    def kind(most, *rules):
        some = [rule for rule in rules if pick.random() < 0.35]
        return replace(troops(pick, house, most), abilities=tuple(some))

    lasting = ("concussive",) if house else ("concussive", "blind", "soul blaze", "it will not die")
    options = {"rounds": pick.randint(2, 3), "charged": True}
    sides = [[kind(4, *lasting, "fearless")], [kind(4, *lasting, "fearless")]]
    theme = pick.choice(
        ["shots", "plain"] if house else ["shots", "duel", "duel", "cover", "guns", "stomp"]
    )
    if theme == "shots":
        rules = tuple(rule for rule in lasting[:3] if pick.random() < 0.4 and not house)
        sides[0] = [replace(sides[0][0], pistol=6, pistol_rules=rules, ap=7, abilities=())]
        options |= {"shoot": True, "charge": pick.choice([4, 6])}
    elif theme == "duel":
        options["challenge"] = True
        for side, shy in zip(sides, ((), ("refuses challenges",)), strict=True):
            champion = kind(1, "concussive", *shy)
            champion = replace(champion, abilities=(*champion.abilities, "character"), wounds=2)
            side.insert(pick.randint(0, 1), champion)
    elif theme == "cover":
        options["cover"] = True
        sides[0] = [replace(sides[0][0], abilities=("bike",), save=6)]
    elif theme == "guns":
        crew = replace(sides[1][0], abilities=())
        sides[0] = [replace(sides[0][0], abilities=())]
        sides[1] = [replace(crew, count=1, toughness=7, wounds=2, abilities=("artillery",)), crew]
    elif theme == "stomp":
        sides[0] = [replace(kind(1), wounds=3, abilities=("stomp",))]
    return sides, options


@pytest.mark.parametrize("house", [False, True], ids=["7e", "5e-house"])
@pytest.mark.parametrize("seed", tiered(range(12), quick=2))
def test_fights_with_lasting_effects_agree_with_the_player(tmp_path, seed, house):
    sides, options = unusual_sides(random.Random(seed), house)
    agreed_by_name(tmp_path, seed, house, sides, options)


@pytest.mark.parametrize("house", [False, True], ids=["7e", "5e-house"])
@pytest.mark.parametrize("seed", tiered(range(10), quick=2))
def test_random_fights_agree_with_the_player(seed, house):
    pick, walker = random.Random(seed + 1000 * house), seed % 5 == 4
    sides = [unit(pick, house, walker=walker), unit(pick, house, foe_of_walker=walker)]
    pick.shuffle(sides)
    options = {"charged": pick.random() < 0.7, "rounds": pick.randint(1, 3)}
    if options["charged"]:
        options |= {"cover": pick.random() < 0.3, "charge": pick.choice([None, 4, 6])}
    typed = [" + ".join(map(str, side)) for side in sides]
    simulated = agreed_with_player(seed, house, sides, typed, options)
    options["edition"] = "5e-house" if house else "7e"
    if options["rounds"] > 2 - house and not walker:
        return  # too slow to solve exactly in a test
    for name, metric in mathhammer.fight(*typed, exact=True, **options).metrics.items():
        sampled = simulated.metrics[name]
        assert metric.mean == pytest.approx(sampled.mean, abs=5 * sampled.stderr + 1e-3), name


@pytest.mark.parametrize("house", [False, True], ids=["7e", "5e-house"])
def test_a_fight_with_some_out_of_reach_agrees_with_the_player(house):
    pick = random.Random(house)
    sides = [[replace(troops(pick, house, 1), count=n, abilities=())] for n in (6, 4)]
    typed = [f"{sides[0][0]} [3 models in reach]", str(sides[1][0])]
    agreed_with_player(0, house, sides, typed, {"rounds": 2}, in_reach=3)


def test_equal_initiative_strikes_together(fight):
    means = fight(MAN, MAN)
    assert (means["slain"], means["self_slain"]) == pytest.approx((1 / 4, 1 / 4))
    assert (means["won"], means["drawn"]) == pytest.approx((3 / 16, 9 / 16 + 1 / 16))


def test_a_charge_into_cover_strikes_last_unless_it_has_grenades(fight):
    # Two attacks slay with 7/16, and he lives to make them with 3/4.
    assert fight("man", "man", charged=True, cover=True)["slain"] == pytest.approx(21 / 64)
    assert fight("grenadier", "man", charged=True, cover=True)["slain"] == pytest.approx(7 / 16)
    assert fight("man", "grenadier", charged=True)["attacks"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("edition", "rule", "options", "chance"),
    [
        ("7e", "", {"charge": 7}, 21 / 36),
        ("7e", "", {"charge": 7, "cover": True}, 10 / 36),
        ("7e", "[move through cover]", {"charge": 7, "cover": True}, 21 / 36),
        ("7e", "[+1 to charge]", {"charge": 7}, 26 / 36),
        # Two 6s at once, one that is kept, or none.
        ("7e", "[fleet]", {"charge": 12}, (1 + 10 / 6 + 25 / 36) / 36),
        ("5e-house", "", {"charge": 6}, 1),
        ("5e-house", "", {"charge": 7}, 0),
        ("5e-house", "[beast]", {"charge": 12}, 1),
        ("5e-house", "", {"charge": 4, "cover": True}, 3 / 4),
        ("5e-house", "[move through cover]", {"charge": 4, "cover": True}, 7 / 8),
    ],
)
def test_the_chance_that_a_charge_reaches(fight, edition, rule, options, chance):
    means = fight(f"{MAN} {rule}", MAN, edition, **options)
    assert means["charged"] == pytest.approx(chance)
    assert means["won"] + means["drawn"] + means["lost"] == pytest.approx(chance)
    assert means["not_applied"] == ""


def test_overwatch_can_stop_a_charge(fight):
    # Two Snap Shots, each 1/6 to hit and 1/2 to wound.
    means = fight("man", "gunman", charge=2, overwatch=True)
    assert means["charged"] == pytest.approx((11 / 12) ** 2)


def test_overwatch_is_no_part_of_the_combat_result(fight):
    # Neither can wound the other in melee, but the plasma gun can, and can burn its bearer.
    means = fight("WS3 S1 T7 W3 I3 A1 Ld7", "plasma gunner", charge=2, overwatch=True)
    assert means["self_damage"] == pytest.approx(2 / 6 / 2)
    assert means["destroyed"] == pytest.approx(11 / 36)
    assert (means["drawn"], means["lost"]) == pytest.approx((25 / 36, 0))


def test_swept_models_cost_points_but_are_not_slain(fight):
    # One of two falls with 1/4; Ld6 then fails with 21/36, and equal Initiative catches with 21/36.
    means = fight("WS3 S3 T9 W1 I3 A1 Ld7", "2x man")
    swept = 1 / 4 * (21 / 36) ** 2
    assert (means["slain"], means["destroyed"]) == pytest.approx((1 / 4, swept))
    assert means["points_lost"] == pytest.approx(10 / 4 + 10 * swept)


def test_one_stat_line_gives_preferred_enemy_to_its_whole_unit(fight):
    means = fight(f"{MAN} [preferred enemy] + WS3 S4 T3 W1 I3 A1 Ld7", f"5x {MAN}")
    assert means["hits"] == pytest.approx(2 * (1 / 2 + 1 / 12))


def test_a_vehicle_takes_blows_and_no_test(fight):
    # 3+ to hit, and a 6 to glance.
    means = fight("WS3 S4 T3 W1 I3 A1 Ld7", "AV12/11/10 HP3")
    assert (means["damage"], means["won"], means["self_damage"]) == pytest.approx((1 / 9, 1 / 9, 0))
    assert "morale_failed" not in means


def test_morale_without_a_leadership_is_named(fight):
    means = fight(MAN, "2x WS3 S3 T3 W1 I3 A1")
    assert "Morale for 2x WS3" in means["not_applied"]
    assert "morale_failed" not in means


def test_a_fight_asks_for_initiative(fight):
    with pytest.raises(InputError, match="Add I4"):
        fight(MAN, "WS3 S3 T3 W1 A1 Ld7")


LONG_FIGHTS = [
    ("7e", "captain + psyker", "captain", {"challenge": True, "rounds": 3}),
    ("7e", "psyker + tactical-squad", "monster", {"rounds": 3}),
    ("7e", "psyker + marines", "psyker + marines", {"rounds": 3}),
    ("7e", "psyker + marines", "monster", {"rounds": 2, "shoot": True}),
    ("5e-house", "captain + marines", "captain + marines", {"rounds": 3}),
    pytest.param("5e-house", "knight", "knight", {"rounds": 3}, marks=pytest.mark.slow),
]


@pytest.mark.parametrize(("edition", "first", "second", "options"), LONG_FIGHTS)
def test_an_ordinary_long_fight_is_solved_as_it_is_simulated(edition, first, second, options):
    solved = mathhammer.fight(first, second, edition=edition, exact=True, **options).metrics
    sampled = mathhammer.fight(first, second, edition=edition, trials=20_000, **options).metrics
    for name, truth in solved.items():
        seen = sampled[name]
        assert seen.mean == pytest.approx(truth.mean, abs=5 * seen.stderr + 2e-3), name


@pytest.mark.parametrize(
    ("first", "second", "options"),
    [
        ("captain + marines", "dreadnought", {"edition": "7e", "overwatch": True, "charge": 6}),
        ("marines", "light-infantry", {"edition": "5e-house"}),
        ("3x A2 WS3+ S4 AP-1 D2 T4 Sv3+ W2 [devastating wounds]", "A4 WS3+ S8 D=D3 T6 W8", {}),
    ],
)
def test_a_list_of_outcomes_gives_the_figures_of_a_table(
    first, second, options, monkeypatch, in_numpy
):
    def solved(cells, filled):
        monkeypatch.setattr(solver, "_MANY_CELLS", cells)
        monkeypatch.setattr(solver, "_FEW_FILLED", filled)
        metrics = mathhammer.fight(first, second, rounds=2, exact=True, **options).metrics
        return {name: metric.mean for name, metric in metrics.items()}

    assert solved(0, 2) == pytest.approx(solved(0, 0), abs=1e-9)


@pytest.mark.slow
def test_two_characters_a_side_may_duel_among_their_squads():
    sides = "captain + psyker + tactical-squad", "captain + psyker + horde"
    result = mathhammer.fight(*sides, edition="7e", challenge=True, rounds=2, trials=1000)
    assert 0 < result.metrics["leader_slain"].mean < 1


def test_a_fight_that_is_too_large_names_what_makes_it_so(monkeypatch):
    monkeypatch.setattr(limits, "STATES", 30)
    with pytest.raises(TooLargeError, match=r"--challenge, Concussive weapons, --rounds\. Use"):
        mathhammer.fight("psyker", "2x captain + horde", edition="7e", challenge=True, rounds=2)
