"""`extends:`: a patch reads as the same units as the file that it stands for, written in full."""

import json
from pathlib import Path

import pytest
import yaml

import mathhammer
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import read_file
from tests import rosters, schema

CODEX = """\
edition: 10e
weapons:
  Rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [heavy, lethal hits]}
  Cannon: R48 A1 BS4+ S12 AP-3 D=D6 [blast]
  Knife: {A: 3, WS: 4+, S: 4}
  Spare: R12 A1 BS4+ S3
  Plasma:
    BS: 3+
    modes:
      low: {R: 24, S: 7, D: 1}
      high: {R: 24, S: 8, D: 2}
units:
  Tank: {points: 180, T: 11, Sv: 2+, W: 13, weapons: [2x Cannon], abilities: [4++]}
  Hauler: T7 Sv3+ W10 80pts [vehicle, stealth]
  Mob: 10x T5 Sv5+ W1 A2 WS3+ S4 85pts
  Squad:
    T: 4
    W: 2
    rules: {Drill: [reroll hits of 1]}
    models:
      - {name: Trooper, count: 4, weapons: [Rifle, Knife]}
      - {name: Sergeant, W: 3, weapons: [Plasma]}
rules:
  Volley: {source: stratagem, cp: 1, unit: [+1 to hit]}
"""
SERGEANT = "      - {name: Sergeant, W: 3, weapons: [Plasma]}\n"
DOGS = "      - {name: Dog, count: 2}\n"
# Each patch, with the edit of the codex that it stands for.
PATCHES = [
    ("units: {Tank: {toughness: 12, points: 190}}", "180, T: 11", "190, T: 12"),
    ("units: {tank: {invulnerable: 5+}}", "abilities: [4++]", "inv: 5+"),
    ("units: {Tank: {invulnerable: null}}", "4++", ""),
    ("units: {Tank: {models: 2}}", "W: 13", "W: 13, models: 2"),
    ("units: {Tank: {weapons: [Rifle]}}", "2x Cannon", "Rifle"),
    ("units: {Tank: {weapons: {add: [Rifle]}}}", "2x Cannon", "2x Cannon, Rifle"),
    ("units: {Tank: {weapons: {remove: [cannon]}}}", "2x Cannon", ""),
    ("units: {Hauler: {T: 8, points: 90}}", "T7 Sv3+ W10 80pts", "T8 Sv3+ W10 90pts"),
    ("units: {Hauler: {abilities: {remove: [stealth]}}}", ", stealth]", "]"),
    ("units: {Hauler: T9 W1}", "T7 Sv3+ W10 80pts [vehicle, stealth]", "T9 W1"),
    ("units: {Mob: {A: 3, models: 20}}", "10x T5 Sv5+ W1 A2", "20x T5 Sv5+ W1 A3"),
    ("units: {Mob: remove}", "  Mob: 10x T5 Sv5+ W1 A2 WS3+ S4 85pts\n", ""),
    ("units: {Scout: {T: 3}}", "rules:\n  Volley", "  Scout: {T: 3}\nrules:\n  Volley"),
    ("units: {Squad: {wounds: 1}}", "W: 2", "W: 1"),
    ("units: {Squad: {models: {Sergeant: {wounds: 4}}}}", "W: 3", "W: 4"),
    ("units: {Squad: {models: [{name: Trooper, count: 9}]}}", "count: 4", "count: 9"),
    ("units: {Squad: {models: {Sergeant: remove}}}", SERGEANT, ""),
    ("units: {Squad: {models: {Dog: {count: 2}}}}", SERGEANT, SERGEANT + DOGS),
    ("units: {Squad: {rules: {Drill: [+1 to wound]}}}", "reroll hits of 1", "+1 to wound"),
    ("units: {Squad: {rules: {Drill: remove}}}", "Drill: [reroll hits of 1]", ""),
    ("weapons: {Rifle: {ap: -1}}", "AP: 0", "AP: -1"),
    ("weapons: {Rifle: {abilities: {remove: [Lethal Hits], add: blast}}}", "lethal hits", "blast"),
    ("weapons: {Cannon: {strength: 14}}", "S12", "S14"),
    ("weapons: {Knife: {skill: 2+}}", "WS: 4+", "WS: 2+"),
    ("weapons: {Spare: remove}", "  Spare: R12 A1 BS4+ S3\n", ""),
    ("weapons: {Plasma: {modes: {high: {damage: 3}}}}", "D: 2", "D: 3"),
    ("weapons: {Plasma: {modes: {low: remove}}}", "      low: {R: 24, S: 7, D: 1}\n", ""),
    ("weapons: {Plasma: {range: 18}}", "R: 24", "R: 18"),
    ("rules: {Volley: {cp: 2}}", "cp: 1", "cp: 2"),
    ("rules: {Volley: [+1 to wound]}", "+1 to hit", "+1 to wound"),
    ("source: nothing changes", "T: 4", "T: 4"),
]  # fmt: skip


