"""Saves, damage and mortal wounds."""

from mathhammer.model.conditions import Circumstance
from mathhammer.model.effects import EffectKind, Role, Shapes, Trait
from mathhammer.model.vocabulary.modern.terms import ATTACKER, MODERN, NOT_ROLLED, RECENT, TARGET

# Saves

PRECISION = EffectKind(
    "precision",
    ATTACKER,
    {RECENT: "With --precision, wounds go to the first character."},
    shapes=Shapes.NOTHING,
)
AP = EffectKind(
    "+N ap", ATTACKER, {MODERN: "Improves AP: +1 turns -1 into -2."}, shapes=Shapes.SAVE
)
AP_TAKEN = EffectKind(
    "-N ap taken",
    TARGET,
    {MODERN: "Worsens the enemy's AP, to 0 at most."},
    shapes=Shapes.SAVE,
    mirrors=AP,
)
IGNORE_AP_MODIFIERS = EffectKind(
    "ignore ap modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever worsens its AP."},
    shapes=Shapes.SAVE,
)
TO_SAVE = EffectKind(
    "+N to save",
    TARGET,
    {
        "10e": "Adds to armour saves. With cover, the bonus is still 1 at most.",
        "9e 11e": "Adds to armour saves.",
    },
    synonyms=("+N to saves", "+N save"),
    shapes=Shapes.SAVE,
)
SET_SAVE = EffectKind(
    "save N+", TARGET, {MODERN: "The armour save becomes N+."}, shapes=Shapes.SAVE
)
BETTER_SAVE = EffectKind(
    "+N save up to 3+",
    TARGET,
    {MODERN: "Improves the Save characteristic, but to no better than 3+."},
    shapes=Shapes.SAVE,
)
INVULNERABLE = EffectKind(
    "invulnerable N+",
    TARGET,
    {MODERN: "A save that AP does not change. Also written 4++."},
    synonyms=("invulnerable save N+", "invuln N+", "N+ invulnerable", "N+ invulnerable save"),
    shapes=Shapes.SAVE,
)
INVULNERABLE_UNTIL_FAILED = EffectKind(
    "invulnerable N+ until failed",
    TARGET,
    {MODERN: "An invulnerable save that is never re-rolled, and is gone once it fails."},
    shapes=Shapes.SAVE,
)
IGNORES_INVULNERABLE = EffectKind(
    "ignores invulnerable",
    ATTACKER,
    {MODERN: "Allows no invulnerable save."},
    synonyms=("ignores invulnerable saves",),
    shapes=Shapes.SAVE,
)
REROLL_SAVES = EffectKind(
    "reroll saves",
    TARGET,
    {MODERN: "Re-rolls failed saves."},
    synonyms=("reroll failed saves",),
    shapes=Shapes.SAVE,
)
REROLL_SAVES_OF_1 = EffectKind(
    "reroll saves of 1", TARGET, {MODERN: "Re-rolls saves of 1."}, shapes=Shapes.SAVE
)
REROLL_INVULNERABLE_OF_1 = EffectKind(
    "reroll invulnerable saves of 1",
    TARGET,
    {MODERN: "Re-rolls invulnerable saves of 1, and so takes that save if it is as good."},
    shapes=Shapes.SAVE,
)
REROLL_ONE_SAVE = EffectKind(
    "reroll one save", TARGET, {MODERN: "Re-rolls one failed save."}, shapes=Shapes.SAVE
)
IGNORE_FIRST_FAILED_SAVE = EffectKind(
    "ignore first failed save",
    TARGET,
    {MODERN: "The first failed save deals no damage."},
    shapes=Shapes.SAVE,
)
FIRST_FAILED_SAVE_DOES_0 = EffectKind(
    "first failed save does 0 damage",
    TARGET,
    {
        "9e 11e": "That attack's Damage is 0.",
        "10e": "That attack's Damage is 0, and Melta and other bonuses are then added.",
    },
    shapes=Shapes.SAVE | Shapes.DAMAGE,
)
ONE_ATTACK_DOES_0 = EffectKind(
    "one attack does 0 damage",
    TARGET,
    {
        "9e": "One attack's Damage is 0. It is picked before its save is rolled.",
        "10e": "One attack's Damage is 0, before Melta. It is picked before its save is rolled.",
        "11e": "One attack's Damage is 0. It is picked once its save has failed.",
    },
    shapes=Shapes.DAMAGE,
    only_when=Circumstance.ALLOCATED,
)
ANOTHER_ATTACK_DOES_0 = EffectKind(
    "another attack does 0 damage",
    TARGET,
    {MODERN: "The same, for a second attack."},
    shapes=Shapes.DAMAGE,
    only_when=Circumstance.ALLOCATED,
)

