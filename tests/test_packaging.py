"""What an installer is told."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(("machine", "takes_later"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_is_kept_to_the_last_releases_with_wheels(machine, takes_later):
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    wanted = [Requirement(each) for each in PROJECT["dependencies"]]
    wanted = [each for each in wanted if not each.marker or each.marker.evaluate(mac)]
    for name, last, later in (("llvmlite", "0.45.1", "0.46"), ("numba", "0.62.1", "0.63")):
        bounds = [each.specifier for each in wanted if each.name == name]
        assert all(last in bound for bound in bounds)
        assert all(later in bound for bound in bounds) is takes_later
