"""Getting the kernel ready, whatever state numba's cache is in. A tiny kernel stands in for it."""

import runpy
import signal
import threading
from types import SimpleNamespace

import numba
import pytest

from mathhammer.engines import loading
from mathhammer.engines.sampling import Progress

TINY = "import numba\n@numba.njit(cache=True)\ndef double(n):\n    return 2 * n\n"


class Listening(Progress):
    compiled = False

    def compiling(self):
        self.compiled = True


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Loads the tiny kernel as a new process would, and says whether it had to compile."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "tiny.py").write_text(TINY)

    def load():
        double = runpy.run_path(str(tmp_path / "tiny.py"), run_name=__name__)["double"]
        monkeypatch.setattr(loading, "kernel", SimpleNamespace(double=double))
        monkeypatch.setattr(loading, "_play_nothing", lambda: double(0))
        monkeypatch.setattr(loading, "_loaded", threading.Event())
        loading.load_kernel(progress := Listening())
        assert double(21) == 42
        return progress.compiled

    return load


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", [b"", b"not a pickle"])
def test_a_damaged_cache_is_made_afresh(compiles, tmp_path, suffix, damage):
    assert compiles()
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(damage)
    assert compiles()
    assert not compiles()


def test_a_cache_that_cannot_be_read_or_written_is_done_without(compiles, tmp_path):
    assert compiles()
    (index,) = tmp_path.rglob("*.nbi")
    index.unlink()
    index.mkdir()
    assert compiles()


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
def test_ctrl_c_is_heard_while_the_kernel_compiles(monkeypatch):
    released, finished = threading.Event(), threading.Event()

    def compile_deafly():
        try:
            for _ in range(100):  # the first signal may come before the waiting thread sleeps
                if not released.wait(0.1):
                    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        except KeyboardInterrupt:
            pass  # as LLVM's callbacks do
        finished.set()

    monkeypatch.setattr(loading, "_load", compile_deafly)
    monkeypatch.setattr(loading, "_loaded", threading.Event())
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            loading.load_kernel(Progress())
        assert not finished.is_set()
    finally:
        released.set()
        signal.signal(signal.SIGINT, usual)
