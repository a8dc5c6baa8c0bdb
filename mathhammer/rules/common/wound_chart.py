"""Strength against Toughness, as the editions before 8th read it."""

from mathhammer.rules.planning.d6 import NEVER


def to_wound(strength: int, toughness: int) -> int:
    """Returns the face needed, or NEVER."""
    shortfall = toughness - strength
    return NEVER if shortfall >= 4 else min(max(4 + shortfall, 2), 6)
