"""What `check` found: for a terminal, a CI page and JUnit."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree import ElementTree

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from mathhammer.report.markup import markdown_table, markdown_text
from mathhammer.report.terminal import labelled, not_applied, paragraphs, table, under_one_label
from mathhammer.results.check import CaseResult, Change, CheckResult, shown_change
from mathhammer.results.digits import significant

_HEADINGS = ("Metric", "Before", "After", "Difference", "Percent")
_STYLES = {"failed": "bold red", "new": "bold red", "removed": "yellow", "recorded": "green"}
_ADVICE = {
    "new": "No expect and no baseline yet. Record one with --update.",
    "removed": "In the baseline, but no longer held to it. --update drops it.",
}
_MOST_NOTES = 10
_DETAIL = re.compile(r"(: | \().*")  # a rule's owner, its conditions, and why it was not applied
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def screen(check: CheckResult) -> RenderableType:
    changed = [_case_screen(case) for case in check.cases if case.changes]
    listed = [_listed(check, status) for status in ("new", "recorded", "removed")]
    total = Text(_total(check), "bold green" if check.passed else "bold red")
    return paragraphs(*changed, *listed, _simulated(check), _not_applied_in_brief(check), total)


def notes(check: CheckResult) -> list[str]:
    """Gives each note once, with the first case that it holds for."""
    cases: dict[str, list[CaseResult]] = {}
    for case in check.cases:
        for note in case.result.notes if case.result else ():
            cases.setdefault(note, []).append(case)
    lines = [
        f"{note} [{_place(first)}{f' and {len(others)} more' * bool(others)}]"
        for note, (first, *others) in cases.items()
    ]
    if lines[_MOST_NOTES + 1 :]:
        lines[_MOST_NOTES:] = [f"--format markdown has {len(lines) - _MOST_NOTES} more notes."]
    return lines


def markdown(check: CheckResult) -> str:
    rows = [
        [markdown_text(cell) for cell in (case.name, _place(case), case.status, *cells)]
        for case in check.cases
        if case.status != "passed"
        for cells in [*map(_cells, case.changes)] or [("",) * len(_HEADINGS)]
    ]
    statuses = {case.status for case in check.cases}
    remarks = "\n".join(
        f"- {markdown_text(f'{case.name}: {remark}')}"
        for case in check.cases
        for remark in _case_remarks(case)
    )
    summary = "<summary>Notes, and what was simulated or not applied</summary>"
    parts = [
        f"### mathhammer check: {_total(check)}",
        markdown_table(("Case", "Where", "Status", *_HEADINGS), rows, 4) if rows else "",
        *(_why_in_markdown(case) for case in check.cases if case.why),
        *(f"**{status}**: {advice}" for status, advice in _ADVICE.items() if status in statuses),
        _false_alarms(check) if any(case.could_miss for case in check.cases) else "",
        f"<details>{summary}\n\n{remarks}\n\n</details>" if remarks else "",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def junit(check: CheckResult, *, for_jenkins: bool = False) -> bytes:
    """Jenkins xUnit refuses a file and a line on a case, which other services link to."""
    root = ElementTree.Element("testsuites", _counts(check.cases), name="mathhammer")
    for file, grouped in groupby(check.cases, lambda case: case.suite):
        cases = list(grouped)
        skipped = str(sum(case.status == "removed" for case in cases))
        suite = ElementTree.SubElement(
            root, "testsuite", _counts(cases), skipped=skipped, name=file, file=file
        )
        for case in cases:
            test = ElementTree.SubElement(suite, "testcase", name=case.name, classname=file)
            if not for_jenkins:
                test.attrib |= {"file": file} | ({"line": str(case.line)} if case.line else {})
            details = [*map(str, case.changes), *case.why] or [_ADVICE.get(case.status, "")]
            if not case.passed:
                failure = ElementTree.SubElement(test, "failure", message=details[0])
                failure.text = "\n".join((*details, f"at {_place(case)}"))
            elif case.status == "removed":
                ElementTree.SubElement(test, "skipped", message=details[0])
            if remarks := list(_case_remarks(case)):
                ElementTree.SubElement(test, "system-out").text = "\n".join(remarks)
    return _document(root)


def junit_of_an_error(message: str) -> bytes:
    """Returns the report of a check that could not be run."""
    counts = {"name": "mathhammer", "tests": "1", "failures": "0", "errors": "1"}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts)
    test = ElementTree.SubElement(suite, "testcase", name="check", classname="mathhammer")
    ElementTree.SubElement(test, "error", message=message).text = message
    return _document(root)


def _document(root: ElementTree.Element) -> bytes:
    ElementTree.indent(root)
    text = _NOT_IN_XML.sub("?", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _counts(cases: Sequence[CaseResult]) -> dict[str, str]:
    failures = sum(not case.passed for case in cases)
    return {"tests": str(len(cases)), "failures": str(failures), "errors": "0"}


def _place(case: CaseResult) -> str:
    return f"{case.suite}:{case.line}" if case.line else case.suite


def _heading(case: CaseResult) -> Text:
    status = (case.status.upper(), _STYLES[case.status])
    return Text.assemble(status, f" {case.name} ", (f"({_place(case)})", "dim"))


def _case_screen(case: CaseResult) -> RenderableType:
    grid = table(*_HEADINGS)
    for change in case.changes:
        grid.add_row(*map(Text, _cells(change)))
    why = labelled(under_one_label("Why", case.why), "bold") if case.why else None
    omitted = not_applied(case.result.not_applied if case.result else ())
    details = filter(None, (grid, why, omitted))
    return Group(_heading(case), *(Padding(part, (0, 0, 0, 2), expand=False) for part in details))


def _why_in_markdown(case: CaseResult) -> str:
    reasons = "\n".join(f"- {markdown_text(line)}" for line in case.why)
    return f"Why **{markdown_text(case.name)}** moved:\n\n{reasons}"


def _listed(check: CheckResult, status: str) -> RenderableType | None:
    """Cases with no figures to show take a line each, and share their advice."""
    lines = [_heading(case) for case in check.cases if case.status == status and not case.changes]
    if lines and status in _ADVICE:
        lines.append(Text(f"  {_ADVICE[status]}"))
    return Group(*lines) if lines else None


def _simulated(check: CheckResult) -> RenderableType | None:
    grid = table("Simulated, so it could have missed", "in mean damage", "in a chance")
    for case in check.cases:
        if case.could_miss:
            grid.add_row(*map(Text, (case.name, *_missable(*case.could_miss))))
    return Group(grid, Text(_false_alarms(check), "dim")) if grid.rows else None


def _not_applied_in_brief(check: CheckResult) -> RenderableType | None:
    """A case with changes has shown its own in full. The rest are named once, and counted."""
    cases: Counter[str] = Counter()
    for case in check.cases:
        if case.result and not case.changes:
            cases.update({_DETAIL.sub("", line) for line in case.result.not_applied})
    if not cases:
        return None
    ranked = sorted(cases.items(), key=lambda item: (-item[1], item[0]))
    named = ", ".join(kind if count == 1 else f"{kind} ({count} cases)" for kind, count in ranked)
    return labelled([("Not applied", named), ("", "--format markdown says where and why.")])


def _cells(change: Change) -> tuple[str, ...]:
    return change.metric, *shown_change(change)


def _false_alarms(check: CheckResult) -> str:
    return f"Sampling alone raises a false alarm in at most 1 run in {1 / check.false_alarm:,.0f}."


def _missable(damage: float, chance: float) -> tuple[str, str]:
    return significant(damage, 2), significant(chance, 2)


def _case_remarks(case: CaseResult) -> Iterator[str]:
    if case.could_miss:
        damage, chance = _missable(*case.could_miss)
        yield (
            f"simulated, so it could have missed a change of up to {damage} in mean damage, "
            f"or {chance} in a chance"
        )
    for line in case.result.not_applied if case.result else ():
        yield f"not applied: {line}"
    yield from case.result.notes if case.result else ()


def _total(check: CheckResult) -> str:
    counts = Counter(case.status for case in check.cases)
    others = [f"{counts[s]} {s}" for s in ("new", "recorded", "removed") if counts[s]]
    return ", ".join((f"{counts['passed']} passed", f"{counts['failed']} failed", *others))
