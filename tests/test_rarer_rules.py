"""Ignored modifiers, better explosions, dying blows, and what is said of named rules."""

import pytest

import mathhammer
from mathhammer.errors import InputError
from tests.agreement import disagreements
from tests.player import D3, D6, Matchup, Models, Situation, Weapon, play
from tests.player.datasheets import command
from tests.player.fight import Fight, Side, play_fight
from tests.player.reserves import kept_for

TENTH = {"edition": "10e"}
WALL = "T4 W100"  # it has no save, and never dies
KILLER = "A1 S9 T9 W50 [torrent, melee, one wound is 6]"  # it surely slays a model of 1 wound
FEEBLE = "A1 WS6+ S1 T1 W1"  # against T9 it needs two 6s
HAZARD = "A1 BS4+ S4 T4 W9 [hazardous, {}]"

# fmt: off
ATTACKS = [
    ("A6 S8 AP-2 [torrent, ignore ap modifiers]", "T4 Sv3+ W99 [-1 ap taken]", {}, "damage",
     5 * 4 / 6),
    ("A6 S8 D3 [torrent, ignore damage modifiers]", f"{WALL} [-1 damage taken, half damage taken]",
     {}, "damage", 15),
    ("A6 S8 D3 [torrent, ignore damage modifiers]", f"{WALL} [damage taken becomes 1]", {},
     "damage", 15),
    ("A6 S8 [torrent, ignore strength modifiers]", f"{WALL} [-1 strength taken]", {}, "wounds", 5),
    ("A6 S8 AP-3 [torrent]", "T4 Sv3+ 4++ W99 [reroll invulnerable saves of 1]", {}, "damage",
     5 * (1 / 2 - 1 / 12)),
    ("A6 S8 [torrent]", "T4 Sv3+ 4++ W99 [reroll invulnerable saves of 1]", {}, "damage", 5 / 3),
    (HAZARD.format("reroll hazard rolls"), WALL, {}, "self_damage", 1 / 9),
    (HAZARD.format("reroll hazard rolls"), WALL, TENTH, "self_damage", 3 / 36),
    (HAZARD.format("-2 to hazard rolls"), WALL, TENTH, "self_damage", 3 / 2),
    # The re-roll is for the wound, and else for a Damage of 1 to 3, which then averages 3.5.
    ("A1 S8 D=D6 [torrent, reroll one hit or wound or damage]", WALL, {}, "damage",
     5 / 6 * 4.25 + 5 / 36 * 3.5),
    ("T4 W1 [1 mortal wound on 6 per enemy model]", "12x T4 W1", {}, "damage", 2),
    ("T4 W1 [1 mortal wound per enemy model up to 6]", "12x T4 W1", {}, "damage", 6),
    ("T4 W1 [3 psychic mortal wounds]", f"{WALL} [feel no pain 2+: psychic]", {}, "damage", 1 / 2),
    ("A6 S8 [torrent, 3 psychic mortal wounds]", f"{WALL} [feel no pain 2+: psychic]", {},
     "damage", 5 + 1 / 2),
    ("T4 W1 [3 precision mortal wounds]", "5x T4 W1 + T4 W3 [character]", {"precision": True},
     "leader_slain", 1),
    ("T4 W1 [3 precision mortal wounds]", "5x T4 W1 + T4 W3 [character]", {}, "leader_slain", 0),
    ("A6 S4 [torrent, melee, +1 to wound: within 1]", WALL, {}, "wounds", 4),
    ("A6 S4 [torrent, +1 to wound: wolf scouts]", f"{WALL} [keyword wolf scouts]", {}, "wounds", 4),
]
FIGHTS = [
    (KILLER, f"{FEEBLE} [deadly demise 3, deadly demise on 4+]", {}, "self_damage", 3 / 2),
    (KILLER, f"{FEEBLE} [deadly demise 3, deadly demise without a roll]", {}, "self_damage", 3),
    (KILLER, f"{FEEBLE} [deadly demise 1, deadly demise D3+1]", {}, "self_damage", 3 / 6),
    (KILLER, f"{FEEBLE} [deadly demise on 2+]", {}, "self_damage", 0),
    (KILLER, f"3x {FEEBLE} [2 mortal wounds on 4+ when slain]", {}, "self_damage", 1 + 2 / 36),
    ("A2 WS4+ S4 T9 W9 [fights again when attacked]", "A1 WS6+ S1 T4 W9", {}, "attacks", 4),
    ("A1 WS6+ S1 T4 W9", "A2 WS4+ S4 T9 W9 [fights again when attacked]", {}, "self_attacks", 2),
    (f"{FEEBLE} [ignore charge modifiers, -1 to charge, +1 to charge]",
     f"{FEEBLE} [-2 to be charged]", {"charge": 7}, "charged", 26 / 36),
    ("A1 WS6+ S1 T1 W50 [regain 2 wounds, heals in each turn]", "A12 S9 T9 W99 [torrent, melee]",
     {"rounds": 2}, "self_damage", 20 - 2),
    # Each round deals 10 wounds. A D3 with its 1s re-rolled heals 7/3.
    ("A12 S9 T9 W99 [torrent, melee]", "A1 WS6+ S1 T1 W50 [heal D3 wounds, reroll healing]",
     {"rounds": 2}, "damage", 20 - 7 / 3),
]
# fmt: on


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("ask", "case"),
    [(mathhammer.attack, case) for case in ATTACKS] + [(mathhammer.fight, c) for c in FIGHTS],
)
def test_worked_values(ask, case, exact):
    ours, theirs, options, metric, mean = case
    how = {"exact": True} if exact else {"trials": 40_000, "seed": 1}
    found = ask(ours, theirs, **options, **how).metrics[metric]
    assert found.mean == pytest.approx(mean, abs=1e-3 if exact else 0.06)


