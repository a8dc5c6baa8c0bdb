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
    format_option,
    repeatable,
    taking,
)
from mathhammer.cli.output import Destination, progress_bar, tell

_FORMATS = ("table", "json")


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
    format: Annotated[str | None, format_option(_FORMATS)] = None,
    output: Output = None,
    **options: Any,
) -> None:
    """Many attackers against many targets.

    \b
    Examples:
      mathhammer compare intercessors hellblasters devastators --per-points
      mathhammer compare army.yaml --vs marines --vs heavy-tank --metric slain
      mathhammer compare hellblasters --vs terminators --try "+1 to wound"
      mathhammer compare "10x bolt rifle" --vs marines --sweep T=3..8 --sweep Sv
    """
    from mathhammer.analysis import compare as analysis
    from mathhammer.analysis.batch import Workers
    from mathhammer.analysis.scoring import Measure
    from mathhammer.reading.batches import read_metric, read_sides
    from mathhammer.reading.options import read_options

    destination = Destination(format, output, _FORMATS)
    read = read_options(options)
    question = analysis.Question(
        Measure(read_metric(metric), per_points),
        tries or (),
        target_tries or (),
        sweep or (),
        weights,
        sort,
    )
    sides = read_sides(attackers, vs or (), read)
    with progress_bar("Comparing") as progress:
        workers = Workers(read.threads, progress=progress, may_spawn=True)
        comparison = analysis.compare(sides, question, workers)
    if destination.format == "json":
        destination.write_json(comparison.to_dict())
        return
    from mathhammer.report.compare import screen

    destination.draw(screen(comparison))
    tell(comparison.notes)
