"""Units of which only some models attack in the older editions: those in reach, and passengers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from mathhammer.model.units import Force, Unit
from mathhammer.rules.common.ledger import Ledger


def engaged(left: Sequence[int], ranking: Iterable[int], most: int) -> tuple[int, ...]:
    """Counts the models of each kind that attack."""
    counts = Counter([kind for kind in ranking for _ in range(left[kind])][:most])
    return tuple(counts[kind] for kind in range(len(left)))


def with_rest_disarmed(
    attacker: Force, best_armed: Callable[[int], Iterable[int]], ledger: Ledger, *, melee: bool
) -> Force:
    """Takes this phase's weapons from the models that are out of reach, or shut in a transport.

    `best_armed` ranks the kinds of model in the unit at a place.
    """

    def disarmed(at: int, unit: Unit) -> Unit:
        if unit.situation.embarked and (why := _shut_in(unit, attacker, melee)):
            ledger.omit(unit.name, why)
            return replace(unit, orders=())
        most = unit.situation.models_in_reach
        if most is None or most >= unit.size or unit.orders is not None:
            return unit
        note_reach(ledger, most)
        counts, models = engaged([m.count for m in unit.models], best_armed(at), most), []
        for model, count in zip(unit.models, counts, strict=True):
            kept = tuple(w for w in model.weapons if all(p.melee != melee for p in w.profiles))
            hurt = None if count else model.wounds_left
            idle = replace(model, count=model.count - count, weapons=kept, wounds_left=hurt)
            models += [part for part in (replace(model, count=count), idle) if part.count]
        return replace(unit, models=tuple(models))

    if not any(u.situation.models_in_reach or u.situation.embarked for u in attacker.units):
        return attacker
    return replace(attacker, units=tuple(disarmed(*each) for each in enumerate(attacker.units)))


def note_reach(ledger: Ledger, most: int) -> None:
    ledger.note(f"Of a unit with {most} in reach, the best armed that still stand attack.")


def _shut_in(unit: Unit, side: Force, melee: bool) -> str | None:
    """Says why passengers make no attack. No stat line says how many Fire Points there are."""
    if melee:
        return "it is embarked"
    if unit.situation.models_in_reach or any("open topped" in u.keywords for u in side.units):
        return None
    return 'it is embarked; for 2 Fire Points add "2 models in reach", or say [open-topped]'
