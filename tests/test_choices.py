"""The choices that are made for a player: by hand, and as properties of random matchups."""

import random
from itertools import pairwise, product

import pytest
import yaml
from pytest import approx

import mathhammer

METRICS = ["damage", "slain", "destroyed"]


def attack(attacker, target, **options):
    return mathhammer.attack(attacker, target, exact=True, **options)


@pytest.fixture
def squad(tmp_path):
    """Writes a unit of `models` that each carry `weapons`. A mapping is a weapon with modes."""

    def write(weapons, models=1, keywords=()):
        unit = {"toughness": 4, "models": models, "keywords": [*keywords], "weapons": [*weapons]}
        path = tmp_path / f"squad{len(list(tmp_path.iterdir()))}.yaml"
        path.write_text(
            yaml.safe_dump({"weapons": weapons, "units": {"Squad": unit}}, sort_keys=False)
        )
        return f"{path}:Squad"

    return write


def test_a_single_reroll_is_kept_for_the_big_gun():
    result = attack("A6 BS4+ S3 + A1 BS4+ S14 AP-4 D=8", "T11 Sv2+ W13", with_="reroll one hit")
    small, big = 6 * 1 / 2 * 1 / 6 * 1 / 6, 3 / 4 * 2 / 3 * 5 / 6 * 8
    assert result.damage.mean == approx(small + big, abs=1e-6)
    assert any("kept for the hit roll of A1" in note for note in result.notes)


def test_a_damage_roll_that_kills_is_not_rerolled():
    result = attack("A1 S8 D=D6 [torrent, reroll damage]", "5x T4 W3")
    assert result.slain.mean == approx(20 / 27)


def test_the_targets_one_reroll_is_kept_for_the_big_gun():
    result = attack(
        "A1 S8 [torrent] + A1 S8 D=9 [torrent]", "T4 Sv4+ W99", target_with="reroll one save"
    )
    assert result.damage.mean == approx(5 / 6 * (1 / 2 + 9 / 4))


def test_weapons_are_not_chosen_by_adding_capped_means(squad):
    guns = {
        "Left": "R24 A1 BS3+ S4",
        "Right": "R24 A1 BS3+ S4",
        "Pistol": "R12 A3 BS3+ S4 [pistol]",
    }
    result = attack(squad(guns, models=10), "5x T3 Sv5+ W1")
    assert result.metrics["attacks"].mean == approx(30)
    assert result.destroyed.mean == approx(0.97, abs=0.005)


def test_a_mode_is_chosen_for_the_metric(squad):
    modes = {"steady": "A3 S8 D1 [torrent]", "all in": "A1 BS4+ S8 D=4"}
    unit = squad({"Gun": {"modes": modes}})
    assert attack(unit, "T4 W4").damage.mean == approx(3 * 5 / 6)
    assert attack(unit, "T4 W4", metric="destroyed").destroyed.mean == approx(1 / 2 * 5 / 6)


def test_commit_strikes_where_sweeping_would_deal_more():
    found = mathhammer.commit("reaper chainsword", "captain", chance=70)
    assert (found.needed, found.best.chance) == (1, approx(0.728, abs=0.0005))


def test_a_unit_that_has_charged_fights_unless_it_is_told_to_shoot():
    def damage(**options):
        return attack("berzerkers", "marines", **options).damage.mean

    assert damage(charged=True) == approx(damage(charged=True, melee=True))
    assert damage(charged=True, shoot=True) == approx(damage())
    assert attack("lascannon", "marines", charged=True).damage.mean > 0


def test_a_ranking_never_mixes_phases(squad):
    both = squad({"Pistol": "R12 A1 BS3+ S4", "Axe": "A9 WS2+ S8"})
    table = mathhammer.compare([both, "A4 WS3+ S4", "A2 BS3+ S4"], "T4 W99", exact=True, sort=True)
    assert [(row.phase, row.scores[0].best) for row in table.rows] == [
        ("shooting", True),
        ("shooting", False),
        ("melee", True),
        ("melee", False),
    ]
    means = [row.scores[0].value.mean for row in table.rows]
    assert means == approx([2 / 3, 1 / 3, 9 * 5 / 6 * 5 / 6, 4 / 3])
    assert [line.split(".")[0] for line in table.verdict] == ["Shooting", "Melee"]


def test_several_units_lose_models_to_their_own_weapons_independently():
    one = attack("hellblasters", "T11 Sv2+ W99")
    four = attack(" + ".join(["hellblasters"] * 4), "T11 Sv2+ W99")
    assert four.metrics["self_slain"].mean == approx(4 * one.metrics["self_slain"].mean)
    unhurt = one.metrics["self_damage"].distribution[0]
    assert four.metrics["self_damage"].distribution[0] == approx(unhurt**4)


