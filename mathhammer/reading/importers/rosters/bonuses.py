"""Bonuses that a builder has put into a roster's profiles already, and that must not count again.

A roster does not say when it has, so its figures are compared with the datasheet's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mathhammer.model.armies import Datasheet
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Profile, Weapon
from mathhammer.model.vocabulary import modern
from mathhammer.reading.importers.rosters import selections
from mathhammer.reading.importers.rosters.abilities import Kind
from mathhammer.reading.matching import stem, words

# Each bonus with its column, and whether the figure rises or falls as it improves.
_OF_BODIES = {modern.TOUGHNESS: ("T", 1), modern.TO_SAVE: ("Sv", -1)}
_OF_WEAPONS = (modern.MORE_ATTACKS, modern.STRENGTH, modern.AP, modern.DAMAGE)


@dataclass(frozen=True, slots=True)
class Bearer:
    kind: Kind
    fellows: Sequence[Kind]
    sheets: Sequence[Datasheet]  # those that bear its unit's name
    weapons: Sequence[Weapon]

    def not_twice(self, rule: Rule) -> Rule | None:
        """Without the bonuses that the profiles hold. None if nothing is left of it."""
        rest = tuple(effect for effect in rule.effects if not self._holds(effect, rule))
        if rest == rule.effects:
            return rule
        return replace(rule, effects=rest) if rest else None

    def _holds(self, effect: Effect, rule: Rule) -> bool:
        if effect.kind is modern.WOUNDS:
            is_plain = effect.scope is Scope.BEARER and not effect.conditions
            return is_plain and self._holds_wounds(rule)
        is_bought = rule.origin in (Origin.WARGEAR, Origin.ENHANCEMENT)
        if not (is_bought and effect.number and effect.scope in (Scope.BEARER, Scope.UNIT)):
            return False
        if effect.kind in _OF_BODIES and not effect.conditions:
            return any(self._body_holds(effect, sheet) for sheet in self.sheets)
        if effect.kind in _OF_WEAPONS:
            return any(self._weapons_hold(effect, sheet) for sheet in self.sheets)
        return False

    def _holds_wounds(self, rule: Rule) -> bool:
        """Builders do add these as a rule, so they are held unless something shows otherwise."""
        kind = self.kind
        is_shared = 0 < kind.wargear[rule] < kind.count or any(
            other.body is kind.body and rule not in (*other.wargear, *other.rules)
            for other in self.fellows
        )
        printed = [self._printed(sheet, "W") for sheet in self.sheets]
        return bool(kind.body) and not is_shared and self._listed("W") not in map(str, printed)

    def _body_holds(self, effect: Effect, sheet: Datasheet) -> bool:
        column, sign = _OF_BODIES[effect.kind]
        return self._listed(column) == str(self._printed(sheet, column) + sign * effect.number)

    def _weapons_hold(self, effect: Effect, sheet: Datasheet) -> bool:
        """All those that it improves, and that the datasheet has, are better by just so much."""
        phases = {str(condition) for condition in effect.conditions}
        if not phases <= {"melee", "ranged"}:
            return False
        printed = {stem(weapon.name): weapon for weapon in sheet.weapons}
        gains = set()
        for weapon in self.weapons:
            if usual := printed.get(stem(weapon.name)):
                for melee in [phase == "melee" for phase in phases or ("melee", "ranged")]:
                    listed, plain = (
                        sorted(_figure(p, effect) for p in each.profiles if p.melee is melee)
                        for each in (weapon, usual)
                    )
                    gains |= {now - before for now, before in zip(listed, plain, strict=False)}
        return gains == {effect.number}

    def _listed(self, column: str) -> str:
        columns = selections.columns(self.kind.body) if self.kind.body else {}
        return columns.get(column.lower(), "").rstrip("+")

    def _printed(self, sheet: Datasheet, column: str) -> int:
        own = words(self.kind.name)
        kind = max(sheet.unit.kinds, key=lambda k: (len(words(k.name) & own), -len(words(k.name))))
        return {"T": kind.toughness or 0, "Sv": kind.save, "W": kind.wounds}[column]


def _figure(profile: Profile, effect: Effect) -> float:
    """The one that the effect improves, such that more is better."""
    figures = (profile.attacks, profile.strength.own, Dice.flat(-profile.ap), profile.damage)
    figure = figures[_OF_WEAPONS.index(effect.kind)]
    return figure.mean if figure else 0
