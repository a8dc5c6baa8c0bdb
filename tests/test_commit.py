"""`commit` against every subset of an army, in every order."""

import random
from itertools import permutations
from math import ceil, log

import pytest

import mathhammer
from mathhammer import InputError

GUNS = [
    "3x A1 BS3+ S9 AP-3 D=D6",
    "6x A2 BS3+ S4 AP-1 D1",
    "2x A=D6 BS4+ S6 AP-1 D2 [blast]",
    "4x A1 BS3+ S8 AP-2 D2",
    "2x A3 BS3+ S6 AP0 D1 [devastating wounds]",
    "2x A2 BS2+ S10 AP-3 D=3",
]
TARGETS = [
    "T9 Sv3+ W6",
    "2x T5 Sv3+ W3",
    "6x T3 Sv5+ W1",
    "2x T4 Sv4+ W1 + T5 Sv3+ W3",
    "2x T4 Sv4+ W1 [-1 to be hit] + T6 Sv3+ W4 [character]",
]
COIN = "A1 BS4+ S4 D1"  # kills "T4 W1" with a chance of 1/4


@pytest.fixture
def army(tmp_path):
    """Writes units A, B, ..., each of one model with one line of weapons, and its points."""

    def army(*units):
        weapons, listed = [], []
        for name, (gun, points) in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", units, strict=False):
            count, _, figures = gun.rpartition("x ")
            weapons.append(f"  Gun {name}: {figures}")
            cost = f"points: {points}, " if points else ""
            listed.append(f"  {name}: {{{cost}T: 4, W: 9, weapons: [{count or 1}x Gun {name}]}}")
        path = tmp_path / "army.yaml"
        path.write_text("\n".join(["weapons:", *weapons, "units:", *listed]))
        return path

    return army


def chance_of(path, order, target, **options):
    attacker = " + ".join(f"{path}:{name}" for name in order)
    return mathhammer.attack(attacker, target, exact=True, **options).destroyed.mean


def likeliest_of_each_set(path, names, target, **options):
    best = {}
    for size in range(1, len(names) + 1):
        for order in permutations(names, size):
            chance = chance_of(path, order, target, **options)
            best[frozenset(order)] = max(chance, best.get(frozenset(order), 0))
    return best


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("target", TARGETS)
def test_the_search_finds_what_brute_force_does(army, target, edition):
    dealer = random.Random(target + edition)
    costs = dict(zip("ABCD", dealer.sample([40, 50, 70, 110, 190], 4), strict=True))
    path = army(*zip(dealer.sample(GUNS, 4), costs.values(), strict=True))
    best = likeliest_of_each_set(path, "ABCD", target, edition=edition)
    for wanted in (15, 50, 80, 100):
        found = mathhammer.commit(path, target, chance=wanted, edition=edition)
        enough = [units for units, chance in best.items() if chance >= wanted / 100]
        least = [units for units in enough if not any(other < units for other in enough)]
        least.sort(key=lambda units: (sum(map(costs.get, units)), -best[units]))
        salvos = [found.best, *found.runners_up]
        assert (found.reached, found.exhaustive) == (bool(enough), True)
        assert [set(salvo.units) for salvo in salvos] == (least[:5] or [set("ABCD")])
        for salvo in salvos:
            assert salvo.chance == pytest.approx(best[frozenset(salvo.units)])
            assert salvo.points == sum(map(costs.get, salvo.units))
        assert found.result.destroyed.mean == pytest.approx(found.best.chance)


@pytest.mark.parametrize("wanted", [20, 45, 60, 75])
@pytest.mark.parametrize(
    "shared", [{"with_": "reroll one hit"}, {"target_with": "reroll one save"}]
)
def test_a_single_reroll_is_one_die_for_all_the_units(army, shared, wanted):
    costs, target = {"A": 10, "B": 25, "C": 42}, "T4 Sv5+ W2"
    path = army(*((f"{n}x A2 BS4+ S4 D1", costs[name]) for n, name in enumerate("ABC", 1)))
    found = mathhammer.commit(path, target, chance=wanted, **shared)
    best = likeliest_of_each_set(path, "ABC", target, **shared)
    prices = [sum(map(costs.get, units)) for units, p in best.items() if p >= wanted / 100]
    assert (found.reached, found.best.points) == (bool(prices), min(prices, default=77))
    for salvo in (found.best, *found.runners_up):
        assert salvo.chance == pytest.approx(chance_of(path, salvo.units, target, **shared))
    # The target's re-roll is part of its state, and so the search follows it exactly.
    assert found.exhaustive == ("target_with" in shared)
    assert any("a re-roll" in note for note in found.notes) == ("with_" in shared)


def test_like_units_make_one_answer(army):
    found = mathhammer.commit(army(*[(COIN, 10)] * 5), "T4 W1", chance=50)
    assert found.best.units == ("A", "B", "C")
    assert found.best.chances == pytest.approx((1 / 4, 7 / 16, 37 / 64))
    assert found.runners_up == ()


def test_without_every_cost_the_fewest_units_are_sought(army):
    found = mathhammer.commit(army((COIN, 1), (COIN, 1), (f"2x {COIN}", None)), "T4 W1", chance=40)
    assert (found.best.units, found.best.points) == (("C",), None)
    assert "No points cost for C" in found.notes[0]


def test_the_best_there_is_leaves_out_units_that_add_nothing(army):
    found = mathhammer.commit(army((COIN, 10), (f"R6 {COIN}", 5)), "T4 W1", range=12)
    assert (found.reached, found.best.units, found.best.chance) == (False, ("A",), 1 / 4)
    assert found.not_applied == ('Gun B (B): out of range (6")',)


