"""The parts of a side as they were typed, and the units that they form."""

import re
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role
from mathhammer.model.units import AS_ITS_SIDE, Caveat, Force, Model, Unit
from mathhammer.reading.notation.changes import Changes
from mathhammer.reading.notation.effects import read_bracket
from mathhammer.reading.notation.mortal_wounds import read_mortal_wounds
from mathhammer.reading.notation.statlines import split_brackets
from mathhammer.reading.profiles.sizes import resized
from mathhammer.rules.army.attachments import (
    can_attach,
    is_attached,
    is_settled,
    joined,
    kept_apart,
    refused,
    why_not_attached,
)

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
    typed: str = ""  # its label without its leaders
    copies: int = 1  # of a model that comes singly, each of which is to be a unit of its own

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
    more = replace(effect, text=name, mortals=replace(effect.mortals, dice=count))
    hands = replace(hands, abilities=(more, *others))
    return replace(force, name=name, units=(replace(unit, models=(hands,)),))


def together(forces: Sequence[Force], name: str = "") -> Force:
    """Joins forces into one, whose units attack in the order given."""
    return Force(
        name or " + ".join(force.name for force in forces),
        tuple(unit for force in forces for unit in force.units),
        notes=tuple(dict.fromkeys(note for force in forces for note in force.notes)),
        not_applied=tuple(line for force in forces for line in force.not_applied),
        rules=tuple(dict.fromkeys(rule for force in forces for rule in force.rules)),
        inflicts=tuple(dict.fromkeys(effect for force in forces for effect in force.inflicts)),
    )


