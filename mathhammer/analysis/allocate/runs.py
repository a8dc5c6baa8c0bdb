"""A plan's figures, from a full run of the attacks that it assigns to each target."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.analysis.allocate.army import BRIEF, Army
from mathhammer.analysis.allocate.attackers import (
    Attacker,
    attacked_by,
    hazards,
    is_for_one_target,
    left_alone,
    without,
    without_shared_dice,
)
from mathhammer.analysis.allocate.tables import TIE, Shots, Tables, by_target, by_unit
from mathhammer.analysis.attack import resolve_exactly
from mathhammer.model.effects import Effect
from mathhammer.model.named_rules import Rule
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.reading.questions.options import Options
from mathhammer.results.attack import Result


class Buy(NamedTuple):
    """A stratagem, used on one attacker."""

    unit: int
    rule: Rule  # with the effects that are bought, those of a mode's plain part among them
    cost: int
    force: Force  # the attacker, with it switched on
    target: int  # for what it gives against only one

    def used_by(self, attacker: Attacker, target: int) -> Attacker:
        """Gives its effects to the part of its unit that attacks one target."""
        given = (e for e in self.rule.effects if self.target == target or not is_for_one_target(e))
        wanted = {(effect.source.rule, effect.text) for effect in given}

        def bought(effects: Iterable[Effect]) -> tuple[Effect, ...]:
            return tuple(e for e in effects if (e.source.rule, e.text) in wanted)

        pairs = zip(attacker.unit.models, self.force.models, strict=True)
        models = (replace(m, abilities=m.abilities + bought(own.abilities)) for m, own in pairs)
        unit = replace(attacker.unit, models=tuple(models))
        settled = (each for each in attacker.force.rules if each.active)
        rules = tuple(dict.fromkeys((*self.force.rules, *settled)))
        inflicts = attacker.force.inflicts + bought(self.force.inflicts)
        force = replace(attacker.force, rules=rules, inflicts=inflicts)
        return attacker._replace(force=force).making(unit)


class Runs:
    def __init__(self, army: Army, tables: Tables, options: Options) -> None:
        self._army, self._tables, self._options = army, tables, options
        fighters = {at: army.fights_after_hazards(at) for at in range(len(army.attackers))}
        self._shooters = {other: at for at, other in fighters.items() if other is not None}
        self._known: dict[Hashable, Result] = {}

    def results(self, shots: Shots, buys: Sequence[Buy] = ()) -> list[Result]:
        volleys, main = by_target(shots), self._tables.main_targets(shots)
        made = {self._tables.groups[own[0].group].unit: own for own in by_unit(self._tables, shots)}
        fired = {
            at: made[shooter]
            for at, shooter in self._shooters.items()
            if {at, shooter} <= made.keys()
        }
        results = []
        for target in range(len(self._army.targets)):
            units: dict[int, Shots] = {buy.unit: () for buy in buys if buy.target == target}
            for own in by_unit(self._tables, volleys.get(target, ())):
                unit = self._tables.groups[own[0].group].unit
                units.pop(unit, None)  # it attacks in its turn
                units[unit] = own
            bought = {buy.unit: buy for buy in buys if buy.unit in units}
            has_dice = frozenset(unit for unit in (*units, None) if main.get(unit) == target)
            paid = ((b.unit, b.rule.name, b.target == target) for b in bought.values())
            risked = tuple(map(fired.get, units))
            key = target, tuple(units.items()), tuple(paid), has_dice, risked
            if key not in self._known:
                scenario = self._scenario(target, units, bought, has_dice, fired)
                self._known[key] = resolve_exactly(scenario, self._options, allowance=BRIEF)
            results.append(self._known[key])
        return results

    def value(self, shots: Shots, buys: Sequence[Buy] = (), tie: float = TIE) -> float:
        """Gives a plan's weighted mean. `tie` is what a point of damage adds to it."""
        pairs = zip(self.results(shots, buys), self._army.weights, strict=True)
        return sum(w * r.metrics[self._army.metric].mean + tie * r.damage.mean for r, w in pairs)

    def _scenario(
        self,
        target: int,
        units: dict[int, Shots],
        bought: dict[int, Buy],
        has_dice: frozenset[int | None],
        fired: dict[int, Shots],
    ) -> Scenario:
        """Makes the attack on a target. A unit that `fired` suffers its hazards where it fights."""
        attackers, asked = [], self._army.targets[target]
        for at, shots in units.items():
            attacker = self._army.making(at, shots, target, has_dice=at in has_dice)
            if at in fired:
                attacker = self._army.after_firing(attacker, fired[at])
            elif any(self._shooters[fighter] == at for fighter in fired):
                own = (e for model in attacker.unit.models for e in model.weapon_abilities)
                attacker = attacker.making(without(attacker.unit, hazards(own)))
            attackers.append(bought[at].used_by(attacker, target) if at in bought else attacker)
        if not attackers:
            return left_alone(asked)
        scenario = attacked_by(asked, attackers)
        return scenario if None in has_dice else without_shared_dice(scenario)
