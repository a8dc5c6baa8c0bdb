"""What every test shares: an environment that is not the user's, and a way to run a command."""

import gc
import os
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from mathhammer.cli import app
from mathhammer.reading.packs.catalogue import LAST_TRY

CACHES = Path(__file__).parent.parent / ".tests_cache"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    about = "Rewrite the output that the manual shows, in place of failing on it."
    parser.addoption("--rewrite-examples", action="store_true", help=about)


def pytest_configure(config):
    """Sets the environment before collection, so that modules and fixtures see it too."""
    for name in list(os.environ):
        if name.startswith("MATHHAMMER_") or name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
            del os.environ[name]
    data = TemporaryDirectory()
    config.add_cleanup(data.cleanup)
    # After a recent try no answer mentions `update`, however old the shipped data has become.
    Path(data.name, LAST_TRY).write_text(date.today().isoformat(), encoding="utf-8")
    os.environ.update(
        MATHHAMMER_DATA=data.name,
        XDG_CACHE_HOME=str(CACHES),
        MPLCONFIGDIR=str(CACHES / "matplotlib"),
        OPENBLAS_NUM_THREADS="1",
    )
    gc.set_threshold(200_000, 50, 50)  # as the program does
    if config.getoption("numprocesses", None):  # compile once, before the workers start
        from mathhammer.engines.native.loading import load_kernel

        load_kernel()


@pytest.fixture
def in_numpy(monkeypatch):
    """Has the exact engine take every Plan for one that is too large for its loop."""
    from mathhammer.engines.exact import batches

    monkeypatch.setattr(batches, "solved", lambda plans, *_, **__: [None] * len(plans))


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str


@pytest.fixture(autouse=True)
def eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def run(capsys):
    """Runs a command in this process: `run("attack", "lascannon", "knight")`."""

    def run(*arguments):
        status = app.run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