def test_a_condition_that_held_for_some_attack_is_not_blamed():
    gunner = "A1 BS4+ S4"
    result = mathhammer.attack(gunner, f"{WALL} [-1 damage taken: allocated]", exact=True)
    assert "-1 damage taken: allocated: it changes nothing in this attack" in result.not_applied


def test_an_enemy_s_effect_is_not_said_to_cover_one_s_own():
    # At AP 0, a 3+ save gains nothing from cover.
    sides = "A1 BS4+ S4 AP-1 [ignores cover]", "T4 Sv3+ W2 [-1 ap taken]"
    result = mathhammer.attack(*sides, cover=True, exact=True, **TENTH)
    assert "ignores cover: the target has no cover that would help it" in result.not_applied


def test_a_missing_comma_is_still_refused():
    with pytest.raises(InputError, match="is not one keyword"):
        mathhammer.attack("A1 BS4+ S4 [+1 to hit: vehicle lance]", WALL)


# Real rules


def status(result, name, side="attacker"):
    return next(s for s in result.rules if s.name.startswith(name) and s.side.value == side)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_a_vindicare_shoots_a_lone_operative_from_afar(edition):
    result = mathhammer.attack(
        "vindicare assassin", f"{WALL} [lone operative]", range=30, edition=edition, exact=True
    )
    assert result.metrics["attacks"].mean == 1


def test_a_walker_of_the_solar_spearhead_adds_1_to_its_charge():
    result = mathhammer.fight(
        "telemon heavy dreadnought", FEEBLE, charge=7, detachment="solar spearhead", **TENTH
    )
    assert result.metrics["charged"].mean == pytest.approx(26 / 36, abs=0.005)


def test_blows_at_a_shadowseer_are_hazardous():
    result = mathhammer.attack("A1 WS4+ S4 T4 W9", "shadowseer", exact=True)
    assert result.metrics["self_damage"].mean == pytest.approx(2 / 6)


def test_an_act_of_faith_is_one_die_in_a_fight():
    # Every blow wounds, and no roll but a Miracle die's 6 is added to a Sister's 3+ save.
    blade = "A1 S9 T9 W50 [torrent, melee, critical wounds 2+]"
    result = mathhammer.fight("battle sisters squad", blade, rule="acts of faith", exact=True)
    assert result.metrics["self_damage"].mean == pytest.approx(5 / 6 / 3)
    assert "Acts of Faith is spent on an attack, and not on a save." in result.notes


