"""What a matchup says of its conditions, and of the rules that had no part in it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Origin, unread
from mathhammer.model.units import Force
from mathhammer.reading.questions.matchups import Lists, Roster
from mathhammer.reading.questions.options import SITUATION, Options
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.results import wording
from mathhammer.results.caveats import caveats_in_words
from mathhammer.results.remarks import RuleStatus, Status
from mathhammer.rules.army.attachments import can_attach
from mathhammer.rules.common.rule_status import rule_statuses

_NAMED = 3  # rules on a line, past which they are counted
_ARMY_WIDE = (Origin.ARMY, Origin.DETACHMENT)

Owners = Mapping[str, Sequence[Force]]  # each list's units, under the words for whose they are


def conditions(options: Options) -> tuple[str, ...]:
    """Says what the options have added to the plain question."""
    given = ((name, getattr(options.situation, name)) for name in SITUATION)
    situation = (
        name.replace("_", " ") + ("" if value is True else f" {value}".removesuffix(".0"))
        for name, value in given
        if value and name not in ("shoot", "melee", "charged")
    )
    theirs = (f"their {each}" for each in (*options.target_rule, *options.target_unit))
    return (*situation, *options.rule, *options.unit, *theirs)


def caveats(mine: Roster, owners: Owners) -> Iterator[str]:
    for whose, forces in owners.items():
        own = (each for force in forces for unit in force.units for each in unit.caveats)
        yield from (f"{whose}: {text}" for text in caveats_in_words(own))
    if idle := ", ".join(unit.name for unit in mine.units if can_attach(unit) and not unit.leads):
        yield f"Of yours, these lead nothing (--attach changes that): {idle}."


def not_applied(owners: Owners) -> Iterator[str]:
    for whose, forces in owners.items():
        lines = dict.fromkeys(line for force in forces for line in force.not_applied)
        yield from (f"{whose}: {line}" for line in lines)
    rules = (r for forces in owners.values() for force in forces for r in unread(force.rules))
    if names := _few(rule.name for rule in rules):
        yield f"{names}: not modelled"


def could_add(lists: Lists) -> Iterator[str]:
    """Names each side's rules that wait for an option, with the army's own first."""
    for in_reply in (False, True):
        waiting = sorted(_waiting(lists, in_reply), key=lambda s: s.rule.origin not in _ARMY_WIDE)
        options = ((s.rule.family, wording.needed(s.needs) if s.needs else "") for s in waiting)
        names = [
            f"{name} ({option})" if option else name
            for name, option in options
            if not option or option.startswith("--")
        ]
        whose, switch = ("theirs", "--target-rule") if in_reply else ("yours", "--rule")
        if names:
            yield f"{whose}: {_few(names)}" + f" (by {switch})" * any(not s.needs for s in waiting)


def _waiting(lists: Lists, in_reply: bool) -> Iterator[RuleStatus]:
    mine, theirs = lists.mine.forces, [force for each in lists.theirs for force in each.forces]
    attackers, targets = (theirs, mine) if in_reply else (mine, theirs)
    for phase in lists.phases:
        reader = Reader(lists.options(phase, in_reply=in_reply))
        for force in attackers:
            if ("melee" if phase == "melee" else "ranged") in force.weapon_kinds:
                for each in rule_statuses(reader.scenario(force, targets[0]), set(), fight=False):
                    is_own = each.side is Role.ATTACKER and each.rule.origin is not Origin.STRATAGEM
                    if is_own and each.status is Status.AVAILABLE:
                        yield each


def _few(names: Iterable[str]) -> str:
    own = list(dict.fromkeys(names))
    return ", ".join(own[:_NAMED]) + f" and {len(own) - _NAMED} more" * bool(own[_NAMED:])
