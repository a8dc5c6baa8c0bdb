"""Finds the rules and the enhancements that --rule, --target-rule, --no-rule and brackets name."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.memo import by_identity
from mathhammer.model.armies import Enhancement
from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Unit
from mathhammer.reading.matching import Fit, find, stem
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.questions.stratagems import RENAMED, core_stratagems
from mathhammer.reading.text import key
from mathhammer.rules.army.sharing import lent
from mathhammer.rules.army.switching import rules_of, why_unable

_OTHER_NAMES = {a: (b,) for pair in RENAMED.items() for a, b in (pair, pair[::-1])}

Shelf = Callable[[], Iterable[Rule]]  # read only if the shelves before it do not have the name


class RuleNames:
    """Looks among a unit's own rules, the core stratagems, and all that its faction has."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def further(self, unit: Unit) -> tuple[Rule, ...]:
        """Returns the rules that a unit does not have, but that its faction could give it."""
        from mathhammer.reading.packs.faction_rules import rules_of_faction

        return rules_of_faction(unit, self.catalogue)

    def rule(self, name: str, unit: Unit, role: Role) -> Rule | None:
        """A whole name comes before a part of one, and the unit's own rules before others."""
        own, core, further = shelves = self._shelves(unit, role)
        for fits, shelf in (
            *((named, shelf) for shelf in shelves),
            *product((fitting, _with_initials), (own, core)),
            (_waiting_for, own),
            (fitting, further),
        ):
            if found := fits(name, shelf()):
                rule = _only(name, [r for r in found if not why_unable(unit, r)] or found)
                # Its `for` is about the giver, so what it lends can come from another unit.
                return next(iter(lent([rule])), rule) if why_unable(unit, rule) else rule
        return None

    def enhancement(self, name: str, unit: Unit, role: Role) -> Enhancement | None:
        """Returns the enhancement that `name` means, if the unit does not have its rules yet."""
        rule = self.rule(name, unit, role)
        if rule is None:
            return self.catalogue.enhancement(unit.faction, name, unit.detachments)
        is_held = any(rule in model.rules for model in unit.models) or rule in unit.army_rules
        if rule.origin is not Origin.ENHANCEMENT or is_held:
            return None
        return self.catalogue.enhancement(unit.faction, rule.family, [rule.detachment])

    def with_plain(self, rule: Rule, unit: Unit, role: Role) -> list[Rule]:
        """A mode adds to the plain rule of its name, if there is one."""
        shelves = self._shelves(unit, role) if rule.mode else []
        beside = (each for shelf in shelves for each in shelf() if each.name == rule.family)
        return [*islice((each for each in beside if each.detachment == rule.detachment), 1), rule]

    def unread_parts(self, rule: Rule, unit: Unit) -> list[Rule]:
        """Returns the parts of a stratagem or a detachment's rule that have no effects."""
        beside = self.further(unit) if rule.detachment else ()
        return [
            each
            for each in beside
            if not each.effects and (each.family, each.detachment) == (rule.family, rule.detachment)
        ]

    def unknown(self, flag: str, name: str, units: Sequence[Unit], role: Role | None) -> InputError:
        own = dict.fromkeys(rule.name for unit in units for rule in rules_of(unit))
        shelves = (shelf for unit in units for shelf in (self._shelves(unit, role) if role else ()))
        known = {*own, *(rule.name for shelf in shelves for rule in shelf())}
        listed = f"It has: {', '.join(list(own)[:12])}{', ...' * (len(own) > 12)}." if own else ""
        cure = suggestion(
            name, known, f"{listed} `mathhammer rules` shows what a side can use.".strip()
        )
        return InputError(f"{flag}: no rule here is called {quoted(name)}. {cure}")

    def _shelves(self, unit: Unit, role: Role) -> list[Shelf]:
        return [
            lambda: (*(rule for model in unit.models for rule in model.rules), *unit.army_rules),
            lambda: core_stratagems(unit, self.catalogue.edition, role),
            lambda: self.further(unit),
        ]


def named(name: str, rules: Iterable[Rule]) -> list[Rule]:
    wanted = stem(name)
    alike = [rule for rule in rules if wanted in _stems_of(rule)]
    return alike and find(name, alike, _names_of, Fit.NUMBER).found


def fitting(name: str, rules: Iterable[Rule]) -> list[Rule]:
    """Finds all whose names have its words, as a rule's modes have the rule's."""
    return [rule for rule in rules if find(name, [rule.name]).found]


def _names_of(rule: Rule) -> Iterator[str]:
    yield from (rule.name, rule.full_name, *_OTHER_NAMES.get(rule.name, ()))
    if rule.mode == "Plain":  # the mode that the others replace
        yield rule.family


@by_identity(8192)
def _stems_of(rule: Rule) -> frozenset[str]:
    return frozenset(map(stem, _names_of(rule)))


def _with_initials(name: str, rules: Iterable[Rule]) -> list[Rule]:
    found, fit = find(name, rules, lambda rule: rule.name, Fit.INITIALS)
    return found if fit is Fit.INITIALS else []


def _waiting_for(name: str, rules: Iterable[Rule]) -> list[Rule]:
    """Finds the army rules whose `if` has these words, as "guided" is For the Greater Good's."""

    def ifs(rule: Rule) -> str:
        return " ".join(str(c) for e in rule.effects for c in e.conditions if c.is_unknowable)

    return [r for r in rules if r.origin is Origin.ARMY and find(name, [ifs(r)]).found]


def _only(name: str, found: Sequence[Rule]) -> Rule:
    # A mode's whole name means that mode, and not a longer one that has its words.
    found = [rule for rule in found if rule.mode and key(rule.mode) == key(name)] or found
    names = {rule.name for rule in found}
    plain = [rule for rule in found if not rule.mode or rule.family not in names]
    if len({(rule.name, rule.effects) for rule in plain}) > 1:
        alike = len({rule.name for rule in plain}) == 1
        choices = dict.fromkeys(quoted(rule.full_name if alike else rule.name) for rule in plain)
        if len(choices) > 1:
            raise InputError(f"{quoted(name)} could be {' or '.join(list(choices)[:12])}.")
    return plain[0]
