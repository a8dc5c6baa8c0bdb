"""What its losses do to the target's nerve: Battle-shock, or models that flee."""

from functools import partial

from msgspec import Struct

from mathhammer.model.dice import TWO_D6
from mathhammer.plan import Counter
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.modern.edition_rules import Shock
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, ModelGroups
from mathhammer.rules.planning.combatants import Combatants, uncounted
from mathhammer.rules.planning.d6 import FACES
from mathhammer.rules.planning.states import Landing


def report_morale(
    builder: PlanBuilder, shock: Shock | None, target: Target, ledger: Ledger
) -> None:
    if any(model.leadership is None for model in target.models):
        ledger.ignore("morale", "the target needs a Leadership, such as Ld7")
    elif shock:
        builder.report(TARGET, "battle_shocked", partial(_battle_shocked, shock, target))
    else:
        builder.report(TARGET, "morale_failed", partial(_fails_morale, target))
        builder.report(TARGET, "fled", partial(_fled, target))


class FailedMorale(Struct, frozen=True):
    """One model flees, and the rest roll for attrition."""

    ranks: ModelGroups
    starting_strength: int

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing: Landing[Casualties] = Landing()
        if (rest := sum(self.ranks.left(state)) - 1) < 0:
            return Landing.certain(state)
        for chance in odds.thinned(odds.certain(rest), _attrition(rest, self.starting_strength)):
            state = self._one_flees(state)
            landing.after[state] = chance
        return landing

    def _one_flees(self, state: Casualties) -> Casualties:
        group = self.ranks.next_victim(state, tuple(range(len(state.lost))))
        wounds = self.ranks.wounds_left(state, group)
        lost = tuple(had + wounds * (at == group) for at, had in enumerate(state.lost))
        return Combatants(self.ranks).without_counting(state, lost)


def take_morale_test(builder: PlanBuilder, side: Counter, target: Target, slain: Counter) -> None:
    """`slain` counts the models that the side has lost this turn."""
    case, leaderships = builder.cases(side, lambda state: max(_leaderships(target, state)))
    failed, losses = builder.counter(), range(sum(target.ranks.counts) + 1)
    for leadership in leaderships:
        tests = builder.roll(
            None, [odds.chance(other == leadership) for other in leaderships], case
        )
        builder.roll(
            tests, [odds.chance(_fails(n, leadership)) for n in losses], slain, into=failed
        )
    builder.strike(side, failed, FailedMorale(target.ranks, target.starting_strength))


def report_flight(builder: PlanBuilder) -> None:
    builder.report(TARGET, "morale_failed", lambda state: uncounted(state).models > 0)
    builder.report(TARGET, "fled", lambda state: uncounted(state).models)


def _leaderships(target: Target, state: Casualties) -> list[int]:
    return [target.models[group].leadership or 0 for group in target.standing(state)]


def _fails(slain: int, leadership: int) -> float:
    return sum(face > 1 and face + slain > leadership for face in FACES) / 6 if slain else 0.0


def _attrition(rest: int, starting_strength: int) -> float:
    """After one model has fled, each of the rest does on a 1, or on 1 or 2 below half strength."""
    return 2 / 6 if 2 * rest < starting_strength else 1 / 6


def _fails_morale(target: Target, state: Casualties) -> float:
    if target.ranks.destroyed(state):
        return 0.0
    return _fails(target.ranks.slain(state), max(_leaderships(target, state)))


def _fled(target: Target, state: Casualties) -> float:
    rest = sum(target.ranks.left(state)) - 1
    return _fails_morale(target, state) * (1 + rest * _attrition(rest, target.starting_strength))


def _battle_shocked(shock: Shock, target: Target, state: Casualties) -> float:
    left, full = target.strength(state)
    must_test = 2 * left <= full if shock.at_half_strength else 2 * left < full
    if target.ranks.destroyed(state) or not must_test:
        return 0.0
    return sum(odds.rolled(TWO_D6)[: min(_leaderships(target, state))])
