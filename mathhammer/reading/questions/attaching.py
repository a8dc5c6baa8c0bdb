"""Forms the parts of a side into units: sizes them, and attaches leaders with what they grant."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from mathhammer import limits
from mathhammer.data_version import oldest
from mathhammer.errors import TooLargeError
from mathhammer.model.effects import Effect, Role, Scope, Source
from mathhammer.model.units import Force, Model, Unit
from mathhammer.reading.notation.changes import Changes
from mathhammer.reading.notation.effects import read_bracket
from mathhammer.reading.notation.mortal_wounds import read_mortal_wounds
from mathhammer.reading.notation.statlines import split_brackets
from mathhammer.reading.profiles.sizes import resized

_NUMBERS = re.compile(
    r"(?i)(?<!\S)\d+ ?[x×] ?(?=\D|\d+ ?m)| ?\b\d+ ?(?:pts|points)\b"
    r"|, \d+ models? left|\d+ models? left(?:, )?"
)


class Part(NamedTuple):
    label: str
    unit: Unit
    leaders: tuple[Unit, ...] = ()  # that naming it brings along
    loose: bool = False  # weapons or a stat line, which join the unit beside them
    notes: tuple[str, ...] = ()

    def changed(self, changes: Changes) -> "Part":
        unit, *leaders = changes.applied_to((self.unit, *self.leaders))
        return self._replace(unit=unit, leaders=tuple(leaders), notes=(*self.notes, *changes.notes))


def mortal_wounds_typed(text: str) -> Part | None:
    """An attacker such as "D3 mortal wounds [psychic]"."""
    outside, bracket = split_brackets(text)
    if (effect := read_mortal_wounds(outside.lower())) is None:
        return None
    abilities, keywords = read_bracket(bracket, "")
    hands = Model(effect.text, keywords=keywords, abilities=(effect, *abilities))
    return Part(text, Unit(effect.text, (hands,)), loose=True)


def multiplied(force: Force, count: int) -> Force:
    """A single weapon or stat line, `count` times in place of its own number."""
    name = f"{count}x {_NUMBERS.sub('', force.name).replace('[]', '').strip()}"
    unit = force.units[0]
    if not _is_only_mortal_wounds(unit):
        return replace(force, name=name, units=(resized(unit, count),))
    (hands,) = unit.models
    effect, *others = hands.abilities
    assert effect.mortals
    more = replace(effect, text=name, mortals=effect.mortals._replace(dice=count))
    hands = replace(hands, abilities=(more, *others))
    return replace(force, name=name, units=(replace(unit, models=(hands,)),))


def together(forces: Sequence[Force], name: str = "") -> Force:
    """They attack in this order."""
    return Force(
        name or " + ".join(force.name for force in forces),
        tuple(unit for force in forces for unit in force.units),
        notes=tuple(dict.fromkeys(note for force in forces for note in force.notes)),
        not_applied=tuple(line for force in forces for line in force.not_applied),
        rules=tuple(dict.fromkeys(rule for force in forces for rule in force.rules)),
        inflicts=tuple(dict.fromkeys(effect for force in forces for effect in force.inflicts)),
    )


def assembled(role: Role, parts: Sequence[Part]) -> Force:
    squads = _squads(parts, as_one=role is not Role.ATTACKER)
    units = tuple(map(_attached, squads))
    if role is Role.EITHER:
        units = (_dealing_as_one(units[0]),)
    if role is not Role.ATTACKER and units[0].size > limits.MODELS:
        raise TooLargeError(f"a target can have {limits.MODELS:,} models at most.")
    ungranted = tuple(
        f"{effect} ({unit.name}): granted only while it leads a unit"
        for squad in squads
        if not _is_led(squad)
        for unit in squad
        for effect in unit.grants
        if Role.EITHER in (role, effect.kind.role) or effect.kind.role is role
    )
    notes = tuple(note for part in parts for note in part.notes)
    loose = len(parts) == 1 and parts[0].loose
    return Force(" + ".join(part.label for part in parts), units, notes, ungranted, loose)


def _dealing_as_one(unit: Unit) -> Unit:
    """In a fight, mortal wounds that were typed beside a unit are that unit's to deal."""
    typed = [m for m in unit.models if not (m.has_body or m.weapons or m.abilities[1:])]
    dealt = tuple(effect for model in typed for effect in model.abilities)
    models = [replace(m, abilities=m.abilities + dealt) for m in unit.models if m not in typed]
    return replace(unit, models=tuple(models)) if dealt and models else unit


