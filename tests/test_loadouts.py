"""`loadouts` against a brute force that hands out the options model by model."""

import random
from collections import Counter
from itertools import product
from math import comb
from pathlib import Path

import pytest
import yaml

import mathhammer
from mathhammer import InputError
from mathhammer.analysis.loadouts.enumeration import loadouts_of
from mathhammer.analysis.loadouts.labels import carried_by
from mathhammer.model.editions import Edition
from mathhammer.reading.bundled import BUNDLED
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.options import read_options

WEAPONS = {
    "Rifle": "A2 BS3+ S4 D1",
    "Flamer": "A=D6 BS3+ S4 D1 [torrent]",
    "Melta": "A1 BS3+ S9 AP-4 D=D6",
    "Plasma": "A2 BS3+ S7 AP-2 D2",
    "Mortar": "A=D3 BS3+ S5 D1 [blast]",
    "Pistol": "A1 BS3+ S8 AP-3 D2 [pistol]",
    "Knife": "A2 WS3+ S4 D1",
    "Sword": "A3 WS3+ S5 AP-2 D1",
    "Fist": "A2 WS3+ S8 AP-2 D2",
}
GUNS, BLADES = ["Flamer", "Melta", "Plasma", "Mortar"], ["Sword", "Fist"]
FIELD = ["20x T3 Sv5+ W1", "3x T5 Sv2+ W3", "T10 Sv3+ W10"]


@pytest.fixture
def squad(tmp_path):
    def squad(options, troopers=3, **more):
        models = [{"name": "Trooper", "count": troopers}, {"name": "Sergeant"}]
        unit = {"points": 100, "T": 4, "weapons": ["Rifle", "Knife"], "models": models}
        units = {"Squad": unit | {"options": options}, **more}
        path = tmp_path / "squad.yaml"
        path.write_text(yaml.safe_dump({"weapons": WEAPONS, "units": units}, sort_keys=False))
        return f"{path}:Squad"

    return squad


def enumerated(unit, melee=False):
    (force,) = read_sides([unit], ["T4"], read_options({})).attackers
    return loadouts_of(force, Edition.ELEVENTH, melee).forces


def by_brute_force(options, names):
    """Every model's weapons, and the cost, for each legal way of taking the options."""
    squads = [([Counter(["Rifle", "Knife"]) for _ in names], 0)]
    for option in options:
        allowed = option.get("up_to", len(names))
        if "per" in option:
            allowed = len(names) // option["per"] * option.get("up_to", 1)
        gone = Counter([option["replace"]] if "replace" in option else [])
        after = []
        for (models, cost), picks in product(
            squads, product([None, *option["with"]], repeat=len(names))
        ):
            takers = [at for at, pick in enumerate(picks) if pick]
            may = (
                option.get("model", names[at]) == names[at] and gone <= models[at] for at in takers
            )
            if len(takers) <= allowed and all(may):
                armed = [
                    model - gone + Counter([pick]) if pick else model
                    for model, pick in zip(models, picks, strict=True)
                ]
                after.append((armed, cost + len(takers) * option.get("points", 0)))
        squads = after
    return squads


def likeness(models, melee, whole):
    """What attacks: each model's set of weapons if it must choose among them, else their sum."""
    used = [
        sorted(w for w in model.elements() if ("WS" in WEAPONS[w]) == melee) for model in models
    ]
    return tuple(sorted(map(tuple, used) if whole else (w for model in used for w in model)))


def random_options(dealer, melee):
    choices = BLADES if melee else GUNS + ["Pistol"] * (dealer.random() < 0.3)
    for _ in range(dealer.choice([2, 3])):
        option = {"with": dealer.sample(choices, 2), "points": dealer.choice([0, 5, 10, -5])}
        option |= dealer.choice([{}, *[{"replace": "Knife" if melee else "Rifle"}] * 2])
        limits = [{"up_to": 1}, {"up_to": 2}, {"per": 2}, {"per": 5}, {"per": 3, "up_to": 2}]
        yield option | dealer.choice([*limits, {"model": "Sergeant"}, {"model": "Trooper"}])


