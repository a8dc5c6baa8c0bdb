"""Dice changed to 6, Damage 0, coming back, transports and their like, in 9th to 11th edition.

Each expected value is worked out from the rules. Seeded matchups then hold them to the player.
"""

import random
from dataclasses import replace

import pytest

import mathhammer
from tests.agreement import disagreements
from tests.player import D3, D6, Matchup, Models, Situation, Weapon, play
from tests.player.datasheets import command
from tests.player.fight import Fight, Side, play_fight
from tests.player.reserves import kept_for
from tests.tiers import tiered

WALL = "T4 W100"  # S4 wounds it on 4+, S8 on 2+; it has no save and never dies
SURE = "S8 [torrent]"
NEAR, TENTH, NINTH = {"half_range": True}, {"edition": "10e"}, {"edition": "9e"}
ZERO = "T4 W9 [first failed save does 0 damage]"
KNIGHT = "A6 BS4+ S4 T12 W26 [towering]"

# fmt: off
ATTACKS = [
    ("A1 BS4+ S4 [change one hit to 6]", WALL, {}, "hits", 1),
    # Two dice hit once on average, and the change adds a hit unless both hit.
    ("A2 BS4+ S4 [change one hit to 6]", WALL, {}, "hits", 1 + 3 / 4),
    ("A1 BS2+ S4 [change one hit to 6, sustained hits 2]", WALL, {}, "hits", 3),
    ("A2 BS4+ S4 [change one hit to 6, reroll hits]", WALL, {}, "hits", 3 / 2 + 7 / 16),
    ("A1 S4 [torrent, change one wound to 6, devastating wounds]", "T4 Sv2+ W9", {}, "damage", 1),
    ("A1 S8 D=D6 [torrent, change one damage to 6]", WALL, {}, "damage", 5),
    ("A1 S8 D=2D6 [torrent, change one damage to 6]", WALL, {}, "damage", 5 / 6 * (6 + 161 / 36)),
    # It is best kept for the damage, which is reached 25 times in 36.
    ("A1 BS2+ S8 D=D6 [change one roll to 6]", WALL, {}, "damage",
     25 / 36 * 6 + 5 / 36 * 3.5 + 1 / 6 * 5 / 6 * 3.5),
    (f"A1 {SURE}", "T4 Sv6+ W9 [change one save to 6]", {}, "unsaved", 0),
    (f"A1 AP-1 {SURE}", "T4 Sv6+ W9 [change one save to 6]", {}, "unsaved", 5 / 6),
    ("A1 S8 D=3 [torrent, melta 2]", ZERO, NEAR | TENTH, "damage", 5 / 6 * 2),
    ("A1 S8 D=3 [torrent, melta 2]", ZERO, NEAR, "damage", 0),
    # In 10th the first wound takes it, saved or not. In 11th the first failed save does.
    (f"A2 {SURE}", "T4 Sv4+ W9 [one attack does 0 damage]", TENTH, "damage", 25 / 36 / 2),
    (f"A2 {SURE}", "T4 Sv4+ W9 [one attack does 0 damage]", {}, "damage", 25 / 36 / 4),
    (f"A1 {SURE} + A1 D=5 {SURE}", "T4 W9 [one attack does 0 damage]", {}, "damage", 5 / 6),
    # The second save fails if the first did, and otherwise on a 1.
    (f"A2 {SURE}", "T4 W9 [invulnerable 2+ until failed]", TENTH, "damage",
     10 / 36 / 6 + 25 / 36 * (2 / 6 + 5 / 36)),
    # In 11th any 1 is taken first.
    (f"A2 {SURE}", "T4 W9 [invulnerable 2+ until failed, reroll saves]", {}, "damage",
     10 / 36 / 6 + 25 / 36 * 2 * 11 / 36),
    (f"A6 {SURE}", "T4 Sv4+ W9 [+1 save up to 3+]", {}, "unsaved", 5 * 2 / 6),
    (f"A6 {SURE}", "T4 Sv3+ W9 [+1 save up to 3+]", {}, "unsaved", 5 * 2 / 6),
    (f"A1 {SURE}", "T4 [gets back up on 2+]", {}, "destroyed", 5 / 36),
    (f"A1 {SURE}", "T4 [gets back up on 2+]", {}, "slain", 5 / 36),
    (f"A1 {SURE}", "T4 [gets back up on 2+]", {}, "damage", 5 / 6),
    (f"A6 {SURE}", "T4 W9 [lone operative]", {"range": 12}, "damage", 5),
    (f"A6 {SURE}", "T4 W9 [lone operative]", {"range": 13}, "damage", 0),
    (f"A6 {SURE}", "T4 W9 [lone operative 18]", {"range": 18}, "damage", 5),
    (f"A6 {SURE}", "T4 W9 + T4 W9 [character, lone operative]", {"range": 20}, "damage", 5),
    ("A6 S8 [torrent, ignores lone operative]", "T4 W9 [lone operative]", {"range": 20}, "hits", 6),
    (f"A1 {SURE}", "T4 [gets back up]", {}, "destroyed", 0),
    ("A6 S8 D=6 [torrent, melta 2]", f"{WALL} [damage taken becomes 1]", NEAR, "damage", 15),
    ("A1 S8 [torrent, rapid fire 2, rapid fire at full range]", WALL, {}, "attacks", 3),
    ("A6 S4 [torrent, reroll wounds of 1 and 2]", WALL, {}, "wounds", 3 + 1),
    (f"A1 {SURE}", "T4 [gains keyword fly, gets back up: own fly]", {}, "destroyed", 0),
    (KNIGHT, WALL, {"range": 12}, "hits", 4),
    (KNIGHT, WALL, {"range": 13}, "hits", 3),
    (KNIGHT, f"{WALL} [aircraft]", {"range": 12}, "hits", 3),
    (KNIGHT, WALL, {"range": 12} | TENTH, "hits", 3),
    ("A6 S4 [torrent]", "3x T4 W9 [commonest toughness] + 2x T8 W9", {}, "wounds", 3),
    (f"A6 D2 {SURE}", f"{WALL} [-1 damage taken: target in cover]", {"cover": True}, "damage", 5),
    ("A6 S8 D2 [torrent, ignores cover]", f"{WALL} [-1 damage taken: target in cover]",
     {"cover": True}, "damage", 10),
    (f"A6 D2 {SURE}", f"{WALL} [stealth, -1 damage taken: target in cover]", {}, "damage", 5),
    ("A6 S1 [torrent, anti-fly 2+]", "T9 W9 [gains keyword fly]", {}, "wounds", 5),
    ("A6 S8 [torrent, only fires: stationary]", WALL, {}, "attacks", 0),
    ("A6 S8 [torrent, only fires: stationary]", WALL, {"stationary": True}, "attacks", 6),
    ("3x A1 S8 T4 [torrent, suffers 1 mortal wounds]", WALL, {}, "attacks", 2),
    ("3x A1 S8 T4 [torrent, suffers 1 mortal wounds afterwards]", WALL, {}, "attacks", 3),
    ("A1 S8 T4 W9 Ld7 [torrent, suffers D3 mortal wounds on a failed test]", WALL, {},
     "self_damage", 15 / 36 * 2),
    ("10x A2 WS3+ S4 T4 [6 models in reach]", WALL, {}, "attacks", 12),
    ("5x A1 S8 T4 [torrent, +1 attacks: own models 5+]", WALL, {}, "attacks", 10),
    ("4x A1 S8 T4 [torrent, +1 attacks: own models 5+]", WALL, {}, "attacks", 4),
    ("A1 S8 [torrent, +1 attacks: non-enemy wounds left 6+]", "T4 W9 [5 wounds left]", {},
     "attacks", 2),
    (f"A1 {SURE}", "T4 [vehicle, transport] + 12x T4", NINTH, "passengers_slain", 5 / 6 * 2),
    # A double 1 or 6 slays the caster, whose power then fails, and deals D3.
    ("S1 T4 W1 [smite]", WALL, {"range": 6} | NINTH, "damage", (27 * 2 + 2 * 3.5 + 2 * 2) / 36),
]

