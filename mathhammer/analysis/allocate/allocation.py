"""Assigns every weapon of an army to a target, in an order, for the most of a metric."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from mathhammer import limits
from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import attackers_of, single_uses
from mathhammer.analysis.allocate.ordering import best_order
from mathhammer.analysis.allocate.runs import Runs
from mathhammer.analysis.allocate.search import annealed, every_plan
from mathhammer.analysis.allocate.stratagems import best_buys, is_aimed, on_offer
from mathhammer.analysis.allocate.tables import Shots, Tables
from mathhammer.analysis.allocate.tabulating import tabulated
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError, TooLargeError, located
from mathhammer.reading.notation import quantities
from mathhammer.reading.questions.batches import Sides, Weights, read_metric, read_weights
from mathhammer.reading.questions.reach import read_reaches
from mathhammer.reading.text import plain
from mathhammer.results.allocation import Allocation, Assignment, Purchase
from mathhammer.results.remarks import About, Remark

METRICS = ("points_lost", "damage", "slain", "destroyed")
_MOST_RUN = 60  # plans of a small case that are run in full
_WITH_DICE = 8  # and the fewest, where the tables miss a single re-roll
_SAFETY = 2  # times the tables' worst error so far
_ROUNDING = 1e-11
_LARGEST_TABLES = 12_000_000  # numbers, in those of single weapons


@dataclass(frozen=True, slots=True)
class Aims:
    metric: str | None = None
    weights: Weights = None
    reaches: Sequence[Container[int]] = ()  # by attacker, the targets that it may attack
    cp: int = 0

    @classmethod
    def read(
        cls, sides: Sides, metric: str | None, weights: Weights, reach: Sequence[str], cp: object
    ) -> "Aims":
        with located("--cp"):
            points = quantities.whole(plain(str(cp)), 0)
        reaches = [
            set(own) for own in read_reaches(reach, sides.attacker_labels, sides.target_labels)
        ]
        return cls(metric and read_metric(metric), weights, reaches, points)


def allocate(
    sides: Sides, aims: Aims, progress: Progress, *, exhaustively: bool = True
) -> Allocation:
    _check_size(sides)
    finder, named = sides.reader.rules, sides.reader.options.rule
    # A stratagem that is named is paid for already, and goes to the one unit that gains most.
    paid = [name for name in named if finder.is_stratagem(name, sides.attackers)]
    on = tuple(name for name in named if name not in paid)
    army = _enlisted(sides, aims, on, progress)
    tables = tabulated(army, progress)
    runs = Runs(army, tables, sides.reader.options)

    simple = tuple(s for s in army.simple if s.target in dict(tables.groups[s.group].aims))
    shots, exhaustive = _searched(army, tables, runs, simple, exhaustively)
    if runs.value(simple) > runs.value(shots) + _ROUNDING:
        shots = simple
    offers = on_offer(army, shots, finder, on, paid, aims.cp)
    bought = best_buys(army, runs, shots, offers, aims.cp) if aims.cp or paid else []
    buys = [buy for buy, _ in bought]
    value = bound = runs.value(shots, buys, tie=0)
    if not (exhaustive := exhaustive and not (bought or army.has_other_weapons)):
        # The tables leave out single dice and stratagems, so what those gain is added.
        bound = max(value, tables.upper_bound() + max(0, value - tables.total(shots)))

    labels = sides.target_labels
    purchases = (
        Purchase(
            rule.name,
            cost,
            army.attackers[unit].label,
            labels[target] if is_aimed(rule) else None,
            gain,
        )
        for (unit, rule, cost, _, target), gain in bought
    )
    return Allocation(
        edition=str(sides.reader.edition),
        metric=army.metric,
        value=value,
        simple_value=runs.value(simple, tie=0),
        exhaustive=exhaustive,
        upper_bound=bound,
        assignments=tuple(_assignments(army, tables, shots, labels)),
        stratagems=tuple(purchases),
        targets=labels,
        weights=tuple(army.weights),
        results=tuple(runs.results(shots, buys)),
        remarks=_idle(sides, army, shots),
    )


def _enlisted(sides: Sides, aims: Aims, rules: tuple[str, ...], progress: Progress) -> Army:
    metric, anyone = _metric(sides, aims.metric), sides.attackers[0]
    targets = [sides.reader.scenario(anyone, target, metric=metric) for target in sides.targets]
    reaches = aims.reaches or [range(len(targets))] * len(sides.attackers)
    attackers = list(attackers_of(sides, targets[0], reaches, rules))
    if not attackers:
        raise InputError("none of these units has a weapon for this phase.")
    army = Army(attackers, targets, read_weights(aims.weights, sides.targets))
    for at in range(len(attackers)):
        army.enlist(at)
        progress.advance(at + 1, 3 * len(attackers))
    return army


def _searched(
    army: Army, tables: Tables, runs: Runs, simple: Shots, exhaustively: bool
) -> tuple[Shots, bool]:
    """The best plan, and whether every other was ruled out."""
    if (plans := every_plan(tables) if exhaustively else None) is None:
        return annealed(tables, simple), False
    # The tables take weapons one by one, so the leaders are run in full until none could catch up.
    shares_dice = any(single_uses(attacker.unit) for attacker in army.attackers)
    best, value, error = simple, -1.0, 0.0
    for count, (most, plan) in enumerate(plans):
        if most + _SAFETY * error <= value + _ROUNDING and count >= (
            _WITH_DICE if shares_dice else 2
        ):
            break
        if count == _MOST_RUN:
            return best, False
        shots = best_order(tables, plan)
        in_full = runs.value(shots)
        error = max(error, abs(in_full - tables.total(shots)))
        if in_full > value + _ROUNDING:
            best, value = shots, in_full
    return best, True


def _assignments(
    army: Army, tables: Tables, shots: Shots, targets: Sequence[str]
) -> list[Assignment]:
    """Like weapons in the hands of different models are one assignment, if they follow on."""
    found: list[Assignment] = []
    for shot, damage in zip(shots, tables.damage_of_each(shots), strict=True):
        attacker, weapons = army.attackers[army.groups[shot.group].unit], army.names(shot)
        for weapon, label, count, share in weapons:
            new = Assignment(
                attacker.label,
                weapon,
                count,
                targets[shot.target],
                attacker.is_melee,
                damage * share,
                label,
            )
            if found and replace(found[-1], count=count, damage=new.damage) == new:
                last = found.pop()
                new = replace(new, count=last.count + count, damage=last.damage + new.damage)
            found.append(new)
    return found


def _idle(sides: Sides, army: Army, shots: Shots) -> tuple[Remark, ...]:
    busy = {army.attackers[army.groups[shot.group].unit].label for shot in shots}
    return tuple(
        Remark(About.OMISSION, label, "it can harm no target within its reach")
        for label, force in zip(sides.attacker_labels, sides.attackers, strict=True)
        if busy.isdisjoint((label, *(unit.name for unit in force.units)))
    )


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
    if asked == "points_lost" and uncosted:
        raise InputError(
            f"--metric: points_lost needs a cost for {uncosted[0]}. Add points: to a unit, or "
            '"80pts" to a stat line.'
        )
    return asked


def _check_size(sides: Sides) -> None:
    units = [unit for force in sides.attackers for unit in force.units]
    if max(len(units), len(sides.targets)) > limits.ALLOCATION_UNITS:
        raise TooLargeError(
            f"allocate takes {limits.ALLOCATION_UNITS} units a side at most. Name fewer."
        )
    wounds = [sum(m.count * (m.hull_points or m.wounds) for m in t.models) for t in sides.targets]
    if max(wounds) > limits.TABLE_WOUNDS:
        raise TooLargeError(
            f"a target has {max(wounds):,} wounds, and the limit is {limits.TABLE_WOUNDS}. "
            "Use fewer models."
        )
    weapons = sum(
        len({p.name for m in unit.models for w in m.weapons for p in w.profiles}) for unit in units
    )
    if weapons * sum((each + 1) ** 2 for each in wounds) > _LARGEST_TABLES:
        raise TooLargeError(
            f"{weapons} kinds of weapon into {sum(wounds):,} wounds need too large tables. "
            "Name fewer units, or smaller targets."
        )
