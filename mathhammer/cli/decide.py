"""`fight`, `loadouts` and `commit`: the commands that answer "what should I do?"."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import (
    CALCULATION,
    Explain,
    Goal,
    Metric,
    Output,
    PerPoints,
    Targets,
    Weights,
    taking,
)
from mathhammer.cli.output import progress_bar
from mathhammer.cli.publishing import WITH_LINE, Format, FormatOrLine, Plot, Publisher


@taking(CALCULATION)
def fight(
    first: Annotated[str, typer.Argument(help="The unit that charges, or strikes first.")],
    second: Annotated[str, typer.Argument(help="The unit that strikes back.")],
    charge: Annotated[
        str | None, typer.Option("--charge", metavar="N", help="Roll a charge that needs N on 2D6.")
    ] = None,
    rounds: Annotated[
        str | None, typer.Option("--rounds", metavar="N", help="Fight on for N rounds in all.")
    ] = None,
    challenge: Annotated[
        bool, typer.Option("--challenge", help="In 7e, a character of each side duels.")
    ] = False,
    ram: Annotated[
        bool,
        typer.Option(
            "--ram", "--tank-shock", help="In 7e or 5e-house, a vehicle drives into the other unit."
        ),
    ] = False,
    metric: Goal = "damage",
    explain: Explain = False,
    format: FormatOrLine = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Play a melee, in which only the survivors strike back.

    \b
    Examples:
      mathhammer fight berzerkers terminators --charged
      mathhammer fight berzerkers terminators --charge 8 --overwatch
      mathhammer fight boyz marines --rounds 3 --target-with "fights first"
    """
    from mathhammer.analysis.attack import resolve, sampling_for
    from mathhammer.reading.questions.fights import read_bout, read_fight
    from mathhammer.reading.questions.library import Files
    from mathhammer.reading.questions.options import read_metric, read_options
    from mathhammer.report.fight import FightReport

    publisher = Publisher(format, output, plot, WITH_LINE)
    read = read_options(options)
    bout = read_bout(rounds=rounds, charge=charge, challenge=challenge, ram=ram)
    files = Files()
    scenario = read_fight(first, second, read, files, bout=bout, metric=read_metric(metric))
    publisher.spare(files)
    with progress_bar("Fighting") as progress:
        result = resolve(scenario, sampling_for(read), progress, bout)
    publisher.publish(FightReport(result, explain))


@taking(CALCULATION)
def loadouts(
    unit: Annotated[str, typer.Argument(help='A real unit, or a profile with "options:".')],
    vs: Targets = None,
    metric: Metric = "damage",
    per_points: PerPoints = False,
    weights: Weights = None,
    top: Annotated[str, typer.Option("--top", metavar="N", help="How many to rank.")] = "10",
    run_all: Annotated[
        bool, typer.Option("--all", help="Run every loadout in full, with no screening.")
    ] = False,
    leaders: Annotated[
        bool, typer.Option("--leaders", help="Also try each character that can join it.")
    ] = False,
    enhancements: Annotated[
        bool, typer.Option("--enhancements", help="Also try each enhancement that it can take.")
    ] = False,
    format: Format = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Rank a unit's legal loadouts.

    \b
    Examples:
      mathhammer loadouts crisis-team --vs heavy-tank
      mathhammer loadouts havocs --vs marines --vs knight --weights 3,1
      mathhammer loadouts immortals --leaders --enhancements --per-points
    """
    from mathhammer.analysis.batch import Workers
    from mathhammer.analysis.compare.grid import Question
    from mathhammer.analysis.loadouts.ranking import Search, rank_loadouts
    from mathhammer.analysis.scoring import Measure
    from mathhammer.reading.questions.batches import read_sides, read_top
    from mathhammer.reading.questions.options import read_metric, read_options
    from mathhammer.report.decisions import LoadoutsReport

    publisher = Publisher(format, output, plot)
    read, search = read_options(options), Search(read_top(top), run_all, leaders, enhancements)
    question = Question(Measure(read_metric(metric), per_points), weights=weights)
    sides = read_sides([unit], vs or (), read, as_issued=True)
    publisher.spare(sides.reader.files)
    with progress_bar("Ranking") as progress:
        workers = Workers(read.threads, progress=progress, may_spawn=True)
        ranking = rank_loadouts(sides, question, search, workers)
    publisher.publish(LoadoutsReport(ranking, search.top))


@taking(CALCULATION)
def commit(
    army: Annotated[list[str], typer.Argument(help="A list, several units, or one weapon.")],
    vs: Annotated[
        list[str], typer.Option("--vs", metavar="TARGET", help="What must be destroyed.")
    ],
    chance: Annotated[
        str, typer.Option("--chance", metavar="PERCENT", help="How sure you want to be.")
    ] = "90",
    explain: Explain = False,
    format: Format = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Find the least that you must send to destroy a target.

    \b
    Examples:
      mathhammer commit mine.txt --vs knight --chance 90
      mathhammer commit hellblasters eradicators crisis-team --vs light-vehicle
      mathhammer commit lascannon --vs heavy-tank --chance 75
    """
    from mathhammer.analysis.commit import least_force as analysis
    from mathhammer.reading.questions.batches import read_army, read_chance
    from mathhammer.reading.questions.options import read_options
    from mathhammer.report.decisions import CommitReport

    publisher = Publisher(format, output, plot)
    wanted, sides = read_chance(chance), read_army(army, vs, read_options(options))
    publisher.spare(sides.reader.files)
    with progress_bar("Searching") as progress:
        commitment = analysis.commit(sides, wanted, progress)
    publisher.publish(CommitReport(commitment, explain))
