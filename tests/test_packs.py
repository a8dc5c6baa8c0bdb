"""Packs: the shipped ones, and how a user's own is laid over them."""

import json
import shutil
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

import mathhammer
from mathhammer.data_version import DataVersion
from mathhammer.model.editions import Edition
from mathhammer.reading.matching import Fit, find
from mathhammer.reading.packs.catalogue import EDITIONS, LAST_TRY, SHIPPED, Packs
from mathhammer.reading.packs.index import file_name, read_index
from mathhammer.reading.packs.writing import write_codex, write_index
from tests.packs import ELEVENTH, PACKS, codexes

WITH_PACKS = [edition for edition in EDITIONS if PACKS[edition].shelves]


@pytest.mark.slow
@pytest.mark.parametrize("edition", WITH_PACKS)
def test_a_shipped_pack_is_what_its_writer_makes_of_it(edition, tmp_path):
    """So every file reads, reads back the same, and is in the index as it now stands."""
    shelves = read_index(SHIPPED / edition).values()
    entries = [write_codex(s.read(), edition, tmp_path / s.folder.name) for s in shelves]
    write_index(tmp_path, entries)

    def contents(pack):
        files = (*pack.rglob("*.yaml"), pack / "index.json")
        return {path.relative_to(pack): path.read_text("utf-8") for path in files}

    ours, written = contents(SHIPPED / edition), contents(tmp_path)
    assert [path for path in ours | written if ours.get(path) != written.get(path)] == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", WITH_PACKS)
def test_every_shipped_stratagem_has_a_cost(edition):
    detachments = (each for _, _, own in codexes(PACKS[edition]) for each in own)
    assert [r.name for each in detachments for r in each.stratagems if r.cp is None] == []


@pytest.mark.parametrize("file", ["faction.yaml", "units/immortals.yaml"])
def test_a_pack_s_files_are_profile_files(file, run):
    assert run("validate", SHIPPED / "11e" / "necrons" / file).status == 0


def test_a_faction_is_found_by_any_of_its_names():
    assert ELEVENTH.sheet_of("Leagues of Votann", "uthar the destined").name == "Ûthar the Destined"
    assert ELEVENTH.sheet_of("T'au Empire", "Riptide Battlesuit") is ELEVENTH.sheet_of(
        "tau", "riptide battlesuit"
    )
    assert ELEVENTH.sheet_of("Space Wolves", "Rhino") is ELEVENTH.sheet_of("Space Marines", "Rhino")
    assert "Gladius Task Force" in ELEVENTH.detachments("Dark Angels")
    assert ELEVENTH.sheet_of("Orks", "Rhino") is None
    assert ELEVENTH.sheet_of("../11e/orks", "Boyz") is None


def test_an_enhancement_is_found_with_or_without_its_article():
    assert ELEVENTH.offering("Grey Knights", "The Ephemeral Tome") == ["Banishers"]
    assert ELEVENTH.enhancement("Deathwatch", "Thief of Secrets").name == "The Thief of Secrets"


def test_one_name_may_mean_different_things_on_different_datasheets():
    def shield(unit):
        wargear = ELEVENTH.sheet_of("Space Wolves", unit).wargear
        (gear,) = find("storm shield", wargear, lambda gear: gear.name).found
        return [effect.text for rule in gear.rules for effect in rule.effects]

    assert shield("Wolf Guard Terminators") == ["+1 wounds"]
    assert shield("Thunderwolf Cavalry") == ["invulnerable 4+"]


@pytest.mark.parametrize("name", ["../../etc/passwd", "C:\\x", ".", "a/../b", "名"])
def test_no_name_leads_out_of_a_folder(name):
    assert file_name(name).replace("-", "").isalnum() and file_name(name).isascii()


@pytest.fixture
def own_pack(tmp_path, monkeypatch):
    """Makes a user's pack of one date, in which Immortals have Toughness 20."""

    def make(day):
        codex = ELEVENTH.shelves["Necrons"].read()
        sheet = ELEVENTH.sheet_of("Necrons", "Immortals")
        tough = sheet.with_models(lambda model: replace(model, toughness=20))
        codex = replace(codex, faction=replace(codex.faction, date=day), datasheets=(tough,))
        shutil.rmtree(tmp_path / "11e", ignore_errors=True)
        entry = write_codex(codex, Edition.ELEVENTH, tmp_path / "11e" / "necrons")
        write_index(tmp_path / "11e", [entry])
        monkeypatch.setenv("MATHHAMMER_DATA", str(tmp_path))
        return tmp_path / "11e"

    return make


