"""`mathhammer check`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from mathhammer.cli.options import ENGINE, LIBRARY, Output, format_option, switch, taking
from mathhammer.cli.output import Destination, progress_bar, tell
from mathhammer.errors import InputError, MachineError
from mathhammer.saving import check_apart, check_writable, write_whole

FAILED = 1
_FORMATS = ("table", "markdown", "json")
_SIMULATE = {"simulate": switch("--simulate", "Sample even what could be solved.")}


@taking({"edition": LIBRARY["edition"]} | ENGINE | _SIMULATE)
def check(
    suites: Annotated[list[str], typer.Argument(help="YAML files of cases.")],
    update: Annotated[
        bool, typer.Option("--update", help="Record the baseline beside each suite.")
    ] = False,
    junit: Annotated[
        str | None, typer.Option("--junit", metavar="FILE", help="Also write a JUnit report.")
    ] = None,
    format: Annotated[str | None, format_option(_FORMATS)] = None,
    output: Output = None,
    **options: Any,
) -> None:
    """Check a suite of attacks, and fail if a probability has moved.

    \b
    Examples:
      mathhammer check odds.yaml
      mathhammer check odds.yaml --update
      mathhammer check suites/*.yaml --junit report.xml --format markdown

    \b
    A suite is a YAML file. --update records each case that has no "expect":
      cases:
        - {attacker: 10x A2 BS3+ S4, target: 5x T4 Sv3+, expect: {slain: 2.2}}
        - {attacker: eradicators, target: land raider, half_range: true}

    The exit status is 0 if all passed, 1 if a case failed, and 2 for bad input.
    """
    from mathhammer.analysis.check.suites import check_suites
    from mathhammer.reading.questions.options import read_values
    from mathhammer.report import check as report

    for file in filter(None, (junit, output)):
        if file.lower().endswith((".yaml", ".yml", ".baseline.json")):
            raise InputError(
                f"{file}: a report here could replace a suite or its baseline. Name another."
            )
    if junit == "-":
        raise InputError("--junit: name a file, since the result goes to standard output.")
    xml = Path(junit) if junit else None
    if xml:
        check_writable(xml)
        check_apart([Path(output) if output else None, xml], ())
    with _reporting_errors(xml):
        destination, given = Destination(format, output, _FORMATS), read_values(options)
        with progress_bar("Checking") as progress:
            reports = [destination.path, xml]
            found = check_suites([*map(Path, suites)], given, update, progress, reports)
    if xml:
        write_whole(xml, report.junit(found, for_jenkins="JENKINS_URL" in os.environ))
    if destination.format == "json":
        destination.write_json(found.to_dict())
    elif destination.format == "markdown":
        destination.write(report.markdown(found))
    else:
        destination.draw(report.screen(found))
        tell(report.notes(found))
    if not found.passed:
        raise typer.Exit(FAILED)


@contextmanager
def _reporting_errors(xml: Path | None) -> Iterator[None]:
    """However the run ends, the last run's JUnit report is not left to pass for this one's.

    Any other file waits until the suites have been read, since one of them may need it.
    """
    from mathhammer.report.check import junit_of_an_error

    if xml is None or (xml.exists() and not _is_a_report(xml)):
        yield
        return
    write_whole(xml, junit_of_an_error("The check did not finish."))
    try:
        yield
    except (InputError, MachineError) as error:
        write_whole(xml, junit_of_an_error(str(error)))
        raise


def _is_a_report(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return b"<testsuite" in file.read(200)
