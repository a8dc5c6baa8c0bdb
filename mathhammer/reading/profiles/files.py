"""Profile files: the weapons and units in one YAML file."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Scope
from mathhammer.model.units import Unit, Weapon
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.names import find_weapon, readings
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.profiles.mappings import keys_of
from mathhammer.reading.profiles.named_rules import read_rules
from mathhammer.reading.profiles.units import UnitReader
from mathhammer.reading.profiles.weapons import read_weapon
from mathhammer.reading.sources import is_in_a_pack
from mathhammer.reading.text import key, plain, shown
from mathhammer.reading.yaml_tree import Node, Pairs, Problems
from mathhammer.rules.army.sharing import with_army_rules

if TYPE_CHECKING:
    from mathhammer.reading.profiles.army import Army

FORMAT = 1
TABLE = "table of effects"  # the key that marks one
_SECTIONS = ("weapons", "units", "rules", "pack")  # the last is read only in a pack
FILE_KEYS = keys_of({}, "format", "extends", "edition", "source", "battle_size", *_SECTIONS)

Elsewhere = Callable[[], Mapping[str, Weapon]]  # gives the weapons of other files


class ProfileFile(Struct, frozen=True, eq=False, dict=True):
    """A file whose entries are not read yet, since that may wait on the edition."""

    path: Path
    edition: Edition | None
    sections: Mapping[str, Node]
    problems: tuple[tuple[int, str], ...]
    army: "Army | None" = None  # a roster, a list or a datasheet, whose entries are ready
    bases: tuple[Path, ...] = ()  # the files that it extends, which its sections include
    based_on: "Army | None" = None  # the last of them, if that is a roster or a list

    @property
    def notes(self) -> tuple[str, ...]:
        """Returns the notes that go with every answer that draws on this file."""
        if not (army := self.army or self.based_on):
            return ()
        whose = "" if is_in_a_pack(self.path) else f"{shown(self.path)}: "
        return tuple(whose + line for line in army.warnings)

    @property
    def is_looked_up(self) -> bool:
        """Whether its figures come from the datasheets, and change with them."""
        return any(army and army.data for army in (self.army, self.based_on))

    @cached_property
    def names(self) -> set[str]:
        """The keys of its entries."""
        if self.army:
            return {key(u.name) for u in self.army.units} | {key(w.name) for w in self.army.weapons}
        sections = (node for name, node in self.sections.items() if name in ("weapons", "units"))
        return {key(name) for node in sections for name, _, _ in Problems().named(node, "")}


def profiles_in(root: Node, path: Path) -> ProfileFile:
    problems = Problems()
    if isinstance(root.value, Pairs):
        check_format(root, FORMAT)
    sections = problems.keyed(root, "a profile file", FILE_KEYS)
    if not problems.found and not any(
        _is_filled(sections.get(s)) for s in ("weapons", "units", "pack")
    ):
        raise root.error('there are no profiles in this file. Add "weapons:" or "units:".')
    edition = None
    if (node := sections.get("edition")) and not node.is_empty:
        with problems.at(node):
            edition = quantities.edition(plain(node.text("edition")))
        if edition is None:
            problems.raise_any()
    return ProfileFile(path, edition, sections, tuple(problems.found))


def is_effects_table(root: Node) -> bool:
    pairs = root.value.pairs if isinstance(root.value, Pairs) else []
    return any(key(str(name.value)) == key(TABLE) for name, _ in pairs)


def is_game(root: Node) -> bool:
    pairs = root.value.pairs if isinstance(root.value, Pairs) else []
    return any(key(str(name.value)) == "game" for name, _ in pairs)


def _is_filled(node: Node | None) -> bool:
    return node is not None and not node.is_empty and node.value != Pairs([])


def check_format(root: Node, newest: int) -> None:
    """Refuses a newer format. This comes first, since its keys would look like mistakes."""
    for name, _, node in Problems().named(root, "a file"):
        if key(name) == "format" and not node.is_empty:
            problems = Problems()
            with problems.at(node, "format"):
                if (version := quantities.whole(plain(node.text("format")), 1, 10**6)) > newest:
                    raise InputError(f"{version} is newer than this mathhammer reads. Upgrade it.")
            problems.raise_any()


class Entries:
    """Reads a file's entries for one edition. Weapons come first, as units refer to them."""

    def __init__(self, file: ProfileFile, edition: Edition) -> None:
        self.file, self.edition = file, edition
        self.problems = Problems()
        self.problems.found += file.problems
        self.weapons = {key(w.name): w for w in file.army.weapons} if file.army else {}
        self.units = {key(unit.name): unit for unit in file.army.units} if file.army else {}
        army = file.army or file.based_on
        self.battle_size: int | None = army.limit if army else None
        if node := file.sections.get("battle_size"):
            with self.problems.at(node, "battle_size"):
                self.battle_size = quantities.whole(plain(node.text("battle_size")), 1, 10**6)
        section = self._section("weapons")
        self._weapon_names = {key(name): name for name, _, _ in section}  # faulty ones too
        for name, at, node in section:
            with self.problems.at(at, name):
                self.weapons[key(name)] = read_weapon(name, node, self._context())

    def read_units(self, elsewhere: Elsewhere) -> None:
        """Raises every fault in the file."""
        section = self._section("units")
        names = {key(name): name for name, _, _ in section}
        find = partial(self._weapon, elsewhere)
        reader = UnitReader(self._context(), names, set(self._weapon_names), find)
        for name, at, node in section:
            with self.problems.at(at, name):
                self.units[key(name)] = reader.read(name, node)
        bodyguards = {unit.name: unit.leads for unit in self.units.values() if unit.leads}
        for name, at, _ in section:
            if (led := bodyguards.get(name)) in bodyguards:
                self.problems.add(at, f"{name}: leads: {led} is a leader too. Name its bodyguard.")
        rules = read_rules(self.file.sections.get("rules"), Scope.UNIT, self.problems)
        for name, at, _ in section:
            for lacked in reader.without.get(name, ()):
                if key(lacked) not in (key(rule.name) for rule in rules):
                    self.problems.add(
                        at, f'{name}: without: {quoted(lacked)} is not under the file\'s "rules:".'
                    )
        self.problems.raise_any()
        if section:
            without = {
                unit: [rule.name for rule in rules if key(rule.name) in map(key, lacked)]
                for unit, lacked in reader.without.items()
            }
            units = with_army_rules(list(self.units.values()), rules, without)
            self.units = dict(zip(self.units, units, strict=True))

    def all(self) -> list[Unit | Weapon]:
        return [*self.units.values(), *self.weapons.values()]

    def _section(self, name: str) -> list[tuple[str, Node, Node]]:
        node = self.file.sections.get(name)
        return self.problems.named(node, name) if node else []

    def _context(self) -> Context:
        return Context(self.edition, certain=self.file.edition is not None)

    def _weapon(self, elsewhere: Elsewhere, text: str) -> Weapon | None:
        """Finds a weapon, or returns None for one of this file's whose fault is already
        reported."""
        own = next((key(name) for name in readings(text) if key(name) in self._weapon_names), None)
        if own is not None:
            return find_weapon(text, self.weapons) if own in self.weapons else None
        others = elsewhere()
        if weapon := find_weapon(text, others):
            return weapon
        known = [*self._weapon_names.values(), *(weapon.name for weapon in others.values())]
        cure = suggestion(text, known, 'Define it under "weapons:".')
        raise InputError(f"unknown weapon {quoted(text)}. {cure}")
