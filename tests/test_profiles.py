"""Profile files, as they are saved and typed, and their faults."""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import mathhammer
from mathhammer import load
from mathhammer.reading.profiles.schema import profile_schema
from mathhammer.reading.yaml_tree import FileError

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/reference/profiles.md").read_text("utf-8")
ARMY = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)[0]
GUN = "weapons:\n  Gun: {range: 24, skill: 3+, strength: 4, ap: -1, abilities: [heavy, blast]}\n"


@pytest.fixture
def loaded(tmp_path):
    def loaded(text, encoding="utf-8"):
        (tmp_path / "army.yaml").write_bytes(text.encode(encoding))
        return load(tmp_path / "army.yaml")

    return loaded


def test_the_manuals_example_is_read(loaded):
    army = loaded(ARMY)
    assert army.edition == "10e"
    assert army.weapons["Chainsword"].figures == ("Chainsword: A4 WS3+ S4 AP-1 D1",)
    assert army.units["Tank"].figures == (
        "1x Tank: T11 Sv2+ W13 [vehicle]",
        "  2x Lascannon: R48 A1 BS3+ S12 AP-3 D=D6+1",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("range", "RANGE"),
        ("24", '24"'),
        ("3+", "3"),
        ("3+", "“3+”"),
        ("-1", "−1"),
        ("24,", "24, damage: -, attacks: N/A,"),
        ("[heavy, blast]", '"Heavy, Blast"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(loaded, old, new, encoding):
    gun = loaded(GUN.replace(old, new), encoding).weapons["Gun"]
    assert gun.figures == ("Gun: R24 BS3+ S4 AP-1 D1 [heavy, blast]",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("weapons: {G: {BS: 3, strenght: 4}}\nunits: {U: {T: 4, weapons: G}}", '"strength"'),
        ("weapons: {G: BS3+ S4 D6}\nunits: {U: {T: 4, weapons: 'G (a) [blast]'}}", "D=D6"),
        ("weapons: {G: {A: q, modes: {a: BS3+ S4, b: BS3+ S5}}}", "attacks"),
        ("units: {U: {toughnes: 4}}", '"toughness"'),
        ("units: {U: {T: q, models: [{name: a}, {name: b}]}}", "whole number"),
        ("units: {U: {models: [{name: a}, {name: b}]}}", "no toughness"),
        ("units: {U: {T: 4, weapons: [lascanon], models: [{name: a}, {name: b}]}}", "lascannon"),
        ("units: {U: [a]}", "should be a mapping"),
        ("units: {U: T4 BS3+ AP-1}", "no Strength"),
        ("units: {U: {T: 4, keywords: [vehical]}}", '"vehicle"'),
        ("units: {U: {T: 4, toughness: 5}}", "duplicate key"),
        ("units: {U: T4, u: T5}", "duplicate key"),
        ("units: {A: T4, B: {T: 4, leads: A}, C: {T: 4, leads: B}}", "is a leader too"),
        ("format: 2\nthings: {}", "Upgrade"),
    ],
)
def test_one_fault_gives_one_message(loaded, text, message):
    with pytest.raises(FileError) as caught:
        loaded(text)
    (problem,) = caught.value.problems
    assert "army.yaml:1: " in problem
    assert message in problem


def test_every_fault_is_reported_with_its_line(loaded):
    with pytest.raises(FileError) as caught:
        loaded("units:\n A:\n  T: 0\n  keywords: [vehical]\n  abilities: [stelth]\n B: {W: 2}")
    assert [line for line, _ in caught.value.located] == [3, 4, 5, 6]


def test_the_schema_accepts_the_examples_and_refuses_unknown_keys():
    validator = jsonschema.Draft202012Validator(profile_schema())
    validator.check_schema(validator.schema)
    for text in (ARMY, *(p.read_text("utf-8") for p in ROOT.glob("profiles/[0-9]*/*.yaml"))):
        validator.validate(yaml.safe_load(text))
    for text in ("unit: {}", "units: {U: {tough: 4}}", "weapons: {G: {modes: {a: {x: 1}}}}"):
        assert not validator.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("dash", ["-1", "-"])
def test_a_dash_inside_quotes_stays_text(tmp_path, dash):
    path = tmp_path / "army.yaml"
    path.write_text(
        'source: "Codex: - , page 4"\nweapons:\n  "Gun: - , old":\n    skill: 3+\n    strength: 4\n'
        f"    ap: {dash}\n"
    )
    assert list(mathhammer.load(path).weapons) == ["Gun: - , old"]
