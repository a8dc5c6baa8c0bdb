"""Which enhancement may go where, and at what cost."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from mathhammer.model.armies import Enhancement
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Caveat, Model, Unit
from mathhammer.rules.army.switching import gained_keywords, why_not_for


def why_not_carried(enhancement: Enhancement, model: Model, unit: Unit) -> str | None:
    keywords = model.keywords | gained_keywords(unit)
    if "epic hero" in keywords:
        return "an Epic Hero cannot have an enhancement"
    if not ("character" in keywords or enhancement.is_upgrade):
        return "only a character can have it"
    return why_not_for(enhancement.users, keywords)


def bearers(enhancement: Enhancement, unit: Unit) -> list[Model]:
    """Returns the kinds of model that may carry it."""
    return [model for model in unit.models if not why_not_carried(enhancement, model, unit)]


def why_not_enhanced(enhancement: Enhancement, unit: Unit) -> str | None:
    if not bearers(enhancement, unit):
        likeliest = max(reversed(unit.models + unit.fallen), key=lambda model: model.is_character)
        return why_not_carried(enhancement, likeliest, unit) or "its bearer is dead"
    return f"it has {unit.enhancement} already" if unit.enhancement else None


def enhanced(enhancement: Enhancement, unit: Unit) -> Unit:
    """Gives it to one character or, if it is an upgrade, to a whole squad, and adds its cost."""
    able = bearers(enhancement, unit)
    squad = [model for model in able if not model.is_character]
    points = enhancement.points or 0

    def carrying(model: Model) -> Model:
        share = points / (sum(each.count for each in squad) or 1)
        return replace(
            model,
            rules=model.rules + enhancement.rules,
            weapons=model.weapons + enhancement.weapons,
            cost=None if model.cost is None else model.cost + share,
        )

    models: list[Model] = []
    for model in unit.models:
        if model in squad:
            models.append(carrying(model))
        elif model is able[-1] and not squad:
            first, *rest = model.first_apart()
            models += [*rest, carrying(first)]
        else:
            models.append(model)
    return replace(
        unit,
        models=tuple(models),
        points=None if unit.points is None else unit.points + points,
        enhancement=enhancement.name,
        can_lead=unit.can_lead + enhancement.can_lead,
    )


def unenhanced(enhancement: Enhancement, unit: Unit) -> Unit:
    """Takes it away again, with its cost."""

    def plain(model: Model) -> Model:
        rules = tuple(rule for rule in model.rules if rule.origin is not Origin.ENHANCEMENT)
        weapons = tuple(weapon for weapon in model.weapons if weapon not in enhancement.weapons)
        return replace(model, rules=rules, weapons=weapons)

    return replace(
        unit,
        models=tuple(map(plain, unit.models)),
        points=None if unit.points is None else unit.points - (enhancement.points or 0),
        enhancement="",
        can_lead=tuple(each for each in unit.can_lead if each not in enhancement.can_lead),
    )


def taken_away(enhancement: Enhancement, unit: Unit, why: str) -> Unit:
    said = Caveat(f"{unit.name} is without {enhancement.name}: {why}.")
    return replace(unenhanced(enhancement, unit), caveats=(*unit.caveats, said))


def only_legal_enhancements(
    units: Sequence[Unit], enhancement_of: Callable[[Unit], Enhancement | None]
) -> list[Unit]:
    """Takes away those that their bearers cannot have, and the copies that are too many."""
    taken: Counter[str] = Counter()
    legal = []
    for unit in units:
        if enhancement := enhancement_of(unit):
            why = why_not_enhanced(enhancement, replace(unit, enhancement=""))
            if not why and taken[enhancement.name] >= enhancement.up_to:
                why = f"an army can have only {enhancement.up_to}"
            taken[enhancement.name] += not why
            more = tuple(each for each in enhancement.can_lead if each not in unit.can_lead)
            unit = replace(unit, can_lead=unit.can_lead + more)
            unit = taken_away(enhancement, unit, why) if why else unit
        legal.append(unit)
    return legal
