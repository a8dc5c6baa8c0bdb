"""Huge questions are answered or refused, and a failing machine loses nothing."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

import mathhammer

ALIASES = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{before}'] * 9)}]\n"
    for before, name in zip("abcdefghijk", "bcdefghijkl", strict=True)
)


@pytest.mark.parametrize(
    ("edition", "attacker", "damage"),
    [
        ("11e", "1200x BS3+ S4 AP-1", 1200 * 2 / 3 / 2 / 2),
        ("9e", "1200x BS3+ S4 AP-1", 1200 * 2 / 3 / 2 / 2),
        ("7e", "1200x BS4 S4 AP5", 1200 * 2 / 3 / 2 / 3),
        ("5e-house", "1200x BS4 S4 AP5", 1200 * 2 / 3 / 2 / 3),
        ("1992", "1200x BS4 S4 AP-1", 1200 * 2 / 3 / 2 / 2),
    ],
)
def test_a_horde_into_a_horde(edition, attacker, damage):
    result = mathhammer.attack(attacker, "200x T4 Sv3+ W2", edition=edition, trials=20_000)
    assert result.damage.mean == pytest.approx(damage, abs=5 * result.damage.stderr)


@pytest.mark.parametrize(
    ("attacker", "target", "options", "limit"),
    [
        ("5001x BS3+ S4", "T4", {}, "5,000"),
        ("100x A51 BS3+ S4", "T4", {}, "5,000 attacks"),
        ("5000x BS3+ S4 [sustained hits 100]", "T4", {}, "20,000 dice"),
        ("A=21D6 BS3+ S4", "T4", {}, "20"),
        ("BS3+ S4 D=101", "T4", {}, "100"),
        ("BS3+ S4", "1001x T4", {}, "1,000 models"),
        ("BS3+ S4", "T4 W1001", {}, "1,000"),
        ("BS3+ S4", "1000x T4 W3", {}, "2,500"),
        ("BS3+ S4", "T4", {"trials": 1e12}, "100,000,000,000"),
        ("BS3+ S4", "T4", {"error": 1e-9}, "--exact"),
        (" + ".join(f"A{n % 9 + 1} BS3+ S{n // 9 + 1}" for n in range(201)), "T4", {}, "200"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_past_a_limit_the_refusal_states_it(attacker, target, options, limit):
    with pytest.raises(mathhammer.InputError, match=limit):
        mathhammer.attack(attacker, target, **options)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ALIASES, "500,000 values"),
        ("units: " + "[" * 40 + "]" * 40, "32 deep"),
        ("units: " + "[" * 100_000, "nest"),
        ("units: &all {squad: *all}", "refers to nothing"),
        ("#" * 4_000_001, "4 MB"),
    ],
    ids=["aliases", "nesting", "endless nesting", "a cycle", "size"],
)
def test_a_huge_file_is_refused(tmp_path, text, message):
    (tmp_path / "huge.yaml").write_text(text)
    with pytest.raises(mathhammer.InputError, match=message):
        mathhammer.load(tmp_path / "huge.yaml")


def test_a_file_full_of_faults_reports_the_first_two_hundred(tmp_path, run):
    units = "".join(f"  U{n}: {{T: 4, weapons: [Zap {n}]}}\n" for n in range(3000))
    (tmp_path / "bad.yaml").write_text("units:\n" + units)
    status, _, stderr = run("validate", tmp_path / "bad.yaml")
    assert status == 2
    assert 200 < len(stderr.splitlines()) < 210
    assert "reading stops here" in stderr.splitlines()[-1]


def test_a_full_disk_during_an_update_keeps_the_old_baseline(tmp_path, run, monkeypatch):
    suite, baseline = tmp_path / "odds.yaml", tmp_path / "odds.baseline.json"
    suite.write_text("cases:\n- {name: a, attacker: lascannon, target: marines}\n")
    assert run("check", suite, "--update").status == 0
    recorded = baseline.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    suite.write_text("cases:\n- {name: a, attacker: lascannon, target: knight}\n")
    monkeypatch.setattr(os, "fsync", full)
    status, _, stderr = run("check", suite, "--update")
    assert (status, baseline.read_bytes()) == (2, recorded)
    assert "No space left" in stderr
    assert sorted(tmp_path.iterdir()) == [baseline, suite]


def command(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "mathhammer", *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        check=False,
    )


@pytest.mark.parametrize(("expected", "status"), [("0.93", 0), ("5", 1)])
def test_a_closed_pipe_changes_no_verdict(tmp_path, expected, status):
    case = f"{{attacker: lascannon, target: marines, expect: {{damage: {expected}}}}}"
    (tmp_path / "odds.yaml").write_text(f"cases:\n- {case}\n")  # 2/3 x 5/6 x 5/6 x 2 wounds
    reading, writing = os.pipe()
    os.close(reading)
    ran = command("check", tmp_path / "odds.yaml", stdout=writing)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (status, b"")


def test_a_terminal_that_is_not_utf_8_gets_a_plain_table_and_a_pipe_whole_names(tmp_path):
    (tmp_path / "army.yaml").write_text("weapons:\n  Säbel 剣: A6 WS3+ S4\n", encoding="utf-8")
    question = ("attack", tmp_path / "army.yaml", "marines", "--exact")
    table = command(*question, PYTHONIOENCODING="ascii", NO_COLOR="1")
    assert (table.returncode, table.stderr) == (0, b"")
    assert b"####" in table.stdout
    assert b"\x1b" not in table.stdout
    assert (
        "Säbel 剣"
        in command(*question, "--format", "csv", PYTHONIOENCODING="ascii").stdout.decode()
    )


FULL = Path("/dev/full")


@pytest.mark.skipif(not FULL.exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["schema"]])
def test_a_full_disk_behind_standard_output_is_told(arguments, unbuffered):
    with FULL.open("w") as full:
        done = command(*arguments, stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"could not be written" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("closing", [">&-", "2>&-", "2>&1 | true"])
@pytest.mark.parametrize("arguments", ["--help", "attack hellblasters knight --exact"])
def test_a_closed_stream_is_no_fault(arguments, closing, tmp_path):
    status = tmp_path / "status"
    script = f'{{ "$0" -m mathhammer {arguments}; echo $? >"$1"; }} {closing}'
    subprocess.run(["sh", "-c", script, sys.executable, status], capture_output=True, check=True)
    assert status.read_text() == "0\n"
