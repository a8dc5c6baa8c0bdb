"""The challenge between the first character of each side of a fight."""

from functools import partial
from typing import Any

from mathhammer.model.scenario import FightOptions
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.rules.classic.context import Duel
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.planning import odds


def is_issued(ours: ClassicFighter, theirs: ClassicFighter, bout: FightOptions) -> bool:
    """Says too why there is none, if one was asked for or could have been."""
    book, _, _, ledger, _ = ours.setting
    if ours.champion is None or theirs.champion is None:
        why = "each side needs a [character]"
    elif bout.challenge and refuses(ours) and refuses(theirs):
        why = "both characters refuse challenges"
    else:
        why = ""
    sizes = [fighter.own.target.size for fighter in (ours, theirs)]
    if bout.challenge and why:
        ledger.ignore("challenge", why)
    elif not (bout.challenge or why) and book.challenges and max(sizes) > 1:
        ledger.note("No challenge is issued. --challenge has the two characters fight one.")
    elif bout.challenge and bout.rounds > 1 and any(map(_has_second, (ours, theirs))):
        ledger.omit("a second character's challenge or intervention", "only the first ones duel")
    return bout.challenge and not why


def refuses(fighter: ClassicFighter) -> bool:
    assert fighter.champion is not None
    champion = fighter.own.target.models[fighter.champion]
    return fighter.abilities([champion]).has(words.REFUSES_CHALLENGES)


def roll_duel(ours: ClassicFighter, theirs: ClassicFighter) -> Counter:
    """Returns the Duel of this round. It is fought out, even if a character falls in it."""
    builder = ours.builder
    stances = (builder.cases(f.side, partial(_stance, f, refuses(f))) for f in (ours, theirs))
    case, pairs = builder.paired(*stances)
    return builder.roll(None, [odds.certain(min(pair) and max(pair)) for pair in pairs], case)


def _stance(fighter: ClassicFighter, is_shy: bool, state: Any) -> Duel:
    """A character who is all that is left of his unit has nowhere to hide."""
    assert fighter.champion is not None
    left = fighter.left(state)
    if not left[fighter.champion]:
        return Duel.NONE
    return Duel.REFUSED if is_shy and sum(left) > 1 else Duel.FOUGHT


def _has_second(fighter: ClassicFighter) -> bool:
    return sum(model.count for model in fighter.own.target.models if model.is_character) > 1
