"""One of a roster's units: its models, and the figures and wargear of each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from mathhammer.model.editions import Edition
from mathhammer.model.loadouts import Item
from mathhammer.model.units import Model, Unit
from mathhammer.reading.importers.building import UnitBuilder, slot
from mathhammer.reading.importers.rosters import selections
from mathhammer.reading.importers.rosters.abilities import Kind, give_abilities
from mathhammer.reading.importers.rosters.bonuses import without_held_wounds
from mathhammer.reading.importers.rosters.rule_texts import RuleTexts
from mathhammer.reading.importers.rosters.tree import Branch
from mathhammer.reading.importers.rosters.weapons import carried
from mathhammer.reading.matching import words
from mathhammer.reading.naming import clean

# Categories that builders use for their own bookkeeping.
_NOT_KEYWORDS = ("warlord", "melee weapon", "ranged weapon", "uncategorized")


def read_unit(unit: Branch, texts: RuleTexts, edition: Edition) -> Unit:
    builder = UnitBuilder(edition)
    kinds, shared = kinds_of(unit)
    builder.not_matched += _find_bodies(kinds, shared)
    give_abilities(unit, kinds, shared, texts)
    held = {kind: Counter[Item](carried(kind.gear, kind.count, unit, builder)) for kind in kinds}
    slots = {kind: set(map(slot, held[kind])) for kind in kinds}
    for weapon, number in carried(shared, 1, unit, builder).items():
        # Chosen once on the unit, it is for every model that has nothing in its place.
        lacking = [kind for kind in kinds if slot(weapon) not in slots[kind]]
        if number == 1 and lacking and slot(weapon) != "extra":
            for kind in lacking:
                held[kind][weapon] += kind.count
            continue
        most = max(lacking or kinds, key=lambda kind: kind.count)
        held[most][weapon] += number
        builder.not_matched += [f"Who carries {weapon.name} (given to {most.name})"] * bool(
            kinds[1:]
        )
    sheet = texts.sheet(unit.name)
    models: list[Model] = []
    for kind in kinds:
        keywords = [*_keywords((unit, *shared, *kind.gear)), unit.name]
        columns = selections.columns(kind.body) if kind.body else {}
        not_twice = partial(without_held_wounds, kind=kind, fellows=kinds, sheet=sheet)
        rules = filter(None, map(not_twice, kind.rules))
        model = builder.model(
            kind.name or unit.name, kind.count, columns, keywords, kind.abilities, rules
        )
        for rule, number in kind.wargear.items():
            if kept := not_twice(rule):
                held[kind][kept] += number
        models += builder.armed(model, held[kind])
    made = builder.unit(unit.name, models, selections.total_points(unit))
    made = replace(made, faction=texts.faction, enhancement=_enhancement(unit, texts))
    if not sheet:
        return made
    is_ally = sheet is not texts.catalogue.sheet_of(texts.faction, unit.name)
    return replace(
        made,
        faction=sheet.unit.faction if is_ally else texts.faction,
        datasheet=sheet.name,
        can_lead=sheet.unit.can_lead,
        can_support=sheet.unit.can_support,
        beside=sheet.unit.beside,
        two_leaders_from=sheet.unit.two_leaders_from,
    )


def _enhancement(unit: Branch, texts: RuleTexts) -> str:
    """Builders file it under "Enhancements", or else it is the upgrade that has a cost."""
    upgrades = [part for part in unit.and_below() if part["type"] == "upgrade"]
    filed = [part.name for part in upgrades if "enhancement" in part["group"].lower()]
    bought = (part.name for part in upgrades if selections.points(part))
    known = (texts.catalogue.enhancement(texts.faction, name) for name in (*filed, *bought))
    return next((each.name for each in known if each), clean(filed[0]) if filed else "")


def kinds_of(unit: Branch) -> tuple[list[Kind], list[Branch]]:
    """Returns a unit's kinds of model, and the selections that belong to none of them."""
    kinds: list[Kind] = []
    shared = _gear(unit, kinds, in_a_model=unit["type"] == "model")
    if not kinds or (unit["type"] == "model" and _has_body(shared) and _is_armed(shared)):
        return [Kind(unit, shared), *kinds], []
    return kinds, shared


def _gear(selection: Branch, kinds: list[Kind], *, in_a_model: bool) -> list[Branch]:
    """The selection and its wargear. The models under it go into `kinds`."""
    gear = [selection]
    for child in selection.each("selections"):
        if _is_model(child, in_a_model):
            kind = Kind(child, [])
            kinds.append(kind)
            kind.gear = _gear(child, kinds, in_a_model=True)
        else:
            gear += _gear(child, kinds, in_a_model=in_a_model)
    return gear


def _is_model(selection: Branch, in_a_model: bool) -> bool:
    """Some catalogues file a model as an upgrade, with its figures and weapons in it."""
    if selection["type"] == "model":
        return True
    parts = list(selection.and_below())
    if in_a_model or any(part["type"] == "model" for part in parts):
        return False
    return _has_body([selection]) and _is_armed(parts)


def _has_body(gear: Iterable[Branch]) -> bool:
    return any(map(selections.bodies, gear))


def _is_armed(gear: Iterable[Branch]) -> bool:
    return any(map(selections.weapon_profiles, gear))


def _find_bodies(kinds: Sequence[Kind], shared: Sequence[Branch]) -> list[str]:
    """A model's figures are its own, or else the unit's, or else a fellow's. Returns the doubts."""
    of_the_unit = _bodies(shared)
    of_fellows = _bodies(part for kind in kinds for part in kind.gear)
    doubts = []
    for kind in kinds:
        name = words(kind.name)
        namesakes = [b for b in (*of_the_unit, *of_fellows) if words(b.name) == name]
        if candidates := _bodies(kind.gear) or namesakes or of_the_unit or of_fellows:
            likeness = {body: _likeness(name, words(body.name)) for body in candidates}
            kind.body = max(candidates, key=lambda body: likeness[body])
            rivals = (body for body in candidates if likeness[body] == likeness[kind.body])
            if any(selections.columns(body) != selections.columns(kind.body) for body in rivals):
                doubts.append(f"The figures of {kind.name} (taken from {kind.body.name})")
    return doubts


def _bodies(gear: Iterable[Branch]) -> list[Branch]:
    return [body for selection in gear for body in selections.bodies(selection)]


def _likeness(model: frozenset[str], profile: frozenset[str]) -> tuple[int, int]:
    shared = len(model & profile)
    return shared, -len(profile - model) if shared else 0


def _keywords(gear: Iterable[Branch]) -> list[str]:
    names = (name for selection in gear for name in selections.categories(selection))
    return [n.removeprefix("Faction: ") for n in names if n.lower() not in _NOT_KEYWORDS]
