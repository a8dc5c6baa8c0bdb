"""Psychic powers and Morale."""

from mathhammer.model.effects import EffectKind
from mathhammer.model.vocabulary import modern
from mathhammer.model.vocabulary.classic.terms import (
    ATTACKER,
    CLASSIC,
    EITHER,
    EITHER_WAY,
    HOUSE,
    SEVENTH,
    attacker,
    target,
)

# Psychic powers

PSYCHIC = modern.PSYCHIC.means({CLASSIC: "A tag for conditions. Every witchfire has it."})
WITCHFIRE = EffectKind(
    "witchfire N",
    ATTACKER,
    {
        SEVENTH: "Fires if N psychic dice (its Warp Charge; 1 if left out) show 4+, and it is not "
        "denied. Two 6s are Perils.",
        HOUSE: "Fires on a Leadership test. A double 1 or 6 is Perils.",
    },
    synonyms=("warp charge N",),
    written=EITHER_WAY,
)
PSYCHIC_DICE = attacker(
    "psychic dice N",
    {SEVENTH: "Dice spent on each power. A witchfire without it takes two for each Warp Charge."},
    "N psychic dice",
)
NOVA = EffectKind("nova", ATTACKER, {SEVENTH: "Each shot hits without a roll."}, without=("skill",))
BEAM = EffectKind("beam", ATTACKER, {SEVENTH: "Hits every model on one line."}, without=("skill",))
FOCUSSED = attacker(
    "focussed",
    {SEVENTH: "With --precision and a success to spare, a witchfire goes for the first character."},
    "focused",
)
PSYCHIC_SHRIEK = EffectKind(
    "psychic shriek",
    ATTACKER,
    {SEVENTH: "A hit causes 3D6 wounds less the unit's Leadership, with no armour or cover save."},
    without=("strength",),
)
PURGE_SOUL = EffectKind(
    "purge soul",
    ATTACKER,
    {
        SEVENTH: "A hit wounds one model, with no armour or cover save, unless his D6 and "
        "Leadership beat the psyker's."
    },
    without=("strength",),
)
HAEMORRHAGE = EffectKind(
    "haemorrhage",
    ATTACKER,
    {
        SEVENTH: "A hit wounds one model for each of two Toughness tests that he fails, with no "
        "armour or cover save. After each death another model takes one test."
    },
    without=("strength",),
)
CRUSH = EffectKind(
    "crush",
    ATTACKER,
    {SEVENTH: "A hit on one model has Strength 2D6 and AP D6. An 11 or 12 wounds or penetrates."},
    without=("strength",),
)
DAEMONOLOGY = attacker("daemonology", {SEVENTH: "Any double is Perils."})
FORCE = attacker(
    "force",
    {
        SEVENTH: 'With "psychic dice N", a Warp Charge 1 power gives the weapon Instant Death.',
        HOUSE: "A power weapon. Once a round, a Leadership test slays a model that it has wounded.",
    },
    "force weapon",
)
DENY_THE_WITCH = modern.DENY_THE_WITCH.means(
    {SEVENTH: "Spends N dice on each power, and needs a 6 for each of the caster's successes."}
)
MASTERY_LEVEL = EffectKind(
    "mastery level N",
    EITHER,
    {SEVENTH: "A psyker's level, 1 if not given. +1 to deny for a psyker, +1 for a higher one."},
)
ADAMANTIUM_WILL = target("adamantium will", {SEVENTH: "+1 to the whole unit's Deny dice."})

# Morale

PINNING = attacker(
    "pinning",
    {
        SEVENTH: "With --morale, an unsaved wound forces a Leadership test.",
        HOUSE: "With --morale, a casualty forces a Leadership test, at -1 for each unsaved wound.",
    },
)
LEADERSHIP = target("+N leadership", {CLASSIC: "Changes Leadership, up to 10."}, "+N ld")
FEARLESS = EffectKind(
    "fearless", EITHER, {CLASSIC: "The whole unit never flees, fears or is pinned."}
)
STUBBORN = target("stubborn", {CLASSIC: "The whole unit ignores penalties to Morale and Pinning."})
KNOW_NO_FEAR = EffectKind(
    "and they shall know no fear",
    EITHER,
    {SEVENTH: "Passes Fear tests, and fights on if a Sweeping Advance catches it."},
    synonyms=("atsknf",),
)
