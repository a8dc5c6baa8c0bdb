"""Hand-to-hand in 1992, against arithmetic done by hand and against the die-by-die player."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import mathhammer
from mathhammer.errors import InputError, TooLargeError
from tests.agreement import disagreements
from tests.player import Tally
from tests.player.battle_manual_fight import Fight, Warriors
from tests.player.dice import Dice
from tests.player.tally import tallied
from tests.tiers import tiered

MAN = "WS3 I3 A1 S3 T3 W1"
RULES = ("parry", "two weapons", "frenzied", "higher ground", "unarmed", "behind obstacle")
UNITS = """
edition: 1992
units:
  man: &man {WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1}
  duellist: {<<: *man, weapons: [sword, bolt pistol]}
  gunman: {<<: *man, weapons: [boltgun]}
  brute: {<<: *man, S: 5, weapons: [chainsword], abilities: [own save modifier 2]}
  lancer: {<<: *man, weapons: [hunting lance]}
  banshee: {<<: *man, weapons: [banshee mask, hand arm]}
  scorpion: {<<: *man, weapons: [mandiblaster, hand arm]}
  noble: {<<: *man, weapons: [2x digital laser]}
  clawed: {<<: *man, weapons: [lightning claws]}
  axeman: {<<: *man, weapons: [power axe, bolt pistol]}
  netter: {<<: *man, weapons: [web pistol]}
  gunner: {<<: *man, S: 8, weapons: [lascannon]}
  trapper: {<<: *man, S: 8, weapons: [heavy webber, hand arm]}
  hammerer: {<<: *man, weapons: [thunder hammer]}
