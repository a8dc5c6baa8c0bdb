"""No report replaces a file that the user made."""

import json
from pathlib import Path

import pytest

from tests.rosters import as_xml, roster, squad


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.json").write_text(json.dumps(roster(squad())))
    Path("mine.ros").write_bytes(as_xml(roster(squad())))
    Path("army.yaml").write_text("units: {Guard: {T: 4}}")
    Path("suite.yaml").write_text("cases: [{attacker: mine.json, target: T4, expect: {slain: <2}}]")


@pytest.mark.parametrize(
    "command",
    [
        "attack mine.json T4 -o mine.json",
        "attack wardens T4 --profiles mine.json -o ./mine.json",
        "attack lascannon T4 -o mine.ros",
        "compare lascannon --vs mine.json -o mine.json",
        "fight boyz mine.json -o mine.json",
        "loadouts devastators --vs mine.json -o mine.json",
        "commit mine.json --vs T4 -o mine.json",
        "check suite.yaml -o mine.json",
        "check suite.yaml --junit mine.json",
        "check suite.yaml --junit both.xml -o both.xml",
        "check suite.yaml --junit -",
        "schema -o army.yaml",
        "import mine.ros -o mine.json --force",
        "import mine.ros -o new.txt",
    ],
)
def test_an_output_that_would_cost_a_file_is_refused(run, command):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, _, stderr = run(*command.split())
    assert status == 2
    assert "name a" in stderr.lower()
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_earlier_report_is_replaced(run):
    Path("answer.json").write_text("{}")
    assert run("attack", "mine.json", "T4", "--exact", "-o", "answer.json").status == 0
    assert json.loads(Path("answer.json").read_text())["engine"] == "exact"
