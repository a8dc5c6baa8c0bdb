"""Finds the rules that --rule, --target-rule and --no-rule name."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Origin, Rule, RuleInPlay
from mathhammer.model.units import Force, Unit
from mathhammer.reading.matching import Fit, find
from mathhammer.reading.profiles.army_rules import lent
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.stratagems import RENAMED, core_stratagems, why_barred
from mathhammer.reading.questions.switching import Switches, rules_of, switched, why_unable

_OTHER_NAMES = {a: (b,) for pair in RENAMED.items() for a, b in (pair, pair[::-1])}


class RuleFinder:
    """`further` gives the rules that a unit does not have, but that its faction could give it."""

    def __init__(
        self, options: Options, edition: Edition, further: Callable[[Unit], Iterable[Rule]]
    ) -> None:
        self._options, self._edition, self._further = options, edition, further
        self._known: dict[tuple[int, Role, tuple[str, ...]], tuple[Force, Force]] = {}

    def check(self, attackers: Sequence[Force], targets: Sequence[Force]) -> None:
        """Each name must fit a rule of at least one of the sides that it is for."""
        options = self._options
        for flag, names, forces, role in (
            ("--rule", options.rule, attackers, Role.ATTACKER),
            ("--target-rule", options.target_rule, targets, Role.TARGET),
            ("--no-rule", options.no_rule, (*attackers, *targets), None),
        ):
            units = [unit for force in forces for unit in force.units]
            for name in names:
                if not any(
                    self._find(name, u, role) if role else _fitting(name, rules_of(u))
                    for u in units
                ):
                    raise self._unknown(flag, name, units, role)

    def in_play(
        self, force: Force, role: Role, more: tuple[str, ...] = (), *, only: bool = False
    ) -> Force:
        """With its rules on or off. In a fight, `role` says which side's names count.

        `more` are switched on beside the options' names or, if `only`, in their place.
        """
        given = self._options.rule if role is Role.ATTACKER else self._options.target_rule
        more = more if only else given + more
        asked = id(force), role, more
        if asked not in self._known:  # the force is kept, so that its id is not reused
            self._known[asked] = force, self._switched(force, role, more)
        return self._known[asked][1]

    def on_offer(self, force: Force, role: Role) -> dict[str, Rule]:
        """The stratagems that it could use but does not have, by the names that find them."""
        offered: dict[object, Rule] = {}
        for unit in force.units:
            further = (rule for rule in self._further(unit) if rule.origin is Origin.STRATAGEM)
            has_detachment = any(rule.detachment for rule in unit.army_rules)
            for rule in (
                *core_stratagems(unit, self._edition, role),
                *(() if has_detachment else further),
            ):
                if not (self._why_not(unit, rule) or any(own.rule == rule for own in force.rules)):
                    offered.setdefault((rule.name, rule.effects), rule)
        names = Counter(rule.name for rule in offered.values())
        return {r.name if names[r.name] == 1 else r.full_name: r for r in offered.values()}

    def stratagems(self, force: Force) -> dict[str, Rule]:
        """The core ones and its own detachment's that it could use as an attacker, by name."""
        return {
            rule.name: rule
            for unit in force.units
            for rule in (
                *core_stratagems(unit, self._edition, Role.ATTACKER),
                *rules_of(unit),
                *self._named_stratagems(unit),
            )
            if rule.origin is Origin.STRATAGEM and not self._why_not(unit, rule)
        }

    def is_stratagem(self, name: str, forces: Sequence[Force]) -> bool:
        found = (self._find(name, unit, Role.ATTACKER) for force in forces for unit in force.units)
        return any(rule and rule.origin is Origin.STRATAGEM for rule in found)

    def is_called(self, name: str, rule: Rule) -> bool:
        return bool(_named(name, [rule]) or _fitting(name, [rule]))

    def listed(
        self, forces: Sequence[Force]
    ) -> tuple[dict[str, list[RuleInPlay]], list[RuleInPlay]]:
        """Each side's own rules and then those that they share; and what else they could have."""
        sections: dict[str, dict[Rule, RuleInPlay]] = {}
        shared: dict[Rule, RuleInPlay] = {}
        further: dict[Rule, RuleInPlay] = {}
        for force in forces:
            own = {rule for model in force.models for rule in model.rules}
            for each in self.in_play(force, Role.ATTACKER).rules:
                (sections.setdefault(force.name, {}) if each.rule in own else shared)[each.rule] = (
                    each
                )
            for unit in force.units:
                core = (*core_stratagems(unit, self._edition, Role.ATTACKER), *self._further(unit))
                for rule in (
                    r
                    for r in core
                    if r not in own and r not in shared and not self._why_not(unit, r)
                ):
                    is_core = rule.origin is Origin.STRATAGEM and not rule.detachment
                    (shared if is_core else further)[rule] = RuleInPlay(rule, waiting=rule.effects)
        owned = {rule for rules in sections.values() for rule in rules}
        sections["Army rules and stratagems"] = {
            r: each for r, each in shared.items() if r not in owned
        }
        return {name: list(rules.values()) for name, rules in sections.items()}, list(
            further.values()
        )

    def _named_stratagems(self, unit: Unit) -> Iterable[Rule]:
        return filter(None, (self._find(name, unit, Role.ATTACKER) for name in self._options.rule))

    def _switched(self, force: Force, role: Role, names: tuple[str, ...]) -> Force:
        options = self._options
        on: list[list[Rule]] = [[] for _ in force.units]
        refused = []
        for name in names:
            found = [self._find(name, unit, role) for unit in force.units]
            reasons = [
                rule and self._why_not(u, rule) for u, rule in zip(force.units, found, strict=True)
            ]
            for own, unit, rule, reason in zip(on, force.units, found, reasons, strict=True):
                own += self._with_base(rule, unit, role) if rule and not reason else []
            if not any(rule and not reason for rule, reason in zip(found, reasons, strict=True)):
                rule, reason = next(filter(None, found), None), next(filter(None, reasons), None)
                why = reason or "it has no such rule"
                refused.append(f"{rule.name if rule else name} ({force.name}): {why}")
        own_rules = (
            [rule for unit in force.units for rule in rules_of(unit)] if options.no_rule else []
        )
        off = {rule.name for name in options.no_rule for rule in _fitting(name, own_rules)}
        force = switched(force, Switches(on, off, options.no_rules))
        return replace(force, not_applied=(*force.not_applied, *refused)) if refused else force

    def _why_not(self, unit: Unit, rule: Rule) -> str | None:
        if not rule.effects:
            return "its text was not read, so it has no effects to switch on"
        return why_barred(rule, self._edition, self._options.situation) or why_unable(unit, rule)

    def _with_base(self, rule: Rule, unit: Unit, role: Role) -> list[Rule]:
        """A mode adds to the plain rule of its name, if there is one."""
        shelves = self._shelves(unit, role) if rule.mode else []
        beside = (each for shelf in shelves for each in shelf() if each.name == rule.family)
        return [*islice((each for each in beside if each.detachment == rule.detachment), 1), rule]

    def _find(self, name: str, unit: Unit, role: Role) -> Rule | None:
        """A whole name comes before a part of one, and the unit's own rules before others."""
        own, core, further = shelves = self._shelves(unit, role)
        for fits, shelf in (
            *((_named, shelf) for shelf in shelves),
            *product((_fitting, _with_initials), (own, core)),
            (_waiting_for, own),
            (_fitting, further),
        ):
            if found := fits(name, shelf()):
                rule = _only(name, found)
                # Its `for` is about the giver, so what it lends can come from another unit.
                return next(iter(lent([rule])), rule) if why_unable(unit, rule) else rule
        return None

    def _shelves(self, unit: Unit, role: Role) -> list[Callable[[], Iterable[Rule]]]:
        return [
            lambda: (*(rule for model in unit.models for rule in model.rules), *unit.army_rules),
            lambda: core_stratagems(unit, self._edition, role),
            lambda: self._further(unit),
        ]

    def _unknown(
        self, flag: str, name: str, units: Sequence[Unit], role: Role | None
    ) -> InputError:
        own = dict.fromkeys(rule.name for unit in units for rule in rules_of(unit))
        shelves = (shelf for unit in units for shelf in (self._shelves(unit, role) if role else ()))
        known = {*own, *(rule.name for shelf in shelves for rule in shelf())}
        listed = f"It has: {', '.join(list(own)[:12])}{', ...' * (len(own) > 12)}." if own else ""
        cure = suggestion(
            name, known, f"{listed} `mathhammer rules` shows what a side can use.".strip()
        )
        return InputError(f"{flag}: no rule here is called {quoted(name)}. {cure}")


