"""The 1992 Battle Manual, against arithmetic done by hand."""

from math import asin, pi
from pathlib import Path

import pytest

import mathhammer
from mathhammer.analysis.transitions import carry_over
from mathhammer.errors import InputError
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import read_scenario
from tests.engines import assert_engines_agree

WEAPONS = mathhammer.load(Path(__file__).parent.parent / "profiles/1992/weapons.yaml").weapons
# BS5 hits on 2+, and S8 damages T4 on 2+.
GUN, BARE = "BS5 S8", "T4 W1"
SURE = 5 / 6


def attack(attacker, target, **options):
    return mathhammer.attack(attacker, target, edition="1992", exact=True, **options)


def mean(metric, attacker, target, **options):
    return pytest.approx(attack(attacker, target, **options).metrics[metric].mean, abs=1e-9)


@pytest.mark.parametrize(
    ("modifier", "chance"),
    [(-2, 1 / 6), (-3, 1 / 12), (-4, 1 / 18), (-5, 1 / 36), (-6, 0), (9, 5 / 6)],
)
def test_more_than_six_to_hit_takes_a_second_die(modifier, chance):
    assert mean("hits", f"BS3 S4 [{modifier:+} to hit]", BARE) == chance


@pytest.mark.parametrize(
    ("target", "options", "chance"),
    [
        (BARE, {}, 1 / 3),
        (BARE, {"range": 8}, 5 / 6),
        (BARE, {"range": 8.5}, 1 / 3),
        (BARE, {"range": 17}, 0),
        (BARE, {"half_range": True, "cover": True}, 2 / 3),
        (BARE, {"half_range": True, "overwatch": True}, 2 / 3),
        (f"{BARE} [hard cover, soft cover]", {"half_range": True, "cover": True}, 1 / 2),
        (f"{BARE} [hard cover, very rapid moving, rapid moving]", {"half_range": True}, 1 / 6),
    ],
)
def test_range_bands_and_modifiers(target, options, chance):
    assert mean("hits", "R8/16 BS3 Acc+2/-1 S3", target, **options) == chance


def test_high_skill_is_not_clamped_before_modifiers():
    assert mean("hits", "BS8 S4 [-2 to hit]", f"{BARE} [hard cover]") == 2 / 3  # 7 - 8 + 4


@pytest.mark.parametrize(
    ("toughness", "sixths"), [(1, 5), (2, 5), (3, 4), (4, 3), (5, 2), (6, 1), (7, 1), (8, 0)]
)
def test_the_damage_chart(toughness, sixths):
    assert mean("wounds", "BS5 S4", f"T{toughness}") == SURE * sixths / 6


@pytest.mark.parametrize(
    ("weapon", "target", "damage_a_hit"),
    [
        ("S4 [primitive]", "T4 Sv4+", 1 / 2 * 1 / 6),
        ("S4 [primitive]", "T4 Sv5+", 1 / 2 * 2 / 3),
        ("S3 AP-1 [toxin]", "T7 Sv4+", 2 / 3),
        ("S3 AP-1 [toxin]", "T4 Sv4+ [keyword tyranids]", 1 / 3 * 2 / 3),
        ("S5 D=D4 [hellfire]", "T9 W6", 5 / 6 * 3.5),
        ("S5 D=D4 [hellfire]", "T5 W6 [keyword robot]", 1 / 2 * 2.5),
        ("AP-3 [shrieker]", "T9 Sv2+ W4", 2 / 3 * 4),
        ("AP-3 [shrieker]", "T3 [keyword robot]", 0),
        ("S4 [twin-linked]", "2x T4", 3 / 4),  # both hits are on one model
        ("S4", "T4 4++ [storm shield]", 1 / 2 * 1 / 2),
    ],
)
def test_weapons_with_a_small_rule(weapon, target, damage_a_hit):
    assert mean("damage", f"BS5 {weapon}", target) == SURE * damage_a_hit


def test_sustained_fire_moves_on_at_minus_one_and_stops_with_the_last_model():
    result = attack("BS4 S4 [sustained fire]", "2x T4").metrics
    first, second = 2 / 3 * 1 / 2, 1 / 2 * 1 / 2
    assert result["slain"].distribution == pytest.approx(
        (1 - first, first * (1 - second), first * second)
    )
    assert result["attacks"].mean == pytest.approx(1 + first)
    assert result["jammed"].mean == pytest.approx(first / 6)


def test_a_second_shot_at_the_new_model_is_at_plus_one():
    first, same, new = 2 / 3 * 1 / 2, 5 / 6 * 1 / 2, 1 / 2 * 1 / 2
    assert mean("destroyed", "BS4 S4 [sustained fire]", "2x T4 W2") == first * same * new * same


def test_a_ripper_gun_neither_misses_nor_jams_at_short_range():
    result = attack("ripper gun", "3x T4", range=4).metrics
    assert result["slain"].mean == pytest.approx(1 / 2 + 1 / 4 + 1 / 8)
    assert result["jammed"].mean == 0


