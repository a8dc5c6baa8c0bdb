"""Makes a new game of two armies, which then needs none of their files."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Role
from mathhammer.model.games import SIDES, History
from mathhammer.reading.games.files import Game, HeldArmy
from mathhammer.reading.games.summary import summary
from mathhammer.reading.naming import clean
from mathhammer.reading.profiles.army import Army
from mathhammer.reading.profiles.files import ProfileFile
from mathhammer.reading.profiles.writing import to_yaml
from mathhammer.reading.questions.library import Files, Library
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.sources import STANDARD_INPUT, is_a_file
from mathhammer.reading.text import key, read_text
from mathhammer.reading.yaml_tree import Node, Pairs, Problems, parse_yaml
from mathhammer.results.caveats import caveats_in_words


def new_game(mine: str, theirs: str, options: Options, files: Files) -> tuple[Game, list[str]]:
    """Returns the game, and the notes on its lists."""
    references = [Reference(file, file=file) for file in (mine, theirs)]
    if STANDARD_INPUT in (mine, theirs):
        raise InputError("the lines of a game come from standard input. Name the list's file.")
    reader = Reader(options, references, files)
    armies, names, notes = {}, [], list[str]()
    detachments = options.detachment, options.target_detachment
    for side, reference, own in zip(SIDES, references, detachments, strict=True):
        path = files.path(reference.typed)
        file = files.open(path, reader.edition)
        if path in files.games:
            raise InputError(
                f"{reference.typed} is a game already. To go on with it, leave out --vs."
            )
        if not reader.library.entries(file).units:
            raise InputError(f"{reference.typed} has no units.")
        armies[side] = replace(_held(file, reader), detachments=own)
        has_a_title = file.army and file.army.name != path.name
        names.append(clean(file.army.name if file.army and has_a_title else path.stem))
        units = reader.finder(Role.EITHER).entries(reference.typed).units.values()
        notes += (*file.notes, *caveats_in_words(each for unit in units for each in unit.caveats))
    reader.rules.check(*(reader.finder(Role.EITHER).each([each]) for each in references))
    return Game(" against ".join(names), reader.edition, armies, History()), notes


def _held(file: ProfileFile, reader: Reader) -> HeldArmy:
    """Real units are held as a list, and follow the data. Any others keep their figures."""
    army, place = file.army, Node(str(file.path), 1, "")
    if not army:
        sections = {"edition": replace(place, value=str(file.edition))} if file.edition else {}
        sections |= {n: file.sections[n] for n in ("units", "rules") if n in file.sections}
        sections["weapons"] = replace(place, value=_weapons_used(file, reader.library))
        pairs = [(replace(place, value=name), node) for name, node in sections.items()]
        return HeldArmy(replace(place, value=Pairs(pairs)))
    for text in _as_lists(army, file.path) if army.data else ():
        held = HeldArmy(replace(place, value=text))
        with suppress(InputError):
            read = reader.files.held(held, file.path, reader.edition).army
            if read and read.units == army.units and set(read.warnings) <= set(army.warnings):
                return held
    return HeldArmy(parse_yaml(to_yaml(army), place.file))


def _as_lists(army: Army, path: Path) -> Iterator[str]:
    """Yields the texts that may read back as the same army, the shortest first."""
    yield summary(army)
    if is_a_file(path) and path.suffix.lower() == ".txt":
        lines = (line.rstrip() for line in read_text(path).expandtabs(4).splitlines())
        yield "\n".join(lines).strip("\n") + "\n"


def _weapons_used(file: ProfileFile, library: Library) -> Pairs:
    """Gathers a file's weapons, and those that its units take from the user's other files."""
    own, found = library.entries(file), dict[str, tuple[Node, Node]]()
    used = {key(weapon.name) for unit in own.units.values() for weapon in unit.every_weapon}
    for entries in (own, *chain(*library.shelves())):
        section = entries.file.sections.get("weapons")
        for name, at, node in Problems().named(section, "weapons") if section else ():
            if entries is own or key(name) in used:
                found.setdefault(key(name), (at, node))
    return Pairs(list(found.values()))
