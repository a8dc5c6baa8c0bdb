"""Assigns every weapon of an army to a target, in an order, for the most of a metric."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.allocate.adapting import TURNS, Policy, best_policy, gain_by_playing
from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import (
    Attacker,
    enlisted,
    following,
    labels_in,
    why_idle,
    why_safe,
)
from mathhammer.analysis.allocate.fixed_plan import ROUNDING, FixedPlan, best_fixed_plans
from mathhammer.analysis.allocate.modes import with_modes_settled
from mathhammer.analysis.allocate.runs import Buy
from mathhammer.analysis.allocate.stratagems import best_buys, is_aimed, on_offer
from mathhammer.analysis.allocate.tables import Shots, Tables, by_unit
from mathhammer.analysis.batch import few_collections
from mathhammer.analysis.transitions import tabulable_wounds
from mathhammer.engines.sampling import SILENT, Progress, Sampling
from mathhammer.errors import InputError, MachineError, TooLargeError, located
from mathhammer.model.editions import Family
from mathhammer.model.effects import rule_named
from mathhammer.model.units import Unit
from mathhammer.plan import Floats
from mathhammer.reading.notation import quantities
from mathhammer.reading.questions.batches import Sides, Weights, read_weights
from mathhammer.reading.questions.options import read_metric
from mathhammer.reading.questions.reach import Reach, read_reaches
from mathhammer.reading.text import plain
from mathhammer.results.allocation import Allocation, Assignment, Purchase
from mathhammer.results.attack import ByName, Metric, Result
from mathhammer.results.remarks import About, Remark
from mathhammer.rules.common.setup import SHOTS_ALONE

METRICS = ("points_lost", "points_damage", "damage", "slain", "destroyed")
SPLITS = 2
_MOST_TURNS = 1_000_000
_NO_KERNEL = Remark(
    About.NOTE, "This system does not let compiled code run, so no adaptive turns were played."
)
_A_RIVAL = 0.8  # of the best plan, by the tables, below which no full run could overtake it
_LARGEST_TABLES = 12_000_000  # numbers, in those of single weapons


class UnarmedError(InputError):
    """No unit of the army can attack in the phase that was asked for."""


class Aims(Struct, frozen=True):
    metric: str | None = None
    weights: Weights = None
    reaches: Sequence[Reach] = ()  # by attacker
    cp: int = 0
    splits: int = SPLITS  # the most targets of one unit
    spent: Sequence[str] = ()  # rules that are in use already, and so cannot be bought

    @classmethod
    def read(
        cls,
        sides: Sides,
        metric: str | None,
        weights: Weights,
        reach: Sequence[str],
        cp: object,
        splits: object,
    ) -> "Aims":
        with located("--cp"):
            points = quantities.whole(plain(str(cp)), 0)
        with located("--splits"):
            most = quantities.whole(plain(str(splits)), 1)
        reaches = read_reaches(reach, sides.attacker_labels, sides.target_labels)
        return cls(metric and read_metric(metric), weights, reaches, points, most)


class Turn:
    """An army's attacks in one turn. Each answer is worked out only when it is asked for.

    Tables outlast the turn, so after a casualty only those of the unit that changed are made again.
    """

    @few_collections()
    def __init__(
        self, sides: Sides, aims: Aims, progress: Progress = SILENT, *, exhaustively: bool = True
    ) -> None:
        _check_size(sides)
        self._sides, self._aims, self._progress = sides, aims, progress
        finder, named = sides.reader.rules, sides.reader.options.rule
        # A stratagem that is named is paid for already, and goes to the one unit that gains most.
        self._paid = [name for name in named if finder.is_stratagem(name, sides.attackers)]
        self._on = tuple(name for name in named if name not in self._paid)
        attackers, asked = enlisted(sides, _metric(sides, aims.metric), self._on, aims.reaches)
        if not attackers:
            raise UnarmedError("none of these units has a weapon for this phase.")
        weights = read_weights(aims.weights, sides.targets)
        attackers, self._modes = with_modes_settled(attackers, asked, weights)

        def plan(units: Sequence[Attacker]) -> FixedPlan:
            army, options = Army(units, asked, weights), sides.reader.options
            return FixedPlan(army, aims.splits, options, progress, exhaustively=exhaustively)

        self._enlisted, self._plans = attackers, best_fixed_plans(attackers, plan)
        best = self._plans[0]
        self.army, self.tables, self._runs = best.army, best.tables, best.runs
        self._shots, self._simple = best.shots, best.simple

    def opening(self) -> tuple[Assignment, ...]:
        """Says which unit should attack now, and at what. It is empty if none can do harm."""
        planned = next(iter(by_unit(self.tables, self._shots)), ())
        return self._assignments(self._policy.opening if self._policy else planned)

    def results(self) -> list[Result]:
        """Gives the fixed plan's attack on each target, without the adaptive turns."""
        return self._runs.results(self._shots, [buy for buy, _ in self._bought])

    def value(self) -> float:
        """Gives the fixed plan's mean, without the adaptive turns."""
        bar, buys = _A_RIVAL * self.tables.total(self._shots), [buy for buy, _ in self._bought]
        has_rival = not buys and self.tables.total(self._simple) >= bar
        plans = (self._shots, self._simple) if has_rival else (self._shots,)
        return max(self._runs.value(shots, buys, tie=0) for shots in plans)

    def each_alone(self, target: int) -> dict[int, Floats]:
        """Gives the table of all that each attacker has, for those that can harm the target."""
        tables = self.tables
        whole = {
            unit: tables.aimed(((at, tables.groups[at].copies) for at in groups), target)
            for unit, groups in tables.units.items()
        }
        return {unit: tables.chained(shots, target) for unit, shots in whole.items() if shots}

    @few_collections()
    def allocation(self) -> Allocation:
        army, tables, runs, labels = self.army, self.tables, self._runs, self._sides.target_labels
        if runs.value(self._simple) > runs.value(self._shots) + ROUNDING:
            self._shots = self._simple
        shots = self._shots
        value = bound = runs.value(shots, [buy for buy, _ in self._bought], tie=0)
        if not (
            exhaustive := self._plans[0].exhaustive
            and not (self._plans[1:] or self._bought or self._modes or army.has_other_weapons())
        ):
            # The tables leave out single dice and stratagems, so what those gain is added.
            most = max(plan.tables.upper_bound() for plan in self._plans)
            everything = float(sum(worth.max() for worth in tables.worths))
            bound = max(value, min(everything, most + max(0, value - tables.total(shots))))
        purchases = (
            Purchase(
                rule.name,
                cost,
                army.attackers[unit].label,
                labels[target] if is_aimed(rule) else None,
                gain,
                army.attackers[unit].is_melee,
            )
            for (unit, rule, cost, _, target), gain in self._bought
        )
        gain = self._gain_by_adapting()
        return Allocation(
            edition=str(self._sides.reader.edition),
            metric=army.metric,
            value=value,
            simple_value=runs.value(self._simple, tie=0),
            exhaustive=exhaustive,
            upper_bound=bound,
            assignments=self._assignments(shots),
            stratagems=tuple(purchases),
            modes=tuple(self._modes),
            short_units=_short_names({each.label: each.unit for each in army.attackers}),
            short_targets=_short_names(
                {label: t.units[0] for label, t in zip(labels, self._sides.targets, strict=True)}
            ),
            targets=labels,
            weights=tuple(army.weights),
            results=tuple(self.results()),
            remarks=_idle(self._sides, army, shots)
            + _out_of_reach(self._sides, army, tables)
            + _forgone(self._enlisted, army)
            + _blows_left_out(self._sides)
            + (() if gain else (_NO_KERNEL,)),
            adaptive_value=value + gain.mean if gain else None,
            adaptive_stderr=gain.stderr if gain else None,
            opening=self.opening(),
        )

    @cached_property
    def _policy(self) -> Policy | None:
        return best_policy(self.army, self.tables, self._shots)

    @cached_property
    def _bought(self) -> list[tuple[Buy, float]]:
        army, shots, cp = self.army, self._shots, self._aims.cp
        if not (cp or self._paid):
            return []
        offers = on_offer(army, shots, self._sides.reader.rules, self._on, self._paid, cp)
        is_called, spent = self._sides.reader.rules.is_called, self._aims.spent
        unused = [buy for buy in offers if not any(is_called(name, buy.rule) for name in spent)]
        return best_buys(army, self.tables, shots, unused, cp)

    def _gain_by_adapting(self) -> Metric | None:
        if self._policy:
            return Metric(self._policy.gain)
        options = self._sides.reader.options
        sampling = Sampling(min(options.trials or TURNS, _MOST_TURNS), seed=options.seed)
        try:
            return gain_by_playing(
                self.tables, self._plans[0].volleys, self._shots, sampling, self._progress
            )
        except MachineError:
            return None

    def _assignments(self, shots: Shots) -> tuple[Assignment, ...]:
        """Names the shots. Like weapons of several models are one assignment if they follow on."""
        army, found = self.army, list[Assignment]()
        for shot, damage in zip(shots, self.tables.damage_of_each(shots), strict=True):
            attacker = army.attackers[army.groups[shot.group].unit]
            target, melee = self._sides.target_labels[shot.target], attacker.is_melee
            for named in army.names(shot):
                weapon, count, share = named[:3]
                new = Assignment(
                    attacker.label, weapon, count, target, melee, damage * share, *named[3:]
                )
                if found and replace(found[-1], count=count, damage=new.damage) == new:
                    last = found.pop()
                    new = replace(new, count=last.count + count, damage=last.damage + new.damage)
                found.append(new)
        return tuple(found)


