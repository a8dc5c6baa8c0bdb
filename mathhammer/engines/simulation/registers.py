"""Look-ups in a table so small that it fits the vector registers of an AVX-512 processor.

One instruction there picks 16 numbers out of 32, but LLVM does not find it in a plain loop. Other
processors read every table from memory, and get the same figures.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import for_range, get_or_insert_function, intp_t
from numba.extending import intrinsic

from mathhammer.engines.native.linking import processor
from mathhammer.engines.simulation.instructions import BLOCK

AVAILABLE = "+avx512f" in processor()[2].split(",")

_WIDTH = 16  # numbers in a register
_VECTOR = ir.VectorType(ir.IntType(32), _WIDTH)
_PICK, _PICK_NAME = ir.FunctionType(_VECTOR, [_VECTOR] * 3), "llvm.x86.avx512.vpermi2var.d.512"


def _look_up(_: Any, size: Any, table: Any, places: Any, found: Any) -> Any:
    """Sets a block, `found`, to `table[places]`. It reads `size` entries of the table."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def vector(argument: int, at: Any) -> Any:
            array = context.make_array(signature.args[argument])(context, builder, values[argument])
            return builder.gep(builder.bitcast(array.data, _VECTOR.as_pointer()), [at])

        def among(held: list[Any], wanted: Any) -> Any:
            if len(held) == 2:
                pick = get_or_insert_function(builder.module, _PICK, _PICK_NAME)
                return builder.call(pick, (held[0], wanted, held[1]))
            half = len(held) // 2
            bit = builder.and_(wanted, _VECTOR([half * _WIDTH] * _WIDTH))
            is_low = builder.icmp_unsigned("==", bit, _VECTOR(None))
            return builder.select(is_low, among(held[:half], wanted), among(held[half:], wanted))

        if AVAILABLE:
            registers = range(size.literal_value // _WIDTH)
            held = [builder.load(vector(1, intp_t(at)), align=4) for at in registers]
            with for_range(builder, intp_t(BLOCK // _WIDTH)) as loop:
                wanted = builder.load(vector(2, loop.index), align=4)
                builder.store(among(held, wanted), vector(3, loop.index), align=4)

    return types.void(size, table, places, found), build


look_up: Any = intrinsic(prefer_literal=True)(_look_up)
