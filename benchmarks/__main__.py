"""Run the benchmarks and print one table. Exit 1 if an answer is wrong or a bar is missed."""

import argparse
import os
import platform
import re
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from benchmarks.measure import Measure, WrongAnswerError

# Modules of this package, each with a `run()` that yields Measures.
BENCHMARKS = (
    "allocate",
    "blast",
    "coverage",
    "datasheets",
    "decisions",
    "every_unit",
    "exact",
    "kernel",
    "matchup",
    "matrix",
    "play",
    "release",
    "roster",
    "startup",
)

ROW = "{:<36} {:>8} {:>9}  {:<6} {}"


def main() -> int:
    """Print each row as soon as it is measured, and return the exit status."""
    options = _options()
    arguments = {
        "allocate": (options.rosters,),
        "matchup": (options.rosters,),
        "play": (options.rosters,),
        "release": (options.rounds, options.only, options.seed),
        "datasheets": (options.cells,),
    }
    print(_machine(), end="\n\n")
    print(ROW.format("Measure", "Figure", "Bar", "", "Readings"))
    all_met = True
    try:
        for name in options.names:
            for measure in import_module(f"benchmarks.{name}").run(*arguments.get(name, ())):
                print(row(measure), flush=True)
                all_met &= measure.met
    except WrongAnswerError as error:
        print(f"\nWRONG: {error}", file=sys.stderr)
        return 1
    return 0 if all_met else 1


def _options() -> argparse.Namespace:
    known = ", ".join(BENCHMARKS)
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{known} (default: all)")
    parser.add_argument("--rosters", type=Path, help="the folder of sample lists")
    parser.add_argument("--rounds", type=int, default=3, help="for release (default: 3)")
    parser.add_argument("--only", action="append", default=[], metavar="RACE", help="for release")
    parser.add_argument("--seed", type=int, default=0, help="for release: draws other armies")
    parser.add_argument("--cells", type=int, default=50_000, help="for datasheets (default: 50000)")
    options = parser.parse_args()
    for name in options.names:
        if name not in BENCHMARKS:
            parser.error(f'no benchmark is called "{name}"; choose from {known}')
    if options.rounds < 1 or options.cells < 50:
        parser.error("--rounds must be at least 1, and --cells at least 50")
    options.names = options.names or BENCHMARKS
    return options


def _machine() -> str:
    return (
        f"{_processor()}, {os.cpu_count()} cores\n"
        f"Python {platform.python_version()}, numba {version('numba')}, {platform.system()}"
    )


def _processor() -> str:
    # On Linux, `platform` knows the architecture but not the model.
    cpuinfo = Path("/proc/cpuinfo")
    if cpuinfo.exists() and (model := re.search(r"model name\s*: (.+)", cpuinfo.read_text())):
        return model[1]
    return platform.processor() or platform.machine()


def row(measure: Measure) -> str:
    bar = verdict = ""
    if measure.bar is not None:
        bar = f"{'<=' if measure.lower_is_better else '>='} {measure.bar:g}{measure.unit}"
        verdict = "met" if measure.met else "MISSED"
    return ROW.format(
        measure.name,
        f"{measure.figure:#.3g}".rstrip(".") + measure.unit,
        bar,
        verdict,
        measure.detail,
    ).rstrip()


if __name__ == "__main__":
    sys.exit(main())
