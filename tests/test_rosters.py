"""Rosters from BattleScribe and New Recruit: what is read, what is named, and what is refused."""

import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.reading.importers.opening import open_army
from tests import schema
from tests.packs import ELEVENTH, PACKS
from tests.rosters import (
    BLADE,
    HAS,
    RIFLE,
    TITLE,
    ability,
    applied,
    army_in,
    as_xml,
    body,
    exported,
    gear,
    imported,
    lone,
    model,
    named,
    profile,
    roster,
    squad,
    totals,
    unit,
    weapon,
    zipped,
)

fuzz = settings(
    derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def saved(tmp_path):
    def saved(*selections, **options):
        path = tmp_path / "list.json"
        path.write_text(json.dumps(roster(*selections, **options)))
        return path

    return saved


def answer(run, *arguments):
    outcome = run("attack", *arguments, "--exact", "--format", "json")
    assert outcome.status == 0, outcome.stderr
    return json.loads(outcome.stdout)


# Formats


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize(
    ("suffix", "encoded"),
    [
        (".json", lambda document: json.dumps(document).encode()),
        (".json", lambda document: json.dumps(document).encode("utf-16")),
        (".ros", as_xml),
        (".ros", lambda document: as_xml(document).decode().encode("utf-16")),
        (".ROS", lambda document: b"\xef\xbb\xbf" + as_xml(document)),
        (".rosz", lambda document: zipped(as_xml(document))),
    ],
)
def test_a_roster_stands_wherever_a_profile_file_does(run, tmp_path, suffix, encoded, edition):
    path = tmp_path / f"my list{suffix}"
    path.write_bytes(encoded(roster(squad(), edition=edition)))
    for attacker in ([path], [f"{path}:wardens"], ["wardens", "--profiles", path]):
        result = answer(run, attacker[0], "10x T4 Sv3+ W1", *attacker[1:])
        assert result["edition"] == edition
        # 10 shots, 2/3 hit, 1/2 wound, and 1/2 of the 4+ saves fail.
        assert result["metrics"]["damage"]["mean"] == pytest.approx(10 * 2 / 3 / 2 / 2)
    assert "1 unit, 2 weapons" in run("validate", path).stdout


def test_the_imported_file_answers_as_the_roster_does_and_fits_the_schema(run, saved, tmp_path):
    odd = gear("Odd gun", weapon("Odd gun", Keywords="Whirligig"))
    path, army = saved(squad(ability("Grim", "Some prose."), odd)), tmp_path / "army.yaml"
    assert run("import", path, "--output", army).stdout == ""
    assert answer(run, army, army) == answer(run, path, path)
    assert run("import", path).stdout == army.read_text()
    assert "Some prose" not in army.read_text()
    schema.validate(yaml.safe_load(army.read_text()))


def test_import_overwrites_only_with_force_and_never_the_roster(run, saved, tmp_path):
    path, army = saved(squad()), tmp_path / "army.yaml"
    army.write_text("mine")
    refusal = run("import", path, "--output", army)
    assert (refusal.status, army.read_text()) == (2, "mine")
    assert "--force" in refusal.stderr
    assert run("import", path, "--output", army, "--force").status == 0
    assert "Wardens:" in army.read_text()
    assert run("import", path, "--output", path, "--force").status == 2
    assert json.loads(path.read_text()) == roster(squad())


GOOD = as_xml(roster(squad()))
NINTH = GOOD.replace(b"d610", b"3aeb").replace(b"11th", b"9th")
ENTITIES = b'<!DOCTYPE r [<!ENTITY a "aaaa">]><roster name="&a;"/>'
BAD_FILES = {
    "empty.ros": (b"", "empty"),
    "empty.json": (b"\n", "empty"),
    "cut.ros": (GOOD[:-40], "cut short"),
    "cut.rosz": (zipped(GOOD)[:-40], "cut short"),
    "cut.json": (json.dumps(roster(squad())).encode()[:-40], "cut short"),
    "page.ros": (b"<html></html>", "not a roster"),
    "package.json": (b'{"name": "other"}', "not a roster"),
    "letter.rosz": (zipped(b"Dear all", "letter.doc"), "0 readable .ros"),
    "ninth.ros": (NINTH, "9th Edition"),
    "unitless.ros": (as_xml(roster()), "no units"),
    "entities.ros": (ENTITIES, "DOCTYPE"),
    "deep.ros": (b"<roster>" + b"<a>" * 5000 + b"</a>" * 5000 + b"</roster>", "nested"),
    "deep.json": (b'{"roster":' * 50_000, "nested"),
    "list.pdf": (GOOD, ".rosz"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_written(run, tmp_path, name):
    data, cause = BAD_FILES[name]
    (tmp_path / name).write_bytes(data)
    outcome = run("import", tmp_path / name, "--output", tmp_path / "army.yaml")
    assert (outcome.status, outcome.stdout) == (2, "")
    assert name in outcome.stderr
    assert cause in outcome.stderr.replace(str(tmp_path / name), "")
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("packed", [zipped, bytes])
def test_a_roster_is_bounded_in_size_even_when_zipped(run, tmp_path, monkeypatch, packed):
    monkeypatch.setattr(limits, "ROSTER_BYTES", 1_000_000)
    (tmp_path / "big.rosz").write_bytes(packed(GOOD + b" " * 1_000_000))
    assert "1 MB, which is the limit" in run("import", tmp_path / "big.rosz").stderr


# Units and weapons


def test_points_are_summed_over_the_unit_and_a_wrong_total_is_told(run, saved):
    relic = gear("Relic", ability("Relic", "Prose."), points=15)
    assert imported(squad(relic))["Wardens"].points == 90 + 15
    path = saved(squad(), total=100)
    assert "states 100 points, but its units cost 90" in run("import", path).stderr
    assert "states 100 points" in answer(run, path, "T4")["notes"][0]


def test_repeated_units_get_distinct_names_and_leaders_find_their_own():
    second = squad() | {"id": "second"}
    links = [{"type": "outgoing", "to": "second", "name": "Supporting"}]
    units = imported(model("Herald", body(), BLADE) | {"associations": links}, squad(), second)
    assert list(units) == ["Herald", "Wardens", "Wardens 2"]
    assert units["Herald"].leads == "Wardens 2"


@given(st.integers(1, 12), st.integers(1, 30), st.integers(1, 30))
@fuzz
def test_weapons_that_do_not_divide_evenly_still_total(models, rifles, flamers):
    flamer = gear("Flamer", weapon("Flamer", S="5"), number=flamers)
    kind = model("Warden", body(), RIFLE | {"number": rifles}, flamer, number=models)
    wardens = imported(unit("Wardens", kind))["Wardens"]
    assert (wardens.size, totals(wardens)) == (models, {"rifle": rifles, "flamer": flamers})
    guns = [sum(carried.count for carried in kind.weapons) for kind in wardens.models]
    assert max(guns) - min(guns) <= 1


def test_namesakes_keep_their_own_figures_and_answer_to_their_name(run, saved):
    strong = model("Ogre", body(), gear("Rifle", weapon("Rifle", A="6")))
    path = saved(squad(), strong)
    for name, attacks in (("wardens", 10), ("ogre", 6)):
        result = answer(run, f"{path}:{name}", "T4", "--weapon", "rifle")
        assert result["metrics"]["attacks"]["mean"] == attacks


@pytest.mark.parametrize(
    ("profiles", "expected"),
    [
        (["➤ Gun - low", "➤ Gun - high"], [2]),
        (["Gun - low", "Gun – high"], [2]),
        (["➤ Gun", "➤ Gun - high"], [2]),
        (["➤ Frag", "➤ Krak"], [2]),
        (["Pod", "➤ Gun - low", "➤ Gun - high"], [1, 2]),
        (["➤ Pod - a", "➤ Pod - b", "➤ Gun - low", "➤ Gun - high"], [2, 2]),
        (["Pod", "Gun"], [1, 1]),
    ],
)
def test_modes_are_alternatives_and_other_profiles_are_further_weapons(profiles, expected):
    lines = (weapon(name, S=str(4 + n)) for n, name in enumerate(profiles))
    assert [len(w.profiles) for w in lone(body(), gear("Guns", *lines)).weapons] == expected


def test_a_hunter_mode_attacks_only_its_prey(run, saved):
    hunter = weapon("➤ Gun - Hunter (Hunter: MONSTER/VEHICLE)", A="5")
    path = saved(model("Warden", body(), gear("Gun", hunter, weapon("➤ Gun - Standard"))))
    assert answer(run, path, "T4 W9 [vehicle]")["metrics"]["attacks"]["mean"] == 5
    assert answer(run, path, "T4 W9 [infantry]")["metrics"]["attacks"]["mean"] == 2


def test_a_weapon_whose_profile_is_given_once_arms_every_bearer():
    chief = model("Chief", gear("Rifle"))
    assert totals(imported(squad(chief))["Wardens"])["rifle"] == 6


def test_a_selection_named_for_two_weapons_is_two():
    assert lone(body(), gear("2 rifles", weapon("Rifle"))).weapons[0].count == 2


def test_each_model_takes_the_profile_with_its_name():
    kinds = (model("Boy w/ club", BLADE), model("Big Boss", BLADE))
    mob = imported(unit("Mob", body("Boyz", W="1"), body("Big Boss", W="3"), *kinds))["Mob"]
    assert [kind.wounds for kind in mob.models] == [1, 3]


def test_rank_and_file_are_lost_first_then_special_weapons_then_the_leading_model():
    cannon = gear("Cannon", weapon("Cannon", S="9", D="3"), number=3)
    kinds = (
        model("Warden Sergeant", BLADE),
        model("Gunner", RIFLE),
        model("Warden w/ cannon", cannon, number=3),
        model("Warden w/ rifle", RIFLE | {"number": 2}, number=2),
    )
    names = [kind.name for kind in imported(unit("Wardens", body(), *kinds))["Wardens"].models]
    assert names == ["Warden w/ rifle", "Warden w/ cannon", "Gunner", "Warden Sergeant"]


@pytest.mark.parametrize("figure", [{"S": "*"}, {"BS": "N/A"}, {"A": ""}, {"Range": "0.0000001"}])
def test_an_unusable_weapon_is_left_out_and_named(run, saved, figure):
    path = saved(squad(gear("Odd gun", weapon("Odd gun", **figure))))
    result = answer(run, path, "T4")
    assert result["metrics"]["attacks"]["mean"] == 10
    assert any(line.startswith("Odd gun, which has") for line in result["not_applied"])
    assert "Not matched: Wardens: Odd gun" in run("import", path).stderr


def test_a_unit_without_figures_is_left_out_and_named_beside_answers(run, saved):
    path = saved(squad(), model("Ghost", body(T="*")))
    assert "Ghost is left out: Ghost has toughness *" in answer(run, path, "T4")["notes"][0]


# Abilities


def test_prose_is_named_until_it_is_given_an_effect(run, saved, tmp_path):
    odd = gear("Odd gun", weapon("Odd gun", Keywords="Whirligig"))
    grim = ability("Grim", "Each time this model makes an attack, its Hit roll is wondrous.")
    path = saved(model("Warden", body(), odd, grim, ability("Swift", "It runs."), rules=["Leader"]))
    before = answer(run, path, "T4")
    assert "Whirligig (Odd gun): not modelled" in before["not_applied"]
    assert [(rule["name"], rule["status"]) for rule in before["rules"]] == [("Grim", "not read")]
    text = run("import", path).stdout.replace("Grim: []", "Grim: [+1 to hit]")
    (tmp_path / "army.yaml").write_text(text.replace("Whirligig: []", "Whirligig: [+1 attacks]"))
    after = answer(run, tmp_path / "army.yaml", "T4")
    assert before["metrics"]["hits"]["mean"] == pytest.approx(2 * 4 / 6)
    assert after["metrics"]["hits"]["mean"] == pytest.approx(3 * 5 / 6)
    assert after["not_applied"] == []


@pytest.mark.parametrize(
    ("column", "title", "prose", "saves", "is_named"),
    [
        ("", TITLE, "4+", ["4+"], False),
        ("", "Invulnerable save 5+", "", ["5+"], False),
        ("", f"{TITLE} (4+)", HAS.format("**4+**") + ".", ["4+"], False),
        ("", TITLE, HAS.format("5+") + " against ranged attacks only.", ["5+: ranged"], False),
        ("", TITLE, HAS.format("5+") + ". Ranged attacks only.", ["5+: ranged"], False),
        ("", TITLE, HAS.format("6+") + ", and 4+ against melee.", ["6+", "4+: melee"], False),
        ("", TITLE, "6+ against ranged and 4+ against melee", ["6+: ranged", "4+: melee"], False),
        ("", TITLE, HAS.format("6+") + ". On a hill it is 4+.", ["6+"], True),
        ("", TITLE, "On a hill, " + HAS.format("4+"), [], True),
        ("", TITLE, HAS.format("4+") + ", but not against melee attacks.", [], True),
        ("", f"{TITLE} (2+*) [Warden]", HAS.format("2+") + ". It may break.", ["2+"], True),
        ("", f"{TITLE} (Stranger)", "4+", [], True),
        ("", "Shield", HAS.format("4+") + ".", ["4+"], False),
        ("", "Ward", HAS.format("4+") + ". Subtract the moon from that saving throw.", [], True),
        ("4+", None, "", ["4+"], False),
        ("-", None, "", [], False),
        ("5+ (Ranged)", None, "", ["5+: ranged"], False),
        ("5+*", None, "", [], True),
        ("5+*", f"*{TITLE}", "* Against ranged attacks only.", ["5+: ranged"], False),
        ("5+*", f"{TITLE} (5+*)", HAS.format("5+") + " against ranged.", ["5+: ranged"], False),
        ("5+*", f"{TITLE} (4+*)", HAS.format("4+") + " against melee.", ["5+", "4+: melee"], False),
        ("5+*", TITLE, "5+", [], True),
        ("5+*", TITLE, "Against ranged attacks, " + HAS.format("5+"), [], True),
        ("4+*", f"{TITLE} (4+*)", "Only at night.", [], True),
    ],
)
def test_an_invulnerable_save_is_read_with_its_condition_or_named(
    column, title, prose, saves, is_named
):
    warden = lone(body(InSv=column), *([ability(title, prose)] if title else []))
    assert applied(warden) == {f"invulnerable {save}" for save in saves}
    assert bool(named(warden)) == is_named


@pytest.mark.parametrize("title", [" (Chief)", ": Chief", " - Chief", " (4+) [Chief]"])
def test_a_save_that_names_a_model_is_that_model_s_alone(title):
    wardens = imported(squad(model("Chief"), ability(TITLE + title, "4+")))["Wardens"]
    assert [applied(kind) for kind in wardens.models] == [set(), {"invulnerable 4+"}]


def test_one_shield_does_not_cover_five_models():
    shield = gear("Shield", ability("Shield", HAS.format("4+")))
    kinds = imported(unit("Wardens", model("Warden", body(), shield, number=5)))["Wardens"].models
    assert [(kind.count, applied(kind)) for kind in kinds] == [(4, set()), (1, {"invulnerable 4+"})]


AIM = "Each time a model in this unit makes a ranged attack, add 1 to the Hit roll."


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_a_rule_is_read_from_its_text_and_written_into_the_import(run, saved, tmp_path, edition):
    path, army = saved(squad(ability("Aim", AIM)), edition=edition), tmp_path / "army.yaml"
    run("import", path, "--output", army)
    for side in (path, army):
        assert answer(run, side, "T4")["metrics"]["hits"]["mean"] == pytest.approx(10 * 5 / 6)


def test_a_mode_from_a_table_of_its_own_waits_to_be_switched_on(run, saved):
    path = saved(squad(profile("Aim", "Stances", {"Effect": AIM})))
    hits = [
        answer(run, path, "T4", *more)["metrics"]["hits"]["mean"]
        for more in ([], ["--rule", "aim"])
    ]
    assert hits == pytest.approx([10 * 4 / 6, 10 * 5 / 6])


def test_the_army_s_rule_is_written_once_and_misses_a_unit_that_does_not_list_it(run, saved):
    creed = {
        "rules": [{"name": "Creed", "description": AIM.replace("in this unit", "from your army")}]
    }
    herald, ally = (model(name, body(), RIFLE) for name in ("Herald", "Ally"))
    path = saved(squad() | creed, herald | creed, ally)
    assert run("import", path).stdout.count("+1 to hit") == 1
    hits = [answer(run, f"{path}:{n}", "T4")["metrics"]["hits"]["mean"] for n in ("herald", "ally")]
    assert hits == pytest.approx([2 * 5 / 6, 2 * 4 / 6])


def test_the_text_of_a_weapon_ability_is_no_rule_of_the_unit():
    glossary = [{"name": name, "description": AIM} for name in ("Lethal Hits", "Anti-", "Melta")]
    assert imported(squad() | {"rules": glossary})["Wardens"].models[0].rules == ()


@pytest.mark.parametrize("above", [0, 1])
def test_a_drone_s_wound_counts_once_whether_or_not_the_profile_has_it(run, saved, above):
    drone = gear("Drone", ability("Drone", "Add 1 to the bearer's Wounds characteristic."))
    usual = ELEVENTH.sheet_of("T'au Empire", "Crisis Sunforge Battlesuits").unit.models[-1].wounds
    suit = model("Crisis Sunforge Shas'vre", body(W=str(usual + above)), drone)
    path = saved(unit("Crisis Sunforge Battlesuits", suit))
    damage = answer(run, "A1 S20 AP-6 D=20 [torrent]", path)["metrics"]["damage"]["mean"]
    assert damage == pytest.approx(5 / 6 * (usual + 1))


OVERLORD = ELEVENTH.sheet_of("Necrons", "Overlord")


@pytest.mark.parametrize(("above", "plain"), [(0, 0), (1, 0), (2, 2)])
def test_bought_toughness_counts_once_whether_or_not_the_profile_has_it(above, plain):
    printed = OVERLORD.unit.models[0].toughness
    plate = gear("Plate", ability("Plate", "Add 1 to the bearer's Toughness characteristic."))
    lord = unit("Overlord", model("Overlord", body(T=str(printed + above)), plate))
    (read,) = imported(lord)["Overlord"].models
    assert (read.toughness, applied(read)) == (printed + plain, {"+1 toughness"})


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize("above", [0, 1])
def test_bought_attacks_count_once_whether_or_not_the_profile_has_them(edition, above, run, saved):
    sheet = PACKS[Edition(edition)].sheet_of("Necrons", "Overlord")
    printed = next(w for w in sheet.weapons if w.name == "Voidscythe").profiles[0].attacks.plus
    prose = "Add 1 to the Attacks characteristic of the bearer's melee weapons."
    scythe = gear("Voidscythe", weapon("Voidscythe", melee=True, A=str(printed + above)))
    lord = unit("Overlord", model("Overlord", body(), scythe, gear("Fury", ability("Fury", prose))))
    attacks = answer(run, saved(lord, edition=edition), "T4 W99")["metrics"]["attacks"]["mean"]
    assert attacks == pytest.approx(printed + 1)


def test_a_unit_has_what_its_datasheet_says_of_attaching_and_what_its_army_chose():
    size = gear("Battle Size", gear("2. Strike Force (2000 Point limit)"))
    chosen = gear("Detachment", gear("Awakened Dynasty"))
    veil = gear("Veil of Darkness", points=20) | {"group": "Enhancements"}
    document = roster(size, chosen, model("Overlord", body(), BLADE, veil))
    document["roster"]["forces"][0]["catalogueName"] = "Xenos - Necrons"
    army = army_in(json.dumps(document).encode())
    (lord,) = army.units
    assert (lord.datasheet, lord.faction) == ("Overlord", "Necrons")
    assert lord.can_lead == OVERLORD.unit.can_lead != ()
    assert (lord.enhancement, lord.detachments) == ("Veil of Darkness", ("Awakened Dynasty",))
    assert army.limit == 2000


@pytest.mark.parametrize("suffix", [".json", ".ros", ".txt"])
def test_a_roster_is_read_inside_a_markdown_fence(tmp_path, suffix):
    document = roster(squad())
    text = as_xml(document).decode() if suffix == ".ros" else json.dumps(document)
    path = tmp_path / f"pasted{suffix}"
    path.write_text(f"Here it is:\r\n```{suffix[1:]}\r\n{text}\r\n```\r\nThoughts?", "utf-8")
    assert open_army(path, PACKS).units == army_in(json.dumps(document).encode()).units


def test_a_weapon_chosen_once_on_the_unit_arms_every_model_that_lacks_one():
    five = model("Warden", BLADE | {"number": 5}, number=5)
    assert totals(imported(unit("Wardens", body(), five, RIFLE))["Wardens"])["rifle"] == 5
    launcher = gear("Launcher", weapon("Launcher"))
    assert totals(imported(squad(launcher))["Wardens"])["launcher"] == 1


def test_a_unit_answers_to_its_nickname_and_to_its_own_name(run, saved):
    path = saved(squad() | {"customName": "Old Guard"}, squad())
    for name in ("old guard", "wardens"):
        assert answer(run, f"{path}:{name}", "T4")["attacker"] == "Old Guard (Wardens)"
    assert answer(run, f"{path}:wardens 2", "T4")["attacker"] == "Wardens 2"


def test_a_plus_in_a_file_s_name_does_not_make_a_sum(run, tmp_path):
    path = tmp_path / "A + B.ros"
    path.write_bytes(GOOD)
    assert answer(run, f"{path}:wardens + A1 BS4+ S4", "T4")["metrics"]["attacks"]["mean"] == 11


@pytest.mark.parametrize(
    ("rule", "prose", "expected"),
    [
        ("Feel No Pain 5+", "Unrelated.", {"feel no pain 5+"}),
        ("Feel No Pain 5+", "Feel No Pain 5+ against psychic", {"feel no pain 5+: psychic"}),
        ("Feel No Pain 5+", "Its friends get Feel No Pain 5+ at dawn.", set()),
        ("Feel No Pain 5+ (Chief only)", "Unrelated.", set()),
        ("Stealth", "Unrelated.", {"stealth"}),
        ("Stealth", "In woods it has Stealth.", set()),
        ("Lone Operative", "It is brave.", {"lone operative"}),
        ("Firing Deck 3", "It is roomy.", {"firing deck 3"}),
    ],
)  # fmt: skip
def test_a_core_rule_applies_by_its_name_unless_prose_qualifies_it(rule, prose, expected):
    warden = imported(model("Warden", body(), ability("Hardy", prose), rules=[rule]))["Warden"]
    assert applied(warden.models[0]) == expected
    assert (rule in named(warden.models[0])) == (not expected)


# Any input


def mutated(value, draw, strange):
    if isinstance(value, dict | list) and draw(st.integers(0, 200)) < 200:
        if isinstance(value, list):
            return [mutated(item, draw, strange) for item in value]
        return {name: mutated(item, draw, strange) for name, item in value.items()}
    return draw(strange) if draw(st.integers(0, 12)) == 12 else value


AWKWARD = [
    "<<",
    "null",
    "-",
    "a: - ,b",
    "2x Rifle",
    "Rifle",
    "a + b",
    "#",
    "*",
    "[x]",
    "➤",
    "0",
    "'",
]
STRANGE = st.sampled_from(AWKWARD) | st.text(max_size=12) | st.integers() | st.none() | st.floats()


@given(st.data())
@fuzz
def test_any_tree_gives_a_valid_profile_file_or_a_message(data):
    modes = gear("Gun", weapon("➤ Gun - a", Keywords="Anti-FLY 2+"), weapon("➤ Gun - b"))
    herald = model("Herald", body(InSv="4+"), modes, ability(TITLE, "4+"), rules=["Stealth"])
    document = roster(squad() | {"id": "w"}, herald | {"associations": [{"to": "w"}]})
    try:
        army = army_in(json.dumps(mutated(document, data.draw, STRANGE)).encode())
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert exported(army) == army.units


@given(st.sampled_from(AWKWARD) | st.text(), st.sampled_from(AWKWARD) | st.text())
@fuzz
def test_any_names_keep_their_weapons(first, second):
    guns = (gear("A", weapon(f"{first}"), number=2), gear("B", weapon(f"{second}", S="9")))
    (only,) = imported(model(first, body(), *guns, rules=[second])).values()
    carried = [(w.count, str(w.profiles[0].strength)) for w in only.models[0].weapons]
    assert carried == [(2, "4"), (1, "9")]


@given(st.sampled_from([GOOD, zipped(GOOD)]), st.integers(0, 10**4), st.binary(max_size=4))
@fuzz
def test_any_damage_to_a_file_gives_a_profile_file_or_a_message(data, place, noise):
    place %= len(data)
    try:
        army = army_in(data[:place] + noise + data[place + len(noise) :], ".rosz")
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert exported(army) == army.units


def test_weapons_under_a_heading_of_their_own_are_a_choice_of_one():
    figures = {"Range": '24"', "BS": "3+", "S": "4", "AP": "0", "D": "1"}
    powers = (
        profile(name, "Powers", figures | {"A": a}) for name, a in (("Hail", "2"), ("Fog", "5"))
    )
    (powers,) = (w for w in lone(body(), gear("Powers", *powers)).weapons if w.name == "Powers")
    assert [(p.mode, p.attacks.mean) for p in powers.profiles] == [("hail", 2), ("fog", 5)]
