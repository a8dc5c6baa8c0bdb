"""The abilities of 7th edition and the 5th edition house rules."""

from mathhammer.model.abilities import Role, Rule, Written
from mathhammer.model.vocabulary import modern

ATTACKER, TARGET, EITHER = Role.ATTACKER, Role.TARGET, Role.EITHER
BARE, EITHER_WAY = Written.BARE, Written.EITHER_WAY
CLASSIC, SEVENTH, HOUSE = "7e 5e-house", "7e", "5e-house"
SHOTS = modern.SHOTS


def _attacker(phrase: str, meanings: dict[str, str], *synonyms: str) -> Rule:
    return Rule(phrase, ATTACKER, meanings, synonyms=synonyms)


def _target(phrase: str, meanings: dict[str, str], *synonyms: str) -> Rule:
    return Rule(phrase, TARGET, meanings, synonyms=synonyms)


# Weapon types

ASSAULT = modern.ASSAULT.means({CLASSIC: f"Fires alike after --moved. {SHOTS}"}, written=EITHER_WAY)
PISTOL = modern.PISTOL.means(
    {CLASSIC: "Fires alike after --moved, and counts as a one-handed weapon in melee."},
    written=EITHER_WAY,
)
RAPID_FIRE = modern.RAPID_FIRE.means(
    {
        SEVENTH: "Twice the shots within half range.",
        HOUSE: 'Twice the shots, unless it --moved and the target is beyond 12".',
    },
    written=EITHER_WAY,
)
HEAVY = modern.HEAVY.means(
    {SEVENTH: f"Snap Shots after --moved. {SHOTS}", HOUSE: f"Cannot fire after --moved. {SHOTS}"},
    written=EITHER_WAY,
)
SALVO = _attacker(
    "salvo N/N",
    {SEVENTH: "The second number of shots, or A. After --moved, the first, to half range."},
)
_ORDNANCE = "Penetrates with the better of two dice. Only vehicles fire it after --moved."
ORDNANCE = Rule(
    "ordnance X",
    ATTACKER,
    {SEVENTH: f"{_ORDNANCE} {SHOTS}", HOUSE: f"{_ORDNANCE} It is Pinning. {SHOTS}"},
    written=EITHER_WAY,
)
PRIMARY = Rule(
    "primary X",
    ATTACKER,
    {SEVENTH: f"Rolls one more die to penetrate, and drops the lowest. {SHOTS}"},
    synonyms=("primary weapon X",),
    written=EITHER_WAY,
)
BOMB = Rule(
    "bomb X",
    ATTACKER,
    {SEVENTH: f'Its marker scatters D6" on an arrow, and hits side armour. {SHOTS}'},
    written=EITHER_WAY,
    without=("skill",),
)
modern.WEAPON_TYPES.extend((ORDNANCE, PRIMARY, BOMB))
GRENADE = modern.GRENADE.means(
    {
        SEVENTH: "One model of the unit throws it. In melee, one attack on a vehicle or monster.",
        HOUSE: "In melee, one attack on a vehicle. It needs a 6 to hit a mobile walker.",
    },
    written=EITHER_WAY,
)
ONE_SHOT = modern.ONE_SHOT.means({CLASSIC: "Fires once a battle; it is fired."})
RELENTLESS = _attacker("relentless", {CLASSIC: "Fires as if it had not --moved."})
SLOW_AND_PURPOSEFUL = _attacker(
    "slow and purposeful",
    {
        SEVENTH: "The whole unit is Relentless, with no Overwatch or Sweeping Advance.",
        HOUSE: "Relentless.",
    },
    "slow & purposeful",
)
MACHINE_SPIRIT = _attacker(
    "power of the machine spirit", {SEVENTH: "A vehicle fires one more weapon at its full BS."}
)
FLEET = _attacker(
    "fleet",
    {SEVENTH: "Re-rolls either die of a --charge, or both.", HOUSE: "Fires after --advanced."},
)
VECTOR_STRIKE = Rule(
    "vector strike",
    ATTACKER,
    {SEVENTH: "On a weapon: one automatic hit (D3 if airborne) at AP2, no cover, side armour."},
    without=("skill",),
)

# Markers

