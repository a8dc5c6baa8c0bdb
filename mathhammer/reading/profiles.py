"""Profile files: the weapons and units in one YAML file."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model import vocabulary as words
from mathhammer.model.abilities import Ability
from mathhammer.model.editions import Edition
from mathhammer.model.units import Model, Profile, Unit, Weapon
from mathhammer.reading import figures, statlines
from mathhammer.reading.abilities import phrases, read_abilities, read_keyword
from mathhammer.reading.fields import (
    MODEL_FIELDS,
    WEAPON_FIELDS,
    Field,
    build_model,
    build_profile,
    missing_from,
)
from mathhammer.reading.figures import Context
from mathhammer.reading.names import find_weapon, split_count
from mathhammer.reading.text import key, plain, tidy
from mathhammer.reading.yaml_tree import Node, Pairs, Problems, read_yaml

FORMAT = 1


def _keys(fields: Mapping[str, Field], *others: str, **synonyms: str) -> dict[str, str]:
    figure_keys = {spelling: field.name for spelling, field in fields.items()}
    return figure_keys | {key(name): name for name in others} | synonyms


FILE_KEYS = _keys({}, "format", "edition", "source", "weapons", "units")
MODE_KEYS = _keys(WEAPON_FIELDS, "abilities", keywords="abilities")
WEAPON_KEYS = MODE_KEYS | {"modes": "modes"}
_SHARED_KEYS = _keys(MODEL_FIELDS, "keywords", "abilities", "rules", "weapons")
MODEL_KEYS = _SHARED_KEYS | _keys({}, "name", "count")
UNIT_KEYS = _SHARED_KEYS | _keys({}, "models", "points", "leads", "grants", pts="points")


@dataclass(frozen=True, eq=False)
class ProfileFile:
    """A file whose entries are not read yet, since that may wait on the edition."""

    path: Path
    edition: Edition | None
    sections: Mapping[str, Node]
    problems: tuple[tuple[int, str], ...]

    @cached_property
    def names(self) -> set[str]:
        """The keys of its entries."""
        sections = (node for name, node in self.sections.items() if name in ("weapons", "units"))
        return {key(name) for node in sections for name, _, _ in Problems().named(node, "")}


def open_profiles(path: Path) -> ProfileFile:
    return profiles_in(read_yaml(path), path)


def profiles_in(root: Node, path: Path) -> ProfileFile:
    problems = Problems()
    if isinstance(root.value, Pairs):
        check_format(root, FORMAT)
    sections = problems.keyed(root, "a profile file", FILE_KEYS)
    if not problems.found and not any(_is_filled(sections.get(s)) for s in ("weapons", "units")):
        raise root.error('there are no profiles in this file. Add "weapons:" or "units:".')
    edition = None
    if (node := sections.get("edition")) and not node.is_empty:
        with problems.at(node):
            edition = figures.edition(plain(node.text("edition")))
        if edition is None:
            problems.raise_any()
    return ProfileFile(path, edition, sections, tuple(problems.found))


def _is_filled(node: Node | None) -> bool:
    return node is not None and not node.is_empty and node.value != Pairs([])


def check_format(root: Node, newest: int) -> None:
    """Before anything else, since a later format's keys would look like mistakes."""
    for name, _, node in Problems().named(root, "a file"):
        if key(name) == "format" and not node.is_empty:
            problems = Problems()
            with problems.at(node, "format"):
                if (version := figures.whole(plain(node.text("format")), 1, 10**6)) > newest:
                    raise InputError(f"{version} is newer than this mathhammer reads. Upgrade it.")
            problems.raise_any()


