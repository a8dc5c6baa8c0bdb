"""How many attacks are made, and the rolls to hit and to wound."""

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

# Attacks in melee

MORE_ATTACKS = modern.MORE_ATTACKS.means({CLASSIC: "Changes each model's attacks or shots."})
TWO_WEAPONS = attacker(
    "two weapons",
    {CLASSIC: "+1 attack. A model that lists two one-handed weapons has it already."},
    "two close combat weapons",
    "additional close combat weapon",
)
TWO_HANDED = attacker("two-handed", {CLASSIC: "No attack for a second weapon."})
SPECIALIST = attacker(
    "specialist weapon",
    {
        SEVENTH: "The attack for a second weapon needs another Specialist Weapon.",
        HOUSE: "The attack for a second weapon needs another of the same weapon.",
    },
    "specialist",
)
UNWIELDY = attacker("unwieldy", {CLASSIC: "Strikes at Initiative 1, but for monsters and walkers."})
DISORDERED = attacker(
    "disordered charge", {SEVENTH: "No extra attacks or Strength for --charged."}, "disordered"
)
DEFENSIVE_GRENADES = target(
    "defensive grenades", {CLASSIC: "The enemy gains no attacks for --charged."}
)
RAGE = attacker("rage", {SEVENTH: "+2 attacks for --charged, not +1."})
RAMPAGE = attacker("rampage", {SEVENTH: "+D3 attacks if the target has more models."})
WAS_CHARGED = attacker("was charged", {CLASSIC: "The target charged it, for Counter-attack."})
COUNTER_ATTACK = attacker(
    "counter-attack",
    {
        SEVENTH: '+1 attack when charged in a fight, or with "was charged".',
        HOUSE: '+1 attack when charged in a fight, or with "was charged", on a Leadership test.',
    },
)
HAMMER_OF_WRATH = attacker(
    "hammer of wrath", {SEVENTH: "If --charged, each model first scores a hit at its own S, AP-."}
)
SMASH = attacker("smash", {SEVENTH: "Melee attacks are AP2."})
SMASH_ATTACK = attacker(
    "smash attack", {SEVENTH: "One AP2 attack at twice the Strength, which re-rolls penetration."}
)

# The hit roll

SKILL = modern.SKILL.means({CLASSIC: "Changes BS or WS, up to 10. Snap Shots ignore it."})
TO_HIT = modern.TO_HIT.means({HOUSE: "Adds to the hit roll, without a cap. A 1 still misses."})
TO_BE_HIT = modern.TO_BE_HIT.means({HOUSE: "Adds to the enemy's hit rolls."})
SNAP_SHOTS = attacker(
    "snap shots", {SEVENTH: "Fires at BS1. Blasts and templates cannot fire."}, "snap shot"
)
REROLL_HITS = modern.REROLL_HITS.means({CLASSIC: "Re-rolls misses, and a marker that would move."})
REROLL_HITS_OF_1 = modern.REROLL_HITS_OF_1.means({CLASSIC: "Re-rolls hit rolls of 1."})
REROLL_ONE_HIT = modern.REROLL_ONE_HIT.means({CLASSIC: "Re-rolls the first miss."})
TWIN_LINKED = modern.TWIN_LINKED.means(
    {CLASSIC: "Re-rolls misses, a marker that would move, or a template's wounds and penetration."}
)
MASTER_CRAFTED = attacker("master-crafted", {CLASSIC: "Each weapon re-rolls its first miss."})
PREFERRED_ENEMY = attacker(
    "preferred enemy",
    {SEVENTH: "The whole unit re-rolls 1s to hit and to wound.", HOUSE: "Re-rolls misses."},
)
HATRED = attacker("hatred", {SEVENTH: "Re-rolls misses in a combat's first round."})
ZEALOT = EffectKind("zealot", EITHER, {SEVENTH: "The whole unit has Hatred and is Fearless."})
FEAR = EffectKind(
    "fear", EITHER, {SEVENTH: "In melee, an enemy that fails a Leadership test is WS1."}
)
SKYFIRE = attacker(
    "skyfire", {SEVENTH: "Full BS at flyers, flying monsters and skimmers; Snap Shots at the rest."}
)
STRAFING_RUN = attacker("strafing run", {SEVENTH: "+1 BS at anything that does not fly or skim."})
GETS_HOT = attacker(
    "gets hot",
    {CLASSIC: "A hit roll of 1 wounds the firer. A marker rolls a D6 first: a 1 loses the shot."},
    "gets hot!",
)
HOVERING = target("hovering", {SEVENTH: "A flyer that is not Zooming, so is a skimmer."})
SWOOPING = target(
    "swooping", {SEVENTH: "Only Snap Shots and Skyfire can hit it. A wound brings a Grounded test."}
)
INVISIBLE = target(
    "invisible", {SEVENTH: "Only Snap Shots, and 6s in melee, can hit it."}, "invisibility"
)
STATIONARY = target("stationary", {HOUSE: "It stood still, as is assumed unless it is moving."})
MOVING = target(
    "moving",
    {
        HOUSE: 'It moved up to 12". Skimmers, swarms, jetbikes and jump infantry are -1 to be hit; '
        "a vehicle loses the +1 for standing still, and is WS5."
    },
    "moved",
)
FLAT_OUT = target(
    "flat out",
    {HOUSE: 'It moved over 12". A vehicle is WS10; a skimmer has 4+ cover and crashes if halted.'},
)

