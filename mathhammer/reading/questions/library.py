"""Where names are looked up: the user's profile files first, then the bundled ones."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.memo import Table
from mathhammer.model.editions import Edition
from mathhammer.model.units import Force, Unit, Weapon
from mathhammer.reading.bundled import BUNDLED
from mathhammer.reading.importers.opening import army_in_text, open_army
from mathhammer.reading.matching import stem
from mathhammer.reading.notation.names import split_mode
from mathhammer.reading.packs.armies import army_of
from mathhammer.reading.packs.catalogue import Catalogue, Packs
from mathhammer.reading.packs.index import Listing
from mathhammer.reading.profiles.army import Army
from mathhammer.reading.profiles.files import (
    Entries,
    ProfileFile,
    is_effects_table,
    is_game,
    profiles_in,
)
from mathhammer.reading.questions.mustering import mustered
from mathhammer.reading.sources import DATASHEET, is_a_file, is_an_army, is_in_a_pack
from mathhammer.reading.text import key, shown, unreadable_kind
from mathhammer.reading.yaml_tree import Node, read_yaml
from mathhammer.rules.army.attachments import only_legal

if TYPE_CHECKING:
    from mathhammer.reading.games.files import Game, HeldArmy

_FOLDERS = {Edition.ELEVENTH: "10e-11e", Edition.TENTH: "10e-11e"}  # the others have their own
SUFFIXES = (".yaml", ".yml")
OTHER_SUFFIXES = (
    ".cat", ".catz", ".csv", ".doc", ".docx", ".htm", ".html", ".md",
    ".ods", ".pdf", ".rtf", ".tsv", ".xls", ".xlsx", ".xml", ".zip",
)  # fmt: skip


class Found(Struct, frozen=True):
    entry: Weapon | Unit
    entries: Entries  # of the file that it is in
    notes: tuple[str, ...] = ()  # on how it was found
    wargear: str | None = None  # what it has, unless other wargear is named

    @property
    def is_bundled(self) -> bool:
        return self.entries.file.path.is_relative_to(BUNDLED)

    def leaders(self) -> list[Unit]:
        units = self.entries.units.values() if isinstance(self.entry, Unit) else ()
        return [unit for unit in units if unit.leads == self.entry.name]


class Files:
    """Opens each file once. A suite's real units are from the shipped packs alone."""

    def __init__(self, folder: Path = Path(), *, of_a_suite: bool = False) -> None:
        self.folder = folder  # that relative paths start from
        self._of_a_suite = of_a_suite
        self._open: dict[Path, ProfileFile] = {}
        self._from_packs: dict[tuple[Path, Edition | None], ProfileFile] = {}
        self._libraries: dict[object, Library] = {}
        self._tables: list[Path] = []
        self._held: dict[HeldArmy, ProfileFile] = {}
        self.games: dict[Path, Game] = {}  # of the open files that are games
        self.packs = Packs(shipped_only=of_a_suite)

    @property
    def opened(self) -> tuple[Path, ...]:
        bases = (base for file in self._open.values() for base in file.bases)
        return (*self._open, *bases, *self._tables)

    def path(self, text: str) -> Path:
        if not is_a_file(Path(text)):
            return Path(text)
        return self.folder / (Path(text).expanduser() if text.startswith("~/") else text)

    def open(self, path: Path, edition: Edition | None = None) -> ProfileFile:
        """`edition` is for datasheets, and for a list that does not show its own."""
        if is_in_a_pack(path):
            if (path, edition) not in self._from_packs:
                self._from_packs[path, edition] = self._opened(path, edition)
            return self._from_packs[path, edition]
        if path not in self._open:
            self._open[path] = self._opened(path, edition)
        return self._open[path]

    def army(self, path: Path, edition: Edition | None = None) -> Army:
        """Opens a list, and makes it legal."""
        army = open_army(path, self.packs, edition)
        return army if is_in_a_pack(path) else self._mustered(army)

    def hold(self, path: Path, game: "Game") -> ProfileFile:
        """Takes a game as the file at `path`. It has no entries but those of its armies."""
        self.games[path] = game
        self._open[path] = ProfileFile(path, game.edition, {}, ())
        return self._open[path]

    def held(self, army: "HeldArmy", path: Path, edition: Edition) -> ProfileFile:
        """Opens one army of a game, as if it were the file at `path`."""
        if army not in self._held:
            if text := army.list_text:
                with located(f"{army.source.file}:{army.source.line}: list"):
                    read = self._mustered(army_in_text(text, shown(path), self.packs, edition))
                self._held[army] = ProfileFile(path, read.edition, {}, (), read)
            else:
                self._held[army] = profiles_in(army.source, path)
        return self._held[army]

    def _mustered(self, army: Army) -> Army:
        return replace(army, units=(*mustered(army, self.packs[army.edition]),))

    def use_tables(self, paths: Iterable[str]) -> None:
        """Takes the tables of effects among these files and folders, before any army is opened."""
        for path in self._listed(paths):
            is_new = path not in self._open and path not in self._tables
            if is_new and path.suffix.lower() in SUFFIXES and path.is_file():
                if is_effects_table(root := read_yaml(path)):
                    self._tables.append(path)
                    self.packs = Packs(self._tables, shipped_only=self._of_a_suite)
                else:
                    self._open[path] = self._from_yaml(root, path)

    def under(self, paths: Iterable[str]) -> tuple[ProfileFile, ...]:
        """The files named, and the YAML files in the folders named, but for tables of effects."""
        if not (listed := self._listed(paths)):
            return ()
        found = {path.absolute(): path for path in listed if path not in self._tables}
        files = tuple(map(self.open, found.values()))
        included = {base.resolve() for file in files for base in file.bases}  # in their patches
        return tuple(f for f in files if not included or f.path.resolve() not in included)

    def _listed(self, paths: Iterable[str]) -> list[Path]:
        files = []
        for path in map(self.path, paths):
            files += _yaml_files(path) if _is_folder(path) else [path]
        return files

    def _opened(self, path: Path, edition: Edition | None) -> ProfileFile:
        if is_an_army(path):
            army = self.army(path, edition)
            return ProfileFile(path, army.edition, {}, (), army)
        if path.suffix.lower() in OTHER_SUFFIXES:
            raise unreadable_kind(path)
        if is_effects_table(root := read_yaml(path)):
            raise InputError(f"{shown(path)} is a table of effects. Give it with --profiles.")
        return self._from_yaml(root, path)

    def _from_yaml(self, root: Node, path: Path) -> ProfileFile:
        if is_game(root):
            from mathhammer.reading.games.files import read_game

            return self.hold(path, read_game(root))
        from mathhammer.reading.profiles.extending import with_bases

        return with_bases(root, path, self.army)

    def library(self, edition: Edition, *shelves: tuple[ProfileFile, ...]) -> "Library":
        if (edition, shelves) not in self._libraries:
            self._libraries[edition, shelves] = Library(edition, shelves)
        return self._libraries[edition, shelves]


