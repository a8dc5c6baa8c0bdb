"""What attacks set off: harm to the attacker, healing, last shots and a wreck's passengers.

Each expected value is worked out from the rules. Seeded matchups then hold them to the player.
"""

from dataclasses import replace

import pytest

import mathhammer
from mathhammer.errors import InputError
from tests.agreement import disagreements
from tests.player import D3, Matchup, Models, Roll, Situation, Weapon, play
from tests.player.fight import Fight, Side, play_fight
from tests.player.placing import play_with_passengers
from tests.player.reserves import kept_for
from tests.tiers import tiered

TENTH, MELEE = {"edition": "10e"}, {"melee": True}
WALL = "T4 W100"
SURE = "S8 [torrent]"  # it wounds T4 five times in six
BODY = "T4 W50"
ICHOR = "1 mortal wound on 4+ per attack allocated up to 6 times"
GRID = "1 mortal wound per save of 6"
DRONES = "one attack does 0 damage", "another attack does 0 damage"
WRECK = "T4 [vehicle, transport]"
REROLL = {"with_": ["reroll one roll"]}

# fmt: off
ATTACKS = [
    (f"A3 {BODY} {SURE}", f"T4 Sv2+ W99 [{ICHOR}]", {}, "self_damage", 3 * 5 / 6 / 2),
    (f"A3 {SURE}", f"T4 Sv2+ W99 [{ICHOR}]", TENTH, "self_damage", 3 * 5 / 6 / 2),
    # Seven attacks give six dice at most.
    (f"A7 {BODY} {SURE}", f"T4 W99 [{ICHOR}]", {}, "self_damage", (35 / 6 - (5 / 6) ** 7) / 2),
    # The first wound slays it, and the second is allocated to nobody.
    (f"A2 {BODY} {SURE}", f"T4 [{ICHOR}]", {}, "self_damage", 35 / 36 / 2),
    (f"A3 {BODY} {SURE}", f"T4 W99 [{ICHOR}: melee]", {}, "damage", 5 / 2),
    (f"A6 {BODY} {SURE}", f"T4 Sv4+ W99 [{GRID}]", {}, "self_damage", 5 / 6),
    (f"A6 {BODY} {SURE}", f"T4 Sv4+ W99 [{GRID}]", TENTH, "damage", 5 / 2),
    (f"A6 {BODY} {SURE}", f"T4 W99 [{GRID}]", {}, "damage", 5),
    (f"A6 {BODY} {SURE}", f"T4 Sv4+ W99 [{GRID}, reroll saves]", {}, "self_damage", 5 / 4),
    ("A6 S4 [torrent, mortal wounds on wound 1]", "T4 Sv2+ W99", {}, "damage", 3 + 3 / 6),
    ("A6 BS4+ S4 [lethal hits, devastating wounds, mortal wounds on wound 1]", WALL, TENTH,
     "damage", 2 * (1 + 2 / 2)),
    # One test in six slays a bearer, and two in three of those shoot again.
    ("3x A1 S8 T4 W2 [torrent, hazardous, shoot on death 3+]", WALL, TENTH, "attacks", 3 + 1 / 3),
    ("3x A1 S8 T4 W2 [torrent, hazardous, shoot on death 3+]", WALL, TENTH, "self_slain", 1 / 2),
    # The re-roll is left over unless the wound roll failed.
    (f"A1 {BODY} S8 [torrent, hazardous]", WALL, TENTH | REROLL, "self_damage",
     3 * (5 / 6 / 36 + 1 / 6 / 6)),
    # In 10th a total of 6 or less is rolled again. In 11th the lower die is, if it is 3 or less.
    ("A=2D6 S8 [torrent, reroll wounds]", WALL, TENTH | REROLL, "attacks", 7 + 35 / 36),
    ("A=2D6 S8 [torrent, reroll wounds]", WALL, REROLL, "attacks",
     7 + (11 * 2.5 + 9 * 1.5 + 7 * 0.5) / 36),
    (f"A1 {BODY} S8 [torrent, suffers 1 mortal wound on a double]", WALL, {}, "self_damage", 4 / 9),
    (f"A1 {BODY} Ld6 S8 [torrent, suffers 1 mortal wound on a failed test, -1 to leadership tests,"
     " reroll leadership tests]", WALL, {}, "self_damage", (15 / 36) ** 2),
    (f"A1 {BODY} Ld6 S8 [torrent, suffers D3 mortal wounds on a failed test,"
     " suffers 3 mortal wounds on a failed test]", WALL, {}, "self_damage", 3 * 10 / 36),
    (f"A1 {SURE}", "T4 Ld6 [gets back up on a passed test]", {}, "slain", 5 / 6 * 10 / 36),
    (f"A1 {SURE}", f"{WRECK} + 12x T4", TENTH, "passengers_slain", 5 / 6 * 2),
    (f"A1 {SURE}", f"{WRECK} + 12x T4 [feel no pain 4+]", {}, "passengers_slain", 5 / 6 * 2),
    # Only two failed rolls slay a model of two wounds.
    (f"A1 {SURE}", f"{WRECK} + 2x T4 W2", TENTH, "passengers_slain", 5 / 6 / 36),
    (f"A1 {SURE}", "T4 [vehicle, transport, deadly demise 1] + 1x T4", {}, "passengers_slain",
     5 / 6 * (1 - 2 / 3 * 5 / 6)),
    ("A1 S8 [torrent, blast]", "10x T4 [ignores blast]", {}, "attacks", 1),
    ("A1 S8 [torrent, blast, loses blast]", "10x T4", {}, "attacks", 1),
    ("A2 S8 T9 W9 [vehicle, torrent, blast, loses blast]", "10x T4", {"engaged": True},
     "attacks", 2),
    # Only a third wound does any damage.
    (f"A3 D2 {SURE}", f"T4 W9 [{', '.join(DRONES)}]", {}, "damage", 2 * (5 / 6) ** 3),
    (f"A3 D2 {SURE}", f"T4 W9 [{', '.join(DRONES)}]", TENTH, "damage", 2 * (5 / 6) ** 3),
    ("A2 BS4+ S1 [3 mortal wounds after a hit]", WALL, {}, "mortal_wounds", 3 * 3 / 4),
    ("A1 BS6+ S1 [lethal hits, 6 mortal wounds after a hit]", WALL, TENTH, "mortal_wounds", 1),
    # The wound that comes first leaves a 2-damage attack only one to take.
    ("A1 D2 S8 [torrent, 1 mortal wound]", "2x T4 W2", {}, "damage", 1 + 5 / 6),
    ("A1 D2 S8 [torrent, 1 mortal wound afterwards]", "2x T4 W2", {}, "damage", 1 + 5 / 6 * 2),
]
# fmt: on


