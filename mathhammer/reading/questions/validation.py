"""Every fault in a file, rather than the first."""

from pathlib import Path

from mathhammer.errors import InputError
from mathhammer.model.effects import Role
from mathhammer.model.games import SIDES
from mathhammer.reading.packs.catalogue import Packs
from mathhammer.reading.packs.tables import EDITION, read_table
from mathhammer.reading.profiles.files import is_effects_table, is_game
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.questions.scenarios import Reader, read_file
from mathhammer.reading.questions.suites import is_suite, read_suite, read_tree
from mathhammer.reading.sources import is_an_army
from mathhammer.reading.text import shown
from mathhammer.reading.yaml_tree import FileError


def validate_file(file: str, options: Options) -> tuple[list[str], list[str]]:
    """Returns a line on what the file holds, with any remarks after it, and then its faults."""
    path = Path(file)
    try:
        tree = None if is_an_army(path) else read_tree(path)
        if tree and is_suite(tree):
            cases = read_suite(path, {}).cases
            return [f"{shown(path)}: a valid suite of {_counted(len(cases), 'case')}"], []
        if tree and is_effects_table(tree):
            return [f"{shown(path)}: a valid table of {_read_table(path)}"], []
        if tree and is_game(tree):
            return [f"{shown(path)}: a valid game of {_read_game(file, options)}"], []
        entries = read_file(file, options)
    except FileError as error:
        return [""], error.problems
    except InputError as error:
        return [""], [str(error)]
    holds = f"{_counted(len(entries.units), 'unit')}, {_counted(len(entries.weapons), 'weapon')}"
    remarks = entries.file.army.remarks if entries.file.army else []
    return [f"{shown(path)}: valid for {entries.edition}: {holds}", *remarks], []


def _read_game(file: str, options: Options) -> str:
    finder = Reader(options, [Reference(file, file=file)]).finder(Role.EITHER)
    return _counted(sum(len(finder.entries(f"{file}:{side}").units) for side in SIDES), "unit")


def _read_table(path: Path) -> str:
    """Reads every entry of a table of effects, which is otherwise read only as it is needed."""
    pages = read_table(path, Packs()[EDITION])
    for page in pages:
        page.check()
    return f"effects for {_counted(sum(len(page.unit_names) for page in pages), 'unit')}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
