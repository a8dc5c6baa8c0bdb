"""Spends Command Points on the stratagems that gain a plan most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import Attacker, attacked_by, is_once_only
from mathhammer.analysis.allocate.runs import Buy, Runs
from mathhammer.analysis.allocate.tables import Shots
from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Rule, RuleInPlay
from mathhammer.reading.questions.rules_in_play import RuleFinder
from mathhammer.results.remarks import Status
from mathhammer.rules.common.rule_status import rule_statuses

_USERS = 3  # of one stratagem, that are kept on the shortlist
_SHORTLIST = 14  # of which every affordable set is weighed
_TRIED = 4  # sets, which are run in full
_WORTHWHILE = 1e-6


def on_offer(
    army: Army, shots: Shots, finder: RuleFinder, on: tuple[str, ...], paid: Sequence[str], cp: int
) -> Iterator[Buy]:
    """`on` are the rules that are switched on, and `paid` the stratagems that cost nothing more."""
    aims: dict[int, dict[int, None]] = {}
    for shot in shots:
        aims.setdefault(army.groups[shot.group].unit, {})[shot.target] = None
    throwers = Counter[tuple[str, int]]()
    for at, own in aims.items():
        attacker = army.attackers[at]
        for name, rule in finder.stratagems(attacker.written).items():
            is_paid = any(finder.is_called(each, rule) for each in paid)
            cost, targets = 0 if is_paid else rule.cp or 0, list(own)
            if not (is_paid or (cp and cost <= cp)):
                continue
            if not attacker.is_melee and all(effect.mortals for effect in rule.effects):
                # They may go at any target, and are the same whoever deals them.
                in_reach = [t for t in range(len(army.targets)) if t in attacker.reach]
                targets = [t for t in in_reach if throwers[name, t] < 2]
                throwers.update((name, target) for target in targets)
            targets = [target for target in targets if _could_gain(army, attacker, rule, target)]
            if targets:
                force = finder.in_play(attacker.written, Role.ATTACKER, (*on, name), only=True)
                each = targets if is_aimed(rule) else targets[:1]
                yield from (Buy(at, rule, cost, force, target) for target in each)


def best_buys(
    army: Army, runs: Runs, shots: Shots, offers: Iterator[Buy], cp: int
) -> list[tuple[Buy, float]]:
    """Each with what it gains by itself. A unit takes one at most, and each is once a phase."""
    plain = runs.value(shots)
    rated = [(buy, runs.value(shots, [buy]) - plain) for buy in offers]
    best: dict[tuple[int, str], tuple[Buy, float]] = {}
    for buy, gain in sorted(rated, key=lambda pair: -pair[1] / max(pair[0].cost, 0.1)):
        if gain > _WORTHWHILE and sum(name == buy.rule.name for _, name in best) < _USERS:
            best.setdefault((buy.unit, buy.rule.name), (buy, gain))

    def is_legal(buys: Sequence[Buy]) -> bool:
        uses = {(buy.rule.name, army.attackers[buy.unit].is_melee) for buy in buys}
        units = {buy.unit for buy in buys}
        return sum(buy.cost for buy in buys) <= cp and len(buys) == len(uses) == len(units)

    shortlist = list(best.values())[:_SHORTLIST]
    sets = (each for size in range(len(shortlist) + 1) for each in combinations(shortlist, size))
    legal = [each for each in sets if is_legal([buy for buy, _ in each])]
    legal.sort(key=lambda each: -sum(gain for _, gain in each))
    return list(max(legal[:_TRIED], key=lambda each: runs.value(shots, [buy for buy, _ in each])))


def is_aimed(rule: Rule) -> bool:
    return any(map(is_once_only, rule.effects))


def _could_gain(army: Army, attacker: Attacker, rule: Rule, target: int) -> bool:
    force = replace(attacker.force, rules=(RuleInPlay(rule, waiting=rule.effects),))
    scenario = attacked_by(army.targets[target], [attacker._replace(force=force)])
    return next(rule_statuses(scenario, set(), fight=False)).status is Status.AVAILABLE
