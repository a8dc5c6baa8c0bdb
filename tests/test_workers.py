"""How many workers share a batch, and what happens when they fail."""

import gc
import math
import os
import pickle
import subprocess
import sys
import weakref
from concurrent import futures
from functools import partial
from multiprocessing import get_context
from types import SimpleNamespace

import pytest

import mathhammer
from mathhammer import cores
from mathhammer.analysis.batch import Workers, few_collections
from mathhammer.errors import MachineError
from mathhammer.reading.notation.effects import read_abilities

V1 = "4:memory:/box\n2:cpu,cpuacct:/docker/box\n0::/"
PERIOD = {"cpu,cpuacct/cpu.cfs_period_us": "100000"}


@pytest.mark.parametrize(
    ("groups", "files", "quota"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, 1.5),
        ("0::/", {"cpu.max": "max 100000"}, math.inf),
        ("0::/pod/box", {"pod/cpu.max": "50000 100000", "pod/box/cpu.max": "max 100000"}, 0.5),
        (V1, {"cpu,cpuacct/cpu.cfs_quota_us": "200000", **PERIOD}, 2),
        (V1, {"cpu,cpuacct/cpu.cfs_quota_us": "-1", **PERIOD}, math.inf),
        (None, {}, math.inf),
    ],
)
def test_a_containers_quota_is_read(tmp_path, groups, files, quota):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n", encoding="utf-8")
    assert cores.quota(tmp_path) == quota


def test_half_a_core_of_quota_is_one_worker(monkeypatch):
    monkeypatch.setattr(cores, "quota", lambda: 0.5)
    assert cores.available_cores() == 1


def test_a_worker_that_dies_gives_a_plain_error():
    with (
        futures.ProcessPoolExecutor(1, get_context("spawn")) as executor,
        pytest.raises(MachineError, match="worker process was stopped"),
    ):
        Workers(executor=executor).map(os._exit, [9], 1)


def test_a_dead_worker_is_not_taken_for_a_failed_check(run, monkeypatch):
    def die(*_):
        raise MachineError("a worker process was stopped")

    monkeypatch.setattr(Workers, "resolve", die)
    outcome = run("compare", "A1 BS3+ S4", "A2 BS3+ S4", "--vs", "T4")
    assert (outcome.status, outcome.stderr) == (2, "Error: a worker process was stopped\n")


def test_a_pool_of_interpreters_gives_the_same_figures(monkeypatch):
    class StandIn(futures.Executor):
        """It takes no work, as no other interpreter can import numpy."""

    if not (pool := getattr(futures, "InterpreterPoolExecutor", None)):  # before Python 3.14
        module = SimpleNamespace(InterpreterPoolExecutor=(pool := StandIn))
        monkeypatch.setitem(sys.modules, "concurrent.futures.interpreter", module)
    question = ["A1 BS3+ S4", "A2 BS3+ S4"], "T4"
    with pool() as executor:
        shared = mathhammer.compare(*question, exact=True, executor=executor)
    assert shared.results == mathhammer.compare(*question, exact=True).results


def test_a_new_process_can_unpickle_an_effect_before_any_other_import():
    (effect,) = read_abilities(["invulnerable 4+"], "")
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).kind.phrase)"
    worker = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(effect), capture_output=True, check=True
    )
    assert worker.stdout.strip() == b"invulnerable N+"


def test_old_garbage_is_collected_over_a_run_of_large_calls(request):
    class Evicted:
        pass

    request.addfinalizer(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(700, 10, 10)
    entry = Evicted()
    entry.itself, watch = entry, weakref.ref(entry)
    gc.collect()
    del entry
    # Python searches the old only once they have grown by a quarter.
    kept, each = [], max(30_000, len(gc.get_objects()) // 10)
    for _ in range(15):
        with few_collections():
            kept += [[] for _ in range(each)]
        kept += [[] for _ in range(1_000)]
    assert watch() is None