# The wound roll

STRENGTH = modern.STRENGTH.means({CLASSIC: "Changes Strength, after any doubling and up to 10."})
TOUGHNESS = modern.TOUGHNESS.means({CLASSIC: "Changes Toughness, up to 10."})
FURIOUS_CHARGE = attacker(
    "furious charge",
    {SEVENTH: "+1 Strength if --charged.", HOUSE: "+1 Strength and Initiative if --charged."},
)
POWER_LANCE = attacker("power lance", {SEVENTH: "+1 Strength and AP3 if --charged."})
REROLL_WOUNDS = modern.REROLL_WOUNDS.means({CLASSIC: "Re-rolls failed wound rolls."})
REROLL_WOUNDS_OF_1 = modern.REROLL_WOUNDS_OF_1.means({CLASSIC: "Re-rolls wound rolls of 1."})
REROLL_ONE_WOUND = modern.REROLL_ONE_WOUND.means({CLASSIC: "Re-rolls the first failed wound."})
SHRED = attacker("shred", {CLASSIC: "Re-rolls failed wound rolls."})
MONSTER_HUNTER = attacker(
    "monster hunter", {SEVENTH: "The whole unit re-rolls failed wound rolls against monsters."}
)
RENDING = attacker(
    "rending", {CLASSIC: "A 6 to wound always wounds, at AP2. A 6 to penetrate adds D3."}
)
POISONED = EffectKind(
    "poisoned N+",
    ATTACKER,
    {
        SEVENTH: "Wounds on N+ (4+ if left out) at worst. Melee re-rolls failures if S is above T.",
        HOUSE: "A failed wound roll is rolled again, needing N+ (4+ if left out).",
    },
    synonyms=("poison N+",),
    written=EITHER_WAY,
    without=("strength",),
)
FLESHBANE = attacker("fleshbane", {SEVENTH: "Wounds on 2+."})
WITCHBLADE = attacker("witchblade", {HOUSE: "Wounds on 2+. Thrice the Strength against vehicles."})
SNIPER = EffectKind(
    "sniper",
    ATTACKER,
    {
        SEVENTH: "Wounds on 4+, and 6s are AP2. Has Precision Shots, and S4 against vehicles.",
        HOUSE: "Wounds on 3+, with Rending and Pinning. With --precision, gambles every wound.",
    },
    without=("strength",),
)
GRAVITON = EffectKind(
    "graviton",
    ATTACKER,
    {SEVENTH: "Wounds on the commonest armour save. A 6 immobilises a vehicle and costs it 1 HP."},
    without=("strength",),
)
DESTROYER = attacker(
    "destroyer", {SEVENTH: "Rolls on the Destroyer table to wound. Also written SD."}
)
