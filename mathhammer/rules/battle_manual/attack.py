"""Weapon lines in turn, each at the target as the last one left it."""

from functools import partial
from itertools import product

from msgspec.structs import replace

from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.plan import Tally
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.area_firing import AreaFiring
from mathhammer.rules.battle_manual.blows import Burst, Losses, Staged
from mathhammer.rules.battle_manual.context import ManualContext, strengths_asked
from mathhammer.rules.battle_manual.firing import FiredLine
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.reach import with_rest_disarmed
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
        unseen, victims = Ledger(self.scenario), self.target.victims
        worth = [0.0] * len(self.scenario.attacker.units[unit].models)
        for line in unit_lines(self.scenario, unit, melee, self, unseen):
            volley = self._volley(line, unseen, opens=True)
            landing = volley.blow.land(victims.start)
            harm = sum(chance * victims.damage(after) for after, chance in landing.after.items())
            harm = harm or landing.means.get("wounds", 0)  # a vehicle is only penetrated
            for holder, each in line.holders:
                worth[holder] += each * odds.mean(volley.shots) * harm
        return sorted(range(len(worth)), key=lambda kind: -worth[kind])

    def within_reach(self, ledger: Ledger, *, melee: bool) -> "ManualAttack":
        """Returns the attack of only those models that can make one."""
        ranking, scenario = partial(self.best_armed, melee=melee), self.scenario
        attacker = with_rest_disarmed(scenario.attacker, ranking, ledger, melee=melee)
        return ManualAttack(replace(scenario, attacker=attacker), self.target)

    def resolve(
        self, builder: PlanBuilder, lines: list[WeaponGroup], ledger: Ledger, earlier: int = 0
    ) -> list[FiredLine]:
        """Fires the lines, after so many `earlier` ones of the same side."""
        volleys, most = [], 0
        for at, line in enumerate(lines, earlier):
            weapons.note_spares(line, ledger)
            volley = self._volley(line, ledger, opens=not (at or self.scenario.starts))
            check_attacks(most := most + line.count * (len(volley.shots) - 1))
            shots = builder.roll(builder.weapons(line), [volley.shots], tally=Tally("attacks", at))
            builder.strike(TARGET, shots, volley.blow, at)
            volleys.append(volley)
        return volleys

    def _volley(self, line: WeaponGroup, ledger: Ledger, *, opens: bool) -> FiredLine:
        situation = self.scenario.situation_of(line.unit)

        target = self.target
        firing = AreaFiring(situation, line, target, ledger, opens=opens)
        whole = firing.volley()
        if firing.is_lone and not isinstance(whole.blow, Burst):  # it meets no losses
            return whole
        defences = (effect for model in target.models for effect in model.abilities)
        weakenings = target.weakenings(strengths_asked((*line.abilities, *defences)))
        *stages, _ = product([*target.stages(), (frozenset[int](), target)], [*weakenings, (0, 0)])
        if not stages:
            return whole
        later = []
        for (gone, stage), lost in stages:
            then = ledger.after_losses(frozenset(), target.weakness(*lost))
            volley = AreaFiring(situation, line, stage, then, opens=opens).volley()
            later.append((Losses(gone, *lost), volley))
        steps = {step: step for step in whole.account.steps}
        for losses, volley in later[::-1]:
            for step in volley.account.steps:
                steps.setdefault(step, replace(step, step=step.step + _since(losses)))
        blows = (*((losses, volley.blow) for losses, volley in later), (Losses(), whole.blow))
        account = replace(whole.account, steps=tuple(steps.values()))
        return FiredLine(whole.shots, Staged(target.victims, blows), account)


def _since(losses: Losses) -> str:
    return (
        ", without the leader" * bool(losses.gone)
        + f", after {losses.slain} slain" * bool(losses.slain)
        + f", after {losses.damage} damage" * bool(losses.damage)
    )