def _blows_left_out(sides: Sides) -> tuple[Remark, ...]:
    """The attacks cannot say so themselves, as a plan's shooters carry no melee weapons."""
    asked = sides.reader.options.situation
    is_modern = sides.reader.edition.family is Family.MODERN
    shots_alone = is_modern and asked.shoot and asked.charged and not asked.melee
    return (Remark(About.NOTE, SHOTS_ALONE),) * shots_alone


def _idle(sides: Sides, army: Army, shots: Shots) -> tuple[Remark, ...]:
    busy = {army.attackers[army.groups[shot.group].unit].label for shot in shots}
    return tuple(
        Remark(About.OMISSION, label, why_idle(force, sides.reader.options.situation))
        for label, force in zip(sides.attacker_labels, sides.attackers, strict=True)
        if busy.isdisjoint(labels_in(force, label))
    )


def _out_of_reach(sides: Sides, army: Army, tables: Tables) -> tuple[Remark, ...]:
    """Names the targets that nothing can harm, which a plan would otherwise seem to pass over."""
    harmed, remarks = tables.targets_of(range(len(tables.groups))), []
    for at, label in enumerate(sides.target_labels):
        if at not in harmed and ((cause := why_safe(army.targets[at])) or harmed):
            why = "no unit can both reach and harm it" + (f" ({cause})" if cause else "")
            remarks.append(Remark(About.OMISSION, f"attacks on {label}", why))
    return tuple(remarks)


