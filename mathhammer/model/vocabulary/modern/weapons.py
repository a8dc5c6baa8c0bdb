"""Which weapons may attack, and how many times."""

from mathhammer.model.conditions import Circumstance
from mathhammer.model.effects import EffectKind, Shapes, Trait, Written
from mathhammer.model.vocabulary.modern.terms import (
    ATTACKER,
    EVERY,
    MODERN,
    RECENT,
    SHOTS,
    TARGET,
    TOO_FEW,
)

# Which weapons may attack

MELEE = EffectKind(
    "melee",
    ATTACKER,
    {EVERY: "A melee weapon. Also written R=melee, or with WS."},
    shapes=Shapes.NOTHING,
)
ASSAULT = EffectKind(
    "assault X",
    ATTACKER,
    {RECENT: "Can still fire after --advanced."},
    written=Written.BARE,
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING, Trait.WEAPON_TYPE, Trait.OBEYED, Trait.PERMITS, Trait.HARMLESS),
).means({"9e": f"Can fire after --advanced, at -1 to hit. {SHOTS}"}, written=Written.EITHER_WAY)
PISTOL = EffectKind(
    "pistol X",
    ATTACKER,
    {RECENT: "Can fire while --engaged. A model fires its pistols or its other guns."},
    synonyms=("close-quarters",),
    written=Written.BARE,
    shapes=Shapes.NOTHING,
    traits=(
        Trait.READ_FIRST,
        Trait.SHOOTING,
        Trait.WEAPON_TYPE,
        Trait.OBEYED,
        Trait.PERMITS,
        Trait.HARMLESS,
    ),
).means(
    {"9e": f"Can fire while --engaged, in place of other guns. {SHOTS}"}, written=Written.EITHER_WAY
)
BLAST_WHILE_ENGAGED = EffectKind(
    "blast while engaged",
    ATTACKER,
    {MODERN: "Blast does not stop it firing at the unit that it is --engaged with."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING,),
)
GRENADE = EffectKind(
    "grenade X",
    ATTACKER,
    {"9e": f"One model of the unit throws it, in place of its other guns. {SHOTS}"},
    written=Written.EITHER_WAY,
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.WEAPON_TYPE, Trait.OBEYED),
)
INDIRECT_FIRE = EffectKind(
    "indirect fire",
    ATTACKER,
    {
        "9e": "Can fire with --indirect, at no penalty.",
        "10e": "Can fire with --indirect: -1 to hit, 1-3 always miss, and the target has cover.",
        "11e": "Can fire with --indirect: only 6s hit (4+ if --stationary), no hit re-rolls, "
        "and the target has cover.",
    },
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING,),
    only_when=Circumstance.INDIRECT,
)
EXTRA_ATTACKS = EffectKind(
    "extra attacks",
    ATTACKER,
    {MODERN: "Strikes as well as the model's chosen melee weapon."},
    shapes=Shapes.NOTHING,
    traits=(
        Trait.READ_FIRST,
        Trait.OBEYED,
    ),
)
ONE_SHOT = EffectKind(
    "one shot",
    ATTACKER,
    {MODERN: "Fires once a battle; it is fired."},
    synonyms=("one use only",),
    shapes=Shapes.NOTHING,
    traits=(
        Trait.READ_FIRST,
        Trait.OBEYED,
    ),
)
HUNTER = EffectKind(
    "hunter",
    ATTACKER,
    {"11e": 'Attacks only what it names: "hunter: monster/vehicle".'},
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED, Trait.NEEDS_ITS_CONDITION),
)
ONLY_FIRES = EffectKind(
    "only fires",
    ATTACKER,
    {MODERN: 'Attacks only under its condition: "only fires: stationary".'},
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED, Trait.NEEDS_ITS_CONDITION),
)
ONLY_SOME = EffectKind(
    "only N of these",
    ATTACKER,
    {MODERN: "Of a model's weapons that have it, the best N attack. The lowest N applies."},
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED,),
)
UNDIVIDED_FIRE = EffectKind(
    "cannot split fire",
    ATTACKER,
    {MODERN: "In a plan, all of the unit's guns go at one target."},
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED,),
)
FIRING_DECK = EffectKind(
    "firing deck N",
    ATTACKER,
    {RECENT: "Fires one gun each of up to N models of the units that are [embarked]."},
    idle="no [embarked] unit shoots through it",
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING, Trait.READ_FIRST),
)
BORROWED = EffectKind(
    "borrowed",
    ATTACKER,
    {RECENT: 'A Firing Deck tags its passengers\' guns so, for "+1 skill: weapon with borrowed".'},
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED, Trait.HARMLESS),
)
SPARE = EffectKind(
    "spare",
    ATTACKER,
    {RECENT: 'Tags all but one of a character\'s like guns, for "+1 ap: non-weapon with spare".'},
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED, Trait.HARMLESS),
)
LONE_OPERATIVE = EffectKind(
    "lone operative N",
    TARGET,
    {RECENT: "Cannot be shot at from beyond N inches (12 if left out), if every model has it."},
    written=Written.EITHER_WAY,
    idle="it stops none of these attacks",
    shapes=Shapes.SIGHT,
    traits=(Trait.SHOOTING, Trait.WHOLE_UNIT),
    only_when=Circumstance.RANGED,
)
IGNORES_LONE_OPERATIVE = EffectKind(
    "ignores lone operative",
    ATTACKER,
    {RECENT: "Can shoot at a Lone Operative from any distance."},
    idle="the target is no Lone Operative",
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING,),
)