BLADE, FRAIL = "A1 S8 T9 W9 [melee, torrent]", "A1 S9 T4 W1 [melee, torrent, {}]"
IDLE = "A1 WS6+ S1 T4"
FIGHTS = [
    # It wounds on 4+, whether it lives or not.
    (BLADE, FRAIL.format("fight on death"), 1, "self_damage", 1 / 2),
    (BLADE, FRAIL.format("fight on death 4+"), 1, "self_damage", (1 / 6 + 5 / 12) / 2),
    (BLADE, FRAIL.format("fight on death, fights first"), 1, "self_attacks", 1),
    # The second round is its own turn, so the first round's wound is regained.
    (BLADE, f"{IDLE} W9 [regain 1 wounds]", 2, "damage", 5 / 6),
    (BLADE, f"{IDLE} W9 [regain 1 wounds]", 3, "damage", 10 / 6),
    (BLADE, f"5x {IDLE} [revive D3 models]", 2, "slain", 5 / 6),
    (BLADE, f"5x {IDLE} [regain D3 wounds]", 2, "slain", 10 / 6),
    (f"D2 {BLADE}", f"5x {IDLE} W2 [heal 1 wounds]", 2, "damage", 5 / 6 * 11 / 6 + 10 / 36),
    # It stays down on a 1, or is slain again with no second try, or first in the second round.
    (BLADE, f"{IDLE} [gets back up on 2+]", 2, "destroyed", 5 / 6 * (1 / 6 + 25 / 36) + 5 / 216),
]
# fmt: on