class Library:
    """Shelves of files for one edition. An earlier shelf wins; on one, names must be unique."""

    def __init__(self, edition: Edition, shelves: Sequence[Sequence[ProfileFile]]) -> None:
        self.edition = edition
        self.forces: Table[Hashable, Force] = Table(4096)  # since a suite repeats its sides
        self.is_only_bundled = not any(shelves)
        self._shelves = shelves
        self._weapons_read: dict[ProfileFile, Entries] = {}
        self._read: set[ProfileFile] = set()

    def entries(self, file: ProfileFile) -> Entries:
        if not self._suits(file):
            raise InputError(
                f"{shown(file.path)} is written for {file.edition}, whose figures mean something "
                f"else in {self.edition}. Use --edition {file.edition}."
            )
        entries = self._with_weapons(file)
        if file not in self._read:
            entries.read_units(cache(lambda: self._weapons_beside(file)))
            if any(unit.leads for unit in entries.units.values()) and not file.army:
                legal = only_legal(list(entries.units.values()), entries.edition)
                entries.units = dict(zip(entries.units, legal, strict=True))
            self._read.add(file)
        return entries

    def shelves(self) -> Iterator[Sequence[Entries]]:
        """Yields the user's files, shelf by shelf."""
        for shelf in self._shelves:
            yield [self.entries(file) for file in shelf if self._suits(file)]

    def bundled_with(self, name: str) -> Sequence[Entries]:
        """Reads the bundled files only if one of them has that name, in either number."""
        return bundled(self.edition) if stem(name) in _bundled_names(self.edition) else ()

    def find(self, name: str) -> list[Found]:
        """Returns the entries of this name on the first shelf that has any."""
        for shelf in chain(self.shelves(), [self.bundled_with(name)]):
            if found := [match for entries in shelf for match in find_in(entries, name)]:
                return found
        for file in (file for shelf in self._shelves for file in shelf):
            if key(name) in file.names:
                self.entries(file)  # raises: it is of another family
        return []

    def everything(self) -> list[Found]:
        """Lists the entries that each name finds, leaving out any that an earlier file hides."""
        found: list[Found] = []
        for shelf in (*self.shelves(), bundled(self.edition)):
            taken = {key(match.entry.name) for match in found}
            found += [
                Found(entry, entries)
                for entries in shelf
                for entry in entries.all()
                if key(entry.name) not in taken
            ]
        return found

    def _suits(self, file: ProfileFile) -> bool:
        return file.edition is None or file.edition.family is self.edition.family

    def _with_weapons(self, file: ProfileFile) -> Entries:
        if file not in self._weapons_read:
            self._weapons_read[file] = Entries(file, file.edition or self.edition)
        return self._weapons_read[file]

    def _weapons_beside(self, asking: ProfileFile) -> Mapping[str, Weapon]:
        weapons = dict(_borrowed(self.edition))
        for shelf in reversed(self._shelves):
            for file in filter(self._suits, reversed(shelf)):
                if file.path.absolute() != asking.path.absolute():
                    entries = self._with_weapons(file)
                    entries.problems.raise_any()  # or a faulty weapon would give way to another
                    weapons |= entries.weapons
        return weapons