def _squads(parts: Sequence[Part], *, as_one: bool) -> list[list[Unit]]:
    """A leader joins its own bodyguard if that is named, and else its neighbour if it can."""
    present = {(part.unit.name, part.unit.leads) for part in parts}
    names = {part.unit.name for part in parts}
    squads: list[list[Unit]] = []
    waiting: list[Unit] = []
    named: list[Unit] = []  # in the last squad
    for part in parts:
        if not as_one and part.unit.leads in names and part.unit.leads != part.unit.name:
            waiting.append(part.unit)
            continue
        if not squads or not (as_one or _joins(part, named, squads[-1])):
            squads.append([])
            named = []
        named += [] if part.loose else [part.unit]
        brought = [unit for unit in part.leaders if (unit.name, unit.leads) not in present]
        present.update((unit.name, unit.leads) for unit in brought)
        squads[-1] += [part.unit, *brought]
    for leader in waiting:
        if own := next((s for s in squads if any(unit.name == leader.leads for unit in s)), None):
            own.append(leader)
        else:
            squads.append([leader])
    return squads


def _joins(part: Part, named: Sequence[Unit], squad: Sequence[Unit]) -> bool:
    """Mortal wounds that were typed by themselves are dealt in their turn, apart from any unit."""
    if any(_is_only_mortal_wounds(unit) for unit in (part.unit, *squad)):
        return False
    return part.loose or _can_join(part.unit, named)


def _is_only_mortal_wounds(unit: Unit) -> bool:
    return not any(model.has_body or model.weapons for model in unit.models + unit.fallen)


def _can_join(unit: Unit, others: Sequence[Unit]) -> bool:
    """Characters go with one bodyguard, unless monsters or vehicles are among them."""
    together = (unit, *others)
    big = any(model.is_monster_or_vehicle for each in together for model in each.models)
    return not others or (not big and sum(not each.is_character for each in together) == 1)


def _is_led(squad: Sequence[Unit]) -> bool:
    """Leaders side by side, with no bodyguard, lead nobody."""
    standing = [unit for unit in squad if unit.models]
    return len(standing) > 1 and not all(unit.leads for unit in standing)


def _granted_by(leader: Unit) -> tuple[Effect, ...]:
    """Told apart from the leader's own abilities, which do not lapse."""
    return tuple(
        replace(grant, scope=Scope.LEADING, source=Source(f"granted by {leader.name}"))
        for grant in leader.grants
    )


def _attached(squad: Sequence[Unit]) -> Unit:
    """One unit, in which every model has what its leaders grant."""
    granted = [_granted_by(unit) if _is_led(squad) else () for unit in squad]
    grants = tuple(chain(*granted))
    models = tuple(
        replace(
            model,
            abilities=model.abilities + grants,
            cost=None if unit.points is None else unit.points / unit.starting_strength,
            grants=own,
        )
        if grants or unit.points is not None
        else model
        for unit, own in zip(squad, granted, strict=True)
        for model in unit.models
    )
    if len(squad) == 1:
        return replace(squad[0], models=models)
    options = tuple(option for unit in squad for option in unit.options)
    points = Force("", tuple(squad)).points
    return Unit(
        " + ".join(unit.name for unit in squad),
        models,
        points,
        ground=squad[0].ground,
        options=options,
        army_rules=tuple(dict.fromkeys(rule for unit in squad for rule in unit.army_rules)),
        faction=next((unit.faction for unit in squad if unit.faction), ""),
        is_led=_is_led(squad) and any(model.is_character for model in models),
        fallen=tuple(model for unit in squad for model in unit.fallen),
        data=oldest(unit.data for unit in squad),
    )
