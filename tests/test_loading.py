"""Getting the kernel ready, whatever state its cache is in."""

import json
import os
import re
import signal
import stat
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_all_start_methods, get_context
from pathlib import Path
from unittest.mock import Mock

import pytest
from llvmlite import binding as llvm

import mathhammer
from mathhammer.engines.exact import running
from mathhammer.engines.native import cache, compiling, linking, loading

CHECKOUT = Path(__file__).parent.parent
MATCHUP = ("10x bolt rifle", "marines")
KEY, CODE = b"k" * 32, bytes(range(1, 256))
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and permissions")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHHAMMER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def start_query(*python_options, options=(), **popen_options):
    command = [sys.executable, *python_options, "-m", "mathhammer", "attack", *MATCHUP, *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*command, "--format", "json"], cwd=CHECKOUT, **pipes, **popen_options)


def finished(query):
    stdout, stderr = query.communicate()
    assert query.returncode == 0, stderr
    return json.loads(stdout), stderr


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data[:100] + bytes(4) + data[104:],
        lambda data: bytes(4) + data[4:],
    ],
)
def test_a_damaged_file_is_not_loaded(folder, damage):
    cache.write(KEY, CODE)
    assert cache.read(KEY) == CODE
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.read(KEY) is None


def test_a_file_for_another_source_or_processor_is_not_loaded(folder):
    cache.write(KEY, CODE)
    assert cache.read(b"x" * 32) is None
    assert cache.read(KEY[:-1] + b"x") is None  # though it would have the same name


def test_another_numba_makes_the_cache_stale(tmp_path, monkeypatch):
    usual = cache.fingerprint()
    assert cache.fingerprint() == usual
    (tmp_path / "numba.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "numba")
    assert cache.fingerprint() != usual


def test_a_cache_that_cannot_be_written_is_done_without(folder, caplog):
    cache.write(KEY, CODE)
    (file,) = folder.iterdir()
    file.unlink()
    file.mkdir()
    cache.write(KEY, CODE)
    assert cache.read(KEY) is None
    assert list(folder.iterdir()) == [file]
    assert f"cannot be kept in {folder}" in caplog.text


def test_numbas_settings_file_makes_the_cache_stale(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    keys = {cache.fingerprint()}
    for setting in ("opt: 0", "opt: 1"):
        Path(".numba_config.yaml").write_text(setting, encoding="utf-8")
        keys.add(cache.fingerprint())
    assert len(keys) == 3


@posix_only
@pytest.mark.parametrize("writers", [stat.S_IWGRP, stat.S_IWOTH])
def test_code_that_others_could_have_written_is_not_loaded(folder, writers):
    cache.write(KEY, CODE)
    for path in (folder, *folder.iterdir()):
        mode = path.stat().st_mode
        path.chmod(mode | writers)
        assert cache.read(KEY) is None
        path.chmod(mode)
        assert cache.read(KEY) == CODE


@posix_only
def test_code_that_another_user_owns_is_not_loaded(folder, monkeypatch):
    cache.write(KEY, CODE)
    if os.geteuid() == 0:
        os.chown(next(folder.iterdir()), 12345, -1)
    else:
        monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert cache.read(KEY) is None


@posix_only
def test_code_is_not_kept_in_a_shared_folder(folder, caplog):
    folder.mkdir()
    folder.chmod(0o1777)
    cache.write(KEY, CODE)
    assert not list(folder.iterdir())
    assert "Other users can write there" in caplog.text


@posix_only
def test_code_is_kept_private_whatever_the_umask(folder):
    before = os.umask(0)
    try:
        cache.write(KEY, CODE)
    finally:
        os.umask(before)
    assert cache.read(KEY) == CODE


def test_denied_executable_memory_points_to_the_exact_engine(run, monkeypatch):
    monkeypatch.setattr(loading, "_kernel", None)
    monkeypatch.setattr(llvm, "check_jit_execution", Mock(side_effect=PermissionError(1, "denied")))
    status, _, said = run("attack", *MATCHUP)
    assert status == 2
    assert "Use --exact" in said
    for patience in (10**6, 0):  # the loop as Python, and then numpy
        monkeypatch.setattr(running, "_patience", patience)
        # Of 9 shots, 2/3 hit, 1/2 wound and 1/3 pass the save.
        found = mathhammer.attack("9x A1 BS3+ S4 AP0 D1", "T4 Sv3+ W9", exact=True)
        assert found.damage.mean == pytest.approx(1)


def test_a_small_exact_question_loads_no_compiled_code(folder):
    query = start_query("-X", "importtime", options=["--exact"])
    assert "llvmlite" not in finished(query)[1]


@pytest.mark.slow
def test_exact_questions_compile_only_when_python_has_taken_as_long(folder):
    def suite(cases):
        volleys = [f"{n}x A2 BS3+ S4 AP0 D1 [lethal hits]" for n in range(5, 5 + cases)]
        command = [
            sys.executable,
            "-m",
            "mathhammer",
            "compare",
            *volleys,
            "--exact",
            "--threads=1",
        ]
        targets = [f"--vs={n}x T4 Sv3+ W2" for n in range(5, 15)]
        return subprocess.run([*command, *targets], cwd=CHECKOUT, capture_output=True, check=True)

    suite(3)
    assert not folder.exists()
    assert suite(60).stderr.count(b"Compiling the kernel") == 1
    assert len(list(folder.iterdir())) == 1


@pytest.mark.slow
def test_two_processes_mend_a_damaged_cache_at_once_and_a_third_needs_no_numba(folder):
    cache.write(cache.fingerprint(), CODE)
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-8] + bytes(8))
    (first, said), (second, also_said) = map(finished, [start_query(), start_query()])
    assert "Compiling" in said + also_said

    third, imports = finished(start_query("-X", "importtime"))
    assert first == second == third
    assert "llvmlite" in imports
    assert "numba" not in imports
    assert list(folder.iterdir()) == [file]


@posix_only
def test_ctrl_c_is_heard_while_the_kernel_compiles(folder):
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start_query("-X", "importtime", preexec_fn=listening) as query:
        assert any(line.rstrip().endswith(" numba") for line in query.stderr)
        query.send_signal(signal.SIGINT)
        assert query.communicate()[0] == ""
    assert query.returncode == 130
    assert not folder.exists()


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & {*get_all_start_methods()}))
def test_a_worker_process_gives_the_same_figures(method):
    here = mathhammer.attack(*MATCHUP, trials=1000)
    with ProcessPoolExecutor(1, get_context(method)) as worker:
        assert worker.submit(mathhammer.attack, *MATCHUP, trials=1000).result() == here


def test_the_compiled_kernel_calls_nothing_outside_itself():
    module = compiling.standalone_module(linking.target_machine())
    values = (*module.functions, *module.global_variables)
    # These are single instructions. Others, such as llvm.memset, would call the C library.
    arithmetic = "[su](min|max|add|sub|mul)|fshl"
    built_in = rf"llvm\.({arithmetic}|vector|assume|trap|lifetime|experimental|masked|x86)"
    assert [v.name for v in values if v.is_declaration and not re.match(built_in, v.name)] == []
    offered = [f.name for f in module.functions if f.linkage == llvm.Linkage.external]
    assert {name for name in offered if not name.startswith("llvm.")} == {*linking.SIGNATURES}
