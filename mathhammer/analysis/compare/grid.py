"""The rows and columns of a comparison, and the scenario of each cell."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from mathhammer.analysis.scoring import Measure
from mathhammer.analysis.twins import first_of_each
from mathhammer.errors import InputError, located
from mathhammer.memo import by_identity
from mathhammer.model.effects import Role, Scope
from mathhammer.model.named_rules import RuleInPlay
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.reading.notation.effects import read_abilities
from mathhammer.reading.questions.batches import Sides, Weights, read_weights
from mathhammer.reading.questions.rules_in_play import Offer
from mathhammer.reading.questions.scenarios import AS_ASKED, WhatIf
from mathhammer.reading.questions.sweeps import Sweep, read_sweep
from mathhammer.results.remarks import Status
from mathhammer.rules.common.phases import phases
from mathhammer.rules.common.rule_status import rule_statuses

PHASES = {"shooting": "ranged", "melee": "melee"}  # each with its kind of weapon


class Question(Struct, frozen=True):
    measure: Measure = field(default_factory=Measure)
    tries: Sequence[str] = ()
    target_tries: Sequence[str] = ()
    sweeps: Sequence[str] = ()
    weights: Weights = None
    sort: bool = False
    try_rules: bool = False
    durability: bool = False


class Swept(NamedTuple):
    sweep: Sweep
    value: float


class RowPlan(Struct, frozen=True):
    swept: Swept | None
    attacker: int  # its place among the sides
    phase: str | None  # if the attackers do not share one
    what_if: WhatIf = AS_ASKED
    offer: Offer | None = None  # that the what-if takes up


class ColumnPlan(NamedTuple):
    target: int
    swept: Swept | None


class Grid:
    def __init__(self, sides: Sides, question: Question, *, by_phase: bool = True) -> None:
        if question.sweeps and question.weights is not None:
            raise InputError("--weights shape the overall column, which a --sweep lacks. Drop one.")
        self.sides, self.question = sides, question
        self.weights = read_weights(question.weights, sides.targets)
        down, across = _sweeps(question.sweeps)
        self.columns = [ColumnPlan(*each) for each in product(range(len(sides.targets)), across)]
        entrants = (
            self._by_phase() if by_phase else [(at, None) for at in range(len(sides.attackers))]
        )
        plain = [RowPlan(swept, *entrant) for swept, entrant in product(down, entrants)]
        tries = _what_ifs(question)
        self.rows = [
            each
            for row in plain
            for each in (
                *(replace(row, what_if=tried) for tried in tries),
                *self._rules_to_try(row),
            )
        ]

    def distinct(self) -> tuple[list[RowPlan], list[ColumnPlan]]:
        """Maps duplicates to their first copy, so that each is worked out once."""
        attackers, targets = map(first_of_each, (self.sides.attackers, self.sides.targets))
        return (
            [replace(row, attacker=attackers[row.attacker]) for row in self.rows],
            [column._replace(target=targets[column.target]) for column in self.columns],
        )

    def scenario(self, row: RowPlan, column: ColumnPlan) -> Scenario:
        attacker, target = self.sides.attackers[row.attacker], self.sides.targets[column.target]
        metric = self.question.measure.metric
        scenario = self.sides.reader.scenario(attacker, target, row.what_if, metric)
        if row.phase:
            scenario = replace(scenario, situation=_in_phase(scenario.situation, row.phase))
        for sweep, value in filter(None, (row.swept, column.swept)):
            scenario = sweep.apply(scenario, value)
        return scenario

    def _by_phase(self) -> list[tuple[int, str | None]]:
        """Shots are never ranked against blows: if both would be there, each unit is in each."""
        armed = [at for at, force in enumerate(self.sides.attackers) if force.weapon_kinds]
        bare = (self.scenario(RowPlan(None, at, None), ColumnPlan(0, None)) for at in armed)
        if len(set(map(phases, bare))) < 2:
            return [(at, None) for at in range(len(self.sides.attackers))]
        return [
            (at, phase)
            for phase, kind in PHASES.items()
            for at, force in enumerate(self.sides.attackers)
            if kind in (force.weapon_kinds or {"ranged"})
        ]

    def _rules_to_try(self, row: RowPlan) -> Iterator[RowPlan]:
        """The target's are tried too, if there is only one. Each that is on is tried off."""
        if not self.question.try_rules:
            return
        scenarios = [self.scenario(row, column) for column in self.columns]
        statuses = [each for s in scenarios for each in rule_statuses(s, set(), fight=False)]
        forces = {Role.ATTACKER: (self.sides.attackers[row.attacker], scenarios[0].attacker)}
        if len(self.sides.targets) == 1:
            forces[Role.TARGET] = self.sides.targets[0], scenarios[0].target
        for side, (force, in_play) in forces.items():
            waiting = {each.rule for each in in_play.rules if each.waiting}
            rules = [
                each.rule
                for each in statuses
                if each.side is side and each.status is Status.AVAILABLE and each.rule in waiting
            ]
            for offer in self.sides.reader.rules.on_offer(force, side, rules):
                yield replace(row, what_if=_taking(offer, side), offer=offer)
            on = (
                each
                for each in in_play.rules
                if _can_matter(each, side) and not self.question.durability
            )
            for name in dict.fromkeys(each.rule.name for each in on):
                tried = (
                    WhatIf(without=(name,))
                    if side is Role.ATTACKER
                    else WhatIf(target_without=(name,))
                )
                yield replace(row, what_if=tried, offer=Offer(name))


def _can_matter(rule: RuleInPlay, side: Role) -> bool:
    """Whether any effect that is on is for that side, or is inflicted on the other."""
    other = Role.TARGET if side is Role.ATTACKER else Role.ATTACKER
    return any(e.kind.role is not other or e.scope is Scope.ENEMY for e in rule.active)


def _taking(offer: Offer, side: Role) -> WhatIf:
    rules, detachments = ((), (offer.name,)) if offer.is_a_detachment else ((offer.name,), ())
    if side is Role.ATTACKER:
        return WhatIf(rules=rules, detachments=detachments)
    return WhatIf(target_rules=rules, target_detachments=detachments)


@by_identity(64)
def _in_phase(situation: Situation, phase: str) -> Situation:
    return replace(situation, melee=phase == "melee", shoot=phase != "melee")


def _sweeps(texts: Sequence[str]) -> list[list[Swept | None]]:
    """Gives the values down the rows and across the columns. A single sweep goes across."""
    with located("--sweep"):
        sweeps = [read_sweep(text) for text in texts]
        if len(sweeps) > 2 or len({sweep.name for sweep in sweeps}) < len(sweeps):
            raise InputError("sweep one figure, or two different ones.")
    axes: list[list[Swept | None]] = [[None], [None]]
    return (axes + [[Swept(sweep, value) for value in sweep.values] for sweep in sweeps])[-2:]


def _what_ifs(question: Question) -> list[WhatIf]:
    with located("--try"):
        buffs = [WhatIf(buffs=read_abilities([text], "")) for text in question.tries]
    with located("--target-try"):
        defences = [WhatIf((), read_abilities([text], "")) for text in question.target_tries]
    return list(dict.fromkeys((AS_ASKED, *buffs, *defences)))
