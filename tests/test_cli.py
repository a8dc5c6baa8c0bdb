"""The command line, as people and scripts meet it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints

import pytest

import mathhammer
from mathhammer.cli import attack as attack_command
from mathhammer.cli.app import app_for

VOLLEY = ("10x A2 BS3+ S4 AP-1 D1", "10x T4 Sv3+ W2")
CHECKOUT = Path(__file__).parent.parent


def test_json_states_the_question_and_every_metric(run):
    status, stdout, stderr = run("attack", *VOLLEY, "--format", "json", "--trials", "10k")
    answer = json.loads(stdout)
    assert status == 0
    assert "Error" not in stderr
    stated = {"format": 1, "edition": "11e", "engine": "simulation", "trials": 10_000, "seed": 0}
    stated |= {"attacker": VOLLEY[0], "target": VOLLEY[1], "not_applied": [], "notes": []}
    assert {key: answer[key] for key in stated} == stated
    assert {name: set(metric) for name, metric in answer["metrics"].items()} == {
        **{name: {"mean", "stderr"} for name in ("attacks", "hits", "wounds", "unsaved")},
        **{name: {"mean", "stderr"} for name in ("wasted", "destroyed")},
        **{name: {"mean", "stderr", "distribution"} for name in ("damage", "slain")},
    }
    assert answer == mathhammer.attack(*VOLLEY, trials=10_000).to_dict()


def test_exact_json_is_unrounded_and_has_no_error(run):
    answer = json.loads(run("attack", *VOLLEY, "--exact", "--format", "json").stdout)
    assert answer["engine"] == "exact"
    assert answer["metrics"]["damage"]["mean"] == pytest.approx(20 * 2 / 3 / 2 / 2, abs=1e-12)
    assert {metric["stderr"] for metric in answer["metrics"].values()} == {0}


def test_an_output_file_takes_its_format_from_its_suffix(run, tmp_path):
    status, stdout, _ = run("attack", *VOLLEY, "--exact", "--output", tmp_path / "answer.json")
    assert (status, stdout) == (0, "")
    assert json.loads((tmp_path / "answer.json").read_text())["engine"] == "exact"


def test_the_flag_outranks_the_environment(run, monkeypatch):
    monkeypatch.setenv("MATHHAMMER_EDITION", "10e")
    assert "10e" in run("attack", *VOLLEY, "--exact").stdout
    assert "11e" in run("attack", *VOLLEY, "--exact", "--edition", "11e").stdout


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["lascanon", "knight"], "lascannon"),
        (["lascannon", "boltgun"], "weapon"),
        (["missing.yaml:squad", "knight"], "missing.yaml"),
        (["A1 BS3+ S4 [lethl hits]", "knight"], "lethal hits"),
        (["A1 BS3+ S4 D6", "knight"], "D=D6"),
        ([*VOLLEY, "--trials", "0"], "--trials"),
        ([*VOLLEY, "--exact", "--simulate"], "--simulate"),
        ([*VOLLEY, "--format", "jsno"], "json"),
        ([*VOLLEY, "--covr"], "--cover"),
        ([*VOLLEY, "--output", "no/such/folder/answer.json"], "folder"),
    ],
)
def test_bad_input_exits_2_and_names_the_cure(run, arguments, named):
    status, stdout, stderr = run("attack", *arguments)
    assert (status, stdout) == (2, "")
    assert named in stderr
    assert stderr.count("Error") == 1


def test_an_interrupt_exits_130(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(attack_command, "progress_bar", interrupt)
    assert run("attack", *VOLLEY)[:2] == (130, "")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["attack", "--help"],
        ["list"],
        ["abilities"],
        ["show", "heavy-tank"],
        ["attack", "heavy-tank", "terminators + captain", "--explain", "--trials", "1000"],
    ],
)
def test_screens_fit_80_columns(run, arguments):
    status, stdout, _ = run(*arguments)
    assert status == 0
    assert 0 < max(map(len, stdout.splitlines())) <= 80
    assert "…" not in stdout


@pytest.mark.parametrize(
    ("edition", "row"),
    [("10e", r"save +3\+ +2/3 .*cover"), ("11e", r"hit +4\+ +1/2 .*cover")],
)
def test_explain_shows_the_roll_its_odds_and_the_rule(run, edition, row):
    arguments = ("attack", *VOLLEY, "--exact", "--cover", "--edition", edition)
    assert re.search(row, run(*arguments, "--explain").stdout)
    assert not re.search(row, run(*arguments).stdout)


def test_what_was_not_applied_stands_beside_the_answer(run):
    assert "needs --charged" in run("attack", *VOLLEY, "--exact", "--with", "lance").stdout


def test_markup_in_names_stays_text(run, tmp_path):
    file = tmp_path / "army.yaml"
    file.write_text("""
weapons:
  "Gun [/bold] :smile:": A1 BS3+ S4
units:
  "[red]Squad": {toughness: 4, wounds: 1, save: 3+, weapons: ["Gun [/bold] :smile:"]}
""")
    for arguments in (["attack", file, file, "--exact", "--explain"], ["list", "--profiles", file]):
        stdout = run(*arguments).stdout
        assert "Gun [/bold] :smile:" in stdout
        assert "[red]Squad" in stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["list"],
        ["show", "knight"],
        ["validate", "profiles/10e-11e/weapons.yaml"],
        ["attack", "hellblasters", "terminators + captain", "--exact"],
    ],
)
def test_a_quick_command_imports_no_slow_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "mathhammer", *arguments]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, check=True)
    assert b"mathhammer.cli" in done.stderr
    assert b"numba" not in done.stderr
    assert b"pydantic" not in done.stderr


def test_no_option_needs_converting():
    for command in app_for().registered_commands:
        hints = get_type_hints(command.callback)
        hints.pop("return", None)
        text_or_switch = {str, bool, list[str], str | None, bool | None, list[str] | None}
        assert set(hints.values()) <= text_or_switch, command.name


@pytest.mark.parametrize("arguments", [["attack"], ["attack", "lascannon"], ["check"]])
def test_a_missing_argument_is_named(run, arguments):
    status, _, stderr = run(*arguments)
    assert status == 2
    assert "Missing argument" in stderr