def test_an_assault_cannon_slays_its_firer_after_one_jam_in_six():
    # One model follows the first, so there is a second shot if the first slays: 3+, then 2+.
    assert mean("self_slain", "assault cannon", "2x T4") == 2 / 3 * 5 / 6 / 6 / 6


def test_a_marker_hurts_different_models_and_a_shot_finishes_one():
    flamer = "R=template [auto damages, covers 3]"
    result = attack(f"{flamer} + {GUN}", "3x T4 W2").metrics
    assert attack(flamer, "3x T4 W2").slain.mean == 0
    assert result["damage"].mean == pytest.approx(3 + SURE * SURE)
    assert result["slain"].mean == pytest.approx(SURE * SURE)


def test_each_model_under_a_marker_rolls_its_own_damage():
    slain = attack("R=template D=D6 [auto damages, covers 2]", "2x T4 W4").slain
    assert slain.distribution == pytest.approx((1 / 4, 1 / 2, 1 / 4))


def test_a_hurt_model_burns_through_its_remaining_wounds():
    # Alight on 4+ with 2 wounds left, each of which is lost unless a 6 comes first.
    flamer = "R=template [auto damages, covers 1]"
    assert mean("slain_after_fire", flamer, "T4 W3") == 1 / 2 * (5 / 6) ** 2


def test_a_flamer_without_counts_says_that_its_size_is_not_the_books():
    result = attack("flamer", BARE)
    assert result.metrics["hits"].mean == pytest.approx(1)
    assert result.weapons[0].diagram
    assert any("no size" in note for note in result.notes)


def test_scatter_stops_at_half_the_range():
    # From 2", a miss lands 1" away and covers the model wholly. Of the duds, a double 1 covers it
    # partly; a double 2 lands 1, 0, 1, 2, 3 or 4" away; a double 6 is left open here.
    known = 17 / 18 + (1 / 2 + 3.5 / 6) / 108
    hits = attack("BS1 S4 [blast 2, -5 to hit]", BARE, range=2, base="1in").metrics["hits"].mean
    assert known < hits < known + 1 / 108


def test_a_krak_grenade_that_misses_hits_only_what_it_lands_on():
    # Only a dud that flies 6" and then 6" comes down on the base, over a small arc.
    astray = 1 / 108 / 36 * 4 * asin(0.5 / 12) / pi
    assert mean("hits", "BS4 S6 [blast 0]", BARE, range=12, base="1in") == 2 / 3 + astray / 3


def test_a_marker_hits_its_target_even_when_smaller_than_it():
    assert attack("BS5 S8 [blast 1]", "AV10", range=40).metrics["hits"].mean > SURE


def test_a_later_marker_falls_on_the_survivors():
    # The two stand too far apart for any scatter, so each marker slays one at most.
    ground = {"formation": "0,0 0,40", "range": 100, "base": "1in"}
    result = attack("2x BS5 [blast 0, auto damages]", "2x T4", **ground)
    assert result.destroyed.mean == pytest.approx(SURE * SURE)


def test_a_thrower_reaches_two_inches_plus_twice_its_strength(tmp_path):
    army = tmp_path / "army.yaml"
    army.write_text("edition: 1992\nunits: {U: {T: 3, S: 3, BS: 3, weapons: [frag grenade]}}")
    assert attack(str(army), BARE, range=8).metrics["attacks"].mean == 1
    assert 'frag grenade: out of range (8")' in attack(str(army), BARE, range=9).not_applied


def test_a_leader_is_slain_last_unless_named_first():
    leader = f"{BARE} [character]"
    assert mean("leader_slain", f"2x {GUN}", f"{BARE} + {leader}") == SURE**4
    assert mean("leader_slain", GUN, f"{leader} + {BARE}") == SURE**2


@pytest.mark.parametrize(
    ("attacker", "target", "options", "chance"),
    [
        ("BS5 S4", "AV10/9/8", {}, SURE / 6),
        ("BS5 S4", "AV10/9/8", {"facing": "rear"}, SURE / 2),
        ("2x BS5 S4", "AV10", {}, 1 - (1 - SURE / 6) ** 2),
        ("BS5 S4 [penetration D6+1]", "AV7", {}, SURE / 6),
        ("A2 WS4 S4", "AV10/9/8", {}, 3 / 4),
        ("harlequin's kiss", "AV10", {}, 1 / 6 * 1 / 2),
        ("thunder hammer", "AV30", {}, 1),
    ],
)
def test_the_chance_to_penetrate(attacker, target, options, chance):
    result = attack(attacker, target, **options)
    assert result.metrics["penetrated"].mean == pytest.approx(chance)
    assert any("not in the Battle Manual" in note for note in result.notes)


def test_sustained_fire_goes_on_while_it_penetrates():
    first, later = 2 / 3 * 1 / 2, 5 / 6 * 1 / 2
    assert mean("wounds", "BS4 S4 [sustained fire]", "AV8") == first / (1 - later)