def test_creed_s_unit_can_have_two_orders():
    orders = {"rule": ["take aim", "first rank"], "exact": True}
    result = mathhammer.attack("cadian shock troops + ursula creed", WALL, **orders)
    assert status(result, "Lord Castellan").status == "applied"
    assert not any("Lord Castellan" in line for line in result.not_applied)
    with pytest.raises(InputError, match="1 of its modes"):
        mathhammer.attack("cadian shock troops", WALL, **orders)


def test_a_chosen_imperative_sets_off_the_rules_that_ask_for_it():
    # Protector makes BS 4+ a 3+, and Murderous Imperative re-rolls the 1s.
    result = mathhammer.attack(
        "skitarii rangers", WALL, detachment="eradication cohort", exact=True
    )
    assert result.metrics["hits"].mean / result.metrics["attacks"].mean == pytest.approx(7 / 9)


@pytest.mark.parametrize(("token", "more"), [("", 1), (" (Second)", 2)])
def test_each_shrine_token_turns_one_failure_into_a_wound(token, more):
    def wounds(*rules):
        unit = "10 dire avengers (2x aspect shrine token)"
        return mathhammer.attack(unit, WALL, rule=rules, exact=True).metrics["wounds"].mean

    assert wounds(f"Aspect Shrine Token{token}") == pytest.approx(wounds() + more, abs=1e-3)


def test_a_ritual_does_not_stack_with_its_own_high_result():
    both = [f"Cabal of Sorcerers (Twist of Fate{high})" for high in ("", " on 12+")]
    with pytest.raises(InputError, match="takes the place of Twist of Fate"):
        mathhammer.attack("rubric marines", WALL, rule=both)


def test_the_unread_part_of_a_rule_is_named_while_the_rule_is_on():
    for rules in ["Loyal to the End"], []:
        result = mathhammer.attack(FEEBLE, "locus", target_rule=rules, trials=100)
        assert any("Mortal wound on a 1" in line for line in result.not_applied) == bool(rules)


def test_spiteful_demise_waits_for_the_unit_s_death():
    def harm(enemy, *rules):
        result = mathhammer.fight(enemy, "bloodmaster", target_rule=rules, exact=True)
        return result.metrics["self_damage"].mean

    slayer = "A60 S12 AP-4 D3 T9 W99 [torrent, melee]"
    assert harm(slayer, "spiteful demise") == pytest.approx(2 * 2 / 6 + 3 / 6, abs=1e-3)
    weakling = "A1 WS6+ S1 T9 W99"
    assert harm(weakling, "spiteful demise") == pytest.approx(harm(weakling))


def test_a_rule_that_is_applied_in_part_says_what_waits():
    result = mathhammer.attack("purifier squad", WALL, exact=True, **TENTH)
    found = status(result, "Sanctity of Purpose").to_dict()
    assert found["status"] == "applied"
    assert found["waiting"][0].startswith("reroll wounds: if ")


@pytest.mark.parametrize(
    ("sides", "options", "name", "side"),
    [
        (("cultist mob", WALL), {"detachment": "veterans of the long war"}, "Focus of", "attacker"),
        (("kasrkin", WALL), {"melee": True}, "Warrior Elite (+1 attack", "attacker"),
        (("A1 BS4+ S4", "cadian shock troops + tech-priest enginseer"), {}, "Enginseer", "target"),
    ],
)
def test_what_cannot_apply_is_not_offered(sides, options, name, side):
    result = mathhammer.attack(*sides, **options, exact=True, **TENTH)
    assert status(result, name, side).status == "idle"


def test_in_a_mirror_match_the_target_s_attacking_rules_are_idle():
    result = mathhammer.attack("purifier squad", "purifier squad", exact=True, **TENTH)
    assert status(result, "Sanctity of Purpose", "target").status == "idle"


# Against the die-by-die player