@pytest.mark.parametrize(("attacker", "target", "options", "metric", "expected"), ATTACKS)
def test_attacks(attacker, target, options, metric, expected):
    result = mathhammer.attack(attacker, target, exact=True, **options)
    assert result.metrics[metric].mean == pytest.approx(expected)


def test_harm_for_each_attack_needs_its_limit():
    with pytest.raises(InputError, match="up to 6 times"):
        mathhammer.attack(f"A1 {SURE}", "T4 [1 mortal wound per attack allocated]")


def mean(attacker, target, metric="damage", **options):
    return mathhammer.attack(attacker, target, exact=True, **options).metrics[metric].mean


def gain(attacker, rule, target="T4 W99", **options):
    """Returns the damage that a rule adds by default."""
    return mean(attacker, target, **options) - mean(attacker, target, no_rule=[rule], **options)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_mortal_wounds_that_the_question_settles_are_on(edition):
    given = {"edition": edition}
    assert gain("bloodcrushers", "brass stampede", charged=True, **given) == pytest.approx(3)
    assert gain("bloodcrushers", "brass stampede", **MELEE, **given) == pytest.approx(0)
    siren = "lord kakophonist", "doom siren", "T4 W99 [infantry]"
    assert gain(*siren, **given) == pytest.approx(3 / 2, abs=0.01)  # it nearly always hits
    assert gain(*siren, overwatch=True, **given) == pytest.approx(0)
    # The harpoon reaches 12", and the cannon further.
    assert gain("knight valiant", "thundershock", range=10, **given) == pytest.approx(1)
    assert gain("knight valiant", "thundershock", range=30, **given) == pytest.approx(0)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_only_some_rules_count_the_models_out_of_reach(edition):
    def gained(unit, rule):
        given = {"charged": True, "exact": True, "edition": edition}
        sides = f"{unit} [1 models in reach]", "A1 WS6+ S1 T20 W50"
        return [
            ask(*sides, **given).damage.mean - ask(*sides, no_rule=[rule], **given).damage.mean
            for ask in (mathhammer.attack, mathhammer.fight)
        ]

    assert gained("3 bloodcrushers", "brass stampede") == pytest.approx([3, 3])
    assert gained("3 krootox rampagers", "kroot linebreakers") == pytest.approx([1, 1])


