"""An army as it is really built: attachments, enhancements, detachments and single units."""

from pathlib import Path
from random import Random

import pytest
from pytest import approx

import mathhammer
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role, Scope
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.references import read_references
from mathhammer.reading.questions.scenarios import Reader
from tests.packs import ELEVENTH, PACKS

WALL = "T4 W500"
NECRONS = """Host (690 points)

Necrons
Awakened Dynasty (3 Detachment Points)

Overlord (85 points)
Technomancer (80 points)
5x Immortals (70 points)
10x Necron Warriors (90 points)
Doomsday Ark (200 points)
Doomsday Ark (165 points)
"""
# Figures of our own, so that no change to the game moves what is expected of them.
HOUSE = """
units:
  Guards:
    datasheet: Guards
    models: 5
    points: 100
    keywords: [infantry]
    T: 4
    weapons: [Gun]
    rules: {Drill: [+1 attacks]}
  Big guards: {datasheet: Guards, models: 10, two_leaders_from: 10, T: 4, weapons: [Gun]}
  Mob: {datasheet: Mob, models: 5, keywords: [infantry, rabble], T: 4, weapons: [Gun]}
  Walker: {datasheet: Walker, keywords: [vehicle], T: 4, weapons: [Gun]}
  Chief: &chief
    datasheet: Chief
    keywords: [character]
    T: 4
    weapons: [Gun]
    can_lead: [Guards]
    rules: {Aim: {leading: [+1 to hit]}, Ward: {leading: [feel no pain 4+]}}
  Rival: {<<: *chief, datasheet: Rival, rules: {}}
  Deputy: {<<: *chief, datasheet: Deputy, rules: {}, beside: [Chief]}
  Medic: {<<: *chief, datasheet: Medic, rules: {}, can_lead: [], can_support: [Guards]}
  Agitator: {<<: *chief, datasheet: Agitator, can_lead: [{keywords: [rabble]}]}
  Pilot: {<<: *chief, datasheet: Pilot, keywords: [character, vehicle], can_lead: [Walker]}
  Monk:
    T: 4
    weapons: [Gun]
    rules:
      Stance (High): ["+1 attacks: if chosen"]
      Stance (Low): ["+1 to hit: if chosen"]
      Gifts (Arm): {at_once: 2, unit: ["+1 attacks: if chosen"]}
      Gifts (Eye): {at_once: 2, unit: ["+1 to hit: if chosen"]}
      Gifts (Hand): {at_once: 2, unit: ["+1 to wound: if chosen"]}
  Veteran:
    keywords: [elder]
    T: 4
    weapons: [Gun]
    rules: {Focus: ["+1 attacks: if the foe is sworn"], Whim: ["+1 attacks: if chosen"]}
rules:
  Vow: {source: army, unit: ["+1 to hit: if the foe is sworn", "+1 ap: if chosen"]}
  First Company: {source: army, for: elder, unit: [gains keyword inner circle]}
  Secret: {source: stratagem, cp: 1, for: inner circle, unit: [+2 attacks]}
weapons:
  Gun: R24 A1 BS4+ S4 [rapid fire 1]
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.yaml").write_text(HOUSE)
    (tmp_path / "necrons.txt").write_text(NECRONS)


def ask(attacker, target=WALL, **options):
    return mathhammer.attack(attacker, target, exact=True, profiles="house.yaml", **options)


def mean(metric, *sides, **options):
    return ask(*sides, **options).metrics[metric].mean


def rows(army="necrons.txt", **options):
    return read_sides([army], [WALL], read_options(options))


# Who joins whom


@pytest.mark.parametrize(
    ("side", "hits"),
    [
        ("guards + chief", 12 * 2 / 3),
        ("chief + guards", 12 * 2 / 3),
        ("chief + mob + guards", 12 * 2 / 3 + 5 / 2),
        ("walker + pilot", 2 * 2 / 3),
        ("mob + agitator", 6 * 2 / 3),
        ("guards + chief + medic", 14 * 2 / 3),
        ("guards + chief + deputy", 14 * 2 / 3),
    ],
)
def test_a_leader_joins_whom_its_datasheet_allows(side, hits):
    result = ask(side)
    assert result.metrics["hits"].mean == approx(hits) and not result.caveats


@pytest.mark.parametrize(
    ("side", "hits", "why"),
    [
        ("mob + chief", 6 / 2, "its datasheet does not allow it"),
        ("guards + agitator", 11 / 2, "its datasheet does not allow it"),
        ("guards + chief + rival", 12 * 2 / 3 + 1 / 2, "has a leader already"),
        ("guards + medic + medic", 13 / 2, "has one already"),
        ("guards + 2x medic", 13 / 2, "has one already"),
    ],
)
def test_any_other_gains_nothing_and_the_head_of_the_answer_says_so(side, hits, why, run):
    assert mean("hits", side) == approx(hits)
    printed = run("attack", side, WALL, "--profiles", "house.yaml", "--exact").stdout
    assert why in " ".join(printed.partition("Weapon")[0].split())


def test_a_large_unit_may_have_two_leaders():
    assert mean("hits", "big guards + chief + rival") == approx(12 * 2 / 3)


@pytest.mark.parametrize(("target", "damage"), [("guards + chief", 1 / 4), ("mob + chief", 1 / 2)])
def test_a_target_has_only_the_rules_of_leaders_that_can_join_it(target, damage):
    assert mean("damage", "A1 S4 [torrent]", target) == approx(damage)


@pytest.mark.parametrize(("edition", "hits"), [("11e", 2 / 3), ("10e", 1 / 2)])
def test_in_11e_a_leader_keeps_its_rule_when_its_bodyguard_is_dead(edition, hits):
    Path("led.yaml").write_text("extends: house.yaml\nunits: {Chief: {leads: Guards}}")
    result = mathhammer.attack("led.yaml:guards [1 model left]", WALL, exact=True, edition=edition)
    assert result.metrics["hits"].mean == approx(hits)


def pairs_of(catalogue):
    """Yields each character with each unit of its faction, and whether it may join that."""
    for shelf in catalogue.shelves.values():
        units = {each: catalogue.sheet(each).unit for each in shelf.datasheets}
        kin = (each for other in catalogue.lineage(shelf.name) for each in other.datasheets)
        others = {each: catalogue.sheet(each).unit for each in kin}
        for leader, unit in units.items():
            for guard, other in others.items() if unit.can_lead + unit.can_support else ():
                joins = any(each.includes(other) for each in unit.can_lead + unit.can_support)
                if joins or not other.is_character:
                    yield leader, guard, joins


@pytest.mark.slow
@pytest.mark.parametrize("edition", [e for e in ("11e", "10e") if PACKS[Edition(e)].shelves])
def test_every_legal_pair_is_one_unit_and_an_illegal_one_shares_nothing(edition):
    pairs = list(pairs_of(PACKS[Edition(edition)]))
    legal = [pair for pair in pairs if pair[2]]
    illegal = Random(22).sample([pair for pair in pairs if not pair[2]], 200)
    assert len(legal) > 700
    reader = Reader(read_options({"edition": edition}))
    for leader, guard, joins in legal + illegal:
        text = f"datasheet:{guard.full_name} + datasheet:{leader.full_name}"
        for role in (Role.ATTACKER, Role.TARGET):
            force = reader.finder(role).force(read_references(text, "side"))
            units = reader.rules.in_play(force, role).units
            assert [u.is_led for u in units] == [joins] * (
                1 + (not joins and role is Role.ATTACKER)
            )
            # A character beside a transport is taken for its passenger, which needs no word.
            rides = role is Role.ATTACKER and "transport" in units[0].keywords
            assert any(unit.caveats for unit in units) == (not joins and not rides), text
            gifts = [
                e for u in units for m in u.models for e in m.abilities if e.scope is Scope.LEADING
            ]
            assert joins or not gifts, text


@pytest.mark.parametrize("side", ["paragon warsuits + morvenn vahl", "crisis sunforge + farsight"])
def test_vehicles_are_led_as_their_datasheets_say(side):
    (unit,) = rows(side).attackers[0].units
    assert unit.is_led


# A list's attachments


def test_a_list_without_attachments_gets_the_likeliest_and_says_so(run):
    assert rows().attacker_labels == (
        "Immortals",
        "Necron Warriors + Overlord + Technomancer",
        "Doomsday Ark",
        "Doomsday Ark 2",
    )
    head = " ".join(run("compare", "necrons.txt", "--vs", "T4", "--exact").stdout.split())
    assert "assumed (--attach changes them): Overlord with Necron Warriors; Techno" in head


def test_attach_changes_them_on_either_side():
    attach = ["overlord: immortals", "techno: none"]
    sides = read_sides(["necrons.txt"], ["necrons.txt"], read_options({"attach": attach}))
    for labels in (sides.attacker_labels, sides.target_labels):
        assert labels[:3] == ("Technomancer", "Immortals + Overlord", "Necron Warriors")
    assert not any(unit.caveats for force in sides.attackers for unit in force.units)


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--attach", "overlord: doomsday ark 2", "its datasheet does not allow it"),
        ("--attach", "overlrd: immortals", 'Did you mean "Overlord"'),
        ("--attach", "overlord", "LEADER: UNIT"),
        ("--attach", "immortals: none", "is no leader"),
        ("--unit", "immortals [in cover, no cover]", "contradict"),
        ("--unit", "doomsday [at 9]", '"Doomsday Ark" or "Doomsday Ark 2"'),
        ("--unit", "wraiths [at 9]", "The list has: Overlord"),
        ("--unit", "immortals", "Add brackets"),
        ("--unit", "immortals [stationary, moved]", "contradict"),
        ("--unit", "immortals [rule greater good]", "no rule here is called"),
        ("--target-unit", "immortals [dead]", "a unit of a list"),
        ("--detachment", "awakend dynasty", 'Did you mean "Awakened Dynasty"'),
        ("--detachment", "kauyon", "It can have: "),
        ("--target-detachment", "kauyon", "only a real unit"),
    ],
)
def test_an_option_that_fits_nothing_is_refused_with_the_cause(run, option, text, cause):
    status, _, error = run("compare", "necrons.txt", "--vs", "T4", option, text)
    assert status == 2 and cause in " ".join(error.split())


def test_an_illegal_attachment_in_a_file_is_undone_and_said():
    Path("led.yaml").write_text("extends: house.yaml\nunits: {Chief: {leads: Mob}}")
    result = mathhammer.attack("led.yaml:mob", WALL, exact=True)
    assert result.metrics["hits"].mean == approx(5 / 2)
    assert any("Chief cannot join Mob" in note for note in result.notes)


# One unit's own situation


def test_brackets_give_each_unit_its_own_distance():
    assert mean("attacks", "mob [at 9] + walker [at 20]", range=30) == approx(5 * 2 + 1)
    assert mean("attacks", "mob [half range] + walker") == approx(5 * 2 + 1)


def test_a_rule_in_brackets_is_on_for_that_unit_alone():
    assert mean("attacks", "monk [rule stance high] + monk") == approx(2 + 1)


def test_unit_amends_one_unit_of_a_list_where_it_stands():
    amend = ["warriors [3 models left, at 6]", "doomsday ark 2 [dead]", "technomancer [dead]"]
    forces = rows(unit=amend).attackers
    assert [force.name.partition(" + ")[0] for force in forces] == [
        "Immortals",
        "Necron Warriors",
        "Doomsday Ark",
    ]
    (warriors,) = forces[1].units
    assert [(m.name, m.count) for m in warriors.models][1:] == [("Overlord", 1)]
    assert (warriors.size, warriors.starting_strength, warriors.situation.range) == (2, 12, 6)


def test_target_unit_wounds_one_of_the_targets():
    options = {"exact": True, "target_unit": "doomsday ark 2 [1 wound left]"}
    cells = mathhammer.compare("A1 S30 D=9 [torrent]", "necrons.txt", **options).results
    assert [max(at for at, p in enumerate(c.damage.distribution) if p) for c in cells[-2:]] == [
        9,
        1,
    ]


# Enhancements and detachments


def enhancement(detachment, name):
    return ELEVENTH.enhancement("Necrons", name, [detachment])


def test_an_enhancement_is_named_like_wargear_and_adds_its_cost():
    cost = enhancement("Awakened Dynasty", "Veil of Darkness").points
    plain, veiled = (rows(f"immortals + overlord{gear}").attackers[0] for gear in ("", " (veil)"))
    assert cost and veiled.points == plain.points + cost


def test_rule_gives_an_enhancement_to_the_one_model_that_may_carry_it():
    side, glaive = "10 berzerkers + master of executions", "berzerker glaive"
    plain, armed = (rows(side, rule=rule).attackers[0] for rule in (None, glaive))
    assert armed.points == plain.points + ELEVENTH.enhancement("World Eaters", glaive).points
    before, after = (mean("attacks", side, melee=True, rule=rule) for rule in (None, glaive))
    assert after == approx(before + 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["10 berzerkers", "--rule", "berzerker glaive"], "only a character"),
        (["kharn", "--rule", "berzerker glaive"], "Epic Hero"),
        (["kharn (berzerker glaive)"], "Epic Hero"),
        (["overlord (veil of darkniss)"], 'Did you mean "Veil of Darkness"'),
        (["overlord (veil of darkness, phasal subjugator)"], "only one enhancement"),
        (["overlord (veil of darkness) + plasmancer (veil of darkness)"], "only 1 Veil"),
        (["immortals [at 30] + plasmancer [at 6]"], "one distance"),
        (["battlewagon + immortals [embarked]"], "cannot embark"),
        (["battlewagon + gorkanaut [embarked]"], "cannot embark"),
        (["battlewagon + deff dread [embarked]"], "cannot embark"),
        (["overlord (xyzzy)"], "Its enhancements can be"),
        (["immortals + overlord + technomancer", "--rule", "veil of darkness"], "could go to"),
        (["monk", "--rule", "stance high", "--rule", "stance low"], "1 of its modes"),
        (["monk", *(w for m in ("arm", "eye", "hand") for w in ("--rule", m))], "2 of its modes"),
        (["crisis sunforge", "--rule", "bonded heroes", "--rule", "killing blow"], "together"),
        (["crisis sunforge", "--detachment", "kauyon", "--detachment", "mont'ka"], "an army has"),
    ],
)
def test_what_no_army_could_have_is_refused(arguments, cause, run):
    side, *options = arguments
    status, _, error = run("attack", side, WALL, "--profiles", "house.yaml", *options)
    assert status == 2 and cause in " ".join(error.split())


@pytest.mark.parametrize("flag", ["--unit", "--target-unit"])
def test_a_led_unit_of_a_list_is_at_one_distance(flag, run):
    led = f"{Path(__file__).parent.parent / 'docs/lists/necrons.txt'}:warriors"
    status, _, error = run("attack", led, led, flag, "warriors [at 30]", flag, "overlord [at 6]")
    assert status == 2 and "one distance" in " ".join(error.split())


def test_only_one_side_of_a_fight_can_have_charged(run):
    status, _, error = run("fight", "berzerkers [charged]", "terminators [charged]")
    assert status == 2 and "both units" in error


def test_an_army_rule_that_is_switched_on_settles_its_if_for_other_rules():
    assert mean("hits", "veteran", rule="vow") == approx(2 * 2 / 3)


def test_a_keyword_from_an_army_rule_opens_a_stratagem():
    assert [mean("attacks", unit, rule="secret") for unit in ("veteran", "walker")] == approx(
        [3, 1]
    )


def test_a_rule_may_allow_two_of_its_modes():
    assert mean("hits", "monk", rule=["arm", "eye"]) == approx(2 * 2 / 3)


def test_a_detachment_gives_its_rules_and_settles_the_faction():
    ask = {"range": 12, "detachment": "retaliation cadre"}
    expected = mean("wounds", "crisis sunforge", "T10 W99", range=12, with_="+1 strength")
    assert mean("wounds", "crisis sunforge", "T10 W99", **ask) == approx(expected)
    (unit,) = rows("forgefiend", detachment="berzerker warband").attackers[0].units
    assert (unit.faction, unit.detachments) == ("World Eaters", ("Berzerker Warband",))


def test_another_detachment_s_enhancement_is_taken_away_and_said():
    (force,) = rows("overlord (veil of darkness)", detachment="canoptek court").attackers
    assert force.points == rows("overlord").attackers[0].points
    assert "is without Veil of Darkness" in force.units[0].caveats[0].text


def test_a_target_does_not_try_an_enhancement_that_serves_only_its_attacks(run):
    page = run("compare", "5x A1 WS3+ S4 AP0 D1", "--vs", "terminators", "--try-rules", "--exact")
    assert "target with" in page.stdout
    assert "Furious Assault" not in page.stdout


def test_try_rules_tries_detachments_and_enhancements_with_their_costs():
    table = mathhammer.compare(
        "10 berzerkers + master of executions", WALL, try_rules=True, charged=True, exact=True
    )
    tried = {row.tried: row for row in table.rows}
    glaive = tried["Berzerker Glaive"]
    assert glaive.points == tried[None].points + glaive.added_points > tried[None].points
    assert tried["Berzerker Warband"].what_if.endswith("DP)")


def test_try_rules_is_not_stopped_by_a_name_that_two_detachments_use(run):
    assert run("compare", "fire dragons", "--vs", "marines", "--try-rules", "--exact").status == 0


# Names


@pytest.mark.parametrize(
    ("typed", "datasheet"),
    [
        ("termies", "Terminator Squad"),
        ("10 assault termies", "Terminator Assault Squad"),
        ("teq", "Terminator Squad"),
        ("morty", "Mortarion"),
        ("zerkers", "Khorne Berzerkers"),
        ("guardsmen", "Cadian Shock Troops"),
        ("traitor guardsmen", "Traitor Guardsmen Squad"),
        ("fire warriors", "Strike Team"),
        ("lrbt", "Leman Russ Battle Tank"),
        ("leman russ punisher", "Leman Russ Punisher"),
        ("redemptor dread", "Redemptor Dreadnought"),
        ("storm guardians", "Storm Guardians"),
    ],
)
def test_a_nickname_finds_its_unit(typed, datasheet):
    assert rows(typed).attackers[0].units[0].datasheet == datasheet


@pytest.mark.parametrize(
    ("side", "faction"),
    [
        ("chaos rhino + kharn", "World Eaters"),
        ("mortarion + chaos rhino", "Death Guard"),
        ("termies + abaddon", "Chaos Space Marines"),
    ],
)
def test_in_a_sum_one_unit_s_faction_settles_another_s(side, faction):
    assert {unit.faction for unit in rows(side).attackers[0].units} == {faction}


def test_diff_measures_a_leader_with_a_unit_that_it_can_lead():
    Path("patch.yaml").write_text(
        "extends: house.yaml\nunits: {Chief: {rules: {Aim: {leading: [torrent]}}}}"
    )
    found = mathhammer.diff("house.yaml", "patch.yaml", WALL, shoot=True)
    (shift,) = (each for each in found.shifts if each.stance == "attack")
    assert shift.unit == "Guards + Chief"
    assert shift.after.value.mean / shift.before.value.mean == approx(3 / 2)


# One army


@pytest.mark.parametrize("command", ["commit", "allocate"])
def test_one_army_has_one_of_an_enhancement(command, run):
    army = "immortals + overlord", "necron warriors + overlord"
    status, _, error = run(command, *army, "--vs", "T4 W9", "--rule", "veil of darkness")
    assert status == 2 and "only 1 Veil of Darkness" in " ".join(error.split())


def test_a_rule_in_brackets_may_be_an_enhancement():
    side = "10 berzerkers + master of executions"
    named = mean("attacks", f"{side} [rule berzerker glaive]", melee=True)
    assert named == approx(mean("attacks", side, melee=True) + 1)


def test_a_list_keeps_only_the_detachments_and_enhancements_that_it_can_have():
    text = NECRONS.replace("Awakened Dynasty (3", "Canoptek Court and Awakened Dynasty (5")
    Path("two.txt").write_text(
        text.replace("(85 points)", "(85 points)\n  • Enhancement: Dimensional Sanctum")
    )
    units = [unit for force in rows("two.txt").attackers for unit in force.units]
    (kept,) = {unit.detachments for unit in units}
    assert len(kept) == 1 and {r.detachment for u in units for r in u.army_rules} <= {"", *kept}
    said = " ".join(caveat.text for unit in units for caveat in unit.caveats)
    assert "is left out: " in said and "is without Dimensional Sanctum" in said
    assert not any(unit.enhancement for unit in units)


@pytest.mark.parametrize(
    ("dead", "label", "points"),
    [
        ("overlord", "Necron Warriors + Technomancer", 90 + 80),
        ("warriors", "Overlord + Technomancer", 85 + 80),
        ("warriors + overlord", "Doomsday Ark", 200),
    ],
)
def test_the_dead_part_of_a_led_unit_is_neither_named_nor_paid_for(dead, label, points):
    force = rows(unit=f"{dead} [dead]").attackers[1]
    assert (force.name, force.points) == (label, points)


def test_cover_for_one_part_of_a_real_led_unit_is_cover_for_all():
    covered = mean("hits", "A6 BS3+ S4", "immortals [in cover] + technomancer")
    assert covered == approx(6 / 2)


def test_the_verdict_names_a_rule_of_the_attacker_beside_those_of_the_target(run):
    asked = "khorne berzerkers + kharn", "--vs", "terminators", "--charged", "--trials", "4000"
    page = run("compare", *asked, "--detachment", "berzerker warband", "--try-rules").stdout
    verdict = [line for line in page.splitlines() if not line.startswith("Already on")]
    assert any(" adds " in line for line in verdict)
    assert any("on the target" in line for line in verdict)


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("copies", [1, 3])
def test_an_enhancement_for_one_weapon_upgrades_only_one_copy(edition, copies):
    """A flamer has 3.5 hits, which wound T5 on a 5+ for 1 damage, or at S6 on a 3+ for 2."""
    bearer = f"commander in enforcer battlesuit (thermoneutronic projector, {copies}x t'au flamer)"
    options = {"weapon": "t'au flamer", "edition": edition, "exact": True}
    result = mathhammer.attack(bearer, "T5 W500", **options)
    assert result.damage.mean == approx(3.5 * (4 / 3 + (copies - 1) / 3))


def test_a_weapon_has_no_row_for_a_strength_that_its_unit_cannot_be_at():
    """One Hazardous gun cannot slay a battlesuit, so the unit fights at full strength."""
    unit = "crisis fireknife + commander in enforcer battlesuit (cyclic ion blaster)"
    result = mathhammer.attack(unit, "land raider", shoot=True, melee=True, exact=True)
    assert result.metrics["self_damage"].mean > 0 == result.metrics["self_slain"].mean
    assert [row.name for row in result.weapons if not row.means["attacks"]] == []


@pytest.mark.parametrize("cp", [0, 1])
def test_a_plan_fires_the_upgraded_gun_and_its_like(cp):
    bearer = "commander in coldstar battlesuit (thermoneutronic projector, 4x t'au flamer)"
    plan = mathhammer.allocate(bearer, "T5 W100", metric="damage", cp=cp, weapon="t'au flamer")
    assert sum(each.count for each in plan.assignments) == 4
    assert plan.value >= 3.5 * (4 / 3 + 3 / 3) - 1e-9
    assert cp or plan.value == approx(3.5 * (4 / 3 + 3 / 3))


@pytest.mark.slow
def test_wargear_is_searched_again_for_an_enhancement_that_names_a_weapon():
    unit, options = (
        "commander in coldstar battlesuit",
        {"detachment": "experimental prototype cadre"},
    )
    best = mathhammer.loadouts(unit, "boyz", enhancements=True, range=8, **options)
    rival = mathhammer.attack(
        f"{unit} (thermoneutronic projector, 4x t'au flamer)",
        "boyz",
        range=8,
        exact=True,
        **options,
    )
    assert best.comparison.rows[0].results[0].damage.mean >= rival.damage.mean - 1e-9