def test_a_limit_names_the_side_and_the_rule():
    unit = "999x A1 BS3+ S4 T4 W3 [hazardous]"
    with pytest.raises(mathhammer.TooLargeError, match=r"the attacker .* Hazardous"):
        attack(unit, "heavy-tank")


class Dealer(random.Random):
    def gun(self):
        extra = ["blast", "lethal hits", "sustained hits 1", "devastating wounds", "torrent", ""]
        return (
            f"R24 A={self.choice([1, 1, 2, 4, 'D3'])} BS{self.randint(2, 5)}+ "
            f"S{self.randint(3, 12)} AP-{self.randint(0, 3)} "
            f"D={self.choice([1, 1, 2, 3, 'D3', 'D6'])} [{self.choice(extra)}]"
        )

    def target(self):
        models, wounds = self.choice([(1, 6), (1, 10), (2, 3), (3, 2), (5, 1)])
        leader = self.choice(["", "", " + T5 Sv3+ W3 4++ [character]"])
        return f"{models}x T{self.randint(3, 9)} Sv{self.randint(2, 5)}+ W{wounds}{leader}"

    def options(self):
        return {"edition": self.choice(["10e", "11e"]), "metric": self.choice(METRICS)}


def score(attacker, target, options, **more):
    return attack(attacker, target, **options, **more).metrics[options["metric"]].mean


@pytest.mark.parametrize("seed", range(25))
def test_no_fixed_choice_of_weapons_and_modes_beats_ours(seed, squad):
    deal = Dealer(seed)
    modes = [{"modes": {"a": deal.gun(), "b": deal.gun()}} for _ in range(2)]
    pistol = deal.gun().replace("[", "[pistol, ")
    unit = squad({"First": modes[0], "Second": modes[1], "Pistol": pistol}, deal.randint(1, 3))
    target, options = deal.target(), deal.options()
    fixed = [[f"First ({a})", f"Second ({b})"] for a, b in product("ab", repeat=2)] + [["Pistol"]]
    best = max(score(unit, target, options, weapon=weapons) for weapons in fixed)
    assert score(unit, target, options) == approx(best, abs=1e-8)


@pytest.mark.parametrize("seed", range(25))
def test_a_further_weapon_mode_or_reroll_never_lowers_the_metric(seed, squad):
    deal = Dealer(seed)
    small, big, mode = deal.gun(), deal.gun(), deal.gun()
    target, options = deal.target(), deal.options()
    single = deal.choice(["reroll one hit", "reroll one wound", "reroll one roll", "one hit is 6"])
    further = deal.choice(["reroll damage", "reroll one damage", "reroll one hit or wound"])
    units = [
        squad({"Big": big}),
        squad({"Small": small, "Big": big}),
        squad({"Small": small, "Big": {"modes": {"a": big, "b": mode}}}),
    ]
    scores = [
        score(units[0], target, options),
        *(score(unit, target, options, with_=single) for unit in units),
        score(units[-1], target, options, with_=[single, further]),
    ]
    assert all(after >= before - 1e-8 for before, after in pairwise(scores))


@pytest.mark.parametrize("seed", range(15))
def test_commit_gives_the_chance_that_attack_does(seed, squad):
    deal = Dealer(seed)
    units = [
        squad({"Gun": {"modes": {"a": deal.gun(), "b": deal.gun()}}, "Other": deal.gun()}, 2)
        for _ in range(3)
    ]
    target, edition = deal.target(), deal.options()["edition"]
    found = mathhammer.commit(units, target, chance=70, edition=edition)
    sent = [next(u for u in units if u.split(":")[-2] in label) for label in found.best.units]
    together = attack(" + ".join(sent), target, edition=edition, metric="destroyed")
    assert found.best.chance == approx(together.destroyed.mean, abs=1e-9)


def test_a_whole_list_attacks_as_one_in_the_order_written(tmp_path):
    path = tmp_path / "army.yaml"
    path.write_text("units:\n  A: A6 S4 T4 [torrent]\n  B: A3 S8 T4 [torrent, character]\n")
    result = attack(path, "T4 W99")
    assert [weapon.means["damage"] for weapon in result.weapons] == approx([3, 2.5])


@pytest.mark.parametrize(
    ("weapon", "target", "damage"),
    [
        ("A1 S4 D2 [torrent, dev wounds, twin-linked, one wound is 5]", "T4 Sv2+ W9", 2 / 3),
        ("A1 BS2+ S4 [lethal hits, one hit is 4]", "T8 W9", 1 / 6 + 4 / 36),
    ],
)
def test_a_known_die_is_left_unused_where_a_rolled_one_does_better(weapon, target, damage):
    assert mathhammer.attack(weapon, target, exact=True).damage.mean == pytest.approx(damage)
