"""`list`, `show`, `abilities`, `validate` and `schema`: the commands that calculate nothing."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from mathhammer.cli import output
from mathhammer.cli.options import LIBRARY, Output, taking
from mathhammer.errors import InputError, quoted

Search = Annotated[str, typer.Argument(help="Only names that hold this text.", show_default=False)]
_EDITION = {"edition": LIBRARY["edition"]}


@taking(LIBRARY)
def list_profiles(text: Search = "", **options: Any) -> None:
    """List the units and weapons that can be named. With TEXT, search the datasheets too.

    \b
    Examples:
      mathhammer list
      mathhammer list bolt --profiles army.yaml
    """
    from mathhammer.data_version import CREDIT
    from mathhammer.reading.questions.library import current
    from mathhammer.reading.questions.options import read_options
    from mathhammer.reading.questions.scenarios import Reader
    from mathhammer.reading.text import key, shown
    from mathhammer.report.catalogue import datasheet_list, profile_list
    from mathhammer.report.terminal import paragraphs

    reader = Reader(read_options(options))
    catalogue = reader.files.packs[reader.edition]
    matches = [found for found in reader.library.everything() if key(text) in key(found.entry.name)]
    entries = [
        (current(m, catalogue).entry, "" if m.is_bundled else shown(m.entries.file.path))
        for m in matches
    ]
    notes = [note for match in matches for note in match.entries.file.notes]
    tables = [profile_list(entries, reader.edition)] if entries else []
    if listings := key(text) and (catalogue.search(text) or catalogue.fitting(text).found):
        units = {each.full_name: catalogue.sheet(each).unit for each in listings}
        tables.append(datasheet_list(units))
        notes += (*(note for unit in units.values() for note in unit.notes), CREDIT)
    if not tables and Path(text).is_file():
        raise InputError(f"{quoted(text)} is a file. To list its units, add it with --profiles.")
    if not tables:
        raise InputError(f"no name holds {quoted(text)}. `mathhammer list` shows them all.")
    output.show(paragraphs(*tables))
    output.tell(list(dict.fromkeys(notes)), "")


@taking(LIBRARY)
def show(
    name: Annotated[str, typer.Argument(help="A name, FILE:NAME or a stat line.")], **options: Any
) -> None:
    """Show a unit or a weapon as it is understood.

    \b
    Examples:
      mathhammer show terminators
      mathhammer show army.yaml:hellblasters
    """
    from mathhammer.model.effects import Role
    from mathhammer.reading.questions.options import read_options
    from mathhammer.reading.questions.references import read_references
    from mathhammer.reading.questions.scenarios import Reader
    from mathhammer.report.catalogue import profile_sheet
    from mathhammer.report.terminal import paragraphs

    references = read_references(name, "name")
    reader = Reader(read_options(options), references)
    forces = reader.finder(Role.ATTACKER).each(references)
    output.show(paragraphs(*(profile_sheet(force, reader.edition) for force in forces)))
    output.tell(list(dict.fromkeys(note for force in forces for note in force.notes)))


@taking(_EDITION)
def abilities(text: Search = "", **options: Any) -> None:
    """List the abilities, and what each does.

    \b
    Examples:
      mathhammer abilities
      mathhammer abilities reroll --edition 10e
    """
    from mathhammer.model.effects import VOCABULARY
    from mathhammer.reading.questions.options import read_options
    from mathhammer.reading.questions.scenarios import Reader
    from mathhammer.reading.text import key
    from mathhammer.report.catalogue import ability_list

    edition = Reader(read_options(options)).edition
    rules = [r for r in VOCABULARY.values() if edition in r.meanings and key(text) in key(r.phrase)]
    if not rules:
        raise InputError(f"no ability of {edition} holds {quoted(text)}.")
    output.show(ability_list(rules, edition))


@taking(LIBRARY)
def validate(
    files: Annotated[list[str], typer.Argument(help="Profile files or suites.")], **options: Any
) -> None:
    """Check files, and report every fault with its line.

    \b
    Example:
      mathhammer validate army.yaml targets.yaml
    """
    from mathhammer.reading.questions.options import read_options
    from mathhammer.reading.questions.validation import validate_file

    read, faulty = read_options(options), False
    for file in files:
        (verdict, *remarks), problems = validate_file(file, read)
        output.tell(problems, "")
        faulty |= bool(problems)
        if not problems:
            lines = (verdict, *output.wrapped(remarks, sys.stdout), "")
            output.Destination(None, None, ("table",)).write("\n".join(lines))
    if faulty:
        raise typer.Exit(2)


def schema(file: Output = None) -> None:
    """Print the JSON Schema of profile files, for editors.

    \b
    Example:
      mathhammer schema --output profiles.schema.json
    """
    from mathhammer.reading.profiles.schema import profile_schema

    output.Destination("json", file, ("json",)).write_json(profile_schema())