def _forgone(attackers: Sequence[Attacker], army: Army) -> tuple[Remark, ...]:
    """Names the rules that units did without, so as to split their fire."""
    remarks = (
        Remark(About.OMISSION, rule_named(e), f"{was.label} gains more by splitting its fire")
        for was, now in zip(attackers, army.attackers, strict=True)
        if was is not now
        for e in following(was.unit)
    )
    return tuple(dict.fromkeys(remarks))


def _short_names(units: dict[str, Unit]) -> ByName[str]:
    """Calls each led unit by its bodyguard's name, unless another unit would answer to that."""
    short = {label: unit.short_name or label for label, unit in units.items()}
    uses = Counter(short.values())
    return ByName({label: name if uses[name] == 1 else label for label, name in short.items()})


def _metric(sides: Sides, asked: str | None) -> str:
    uncosted = [
        target.name for target in sides.targets if any(m.cost is None for m in target.models)
    ]
    if asked is None:
        return "damage" if uncosted else "points_lost"
    if asked not in METRICS:
        raise InputError(
            f"--metric: allocate cannot plan for {asked}. Use one of {', '.join(METRICS)}."
        )
    if asked == "points_damage" and sides.reader.edition.family is not Family.MODERN:
        raise InputError("--metric: points_damage is for 9e and later. Use points_lost.")
    if asked in ("points_lost", "points_damage") and uncosted:
        raise InputError(
            f"--metric: {asked} needs a cost for {uncosted[0]}. Add points: to a unit, or "
            '"80pts" to a stat line.'
        )
    return asked


def _check_size(sides: Sides) -> None:
    units = [unit for force in sides.attackers for unit in force.units]
    if max(len(units), len(sides.targets)) > limits.ALLOCATION_UNITS:
        raise TooLargeError(
            f"allocate takes {limits.ALLOCATION_UNITS} units a side at most. Name fewer."
        )
    wounds = list(map(tabulable_wounds, sides.targets))
    weapons = sum(
        len({p.name for m in unit.models for w in m.weapons for p in w.profiles}) for unit in units
    )
    if weapons * sum((each + 1) ** 2 for each in wounds) > _LARGEST_TABLES:
        raise TooLargeError(
            f"{weapons} kinds of weapon into {sum(wounds):,} wounds need too large tables. "
            "Name fewer units, or smaller targets."
        )
