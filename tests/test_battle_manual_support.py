"""The Battle Manual's support weapons, grenades, force weapons and leaders."""

from dataclasses import replace
from itertools import product
from math import dist, tau

import pytest

import mathhammer
from tests.agreement import disagreements
from tests.engines import assert_engines_agree
from tests.player import Matchup, Models
from tests.player.battle_manual_fight import Fight, Warriors
from tests.player.battle_manual_support import (
    ON_VEHICLES,
    WEAPONS,
    Burning,
    Crewed,
    IntoAMelee,
    Led,
    Pressed,
    SplashingChain,
    Support,
    deal,
)
from tests.player.datasheets import command
from tests.player.dice import FACES, Dice
from tests.player.markers import moved
from tests.player.older_datasheets import Battlefield, OldWeapon, Vehicles
from tests.player.older_matchups import BattleManualDealer
from tests.player.tally import tallied
from tests.tiers import tiered

GAMES = 1500
ORK = "WS3 S3 T4 Sv6+ W1"
LEADER = """edition: 1992
units:
  Boss: {{leads: Mob, keywords: [character], grants: [{grant}], W: 1, {figures}}}
  Mob: {{models: 3, W: 1, {figures}}}
"""


def attack(attacker, target, **options):
    return mathhammer.attack(attacker, target, edition="1992", exact=True, **options)


def mean(metric, attacker, target, **options):
    return pytest.approx(attack(attacker, target, **options).metrics[metric].mean, abs=1e-9)


def steps(result):
    return {step.step: step for weapon in result.weapons for step in weapon.steps}


def led_mob(folder, grant):
    path = folder / "mob.yaml"
    path.write_text(LEADER.format(grant=grant, figures="WS: 3, S: 3, T: 3, A: 1, I: 3, Sv: 5+"))
    return f"{path}:Boss + {path}:Mob"


@pytest.mark.parametrize(
    ("name", "seed", "on_a_vehicle"),
    [*product(WEAPONS, (1, 2), [False]), *product(ON_VEHICLES, [0], [True])],
)
def test_each_weapon_agrees_with_the_player(name, seed, on_a_vehicle):
    matchup, dice = deal(name, seed, on_a_vehicle), Dice(seed)
    played = tallied([Support(matchup, dice).play() for _ in range(GAMES)])
    sides, options = matchup.sides(), matchup.options()
    answer = mathhammer.attack(*sides, **options, exact=seed != 2).to_dict()
    assert disagreements(played, answer) == [], command("attack", sides, options)


def test_the_engines_agree_on_many_such_weapons():
    attacker = "thudd gun + 2x deathspitter + heavy webber + mole mortar + boltgun + d-cannon"
    assert_engines_agree(attacker, "4x T4 Sv5+ + T5 W2 [character]", edition="1992", range=12)


def test_a_d_cannon_hits_a_lone_model_as_every_roll_of_its_dice_says():
    moves = list(product(FACES, (hour * tau / 12 for hour in range(12))))
    gaps = [dist(moved(moved((0, 0), *one), *two), (0, 0)) for one, two in product(moves, moves)]
    hit = sum(1 if gap <= 1.6 else 1 / 2 if gap < 2.4 else 0 for gap in gaps) / len(gaps)
    slain = 4 / 6 + 1 / 36 + 1 / 36 * 5 / 6
    assert mean("slain", "d-cannon", "T4 Sv2+", base="0.8in") == hit * slain


@pytest.mark.parametrize(
    ("rules", "hit", "splashed"),
    [
        # S6 damages T3 on 2+. The slime reaches on 4+ and damages on 4+, and 4+ saves.
        ("splash", 5 / 6 / 2, 1 / 2 / 2 / 2),
        # Hellfire damages on 2+. After a save, its acid reaches on a 6, and may be saved.
        ("hellfire, splash", 5 / 6 / 2, 5 / 6 / 2 / 6 / 2),
    ],
)
def test_each_hit_of_a_linked_pair_splashes(rules, hit, splashed):
    slain = mean("slain", f"BS5 S6 [twin-linked, {rules}]", "2x T3 Sv4+", spacing=1)
    assert slain == 5 / 6 * (2 - (1 - hit) ** 2 - (1 - splashed) ** 2)


def test_each_hit_of_a_chain_splashes():
    # Deaths are too rare to count. A shot hits on 2+, and earns another by damaging on 4+.
    weapon, target = "BS5 S3 [sustained fire, splash]", "2x T3 Sv2+ W14"
    chain = 5 / 6 / (1 - 5 / 6 / 2)
    assert mean("hits", weapon, target, spacing=1) == chain * (1 + 1 / 2)
    assert mean("damage", weapon, target, spacing=1) == chain * (1 + 1 / 2) / 2 / 6
    assert_engines_agree("3x " + weapon, "5x T3 Sv5+", edition="1992", spacing=1)


