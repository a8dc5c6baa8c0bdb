"""How a unit attacks once its own guns or powers may have hurt it, earlier in the same turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.units import Force
from mathhammer.plan import Plan
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.fighting import Muster, survivors
from mathhammer.rules.common.weapon_groups import WeaponGroup, damaged_at
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.hazard import Risk, roll_hazards
from mathhammer.rules.modern.sight import UnitStrength
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning.builder import ATTACKER, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, ModelGroups
from mathhammer.rules.planning.states import Blow, Landing


def after_own_losses(
    builder: PlanBuilder, attack: Attack, unit: int, lines: list[WeaponGroup]
) -> Iterator[tuple[list[WeaponGroup], UnitStrength, Muster]]:
    """Gives the lines for each strength that the unit may be at. In a trial, one has dice."""
    ranks, written = attack.bearers.ranks, attack.scenario.attacker.units[unit]
    own = Target(written, attack.book)
    groups = {id(m): attack.bearers.group(unit, at) for at, m in enumerate(written.models)}

    def strength(state: Casualties) -> UnitStrength:
        lost = tuple(state.lost[groups[id(model)]] for model in own.models)
        return own.unit_strength(Casualties(lost), attack.asked_of(unit))

    def damaged(state: Casualties) -> tuple[int, ...]:
        left = (ranks.wounds_left(state, groups[id(model)]) for model in written.models)
        pairs = zip(left, written.models, strict=True)
        return tuple(
            int(0 < n <= max(damaged_at(m), default=0) < (m.wounds_left or m.wounds))
            for n, m in pairs
        )

    def standing(wanted: UnitStrength, state: Casualties) -> tuple[int, ...]:
        """Counts the sound models of each kind, and then the Damaged ones."""
        left, hurt = ranks.left(state), damaged(state)
        sound = (left[groups[id(m)]] - n for m, n in zip(written.models, hurt, strict=True))
        return tuple(count * (strength(state) == wanted) for count in (*sound, *hurt))

    if builder.cases(ATTACKER, damaged)[0] is not None:
        lines = [each for line in lines for each in _with_damaged(line, len(written.models))]
    for each in builder.cases(ATTACKER, strength)[1]:
        yield lines, each, survivors(builder, ATTACKER, partial(standing, each), None)


def _with_damaged(line: WeaponGroup, kinds: int) -> Iterator[WeaponGroup]:
    if wounds := max(damaged_at(line.bearer), default=0):
        holders = tuple((kinds + holder, weapons) for holder, weapons in line.holders)
        yield replace(line, bearer=replace(line.bearer, wounds_left=wounds), holders=holders)
    yield line


class LossesApart:
    """Keeps the own losses of several units apart, since together they have too many states.

    No unit's losses touch another's. So the attacker's side of the Plan holds one unit at a time:
    what that unit has risked so far is rolled as its turn begins, and forgotten as it ends. The
    losses that are reported come from a small Plan for each unit.
    """

    def __init__(self, attack: Attack) -> None:
        self._attack, self._risked = attack, defaultdict[int, list[list[Risk]]](list)

    def add(self, unit: int, risks: Sequence[Risk]) -> None:
        kinds = len(self._attack.scenario.attacker.units[unit].models)
        # A Damaged model's line is left out, since the line that it came from counts it too.
        if own := [risk for risk in risks if risk.line.holders[0][0] < kinds]:
            self._risked[unit].append(own)

    def has_any(self, unit: int) -> bool:
        return unit in self._risked

    @contextmanager
    def turn_of(self, builder: PlanBuilder, unit: int) -> Iterator[None]:
        bearers, ranks = self._attack.bearers, self._attack.bearers.ranks
        builder.confine = partial(_Confined, ranks, bearers.units, unit)
        self._roll(builder, bearers, unit, self._risked.get(unit, ()))
        yield
        builder.confine = None
        if ATTACKER in builder.bodies and self.has_any(unit):
            builder.strike(ATTACKER, builder.dice(1), _Forgotten(ranks.start))

    def plans(self) -> tuple[Plan, ...]:
        units = self._attack.scenario.attacker.units
        unhurt = [at for at in range(len(units)) if at not in self._risked]
        plans = []
        for at in (*self._risked, *unhurt[:1]) if self._risked else ():
            builder, bearers = PlanBuilder(ModelGroups.of(())), Bearers(Force("", (units[at],)))
            bearers.enter(builder)
            own = self._risked.get(at, ())
            own = [[r._replace(line=replace(r.line, unit=0)) for r in risks] for risks in own]
            self._roll(builder, bearers, 0, own)
            plans.append(builder.plan())
        return tuple(plans)

    def _roll(
        self, builder: PlanBuilder, bearers: Bearers, unit: int, risked: Sequence[list[Risk]]
    ) -> None:
        for at, risks in enumerate(risked):
            with builder.turn_of(ATTACKER, bearers.survivors(builder, unit) if at else None):
                roll_hazards(builder, self._attack.book.hazard, bearers, risks, self._attack.ledger)


class _Confined(Struct, frozen=True):
    """A blow that is never met while any other unit is hurt, and so adds no states there."""

    ranks: ModelGroups
    units: tuple[int, ...]  # of each group
    unit: int
    blow: Blow

    def land(self, state: Casualties) -> Landing[Casualties]:
        groups = zip(self.units, state.lost, self.ranks.start.lost, strict=True)
        is_met = all(lost == had for unit, lost, had in groups if unit != self.unit)
        return self.blow.land(state) if is_met else Landing.certain(state)


class _Forgotten(Struct, frozen=True):
    start: Casualties

    def land(self, state: Casualties) -> Landing[Casualties]:
        return Landing.certain(self.start)
