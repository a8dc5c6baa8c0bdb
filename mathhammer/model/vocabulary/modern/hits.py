"""The abilities that change the hit roll."""

from mathhammer.model.conditions import Circumstance
from mathhammer.model.effects import EffectKind, Shapes, Trait, Written
from mathhammer.model.vocabulary.modern.terms import ATTACKER, MODERN, RECENT, SHOTS, TARGET

TORRENT = EffectKind(
    "torrent",
    ATTACKER,
    {MODERN: "Hits without a roll, so never critically."},
    without=("skill",),
    shapes=Shapes.HIT,
)
HEAVY = EffectKind(
    "heavy X",
    ATTACKER,
    {RECENT: "+1 to hit if --stationary."},
    written=Written.BARE,
    shapes=Shapes.NOTHING,
    traits=(Trait.SHOOTING, Trait.WEAPON_TYPE, Trait.HARMLESS),
).means(
    {"9e": f"-1 to hit for infantry that --moved, and for anyone --engaged. {SHOTS}"},
    written=Written.EITHER_WAY,
)
PSYCHIC = EffectKind(
    "psychic",
    ATTACKER,
    {
        "9e 10e": 'A tag for conditions such as "feel no pain 4+: psychic".',
        "11e": "Ignores penalties to skill and to the hit roll, cover among them. Also a tag.",
    },
    shapes=Shapes.NOTHING,
    traits=(
        Trait.READ_FIRST,
        Trait.OBEYED,
    ),
)
CONVERSION = EffectKind(
    "conversion N",
    ATTACKER,
    {RECENT: "Critical hits on 4+ beyond N inches (12 if left out)."},
    written=Written.EITHER_WAY,
    shapes=Shapes.HIT,
)
TO_HIT = EffectKind(
    "+N to hit",
    ATTACKER,
    {MODERN: "Adds to the hit roll; the sum is capped at 1."},
    shapes=Shapes.HIT,
)
SKILL = EffectKind(
    "+N skill",
    ATTACKER,
    {MODERN: "Improves BS or WS, outside the cap on hit modifiers."},
    synonyms=("+N bs", "+N ws"),
    shapes=Shapes.HIT,
)
SET_SKILL = EffectKind(
    "skill N+",
    ATTACKER,
    {MODERN: "BS or WS becomes N+."},
    synonyms=("bs N+", "ws N+"),
    shapes=Shapes.HIT,
)
IGNORE_HIT_MODIFIERS = EffectKind(
    "ignore hit modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever worsens the hit roll or the skill."},
    synonyms=("ignores hit modifiers", "ignore hit penalties"),
    shapes=Shapes.HIT,
)
IGNORE_HIT_ROLL_MODIFIERS = EffectKind(
    "ignore hit roll modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever worsens the hit roll, but not what worsens the skill."},
    shapes=Shapes.HIT,
)
OVERWATCH_HITS = EffectKind(
    "overwatch hits N+",
    ATTACKER,
    {MODERN: "With --overwatch, an unmodified N+ hits. A critical hit still needs a 6."},
    synonyms=("overwatch N+", "overwatch hits on N+"),
    shapes=Shapes.HIT,
    traits=(Trait.SHOOTING,),
    only_when=Circumstance.OVERWATCH,
)
DAMAGED = EffectKind(
    "damaged N",
    ATTACKER,
    {MODERN: "-1 to hit while the model has N wounds or fewer left."},
    shapes=Shapes.NOTHING,
)
CRITICAL_SUCCESSES = EffectKind(
    "successful hits critical on N+",
    ATTACKER,
    {MODERN: "An unmodified N+ is a critical hit, but only if it hits anyway."},
    shapes=Shapes.HIT,
)
CRITICAL_HITS = EffectKind(
    "critical hits N+",
    ATTACKER,
    {MODERN: "An unmodified N+ is a critical hit, and so hits."},
    synonyms=("critical hit N+", "crit hits N+", "crits N+", "crit N+", "critical hits on N+"),
    shapes=Shapes.HIT,
)
SUSTAINED_HITS = EffectKind(
    "sustained hits X",
    ATTACKER,
    {MODERN: "A critical hit scores X more hits."},
    synonyms=("sustained X",),
    shapes=Shapes.HIT,
    traits=(Trait.HARMLESS,),
)
LETHAL_HITS = EffectKind(
    "lethal hits",
    ATTACKER,
    {
        "9e 10e": "A critical hit wounds without a roll.",
        "11e": "A critical hit wounds without a roll, unless rolling for Devastating Wounds pays.",
    },
    synonyms=("lethal", "lethals"),
    shapes=Shapes.NOTHING,
)
REROLL_HITS = EffectKind(
    "reroll hits",
    ATTACKER,
    {MODERN: "Re-rolls hit rolls that would miss."},
    synonyms=("reroll misses", "reroll hit rolls"),
    shapes=Shapes.HIT,
)
REROLL_FAILED_HITS = EffectKind(
    "reroll failed hits",
    ATTACKER,
    {"9e": "Re-rolls what misses before modifiers."},
    elsewhere=REROLL_HITS,
    shapes=Shapes.HIT,
)
REROLL_HITS_OF_1 = EffectKind(
    "reroll hits of 1",
    ATTACKER,
    {MODERN: "Re-rolls hit rolls of 1."},
    synonyms=("reroll 1s to hit", "reroll hit rolls of 1"),
    shapes=Shapes.HIT,
)
REROLL_NON_CRITICAL_HITS = EffectKind(
    "reroll non-critical hits",
    ATTACKER,
    {MODERN: "Re-rolls every hit roll that is not critical."},
    shapes=Shapes.HIT,
)
REROLL_ONE_HIT = EffectKind(
    "reroll one hit",
    ATTACKER,
    {MODERN: "Re-rolls one miss."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SINGLE_USE,),
)
REROLL_ONE_HIT_OR_WOUND = EffectKind(
    "reroll one hit or wound",
    ATTACKER,
    {MODERN: "Re-rolls one hit roll or one wound roll."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SINGLE_USE,),
)
MORTAL_WOUNDS_ON_CRITICAL_HIT = EffectKind(
    "mortal wounds on critical hit X",
    ATTACKER,
    {MODERN: "A critical hit also deals X mortal wounds, which spill from model to model."},
    synonyms=("mortal wounds on critical hits X",),
    shapes=Shapes.HIT,
)
ONLY_HIT_ON = EffectKind(
    "only hit on N+",
    TARGET,
    {MODERN: "An unmodified hit roll below N fails, unless critical."},
    shapes=Shapes.HIT,
)
TO_BE_HIT = EffectKind(
    "-N to be hit",
    TARGET,
    {MODERN: "Adds to the enemy's hit rolls."},
    shapes=Shapes.HIT,
    mirrors=TO_HIT,
)
STEALTH = EffectKind(
    "stealth",
    TARGET,
    {
        "10e": "-1 to be hit by ranged attacks, if every model has it.",
        "11e": "Gives cover, if every model has it.",
    },
    shapes=Shapes.HIT,
    traits=(Trait.SHOOTING, Trait.WHOLE_UNIT),
    only_when=Circumstance.RANGED,
)
DENSE_COVER = EffectKind(
    "dense cover",
    TARGET,
    {"9e": "-1 to be hit by ranged attacks, below 18 Wounds and not aircraft."},
    shapes=Shapes.HIT,
    only_when=Circumstance.RANGED,
)
HEAVY_COVER = EffectKind(
    "heavy cover",
    TARGET,
    {"9e": "+1 to armour saves against melee attacks."},
    shapes=Shapes.SAVE,
    only_when=Circumstance.MELEE,
)
IN_COVER = EffectKind(
    "in cover",
    TARGET,
    {
        "9e 10e": "The model has cover, as all do with --cover.",
        "11e 7e 5e-house 1992": "The same as --cover, if every model has it.",
    },
    synonyms=("cover", "light cover", "benefit of cover"),
    shapes=Shapes.HIT | Shapes.SAVE,
    traits=(Trait.SHOOTING, Trait.WHOLE_UNIT),
    only_when=Circumstance.RANGED,
)
PLUNGING_FIRE = EffectKind(
    "plunging fire",
    ATTACKER,
    {
        "10e": "+1 AP when shooting.",
        "11e": 'Skill is 1 better. A towering model has it within 12", except at aircraft.',
    },
    shapes=Shapes.NOTHING,
)
IGNORES_COVER = EffectKind(
    "ignores cover",
    ATTACKER,
    {MODERN: "The target gains nothing from cover."},
    idle="the target has no cover that would help it",
    shapes=Shapes.HIT | Shapes.SAVE,
    traits=(Trait.SHOOTING, Trait.HARMLESS),
)