def wounds_on_immortals():
    return mathhammer.attack("A6 S5 [torrent]", "immortals", exact=True).metrics["wounds"].mean


def test_the_newer_pack_serves_each_faction(own_pack):
    own_pack("2099-01-01")
    assert wounds_on_immortals() == pytest.approx(1)
    assert mathhammer.attack("A6 S5 [torrent]", "gretchin", exact=True).target == "Gretchin"
    own_pack("2001-01-01")
    assert wounds_on_immortals() == pytest.approx(3)


def test_a_suite_has_the_shipped_pack_alone(own_pack, tmp_path):
    own_pack("2099-01-01")
    suite = tmp_path / "suite.yaml"
    suite.write_text(
        "cases: [{attacker: 'A6 S5 [torrent]', target: immortals, expect: {wounds: 3}}]"
    )
    assert mathhammer.check(suite).passed


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("index.json", "{", "update --reset"),
        ("index.json", json.dumps({"format": 1, "factions": {"Necrons": {}}}), "update --reset"),
        ("index.json", json.dumps({"format": 2}), "Upgrade"),
        ("necrons/units/immortals.yaml", None, "update --reset"),
    ],
)
def test_a_damaged_pack_is_named_with_the_cure(own_pack, run, file, text, cause):
    path = own_pack("2099-01-01") / file
    path.write_text(text) if text else path.unlink()
    status, _, error = run("attack", "lascannon", "immortals")
    assert status == 2 and cause in " ".join(error.split())


@pytest.mark.parametrize(
    ("typed", "found", "fit"),
    [
        ("combat doctrines", ["Combat Doctrines"], Fit.EXACT),
        ("combat doctrine", ["Combat Doctrines"], Fit.NUMBER),
        ("hellblasters", ["Hellblaster Squad"], Fit.WHOLE),
        ("leman russ", ["Leman Russ Battle Tank", "Leman Russ Punisher"], Fit.PART),
        ("lem pun", ["Leman Russ Punisher"], Fit.BEGINNINGS),
        ("lrbt", ["Leman Russ Battle Tank"], Fit.INITIALS),
        ("squad", [], Fit.NONE),
    ],
)
def test_a_name_is_matched_in_the_best_way_that_it_can_be(typed, found, fit):
    names = "Combat Doctrines", "Hellblaster Squad", "Leman Russ Battle Tank", "Leman Russ Punisher"
    assert find(typed, names, loosest=Fit.INITIALS) == (found, fit)


@pytest.mark.parametrize(
    "arguments",
    [
        "attack lascannon immortals --exact",
        "fight immortals boyz --exact",
        "compare immortals lascannon --vs T4 --exact",
        "allocate immortals --vs T4",
        "commit lascannon --vs immortals",
        "loadouts immortals --vs T4 --exact",
    ],
)
def test_an_answer_has_the_date_of_its_data(own_pack, run, arguments):
    own_pack("2001-01-01" if "boyz" in arguments else "2099-01-01")
    day = min(ELEVENTH.shelves[n].date for n in ("Necrons", "Orks"))
    day = day if "boyz" in arguments else "2099-01-01"
    assert run(*arguments.split()).stdout.rstrip().endswith(f"{day}.")
    data = json.loads(run(*arguments.split(), "--format", "json").stdout)["data"]
    assert (data["edition"], data["date"]) == ("11e", day) and data["source"]


def test_stat_lines_have_no_data():
    assert "data" not in mathhammer.attack("A1 BS3+ S4", "T4", exact=True).to_dict()


@pytest.mark.parametrize(
    ("data_age", "try_age", "is_due"),
    [(70, None, True), (70, 70, True), (70, 50, False), (50, None, False)],
)
def test_update_is_mentioned_when_neither_data_nor_try_is_recent(
    data_age, try_age, is_due, tmp_path, monkeypatch
):
    def ago(days):
        return (date.today() - timedelta(days)).isoformat()

    monkeypatch.setenv("MATHHAMMER_DATA", str(tmp_path))
    if try_age:
        (tmp_path / LAST_TRY).write_text(ago(try_age))
    assert bool(Packs().reminder(DataVersion("11e", ago(data_age), ""))) == is_due
    assert not Packs().reminder(DataVersion("10e", ago(data_age), ""))
