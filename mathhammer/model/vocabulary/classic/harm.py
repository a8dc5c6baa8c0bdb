"""Allocation, saves, damage and vehicles."""

from mathhammer.model.effects import EffectKind
from mathhammer.model.vocabulary import modern
from mathhammer.model.vocabulary.classic.terms import (
    BARE,
    CLASSIC,
    EITHER,
    EITHER_WAY,
    HOUSE,
    SEVENTH,
    attacker,
    target,
)

# Allocation and saves

PRECISION_SHOTS = attacker(
    "precision shots", {SEVENTH: "With --precision, 6s to hit go to the first character."}
)
PRECISION_STRIKES = attacker(
    "precision strikes",
    {SEVENTH: "With --precision, 6s to hit in melee go to the first character."},
)
LOOK_OUT_SIR = target(
    "look out sir",
    {
        SEVENTH: "Every character tries it unasked: on 4+ (independent characters 2+) his wound "
        "goes to the first model left that is no character."
    },
    "look out sir!",
)
NO_LOOK_OUT_SIR = target("no look out sir", {SEVENTH: "A character takes his own wounds."})
POWER_WEAPON = attacker(
    "power weapon", {HOUSE: "No armour save or Feel No Pain. A 6 to penetrate adds D3."}
)
INVULNERABLE = modern.INVULNERABLE.means({CLASSIC: "A save that ignores AP. Also written 4++."})
IGNORES_INVULNERABLE = modern.IGNORES_INVULNERABLE.means({CLASSIC: "Allows no invulnerable save."})
DAEMON = EffectKind("daemon", EITHER, {SEVENTH: "A 5+ invulnerable save, and Fear."})
STORM_SHIELD = EffectKind(
    "storm shield", EITHER, {HOUSE: "A 4+ invulnerable save, and no attack for a second weapon."}
)
REROLL_SAVES = modern.REROLL_SAVES.means({CLASSIC: "Re-rolls failed saves."})
REROLL_SAVES_OF_1 = modern.REROLL_SAVES_OF_1.means({CLASSIC: "Re-rolls saves of 1."})
COVER = target(
    "cover N+",
    {
        SEVENTH: "The model has this cover save. Plain --cover is 5+.",
        HOUSE: "The unit has this cover save, if half its models do. Plain --cover is 5+.",
    },
    "N+ cover",
    "cover save N+",
)
BEHIND_COVER = target(
    "behind cover N+",
    {
        SEVENTH: "In the open behind cover: this save, except against a barrage.",
        HOUSE: "In the open behind cover, which stops shots with an AP worse than N. A blast "
        'allows no save for it, but drifts twice D6" on an arrow.',
    },
)
BETTER_COVER = target("+N to cover", {CLASSIC: "Improves the cover save. Open ground is 7+."})
IGNORES_COVER = modern.IGNORES_COVER.means({CLASSIC: "Allows no cover save."})
STEALTH = modern.STEALTH.means({CLASSIC: "+1 to the whole unit's cover save: 6+ in the open."})
SHROUDED = target("shrouded", {SEVENTH: "+2 to the whole unit's cover save: 5+ in the open."})
NIGHT_FIGHTING = target("night fighting", {SEVENTH: "Stealth, except against Night Vision."})
NIGHT_VISION = attacker("night vision", {SEVENTH: "The whole unit ignores Night Fighting."})
GONE_TO_GROUND = target(
    "gone to ground",
    {SEVENTH: "+1 to the cover save.", HOUSE: "+2 to the cover save."},
    "go to ground",
    "pinned",
)
JINK = target("jink", {SEVENTH: "The unit jinks, for a 4+ cover save."}, "jinking")
SKILLED_RIDER = target(
    "skilled rider",
    {
        SEVENTH: "+1 to the whole unit's Jink save, and it passes Dangerous Terrain tests.",
        HOUSE: "Re-rolls Dangerous Terrain tests.",
    },
)
EVASION = target("evasion", {HOUSE: "The unit evades, for a 3+ cover save."}, "evading")
SHIELDED = target(
    "shielded",
    {HOUSE: "Screened by friends: 5+ cover at worst, then +2. No model is picked out."},
    "shielding",
)
SMOKE_LAUNCHERS = target(
    "smoke launchers",
    {SEVENTH: "Smoke is launched, for 5+ cover.", HOUSE: "Smoke is launched, for 4+ cover."},
)
HALF_HIDDEN = target("half hidden", {HOUSE: "A vehicle's or monster's cover is not 1 worse."})

# Damage

INSTANT_DEATH = attacker("instant death", {CLASSIC: "An unsaved wound slays, whatever its S."})
ETERNAL_WARRIOR = target(
    "eternal warrior", {CLASSIC: "Instant Death costs one wound, though still no Feel No Pain."}
)
FEEL_NO_PAIN = modern.FEEL_NO_PAIN.means(
    {
        SEVENTH: "Ignores a wound on N+ (5+ if left out), but not Instant Death or Destroyer.",
        HOUSE: "Ignores a wound on N+ (4+ if left out), but not AP1, AP2, a power weapon or "
        "Instant Death.",
    },
    written=EITHER_WAY,
)
SOUL_BLAZE = attacker(
    "soul blaze",
    {SEVENTH: "After an unsaved wound, D3 S4 AP5 hits on 4+ as the turn ends: slain_after_fire."},
)
BLIND = attacker(
    "blind", {SEVENTH: "A unit that is hit, and fails an Initiative test, has WS1 for a turn."}
)
SWARMS = target(
    "swarms",
    {
        SEVENTH: "A blast's or template's unsaved wound counts twice.",
        HOUSE: "Eternal Warrior, Stealth, and Vulnerable to Blasts.",
    },
    "swarm",
)
VULNERABLE_TO_BLASTS = target(
    "vulnerable to blasts",
    {HOUSE: "A blast's or template's unsaved wound, or its hit on a vehicle, counts twice."},
    "vulnerable to blasts/templates",
)

# Vehicles

MELTA = modern.MELTA.means({CLASSIC: "Penetrates with 2D6 within half range."}, written=BARE)
ARMOURBANE = attacker("armourbane", {CLASSIC: "Penetrates with 2D6."}, "armorbane")
LANCE = modern.LANCE.means({CLASSIC: "Armour above 12 counts as 12."})
HAYWIRE = attacker("haywire", {SEVENTH: "Against vehicles, 2-5 glances and 6 penetrates."})
TANK_HUNTERS = attacker(
    "tank hunters",
    {
        SEVENTH: "The whole unit re-rolls failed penetration, and glances if that does better.",
        HOUSE: "+1 to penetrate.",
    },
    "tank hunter",
)
CONCUSSIVE = attacker(
    "concussive",
    {
        SEVENTH: "In a fight, a model that it wounds has Initiative 1 until the next round ends.",
        HOUSE: "A thunder hammer: a model that it wounds has Initiative 1 in the next round, and "
        "any roll on the damage table also leaves a vehicle Shaken.",
    },
)
WEAPONS = target(
    "weapons N",
    {CLASSIC: "How many weapons a vehicle has to lose. Otherwise those that it lists, or 2."},
    "N weapons",
)
UNARMED = target("unarmed", {CLASSIC: "A vehicle with no weapon to lose."})
IMMOBILISED = target("immobilised", {CLASSIC: "The vehicle is so already."}, "immobilized")
EXTRA_ARMOUR = target("extra armour", {SEVENTH: "Stunned counts as Shaken."}, "extra armor")
