"""The shipped 11th edition pack, held to answers that were worked out from the printed sheets."""

from itertools import product
from pathlib import Path

import pytest

import mathhammer
from mathhammer.model.loadouts import names_in
from tests.packs import ELEVENTH, PACKS, codexes

LISTS = Path(__file__).parent / "lists"


def mean(metric, attacker, target, **options):
    return mathhammer.attack(attacker, target, exact=True, **options).metrics[metric].mean


@pytest.mark.parametrize(
    ("name", "toughness", "wounds"),
    [("marines", 5, 2), ("terminators", 6, 3), ("light-vehicle", 9, 10), ("knight", 11, 26)],
)
def test_a_standard_target_is_a_current_datasheet(name, toughness, wounds, run):
    assert f"T{toughness} " in (shown := run("attack", "lascannon", name).stdout)
    assert f" W{wounds} " in shown


def test_the_repulsor_s_gatling_is_for_infantry():
    """Twelve shots hit on 3+, and each 6 is two more hits unless the target is a vehicle."""
    gun = {"weapon": "heavy onslaught gatling cannon"}
    assert mean("hits", "repulsor", "T4 [infantry]", **gun) == pytest.approx(12)
    assert mean("hits", "repulsor", "T4 [vehicle]", **gun) == pytest.approx(8)


def test_a_legion_s_daemons_have_its_detachment_and_not_its_army_rule():
    """Daemonic Rage gives Lance: twenty attacks hit on 3+, and then wound Toughness 5 on 3+."""
    question = "wounds", "world eaters bloodletters", "T5"
    options = {"melee": True, "charged": True, "detachment": "Khorne Daemonkin"}
    assert mean(*question, **options) == pytest.approx(20 * 2 / 3 / 2)
    assert mean(*question, **options, rule="daemonic rage") == pytest.approx(20 * 2 / 3 * 2 / 3)
    assert not ELEVENTH.army_rules(
        "World Eaters", ELEVENTH.sheet_of("World Eaters", "Bloodletters")
    )


def test_wargear_that_costs_extra_is_paid_for_in_a_default_loadout():
    """A Ravager is 110 points, and 5 for each of its three dark lances."""
    ravager = ELEVENTH.sheet_of("Drukhari", "Ravager").unit
    assert ravager.points == 125
    assert {choice.points for option in ravager.options for choice in option.choices} == {-5}


def test_a_character_s_retinue_are_no_characters_though_their_unit_is_one():
    squad = ELEVENTH.sheet_of("Astra Militarum", "Cadian Command Squad").unit
    assert [model.name for model in squad.models if model.is_character] == ["Cadian Commander"]
    assert squad.is_character
    assert ELEVENTH.sheet_of("Space Marines", "Librarian in Terminator Armour").unit.is_character


@pytest.mark.parametrize(
    ("faction", "old", "new"),
    [
        ("Custodes", "Custodian Guard", "Custodian Guard Sodality"),
        ("Space Marines", "Eradicator Squad", "Eradicator Squad with Melta Rifles"),
        ("Space Marines", "Tactical Squad", "Tactical Squad"),
    ],
)
def test_a_datasheet_from_before_its_codex_is_still_found(faction, old, new):
    assert ELEVENTH.sheet_of(faction, old).name == new


@pytest.mark.parametrize(
    ("file", "held"),
    [("current-names.txt", "Marneus Calgar"), ("chapter-wargear.txt", "Multi-melta")],
)
def test_a_list_from_after_its_codex_is_read(file, held, run):
    status, profile, _ = run("import", LISTS / file)
    assert status == 0 and f"\n  {held}:" in profile


@pytest.mark.slow
def test_every_option_can_be_taken():
    untakeable = []
    for _, sheets, _ in codexes(PACKS[ELEVENTH.edition]):
        for unit in (sheet.unit for sheet in sheets):
            held = {(model.name, name) for model in unit.kinds for name in names_in(model)}
            for option in unit.options:
                able = [t for t in option.takers if {(t, n) for n in option.replaces} <= held]
                untakeable += [] if able else [(unit.name, option.replaces)]
                for names, limit in product(map(names_in, option.choices), option.limits):
                    if not limit.per and sum(n in limit.of for n in names) > limit.up_to:
                        untakeable.append((unit.name, names))
                held |= {(t, n) for t in able for each in option.choices for n in names_in(each)}
    assert untakeable == []


