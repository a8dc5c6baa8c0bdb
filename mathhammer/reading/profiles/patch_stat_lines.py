"""Entries that are written as stat lines, taken apart so that a patch can change one figure."""

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.editions import DEFAULT_EDITION
from mathhammer.reading.notation import statlines
from mathhammer.reading.notation.effects import phrases, read_bracket
from mathhammer.reading.notation.fields import MODEL_FIELDS
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.profiles.mappings import Layer
from mathhammer.reading.profiles.units import UNIT_KEYS
from mathhammer.reading.profiles.weapons import WEAPON_KEYS
from mathhammer.reading.text import key
from mathhammer.reading.yaml_tree import Node, Problems

_WEAPON_ONLY = {"s", "r", "ap", "d", "acc"}


def weapon_layer(node: Node, problems: Problems) -> dict[str, Node]:
    if not isinstance(node.value, str):
        return problems.keyed(node, "a weapon", WEAPON_KEYS)
    written: dict[str, str] = {}
    with problems.at(node):
        written = statlines.weapon_fields(node.value, Context(DEFAULT_EDITION))
    return {field: replace(node, value=text) for field, text in written.items() if text}


def unit_layer(node: Node, problems: Problems) -> dict[str, Node] | None:
    """None for a stat line that has a weapon in it, which a unit's keys cannot express."""
    if not isinstance(node.value, str):
        return problems.keyed(node, "a unit", UNIT_KEYS)
    fields: dict[str, Node] = {}
    with problems.at(node):
        figures, bracket = statlines.figures_and_bracket(node.value)
        if not _WEAPON_ONLY.isdisjoint(figures):
            return None
        for heading, text in figures.items():
            fields[UNIT_KEYS.get(heading, "models")] = replace(node, value=text)
        for phrase in phrases(bracket):
            field = "keywords" if read_bracket(phrase, "")[1] else "abilities"
            listed = fields.setdefault(field, replace(node, value=[]))
            listed.items().append(replace(node, value=phrase))
    return fields


def restated(line: Node, new: Layer) -> Node:
    """The stat line of an armed unit, with other figures."""
    figures, bracket = statlines.figures_and_bracket(line.text("a stat line"))
    for field, node in new.items():
        if field in ("points", "models"):
            figures["points" if field == "points" else "count"] = node.text(field)
        elif key(field) in MODEL_FIELDS:
            figures[key(MODEL_FIELDS[key(field)].headings[0])] = node.text(field) or "-"
        else:
            raise InputError(
                f"to change the {field} of this stat line, write the whole line again."
            )
        line = node
    forms = {"count": "{}x", "points": "{}pts"}
    words = [forms.get(name, name.upper() + "={}").format(text) for name, text in figures.items()]
    return replace(line, value=" ".join(words) + f" [{bracket}]" * bool(bracket))