@pytest.mark.parametrize("seed", range(30))
def test_every_legal_loadout_is_found_once_at_its_lowest_cost(squad, seed):
    melee = seed % 3 == 0
    options = list(random_options(random.Random(seed), melee))
    whole = melee or any("Pistol" in option["with"] for option in options)
    expected = {}
    for models, cost in by_brute_force(options, ["Trooper", "Trooper", "Sergeant"]):
        key = likeness(models, melee, whole)
        expected[key] = min(100 + cost, expected.get(key, 1000))

    forces = enumerated(squad(options, troopers=2), melee)
    found = {
        likeness(
            [m.armoury for m in force.models for _ in range(m.count)], melee, whole
        ): force.points
        for force in forces
    }
    assert found == expected
    assert len(forces) == len(expected)


@pytest.mark.parametrize("seed", range(12))
def test_a_label_pasted_back_is_that_loadout(squad, seed):
    melee = seed % 3 == 0
    unit = squad(list(random_options(random.Random(seed), melee)), troopers=2)
    ask = {"melee": melee, "exact": True, "threads": 1}
    ranking = mathhammer.loadouts(unit, "T5 Sv3+ W40", top=12, **ask)
    for loadout, row in zip(ranking.loadouts, ranking.comparison.rows, strict=True):
        assert mathhammer.attack(row.label, "T5 Sv3+ W40", **ask).damage.mean == pytest.approx(
            row.scores[0].value.mean
        )
        (pasted,) = read_sides([row.label], ["T4"], read_options({})).attackers
        assert pasted.points == loadout.points
    assert len({loadout.name for loadout in ranking.loadouts}) == len(ranking.loadouts)


def test_options_share_a_limit_that_they_both_state(squad):
    limits = [{"of": ["Melta"], "up_to": 2}]
    options = [{"replace": old, "with": ["Melta"], "limits": limits} for old in ("Rifle", "Knife")]
    meltas = [
        sum(m.count * m.armoury["Melta"] for m in f.models) for f in enumerated(squad(options))
    ]
    assert set(meltas) == {0, 1, 2}


def test_an_option_for_all_models_is_taken_by_all_or_by_none(squad):
    forces = enumerated(squad([{"replace": "Rifle", "with": ["Melta", "Plasma"], "all": True}]))
    assert [len({m.weapons for m in force.models}) for force in forces] == [1, 1, 1]


def test_many_ways_to_the_same_loadouts_do_not_count_against_the_limit(squad):
    # Each of six models adds two of four guns, or fewer: twelve slots, five things to put in them.
    assert len(enumerated(squad([{"with": GUNS}] * 2, troopers=5))) == comb(12 + 4, 4)


def test_two_blades_do_more_in_different_hands(squad):
    options = [{"with": ["Sword"], "up_to": 1}, {"with": ["Fist"], "up_to": 1}]
    ranking = mathhammer.loadouts(squad(options, troopers=1), "T4 W50", melee=True, exact=True)
    # Sword 3 x 2/3 x 2/3, fist 2 x 2/3 x 5/6 x 2, knife 2 x 2/3 x 1/2.
    best, *rest = (row.scores[0].value.mean for row in ranking.comparison.rows)
    assert (best, max(rest)) == pytest.approx((4 / 3 + 20 / 9, 2 / 3 + 20 / 9))


def test_a_leaders_weapon_is_not_mistaken_for_its_namesake(squad, tmp_path):
    leader = tmp_path / "leader.yaml"
    leader.write_text(
        "weapons: {Rifle: A9 BS2+ S9 D1}\n"
        "units: {Hero: {points: 1, T: 4, keywords: [character], weapons: [Rifle]}}"
    )
    unit = f"{squad([{'replace': 'Rifle', 'with': ['Melta'], 'up_to': 1}])} + {leader}"
    rows = mathhammer.loadouts(unit, "T4 W50", metric="attacks", exact=True).comparison.rows
    assert {row.label: row.scores[0].value.mean for row in rows} == pytest.approx(
        {unit: 8 + 9, unit.replace(" + ", " (1x Melta) + "): 7 + 9}
    )


