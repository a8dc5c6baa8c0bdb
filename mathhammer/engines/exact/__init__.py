"""The exact engine: Plans into probabilities, by a compiled loop or else by numpy."""

from mathhammer.engines.exact.solver import solve, transitions

__all__ = ["solve", "transitions"]
