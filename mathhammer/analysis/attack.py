"""One attack: the rules make a Plan, an engine runs it, and the two are put together."""

from dataclasses import fields

from mathhammer import limits
from mathhammer.engines.exact import solve
from mathhammer.engines.figures import Figures
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.errors import TooLargeError
from mathhammer.model.scenario import Scenario
from mathhammer.plan import Plan, Tally
from mathhammer.reading.options import Options
from mathhammer.result import FUNNEL, METRICS, ByName, Result, WeaponResult
from mathhammer.rules import rule_on
from mathhammer.rules.ruling import Ruling

TRIALS = 1_000_000


def sampling_for(options: Options, trials: int = TRIALS) -> Sampling | None:
    """None stands for the exact engine."""
    if options.exact:
        return None
    most = options.trials or (limits.TRIALS if options.error else trials)
    return Sampling(most, options.error, options.seed, options.threads)


def resolve(scenario: Scenario, sampling: Sampling | None, progress: Progress = SILENT) -> Result:
    ruling = rule_on(scenario, mean_damage)
    return result_of(scenario, ruling, run(ruling.plan, sampling, progress), sampling)


def run(plan: Plan, sampling: Sampling | None, progress: Progress = SILENT) -> Figures:
    if sampling is None:
        return solve(plan)
    from mathhammer.engines.simulation import simulate  # importing numba takes half a second

    return simulate(plan, sampling, progress)


def mean_damage(plan: Plan) -> float:
    """For the rules to choose a weapon by. It is the same whichever engine gives the answer."""
    try:
        return solve(plan).metrics["damage"].mean
    except TooLargeError:
        return run(plan, Sampling(TRIALS)).metrics["damage"].mean


def result_of(
    scenario: Scenario, ruling: Ruling, figures: Figures, sampling: Sampling | None
) -> Result:
    notes = ruling.notes
    if sampling and sampling.error and figures.metrics["damage"].stderr >= sampling.error:
        notes += (f"The error is still above {sampling.error:g} after the most trials allowed.",)
    names = sorted(figures.metrics, key=METRICS.index)
    return Result(
        edition=str(scenario.edition),
        engine="simulation" if sampling else "exact",
        trials=figures.trials,
        seed=sampling.seed if sampling else None,
        attacker=scenario.attacker.name,
        target=scenario.target.name,
        target_figures=ruling.target_figures,
        situation=_in_words(scenario, ruling.melee),
        metrics=ByName({name: figures.metrics[name] for name in names}),
        weapons=_weapon_results(ruling, figures),
        not_applied=ruling.not_applied,
        notes=notes,
    )


def _weapon_results(ruling: Ruling, figures: Figures) -> tuple[WeaponResult, ...]:
    lines = range(len(ruling.lines))
    # Damage is read off the target's final state, and shared out as the lines' tallies have it.
    shares = [figures.tallies.get(Tally("damage", line), 0.0) for line in lines]
    if not any(shares):
        shares = [figures.tallies.get(Tally("unsaved", line), 0.0) or 1e-300 for line in lines]
    results = []
    for line, account in enumerate(ruling.lines):
        means = {name: figures.tallies.get(Tally(name, line), 0.0) for name in (*FUNNEL, "wasted")}
        means["damage"] = figures.metrics["damage"].mean * (shares[line] / sum(shares))
        results.append(
            WeaponResult(
                account.name, account.figures, ByName(means), account.steps, account.diagram
            )
        )
    return tuple(results)


def _in_words(scenario: Scenario, melee: bool) -> tuple[str, ...]:
    situation = scenario.situation
    switches = [f.name for f in fields(situation) if getattr(situation, f.name) is True]
    return (
        "melee" if melee else "shooting",
        *([f'range {situation.range:g}"'] if situation.range is not None else []),
        *([f"{situation.facing} armour"] if situation.facing else []),
        *(name.replace("_", " ") for name in switches if name != "melee"),
        *(f"with {ability}" for ability in scenario.buffs),
    )
