"""The target unit: its models in the order in which they are shot at, and what is reported."""

from collections.abc import Set
from copy import copy
from typing import Any

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.ground import Ground
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.afflictions import DISABLING
from mathhammer.rules.battle_manual.areas import PlacedModels
from mathhammer.rules.battle_manual.victims import INTACT, Troops, Vehicles
from mathhammer.rules.common.fighting import report_points
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.losses import Attrition, Losses, without_grants_of
from mathhammer.rules.common.setup import leader_apart
from mathhammer.rules.geometry import lay_out
from mathhammer.rules.planning.builder import TARGET, PlanBuilder

_NO_VEHICLE_DAMAGE = (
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


def _is_a_gun(model: Model) -> bool:
    return any(effect.kind is words.SUPPORT_WEAPON for effect in model.abilities)


class ManualTarget:
    def __init__(self, scenario: Scenario, *, in_a_fight: bool = False) -> None:
        self._scenario, self.in_a_fight = scenario, in_a_fight
        models = [
            replace(model, abilities=model.abilities + _shields(model) + scenario.target_buffs)
            for model in scenario.target.models
        ]
        self.is_vehicle = all(model.armour for model in models)
        armoured = [model for model in models if model.armour and not self.is_vehicle]
        if not all(map(_is_a_gun, armoured)):
            raise InputError("the target has both vehicles and troops. Attack them one at a time.")
        self.is_crewed = bool(armoured)  # its guns are models with one wound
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
        hulls = (INTACT,) * len(models)
        self.victims = Troops(counts, wounds, left)
        if self.is_vehicle:
            self.victims = Vehicles(counts, hulls, hulls)
        self.attrition = Attrition(models, scenario.target.units[0].starting_strength)

    def refuse_crew_in_melee(self) -> None:
        if self.is_crewed:
            raise InputError(
                "a support weapon and its crew are fought in different ways. "
                "Name the gun alone, or its crew alone."
            )

    def formation(self, distance: float | None, *, placed: bool = True) -> PlacedModels:
        """Unless it is `placed`, only the order of the models matters."""
        ground, counts = self._scenario.ground if placed else Ground(), self.victims.counts
        facing = self._scenario.situation.facing
        layout = lay_out(
            ground, sum(counts), range=distance, vehicle=self.is_vehicle, facing=facing
        )
        return PlacedModels.of(layout, ground, counts)

    def after(self, lost: Losses) -> "ManualTarget":
        """Returns the target without what its lost leaders granted."""
        stage = copy(self)
        stage.models = without_grants_of(self.models, lost.gone)
        return stage

    def report(
        self, builder: PlanBuilder, ledger: Ledger, rules: Set[EffectKind], body: Any
    ) -> None:
        """Adds the metrics that the attacker's `rules` call for. The `body` reads a final state."""
        if not rules.isdisjoint(DISABLING):
            builder.report(TARGET, "disabled", body.disabled)
        if any(a.kind is words.MAY_LAUNCH for model in self.models for a in model.weapon_abilities):
            ledger.omit("catastrophic launch", "where the missiles go needs a real table")
        if self.is_vehicle:
            builder.report(TARGET, "penetrated", body.penetrated)
            outright = all(map(_is_a_gun, self.models)) or rules & {words.DISTORTION, words.VORTEX}
            ledger.note(_ONLY_OUTRIGHT if outright else _NO_VEHICLE_DAMAGE)
            if words.TEMPLATE in rules:
                ledger.omit("catching fire", "its later turns need the vehicle damage charts")
            return
        if (leader := self.leader) is not None:
            builder.report(TARGET, "leader_slain", lambda state: not body.left(state)[leader])
        report_points(builder, TARGET, self.models, body.left)
        if words.TEMPLATE in rules:
            builder.report(TARGET, "slain_after_fire", body.slain_after_fire)
