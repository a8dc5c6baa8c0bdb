"""Datasheets: finding them by name, their sizes, wargear and rules, and the bundled copies."""

import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

import mathhammer
from mathhammer.analysis.loadouts.enumeration import loadouts_of
from mathhammer.analysis.loadouts.labels import carried_by
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role
from mathhammer.reading.packs.armies import are_alike, datasheet_army
from mathhammer.reading.profiles.writing import to_yaml
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.options import read_options
from tests import schema
from tests.packs import ELEVENTH
from tests.rosters import exported

CREDITS = (
    "Wahapedia",
    "Game Datacards",
    "Powered by 40kdc-data",
    "https://40kdc.alpacasoft.dev",
    "CC BY 4.0",
)


def side(text, **options):
    (force,) = read_sides([text], ["T4"], read_options(options)).attackers
    return force


def weapons(text):
    return Counter({name.lower(): n for name, n in carried_by(side(text).models).items()})


# Names


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("eradicators", "Eradicator Squad with Melta Rifles"),
        ("ork boyz", "Boyz"),
        ("necron warriors", "Necron Warriors"),
        ("kharn", "Khârn the Betrayer"),
        ("tau breachers", "Breacher Team"),
        ("crisis-sunforge", "Crisis Sunforge Battlesuits"),
        ("world eaters forgefiend", "Forgefiend"),
        ("10 assault intercessors", "10x Assault Intercessor Squad"),
        ("immortals x10", "10x Immortals"),
        ("10 intercessors", "10x intercessors"),
        ("3 lascannons", "3x lascannon"),
        ('datasheet:"Hellblaster Squad"', "Hellblaster Squad"),
        ("Datasheet: hellblaster-squad", "Hellblaster Squad"),
    ],
)
def test_plain_words_find_the_one_thing_that_they_fit(typed, name):
    assert side(typed).name == name


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["leman russ"], '"Leman Russ Demolisher" or'),
        (["datasheet:Helblaster Squad"], 'Did you mean "Hellblaster Squad"'),
        (["eradicaters"], 'Did you mean "Eradicator Squad"'),
        (["Chaos Rhino"], '"World Eaters/Chaos Rhino"'),
        (["datasheet:Orks/Chaos Rhino"], '"Orks" has no Chaos Rhino'),
        (["datasheet:Boyz", "--edition", "9e"], "11e"),
        (["eradicators", "--edition", "7e"], "It has a datasheet in 11e"),
        (["faction:Necrosn"], 'Did you mean "Necrons"'),
        (["faction:chaos"], "ambiguous"),
        (["army.csv"], "does not read .csv files"),
        (["T4", "--profiles", "army.xlsx"], "does not read .xlsx files"),
    ],
)
def test_a_name_is_never_guessed(arguments, cause, run):
    status, _, error = run("show", *arguments)
    assert status == 2 and cause in error


def test_namesakes_are_one_target_if_they_defend_alike():
    raiders = ELEVENTH.named("Land Raider")
    assert len(raiders) == 2 and not are_alike(raiders, ELEVENTH)
    assert are_alike(raiders, ELEVENTH, Role.TARGET)
    assert mathhammer.attack("eradicators", "land raider", exact=True).target == "Land Raider"


def test_of_namesakes_that_differ_only_in_cost_the_answer_says_whose_it_has():
    notes = mathhammer.attack("lascannon", "maulerfiend", exact=True).notes
    assert any("has the cost of Chaos Space Marines/Maulerfiend" in note for note in notes)


