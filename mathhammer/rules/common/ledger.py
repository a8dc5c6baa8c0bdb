"""Keeps account of every ability, so that none is dropped in silence."""

from collections.abc import Iterable
from copy import copy

from mathhammer.errors import InputError
from mathhammer.model.conditions import Facts
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Role
from mathhammer.model.scenario import Detail, Scenario
from mathhammer.model.units import Profile
from mathhammer.model.vocabulary.modern import ONE_MORE_MODE, SET_ASIDE, UNMODELLED
from mathhammer.results.remarks import About, Reason, Remark, Unmet
from mathhammer.rules.army.switching import needs_room
from mathhammer.rules.common.choices import Choices
from mathhammer.rules.common.unit_strength import facts_of


class Account:
    """What is to be said of a question, or of a part of it that other questions share."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.applied: set[Effect] = set()
        self.met: set[Effect] = set()  # whose conditions held for some attack
        self.passed_over: dict[Effect, Reason] = {}  # with the first reason that was given
        # The weapons that were left for others, with their holder's place in its unit:
        self.unused: set[tuple[int, str]] = set()
        self._remarks: dict[Remark, None] = {}  # a dict, to keep the order and drop repeats
        self._expected: dict[Effect, Reason] = {}  # with why it can have no part, if that is so

    def absorb(self, part: "Account") -> None:
        self.applied |= part.applied
        self.unused |= part.unused
        self._remarks |= part._remarks
        for effect, why in part._expected.items():
            self._expected.setdefault(effect, why)
        for effect, why in part.passed_over.items():
            self.passed_over.setdefault(effect, why)

    def add(self, remark: Remark) -> None:
        self._remarks[remark] = None

    def note(self, *notes: str) -> None:
        for note in notes:
            self.add(Remark(About.NOTE, note))

    def omit(self, what: str, why: Reason = "") -> None:
        """Name a weapon or a rule that had no part in the answer."""
        self.add(Remark(About.OMISSION, what, why))

    def ignore(self, option: str, why: Reason, weapon: str = "") -> None:
        """Name an option that was given in vain."""
        self.add(Remark(About.OPTION, option, why, weapon))

    def expect(self, abilities: Iterable[Effect], role: Role) -> None:
        """These were given to the side that plays `role`, and must be applied or named."""
        for effect in abilities:
            if fault := effect.misspelt_for(self.edition):
                raise InputError(fault)
            if effect.kind.role in (role, Role.EITHER):
                self._expected.setdefault(effect, "")
            else:
                self._expected.setdefault(effect, f"it serves the {effect.kind.role.value}")

    def apply(self, effect: Effect) -> None:
        self.applied.add(effect)

    def pass_over(self, effect: Effect, why: Reason) -> None:
        if why:
            self.passed_over.setdefault(effect, why)


class Ledger(Account):
    """The one channel for reasons. Unless it `records`, it need be told only the weapons."""

    def __init__(self, scenario: Scenario, detail: Detail = Detail.STEPS) -> None:
        super().__init__(scenario.edition)
        self.records, self.explains = detail is not Detail.FIGURES, detail is Detail.STEPS
        self._scenario, self.choices = scenario, Choices(scenario)
        self.distance = scenario.situation.range
        self._seen: tuple[Facts, ...] = ()  # by the attacker and the target, after losses
        # The weapons that attack, with their holder's place in its unit and their count:
        self.used: list[tuple[Profile, int, int]] = []

    @property
    def circumstances(self) -> frozenset[str]:
        return self._scenario.situation.circumstances

    def after_losses(self, attacker: Facts, target: Facts) -> "Ledger":
        """Returns a ledger that keeps the same account, in which each side sees these facts."""
        later = copy(self)
        later._seen = attacker, target
        return later

    def units_as_seen(self, role: Role) -> Facts:
        """Gives both units as the side in `role` sees them."""
        if self._seen:
            return self._seen[role is Role.TARGET]
        sides = self._scenario.attacker.units[0], self._scenario.target.units[0]
        return facts_of(*sides[:: -1 if role is Role.TARGET else 1])

    def _makes_room(self, effect: Effect) -> bool:
        sides = self._scenario.attacker, self._scenario.target
        return effect.kind is ONE_MORE_MODE and any(needs_room(side, effect) for side in sides)

    def remarks(self) -> list[Remark]:
        remarks = [*self._remarks, *self.choices.remarks()]
        for effect, why in self._expected.items():
            if effect.kind is UNMODELLED:
                remarks.append(Remark(About.UNREAD, effect.text, owner=effect.source.owner))
            elif effect not in self.applied and not (
                (effect.keyword or self._makes_room(effect)) and effect.kind.played_as(self.edition)
            ):
                why = why or self.passed_over.get(effect, "")
                if effect.kind is SET_ASIDE[role := effect.kind.role]:
                    why = why or Unmet(effect.conditions[0], role)
                elif effect.kind.played_as(self.edition) is None:
                    why = f"{self.edition} has no such rule"
                elif isinstance(why, Unmet) and effect in self.met:
                    why = ""
                why = why or effect.kind.idle
                remarks.append(Remark(About.ABILITY, effect.text, why, str(effect.source)))
        return remarks
