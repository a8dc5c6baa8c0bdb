"""Ranks a unit's loadouts: a cheap screen of them all, then full runs of the contenders."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.compare.grid import Grid, Question
from mathhammer.analysis.compare.matrix import tabulated
from mathhammer.analysis.loadouts.company import Company
from mathhammer.analysis.loadouts.enumeration import Likeness, likeness_of, loadouts_of
from mathhammer.analysis.loadouts.labels import Labeller, carried_by
from mathhammer.analysis.loadouts.runs import Runs
from mathhammer.analysis.loadouts.screen import (
    Screen,
    after_all,
    best_of,
    is_beaten,
    lined_up,
    with_blast_counted,
)
from mathhammer.analysis.loadouts.widening import Widening
from mathhammer.analysis.transitions import carry_over
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role
from mathhammer.model.units import Force
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.references import Reference, read_references, without_files
from mathhammer.reading.sources import DATASHEET
from mathhammer.results.attack import Metric, renamed
from mathhammer.results.decisions import Loadout, Ranking
from mathhammer.results.remarks import About, Needs, Remark
from mathhammer.rules.common.phases import one_phase, phases

TOP = 10
_FEW = 60  # loadouts, which are all run in full
_PLACES = 2  # that the verdict on a target names
_ROUNDING = 1e-9
_NOBODY = (
    "It can have no further leader, or no enhancement that adds to its attacks, so none is listed."
)
_MOST_EXTRAS = 8  # loadouts that are run in full only because they may be unbeaten


class Search(Struct, frozen=True):
    top: int = TOP
    run_all: bool = False
    leaders: bool = False
    enhancements: bool = False


def rank_loadouts(sides: Sides, question: Question, search: Search, workers: Workers) -> Ranking:
    if len(sides.attackers) > 1:
        raise InputError("loadouts takes one unit. Name it, as in army.yaml:Devastators.")
    (unit,), options = sides.attackers, sides.reader.options
    if options.weapon:
        raise InputError("--weapon would undo the options. Leave it out, or edit the unit.")
    if question.measure.per_points and not unit.points:
        raise InputError(f"--per-points: {unit.name} has no cost. Add points: to the unit.")
    in_melee = phases(sides.reader.scenario(unit, sides.targets[0]))
    _check_searchable(unit, search, sides.typed[0])
    company, notes, left_out = Company(sides.reader, in_melee), list[str](), dict[str, None]()
    is_wide = search.leaders or search.enhancements

    def searched(text: str, force: Force) -> Runs:
        likeness = likeness_of(force.units[0], sides.reader.edition, in_melee)
        legal, idle = loadouts_of(force, sides.reader.edition, *in_melee)
        left_out.update(dict.fromkeys(idle))
        typed = read_references(text, "unit")
        labeller = cache(lambda: Labeller(typed, sides.reader.finder(Role.ATTACKER), likeness))
        own = Runs(sides, legal, in_melee, question, workers, lambda f: labeller().label(f))
        few = _FEW // 5 if is_wide else _FEW
        screened = None if search.run_all or len(legal) <= few else _screen(own, likeness)
        if screened is None:
            _check_size(len(legal) * len(sides.targets), workers)
            own.run(range(len(legal)))
        elif doubtful := _run_contenders(own, screened, _PLACES if is_wide else search.top):
            notes.append(
                f"{doubtful:,} of the loadouts that were only screened could be unbeaten too."
            )
        return own

    def all_of(forces: Sequence[Force]) -> Runs:
        _check_size(len(forces) * len(sides.targets), workers)
        own = Runs(sides, list(forces), in_melee, question, workers, lambda force: force.name)
        own.run(range(len(forces)))
        return own

    wide, text = (
        Widening(company, searched, len(sides.targets), search.run_all),
        " + ".join(r.typed for r in sides.typed),
    )
    wide.wargear(text, unit)
    if search.leaders:
        wide.leaders(text)
    if search.enhancements:
        wide.enhancements(all_of)
    runs, *others = wide.families
    for other in others:
        runs.absorb(other)
    notes = [] if others else notes
    if is_wide and not others:
        notes.append(_NOBODY)
    if not wide.is_whole:
        notes.append(
            "There are too many ways to try, so each part was searched with the best of the rest."
        )
    if unit.points is None and any(c.points for o in unit.units[0].options for c in o.choices):
        notes.append(f"{unit.name} has no points: of its own, so its options' costs are not shown.")
    runs.look_closer_at_leaders(search.top)

    order, unbeaten = runs.best_first(), runs.unbeaten()
    notable = {*order[: search.top], *unbeaten, *runs.best_two_into_each()}
    shown = [at for at in order if at in notable]
    forces = [replace(runs.forces[at], name=runs.label(at)) for at in shown]
    named = zip(shown, forces, strict=True)
    results = [renamed(r, force.name, r.target) for at, force in named for r in runs.results[at]]
    table = replace(sides, attackers=tuple(forces), attacker_labels=tuple(f.name for f in forces))
    comparison = tabulated(Grid(table, question, by_phase=False), results)
    phase = "they have no part in melee" if all(in_melee) else Needs("melee")
    idle = [Remark(About.OMISSION, f"the options for {', '.join(left_out)}", phase)] * bool(
        left_out
    )
    remarks = (*idle, *(Remark(About.NOTE, note) for note in notes), *comparison.remarks)
    comparison = replace(comparison, remarks=remarks)
    loadouts = [
        Loadout(
            force.name,
            force.points,
            tuple(f"{count}x {name}" for name, count in carried_by(force.models).items()),
            at in unbeaten,
            without_files(force.name),
        )
        for at, force in zip(shown, forces, strict=True)
    ]
    counts = len(runs.forces), len(runs.results)
    return Ranking(unit.name, tuple(loadouts), comparison, *counts, wide.is_whole)


def _check_searchable(force: Force, search: Search, typed: Reference) -> None:
    unit, *others = force.units
    is_wide = search.leaders or search.enhancements
    if is_wide and not (others or (unit.faction and unit.datasheet)):
        raise InputError(
            f"--leaders and --enhancements need a real unit, and {quoted(force.name)} is not one."
        )
    is_listed = typed.file and not typed.is_from(DATASHEET) and unit.faction and unit.datasheet
    if is_listed and not (unit.options or is_wide):
        name = f"{unit.faction} {unit.datasheet}".lower()
        raise InputError(
            f"a list has already chosen the wargear of {quoted(force.name)}. "
            f'For its choices, name the datasheet: loadouts "{name}".'
        )
    if others or not (unit.options or is_wide):
        raise InputError(
            f"{quoted(force.name)} is not one unit with wargear options. Name a datasheet that has "
            'some or, in YAML, add them: "options: [{replace: Boltgun, with: [Flamer], up_to: 2}]".'
        )


def _check_size(cells: int, workers: Workers) -> None:
    most = limits.CLUSTER_CELLS if workers.executor else limits.CELLS
    if cells > most:
        raise TooLargeError(
            f"running every loadout takes {cells:,} cells, and the limit is {most:,}. Use fewer "
            "targets or options."
        )


def _screen(runs: Runs, likeness: Likeness) -> Screen | None:
    """Returns None if the target's state does not give the metric."""
    kinds, lineups = lined_up(runs.forces, likeness.phases)
    whole = runs.forces[0]
    counts_by_fives = runs.sides.reader.edition in (Edition.TENTH, Edition.ELEVENTH)
    columns = []
    for target in runs.sides.targets:
        size = target.units[0].size
        scenarios = []
        for melee, kind in kinds:
            model = with_blast_counted(kind, size) if counts_by_fives else kind
            alone = replace(whole, units=(replace(whole.units[0], models=(model,)),))
            asked = runs.scenario(alone, target)
            scenarios.append(one_phase(asked, melee) if runs.in_melee[1:] else asked)
        try:
            carried = carry_over(scenarios)
        except TooLargeError:
            return None
        if runs.measure.metric not in carried.metrics:
            return None
        columns.append(after_all(lineups, carried.matrices) @ carried.metrics[runs.measure.metric])
    scale = [runs.measure.scaled(Metric(1), force.points) or Metric(0) for force in runs.forces]
    scores = np.array(columns).T * np.array([[runs.measure.sign * s.mean] for s in scale])
    return Screen(scores, lineups, runs.weights)


