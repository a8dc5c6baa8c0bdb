"""Rules whose mode is free to choose every round. The choice is one more for the player."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from mathhammer.memo import Same, by_identity, same
from mathhammer.model.conditions import Circumstance, Condition
from mathhammer.model.effects import Role, Scope
from mathhammer.model.named_rules import Rule
from mathhammer.model.scenario import Dilemma, Scenario
from mathhammer.model.units import Force
from mathhammer.rules.army.switching import OpenChoice, open_choices, with_mode
from mathhammer.rules.common.phases import phases


class Modes(NamedTuple):
    scenario: Scenario  # with the modes that its selection names, or else with the first of each
    offered: dict[Dilemma, tuple[Hashable, ...]]
    taken: list[Rule]


def with_modes(scenario: Scenario, *, fight: bool) -> Modes:
    """A target chooses only in a fight, where it strikes too."""
    modes = Modes(scenario, {}, [])
    for in_reply in range(1 + fight):
        force = scenario.target if in_reply else scenario.attacker
        if not any(unit.open_modes for unit in force.units):
            continue
        selection = dict(scenario.selection)
        for choice in _choices(force, None if fight else phases(scenario)):
            dilemma = Dilemma(bool(in_reply), False, choice.unit, ("mode", choice.family))
            names = tuple(mode.name for mode in choice.modes)
            place = names.index(name) if (name := selection.get(dilemma)) in names else 0
            force = _with_mode(force, same(choice), place)
            modes.taken.append(choice.modes[place])
            if names[1:]:
                modes.offered[dilemma] = names
        scenario = (
            replace(scenario, target=force) if in_reply else replace(scenario, attacker=force)
        )
    return modes._replace(scenario=scenario) if modes.taken else modes


@by_identity(1024)
def _choices(force: Force, in_melee: tuple[bool, ...] | None) -> list[OpenChoice]:
    """Leaves out the modes that can have no part in the phases of an attack."""
    if in_melee is None:
        return open_choices(force)
    never = {Condition.of(kind) for kind in (Circumstance.RANGED, Circumstance.MELEE)}
    never -= {Condition.of(Circumstance.MELEE if m else Circumstance.RANGED) for m in in_melee}

    def may_count(mode: Rule) -> bool:
        effects = (effect for effect in mode.effects if never.isdisjoint(effect.conditions))
        return any(e.kind.role is not Role.TARGET or e.scope is Scope.ENEMY for e in effects)

    narrowed = (c._replace(modes=tuple(filter(may_count, c.modes))) for c in open_choices(force))
    return [choice for choice in narrowed if choice.modes]


@by_identity(2048)
def _with_mode(force: Force, choice: Same[OpenChoice], place: int) -> Force:
    return with_mode(force, choice.value, choice.value.modes[place])
