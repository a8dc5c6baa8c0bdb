"""Frozen values: dice, abilities, weapons, units and the situation they meet in."""
