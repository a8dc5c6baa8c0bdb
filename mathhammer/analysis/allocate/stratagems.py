"""Spends Command Points on the stratagems that gain a plan most, as tables price them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from msgspec.structs import replace

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import (
    Attacker,
    attacked_by,
    is_for_one_target,
    left_alone,
    without_shared_dice,
)
from mathhammer.analysis.allocate.runs import Buy
from mathhammer.analysis.allocate.tables import TIE, Shots, Tables, by_target, by_unit
from mathhammer.analysis.transitions import carry_over
from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Rule, RuleInPlay
from mathhammer.model.units import Force
from mathhammer.plan import Floats
from mathhammer.reading.questions.rules_in_play import RuleFinder
from mathhammer.reading.questions.stratagems import why_barred
from mathhammer.results.remarks import Status
from mathhammer.rules.army.switching import sure_effects
from mathhammer.rules.common.rule_status import rule_statuses

_USERS = 3  # of one stratagem, that are kept on the shortlist
_SHORTLIST = 14  # of which every affordable set is weighed
_TRIED = 8  # sets, whose stratagems are priced together
_WORTHWHILE = 1e-6
_TRIFLE = 0.01  # of the best gain, below which a Command Point is better kept


def on_offer(
    army: Army, shots: Shots, finder: RuleFinder, on: tuple[str, ...], paid: Sequence[str], cp: int
) -> Iterator[Buy]:
    """Yields each use of a stratagem. The rules named `on` are on, and those `paid` are free."""
    aims: dict[int, dict[int, None]] = {}
    for shot in shots:
        aims.setdefault(army.groups[shot.group].unit, {})[shot.target] = None
    throwers = Counter[tuple[str, int]]()
    for at, own in aims.items():
        attacker = army.attackers[at]
        for name, whole in finder.stratagems(attacker.force).items():
            is_paid = any(finder.is_called(each, whole) for each in paid)
            cost, targets = 0 if is_paid else whole.cp or 0, list(own)
            if not (is_paid or (cp and cost <= cp and not whole.opponents_turn)):
                continue
            rule = _as_bought(whole, [whole], attacker.force, is_paid)
            if not attacker.is_melee and all(effect.mortals for effect in rule.effects):
                # They may go at any target, and are the same whoever deals them.
                targets = [t for t in sorted(attacker.reach) if throwers[name, t] < 2]
            targets = [target for target in targets if _could_gain(army, attacker, rule, target)]
            throwers.update((name, target) for target in targets)
            if targets:
                force = finder.in_play(attacker.force, Role.ATTACKER, (*on, name), only=True)
                parts = (own.rule for own in force.rules if own.active)
                rule = _as_bought(whole, parts, attacker.force, is_paid)
                each = targets if is_aimed(rule) else targets[:1]
                yield from (Buy(at, rule, cost, force, target) for target in each)


def _as_bought(stratagem: Rule, on: Iterable[Rule], force: Force, is_named: bool) -> Rule:
    """Gives a stratagem the effects of all its parts that are `on`.

    A player who names it vouches for their conditions. Otherwise only those count that are sure.
    """
    parts = [r for r in on if (r.origin, r.family) == (stratagem.origin, stratagem.family)]
    effects = (part.effects if is_named else sure_effects(part, force) for part in parts)
    return replace(stratagem, effects=tuple(chain(*effects)))


def best_buys(
    army: Army, tables: Tables, shots: Shots, offers: Sequence[Buy], cp: int
) -> list[tuple[Buy, float]]:
    """Gives each with what it gains by itself. A unit takes one, and each is used once a phase."""
    dice = tables.main_targets(shots)
    prices = [
        _Prices(army, tables, target, by_target(shots).get(target, ()), offers, dice)
        for target in range(len(army.targets))
    ]

    def gain(*chosen: int) -> float:
        return sum(each.gain(chosen) for each in prices)

    gains = list(map(gain, range(len(offers))))
    trifle = max(_TRIFLE * max(gains, default=0), tables.trifle(tables.total(shots)))
    best: dict[tuple[int, str], int] = {}
    for at in sorted(range(len(offers)), key=lambda at: -gains[at] / max(offers[at].cost, 0.1)):
        family = offers[at].rule.family
        least = max(_WORTHWHILE, trifle if offers[at].cost else 0)
        if gains[at] > least and sum(name == family for _, name in best) < _USERS:
            best.setdefault((offers[at].unit, family), at)

    def is_legal(buys: Sequence[Buy]) -> bool:
        uses = {(buy.rule.family, army.attackers[buy.unit].is_melee) for buy in buys}
        units = {buy.unit for buy in buys}
        return sum(buy.cost for buy in buys) <= cp and len(buys) == len(uses) == len(units)

    legal: list[tuple[int, ...]] = [()]
    for at in list(best.values())[:_SHORTLIST]:
        legal += [(*own, at) for own in legal if is_legal([offers[each] for each in (*own, at)])]
    legal.sort(key=lambda own: -sum(gains[at] for at in own))
    return [(offers[at], gains[at]) for at in max(legal[:_TRIED], key=lambda own: gain(*own))]


def is_aimed(rule: Rule) -> bool:
    return any(map(is_for_one_target, rule.effects))


class _Prices:
    """The attacks on one target as a table for each unit, and another for each of its offers."""

    def __init__(
        self,
        army: Army,
        tables: Tables,
        target: int,
        shots: Shots,
        offers: Sequence[Buy],
        dice: dict[int | None, int],
    ) -> None:
        units = {tables.groups[own[0].group].unit: own for own in by_unit(tables, shots)}
        self._offers = {
            at: buy.unit
            for at, buy in enumerate(offers)
            if buy.target == target
            or (buy.unit in units and not all(map(is_for_one_target, buy.rule.effects)))
        }
        if not self._offers:
            return

        def making(unit: int) -> Attacker:
            return army.making(unit, units.get(unit, ()), target, has_dice=dice[unit] == target)

        attackers = [
            *map(making, units),
            *(offers[at].used_by(making(unit), target) for at, unit in self._offers.items()),
        ]
        asked = without_shared_dice(army.targets[target])
        carried = carry_over([left_alone(asked), *(attacked_by(asked, [a]) for a in attackers)])
        self._plain = dict(zip(units, carried.matrices[1:], strict=False))
        self._bought = dict(zip(self._offers, carried.matrices[1 + len(units) :], strict=True))
        self._scores = army.weights[target] * carried.metrics[army.metric]
        self._scores += TIE * carried.metrics["damage"]
        self._without = self._value({})

    def gain(self, chosen: Sequence[int]) -> float:
        """Gives what these offers add together, by their places."""
        bought = {self._offers[at]: self._bought[at] for at in chosen if at in self._offers}
        return self._value(bought) - self._without if bought else 0

    def _value(self, bought: dict[int, Floats]) -> float:
        """Rates the attacks with these offers. A unit that only throws something goes first."""
        chances = np.eye(1, len(self._scores))[0]
        throws = {unit: each for unit, each in bought.items() if unit not in self._plain}
        for matrix in (throws | self._plain | bought).values():
            chances = chances.dot(matrix)
        return float(chances.dot(self._scores))


def _could_gain(army: Army, attacker: Attacker, rule: Rule, target: int) -> bool:
    attacker = attacker.facing(target)
    force = replace(attacker.force, rules=(RuleInPlay(rule, waiting=rule.effects),))
    scenario = attacked_by(army.targets[target], [attacker._replace(force=force)])
    if why_barred(rule, scenario.edition, scenario.situation_of(0)):
        return False
    return next(rule_statuses(scenario, set(), fight=False)).status is Status.AVAILABLE
