"""Keeps account of every ability, so that none is dropped in silence."""

from collections.abc import Iterable, Set

from mathhammer.errors import InputError
from mathhammer.model.abilities import Ability, Circumstance, Figure, Role, Rule
from mathhammer.model.dice import Dice
from mathhammer.model.editions import Edition
from mathhammer.model.vocabulary.modern import UNMODELLED

_CIRCUMSTANCES = frozenset(Circumstance)


class Ledger:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.notes: dict[str, None] = {}  # dicts, to keep the order and drop repeats
        self.omissions: dict[str, None] = {}
        self._read: dict[Ability, str] = {}  # with why it was passed over, if known
        self._applied: set[Ability] = set()

    def note(self, *notes: str) -> None:
        self.notes.update(dict.fromkeys(notes))

    def omit(self, what: str, why: str) -> None:
        """Name a weapon or an option that had no part in the answer."""
        self.omissions[f"{what}: {why}"] = None

    def expect(self, abilities: Iterable[Ability], role: Role) -> None:
        """These were given to the side that plays `role`, and must be applied or named."""
        for ability in abilities:
            if fault := ability.misspelt_for(self.edition):
                raise InputError(fault)
            wrong_side = ability.rule.role not in (role, Role.EITHER)
            why = f"it serves the {ability.rule.role.value}" if wrong_side else ""
            self._read.setdefault(ability, why)

    def apply(self, ability: Ability) -> None:
        self._applied.add(ability)

    def pass_over(self, ability: Ability, why: str) -> None:
        if self._read.get(ability) == "":
            self._read[ability] = why

    def not_applied(self) -> tuple[str, ...]:
        owners: dict[tuple[str, str], dict[str, None]] = {}
        prose: dict[str, list[str]] = {}  # an imported unit has many, so they share a line
        for ability, why in self._read.items():
            if ability.rule is UNMODELLED:
                prose.setdefault(ability.owner, []).append(ability.text)
            elif ability not in self._applied:
                if ability.rule.played_as(self.edition) is None:
                    why = f"{self.edition} has no such rule"
                reason = (ability.text, why or "it has no part in this attack")
                owners.setdefault(reason, {})[ability.owner] = None
        return (
            *self.omissions,
            *(f"{text}{_whose(names)}: {why}" for (text, why), names in owners.items()),
            *(
                f"{'; '.join(rules)}{_whose([owner])}: not modelled"
                for owner, rules in prose.items()
            ),
        )


def _whose(owners: Iterable[str]) -> str:
    names = ", ".join(filter(None, owners))
    return f" ({names})" if names else ""


class InPlay:
    """The abilities that hold, given the `facts` of one attack. Asking for one applies it."""

    def __init__(self, abilities: Iterable[Ability], facts: Set[str], ledger: Ledger) -> None:
        self._ledger = ledger
        self._reasons: dict[str, None] = {}
        self._held: dict[Rule, list[Ability]] = {}
        for ability in abilities:
            if (rule := ability.rule.played_as(ledger.edition)) is None:
                continue
            unmet = next((c for c in ability.conditions if not c.holds(facts)), None)
            if unmet is None:
                self._held.setdefault(rule, []).append(ability)
            elif _CIRCUMSTANCES.isdisjoint(unmet.words):
                enemy = "attacker" if ability.rule.role is Role.TARGET else "target"
                verb = "is" if unmet.negated else "is not"
                ledger.pass_over(ability, f"the {enemy} {verb} {' or '.join(unmet.words)}")
            else:
                ledger.pass_over(ability, "no attack meets its condition")

    def __contains__(self, rule: Rule) -> bool:
        """Look without applying."""
        return rule in self._held

    def peek(self, rule: Rule) -> Ability | None:
        """The best copy, without applying it."""
        return max(self._held[rule], key=_worth) if rule in self._held else None

    def every(self, rule: Rule) -> list[Ability]:
        held = self._held.get(rule, [])
        for ability in held:
            self._apply(ability)
        return held

    def total(self, rule: Rule) -> int:
        """Numeric modifiers add."""
        return sum(ability.number for ability in self.every(rule)) if rule in self._held else 0

    def best(self, rule: Rule, only_if: bool = True, otherwise: str = "") -> Ability | None:
        """Of two copies the better applies. `otherwise` says why, if `only_if` does not hold."""
        if rule not in self._held:
            return None
        if not only_if:
            self.skip(rule, otherwise)
            return None
        best = max(self._held[rule], key=_worth)
        for ability in self._held[rule]:
            if _worth(ability) == _worth(best):
                self._apply(ability)
            else:
                self._ledger.pass_over(ability, f"{best} is better")
        return best

    def has(self, rule: Rule, only_if: bool = True, otherwise: str = "") -> bool:
        return self.best(rule, only_if, otherwise) is not None

    def number(self, rule: Rule, default: int) -> int:
        best = self.best(rule)
        return best.number if best and best.amount else default

    def amount(self, rule: Rule) -> Dice | None:
        best = self.best(rule)
        return best.amount if best else None

    def skip(self, rule: Rule, why: str) -> None:
        for ability in self._held.get(rule, ()):
            self._ledger.pass_over(ability, why)

    def honour(self, *rules: Rule) -> None:
        """Count as applied the rules that this attack obeys without any figure changing."""
        for rule in rules:
            for ability in self._held.get(rule, ()):
                self._ledger.apply(ability)

    def because(self, reason: str, *, first: bool = False) -> None:
        """Record a core rule, beside the abilities, for `reasons`."""
        self._reasons = {reason: None} | self._reasons if first else self._reasons | {reason: None}

    def reasons(self) -> tuple[str, ...]:
        """What has been applied since this was last asked."""
        reasons, self._reasons = tuple(self._reasons), {}
        return reasons

    def _apply(self, ability: Ability) -> None:
        self._ledger.apply(ability)
        self._reasons[ability.text] = None


def _worth(ability: Ability) -> float:
    if ability.amount is None:
        return ability.inches or 0
    return -ability.number if ability.rule.figure is Figure.ROLL else ability.amount.mean
