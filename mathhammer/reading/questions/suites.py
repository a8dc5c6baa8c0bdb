"""Suites for `check`: cases, and the figures that they are held to."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from msgspec import Struct

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.reading.notation import quantities
from mathhammer.reading.profiles.files import check_format
from mathhammer.reading.questions.fights import BOUT, read_fight
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.options import (
    READERS,
    REPEATABLE,
    Options,
    options_of,
    overridden,
    read_metric,
)
from mathhammer.reading.questions.scenarios import read_scenario
from mathhammer.reading.text import key, plain, read_text, shown, tidy
from mathhammer.reading.yaml_tree import Node, Pairs, Problems, parse_yaml
from mathhammer.results.attack import CHANCES, METRICS

FORMAT = 1
FALSE_ALARM = 1e-6
ROUNDING = 1e-9  # what arithmetic may add to an exact figure, relative to 1 or to the figure

_NUMBER = r"[+-]?(?:\d{1,15}(?:\.\d{1,30})?|\.\d{1,30})(?:e[+-]?\d{1,2})? ?%?"
_EXPECTATION = re.compile(
    rf"(?P<sign>[<>]=?|==?)? ?(?P<first>{_NUMBER})(?: ?\.\. ?(?P<last>{_NUMBER}))?", re.ASCII
)
# Unquoted, YAML would take the > of "slain: >= 1" for the start of a block of text.
_BARE_BOUND = re.compile(
    rf"(?im)((?:^|[{{,]) *(?:{'|'.join(METRICS)}) *: +)(>=? *{_NUMBER})(?=[ \t]*(?:[,}}#\r]|$))"
)
_METRIC_KEYS = {key(name): name for name in METRICS}
_DEFAULT_KEYS = ("attacker", "target", "tolerance", "baseline", "fight", "metric", *BOUT, *READERS)
_CASE_KEYS = {key(name): name for name in ("name", "expect", *_DEFAULT_KEYS)}
_SUITE_KEYS = {key(name): name for name in ("format", "cases", "false_alarm", *_DEFAULT_KEYS)}


class Expectation(Struct, frozen=True):
    metric: str
    typed: str
    low: float
    high: float
    figure: float | None  # if it is one, rather than a bound or a range
    strict: bool = False  # the bound itself does not pass


class Case(Struct, frozen=True):
    name: str
    node: Node
    scenario: Scenario
    bout: FightOptions | None  # if it is a fight
    options: Options
    expectations: tuple[Expectation, ...]
    tolerance: float | None
    recorded: bool  # held to the baseline


class Suite(Struct, frozen=True):
    path: Path
    cases: tuple[Case, ...]
    false_alarm: float
    profiles: tuple[Path, ...]  # the files that its cases draw on

    @property
    def baseline_path(self) -> Path:
        return self.path.with_name(f"{self.path.stem}.baseline.json")


def read_tree(path: Path) -> Node:
    return parse_yaml(_BARE_BOUND.sub(r'\1"\2" ', read_text(path)), shown(path))


def is_suite(root: Node) -> bool:
    return any(key(name) == "cases" for name, _, _ in Problems().named(root, "a file"))


def read_suite(path: Path, given: Mapping[str, Any]) -> Suite:
    """`given` holds option values that replace the suite's defaults. Raises every fault."""
    root, problems = read_tree(path), Problems()
    check_format(root, FORMAT)
    top = problems.keyed(root, "a suite", _SUITE_KEYS)
    defaults = overridden(_values(top, problems), given)
    problems.raise_any()
    if "cases" not in top or not isinstance(top["cases"].value, list) or not top["cases"].value:
        raise top.get("cases", root).error(
            'a suite needs "cases:", with a "- name:" item for each.'
        )

    files = Files(path.parent, of_a_suite=True)
    cases: dict[str, Case] = {}
    for node in top["cases"].items():
        faults = len(problems.found)
        fields = problems.keyed(node, "a case", _CASE_KEYS)
        values = overridden(defaults, _values(fields, problems))
        expectations = _expectations(fields.get("expect"), values.get("tolerance"), problems)
        if len(problems.found) == faults:
            with problems.at(node, values.get("name", "")):
                case = _case(node, values, expectations, files)
                if first := cases.get(case.name):
                    raise InputError(
                        f"duplicate case, first given on line {first.node.line}. Rename one."
                    )
                cases[case.name] = case
    problems.raise_any()
    return Suite(
        path, tuple(cases.values()), defaults.get("false_alarm", FALSE_ALARM), files.opened
    )


