"""Shell completion, asked for as bash asks."""

import re
from pathlib import Path

import pytest

from mathhammer.reading.notation.effects import read_ability


@pytest.fixture
def completed(run, monkeypatch):
    def completed(line):
        monkeypatch.setenv("_MATHHAMMER_COMPLETE", "complete_bash")
        words = re.findall(r"[:=]|[^ :=]+|(?<= )$", f"mathhammer {line}")
        monkeypatch.setenv("COMP_WORDS", "\n".join(words))
        monkeypatch.setenv("COMP_CWORD", str(len(words) - 1))
        offered = run().stdout.split()
        monkeypatch.delenv("_MATHHAMMER_COMPLETE")
        return offered

    return completed


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("att", "attack"),
        ("attack eradicator-squad-w", "eradicator-squad-with-heavy-bolters"),
        ("attack lascannon heavy-t", "heavy-tank"),
        ("compare lascannon --vs kha", "kharn-the-betrayer"),
        ("attack a b --with leth", "lethal-hits"),
        ("attack Lascann", "Lascannon"),
        ("attack thudd --edition 1992 --with sustained-f", "sustained-fire"),
        ("compare a --format mark", "markdown"),
        ("attack a b --metric sla", "slain"),
        ("compare a --metric was", "wasted"),
        ("compare a --try leth", "lethal-hits"),
        ("compare a --target-try=Steal", "Stealth"),
        ("attack a b --target-detachment awakened-d", "awakened-dynasty"),
        ("attack hellblasters b --rule command-r", "command-re-roll"),
    ],
)
def test_commands_names_and_abilities_are_completed(completed, line, expected):
    assert expected in completed(line)


def test_what_is_offered_is_understood(completed, run):
    phrases = completed("attack a b --with ")
    assert len(phrases) > 100 and all(read_ability(phrase, "") for phrase in phrases)
    for name in completed("show kh") + completed("show ctan"):
        assert run("show", name).status == 0, name


def test_only_the_piece_after_a_colon_is_offered(completed):
    assert completed("compare faction:necr") == ["necrons"]
    assert completed("compare faction:necrons --vs FACTION:Necr") == ["Necrons"]


def test_a_file_offers_its_own_units(completed, run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("army.yaml").write_text("units: {Big Mob: {T: 4}, Boss: {T: 5}}")
    assert completed("attack lascannon army.yaml:") == ["big-mob", "boss"]
    assert completed("attack lascannon army.yaml:Bi") == ["Big-mob"]
    assert run("attack", "lascannon", "army.yaml:Big-mob", "--exact").status == 0
    assert completed("attack army.yaml b --unit b") == ["big-mob", "boss"]
    assert completed("attack army.yaml b --attach boss:bi") == ["big-mob"]
    assert completed("attack lascannon missing.yaml:") == []


def test_a_detachment_is_one_of_the_units_faction(completed):
    offered = completed("attack immortals T4 --detachment ")
    assert "awakened-dynasty" in offered and "gladius-task-force" not in offered
