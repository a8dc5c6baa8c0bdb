"""Rules whose mode is free to choose every round. The choice is one more for the player."""

from collections.abc import Hashable
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.memo import Same, by_identity, same
from mathhammer.model.conditions import Circumstance, Condition
from mathhammer.model.effects import Role, Scope
from mathhammer.model.named_rules import Rule
from mathhammer.model.scenario import Dilemma, Scenario
from mathhammer.model.units import Force
from mathhammer.rules.army.switching import OpenChoice, open_choices, with_choice
from mathhammer.rules.common.phases import phases

_OPEN_MODES = attrgetter("open_modes")


class Modes(Struct, frozen=True):
    scenario: Scenario  # with the modes that its selection names, or else with the first of each
    offered: dict[Dilemma, tuple[Hashable, ...]]
    taken: list[Rule]


def with_modes(scenario: Scenario, *, fight: bool) -> Modes:
    """Outside a fight, the target chooses only among the modes that defend it."""
    modes = Modes(scenario, {}, [])
    for is_target, force in ((False, scenario.attacker), (True, scenario.target)):
        if not any(map(_OPEN_MODES, force.units)):
            continue
        selection = dict(scenario.selection)
        defends = is_target and not fight
        for choice in _choices(force, None if fight else phases(scenario), defends):
            subject = ("mode", choice.family)
            if defends:
                dilemma = Dilemma(False, True, None, (*subject, choice.unit))
            else:
                dilemma = Dilemma(is_target, False, choice.unit, subject)
            ways = choice.ways
            names = tuple(" and ".join(mode.name for mode in way) for way in ways)
            place = names.index(name) if (name := selection.get(dilemma)) in names else 0
            force = _with_choice(force, same(choice), place)
            modes.taken.extend(ways[place])
            if names[1:]:
                modes.offered[dilemma] = names
        scenario = (
            replace(scenario, target=force) if is_target else replace(scenario, attacker=force)
        )
    return replace(modes, scenario=scenario) if modes.taken else modes


@by_identity(1024)
def _choices(force: Force, in_melee: tuple[bool, ...] | None, defends: bool) -> list[OpenChoice]:
    """Leaves out the modes that can have no part in the phases of an attack."""
    if in_melee is None:
        return open_choices(force)
    never = {Condition.of(kind) for kind in (Circumstance.RANGED, Circumstance.MELEE)}
    never -= {Condition.of(Circumstance.MELEE if m else Circumstance.RANGED) for m in in_melee}
    useless = Role.ATTACKER if defends else Role.TARGET

    def may_count(mode: Rule) -> bool:
        effects = (effect for effect in mode.effects if never.isdisjoint(effect.conditions))
        return any(e.kind.role is not useless or e.scope is Scope.ENEMY for e in effects)

    narrowed = (replace(c, modes=tuple(filter(may_count, c.modes))) for c in open_choices(force))
    return [choice for choice in narrowed if choice.modes]


@by_identity(2048)
def _with_choice(force: Force, choice: Same[OpenChoice], place: int) -> Force:
    return with_choice(force, choice.value, choice.value.ways[place])
