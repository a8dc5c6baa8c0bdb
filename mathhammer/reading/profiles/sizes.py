"""A unit's "sizes:", and the unit at one of them."""

from collections.abc import Sequence

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.effects import Effect, Scope
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Model, Size, Unit
from mathhammer.reading.notation import quantities
from mathhammer.reading.profiles.mappings import keys_of
from mathhammer.reading.text import plain
from mathhammer.reading.yaml_tree import Node, Problems

SIZE_KEYS = keys_of({}, "models", "points")


def read_sizes(
    listed: Node | None, models: Sequence[Model], problems: Problems
) -> tuple[Size, ...]:
    sizes = []
    for node in listed.items() if listed else ():
        with problems.at(node, "sizes"):
            fields = problems.keyed(node, "a size", SIZE_KEYS)
            texts = (
                [item.text("models") for item in fields["models"].items()]
                if "models" in fields
                else []
            )
            counts = [quantities.whole(plain(text), 0, limits.MODELS) for text in texts]
            if len(counts) != len(models) or not any(counts):
                raise InputError(
                    f'a size needs "models:", a number for each of {len(models)} kinds.'
                )
            cost = fields.get("points")
            points = quantities.points(plain(cost.text("points"))) if cost else None
            counted = (replace(model, count=n) for model, n in zip(models, counts, strict=True))
            sizes.append(Size(tuple(counted), points))
    return tuple(sorted(sizes, key=lambda size: size.number))


def nearest_size(unit: Unit, number: int) -> Unit:
    """Returns the unit with that many models, or at its nearest size if none reaches so far."""
    if not unit.sizes:
        return unit
    upper = next((size for size in unit.sizes if size.number >= number), unit.sizes[-1])
    lower = next((size for size in reversed(unit.sizes) if size.number <= number), upper)
    counts = make_up([m.count for m in lower.models], [m.count for m in upper.models], number)
    models = (replace(m, count=n) for m, n in zip(upper.models, counts, strict=True) if n)
    return replace(unit, models=tuple(models), points=upper.points)


def resized(unit: Unit, size: int) -> Unit:
    """Resizes a unit by its most numerous kind of model. Points follow in proportion."""
    most = max(unit.models, key=lambda model: model.count)
    count = most.count + size - unit.size
    if count < 0:
        raise InputError(f"{unit.name} cannot have fewer than {unit.size - most.count} models.")
    rules = tuple(map(_for_each_copy, most.rules)) if unit.size == 1 else most.rules
    models = (replace(m, count=count, rules=rules) if m is most else m for m in unit.models)
    points = None if unit.points is None else unit.points * size / unit.size
    return replace(unit, models=tuple(model for model in models if model.count), points=points)


def _for_each_copy(rule: Rule) -> Rule:
    """Each copy of a unit of one model deals its own mortal wounds."""

    def own(effect: Effect) -> Effect:
        if not effect.mortals or effect.mortals.per_model or effect.scope is Scope.LEADING:
            return effect
        return replace(effect, scope=Scope.BEARER, mortals=replace(effect.mortals, by_each=True))

    return replace(rule, effects=tuple(map(own, rule.effects)))


def make_up(lower: Sequence[int], upper: Sequence[int], number: int) -> list[int]:
    """Between two sizes: models are added to the smaller, to whichever kind is furthest short."""
    counts = list(map(min, lower, upper))
    while sum(counts) < min(number, sum(upper)):
        counts[max(range(len(counts)), key=lambda at: (upper[at] - counts[at], upper[at]))] += 1
    return counts
