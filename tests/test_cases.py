"""Every case with a known answer, on both engines."""

from pathlib import Path

import pytest
import yaml

import mathhammer

TRIALS = 200_000
# An event that no trial saw has a standard error of 0, so allow for a few having been missed.
RARE = 15 / TRIALS


def cases():
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml")):
        suite = yaml.safe_load(path.read_bytes())
        for case in suite.pop("cases"):
            yield pytest.param(suite | case, id=f"{path.stem}: {case['name']}")


def answer(case, **engine):
    not_options = ("name", "attacker", "target", "expect", "tolerance", "fight")
    options = {key: value for key, value in case.items() if key not in not_options}
    ask = mathhammer.fight if case.get("fight") else mathhammer.attack
    return ask(case["attacker"], case["target"], **options, **engine).metrics


@pytest.mark.parametrize("case", list(cases()))
def test_exact_answer_is_within_the_tolerance(case):
    metrics = answer(case, exact=True)
    means = {name: metrics[name].mean for name in case["expect"]}
    assert means == pytest.approx(case["expect"], abs=case["tolerance"])


@pytest.mark.parametrize("case", list(cases()))
def test_simulated_answer_is_within_five_standard_errors(case):
    metrics = answer(case, trials=TRIALS)
    for name, expected in case["expect"].items():
        allowed = max(5 * metrics[name].stderr, RARE) + case["tolerance"]
        assert metrics[name].mean == pytest.approx(expected, abs=allowed), name
