"""`--sweep`: a figure, the values that it takes, and how each changes a scenario."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, located, quoted, suggestion
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import NO_SAVE
from mathhammer.reading.notation import ground, quantities
from mathhammer.reading.profiles.sizes import resized
from mathhammer.reading.questions.options import strings
from mathhammer.reading.text import key, plain

_SPAN = re.compile(r"([\d.+]+?) *(?:\.\.|-|to) *([\d.+]+)(?: *(?::|step|by) *([\d.]+))?")


class _Figure(Struct, frozen=True):
    name: str
    heading: str
    usual: str
    read: Callable[[str], float]
    label: Callable[[float], str]
    apply: Callable[[Scenario, float], Scenario]


class Sweep(Struct, frozen=True):
    name: str
    values: tuple[float, ...]

    def label(self, value: float) -> str:
        return _FIGURES[self.name].label(value)

    def apply(self, scenario: Scenario, value: float) -> Scenario:
        return _FIGURES[self.name].apply(scenario, value)


def as_typed(sweeps: str | Iterable[str] | Mapping[str, Any]) -> tuple[str, ...]:
    """Python may give each figure with its values, as in {"T": [3, 4]}."""
    if isinstance(sweeps, Mapping):
        return tuple(f"{figure}={','.join(strings(values))}" for figure, values in sweeps.items())
    return strings(sweeps)


def read_sweep(text: str) -> Sweep:
    """ "toughness=3..12", "range=6..24:6", "save=2+,4+", or a figure alone for its usual values."""
    match = re.fullmatch(r"([a-z]*)[ =:]*(.*)", plain(text).lower())
    assert match  # both parts may be empty
    figure = next((f for f in _FIGURES.values() if key(match[1]) in (f.name, f.heading)), None)
    if figure is None:
        cure = suggestion(match[1], _FIGURES, f"Use one of {', '.join(_FIGURES)}.")
        raise InputError(f"{quoted(text)} is not a figure that can be swept. {cure}")
    with located(figure.name):
        parts = (match[2] or figure.usual).split(",")
        values = [value for part in parts for value in _values(part.strip(), figure)]
    if len(values) > limits.SWEEP_VALUES:
        raise TooLargeError(f"a sweep can take {limits.SWEEP_VALUES} values at most.")
    return Sweep(figure.name, tuple(dict.fromkeys(values)))


def _values(text: str, figure: _Figure) -> list[float]:
    if not (span := _SPAN.fullmatch(text)):
        return [figure.read(text)]
    first, last, step = (
        figure.read(span[1]),
        figure.read(span[2]),
        quantities.decimal(span[3] or "1"),
    )
    if not step:
        raise InputError("a step of 0 gets nowhere. Use a longer one.")
    if abs(last - first) / step > limits.SWEEP_VALUES:
        raise TooLargeError(
            f"a sweep can take {limits.SWEEP_VALUES} values at most. Use a longer step."
        )
    steps = int(abs(last - first) / step + 1e-9)
    step = step if first <= last else -step
    return [
        figure.read(f"{first + n * step:.6f}".rstrip("0").rstrip(".")) for n in range(steps + 1)
    ]


def _each_model(figure: str) -> Callable[[Scenario, float], Scenario]:
    def apply(scenario: Scenario, value: float) -> Scenario:
        target, change = scenario.target, cast(dict[str, Any], {figure: int(value)})
        (unit,) = target.units
        if any(model.toughness is None for model in unit.models):
            line = f"--sweep {figure} ({target.name}): a vehicle with an Armour Value has none"
            return replace(
                scenario, target=replace(target, not_applied=(*target.not_applied, line))
            )
        unit = replace(unit, models=tuple(replace(model, **change) for model in unit.models))
        return replace(scenario, target=replace(scenario.target, units=(unit,)))

    return apply


def _with_models(scenario: Scenario, value: float) -> Scenario:
    unit = resized(scenario.target.units[0], int(value))
    return replace(scenario, target=replace(scenario.target, units=(unit,)))


def _at_range(scenario: Scenario, value: float) -> Scenario:
    if scenario.situation.range is not None or scenario.situation.half_range:
        raise InputError("--sweep range contradicts --range and --half-range. Use one.")
    return replace(scenario, situation=replace(scenario.situation, range=value))


def _spaced(scenario: Scenario, value: float) -> Scenario:
    if scenario.situation.ground.spacing is not None:
        raise InputError("--sweep spacing contradicts --spacing. Use one.")
    spaced = replace(scenario.situation.ground, spacing=value)
    return replace(scenario, situation=replace(scenario.situation, ground=spaced))


_FIGURES = {
    figure.name: figure
    for figure in (
        _Figure(
            "toughness",
            "t",
            "3..12",
            lambda text: quantities.whole(text, 1),
            lambda value: f"T{value}",
            _each_model("toughness"),
        ),
        _Figure(
            "save",
            "sv",
            "2..7",
            quantities.armour_save,
            lambda value: f"Sv{value}+" if value < NO_SAVE else "Sv-",
            _each_model("save"),
        ),
        _Figure(
            "wounds",
            "w",
            "1..6",
            lambda text: quantities.whole(text, 1, limits.WOUNDS),
            lambda value: f"W{value}",
            _each_model("wounds"),
        ),
        _Figure(
            "models",
            "n",
            "5..20:5",
            lambda text: quantities.whole(text, 1, limits.MODELS),
            lambda value: f"{value} model{'s' * (value != 1)}",
            _with_models,
        ),
        _Figure(
            "spacing", "gap", "0..2:0.5", ground.spacing, lambda value: f'{value:g}" apart', _spaced
        ),
        _Figure("range", "r", "6..48:6", quantities.inches, lambda value: f'{value:g}"', _at_range),
    )
}
