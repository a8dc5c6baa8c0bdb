"""The abilities that hold in one attack, for the editions that ask for them one by one."""

from collections.abc import Iterable, Iterator, Set

from mathhammer.model.conditions import Circumstance, Facts
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, EffectKind, Parameter, Role
from mathhammer.results.attack import Explanation
from mathhammer.results.remarks import Outdone, Reason, Unmet
from mathhammer.rules.common.ledger import Ledger

_CIRCUMSTANCES = frozenset(Circumstance)


class ActiveAbilities:
    """The abilities that hold, given the `facts` of one attack. Asking for one applies it.

    Bare words are circumstances and the enemy's keywords, and the ledger tells of the two units.
    "Own" is then the `side` that holds the abilities, or else the side that each serves.
    """

    def __init__(
        self,
        abilities: Iterable[Effect],
        facts: Set[str] | Facts,
        ledger: Ledger,
        side: Role | None = None,
    ) -> None:
        self._ledger = ledger
        self._reasons: dict[str, None] = {}
        self._held: dict[EffectKind, list[Effect]] = {}
        for effect in abilities:
            if (kind := effect.kind.played_as(ledger.edition)) is None:
                continue
            unmet = None
            if effect.conditions:
                unmet = effect.unmet(_known(facts, side or effect.kind.role, ledger))
            if unmet is None:
                self._held.setdefault(kind, []).append(effect)
            else:
                ledger.pass_over(effect, Unmet(unmet, effect.kind.role))

    def __contains__(self, kind: EffectKind) -> bool:
        """Look without applying."""
        return kind in self._held

    def __iter__(self) -> Iterator[Effect]:
        return (effect for held in self._held.values() for effect in held)

    def peek(self, kind: EffectKind) -> Effect | None:
        """Returns the best copy, without applying it."""
        return max(self._held[kind], key=_worth) if kind in self._held else None

    def every(self, kind: EffectKind) -> list[Effect]:
        held = self._held.get(kind, [])
        for effect in held:
            self._apply(effect)
        return held

    def total(self, kind: EffectKind) -> int:
        """Numeric modifiers add."""
        return sum(effect.number for effect in self.every(kind)) if kind in self._held else 0

    def best(self, kind: EffectKind, only_if: bool = True, otherwise: Reason = "") -> Effect | None:
        """Of two copies the better applies. `otherwise` says why, if `only_if` does not hold."""
        if kind not in self._held:
            return None
        if not only_if:
            self.skip(kind, otherwise)
            return None
        best = max(self._held[kind], key=_worth)
        for effect in self._held[kind]:
            if _worth(effect) == _worth(best):
                self._apply(effect)
            else:
                self._ledger.pass_over(effect, Outdone(best))
        return best

    def has(self, kind: EffectKind, only_if: bool = True, otherwise: Reason = "") -> bool:
        return self.best(kind, only_if, otherwise) is not None

    def number(self, kind: EffectKind, default: int) -> int:
        best = self.best(kind)
        return best.number if best and best.amount else default

    def amount(self, kind: EffectKind) -> Dice | None:
        best = self.best(kind)
        return best.amount if best else None

    def skip(self, kind: EffectKind, why: Reason) -> None:
        for effect in self._held.get(kind, ()):
            self._ledger.pass_over(effect, why)

    def honour(self, *rules: EffectKind) -> None:
        """Count as applied the rules that this attack obeys without any figure changing."""
        for kind in rules:
            for effect in self._held.get(kind, ()):
                self._ledger.apply(effect)

    def because(self, reason: str, *, first: bool = False) -> None:
        """Record a core rule, beside the abilities, for `reasons`."""
        self._reasons = {reason: None} | self._reasons if first else self._reasons | {reason: None}

    def reasons(self) -> tuple[str, ...]:
        """Returns what has been applied since this was last asked."""
        reasons, self._reasons = tuple(self._reasons), {}
        return reasons

    def _apply(self, effect: Effect) -> None:
        self._ledger.apply(effect)
        self._reasons[effect.text] = None


class Explainer:
    """Keeps the steps of one weapon line, with the abilities of both sides that shaped them."""

    attack: ActiveAbilities
    defence: ActiveAbilities
    steps: list[Explanation]

    def explain(self, step: str, roll: object, odds: str, *reasons: str) -> None:
        """Record a step, with whatever rules have been applied since the last one."""
        applied = (*self.attack.reasons(), *self.defence.reasons(), *reasons)
        self.steps.append(Explanation(step, str(roll), odds, tuple(dict.fromkeys(applied))))


def _known(facts: Set[str] | Facts, role: Role, ledger: Ledger) -> Facts:
    if not isinstance(facts, Facts):
        units = ledger.units_as_seen(role)
        facts = units._replace(
            circumstances=units.circumstances | (facts & _CIRCUMSTANCES),
            keywords=frozenset(facts - _CIRCUMSTANCES),
        )
    distance = ledger.distance if facts.range is None else facts.range
    return facts._replace(circumstances=facts.circumstances | ledger.circumstances, range=distance)


def _worth(effect: Effect) -> float:
    if effect.amount is None:
        return effect.inches or 0
    return -effect.number if effect.kind.figure is Parameter.ROLL else effect.amount.mean
