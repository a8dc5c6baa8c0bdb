"""A datasheet's wargear options, in names."""

from collections import Counter
from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from mathhammer.model.units import Limit
from mathhammer.reading.importers.datasheets.records import Record
from mathhammer.reading.importers.datasheets.sheet import Datasheet


class Swap(NamedTuple):
    """The fields are those of an Option, except that no `takers` means every model."""

    takers: tuple[str, ...]
    replaces: tuple[str, ...]
    choices: tuple[tuple[str, ...], ...]
    up_to: int | None = None
    per: int | None = None
    all_or_none: bool = False
    limits: tuple[Limit, ...] = ()


def swaps_of(sheet: Datasheet) -> list[Swap]:
    """A specialist that no size must have is one of the rank and file with other wargear."""
    largest = sheet.sizes[-1].counts
    usual = sheet.kinds[largest.index(max(largest))]
    most = {row["name"]: row["max"] for row in sheet.rows}
    specialists = {
        kind.name: Swap((usual.name,), usual.wargear, (kind.wargear,), most[kind.name])
        for at, kind in enumerate(sheet.kinds)
        if not any(size.counts[at] for size in sheet.sizes)
        and sheet.profile_of(kind.name)[0] == sheet.profile_of(usual.name)[0]
    }
    swaps = list(specialists.values())
    for swap in _listed(sheet):
        if swap.takers and specialists.keys() >= set(swap.takers):
            # Only that specialist may take it, so it joins what makes a model one.
            for name in swap.takers:
                made = swaps[at := list(specialists).index(name)]
                swaps[at] = made._replace(choices=made.choices + _after(swap, made.choices[0]))
        else:
            swaps.append(swap)
    return swaps


def _after(swap: Swap, wargear: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    kept = tuple((Counter(wargear) - Counter(swap.replaces)).elements())
    is_held = len(kept) + len(swap.replaces) == len(wargear)
    return tuple(kept + choice for choice in swap.choices if is_held)


def _listed(sheet: Datasheet) -> list[Swap]:
    if "options" in sheet.corrections:
        return [_corrected(option) for option in sheet.corrections["options"]]
    limits = list(dict.fromkeys(_limits(sheet)))
    swaps = []
    for option in sheet.option_records:
        picks = option.get("replacement_choice") or [option.get("replacement", [])]
        choices = tuple(map(sheet.item_names, picks))
        constraint = option["model_constraint"]
        most, per = constraint.get("max_count"), constraint.get("per_n_models")
        is_free = constraint.get("any_number")
        swap = Swap(
            tuple(filter(None, [constraint.get("model_name")])),
            sheet.item_names(option.get("replaces", [])),
            choices,
            None if is_free or per else most or 1,
            per,
            limits=tuple(limit for limit in limits if any(limit.of & set(c) for c in choices)),
        )
        # Where any number of models may take it, its own number is how often each may.
        swaps += [swap] * (most if is_free and most else 1)
    return swaps


def _limits(sheet: Datasheet) -> Iterator[Limit]:
    """The data gives them for the unit, and for the variants of a kind of model."""
    for budget in sheet.record.get("wargear_budgets", ()):
        items = sheet.item_names(budget["items"])
        yield _limit(frozenset(items), budget["count"], budget["per_models"])
        for item in items if "duplicate_limit" in budget else ():
            yield _limit(frozenset([item]), budget["duplicate_limit"], budget["per_models"])
    full = sheet.record["model_count"]["max"]
    for row in sheet.rows:
        usual = set(sheet.item_names(row.get("default_weapon_ids", [])))
        variants = {variant["name"]: variant for variant in row.get("loadout_variants", ())}
        caps = [([name], v.get("max_count", full), 0) for name, v in variants.items()]
        shared = row.get("loadout_variant_budgets", ())
        caps += [(cap["variant_names"], cap["count"], cap["per_models"]) for cap in shared]
        for names, count, per in caps:
            items = sheet.item_names([i for name in names for i in variants[name]["weapon_ids"]])
            if count < row["max"]:
                # A variant's number is that of a full unit, and a smaller one gets its share.
                yield _limit(frozenset(items) - usual, count, per or full * (count > 1))


def _limit(items: frozenset[str], count: int, per: int) -> Limit:
    common = gcd(count, per)
    return Limit(items, count // common, per // common) if per else Limit(items, count)


def _corrected(option: Record) -> Swap:
    def items(text: str) -> tuple[str, ...]:
        return tuple(filter(None, text.split(" + ")))

    choices = tuple(map(items, option["with"]))
    limits = [Limit(**own | {"of": frozenset(own["of"])}) for own in option.get("limits", ())]
    if of_each := option.get("of_each"):
        limits += [Limit(frozenset(choice[:1]), **of_each) for choice in choices]
    return Swap(
        tuple(option.get("model", ())),
        items(option.get("replace", "")),
        choices,
        option.get("up_to"),
        option.get("per"),
        option.get("all", False),
        tuple(limits),
    )
