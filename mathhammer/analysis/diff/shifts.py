"""Lists what changed, and measures both versions of each changed unit against the same enemies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.analysis.attack import resolve_exactly
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.compare.durability import attacks_taken
from mathhammer.analysis.compare.grid import PHASES
from mathhammer.analysis.compare.matrix import TRIALS
from mathhammer.analysis.inputs import describe_army, differences
from mathhammer.analysis.scoring import Measure, too_close, weighted_mean
from mathhammer.data_version import oldest
from mathhammer.engines.exact.budget import BRIEF
from mathhammer.errors import InputError, located
from mathhammer.model.editions import Edition
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.versions import Version, Versions
from mathhammer.results.attack import GOALS, Metric, Result
from mathhammer.results.diff import Diff, Shift, Stance, Verdict, Worth
from mathhammer.results.inputs import InputChange
from mathhammer.results.remarks import About, Remark
from mathhammer.results.wording import not_applied, notes


class _Trial(NamedTuple):
    """Each pair is of the old version and the new."""

    stance: Stance
    phase: str
    forces: tuple[Force, Force]
    scenarios: tuple[list[Scenario], list[Scenario]]


def diff(versions: Versions, metric: str, workers: Workers) -> Diff:
    if metric not in GOALS:
        raise InputError(f"--metric: diff measures attacks by one of {', '.join(GOALS)}.")
    trials = list(_trials(versions, metric))
    scenarios = [scenario for trial in trials for own in trial.scenarios for scenario in own]
    options = versions.reader.options
    options = options if options.trials or options.error else replace(options, trials=TRIALS)
    results = workers.map(partial(_answer, options), scenarios, len(scenarios))
    answers = iter(results)
    shifts = [
        _shift(trial, [tuple(islice(answers, len(own))) for own in trial.scenarios], metric)
        for trial in trials
    ]
    remarks = _about_the_army(trials, results)
    return Diff(
        old=versions.old.name,
        new=versions.new.name,
        edition=str(versions.reader.edition),
        metric=metric,
        targets=tuple(force.name for force in versions.targets),
        attackers=tuple(force.name for force in versions.attackers),
        changes=_changes(versions.old, versions.new),
        shifts=tuple(shifts),
        not_applied=not_applied(remarks),
        notes=(*notes(remarks), *_uncosted(shifts)),
        data=oldest(result.data for result in results),
    )


def _changes(*versions: Version) -> tuple[InputChange, ...]:
    before, after = (
        describe_army([*entries.units.values()], entries.weapons.values(), entries.edition)
        for entries in (version.entries for version in versions)
    )
    return tuple(differences(before, after))


def _trials(versions: Versions, metric: str) -> Iterator[_Trial]:
    """For each unit that both versions have, and that differs between them."""
    old, new = versions.old, versions.new
    phases = _phases(versions)

    def scenarios(
        attackers: Iterable[Force], targets: Sequence[Force], phase: str, goal: str
    ) -> list[Scenario]:
        armed = (force for force in attackers if PHASES[phase] in _weapon_kinds(force))
        made = (versions.reader.scenario(a, t, metric=goal) for a in armed for t in targets)
        return [_in_phase(scenario, phase) for scenario in made]

    for phase in phases:
        for pair in _changed(old.attackers, new.attackers):
            before, after = (scenarios([own], versions.targets, phase, metric) for own in pair)
            if before or after:
                yield _Trial("attack", phase, pair, (before, after))
    for phase in phases:
        for pair in _changed(old.targets, new.targets):
            before, after = (scenarios(versions.attackers, [own], phase, "damage") for own in pair)
            if before:
                yield _Trial("defence", phase, pair, (before, after))


def _phases(versions: Versions) -> list[str]:
    """Those asked for. In 1992 melee is one roll for both sides, so it is no one's attack."""
    situation = versions.reader.options.situation
    asked = ["shooting"] * situation.shoot + ["melee"] * situation.melee
    return asked or (
        ["shooting"] if versions.reader.edition is Edition.BATTLE_MANUAL else [*PHASES]
    )


def _changed(old: Mapping[str, Force], new: Mapping[str, Force]) -> list[tuple[Force, Force]]:
    return [
        (old[name], new[name]) for name in new if name in old and old[name].units != new[name].units
    ]


def _weapon_kinds(force: Force) -> set[str]:
    """Mortal wounds that need no weapon count as shooting."""
    return force.weapon_kinds or ({"ranged"} if force.can_attack else set())


def _in_phase(scenario: Scenario, phase: str) -> Scenario:
    melee = phase == "melee"
    charged = scenario.situation.charged and melee
    situation = replace(scenario.situation, melee=melee, shoot=not melee, charged=charged)
    return replace(scenario, situation=situation)


def _answer(options: Options, scenario: Scenario) -> Result:
    with located(f"{scenario.attacker.name} into {scenario.target.name}"):
        return resolve_exactly(scenario, options, allowance=BRIEF)


def _shift(trial: _Trial, results: Sequence[tuple[Result, ...]], metric: str) -> Shift:
    per_points = all(force.points for force in trial.forces)

    def worth(force: Force, own: tuple[Result, ...]) -> Worth:
        points = force.points if force.points and per_points else 100
        if trial.stance == "defence":
            return Worth(force.points, attacks_taken(own, points), own)
        values = [Measure(metric, True).of(result, points) or Metric(0) for result in own]
        return Worth(force.points, weighted_mean(values, [1] * len(own)) if own else Metric(0), own)

    before, after = map(worth, trial.forces, results)
    unharmed = Metric(float("inf"))
    was, now = before.value or unharmed, after.value or unharmed
    is_same = was == now or too_close(was, now)
    verdict: Verdict = "same" if is_same else "gained" if now.mean > was.mean else "lost"
    return Shift(
        trial.forces[1].name, trial.stance, trial.phase, per_points, before, after, verdict
    )


def _about_the_army(trials: Sequence[_Trial], results: Sequence[Result]) -> list[Remark]:
    """The notes, and the rules of changed units that could not be read."""
    names = {force.name for trial in trials for force in trial.forces}
    remarks = dict.fromkeys(remark for result in results for remark in result.remarks)
    return [
        remark
        for remark in remarks
        if remark.about is About.NOTE or (remark.about is About.UNREAD and remark.owner in names)
    ]


def _uncosted(shifts: Sequence[Shift]) -> Iterator[str]:
    if names := dict.fromkeys(shift.unit for shift in shifts if not shift.per_points):
        yield f"Measured as whole units, for want of a cost in both versions: {', '.join(names)}."
