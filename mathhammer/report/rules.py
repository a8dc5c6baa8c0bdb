"""What an answer says of rules and remarks: a few lines by default, and all of it on request."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from mathhammer.data_version import oldest
from mathhammer.model.effects import Effect, Role, Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.report.page import Block, Cell, Page, Sentences, Table
from mathhammer.results import wording
from mathhammer.results.attack import Result, caveats_of
from mathhammer.results.conditions import effect_in_words
from mathhammer.results.remarks import About, Remark, RuleStatus, Status

InWords = Callable[[Callable[[Remark], bool]], Sequence[str]]  # for the remarks that are wanted

_LINE = 200  # characters of names, past which the rest are counted
_MOST_LINES = 6  # of what was not applied
_SCOPES = {
    Scope.BEARER: "",
    Scope.UNIT: "",
    Scope.LEADING: " (to the unit that it leads)",
    Scope.FRIENDLY: " (lent)",
    Scope.ENEMY: " (on the enemy)",
}


def with_rules(
    page: Page, results: Sequence[Result], in_words: InWords, *, explain: bool, brief: bool = False
) -> Page:
    """Fills in the page's rules, what was not applied, its notes and its details.

    A `brief` page only counts its named rules.
    """
    statuses = _merged(status for result in results for status in result.rules)
    names = {status.name for status in statuses}

    def is_shown(remark: Remark) -> bool:
        """Named rules have their own lines. That a unit's ability is for one phase is no news."""
        is_named = remark.owner if remark.about is About.ABILITY else remark.subject
        if remark.owner and not explain and wording.is_for_the_other_phase(remark.reason):
            return False
        return not remark.is_note and not (
            remark.about in (About.ABILITY, About.UNREAD) and is_named in names
        )

    omitted = in_words(lambda remark: is_shown(remark) and remark.about is not About.ABILITY)
    idle = in_words(lambda remark: is_shown(remark) and remark.about is About.ABILITY)
    lines, choices = [*omitted, *idle], in_words(lambda remark: remark.about is About.CHOICE)
    details: list[Block] = [status_table(statuses)] * bool(statuses)
    details += [Sentences(choices, "Choices")] * bool(choices)
    is_long = len(lines) > _MOST_LINES or sum(map(len, lines)) > 2 * _LINE
    if (is_long or (brief and lines[2:])) and not explain:
        details.append(Sentences(lines, "Not applied"))
        lines = _shortened(
            omitted, [r for result in results for r in result.remarks if is_shown(r)]
        )
    summary = _counted(statuses) if brief else _summary(statuses, several=len(results) > 1)
    caveats = [("" if at else "Army", text) for at, text in enumerate(caveats_of(results))]
    return replace(
        page,
        facts=[*page.facts, *caveats],
        blocks=[*page.blocks, *details * explain],
        details=details * (not explain),
        rules=[] if explain else list(summary),
        not_applied=lines,
        data=oldest(result.data for result in results),
        notes=in_words(lambda remark: remark.about is About.NOTE),
    )


def of_remarks(remarks: Sequence[Remark]) -> InWords:
    def in_words(wanted: Callable[[Remark], bool]) -> Sequence[str]:
        own = list(filter(wanted, remarks))
        return wording.not_applied(own) + wording.notes(own)

    return in_words


def omissions(result: Result) -> list[str]:
    """Says what a short answer must not hide: an army's faults, and what was asked for in vain."""
    vain = (r for r in result.remarks if r.about in (About.OMISSION, About.OPTION) or _was_typed(r))
    faults = [caveat.text for caveat in result.caveats if not caveat.topic]
    lines = wording.not_applied(vain)
    return [*faults, f"Not applied: {'; '.join(lines)}"] if lines else faults


def _was_typed(remark: Remark) -> bool:
    return remark.about is About.ABILITY and not remark.owner


def status_table(statuses: Sequence[RuleStatus]) -> Table:
    rows = [
        [
            Cell(each.name, source(each.rule) + ", the target's" * (each.side is Role.TARGET)),
            Cell(_status_in_words(each)),
            Cell(effects(each.rule.effects)),
        ]
        for each in sorted(statuses, key=lambda each: list(Status).index(each.status))
    ]
    return Table(["Rule", "Status", "Effect"], rows, text_columns=3)


def _status_in_words(each: RuleStatus) -> str:
    if each.has_more:
        return f"{each.status}; more by {_switch(each)}"
    return each.status + (f": {_switch(each)}" if each.status is Status.AVAILABLE else "")


