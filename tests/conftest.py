import os
from typing import NamedTuple

import pytest

from mathhammer.cli import app

# What is read while tests are collected must not come from the user's own pack either.
os.environ["MATHHAMMER_DATA"] = os.path.join(os.devnull, "no-data")  # noqa: PTH118


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path_factory):
    """No test depends on the settings of whoever runs it."""
    for name in list(os.environ):
        if name.startswith("MATHHAMMER_") or name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("MATHHAMMER_DATA", str(tmp_path_factory.getbasetemp() / "no-data"))


@pytest.fixture
def run(capsys):
    """Runs a command in this process: `run("attack", "lascannon", "knight")`."""

    def run(*arguments):
        status = app.run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
