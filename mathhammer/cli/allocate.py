"""`mathhammer allocate`."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import CALCULATION, Explain, Output, repeatable, taking
from mathhammer.cli.output import progress_bar
from mathhammer.cli.publishing import Format, Plot, Publisher


@taking(CALCULATION)
def allocate(
    army: Annotated[list[str], typer.Argument(help="A list, or several units.")],
    vs: Annotated[list[str], repeatable("--vs", "TARGET", "A target, or a whole list.")],
    metric: Annotated[
        str | None,
        typer.Option(
            "--metric",
            metavar="NAME",
            help="points_lost (the default), points_damage, damage, slain or destroyed.",
        ),
    ] = None,
    weights: Annotated[
        str | None,
        typer.Option(
            "--weights", metavar="LIST", help='How much each target counts: "3,1" or "knight=3".'
        ),
    ] = None,
    reach: Annotated[
        list[str] | None,
        repeatable("--reach", "TEXT", '"UNIT: TARGET, TARGET at 9" is all that it can attack.'),
    ] = None,
    cp: Annotated[
        str, typer.Option("--cp", metavar="N", help="Command Points to spend on stratagems.")
    ] = "0",
    splits: Annotated[
        str, typer.Option("--splits", metavar="N", help="The most targets that a unit fires at.")
    ] = "2",
    explain: Explain = False,
    format: Format = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Plan what each of your weapons should attack, in which order.

    \b
    Examples:
      mathhammer allocate mine.txt --vs theirs.txt --cp 2
      mathhammer allocate eradicators hellblasters --vs heavy-tank --vs marines
      mathhammer allocate mine.txt --vs theirs.txt --reach "Tank: Knight, Boyz"
    """
    from mathhammer.analysis.allocate import allocation as analysis
    from mathhammer.reading.questions.batches import read_army
    from mathhammer.reading.questions.options import read_options
    from mathhammer.report.allocation import AllocationReport

    publisher = Publisher(format, output, plot)
    sides = read_army(army, vs, read_options(options))
    aims = analysis.Aims.read(sides, metric, weights, reach or (), cp, splits)
    publisher.spare(sides.reader.files)
    with progress_bar("Planning") as progress:
        allocation = analysis.Turn(sides, aims, progress).allocation()
    publisher.publish(AllocationReport(allocation, explain))