# Attacks

BLAST = EffectKind(
    "blast N",
    ATTACKER,
    {
        "10e": "+1 attack for every full five models in the target (there is no N).",
        "11e": "+N attacks (1 if left out) for every full five models in the target.",
    },
    written=Written.EITHER_WAY,
    idle=TOO_FEW,
    shapes=Shapes.ATTACKS,
    traits=(Trait.SHOOTING, Trait.HARMLESS),
).means(
    {"9e": "At least 3 attacks into 6 or more models, and the most it can roll into 11 or more."},
    written=Written.BARE,
)
IGNORES_BLAST = EffectKind(
    "ignores blast",
    TARGET,
    {RECENT: "Blast weapons gain no attacks against the unit."},
    idle="no Blast weapon would gain by its size",
    shapes=Shapes.ATTACKS,
)
LOSES_BLAST = EffectKind(
    "loses blast",
    ATTACKER,
    {RECENT: "A Blast weapon gains no attacks by it, and may fire at an engaged unit."},
    idle="no Blast weapon would gain or be barred",
    shapes=Shapes.ATTACKS,
)
CLEAVE = EffectKind(
    "cleave N",
    ATTACKER,
    {"11e": "+N attacks for every full five models in the target."},
    idle=TOO_FEW,
    shapes=Shapes.ATTACKS,
)
RAPID_FIRE = EffectKind(
    "rapid fire X",
    ATTACKER,
    {RECENT: "+X attacks within half range."},
    shapes=Shapes.ATTACKS,
    traits=(Trait.SHOOTING, Trait.WEAPON_TYPE, Trait.HARMLESS),
    only_when=Circumstance.HALF_RANGE,
).means({"9e": f"Twice the attacks within half range. {SHOTS}"}, written=Written.EITHER_WAY)
RAPID_FIRE_AT_FULL_RANGE = EffectKind(
    "rapid fire at full range",
    ATTACKER,
    {MODERN: "Rapid Fire works at any distance."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING,),
)
MORE_ATTACKS = EffectKind(
    "+N attacks",
    ATTACKER,
    {MODERN: "Changes each weapon's Attacks."},
    synonyms=("+N attack", "+N a"),
    shapes=Shapes.ATTACKS,
)
SET_ATTACKS = EffectKind(
    "attacks X", ATTACKER, {MODERN: "Attacks becomes X, before modifiers."}, shapes=Shapes.ATTACKS
)
DOUBLE_ATTACKS = EffectKind(
    "double attacks",
    ATTACKER,
    {MODERN: "Doubles Attacks, before anything is added."},
    shapes=Shapes.ATTACKS,
)
HALF_ATTACKS = EffectKind(
    "half attacks", ATTACKER, {RECENT: "Halves Attacks, rounding up."}, shapes=Shapes.ATTACKS
)
RANGE = EffectKind(
    "+N range",
    ATTACKER,
    {MODERN: "Changes a ranged weapon's Range."},
    shapes=Shapes.RANGE,
    traits=(Trait.SHOOTING,),
    only_when=Circumstance.RANGED,
)
REROLL_ATTACKS = EffectKind(
    "reroll attacks",
    ATTACKER,
    {MODERN: "Re-rolls a number of attacks below the roll's mean."},
    idle="the attacks are not rolled",
    shapes=Shapes.ATTACKS,
)
