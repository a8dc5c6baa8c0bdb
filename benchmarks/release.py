"""The working tree against the last release, which is taken from this repository's history.

Both run on this interpreter and its libraries, in turns, on one thread, and each time in a fresh
process. They get the same units: two factions that the release writes out as profile files.
"""

import subprocess
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

import yaml

from benchmarks.measure import CHECKOUT, Measure, WrongAnswerError, job, python, seconds
from benchmarks.workloads import load_workloads

RELEASE = "7c70d56"
TRIALS = 100_000_000  # so many that reading and planning hardly count
AGREEMENT = 0.1  # the rules have been mended since, so the answers need only be near

# Each army is about 2,000 points of its faction, with leaders after their bodyguards.
SISTERS = (
    "Battle Sisters Squad + Canoness",
    "Celestian Sacresants + Palatine",
    "Dominion Squad + Dialogus",
    "Paragon Warsuits + Morvenn Vahl",
    "Zephyrim Squad + Saint Celestine",
    *("Retributor Squad", "Seraphim Squad", "Castigator", "Exorcist", "Immolator", "Mortifiers"),
    *("Repentia Squad", "Sisters Novitiate Squad", "Sororitas Rhino"),
)
SONS = (
    "Rubric Marines + Ahriman",
    "Scarab Occult Terminators + Sorcerer in Terminator Armour",
    "Tzaangors + Tzaangor Shaman",
    *("Magnus the Red", "Mutalith Vortex Beast", "Forgefiend", "Helbrute", "Chaos Spawn"),
    *("Chaos Predator Annihilator", "Chaos Vindicator", "Sekhetar Robots", "Chaos Rhino"),
)
ARMIES = {"Adepta Sororitas": SISTERS, "Thousand Sons": SONS}
WITH_OPTIONS = ("Retributor Squad", "Commander in Enforcer Battlesuit")
QUERY = ("attack", "datasheet:Hellblaster Squad", "datasheet:Terminator Squad")


class Reading(NamedTuple):
    seconds: float
    answer: float | None = None  # on which the two trees should agree


class Race(NamedTuple):
    title: str
    bar: float
    timer: Callable[[Path], Sequence[Reading]]  # of each part of the job, in one tree
    parts: Sequence[str] = ()  # if there are several, none of which may be slower
    is_long: bool = False  # the release takes so long that one round is enough