def _case(
    node: Node, values: Mapping[str, Any], expectations: tuple[Expectation, ...], files: Files
) -> Case:
    for side in ("attacker", "target"):
        if side not in values:
            raise InputError(f'the case has no {side}. Add "{side}:".')
    options = options_of({name: value for name, value in values.items() if name in READERS})
    recorded = values.get("baseline", not expectations)
    if not (recorded or expectations):
        raise InputError('without a baseline, the case checks nothing. Add "expect:".')
    given = {name: values[name] for name in BOUT if name in values}
    if given and not values.get("fight", True):
        raise InputError(f'{" and ".join(given)} need a fight. Remove "fight: false".')
    bout = FightOptions(**given) if given or values.get("fight") else None
    read = partial(read_fight, bout=bout) if bout else read_scenario
    metric = values.get("metric", "damage")
    return Case(
        name=values.get("name") or f"{values['attacker']} into {values['target']}",
        node=node,
        # No environment, so that a suite means the same everywhere.
        scenario=read(values["attacker"], values["target"], options, files, {}, metric=metric),
        bout=bout,
        options=options,
        expectations=expectations,
        tolerance=values.get("tolerance"),
        recorded=recorded,
    )


def _values(fields: Mapping[str, Node], problems: Problems) -> dict[str, Any]:
    values = {}
    for name, node in fields.items():
        if name not in ("format", "cases", "expect") and not node.is_empty:
            with problems.at(node, name):
                values[name] = _value(name, node)
    return values


def _value(name: str, node: Node) -> Any:
    if name in REPEATABLE:
        return READERS[name]([text for text, _ in node.strings(name)])
    text = node.points(name) if name in ("formation", "aim") else node.text(name)
    if name in READERS:
        return READERS[name](text)
    if name in BOUT:
        return BOUT[name](text)
    if name == "metric":
        return read_metric(text)
    if name in ("baseline", "fight"):
        return quantities.yes_or_no(plain(text))
    if name in ("tolerance", "false_alarm"):
        number = float(_decimal(plain(text).lower()))
        if number < 0 or (name == "false_alarm" and not 0 < number < 1):
            raise InputError(f"{quoted(text)} is impossible. Use a small number such as 0.001.")
        return number
    return tidy(text)


def _expectations(
    node: Node | None, tolerance: float | None, problems: Problems
) -> tuple[Expectation, ...]:
    if node is None:
        return ()
    if not isinstance(node.value, Pairs) and not node.is_empty:
        problems.add(node, "expect should name its metrics, as in {damage: 2.59}.")
        return ()
    expectations = []
    for metric, figure in problems.keyed(node, "expect", _METRIC_KEYS).items():
        with problems.at(figure, metric):
            expectations.append(_expectation(metric, figure.text(metric), tolerance))
    return tuple(expectations)


def _expectation(metric: str, text: str, tolerance: float | None) -> Expectation:
    typed = plain(text.replace("≥", ">=").replace("≤", "<=")).strip("\"'").lower()
    if ratio := re.fullmatch(r"(\d{1,15})/([1-9]\d{0,14})", typed, re.ASCII):
        exact, slack = int(ratio[1]) / int(ratio[2]), tolerance or 0
        return Expectation(metric, typed, exact - slack, exact + slack, exact)
    match = _EXPECTATION.fullmatch(typed)
    if match is None or (match["sign"] and match["last"]):
        raise InputError(f'{quoted(text)} is not a figure such as 2.59, ">= 1" or "1.2..1.5".')
    first, last = _decimal(match["first"]), _decimal(match["last"] or match["first"])
    with located(quoted(text)):
        if "%" in typed and metric not in CHANCES:
            raise InputError("this metric is a mean, not a chance. Leave out the %.")
        if metric in CHANCES and max(first, last) > 1:
            raise InputError("a chance is at most 1. For a percentage, add %.")
        if last < first:
            raise InputError("a range runs from low to high.")
    low, high, figure = float(first), float(last), None
    if match["sign"] in (">", ">="):
        high = inf
    elif match["sign"] in ("<", "<="):
        low = -inf
    elif not match["last"]:
        figure = low
        if tolerance is None and not match["first"].lstrip("+-").isdigit():
            tolerance = 0.5 * 10.0 ** int(first.as_tuple().exponent)
    slack, strict = tolerance or 0, match["sign"] in ("<", ">")
    return Expectation(metric, typed, low - slack, high + slack, figure, strict)


def _decimal(text: str) -> Decimal:
    if not re.fullmatch(_NUMBER, text):
        raise InputError(f"{quoted(text)} is not a number.")
    return Decimal(text.rstrip("% ")).scaleb(-2 * text.endswith("%"))