GAMES = 500
SHOTS = [
    (("ignore ap modifiers", "ignore damage modifiers"), ("-1 ap taken", "half damage taken")),
    (("reroll hazard rolls",), ("invulnerable 4+", "reroll invulnerable saves of 1")),
    (("reroll one hit or wound or damage", "1 mortal wound on 4+ per enemy model"), ()),
    (("ignore strength modifiers", "-3 strength", "+2 strength"), ()),
    (("D6 psychic mortal wounds", "D3 mortal wounds"), ("feel no pain 2+: psychic",)),
]
BLOWS = [
    (("fights again when attacked",), ("deadly demise on 3+", "fight on death 4+")),
    (("deadly demise without a roll",), ("1 mortal wound on 4+ when slain",)),
    (("regain 1 wounds", "heals in each turn"), ()),
]


def squad(melee, *abilities):
    troops = Models(3, 4, 3, 2, ("infantry",), ("deadly demise D3",) * melee)
    return (
        Weapon(3, D3, 3, 6, -2, D6, abilities, melee, None if melee else 24, troops, name="arm"),
    )


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("phrases", SHOTS)
def test_attacks_agree_with_the_player(phrases, edition, tmp_path):
    target = (Models(4, 4, 3, 3, ("infantry",)),)
    matchup = Matchup(edition, squad(False, "hazardous"), target, Situation(), *phrases)
    sides, options = matchup.sides(tmp_path), matchup.options()
    answer = mathhammer.attack(*sides, **options, exact=True)
    played = play(matchup, GAMES, 1, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("attack", sides, options)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("phrases", BLOWS)
def test_fights_agree_with_the_player(phrases, edition, tmp_path):
    fight = Fight(edition, *(Side(squad(True), own) for own in phrases), charged=True, rounds=2)
    sides, options = fight.sides(tmp_path), fight.options()
    answer = mathhammer.fight(*sides, **options, trials=20_000)
    played = play_fight(fight, GAMES, 1, kept_for(answer.notes))
    assert disagreements(played, answer.to_dict()) == [], command("fight", sides, options)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("precision", [True, False])
def test_precision_mortal_wounds_agree_with_the_player(precision, exact, edition, tmp_path):
    # What the leader has no wounds left for goes to the bodyguard.
    target = (Models(6, 4, 3, 1, ("infantry",)), Models(1, 4, 3, 4, ("character",)))
    situation, phrases = Situation(precision=precision), ("D6 precision mortal wounds",)
    matchup = Matchup(edition, squad(False), target, situation, phrases)
    answer = mathhammer.attack(*matchup.sides(tmp_path), **matchup.options(), exact=exact)
    assert disagreements(play(matchup, GAMES, 1), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("ignoring", [(), ("ignore charge modifiers",)])
def test_charge_modifiers_agree_with_the_player(ignoring, edition, tmp_path):
    first = Side(squad(True), ("+1 to charge", "-1 to charge", *ignoring))
    second = Side(squad(True), ("-2 to be charged", "-1 to be charged"))
    fight = Fight(edition, first, second, charged=True, charge=7)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), exact=bool(ignoring))
    assert disagreements(play_fight(fight, GAMES, 1, {}), answer.to_dict()) == []


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("exact", [True, False])
def test_rerolled_healing_agrees_with_the_player(exact, edition, tmp_path):
    # Each round deals a steady harm, so that the healing is most of the spread.
    giant, victim = Models(1, 12, 2, 30, ("monster",)), Models(1, 3, 7, 30, ("monster",))
    club = Weapon(1, 7, 2, 9, 0, 1, ("torrent", "reroll wounds"), True, None, giant, "club")
    fist = Weapon(1, 1, 6, 1, melee=True, bearers=victim, name="fist")
    healer = Side((fist,), ("heal D6 wounds", "reroll healing", "heals in each turn"))
    fight = Fight(edition, Side((club,)), healer, charged=True, rounds=3)
    answer = mathhammer.fight(*fight.sides(tmp_path), **fight.options(), exact=exact)
    assert disagreements(play_fight(fight, GAMES, 1, {}), answer.to_dict()) == []
