"""Bounded tables for what is worked out once and needed often. No figure depends on them."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Generic, TypeVar, cast

Key = TypeVar("Key")
Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Any])


class Table(dict[Key, Value]):
    """A dict that starts afresh once the sizes of its values add up to more than its `room`."""

    __slots__ = ("_room", "_used")

    def __init__(self, room: int) -> None:
        self._room, self._used = room, 0

    def keep(self, key: Key, value: Value, size: int = 1) -> Value:
        """Enters the value, unless it would take most of the room, and returns it."""
        if 4 * size <= self._room:
            self._used += size
            if self._used > self._room:
                self.clear()
                self._used = size
            self[key] = value
        return value


def by_identity(room: int) -> Callable[[Function], Function]:
    """Works as `lru_cache` does, but knows the first argument by its identity, without a hash."""

    def decorate(function: Function) -> Function:
        table: Table[Hashable, tuple[Any, Any]] = Table(room)

        # The argument is kept too, so that no other object takes its id.
        def of_one(only: Any) -> Any:
            return (table.get(id(only)) or table.keep(id(only), (function(only), only)))[0]

        def of_several(first: Any, *rest: Hashable) -> Any:
            key = id(first), rest
            return (table.get(key) or table.keep(key, (function(first, *rest), first)))[0]

        has_one = function.__code__.co_argcount == 1
        return cast(Function, wraps(function)(of_one if has_one else of_several))

    return decorate


class Same(Generic[Value]):
    """Stands for a value in the keys of tables, where it costs nothing to hash."""

    __slots__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value


@by_identity(1 << 14)
def same(value: Value) -> Same[Value]:
    """Returns the stand-in that equal values share, for as long as they are in use."""
    return _shared(value)


_shared: Callable[[Any], Same[Any]] = lru_cache(maxsize=1 << 14, typed=True)(Same)
