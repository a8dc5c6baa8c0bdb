"""The other ways to arm a unit of a list that are worth a look."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

import numpy as np
from msgspec.structs import replace

from mathhammer.errors import TooLargeError
from mathhammer.model.armies import Datasheet
from mathhammer.model.loadouts import Armoury, Kit, Loadout, Tally, names_in, stacked, wargear_of
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Model, Unit, Weapon
from mathhammer.model.vocabulary.modern import EXTRA_ATTACKS, PISTOL
from mathhammer.plan import Floats
from mathhammer.reading.profiles.sizes import nearest_size
from mathhammer.reading.questions.wargear import plain_name

# Gives the points that each unit removes from some typical targets, as [unit, phase, target].
Rater = Callable[[Sequence[Unit]], Floats]

_FEW = 12  # loadouts, which are all tried
_NUDGE = 1e-6  # against a point: of two kits that are as good, one that the unit has wins
_AT_ANY_PRICE = 1e3


def rearmed(unit: Unit, sheet: Unit, spare: float, rater: Rater) -> Iterator[Unit]:
    """Yields all its other loadouts if they are few, and else the best for each typical target."""
    if not (issued := _as_issued(unit, sheet)):
        return
    armoury, tally, now = Armoury(issued), Tally(), _kits(unit)
    held = {kit for kit, _ in now.items()}

    @cache
    def named(kit: Kit) -> tuple[str, tuple[str, ...]]:
        (key,) = _kits(replace(issued, models=(armoury.model(kit.kind, kit.items, 1),)))
        return key

    def signature(kit: Kit) -> int:
        return tally.of(named(kit)[1])

    def cost(kit: Kit) -> float:
        return kit.points + _NUDGE * (named(kit) not in held)

    carried = Counter(name for (_, names), n in now.items() for name in names * n)
    with suppress(TooLargeError):
        within = tally.ceiling(
            {plain_name(i.name): carried[plain_name(i.name)] for i in armoury.items}
        )
        own = armoury.loadouts(signature, cost, within).get(tally.of(carried.elements()), ())
        if not own:  # its wargear is not that of the datasheet, so no change could be costed
            return
        paid = sum(kit.points for kit in own)
        found = _all_if_few(armoury, signature, cost) or _best(armoury, cost, paid + spare, rater)
        for total, loadout in {sum(map(signature, each)): each for each in found}.items():
            if total != tally.of(carried.elements()):
                armed = armoury.armed(loadout)
                yield replace(armed, points=(armed.points or 0) - paid, options=())


def difference(old: Unit, new: Unit, sheet: Datasheet) -> str:
    """Says what to change in a list builder, in the datasheet's words."""
    before, after = (_as_bought(unit, sheet) for unit in (old, new))
    more, fewer = after - before, before - after
    gained, lost = (
        ", ".join(f"{count}x {name}" if count > 1 else name for name, count in each.items())
        for each in (more, fewer)
    )
    text = f"{gained} in place of {lost}" if more else f"drop {lost}"
    text = text if fewer else f"add {gained}"
    if old.size > 1:
        changed = [name for name, _ in (_kits(new) - _kits(old)).elements()]
        count = min(len(changed), max(more.total(), fewer.total()))
        is_unique = not changed[1:] and sum(m.count for m in new.models if m.name in changed) == 1
        text += f", on the {changed[0]}" if is_unique else f", on {count} model{'s' * (count > 1)}"
    # Wargear that touches no roll is not recorded, though it can fill the place that is needed.
    inert = " or ".join(sorted(g.name for g in sheet.wargear if not (g.rules or g.weapons)))
    return text + (
        f" (drop any {inert} in the way)" if inert and more.total() > fewer.total() else ""
    )


def list_price(unit: Unit, sheet: Unit) -> float:
    """Gives what the datasheet charges for a unit of that size, with that wargear."""
    issued = nearest_size(sheet, unit.size)
    extra = _carried(unit) - _carried(issued)
    choices = (choice for option in sheet.options for choice in option.choices if choice.points)
    prices = {name: c.points / len(names_in(c)) for c in choices for name in names_in(c)}
    return (issued.points or 0) + sum(prices.get(name, 0) * n for name, n in extra.items())


def _carried(unit: Unit) -> Counter[str]:
    return Counter(name for model in unit.models for name in names_in(model) * model.count)


