"""Two versions of an army, and the enemies that both are measured against."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Role, Scope
from mathhammer.model.units import Force, Unit
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.library import bundled
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.parts import Part, can_join
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import Reader, check_armed
from mathhammer.reading.text import key, shown
from mathhammer.rules.army.attachments import can_attach, is_settled, why_not_attached


class Version(Struct, frozen=True):
    name: str
    entries: Entries
    # By the key of each unit's name, with its leaders attached:
    attackers: Mapping[str, Force]
    targets: Mapping[str, Force]


class Versions(Struct, frozen=True):
    reader: Reader
    old: Version
    new: Version
    targets: tuple[Force, ...]  # that the army attacks
    attackers: tuple[Force, ...]  # that attack the army


def read_versions(
    old: str, new: str, targets: Sequence[str], attackers: Sequence[str], options: Options
) -> Versions:
    """Reads both versions and their enemies, by default the standard targets and bundled units."""
    if options.weapon:
        raise InputError("diff measures whole units. Leave out --weapon.")
    files = [Reference(file, file=file) for file in (old, new)]
    theirs = [read_references(text, "target") for text in targets]
    threats = [read_references(text, "attacker") for text in attackers]
    reader = Reader(options, [*files, *(part for side in theirs + threats for part in side)])
    before, after = (_version(reader, file) for file in files)
    before, after = _with_bodyguards(reader, before, after)
    attacking, defending = reader.finder(Role.ATTACKER), reader.finder(Role.TARGET)
    victims = [force for side in theirs for force in defending.each(side)] or defending.standard()
    enemies = [force for side in threats for force in attacking.each(side)] or _bundled(reader)
    if not any(force.can_attack for force in enemies):
        check_armed(enemies[0], melee=False)
    reader.check(
        [*before.attackers.values(), *after.attackers.values(), *enemies],
        [*before.targets.values(), *after.targets.values(), *victims],
    )
    armed = tuple(force for force in enemies if force.can_attack)
    return Versions(reader, before, after, tuple(victims), armed)


def _version(reader: Reader, file: Reference) -> Version:
    entries = reader.finder(Role.ATTACKER).entries(file.typed)

    def forces(role: Role) -> dict[str, Force]:
        finder = reader.finder(role)
        parts = finder.whole_file(file) if entries.units or role is Role.ATTACKER else ()
        return {key(part.unit.name): finder.assembled([part]) for part in parts}

    return Version(shown(Path(file.typed)), entries, forces(Role.ATTACKER), forces(Role.TARGET))


def _with_bodyguards(reader: Reader, old: Version, new: Version) -> tuple[Version, Version]:
    """Attaches each lone leader whose gifts to a unit have changed, so that they are measured."""
    escorts = {}
    for name in old.attackers.keys() & new.attackers.keys() & new.entries.units.keys():
        before, after = old.entries.units[name], new.entries.units[name]
        if _gifts(before) != _gifts(after) and (bodyguard := _bodyguard(reader, after, new)):
            escorts[name] = Part(bodyguard.name, replace(bodyguard, sizes=()))

    def escorted(version: Version, role: Role) -> dict[str, Force]:
        finder, units = reader.finder(role), version.entries.units
        leaders = {name: Part(units[name].name, units[name]) for name in escorts}
        return {name: finder.assembled([escorts[name], leaders[name]]) for name in escorts}

    def measured(version: Version) -> Version:
        return replace(
            version,
            attackers={**version.attackers, **escorted(version, Role.ATTACKER)},
            targets={**version.targets, **escorted(version, Role.TARGET)},
        )

    return measured(old), measured(new)


def _gifts(leader: Unit) -> set[str]:
    """Returns what it would give to a unit that it led."""
    effects = (effect for model in leader.models for rule in model.rules for effect in rule.effects)
    shared = (effect for effect in effects if effect.scope in (Scope.LEADING, Scope.UNIT))
    is_a_leader = can_attach(leader) or leader.is_character
    return {effect.text for effect in (*shared, *leader.grants) if is_a_leader}


def _bodyguard(reader: Reader, leader: Unit, version: Version) -> Unit | None:
    """Finds a unit that it can lead: in its own file if there is one, or else a datasheet."""
    catalogue = reader.files.packs[reader.edition]
    named = (each.datasheet for each in leader.can_lead + leader.can_support)
    sheets = filter(None, (catalogue.sheet_of(leader.faction, name) for name in named))
    for unit in chain(version.entries.units.values(), (sheet.unit for sheet in sheets)):
        if is_settled(leader, unit):
            if not why_not_attached(leader, unit, (), reader.edition):
                return unit
        elif can_join(leader, [unit]):
            return unit
    return None


def _bundled(reader: Reader) -> list[Force]:
    """Every bundled unit but the leaders."""
    units = (unit for entries in bundled(reader.edition) for unit in entries.units.values())
    names = (f"unit:{unit.name}" for unit in units if not unit.is_character)
    return [reader.finder(Role.ATTACKER).force(read_references(name, "attacker")) for name in names]
