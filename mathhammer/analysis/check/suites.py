"""Runs suites, and holds each case to its typed figures and to its baseline."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.analysis.attack import resolve_exactly
from mathhammer.analysis.check.baseline import (
    Record,
    check_recordable,
    read_baseline,
    write_baseline,
)
from mathhammer.analysis.check.judging import Judge, intervals
from mathhammer.analysis.inputs import describe_question, differences
from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.errors import InputError
from mathhammer.reading.questions.suites import Case, Suite, read_suite
from mathhammer.reading.text import shown
from mathhammer.reading.yaml_tree import Problems
from mathhammer.results.attack import Metric, Result, metric_of
from mathhammer.results.check import CaseResult, Cause, Change, CheckResult, Status
from mathhammer.results.inputs import InputChange
from mathhammer.saving import check_apart


class _Run(Struct, frozen=True):
    suite: Suite
    baseline: Mapping[str, Record]
    results: Sequence[Result]


def check_suites(
    paths: Sequence[Path],
    given: Mapping[str, Any],
    update: bool,
    progress: Progress = SILENT,
    reports: Sequence[Path | None] = (),
) -> CheckResult:
    """Nothing is written unless every suite could be read and run. The caller writes `reports`."""
    suites = [read_suite(path, given) for path in dict.fromkeys(paths)]
    check_apart(reports, (path for suite in suites for path in (suite.path, *suite.profiles)))
    baselines = [read_baseline(suite.baseline_path) for suite in suites]
    if len({suite.baseline_path.resolve() for suite in suites}) < len(suites):
        raise InputError("two of these suites would share one baseline file. Rename one.")
    for suite in suites if update else ():
        if _keeps_a_baseline(suite):
            check_recordable(suite.baseline_path)

    total, done, runs = sum(len(suite.cases) for suite in suites), 0, []
    for suite, baseline in zip(suites, baselines, strict=True):
        problems, results = Problems(), []
        for case in suite.cases:
            with problems.at(case.node, case.name):
                results.append(_answer(case))
            progress.advance(done := done + 1, total)
        problems.raise_any()
        runs.append(_Run(suite, baseline, results))

    false_alarm = min(suite.false_alarm for suite in suites)
    records = [r for ran in runs for r in (*ran.baseline.values(), *map(Record.of, ran.results))]
    judge = Judge(false_alarm / max(1, sum(map(intervals, records))))
    cases = [case for ran in runs for case in _verdicts(ran, judge, update)]
    return CheckResult(tuple(cases), false_alarm)


def _keeps_a_baseline(suite: Suite) -> bool:
    return any(case.recorded for case in suite.cases) or suite.baseline_path.exists()


def _answer(case: Case) -> Result:
    result = resolve_exactly(case.scenario, case.options, bout=case.bout)
    for expectation in case.expectations:
        _metric(result, expectation.metric)
    return result


def _metric(result: Result, name: str) -> Metric:
    if (metric := metric_of(result, name)) is None:
        raise InputError(f"no rule here produces {name}. It gives {', '.join(result.metrics)}.")
    return metric


def _refreshed(before: Record, now: Record) -> Record:
    """A record that still holds keeps its digits, so that the file changes only with a figure."""
    if before.trials != now.trials:
        return now
    return replace(now, metrics={**now.metrics, **before.metrics})


def _blamed(before: Record, now: Record) -> tuple[Cause, tuple[InputChange, ...]]:
    """Why a figure moved. A unit that is on both sides is named once."""
    if not (before.inputs and now.inputs):
        return "unknown", ()
    changed = dict.fromkeys(
        change
        for part, described in now.inputs.items()
        for change in differences(before.inputs.get(part, {}), described)
    )
    return "inputs" if changed else "calculator", tuple(changed)


def _verdicts(ran: _Run, judge: Judge, update: bool) -> Iterator[CaseResult]:
    suite, file = ran.suite, shown(ran.suite.path)
    kept: dict[str, Record] = {}
    for case, result in zip(suite.cases, ran.results, strict=True):
        now = Record.of(result, describe_question(case.scenario, case.bout))
        before = ran.baseline.get(case.name) if case.recorded else None
        typed = (judge.unmet(e, _metric(result, e.metric), now.trials) for e in case.expectations)
        unmet = [change for change in typed if change]
        moved = list(judge.changes(before, now, case.tolerance or 0)) if before else []
        if before and before.edition != now.edition:
            moved.insert(0, Change("edition", before.edition, now.edition))

        cause, inputs = _blamed(before, now) if before and moved else (None, ())
        status: Status = "passed"
        if case.recorded and (moved or before is None):
            status = "recorded" if update else "failed" if before else "new"
        if case.recorded:
            kept[case.name] = _refreshed(before, now) if before and not moved else now
        yield CaseResult(
            suite=file,
            name=case.name,
            line=case.node.line,
            status="failed" if unmet else status,
            changes=(*unmet, *moved),
            result=result,
            could_miss=judge.could_miss(before, now),
            cause=cause,
            inputs=inputs,
        )
    for name in sorted(ran.baseline.keys() - kept.keys()):
        yield CaseResult(file, name, None, "removed")
    if update and _keeps_a_baseline(suite):
        write_baseline(suite.baseline_path, kept)
