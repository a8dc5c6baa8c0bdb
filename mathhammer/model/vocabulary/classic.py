"""The abilities of 7th edition and the 5th edition house rules."""

from mathhammer.model.abilities import Role, Rule

ATTACKER, TARGET = Role.ATTACKER, Role.TARGET
CLASSIC = "7e 5e-house"

TEMPLATE = Rule(
    "template",
    ATTACKER,
    {CLASSIC: "Hits every model under the teardrop, and ignores cover. Also written R=template."},
    synonyms=("flame template",),
    without=("skill",),
)
DESTROYER = Rule(
    "destroyer", ATTACKER, {"7e": "Rolls on the Destroyer table to wound. Also written SD."}
)
