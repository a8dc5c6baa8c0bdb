"""The editions, and the families that write their figures alike."""

from enum import Enum, StrEnum


class Family(Enum):
    MODERN = "modern"


class Edition(StrEnum):
    ELEVENTH = "11e"
    TENTH = "10e"

    @property
    def family(self) -> Family:
        return Family.MODERN


DEFAULT_EDITION = Edition.ELEVENTH
