"""A JSON Schema of profile files, for editors."""

from collections.abc import Mapping
from typing import Any

from mathhammer.model.editions import Edition
from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Chooser, Origin
from mathhammer.reading.notation.fields import MODEL_FIELDS, WEAPON_FIELDS, Field
from mathhammer.reading.profiles.files import FORMAT

Schema = dict[str, Any]

_STAT_LINE = {"type": "string", "description": "A stat line"}


def profile_schema() -> Schema:
    abilities = _list("Abilities, as `mathhammer abilities` lists them")
    rule = {
        "source": {"enum": list(map(str, Origin))},
        "cp": {"type": "integer", "minimum": 0},
        "detachment": {"type": "string"},
        "for": {"type": "string", "description": "The keywords of a unit that can have it"},
        "at_once": {"type": "integer", "description": "How many of its modes can be on together"},
        "free_choice": {"enum": list(map(str, Chooser)), "description": "Who picks this mode"},
        "turn": {"enum": ["opponents"], "description": "The only turn in which it can be used"},
        **dict.fromkeys(map(str, Scope), abilities),
    }
    rules = _named(
        {"anyOf": [abilities, _record(rule)]}, "Rules by name, each with its effects or with none"
    )
    mode = {
        **_figures(WEAPON_FIELDS),
        "abilities": abilities,
        "keywords": abilities,
        "type": abilities,
        "rules": rules,
    }
    modes = _named({"anyOf": [_STAT_LINE, _record(mode)]}, "Ways to use it, of which one is used")
    shared = {
        **_figures(MODEL_FIELDS),
        "keywords": _list("Keywords, such as infantry"),
        "abilities": abilities,
        "rules": rules,
        "weapons": _list("The weapons of each model: Bolt rifle, 2x Lascannon"),
    }
    count = {"type": "integer", "minimum": 1}
    model = _record({"name": {"type": "string"}, "count": {**count, "minimum": 0}, **shared})
    points = {"type": ["number", "string"], "description": "For each model that takes it"}
    choice = _record({"weapons": _list("Weapons"), "rules": rules, "points": points})
    limit = _record({"of": _list("Weapons or other wargear"), "up_to": count, "per": count})
    size = _record(
        {"models": {"type": ["array", "integer"]}, "points": {"type": ["number", "string"]}}
    )
    option = {
        "model": _list("The models that may take it; all, if left out"),
        "replace": _list("The weapons that a model gives up"),
        "with": {
            "type": ["array", "string"],
            "items": {"anyOf": [{"type": ["string", "array"]}, choice]},
            "description": "The choices: each a weapon, or several",
        },
        "up_to": count,
        "per": {**count, "description": "The allowance is for every so many models in the unit"},
        "points": points,
        "all": {"type": "boolean", "description": "All the models take one choice, or none does"},
        "limits": {"type": "array", "items": limit, "description": "Shared with other options"},
    }
    by_name = _named({"anyOf": [{"const": "remove"}, model]}, "In a patch: the models that change")
    unit = {
        "options": {"type": "array", "items": _record(option), "description": "For `loadouts`"},
        "points": {"type": ["number", "string", "null"], "description": "For the whole unit"},
        "models": {"anyOf": [count, {"type": "array", "items": model, "minItems": 1}, by_name]},
        "leads": {"type": "string", "description": "The bodyguard that this leader joins"},
        "grants": _list("Abilities for the whole unit that it leads"),
        "sizes": {"type": "array", "items": size, "description": "The number of each kind"},
        "faction": {"type": "string", "description": "Whose rules --rule can name for it"},
        "datasheet": {"type": "string", "description": "Its datasheet, if that has another name"},
        "played_as": {"type": "string", "description": "The datasheet that took its place"},
        "can_lead": _list("The datasheets, or the keywords, of the units that it can lead"),
        "can_support": _list("The same, for those that it can support"),
        "beside": _list("The characters with which it can share a bodyguard"),
        "two_leaders_from": {**count, "description": "The size from which it can have two leaders"},
        "enhancement": {"type": "string", "description": "The name of the one that it has"},
        "detachments": _list("Those of its army"),
        "without": _list("The file's rules that it lacks"),
        "not_matched": _list("What an import could not use, to be named beside answers"),
        "formation": {"type": ["string", "array"], "description": "A shape, or centres in inches"},
        "spacing": {"type": ["number", "string"], "description": "Inches between bases"},
        "base": {"type": "string", "description": "25mm, 1in, or 3x5in for a hull"},
        "aim": {"type": ["string", "array"], "description": "Where markers are aimed"},
        **shared,
    }
    file = {
        "format": {"const": FORMAT},
        "extends": {"type": "string", "description": "The file that this one is a patch of"},
        "edition": {"enum": [*map(str, Edition), *(int(e) for e in Edition if e.isdigit())]},
        "source": {"type": "string", "description": "Where the figures came from"},
        "battle_size": {"type": "integer", "minimum": 1, "description": "The most points"},
        "weapons": _named({"anyOf": [_STAT_LINE, _record({**mode, "modes": modes})]}, "Weapons"),
        "units": _named({"anyOf": [_STAT_LINE, _record(unit)]}, "Units"),
        "rules": {**rules, "description": "Rules of the army, which all its units have"},
        "pack": {"type": "object", "description": "What else a data pack says of this entry"},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "mathhammer profiles",
        **_record(file),
    }


def _figures(fields: Mapping[str, Field]) -> Schema:
    return {
        name: {"type": ["string", "number", "null"], "description": field.about}
        for field in fields.values()
        for name in (field.name, *field.headings)
    }


def _list(about: str) -> Schema:
    # YAML reads an unquoted "lethal hits: vehicle" as a mapping.
    items = {"type": ["string", "object"]}
    listed = {"type": ["array", "string", "null"], "items": items}
    edit = _record({"add": listed, "remove": listed})  # in a patch
    return {"anyOf": [listed, edit], "description": about}


def _named(entry: Schema, about: str) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": entry, "description": about}


def _record(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}
