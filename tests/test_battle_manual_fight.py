"""Hand-to-hand in 1992, against arithmetic done by hand and against the die-by-die player."""

import random
from dataclasses import replace
from functools import partial

import pytest
import yaml

import mathhammer
from mathhammer.errors import InputError, TooLargeError
from tests.agreement import disagreements
from tests.player.battle_manual_fight import Fight, Gun, Warriors
from tests.player.dice import Dice
from tests.player.tally import tallied
from tests.tiers import tiered

MAN = "WS3 I3 A1 S3 T3 W1"
RULES = ("parry", "two weapons", "frenzied", "higher ground", "unarmed", "behind obstacle")
UNITS = """
edition: 1992
weapons:
  cannon: R24 S8 [sustained fire, explodes on jam]
  torch: R=template S4 [covers 1]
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
  cannoneer: {<<: *man, BS: 5, T: 9, weapons: [cannon]}
  burner: {<<: *man, T: 9, weapons: [torch]}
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


def check_against_the_player(sides, names, seed, games=1500, **bout):
    """The second seed is sampled, and the others are solved."""
    dice, rules = Dice(seed), {key: bout[key] for key in ("rounds", "charged")}
    scores = [
        Fight(*sides, dice).play(**rules, overwatch="overwatch" in bout) for _ in range(games)
    ]
    engine = {"trials": 100_000} if seed % 3 == 1 else {"exact": True}
    answer = mathhammer.fight(*names, edition="1992", **engine, **bout)
    metrics = {
        name for name in set().union(*scores) if "after_fire" not in name or name in answer.metrics
    }
    played = tallied([{name: score[name] for name in metrics} for score in scores])
    assert disagreements(played, answer.to_dict()) == [], sides
    return answer


@pytest.mark.parametrize("seed", tiered(range(16), quick=6))
def test_random_fights_agree_with_the_player(seed):
    pick = random.Random(seed)
    sides = [[warriors(pick, most) for most in pick.choice([[1], [5], [3, 1]])] for _ in "ab"]
    bout = {"rounds": pick.randint(1, 3), "charged": pick.random() < 0.5}
    check_against_the_player(sides, [" + ".join(map(str, side)) for side in sides], seed, **bout)


def having(*abilities, **figures):
    return {"abilities": abilities, **figures}


TANK = {"count": 1, "skill": 0, "armour": 12, "wounds": 1, "abilities": ()}
BOLTER, CANNON = Gun(5, ap=-1), Gun(8, ("sustained fire", "explodes on jam"))
FLAMER = Gun(3, ("template", "covers 2"))
STEADY = {"toughness": 4, "wounds": 2, "save": 4}
PUNY = {"strength": 3, "ap": 0, "damage": "1"}
# What each side has, beside figures that are dealt at random. A gun is fired on overwatch.
RULES_IN_FIGHTS = {
    "models in reach": (having("2 models in reach", count=4), having("1 models in reach")),
    "webs": (having("webs"), having("struggles", strength=4, wounds=2)),
    "below full": (having("frenzied: own below full"), having("parry: enemy below half")),
    "counts of models": (
        having("frenzied: own models 3+", "+2 toughness: not enemy models 3+", count=3),
        having("+2 strength: enemy models 2+", count=3),
    ),
    "counts of wounds": (
        having("frenzied: not own wounds left 4+", count=2, wounds=2),
        having("+2 strength: enemy wounds left 3+", "parry: own wounds left 4+", count=2, wounds=2),
    ),
    "its own wounds": (having("frenzied: not damaged 1", count=2, wounds=2), having(damage="1")),
    "breaking off": (having("breaks off: own below full"), having()),
    "psi points": (having("psi points 2"), having("psi points 1", "doubles psi points")),
    "merged hits": (
        having("merges hits", attacks=2, strength=8, damage="1"),
        TANK | {"armour": 17},
    ),
    "a walker": (having(strength=8), TANK | {"skill": 4}),
    "a jam that slays": (having(count=4), having("frenzied: own below full", gun=CANNON)),
    "a jammed pistol": (having(count=4), having(gun=Gun(6, ("sustained fire", "pistol")), **PUNY)),
    "burning": (having(**STEADY), having(gun=FLAMER, count=1)),
    "burning in a frenzy": (having("frenzied", **STEADY), having(gun=FLAMER, count=2)),
    "a hand flamer": (having("template", count=2, **PUNY), having(count=2, **STEADY)),
    "webs on overwatch": (having("struggles", strength=5), having(gun=Gun(1, ("webs",)), count=2)),
    "a flash on overwatch": (having(skill=6), having(gun=Gun(1, ("photon flare",)), count=2)),
    "chargers thinned by a vehicle": (
        having("+3 strength: own below full", "+2 strength: own models 3+", count=3, strength=6),
        TANK | {"gun": BOLTER},
    ),
    "chargers burnt by a vehicle": (
        having("2 models in reach", count=3, strength=7, **STEADY),
        TANK | {"gun": FLAMER},
    ),
    "a vehicle that is shot": (TANK, having(gun=CANNON, **PUNY)),
    "a vehicle that burns": (TANK | {"armour": 9}, having(gun=FLAMER, count=1, **PUNY)),
}


@pytest.mark.parametrize("rule", RULES_IN_FIGHTS)
@pytest.mark.parametrize("seed", tiered(range(4), quick=1))
def test_each_rule_of_a_fight_agrees_with_the_player(seed, rule, tmp_path):
    pick, path = random.Random(f"{rule} {seed}"), tmp_path / "sides.yaml"
    sides = [
        replace(warriors(pick, 1), **{"count": pick.randint(2, 3)} | given)
        for given in RULES_IN_FIGHTS[rule]
    ]
    names, profiles = [], {"edition": "1992", "units": {}, "weapons": {}}
    for name, side in zip(("first", "second"), sides, strict=True):
        profiles["units"][name], weapons = side.profile(name)
        profiles["weapons"] |= weapons
        names.append(side.called(name))
    path.write_text(yaml.safe_dump(profiles))
    bout = {"rounds": 3 + seed % 2 * 2, "charged": True, "profiles": [path]}
    if sides[1].gun:
        bout |= {"overwatch": True, "range": 4}
    answer = check_against_the_player([[side] for side in sides], names, seed, **bout)
    assert not any("approximate" in note for note in answer.notes)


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


class Scripted(Dice):
    def __init__(self, *faces):
        self.faces_to_come = list(faces)

    def die(self, sides=6):
        return self.faces_to_come.pop(0)


def test_the_books_marine_charges_two_orks():
    """He lands four hits on the first. The second wins by his fumble, and slays him."""
    marine = Warriors(1, 4, 4, 1, 4, -1, "1", 4, 4, 1, ("two weapons",))
    orks = Warriors(2, 3, 2, 1, 3, 0, "1", 4, 6, 1, ())
    dice = Scripted(6, 2, 4, *(4, 1) * 3, 1, 1, 4, 5, 2, 5, 1)
    score = Fight([marine], [orks], dice).play(rounds=1, charged=True)
    assert [score[name] for name in ("hits", "wounds", "slain", "self_hits")] == [4, 3, 1, 1]
    assert (score["self_slain"], dice.faces_to_come) == (1, [])
    bout = {"rounds": 1, "charged": True}
    answer = check_against_the_player([[marine], [orks]], [str(marine), str(orks)], 0, **bout)
    assert [step.roll for step in answer.weapons[0].steps[:2]] == ["2", "+5"]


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


def test_a_firer_that_a_jam_slays_on_overwatch_does_not_fight(fight):
    # Its first shot hits on 3+ and later ones on 2+. S8 damages T6 on 2+, and W99 outlasts them.
    jams = 2 / 3 * 5 / 6 / (1 - 5 / 6 * 5 / 6) / 6
    found = means(fight("WS1 I1 S1 T6 W99", "cannoneer", overwatch=True, range=13))
    assert (found["self_jammed"], found["slain"]) == pytest.approx((jams, jams / 6), abs=1e-4)
    assert found["attacks"] == pytest.approx(1 - jams / 6, abs=1e-3)


def test_a_burning_charger_is_first_tested_in_its_own_next_turn(fight):
    # The flamer's S4 damages T7 on a 6. Neither side can hurt the other hand-to-hand.
    burnt = [
        means(fight("WS3 I3 S1 T7 W9", "burner", overwatch=True, range=4, rounds=rounds))
        for rounds in (1, 2, 3)
    ]
    damage = [1 / 6, 1 / 6, 1 / 6 + 1 / 2 * 5 / 6 * 1 / 6]
    assert [found["self_damage"] for found in burnt] == pytest.approx(damage)
    assert [found["attacks"] for found in burnt] == pytest.approx([1, 2, 2.5])


def test_a_model_that_breaks_off_fights_one_round_with_no_skill(fight):
    leaving = means(fight(f"{MAN} [breaks off]", MAN, rounds=3))
    assert leaving == pytest.approx(means(fight("WS1 I3 A1 S3 T3 W1", "WS4 I3 A1 S3 T3 W1")))


def test_a_lancer_strikes_a_vehicle_with_another_weapon_once_the_lance_is_spent(fight):
    # S6 + D6 reaches 9 on 3+, and a knife's S3 on a 6.
    assert means(fight("lancer", "AV9", rounds=2))["wounds"] == pytest.approx(4 / 6 + 1 / 6)


def test_a_vehicles_gun_that_explodes_is_named_and_not_counted(fight):
    gun = "R24 BS4 S4 AV13 [sustained fire, explodes on jam]"
    result = fight(f"3x {MAN}", gun, overwatch=True, range=6)
    assert result.slain.mean == 0
    assert any("explodes on jam" in line for line in result.not_applied)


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


def test_a_condition_on_wounds_left_begins_to_hold_in_a_later_round():
    def dealt(bracket, rounds):
        sides = f"WS3 S3 T3 W2 I3 A1 Ld7 {bracket}", "WS3 S3 T3 W4 I3 A1 Ld7"
        return mathhammer.fight(*sides, rounds=rounds, edition="1992", exact=True).damage.mean

    assert dealt("[+3 attacks: damaged 1]", 1) == pytest.approx(dealt("", 1))
    assert dealt("", 3) < dealt("[+3 attacks: damaged 1]", 3) < dealt("[+3 attacks]", 3)


@pytest.mark.parametrize(("man", "tank"), [("[breaks off]", ""), ("", "[breaks off]")])
def test_breaking_off_ends_the_blows_at_a_vehicle_after_one_round(man, tank):
    sides = f"WS4 S4 T4 I4 A1 W3 {man}", f"AV8 {tank}"
    result = mathhammer.fight(*sides, edition="1992", rounds=3, exact=True)
    assert result.metrics["attacks"].mean == pytest.approx(1)
    assert "breaks off" not in str(result.not_applied)


@pytest.mark.parametrize("ask", [mathhammer.fight, partial(mathhammer.attack, melee=True)])
def test_a_gun_and_its_crew_are_not_fought_together(ask):
    with pytest.raises(InputError, match="Name the gun alone"):
        ask("orks", "AV10 [support weapon] + marines", edition="1992")
