"""Shares a test's many cases between the quick tier and the slow one."""

import pytest


def tiered(cases, *, quick):
    """Keeps the first `quick` cases in the quick tier, and leaves the others to `-m slow`."""
    return [
        pytest.param(case, marks=[pytest.mark.slow] * (at >= quick))
        for at, case in enumerate(cases)
    ]
