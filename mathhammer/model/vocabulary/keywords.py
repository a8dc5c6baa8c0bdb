"""The keywords that may stand in a stat line's brackets without the word "keyword"."""

from collections.abc import Iterable

CORE_KEYWORDS = (
    "aircraft", "battleline", "beast", "character", "chaos", "daemon", "epic hero", "fly",
    "fortification", "grenades", "imperium", "infantry", "monster", "mounted", "psyker", "smoke",
    "swarm", "titanic", "towering", "transport", "vehicle", "walker",
    # The unit types of the older editions
    "artillery", "bike", "building", "cavalry", "chariot", "fast", "flyer",
    "flying monstrous creature", "gargantuan", "heavy vehicle", "independent character",
    "jet pack", "jetbike", "jump", "monstrous creature", "open topped", "skimmer", "super heavy",
    "tank", "flying gargantuan creature", "gargantuan creature", "jet pack infantry",
    "jump infantry", "super heavy flyer", "super heavy vehicle", "super heavy walker",
    "zooming flyer",
    # What keeps gas out, in the 1992 Battle Manual
    "respirator", "sealed armour",
)  # fmt: skip

_IMPLIED = {
    "independent character": ("character",),
    "monstrous creature": ("monster",),
    "flying monstrous creature": ("monster",),
    "gargantuan": ("monster",),
    "gargantuan creature": ("gargantuan", "monster"),
    "flying gargantuan creature": ("flying monstrous creature", "gargantuan", "monster"),
    "jet pack infantry": ("jet pack", "infantry"),
    "jump infantry": ("jump", "infantry"),
    "super heavy flyer": ("super heavy", "flyer"),
    "super heavy vehicle": ("super heavy",),
    "super heavy walker": ("super heavy", "walker"),
    "zooming flyer": ("flyer",),
}


def with_implied(keywords: Iterable[str]) -> frozenset[str]:
    return frozenset(word for keyword in keywords for word in (keyword, *_IMPLIED.get(keyword, ())))