def find_in(entries: Entries, name: str) -> list[Found]:
    matches = (entries.units.get(key(name)), entries.weapons.get(key(name)))
    return [Found(entry, entries) for entry in matches if entry]


@cache
def _bundled_files(edition: Edition) -> list[ProfileFile]:
    paths = _yaml_files(BUNDLED / _FOLDERS.get(edition, edition))
    return [replace(profiles_in(read_yaml(path), path), edition=edition) for path in paths]


@cache
def _bundled_names(edition: Edition) -> set[str]:
    return {stem(name) for file in _bundled_files(edition) for name in file.names}


@cache
def bundled(edition: Edition) -> tuple[Entries, ...]:
    shelf = tuple(Entries(file, edition) for file in _bundled_files(edition))
    weapons = {name: weapon for entries in shelf for name, weapon in entries.weapons.items()}
    for entries in shelf:
        entries.read_units(lambda: weapons)
    return shelf


def current(found: Found, catalogue: Catalogue) -> Found:
    """A bundled unit that stands for a real one is its datasheet, if the edition has that."""
    unit = found.entry
    if found.is_bundled and isinstance(unit, Unit) and unit.datasheet:
        name, wargear = split_mode(unit.datasheet)
        for listing in catalogue.without_copies(catalogue.named(name))[:1]:
            real = datasheet(listing, catalogue)
            return replace(real, entry=replace(real.entry, name=unit.name), wargear=wargear)
    return found


@lru_cache(maxsize=2048)
def datasheet(listing: Listing, catalogue: Catalogue) -> Found:
    army = army_of(listing, catalogue)
    file = ProfileFile(Path(DATASHEET + listing.full_name), army.edition, {}, (), army)
    return Found(army.units[0], Entries(file, army.edition))


@cache
def _borrowed(edition: Edition) -> dict[str, Weapon]:
    """The bundled weapons, as a user's unit gets them: saying where they came from."""
    weapons = {}
    for name, weapon in (item for entries in bundled(edition) for item in entries.weapons.items()):
        note = f"{quoted(weapon.name)} is not in your files, so the bundled profile is used."
        profiles = tuple(replace(profile, notes=(note,)) for profile in weapon.profiles)
        weapons[name] = replace(weapon, profiles=profiles)
    return weapons


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # opening it will say what is wrong


def _yaml_files(folder: Path) -> list[Path]:
    files = sorted(path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES)
    if not files:
        raise InputError(f"{shown(folder)}: no YAML files in this folder.")
    return files