def _names_of(rule: Rule) -> Iterator[str]:
    yield from (rule.name, rule.full_name, *_OTHER_NAMES.get(rule.name, ()))
    if rule.mode == "Plain":  # the mode that the others replace
        yield rule.family


def _named(name: str, rules: Iterable[Rule]) -> list[Rule]:
    return find(name, rules, _names_of, Fit.NUMBER).found


def _fitting(name: str, rules: Iterable[Rule]) -> list[Rule]:
    """Finds all whose names have its words, as a rule's modes have the rule's."""
    return [rule for rule in rules if find(name, [rule.name]).found]


def _with_initials(name: str, rules: Iterable[Rule]) -> list[Rule]:
    found, fit = find(name, rules, lambda rule: rule.name, Fit.INITIALS)
    return found if fit is Fit.INITIALS else []


def _waiting_for(name: str, rules: Iterable[Rule]) -> list[Rule]:
    """The army rules whose `if` has these words, as "guided" is For the Greater Good's."""

    def ifs(rule: Rule) -> str:
        return " ".join(str(c) for e in rule.effects for c in e.conditions if c.is_unknowable)

    return [r for r in rules if r.origin is Origin.ARMY and find(name, [ifs(r)]).found]


def _only(name: str, found: Sequence[Rule]) -> Rule:
    names = {rule.name for rule in found}
    plain = [r for r in found if not r.mode or r.family not in names]
    if len({(rule.name, rule.effects) for rule in plain}) > 1:
        alike = len({rule.name for rule in plain}) == 1
        choices = dict.fromkeys(quoted(rule.full_name if alike else rule.name) for rule in plain)
        if len(choices) > 1:
            raise InputError(f"{quoted(name)} could be {' or '.join(list(choices)[:12])}.")
    return plain[0]