@pytest.mark.parametrize(("attacker", "target", "options", "metric", "expected"), ATTACKS)
def test_an_attack(attacker, target, options, metric, expected):
    exact = mathhammer.attack(attacker, target, exact=True, **options).metrics[metric]
    assert exact.mean == pytest.approx(expected, abs=1e-9)
    sampled = mathhammer.attack(attacker, target, trials=20_000, **options).metrics[metric]
    assert sampled.mean == pytest.approx(expected, abs=5 * sampled.stderr + 1e-6)


@pytest.mark.parametrize(("first", "second", "rounds", "metric", "expected"), FIGHTS)
def test_a_fight(first, second, rounds, metric, expected):
    result = mathhammer.fight(first, second, rounds=rounds, exact=True)
    assert result.metrics[metric].mean == pytest.approx(expected)


ARMY = """
weapons:
  Rifle: R24 A1 S8 [torrent]
  Cannon: R24 A1 S8 D=3 [torrent]
  Missile: R24 A1 S8 D=6 [torrent, one shot]
  Plasma: R24 A1 S8 [torrent, hazardous]
  Knife: R=melee A1 S8 [torrent]
  Axe: R=melee A1 S8 D2 [torrent]
units:
  Truck: {T: 8, W: 10, keywords: [vehicle], abilities: [firing deck 3], weapons: [Rifle]}
  Squad:
    models:
    - {name: Trooper, count: 5, T: 4, weapons: [Rifle, Knife]}
    - {name: Gunner, count: 2, T: 4, weapons: [Cannon, Missile, Knife]}
    - {name: Sergeant, T: 4, weapons: [Rifle, Axe]}
  Vault:
    T: 9
    W: 20
    weapons: [Rifle, Cannon, Missile]
    abilities: [only 2 of these, "only 1 of these: damaged 8"]
  Gunners: {models: 9, T: 4, W: 3, weapons: [Plasma, Knife]}
  Rangers:
    T: 4
    weapons: [Rifle]
    rules:
      Creed (Hail): {free_choice: army, unit: ["+1 attacks: if chosen"]}
      Creed (Pierce): {free_choice: army, unit: ["+6 ap: if chosen"]}
      Oath: ["+1 attacks: melee and if sworn"]
  Saint:
    T: 4
    W: 9
    weapons: [Rifle]
    rules:
      Relics (Sword): {free_choice: unit, at_once: 2, unit: ["+1 attacks: if chosen"]}
      Relics (Icon): {free_choice: unit, at_once: 2, unit: ["invulnerable 6+: if chosen"]}
      Relics (Rose): {free_choice: unit, at_once: 2, unit: ["feel no pain 5+: if chosen"]}
      Relics (Veil): {free_choice: unit, at_once: 2, unit: ["-1 to be wounded: if chosen"]}
  Tank: {faction: Ours, T: 9, W: 10, weapons: [Rifle, Cannon]}
  Drawn tank: {T: 9, W: 10, weapons: [Rifle, Cannon]}
"""


