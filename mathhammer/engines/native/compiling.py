"""Has numba compile the kernel, into object code that needs neither numba nor Python."""

from collections.abc import Callable, Mapping

import numba
from llvmlite import binding as llvm

from mathhammer.engines.exact import for_numba, loop
from mathhammer.engines.native.linking import SIGNATURES, target_machine
from mathhammer.engines.simulation import aiming, kernel

_SOURCES: dict[str, tuple[Callable[..., None], Mapping[str, object]]] = {
    "play": (kernel.play, kernel.OPTIONS),
    "fill_alias_table": (kernel.fill_alias_table, kernel.OPTIONS),
    "play_unit": (aiming.play_unit, kernel.OPTIONS),
    "solve_plans": (loop.solve_plans, for_numba.OPTIONS),
}
_KINDS = {
    "i": numba.types.intp,
    "p": numba.types.voidptr,
    "I": numba.types.CPointer(numba.types.int64),
    "F": numba.types.CPointer(numba.types.float64),
}
_TRAP = """
define void @"{name}"() {{
  call void @llvm.trap()
  unreachable
}}
"""


def object_code() -> bytes:
    machine = target_machine()
    # NUMBA_DISABLE_JIT is for debugging other code: the kernel cannot run as Python.
    disabled, numba.config.DISABLE_JIT = numba.config.DISABLE_JIT, False
    try:
        return bytes(machine.emit_object(standalone_module(machine)))
    finally:
        numba.config.DISABLE_JIT = disabled


def standalone_module(machine: llvm.TargetMachine) -> llvm.ModuleRef:
    """The entry points, under their own names, and with nothing left for a linker to find."""
    module, *others = map(_compiled, SIGNATURES)
    for other in others:
        module.link_in(other)
    # numba's wrappers call into Python to report an exception. Once nothing else can be called
    # from outside, LLVM sees that the kernel raises none, and drops those calls.
    passes = llvm.create_new_module_pass_manager()
    passes.add_ipsccp_pass()
    passes.add_always_inliner_pass()
    passes.add_instruction_combine_pass()
    passes.add_simplify_cfg_pass()
    passes.add_global_dead_code_eliminate_pass()
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    passes.run(module, llvm.create_pass_builder(machine, tuning))
    _define_what_is_missing(module)
    module.verify()
    return module


def _compiled(name: str) -> llvm.ModuleRef:
    signature = numba.types.void(*(_KINDS[letter] for letter in SIGNATURES[name]))
    source, options = _SOURCES[name]
    function = numba.cfunc(signature, **options)(source)
    module = llvm.parse_assembly(function.inspect_llvm())
    for value in (*module.functions, *module.global_variables):
        if value.name == function.native_name:
            value.name = name
        elif not value.is_declaration:
            value.linkage = "internal"
    return module


def _define_what_is_missing(module: llvm.ModuleRef) -> None:
    """LLVM may keep a path that is never taken, and it could not be linked with names unknown."""
    declared = [each.name for each in module.functions if each.is_declaration]
    functions = [name for name in declared if not name.startswith("llvm.")]
    variables = [each.name for each in module.global_variables if each.is_declaration]
    definitions = ["declare void @llvm.trap()"]
    definitions += [_TRAP.format(name=name) for name in functions]
    definitions += [f'@"{name}" = global i64 0' for name in variables]
    module.link_in(llvm.parse_assembly("\n".join(definitions)))
    for name in functions:
        module.get_function(name).linkage = "internal"
    for name in variables:
        module.get_global_variable(name).linkage = "internal"
