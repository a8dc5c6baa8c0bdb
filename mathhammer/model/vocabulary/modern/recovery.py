"""Healing, and models that come back."""

from mathhammer.model.effects import EffectKind, Shapes, Trait
from mathhammer.model.vocabulary.modern.terms import ATTACKER, MODERN, RECENT, TARGET

GETS_BACK_UP = EffectKind(
    "gets back up on N+",
    TARGET,
    {MODERN: "Once, at the end of the phase in which it is slain, it returns on N+."},
    idle="it is not slain",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.GETS_UP),
)
ALWAYS_GETS_BACK_UP = EffectKind(
    "gets back up",
    TARGET,
    {MODERN: "The same, with no roll."},
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.GETS_UP),
)
GETS_BACK_UP_ON_A_TEST = EffectKind(
    "gets back up on a passed test",
    TARGET,
    {RECENT: "The same, if it passes a Leadership test."},
    idle="it needs a Leadership, such as Ld6",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.GETS_UP),
)
GETS_BACK_UP_WITH = EffectKind(
    "gets back up with X wounds",
    TARGET,
    {MODERN: "A model that gets back up has X wounds, and not all of them."},
    synonyms=("gets back up with X wound",),
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST, Trait.GETS_UP),
)


def _in_its_command_phase(phrase: str, meaning: str, *synonyms: str) -> EffectKind:
    return EffectKind(
        phrase,
        TARGET,
        {MODERN: f"In its own Command phase, {meaning}."},
        synonyms=(phrase.removesuffix("s"), *synonyms),
        idle="it waits for its own Command phase",
        shapes=Shapes.NOTHING,
        traits=(Trait.FIGHTS, Trait.READ_FIRST, Trait.HEALS),
    )


REGAIN = _in_its_command_phase(
    "regain X wounds", "a hurt model regains up to X wounds", "regains X wounds"
)
REVIVE = _in_its_command_phase(
    "revive X models", "up to X slain models return, but no character", "return X models"
)
HEAL = _in_its_command_phase(
    "heal X wounds",
    "each of X wounds heals a hurt model, or else returns a slain one with that wound",
    "reanimate X wounds",
)
REROLL_HEALING = EffectKind(
    "reroll healing",
    TARGET,
    {MODERN: 'Re-rolls the X of "heal X wounds", if it is below the mean.'},
    idle="it waits for its own Command phase",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.READ_FIRST),
)
HEALS_EACH_TURN = EffectKind(
    "heals in each turn",
    TARGET,
    {MODERN: "In a fight, the same rule's healing comes in the enemy's Command phase too."},
    idle="it waits for the enemy's Command phase",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS, Trait.READ_FIRST),
)
REGAIN_EACH_PHASE = EffectKind(
    "regain X wounds after each phase",
    TARGET,
    {MODERN: "A hurt model regains up to X wounds between one phase and the next."},
    synonyms=("regain X wound after each phase",),
    idle="it waits for the phase to end",
    shapes=Shapes.NOTHING,
    traits=(Trait.READ_FIRST,),
)
REGAIN_AFTER = EffectKind(
    "regain X wounds after a kill",
    ATTACKER,
    {
        RECENT: "In a fight, a hurt model regains them once its unit's attacks have slain a model. "
        'Also "after attacking", "after destroying a unit" and "on 5+ for each kill up to 6".'
    },
    idle="it has a part only in a fight",
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS,),
)
HEAL_AFTER = EffectKind(
    "heal X wounds after a kill",
    ATTACKER,
    {
        RECENT: 'The same, but slain models may return, as with "heal X wounds". With "X wounds '
        'of one model", one returns only if none is hurt.'
    },
    idle=REGAIN_AFTER.idle,
    shapes=Shapes.NOTHING,
    traits=(Trait.FIGHTS,),
)
