"""The attacker's own losses where nobody strikes back.

A unit's state is kept in a counter of its own, and only the totals of all units are the Plan's
state. So the states of a whole list's units add up rather than multiply.
"""

import collections
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from mathhammer.model.units import Model
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules.classic.context import ClassicSetting
from mathhammer.rules.classic.hazard import Bearers, Key, Overheating
from mathhammer.rules.classic.plights import Strikers, in_a_surge
from mathhammer.rules.classic.target import ClassicTarget, with_hull_as_wounds
from mathhammer.rules.classic.troops import Harm, Troops
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, Armed, Case, PlanBuilder
from mathhammer.rules.planning.casualties import ModelGroups
from mathhammer.rules.planning.states import Blow, Landing

_ONE = odds.certain(1)
_ENDLESS = 10**4  # wounds, for the hands that hold a bare weapon


class _Losses(NamedTuple):
    wounds: int
    models: int


class _Totals(NamedTuple):
    most: _Losses
    models: int

    @property
    def start(self) -> _Losses:
        return _Losses(0, 0)

    def damage(self, state: _Losses) -> int:
        return state.wounds

    def slain(self, state: _Losses) -> int:
        return state.models

    def destroyed(self, state: _Losses) -> bool:
        return state.models == self.models


class _OwnHarm(NamedTuple):
    """A blow on one model, who has so many `wounds` left."""

    most: _Losses
    wounds: int
    harm: Odds

    def land(self, state: _Losses) -> Landing[_Losses]:
        landing: Landing[_Losses] = Landing()
        for dealt, chance in enumerate(self.harm):
            lost = min(dealt, self.wounds)
            after = _Losses(state.wounds + lost, state.models + (lost == self.wounds))
            spare = self.most.models - after.models
            if chance:  # totals that cannot come about are not explored
                landing.after[
                    after if 0 <= spare <= self.most.wounds - after.wounds else state
                ] += chance
        return landing


class _Unit(Bearers):
    def __init__(
        self, builder: PlanBuilder, setting: ClassicSetting, unit: int, melee: bool
    ) -> None:
        book, scenario, _, _, _ = setting
        models, own = scenario.attacker.units[unit].models, None

        def with_wounds(model: Model) -> Model:
            if model.has_body:
                return with_hull_as_wounds(book, model)
            return replace(model, wounds=_ENDLESS, wounds_left=None)

        if all(model.toughness and not model.armour for model in models):
            force = replace(scenario.attacker, units=(scenario.attacker.units[unit],))
            back = replace(scenario, target=force, target_buffs=())
            aside = Ledger(back)
            own = ClassicSetting(book, back, ClassicTarget(book, back, aside, fights=True), aside)
        troops = own.target.troops if own else Troops(ModelGroups.of([*map(with_wounds, models)]))
        super().__init__(builder, setting, models, troops, own)
        self.fights, self.states = melee, [troops.start]
        self._case: Case = None

    def cases(self, key_of: Callable[[Any], Key]) -> tuple[Case, list[Key]]:
        return self._case, list(map(key_of, self.states))

    def strike(self, happens: Counter | None, blow: Blow) -> None:
        times = (1,) if happens is None else (0, 1)
        case, pairs = self.builder.paired((self._case, self.states), (happens, times))
        ends = [(blow.land(state) if n else Landing.certain(state)).after for state, n in pairs]
        self.states = [*{state: None for end in ends for state in end if end[state]}]
        places = {state: at for at, state in enumerate(self.states)}
        each = [odds.collected((places[s], p) for s, p in end.items() if p) for end in ends]
        self._case = self.builder.roll(None, each, case)

    def count(self, value_of: Callable[[Any], int]) -> Counter:
        return self.builder.roll(None, [odds.certain(value_of(s)) for s in self.states], self._case)

    def touched(self, harms: Sequence[Harm]) -> list[int]:
        """Lists the groups that may have lost a wound, or may yet lose one to these harms."""
        losses, start = self.troops.losses, self.troops.start
        return [
            group
            for group in range(len(self.models))
            if any(harm.group == group for harm in harms)
            or any(losses(state, group) != losses(start, group) for state in self.states)
        ]

    def rolls(self, harms: Sequence[Harm]) -> Iterator[tuple[Counter, int, Odds]]:
        """Yields all that the unit loses, as counts of models with their wounds and their harm."""
        troops = self.troops
        yield self.count(troops.slain), 1, _ONE
        yield self.count(lambda state: troops.damage(state) - troops.slain(state)), 2, _ONE
        for harm in harms:
            found = {s: collections.Counter(troops.losses(s, harm.group)) for s in self.states}
            for lost in {lost: None for own in found.values() for lost in own}:
                models = self.count({state: own[lost] for state, own in found.items()}.__getitem__)
                yield models, troops.ranks.wounds[harm.group] - lost, harm.usual