def test_a_loadout_without_guns_does_not_fight_in_the_shooting_phase(squad):
    unit = squad([{"replace": "Rifle", "with": ["Fist"]}], troopers=1)
    rows = mathhammer.loadouts(unit, "T4 W50", exact=True).comparison.rows
    assert {row.label: row.scores[0].value.mean for row in rows} == pytest.approx(
        {unit: 4 / 3, f"{unit} (1x Fist)": 2 / 3, f"{unit} (2x Fist)": 0}
    )


def test_options_for_the_other_phase_are_named(squad):
    options = [{"replace": "Rifle", "with": ["Melta"]}, {"replace": "Knife", "with": BLADES}]
    ranking = mathhammer.loadouts(squad(options), "T4", exact=True)
    assert ranking.legal == 5
    assert "the options for Sword, Fist: needs --melee" in ranking.comparison.not_applied


def scores_by_compare(forces, **options):
    """Each loadout is typed out as stat lines, so that only the enumeration is shared."""
    lines = [
        " + ".join(
            f"{model.count * weapon.count}x {WEAPONS[weapon.name]}"
            for model in force.models
            for weapon in model.weapons
            if weapon.name != "Knife"
        )
        for force in forces
    ]
    rows = mathhammer.compare(lines, FIELD, exact=True, threads=1, **options).rows
    return {
        carried(force): [score.value.mean for score in row.scores]
        for force, row in zip(forces, rows, strict=True)
    }


def carried(force):
    return frozenset(f"{count}x {name}" for name, count in carried_by(force.models).items())


def unbeaten_of(scores):
    def beats(one, other):
        leads = [a - b for a, b in zip(one, other, strict=True)]
        return min(leads) > -1e-9 and max(leads) > 1e-9

    return {name for name, own in scores.items() if not any(beats(o, own) for o in scores.values())}


@pytest.mark.parametrize(
    ("most", "options"),
    [(2, {"metric": "slain", "with_": "reroll one hit"}), (4, {"edition": "10e"})],
)
def test_the_ranking_is_that_of_comparing_every_loadout(squad, most, options):
    unit = squad([{"replace": "Rifle", "with": GUNS, "up_to": most, "points": 10}])
    forces = enumerated(unit)
    scores = scores_by_compare(forces, **options)
    overall = {name: 3 * own[0] + own[1] + own[2] for name, own in scores.items()}

    ranking = mathhammer.loadouts(unit, FIELD, weights="3,1,1", top=3, exact=True, **options)
    names = [frozenset(loadout.weapons) for loadout in ranking.loadouts]
    assert names[:3] == sorted(overall, key=overall.get, reverse=True)[:3]
    assert ranking.exhaustive == (len(forces) <= 60)
    unbeaten = {frozenset(loadout.weapons) for loadout in ranking.loadouts if loadout.unbeaten}
    if unbeaten != unbeaten_of(scores):
        assert "could be unbeaten too" in ranking.comparison.notes[0]
    everything = mathhammer.loadouts(unit, FIELD, exact=True, all_=True, threads=1, **options)
    assert {
        frozenset(each.weapons) for each in everything.loadouts if each.unbeaten
    } == unbeaten_of(scores)


def test_the_screen_allows_for_what_it_underrates(squad):
    # Model by model, Blast shrinks with the target, and the screen settles only a weapon's own.
    unit = squad([{"replace": "Rifle", "with": GUNS, "points": 10}], troopers=4)
    ask = {"with_": "blast", "per_points": True, "top": 3, "exact": True, "threads": 1}
    screened, full = (
        mathhammer.loadouts(unit, FIELD[0], all_=all_, **ask) for all_ in (False, True)
    )
    assert screened.run_in_full < full.run_in_full == 126
    assert screened.loadouts[:3] == full.loadouts[:3]


def test_a_screened_search_says_so(run):
    printed = run("loadouts", "crisis-team", "--vs", "heavy-tank", "--exact").stdout
    assert "Not exhaustive: of 210 distinct loadouts" in printed


