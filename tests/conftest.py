import os
from datetime import date
from typing import NamedTuple

import pytest

from mathhammer.cli import app
from mathhammer.reading.packs.catalogue import LAST_TRY

# What is read while tests are collected must not come from the user's own pack either.
os.environ["MATHHAMMER_DATA"] = os.path.join(os.devnull, "no-data")  # noqa: PTH118


def pytest_addoption(parser):
    about = "Rewrite the output that the manual shows, in place of failing on it."
    parser.addoption("--rewrite-examples", action="store_true", help=about)


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str


@pytest.fixture(scope="session")
def empty_data(tmp_path_factory):
    """A data folder without a pack. It has a recent try, so no answer mentions `update`."""
    folder = tmp_path_factory.mktemp("data")
    (folder / LAST_TRY).write_text(date.today().isoformat())
    return folder


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, empty_data):
    """No test depends on the settings of whoever runs it."""
    for name in list(os.environ):
        if name.startswith("MATHHAMMER_") or name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("MATHHAMMER_DATA", str(empty_data))


@pytest.fixture
def run(capsys):
    """Runs a command in this process: `run("attack", "lascannon", "knight")`."""

    def run(*arguments):
        status = app.run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
