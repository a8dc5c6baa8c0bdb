"""The target unit: its models in the order in which they are shot at, and what is reported."""

from collections.abc import Container, Iterator, Sequence
from copy import copy
from itertools import combinations, pairwise

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Effect, Role
from mathhammer.model.ground import Ground
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.afflictions import DISABLING
from mathhammer.rules.battle_manual.areas import PlacedModels
from mathhammer.rules.battle_manual.victims import Troops, Vehicles, Victims
from mathhammer.rules.common.fighting import report_points
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.setup import leader_apart
from mathhammer.rules.common.unit_strength import weakened
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.geometry import lay_out
from mathhammer.rules.planning.builder import TARGET, PlanBuilder

NO_VEHICLE_DAMAGE = (
    "Damage to vehicles is not in the Battle Manual, so damage, slain and destroyed "
    "stay at 0. The answer is the chance of at least one penetration; wounds counts them."
)
_ONLY_OUTRIGHT = (
    "Damage to vehicles is not in the Battle Manual, so damage, slain and destroyed count only "
    "those that are destroyed outright."
)


def _shields(model: Model) -> tuple[Effect, ...]:
    """A weapon can come with one, as a thunder hammer does."""
    return tuple(effect for effect in model.weapon_abilities if effect.kind is words.STORM_SHIELD)


class ManualTarget:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        models = [
            replace(model, abilities=model.abilities + _shields(model) + scenario.target_buffs)
            for model in scenario.target.models
        ]
        self.is_vehicle = any(model.armour for model in models)
        if self.is_vehicle and not all(model.armour for model in models):
            raise InputError("the target has both vehicles and troops. Attack them one at a time.")
        self.fights_back = not self.is_vehicle or any(
            model.weapon_skill or "walker" in model.keywords for model in models
        )
        self.leader = None
        characters = [at for at, model in enumerate(models) if model.is_character]
        if characters and len(characters) < len(models) and not self.is_vehicle:
            self.leader, models = characters[0], list(leader_apart(models))
        self.models = tuple(models)
        counts, wounds = tuple(m.count for m in models), tuple(m.wounds for m in models)
        left = tuple(model.wounds_left or model.wounds for model in models)
        self.victims: Victims = (
            Vehicles(counts) if self.is_vehicle else Troops(counts, wounds, left)
        )

    def formation(self, distance: float | None, *, placed: bool = True) -> PlacedModels:
        """Unless it is `placed`, only the order of the models matters."""
        ground, counts = self._scenario.ground if placed else Ground(), self.victims.counts
        facing = self._scenario.situation.facing
        layout = lay_out(
            ground, sum(counts), range=distance, vehicle=self.is_vehicle, facing=facing
        )
        return PlacedModels.of(layout, ground, counts)

    def stages(self) -> Iterator[tuple[frozenset[int], "ManualTarget"]]:
        """Yields each set of groups whose death ends a defence, most first, and what is left."""
        granters = [
            group
            for group, model in enumerate(self.models)
            if any(grant.kind.role is not Role.ATTACKER for grant in model.grants)
        ]
        for size in range(len(granters), 0, -1):
            for gone in combinations(granters, size):
                stage = copy(self)
                stage.models = without_grants_of(self.models, gone)
                yield frozenset(gone), stage

    def weakness(self, slain: int, damage: int) -> frozenset[str]:
        """Says how weakened the unit is after such losses. A unit of one counts its wounds."""
        unit, model = self._scenario.target.units[0], self.models[0]
        if unit.starting_strength > 1:
            return frozenset(weakened(unit.size - slain, unit.starting_strength))
        return frozenset(weakened((model.wounds_left or model.wounds) - damage, model.wounds))

    def weakenings(self, asked: frozenset[str]) -> list[tuple[int, int]]:
        """Returns the models slain and the damage at which an answer changes, most first."""
        if not asked:
            return []
        if (size := sum(self.victims.counts)) > 1:
            losses = [(slain, 0) for slain in range(size)]
        else:
            model = self.models[0]
            losses = [(0, damage) for damage in range(model.wounds_left or model.wounds)]
        return [
            now
            for before, now in pairwise(losses)
            if self.weakness(*before) & asked != self.weakness(*now) & asked
        ][::-1]

    def report(self, builder: PlanBuilder, ledger: Ledger, lines: Sequence[WeaponGroup]) -> None:
        victims, leader = self.victims, self.leader
        rules = {effect.kind for line in lines for effect in line.abilities}
        if rules.intersection(DISABLING):
            builder.report(TARGET, "disabled", victims.disabled)
        if isinstance(victims, Vehicles):
            builder.report(TARGET, "penetrated", lambda state: state.penetrated)
            destroying = rules & {words.DISTORTION, words.VORTEX}
            ledger.note(_ONLY_OUTRIGHT if destroying else NO_VEHICLE_DAMAGE)
            return
        if leader is not None:
            builder.report(TARGET, "leader_slain", lambda state: not state[leader].size)
        report_points(builder, TARGET, self.models, victims.left)
        if words.TEMPLATE in rules:
            builder.report(TARGET, "slain_after_fire", victims.slain_after_fire)


def without_grants_of(models: Sequence[Model], gone: Container[int]) -> tuple[Model, ...]:
    """Returns the models as they are once the groups that are `gone` grant them nothing."""
    lapsed = {grant for model in models for grant in model.grants}
    lapsed -= {grant for at, model in enumerate(models) if at not in gone for grant in model.grants}
    return tuple(model.without(lapsed) for model in models)
