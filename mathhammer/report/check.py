"""What `check` found: for a terminal, a CI page and JUnit."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from xml.etree import ElementTree

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from mathhammer.report.markup import markdown_table, markdown_text
from mathhammer.report.terminal import paragraphs, table
from mathhammer.verdicts import CaseResult, Change, CheckResult

_HEADINGS = ("Metric", "Before", "After", "Difference")
_STYLES = {"failed": "bold red", "new": "bold red", "removed": "yellow", "recorded": "green"}
_ADVICE = {
    "new": "It has no expect and no baseline. Record one with --update.",
    "removed": "It is in the baseline, but no case uses it now. --update drops it.",
}


def screen(check: CheckResult) -> RenderableType:
    found = [_case_screen(case) for case in check.cases if case.status != "passed"]
    remarks = [Text(line, "dim") for line in _remarks(check)]
    total = Text(_total(check), "bold green" if check.passed else "bold red")
    return paragraphs(*found, Group(*remarks) if remarks else None, total)


def markdown(check: CheckResult) -> str:
    rows = [
        [markdown_text(cell) for cell in (case.name, case.status, *cells)]
        for case in check.cases
        if case.status != "passed"
        for cells in [*map(_cells, case.changes)] or [("",) * len(_HEADINGS)]
    ]
    parts = [
        f"### mathhammer check: {_total(check)}",
        markdown_table(("Case", "Status", *_HEADINGS), rows, text_columns=3) if rows else "",
        "\n".join(f"- {markdown_text(line)}" for line in _remarks(check)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def junit(check: CheckResult) -> bytes:
    root = ElementTree.Element("testsuites", _counts(list(check.cases)), name="mathhammer")
    for file, grouped in groupby(check.cases, lambda case: case.suite):
        cases = list(grouped)
        suite = ElementTree.SubElement(root, "testsuite", _counts(cases), name=file)
        for case in cases:
            test = ElementTree.SubElement(suite, "testcase", name=case.name, classname=file)
            details = [*map(str, case.changes)] or [_ADVICE.get(case.status, "")]
            if not case.passed:
                failure = ElementTree.SubElement(test, "failure", message=details[0])
                failure.text = "\n".join(details)
            elif case.status == "removed":
                ElementTree.SubElement(test, "skipped", message=details[0])
            if remarks := list(_case_remarks(case)):
                ElementTree.SubElement(test, "system-out").text = "\n".join(remarks)
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _counts(cases: list[CaseResult]) -> dict[str, str]:
    return {
        "tests": str(len(cases)),
        "failures": str(sum(not case.passed for case in cases)),
        "errors": "0",
        "skipped": str(sum(case.status == "removed" for case in cases)),
    }


def _case_screen(case: CaseResult) -> RenderableType:
    place = f"{case.suite}:{case.line}" if case.line else case.suite
    heading = Text.assemble(
        (case.status.upper(), _STYLES[case.status]), f" {case.name} ", (f"({place})", "dim")
    )
    if case.changes:
        grid = table(*_HEADINGS)
        for change in case.changes:
            grid.add_row(*map(Text, _cells(change)))
        return Group(heading, Padding(grid, (0, 0, 0, 2), expand=False))
    return Group(heading, Text(f"  {_ADVICE[case.status]}")) if case.status in _ADVICE else heading


def _cells(change: Change) -> tuple[str, ...]:
    after = f"{change.after:.7g}" if isinstance(change.after, float) else change.after
    difference = "" if change.difference is None else f"{change.difference:+.4g}"
    return change.metric, change.before, after, difference


def _remarks(check: CheckResult) -> Iterator[str]:
    for case in check.cases:
        yield from (f"{case.name}: {remark}" for remark in _case_remarks(case))
    if any(case.could_miss for case in check.cases):
        yield (
            f"Sampling alone fails at most one such run in {1 / check.false_alarm:,.0f} "
            f"(a false-alarm rate of {check.false_alarm:g})."
        )


def _case_remarks(case: CaseResult) -> Iterator[str]:
    if case.could_miss:
        damage, chance = case.could_miss
        yield (
            f"simulated, so it could have missed a change of up to {damage:.2g} in mean damage, "
            f"or {100 * chance:.2g} percentage points in a chance"
        )
    for line in case.result.not_applied if case.result else ():
        yield f"not applied: {line}"


def _total(check: CheckResult) -> str:
    counts = Counter(case.status for case in check.cases)
    others = [f"{counts[s]} {s}" for s in ("new", "recorded", "removed") if counts[s]]
    return ", ".join((f"{counts['passed']} passed", f"{counts['failed']} failed", *others))
