"""`mathhammer compare`."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import (
    CALCULATION,
    Metric,
    Output,
    PerPoints,
    Targets,
    Weights,
    repeatable,
    taking,
)
from mathhammer.cli.output import progress_bar
from mathhammer.cli.publishing import Format, Plot, Publisher


@taking(CALCULATION)
def compare(
    attackers: Annotated[list[str], typer.Argument(help="Names, stat lines or whole files.")],
    vs: Targets = None,
    metric: Metric = "damage",
    per_points: PerPoints = False,
    sort: Annotated[bool, typer.Option("--sort", help="Put the best row first.")] = False,
    weights: Weights = None,
    tries: Annotated[
        list[str] | None, repeatable("--try", "ABILITY", "Show what a buff is worth.")
    ] = None,
    target_tries: Annotated[
        list[str] | None, repeatable("--target-try", "ABILITY", "Show what a defence is worth.")
    ] = None,
    sweep: Annotated[
        list[str] | None,
        repeatable("--sweep", "FIGURE=A..B", "Vary toughness, save, wounds, models or range."),
    ] = None,
    try_rules: Annotated[
        bool, typer.Option("--try-rules", help="Show what each rule and stratagem is worth.")
    ] = False,
    durability: Annotated[
        bool,
        typer.Option(
            "--durability", help="Rank the targets by the fire they take for their points."
        ),
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="List every rule and choice.")] = False,
    format: Format = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Compare many attackers against many targets.

    \b
    Examples:
      mathhammer compare mine.txt --vs theirs.txt
      mathhammer compare mine.txt:eradicators --vs theirs.txt --try-rules
      mathhammer compare intercessors hellblasters eradicators --per-points
      mathhammer compare hellblasters --vs terminators --try "+1 to wound"
      mathhammer compare "10x bolt rifle" --vs marines --sweep T=3..8 --sweep Sv
    """
    from mathhammer.analysis.batch import Workers
    from mathhammer.analysis.compare import matrix as analysis
    from mathhammer.analysis.compare.grid import Question
    from mathhammer.analysis.scoring import Measure
    from mathhammer.model.scenario import Detail
    from mathhammer.reading.questions.batches import read_sides
    from mathhammer.reading.questions.options import read_metric, read_options
    from mathhammer.report.compare import CompareReport

    publisher = Publisher(format, output, plot)
    read = read_options(options)
    question = Question(
        Measure(read_metric(metric), per_points),
        tries or (),
        target_tries or (),
        sweep or (),
        weights,
        sort,
        try_rules,
        durability,
    )
    sides = read_sides(attackers, vs or (), read)
    publisher.spare(sides.reader.files)
    with progress_bar("Comparing") as progress:
        detail = Detail.STEPS if publisher.is_json else Detail.REASONS
        workers = Workers(read.threads, progress=progress, may_spawn=True, detail=detail)
        comparison = analysis.compare(sides, question, workers)
    publisher.publish(CompareReport(comparison, explain))