TEMPLATE = Rule(
    "template",
    ATTACKER,
    {CLASSIC: "Hits every model under the teardrop, and ignores cover. Also written R=template."},
    synonyms=("flame template",),
    without=("skill",),
)
HELLSTORM = Rule("hellstorm", ATTACKER, {SEVENTH: "A template twice the size."}, without=("skill",))
TORRENT = modern.TORRENT.means({SEVENTH: "A template's tip may be up to 12\" from the firer."})
BLAST = modern.BLAST.means({CLASSIC: 'A 3" marker that scatters.'}, written=BARE)
LARGE_BLAST = _attacker("large blast", {CLASSIC: 'A 5" marker that scatters.'})
MASSIVE_BLAST = _attacker("massive blast", {SEVENTH: 'A 7" marker that scatters.'})
APOCALYPTIC_BLAST = _attacker("apocalyptic blast", {SEVENTH: 'A 10" marker that scatters.'})
MEGA_BLAST = _attacker(
    "apocalyptic mega-blast",
    {SEVENTH: 'A 10" marker in zones of 5", 7" and 10". S and AP are those of the innermost.'},
    "mega-blast",
)
OUTER_STRENGTH = _attacker(
    "outer strength N/N", {SEVENTH: "Strength in a mega-blast's middle and outer zones."}
)
OUTER_AP = _attacker(
    "outer ap N/N", {SEVENTH: "AP in a mega-blast's middle and outer zones; 7 is none."}
)
BARRAGE = _attacker(
    "barrage",
    {
        SEVENTH: "A blast that hits side armour, and can fire --indirect, when BS does not shorten "
        "the scatter. Later markers land against the first.",
        HOUSE: 'A blast that can fire --indirect, and drifts 3" for each point that it misses by.',
    },
)
APOCALYPTIC_BARRAGE = _attacker(
    "apocalyptic barrage", {SEVENTH: "A barrage whose shots each hit one circle of a clover."}
)
VORTEX = _attacker("vortex", {SEVENTH: "A Destroyer blast. Its later drifting is not followed."})
MISSILE_LOCK = _attacker(
    "missile lock", {SEVENTH: "A one shot weapon re-rolls misses, or scatters D6 for 2D6."}
)

# Attacks in melee

MORE_ATTACKS = modern.MORE_ATTACKS.means({CLASSIC: "Changes each model's attacks or shots."})
TWO_WEAPONS = _attacker(
    "two weapons",
    {CLASSIC: "+1 attack. A model that lists two one-handed weapons has it already."},
    "two close combat weapons",
    "additional close combat weapon",
)
TWO_HANDED = _attacker("two-handed", {CLASSIC: "No attack for a second weapon."})
SPECIALIST = _attacker(
    "specialist weapon",
    {
        SEVENTH: "The attack for a second weapon needs another Specialist Weapon.",
        HOUSE: "The attack for a second weapon needs another of the same weapon.",
    },
    "specialist",
)
UNWIELDY = _attacker(
    "unwieldy", {CLASSIC: "Strikes at Initiative 1, but for monsters and walkers."}
)
DISORDERED = _attacker(
    "disordered charge", {SEVENTH: "No extra attacks or Strength for --charged."}, "disordered"
)
DEFENSIVE_GRENADES = _target(
    "defensive grenades", {CLASSIC: "The enemy gains no attacks for --charged."}
)
RAGE = _attacker("rage", {SEVENTH: "+2 attacks for --charged, not +1."})
RAMPAGE = _attacker("rampage", {SEVENTH: "+D3 attacks if the target has more models."})
WAS_CHARGED = _attacker("was charged", {CLASSIC: "The target charged it, for Counter-attack."})
COUNTER_ATTACK = _attacker(
    "counter-attack",
    {
        SEVENTH: '+1 attack when charged in a fight, or with "was charged".',
        HOUSE: '+1 attack when charged in a fight, or with "was charged", on a Leadership test.',
    },
)
HAMMER_OF_WRATH = _attacker(
    "hammer of wrath", {SEVENTH: "If --charged, each model first scores a hit at its own S, AP-."}
)
SMASH = _attacker("smash", {SEVENTH: "Melee attacks are AP2."})
SMASH_ATTACK = _attacker(
    "smash attack", {SEVENTH: "One AP2 attack at twice the Strength, which re-rolls penetration."}
)