def source(rule: Rule) -> str:
    return rule.origin + ("" if rule.cp is None else f", {rule.cp}CP")


def effects(own: Iterable[Effect], worded: Callable[[Effect], str] = effect_in_words) -> str:
    return "; ".join(dict.fromkeys(worded(effect) + _SCOPES[effect.scope] for effect in own))


def _merged(statuses: Iterable[RuleStatus]) -> list[RuleStatus]:
    """Keeps each rule once, in the form that it had where it did most."""
    order = list(Status)
    best: dict[tuple[str, Role], RuleStatus] = {}
    for each in statuses:
        known = best.setdefault((each.name, each.side), each)
        if order.index(each.status) < order.index(known.status):
            best[each.name, each.side] = each
    return list(best.values())


def _summary(statuses: Sequence[RuleStatus], *, several: bool) -> Iterator[tuple[str, str]]:
    labels = {Status.APPLIED: "Applied", Status.AVAILABLE: "Could add", Status.NOT_READ: "Not read"}
    for status, label in labels.items():
        for side in (Role.ATTACKER, Role.TARGET):
            own = [
                each
                for each in statuses
                if each.side is side
                and (each.status is status or (each.has_more and status is Status.AVAILABLE))
            ]
            rules = [
                each
                for each in sorted(own, key=lambda each: not each.needs or status is Status.APPLIED)
                if each.rule.origin is not Origin.STRATAGEM or status is Status.APPLIED
            ]
            names = [
                "more of " * (each.status is not status)
                + each.name
                + (f" ({_switch(each)})" if each.needs and status is Status.AVAILABLE else "")
                for each in rules
            ]
            room = _LINE // (1 + (status is not Status.APPLIED))
            names += _stratagems([each for each in own if each not in rules], names, room)
            if own:
                whose = f"target{'s' * several}: " * (side is Role.TARGET)
                switch = wording.flag("target_rule" if whose else "rule")
                hint = f" (by {switch})" * (
                    status is Status.AVAILABLE and not all(e.needs for e in own)
                )
                yield label, whose + _within(names, room) + hint
                label = ""


def _counted(statuses: Sequence[RuleStatus]) -> Iterator[tuple[str, str]]:
    words = {
        Status.APPLIED: "applied",
        Status.AVAILABLE: "could be added",
        Status.NOT_READ: "not read",
    }
    counts = Counter(each.status for each in statuses)
    if said := [f"{counts[status]} {word}" for status, word in words.items() if counts[status]]:
        yield "Named rules", f"{', '.join(said)}: --explain lists them"


def _stratagems(own: Sequence[RuleStatus], others: Sequence[str], room: int) -> list[str]:
    """Names them where there is room beside the `others`, and else counts them."""
    names = [e.name if e.rule.cp is None else f"{e.name} ({e.rule.cp}CP)" for e in own]
    if not names[1:] or len(", ".join((*others, *names))) <= room:
        return names
    return [f"{len(names)} stratagems"]


def _switch(status: RuleStatus) -> str:
    if status.needs:
        return wording.needed(status.needs)
    return wording.flag("target_rule" if status.side is Role.TARGET else "rule")


def _within(names: Sequence[str], width: int) -> str:
    shown = 1
    while shown < len(names) and len(", ".join(names[: shown + 1])) <= width:
        shown += 1
    if shown == len(names) - 1 and len(", ".join(names)) <= 1.5 * width:
        shown += 1  # the last is worth a little more room than "and 1 more"
    return ", ".join(names[:shown]) + f" and {len(names) - shown} more" * (shown < len(names))


def _shortened(omitted: Sequence[str], remarks: Sequence[Remark]) -> list[str]:
    """Abilities that wait for one option share a line, and those that nothing helps are counted."""
    waiting: dict[str, dict[str, None]] = {}
    rest = set(omitted[_MOST_LINES // 2 :])
    for remark in (remark for remark in remarks if remark.about is About.ABILITY):
        if option := wording.wanted_option(remark.reason):
            waiting.setdefault(option, {})[remark.subject] = None
        else:
            rest.add(remark.subject)
    lines = [
        f"{_within(list(names), _LINE // 3)}: needs {option}" for option, names in waiting.items()
    ]
    more = [f"{len(rest)} more had no part: --explain lists them"] * bool(rest)
    return [*omitted[: _MOST_LINES // 2], *lines, *more]
