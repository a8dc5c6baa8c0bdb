"""A patch's `{add: ..., remove: ...}`, which changes a list without repeating it."""

from collections.abc import Collection

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.vocabulary.modern import FEEL_NO_PAIN, INVULNERABLE
from mathhammer.reading.notation.effects import read_ability
from mathhammer.reading.notation.names import split_count
from mathhammer.reading.profiles.mappings import keys_of, phrases_in
from mathhammer.reading.text import key
from mathhammer.reading.yaml_tree import Node, Problems

# Figures that can also be written as abilities.
SAVES = {"invulnerable": INVULNERABLE, "feel_no_pain": FEEL_NO_PAIN}

_EDIT_KEYS = keys_of({}, "add", "remove")
_NAMES = ("weapons", "keywords", "without")  # the other lists hold abilities


def is_edit(node: Node) -> bool:
    return any(key(name) in _EDIT_KEYS for name, _, _ in Problems().named(node, ""))


def edited(listed: Node | None, edit: Node, field: str, problems: Problems) -> Node:
    steps = problems.keyed(edit, field, _EDIT_KEYS)
    items = _items(listed, field, problems)
    for text, node in _items(steps.get("remove"), field, problems):
        with problems.at(node, field):
            kept = [item for item in items if _meaning(item[0], field) != _meaning(text, field)]
            if len(kept) == len(items):
                otherwise = "If it is one model's or one mode's, remove it there."
                cure = suggestion(text, [known for known, _ in items], otherwise)
                raise InputError(f"there is no {quoted(text)} here to remove. {cure}")
            items = kept
    items += _items(steps.get("add"), field, problems)
    return replace(edit, value=[replace(node, value=text) for text, node in items])


def without_saves(abilities: Node, saves: Collection[str], problems: Problems) -> Node:
    """Of two saves the better applies, so the old one must go for a worse one to count."""
    kinds, kept = [SAVES[save] for save in saves], []
    for text, node in phrases_in(abilities, "an ability", problems):
        with problems.at(node):
            if (ability := read_ability(text, "")).conditions or ability.kind not in kinds:
                kept.append(replace(node, value=text))
    return replace(abilities, value=kept)


def _items(listed: Node | None, field: str, problems: Problems) -> list[tuple[str, Node]]:
    if field in _NAMES and listed and isinstance(listed.value, list):
        return list(listed.strings(field))  # a name may hold a comma
    return phrases_in(listed, field, problems)


def _meaning(text: str, field: str) -> str:
    """What all the spellings of an item share."""
    return key(split_count(text)[1]) if field in _NAMES else read_ability(text, "").text
