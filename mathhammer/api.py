"""The Python functions. They take what the commands take, and return frozen results."""

import os
import pathlib
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import TypedDict, Unpack

from msgspec import Struct

from mathhammer.analysis.allocate import allocation as allocating
from mathhammer.analysis.attack import resolve, sampling_for
from mathhammer.analysis.batch import Workers, few_collections
from mathhammer.analysis.check.suites import check_suites
from mathhammer.analysis.commit import least_force as committing
from mathhammer.analysis.compare import matrix as comparing
from mathhammer.analysis.compare.grid import Question
from mathhammer.analysis.diff import shifts
from mathhammer.analysis.loadouts.ranking import Search, rank_loadouts
from mathhammer.analysis.scoring import Measure
from mathhammer.engines.sampling import SILENT
from mathhammer.errors import InputError
from mathhammer.model.notation import entry_lines
from mathhammer.model.units import Unit, Weapon
from mathhammer.reading.questions.batches import (
    Weights,
    read_army,
    read_chance,
    read_sides,
    read_top,
)
from mathhammer.reading.questions.fights import read_bout, read_fight
from mathhammer.reading.questions.options import read_metric, read_options, strings
from mathhammer.reading.questions.scenarios import read_file, read_scenario
from mathhammer.reading.questions.sweeps import as_typed
from mathhammer.reading.questions.versions import read_versions
from mathhammer.results.allocation import Allocation
from mathhammer.results.attack import ByName, Result
from mathhammer.results.check import CheckResult
from mathhammer.results.comparison import Comparison
from mathhammer.results.decisions import Commitment, Ranking
from mathhammer.results.diff import Diff
from mathhammer.results.matchup import Matchup
from mathhammer.results.update import Update

Path = str | os.PathLike[str]


class Entry(Struct, frozen=True):
    """A weapon or a unit in a profile file. It can be given as an attacker or a target."""

    name: str
    points: float | None
    figures: tuple[str, ...]  # as `mathhammer show` prints them
    reference: str  # how a command would name it

    def __str__(self) -> str:
        return self.reference


class Profiles(Struct, frozen=True):
    """A checked profile file. It can be given wherever its path can."""

    path: str
    edition: str
    weapons: Mapping[str, Entry]
    units: Mapping[str, Entry]

    def __fspath__(self) -> str:
        return self.path


Side = Path | Entry


class Options(TypedDict, total=False):
    """The commands' long options, with _ for -. `with` is spelled `with_`."""

    edition: str | None
    profiles: Path | Iterable[Path] | None
    weapon: str | Iterable[str] | None
    with_: str | Iterable[str] | None
    target_with: str | Iterable[str] | None
    rule: str | Iterable[str] | None
    target_rule: str | Iterable[str] | None
    no_rule: str | Iterable[str] | None
    no_rules: bool
    detachment: str | Iterable[str] | None
    target_detachment: str | Iterable[str] | None
    attach: str | Iterable[str] | None
    unit: str | Iterable[str] | None
    unit_: str | Iterable[str] | None
    target_unit: str | Iterable[str] | None
    range: float | None
    half_range: bool
    stationary: bool
    moved: bool
    advanced: bool
    melee: bool
    shoot: bool
    cover: bool
    charged: bool
    overwatch: bool
    indirect: bool
    engaged: bool
    target_engaged: bool
    morale: bool
    precision: bool
    facing: str | None
    formation: str | Iterable[tuple[float, float]] | None
    spacing: float | None
    base: str | None
    aim: str | tuple[float, float] | None
    exact: bool
    simulate: bool
    trials: int | float | str | None
    error: float | None
    seed: int | None
    threads: int | None


def attack(
    attacker: Side, target: Side, *, metric: str = "damage", **options: Unpack[Options]
) -> Result:
    """What `attacker` does to `target`, choosing for `metric`. Raises InputError for bad input.

    >>> result = attack("10x A2 BS3+ S4 AP-1 D1", "10x T4 Sv3+ W2", exact=True)
    >>> round(result.damage.mean, 3)
    3.333
    """
    read = read_options(options)
    with few_collections():
        scenario = read_scenario(_typed(attacker), _typed(target), read, metric=read_metric(metric))
        return resolve(scenario, sampling_for(read))


