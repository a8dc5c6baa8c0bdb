"""The steps of an explanation that belong to no weapon's rolls."""

from collections.abc import Iterable, Iterator, Set

from mathhammer.model.effects import Effect
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import Test

_BY_A_ROLL = {
    words.FIGHT_ON_DEATH: "a slain model still fights",
    words.GETS_BACK_UP: "a slain model gets back up",
    words.ALWAYS_GETS_BACK_UP: "a slain model gets back up",
}
_BY_AN_AMOUNT = {
    words.SUFFERS: "own mortal wounds, first",
    words.SUFFERS_ON_A_FAILED_TEST: "own mortal wounds, if it fails",
    words.SUFFERS_AFTERWARDS: "own mortal wounds, afterwards",
    words.GETS_BACK_UP_WITH: "wounds that it gets up with",
    words.REGAIN: "wounds regained",
    words.HEAL: "wounds healed",
    words.REVIVE: "models revived",
}
PASSENGERS = Explanation("a passenger is slain, if it is destroyed", "1", odds.in_words(1 / 6))


def other_steps(effects: Iterable[Effect], applied: Set[Effect]) -> Iterator[Explanation]:
    """Yields a step for each effect that acts before or after the attacks."""
    for effect in dict.fromkeys(effects):
        if effect.keyword:
            yield Explanation("keyword gained", "-", effect.keyword, (effect,))
        elif effect in applied and (step := _BY_A_ROLL.get(effect.kind)):
            roll, chance = f"{effect.number}+", Test(effect.number or 1).passes
            yield Explanation(
                step, roll if effect.number else "-", odds.in_words(chance), (effect,)
            )
        elif effect in applied and effect.amount and (step := _BY_AN_AMOUNT.get(effect.kind)):
            yield Explanation(step, str(effect.amount), f"mean {effect.amount.mean:g}", (effect,))