def test_the_user_s_own_units_go_before_the_datasheets(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("units: {Eradicator Squad: A1 BS4+ S4 T1, Boyz on Holiday: A1 BS4+ S4 T2}")
    assert side("eradicators", profiles=path).models[0].toughness == 1
    assert side("holiday", profiles=path).models[0].toughness == 2
    assert side("ork boyz", profiles=path).models[0].toughness == 5


def test_a_faction_stands_for_all_its_datasheets():
    sides = read_sides(["faction:Necrons"], ["faction:votann"], read_options({}))
    folders = (ELEVENTH.shelves[name].folder for name in ("Necrons", "Leagues of Votann"))
    counts = [len(list(folder.glob("units/*.yaml"))) for folder in folders]
    assert [len(sides.attackers), len(sides.targets)] == counts and min(counts) > 20


# Figures, sizes and wargear


def test_a_query_reads_only_the_files_that_it_needs():
    script = (
        "import sys; from mathhammer.cli.app import run;"
        "sys.addaudithook(lambda event, given: event == 'open' and print(given[0]));"
        "run('attack immortals gretchin --exact'.split())"
    )
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    read = [Path(line).name for line in opened.splitlines() if "11e" in Path(line).parts]
    assert sorted(read) == ["faction.yaml"] * 2 + ["gretchin.yaml", "immortals.yaml", "index.json"]


def test_a_datasheet_takes_a_count_brackets_and_a_sum():
    side = '10x datasheet:"Hellblaster Squad" [torrent] + A1 BS4+ S4'
    answer = mathhammer.attack(side, "T4 W99", exact=True).to_dict()
    assert answer["metrics"]["hits"]["mean"] == pytest.approx(10 * 2 + 1 / 2)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Logan Grimnar", "Logan Grimnar: T6 Sv2+ W8"),
        ("Logan Grimnar", "Storm bolter: R24 A2 BS2+ S5 AP-1 D1 [rapid fire 2]"),
        ("Logan Grimnar", "Axe Morkai (strike): A6 WS2+ S10 AP-2"),
        ("Logan Grimnar", "Axe Morkai (sweep): A10 WS2+ S6 AP-2 D1 [cleave 1]"),
        ("Wolf Guard Terminators (assault cannon)", "A6 BS3+ S6 AP-2 D1 [sustained hits 1]"),
        ("Wulfen with Storm Shields", "Thunder hammer (hunter): A3 WS3+ S10 AP-3"),
        ("Lion El'Jonson", "T10 Sv2+ W16"),
    ],
)
def test_a_chapter_s_datasheet_has_the_figures_of_the_codex(name, line, run):
    assert line in run("show", name).stdout


def test_a_list_may_give_a_weapon_the_name_that_it_had_before_its_codex(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(
        "Host (135 points)\n\nBlood Angels\n\nSanguinary Guard (135 points)\n"
        "  • 3x Sanguinary Guard\n    • 3x Angelus Boltgun\n      3x Encarmine Blade\n",
        "utf-8",
    )
    assert weapons(f"{path}:sanguinary guard") == {"angelus boltgun": 3, "encarmine weapon": 3}


def test_a_datasheet_has_its_invulnerable_save_and_feel_no_pain():
    answer = mathhammer.attack("A1 S20 AP-6 [torrent]", "datasheet:Lucius the Eternal", exact=True)
    # Wounded on 2+, with a 4+ invulnerable save and Feel No Pain 5+.
    assert answer.to_dict()["metrics"]["damage"]["mean"] == pytest.approx(5 / 6 * 1 / 2 * 2 / 3)


@pytest.mark.parametrize(
    ("typed", "points", "counts"),
    [
        ("3x krootox riders", 90, [3]),
        ("20x crusader squad", 305, [11, 8, 1]),
        ("11x boyz", 170, [10, 1]),
        ("20x boyz", 170, [18, 2]),
        ("7x intercessors", 170, [6, 1]),
        ("20x intercessors", 340, [19, 1]),
    ],
)
def test_a_size_has_its_own_cost_and_make_up(typed, points, counts):
    force = side(typed)
    assert (force.points, [model.count for model in force.models]) == (points, counts)


@pytest.mark.parametrize(
    ("name", "carried"),
    [
        ("Cadian Command Squad", {"lasgun": 3}),
        ("Imperial Navy Breachers", {"navis las-volley": 1, "navis shotgun": 8}),
        ("Company Heroes", {"master-crafted heavy bolter": 1, "master-crafted power weapon": 1}),
        ("Wardens of Ultramar", {"force stave": 1, "archeotech laspistol": 3}),
        ("Repulsor Executioner", {"heavy laser destroyer": 1}),
        ("Gunwagon", {"kannon": 1}),
        ("Warbuggies", {"mek speshul": 1}),
        ("Aquila Kill Team", {"plasma pistol": 1, "stalker bolt rifle": 1}),
        ("Terminator Squad", {"power fist": 5, "storm bolter": 5}),
        ("Havocs", {"havoc autocannon": 2, "havoc lascannon": 2}),
    ],
)
def test_a_default_loadout_is_the_printed_one(name, carried):
    assert carried.items() <= weapons(name).items()


def test_each_model_has_its_own_profile_and_the_leading_one_is_lost_last():
    assert [(m.count, m.wounds) for m in side("Dark Commune").models][-1] == (1, 4)
    assert sum(m.count * m.wounds for m in side("Dark Commune").models) == 4 + 4
    assert [m.name for m in side("silent king").models] == ["Triarchal Menhir", "Szarekh"]
    # 20 shots, 2/3 hit, 1/3 wound and 2/3 of the saves fail; nine Boyz go before the Nob.
    slain = mathhammer.attack("10x boltgun", "datasheet:Boyz", exact=True).slain.mean
    assert slain == pytest.approx(20 * 2 / 3 / 3 * 2 / 3, abs=1e-3)


def test_wargear_in_parentheses_picks_the_nearest_legal_loadout():
    picked = weapons("world eaters forgefiend (3x ectoplasma cannon)")
    assert picked == {"ectoplasma cannon": 3, "forgefiend claws": 1}
    assert weapons("10 plague marines (2 blight launchers, power fist)") == {
        "boltgun": 8, "blight launcher": 2, "plague knives": 9, "power fist": 1,
    }  # fmt: skip
    assert weapons("immortals (tesla carbine)")["tesla carbine"] == 5  # all or none


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("plague marines (2x blight launcher)", "It can have 0 or 1 Blight launcher"),
        ("immortals (2x tesla carbine)", "It can have 0 or 5 Tesla carbine"),
        ("tactical squad (lascannon, multi-melta)", "1 Tactical Marine may swap Boltgun for"),
        ("kasrkin (3x meltagun)", "0 to 2 Meltagun"),
        ("immortals (lascannon)", "Its wargear is: Gauss blaster"),
    ],
)
def test_an_illegal_loadout_is_refused_with_what_is_allowed(typed, cause, run):
    status, _, error = run("attack", typed, "T4")
    assert status == 2 and cause in error


