"""The answers of `play`, in as few words as will do."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import wrap

from msgspec.structs import replace

from mathhammer.model.games import MINE
from mathhammer.report.allocation import in_words
from mathhammer.report.attack import AttackReport
from mathhammer.report.fight import FightReport
from mathhammer.report.rules import omissions
from mathhammer.results import digits
from mathhammer.results.allocation import Allocation, Assignment
from mathhammer.results.attack import Result
from mathhammer.results.game import Asked, Planned, Squad, Standing, Status

HELP = """\
Ask (either army may attack)
  sunforge > rhino          what one attack does
  sunforge [at 6] > rhino   brackets, for this once
  boyz <> kroot             a fight: a charger strikes
                            first, or else the left one
  next                      whom to use now, and at what
  plan                      all who have not yet acted
  more                      the last answer in full
Say what happened
  rhino -7, rhino +2        wounds lost, or regained
  boyz -3 models            or: boyz [7 models left],
                            which counts any leader
  boyz dead                 a leader lives on, unless:
                            boyz + warboss dead
  sunforge done             it has acted (ready: not so)
Until the next turn
  kroot [in cover]          also: at 9, stationary,
                            charged, +1 to hit, rule NAME
  kroot [-1 to be hit]      -1 to hit is for its attacks
  kroot []                  takes those back
Until the next phase
  reach kroot: rhino at 9, boyz
                            all it can attack, for plans
Move on
  melee                     the Fight phase: all act again
  shooting                  back to the Shooting phase
  turn                      a new turn, with shooting
  status, undo, undo 2, help, quit