def _run_contenders(runs: Runs, screen: Screen, top: int) -> int:
    """Runs all that could be among the top, or the best two into a target.

    Returns how many of the rest could be unbeaten.
    """
    targets = range(len(runs.weights))
    likely = (at for target in targets for at in best_of(screen.scores[:, target], _PLACES))
    first = dict.fromkeys((0, *screen.by_promise[:top], *likely, *screen.extremes))
    runs.run([*first, *islice((at for at in screen.front() if at not in first), _MOST_EXTRAS)])
    while True:
        means = runs.means()
        hope = screen.hopes(list(runs.scores), means)
        hope[list(runs.scores)] = -np.inf
        # Every verdict names a runner-up.
        bar = np.sort(means @ runs.weights)[-min(max(top, _PLACES), len(means))]
        seconds = np.sort(means, axis=0)[-min(_PLACES, len(means))]
        # The likeliest go first, since each raises the bar for the others.
        waiting = [at for at in screen.by_promise if at not in runs.scores]
        contenders = [at for at in waiting if hope[at] @ runs.weights > bar + _ROUNDING]
        batch = contenders[: max(_PLACES * top, len(runs.scores) // 2)]
        for target in targets:
            could_place = np.flatnonzero(hope[:, target] > seconds[target] + _ROUNDING)
            step = max(_PLACES, len(runs.scores) // 20)
            batch += could_place[best_of(hope[could_place, target], step)].tolist()
        if not batch:
            front = means[[not is_beaten(mean, means, _ROUNDING) for mean in means]]
            batch = [at for at in waiting if not is_beaten(hope[at], front, _ROUNDING)]
            if not 0 < len(batch) <= 2 * _MOST_EXTRAS:
                return len(batch)
        runs.run(batch)