class OwnLosses:
    """Follows each attacking unit from the first time that it may hurt itself."""

    def __init__(self, builder: PlanBuilder, setting: ClassicSetting, *, melee: bool) -> None:
        self._builder, self._setting, self._melee = builder, setting, melee
        self._units: dict[int, _Unit] = {}
        self._strikers: dict[WeaponGroup, Strikers] = {}

    def of(self, unit: int) -> _Unit:
        if unit not in self._units:
            self._units[unit] = _Unit(self._builder, self._setting, unit, self._melee)
        return self._units[unit]

    def with_surges(self, lines: Sequence[WeaponGroup]) -> Iterator[WeaponGroup]:
        """Yields each line, and then what it becomes in the hands of a psyker in a Warp Surge."""
        for line in lines:
            unit = self._units.get(line.unit)
            for way, strikers in in_a_surge(line, Strikers(), unit.surging() if unit else ()):
                self._strikers[way] = strikers
                yield way

    def weapons(self, line: Armed) -> Counter:
        """Counts a line's weapons among the models that are left."""
        assert isinstance(line, WeaponGroup)
        if (unit := self._units.get(line.unit)) is None:
            return self._builder.dice(line.count)
        strikers, troops = self._strikers.get(line, Strikers()), unit.troops
        return unit.count(lambda state: strikers.weapons(line, troops, state, troops.left(state)))

    def overheat(self, risks: Sequence[Overheating]) -> None:
        for unit in dict.fromkeys(risk.line.unit for risk in risks):
            self.of(unit).overheat([risk for risk in risks if risk.line.unit == unit], None)

    def settle(self, risks: Sequence[Overheating]) -> None:
        """Adds up the losses. The last `risks` need no state, unless models share a re-roll."""
        builder, (_, scenario, _, ledger, _) = self._builder, self._setting
        self.overheat([risk for risk in risks if risk.guarded])
        last: dict[_Unit, list[Overheating]] = {unit: [] for unit in self._units.values()}
        for risk in (risk for risk in risks if not risk.guarded):
            last.setdefault(self.of(risk.line.unit), []).append(risk)
        if not last:
            return
        harms = {unit: unit.harms(own) for unit, own in last.items()}
        groups = [(unit, group) for unit in harms for group in unit.touched(harms[unit])]
        rolls = [roll for unit in harms for roll in unit.rolls(harms[unit])]
        if not all(unit.models[group].has_body for unit, group in groups):
            ledger.note(
                "Self damage is the wounds suffered, before any save. For models lost, give the "
                'bearers\' figures too, as in "T4 Sv3+ W1".'
            )
            for models, _, harm in rolls:
                builder.roll(models, [harm], tally=Tally("self_damage"))
            return
        left = [
            unit.troops.ranks.wounds[group] - lost
            for unit, group in groups
            for lost in unit.troops.losses(unit.troops.start, group)
        ]
        most = _Losses(sum(left), len(left))
        builder.bodies[ATTACKER] = _Totals(most, sum(unit.size for unit in scenario.attacker.units))
        for models, wounds, harm in rolls:
            builder.strike(ATTACKER, models, _OwnHarm(most, wounds, harm))
