"""The rest of a turn: single dice, fights and psychic powers."""

from mathhammer.model.effects import EffectKind, Role, Shapes, Trait, Written
from mathhammer.model.vocabulary.modern.terms import (
    ATTACKER,
    MODERN,
    RECENT,
    TARGET,
)

# Dice that are spent once, on the roll where they gain most

REROLL_ONE_ROLL = EffectKind(
    "reroll one roll",
    ATTACKER,
    {MODERN: "Re-rolls one charge, number of attacks, hit, wound, damage or Hazardous roll."},
    shapes=Shapes.DAMAGE,
    traits=(Trait.SINGLE_USE, Trait.SPANS_ROLLS),
)
REROLL_ONE_OF_THREE = EffectKind(
    "reroll one hit or wound or damage",
    ATTACKER,
    {MODERN: "Re-rolls one hit roll, one wound roll or one damage roll."},
    shapes=Shapes.DAMAGE,
    traits=(Trait.SINGLE_USE, Trait.SPANS_ROLLS),
)
ONE_HIT_IS = EffectKind(
    "one hit is N",
    ATTACKER,
    {MODERN: "A known die replaces one hit roll."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SINGLE_USE, Trait.KNOWN_DIE),
)
ONE_WOUND_IS = EffectKind(
    "one wound is N",
    ATTACKER,
    {MODERN: "A known die replaces one wound roll."},
    shapes=Shapes.NOTHING,
    traits=(Trait.SINGLE_USE, Trait.KNOWN_DIE),
)
ONE_DAMAGE_IS = EffectKind(
    "one damage is N",
    ATTACKER,
    {MODERN: "A known die replaces one die of a damage roll."},
    shapes=Shapes.DAMAGE,
    traits=(Trait.SINGLE_USE, Trait.KNOWN_DIE),
)
ONE_SAVE_IS = EffectKind(
    "one save is N",
    TARGET,
    {MODERN: "A known die replaces one save."},
    shapes=Shapes.SAVE,
    traits=(Trait.SINGLE_USE, Trait.KNOWN_DIE),
)
ONE_ROLL_IS = EffectKind(
    "one roll is N",
    ATTACKER,
    {MODERN: "A known die replaces one hit roll, wound roll or die of a damage roll."},
    shapes=Shapes.DAMAGE,
    traits=(Trait.SINGLE_USE, Trait.KNOWN_DIE, Trait.SPANS_ROLLS),
)


def _changes(
    roll: str, meaning: str, *traits: Trait, shapes: Shapes = Shapes.NOTHING
) -> EffectKind:
    return EffectKind(
        f"change one {roll} to 6",
        TARGET if shapes is Shapes.SAVE else ATTACKER,
        {MODERN: f"After any re-rolls, {meaning} becomes an unmodified 6."},
        shapes=shapes,
        traits=(Trait.SINGLE_USE, Trait.CHANGES_A_DIE, *traits),
    )


CHANGE_ONE_HIT = _changes("hit", "one miss, or else one hit that gains by being critical,")
CHANGE_ONE_WOUND = _changes("wound", "one failure, or else one wound that gains by being critical,")
CHANGE_ONE_HIT_OR_WOUND = _changes("hit or wound", "one hit roll or one wound roll")
CHANGE_ONE_DAMAGE = _changes("damage", "the lowest die of one damage roll", shapes=Shapes.DAMAGE)
CHANGE_ONE_ROLL = _changes(
    "roll", "one hit, wound or damage roll", Trait.SPANS_ROLLS, shapes=Shapes.DAMAGE
)
CHANGE_ONE_SAVE = _changes("save", "one failed save", shapes=Shapes.SAVE)

# In a `fight`

