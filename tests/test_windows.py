"""What differs on Windows, as far as any system can stand in for it."""

import errno
import io
import re
import sys
from pathlib import Path

import pytest
import typer.main
from rich.console import Console

from mathhammer.analysis.batch import pool_size
from mathhammer.cli import app, output
from mathhammer.cli.wildcards import expanded

QUESTION = ("attack", "10x A2 BS3+ S4 AP-1 D1", "5x T4 Sv3+ W2", "--exact")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for name in ("a.yaml", "b [old].yaml"):
        Path(name).write_text("units: {Tank: T9 Sv3+ W10}")
    return tmp_path


@pytest.fixture
def on_windows(run, monkeypatch):
    run(*QUESTION)  # so that no library is first imported under a false name
    run("validate", "--help")
    monkeypatch.setattr(sys, "platform", "win32")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["check", "*.yaml"], ["check", "a.yaml", "b [old].yaml"]),
        (["?.yaml", "b [old].*"], ["a.yaml", "b [old].yaml"]),
        (["--vs", "*.yaml"], ["--vs", "a.yaml", "--vs", "b [old].yaml"]),
        (["--profiles=a*"], ["--profiles", "a.yaml"]),
    ],
)
def test_patterns_become_files(folder, typed, meant):
    assert expanded(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        ["10x A2 BS3+ S4 [lethal hits]", "[a].yaml", "a.yaml [cover]", "a.yaml:Tank"],
        ["%HOME%", "$HOME", "~tilde", "none*.yaml", "--sweep=T=3..8", ""],
        ["--output", "*.yaml"],
    ],
)
def test_all_else_stays_as_typed(folder, typed):
    assert expanded(typed) == typed


def test_a_tilde_is_the_home_folder(folder):
    typed = ["~\\a.yaml:Tank [T8]", "-o", "~/out.md"]
    assert expanded(typed) == [f"{folder}\\a.yaml:Tank [T8]", "-o", f"{folder}/out.md"]


def test_a_command_expands_its_arguments(folder, on_windows, run):
    status, stdout, _ = run("validate", "*.yaml")
    assert (status, stdout.count("valid for")) == (0, 2)


@pytest.mark.parametrize("arguments", [QUESTION, ("--version",)])
@pytest.mark.parametrize(("number", "status"), [(errno.EINVAL, 0), (errno.ENOSPC, 2)])
def test_a_closed_pipe_is_no_fault(on_windows, monkeypatch, tmp_path, arguments, number, status):
    class Refusing(io.TextIOWrapper):
        def write(self, text):
            if text:
                raise OSError(number, "refused")
            return 0

    with Refusing((tmp_path / "pipe").open("wb")) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert app.run(arguments) == status


def test_a_pool_has_no_more_workers_than_windows_allows():
    assert [pool_size(128, "win32"), pool_size(8, "win32"), pool_size(128, "linux")] == [61, 8, 128]


def test_a_terminal_is_written_to_by_rich_itself(monkeypatch):
    """Only then does rich use the system calls that an old console needs."""
    terminal = io.TextIOWrapper(io.BytesIO(), "cp437", newline="")
    old_console = Console(file=terminal, force_terminal=True, legacy_windows=True, no_color=True)
    monkeypatch.setattr("rich.console.Console", lambda: old_console)
    output.show("toughness 7 → 8 ± none   ")
    assert terminal.buffer.getvalue() == b"toughness 7 -> 8 ~ none\n"


def test_no_help_relies_on_single_or_nested_quotes():
    group = typer.main.get_command(app.app_for())
    for command in (group, *group.commands.values()):
        examples = re.findall(r"(?m)^ *mathhammer .*", command.help)
        assert examples, command.name
        for example in examples:
            assert re.fullmatch(r"""(?: *(?:[^\s"'\\$`]+|"[^"\\$`]*")(?= |$))+""", example)
