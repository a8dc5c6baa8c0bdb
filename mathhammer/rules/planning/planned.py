"""What the rules make of a scenario: the Plan, and an account of it for the player."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import cached_property, partial
from typing import Any

from msgspec import Struct

from mathhammer.model.scenario import Dilemma, FightOptions, Scenario, Selection
from mathhammer.model.units import Profile
from mathhammer.plan import Plan
from mathhammer.results.attack import Diagram, Explanation
from mathhammer.results.remarks import Remark
from mathhammer.rules.common.ledger import Ledger

# Tallies Devastating Wounds, which become mortal wounds by `mortal_wounds_each`. Rolling for those
# apart from the damage would only slow the engines.
DEVASTATING = "devastating"


class WeaponSteps(Struct, frozen=True):
    """One weapon line. Its place in `PlannedAttack.lines` is what the Plan's tallies name."""

    name: str
    figures: str
    steps: tuple[Explanation, ...]
    diagram: Diagram | None = None
    mortal_wounds_each: float = 0
    weapons: tuple[tuple[Profile, int, int], ...] = ()  # each with its holder's place and its count
    rolled: str = ""  # its figures once rules have changed them, in the editions that say


class WeaponsUsed(Struct, frozen=True):
    """The attacker's weapons, each with its holder's place in its unit."""

    used: list[tuple[Profile, int, int]]  # with their counts
    unused: set[tuple[int, str]]  # passed over for others


UNEXPLAINED = WeaponSteps("", "", ())
NO_PLAN = Plan((), (), ())  # of a run of the rules that is only for their reasons


class PlannedAttack:
    """`lines`, the figures and the `ledgers` are for the player, and may be made on demand."""

    def __init__(
        self,
        plan: Plan,
        lines: tuple[WeaponSteps, ...],
        target_figures: tuple[str, ...],
        ledgers: tuple[Ledger, ...],  # in a fight, the second is that of the blows back
        states: tuple[Hashable, ...] = (),  # the target's, by their numbers in the Plan
        own_losses: tuple[Plan, ...] = (),  # one for each attacking unit, if they affect no more
        lines_back: tuple[WeaponSteps, ...] = (),  # these two in a fight
        attacker_figures: tuple[str, ...] = (),
    ) -> None:
        self.plan, self.states, self.own_losses = plan, states, own_losses
        self.rows = lines, lines_back  # which need hold only their `mortal_wounds_each`
        self._figures, self._ledgers = (target_figures, attacker_figures), ledgers
        self.explain: Callable[[], PlannedAttack] | None = None
        self._dilemmas: dict[Dilemma, tuple[Hashable, ...]] | None = None
        self.modes: dict[Dilemma, tuple[Hashable, ...]] = {}  # the dilemmas over rules' modes
        self.solved: Any = None  # its exact figures, once they are known

    def explainer(self) -> "Callable[[], PlannedAttack]":
        """Returns what gives all the words for this attack, without keeping its Plan alive."""
        if self.explain:
            return self.explain
        words = copy(self)
        words.plan, words.states, words.own_losses, words.solved = NO_PLAN, (), (), None
        return lambda: words

    @cached_property
    def _explained(self) -> "PlannedAttack | None":
        return self.explain() if self.explain else None

    @property
    def _reasoned(self) -> "PlannedAttack":
        return self if self._ledgers[0].records else self._explained or self

    @property
    def lines(self) -> tuple[WeaponSteps, ...]:
        return (self._explained or self).rows[0]

    @property
    def lines_back(self) -> tuple[WeaponSteps, ...]:
        return (self._explained or self).rows[1]

    @property
    def figures(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The target and, in a fight, the attacker, as they were understood."""
        return self._reasoned._figures

    @property
    def ledgers(self) -> tuple[Ledger, ...]:
        return self._reasoned._ledgers

    @property
    def weapons(self) -> WeaponsUsed:
        return WeaponsUsed(self._ledgers[0].used, self._ledgers[0].unused)

    @property
    def selection(self) -> Selection:
        return self._ledgers[0].choices.selection

    def dilemmas(self) -> dict[Dilemma, tuple[Hashable, ...]]:
        """Gives each with its options. Unless the scenario selects another, the first was taken."""
        if self._dilemmas is None:
            self._dilemmas = dict(self.modes)
            for ledger in self._ledgers:
                self._dilemmas |= ledger.choices.left_open()
        return self._dilemmas

    def remarks(self) -> tuple[Remark, ...]:
        forth, *back = (ledger.remarks() for ledger in self.ledgers)
        only_back = (remark for remarks in back for remark in remarks if remark not in forth)
        return (*forth, *(r if r.is_note else r._replace(in_reply=True) for r in only_back))


def explained_on_demand(plan: Callable[[bool], PlannedAttack]) -> PlannedAttack:
    """Runs the rules for the Plan, and again only for their words if more are asked for."""
    planned = plan(False)
    if not planned._ledgers[0].explains:
        planned.explain = partial(plan, True)
    return planned


class Rulebook(Struct, frozen=True):
    """What each edition's module offers, as its RULEBOOK."""

    attack: Callable[[Scenario], PlannedAttack]
    fight: Callable[[Scenario, FightOptions], PlannedAttack]
    # Every way in which the target can be hurt, where that is known without planning an attack.
    states: Callable[[Scenario], tuple[Hashable, ...]] = lambda _: ()
    recovery: Callable[[Scenario, bool], PlannedAttack | None] = lambda *_: None
    # The scenario, once it is settled which models are in reach and what fires from a transport.
    placed: Callable[[Scenario], Scenario] = lambda scenario: scenario