FIGHTS_FIRST = EffectKind(
    "fights first",
    ATTACKER,
    {MODERN: "In a fight, the unit strikes in the chargers' step."},
    synonyms=("fight first", "strikes first"),
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.WHOLE_UNIT),
)
FIGHTS_LAST = EffectKind(
    "fights last",
    ATTACKER,
    {"9e": "In a fight, the unit strikes after the rest."},
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.WHOLE_UNIT),
)
REROLL_CHARGE = EffectKind(
    "reroll charge",
    ATTACKER,
    {MODERN: "Re-rolls a failed --charge."},
    synonyms=("reroll charges", "reroll charge rolls"),
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.WHOLE_UNIT),
)
TO_CHARGE = EffectKind(
    "+N to charge",
    ATTACKER,
    {MODERN: "Adds to the roll of a --charge."},
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.WHOLE_UNIT),
)
TO_BE_CHARGED = EffectKind(
    "-N to be charged",
    TARGET,
    {MODERN: "Adds to the roll of a --charge at this unit. Of two, only the worse applies."},
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS,),
)
IGNORE_CHARGE_MODIFIERS = EffectKind(
    "ignore charge modifiers",
    ATTACKER,
    {MODERN: "Ignores whatever worsens the roll of its --charge."},
    idle="nothing worsens its charge",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.WHOLE_UNIT),
)
FIGHTS_AGAIN = EffectKind(
    "fights again when attacked",
    ATTACKER,
    {MODERN: "In a fight, if it has struck first, it strikes again after the enemy's blows."},
    idle="it does not strike first",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.WHOLE_UNIT),
)

DEADLY_DEMISE = EffectKind(
    "deadly demise X",
    Role.EITHER,
    {MODERN: "In a fight, each model slain deals both units X mortal wounds on a 6."},
    shapes=Shapes.NOTHING,
    traits=(
        Trait.READ_FIRST,
        Trait.FIGHTS,
    ),
)
DEADLY_DEMISE_ON = EffectKind(
    "deadly demise on N+",
    Role.EITHER,
    {MODERN: "Its Deadly Demise needs N+, and not a 6."},
    idle="it has no Deadly Demise",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.FIGHTS),
)
SURE_DEMISE = EffectKind(
    "deadly demise without a roll",
    Role.EITHER,
    {MODERN: "Its Deadly Demise always deals its mortal wounds."},
    idle="it has no Deadly Demise",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.FIGHTS),
)
FIGHT_ON_DEATH = EffectKind(
    "fight on death N+",
    TARGET,
    {MODERN: "In a fight, a model slain before it has fought still does, on N+ if that is given."},
    synonyms=("fights on death N+", "fight on death on N+"),
    written=Written.EITHER_WAY,
    idle="none of its models is slain before it fights",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.READ_FIRST),
)
SURVIVES_ON_A_KILL = EffectKind(
    "survives with X wounds on a kill",
    TARGET,
    {RECENT: "A model that fights on death, and slays a model by it, stands again with X wounds."},
    synonyms=("survives with X wound on a kill",),
    idle="it does not fight on death",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.READ_FIRST),
)
SHOOT_ON_DEATH = EffectKind(
    "shoot on death N+",
    Role.EITHER,
    {RECENT: "A model slain by its own Hazardous gun, or by a fight's shots, still shoots on N+."},
    synonyms=("shoots on death N+",),
    idle="it is for a model that its own Hazardous gun, or a shot in a fight, has slain",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.SHOOTING),
)
UNHURT_ON_DEATH = EffectKind(
    "unhurt on death",
    TARGET,
    {RECENT: "A model that fights or shoots on death does so without its Damaged profile."},
    idle="it does not attack on death",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.READ_FIRST),
)
CAN_HOVER = EffectKind(
    "can hover",
    Role.EITHER,
    {MODERN: "An Aircraft that is asked to charge, or to be fought, is taken to be hovering."},
    idle="nothing bars an Aircraft here",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)

# Keywords and named rules

GAINS_KEYWORD = EffectKind(
    "gains keyword KEYWORD",
    Role.EITHER,
    {MODERN: "The model has that keyword."},
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)

ONE_MORE_MODE = EffectKind(
    "one more mode of KEYWORD",
    Role.EITHER,
    {RECENT: "The unit can have one more of the named rule's modes at a time, such as an Order."},
    idle="the unit has no more modes of that rule than usual",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)

# Psychic powers

SMITE = EffectKind(
    "smite N",
    ATTACKER,
    {
        "9e": "A psychic test of N+ on 2D6 (5 if left out, and 1 more for each earlier cast) deals "
        "D3 mortal wounds, or D6 on 11+. A double 1 or 6 is Perils."
    },
    written=Written.EITHER_WAY,
    without=("skill", "strength"),
    shapes=Shapes.POWER,
    traits=(Trait.READ_FIRST,),
)
DENY_THE_WITCH = EffectKind(
    "deny the witch N",
    TARGET,
    {"9e": "Tries to deny every power, by beating its test on 2D6."},
    synonyms=("deny",),
    written=Written.BARE,
    shapes=Shapes.POWER,
)