@pytest.mark.parametrize("target", ["3x T3", "T3 W3"])
def test_a_condition_on_losses_is_judged_before_each_shot(target):
    # BS3 hits on 4+, or on 2+ with the bonus. S6 damages T3 on 2+.
    usual, better = 3 / 6 * 5 / 6, 5 / 6 * 5 / 6
    result = attack("2x BS3 S6 [+2 to hit: enemy below full]", target)
    assert result.damage.mean == pytest.approx(usual + usual * better + (1 - usual) * usual)
    assert any(step.startswith("hit, after 1 ") for step in steps(result))
    assert not result.not_applied
    tougher = f"{target} [+9 toughness: own below half]"
    assert mean("destroyed", "3x BS3 S6", tougher) == 0
    assert mean("damage", "2x BS3 S6", tougher) == 2 * usual


CHAIN = {"abilities": ("sustained fire",)}
GUN = Vehicles(1, abilities=("support weapon",))
# The game that plays each rule, what the weapon has beside figures that are dealt, and the rest.
RULES_OF_SHOTS = {
    "below full": (Pressed, CHAIN, {"with_": ("-2 to hit: not enemy below full",)}),
    "counts of models": (Pressed, CHAIN, {"with_": ("-3 to hit: enemy models 4+",)}),
    "counts of wounds": (
        Pressed,
        {"abilities": ()},
        {
            "with_": ("-1 to hit: enemy models 4+",),
            "target_with": ("hard cover: own wounds left 7+",),
        },
    ),
    "into a melee": (IntoAMelee, CHAIN, {}),
    "a crew": (Crewed, CHAIN, {"target": (GUN, Models(2, 3, 5))}),
    "a splashing chain": (
        SplashingChain,
        {"abilities": ("sustained fire", "splash"), "strength": 6, "ap": 0, "damage": 3},
        {"target": (Models(3, 1, 4, 3),)},
    ),
    "burning": (Burning, {"abilities": ("template", "covers 3"), "count": 1, "strength": 4}, {}),
}


@pytest.mark.parametrize("rule", RULES_OF_SHOTS)
@pytest.mark.parametrize("seed", tiered(range(4), quick=2))
def test_each_rule_of_a_shot_agrees_with_the_player(seed, rule):
    (game, figures, rest), dice = RULES_OF_SHOTS[rule], Dice(seed)
    dealer = BattleManualDealer("1992", seed)
    weapon = replace(dealer.weapon(), **{"count": 3, "skill": 5, "strength": 6} | figures)
    target, field = (replace(dealer.troops(), count=4, wounds=2),), Battlefield(range=20 - seed * 5)
    matchup = replace(Matchup("1992", (weapon,), target, field), **rest)
    played = tallied([game(matchup, dice).play() for _ in range(GAMES)])
    options = matchup.options() | {"target_engaged": game is IntoAMelee}
    if game is SplashingChain:
        options["spacing"] = 0.1
    answer = mathhammer.attack(*matchup.sides(), **options, exact=seed != 1).to_dict()
    assert disagreements(played, answer) == []


def test_a_chain_stays_on_its_model_when_a_splash_hurts_a_neighbour():
    # An unsaved shot slays. It wastes only what the first model's hits splashed on the second.
    damages, splash = 5 / 6 * 5 / 6, 1 / 2 * 5 / 6 * 1 / 3
    ends = 1 - damages * 2 / 3
    hits_until_slain, second_slain = damages / 3 / ends**2, 4 / 6 * 5 / 6 / 3 / ends
    result = attack("BS5 S6 D9 [sustained fire, splash]", "2x T1 Sv3+ W9", spacing=1)
    wasted = hits_until_slain * splash * second_slain
    assert result.metrics["wasted"].mean == pytest.approx(wasted, abs=1e-6)


@pytest.mark.parametrize(
    "condition", ["stronger", "attack strength 5+", "not weaker", "enemy toughness 4+"]
)
def test_a_condition_may_ask_about_the_weapon(condition):
    assert mean("hits", f"BS3 S5 [+1 to hit: {condition}]", "T4") == 4 / 6


def test_nothing_harms_a_model_in_stasis():
    weapons = "BS5 [stasis loop] + BS5 S9"
    assert mean("slain", weapons, "T3") == 1 / 6 * 5 / 6 * 5 / 6
    assert mean("penetrated", weapons, "AV10") == 1 / 6 * 5 / 6


def test_any_penetration_destroys_a_support_weapon():
    # BS5 hits on 2+, and S6 + D6 reaches 10 on 4+.
    assert mean("destroyed", "2x BS5 S6", "AV10 [support weapon]") == 1 - (1 - 5 / 6 / 2) ** 2