@pytest.fixture
def attack(tmp_path):
    (tmp_path / "army.yaml").write_text(ARMY, encoding="utf-8")

    def ask(attacker, target=WALL, **options):
        profiles = tmp_path / "army.yaml"
        return mathhammer.attack(attacker, target, profiles=profiles, **{"exact": True} | options)

    return ask


def test_a_firing_deck_fires_the_best_gun_of_so_many_passengers(attack):
    # Its own rifle, both cannons and one more rifle. One Shot weapons stay inside.
    assert attack("Truck + Squad [embarked]").damage.mean == pytest.approx(5 / 6 * (1 + 6 + 1))


def test_passengers_without_a_firing_deck_do_nothing_and_are_named(attack):
    result = attack("Drawn tank + Squad [embarked]")
    assert result.damage.mean == pytest.approx(5 / 6 * 4)
    assert any("no transport here has a Firing Deck" in line for line in result.not_applied)


def test_the_models_in_reach_are_the_best_armed_for_the_phase(attack):
    assert attack("Squad [2 models in reach]").damage.mean == pytest.approx(5 / 6 * 18)
    assert attack("Squad [2 models in reach]", melee=True).damage.mean == pytest.approx(5 / 6 * 3)


def test_only_so_many_weapons_attack(attack):
    assert attack("Vault").damage.mean == pytest.approx(5 / 6 * 9)
    assert attack("Vault [8 wounds left]").damage.mean == pytest.approx(5 / 6 * 6)


@pytest.mark.parametrize(
    ("condition", "more"),
    [
        ("carries axe", 1),
        ("non-carries axe", 7),
        ("carries 2x ranged weapon", 2),
        ("unit carries 2 cannons", 8),
        ("unit carries 3 cannons", 0),
        ("unit includes sergeant", 8),
        ("attached", 0),
    ],
)
def test_a_condition_on_make_up(attack, tmp_path, condition, more):
    given = ARMY.replace("  Squad:\n", f'  Squad:\n    abilities: ["+1 attacks: {condition}"]\n')
    (tmp_path / "army.yaml").write_text(given, encoding="utf-8")
    assert attack("Squad", melee=True).metrics["attacks"].mean == pytest.approx(8 + more)


def test_the_losses_of_many_units_are_kept_apart(attack):
    """Together, four such units can be hurt in 28 ** 4 ways."""
    both = {"shoot": True, "melee": True}
    one, four = attack("Gunners", **both), attack(" + ".join(["Gunners"] * 4), **both)
    assert one.metrics["self_damage"].mean == pytest.approx(3)
    for metric in ("attacks", "self_damage", "self_slain"):
        assert four.metrics[metric].mean == pytest.approx(4 * one.metrics[metric].mean)


def test_a_real_unit_fires_in_the_best_order_and_any_other_as_written(attack):
    """After the rifle has hurt a model, a point of the cannon's damage is lost."""
    assert attack("Tank", "2x T4 W3").damage.mean == pytest.approx(5 / 6 * 4)
    assert attack("Drawn tank", "2x T4 W3").damage.mean == pytest.approx(5 / 6 * 4 - 25 / 36)


@pytest.mark.parametrize(
    ("save", "mode", "damage"), [("", "Hail", 10 / 6), ("Sv2+", "Pierce", 5 / 6)]
)
def test_a_free_choice_of_mode_is_made_and_named(attack, save, mode, damage):
    result = attack("Rangers", f"{WALL} {save}")
    assert result.damage.mean == pytest.approx(damage)
    assert f"Creed is taken as {mode}." in result.notes
    assert [rule.name for rule in result.rules if rule.status == "applied"] == [f"Creed ({mode})"]