# The hit roll

SKILL = modern.SKILL.means({CLASSIC: "Changes BS or WS, up to 10. Snap Shots ignore it."})
TO_HIT = modern.TO_HIT.means({HOUSE: "Adds to the hit roll, without a cap. A 1 still misses."})
TO_BE_HIT = modern.TO_BE_HIT.means({HOUSE: "Adds to the enemy's hit rolls."})
SNAP_SHOTS = _attacker(
    "snap shots", {SEVENTH: "Fires at BS1. Blasts and templates cannot fire."}, "snap shot"
)
REROLL_HITS = modern.REROLL_HITS.means({CLASSIC: "Re-rolls misses, and a marker that would move."})
REROLL_HITS_OF_1 = modern.REROLL_HITS_OF_1.means({CLASSIC: "Re-rolls hit rolls of 1."})
REROLL_ONE_HIT = modern.REROLL_ONE_HIT.means({CLASSIC: "Re-rolls the first miss."})
TWIN_LINKED = modern.TWIN_LINKED.means(
    {CLASSIC: "Re-rolls misses, a marker that would move, or a template's wounds and penetration."}
)
MASTER_CRAFTED = _attacker("master-crafted", {CLASSIC: "Each weapon re-rolls its first miss."})
PREFERRED_ENEMY = _attacker(
    "preferred enemy",
    {SEVENTH: "The whole unit re-rolls 1s to hit and to wound.", HOUSE: "Re-rolls misses."},
)
HATRED = _attacker("hatred", {SEVENTH: "Re-rolls misses in a combat's first round."})
ZEALOT = Rule("zealot", EITHER, {SEVENTH: "The whole unit has Hatred and is Fearless."})
FEAR = Rule("fear", EITHER, {SEVENTH: "In melee, an enemy that fails a Leadership test is WS1."})
SKYFIRE = _attacker(
    "skyfire", {SEVENTH: "Full BS at flyers, flying monsters and skimmers; Snap Shots at the rest."}
)
STRAFING_RUN = _attacker("strafing run", {SEVENTH: "+1 BS at anything that does not fly or skim."})
GETS_HOT = _attacker(
    "gets hot",
    {CLASSIC: "A hit roll of 1 wounds the firer. A marker rolls a D6 first: a 1 loses the shot."},
    "gets hot!",
)
HOVERING = _target("hovering", {SEVENTH: "A flyer that is not Zooming, so is a skimmer."})
SWOOPING = _target("swooping", {SEVENTH: "Only Snap Shots and Skyfire can hit it."})
INVISIBLE = _target(
    "invisible", {SEVENTH: "Only Snap Shots, and 6s in melee, can hit it."}, "invisibility"
)
MOVING = _target(
    "moving",
    {
        HOUSE: 'It moved up to 12". Skimmers, swarms, jetbikes and jump infantry are -1 to be hit; '
        "a vehicle loses the +1 for standing still, and is WS5."
    },
)
FLAT_OUT = _target(
    "flat out",
    {HOUSE: 'It moved over 12". A vehicle is WS10; a skimmer has 4+ cover and crashes if halted.'},
)

# The wound roll

