"""The compiled code of both engines: how it is made, kept on disk and loaded."""

from collections.abc import Callable

# Each is called as a compilation begins, since there will be a wait.
LISTENERS: set[Callable[[], None]] = set()
