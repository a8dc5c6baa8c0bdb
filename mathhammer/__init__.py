"""mathhammer: an unofficial damage calculator for Warhammer 40,000.

The names in `__all__` are the public interface. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathhammer.api import (
        Entry,
        Profiles,
        allocate,
        attack,
        check,
        commit,
        compare,
        diff,
        fight,
        load,
        loadouts,
        matchup,
        update,
    )
    from mathhammer.errors import InputError, TooLargeError
    from mathhammer.results.allocation import Allocation
    from mathhammer.results.attack import Metric, Result
    from mathhammer.results.check import CheckResult
    from mathhammer.results.comparison import Comparison
    from mathhammer.results.decisions import Commitment, Ranking
    from mathhammer.results.diff import Diff
    from mathhammer.results.matchup import Matchup
    from mathhammer.results.update import Update

__version__ = "0.3.0"
__all__ = [
    "Allocation",
    "CheckResult",
    "Commitment",
    "Comparison",
    "Diff",
    "Entry",
    "InputError",
    "Matchup",
    "Metric",
    "Profiles",
    "Ranking",
    "Result",
    "TooLargeError",
    "Update",
    "allocate",
    "attack",
    "check",
    "commit",
    "compare",
    "diff",
    "fight",
    "load",
    "loadouts",
    "matchup",
    "update",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `mathhammer --help` does not wait for numpy.
    if name in __all__:
        for home in ("errors", "results.attack", "api"):
            if hasattr(module := import_module(f"mathhammer.{home}"), name):
                return globals().setdefault(name, getattr(module, name))
    raise AttributeError(f"module 'mathhammer' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