def assembled(role: Role, parts: Sequence[Part], edition: Edition) -> Force:
    """Attackers act in turn, with their leaders attached. Any other side is one unit."""
    squads = _squads(parts, edition) if role is Role.ATTACKER else [_as_one(parts, edition)]
    squads = [squad for squad in squads if any(unit.models for unit in squad)]
    _check_squads(squads)
    units = tuple(joined(squad, edition) for squad in squads)
    if role is Role.EITHER:
        units = (_dealing_as_one(units[0]),)
    if role is not Role.ATTACKER and units[0].size > limits.MODELS:
        raise TooLargeError(f"a target can have {limits.MODELS:,} models at most.")
    ungranted = tuple(
        f"{effect} ({unit.name}): granted only while it leads a unit"
        for squad in squads
        if not is_attached(squad, edition)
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


def _with_leaders(parts: Sequence[Part]) -> list[list[Unit]]:
    """Returns each part's units. A bodyguard brings its leaders once, unless they are named too."""
    present = {(part.unit.name, part.unit.leads) for part in parts}
    squads = []
    for part in parts:
        brought = [unit for unit in part.leaders if (unit.name, unit.leads) not in present]
        present.update((unit.name, unit.leads) for unit in brought)
        squads.append([part.unit, *brought])
    return squads


def _hosts(squads: Sequence[Sequence[Unit]], edition: Edition) -> dict[int, int | Caveat]:
    """Maps the place of each leader to that of the unit that it joins, or to why it joins none.

    It joins its own bodyguard if that is there, and else the nearest that its datasheet allows.
    """
    heads, hosts = [squad[0] for squad in squads], dict[int, int | Caveat]()
    names = [unit.name for unit in heads]
    for at, unit in enumerate(heads):
        if unit.leads in names and unit.leads != unit.name:
            hosts[at] = names.index(unit.leads)
    for at, unit in enumerate(heads):
        if at in hosts or at in hosts.values() or not (can_attach(unit) or unit.is_character):
            continue
        free = (n for n in range(len(heads)) if n != at and not isinstance(hosts.get(n), int))
        for near in sorted(free, key=lambda n: (abs(n - at), n)):
            fellows = [*squads[near][1:], *(heads[n] for n, host in hosts.items() if host == near)]
            if not is_settled(unit, heads[near]):
                continue
            if (why := why_not_attached(unit, heads[near], fellows, edition)) is None:
                hosts[at] = near
                break
            if _looks_like_a_leader(unit) and _looks_like_a_bodyguard(heads[near]):
                hosts.setdefault(at, refused(unit, heads[near], why))
    return hosts


def _squads(parts: Sequence[Part], edition: Edition) -> list[list[Unit]]:
    """A character whose datasheet does not say whom it joins goes with its neighbour, if it can."""
    own = _with_leaders(parts)
    hosts = _hosts(own, edition)
    squads: list[list[Unit]] = []
    squad_of: dict[int, list[Unit]] = {}
    named: list[Unit] = []  # in the last squad
    for at, (part, units) in enumerate(zip(parts, own, strict=True)):
        if isinstance(host := hosts.get(at), int):
            continue
        if not (squads and _joins(part, named, squads[-1])):
            squads.append([])
            named = []
        named += [] if part.loose else [part.unit]
        squads[-1] += [_saying(units[0], host), *units[1:]] if host else units
        squad_of[at] = squads[-1]
    for at, host in hosts.items():
        if isinstance(host, int):
            squad_of.get(host, squads[-1]).extend(own[at])
    return squads


def _as_one(parts: Sequence[Part], edition: Edition) -> list[Unit]:
    """Real units that cannot be attached to each other keep their rules to themselves."""
    own = _with_leaders(parts)
    hosts = _hosts(own, edition)
    real = [at for at, part in enumerate(parts) if part.unit.data or can_attach(part.unit)]
    alone = [at for at in real if not isinstance(hosts.get(at), int)]
    squads = [at for at, part in enumerate(parts) if part.unit.datasheet and at not in hosts]
    main = next((at for at in (*squads, *alone) if not parts[at].unit.is_character), None)
    main = alone[0] if main is None and alone else main
    for at in real:
        host = hosts.get(at)
        if main is not None and main not in (at, host):
            unit, *leaders = map(kept_apart, own[at])
            why = "its datasheet does not allow it" if can_attach(unit) else "they are two units"
            said = host if isinstance(host, Caveat) else refused(unit, parts[main].unit, why)
            rides = any(parts[n].unit.situation.embarked for n in (at, main))
            own[at] = [unit if rides or isinstance(host, int) else _saying(unit, said), *leaders]
    return [unit for squad in own for unit in squad]


def _saying(unit: Unit, caveat: Caveat) -> Unit:
    return replace(unit, caveats=(*unit.caveats, caveat))


def _looks_like_a_bodyguard(unit: Unit) -> bool:
    return not unit.is_character and "transport" not in unit.keywords


def _check_squads(squads: Sequence[Sequence[Unit]]) -> None:
    """Refuses a unit that is at two distances, or in a transport that could never carry it."""
    units = [unit for squad in squads for unit in squad]
    transports = [unit for unit in units if "transport" in unit.keywords and unit.faction]
    for unit in (unit for unit in units if unit.situation.embarked and unit.faction):
        sides = unit.keywords & {"imperium", "chaos", unit.faction.casefold()}
        own = (t for t in transports if t.faction == unit.faction or sides & t.keywords)
        if transports and not any(_is_big_enough(transport, unit) for transport in own):
            raise InputError(f"{unit.name} cannot embark in {transports[0].name}.")
    for squad in squads:
        check_in_one_place([unit for unit in squad if not unit.leads])


def _is_big_enough(transport: Unit, passenger: Unit) -> bool:
    """Nothing carries a Titanic model, and only a flyer or a Titanic one carries a vehicle."""
    lifts = "vehicle" not in passenger.keywords or transport.keywords & {"fly", "titanic"}
    return bool(lifts) and "titanic" not in passenger.keywords


def check_in_one_place(squad: Sequence[Unit]) -> None:
    for field, what in (("range", "distance"), ("models_in_reach", "number in reach")):
        if len({getattr(unit.situation, field) for unit in squad} - {None}) > 1:
            names = " and ".join(unit.name for unit in squad)
            raise InputError(f"{names} are one unit, so give them one {what}.")


def _looks_like_a_leader(unit: Unit) -> bool:
    """Nobody takes a Knight to lead the squad beside it, or a passenger its transport."""
    if unit.situation.embarked:
        return False
    return can_attach(unit) or not any(model.is_monster_or_vehicle for model in unit.models)


def _joins(part: Part, named: Sequence[Unit], squad: Sequence[Unit]) -> bool:
    """Mortal wounds that were typed by themselves are dealt in their turn, apart from any unit."""
    if any(_is_only_mortal_wounds(unit) for unit in (part.unit, *squad)):
        return False
    is_placed = part.loose and part.unit.situation != AS_ITS_SIDE
    if is_placed or (not named and any(unit.situation != AS_ITS_SIDE for unit in squad)):
        return all(_shares_its_place(part.unit, unit) for unit in squad) and can_join(
            part.unit, squad
        )
    return part.loose or can_join(part.unit, named)


def _shares_its_place(one: Unit, other: Unit) -> bool:
    """A stat line or a weapon with a situation is a unit, which only a character may join."""
    ours, theirs = one.situation, other.situation
    agree = ours.overlaid(theirs) == theirs.overlaid(ours) and ours.embarked == theirs.embarked
    return agree and (one.is_character or other.is_character)


def _is_only_mortal_wounds(unit: Unit) -> bool:
    return not any(model.has_body or model.weapons for model in unit.models + unit.fallen)


def can_join(unit: Unit, others: Sequence[Unit]) -> bool:
    """Characters go with one bodyguard, unless monsters or vehicles are among them."""
    together = (unit, *others)
    if any(is_settled(a, b) for a, b in permutations(together, 2) if a.is_character):
        return False
    big = any(model.is_monster_or_vehicle for each in together for model in each.models)
    return not others or (not big and sum(not each.is_character for each in together) == 1)