Tab completes names. A few words of a name will do, and a
number picks a copy: sunforge 2. If both armies have a
unit, say my or their. A leader's wounds go by its name.
Also: plan theirs, next theirs, attach LEADER: UNIT, and
options after a question or a plan: --overwatch, --cp 2."""

_INDENT = "  "
_WITHOUT_A_REACH = "Where no reach is given, every target is taken as in reach."
_NO_CHOICE = ("ranged", "melee")  # the modes of a weapon that serves in both phases
_METRICS = {"points_lost": "points", "slain": "models slain", "destroyed": "units destroyed"}


class Answers:
    """Puts answers into lines for a screen of some `width`, or for a pipe, which has none.

    A screen has short names and broken lines. A pipe has whole names and whole lines.
    """

    def __init__(self, width: int | None) -> None:
        self._width = width

    def lines(self, answer: Asked | Planned | Status) -> list[str]:
        match answer:
            case Asked():
                return self.fitted(self._asked(answer))
            case Planned():
                return self.fitted(self._planned(answer))
        return self.fitted(self._status(answer))

    def fitted(self, lines: Sequence[str]) -> list[str]:
        if (width := self._width) is None:
            return list(lines)

        def broken(line: str) -> list[str]:
            indent = " " * (len(line) - len(line.lstrip(" 0123456789"))) + _INDENT
            return wrap(line, width, subsequent_indent=indent, break_on_hyphens=False) or [""]

        return [part for line in lines for part in broken(line)]

    def _asked(self, asked: Asked) -> list[str]:
        """On a screen, what holds for this turn is named too, so that a stale bracket is seen."""
        report, remarks = report_of(asked), omissions(asked.result)
        if (width := self._width) is None:
            return [report.line(), *(["; ".join(remarks)] if remarks else [])]
        first = " + ".join(map(self._as_it_stands, asked.attackers)) or asked.result.attacker
        second = " + ".join(map(self._as_it_stands, asked.targets)) or asked.result.target
        said = ", ".join(map(_this_turn, asked.attackers + asked.targets)).split(", ")
        said += [f'range {each[3:]}"' for each in said if each.startswith("at ")]
        arrow = "<>" if asked.is_a_fight else ">"
        heading = f"{first} {arrow} {second}{report.circumstances(said)}:"
        lines = [f"{heading} {report.figures()}"]
        if len(lines[0]) > width:
            lines = [heading, *(_INDENT + part for part in report.figures().split("; "))]
        remark, sign = _INDENT + "; ".join(remarks), "... (more)"
        remark = remark if len(remark) <= width else remark[: width - len(sign)] + sign
        return [*lines, remark] if remarks else lines

    def _planned(self, planned: Planned) -> list[str]:
        busy = {each.unit for each in planned.assignments}
        idle = [self._name(planned.units[unit]) for unit in planned.ready if unit not in busy]
        idleness = [f"Nothing to harm in reach: {', '.join(idle)}."] if idle else []
        if not planned.assignments:
            onward = "turn" if planned.melee else "melee or turn"
            return [*idleness, f"No unit is left that can do any harm. Type {onward} to go on."]
        bought = [
            f"Use {each.name} ({each.cp}CP) on {self._name(planned.units[each.unit])}."
            for each in planned.stratagems
        ]
        unsaid = [unit for unit in busy if planned.units[unit].state.reach is None]
        supposed = [_WITHOUT_A_REACH] if unsaid else []
        by_unit = groupby(planned.assignments, lambda each: (each.unit, each.melee))
        activations = [self._activation(list(own), planned) for _, own in by_unit]
        if not planned.whole:
            damage = sum(each.damage for each in planned.assignments)
            return [f"{activations[0]}, for about {damage:.1f} damage", *bought, *supposed]
        lines = [f"{number:>2} {each}" for number, each in enumerate(activations, 1)]
        return [*lines, *bought, *idleness, self._outcome(planned.whole, planned), *supposed]

    def _activation(self, own: Sequence[Assignment], planned: Planned) -> str:
        unit = self._name(planned.units[own[0].unit])
        unit += " in melee" if own[0].melee and not planned.melee else ""
        aimed = [
            replace(
                each,
                target=self._name(planned.targets[each.target]),
                mode="" if each.mode in _NO_CHOICE else each.mode,
            )
            for each in own
        ]
        if len({each.target for each in own}) == 1 and not any(each.mode for each in aimed):
            return f"{unit} > {aimed[0].target}"
        return f"{unit}: {in_words(aimed)}"

    def _outcome(self, whole: Allocation, planned: Planned) -> str:
        chances = [
            f"{self._name(planned.targets[target])} {_chance(result)}"
            for target, result in zip(whole.targets, whole.results, strict=True)
            if result.destroyed.mean >= 0.05
        ]
        total = f"{whole.value:,.{0 if whole.value >= 100 else 1}f}"
        destroyed = f" Destroyed: {', '.join(chances)}." if chances else ""
        return f"Expect {total} {_METRICS.get(whole.metric, whole.metric)}.{destroyed}"

    def _status(self, status: Status) -> list[str]:
        lines = [f"Undone: {line}" for line in status.undone]
        if status.is_a_list or status.is_a_new_phase:
            lines.append(f"Turn {status.turn}, {'melee' if status.melee else 'shooting'}.")
        if not status.is_a_list:
            echoes = (self._squad(each, status.only, "unhurt") for each in status.squads)
            return [*lines, *echoes, *status.notes]
        for side, own in groupby(status.squads, lambda squad: squad[0].member.side):
            squads = list(own)
            dead = [self._name(squad[0]) for squad in squads if not _is_alive(squad)]
            lines.append("Mine" if side == MINE else "Theirs")
            lines += [_INDENT + self._squad(squad) for squad in squads if _is_alive(squad)]
            lines += [f"{_INDENT}Dead: {', '.join(dead)}"] if dead else []
        return lines

    def _squad(self, squad: Squad, only: str = "", if_fresh: str = "") -> str:
        unit, *leaders = squad
        name, reach = " + ".join(map(self._name, squad)), unit.state.reach
        if not _is_alive(squad):
            return f"{name}: dead"
        targets = (t if far is None else f"{t} at {far:g}" for t, far in (reach or {}).items())
        losses = [
            f"{self._name(unit)} dead" if not unit.models else _left(unit, leaders),
            *(f"{self._name(each)} {_left(each)}" for each in leaders if each.state.left),
        ]
        facts = {
            "left": "; ".join(filter(None, losses)),
            "this_turn": f"[{_this_turn(squad)}]" if _this_turn(squad) else "",
            "reach": "" if reach is None else f"reaches {', '.join(targets) or 'nothing'}",
            "done": "done" if unit.state.done else "",
        }
        if only == "this_turn" and not facts[only]:
            return f"{name}: no brackets or reach this turn"
        said = (facts[only] if only else "; ".join(filter(None, facts.values()))) or if_fresh
        return f"{name}: {said}" if said else name

    def _as_it_stands(self, squad: Squad) -> str:
        name = " + ".join(self._name(each) for each in squad if each.models)
        return f"{name} [{_this_turn(squad)}]" if _this_turn(squad) else name

    def _name(self, unit: Standing) -> str:
        return unit.short_name if self._width else unit.member.name


def report_of(asked: Asked) -> AttackReport:
    return (FightReport if asked.is_a_fight else AttackReport)(asked.result)


def _chance(result: Result) -> str:
    return digits.percent(result.destroyed, result.trials, 0)


def _left(unit: Standing, leaders: Sequence[Standing] = ()) -> str:
    """The `leaders` are counted among the models, as they are in "[6 models left]"."""
    if not (left := unit.state.left):
        return ""
    if not left.models:
        return "dead"
    wounds = f"{left.wounds} of {unit.full_wounds} wounds"
    if unit.size == 1:
        return f"{wounds} left"
    standing = left.models + sum(each.models for each in leaders)
    models = f"{standing} of {unit.size + sum(each.size for each in leaders)} models left"
    if any(each.models for each in leaders):
        models += f" ({' + '.join(str(each.models) for each in (unit, *leaders))})"
    return f"{models}, one with {wounds}" if left.wounds else models


def _this_turn(squad: Squad) -> str:
    return ", ".join(filter(None, (each.state.this_turn for each in squad)))


def _is_alive(squad: Squad) -> bool:
    return any(each.models for each in squad)