STRENGTH = modern.STRENGTH.means({CLASSIC: "Changes Strength, after any doubling and up to 10."})
TOUGHNESS = modern.TOUGHNESS.means({CLASSIC: "Changes Toughness, up to 10."})
FURIOUS_CHARGE = _attacker(
    "furious charge",
    {SEVENTH: "+1 Strength if --charged.", HOUSE: "+1 Strength and Initiative if --charged."},
)
POWER_LANCE = _attacker("power lance", {SEVENTH: "+1 Strength and AP3 if --charged."})
REROLL_WOUNDS = modern.REROLL_WOUNDS.means({CLASSIC: "Re-rolls failed wound rolls."})
REROLL_WOUNDS_OF_1 = modern.REROLL_WOUNDS_OF_1.means({CLASSIC: "Re-rolls wound rolls of 1."})
REROLL_ONE_WOUND = modern.REROLL_ONE_WOUND.means({CLASSIC: "Re-rolls the first failed wound."})
SHRED = _attacker("shred", {CLASSIC: "Re-rolls failed wound rolls."})
MONSTER_HUNTER = _attacker(
    "monster hunter", {SEVENTH: "The whole unit re-rolls failed wound rolls against monsters."}
)
RENDING = _attacker(
    "rending", {CLASSIC: "A 6 to wound always wounds, at AP2. A 6 to penetrate adds D3."}
)
POISONED = Rule(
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
FLESHBANE = _attacker("fleshbane", {SEVENTH: "Wounds on 2+."})
WITCHBLADE = _attacker("witchblade", {HOUSE: "Wounds on 2+. Thrice the Strength against vehicles."})
SNIPER = Rule(
    "sniper",
    ATTACKER,
    {
        SEVENTH: "Wounds on 4+, and 6s are AP2. Has Precision Shots, and S4 against vehicles.",
        HOUSE: "Wounds on 3+, with Rending and Pinning. With --precision, gambles every wound.",
    },
    without=("strength",),
)
GRAVITON = Rule(
    "graviton",
    ATTACKER,
    {SEVENTH: "Wounds on the commonest armour save. A 6 immobilises a vehicle and costs it 1 HP."},
    without=("strength",),
)
DESTROYER = _attacker(
    "destroyer", {SEVENTH: "Rolls on the Destroyer table to wound. Also written SD."}
)

# Allocation and saves

PRECISION_SHOTS = _attacker(
    "precision shots", {SEVENTH: "With --precision, 6s to hit go to the first character."}
)
PRECISION_STRIKES = _attacker(
    "precision strikes",
    {SEVENTH: "With --precision, 6s to hit in melee go to the first character."},
)
LOOK_OUT_SIR = _target(
    "look out sir",
    {
        SEVENTH: "Every character tries it unasked: on 4+ (independent characters 2+) his wound "
        "goes to the first model left that is no character."
    },
    "look out sir!",
)
NO_LOOK_OUT_SIR = _target("no look out sir", {SEVENTH: "A character takes his own wounds."})
POWER_WEAPON = _attacker(
    "power weapon", {HOUSE: "No armour save or Feel No Pain. A 6 to penetrate adds D3."}
)
INVULNERABLE = modern.INVULNERABLE.means({CLASSIC: "A save that ignores AP. Also written 4++."})
DAEMON = Rule("daemon", EITHER, {SEVENTH: "A 5+ invulnerable save, and Fear."})
STORM_SHIELD = Rule(
    "storm shield", EITHER, {HOUSE: "A 4+ invulnerable save, and no attack for a second weapon."}
)
REROLL_SAVES = modern.REROLL_SAVES.means({CLASSIC: "Re-rolls failed saves."})
REROLL_SAVES_OF_1 = modern.REROLL_SAVES_OF_1.means({CLASSIC: "Re-rolls saves of 1."})
COVER = _target(
    "cover N+",
    {
        SEVENTH: "The model has this cover save. Plain --cover is 5+.",
        HOUSE: "The unit has this cover save, if half its models do. Plain --cover is 5+.",
    },
    "N+ cover",
    "cover save N+",
)
BEHIND_COVER = _target(
    "behind cover N+",
    {
        SEVENTH: "In the open behind cover: this save, except against a barrage.",
        HOUSE: "In the open behind cover, which stops shots with an AP worse than N. A blast "
        'allows no save for it, but drifts twice D6" on an arrow.',
    },
)
BETTER_COVER = _target("+N to cover", {CLASSIC: "Improves the cover save. Open ground is 7+."})
IGNORES_COVER = modern.IGNORES_COVER.means({CLASSIC: "Allows no cover save."})
STEALTH = modern.STEALTH.means({CLASSIC: "+1 to the whole unit's cover save: 6+ in the open."})
SHROUDED = _target("shrouded", {SEVENTH: "+2 to the whole unit's cover save: 5+ in the open."})
NIGHT_FIGHTING = _target("night fighting", {SEVENTH: "Stealth, except against Night Vision."})
NIGHT_VISION = _attacker("night vision", {SEVENTH: "The whole unit ignores Night Fighting."})
GONE_TO_GROUND = _target(
    "gone to ground",
    {SEVENTH: "+1 to the cover save.", HOUSE: "+2 to the cover save."},
    "go to ground",
    "pinned",
)
JINK = _target("jink", {SEVENTH: "The unit jinks, for a 4+ cover save."}, "jinking")
SKILLED_RIDER = _target("skilled rider", {SEVENTH: "+1 to the whole unit's Jink save."})
EVASION = _target("evasion", {HOUSE: "The unit evades, for a 3+ cover save."}, "evading")
SHIELDED = _target(
    "shielded", {HOUSE: "Screened by friends: 5+ cover at worst, then +2. No model is picked out."}
)
SMOKE_LAUNCHERS = _target(
    "smoke launchers",
    {SEVENTH: "Smoke is launched, for 5+ cover.", HOUSE: "Smoke is launched, for 4+ cover."},
)
HALF_HIDDEN = _target("half hidden", {HOUSE: "A vehicle's or monster's cover is not 1 worse."})

# Damage

INSTANT_DEATH = _attacker("instant death", {CLASSIC: "An unsaved wound slays, whatever its S."})
ETERNAL_WARRIOR = _target(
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
SWARMS = _target(
    "swarms",
    {
        SEVENTH: "A blast's or template's unsaved wound counts twice.",
        HOUSE: "Eternal Warrior, Stealth, and Vulnerable to Blasts.",
    },
    "swarm",
)
VULNERABLE_TO_BLASTS = _target(
    "vulnerable to blasts",
    {HOUSE: "A blast's or template's unsaved wound, or its hit on a vehicle, counts twice."},
    "vulnerable to blasts/templates",
)

# Vehicles

MELTA = modern.MELTA.means({CLASSIC: "Penetrates with 2D6 within half range."}, written=BARE)
ARMOURBANE = _attacker("armourbane", {CLASSIC: "Penetrates with 2D6."}, "armorbane")
LANCE = modern.LANCE.means({CLASSIC: "Armour above 12 counts as 12."})
HAYWIRE = _attacker("haywire", {SEVENTH: "Against vehicles, 2-5 glances and 6 penetrates."})
TANK_HUNTERS = _attacker(
    "tank hunters",
    {
        SEVENTH: "The whole unit re-rolls penetration that fails to glance.",
        HOUSE: "+1 to penetrate.",
    },
    "tank hunter",
)
CONCUSSIVE = _attacker(
    "concussive",
    {
        SEVENTH: "Slows a wounded model; no part in one attack.",
        HOUSE: "A thunder hammer: any roll on the damage table also leaves the vehicle Shaken.",
    },
)
WEAPONS = _target(
    "weapons N",
    {CLASSIC: "How many weapons a vehicle has to lose. Otherwise those that it lists, or 2."},
    "N weapons",
)
UNARMED = _target("unarmed", {CLASSIC: "A vehicle with no weapon to lose."})
IMMOBILISED = _target("immobilised", {CLASSIC: "The vehicle is so already."}, "immobilized")
EXTRA_ARMOUR = _target("extra armour", {SEVENTH: "Stunned counts as Shaken."}, "extra armor")

# Psychic powers

PSYCHIC = modern.PSYCHIC.means({CLASSIC: "A tag for conditions. Every witchfire has it."})
WITCHFIRE = Rule(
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
PSYCHIC_DICE = _attacker(
    "psychic dice N",
    {SEVENTH: "Dice spent on each power. A witchfire without it takes two for each Warp Charge."},
    "N psychic dice",
)
NOVA = Rule("nova", ATTACKER, {SEVENTH: "Each shot hits without a roll."}, without=("skill",))
BEAM = Rule("beam", ATTACKER, {SEVENTH: "Hits every model on one line."}, without=("skill",))
FOCUSSED = _attacker(
    "focussed",
    {SEVENTH: "With --precision and a success to spare, a witchfire goes for the first character."},
    "focused",
)
DAEMONOLOGY = _attacker("daemonology", {SEVENTH: "Any double is Perils."})
FORCE = _attacker(
    "force",
    {
        SEVENTH: 'With "psychic dice N", a Warp Charge 1 power gives the weapon Instant Death.',
        HOUSE: "A power weapon. Once, a Leadership test slays a model that it has wounded.",
    },
    "force weapon",
)
DENY_THE_WITCH = modern.DENY_THE_WITCH.means(
    {SEVENTH: "Spends N dice on each power, and needs a 6 for each of the caster's successes."}
)
MASTERY_LEVEL = Rule(
    "mastery level N",
    EITHER,
    {SEVENTH: "A psyker's level, 1 if not given. +1 to deny for a psyker, +1 for a higher one."},
)
ADAMANTIUM_WILL = _target("adamantium will", {SEVENTH: "+1 to the whole unit's Deny dice."})

# Morale

PINNING = _attacker(
    "pinning",
    {
        SEVENTH: "With --morale, an unsaved wound forces a Leadership test.",
        HOUSE: "With --morale, a casualty forces a Leadership test, at -1 for each unsaved wound.",
    },
)
LEADERSHIP = _target("+N leadership", {CLASSIC: "Changes Leadership, up to 10."}, "+N ld")
FEARLESS = Rule("fearless", EITHER, {CLASSIC: "The whole unit never flees, fears or is pinned."})
STUBBORN = _target("stubborn", {CLASSIC: "The whole unit ignores penalties to Morale and Pinning."})
KNOW_NO_FEAR = Rule(
    "and they shall know no fear",
    EITHER,
    {SEVENTH: "Passes Fear tests, and fights on if a Sweeping Advance catches it."},
    synonyms=("atsknf",),
)

# Fights

REROLL_CHARGE = modern.REROLL_CHARGE.means({SEVENTH: "Re-rolls a failed --charge."})
TO_CHARGE = modern.TO_CHARGE.means({CLASSIC: "Adds to the reach of a --charge."})
MOVE_THROUGH_COVER = _attacker(
    "move through cover",
    {
        SEVENTH: 'A --charge into --cover is not 2" shorter.',
        HOUSE: "A --charge into --cover goes as far as the best of three dice, not two.",
    },
)
ASSAULT_GRENADES = _attacker(
    "assault grenades", {CLASSIC: "A charge into --cover does not strike at Initiative 1."}
)
PARRY = Rule(
    "parry N",
    ATTACKER,
    {HOUSE: "In a fight, gives up N attacks (1 if left out). The first N hits are rolled again."},
    written=EITHER_WAY,
)
CRUSADER = Rule("crusader", EITHER, {SEVENTH: "+D3 to the unit's roll in a Sweeping Advance."})

# Rules that cannot change one attack, each with the reason.

IDLE = {
    Rule(phrase, role, {editions: f"No part in one attack: {why}."}, synonyms=tuple(synonyms)): why
    for (phrase, *synonyms), role, editions, why in (
        (["blind"], ATTACKER, SEVENTH, "its test comes at the end of the phase"),
        (["soul blaze"], ATTACKER, SEVENTH, "it burns at the end of the turn"),
        (["strikedown"], ATTACKER, SEVENTH, "it slows the target's next move"),
        (["interceptor"], ATTACKER, SEVENTH, "it only says when the weapon may fire"),
        (["split fire"], ATTACKER, SEVENTH, "every weapon here fires at one target"),
        (["hit & run", "hit and run"], EITHER, CLASSIC, "it comes after the combat"),
        (["it will not die"], TARGET, SEVENTH, "it heals at the end of the model's own turn"),
        (["deep strike"], EITHER, CLASSIC, "it only changes deployment"),
        (["infiltrate"], EITHER, CLASSIC, "it only changes deployment"),
        (["outflank"], EITHER, CLASSIC, "it only changes deployment"),
        (["scout", "scouts"], EITHER, CLASSIC, "it only changes deployment"),
        (["acute senses"], EITHER, CLASSIC, "it changes no roll of an attack"),
        (["bulky", "very bulky", "extremely bulky"], EITHER, SEVENTH, "it only fills transports"),
        (["stomp"], ATTACKER, SEVENTH, "it is an attack of its own, which is not modelled"),
    )
} | {
    ASSAULT_GRENADES: "they are for a fight with --charged and --cover",
    MOVE_THROUGH_COVER: "it is for a fight with --charge and --cover",
    CRUSADER: "it is for a Sweeping Advance",
}
