"""`mathhammer diff`."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import CALCULATION, Metric, Output, Targets, repeatable, switch, taking
from mathhammer.cli.output import progress_bar
from mathhammer.cli.publishing import Format, Plot, Publisher

_OPTIONS = {name: kind for name, kind in CALCULATION.items() if name != "weapon"} | {
    "simulate": switch("--simulate", "Sample even what could be solved."),
    "melee": switch("--melee", "Measure melee only."),
    "shoot": switch("--shoot", "Measure shooting only."),
}


@taking(_OPTIONS)
def diff(
    old: Annotated[str, typer.Argument(help="A profile file, a roster or a list.")],
    new: Annotated[str, typer.Argument(help="Its new version, such as a file that extends it.")],
    vs: Targets = None,
    by: Annotated[
        list[str] | None,
        repeatable("--by", "ATTACKER", "What defence is tested by; by default the bundled units."),
    ] = None,
    metric: Metric = "damage",
    format: Format = None,
    output: Output = None,
    plot: Plot = None,
    **options: Any,
) -> None:
    """Show what changed in an army, and who gained or lost per point.

    \b
    Examples:
      mathhammer diff codex.yaml patch.yaml
      mathhammer diff codex.yaml patch.yaml --vs marines --by "5x lascannon"
      mathhammer diff codex.yaml patch.yaml --output changes.md --plot changes.png
    """
    from mathhammer.analysis.batch import Workers
    from mathhammer.analysis.diff import shifts
    from mathhammer.reading.questions.options import read_metric, read_options
    from mathhammer.reading.questions.versions import read_versions
    from mathhammer.report.diff import DiffReport

    publisher = Publisher(format, output, plot)
    read, goal = read_options(options), read_metric(metric)
    versions = read_versions(old, new, vs or (), by or (), read)
    publisher.spare(versions.reader.files)
    with progress_bar("Comparing") as progress:
        found = shifts.diff(
            versions, goal, Workers(read.threads, progress=progress, may_spawn=True)
        )
    publisher.publish(DiffReport(found))
