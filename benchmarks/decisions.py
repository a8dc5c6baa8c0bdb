"""`fight`, `loadouts` and `commit`, each against the plain calculation that it stands in for."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import yaml

import mathhammer
from benchmarks.measure import Measure, WrongAnswerError
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.compare.grid import Question
from mathhammer.analysis.compare.matrix import compare
from mathhammer.analysis.loadouts.enumeration import loadouts_of
from mathhammer.reading.questions.batches import Sides, read_sides
from mathhammer.reading.questions.options import read_options

FIGHT_BAR = 3
LOADOUTS_BAR = 0.5
COMMIT_BAR = 1
REFUSAL_BAR = 1  # second

TARGETS = ["light-infantry", "marines", "terminators", "light-vehicle", "heavy-tank", "monster"]
GUNS = ["heavy bolter", "lascannon", "autocannon", "flamer", "meltagun", "mortar", "grav-cannon"]
SAMPLE = 10  # one loadout in so many is compared, since all of them would take minutes


def run() -> Iterator[Measure]:
    """All on one thread, by processor time."""
    sides = "berzerkers", "terminators"
    options: dict[str, Any] = {"edition": "10e", "threads": 1}
    fight = partial(mathhammer.fight, *sides, charged=True, **options)
    attack = partial(mathhammer.attack, *sides, charged=True, melee=True, **options)
    yield _ratio("Fight against one attack", _best(fight, 5), _best(attack, 5), FIGHT_BAR)
    with TemporaryDirectory() as folder:
        yield from _loadouts(Path(folder))
        yield from _commit(Path(folder))


def _loadouts(folder: Path) -> Iterator[Measure]:
    options: list[dict[str, Any]] = [{"replace": "boltgun", "with": GUNS[:4]}]
    squad = _written(folder / "squad.yaml", {"Squad": _unit(10, ["boltgun"], options=options)})
    rankings = []
    ours = _best(lambda: rankings.append(mathhammer.loadouts(squad, TARGETS, threads=1)), 1)

    sides = read_sides([str(squad)], TARGETS, read_options({"threads": 1}))
    legal = loadouts_of(sides.attackers[0], sides.reader.edition, False).forces
    some = tuple(legal[::SAMPLE])
    sample = Sides(
        sides.reader, some, sides.targets, tuple(f.name for f in some), sides.target_labels
    )
    comparisons = []
    theirs = _best(lambda: comparisons.append(compare(sample, Question(), Workers(1))), 1)
    if _highest(comparisons[0]) > 1.01 * _highest(rankings[0].comparison):
        raise WrongAnswerError("the search missed a better loadout")
    name = f"{len(legal):,} loadouts against compare"
    yield _ratio(name, ours, theirs * len(legal) / len(some), LOADOUTS_BAR)

    # Few enough to pass the first count, so that the enumeration itself has to give up.
    options = [{"with": GUNS[at : at + 2]} for at in (0, 2, 4)]
    unit = _unit(10, ["boltgun", "bolt pistol"], options=options)
    crowd = _written(folder / "crowd.yaml", {"Squad": unit})
    yield _refusal("Refusing too many loadouts", partial(mathhammer.loadouts, crowd, TARGETS))


def _commit(folder: Path) -> Iterator[Measure]:
    guns = enumerate(islice(cycle(GUNS), 21))
    units = {f"Unit {at}": _unit(2 + at // 7, [gun], points=60 + 7 * at) for at, gun in guns}
    army = _written(folder / "army.yaml", dict(islice(units.items(), 15)))
    # Their costs differ, since equal cells would be worked out only once.
    copies = enumerate(islice(cycle(list(units.values())[:15]), 40))
    forty = _written(folder / "forty.yaml", {f"U{n}": u | {"points": 60 + n} for n, u in copies})
    theirs = _best(partial(mathhammer.compare, forty, TARGETS[:5], threads=1), 2)
    for target, chance in (("light-vehicle", 90), ("knight", 40), ("10x T5 Sv2+ W3 4++", 26)):
        commit = partial(mathhammer.commit, army, target, chance=chance, threads=1)
        found = commit()
        if not found.reached or abs(found.best.chance - found.result.destroyed.mean) > 0.003:
            raise WrongAnswerError(f"commit into {target} is not borne out by its own attack")
        name = f"Commit {len(found.best.units)} of 15 against compare"
        yield _ratio(name, _best(commit, 3), theirs, COMMIT_BAR)
    host = _written(folder / "host.yaml", units)
    yield _refusal("Refusing too many units", partial(mathhammer.commit, host, "knight"))


def _unit(models: int, weapons: list[str], **more: object) -> dict[str, object]:
    return {"models": models, "toughness": 4, "weapons": weapons, **more}


def _written(path: Path, units: dict[str, dict[str, object]]) -> Path:
    path.write_text(yaml.safe_dump({"units": units}, sort_keys=False))
    return path


def _highest(comparison: mathhammer.Comparison) -> float:
    return max(r.overall.value.mean for r in comparison.rows if r.overall and r.overall.value)


def _best(job: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = process_time()
        job()
        times.append(process_time() - start)
    return min(times)


def _ratio(name: str, ours: float, theirs: float, bar: float) -> Measure:
    detail = f"{ours:.2f} vs {theirs:.2f} s"
    return Measure(name, ours / theirs, bar, lower_is_better=True, detail=detail)


def _refusal(name: str, search: Callable[[], object]) -> Measure:
    def refused() -> None:
        try:
            search()
        except mathhammer.InputError as error:
            if "the limit is" in str(error):
                return
        raise WrongAnswerError(f"{name}: the search was not refused for its size")

    return Measure(name, _best(refused, 2), REFUSAL_BAR, lower_is_better=True, unit=" s")
