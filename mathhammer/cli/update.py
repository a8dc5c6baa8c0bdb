"""`mathhammer update`."""

from typing import Annotated

import typer

from mathhammer.cli.options import format_option
from mathhammer.cli.output import Destination, progress_bar

_FORMATS = ("table", "json")


def update(
    source: Annotated[
        str | None,
        typer.Option("--from", metavar="FOLDER|URL", help="Take the factions' files from there."),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", metavar="FOLDER", help="Update that pack, and not your own."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Take files that are older than the data in use.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Go back to the data that comes with mathhammer.")
    ] = False,
    in_full: Annotated[bool, typer.Option("--all", help="List every change and note.")] = False,
    format: Annotated[str | None, format_option(_FORMATS)] = None,
) -> None:
    """Bring the real units up to date, from Game Datacards.

    \b
    Examples:
      mathhammer update
      mathhammer update --from datasources/11th/gdc
      mathhammer update --reset
    """
    from rich.text import Text

    from mathhammer.analysis import update as updating
    from mathhammer.report.update import account

    destination = Destination(format, None, _FORMATS)
    done = updating.update(source, output, force, reset, progress_bar, may_spawn=True)
    if destination.format == "json":
        destination.write_json(done.to_dict())
    else:
        destination.draw(Text("\n".join(account(done, in_full=in_full))))