class Entries:
    """Reads a file's entries for one edition. Weapons come first, as units refer to them."""

    def __init__(self, file: ProfileFile, edition: Edition) -> None:
        self.file, self.edition = file, edition
        self.problems = Problems()
        self.problems.found += file.problems
        self.weapons: dict[str, Weapon] = {}
        self.units: dict[str, Unit] = {}
        self._faulty: set[str] = set()
        for name, at, node in self._section("weapons"):
            with self.problems.at(at, name):
                self._faulty.add(key(name))
                self.weapons[key(name)] = self._weapon(name, node)
                self._faulty.discard(key(name))

    def read_units(self, elsewhere: Callable[[], Mapping[str, Weapon]]) -> None:
        """`elsewhere` gives the weapons of other files. Raises every fault in this one."""
        self._elsewhere = elsewhere
        section = self._section("units")
        names = {key(name): name for name, _, _ in section}
        for name, at, node in section:
            with self.problems.at(at, name):
                self.units[key(name)] = self._unit(name, node, names)
        self.problems.raise_any()

    def all(self) -> list[Unit | Weapon]:
        return [*self.units.values(), *self.weapons.values()]

    def _section(self, name: str) -> list[tuple[str, Node, Node]]:
        node = self.file.sections.get(name)
        return self.problems.named(node, name) if node else []

    def _context(self) -> Context:
        return Context(self.edition, certain=self.file.edition is not None)

    def _weapon(self, name: str, node: Node) -> Weapon:
        faults = len(self.problems.found)
        context = self._context()
        shared = self._weapon_fields(name, node, WEAPON_KEYS, context)
        profiles = []
        for mode, _, own in (
            self.problems.named(shared["modes"], "modes") if "modes" in shared else ()
        ):
            own_context = self._context()
            fields = self._weapon_fields(f"{name} ({mode})", own, MODE_KEYS, own_context)
            profiles.append(self._profile(name, mode, [shared, fields], own_context))
        profiles = profiles or [self._profile(name, "", [shared], context)]
        for profile in profiles if len(self.problems.found) == faults else ():
            if missing := missing_from(profile, None):
                raise InputError(f"{profile.mode or 'the weapon'} {missing}")
        return Weapon(name, tuple(profiles))

    def _weapon_fields(
        self, name: str, node: Node, keys: Mapping[str, str], context: Context
    ) -> dict[str, Node]:
        if not isinstance(node.value, str):
            return self.problems.keyed(node, name, keys)
        written = statlines.weapon_fields(node.value, context)
        return {field: replace(node, value=text) for field, text in written.items()}

    def _profile(
        self, weapon: str, mode: str, layers: list[Mapping[str, Node]], context: Context
    ) -> Profile:
        """Later layers override the figures of earlier ones, and add to their abilities."""
        values: dict[str, Any] = {}
        for layer in layers:
            own = self._values(weapon, layer, WEAPON_FIELDS, context)
            if own.keys() & {"skill", "weapon_skill"}:
                values = {k: v for k, v in values.items() if k not in ("skill", "weapon_skill")}
            values |= own
        abilities = [a for layer in layers for a in self._abilities(weapon, layer)]
        return build_profile(weapon, mode, values, abilities, context)

    def _unit(self, name: str, node: Node, names: Mapping[str, str]) -> Unit:
        if isinstance(node.value, str):
            unit = statlines.read_unit(node.value, self.edition, name)
            if not unit.models[0].has_body:
                raise InputError("a unit needs a Toughness, such as T4. Weapons go under weapons.")
            return unit
        fields = self.problems.keyed(node, name, UNIT_KEYS)
        listed = fields.get("models")
        if listed is None or isinstance(listed.value, str):
            models = [self._model(name, name, [fields], listed)]
        else:
            models = [self._listed_model(name, fields, entry) for entry in listed.items()]
        if not models:
            raise InputError("models is an empty list. Give a number, or an entry for each kind.")
        points = leads = None
        if cost := fields.get("points"):
            with self.problems.at(cost, f"{name}: points"):
                text = plain(cost.text("points"))
                points = None if text.lower() in figures.BLANKS else figures.points(text)
        if (bodyguard := fields.get("leads")) and not bodyguard.is_empty:
            with self.problems.at(bodyguard, name):
                leads = _bodyguard(name, tidy(bodyguard.text("leads")), names)
            models = [replace(model, keywords=model.keywords | {"character"}) for model in models]
        return Unit(name, tuple(models), points, leads, self._listed(name, fields, "grants"))

    def _listed_model(self, unit: str, shared: Mapping[str, Node], entry: Node) -> Model:
        own = self.problems.keyed(entry, f"a model of {unit}", MODEL_KEYS)
        name = tidy(own["name"].text("name")) if "name" in own else ""
        return self._model(unit, name or unit, [shared, own], own.get("count"))

    def _model(
        self, unit: str, name: str, layers: list[Mapping[str, Node]], count: Node | None
    ) -> Model:
        faults = len(self.problems.found)
        values: dict[str, Any] = {}
        keywords: list[str] = []
        abilities: list[Ability] = []
        for owner, layer in zip((unit, name), layers, strict=False):
            values |= self._values(owner, layer, MODEL_FIELDS, self._context())
            abilities += self._abilities(owner, layer)
            for text, _ in layer["keywords"].strings("a keyword") if "keywords" in layer else ():
                keywords += map(read_keyword, phrases(text))
        number = 1
        if count and not count.is_empty:
            with self.problems.at(count, f"{name}: number of models"):
                number = figures.whole(plain(count.text("count")), 1, limits.MODELS)
        model = build_model(name, number, values, keywords, abilities)
        if not model.has_body and len(self.problems.found) == faults:
            place = next((node for layer in reversed(layers) for node in layer.values()), None)
            if place is None:
                raise InputError("it has no toughness. Add toughness: 4, or the like.")
            self.problems.add(place, f"{name} has no toughness. Add toughness: 4, or the like.")
        carried = next((layer["weapons"] for layer in reversed(layers) if "weapons" in layer), None)
        return replace(model, weapons=self._carried(model, carried)) if carried else model

    def _carried(self, model: Model, listed: Node) -> tuple[Weapon, ...]:
        weapons = []
        for text, node in listed.strings("a weapon"):
            in_one_string = node is listed and key(text) not in self.weapons
            for part in re.split(r",(?![^[(]*[])])", text) if in_one_string else [text]:
                if plain(part).lower() not in figures.BLANKS:
                    with self.problems.at(node, model.name):
                        weapons += self._weapon_named(tidy(part), model)
        return tuple(weapons)

    def _weapon_named(self, text: str, bearer: Model) -> list[Weapon]:
        count, name = (None, text) if key(text) in self.weapons else split_count(text)
        if key(name) in self._faulty:
            return []
        weapon = find_weapon(name, self.weapons) or find_weapon(name, self._elsewhere())
        if weapon is None:
            known = [
                weapon.name for weapon in (*self.weapons.values(), *self._elsewhere().values())
            ]
            cure = suggestion(name, known, 'Define it under "weapons:".')
            raise InputError(f"unknown weapon {quoted(name)}. {cure}")
        for profile in weapon.profiles:
            if missing := missing_from(profile, bearer):
                raise InputError(f"{profile.name} {missing}")
        return [replace(weapon, count=count or 1)]

    def _values(
        self, owner: str, layer: Mapping[str, Node], fields: Mapping[str, Field], context: Context
    ) -> dict[str, Any]:
        values = {}
        for name, node in layer.items():
            if field := fields.get(key(name)):
                with self.problems.at(node, owner):
                    values[field.name] = field.read(node.text(name), context)
        return values

    def _abilities(self, owner: str, layer: Mapping[str, Node]) -> list[Ability]:
        abilities = list(self._listed(owner, layer, "abilities"))
        if rules := layer.get("rules"):
            for name, _, effect in self.problems.named(rules, "rules"):
                effects = self._listed(name, {"effect": effect}, "effect")
                if effect.is_empty:
                    effects = (Ability(words.UNMODELLED, name, owner=owner),)
                abilities += effects
        return abilities

    def _listed(self, owner: str, layer: Mapping[str, Node], field: str) -> tuple[Ability, ...]:
        abilities: list[Ability] = []
        for text, node in layer[field].strings("an ability") if field in layer else ():
            for phrase in phrases(text):
                with self.problems.at(node, owner):
                    abilities += read_abilities([phrase], owner)
        return tuple(abilities)


def _bodyguard(leader: str, text: str, names: Mapping[str, str]) -> str:
    with located("leads"):
        if key(text) not in names:
            cure = suggestion(text, names.values(), "Name a unit of this file.")
            raise InputError(f"unknown unit {quoted(text)}. {cure}")
        if key(text) == key(leader):
            raise InputError("a unit cannot lead itself. Name its bodyguard.")
    return names[key(text)]