@pytest.fixture(autouse=True)
def codex(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("codex.yaml").write_text(CODEX)


def write(file, text):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(text + "\n")
    return file


def read(file):
    entries = read_file(file, read_options({}))
    return entries.edition, entries.all()


@pytest.mark.parametrize(("patch", "old", "new"), PATCHES)
def test_a_patch_changes_only_what_it_names(patch, old, new):
    assert old in CODEX
    text = f"extends: codex.yaml\n{patch}"
    assert read(write("patch.yaml", text)) == read(write("whole.yaml", CODEX.replace(old, new)))
    schema.validate(yaml.safe_load(text))


def test_each_link_of_a_chain_is_relative_to_its_own_file():
    write("spring/patch.yaml", "extends: ../codex.yaml\nunits: {Tank: {T: 12, points: 200}}")
    write("summer.yaml", "extends: spring\\patch.yaml\nunits: {Tank: {points: 190}}")
    whole = write("whole.yaml", CODEX.replace("180, T: 11", "190, T: 12"))
    assert read("summer.yaml") == read(whole)


def test_a_roster_can_be_patched():
    write("list.json", json.dumps(rosters.roster(rosters.squad())))
    name = next(iter(mathhammer.load("list.json").units))
    write("patch.yaml", f"extends: list.json\nunits: {{{name}: {{toughness: 9}}}}")
    changes = mathhammer.diff("list.json", "patch.yaml", "marines", by="lascannon").changes
    assert {(change.figure, change.after) for change in changes} == {("toughness", "9")}


def test_in_one_folder_a_patch_stands_for_its_base():
    write("patch.yaml", "extends: codex.yaml\nunits: {Tank: {T: 4}}")
    result = mathhammer.attack("6x A1 S4 [torrent]", "Tank", profiles=".", exact=True)
    assert result.metrics["wounds"].mean == pytest.approx(3)


def test_no_report_is_written_over_a_base(run):
    roster = json.dumps(rosters.roster(rosters.squad()))
    write("patch.yaml", f"extends: {write('list.json', roster)}")
    assert run("attack", "lascannon", "patch.yaml", "--output", "list.json").status == 2
    assert Path("list.json").read_text().strip() == roster


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: codx.yaml", 'patch.yaml:2: extends: codx.yaml: no such file.'),
        ("extends: patch.yaml", "patch.yaml:2: extends: this is a cycle"),
        ("extends: other.yaml", "other.yaml:1: extends: this is a cycle"),
        ("extends:", "patch.yaml:2: extends: name the file"),
        ("extends: [a, b]", "patch.yaml:2: extends should be a single value"),
        ("units: {Tnak: {T: 12}}", 'patch.yaml:3: Tnak: there is no such entry to change.'),
        ("units: {Ghost: remove}", "patch.yaml:3: Ghost: there is no such entry here to remove"),
        ("units: {Tank: {tuffness: 12}}", 'patch.yaml:3: unknown key "tuffness"'),
        ("units: {Tank: {T: lots}}", "patch.yaml:3: Tank: toughness"),
        ("units: {Squad: {models: 10}}", "patch.yaml:3: Squad: it has several kinds of model"),
        ("units: {Squad: {models: {Boss: {W: 4}}}}", 'patch.yaml:3: Squad has no model "Boss"'),
        ("units: {Mob: {keywords: [fly]}}", "patch.yaml:3: Mob: to change the keywords"),
        ("weapons: {Rifle: {abilities: {remove: [blast]}}}", 'there is no "blast" here to remove'),
        ("weapons: {Knife: remove}", 'codex.yaml:21: Trooper: unknown weapon "Knife"'),
    ],
)  # fmt: skip
def test_a_fault_is_reported_with_its_line(text, message, run):
    write("other.yaml", "extends: ./patch.yaml")
    write("patch.yaml", "format: 1\n" + "extends: codex.yaml\n" * ("extends" not in text) + text)
    status, _, stderr = run("diff", "codex.yaml", "patch.yaml")
    assert status == 2
    assert message in stderr
