"""`import`: an army list from a builder or the official app, as a profile file."""

import sys
from typing import Annotated, Any

import typer

from mathhammer.cli import output
from mathhammer.cli.options import LIBRARY, Output, taking
from mathhammer.errors import InputError
from mathhammer.saving import check_apart


@taking(LIBRARY)
def import_list(
    roster: Annotated[
        str,
        typer.Argument(
            help="A .ros, .rosz, .json or .txt file, - for standard input, or a datasheet."
        ),
    ],
    file: Output = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the output file.")] = False,
    **options: Any,
) -> None:
    """Turn an army list into a profile file to edit.

    \b
    Examples:
      mathhammer import list.rosz --output army.yaml
      mathhammer import list.txt --output army.yaml
      mathhammer import "datasheet:Plague Marines"
    """
    from mathhammer.reading.profiles.writing import to_yaml
    from mathhammer.reading.questions.options import read_options
    from mathhammer.reading.questions.scenarios import Reader
    from mathhammer.reading.text import shown

    read = read_options(options)
    files = Reader(read).files
    source = files.path(roster)
    destination = output.Destination("yaml", file, ("yaml",))
    army = files.army(source, read.edition)
    if (path := destination.path) and path.is_file() and not force:
        raise InputError(f"{shown(path)} exists. Name another file, or add --force.")
    check_apart([path], [source, *files.opened])
    destination.write(to_yaml(army))

    units, points = len(army.units), sum(unit.points or 0 for unit in army.units)
    where = f" to {shown(path)}" if path else ""
    summary = f"Imported {units} unit{'s' * (units != 1)} ({points:,g} points, {army.edition})"
    output.tell([f"{summary}{where}."], "")
    output.tell(output.wrapped(army.remarks, sys.stderr), "")
    rules = (
        r for unit in army.units for model in unit.models for r in model.rules + unit.army_rules
    )
    if unread := {rule.name for rule in rules if not rule.effects}:
        output.tell([f'Rules that were not read are under "rules:" by name alone: {len(unread)}.'])
