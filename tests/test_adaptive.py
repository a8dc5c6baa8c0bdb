"""`allocate`'s adaptive turns, against a player who tries every choice after every die."""

import json
import random
from functools import cache
from itertools import permutations, product

import pytest
from pytest import approx

import mathhammer
from mathhammer.analysis.allocate import adapting, tabulating
from mathhammer.analysis.allocate.allocation import Aims, Turn
from mathhammer.engines.native import linking, loading
from mathhammer.errors import MachineError
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.options import read_options


class Case:
    """Guns that always hit, as (attacks, Strength, Damage), into targets that have no save."""

    def __init__(self, seed, units, folder):
        deal = random.Random(seed)
        self.guns = {
            f"U{unit}": {
                f"G{unit}{at}": (deal.randint(1, 3), deal.randint(3, 9), deal.randint(1, 3))
                for at in range(deal.randint(1, 2))
            }
            for unit in range(units)
        }
        shapes = deal.sample([(1, 3), (1, 5), (2, 2), (2, 3), (3, 1)], deal.randint(2, 3))
        self.targets = [(*shape, deal.randint(3, 7), deal.randint(5, 20) * 10) for shape in shapes]
        self.names = ["{}x W{} T{} {}pts".format(*target) for target in self.targets]
        self.unhurt = (0,) * len(self.targets)
        weapons = {
            name: "A{} S{} D={} [torrent]".format(*gun)
            for own in self.guns.values()
            for name, gun in own.items()
        }
        army = {name: {"toughness": 4, "weapons": list(own)} for name, own in self.guns.items()}
        self.path = folder / "army.yaml"
        self.path.write_text(json.dumps({"weapons": weapons, "units": army}))

    def ways(self, unit, splits):
        for guns in permutations(self.guns[unit].values()):
            for aims in product(range(len(self.targets)), repeat=len(guns)):
                if len(set(aims)) <= splits:
                    yield self.dice(zip(guns, aims, strict=True))

    def dice(self, shots):
        return tuple((s, d, aim) for (attacks, s, d), aim in shots for _ in range(attacks))

    def points(self, lost):
        pairs = zip(lost, self.targets, strict=True)
        return sum(own // wounds * cost / models for own, (models, wounds, _, cost) in pairs)

    def mean(self, dice, lost, then):
        """Rolls each die in turn, and gives the mean of `then` over what the targets lose."""
        if not dice:
            return then(lost)
        strength, damage, aim = dice[0]
        models, wounds, toughness, _ = self.targets[aim]
        beaten = (2 * strength > toughness, strength >= toughness, strength > toughness)
        chance = (1 + sum(beaten) + (strength >= 2 * toughness)) / 6
        more = min(lost[aim] + min(damage, wounds - lost[aim] % wounds), models * wounds)
        hurt = (*lost[:aim], more, *lost[aim + 1 :])
        hit, missed = (self.mean(dice[1:], each, then) for each in (hurt, lost))
        return chance * hit + (1 - chance) * missed


@pytest.mark.parametrize("splits", [1, 2])
@pytest.mark.parametrize("seed", range(5))
def test_a_small_case_equals_the_best_policy(seed, splits, tmp_path):
    case = Case(seed, 3, tmp_path)

    @cache
    def best(left, lost):
        choices = (
            case.mean(dice, lost, lambda after, unit=unit: best(left - {unit}, after))
            for unit in left
            for dice in case.ways(unit, splits)
        )
        return max(choices, default=case.points(lost))

    plan = mathhammer.allocate(case.path, case.names, splits=splits)
    assert plan.adaptive_value == approx(best(frozenset(case.guns), case.unhurt))
    assert plan.adaptive_stderr == 0


@pytest.mark.parametrize("splits", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_played_turns_are_those_of_units_that_trust_the_rest_of_the_plan(
    seed, splits, tmp_path, monkeypatch
):
    monkeypatch.setattr(adapting, "_MOST_WAYS", 0)
    monkeypatch.setattr(adapting.Tables, "trifle", lambda *_: 0)
    case = Case(seed, 4, tmp_path)
    plan = mathhammer.allocate(case.path, case.names, splits=splits, trials=50_000)
    shots = {}
    for each in plan.assignments:
        shot = case.guns[each.unit][each.weapon], case.names.index(each.target)
        shots.setdefault(each.unit, []).append(shot)
    order = list(shots)

    @cache
    def fixed(at, lost):
        if at == len(order):
            return case.points(lost)
        return case.mean(case.dice(shots[order[at]]), lost, lambda after: fixed(at + 1, after))

    @cache
    def played(at, lost):
        if at == len(order):
            return case.points(lost)
        guns = case.guns[order[at]].values()
        aims = product(range(len(case.targets)), repeat=len(guns))
        ways = (case.dice(zip(guns, a, strict=True)) for a in aims if len(set(a)) <= splits)
        best = max(
            (case.dice(shots[order[at]]), *ways),
            key=lambda dice: round(case.mean(dice, lost, lambda after: fixed(at + 1, after)), 9),
        )
        return case.mean(best, lost, lambda after: played(at + 1, after))

    assert plan.value == approx(fixed(0, case.unhurt))
    assert 0 < plan.adaptive_stderr < 0.002 * plan.value
    assert plan.adaptive_value == approx(played(0, case.unhurt), abs=5 * plan.adaptive_stderr)


def test_the_second_gun_turns_to_a_new_target_if_the_first_has_killed(run):
    question = "A1 S4 [torrent]", "A1 S4 AP-1 [torrent]", "--vs=T4 100pts", "--vs=T4 20pts"
    plan = json.loads(run("allocate", *question, "--format=json").stdout)
    assert (plan["value"], plan["adaptive_value"]) == approx((75, 75 + 20 / 4))
    assert "aims afresh after the dice before it: 80" in run("allocate", *question).stdout


def test_after_a_casualty_only_that_targets_tables_are_made(monkeypatch):
    made = []

    def carry_over(scenarios, real=tabulating.carry_over):
        made.append(scenarios[0].target.name)
        return real(scenarios)

    def opening(*targets):
        sides = read_sides(["A1 S8 D=3 [torrent]", "A1 S1 [torrent]"], targets, read_options({}))
        return {each.target for each in Turn(sides, Aims()).opening()}

    assert opening("T4 W3 11pts", "T4 W9 99pts") == {"T4 W3 11pts"}
    monkeypatch.setattr(tabulating, "carry_over", carry_over)
    hurt = "T4 W9 99pts [2 wounds left]"
    assert opening("T4 W3 11pts", hurt) == {hurt}
    assert made == [hurt]


def test_the_fixed_plan_needs_no_compiled_code(monkeypatch):
    def deny():
        raise MachineError

    monkeypatch.setattr(loading, "_kernel", None)
    monkeypatch.setattr(linking, "check_executable_memory", deny)
    monkeypatch.setattr(adapting, "_MOST_WAYS", 0)
    plan = mathhammer.allocate("A1 S4 [torrent]", "T4 100pts")
    assert (plan.value, plan.adaptive_value) == (approx(50), None)
    assert "no adaptive turns" in plan.notes[0]