def test_a_shield_comes_and_goes_with_its_option():
    def wounds(typed):
        blow = mathhammer.attack(
            "A1 S20 D=20 [torrent, ignores invulnerable, +6 ap]", typed, exact=True
        )
        return blow.damage.mean / (5 / 6)

    assert wounds("crisis sunforge (3x shield drone)") == pytest.approx(
        wounds("crisis sunforge") + 1
    )


def test_every_legal_option_is_tried():
    havocs = loadouts_of(side("havocs"), Edition.ELEVENTH, False).forces
    assert max(carried_by(force.models)["Havoc lascannon"] for force in havocs) == 4
    ranking = mathhammer.loadouts("datasheet:Tactical Squad", "marines", exact=True, top=2)
    best = ranking.comparison.rows[0]
    pasted = mathhammer.attack(best.label, "marines", exact=True)
    assert best.label.startswith("Tactical Squad (")
    assert pasted.damage.mean == pytest.approx(best.scores[0].value.mean)


# Rules


def test_a_user_s_table_of_effects_overrides_the_shipped_one(tmp_path, monkeypatch):
    table = tmp_path / "table.yaml"
    table.write_text(
        "table of effects: 1\nedition: 11e\n"
        "factions: {Necrons: {units: {Immortals: {rules: {Eager: [+3 attacks]}}}}}"
    )
    attacks = (
        mathhammer.attack("immortals", "T4", exact=True, profiles=table).metrics["attacks"].mean
    )
    monkeypatch.setenv("MATHHAMMER_PROFILES", str(tmp_path))
    assert (
        mathhammer.attack("immortals", "T4", exact=True).metrics["attacks"].mean
        == attacks
        == 5 * (2 + 3)
    )


def test_a_lone_datasheet_can_be_given_any_rule_of_its_faction():
    (unit,) = side("crisis sunforge").units
    assert {rule.origin for rule in unit.army_rules} == {"army"}
    ask = {"exact": True, "range": 12}
    # S9 wounds T10 on 5+. Bonded Heroes, of the Retaliation Cadre, makes it S10 within 12".
    plain, bonded = (
        mathhammer.attack("crisis sunforge", "T10 W99", **ask, rule=rule).metrics["wounds"].mean
        for rule in (None, "bonded heroes")
    )
    assert bonded / plain == pytest.approx((1 / 2) / (1 / 3))


def test_a_unit_can_receive_what_only_its_faction_s_officers_give(tmp_path):
    (tmp_path / "list.txt").write_text("10x Kasrkin (105 pts)")
    for kasrkin in ("kasrkin", tmp_path / "list.txt"):
        plain, ordered = (
            mathhammer.attack(kasrkin, "T4 W99", exact=True, rule=rule).metrics["hits"].mean
            for rule in (None, "take aim")
        )
        assert ordered / plain == pytest.approx(5 / 4)  # from 3+ to 2+


