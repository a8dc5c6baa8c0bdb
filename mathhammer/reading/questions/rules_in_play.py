"""Settles a side's rules as the options and its brackets ask, and finds what more it could use."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, located
from mathhammer.memo import Table
from mathhammer.model.effects import Role, Scope
from mathhammer.model.named_rules import Origin, Rule, RuleInPlay
from mathhammer.model.units import Force, Unit
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.questions import equipping
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.rule_names import RuleNames, fitting, named
from mathhammer.reading.questions.stratagems import core_stratagems, why_barred
from mathhammer.rules.army.enhancements import why_not_enhanced
from mathhammer.rules.army.sharing import lent
from mathhammer.rules.army.switching import COMMAND_REROLL, Switches, rules_of, switched, why_unable

# Each force is kept beside what became of it, so that no other object takes its id.
_SETTLED: Table[Hashable, tuple[Force, Force]] = Table(4096)


class Offer(Struct, frozen=True):
    """A rule, an enhancement or a detachment that a side could have, by the name that finds it."""

    name: str
    cp: int | None = None
    points: float | None = None
    is_a_detachment: bool = False
    detachment_points: int | None = None


class RuleFinder:
    """Finds the rules that are in play for each side.

    In a fight, a side's role says whether the attacker's options or the target's are its own.
    """

    def __init__(self, options: Options, catalogue: Catalogue) -> None:
        self._options, self._catalogue, self._edition = options, catalogue, catalogue.edition
        self._names = RuleNames(catalogue)

    def check(self, attackers: Sequence[Force], targets: Sequence[Force]) -> None:
        """Raises unless each rule's name fits at least one of the sides that it is for."""
        for prefix, forces, role in (
            ("--", attackers, Role.ATTACKER),
            ("--target-", targets, Role.TARGET),
        ):
            rules, detachments = self._asked(role)
            for name in detachments:
                with located(f"{prefix}detachment"):
                    found = (equipping.detachment_called(name, f, self._catalogue) for f in forces)
                    if not any(found):
                        raise equipping.unknown_detachment(name, forces, self._catalogue)
            for name in rules:
                self._check_rule(f"{prefix}rule", name, forces, role)
        for name in self._options.no_rule:
            sides = ((attackers, Role.ATTACKER), (targets, Role.TARGET))
            units = [u for own, role in sides for f in own for u in self.equipped(f, role).units]
            if not any(fitting(name, rules_of(unit)) for unit in units):
                raise self._names.unknown("--no-rule", name, units, None)

    def equipped(self, force: Force, role: Role) -> Force:
        """Returns it with the detachments and the enhancements that the options name."""
        rules, detachments = self._asked(role)
        return self._equipped(force, role, rules, detachments)

    def in_play(
        self,
        force: Force,
        role: Role,
        more: tuple[str, ...] = (),
        *,
        only: bool = False,
        detachments: tuple[str, ...] = (),
        off: tuple[str, ...] = (),
    ) -> Force:
        """Returns it with its rules on or off.

        `more` are switched on beside the options' names or, if `only`, in their place.
        `detachments` take the place of the options'. The rules named in `off` are left out.
        """
        options, (names, own) = self._options, self._asked(role)
        names, detachments = more if only else names + more, detachments or own
        situation = options.situation if names or any(u.switched_on for u in force.units) else None
        switches = options.no_rule, options.no_rules, situation, off
        asked = id(force), role, names, detachments, self._catalogue, switches
        if not (known := _SETTLED.get(asked)):
            equipped = self._equipped(force, role, names, detachments)
            known = _SETTLED.keep(asked, (force, self._switched(equipped, role, names, off)))
        return known[1]

    def on_offer(self, force: Force, role: Role, waiting: Sequence[Rule] = ()) -> list[Offer]:
        """Returns what a side could legally add to its question, `waiting` rules included."""
        rules: dict[object, Rule] = {(rule.name, rule.effects): rule for rule in waiting}
        force = self.equipped(force, role)
        held = {each.rule for each in self.in_play(force, role).rules}
        for unit in force.units:
            core = core_stratagems(unit, self._edition, role)
            has_detachment = any(rule.detachment for rule in unit.army_rules)
            further = () if has_detachment else self._names.further(unit)
            for rule in (*core, *further):
                is_new = rule.origin is Origin.STRATAGEM and rule not in held
                if is_new and not self._why_not(unit, rule):
                    rules.setdefault((rule.name, rule.effects), rule)
        copies = Counter(rule.name for rule in rules.values())
        offers = [
            Offer(r.name if copies[r.name] == 1 else r.full_name, r.cp) for r in rules.values()
        ]
        offers += self._from_detachments(force, role)
        return [offer for offer in dict.fromkeys(offers) if self._is_legal(offer, force, role)]

    def stratagems(self, force: Force) -> dict[str, Rule]:
        """Returns the core ones and its own detachment's that it could use as an attacker."""
        return {
            rule.name: rule
            for unit in force.units
            for rule in (
                *core_stratagems(unit, self._edition, Role.ATTACKER),
                *rules_of(unit),
                *(self._names.rule(name, unit, Role.ATTACKER) for name in self._options.rule),
            )
            if rule and rule.origin is Origin.STRATAGEM and not self._why_not(unit, rule)
        }

    def is_stratagem(self, name: str, forces: Sequence[Force]) -> bool:
        found = (self._names.rule(name, u, Role.ATTACKER) for force in forces for u in force.units)
        return any(rule and rule.origin is Origin.STRATAGEM for rule in found)

    def is_called(self, name: str, rule: Rule) -> bool:
        return bool(named(name, [rule]) or fitting(name, [rule]))

    def listed(
        self, forces: Sequence[Force]
    ) -> tuple[dict[str, list[RuleInPlay]], list[RuleInPlay]]:
        """Returns each side's own rules and the shared ones; and what else they could have."""
        sections: dict[str, dict[Rule, RuleInPlay]] = {}
        shared: dict[Rule, RuleInPlay] = {}
        further: dict[Rule, RuleInPlay] = {}
        for force in (self.in_play(force, Role.ATTACKER) for force in forces):
            own = {rule for model in force.models for rule in model.rules}
            for each in force.rules:
                section = sections.setdefault(force.name, {}) if each.rule in own else shared
                section[each.rule] = each
            for unit in force.units:
                core = core_stratagems(unit, self._edition, Role.ATTACKER)
                for rule in (*core, *self._names.further(unit)):
                    if rule not in own and rule not in shared and not self._why_not(unit, rule):
                        is_core = rule.origin is Origin.STRATAGEM and not rule.detachment
                        section = shared if is_core else further
                        section[rule] = RuleInPlay(rule, waiting=rule.effects)
        owned = {rule for rules in sections.values() for rule in rules}
        sections["Army rules and stratagems"] = {r: shared[r] for r in shared if r not in owned}
        listed = {name: list(rules.values()) for name, rules in sections.items()}
        return listed, list(further.values())

    def _asked(self, role: Role) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Returns the names of a side's rules, and of its detachments."""
        options = self._options
        if role is Role.ATTACKER:
            return options.rule, options.detachment
        return options.target_rule, options.target_detachment

    def _equipped(
        self, force: Force, role: Role, rules: Sequence[str], detachments: Sequence[str]
    ) -> Force:
        if detachments:
            force = equipping.with_detachments(force, detachments, self._catalogue)
        return equipping.with_enhancements(force, rules, role, self._names)

    def _check_rule(self, flag: str, name: str, forces: Sequence[Force], role: Role) -> None:
        units = [unit for force in forces for unit in self.equipped(force, role).units]
        found = [(unit, *self._usable(name, unit, role)) for unit in units]
        if any(not why for _, _, why in found):
            return
        for unit, _, why in found:
            if enhancement := self._names.enhancement(name, unit, role):
                if unit.enhancement == enhancement.name:
                    return
                if not any(other.enhancement == enhancement.name for other in units):
                    raise InputError(f"{flag}: {unit.name} cannot have {enhancement.name}: {why}.")
        if not any(rule for _, rule, _ in found):
            raise self._names.unknown(flag, name, units, role)

    def _usable(self, name: str, unit: Unit, role: Role) -> tuple[Rule | None, str | None]:
        """Returns the rule that a name means to a unit, and why the unit cannot use it."""
        rule = self._names.rule(name, unit, role)
        if enhancement := self._names.enhancement(name, unit, role):
            if rule and (given := lent([rule])):  # by a bearer in another unit
                return given[0], None
            if unit.enhancement == enhancement.name:
                return None, "it changes no roll"
            return rule, why_not_enhanced(enhancement, unit) or "another unit has it"
        if rule is None:
            return None, "it has no such rule"
        if rule.effects and not unit.is_led and all(e.scope is Scope.LEADING for e in rule.effects):
            return rule, "it is for a unit that its bearer leads"
        return rule, self._why_not(unit, rule)

    def _switched(
        self, force: Force, role: Role, names: tuple[str, ...], left_out: tuple[str, ...]
    ) -> Force:
        units, refused = force.units, []
        on: list[list[Rule]] = [[] for _ in units]
        asked = [(name, range(len(units)), force.name) for name in names]
        asked += [
            (n, range(at, at + 1), u.name) for at, u in enumerate(units) for n in u.switched_on
        ]
        for name, places, whose in asked:
            found = {at: self._usable(name, units[at], role) for at in places}
            for at, (rule, why) in found.items():
                if rule and not why:
                    on[at] += self._names.with_plain(rule, units[at], role)
                    on[at] += self._names.unread_parts(rule, units[at])
            if all(why for _, why in found.values()):
                rule, why = max(found.values(), key=lambda each: each[0] is not None)
                if name not in names and not rule and why == "it has no such rule":
                    raise self._names.unknown(whose, name, [units[places[0]]], role)
                refused.append(f"{rule.name if rule else name} ({whose}): {why}")
        used = ((unit, rule) for unit, rules in zip(units, on, strict=True) for rule in rules)
        equipping.check_one_army(units, used, self._catalogue)
        if notes := tuple(equipping.notes_on_enhancements(units, self._catalogue)):
            force = replace(force, notes=force.notes + notes)
        refused += _spent_already(units, on)
        own = [rule for unit in units for rule in rules_of(unit)] if self._options.no_rule else []
        off = {rule.name for name in self._options.no_rule for rule in fitting(name, own)}
        force = switched(force, Switches(on, {*off, *left_out}, self._options.no_rules))
        return replace(force, not_applied=(*force.not_applied, *refused)) if refused else force

    def _from_detachments(self, force: Force, role: Role) -> Iterator[Offer]:
        """Yields the enhancements that it could take and, if it has none, each detachment."""
        unit = force.units[0]
        for name in unit.detachments or self._catalogue.detachments(unit.faction):
            if detachment := self._catalogue.detachment(unit.faction, name):
                if not unit.detachments:
                    yield Offer(name, is_a_detachment=True, detachment_points=detachment.points)
                for each in detachment.enhancements:
                    if not all(why_not_enhanced(each, own) for own in force.units):
                        yield from (
                            Offer(r.name, None, each.points) for r in each.rules if _serves(r, role)
                        )

    def _is_legal(self, offer: Offer, force: Force, role: Role) -> bool:
        with suppress(InputError):
            if offer.is_a_detachment:
                return bool(self.in_play(force, role, detachments=(offer.name,)))
            return bool(self.in_play(force, role, (offer.name,)))
        return False

    def _why_not(self, unit: Unit, rule: Rule) -> str | None:
        if not rule.effects:
            return "its text was not read, so it has no effects to switch on"
        situation = self._options.situation.with_own(unit.situation)
        return why_barred(rule, self._edition, situation) or why_unable(unit, rule)


def _serves(rule: Rule, role: Role) -> bool:
    return any(
        e.kind.role is Role.EITHER or (e.kind.role is role) != (e.scope is Scope.ENEMY)
        for e in rule.effects
    )


def _spent_already(units: Sequence[Unit], on: Sequence[Sequence[Rule]]) -> Iterator[str]:
    """Names each stratagem that a unit's brackets ask for after an earlier unit has used it."""
    used: set[str] = set()
    for unit, rules in zip(units, on, strict=True):
        own = {r.name for r in rules if r.origin is Origin.STRATAGEM and r.name != COMMAND_REROLL}
        if unit.switched_on:
            yield from (f"{name} ({unit.name}): once a phase" for name in sorted(own & used))
        used |= own
