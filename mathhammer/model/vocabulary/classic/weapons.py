"""Weapon types and markers."""

from mathhammer.model.effects import EffectKind, Trait
from mathhammer.model.vocabulary import modern
from mathhammer.model.vocabulary.classic.terms import (
    ATTACKER,
    BARE,
    CLASSIC,
    EITHER_WAY,
    HOUSE,
    SEVENTH,
    SHOTS,
    attacker,
)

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
SALVO = attacker(
    "salvo N/N",
    {SEVENTH: "The second number of shots, or A. After --moved, the first, to half range."},
)
_ORDNANCE = "Penetrates with the better of two dice. Only vehicles fire it after --moved."
ORDNANCE = EffectKind(
    "ordnance X",
    ATTACKER,
    {SEVENTH: f"{_ORDNANCE} {SHOTS}", HOUSE: f"{_ORDNANCE} It is Pinning. {SHOTS}"},
    traits=(Trait.WEAPON_TYPE,),
    written=EITHER_WAY,
)
PRIMARY = EffectKind(
    "primary X",
    ATTACKER,
    {SEVENTH: f"Rolls one more die to penetrate, and drops the lowest. {SHOTS}"},
    synonyms=("primary weapon X",),
    traits=(Trait.WEAPON_TYPE,),
    written=EITHER_WAY,
)
BOMB = EffectKind(
    "bomb X",
    ATTACKER,
    {SEVENTH: f'Its marker scatters D6" on an arrow, and hits side armour. {SHOTS}'},
    traits=(Trait.WEAPON_TYPE,),
    written=EITHER_WAY,
    without=("skill",),
)
GRENADE = modern.GRENADE.means(
    {
        SEVENTH: "One model of the unit throws it. In melee, one attack on a vehicle or monster.",
        HOUSE: "In melee, one attack on a vehicle. It needs a 6 to hit a mobile walker.",
    },
    written=EITHER_WAY,
)
MINIMUM_RANGE = attacker(
    "minimum range N", {CLASSIC: "Cannot fire at a nearer --range. Also written R12-48."}
)
ONE_SHOT = modern.ONE_SHOT.means({CLASSIC: "Fires once a battle; it is fired."})
RELENTLESS = attacker("relentless", {CLASSIC: "Fires as if it had not --moved."})
SLOW_AND_PURPOSEFUL = attacker(
    "slow and purposeful",
    {
        SEVENTH: "The whole unit is Relentless, with no Overwatch or Sweeping Advance.",
        HOUSE: "Relentless.",
    },
    "slow & purposeful",
)
MACHINE_SPIRIT = attacker(
    "power of the machine spirit", {SEVENTH: "A vehicle fires one more weapon at its full BS."}
)
FLEET = attacker(
    "fleet",
    {SEVENTH: "Re-rolls either die of a --charge, or both.", HOUSE: "Fires after --advanced."},
)
VECTOR_STRIKE = EffectKind(
    "vector strike",
    ATTACKER,
    {SEVENTH: "On a weapon: one automatic hit (D3 if airborne) at AP2, no cover, side armour."},
    without=("skill",),
)

# Markers

TEMPLATE = EffectKind(
    "template",
    ATTACKER,
    {CLASSIC: "Hits every model under the teardrop, and ignores cover. Also written R=template."},
    synonyms=("flame template",),
    without=("skill",),
)
HELLSTORM = EffectKind(
    "hellstorm", ATTACKER, {SEVENTH: "A template twice the size."}, without=("skill",)
)
TORRENT = modern.TORRENT.means({SEVENTH: "A template's tip may be up to 12\" from the firer."})
BLAST = modern.BLAST.means({CLASSIC: 'A 3" marker that scatters.'}, written=BARE)
LARGE_BLAST = attacker("large blast", {CLASSIC: 'A 5" marker that scatters.'})
MASSIVE_BLAST = attacker("massive blast", {SEVENTH: 'A 7" marker that scatters.'})
APOCALYPTIC_BLAST = attacker("apocalyptic blast", {SEVENTH: 'A 10" marker that scatters.'})
MEGA_BLAST = attacker(
    "apocalyptic mega-blast",
    {SEVENTH: 'A 10" marker in zones of 5", 7" and 10". S and AP are those of the innermost.'},
    "mega-blast",
)
OUTER_STRENGTH = attacker(
    "outer strength N/N", {SEVENTH: "Strength in a mega-blast's middle and outer zones."}
)
OUTER_AP = attacker(
    "outer ap N/N", {SEVENTH: "AP in a mega-blast's middle and outer zones; 7 is none."}
)
BARRAGE = attacker(
    "barrage",
    {
        SEVENTH: "A blast that hits side armour, and can fire --indirect, when BS does not shorten "
        "the scatter. Later markers land against the first.",
        HOUSE: 'A blast that can fire --indirect, and drifts 3" for each point that it misses by.',
    },
)
APOCALYPTIC_BARRAGE = attacker(
    "apocalyptic barrage", {SEVENTH: "A barrage whose shots each hit one circle of a clover."}
)
VORTEX = attacker(
    "vortex",
    {SEVENTH: "A Destroyer blast, in its first turn. As a witchfire, a failed test is Perils."},
)
MISSILE_LOCK = attacker(
    "missile lock", {SEVENTH: "A one shot weapon re-rolls misses, or scatters D6 for 2D6."}
)
