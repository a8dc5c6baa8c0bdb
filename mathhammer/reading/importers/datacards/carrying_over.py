"""Fits the models, options and costs of an earlier datasheet to today's record."""

from collections.abc import Sequence

from msgspec.structs import replace

from mathhammer.model.loadouts import names_in
from mathhammer.model.units import Choice, Option, Unit
from mathhammer.reading.importers.datacards.composition import (
    Composition,
    Kind,
    price_list,
)
from mathhammer.reading.importers.datacards.equipment import Equipment
from mathhammer.reading.importers.datacards.files import Record
from mathhammer.reading.importers.datacards.options import choice_of


def as_it_was(unit: Unit, equipment: Equipment) -> Composition | None:
    """Returns None if one of the items that its models had has gone."""
    kinds = []
    for model in unit.kinds:
        if (items := equipment.current(names_in(model))) is None:
            return None
        kinds.append(Kind(model.name, items))
    sizes = [size.models for size in unit.sizes] or [unit.models]
    return Composition(kinds, [tuple(model.count for model in size) for size in sizes], {})


def options_as_they_were(
    unit: Unit, composition: Composition, equipment: Equipment
) -> tuple[Option, ...] | None:
    """Gives them today's weapons and costs. Returns None if they no longer fit the unit."""
    kinds = [kind for kind in composition.kinds if kind not in composition.specialists]
    held = {item.name for kind in kinds for item in kind.items}
    squad = tuple(dict.fromkeys(kind.name for kind in kinds))
    options = []
    for option in unit.options:
        gone = equipment.current(option.replaces)
        gained = [equipment.current(names_in(choice)) for choice in option.choices]
        if (
            gone is None
            or None in gained
            or not (set(option.takers) <= set(squad) and {item.name for item in gone} <= held)
        ):
            return None
        held.update(item.name for items in gained for item in items or ())
        choices = tuple(choice_of(items or (), gone, equipment) for items in gained)
        limits = tuple(
            replace(limit, of=frozenset(i.name for i in equipment.current(limit.of) or ()))
            for limit in option.limits
        )
        replaces = tuple(item.name for item in gone)
        options.append(
            replace(option, squad=squad, replaces=replaces, choices=choices, limits=limits)
        )
    return tuple(options)


def priced_as_before(options: Sequence[Option], old: Unit, sheet: Record) -> tuple[Option, ...]:
    """A file may give a choice's cost only as that of a larger unit. It holds while that does."""
    least, *larger = sorted(price_list(sheet).values()) or [0]

    def priced(new: Choice, was: Choice) -> Choice:
        is_kept = was.points and not new.points and least + was.points in larger
        return replace(new, points=was.points) if is_kept else new

    pairs = zip(options, old.options, strict=True)
    return tuple(replace(o, choices=tuple(map(priced, o.choices, was.choices))) for o, was in pairs)
