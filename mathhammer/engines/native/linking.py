"""This processor as LLVM sees it, and how object code for it becomes functions to call."""

import ctypes
from collections.abc import Callable

from llvmlite import binding as llvm

from mathhammer.errors import MachineError

# The kernel's entry points, with a letter for each argument: an integer, or a pointer to anything,
# to Integers or to Floats.
SIGNATURES = {
    "play": "ipipippippi",
    "fill_alias_table": "piipipp",
    "play_unit": "ipipppipipipip",
    "solve_plans": "iIFFIF",
}


def processor() -> tuple[str, str, str]:
    """Its triple, name and features. Object code is good only where all three are the same."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell on every system
        features = ""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def target_machine() -> llvm.TargetMachine:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, name, features = processor()
    target = llvm.Target.from_triple(triple)
    # LLVM's linker for code in memory takes only these relocations on these processors.
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(name, features, opt=3, reloc=relocation, jit=True)


def check_executable_memory() -> None:
    try:
        llvm.check_jit_execution()
    except OSError:
        raise MachineError(
            "this system does not let programs run code that they have compiled, which the "
            "simulation needs. Use --exact."
        ) from None


class Library:
    """Object code, linked into this process. Its functions last as long as it does."""

    def __init__(self, code: bytes) -> None:
        self._code = code  # LLVM may read it in place
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()

    def function(self, name: str) -> Callable[..., None]:
        """It lets go of the GIL while it runs, as ctypes does for any C function."""
        kinds = (ctypes.c_ssize_t if kind == "i" else ctypes.c_void_p for kind in SIGNATURES[name])
        prototype = ctypes.CFUNCTYPE(None, *kinds)
        return prototype(self._engine.get_function_address(name))