# Copies


COPIES = {
    "intercessors": "Intercessor Squad",
    "hellblasters": "Hellblaster Squad",
    "terminators": "Terminator Squad",
    "captain": "Captain",
    "boyz": "Boyz",
    "berzerkers": "World Eaters/Khorne Berzerkers",
}


@pytest.mark.parametrize("name", COPIES)
def test_a_bundled_unit_with_a_real_name_is_its_datasheet_in_11e(name):
    (bundled,), (real,) = side(name).units, side(f"datasheet:{COPIES[name]}").units
    assert bundled == replace(real, name=name)


def test_the_bundled_devastators_are_a_legal_loadout_of_their_datasheet():
    real = side("datasheet:Devastator Squad (2x missile launcher, 2x lascannon)")
    bodies = [
        {replace(m, weapons=frozenset(m.weapons)) for m in force.models}
        for force in (side("devastators"), real)
    ]
    assert bodies[0] == bodies[1] and side("devastators").points == real.points


def test_the_bundled_units_keep_their_10th_edition_figures():
    toughness = [
        side(n, edition="10e").models[0].toughness for n in ("intercessors", "terminators")
    ]
    assert toughness == [4, 5]


def test_a_suite_may_name_real_units(tmp_path, run):
    (tmp_path / "list.txt").write_text("5x Immortals (70 pts)")
    for attacker in ("datasheet:Immortals", "immortals", "list.txt:Immortals"):
        case = f"cases:\n  - {{attacker: '{attacker}', target: T4, expect: {{attacks: 10}}}}\n"
        (tmp_path / "suite.yaml").write_text(case)
        assert run("check", tmp_path / "suite.yaml").status == 0


@pytest.mark.parametrize(("command", "name"), [("list", "boyz"), ("import", "datasheet:Boyz")])
def test_the_credit_is_shown_with_the_data(command, name, run):
    status, stdout, stderr = run(command, name)
    assert status == 0 and "Boyz" in stdout
    assert all(words in stdout + stderr for words in CREDITS)


@pytest.mark.parametrize("format", ["html", "markdown"])
def test_a_page_has_the_whole_credit(format, run):
    assert "Alpaca Software" in run("attack", "datasheet:Boyz", "T4", "--format", format)[1]


def test_an_imported_datasheet_gives_the_same_answer(run, tmp_path):
    file = tmp_path / "boyz.yaml"
    for _ in range(2):
        assert run("import", "datasheet:Boyz", "--output", file, "--force").status == 0
    live, kept = (mathhammer.attack(s, "10x T3", exact=True) for s in ("datasheet:Boyz", str(file)))
    assert live.to_dict()["metrics"] == kept.to_dict()["metrics"]


def test_an_export_fits_the_schema_and_reads_back_as_the_same_unit():
    sample = random.Random(1).sample(ELEVENTH.listings, 15)
    for name in (*(sheet.full_name for sheet in sample), "Kasrkin", "Outriders", "Dark Apostle"):
        army = datasheet_army(name, ELEVENTH)
        assert exported(army) == army.units
        schema.validate(yaml.safe_load(to_yaml(army)))


def engines_agree(sheet, trials=20_000):
    """In each phase that it has weapons for. Gives the number of those."""
    unit = datasheet_army(sheet.full_name, ELEVENTH).units[0]
    modes = (mode for model in unit.models for weapon in model.weapons for mode in weapon.profiles)
    phases = {mode.melee for mode in modes}
    name = f"datasheet:{sheet.full_name}"
    assert mathhammer.attack("lascannon", name, exact=True).to_dict()["metrics"]["damage"]["mean"]
    for melee in phases:
        exact, rolled = (
            mathhammer.attack(name, "terminators", melee=melee, **engine).to_dict()["metrics"]
            for engine in ({"exact": True}, {"trials": trials})
        )
        for metric in ("hits", "damage", "slain"):
            slack = 5.5 * rolled[metric]["stderr"] + 20 / trials
            assert rolled[metric]["mean"] == pytest.approx(exact[metric]["mean"], abs=slack), name
    return len(phases)


def test_a_sample_of_the_data_attacks_alike_on_both_engines():
    sample = random.Random(40_000).sample(ELEVENTH.listings, 25)
    assert sum(map(engines_agree, sample)) > 25