def test_the_books_shot_into_a_combat_of_two_models_hits_either_alike():
    assert mean("hits", "BS4 S4", ORK, target_engaged=True) == 4 / 6 / 2


@pytest.mark.parametrize(("weapon", "covered"), [("flamer", 2), ("hand flamer", 1)])
def test_the_books_flamers_on_advancing_orks(weapon, covered):
    """One more Ork is partly covered. S4 damages on 4+, and a survivor catches fire on 4+."""
    flamer, hits = f"{weapon} [covers {covered}, partly covers 1]", covered + 1 / 2
    burns = 5 / 6 / 2 / (1 - 5 / 6 / 2)
    assert mean("slain", flamer, f"5x {ORK}") == hits / 2
    assert mean("slain_after_fire", flamer, f"5x {ORK}") == hits * (1 / 2 + 1 / 4 * burns)


def test_a_cyclone_fires_beside_another_weapon_without_its_guider(tmp_path):
    path = tmp_path / "terminator.yaml"
    path.write_text(
        "edition: 1992\nunits:\n  Brother: {BS: 3, T: 4, W: 1, weapons: [cyclone, meltagun]}"
    )
    assert mean("hits", f"{path}:Brother", "T4 W99", range=12) == 3 / 6 + 3 / 6
    assert mean("hits", f"{path}:Brother", "T4 W99", range=30) == 4 / 6
    assert "catastrophic launch" in attack("boltgun", f"{path}:Brother").not_applied[0]


def test_a_thudd_gun_hits_no_model_twice():
    result = attack("BS9 S6 [blast 1, linked bursts]", "T4 W9")
    assert len(result.damage.distribution) == 2


def test_a_mole_mortar_needs_no_skill_and_strays_on_a_1():
    # On target, a T3 model is hit for sure: by S4 on 3, 4 and 5, and by S3 on 2 and 6.
    on_target = 3 / 6 * 2 / 3 + 2 / 6 * 1 / 2
    slain = attack("S4 AP-2 [burrowing torpedo]", "T3", cover=True).slain.mean
    assert on_target < slain < on_target + 1 / 6 * 0.05


@pytest.mark.parametrize(("move", "need"), [(2, "4+"), (3, "5+"), (5, "6"), (6, "6, then 4+")])
def test_a_beamer_is_dodged_by_a_fast_target(move, need):
    assert steps(attack("conversion beamer", f"T9 [movement {move}]", range=9))["hit"].roll == need


@pytest.mark.parametrize(("inches", "radius"), [(10, 1.5), (11, 2), (30, 2.5), (31, 3)])
def test_a_beam_widens_with_range(inches, radius):
    explained = steps(attack("conversion beamer", "T9 Sv2+", range=inches))
    assert explained["models hit"].roll == f'{radius}" radius'
    assert (explained["damage roll"].roll, explained["save"].odds) == ("3+", "never")


def test_a_beamer_rolls_3d6_for_each_of_d3_locations_against_armour_9_to_11():
    holds = 1 / 2  # 3D6 is under 11
    through = 1 - (holds + holds**2 + holds**3) / 3
    assert mean("penetrated", "conversion beamer", "AV11", melee=True) == through


def test_the_books_ork_in_a_web():
    """At short range a Marine hits on 2+. Only a 6 frees a S3 Ork, who otherwise must save."""
    assert mean("disabled", "web pistol", ORK, range=3) == 5 / 6
    assert mean("slain", "web pistol", ORK, range=3) == 0
    assert mean("slain", "web pistol", f"{ORK} [struggles]", range=3) == (5 / 6) ** 3


def test_the_books_land_raider_is_webbed_on_4_after_moving_7_inches():
    assert mean("disabled", "heavy webber", "AV20 [movement 7]", melee=True) == 1 / 2
    assert mean("disabled", "web pistol", "AV20") == 0


def test_a_disabled_model_is_shot_last():
    assert mean("disabled", "2x web pistol", f"2x {ORK}", range=3) == 2 * 5 / 6
    survivor = mean("disabled", "web pistol + BS5 S8 AP-1", f"2x {ORK}", range=3)
    assert survivor == 5 / 6