def compare(
    attackers: Side | Iterable[Side],
    vs: Side | Iterable[Side] = (),
    *,
    metric: str = "damage",
    per_points: bool = False,
    sort: bool = False,
    weights: Weights = None,
    try_: str | Iterable[str] = (),
    target_try: str | Iterable[str] = (),
    sweep: str | Iterable[str] | Mapping[str, str | Iterable[float]] = (),
    try_rules: bool = False,
    durability: bool = False,
    executor: Executor | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Each attacker against each of `vs`, or against the standard targets.

    A large batch uses every core, or else `executor`, which is left running.
    """
    read = read_options(options)
    question = Question(
        Measure(read_metric(metric), per_points),
        strings(try_),
        strings(target_try),
        as_typed(sweep),
        weights,
        sort,
        try_rules,
        durability,
    )
    with few_collections():
        sides = read_sides(strings(attackers), strings(vs), read)
        return comparing.compare(sides, question, Workers(read.threads, executor))


def fight(
    first: Side,
    second: Side,
    *,
    charge: float | None = None,
    rounds: int = 1,
    challenge: bool = False,
    ram: bool = False,
    metric: str = "damage",
    **options: Unpack[Options],
) -> Result:
    """Both units strike. What `first` loses is in the metrics named `self_...`."""
    read = read_options(options)
    bout = read_bout(rounds=rounds, charge=charge, challenge=challenge, ram=ram)
    scenario = read_fight(
        _typed(first), _typed(second), read, bout=bout, metric=read_metric(metric)
    )
    return resolve(scenario, sampling_for(read), bout=bout)


def loadouts(  # type: ignore[misc]  # its own `unit` hides the option, which is `unit_` here
    unit: Side,
    vs: Side | Iterable[Side] = (),
    *,
    metric: str = "damage",
    per_points: bool = False,
    weights: Weights = None,
    top: int = 10,
    all_: bool = False,
    leaders: bool = False,
    enhancements: bool = False,
    executor: Executor | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The `top` loadouts of `unit`, and those that no other beats on every target."""
    read = read_options(options)
    question = Question(Measure(read_metric(metric), per_points), weights=weights)
    sides = read_sides([_typed(unit)], strings(vs), read, as_issued=True)
    search = Search(read_top(top), all_, leaders, enhancements)
    return rank_loadouts(sides, question, search, Workers(read.threads, executor))


def commit(
    army: Side | Iterable[Side], vs: Side, *, chance: float = 90, **options: Unpack[Options]
) -> Commitment:
    """The cheapest units that destroy `vs` with `chance` percent, or how many of a weapon."""
    sides = read_army(strings(army), [_typed(vs)], read_options(options))
    return committing.commit(sides, read_chance(chance), SILENT)


def allocate(
    army: Side | Iterable[Side],
    vs: Side | Iterable[Side],
    *,
    metric: str | None = None,
    weights: Weights = None,
    reach: str | Iterable[str] | Mapping[str, str | Iterable[str]] = (),
    cp: int = 0,
    splits: int = allocating.SPLITS,
    **options: Unpack[Options],
) -> Allocation:
    """Which target each weapon of `army` should attack, and in which order."""
    if not (targets := strings(vs)):
        raise InputError("allocate needs at least one target.")
    sides = read_army(strings(army), targets, read_options(options))
    if isinstance(reach, Mapping):
        reach = [f"{unit}: {', '.join(strings(own))}" for unit, own in reach.items()]
    aims = allocating.Aims.read(sides, metric, weights, strings(reach), cp, splits)
    return allocating.Turn(sides, aims).allocation()


def matchup(
    mine: Side,
    vs: Side | Iterable[Side] = (),
    *,
    improve: bool = False,
    battle_size: int | None = None,
    apply: int | None = None,
    save: Path | None = None,
    executor: Executor | None = None,
    **options: Unpack[Options],
) -> Matchup:
    """How the list `mine` fares against each of `vs`, or against typical lists.

    `improve` ranks single changes to it. Number `apply` of those is made, and written to `save`.
    """
    from mathhammer.analysis.matchup import scores
    from mathhammer.reading.questions.matchups import read_lists

    lists = read_lists(_typed(mine), strings(vs), read := read_options(options), battle_size)
    advice = scores.Advice.read(lists, improve, apply, None if save is None else os.fspath(save))
    return scores.matchup(lists, advice, Workers(read.threads, executor))


def check(*suites: Path, update: bool = False) -> CheckResult:
    """Run suites, as `mathhammer check` does. A case that fails is reported, not raised."""
    if not suites:
        raise InputError("check needs at least one suite.")
    return check_suites([pathlib.Path(suite) for suite in suites], {}, update)


def diff(
    old: Path,
    new: Path,
    vs: Side | Iterable[Side] = (),
    *,
    by: Side | Iterable[Side] = (),
    metric: str = "damage",
    executor: Executor | None = None,
    **options: Unpack[Options],
) -> Diff:
    """What changed from `old` to `new`, and what it does to attacks into `vs` and from `by`."""
    read = read_options(options)
    versions = read_versions(os.fspath(old), os.fspath(new), strings(vs), strings(by), read)
    return shifts.diff(versions, read_metric(metric), Workers(read.threads, executor))


def update(
    source: Path | None = None,
    *,
    output: Path | None = None,
    force: bool = False,
    reset: bool = False,
) -> Update:
    """Bring the real units up to date. `source` is a folder or an address, as for `--from`."""
    from mathhammer.analysis import update as updating

    given = (None if each is None else os.fspath(each) for each in (source, output))
    return updating.update(next(given), next(given), force, reset)


def load(path: Path, *, edition: str | None = None) -> Profiles:
    """Read and check a profile file. `edition` is for a file that states none."""
    file = os.fspath(path)
    entries = read_file(file, read_options({"edition": edition}))

    def listed(kind: str, found: Iterable[Weapon | Unit]) -> ByName[Entry]:
        return ByName(
            {
                entry.name: Entry(
                    entry.name,
                    entry.points if isinstance(entry, Unit) else None,
                    tuple(entry_lines(entry, entries.edition)),
                    f"{file}:{kind}:{entry.name}",
                )
                for entry in found
            }
        )

    weapons, units = (
        listed("weapon", entries.weapons.values()),
        listed("unit", entries.units.values()),
    )
    return Profiles(file, str(entries.edition), weapons, units)


def _typed(side: Side) -> str:
    return " + ".join(strings(side))
