"""What programs and stored files rely on. The files in `stored/` only ever grow."""

import json
import shutil
import typing

import pytest
import yaml

import mathhammer
from mathhammer import api
from mathhammer.reading.packs.index import read_index
from mathhammer.reading.questions.options import READERS
from tests import schema
from tests.surface import STORED, in_the_manual, phrases, surface

PROFILES = sorted(STORED.glob("profiles*.yaml"))


@pytest.fixture(scope="module")
def now():
    return set(surface())


@pytest.fixture
def promised():
    return set((STORED / "surface.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_promised_has_gone(now, promised):
    assert sorted(promised - now) == []


def test_what_is_promised_is_what_the_manual_shows(now, promised):
    assert sorted(in_the_manual(now) ^ promised) == [], "see `python -m tests.surface`"


def test_every_phrase_that_a_stored_profile_may_hold_is_still_known():
    stored = (STORED / "phrases.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(phrases() ^ set(stored)) == []


def test_the_typed_options_are_those_that_are_read():
    typed = {name.removesuffix("_") for name in typing.get_type_hints(api.Options)}
    assert typed == set(READERS)


@pytest.mark.parametrize("path", PROFILES, ids=lambda path: path.name)
def test_a_stored_profile_file_opens_whole(path):
    written = yaml.safe_load(path.read_bytes())
    loaded = mathhammer.load(path)
    assert (list(loaded.units), list(loaded.weapons)) == (
        [*written["units"]],
        [*written["weapons"]],
    )
    schema.validate(written)


def test_stored_options_still_give_their_loadouts():
    # One trooper in five keeps his rifle or takes one of two guns, and so may the sergeant swap:
    # six ways, of which plasma on the trooper alone is the unit as written, for less.
    ranking = mathhammer.loadouts(f"{STORED}/profiles.yaml:Line squad", "marines", exact=True)
    assert sorted(loadout.points for loadout in ranking.loadouts) == [155, 155, 160, 165, 170]


def test_a_stored_suite_holds_to_its_stored_baseline():
    found = mathhammer.check(STORED / "suite.yaml")
    assert [case.status for case in found.cases] == ["passed"] * 7, str(found)


def test_updating_a_stored_baseline_loses_nothing(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "stored")
    mathhammer.check(folder / "suite.yaml", update=True)
    before, after = (json.loads((f / "suite.baseline.json").read_bytes()) for f in (STORED, folder))
    for name, case in before["cases"].items():
        assert case["metrics"].items() <= after["cases"][name]["metrics"].items()


def test_a_stored_pack_opens_whole(monkeypatch):
    """`update` wrote it from invented files, whose date no shipped pack will overtake."""
    monkeypatch.setenv("MATHHAMMER_DATA", str(STORED / "pack"))

    def damage(attacker, **options):
        return mathhammer.attack(attacker, "T4 Sv7+ W99", exact=True, **options).damage.mean

    # Each warden has two shots, which hit on 2+ with Aim and wound on 4+, or on 2+ at S8.
    assert damage("fen wardens") == pytest.approx(10 * 5 / 6 / 2)
    assert damage("10 fen wardens (2x reed cannon)") == pytest.approx(5 / 6 * (16 / 2 + 4 * 5 / 6))
    # The detachment adds 1 to wound, its stratagem re-rolls hits, and Stilts add an attack.
    host = {"detachment": "mire host"}
    assert damage("fen wardens", rule="volley", **host) == pytest.approx(10 * 35 / 36 * 2 / 3)
    assert damage("fen reeve (stilts)", **host) == pytest.approx(3 * 2 / 3 * 2 / 3)

    shot = mathhammer.attack("A99 S8 D4 [torrent]", "fen reeve (stilts)", exact=True)
    assert shot.metrics["points_lost"].mean == pytest.approx(60 + 15)
    (shelf,) = read_index(STORED / "pack" / "11e").values()
    reeve, wardens = shelf.read().datasheets
    assert [each.datasheet for each in reeve.unit.can_lead] == ["Fen Wardens"]
    assert [rule.name for rule in wardens.rules] == ["Aim", "Moonstruck"]
