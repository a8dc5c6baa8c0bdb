"""The working tree against the last release, which is taken from this repository's history.

Both run on this interpreter and its libraries, in turns, on one thread, and each time in a fresh
process. They get the same units: pairs of factions that a seed draws, and an army of each.
"""

import subprocess
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import starmap
from math import isnan, nan
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

import yaml

from benchmarks.armies import Army, drawn
from benchmarks.measure import CHECKOUT, Measure, WrongAnswerError, job, python, seconds
from benchmarks.workloads import load_workloads

RELEASE = "7c70d56"
TRIALS = 100_000_000  # so many that reading and planning hardly count
AGREEMENT = 0.2  # the answers need only be near: a better order of weapons alone can gain an eighth

PAIRS = 3  # of armies
WITH_OPTIONS = ("Retributor Squad", "Commander in Enforcer Battlesuit")
QUERY = ("attack", "datasheet:Hellblaster Squad", "datasheet:Terminator Squad")


class Reading(NamedTuple):
    seconds: float
    answer: float | None = None  # on which the two trees should agree


Timer = Callable[[Path], Sequence[Reading]]  # times each part of a job, in one tree


class Race(NamedTuple):
    title: str
    bar: float
    timer: Timer
    parts: Sequence[str] = ()  # if there are several, none of which may be slower
    is_long: bool = False  # the release takes so long that one round is enough


def run(rounds: int, only: Collection[str], seed: int) -> Iterator[Measure]:
    """Each figure is the median of so many rounds. `only` names the races to run, if not all."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        release = unpacked(RELEASE, folder)
        for tree in (release, CHECKOUT):  # compiles, and fills whatever is cached on disk
            _command(QUERY, tree)
        races = _races(drawn(seed, PAIRS, release, folder), *_written(release, folder))
        if unknown := set(only) - races.keys():
            raise SystemExit(
                f"--only: there is no {unknown.pop()}. Choose from {', '.join(races)}."
            )
        for name, race in races.items():
            if name in only or not only:
                yield from _measures(race, release, 1 if race.is_long else rounds)


def _races(
    pairs: Sequence[tuple[Army, Army]], targets: str, squad: str, enforcer: str
) -> dict[str, Race]:
    def call(function: str, *sides: str, **options: object) -> Timer:
        return partial(_calls, [(function, sides, options)])

    def each_pair(
        title: str, bar: float, timer: Callable[[Army, Army], Timer], is_long: bool = False
    ) -> Race:
        timers, parts = [*starmap(timer, pairs)], [f"{a.faction}, {b.faction}" for a, b in pairs]
        return Race(title, bar, lambda tree: [_tried(t, tree) for t in timers], parts, is_long)

    def lists(function: str, **options: object) -> Callable[[Army, Army], Timer]:
        return lambda ours, theirs: call(function, ours.file, theirs.file, **options)

    def factions(**options: object) -> Callable[[Army, Army], Timer]:
        return lambda a, b: call("compare", a.faction_file, b.faction_file, **options)

    def into_the_toughest(function: str, **options: object) -> Callable[[Army, Army], Timer]:
        return lambda a, b: call(function, a.file, f"{b.file}:{b.toughest}", **options)

    def pairings(*armies: Army) -> Timer:
        names = [f"datasheet:{army.faction}/{unit[0]}" for army in armies for unit in army.units]
        return partial(_job, "pairings", names)

    def led(ours: Army, theirs: Army) -> Timer:
        sides = (" + ".join(f"{a.file}:{n}" for n in max(a.units, key=len)) for a in (ours, theirs))
        return call("attack", *sides, trials=TRIALS)

    workloads = {w.name: ("attack", (), w.arguments | {"trials": TRIALS}) for w in load_workloads()}
    rules, reroll = {"try_rules": True}, {"rule": "command re-roll"}
    return {
        "shell": Race("A query with two datasheets", 1.3, partial(_command, QUERY)),
        "repeat": Race("A repeated Python call", 5, partial(_job, "repeated", *QUERY[1:])),
        "pairing": each_pair("A new pairing, exact", 10, pairings),
        "lists": each_pair("A list against a list", 2.5, lists("compare")),
        "factions": each_pair("A faction against a faction", 2.5, factions(), True),
        "exact": each_pair("The same, exact", 8, factions(exact=True), True),
        "allocate": each_pair("allocate", 3, lists("allocate")),
        "cp": each_pair("allocate --cp 3", 3, lists("allocate", cp=3), True),
        "loadouts": Race("loadouts", 3, call("loadouts", squad, targets)),
        "try-rules": each_pair("A cell of --try-rules", 3, into_the_toughest("compare", **rules)),
        "enforcer": Race(
            "The Enforcer's loadouts", 10, call("loadouts", enforcer, targets), is_long=True
        ),
        "reroll": each_pair(
            "A list with a Command Re-roll", 10, into_the_toughest("attack", **reroll), True
        ),
        "led": each_pair("The kernel on led units", 1.25, led),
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


def _written(release: Path, folder: Path) -> list[str]:
    """Writes the release's standard targets and its units with options, and returns the files."""
    paths = [folder / f"{name}.yaml" for name in ("targets", *WITH_OPTIONS)]
    targets = yaml.safe_load((release / "profiles/10e-11e/targets.yaml").read_bytes())
    unarmed = {name: unit | {"weapons": []} for name, unit in targets["units"].items()}
    paths[0].write_text(yaml.safe_dump({"units": unarmed}), "utf-8")
    for name, path in zip(WITH_OPTIONS, paths[1:], strict=True):
        python(
            "-m", "mathhammer", "import", f"datasheet:{name}", f"--output={path}", folder=release
        )
    return list(map(str, paths))


def _measures(race: Race, release: Path, rounds: int) -> Iterator[Measure]:
    turns = [zip(race.timer(release), race.timer(CHECKOUT), strict=True) for _ in range(rounds)]
    parts = []
    for name, pairs in zip(race.parts or [race.title], zip(*turns, strict=True), strict=True):
        (taken, before), (_, now) = pairs[0]
        if isnan(taken):
            print(f"{race.title}: the release cannot answer for {name}.")
            continue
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


def _tried(timer: Timer, tree: Path) -> Reading:
    """A drawn army can meet a fault of the release's, which then has no time."""
    try:
        return timer(tree)[0]
    except WrongAnswerError:
        if tree == CHECKOUT:
            raise
        return Reading(nan)


def _command(arguments: Sequence[str], tree: Path) -> list[Reading]:
    """Times a whole process, by the clock."""
    return [Reading(seconds(partial(python, "-m", "mathhammer", *arguments, folder=tree)))]


def _calls(calls: Sequence[Any], tree: Path) -> list[Reading]:
    return [Reading(*reply) for reply in job("calls", calls, folder=tree)]


def _job(name: str, *arguments: Any) -> list[Reading]:
    *given, tree = arguments
    return [Reading(job(name, *given, folder=tree))]
