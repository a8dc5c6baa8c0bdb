"""The keywords that may stand in a stat line's brackets without the word "keyword"."""

CORE_KEYWORDS = (
    "aircraft", "battleline", "beast", "character", "chaos", "daemon", "epic hero", "fly",
    "fortification", "grenades", "imperium", "infantry", "monster", "mounted", "psyker", "smoke",
    "swarm", "titanic", "towering", "transport", "vehicle", "walker",
    # The unit types of the older editions
    "artillery", "bike", "building", "cavalry", "chariot", "fast", "flyer",
    "flying monstrous creature", "gargantuan", "heavy vehicle", "independent character",
    "jet pack", "jetbike", "jump", "monstrous creature", "open topped", "skimmer", "super heavy",
    "tank",
)  # fmt: skip

IMPLIED = {
    "independent character": ("character",),
    "monstrous creature": ("monster",),
    "flying monstrous creature": ("monster",),
    "gargantuan": ("monster",),
}
