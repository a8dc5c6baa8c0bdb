"""Every ability that mathhammer can read, and what it does in each edition that has it.

There is a module for each family of editions. A phrase is entered once, and an older family that
has it too adds its own meaning.
"""

from mathhammer.model.vocabulary import battle_manual, classic, modern

__all__ = ["battle_manual", "classic", "modern"]
