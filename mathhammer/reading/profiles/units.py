"""One entry under "units:" in a profile file."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Scope
from mathhammer.model.ground import Ground
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Bodyguard, Model, Unit, Weapon
from mathhammer.reading.notation import quantities, statlines
from mathhammer.reading.notation.conditions import read_keyword
from mathhammer.reading.notation.fields import MODEL_FIELDS, build_model, missing_from
from mathhammer.reading.notation.ground import GROUND
from mathhammer.reading.notation.names import split_count
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.profiles.mappings import (
    Layer,
    abilities_in,
    figures_in,
    keys_of,
    phrases_in,
)
from mathhammer.reading.profiles.named_rules import read_rules
from mathhammer.reading.profiles.sizes import read_sizes
from mathhammer.reading.profiles.wargear_options import read_options
from mathhammer.reading.text import key, plain, tidy
from mathhammer.reading.yaml_tree import Node, Problems

_SHARED_KEYS = keys_of(MODEL_FIELDS, "keywords", "abilities", "rules", "weapons")
MODEL_KEYS = _SHARED_KEYS | keys_of({}, "name", "count")
UNIT_KEYS = _SHARED_KEYS | keys_of(
    {},
    "models",
    "points",
    "leads",
    "grants",
    "options",
    "sizes",
    "faction",
    "datasheet",
    "played_as",
    "can_lead",
    "can_support",
    "beside",
    "two_leaders_from",
    "enhancement",
    "detachments",
    "without",
    "not_matched",
    *GROUND,
    pts="points",
)
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^][()]*[])])")


class _Traits(Struct, frozen=True):
    """What a unit gives its models, or what a model has of its own."""

    values: dict[str, Any]
    keywords: list[str]
    abilities: list[Effect]
    weapons: list[Weapon] | None
    rules: tuple[Rule, ...]

    def over(self, shared: "_Traits") -> "_Traits":
        return _Traits(
            shared.values | self.values,
            shared.keywords + self.keywords,
            shared.abilities + self.abilities,
            shared.weapons if self.weapons is None else self.weapons,
            shared.rules + self.rules,
        )


class UnitReader:
    """`find_weapon` gives None for a weapon whose fault has been reported already."""

    def __init__(
        self,
        context: Context,
        unit_names: Mapping[str, str],
        weapon_keys: set[str],
        find_weapon: Callable[[str], Weapon | None],
    ) -> None:
        self.context, self.unit_names = context, unit_names
        self.weapon_keys, self.find_weapon = weapon_keys, find_weapon
        self.problems = Problems()
        self.without: dict[str, list[str]] = {}  # the file's rules that each unit lacks

    def read(self, name: str, node: Node) -> Unit:
        """Raises all its faults. What it lacks counts as one only when it has no others."""
        self.problems = Problems()
        if isinstance(node.value, str) and not node.is_empty:
            unit = statlines.read_unit(node.value, self.context.edition, name)
        else:
            unit = self._unit(name, self.problems.keyed(node, name, UNIT_KEYS))
        self.problems.raise_any()
        _check_complete(unit, self.context.edition)
        return unit

    def _unit(self, name: str, fields: Layer) -> Unit:
        shared = self._traits(name, fields)
        points = leads = None
        if cost := fields.get("points"):
            with self.problems.at(cost, f"{name}: points"):
                text = plain(cost.text("points"))
                points = None if text.lower() in quantities.BLANKS else quantities.points(text)
        if (bodyguard := fields.get("leads")) and not bodyguard.is_empty:
            shared.keywords.append("character")
            with self.problems.at(bodyguard, name):
                leads = self._bodyguard(name, bodyguard)
        listed = fields.get("models")
        if listed is None or isinstance(listed.value, str):
            models = [self._model(name, shared, listed)]
        else:
            least = 0 if "sizes" in fields else 1  # a kind may come only in a larger unit
            models = [self._listed_model(name, shared, entry, least) for entry in listed.items()]
        grants = abilities_in(fields.get("grants"), name, self.problems)
        carried = partial(self._carried, name)
        options = read_options(fields.get("options"), models, carried, self.problems)
        ground = self._ground(name, fields)
        sizes = read_sizes(fields.get("sizes"), models, self.problems)
        models = [model for model in models if model.count]
        self.without[name] = list(_texts(fields, "without"))
        unit = Unit(name, tuple(models), points, leads, tuple(grants), ground, options)
        return self._in_an_army(replace(unit, sizes=sizes), fields)

    def _in_an_army(self, unit: Unit, fields: Layer) -> Unit:
        """Adds what its datasheet and its list say of it."""
        faction, sheet, played_as, enhancement = (
            tidy(fields[name].text(name)) if name in fields else ""
            for name in ("faction", "datasheet", "played_as", "enhancement")
        )
        size = None
        if node := fields.get("two_leaders_from"):
            with self.problems.at(node, f"{unit.name}: two_leaders_from"):
                size = quantities.whole(plain(node.text("a size")), 1, limits.MODELS)
        return replace(
            unit,
            faction=faction,
            not_matched=_texts(fields, "not_matched"),
            datasheet=sheet or (unit.name if faction else ""),
            played_as=played_as,
            can_lead=read_bodyguards(fields.get("can_lead"), self.problems),
            can_support=read_bodyguards(fields.get("can_support"), self.problems),
            beside=read_bodyguards(fields.get("beside"), self.problems),
            two_leaders_from=size,
            enhancement=enhancement,
            detachments=_texts(fields, "detachments"),
        )

    def _ground(self, unit: str, fields: Layer) -> Ground:
        values = {}
        for name, read in GROUND.items():
            if (node := fields.get(name)) and not node.is_empty:
                with self.problems.at(node, f"{unit}: {name}"):
                    values[name] = read(plain(node.points(name)))
        return Ground(**values)

    def _bodyguard(self, leader: str, node: Node) -> str:
        if not isinstance(node.value, str):
            raise InputError("leads takes one name: the unit that it is attached to.")
        text = tidy(node.value)
        with located("leads"):
            if key(text) not in self.unit_names:
                cure = suggestion(text, self.unit_names.values(), "Name a unit of this file.")
                raise InputError(f"unknown unit {quoted(text)}. {cure}")
            if key(text) == key(leader):
                raise InputError("a unit cannot lead itself. Name its bodyguard.")
        return self.unit_names[key(text)]

    def _listed_model(self, unit: str, shared: _Traits, entry: Node, least: int) -> Model:
        own = self.problems.keyed(entry, f"a model of {unit}", MODEL_KEYS)
        name = unit
        if named := own.get("name"):
            with self.problems.at(named, unit):
                name = tidy(named.text("name")) or unit
        return self._model(
            name, self._traits(name, own, of_a_model=True).over(shared), own.get("count"), least
        )

    def _model(self, name: str, traits: _Traits, count: Node | None, least: int = 1) -> Model:
        number = 1
        if count and not count.is_empty:
            with self.problems.at(count, f"{name}: number of models"):
                number = quantities.whole(plain(count.text("count")), least, limits.MODELS)
        model = build_model(
            name,
            number,
            traits.values,
            traits.keywords,
            traits.abilities,
            traits.weapons or (),
            self.context.edition,
        )
        return replace(model, rules=traits.rules)

    def _traits(self, owner: str, layer: Layer, *, of_a_model: bool = False) -> _Traits:
        keywords = []
        for text, node in phrases_in(layer.get("keywords"), "a keyword", self.problems):
            with self.problems.at(node, owner):
                keywords.append(read_keyword(text))
        abilities = abilities_in(layer.get("abilities"), owner, self.problems)
        # What is written on a leader, or on one kind of model, is its own unless it says otherwise.
        is_own = of_a_model or "character" in keywords or _leads(layer)
        return _Traits(
            figures_in(layer, MODEL_FIELDS, owner, self.context, self.problems),
            keywords,
            abilities,
            self._carried(owner, layer["weapons"]) if "weapons" in layer else None,
            read_rules(layer.get("rules"), Scope.BEARER if is_own else Scope.UNIT, self.problems),
        )

    def _carried(self, owner: str, listed: Node) -> list[Weapon]:
        names = []
        with self.problems.at(listed, owner):
            for text, node in listed.strings("a weapon"):
                is_list = node is listed and key(text) not in self.weapon_keys
                parts = _COMMA_OUTSIDE_BRACKETS.split(tidy(text)) if is_list else [text]
                names += [
                    (tidy(p), node) for p in parts if plain(p).lower() not in quantities.BLANKS
                ]
        weapons = []
        for text, node in names:
            with self.problems.at(node, owner):
                count, name = (None, text) if key(text) in self.weapon_keys else split_count(text)
                if weapon := self.find_weapon(name):
                    count = count or 1
                    weapons.append(
                        weapon if weapon.count == count else replace(weapon, count=count)
                    )
        return weapons


def read_bodyguards(listed: Node | None, problems: Problems) -> tuple[Bodyguard, ...]:
    """Reads whom a leader may join: datasheets' names, or `{keywords: [...]}` for any with them
    all."""
    found = []
    for item in listed.items() if listed else ():
        with problems.at(item, "a bodyguard"):
            if isinstance(item.value, str):
                found.append(Bodyguard(tidy(item.value)))
                continue
            words = problems.keyed(item, "a bodyguard", {"keywords": "keywords"}).get("keywords")
            keywords = [read_keyword(text) for text, _ in phrases_in(words, "a keyword", problems)]
            if not keywords:
                raise InputError("give a datasheet's name, or {keywords: [imperium, infantry]}.")
            found.append(Bodyguard(keywords=frozenset(keywords)))
    return tuple(found)


def _texts(layer: Layer, name: str) -> tuple[str, ...]:
    return tuple(tidy(text) for text, _ in layer[name].strings(name)) if name in layer else ()


def _leads(layer: Layer) -> bool:
    return "leads" in layer and not layer["leads"].is_empty


def _check_complete(unit: Unit, edition: Edition) -> None:
    if not unit.models:
        raise InputError("models is an empty list. Give a number, or an entry for each kind.")
    if bodiless := [model.name for model in unit.models if not model.has_body]:
        whose = "" if len(bodiless) == len(unit.models) else f" for {', '.join(bodiless)}"
        raise InputError(f"no toughness{whose}. Add toughness: 4 (in a stat line, T4).")
    for model in unit.models:
        for profile in (profile for weapon in model.weapons for profile in weapon.profiles):
            if missing := missing_from(profile, model, edition):
                subject = "its weapon" if profile.name == unit.name else profile.name
                raise InputError(f"{subject} {missing}")
