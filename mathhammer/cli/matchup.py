"""`mathhammer matchup`."""

import shutil
from typing import Annotated, Any

import typer

from mathhammer.cli.options import CALCULATION, Output, repeatable, taking
from mathhammer.cli.output import progress_bar, tell
from mathhammer.cli.publishing import Format, Plot, Publisher


@taking({name: kind for name, kind in CALCULATION.items() if name != "weapon"})
def matchup(
    mine: Annotated[str, typer.Argument(help="Your list.")],
    vs: Annotated[
        list[str] | None, repeatable("--vs", "LIST", "An opponent; by default, four typical lists.")
    ] = None,
    improve: Annotated[
        bool, typer.Option("--improve", help="Rank single legal changes to your list.")
    ] = False,
    battle_size: Annotated[
        str | None,
        typer.Option("--battle-size", metavar="POINTS", help="What --improve keeps within."),
    ] = None,
    apply: Annotated[
        str | None, typer.Option("--apply", metavar="N", help="Make change N, for --save.")
    ] = None,
    save: Annotated[
        str | None, typer.Option("--save", metavar="FILE", help="Write the changed list, as YAML.")
    ] = None,
    format: Format = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Score your list against others, and find what would improve it.

    \b
    Examples:
      mathhammer matchup mine.txt
      mathhammer matchup mine.txt --vs a.txt --vs b.txt --improve
      mathhammer matchup mine.txt --improve --apply 1 --save better.yaml
    """
    from mathhammer.analysis.batch import Workers
    from mathhammer.analysis.matchup import scores
    from mathhammer.reading.questions.matchups import read_lists
    from mathhammer.reading.questions.options import read_options
    from mathhammer.report.matchup import MatchupReport

    publisher, read = Publisher(format, output, plot), read_options(options)
    lists = read_lists(mine, vs or (), read, battle_size)
    advice = scores.Advice.read(lists, improve, apply, save)
    publisher.spare(lists.reader.files)
    with progress_bar("Matching") as progress:
        found = scores.matchup(lists, advice, Workers(read.threads, None, progress, may_spawn=True))
    is_on_screen = output is None and format in (None, "table")
    width = shutil.get_terminal_size().columns if is_on_screen else None
    publisher.publish(MatchupReport(found, width))
    if advice.save:
        tell([f"Saved the list with change {advice.apply} to {save}."], "")
