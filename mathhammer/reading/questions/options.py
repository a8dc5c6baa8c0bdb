"""The options that the commands, the Python functions and suites share, checked and typed."""

import os
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import Any

from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, located, quoted, suggestion
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect
from mathhammer.model.ground import Ground
from mathhammer.model.scenario import Situation
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.effects import read_abilities
from mathhammer.reading.notation.ground import GROUND, facing
from mathhammer.reading.text import key, plain, tidy
from mathhammer.results.attack import METRICS

_MULTIPLES = {"k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}
_NAMES = (
    *("weapon", "rule", "target_rule", "no_rule"),
    *("detachment", "target_detachment", "attach", "unit", "target_unit"),
)
_EXCLUSIVE = (
    ("range", "half_range"),
    ("stationary", "moved"),
    ("stationary", "advanced"),
    ("overwatch", "indirect"),
    ("exact", "simulate"),
)


class Options(Struct, frozen=True):
    """The options of one question, read and checked."""

    situation: Situation
    edition: Edition | None = None
    profiles: tuple[str, ...] = ()
    weapon: tuple[str, ...] = ()
    buffs: tuple[Effect, ...] = ()
    target_buffs: tuple[Effect, ...] = ()
    rule: tuple[str, ...] = ()
    target_rule: tuple[str, ...] = ()
    no_rule: tuple[str, ...] = ()
    no_rules: bool = False
    detachment: tuple[str, ...] = ()
    target_detachment: tuple[str, ...] = ()
    attach: tuple[str, ...] = ()
    unit: tuple[str, ...] = ()
    target_unit: tuple[str, ...] = ()
    exact: bool = False
    simulate: bool = False
    trials: int | None = None
    error: float | None = None
    seed: int = 0
    threads: int | None = None


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def strings(value: object) -> tuple[str, ...]:
    """Reads a list of strings. A single string or path counts as a list of one."""
    if isinstance(value, str):
        return (str(value),)
    items = value if isinstance(value, Iterable) and not isinstance(value, bytes) else [value]
    return tuple(os.fspath(item) if isinstance(item, os.PathLike) else str(item) for item in items)


def _text(value: object) -> str:
    return plain(f"{value:f}" if isinstance(value, float) else str(value))


def _switch(value: object) -> bool:
    return bool(value) if value in (True, False) else quantities.yes_or_no(_text(value))


def _number(value: object) -> Decimal:
    text = plain(str(value)).lower().replace("_", "")
    try:
        number = (
            Decimal(text[:-1]) * _MULTIPLES[text[-1]] if text[-1:] in _MULTIPLES else Decimal(text)
        )
    except (InvalidOperation, ArithmeticError):
        number = Decimal("nan")
    if not number.is_finite() or number <= 0:
        raise InputError(f"{quoted(str(value))} is not a number above 0.")
    return number


def trials(value: object) -> int:
    """1000000, 1,000,000, 1e6 and 1M are all read."""
    groups = str(value).split(",")
    number = _number("".join(groups) if all(len(g) == 3 for g in groups[1:]) else value)
    if number > limits.TRIALS:
        raise TooLargeError(f"{limits.TRIALS:,} is the most. For a surer answer, use --exact.")
    if number != int(number) or number < 2:
        raise InputError(f"{quoted(str(value))} is not a whole number of 2 or more, such as 1e6.")
    return int(number)


def positive(value: object) -> float:
    return max(float(min(_number(value), Decimal(10**15))), 1e-300)


def _seed(value: object) -> int:
    text = _text(value)
    if not (text.isascii() and text.isdigit() and len(text) < 40):
        raise InputError(f"{quoted(text)} is not a whole number of 0 or more.")
    return int(text)


def _coordinates(value: object) -> str:
    """Python may give points as pairs of numbers."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return _text(value)
    parts = [_coordinates(item) for item in value]
    return (" " if any("," in part for part in parts) else ",").join(parts)


def _on_ground(read: Callable[[str], Any]) -> Callable[[object], Any]:
    return lambda value: read(_coordinates(value))


SITUATION = tuple(name for name in Situation.__struct_fields__ if name != "ground")
READERS: Mapping[str, Callable[[Any], Any]] = {
    **dict.fromkeys((*SITUATION, "exact", "simulate", "no_rules"), _switch),
    "range": lambda value: quantities.inches(_text(value)),
    "facing": lambda value: facing(_text(value)),
    **{name: _on_ground(read) for name, read in GROUND.items()},
    "edition": lambda value: quantities.edition(_text(value)),
    "profiles": strings,
    **dict.fromkeys(_NAMES, lambda value: tuple(map(tidy, strings(value)))),
    "with": lambda value: read_abilities(strings(value), ""),
    "target_with": lambda value: read_abilities(strings(value), ""),
    "trials": trials,
    "error": positive,
    "seed": _seed,
    "threads": lambda value: quantities.whole(_text(value), 1, limits.THREADS),
}


REPEATABLE = ("profiles", "with", "target_with", *_NAMES)


@lru_cache(maxsize=64)
def read_metric(text: str) -> str:
    metric = next((name for name in METRICS if key(name) == key(text)), None)
    if metric is None:
        own = ", ".join(name for name in METRICS if not name.startswith("self_"))
        cure = suggestion(text, METRICS, f"Use one of {own}; or self_damage and the like.")
        raise InputError(f"--metric: unknown metric {quoted(text)}. {cure}")
    return metric


def read_options(given: Mapping[str, object]) -> Options:
    return options_of(read_values(given))


def read_values(given: Mapping[str, object]) -> dict[str, Any]:
    """Reads each option's value, skipping any that is None. Python spells `with` as `with_`."""
    values = {}
    for spelled, value in given.items():
        name = spelled.removesuffix("_")
        if name not in READERS:
            cure = suggestion(name, READERS, f"Known options: {', '.join(READERS)}.")
            raise InputError(f"unknown option {quoted(spelled)}. {cure}")
        if value is not None:
            with located(flag(name)):
                values[name] = READERS[name](value)
    return values


def overridden(defaults: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """`values` replace their own defaults, and those that they contradict."""
    contradicted = {
        other
        for pair in _EXCLUSIVE
        for name, other in (pair, pair[::-1])
        if values.get(name, False) is not False
    }
    return {name: v for name, v in defaults.items() if name not in contradicted} | dict(values)


def options_of(values: Mapping[str, Any]) -> Options:
    """Builds the Options from values that `READERS` have read."""
    for one, other in _EXCLUSIVE:
        if values.get(one, False) is not False and values.get(other, False) is not False:
            raise InputError(f"{flag(one)} and {flag(other)} contradict each other. Use one.")
    renamed = {"with": "buffs", "target_with": "target_buffs"}
    return Options(
        _situation(*((name, v) for name, v in values.items() if name in _OF_THE_SITUATION)),
        **{renamed.get(n, n): v for n, v in values.items() if n not in _OF_THE_SITUATION},
    )


_OF_THE_SITUATION = frozenset((*SITUATION, *GROUND))


@lru_cache(maxsize=256)  # what is prepared for a situation is found again by its identity
def _situation(*values: tuple[str, Any]) -> Situation:
    return Situation(
        **{name: value for name, value in values if name in SITUATION},
        ground=Ground(**{name: value for name, value in values if name in GROUND}),
    )
