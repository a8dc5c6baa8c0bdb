"""The steps of an explanation that belong to no weapon's rolls."""

from collections.abc import Iterable, Iterator, Set

from mathhammer.model.effects import Effect, Event, Role
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.modern.mortal_wounds import each_die
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import Test

_BY_A_ROLL = {
    words.FIGHT_ON_DEATH: "a slain model still fights",
    words.SHOOT_ON_DEATH: "a slain model still shoots",
    words.CAN_HOVER: "the Aircraft hovers",
    words.GETS_BACK_UP: "a slain model gets back up",
    words.ALWAYS_GETS_BACK_UP: "a slain model gets back up",
}
_BY_AN_AMOUNT = {
    words.SUFFERS: "own mortal wounds, first",
    words.SUFFERS_ON_A_FAILED_TEST: "own mortal wounds, if it fails",
    words.SUFFERS_AFTERWARDS: "own mortal wounds, afterwards",
    words.GETS_BACK_UP_WITH: "wounds that it gets up with",
    words.REGAIN: "wounds regained",
    words.SUFFERS_ON_A_DOUBLE: "own mortal wounds, on a double",
    words.SURVIVES_ON_A_KILL: "wounds that it survives with",
    words.REGAIN_EACH_PHASE: "wounds regained between phases",
    words.HEAL: "wounds healed",
    words.REVIVE: "models revived",
}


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
        elif effect in applied and effect.reaction:
            if effect.reaction.event is Event.SIX:
                yield Explanation("a save's die is a 6", "6", odds.in_words(1 / 6), (effect,))
            what = "healing" if effect.kind.role is Role.ATTACKER else "harm to the attacker"
            mean = effect.reaction.dice * odds.mean(each_die(effect.reaction.faces))
            step = f"{what} {effect.reaction.event}"
            yield Explanation(step, str(effect.amount), f"mean {mean:.4g} each time", (effect,))
        elif effect in applied and effect.amount and (step := _BY_AN_AMOUNT.get(effect.kind)):
            yield Explanation(step, str(effect.amount), f"mean {effect.amount.mean:g}", (effect,))