def test_a_dropped_datasheet_says_what_took_its_place_and_is_not_of_its_faction(run):
    assert "now played as Intercessor Squad" in run("attack", "tactical squad", "marines").stderr
    assert "Tactical Squad" not in run("import", "faction:Space Marines").stdout


def test_a_dropped_datasheet_says_so_wherever_it_is_met(run, tmp_path):
    (listed := tmp_path / "list.txt").write_text("Space Marines\n\nTactical Squad (140 points)")
    stored, note = tmp_path / "list.yaml", "It is now played as Intercessor Squad."
    imported = run("import", listed, "--output", stored).stderr.splitlines()
    assert [line[:5] for line in imported if note in line] == ["Note:"]
    assert note in run("attack", stored, "marines", "--exact").stderr
    for command in (("rules", listed), ("rules", "tactical squad"), ("list", "tactical")):
        assert note in run(*command).stderr
    assert note in run("validate", listed).stdout


def points_of(run, tmp_path, faction, *units):
    (path := tmp_path / "list.txt").write_text("\n\n".join((faction, *units)))
    return run("validate", path).stdout, run("import", path).stderr


def test_later_copies_and_allies_pay_their_surcharges(run, tmp_path):
    """Draxus is 75 at home and 110 as an ally. A Castellan is 425, and 450 after the first."""
    draxus = "Inquisitor Draxus (75 points)"
    at_home, _ = points_of(run, tmp_path, "Imperial Agents", draxus)
    assert "valid" in at_home and "list's own" not in at_home
    knights = "Knight Castellan (450 points)", "Knight Castellan (425 points)"
    for said in points_of(run, tmp_path, "Imperial Knights", *knights, draxus):
        assert "own 950 points" in said and "would be 985 (Inquisitor Draxus +35)." in said


def test_validate_names_what_was_not_matched_and_does_not_price_it(run, tmp_path):
    captain = "Captain (300 points)\n  • Enhancements: Bogus Thing"
    for said in points_of(run, tmp_path, "Space Marines", captain):
        assert "Not matched: Captain: The enhancement Bogus Thing" in said
        assert "list's own" not in said


def test_costs_whose_differences_cancel_are_not_called_another_total(run, tmp_path):
    units = "Knight Castellan (435 points)", "Inquisitor Draxus (100 points)"
    said, _ = points_of(run, tmp_path, "Imperial Knights", *units)
    assert "the total is the same, but not each cost (Knight Castellan -10, Inq" in said


def test_a_unit_with_neither_points_nor_wargear_is_read(run, tmp_path):
    """A Tesseract Vault is 465, and 505 after the first."""
    units = "Tesseract Vault", "Tesseract Vault", "Overlord (90 points)"
    assert "3 units (1,060 points" in points_of(run, tmp_path, "Necrons", *units)[1]


def test_the_shorter_of_two_ranges_is_advised_even_where_a_rule_applies_in_part(run):
    """Bonded Heroes gives +1 Strength within 12 inches, and +1 AP within 8."""
    suits, cadre = "crisis fireknife", "Retaliation Cadre"
    lines = mathhammer.attack(suits, "marines", detachment=cadre, exact=True).not_applied
    assert [line[-9:] for line in lines if line.startswith("+1 ap")] == ["--range 8"]
    for distance, is_offered in ((12, True), (8, False)):
        shown = run("attack", suits, "marines", "--detachment", cadre, "--range", distance).stdout
        assert ("more of Bonded Heroes (--range 8)" in " ".join(shown.split())) == is_offered


def test_a_comparison_names_each_copy_as_an_attack_does(tmp_path):
    squads = ["Pathfinder Team (90 points)"] * 2 + ["Breacher Team (90 points)"] * 2
    squads += ["Cadre Fireblade (50 points)"]
    (path := tmp_path / "list.txt").write_text("\n\n".join(("T'au Empire", *squads)))
    options = {"exact": True, "attach": ["Cadre Fireblade: Breacher Team 2"]}
    rows = mathhammer.compare([path], vs=["marines"], **options).rows
    assert rows[-1].label == "Breacher Team 2 + Cadre Fireblade"
    for row in rows:
        alone = mathhammer.attack(f"{path}:{row.label}", "marines", **options)
        assert alone.damage == row.results[0].damage
