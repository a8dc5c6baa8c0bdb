"""`mathhammer attack`."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import CALCULATION, Explain, Goal, Output, taking
from mathhammer.cli.output import progress_bar
from mathhammer.cli.publishing import WITH_LINE, FormatOrLine, Plot, Publisher


@taking(CALCULATION)
def attack(
    attacker: Annotated[str, typer.Argument(help="A name, FILE:NAME or a stat line.")],
    target: Annotated[str, typer.Argument(help='The same. "A + B" is a unit and its leader.')],
    metric: Goal = "damage",
    explain: Explain = False,
    format: FormatOrLine = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Show what one attacker does to one target.

    \b
    Examples:
      mathhammer attack eradicators "land raider [9 wounds left]" --range 9
      mathhammer attack "10 immortals (tesla carbine) + overlord" boyz --cover
      mathhammer attack mine.txt:hellblasters terminators --explain
      mathhammer attack "10x A2 BS3+ S4 AP-1 D1 [lethal hits]" "5x T4 Sv3+ W2"
      mathhammer attack "5x lascannon" heavy-tank --with "reroll hits of 1"
    """
    from msgspec.structs import replace

    from mathhammer.analysis.attack import resolve, sampling_for
    from mathhammer.model.scenario import Detail
    from mathhammer.reading.questions.library import Files
    from mathhammer.reading.questions.options import read_metric, read_options
    from mathhammer.reading.questions.scenarios import read_scenario
    from mathhammer.report.attack import AttackReport

    publisher = Publisher(format, output, plot, WITH_LINE)
    read, files = read_options(options), Files()
    scenario = read_scenario(attacker, target, read, files, metric=read_metric(metric))
    publisher.spare(files)
    with progress_bar("Rolling") as progress:
        result = resolve(replace(scenario, detail=Detail.STEPS), sampling_for(read), progress)
    publisher.publish(AttackReport(result, explain, scenario.metric))