def run(rounds: int, only: Collection[str]) -> Iterator[Measure]:
    """Each figure is the median of so many rounds. `only` names the races to run, if not all."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        races = _races(folder)
        if unknown := set(only) - races.keys():
            raise SystemExit(
                f"--only: there is no {unknown.pop()}. Choose from {', '.join(races)}."
            )
        release = unpacked(RELEASE, folder)
        _write_units(release, folder)
        for tree in (release, CHECKOUT):  # compiles, and fills whatever is cached on disk
            _command(QUERY, tree)
        for name, race in races.items():
            if name in only or not only:
                yield from _measures(race, release, 1 if race.is_long else rounds)


def _races(folder: Path) -> dict[str, Race]:
    ours, theirs = (str(folder / f"{faction} army.yaml") for faction in ARMIES)
    factions = [str(folder / f"{faction}.yaml") for faction in ARMIES]
    targets, squad, enforcer = (str(folder / f"{name}.yaml") for name in ("targets", *WITH_OPTIONS))
    names = [f"datasheet:{f}/{unit.split(' + ')[0]}" for f, own in ARMIES.items() for unit in own]

    def call(function: str, *sides: str, **options: object) -> Callable[[Path], list[Reading]]:
        return partial(_calls, [(function, sides, options)])

    def led(army: str, unit: str) -> str:
        return " + ".join(f"{army}:{name}" for name in unit.split(" + "))

    fights = [
        ("attack", (led(ours, a), led(theirs, b)), {"trials": TRIALS, "melee": melee})
        for a, b, melee in zip(SISTERS, SONS[:3], (False, True, False), strict=False)
    ]
    workloads = {w.name: ("attack", (), w.arguments | {"trials": TRIALS}) for w in load_workloads()}
    tank = f"{theirs}:Magnus the Red"
    return {
        "shell": Race("A query with two datasheets", 1.3, partial(_command, QUERY)),
        "repeat": Race("A repeated Python call", 5, partial(_job, "repeated", *QUERY[1:])),
        "pairing": Race("A new pairing, exact", 10, partial(_job, "pairings", names)),
        "lists": Race("A list against a list", 2.5, call("compare", ours, theirs)),
        "factions": Race("A faction against a faction", 2.5, call("compare", *factions)),
        "exact": Race("The same, exact", 8, call("compare", *factions, exact=True)),
        "allocate": Race("allocate", 3, call("allocate", ours, theirs)),
        "cp": Race("allocate --cp 3", 3, call("allocate", ours, theirs, cp=3)),
        "loadouts": Race("loadouts", 3, call("loadouts", squad, targets)),
        "try-rules": Race(
            "--try-rules, for each cell", 3, call("compare", ours, tank, try_rules=True)
        ),
        "enforcer": Race(
            "The Enforcer's loadouts", 10, call("loadouts", enforcer, targets), is_long=True
        ),
        "reroll": Race(
            "A list with a Command Re-roll",
            10,
            call("attack", ours, tank, rule="command re-roll"),
            is_long=True,
        ),
        "led": Race("The kernel on led units", 1.25, partial(_calls, fights), SISTERS[:3]),
        "kernel": Race(
            "The kernel on the workloads", 1, partial(_calls, [*workloads.values()]), [*workloads]
        ),
    }


def unpacked(commit: str, folder: Path) -> Path:
    archive, tree = folder / "release.zip", folder / "release"
    command = ["git", "archive", f"--output={archive}", commit]
    if subprocess.run(command, cwd=CHECKOUT, check=False).returncode:
        raise WrongAnswerError(f"{commit} is not in this clone's history. Fetch all of it.")
    with ZipFile(archive) as files:
        files.extractall(tree)
    return tree


def _write_units(release: Path, folder: Path) -> None:
    imported = partial(python, "-m", "mathhammer", "import", folder=release)
    for name in WITH_OPTIONS:
        imported(f"datasheet:{name}", f"--output={folder / f'{name}.yaml'}")
    targets = yaml.safe_load((release / "profiles/10e-11e/targets.yaml").read_bytes())
    unarmed = {name: unit | {"weapons": []} for name, unit in targets["units"].items()}
    (folder / "targets.yaml").write_text(yaml.safe_dump({"units": unarmed}), "utf-8")
    for faction, army in ARMIES.items():
        imported(f"faction:{faction}", f"--output={(path := folder / f'{faction}.yaml')}")
        file = yaml.safe_load(path.read_bytes())
        sheets, file["units"] = file["units"], {}
        for bodyguard, *leaders in (unit.split(" + ") for unit in army):
            file["units"][bodyguard] = sheets[bodyguard]
            file["units"] |= {name: sheets[name] | {"leads": bodyguard} for name in leaders}
        (folder / f"{faction} army.yaml").write_text(yaml.safe_dump(file, sort_keys=False), "utf-8")


def _measures(race: Race, release: Path, rounds: int) -> Iterator[Measure]:
    turns = [zip(race.timer(release), race.timer(CHECKOUT), strict=True) for _ in range(rounds)]
    parts = []
    for name, pairs in zip(race.parts or [race.title], zip(*turns, strict=True), strict=True):
        (_, before), (_, now) = pairs[0]
        if before and now is not None and abs(now / before - 1) > AGREEMENT:
            raise WrongAnswerError(f"{name} comes to {now:.4g}, and to {before:.4g} in the release")
        old, new = (median(each.seconds for each in own) for own in zip(*pairs, strict=True))
        ratio = median(slow.seconds / fast.seconds for slow, fast in pairs)
        parts.append((name, ratio, f"{1000 * new:,.2f} vs {1000 * old:,.2f} ms"))
    if race.parts:
        yield Measure(race.title, geometric_mean(ratio for _, ratio, _ in parts), race.bar)
    for name, ratio, detail in parts:
        title, bar = (f"  {name}", 1.0) if race.parts else (name, race.bar)
        yield Measure(title, ratio, bar, detail=detail)


def _command(arguments: Sequence[str], tree: Path) -> list[Reading]:
    """Times a whole process, by the clock."""
    return [Reading(seconds(partial(python, "-m", "mathhammer", *arguments, folder=tree)))]


def _calls(calls: Sequence[Any], tree: Path) -> list[Reading]:
    return [Reading(*reply) for reply in job("calls", calls, folder=tree)]


def _job(name: str, *arguments: Any) -> list[Reading]:
    *given, tree = arguments
    return [Reading(job(name, *given, folder=tree))]