PREDATOR, HULL = "Death Guard/chaos predator annihilator", "T20 W99 [vehicle]"


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_an_army_rule_that_settles_an_if_rules_out_its_opposite(edition):
    # Its one shot hits on 3+. The roll is then 5+, or 4+ if the target is Afflicted.
    usual = mean(PREDATOR, HULL, "mortal_wounds", edition=edition)
    afflicted = mean(PREDATOR, HULL, "mortal_wounds", edition=edition, rule=["nurgle's gift"])
    assert (usual, afflicted) == pytest.approx((2 / 3 * 2 / 6 * 2, 2 / 3 * 3 / 6 * 2))


def test_the_denial_of_an_if_is_said_plainly():
    result = mathhammer.attack(PREDATOR, HULL, rule=["metalophagic"], exact=True)
    assert any("the target is not afflicted" in line for line in result.not_applied)


def test_a_model_that_is_slain_before_it_fights_deals_nothing_by_fighting():
    def harm(killer):
        fought = mathhammer.fight(killer, "nork deddog", charged=True, exact=True)
        return fought.metrics["self_damage"].mean

    assert harm("A60 WS2+ S20 AP-5 D=6 T30 Sv2+ W99") == pytest.approx(0, abs=1e-6)
    assert harm("A1 WS6+ S1 T30 Sv2+ W99") > 4 / 6 * 2 + 1 / 6 * 5


@pytest.mark.parametrize("ask", [mathhammer.attack, mathhammer.fight])
def test_a_charges_mortal_wounds_are_healed_before_the_blows(ask):
    def damage(wounds):
        charger = f"A1 WS2+ S8 T9 W9 [torrent, {wounds} mortal wounds: charged]"
        beast = "A1 WS6+ S1 T4 W7 [regain 7 wounds after each phase]"
        return ask(charger, beast, charged=True, exact=True).damage.mean

    assert (damage(6), damage(7)) == pytest.approx((5 / 6, 7))


def test_each_copy_of_a_lone_model_deals_its_own_mortal_wounds():
    given = TENTH | {"charged": True}
    assert mean("2x brutalis", WALL, "mortal_wounds", **given) == pytest.approx(2 * 5 / 2)
    prince = "Heretic Astartes Daemon Prince with Wings"
    one, two = (mean(f"{n}x {prince}", WALL, "mortal_wounds", **given) for n in (1, 2))
    assert two == pytest.approx(2 * one)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_living_lightning_needs_a_target_that_it_can_see_and_reach(edition):
    def dealt(target=WALL, unit="plasmancer", **options):
        return mean(unit, target, "mortal_wounds", edition=edition, **options)

    # Its only gun reaches no further than the lightning does.
    assert (dealt(), dealt(half_range=True), dealt(range=18)) == pytest.approx((2, 2, 2))
    assert dealt("callidus assassin", range=12) == pytest.approx(2)
    assert mean("plasmancer", "callidus assassin", range=15, edition=edition) == 0
    assert mean("immortals + plasmancer", WALL, range=10, indirect=True, edition=edition) == 0


def test_a_ritual_is_not_cast_in_overwatch():
    given = {"overwatch": True, "range": 10}
    assert mean("ahriman", WALL, rule=["doombolt"], **given) == mean("ahriman", WALL, **given)


