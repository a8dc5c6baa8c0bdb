"""Single re-rolls and known dice. Each is kept for one roll, and may go on any after it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from tests.player.datasheets import Weapon

ROLLS = ("charge", "attacks", "hit", "wound", "save", "damage", "hazard")
COMMAND_REROLL = "reroll one roll"
ONE_OF_THREE = "reroll one hit or wound or damage"
ZERO = "one attack does 0 damage"
REROLLS = {
    "charge": (COMMAND_REROLL,),
    "attacks": (COMMAND_REROLL,),
    "hit": ("reroll one hit", "reroll one hit or wound", ONE_OF_THREE, COMMAND_REROLL),
    "wound": ("reroll one wound", "reroll one hit or wound", ONE_OF_THREE, COMMAND_REROLL),
    "save": ("reroll one save",),
    "hazard": (COMMAND_REROLL,),
    "damage": ("reroll one damage", ONE_OF_THREE, COMMAND_REROLL),
}
KEPT_FOR = re.compile(r"(.*) is kept for the (\w+?)(?: roll(?: of)?|s against) ?(.*?)\.?")
NAMES = {
    "Command Re-roll": COMMAND_REROLL,
    "The target's re-roll": "reroll one save",
    "The target's known die": "one save is",
    "The target's change to 6": "change one save to 6",
    "The target's 0 damage": ZERO,
}
KeptFor = Mapping[str, tuple[str, str]]  # by die: the roll, and the weapon


def kept_for(notes: Iterable[str]) -> KeptFor:
    """What mathhammer says that it chose."""
    found = filter(None, map(KEPT_FOR.fullmatch, notes))
    return {
        NAMES.get(die, die.strip('"')): (roll, gun)
        for die, roll, gun in map(re.Match.groups, found)
    }


class Reserves:
    """One player's, against or with these `weapons`. No two of his dice have the same phrase."""

    def __init__(self, shared: tuple[str, ...], weapons: Sequence[Weapon], choices: KeptFor):
        self.shared, self.weapons, self.choices = shared, weapons, choices
        self.spent: set[str] = set()

    def reroll(self, roll: str, weapon: Weapon | None) -> bool:
        """Use up a single re-roll, if one is at hand."""
        dice = dice_for(roll, weapon, self.shared)[0]
        return any(self.spend(die, roll, weapon) for die in dice)

    def known_die(self, roll: str, weapon: Weapon, is_wanted) -> int | None:
        """Use up a known die, if one is at hand whose face `is_wanted`."""
        for die in dice_for(roll, weapon, self.shared)[1]:
            if die not in self.spent and is_wanted(int(die[-1])) and self.spend(die, roll, weapon):
                return int(die[-1])
        return None

    def change(self, roll: str, weapon: Weapon) -> bool:
        """Use up a change to 6, if one is at hand."""
        named = (roll, *["hit or wound"] * (roll in ("hit", "wound")), *["roll"] * (roll != "save"))
        dice = (f"change one {each} to 6" for each in named)
        return any(die in self.shared and self.spend(die, roll, weapon) for die in dice)

    def zeroes(self, weapon: Weapon) -> bool:
        dice = (ZERO, "another attack does 0 damage")
        return any(die in self.shared and self.spend(die, "save", weapon) for die in dice)

    def spend(self, die: str, roll: str, weapon: Weapon | None) -> bool:
        if die in self.spent:
            return False
        choice = self.choices.get(die.replace("another", "one")) or self.choices.get(die[:-2])
        if (
            choice
            and roll != "hazard"
            and self.moment(roll, weapon.label if weapon else "") < self.moment(*choice)
        ):
            return False
        self.spent.add(die)
        return True

    def moment(self, roll: str, label: str) -> tuple[int, int, int]:
        """Shots come before the charge, and blows after it."""
        for at, weapon in enumerate(self.weapons):
            if weapon.label == label:
                return 2 * weapon.melee, at, ROLLS.index(roll)
        return 1, 0, 0


@cache
def dice_for(roll: str, weapon: Weapon | None, shared: tuple[str, ...]) -> tuple[list, list]:
    """The re-rolls and the known dice. A weapon's own come first."""
    phrases = (weapon.abilities if weapon else ()) + shared
    any_roll = ["one roll is"] * (roll != "save")
    known = [phrase for phrase in phrases if phrase.startswith((f"one {roll} is", *any_roll))]
    return [phrase for phrase in phrases if phrase in REROLLS[roll]], known
