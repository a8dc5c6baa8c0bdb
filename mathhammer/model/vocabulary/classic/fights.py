"""Rules for a fight, and those that cannot change one attack."""

from mathhammer.model.effects import EffectKind
from mathhammer.model.vocabulary import modern
from mathhammer.model.vocabulary.classic.terms import (
    ATTACKER,
    CLASSIC,
    EITHER,
    EITHER_WAY,
    HOUSE,
    SEVENTH,
    TARGET,
    attacker,
    target,
)

# Fights

REROLL_CHARGE = modern.REROLL_CHARGE.means({SEVENTH: "Re-rolls a failed --charge."})
TO_CHARGE = modern.TO_CHARGE.means({CLASSIC: "Adds to the reach of a --charge."})
MOVE_THROUGH_COVER = attacker(
    "move through cover",
    {
        SEVENTH: 'A --charge into --cover is not 2" shorter, and never dangerous.',
        HOUSE: "A --charge into --cover goes as far as the best of three dice, not two.",
    },
)
ASSAULT_GRENADES = attacker(
    "assault grenades",
    {CLASSIC: "A charge into --cover does not strike at Initiative 1."},
    "plasma grenades",
    "frag grenades",
)
PARRY = EffectKind(
    "parry N",
    ATTACKER,
    {HOUSE: "In a fight, gives up N attacks (1 if left out). The first N hits are rolled again."},
    written=EITHER_WAY,
)
CRUSADER = EffectKind(
    "crusader", EITHER, {SEVENTH: "+D3 to the unit's roll in a Sweeping Advance."}
)
REFUSES_CHALLENGES = attacker(
    "refuses challenges",
    {SEVENTH: "With --challenge, the character strikes no blows and lends no Leadership."},
    "refuse challenge",
)
GLORIOUS_INTERVENTION = attacker(
    "glorious intervention",
    {
        SEVENTH: "With --challenge, the character lets another duel first. In his own later turns "
        "he takes that one's place, on an Initiative test."
    },
    "intervenes",
)
STOMP = attacker(
    "stomp", {SEVENTH: "D3 Stomps at Initiative 1, as gargantuans and super-heavy walkers have."}
)
CONCUSSED = attacker("concussed", {CLASSIC: "Strikes at Initiative 1, after a Concussive wound."})
PISTOL_ATTACK = attacker(
    "pistol attack",
    {HOUSE: "Gives up one attack, for a pistol's. A model does so unasked if that does better."},
)
IT_WILL_NOT_DIE = target(
    "it will not die",
    {SEVENTH: "Between a fight's rounds, after its own turn, regains a wound or hull point on 5+."},
)
MIGHTY_BULWARK = target("mighty bulwark", {SEVENTH: "-1 on a [building]'s damage table."})
DEATH_OR_GLORY = attacker(
    "death or glory",
    {
        SEVENTH: "Against a --tank-shock, the best armed such model makes one attack, and dies "
        "unless it stops the tank.",
        HOUSE: "Against a --tank-shock, up to D3 such models make one attack each, and die unless "
        "they stop the tank.",
    },
)
DOZER_BLADE = EffectKind(
    "dozer blade",
    EITHER,
    {SEVENTH: "+1 front armour when it makes a --ram.", HOUSE: "+1 to penetrate in a --ram."},
)

# Rules that cannot change one attack, each with the reason.

IDLE = {
    EffectKind(
        phrase, role, {editions: f"No part in one attack: {why}."}, synonyms=tuple(synonyms)
    ): why
    for (phrase, *synonyms), role, editions, why in (
        (["strikedown"], ATTACKER, SEVENTH, "it slows the target's next move"),
        (["interceptor"], ATTACKER, SEVENTH, "it only says when the weapon may fire"),
        (["split fire"], ATTACKER, SEVENTH, "every weapon here fires at one target"),
        (["hit & run", "hit and run"], EITHER, CLASSIC, "the unit is taken to stay in the fight"),
        (["deep strike"], EITHER, CLASSIC, "it only changes deployment"),
        (["infiltrate"], EITHER, CLASSIC, "it only changes deployment"),
        (["outflank"], EITHER, CLASSIC, "it only changes deployment"),
        (["scout", "scouts"], EITHER, CLASSIC, "it only changes deployment"),
        (["acute senses"], EITHER, CLASSIC, "it changes no roll of an attack"),
        (["bulky", "very bulky", "extremely bulky"], EITHER, SEVENTH, "it only fills transports"),
        (["wall of death"], ATTACKER, SEVENTH, "every template has it, in --overwatch"),
        (["zooming"], EITHER, SEVENTH, "a flyer is Zooming unless it is hovering"),
        (["psychic hood"], TARGET, SEVENTH, "it lets a psyker deny for a unit nearby"),
    )
} | {
    ASSAULT_GRENADES: "they are for a fight with --charged and --cover",
    MOVE_THROUGH_COVER: "it is for a fight with --charge and --cover",
    CRUSADER: "it is for a Sweeping Advance",
    REFUSES_CHALLENGES: "it is for a character, in a fight with --challenge",
    GLORIOUS_INTERVENTION: "it is for a second character, in a later round of a --challenge",
    IT_WILL_NOT_DIE: "it heals after its own turn, between the --rounds of a fight",
    DEATH_OR_GLORY: "it is for the second unit of a fight with --tank-shock",
    MIGHTY_BULWARK: "it is for a [building]",
    DOZER_BLADE: "it is for the first vehicle of a fight with --ram",
}