def test_the_void_dragon_regains_what_it_absorbs():
    def hurt(**options):
        # The blows back nearly always hurt it by more than it can have regained.
        tank = "A20 WS2+ S20 AP-6 T20 W99 [vehicle, torrent]"
        sides = "void dragon [12 wounds left]", tank
        fought = mathhammer.fight(*sides, shoot=True, range=6, trials=100_000, seed=1, **options)
        return fought.metrics["self_damage"].mean

    assert hurt(no_rule=["matter absorption"]) - hurt() == pytest.approx(5 / 6 * 2, abs=0.1)


def test_leechspore_eruption_has_a_die_for_each_wound_lost():
    def damage(left):
        unit, given = f"mortarion [{left} wounds left]", {"range": 3}
        return mean(unit, WALL, rule=["leechspore eruption"], **given) - mean(unit, WALL, **given)

    assert (damage(16), damage(10)) == pytest.approx((0, 6 / 3))


def test_leechspore_eruption_is_no_part_of_overwatch():
    unit, given = "mortarion [10 wounds left]", {"range": 3, "overwatch": True}
    assert mean(unit, WALL, rule=["leechspore eruption"], **given) == mean(unit, WALL, **given)


def test_healing_of_one_model_returns_none_while_another_is_hurt():
    def slain(phrase):
        # It loses a model and a wound to the mortal wounds, and then slays their dealer.
        sides = "1x T1 [4 mortal wounds]", f"3x A20 WS2+ S9 T4 W3 [{phrase}]"
        return mathhammer.fight(*sides, charged=True, exact=True).metrics["slain"].mean

    assert slain("heal 3 wounds after a kill") == pytest.approx(0)
    assert slain("heal 3 wounds of one model after a kill") == pytest.approx(1)


def test_a_slain_model_attacks_as_if_unhurt_only_if_its_rule_says_so():
    def hits_back(*phrases):
        sides = "A1 WS2+ S8 D9 T4 W99 [torrent]", "A6 WS3+ S4 T4 W9 [damaged 3, fight on death]"
        fought = mathhammer.fight(*sides, charged=True, target_with=phrases, exact=True)
        return fought.metrics["self_hits"].mean

    assert hits_back("unhurt on death") == pytest.approx(4)
    assert hits_back() == pytest.approx(5 / 6 * 3 + 1 / 6 * 4)


def test_a_unit_that_cannot_attack_deals_no_mortal_wounds():
    assert gain("ghost ark + plasmancer [embarked]", "living lightning", range=10) == 0
    assert mean("bloodcrushers", "doom scythe", charged=True) == 0


def test_mortal_wounds_with_a_risk_keep_their_switch():
    assert gain("typhus", "eater plague", range=12, shoot=True) == pytest.approx(0)


def test_a_rule_for_the_fight_phase_deals_its_mortal_wounds_in_every_round():
    def damage(**options):
        victim = "A1 WS6+ S1 T20 W200 [feel no pain 2+: non-mortal wounds]"
        return mathhammer.fight("bloodthirster", victim, rounds=2, trials=40_000, seed=1, **options)

    gained = damage().damage.mean - damage(no_rule=["relentless carnage"]).damage.mean
    assert gained == pytest.approx(2 * 8 / 2, abs=0.1)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_channelling_the_warp_hurts_the_caster(edition):
    rules = ["Cabal of Sorcerers (Doombolt)", "Cabal of Sorcerers (Channel the Warp)"]
    harm = mean("ahriman", WALL, "self_damage", rule=rules, edition=edition)
    assert harm == pytest.approx(4 / 9 * 2)


def test_the_needle_of_nurgle_takes_the_place_of_the_surgeons_one_model():
    def slain(*rules):
        # The first blows nearly always slay enough models for a D3 of them to return.
        sides = "A4 WS2+ S20 AP-6 D9 T20 W50 [torrent]", "10 plague marines + plague surgeon"
        return (
            mathhammer.fight(*sides, rounds=2, target_rule=rules, trials=40_000)
            .metrics["slain"]
            .mean
        )

    assert slain() - slain("needle of nurgle") == pytest.approx(2 - 1, abs=0.1)


