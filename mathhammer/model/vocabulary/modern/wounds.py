"""The abilities that change the wound roll."""

from mathhammer.model.effects import EffectKind, Shapes, Trait
from mathhammer.model.vocabulary.modern.terms import ATTACKER, MODERN, RECENT, TARGET

LANCE = EffectKind("lance", ATTACKER, {MODERN: "+1 to wound if --charged."}, shapes=Shapes.NOTHING)
ANTI = EffectKind(
    "anti-KEYWORD N+",
    ATTACKER,
    {
        "9e": "An unmodified N+ always wounds a unit with that keyword.",
        RECENT: "An unmodified N+ is a critical wound against a unit with that keyword.",
    },
    shapes=Shapes.WOUND,
    traits=(Trait.HARMLESS,),
)
TWIN_LINKED = EffectKind(
    "twin-linked",
    ATTACKER,
    {RECENT: "Re-rolls wound rolls that would fail."},
    shapes=Shapes.NOTHING,
    traits=(Trait.HARMLESS,),
)
TO_WOUND = EffectKind(
    "+N to wound",
    ATTACKER,
    {MODERN: "Adds to the wound roll; the sum is capped at 1."},
    shapes=Shapes.WOUND,
)
STRENGTH = EffectKind(
    "+N strength",
    ATTACKER,
    {MODERN: "Changes Strength."},
    synonyms=("+N s",),
    shapes=Shapes.STRENGTH,
)
SET_STRENGTH = EffectKind(
    "strength N",
    ATTACKER,
    {MODERN: "Strength becomes N, before modifiers."},
    shapes=Shapes.STRENGTH,
)
IGNORE_STRENGTH_MODIFIERS = EffectKind(
    "ignore strength modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever worsens its Strength."},
    shapes=Shapes.STRENGTH,
)
IGNORE_WOUND_MODIFIERS = EffectKind(
    "ignore wound modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever worsens the wound roll."},
    synonyms=("ignores wound modifiers",),
    shapes=Shapes.WOUND,
)
CRITICAL_WOUNDS = EffectKind(
    "critical wounds N+",
    ATTACKER,
    {MODERN: "An unmodified N+ is a critical wound, and so wounds."},
    synonyms=("critical wound N+", "crit wounds N+", "critical wounds on N+"),
    shapes=Shapes.WOUND,
)
CRITICAL_WOUND_SUCCESSES = EffectKind(
    "successful wounds critical on N+",
    ATTACKER,
    {MODERN: "An unmodified N+ is a critical wound, but only if it wounds anyway."},
    shapes=Shapes.WOUND,
)
DEVASTATING_WOUNDS = EffectKind(
    "devastating wounds",
    ATTACKER,
    {
        "9e": "A critical wound deals its Damage as mortal wounds instead, which spill.",
        "10e": "A critical wound allows no save. It lands on one model, as mortal wounds, after "
        "the unit's other attacks.",
        "11e": "A critical wound allows no save. It lands on one model, as mortal wounds, after "
        "the rest of its pool.",
    },
    synonyms=("dev wounds", "devastating", "devs", "dev"),
    shapes=Shapes.WOUND,
)
MORTAL_WOUNDS_ON_CRITICAL = EffectKind(
    "mortal wounds on critical wound X",
    ATTACKER,
    {MODERN: "A critical wound also deals X mortal wounds, which spill from model to model."},
    synonyms=("mortal wounds on critical wounds X",),
    shapes=Shapes.WOUND,
)
MORTAL_WOUNDS_ON_WOUND = EffectKind(
    "mortal wounds on wound X",
    ATTACKER,
    {RECENT: "Every attack that wounds also deals X mortal wounds, saved or not."},
    shapes=Shapes.WOUND,
)
REROLL_WOUNDS = EffectKind(
    "reroll wounds",
    ATTACKER,
    {MODERN: "Re-rolls wound rolls that would fail."},
    synonyms=("reroll wound rolls",),
    shapes=Shapes.WOUND,
)
REROLL_FAILED_WOUNDS = EffectKind(
    "reroll failed wounds",
    ATTACKER,
    {"9e": "Re-rolls what fails before modifiers."},
    elsewhere=REROLL_WOUNDS,
    shapes=Shapes.WOUND,
)
REROLL_WOUNDS_OF_1 = EffectKind(
    "reroll wounds of 1",
    ATTACKER,
    {MODERN: "Re-rolls wound rolls of 1."},
    synonyms=("reroll 1s to wound", "reroll wound rolls of 1"),
    shapes=Shapes.WOUND,
)
REROLL_WOUNDS_OF_1_AND_2 = EffectKind(
    "reroll wounds of 1 and 2",
    ATTACKER,
    {MODERN: "Re-rolls wound rolls of 1 and 2 that would fail."},
    synonyms=("reroll wounds of 1 or 2",),
    shapes=Shapes.WOUND,
)
REROLL_NON_CRITICAL_WOUNDS = EffectKind(
    "reroll non-critical wounds",
    ATTACKER,
    {MODERN: "Re-rolls every wound roll that is not critical."},
    shapes=Shapes.WOUND,
)
REROLL_ONE_WOUND = EffectKind(
    "reroll one wound",
    ATTACKER,
    {MODERN: "Re-rolls one failed wound."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SINGLE_USE,),
)
TO_BE_WOUNDED = EffectKind(
    "-N to be wounded",
    TARGET,
    {MODERN: "Adds to the enemy's wound rolls."},
    shapes=Shapes.WOUND,
    mirrors=TO_WOUND,
)
TOUGHNESS = EffectKind(
    "+N toughness",
    TARGET,
    {MODERN: "Changes Toughness."},
    synonyms=("+N t",),
    shapes=Shapes.TOUGHNESS,
)
SET_TOUGHNESS = EffectKind(
    "toughness N",
    TARGET,
    {MODERN: "Toughness becomes N, before modifiers."},
    shapes=Shapes.TOUGHNESS,
)
COMMONEST_TOUGHNESS = EffectKind(
    "commonest toughness",
    TARGET,
    {RECENT: "The unit has the Toughness of most of its models, or the higher on a tie."},
    synonyms=("majority toughness",),
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)
STRENGTH_TAKEN = EffectKind(
    "-N strength taken",
    TARGET,
    {MODERN: "Changes the enemy's Strength."},
    shapes=Shapes.STRENGTH,
    mirrors=STRENGTH,
)
ONLY_WOUNDED_ON = EffectKind(
    "only wounded on N+",
    TARGET,
    {MODERN: "An unmodified wound roll below N fails, unless it is critical."},
    shapes=Shapes.WOUND,
)
