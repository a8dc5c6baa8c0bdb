"""Makes the functions of the exact loop known to numba. They do not import it themselves."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

from numba.extending import intrinsic, overload, register_jitable

from mathhammer.engines.exact import layout, loop, outcomes

# Without fastmath, each sum has the digits that Python gives it.
OPTIONS = {"fastmath": False, "error_model": "numpy"}


@intrinsic  # type: ignore[untyped-decorator]
def _moved(_: Any, pointer: Any, start: Any) -> tuple[Any, Callable[..., Any]]:
    return pointer(pointer, start), lambda _, builder, __, given: builder.gep(given[0], given[1:])


@overload(outcomes.onward)  # type: ignore[untyped-decorator]
def _onward(numbers: Any, start: Any) -> Callable[..., Any]:
    """Pointers take a third of the time to compile that slices of arrays do."""

    def moved(numbers: Any, start: Any) -> Any:
        return _moved(numbers, start)

    return moved


for _module in (outcomes, layout, loop):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__ and _function is not outcomes.onward:
            register_jitable(no_cfunc_wrapper=True, **OPTIONS)(_function)