def test_all_attack_in_the_same_phase(army):
    path = army((COIN, 10), ("20x A1 WS2+ S8 D1", 5))
    shooting, melee = (mathhammer.commit(path, "T4 W1", melee=melee) for melee in (False, True))
    assert (shooting.reached, shooting.not_applied) == (False, ("B: it has no ranged weapons",))
    assert (melee.best.units, melee.not_applied) == (("B",), ("A: it has no melee weapons",))


def test_many_hazardous_units_can_be_sent_together():
    found = mathhammer.commit(["hellblasters"] * 6, "knight", chance=20)
    assert len(found.best.units) > 3
    assert found.result.destroyed.mean == pytest.approx(found.best.chance)


def test_simulating_leaves_the_search_exact(army, run):
    path = army(*[(COIN, 10)] * 3)
    found = mathhammer.commit(path, "T4 W1", chance=50, simulate=True, trials=10_000)
    assert (found.best.chance, found.result.engine) == (pytest.approx(37 / 64), "simulation")
    printed = run("commit", path, "--vs", "T4 W1", "--chance", 50, "--simulate").stdout
    assert "Only the chosen attack" in printed


@pytest.mark.parametrize("wanted", [10, 25, 50, 90, 99.9])
def test_how_many_of_one_weapon(wanted):
    found = mathhammer.commit(f"3x {COIN}", "T4 W1", chance=wanted)
    assert found.needed == ceil(log(1 - wanted / 100) / log(3 / 4))
    assert found.best.chance == pytest.approx(1 - (3 / 4) ** found.needed)


def test_how_many_is_the_first_count_that_reaches_the_chance():
    needed = mathhammer.commit("mortar", "marines + captain", chance=60).needed
    fewer, enough = (
        mathhammer.attack(f"{count}x mortar", "marines + captain", exact=True).destroyed.mean
        for count in (needed - 1, needed)
    )
    assert fewer < 0.6 <= enough


def test_no_number_of_a_weapon_out_of_range_will_do():
    found = mathhammer.commit("flamer", "marines", range=30)
    assert (found.reached, found.needed) == (False, None)
    assert "out of range" in found.notes[0]


@pytest.mark.parametrize(
    ("units", "target", "message"),
    [
        (21, "T4 W1", "21 units make .* the limit is 20 units. Name fewer"),
        (20, "100x T4 W3", "1,048,576 sets .* the limit is 18 units. Name fewer"),
        (2, "500x T4 W2", "1,000 wounds"),
    ],
)
def test_too_large_a_search_is_refused(army, units, target, message):
    with pytest.raises(InputError, match=message):
        mathhammer.commit(army(*[(COIN, 10)] * units), target)


@pytest.mark.parametrize("format", ["table", "json", "csv", "markdown", "html"])
def test_every_format_names_the_units(run, format):
    arguments = "hellblasters", "devastators", "--vs", "light-vehicle", "--chance", 30, "--explain"
    status, printed, _ = run("commit", *arguments, "--format", format)
    assert status == 0
    assert "hellblasters" in printed
    assert "devastators" in printed


def test_a_second_target_is_refused(run):
    status, _, stderr = run("commit", "lascannon", "--vs", "knight", "--vs", "marines")
    assert (status, "one target" in stderr) == (2, True)


def test_no_number_of_dice_is_certain():
    commitment = mathhammer.commit(COIN, "T4 W1", chance=100)
    assert (commitment.reached, commitment.needed) == (False, None)
    assert commitment.best.chance == pytest.approx(1)


def one_gunner(tmp_path, abilities=""):
    """Its one attack takes a wound from Toughness 4 with a chance of 1/2."""
    gun = "{range: 24, A: 1, S: 4, AP: 0, D: 1, abilities: [torrent%s]}"
    path = tmp_path / "gunner.yaml"
    path.write_text(
        f"weapons: {{Gun: {gun % ''}, Rocket: {gun % ', one shot'}}}\n"
        f"units: {{Gunner: {{toughness: 4, weapons: [Gun{abilities}]}}}}\n"
    )
    return f"{path}:Gunner"


def test_one_unit_is_told_how_many_activations_it_needs(tmp_path, run):
    found = mathhammer.commit(one_gunner(tmp_path), "T4 W2", chance=80)
    assert found.activations == pytest.approx(4)
    # It has failed after n if it has at most one success: (1 + n) / 2^n.
    assert found.chances_by_activation == pytest.approx([0, 1 / 4, 1 / 2, 11 / 16, 26 / 32])
    assert found.activations_needed == 5
    assert "4.0 activations" in run("commit", one_gunner(tmp_path), "--vs", "T4 W2").stdout


def test_a_one_shot_weapon_is_only_in_the_first_activation(tmp_path):
    found = mathhammer.commit(one_gunner(tmp_path, ", Rocket"), "T4 W1")
    assert found.activations == pytest.approx(1 + 1 / 4 * 2)


def test_a_target_recovers_between_activations(tmp_path):
    gunner = one_gunner(tmp_path)
    assert mathhammer.commit(gunner, "T4 W2 [regain 1 wound]").activations is None
    # It must be slain once, and again if it gets back up.
    found = mathhammer.commit(gunner, "T4 W1 [gets back up on 4+]")
    assert found.activations == pytest.approx(2 + 1 / 2 * 2)


def test_a_rule_of_the_target_that_was_applied_is_not_also_listed_as_left_out():
    found = mathhammer.commit(
        ["World Eaters/khorne berzerkers", "World Eaters/maulerfiend", "jakhals"],
        "Death Guard/chaos spawn",
        charged=True,
    )
    assert len(found.best.units) < 3
    assert any(r.name == "Lethal Ichor" and r.status == "applied" for r in found.result.rules)
    assert not any("Lethal Ichor" in (r.subject, r.owner) for r in found.remarks)