def test_only_the_attacks_that_reach_belial_hurt_the_attacker():
    blows, given = f"A2 WS2+ {BODY} S20 [torrent]", MELEE | TENTH
    assert mean(blows, "belial", "self_damage", **given) == pytest.approx(5 / 6)
    assert mean(blows, "deathwing terminator squad + belial", "self_damage", **given) == 0


def test_harm_to_many_attacking_units_is_named():
    result = mathhammer.attack("10 intercessors + 10 hellblasters", "kastelan robots", exact=True)
    assert any("one unit at a time" in line for line in result.not_applied)


def test_an_aircraft_that_can_hover_can_be_charged():
    assert mean("berzerkers", "stormraven gunship", charged=True, **TENTH) > 0
    with pytest.raises(InputError, match="Aircraft"):
        mathhammer.fight("berzerkers", "doom scythe", charged=True, **TENTH)


def test_a_beast_of_nurgle_heals_between_the_shots_and_the_blows():
    # The shots almost never slay it.
    both = mean("intercessors", "beasts of nurgle", shoot=True, melee=True, **TENTH)
    assert both == pytest.approx(mean("intercessors", "beasts of nurgle", **MELEE, **TENTH), 5e-3)


# Against the die-by-die player

GAMES = 1000
TROOPS = Models(4, 4, 3, 2, ("infantry",))
LEADER = Models(1, 4, 2, 4, ("infantry", "character"), ("gets back up on a passed test",))
# The attacker's phrases, its weapon's, and the target's.
SHOTS = [
    ((), ("devastating wounds",), (ICHOR,)),
    ((), ("hazardous",), (GRID, "reroll saves of 1")),
    (("shoot on death 3+",), ("hazardous",), ()),
    ((), ("blast",), ("ignores blast",)),
    (("D3 mortal wounds after a hit", "-1 to hit"), ("lethal hits",), ("-1 to be hit",)),
    (("loses blast",), ("blast", "melta 2"), DRONES),
    (
        (
            "suffers D3 mortal wounds on a failed test",
            "-1 to leadership tests",
            "reroll leadership tests",
        ),
        (),
        (),
    ),
    (("reroll one roll", "reroll hits", "reroll wounds"), ("hazardous",), ()),
    (("mortal wounds on wound 1", "suffers D3 mortal wounds on a double"), ("lethal hits",), ()),
]
BLOWS = [
    ((ICHOR, "regain 2 wounds after a kill"), ("heal D3 wounds after attacking", GRID)),
    (("heal 2 wounds for each kill",), ("regain 2 wounds after each phase",)),
    (("regain 2 wounds after destroying a unit", "shoot on death 2+"), ("shoot on death 3+",)),
    (("heal 3 wounds of one model after a kill",), ("D3 mortal wounds on 2+ draining",)),
    (("1 mortal wound on 3+ per wound lost draining: melee",), ("regain 2 wounds after a kill",)),
    (("D3 mortal wounds after a hit: ranged",), ("3 mortal wounds when fighting: melee",)),
]


def arms(bearers, melee, *abilities, attacks=D3):
    name, reach = ("blade", None) if melee else ("gun", 24)
    return Weapon(bearers.count, attacks, 3, 6, -1, D3, abilities, melee, reach, bearers, name)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("exact", tiered([True, False], quick=1))