def test_a_target_takes_its_best_modes_and_as_many_as_it_may(attack):
    """The Veil stops a fifth of the wounds and the Rose a third, but the Icon only a sixth."""
    result = attack("Rangers", "Saint")
    assert result.damage.mean == pytest.approx(2 * 4 / 6 * 2 / 3)
    assert {"Relics is taken as Rose.", "Relics is taken as Veil."} <= set(result.notes)


def test_a_weapon_that_is_left_out_is_still_carried(attack, tmp_path):
    given = ARMY.replace("  Squad:\n", '  Squad:\n    abilities: ["+1 attacks: carries axe"]\n')
    (tmp_path / "army.yaml").write_text(given, encoding="utf-8")
    assert attack("Squad", weapon="rifle").metrics["attacks"].mean == pytest.approx(6 + 1)


def test_a_rule_that_was_asked_for_in_vain_is_named(attack):
    assert "Oath: only in melee" in attack("Rangers", rule="oath").not_applied


def test_commit_allows_for_a_target_that_gets_back_up():
    target = "T4 [gets back up on 4+]"
    result = mathhammer.commit([f"A1 {SURE} 10pts", f"A2 {SURE} 20pts"], target, chance=45)
    assert result.result.destroyed.mean == pytest.approx(35 / 36 / 2)


def test_a_damage_table_is_conditions_on_wounds():
    table = "skill 4+: damaged 6 and non-damaged 3, skill 5+: damaged 3"
    for left, hits in ((7, 4), (6, 3), (3, 2)):
        tank = f"A6 BS3+ S4 T8 W12 [{table}, {left} wounds left]"
        result = mathhammer.attack(tank, WALL, exact=True, edition="9e")
        assert result.metrics["hits"].mean == pytest.approx(hits)


def test_a_model_of_9th_edition_shares_its_attacks_among_its_weapons(tmp_path):
    (tmp_path / "hero.yaml").write_text(
        "edition: 9e\n"
        "weapons: {Hammer: R=melee S4 D=3, Sword: R=melee S8 D=1}\n"
        "units: {Hero: {WS: 2+, S: 4, T: 4, A: 2, weapons: [Hammer, Sword]}}\n",
        encoding="utf-8",
    )
    # The hammer slays the first model, or else the sword is wasted on it: 5/12, and then 25/36.
    result = mathhammer.attack(tmp_path / "hero.yaml", "T4 W4", exact=True, metric="destroyed")
    assert result.destroyed.mean == pytest.approx(5 / 12 * 25 / 36)


# Against the die-by-die player

GAMES = 500
OURS = [
    *(f"change one {roll} to 6" for roll in ("hit", "wound", "hit or wound", "damage", "roll")),
    *("one roll is 6", "suffers D3 mortal wounds", "suffers 2 mortal wounds afterwards"),
    "suffers D3 mortal wounds on a failed test",
]
THEIRS = [
    *("change one save to 6", "first failed save does 0 damage", "one attack does 0 damage"),
    *("invulnerable 2+ until failed", "+1 save up to 3+", "commonest toughness", "lone operative"),
    "-1 damage taken: target in cover",
]
IN_A_FIGHT = [
    *("fight on death", "fight on death 4+", "regain D3 wounds", "revive D3 models"),
    *("heal D3 wounds", "suffers D3 mortal wounds on a failed test"),
]
ON_WEAPONS = ["sustained hits 1", "lethal hits", "devastating wounds", "melta 2", "reroll hits"]


