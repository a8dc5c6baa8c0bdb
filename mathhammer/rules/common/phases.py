"""Whether an attack is shooting, melee, or one and then the other."""

from itertools import starmap

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.memo import by_identity
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import AS_ITS_SIDE, Force, Unit


def phases(scenario: Scenario) -> tuple[bool, ...]:
    """Says for each phase of the attack whether it is melee."""
    if len(units := range(len(scenario.attacker.units))) == 1:
        return phases_of(scenario, 0)
    return tuple(sorted({melee for unit in units for melee in phases_of(scenario, unit)}))


def phases_of(scenario: Scenario, unit: int) -> tuple[bool, ...]:
    """Gives the phases in which one unit attacks. A unit that has charged fights."""
    situation = scenario.situation_of(unit)
    if situation.shoot:
        return (False, True) if situation.melee else (False,)
    kinds = _weapon_kinds(scenario.attacker)
    return (situation.melee or kinds == {"melee"} or (situation.charged and "melee" in kinds),)


@by_identity(4096)
def _weapon_kinds(force: Force) -> set[str]:
    return force.weapon_kinds


def is_melee(scenario: Scenario) -> bool:
    """Says whether the attack's one phase is melee, and refuses an attack with two."""
    if phases(scenario)[1:]:
        raise InputError("this question takes one phase at a time. Use --shoot or --melee.")
    return phases(scenario)[0]


def one_phase(scenario: Scenario, melee: bool) -> Scenario:
    """Returns one phase of a turn in which the attacker shoots, and only then charges."""

    def in_phase(at: int, unit: Unit) -> Unit:
        if melee not in phases_of(scenario, at):
            return replace(unit, orders=())
        if unit.situation.charged and not melee:
            return replace(unit, situation=unit.situation._replace(charged=False))
        return unit

    attacker, situation = scenario.attacker, scenario.situation
    if any(unit.situation != AS_ITS_SIDE for unit in attacker.units):
        attacker = replace(attacker, units=tuple(starmap(in_phase, enumerate(attacker.units))))
    charged = situation.charged and melee
    situation = replace(situation, melee=melee, shoot=not melee, charged=charged)
    return replace(scenario, attacker=attacker, situation=situation)
