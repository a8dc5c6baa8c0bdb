"""The editions, and the families that write their figures alike."""

from enum import Enum, StrEnum, auto
from functools import cached_property


class Family(Enum):
    MODERN = auto()
    CLASSIC = auto()
    BATTLE_MANUAL = auto()


class Edition(StrEnum):
    ELEVENTH = "11e"
    TENTH = "10e"
    NINTH = "9e"
    SEVENTH = "7e"
    FIFTH_HOUSE = "5e-house"
    BATTLE_MANUAL = "1992"

    @cached_property
    def family(self) -> Family:
        return _FAMILIES.get(self, Family.MODERN)

    @property
    def models_have_skill(self) -> bool:
        """Whether skill, Strength and attacks belong to the model rather than to the weapon."""
        return self not in ("10e", "11e")


_FAMILIES = {
    Edition.SEVENTH: Family.CLASSIC,
    Edition.FIFTH_HOUSE: Family.CLASSIC,
    Edition.BATTLE_MANUAL: Family.BATTLE_MANUAL,
}

DEFAULT_EDITION = Edition.ELEVENTH
