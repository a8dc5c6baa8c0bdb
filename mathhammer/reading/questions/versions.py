"""Two versions of an army, and the enemies that both are measured against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mathhammer.errors import InputError
from mathhammer.model.effects import Role
from mathhammer.model.units import Force
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.library import bundled
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import Reader, check_armed
from mathhammer.reading.text import key, shown


class Version(NamedTuple):
    name: str
    entries: Entries
    # By the key of each unit's name, with its leaders attached:
    attackers: Mapping[str, Force]
    targets: Mapping[str, Force]


@dataclass(frozen=True, slots=True)
class Versions:
    reader: Reader
    old: Version
    new: Version
    targets: tuple[Force, ...]  # that the army attacks
    attackers: tuple[Force, ...]  # that attack the army


def read_versions(
    old: str, new: str, targets: Sequence[str], attackers: Sequence[str], options: Options
) -> Versions:
    """With no enemies named, the standard targets and the bundled units stand in."""
    if options.weapon:
        raise InputError("diff measures whole units. Leave out --weapon.")
    files = [Reference(file, file=file) for file in (old, new)]
    theirs = [read_references(text, "target") for text in targets]
    threats = [read_references(text, "attacker") for text in attackers]
    reader = Reader(options, [*files, *(part for side in theirs + threats for part in side)])
    before, after = (_version(reader, file) for file in files)
    attacking, defending = reader.finder(Role.ATTACKER), reader.finder(Role.TARGET)
    victims = [force for side in theirs for force in defending.each(side)] or defending.standard()
    enemies = [force for side in threats for force in attacking.each(side)] or _bundled(reader)
    if not any(force.can_attack for force in enemies):
        check_armed(enemies[0], melee=False)
    reader.rules.check(
        [*before.attackers.values(), *after.attackers.values(), *enemies],
        [*before.targets.values(), *after.targets.values(), *victims],
    )
    armed = tuple(force for force in enemies if force.can_attack)
    return Versions(reader, before, after, tuple(victims), armed)


def _version(reader: Reader, file: Reference) -> Version:
    entries = reader.library.entries(
        reader.files.open(reader.files.path(file.typed), reader.edition)
    )

    def forces(role: Role) -> dict[str, Force]:
        finder = reader.finder(role)
        parts = finder.whole_file(file) if entries.units or role is Role.ATTACKER else ()
        return {key(part.unit.name): finder.assembled([part]) for part in parts}

    return Version(shown(Path(file.typed)), entries, forces(Role.ATTACKER), forces(Role.TARGET))


def _bundled(reader: Reader) -> list[Force]:
    """Every bundled unit but the leaders."""
    units = (unit for entries in bundled(reader.edition) for unit in entries.units.values())
    names = (f"unit:{unit.name}" for unit in units if not unit.is_character)
    return [reader.finder(Role.ATTACKER).force(read_references(name, "attacker")) for name in names]
