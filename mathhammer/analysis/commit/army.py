"""The units that `commit` chooses among: each by itself, and any of them as one attack."""

import numpy as np
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.attack import resolve_exactly
from mathhammer.analysis.transitions import CarryOver, carry_over, tabulable_wounds, with_openers
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError, TooLargeError
from mathhammer.model.editions import Family
from mathhammer.model.effects import Role
from mathhammer.model.scenario import Detail, Scenario
from mathhammer.model.units import Force
from mathhammer.model.vocabulary import modern as words
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.parts import together
from mathhammer.results.attack import Result
from mathhammer.results.remarks import About, Remark, Status
from mathhammer.rules.common.phases import phases

Order = tuple[int, ...]

_LARGEST_SEARCH = 2**27  # sets of units times states of the target
_ROUNDING = 1e-9
_STANDARD_ERRORS = 5
_NARROW = "Name fewer units, as in army.yaml:A army.yaml:B."


class Army:
    def __init__(self, sides: Sides, progress: Progress) -> None:
        self._sides, self._progress = sides, progress
        (self._target,) = sides.targets
        # They all attack in one phase. Alone, a unit with only melee weapons would fight.
        everyone = together(sides.attackers)
        in_melee = phases(self._scenario(everyone))
        phase = {"melee" if melee else "ranged" for melee in in_melee}
        named = list(zip(sides.attacker_labels, sides.attackers, strict=True))
        able = {
            label: force
            for label, force in named
            if force.can_attack and phase & (force.weapon_kinds or phase)
        }
        kind = " or ".join(sorted(phase))
        self._idle = [
            Remark(About.OMISSION, label, f"it has no {kind} weapons")
            for label, _ in named
            if label not in able
        ]
        if not able:
            raise InputError(f"none of these units has a {kind} weapon.")
        self.labels, self._forces = list(able), list(able.values())

        uncosted = [label for label, force in able.items() if force.points is None]
        self.costs = np.array([1 if uncosted else force.points for force in self._forces], float)
        note = f"No points cost for {', '.join(uncosted)}, so the fewest units are sought."
        self.notes = [note] if uncosted else []
        self.carried = self._carried()
        self._attacks: dict[Order, Result] = {}

    def points(self, order: Order) -> float | None:
        return self._together(order).points

    def attack(self, order: Order) -> Result:
        if order not in self._attacks:
            asked, options = self._scenario(self._together(order)), self._sides.reader.options
            self._attacks[order] = resolve_exactly(asked, options, self._progress)
        return self._attacks[order]

    def chances_along(self, order: Order) -> tuple[float, ...]:
        """Gives the chance that the target is destroyed after each unit, by the tables."""
        matrices, dead = self.carried.matrices, self.carried.metrics["destroyed"]
        state, chances = np.eye(1, len(dead))[0], []
        for at in order:
            state = state @ matrices[at]
            chances.append(min(1.0, float(state @ dead)))
        return tuple(chances)

    def chances_in_full(self, order: Order) -> tuple[float, ...]:
        return tuple(self.attack(order[: at + 1]).destroyed.mean for at in range(len(order)))

    def error_in(self, order: Order, chance: float) -> float:
        """Gives how much better than `chance` the whole attack does, or 0 if the two agree."""
        result = self.attack(order)
        error, allowed = result.destroyed.mean - chance, _ROUNDING
        if result.trials:
            variance = (abs(chance * (1 - chance)) + 1 / result.trials) / result.trials
            allowed += _STANDARD_ERRORS * variance**0.5
        return error if abs(error) > allowed else 0

    def remarks(self, order: Order) -> tuple[Remark, ...]:
        """Gives the attack's remarks, and what each unit that was passed over lacked."""
        result = self.attack(order)
        remarks = [*self._idle, *result.remarks]
        # The tables leave out what the target does to its attackers, but the whole attack has it.
        played = {
            r.name for r in result.rules if (r.side, r.status) == (Role.TARGET, Status.APPLIED)
        }
        for at, label in enumerate(self.labels):
            for r in () if at in order else self.carried.planned[at].remarks():
                if not (r.is_note or r in remarks or played & {r.subject, r.owner}):
                    remarks.append(r._replace(owner=r.owner or label))
        return tuple(remarks)

    def _carried(self) -> CarryOver:
        self._check_size(tabulable_wounds(self._target) + 1)
        first = [self._scenario(force) for force in self._forces]
        later = [_after_another(scenario) for scenario in first]
        try:
            carried = carry_over(first) if later == first else with_openers(first, later)
        except TooLargeError as error:
            reason = str(error).replace("Use --simulate.", "Use a smaller unit or target.")
            raise TooLargeError(f"the search among units is always exact, and {reason}") from error
        self._check_size(carried.matrices.shape[1])
        return carried

    def _check_size(self, states: int) -> None:
        count = len(self._forces)
        if count > limits.ARMY_UNITS:
            raise TooLargeError(
                f"{count} units make too many sets to search, and the limit is "
                f"{limits.ARMY_UNITS} units. {_NARROW}"
            )
        if 2**count * states > _LARGEST_SEARCH:
            raise TooLargeError(
                f"{count} units make {2**count:,} sets to search, and against this target the "
                f"limit is {(_LARGEST_SEARCH // states).bit_length() - 1} units. {_NARROW}"
            )

    def _scenario(self, force: Force) -> Scenario:
        scenario = self._sides.reader.scenario(force, self._target, metric="destroyed")
        return replace(scenario, detail=Detail.REASONS)

    def _together(self, order: Order) -> Force:
        return together([self._forces[at] for at in order])


def _after_another(scenario: Scenario) -> Scenario:
    """Takes away any shared re-roll, which the first unit has most likely used."""
    if scenario.edition.family is not Family.MODERN:
        return scenario
    buffs = (effect for effect in scenario.buffs if effect.kind not in words.SINGLE_USES)
    return replace(scenario, buffs=tuple(buffs))
