"""Effects without their names or conditions, which is all that a step of the sequence sees."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from mathhammer.memo import Same
from mathhammer.model.dice import Dice
from mathhammer.model.effects import VOCABULARY, EffectKind, Parameter, Shapes
from mathhammer.results.remarks import Reason

Outcome = TypeVar("Outcome")
Ruled = tuple[Outcome, tuple[Reason, ...]]  # with the core rules that shaped it


Step = TypeVar("Step", bound=Callable[..., Ruled[Any]])

SEES: dict[Callable[..., Any], Shapes] = {}


def sees(shapes: Shapes) -> Callable[[Step], Step]:
    """Declares a step. It is shown only the modifiers that shape it, so its rulings are few."""

    def declare(step: Step) -> Step:
        SEES[step] = shapes
        return step

    return declare


class Modifier(NamedTuple):
    kind: EffectKind
    amount: Dice | None = None


class Modifiers:
    """Numeric modifiers add up. Of two copies of any other, the better applies."""

    def __init__(self, modifiers: tuple[Modifier, ...]) -> None:
        self._modifiers = modifiers
        self.asked: set[EffectKind] = set()

    def amounts(self, *kinds: EffectKind) -> list[Dice | None]:
        self.asked.update(kinds)
        return [amount for kind, amount in self._modifiers if kind in kinds]

    def has(self, *kinds: EffectKind) -> bool:
        return bool(self.amounts(*kinds))

    def each(self, *kinds: EffectKind) -> list[int]:
        return [amount.plus for amount in self.amounts(*kinds) if amount]

    def total(self, *kinds: EffectKind) -> int:
        return sum(self.each(*kinds))

    def total_unless(self, ignoring: EffectKind, *kinds: EffectKind) -> int:
        """Adds them up, and leaves out the penalties if there is a rule for `ignoring` those."""
        each = self.each(*kinds)
        return sum(max(0, change) for change in each) if self.has(ignoring) else sum(each)

    def lowest(self, kind: EffectKind, otherwise: int) -> int:
        return min(self.each(kind), default=otherwise)

    def highest(self, kind: EffectKind, otherwise: int) -> int:
        return max(self.each(kind), default=otherwise)

    def best_roll(self, kind: EffectKind) -> Dice | None:
        return max(filter(None, self.amounts(kind)), key=lambda dice: dice.mean, default=None)


class Ruling(Struct, frozen=True):
    """A step's outcome, and which modifiers it owes that to, by their places."""

    outcome: Any
    reasons: tuple[Reason, ...]
    decisive: tuple[int, ...]
    outdone: tuple[tuple[int, int], ...]  # each idle one, with the one that leaves it no part


Shown = Same[tuple[Modifier, ...]]


@lru_cache(maxsize=1 << 14)
def outcome_of(
    step: Callable[..., Ruled[Any]], ours: Shown, theirs: Shown, *figures: Hashable
) -> Any:
    """Returns what a step comes to, given the attacker's modifiers and the target's."""
    modifiers = Modifiers(ours.value + theirs.value)
    outcome, _ = step(modifiers, *figures)
    unseen = modifiers.asked - _shown_to(step)
    assert not unseen, f"{step.__name__} asks for {unseen}, whose `shapes` hide them from it"
    return outcome


@cache
def _shown_to(step: Callable[..., Any]) -> frozenset[EffectKind]:
    seen = SEES[step]._value_  # a Flag's own & and `value` are much slower
    return frozenset(kind for kind in VOCABULARY.values() if kind.shapes._value_ & seen)


@lru_cache(maxsize=1 << 13)
def ruling(
    step: Callable[..., Ruled[Any]], ours: Shown, theirs: Shown, *figures: Hashable
) -> Ruling:
    """Finds why, too. A modifier is decisive if the outcome would be another without it."""
    modifiers = ours.value + theirs.value

    def without(*dropped: int) -> tuple[Ruled[Any], list[int]]:
        rest = Modifiers(tuple(m for at, m in enumerate(modifiers) if at not in dropped))
        ruled = step(rest, *figures)
        return ruled, [at for at, m in enumerate(modifiers) if m.kind in rest.asked]

    (outcome, reasons), consulted = without()
    idle: list[int] = []
    rivals: dict[int, tuple[Any, list[int]]] = {}
    for at in reversed(consulted):
        (other, _), consulted_then = without(*idle, at)
        # Two that cancel out are not both idle, if one is all that holds the other back.
        if other == outcome and not (idle and without(at)[0][0] != outcome):
            idle.append(at)
        else:
            rivals[at] = other, consulted_then
    outdone = {
        at: rival
        for rival, (_, consulted_then) in rivals.items()
        for at in consulted_then
        if at not in rivals and without(rival, at)[0][0] != without(rival)[0][0]
    }
    # Two sources of one ability have both had their say.
    twins = [
        at
        for at in idle
        if modifiers[at].kind.figure not in (Parameter.BONUS, Parameter.PENALTY)
        and any(modifiers[at] == modifiers[other] for other in rivals)
    ]
    return Ruling(outcome, reasons, tuple(sorted((*rivals, *twins))), tuple(outdone.items()))
