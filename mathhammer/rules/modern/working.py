"""Asks each step what it comes to and, if reasons are wanted, why."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect
from mathhammer.results.attack import Explanation
from mathhammer.results.remarks import Outdone, Reason
from mathhammer.rules.common.ledger import Account
from mathhammer.rules.modern.judging import Held
from mathhammer.rules.modern.modifiers import Outcome, Ruled, outcome_of, ruling


class Working:
    """With an `account` it credits the effects that count. If it `explains`, it keeps steps too."""

    def __init__(self, account: Account | None, explains: bool = False) -> None:
        self.account, self.explains = account, explains
        self.steps: list[Explanation] = []
        self._reasons: list[Reason] = []

    def ask(
        self, step: Callable[..., Ruled[Outcome]], attack: Held, defence: Held, *figures: Hashable
    ) -> Outcome:
        """Works a step out, and credits the effects that made a difference to it."""
        ours = attack.shown.get(step) or attack.show(step)
        theirs = defence.shown.get(step) or defence.show(step)
        if self.account and (ours.value or theirs.value or self.explains):
            found = ruling(step, ours, theirs, *figures)
            self._reasons += found.reasons
            if found.decisive:
                effects = [effect for _, effect in attack.seen_by(step) + defence.seen_by(step)]
                self.apply(*[effects[at] for at in found.decisive])
                for at, rival in found.outdone:
                    if effects[at].kind.role is effects[rival].kind.role:
                        self.account.pass_over(effects[at], Outdone(effects[rival]))
        outcome: Outcome = outcome_of(step, ours, theirs, *figures)
        return outcome

    def recall(self, part: Callable[..., Outcome], *facts: Hashable) -> Outcome:
        """Has `part` take several steps, or recalls what it made of the same facts before."""
        if self.explains:
            return part(self, *facts)
        outcome: Outcome
        outcome, said = _worked_out(part, self.account and self.account.edition, *facts)
        if self.account and said:
            self.account.absorb(said)
        return outcome

    def apply(self, *effects: Effect) -> None:
        """Credits the effects, and gives them as reasons for the next step."""
        self.honour(*effects)
        self._reasons += effects

    def honour(self, *effects: Effect) -> None:
        """Credits effects that are obeyed without any figure changing."""
        if self.account:
            self.account.applied.update(effects)

    def pass_over(self, effect: Effect, why: Reason) -> None:
        if self.account:
            self.account.pass_over(effect, why)

    def because(self, *reasons: Reason) -> None:
        self._reasons += reasons

    def explain(self, step: str, roll: object, odds: str) -> None:
        """Records a step, with whatever rules have been applied since the last one."""
        self.steps.append(Explanation(step, str(roll), odds, tuple(self._reasons)))
        self._reasons.clear()


@lru_cache(maxsize=4096)
def _worked_out(
    part: Callable[..., Any], edition: Edition | None, *facts: Hashable
) -> tuple[Any, Account | None]:
    """Keeps an account only if it is given the `edition`."""
    working = Working(Account(edition) if edition else None)
    return part(working, *facts), working.account
