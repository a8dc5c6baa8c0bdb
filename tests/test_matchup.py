"""`matchup`, and the changes that `--improve` offers."""

import json
import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import mathhammer
from mathhammer.analysis.matchup.changes import Workshop
from mathhammer.analysis.matchup.wargear import difference
from mathhammer.model.editions import Edition
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.matchups import FIELD, read_lists
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.wargear import with_wargear
from mathhammer.rules.army.battle_sizes import can_take_together, excesses
from tests.packs import PACKS

LISTS = Path(__file__).parent.parent / "docs" / "lists"
MARINES, NECRONS = LISTS / "marines.txt", LISTS / "necrons.txt"

# Every attack hits and wounds on 2+ or 6+, and nothing has a save.
GUNS = """
weapons:
  Gun: {range: 24, A: 1, S: 8, AP: 0, D: 1, abilities: [torrent]}
  Fist: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
units:
  Gunner: {points: 40, toughness: 4, wounds: 4, weapons: [Gun]}
"""
BRUTES = """
weapons:
  Club: {range: melee, A: 1, WS: 2+, S: 8, AP: 0, D: 2}
units:
  Brute: {points: 90, toughness: 4, wounds: 3, weapons: [Club]}
  Ghost: {points: 10, toughness: 16, wounds: 1}
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_the_shares_the_score_and_the_answers_follow_from_the_dice(write):
    mine, theirs = write("guns.yaml", GUNS), write("brutes.yaml", BRUTES)
    (found,) = mathhammer.matchup(mine, theirs).opponents
    dealt, taken = 5 / 6 * 30 / 100, 25 / 36 * 20 / 40
    assert (*found.dealt, *found.taken) == pytest.approx((dealt, 0, 0, taken))
    assert found.score == pytest.approx(dealt - taken)
    assert [(each.answer, each.phase) for each in found.threats] == [("Gunner", "shooting")] * 2
    assert [each.activations for each in found.threats] == pytest.approx([3 * 6 / 5, 6])
    assert [each.victim for each in found.threats] == ["Gunner", None]
    assert mathhammer.matchup(mine, theirs, shoot=True).score == pytest.approx(dealt)
    in_melee = mathhammer.matchup(mine, theirs, melee=True)
    assert in_melee.score == pytest.approx(-taken)
    assert in_melee.opponents[0].threats[0].answer is None


def test_the_next_copy_takes_the_price_of_one_that_leaves(write):
    sheet = PACKS[Edition.ELEVENTH].sheet_of("Necrons", "Tesseract Vault")
    first, later = (sheet.priced(copy).points for copy in (1, 2))
    units = "".join(f"Tesseract Vault ({cost:g} points)\n\n" for cost in (first, later, later))
    found = drafts(write("vaults.txt", f"Necrons\nAwakened Dynasty\n\n{units}"), 2000)
    (swap,) = (each for each in found if each.text.startswith("Monolith in place"))
    left = sorted(unit.points for unit in swap.units if unit.datasheet == "Tesseract Vault")
    assert first < later
    assert left == [first, later]


def test_each_share_is_the_value_of_the_plan_of_allocate():
    (found,) = mathhammer.matchup(MARINES, NECRONS).opponents
    sides = (found.dealt, MARINES, NECRONS), (found.taken, NECRONS, MARINES)
    for shares, attacker, target in sides:
        points = sum(unit.points for unit in mathhammer.load(target).units.values())
        for share, phase in zip(shares, ("shoot", "charged"), strict=True):
            asked = {"metric": "points_damage", "trials": 100, phase: True}
            plan = mathhammer.allocate(attacker, target, **asked)
            assert share == pytest.approx(plan.value / points)


def necrons(carbine="Gauss blaster", leads="Immortals", other="Necron Warriors", enhancement=""):
    attached = f"  • Leading {leads}\n" if leads else ""
    enhanced = f"  • Enhancement: {enhancement}\n" if enhancement else ""
    sheet = PACKS[Edition.ELEVENTH].sheet_of
    points = {name: sheet("Necrons", name).unit.points for name in ("Overlord", "Immortals", other)}
    if enhancement:
        points["Overlord"] += PACKS[Edition.ELEVENTH].enhancement("Necrons", enhancement).points
    return (
        "Necrons\nAwakened Dynasty (2 Detachment Points)\nIncursion (1000 points)\n\n"
        f"Overlord ({points['Overlord']:g} points)\n{attached}{enhanced}"
        "  • 1x Overlord’s blade\n  • 1x Tachyon arrow\n\n"
        f"Immortals ({points['Immortals']:g} points)\n  • 5x Immortal\n"
        f"     ◦ 5x Close combat weapon\n     ◦ 5x {carbine}\n\n"
        f"{other} ({points[other]:g} points)\n"
    )


def drafts(path, battle_size=None):
    lists = read_lists(str(path), ["impulsor"], read_options({}), battle_size)
    return Workshop(lists.mine, lists.reader).drafts(lambda units: np.ones((len(units), 2, 1)))


def test_a_price_above_that_of_the_data_buys_nothing(write):
    def swaps(markup):
        cost = PACKS[Edition.ELEVENTH].sheet_of("Necrons", "Doomsday Ark").unit.points + markup
        text = f"Necrons\nAwakened Dynasty\n\nDoomsday Ark ({cost:g} points)\n"
        found = drafts(write("mine.txt", text))
        return {each.text: each.points - cost for each in found if each.kind == "unit"}

    assert swaps(0)
    assert swaps(60) == swaps(0)


def test_a_battle_size_gives_room_for_dearer_changes(write):
    path = write(
        "mine.txt", "Necrons\nAwakened Dynasty\n\nGhost Ark (100 points)\nOverlord (80 points)"
    )
    assert max(each.points for each in drafts(path)) <= 180
    assert 180 < max(each.points for each in drafts(path, 250)) <= 250


def test_wargear_is_named_as_it_is_bought_with_the_models_that_change():
    def advice(faction, name, wargear):
        catalogue = PACKS[Edition.ELEVENTH]
        sheet = catalogue.sheet_of(faction, name)
        return difference(sheet.unit, *with_wargear([sheet.unit], wargear, catalogue, ()), sheet)

    drones = advice("T’au Empire", "Commander in Enforcer Battlesuit", "2 twin pulse carbine")
    assert (
        drones == "add 2x Gun Drone (drop any Battlesuit support system or Marker drone in the way)"
    )
    assert advice("Necrons", "Immortals", "5 tesla carbine") == (
        "5x Tesla carbine in place of 5x Gauss blaster, on 5 models"
    )


def test_the_page_names_the_cheapest_unit_that_needs_about_one_activation(run, write):
    tank = "  Tank: {points: 400, toughness: 9, wounds: 9, models: 9, weapons: [Gun]}\n"
    mine = write("guns.yaml", GUNS + tank)
    theirs = write("grot.yaml", "units: {Grot: {points: 5, toughness: 2, wounds: 1}}")
    (threat,) = mathhammer.matchup(mine, theirs).opponents[0].threats
    assert (threat.answer, threat.cheapest) == ("Tank", "Gunner")
    assert threat.cheapest_activations == pytest.approx(6 / 5)
    assert re.search(r"Gunner +shoot 1.2x", run("matchup", mine, "--vs", theirs).stdout)


def test_the_page_names_leaders_rules_that_are_off_and_whose_list_is_meant(run, write):
    text = "World Eaters\nBerzerker Warband\n\nKhârn the Betrayer (100 points)\n"
    theirs = write("theirs.txt", text + "Khorne Berzerkers (180 points)\n")
    page = run(
        "matchup", MARINES, "--vs", theirs, "--edition", "11e", "--format", "markdown"
    ).stdout
    assert "| Khorne Berzerkers + Khârn the Betrayer " in page
    assert "theirs: Blessings of Khorne" in page
    assert "Theirs: The list records no attachments" in page
    assert "\n  - Khorne Berzerkers" in page


@pytest.mark.slow
def test_improve_finds_what_brute_force_finds(write):
    enemy = ["20 boyz", "impulsor"]

    def score(**changed):
        return mathhammer.matchup(write("tried.txt", necrons(**changed)), enemy).score

    found = mathhammer.matchup(write("mine.txt", necrons()), enemy, improve=True)
    best = {change.kind: change.score for change in reversed(found.changes)}
    offered = PACKS[Edition.ELEVENTH].detachment("Necrons", "Awakened Dynasty").enhancements
    assert found.score == pytest.approx(score())
    assert best["wargear"] >= score(carbine="Tesla carbine") - 1e-9
    assert best["leader"] >= score(leads="Necron Warriors") - 1e-9
    for each in offered:
        tried = score(enhancement=each.name)
        dearer = 1 + each.points / found.points  # which alone makes any loss a smaller share
        taken = sum(sum(own.taken) for own in found.opponents) / len(enemy)
        assert best.get("enhancement", -9) >= tried - 1e-9 or tried - found.score <= taken * (
            dearer - 1
        )


@pytest.mark.slow
def test_the_screen_keeps_the_best_change_of_each_kind(monkeypatch):
    def best():
        changes = mathhammer.matchup(NECRONS, ["impulsor", "boyz"], improve=True).changes
        return {change.kind: change.score for change in reversed(changes)}

    screened = best()
    monkeypatch.setattr("mathhammer.analysis.matchup.improving._MOST", 10**6)
    monkeypatch.setattr("mathhammer.analysis.matchup.improving._WORK", 10**9)
    assert screened == pytest.approx(best())


@pytest.mark.slow
def test_every_change_is_legal_and_reads_back_with_its_score(tmp_path, monkeypatch):
    monkeypatch.setattr("mathhammer.analysis.matchup.improving._MOST", 6)
    saved, catalogue = tmp_path / "better.yaml", PACKS[Edition.ELEVENTH]
    changes = mathhammer.matchup(NECRONS, "impulsor", improve=True).changes
    assert [each.score for each in changes] == sorted((c.score for c in changes), reverse=True)
    assert {"wargear", "unit", "detachment", "leader"} <= {each.kind for each in changes}
    for number, change in enumerate(changes, 1):
        mathhammer.matchup(NECRONS, "impulsor", apply=number, save=saved)
        again = mathhammer.matchup(saved, "impulsor")
        assert (again.score, again.points) == pytest.approx((change.score, change.points))
        assert again.points <= 1000
        assert all("lead nothing" in each for each in again.caveats)
        files = Files()
        entries = files.library(Edition.ELEVENTH).entries(files.open(saved))
        assert entries.battle_size == 1000
        assert not excesses(list(entries.units.values()), Edition.ELEVENTH, 1000, lambda _: None)
        names = next(iter(entries.units.values())).detachments
        own = [catalogue.detachment("Necrons", name) for name in names]
        assert can_take_together(own, Edition.ELEVENTH, 1000)


@pytest.mark.parametrize(
    ("name", "edition", "points", "most"),
    [
        ("Doomsday Ark", "11e", 2000, 3),
        ("Doomsday Ark", "11e", 1000, 2),
        ("Doomsday Ark", "10e", 1000, 3),
        ("Immortals", "11e", 2000, 6),
        ("Ghost Ark", "11e", 1000, 4),
        ("Imotekh the Stormlord", "11e", 2000, 1),
    ],
)
def test_an_army_has_only_so_many_of_a_datasheet(name, edition, points, most):
    edition = Edition(edition)
    lord, unit = (PACKS[edition].sheet_of("Necrons", each).unit for each in ("Overlord", name))
    assert not excesses([lord, *[unit] * most], edition, points, lambda _: None)
    assert excesses([lord, *[unit] * (most + 1)], edition, points, lambda _: None)


@pytest.mark.parametrize(
    ("edition", "name"),
    list(product(("10e", "11e"), ("armour", "horde", "knights", "marines"))),
)
def test_the_typical_lists_are_legal(edition, name):
    edition = Edition(edition)
    army = Files().army(FIELD / edition / f"{name}.txt", edition)
    assert (army.edition, army.limit, army.warnings) == (edition, 2000, ())
    assert 1900 < sum(unit.points for unit in army.units) <= 2000
    assert not any(unit.not_matched or unit.caveats for unit in army.units)
    assert not excesses(army.units, edition, 2000, lambda _: None)


@pytest.mark.slow
def test_an_executor_gives_the_same_answer(monkeypatch):
    monkeypatch.setattr("mathhammer.analysis.matchup.improving._MOST", 6)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        shared = mathhammer.matchup(NECRONS, "impulsor", improve=True, executor=executor)
    assert shared == mathhammer.matchup(NECRONS, "impulsor", improve=True)


@pytest.mark.slow
def test_a_named_stratagem_keeps_its_detachment_in_the_list(monkeypatch):
    monkeypatch.setattr("mathhammer.analysis.matchup.improving._MOST", 5)
    found = mathhammer.matchup(NECRONS, "impulsor", improve=True, rule="conquering tyrant", range=9)
    assert found.conditions == ("range 9", "conquering tyrant")
    assert found.changes


def test_every_format_has_the_answer(run, write, tmp_path):
    asked = "matchup", write("guns.yaml", GUNS), "--vs", write("brutes.yaml", BRUTES)
    assert "No one unit answers Ghost, Brute" in run(*asked).stdout
    (opponent,) = json.loads(run(*asked, "--format", "json").stdout)["opponents"]
    assert opponent["dealt"] == pytest.approx({"shooting": 0.25, "melee": 0})
    for format in ("csv", "markdown", "html"):
        assert "Ghost" in run(*asked, "--format", format).stdout
    assert run(*asked, "--plot", tmp_path / "a.svg").status == 0
    assert "28%" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (GUNS, ["--improve"], "known faction"),
        (GUNS.replace("points: 40, ", ""), ["--improve"], "need each unit's cost"),
        (GUNS, ["--apply", "1"], "go together"),
        (GUNS, ["--apply", "0", "--save", "new.yaml"], "numbered from 1"),
        (GUNS, ["--battle-size", "big"], "--battle-size"),
        (GUNS, ["--apply", "1", "--save", "mine.yaml"], "would be lost"),
        (GUNS, ["--apply", "1", "--save", "other.yaml"], "would be lost"),
        (GUNS, ["--apply", "1", "--save", "new.txt"], ".yaml"),
        (GUNS, ["--improve", *["--vs", "impulsor"] * 12], "12 opponents at most"),
        (GUNS, ["--edition", "7e"], "9e and later"),
    ],
)
def test_what_cannot_be_done_is_explained(run, write, monkeypatch, text, options, message):
    monkeypatch.chdir(write("mine.yaml", text).parent)
    write("other.yaml", BRUTES)
    outcome = run("matchup", "mine.yaml", "--vs", "impulsor", *options)
    assert (outcome.status, message in outcome.stderr) == (2, True)
