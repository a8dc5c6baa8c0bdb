"""Blows made of other blows."""

from typing import Any

from msgspec import Struct

from mathhammer.plan import Odds
from mathhammer.rules.planning.states import Blow, Landing


class InTurn(Struct, frozen=True):
    """Each blow lands on what the one before has left. With none, nothing happens."""

    blows: tuple[Blow, ...]

    def land(self, state: Any) -> Landing[Any]:
        landing = Landing.certain(state)
        for blow in self.blows:
            landing = _followed_by(landing, blow)
        return landing


class OneOf(Struct, frozen=True):
    """One of the blows lands. Their chances add up to 1."""

    blows: tuple[tuple[float, Blow], ...]

    def land(self, state: Any) -> Landing[Any]:
        landing: Landing[Any] = Landing()
        for chance, blow in self.blows:
            if chance:
                landing.add(chance, blow.land(state))
        return landing


class Repeated(Struct, frozen=True):
    """The blow lands a number of times that is rolled."""

    blow: Blow
    times: Odds

    def land(self, state: Any) -> Landing[Any]:
        landing: Landing[Any] = Landing()
        so_far = Landing.certain(state)
        for count, chance in enumerate(self.times):
            if count:
                so_far = _followed_by(so_far, self.blow)
            if chance:
                landing.add(chance, so_far)
        return landing


class Counted(Struct, frozen=True):
    """Adds to a metric, and leaves the state alone."""

    metric: str
    amount: float = 1.0

    def land(self, state: Any) -> Landing[Any]:
        landing = Landing.certain(state)
        landing.means[self.metric] = self.amount
        return landing


def _followed_by(before: Landing[Any], blow: Blow) -> Landing[Any]:
    landing: Landing[Any] = Landing()
    landing.means.update(before.means)
    for state, chance in before.after.items():
        landing.add(chance, blow.land(state))
    return landing
