"""The choices that the rules leave to the players. `analysis.choosing` makes them."""

from collections.abc import Hashable, Iterator, Mapping
from typing import TypeVar

from msgspec import Struct

from mathhammer.model.scenario import Dilemma, Scenario
from mathhammer.results.remarks import About, Remark

Key = TypeVar("Key", bound=Hashable)
Option = TypeVar("Option")

_NEVER = "never"


class Site(Struct, frozen=True, cache_hash=True, gc=False):
    """A roll that a single die could be spent on."""

    melee: bool
    unit: int
    pool: int
    roll: str


class Choices:
    """Answers from the scenario's selection, or else with the first option, and lists them all."""

    def __init__(self, scenario: Scenario) -> None:
        self.selection, self.in_reply = scenario.selection, scenario.is_reply
        self._selection = dict(scenario.selection)
        self._offered: dict[Dilemma, dict[Hashable, Remark | None]] = {}
        self._declined: dict[Dilemma, Remark] = {}

    def dilemma(self, unit: int | None, subject: Hashable, *, defends: bool = False) -> Dilemma:
        return Dilemma(self.in_reply, defends, unit, subject)

    def pick(
        self, unit: int, subject: Hashable, options: Mapping[Key, Option], *, defends: bool = False
    ) -> Option:
        return list(options.values())[self.place(unit, subject, tuple(options), defends=defends)]

    def place(
        self, unit: int, subject: Hashable, options: tuple[Hashable, ...], *, defends: bool = False
    ) -> int:
        """Returns the chosen one's place. The options must be the same each time it is planned."""
        dilemma = self.dilemma(unit, subject, defends=defends)
        if options[1:]:
            self._offered.setdefault(dilemma, {}).update(dict.fromkeys(options))
        option = self._selection.get(dilemma)
        return options.index(option) if option in options else 0

    def has_reached(self, dilemma: Dilemma, option: Hashable, remark: Remark) -> bool:
        """Offers the next of a run of options, and says whether the chosen one has come up."""
        offered = self._offered.setdefault(dilemma, {})
        is_last = option not in offered
        offered.setdefault(option, remark)
        if (chosen := self._selection.get(dilemma)) is None:
            return True
        if is_last or chosen not in offered:
            return chosen in offered
        return next(o for o in offered if o in (chosen, option)) == chosen

    def may_decline(self, dilemma: Dilemma, remark: Remark) -> None:
        """Adds an option that is never reached."""
        self._declined[dilemma] = remark

    def left_open(self) -> dict[Dilemma, tuple[Hashable, ...]]:
        if not self._offered:
            return {}
        every = {d: (*own, *[_NEVER] * (d in self._declined)) for d, own in self._offered.items()}
        return {dilemma: options for dilemma, options in every.items() if options[1:]}

    def remarks(self) -> Iterator[Remark]:
        for dilemma, options in self.left_open().items():
            option = self._selection.get(dilemma, options[0])
            remarks = {**self._offered[dilemma], _NEVER: self._declined.get(dilemma)}
            if remark := remarks.get(option):
                yield remark


def chosen(subject: str, how: str) -> Remark:
    return Remark(About.CHOICE, subject, how)
