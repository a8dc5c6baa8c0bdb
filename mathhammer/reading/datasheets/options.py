"""A datasheet's wargear options, as far as a profile file can state them."""

from collections import Counter
from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from mathhammer.reading.datasheets.catalogue import Datasheet, Record, choices
from mathhammer.reading.datasheets.weapons import weapon_of
from mathhammer.reading.rosters.army import ArmyChoice, ArmyModel, ArmyOption, ArmyWeapon


class _Limit(NamedTuple):
    up_to: int | None = None
    per: int | None = None

    def at(self, size: int) -> int:
        return (self.up_to or 1) * (size // self.per) if self.per else self.up_to or size


class _Swap(NamedTuple):
    """Those choices of an option that draw on the same allowances."""

    option: Record
    picks: list[list[str]]
    budgets: tuple[int, ...]


def options_of(
    sheet: Datasheet, models: tuple[ArmyModel, ...]
) -> tuple[tuple[ArmyOption, ...], list[str]]:
    """For the default `models`. Also the names of the weapons whose options were left out."""
    swaps = list(_swaps(sheet))
    options: list[ArmyOption] = []
    left_out: list[ArmyWeapon] = []
    for swap in swaps:
        constraint = swap.option["model_constraint"]
        taker = constraint.get("model_name", "")
        takers = [model for model in models if taker in ("", model.name)]
        replaced = _weapons(sheet, swap.option.get("replaces", []))
        refund = sheet.cost(swap.option.get("replaces", []))
        offered = tuple(ArmyChoice(_weapons(sheet, p), sheet.cost(p) - refund) for p in swap.picks)
        limit = _limit(sheet, swap, swaps)
        if limit and any(_carries(model, replaced) for model in takers):
            times = constraint.get("max_count", 1) if constraint.get("any_number") else 1
            options += [ArmyOption(taker, replaced, offered, *limit)] * times
        else:
            left_out += [weapon for choice in offered for weapon in choice.weapons]
    reached = {weapon.name for model in models for weapon in model.weapons}
    reached |= {w.name for option in options for choice in option.choices for w in choice.weapons}
    never = (w for w in _weapons(sheet, [w["id"] for w in sheet.weapons]) if w.name not in reached)
    return tuple(options), list(dict.fromkeys(weapon.name for weapon in (*left_out, *never)))


def _swaps(sheet: Datasheet) -> Iterator[_Swap]:
    budgets = sheet.record.get("wargear_budgets", ())
    for option in sheet.options:
        groups: dict[tuple[int, ...], list[list[str]]] = {}
        for pick in choices(option):
            if _weapons(sheet, pick):
                drawn = (at for at, budget in enumerate(budgets) if _drawn(sheet, pick, budget))
                groups.setdefault(tuple(drawn), []).append(pick)
        yield from (_Swap(option, picks, drawn) for drawn, picks in groups.items())


def _limit(sheet: Datasheet, swap: _Swap, swaps: list[_Swap]) -> _Limit | None:
    """The one limit that amounts to all of them, at every size of unit. None if there is none."""
    constraint = swap.option["model_constraint"]
    is_free = bool(constraint.get("any_number"))
    limits = [_Limit()] if is_free else []
    if per := constraint.get("per_n_models"):
        limits.append(_Limit(per=per))
    if not is_free and (not per or "max_count" in constraint):
        limits.append(_Limit(constraint.get("max_count", 1)))
    others = [other for other in swaps if other is not swap]
    is_split = any(other.option is swap.option for other in others)
    if is_split and not (is_free and swap.option.get("replaces")):
        return None  # its parts would each get the whole allowance
    for at in swap.budgets:
        budget = sheet.record["wargear_budgets"][at]
        count, every = budget["count"], budget["per_models"]
        if (
            any(at in other.budgets for other in others)
            or (is_free and "max_count" in constraint)
            or any(_drawn(sheet, pick, budget) > 1 for pick in swap.picks)
            or (swap.picks[1:] and budget.get("duplicate_limit", count) < count)
        ):
            return None
        count = min(count, budget.get("duplicate_limit", count))
        common = gcd(count, every)
        limits.append(_Limit(count // common, every // common) if every else _Limit(count))
    sizes = range(sheet.record["model_count"]["min"], sheet.record["model_count"]["max"] + 1)
    tightest = (a for a in limits if all(a.at(n) <= b.at(n) for b in limits for n in sizes))
    return next(tightest, None)


def _drawn(sheet: Datasheet, pick: list[str], budget: Record) -> int:
    return sum(sheet.common(item) in map(sheet.common, budget["items"]) for item in pick)


def _weapons(sheet: Datasheet, items: list[str]) -> tuple[ArmyWeapon, ...]:
    counts = Counter(map(sheet.item_name, items))
    return tuple(filter(None, (weapon_of(sheet, name, n) for name, n in counts.items())))


def _carries(model: ArmyModel, weapons: tuple[ArmyWeapon, ...]) -> bool:
    each = {weapon.name: weapon.count // model.count for weapon in model.weapons}
    return all(each.get(weapon.name, 0) >= weapon.count for weapon in weapons)