def test_against_a_vehicle_the_mode_most_likely_to_penetrate_is_fired():
    assert attack("missile launcher", "AV18").weapons[0].name == "1x missile launcher (krak)"


@pytest.mark.parametrize("target", [BARE, "AV18 [walker]"])
def test_hand_to_hand_points_to_fight(target):
    with pytest.raises(InputError, match="mathhammer fight"):
        attack("WS4 S4", target)


@pytest.mark.parametrize(
    ("attacker", "options", "named"),
    [
        ("boltgun", {"spacing": 2}, "--spacing"),
        ("boltgun", {"morale": True}, "--morale"),
        ("boltgun", {"facing": "rear"}, "--facing"),
        ("boltgun [lethal hits]", {}, "lethal hits"),
        ("boltgun + smoke grenade", {}, "smoke grenade"),
        ("plasma grenade", {}, "lingers"),
        ("mole mortar", {"range": 11}, "mole mortar"),
        ("deathspitter", {}, "splash"),
        ("flamer", {"cover": True}, "--cover"),
        ("flamer", {"range": 20}, "flamer"),
        ("lascannon", {"moved": True}, "lascannon"),
    ],
)
def test_what_has_no_effect_is_named(attacker, options, named):
    (omission,) = attack(attacker, BARE, **options).not_applied
    assert omission.startswith(named)


@pytest.mark.parametrize(
    ("edition", "weapon", "cure"),
    [("11e", "BS3+ S4 [blast 1.5]", "distance in 1992"), ("1992", "BS4 S4 [blast]", "figure")],
)
def test_a_radius_is_for_1992_and_required_there(edition, weapon, cure):
    with pytest.raises(InputError, match=cure):
        mathhammer.attack(weapon, BARE, edition=edition, exact=True)


@pytest.mark.parametrize("name", WEAPONS)
def test_every_bundled_weapon_has_an_effect_or_says_that_it_has_none(name):
    (first, *_) = WEAPONS[name].figures
    if "harmless" in first:
        with pytest.raises(InputError, match="harms nobody"):
            attack(name, BARE)
    elif "opening shot" in first or "banshee mask" in first:
        with pytest.raises(InputError, match="mathhammer fight"):
            attack(name, "AV6")
    elif "R=melee" in first:
        assert attack(name, "AV6").metrics["penetrated"].mean > 0.1
    else:
        target = "2x T3 Sv6+ W2" + " [keyword robot]" * ("haywire" in first)
        metrics = attack(name, target, range=12 if "torpedo" in first else 4).metrics
        assert metrics.get("disabled", metrics["damage"]).mean > 0.1


def test_the_engines_agree_on_a_mixed_attack():
    attacker = "2x missile launcher (frag) + 2x assault cannon + flamer + tarantula"
    target = "4x T4 Sv5+ W2 + T5 Sv3+ W3 [character, storm shield]"
    assert_engines_agree(attacker, target, edition="1992", range=6)


@pytest.mark.parametrize(
    "weapon", ["boltgun", "assault cannon", "missile launcher (frag)", "flamer"]
)
def test_commit_needs_as_many_weapons_as_an_attack_does(weapon):
    target = "2x T4 Sv5+ W2"
    needed = mathhammer.commit(weapon, target, chance=60, edition="1992").needed
    fewer, enough = (attack(f"{n}x {weapon}", target).metrics for n in (needed - 1, needed))
    assert fewer["destroyed"].mean < 0.6 <= enough["destroyed"].mean


def test_commit_carries_damage_over_to_every_lone_marker(tmp_path):
    army = tmp_path / "army.yaml"
    units = (f"  {name}: {{points: 10, BS: 4, T: 4, weapons: [battle cannon]}}\n" for name in "abc")
    army.write_text("edition: 1992\nunits:\n" + "".join(units))
    best = mathhammer.commit(str(army), "2x T4 W1", chance=99.9).best
    assert best.chance == mean("destroyed", f"{army}:a + {army}:b + {army}:c", "2x T4 W1")


def test_a_lone_marker_is_carried_over_to_a_target_that_is_already_hurt():
    scenario = read_scenario("battle cannon", "2x T4 W1", read_options({"edition": "1992"}))
    carried = carry_over([scenario])
    one_left, none_left = (list(carried.metrics["slain"]).index(slain) for slain in (1, 2))
    assert carried.matrices[0, one_left, none_left] > 0.5  # BS4 hits on 3+ and S8 damages on 2+


def test_loadouts_put_the_meltagun_first_against_armour(tmp_path):
    squad = tmp_path / "squad.yaml"
    squad.write_text(
        "edition: 1992\nunits:\n"
        "  gunner: {BS: 4, T: 4, weapons: [boltgun],\n"
        "    options: [{replace: boltgun, with: [meltagun]}]}\n"
    )
    ranking = mathhammer.loadouts(str(squad), "T4 Sv3+ W3", exact=True)
    assert [loadout.weapons for loadout in ranking.loadouts] == [("1x meltagun",), ("1x boltgun",)]