def test_leaders_that_cannot_be_told_apart_are_all_marked(squad):
    unit = squad([{"replace": "Rifle", "with": ["Plasma", "Melta"], "model": "Sergeant"}])
    ranking = mathhammer.loadouts(unit, "T1 W1", with_="+9 attacks", trials=1000)
    assert all(row.scores[0].best for row in ranking.comparison.rows)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "not one unit with wargear options"),
        ([{"replace": "Fist", "with": ["Sword"]}], "no such model carries Fist"),
        ([{"model": "Sergent", "with": ["Melta"]}], "Sergeant"),
        ([{"replace": "Rifle"}], 'needs "with:"'),
        ([{"with": GUNS}] * 3, "the limit is 20,000 distinct loadouts. Use fewer models"),
    ],
)
def test_bad_options_name_the_cure(squad, options, message):
    with pytest.raises(InputError, match=message):
        mathhammer.loadouts(squad(options, troopers=9), "T4")


@pytest.mark.parametrize("format", ["table", "json", "csv", "markdown", "html"])
def test_every_format_names_the_loadouts(squad, run, format):
    unit = squad([{"replace": "Rifle", "with": ["Melta"], "up_to": 2}])
    status, printed, _ = run("loadouts", unit, "--vs", "knight", "--exact", "--format", format)
    assert status == 0
    assert "2x Melta" in printed


@pytest.fixture
def typical(tmp_path):
    """Names a bundled unit with its typical figures, and not the datasheet that it stands for."""

    def typical(name):
        units = yaml.safe_load((BUNDLED / "10e-11e" / "units.yaml").read_text("utf-8"))["units"]
        unit = {field: value for field, value in units[name].items() if field != "datasheet"}
        (tmp_path / "unit.yaml").write_text(yaml.safe_dump({"units": {name: unit}}))
        return f"{tmp_path / 'unit.yaml'}:{name}"

    return typical


def test_models_that_cannot_take_an_option_do_not_make_the_search_too_large(typical):
    # Seven gunners share five kinds of weapon, and the sergeant has two.
    unit = f"8x {typical('devastators')}"
    ranking = mathhammer.loadouts(unit, "knight", top=1, exact=True, edition="10e")
    assert ranking.legal == comb(7 + 4, 4) * 2


@pytest.mark.parametrize(
    ("unit", "targets", "metric"),
    [
        ("devastators", ["knight"], "damage"),
        ("devastators", ["marines", "light-infantry"], "damage"),
        ("crisis-team", ["light-infantry", "boyz"], "destroyed"),
    ],
)
def test_a_screened_verdict_names_the_true_best_two(unit, targets, metric, typical):
    screened, full = (
        mathhammer.loadouts(
            typical(unit), targets, metric=metric, top=1, exact=True, all_=run_all, edition="10e"
        )
        for run_all in (False, True)
    )
    assert not screened.exhaustive
    assert screened.comparison.verdict == full.comparison.verdict


def test_options_cannot_make_a_cost_negative(tmp_path):
    (tmp_path / "cheap.yaml").write_text(
        "units: {Mob: {models: 5, T: 4, points: 10, weapons: [boltgun],"
        " options: [{with: [flamer], points: -5}]}}"
    )
    with pytest.raises(mathhammer.InputError, match="would cost -"):
        mathhammer.loadouts(tmp_path / "cheap.yaml", "knight")


def test_loadouts_are_solved_unless_an_option_asks_for_trials(tmp_path):
    (tmp_path / "tank.yaml").write_text(
        "weapons: {Small: 'A1 S4 [torrent]', Big: 'A3 S4 [torrent]'}\n"
        "units: {Tank: {T: 9, weapons: [Small], options: [{replace: Small, with: [Big]}]}}"
    )

    def best(**options):
        return mathhammer.loadouts(tmp_path / "tank.yaml", "T4 W9", **options).comparison.results[0]

    assert (best().engine, best().damage.mean) == ("exact", pytest.approx(1.5))
    assert (best(simulate=True).trials, best(trials=500).trials) == (100_000, 500)


def test_a_unit_of_a_list_is_refused_with_a_name_that_works():
    listed = f"{Path(__file__).parent.parent / 'docs/lists/necrons.txt'}:warriors"
    with pytest.raises(InputError, match='loadouts "necrons necron warriors"'):
        mathhammer.loadouts(listed, "T4 Sv3+ W2")
    assert len(mathhammer.loadouts("necrons necron warriors", "T4 Sv3+ W2").loadouts) > 1