# Damage

MELTA = EffectKind(
    "melta X",
    ATTACKER,
    {MODERN: "+X Damage within half range."},
    shapes=Shapes.DAMAGE,
    traits=(Trait.SHOOTING, Trait.HARMLESS),
    only_when=Circumstance.HALF_RANGE,
)
DAMAGE = EffectKind(
    "+N damage", ATTACKER, {MODERN: "Changes Damage."}, synonyms=("+N d",), shapes=Shapes.DAMAGE
)
SET_DAMAGE = EffectKind(
    "damage X", ATTACKER, {MODERN: "Damage becomes X, before modifiers."}, shapes=Shapes.DAMAGE
)
MINIMUM_DAMAGE = EffectKind(
    "minimum damage N",
    ATTACKER,
    {MODERN: "A lower Damage counts as N, before modifiers."},
    shapes=Shapes.DAMAGE,
)
REROLL_DAMAGE_OF_1 = EffectKind(
    "reroll damage of 1",
    ATTACKER,
    {MODERN: "Re-rolls damage rolls in which the dice show 1."},
    synonyms=("reroll damage rolls of 1", "reroll 1s to damage"),
    idle=NOT_ROLLED,
    shapes=Shapes.DAMAGE,
)
REROLL_DAMAGE = EffectKind(
    "reroll damage",
    ATTACKER,
    {MODERN: "Re-rolls damage where the model being hit would expect to lose more."},
    idle=NOT_ROLLED,
    shapes=Shapes.DAMAGE,
)
REROLL_ONE_DAMAGE = EffectKind(
    "reroll one damage",
    ATTACKER,
    {
        "9e 10e": "Re-rolls one damage roll, where the model being hit would expect to lose more.",
        "11e": "Re-rolls the lowest die of one damage roll, where the model being hit would "
        "expect to lose more.",
    },
    idle=NOT_ROLLED,
    shapes=Shapes.DAMAGE,
    traits=(Trait.SINGLE_USE,),
)
DAMAGE_TAKEN = EffectKind(
    "-N damage taken",
    TARGET,
    {MODERN: "Changes each attack's Damage, to 1 at least."},
    shapes=Shapes.DAMAGE,
    mirrors=DAMAGE,
)
HALF_DAMAGE_TAKEN = EffectKind(
    "half damage taken",
    TARGET,
    {
        "9e 10e": "Halves Damage, rounding up, before Melta is added.",
        "11e": "Halves Damage, rounding up, after Melta is added.",
    },
    synonyms=("half damage", "halve damage"),
    shapes=Shapes.DAMAGE,
)
SET_DAMAGE_TAKEN = EffectKind(
    "damage taken becomes N",
    TARGET,
    {MODERN: "Each attack's Damage becomes N, before Melta and other modifiers."},
    shapes=Shapes.DAMAGE,
)
IGNORE_DAMAGE_MODIFIERS = EffectKind(
    "ignore damage modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever lessens or halves its Damage, or sets it for every attack."},
    shapes=Shapes.DAMAGE,
)
FEEL_NO_PAIN = EffectKind(
    "feel no pain N+",
    TARGET,
    {MODERN: "Each point of damage is ignored on N+. Also written 5+++."},
    synonyms=("fnp N+", "N+ feel no pain", "N+ fnp"),
    shapes=Shapes.DAMAGE,
)
WOUNDS = EffectKind(
    "+N wounds",
    Role.EITHER,
    {MODERN: "Changes each model's Wounds."},
    synonyms=("+N wound", "+N w"),
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)
SET_WOUNDS = EffectKind(
    "wounds N",
    Role.EITHER,
    {MODERN: "Wounds becomes N, before modifiers."},
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)
MORTAL_WOUNDS = EffectKind(
    "X mortal wounds",
    ATTACKER,
    {
        MODERN: 'Deals them outright. Also "6x 1 mortal wound on 4+", "per model" (in reach), '
        '"per model of the unit", "per enemy model", "per wound lost", "up to 6", "afterwards", '
        '"after a hit", "when fighting", "unless hidden" (by Lone Operative), '
        '"draining" (it regains as many), "D3 psychic mortal wounds" and "D3 precision mortal '
        'wounds".'
    },
    without=("skill", "strength"),
    shapes=Shapes.NOTHING,
)
MORTAL_WOUNDS_WHEN_SLAIN = EffectKind(
    "X mortal wounds when slain",
    TARGET,
    {
        MODERN: "In a fight, each model that the enemy's blows slay deals them to it. Also "
        '"1 mortal wound on 6 when slain".'
    },
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.READ_FIRST),
)
HARMS_THE_ATTACKER = EffectKind(
    "X mortal wounds per save of 6",
    TARGET,
    {
        RECENT: "The attacking unit suffers them, once it has attacked. Also "
        '"1 mortal wound on 4+ per attack allocated up to 6 times".'
    },
    shapes=Shapes.NOTHING,
)
HAZARDOUS = EffectKind(
    "hazardous",
    ATTACKER,
    {
        "9e": "An unmodified hit roll of 1 slays the bearer, once it has fired.",
        "10e": "Afterwards, a D6 for each weapon: a 1 deals a bearer 3 mortal wounds.",
        "11e": "Afterwards, a D6 for each weapon: a 1 or 2 deals the unit 1 mortal wound "
        "(monsters and vehicles 3).",
    },
    shapes=Shapes.NOTHING,
    traits=(Trait.OBEYED, Trait.HARMLESS),
)
TO_HAZARD = EffectKind(
    "+N to hazard rolls",
    ATTACKER,
    {RECENT: "Adds to the rolls for Hazardous weapons."},
    idle="no model that has it uses a Hazardous weapon",
    shapes=Shapes.NOTHING,
)
REROLL_HAZARDS = EffectKind(
    "reroll hazard rolls",
    ATTACKER,
    {RECENT: "Re-rolls the failed rolls for Hazardous weapons."},
    synonyms=("reroll hazardous tests",),
    idle="no model that has it uses a Hazardous weapon",
    shapes=Shapes.NOTHING,
)
SUFFERS = EffectKind(
    "suffers X mortal wounds",
    ATTACKER,
    {MODERN: "Its own unit suffers them, before it attacks."},
    synonyms=("suffers X mortal wound",),
    shapes=Shapes.NOTHING,
    traits=(Trait.HARMS_ITS_UNIT,),
)
SUFFERS_ON_A_FAILED_TEST = EffectKind(
    "suffers X mortal wounds on a failed test",
    ATTACKER,
    {RECENT: "Before it attacks, its own unit suffers them unless it passes a Leadership test."},
    synonyms=("suffers X mortal wound on a failed test",),
    shapes=Shapes.NOTHING,
    traits=(Trait.HARMS_ITS_UNIT,),
)
TO_LEADERSHIP_TESTS = EffectKind(
    "+N to leadership tests",
    ATTACKER,
    {RECENT: 'Adds to the test of "suffers X mortal wounds on a failed test".'},
    idle="it takes no such test",
    shapes=Shapes.NOTHING,
)
REROLL_LEADERSHIP_TESTS = EffectKind(
    "reroll leadership tests",
    ATTACKER,
    {RECENT: "Re-rolls that test, if it fails."},
    idle="it takes no such test",
    shapes=Shapes.NOTHING,
)
SUFFERS_ON_A_DOUBLE = EffectKind(
    "suffers X mortal wounds on a double",
    ATTACKER,
    {RECENT: "Before it attacks, its own unit suffers them if any two of three D6 are alike."},
    synonyms=("suffers X mortal wound on a double",),
    shapes=Shapes.NOTHING,
    traits=(Trait.HARMS_ITS_UNIT,),
)
SUFFERS_AFTERWARDS = EffectKind(
    "suffers X mortal wounds afterwards",
    ATTACKER,
    {MODERN: "Its own unit suffers them, once it has attacked."},
    synonyms=("suffers X mortal wound afterwards",),
    shapes=Shapes.NOTHING,
    traits=(Trait.HARMS_ITS_UNIT,),
)