def unit(pick, melee):
    rises = pick(
        [(), ("gets back up on 2+",), ("gets back up on 3+", "gets back up with 1 wounds")]
    )
    troops = Models(pick([2, 3]), pick([3, 4]), pick([3, 4, 5]), pick([1, 2]), ("infantry",))
    leader = Models(1, 5, pick([3, 4]), 3, ("character", *pick([(), ("towering",)])), rises)
    return tuple(
        Weapon(
            *(kind.count, pick([2, 3, D3]), pick([3, 4]), pick([4, 6, 8]), pick([0, -1, -2])),
            *(pick([1, 2, D6]), (pick(ON_WEAPONS),), melee, None if melee else 24, kind),
            name=f"weapon {pick(range(10**6))}",
        )
        for kind in (troops, leader)
    )


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("seed", range(9))
def test_attacks_agree_with_the_player(seed, edition, tmp_path, games=GAMES):
    pick = random.Random(f"{edition} {seed}").choice
    weapons, target = unit(pick, False), tuple(weapon.bearers for weapon in unit(pick, False))
    weapons = tuple(replace(w, bearers=replace(w.bearers, abilities=())) for w in weapons)
    situation = Situation(range=pick([10, 10, 15]), cover=pick([False, True]))
    phrases = (OURS[seed % len(OURS)],), (THEIRS[(seed + seed // len(OURS)) % len(THEIRS)],)
    matchup = Matchup(edition, weapons, target, situation, *phrases)
    sides, options = matchup.sides(tmp_path), matchup.options()
    answer = mathhammer.attack(*sides, **options, exact=seed % 2 == 1)
    played = play(matchup, games, seed, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("attack", sides, options)


# Each has the first side's phrases, and then the second's.
AT_RANGE = [
    (("rapid fire 2", "rapid fire at full range"), ("lone operative 18",)),
    (("ignores lone operative", "reroll wounds of 1 and 2"), ("lone operative",)),
    (("successful hits critical on 3+", "sustained hits 2"), ()),
    (("+1 damage", "melta 2"), ("damage taken becomes 1",)),
]
AS_LOSSES_MOUNT = [
    (("+2 attacks: own models 3+",), ("-1 to be hit: enemy models 3+", "+1 attacks: led")),
    (("+2 attacks: enemy wounds left 5+",), ("+3 toughness: non-own wounds left 5+",)),
    (
        ("+2 attacks: non-own wounds left 5+", "-1 to be wounded: led"),
        ("+1 attacks: own models 2+",),
    ),
]


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("phrases", AT_RANGE)
@pytest.mark.parametrize("seed", tiered(range(3), quick=1))
def test_rules_of_range_and_dice_agree_with_the_player(seed, phrases, edition, tmp_path):
    pick = random.Random(f"{edition} {phrases} {seed}").choice
    weapons = tuple(replace(w, range=36 - seed % 2 * 12) for w in unit(pick, False))
    weapons = tuple(replace(w, bearers=replace(w.bearers, abilities=())) for w in weapons)
    troops, leader = (weapon.bearers for weapon in unit(pick, False))
    target = replace(troops, count=4, wounds=4), replace(leader, abilities=("gets back up",))
    matchup = Matchup(edition, weapons, target, Situation(range=15), *phrases)
    sides, options = matchup.sides(tmp_path), matchup.options()
    answer = mathhammer.attack(*sides, **options, exact=seed != 1)
    played = play(matchup, GAMES, seed, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("attack", sides, options)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("phrases", AS_LOSSES_MOUNT)
@pytest.mark.parametrize("seed", tiered(range(3), quick=1))
def test_conditions_that_count_agree_with_the_player(seed, phrases, edition, tmp_path):
    pick = random.Random(f"{edition} {phrases} {seed}").choice
    fight = Fight(edition, *(Side(unit(pick, True), own) for own in phrases), True, rounds=3)
    sides, options = fight.sides(tmp_path), fight.options()
    answer = mathhammer.fight(*sides, **options, trials=20_000)
    played = play_fight(fight, GAMES, seed, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("fight", sides, options)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("seed", tiered(range(6), quick=2))
def test_fights_agree_with_the_player(seed, edition, tmp_path, games=GAMES):
    pick = random.Random(f"{edition} {seed}").choice
    ours, theirs = (pick(IN_A_FIGHT),), (IN_A_FIGHT[seed % len(IN_A_FIGHT)],)
    sides = Side(unit(pick, True), ours), Side(unit(pick, True), theirs)
    fight = Fight(edition, *sides, charged=True, rounds=pick([2, 3]))
    sides, options = fight.sides(tmp_path), fight.options()
    answer = mathhammer.fight(*sides, **options, trials=20_000)
    played = play_fight(fight, games, seed, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("fight", sides, options)
