"""Weapon lines in turn, each at the target as the last one left it."""

from functools import partial

from msgspec.structs import replace

from mathhammer.model.effects import Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.plan import Tally
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.area_firing import AreaFiring
from mathhammer.rules.battle_manual.blows import Burst, Staged
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.battle_manual.firing import FiredLine
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.reach import with_rest_disarmed
from mathhammer.rules.common.unit_strength import facts_of
from mathhammer.rules.common.weapon_choice import WeaponRules, unit_lines
from mathhammer.rules.common.weapon_groups import WeaponGroup, check_attacks
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder


class ManualAttack(WeaponRules):
    """Fires lines at one target, and answers `choose_lines` about them."""

    def __init__(self, scenario: Scenario, target: ManualTarget) -> None:
        self.scenario, self.target = scenario, target

    def barred(self, line: WeaponGroup) -> str | None:
        unseen = Ledger(self.scenario)
        return weapons.barred(
            ManualContext(
                self.scenario.situation_of(line.unit), line, self.target.models[0], unseen
            )
        )

    def alternatives(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        return weapons.alternatives(model, lines)

    def best_armed(self, unit: int, *, melee: bool) -> list[int]:
        """Ranks the unit's kinds of model by the harm that one does to the unhurt target."""
        worth = [0.0] * len(self.scenario.attacker.units[unit].models)
        for line in unit_lines(self.scenario, unit, melee, self, Ledger(self.scenario)):
            for holder, each in line.holders:
                worth[holder] += each * self.worth(line)
        return sorted(range(len(worth)), key=lambda kind: -worth[kind])

    def worth(self, line: WeaponGroup) -> float:
        """Returns the harm that one of the line's weapons does to the unhurt target."""
        victims, volley = self.target.victims, self.volley(line, Ledger(self.scenario), opens=True)
        landing = volley.blow.land(victims.start)
        harm = sum(chance * victims.damage(after) for after, chance in landing.after.items())
        harm = harm or landing.means.get("wounds", 0)  # a vehicle is only penetrated
        return odds.mean(volley.shots) * harm

    def within_reach(self, ledger: Ledger, *, melee: bool) -> "ManualAttack":
        """Returns the attack of only those models that can make one."""
        ranking, scenario = partial(self.best_armed, melee=melee), self.scenario
        attacker = with_rest_disarmed(scenario.attacker, ranking, ledger, melee=melee)
        return ManualAttack(replace(scenario, attacker=attacker), self.target)

    def resolve(
        self, builder: PlanBuilder, lines: list[WeaponGroup], ledger: Ledger
    ) -> list[FiredLine]:
        volleys, most = [], 0
        for at, line in enumerate(lines):
            weapons.note_spares(line, ledger)
            volley = self.volley(line, ledger, opens=not (at or self.scenario.starts))
            check_attacks(most := most + line.count * (len(volley.shots) - 1))
            shots = builder.roll(builder.weapons(line), [volley.shots], tally=Tally("attacks", at))
            builder.strike(TARGET, shots, volley.blow, at)
            volleys.append(volley)
        return volleys

    def volley(self, line: WeaponGroup, ledger: Ledger, *, opens: bool = False) -> FiredLine:
        """Returns what the line's weapons do at each stage of the target's losses."""
        situation, target = self.scenario.situation_of(line.unit), self.target
        held = (effect for model in target.models for effect in model.abilities)
        defences = (effect for effect in held if effect.kind.role is not Role.ATTACKER)
        effects = (*line.abilities, *defences)
        if line.unit and any(effect.conditions for effect in effects):
            own, enemy = self.scenario.attacker.units[line.unit], self.scenario.target.units[0]
            ledger = ledger.after_losses(facts_of(own, enemy), facts_of(enemy, own))
        firing = AreaFiring(situation, line, target, ledger, opens=opens)
        whole = firing.volley()
        if firing.is_lone and not isinstance(whole.blow, Burst):  # it meets no losses
            return whole
        *stages, unhurt = target.attrition.stages(effects)
        if not stages:
            return whole
        blows, steps = [(unhurt, whole.blow)], {step: step for step in whole.account.steps}
        for lost in reversed(stages):
            then = target.attrition.judged(ledger, Role.TARGET, lost)
            volley = AreaFiring(situation, line, target.after(lost), then, opens=opens).volley()
            blows.append((lost, volley.blow))
            for step in volley.account.steps:
                steps.setdefault(step, replace(step, step=f"{step.step}{lost}"))
        account = replace(whole.account, steps=tuple(steps.values()))
        return FiredLine(whole.shots, Staged(target.victims, tuple(blows[::-1])), account)