"""


@pytest.fixture
def fight(tmp_path):
    (tmp_path / "units.yaml").write_text(UNITS)
    usual = {"edition": "1992", "exact": True, "profiles": [tmp_path / "units.yaml"]}
    return lambda first, second, **options: mathhammer.fight(first, second, **usual, **options)


def means(result):
    return {name: metric.mean for name, metric in result.metrics.items()}


def warriors(pick, most):
    return Warriors(
        count=pick.randint(1, most),
        skill=pick.randint(2, 6),
        initiative=pick.randint(2, 4),
        attacks=pick.randint(1, 3),
        strength=pick.randint(3, 6),
        ap=-pick.randint(0, 2),
        damage=pick.choice(["1", "1", "D3"]),
        toughness=pick.randint(3, 5),
        save=pick.randint(3, 6),
        wounds=pick.choice([1, 1, 2, 3]),
        abilities=tuple(rule for rule in RULES if pick.random() < 0.3),
    )


@pytest.mark.parametrize("seed", tiered(range(16), quick=6))
def test_random_fights_agree_with_the_player(seed):
    pick, dice = random.Random(seed), Dice(seed)
    sides = [[warriors(pick, most) for most in pick.choice([[1], [5], [3, 1]])] for _ in "ab"]
    bout = {"rounds": pick.randint(1, 3), "charged": pick.random() < 0.5}
    games = [Fight(*sides, dice).play(**bout) for _ in range(2000)]
    played = {name: Tally(Counter(game[name] for game in games)) for name in set().union(*games)}
    first, second = (" + ".join(map(str, side)) for side in sides)
    answer = mathhammer.fight(first, second, edition="1992", trials=100_000, **bout)
    assert disagreements(played, answer.to_dict()) == []


@pytest.mark.parametrize("seed", range(3))
def test_models_in_reach_agree_with_the_player(seed):
    pick, dice = random.Random(seed), Dice(seed)
    sides = [
        replace(warriors(pick, 1), count=4, abilities=(f"{most} models in reach",))
        for most in (2, 1 + seed)
    ]
    played = tallied([Fight(*([side] for side in sides), dice).play(3, True) for _ in range(1500)])
    answer = mathhammer.fight(
        *map(str, sides), edition="1992", rounds=3, charged=True, exact=bool(seed)
    )
    assert disagreements(played, answer.to_dict()) == []


@pytest.mark.parametrize("seed", range(4))
def test_webs_agree_with_the_player(seed):
    pick, dice = random.Random(seed), Dice(seed)
    sides = [
        replace(warriors(pick, 1), count=2 + seed % 2, ap=0, abilities=("webs",)),
        replace(warriors(pick, 1), count=3 - seed % 2, abilities=("struggles",) * (seed > 0)),
    ]
    played = tallied([Fight(*([side] for side in sides), dice).play(2, True) for _ in range(1500)])
    answer = mathhammer.fight(
        *map(str, sides), edition="1992", rounds=2, charged=True, exact=seed != 2
    )
    assert answer.metrics["disabled"].mean > 0
    assert disagreements(played, answer.to_dict()) == []


def test_a_web_pistol_enmeshes_whoever_it_beats(fight):
    # Equals win 5 rolls in 12, and a draw is fought again.
    found = means(fight("netter", MAN))
    assert (found["disabled"], found["slain"]) == pytest.approx((5 / 12, 0))
    found = means(fight("netter", MAN, rounds=2, with_="+9 toughness"))
    assert found["disabled"] == pytest.approx(5 / 12 + 7 / 12 * 5 / 12)


def test_a_weakling_that_struggles_is_always_crushed(fight):
    found = means(fight("netter", "WS3 I3 S2 T3 W2 [struggles]"))
    assert (found["disabled"], found["damage"]) == pytest.approx((5 / 12, 5 / 12))


def test_a_charger_that_overwatch_disables_never_fights(fight):
    # At long range BS4 and -1 hit on 4+.
    calm, shot = (means(fight(MAN, "netter", charge=6, overwatch=on)) for on in (False, True))
    assert shot["slain"] == pytest.approx(calm["slain"] / 2)
    assert shot["self_disabled"] == pytest.approx(1 / 2 + calm["self_disabled"] / 2)


class Wounded(Fight):
    """The first side is frenzied in each round that it begins with a model slain."""

    def play(self, rounds, charged):
        for round_ in range(rounds):
            self.is_angry = not all(model.left for model in self.sides[0])
            super().play(1, charged and not round_)
        return self.score

    def bonus(self, model, enemy):
        return super().bonus(model, enemy) + 2 * (self.is_angry and not model.prefix)


@pytest.mark.parametrize("exact", [True, False])
def test_a_condition_on_losses_is_judged_before_each_round(exact):
    men, dice = Warriors(3, 3, 3, 1, 4, 0, "1", 3, 6, 1, ()), Dice(1)
    played = tallied([Wounded([men], [men], dice).play(3, False) for _ in range(2000)])
    angry = f"{men} [frenzied: own below full]"
    answer = mathhammer.fight(angry, str(men), edition="1992", rounds=3, exact=exact)
    assert disagreements(played, answer.to_dict()) == []
    assert answer.metrics["slain"].mean > answer.metrics["self_slain"].mean + 0.1


def test_equals_draw_one_roll_in_six(fight):
    # A lone die is worth 0, 2, 3, 4, 5 or 6, and the 15 differences add up to 40.
    found = means(fight(MAN, MAN))
    expected = {"won": 5 / 12, "drawn": 1 / 6, "lost": 5 / 12, "hits": 40 / 36}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_surplus_hits_stay_in_their_pair(fight):
    one, three = (means(fight(f"{n}x WS9 A3 S8 T3", f"{n}x {MAN}")) for n in (1, 3))
    assert three["slain"] == pytest.approx(3 * one["slain"])
    assert three["destroyed"] == pytest.approx(one["destroyed"] ** 3)


@pytest.mark.parametrize(
    ("unit", "line", "options"),
    [
        ("duellist", "WS3 I3 A2 S4 AP-1 T3 [parry]", {}),
        ("gunman", MAN, {}),
        ("brute", "WS3 I3 S5 AP-2 T3 [parry]", {}),
        ("lancer", "WS5 I3 S6 AP-2 T3", {"charged": True}),
        ("lancer", "WS3 I3 S6 AP-2 T3", {}),
        ("banshee", "WS6 I3 S3 T3", {"charged": True}),
        ("banshee", MAN, {}),
    ],
)
def test_wargear_comes_to_plain_figures(fight, unit, line, options):
    enemy = "WS3 I2 A1 S3 T4 Sv3+ W2"
    assert means(fight(unit, enemy, **options)) == pytest.approx(
        means(fight(line, enemy, **options))
    )


def test_a_lance_lasts_one_round(fight):
    # Neither can die. S6 damages T6 on 4+, and S3 on a 6.
    found = means(fight("lancer", "WS3 I3 S1 T6 W50", rounds=2, with_="+9 toughness"))
    assert found["wounds"] == pytest.approx(40 / 36 * (1 / 2 + 1 / 6))


@pytest.mark.parametrize(
    ("unit", "spared"),
    # BS4 hits on 3+. A mandiblaster damages T3 on 3+, and each laser on 4+.
    [("scorpion", 1 - 2 / 3 * 2 / 3), ("noble", (1 - 2 / 3 * 1 / 2) ** 2)],
)
def test_an_opening_shot_may_end_the_fight_before_the_roll(fight, unit, spared):
    assert means(fight(unit, MAN))["lost"] == pytest.approx(spared * 5 / 12)


def test_overwatch_thins_the_chargers(fight):
    # At long range BS4 and -1 hit on 4+, and S4 damages T3 on 3+.
    calm, shot = (means(fight(MAN, "gunman", charge=13, overwatch=on)) for on in (False, True))
    assert shot["slain"] == pytest.approx(calm["slain"] * (1 - 1 / 2 * 2 / 3))
    assert shot["self_slain"] == pytest.approx(1 / 3 + 2 / 3 * calm["self_slain"])


def test_a_charge_is_not_rolled_but_earns_its_point(fight):
    result = fight(MAN, MAN, charge=11)
    assert means(result) == pytest.approx(means(fight(f"{MAN} [higher ground]", MAN)))
    assert [line.split(":")[0] for line in result.not_applied] == ["--charge"]


def test_a_vehicle_is_hit_once_for_each_attack_whichever_is_named_first(fight):
    # S8 + D6 reaches 13 on 5+.
    claws, through = "WS1 A2 S8 T3", pytest.approx(1 - (2 / 3) ** 4)
    assert means(fight(claws, "AV13", rounds=2))["penetrated"] == through
    assert means(fight("AV13", claws, rounds=2))["self_penetrated"] == through


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("chargers", "strike"),
    [("WS3 S8 T3", 2 / 3), ("2x WS3 S8 T3", 5 / 3), ("3x WS3 S8 T3 [2 models in reach]", 2)],
)
def test_a_vehicle_fires_overwatch_and_the_survivors_strike(chargers, strike, exact):
    # BS4 and -1 hit on 4+, and S4 damages T3 on 3+. S8 + D6 reaches 13 on 5+.
    options = {"edition": "1992", "overwatch": True, "charge": 6, "exact": exact}
    found = means(mathhammer.fight(chargers, "R24 BS4 S4 AV13", **options))
    assert (found["self_slain"], found["attacks"], found["wounds"]) == pytest.approx(
        (1 / 3, strike, strike / 3), abs=1e-9 if exact else 0.005
    )


def test_a_charging_vehicle_is_shot_and_then_struck(fight, tmp_path):
    usual = {"edition": "1992", "exact": True, "profiles": [tmp_path / "units.yaml"]}
    calm = means(fight("AV20", "gunner"))
    both = means(fight("AV20", "gunner", overwatch=True, range=6))
    shot = means(mathhammer.attack("gunner", "AV20", overwatch=True, range=6, **usual))
    assert both["self_attacks"] == pytest.approx(2)
    assert both["self_wounds"] == pytest.approx(calm["self_wounds"] + shot["wounds"])


def test_a_vehicle_that_overwatch_webs_is_not_struck(fight):
    found = means(fight("AV13", "trapper", overwatch=True, range=6))
    assert found["self_disabled"] > 0
    assert found["self_attacks"] == pytest.approx(2 - found["self_disabled"])


def test_a_death_by_a_jam_on_overwatch_is_named_and_not_counted(fight):
    gun = "R24 BS4 S4 AV13 [sustained fire, explodes on jam]"
    result = fight(f"3x {MAN}", gun, overwatch=True, range=6)
    assert "self_self_slain" not in result.metrics
    assert any("death by a jam" in line for line in result.not_applied)


def test_no_vehicle_fires_at_a_banshee_mask(fight):
    assert means(fight("banshee", "R24 BS4 S4 AV13", overwatch=True, charge=6))["self_slain"] == 0


def test_a_walker_makes_the_opposed_roll(fight):
    found = means(fight("WS3 I3 S8 T3", "WS3 I3 S3 AV13"))
    assert (found["hits"], found["wounds"]) == pytest.approx((40 / 36, 40 / 36 / 3))
    assert found["self_hits"] == pytest.approx(40 / 36)


def test_a_fight_too_large_to_pair_off_afresh_says_so(fight):
    ogres = "WS3 I3 S3 T4 W3"
    many, one = (fight(f"{n}x {ogres}", f"{n}x {ogres}", rounds=3) for n in (8, 1))
    assert any("approximate" in note for note in many.notes)
    assert many.damage.mean == pytest.approx(8 * one.damage.mean)


def test_what_cannot_be_fought_is_refused(fight):
    with pytest.raises(InputError, match="nothing to fight with"):
        fight(MAN, "T3 W1")
    with pytest.raises(TooLargeError, match="fewer models"):
        fight(f"900x {MAN}", f"900x {MAN}")


def test_a_monster_is_swamped_by_numbers(fight):
    # The tenth ork has WS3 +9 and ten dice or more, against WS6.
    assert means(fight("monster", "30x orks", rounds=3))["self_destroyed"] > 0.99


@pytest.mark.parametrize(("unit", "dice"), [("clawed", "2"), ("axeman", "1")])
def test_a_bundled_weapon_fills_the_hands_that_it_should(fight, unit, dice):
    steps = fight(unit, MAN).weapons[0].steps
    assert [step.roll for step in steps if step.step == "attack dice"] == [dice]


def test_a_thunder_hammer_brings_its_storm_shield(fight):
    blows = means(fight("hammerer", MAN))
    assert blows["self_unsaved"] == pytest.approx(blows["self_wounds"] * 4 / 6)
    assert blows["self_wounds"] > 0
