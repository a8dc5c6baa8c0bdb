"""`mathhammer play`."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import ARMIES, ENGINE, LIBRARY, taking

_OF_THE_ARMIES = {name: ARMIES[name] for name in ("detachment", "target_detachment", "attach")}


@taking(LIBRARY | _OF_THE_ARMIES | ENGINE)
def play(
    file: Annotated[str, typer.Argument(help="Your list, or a game to go on with.")],
    vs: Annotated[
        str | None, typer.Option("--vs", metavar="LIST", help="The other army, for a new game.")
    ] = None,
    save: Annotated[
        str | None,
        typer.Option("--save", metavar="FILE", help="Where to keep it; game.yaml by default."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file of --save.")] = False,
    format: Annotated[
        str, typer.Option("--format", metavar="NAME", help="line, or json for a program.")
    ] = "line",
    **options: Any,
) -> None:
    """Keep a game at the table, and ask about it as it stands.

    \b
    Examples:
      mathhammer play mine.txt --vs theirs.txt --save game.yaml
      mathhammer play game.yaml

    \b
    Then type lines such as these. `help` lists them all.
      sunforge > maulerfiend
      maulerfiend -7
      next

    In other commands, game.yaml:mine, game.yaml:theirs and game.yaml:UNIT are sides.
    """
    from mathhammer.analysis.play.session import Session
    from mathhammer.cli.output import Destination
    from mathhammer.cli.prompt import Prompt

    destination = Destination("line" if format == "table" else format, None, ("line", "json"))
    if vs is None:
        session = Session.resume(file, save, options, force=force)
    else:
        session = Session.start(file, vs, save, options, force=force)
    Prompt(session, destination).run()
