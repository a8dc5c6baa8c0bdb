"""The sample rosters, and every spelling found in real data. Both are read in place."""

import csv
import json
import re
from pathlib import Path

import pytest

import mathhammer
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import read_file
from tests.rosters import (
    HAS,
    TITLE,
    ability,
    applied,
    body,
    gear,
    imported,
    lone,
    model,
    named,
    totals,
    weapon,
)

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="needs the sample rosters")

SAMPLES = {
    "11e-orks-newrecruit.json": (
        3, 325, "Breaka Boyz", 6, {"smash hammer": 6, "choppa": 1, "rokkit pistol": 1},
    ),
    "10e-votann.rosz": (
        8, 965, "Einhyr Hearthguard", 5,
        {"volkanite disintegrator": 5, "exo-armour grenade launcher": 5, "concussion gauntlet": 4,
         "concussion hammer": 1},
    ),
    "10e-necrons.ros": (
        4, 1205, "The Silent King", 3, {"annihilator beam": 2, "scythe of dust": 1},
    ),
    "10e-death-guard.rosz": (
        7, 995, "Plague Marines", 10,
        {"plasma gun": 3, "plague spewer": 2, "blight launcher": 2, "plague boltgun": 1,
         "heavy plague weapon": 3, "plague knives": 9},
    ),
    "10e-tyranids.rosz": (9, 1600, "Zoanthropes", 6, {"warp blast": 6}),
}  # fmt: skip


@needs_data
@pytest.mark.parametrize("name", SAMPLES)
def test_a_real_roster_gives_its_units_points_and_counts(run, name):
    count, points, sample, size, weapons = SAMPLES[name]
    path = DATA / "rosters" / name
    units = {u.name: u for u in read_file(str(path), read_options({})).units.values()}
    assert (len(units), sum(unit.points for unit in units.values())) == (count, points)
    assert units[sample].size == size
    assert totals(units[sample]).items() >= weapons.items()
    assert "Not matched" not in run("import", path).stderr
    outcome = run("compare", path, "--vs", f"{path}:{sample}", "--trials", 100, "--format", "json")
    unled = [unit for unit in units.values() if not unit.leads]
    assert len(json.loads(outcome.stdout)["results"]) == len(unled)


@needs_data
def test_a_rosters_unit_gains_as_much_by_its_charge_as_its_datasheet():
    def gain(unit):
        given = {"charged": True, "exact": True, "edition": "10e"}
        rule = ["mass driver accelerators"]
        on, off = (mathhammer.attack(unit, "T4 W99", no_rule=r, **given) for r in ([], rule))
        return on.damage.mean - off.damage.mean

    roster = DATA / "rosters" / "10e-votann.rosz"
    expected = pytest.approx(4 / 6 * 2 + 1 / 6 * 5)
    assert (gain(f"{roster}:Einhyr Champion"), gain("einhyr champion")) == (expected, expected)


@needs_data
def test_a_text_that_the_pack_was_made_from_has_the_packs_effects():
    # The reader alone does not tie this aura to its distance.
    units = read_file(str(DATA / "rosters" / "10e-tyranids.rosz"), read_options({})).units.values()
    (model,) = next(unit for unit in units if unit.name == "Maleceptor").models
    assert "-1 to hit: within 6" in {effect.text for rule in model.rules for effect in rule.effects}


def spellings(*fields):
    with (DATA / "spellings.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["field"] in fields]
    return [(row["edition"], row["field"], row["spelling"].replace("<empty>", "")) for row in rows]


def letters(text):
    return re.sub(r"[^a-z\d/]", "", text.lower().replace("close-quarters", "pistol"))


NEWER = [
    "BLAST 2", "CLEAVE 2", "CLOSE-QUARTERS", "ANTI-MONSTER/VEHICLE 3+",
    "LETHAL HITS: non-MONSTER/VEHICLE", "DEVASTATING WOUNDS: INFANTRY",
    "SUSTAINED HITS 2: MONSTER/VEHICLE",
]  # fmt: skip
ONE_OFFS = {
    "Blinding Light", "Bubblechukka", "Dead Choppy", "Defensive Array", "Harpooned",
    "Hive Defences", "Hooked", "Impaled", "Linked Fire", "Overcharge", "Plasma Warhead",
    "Psychic Assassin", "Reverberating Summons", "Snagged", "Sonic Devastation",
}  # fmt: skip


@needs_data
def test_every_keyword_is_read_as_itself_or_named():
    for edition, _, spelling in spellings("keyword") + [("11e", "", text) for text in NEWER]:
        gun = gear("Gun", weapon("Gun", Keywords=spelling))
        (profile,) = lone(body(), gun, edition=edition).weapons[0].profiles
        assert letters("".join(map(str, profile.abilities))) == letters(spelling)
        assert named(profile) == {spelling} & ONE_OFFS


@needs_data
def test_every_weapon_figure_is_read_as_itself_or_named():
    fields = {"A": "attacks", "BS": "skill", "WS": "skill", "S": "strength", "AP": "ap"}
    fields["D"] = "damage"
    for edition, field, spelling in spellings(*fields):
        line = weapon("Gun", melee=field == "WS", Keywords="Torrent", **{field: spelling})
        warden = lone(body(), gear("Gun", line), edition=edition)
        if spelling == "*":
            lost = imported(model("Warden", body(), gear("Gun", line)))["Warden"].not_matched
            assert (warden.weapons, lost) == ((), (f"Gun, which has {fields[field]} *",))
        else:
            expected = {"N/A": "None", "-": "0"}.get(spelling.upper(), spelling.upper().rstrip("+"))
            assert str(getattr(warden.weapons[0].profiles[0], fields[field])) == expected


@needs_data
def test_every_model_figure_is_read_as_itself():
    fields = {"T": "toughness", "Sv": "save", "W": "wounds"}
    for edition, field, spelling in spellings(*fields):
        warden = lone(body(**{field: spelling}), edition=edition)
        assert getattr(warden, fields[field]) == int(spelling.rstrip("+") or 7)


@needs_data
def test_every_spelling_of_an_invulnerable_save_is_read_or_named():
    for edition, _, column in spellings("InSv"):
        warden = lone(body(InSv=column), edition=edition)
        read = {f"invulnerable {column.replace(' (Ranged)', ': ranged')}"} if column else set()
        assert (applied(warden), bool(named(warden))) == (
            (set(), 1) if "*" in column else (read, 0)
        )
    for edition, _, title in spellings("InSv_ability_name"):
        roll = re.search(r"\d\+|$", title)[0] or "4+"
        save = ability(title.replace("<name>", "Warden"), HAS.format(roll))
        assert applied(lone(body(), save, edition=edition)) == {f"invulnerable {roll}"}
    for edition, _, text in spellings("InSv_ability"):
        warden = lone(body(), ability(TITLE, text), edition=edition)
        is_prose = "<prose>" in text
        assert applied(warden) == (set() if is_prose else {f"invulnerable {text}"})
        assert bool(named(warden)) == is_prose