def _as_bought(unit: Unit, sheet: Datasheet) -> Counter[str]:
    """Counts its wargear. A weapon that comes with a drone or the like goes by that name."""
    carried, standard = _carried(unit), _carried(sheet.unit)
    for gear in sheet.wargear:
        guns = Counter(w.name for w in gear.weapons for _ in range(w.count))
        if guns and not guns & standard and (n := min(carried[g] // guns[g] for g in guns)):
            carried -= Counter({name: n * count for name, count in guns.items()})
            carried[gear.name] = max(carried[gear.name], n)
    return Counter(map(plain_name, carried.elements()))


def _as_issued(unit: Unit, sheet: Unit) -> Unit | None:
    """Gives the list's own models their datasheet's wargear and options, if the two agree."""
    sized, own = nearest_size(sheet, unit.size), {model.name: model for model in unit.models}
    counts = [Counter(m.name for m in u.models for _ in range(m.count)) for u in (unit, sized)]
    if counts[0] != counts[1] or not sheet.options or unit.fallen or unit.not_matched:
        return None

    def issued(model: Model) -> Model:
        rules = (rule for rule in own[model.name].rules if rule.origin is not Origin.WARGEAR)
        return replace(
            own[model.name],
            count=model.count,
            weapons=model.weapons,
            rules=(*rules, *stacked(wargear_of(model))),
        )

    return replace(unit, models=tuple(map(issued, sized.models)), options=sheet.options)


def _kits(unit: Unit) -> Counter[tuple[str, tuple[str, ...]]]:
    return Counter(
        (model.name, tuple(sorted(map(plain_name, names_in(model)))))
        for model in unit.models
        for _ in range(model.count)
    )


def _all_if_few(
    armoury: Armoury, signature: Callable[[Kit], int], cost: Callable[[Kit], float]
) -> list[Loadout]:
    seen, most = set(), _FEW * armoury.unit.size

    def has_room(total: int) -> bool:
        seen.add(total)
        return len(seen) <= most

    found = armoury.loadouts(signature, cost, has_room)
    return list(found.values()) if len(seen) <= most and len(found) <= _FEW else []


def _best(
    armoury: Armoury, cost: Callable[[Kit], float], budget: float, rater: Rater
) -> Iterator[Loadout]:
    """Rates each weapon by itself, and fills the unit with the best, for each target and for all.

    Wargear that is not a weapon is either sought at any price or given no weight.
    """
    unit, items = armoury.unit, armoury.items
    weapons = {at: item for at, item in enumerate(items) if isinstance(item, Weapon)}
    hands = (replace(unit.models[0], count=1, weapons=(each,)) for each in weapons.values())
    rated = rater([replace(unit, models=(model,), options=()) for model in hands])
    rated = np.concatenate([rated, rated.mean(axis=2, keepdims=True)], axis=2)
    worths = dict(zip(weapons, rated, strict=True))
    kinds = {at: {effect.kind for effect in each.abilities} for at, each in weapons.items()}

    @cache
    def worth(held: tuple[int, ...]) -> Floats:
        guns, pistols, main, extra = np.zeros((4, rated.shape[2]))
        for at in (at for at in held if at in weapons):
            shots, blows = worths[at]
            (pistols if PISTOL in kinds[at] else guns)[:] += shots
            if EXTRA_ATTACKS in kinds[at]:
                extra += blows
            else:
                main = np.maximum(main, blows)
        total: Floats = np.maximum(guns, pistols) + main + extra
        return total

    def loss(target: int, weight: float, kit: Kit) -> float:
        gear = (item for at in kit.items if not isinstance(item := items[at], Weapon))
        useful = len({rule.name for rule in gear if rule.effects})
        ties = _NUDGE * (cost(kit) * _AT_ANY_PRICE - useful)
        return ties - float(worth(kit.items)[target]) - weight * useful

    for target in range(rated.shape[2]):
        for weight in (0, _AT_ANY_PRICE) if len(weapons) < len(items) else (0,):
            own = partial(loss, target, weight)
            by_price = armoury.loadouts(lambda kit: round(kit.points), own)
            if affordable := [each for price, each in by_price.items() if price <= budget]:
                yield min(affordable, key=lambda loadout: sum(map(own, loadout)))