@pytest.mark.parametrize(("ours", "abilities", "theirs"), SHOTS)
def test_attacks_agree_with_the_player(ours, abilities, theirs, exact, edition, tmp_path):
    gun = arms(TROOPS, False, *abilities, attacks=Roll(2, 3))
    # In 10th, saves of 6 are counted by the weapon, which is exact for as long as the unit lives.
    count = 9 if "blast" in abilities else 2
    target = replace(TROOPS, count=count, wounds=20 if GRID in theirs else 2), LEADER
    matchup = Matchup(edition, (gun,), target, Situation(), ours, theirs)
    answer = mathhammer.attack(*matchup.sides(tmp_path), **matchup.options(), exact=exact)
    assert disagreements(play(matchup, GAMES, 1, kept_for(answer.notes)), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("phrases", tiered(BLOWS, quick=1))
def test_fights_agree_with_the_player(phrases, edition, tmp_path):
    # Its saves of 6 count alike in both editions only while the unit lives, so it is a large one.
    models = (
        replace(TROOPS, count=3, wounds=3),
        replace(TROOPS, wounds=3 + 9 * (GRID in phrases[1])),
    )
    sides = (
        Side((arms(m, True), arms(m, False)), own) for m, own in zip(models, phrases, strict=True)
    )
    fight = Fight(edition, *sides, charged=True, shoot=True, overwatch=True, rounds=2)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), trials=20_000)
    assert disagreements(play_fight(fight, GAMES, 1, {}), answer.to_dict()) == []


@pytest.mark.parametrize("exact", [True, False])
def test_surviving_on_a_kill_agrees_with_the_player(exact, tmp_path):
    hero = arms(Models(1, 4, 3, 3, ("character",)), True, attacks=3)
    second = Side((hero,), ("fight on death 2+", "survives with D3 wounds on a kill"))
    fight = Fight("11e", Side((arms(TROOPS, True),)), second, charged=True)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), exact=exact)
    assert disagreements(play_fight(fight, GAMES, 1, {}), answer.to_dict()) == []


def test_shooting_on_death_unhurt_agrees_with_the_player(tmp_path):
    tank = Models(1, 4, 5, 3, ("vehicle",), ("damaged 1",))
    first = Side((arms(TROOPS, True), arms(TROOPS, False)))
    guns = arms(tank, True), arms(tank, False, attacks=6)
    second = Side(guns, ("shoot on death 2+", "unhurt on death"))
    fight = Fight("10e", first, second, charged=True, shoot=True)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), exact=True)
    assert disagreements(play_fight(fight, GAMES, 1, {}), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_passengers_agree_with_the_player(edition):
    gun = Weapon(3, 2, 3, 9, -3, 3)
    hull = Models(1, 9, 3, 6, ("vehicle", "transport"), ("deadly demise 3",))
    matchup = Matchup(edition, (gun,), (hull,), Situation())
    attacker, target = matchup.sides(None)
    answer = mathhammer.attack(attacker, f"{target} + 10x T4 W2", edition=edition, exact=True)
    played = play_with_passengers(matchup, 10, GAMES, wounds=2, demise=3)
    assert disagreements(played, answer.to_dict()) == []


@pytest.mark.parametrize(
    ("attacker", "target", "options", "note"),
    [
        (
            "ahriman",
            WALL,
            {"rule": ["doombolt", "channel the warp"]},
            "even if its caster is slain",
        ),
        ("einhyr champion + brutalis", "beasts of nurgle", {"charged": True}, "each unit's charge"),
    ],
)
def test_a_reading_that_moves_a_figure_is_named(attacker, target, options, note):
    assert note in " ".join(mathhammer.attack(attacker, target, **options).notes)


def test_each_copy_of_a_lone_model_needs_a_hit_of_its_own():
    tanks, hull = "2x Death Guard/chaos predator annihilator", "T12 W99 Sv2+ [vehicle]"
    dealt = mathhammer.attack(tanks, hull, exact=True).metrics["mortal_wounds"]
    assert dealt.mean == pytest.approx(2 * (2 / 3) * (1 / 3) * 2)  # a hit on 3+, then D3 on 5+
    assert "a hit by one model" in " ".join(
        mathhammer.loadouts(tanks, hull, top=1).comparison.notes
    )


def test_an_explanation_has_the_rolls_that_set_harm_off():
    def rolls(target):
        result = mathhammer.attack("A1 BS3+ S8 T4 W5", target)
        return {step.step: step.roll for step in result.weapons[0].steps}

    assert rolls(f"T4 Sv3+ [{GRID}]")["a save's die is a 6"] == "6"
    wreck = "T4 [vehicle, transport, deadly demise D3] + 5x T4"
    assert rolls(wreck)["Deadly Demise hurts the passengers"] == "6"
