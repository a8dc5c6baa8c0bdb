"""How many cores this process may use."""

import math
import os
from contextlib import suppress
from functools import cache
from pathlib import Path


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return math.ceil(min(cores or 1, quota()))


@cache
def quota(root: Path = Path("/")) -> float:
    """Returns the cores' worth of time that Linux allows, as it may in a container."""
    least = math.inf
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text("utf-8", "replace").splitlines():
            _, controllers, group = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                own = Path(group.lstrip("/"))
                for each in (own, *own.parents):
                    least = min(least, _quota_of(root / "sys/fs/cgroup" / controllers / each))
    return least


def _quota_of(group: Path) -> float:
    """The two versions of control groups write no limit as "max" and as -1."""
    for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):
            time, period = (int(n) for name in names for n in (group / name).read_bytes().split())
            if time > 0:
                return time / period
    return math.inf
