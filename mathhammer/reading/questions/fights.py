"""The two sides of a fight, and its own options."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Role
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.reading.notation import quantities
from mathhammer.reading.questions.arming import armed
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.options import Options, flag
from mathhammer.reading.questions.references import read_references
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.text import plain
from mathhammer.rules.common.aircraft import why_out_of_melee

BOUT: Mapping[str, Callable[[str], Any]] = {
    "rounds": lambda text: quantities.whole(plain(text), 1, limits.ROUNDS),
    "charge": lambda text: quantities.inches(plain(text).rstrip("+")),
    "challenge": lambda text: quantities.yes_or_no(plain(text)),
    "ram": lambda text: quantities.yes_or_no(plain(text)),
}


def read_bout(**given: object) -> FightOptions:
    values = {}
    for name, value in given.items():
        if value is not None:
            with located(flag(name)):
                values[name] = BOUT[name](str(value))
    return FightOptions(**values)


def read_fight(
    first: str,
    second: str,
    options: Options,
    files: Files | None = None,
    environment: Mapping[str, str] = os.environ,
    *,
    bout: FightOptions,
    metric: str = "damage",
) -> Scenario:
    """Each side is one unit, since it is also the other's target."""
    sides = [read_references(first, "first unit"), read_references(second, "second unit")]
    reader = Reader(options, sides[0] + sides[1], files, environment)
    found = (reader.finder(Role.EITHER, second=bool(at)).force(sides[at]) for at in (0, 1))
    ours, theirs = armed(list(found), options.weapon)
    if bout.challenge and reader.edition is not Edition.SEVENTH:
        raise InputError(f"{reader.edition} has no challenges. Leave out --challenge.")
    if bout.ram and reader.edition.family is not Family.CLASSIC:
        raise InputError(f"{reader.edition} has no ramming or Tank Shock. Leave out that option.")
    situation = options.situation
    if bout.ram and (bout != FightOptions(ram=True) or situation.shoot or situation.overwatch):
        raise InputError(
            "a ram or a Tank Shock is one collision. Omit the charge, shots and rounds."
        )
    if not bout.ram and "melee" not in ours.weapon_kinds | theirs.weapon_kinds:
        raise InputError("neither side has a melee weapon. In a stat line, write WS for BS.")
    reader.check([ours], [theirs])
    scenario = reader.scenario(ours, theirs, metric=metric, fight=True)
    situation = scenario.situation
    charged = situation.charged or situation.overwatch or bout.charge is not None
    scenario = replace(scenario, situation=replace(situation, charged=charged))
    if why := why_out_of_melee(scenario, 0):
        raise InputError(f"{ours.name} cannot fight {theirs.name}: {why}.")
    return _with_second_stance_checked(scenario)


def _with_second_stance_checked(scenario: Scenario) -> Scenario:
    """Only the first unit can be the charger, and the second's movement is only for its shots."""
    second = scenario.target
    own = second.units[0].situation
    if own.charged and scenario.attacker.units[0].situation.charged:
        raise InputError("both units are marked as charged, and only one can be. Clear one mark.")
    if own.charged:
        raise InputError(
            f"{second.name} has charged, so name it first. Only the first unit can be the charger."
        )
    moves = [word for word in ("stationary", "moved", "advanced") if getattr(own, word)]
    if not moves or scenario.situation.overwatch:
        return scenario
    said = (f"{word} ({second.units[0].name}): it has no part in melee" for word in moves)
    return replace(scenario, target=replace(second, not_applied=(*second.not_applied, *said)))
