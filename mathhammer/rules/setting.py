"""What every edition does before a die is rolled: check the target and open the ledger."""

from collections.abc import Sequence

from mathhammer.errors import InputError, quoted
from mathhammer.model.abilities import Role
from mathhammer.model.notation import model_figures
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.rules.ledger import Ledger

_SHOOTING_ONLY = ("cover", "overwatch", "indirect", "half_range", "advanced")


def open_ledger(scenario: Scenario, melee: bool) -> Ledger:
    ledger = Ledger(scenario.edition)
    ledger.note(*scenario.attacker.notes, *scenario.target.notes)
    ledger.omissions.update(
        dict.fromkeys((*scenario.attacker.not_applied, *scenario.target.not_applied))
    )
    for model in scenario.target.models:
        if not model.has_body:
            raise InputError(
                f"{quoted(model.name)} is a weapon, not a target. Give the attacker first, then a "
                'unit or a stat line such as "5x T4 Sv3+ W2".'
            )
        # An armed model's offensive abilities are for when it is the attacker.
        defensive = (
            ability
            for ability in model.abilities
            if ability.rule.role is not Role.ATTACKER or not model.weapons
        )
        ledger.expect(defensive, Role.TARGET)
    ledger.expect(scenario.target_buffs, Role.TARGET)
    for flag in _SHOOTING_ONLY if melee else ():
        if getattr(scenario.situation, flag):
            ledger.omit(f"--{flag.replace('_', '-')}", "it has no part in melee")
    return ledger


def omit_ground(scenario: Scenario, ledger: Ledger, why: str) -> None:
    """Name the formation options that were given in vain."""
    situation = scenario.situation
    for name in (*situation.ground.given(), *["facing"] * bool(situation.facing)):
        ledger.omit(f"--{name}", why)


def target_figures(scenario: Scenario, models: Sequence[Model]) -> tuple[str, ...]:
    """The target as it was understood, one line for each kind of model."""
    lines = []
    for model in models:
        figures = model_figures(model, scenario.edition, Role.TARGET)
        lines.append(f"{model.count}x {f'{model.name}: ' if model.is_named else ''}{figures}")
    return tuple(lines)
