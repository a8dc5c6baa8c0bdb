"""Remarks and reasons in words, for screens and for the sentences that results give."""

from collections.abc import Iterable

from mathhammer.model.conditions import OPTIONS, Circumstance, Condition, Subject
from mathhammer.model.effects import Role
from mathhammer.model.units import NO_SAVE
from mathhammer.results.conditions import condition_in_words
from mathhammer.results.remarks import (
    About,
    Capped,
    Matched,
    Needs,
    Outdone,
    Pierced,
    Reason,
    Remark,
    Unmet,
)

_HALF_RANGE = Condition.of(Circumstance.HALF_RANGE)
_PHASES = {
    Condition.of(Circumstance.RANGED): "only for ranged attacks",
    Condition.of(Circumstance.MELEE): "only in melee",
}


def flag(option: str) -> str:
    return "--" + option.replace("_", "-").replace(" ", "-")


def in_words(reason: Reason) -> str:
    match reason:
        case Needs(option):
            return f"needs {flag(option)}"
        case Unmet():
            return _unmet(reason)
        case Outdone(by):
            return f"{by} already covers it"
        case Matched(strength, toughness):
            return f"S{strength} against T{toughness}"
        case Pierced(armour, ap):
            return f"Sv{armour}+ with AP{ap}" if armour < NO_SAVE else "no armour"
        case Capped(modifier, cap):
            return f"{modifier:+} capped at {cap:+}"
    return str(reason)


def needed(condition: Condition) -> str:
    """Words a condition as the option that would meet it, if there is one."""
    term = condition.terms[0]
    if condition.negated or condition.terms[1:]:
        return str(condition)
    if term.subject is Subject.WITHIN:
        return f"--range {term.number:g}"
    is_option = term.subject is Subject.CIRCUMSTANCE and term.word in OPTIONS
    return flag(OPTIONS[Circumstance(term.word)]) if is_option else str(condition)


def wanted_option(reason: Reason) -> str | None:
    """Returns the option that would end this reason for an ability to be idle."""
    if isinstance(reason, Needs):
        return flag(reason.option)
    if isinstance(reason, Unmet) and needed(reason.condition) != str(reason.condition):
        return (
            needed(reason.condition)
            if reason.distance is None or reason.condition != _HALF_RANGE
            else None
        )
    return None


def is_for_the_other_phase(reason: Reason) -> bool:
    return isinstance(reason, Unmet) and reason.condition in _PHASES


def not_applied(remarks: Iterable[Remark]) -> tuple[str, ...]:
    """Remarks that differ only in their owner share a line, as do one owner's unread rules."""
    lines: dict[Remark, dict[str, None]] = {}
    for remark in remarks:
        if remark.about is About.UNREAD:
            lines.setdefault(remark._replace(subject=""), {})[remark.subject] = None
        elif not remark.is_note:
            shared = remark._replace(owner="", reason=in_words(remark.reason))
            lines.setdefault(shared, {})[remark.owner] = None
    return tuple(
        sentence(
            remark._replace(subject="; ".join(names))
            if remark.about is About.UNREAD
            else remark._replace(owner=", ".join(filter(None, names)))
        )
        for remark, names in lines.items()
    )


def notes(remarks: Iterable[Remark]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sentence(remark) for remark in remarks if remark.is_note))


def sentence(remark: Remark) -> str:
    subject = flag(remark.subject) if remark.about is About.OPTION else remark.subject
    reason = "not modelled" if remark.about is About.UNREAD else in_words(remark.reason)
    if remark.about is About.CHOICE:
        return f"{subject} {reason}."
    whose = f" ({remark.owner})" * bool(remark.owner)
    return (
        f"{subject}{whose}{f': {reason}' * bool(reason)}{' [in the blows back]' * remark.in_reply}"
    )


def _unmet(unmet: Unmet) -> str:
    condition = unmet.condition
    if all(term.subject is Subject.KEYWORD for term in condition.terms):
        enemy = "attacker" if unmet.role is Role.TARGET else "target"
        verb = "is" if condition.negated else "is not"
        return f"the {enemy} {verb} {' or '.join(map(str, condition.terms))}"
    if condition == _HALF_RANGE:
        if unmet.distance is None:
            return "needs --half-range or --range"
        if unmet.reach is None:
            return "the weapon's range is not given; add it, or use --half-range"
        return "beyond half range"
    if condition.is_unknowable and not condition.negated:
        return "a calculator cannot know that; give it a name under rules:, and use --rule"
    if needed(condition) != str(condition):
        return f"needs {needed(condition)}"
    return _PHASES.get(condition, f"only if {condition_in_words(condition)}")
