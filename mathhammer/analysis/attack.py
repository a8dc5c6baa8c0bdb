"""One attack or fight: the rules make a Plan, an engine runs it, and the two are put together."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import asdict, replace

from mathhammer import limits
from mathhammer.analysis.choosing import best_plan
from mathhammer.analysis.running import figures_of
from mathhammer.data_version import oldest
from mathhammer.engines.estimates import Estimates
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.errors import TooLargeError
from mathhammer.memo import by_identity
from mathhammer.model.named_rules import unread
from mathhammer.model.scenario import Detail, FightOptions, Scenario, Selection, Situation
from mathhammer.model.units import Force
from mathhammer.plan import Tally
from mathhammer.reading.questions.options import Options
from mathhammer.results.attack import (
    FUNNEL,
    ByName,
    Result,
    WeaponResult,
    result_on_demand,
)
from mathhammer.results.digits import significant
from mathhammer.results.remarks import About, Remark
from mathhammer.rules import plan_scenario
from mathhammer.rules.common.modes import with_modes
from mathhammer.rules.common.phases import phases
from mathhammer.rules.common.rule_status import remarks_on_rules, rule_statuses
from mathhammer.rules.common.setup import with_brackets_read
from mathhammer.rules.planning.planned import PlannedAttack, WeaponSteps

TRIALS = 1_000_000


def sampling_for(options: Options, trials: int = TRIALS) -> Sampling | None:
    """None stands for the exact engine."""
    if options.exact:
        return None
    most = options.trials or (limits.TRIALS if options.error else trials)
    return Sampling(most, options.error, options.seed, options.threads)


def resolve(
    scenario: Scenario,
    sampling: Sampling | None,
    progress: Progress = SILENT,
    bout: FightOptions | None = None,
    allowance: float | None = None,
) -> Result:
    planned = best_plan(scenario, bout, to_solve=not (sampling or allowance))
    figures = figures_of(planned, sampling, progress, allowance)
    return result_of(scenario, answer(scenario, planned, figures, sampling, bout), sampling, bout)


def resolve_exactly(
    scenario: Scenario,
    options: Options,
    progress: Progress = SILENT,
    bout: FightOptions | None = None,
    allowance: float | None = None,
) -> Result:
    """Exact if it can be within the `allowance` of work, unless the options name an engine."""
    if not options.simulate:
        try:
            return resolve(scenario, None, progress, bout, None if options.exact else allowance)
        except TooLargeError:
            if options.exact:
                raise
    return resolve(scenario, sampling_for(options), progress, bout)


class Answered(Struct, frozen=True, gc=False):
    """The figures of one question. In another process, the choices lead back to the words."""

    figures: Estimates
    selection: Selection
    words: Mapping[str, object]  # the fields of a Result that the question's detail asked for
    explain: Callable[[], PlannedAttack] | None = None

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Answered, (self.figures, self.selection, self.words)


def answer(
    scenario: Scenario,
    planned: PlannedAttack,
    figures: Estimates,
    sampling: Sampling | None,
    bout: FightOptions | None = None,
) -> Answered:
    words = _reasons(scenario, planned, figures, sampling, bout) if scenario.detail else {}
    if scenario.detail is Detail.STEPS:
        words |= _weapons(planned, figures, bout is not None)
    return Answered(figures, planned.selection, words, planned.explainer())


def result_of(
    scenario: Scenario,
    answered: Answered,
    sampling: Sampling | None,
    bout: FightOptions | None = None,
) -> Result:
    figures = answered.figures
    account = partial(_account, scenario, answered, sampling, bout)
    return result_on_demand(
        account,
        edition=scenario.edition.value,
        engine="simulation" if sampling else "exact",
        trials=figures.findings.trials,
        seed=sampling.seed if sampling else None,
        attacker=scenario.attacker.name,
        target=scenario.target.name,
        metrics=figures.metrics,
        **answered.words,
    )


def _account(
    scenario: Scenario,
    answered: Answered,
    sampling: Sampling | None,
    bout: FightOptions | None,
) -> dict[str, object]:
    """Returns the fields of a Result that are in words, and what gives its weapons."""
    figures, selection, explain = answered.figures, answered.selection, answered.explain
    planned = explain() if explain else plan_scenario(replace(scenario, selection=selection), bout)
    weapons = partial(_weapons, planned, figures, bout is not None)
    return _reasons(scenario, planned, figures, sampling, bout) | {"_rest": weapons}


def _reasons(
    scenario: Scenario,
    planned: PlannedAttack,
    figures: Estimates,
    sampling: Sampling | None,
    bout: FightOptions | None,
) -> dict[str, object]:
    remarks, metrics, selection = planned.remarks(), figures.metrics, planned.selection
    if sampling and sampling.error and metrics["damage"].stderr >= sampling.error:
        wanted = significant(sampling.error, 6)
        note = f"The error is still above {wanted} after the most trials allowed."
        remarks += (Remark(About.NOTE, note),)
    modes = with_modes(
        replace(scenario, selection=selection) if selection else scenario, fight=bout is not None
    )
    scenario = modes.scenario
    applied = set().union(*(ledger.applied for ledger in planned.ledgers))
    remarks += _unread(scenario.attacker) + _unread(scenario.target)
    units = scenario.attacker.units + scenario.target.units
    statuses = tuple(rule_statuses(scenario, applied, fight=bout is not None))
    remarks += tuple(remarks_on_rules(scenario, statuses, remarks, modes.taken))
    return {
        "target_figures": planned.figures[0],
        "situation": _in_words(scenario, bout is not None) + _bout_in_words(bout),
        "remarks": remarks,
        "rules": statuses,
        "attacker_figures": planned.figures[1],
        "data": oldest(unit.data for unit in units),
        "caveats": tuple(dict.fromkeys(each for unit in units for each in unit.caveats)),
    }


@by_identity(4096)
def _unread(force: Force) -> tuple[Remark, ...]:
    return tuple(Remark(About.UNREAD, rule.name, owner=force.name) for rule in unread(force.rules))


def _weapons(planned: PlannedAttack, figures: Estimates, fight: bool) -> dict[str, object]:
    return {
        "weapons": _weapon_results(planned.lines, figures, "", merged=fight),
        "weapons_back": _weapon_results(planned.lines_back, figures, "self_", merged=True),
    }


def _weapon_results(
    accounts: Sequence[WeaponSteps], figures: Estimates, prefix: str, *, merged: bool
) -> tuple[WeaponResult, ...]:
    """If `merged`, a weapon that strikes in several rounds is one line."""
    if not accounts:
        return ()

    def tallied(metric: str, own: list[int]) -> float:
        return sum(figures.tallies.get(Tally(prefix + metric, line), 0.0) for line in own)

    lines: dict[int, list[int]] = {}
    firsts: dict[object, int] = {}
    for line, account in enumerate(accounts):
        first_like = firsts.setdefault((account.name, account.figures), line)
        # A weapon has a line for each strength that its unit may be at, though some never arise.
        is_idle = not any(tallied(name, [line]) for name in FUNNEL)
        lines.setdefault(first_like if merged or is_idle else line, []).append(line)

    # Damage is read off the final state, and shared out as the lines' tallies have it.
    shares = [tallied("damage", own) for own in lines.values()]
    if not any(shares):
        shares = [tallied("unsaved", own) or 1e-300 for own in lines.values()]
    results = []
    for own, share in zip(lines.values(), shares, strict=True):
        means = {name: tallied(name, own) for name in (*FUNNEL, "wasted")}
        means["damage"] = figures.metrics[prefix + "damage"].mean * (share / sum(shares))
        first = accounts[own[0]]
        rolled = first.rolled or first.figures
        results.append(
            WeaponResult(
                first.name, first.figures, ByName(means), first.steps, first.diagram, rolled
            )
        )
    return tuple(results)


def _bout_in_words(bout: FightOptions | None) -> tuple[str, ...]:
    if bout is None:
        return ()
    if bout.ram:
        return ("a ram or Tank Shock",)
    charge = () if bout.charge is None else (f"a charge that needs {bout.charge:g}",)
    return (
        *charge,
        *["a challenge"] * bout.challenge,
        f"{bout.rounds} round{'s' * (bout.rounds > 1)}",
    )


@by_identity(64)
def _switches(situation: Situation) -> list[str]:
    return [name for name, value in asdict(situation).items() if value is True]


def _in_words(scenario: Scenario, fight: bool) -> tuple[str, ...]:
    situation = with_brackets_read(scenario).situation
    in_melee = (*[False] * situation.shoot, True) if fight else phases(scenario)
    return (
        " then ".join("melee" if melee else "shooting" for melee in in_melee),
        *([f'range {situation.range:g}"'] if situation.range is not None else []),
        *([f"{situation.facing} armour"] if situation.facing else []),
        *(
            name.replace("_", " ")
            for name in _switches(situation)
            if name not in ("melee", "shoot")
        ),
        *(f"with {effect}" for effect in scenario.buffs),
    )
