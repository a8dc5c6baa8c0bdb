"""`mathhammer update`."""

from contextlib import suppress
from typing import Annotated

import typer

from mathhammer.cli.options import format_option
from mathhammer.cli.output import Destination, progress_bar, tell, wrapped
from mathhammer.errors import InputError
from mathhammer.saving import write_whole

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
    from mathhammer.reading.packs.catalogue import LAST_ACCOUNT, user_folder
    from mathhammer.reading.text import shown
    from mathhammer.report.update import account

    destination = Destination(format, None, _FORMATS)
    try:
        done = updating.update(source, output, force, reset, progress_bar, may_spawn=True)
    except KeyboardInterrupt:
        tell(["Stopped." if reset else "Stopped. The data is as it was."], "")
        raise
    if destination.format == "json":
        destination.write_json(done.to_dict())
        return
    lines = list(account(done, in_full=in_full))
    # A second run would find no changes, so what the screen leaves out is kept.
    if output is None and (whole := list(account(done, in_full=True))) != lines:
        with suppress(InputError):
            write_whole(file := user_folder() / LAST_ACCOUNT, "\n".join([*whole, ""]).encode())
            lines.append(f"Every change and note is in {shown(file)}")
    destination.draw(Text("\n".join(wrapped(lines))))