@pytest.mark.parametrize(
    ("grenade", "target", "metric", "chance"),
    [
        ("toxin grenade", "orks", "slain", 5 / 6),
        ("toxin grenade", "light-infantry", "slain", 2 / 3),
        ("toxin grenade", "marines", "slain", 0),
        ("toxin grenade", "T4 [keyword tyranid]", "slain", 0),
        ("vortex grenade", "terminators", "slain", 1),
        ("choke grenade", "orks", "disabled", 2 / 3),
        ("choke grenade", "T4 [daemon]", "disabled", 0),
        ("hallucinogen grenade", "light-infantry", "disabled", 1 / 2 * 18 / 19),
        ("scare grenade", "orks", "disabled", 5 / 6),
        ("photon flash", "light-infantry", "disabled", 1 / 6),
        ("stasis grenade", "marines", "disabled", 1),
        ("haywire grenade", "terminators", "disabled", 2 / 3),
        ("haywire grenade", "heavy-tank", "disabled", 2 / 3),
        ("haywire grenade", "marines", "disabled", 0),
        ("graviton gun", "monster", "disabled", 1),
        ("graviton gun", "heavy-tank", "penetrated", 1),
    ],
)
def test_what_each_hit_of_a_grenade_does(grenade, target, metric, chance):
    metrics = attack(grenade, target).metrics
    assert metrics[metric].mean == pytest.approx(chance * metrics["hits"].mean)


def test_a_virus_may_not_pass_to_a_model_more_than_6_inches_away():
    near, far = (
        attack("BS9 [blast 1, virus]", "2x T4", formation=f"0,0 {x},0", base="1in", range=0.1)
        for x in (3.5, 7.5)
    )
    # A range of 3" to 6" reaches the near one, which then dies on 4+.
    assert near.slain.distribution[2] == pytest.approx(near.slain.mean / 4, abs=0.01)
    assert far.destroyed.mean == pytest.approx(0, abs=0.002)


@pytest.mark.parametrize(
    ("weapon", "wielder", "points", "strength", "modifier"),
    [
        ("[psi points {}]", 4, 3, 7, -3),  # the book's Librarian
        ("[psi points {}, doubles psi points]", 3, 2, 7, -4),  # and its Warlock
        ("[psi points {}, strength from psi points]", 3, 6, 6, 0),
    ],
)
def test_psi_points_are_spent_on_each_hit(weapon, wielder, points, strength, modifier):
    psyker = f"WS5 S{wielder} T4 I4 A1 {weapon.format(points)}"
    plain = f"WS5 S{strength} AP{modifier} T4 I4 A1"
    ours, same = (
        mathhammer.fight(side, "WS3 S3 T6 Sv2+ W3 I3 A1", edition="1992", exact=True)
        for side in (psyker, plain)
    )
    assert ours.damage.mean == pytest.approx(same.damage.mean)
    assert ours.damage.mean > 0


def test_a_bundled_force_weapon_takes_the_points_that_are_typed():
    result = attack("witch blade [psi points 2]", "AV13", melee=True)
    assert result.metrics["penetrated"].mean == pytest.approx(1 / 3)  # 4 + 4 + D6
    assert result.not_applied == ()


@pytest.mark.parametrize(("hits", "armour", "chance"), [(2, 18, 135 / 216), (4, 12, 1 - 1 / 6**4)])
def test_lightning_claws_merge_their_hits_where_that_is_better(hits, armour, chance):
    result = attack(f"WS4 A{hits} S8 D=D3 [merges hits]", f"AV{armour}", melee=True)
    assert result.metrics["penetrated"].mean == pytest.approx(chance)
    assert [result.metrics[name].mean for name in ("attacks", "hits")] == pytest.approx([hits] * 2)


@pytest.mark.parametrize("rules", [(), ("sustained fire",)])
def test_a_slain_leader_grants_no_save(tmp_path, rules):
    gun = OldWeapon(count=4, attacks=1, skill=5, strength=6, ap=-2, abilities=rules, range=24)
    gun = replace(gun, short_range=12)
    matchup = Matchup("1992", (gun,), (Models(1, 3, 5), Models(3, 3, 5)), Battlefield(range=8))
    dice = Dice(0)
    played = tallied([Led(matchup, dice).play() for _ in range(2 * GAMES)])
    result = attack(str(gun), led_mob(tmp_path, "storm shield"), range=8)
    assert disagreements(played, result.to_dict()) == []


def test_a_slain_leader_grants_nothing_in_later_rounds(tmp_path):
    def warriors(count, skill):
        return Warriors(count, skill, 3, 1, 3, 0, "1", 3, 5, 1, ())

    boss = replace(warriors(1, 3), grants=("frenzied",))
    sides, dice = ((boss, warriors(3, 3)), (warriors(4, 6),)), Dice(0)
    games = [Fight(*sides, dice).play(3, False) for _ in range(2 * GAMES)]
    played = tallied([{m: game[m] for m in ("slain", "self_slain", "hits")} for game in games])
    mob = led_mob(tmp_path, "frenzied")
    result = mathhammer.fight(mob, str(sides[1][0]), edition="1992", rounds=3, exact=True)
    assert disagreements(played, result.to_dict()) == []
