"""Lays a patch over the profile file that it extends.

This works on the YAML trees, before any figure is read, so a fault keeps its own file and line.
"""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.effects import Scope
from mathhammer.reading.profiles.files import FILE_KEYS
from mathhammer.reading.profiles.mappings import Layer
from mathhammer.reading.profiles.named_rules import RULE_KEYS
from mathhammer.reading.profiles.patch_lists import SAVES, edited, is_edit, without_saves
from mathhammer.reading.profiles.patch_stat_lines import restated, unit_layer, weapon_layer
from mathhammer.reading.profiles.units import MODEL_KEYS, UNIT_KEYS
from mathhammer.reading.profiles.weapons import WEAPON_KEYS
from mathhammer.reading.text import key
from mathhammer.reading.yaml_tree import Node, Pairs, Problems

REMOVE = "remove"  # in place of an entry

Merge = Callable[[str, Node, Node], Node]  # an entry's name, what it was, and the patch
Entry = tuple[str, Node, Node]  # its name, its key and its value

_LISTS = ("abilities", "keywords", "weapons", "grants", "type", "without", *Scope)
_ADDED_TO = ("abilities", "keywords", "type", "rules")  # a part's own add to those of the whole
_SKILLS = ("skill", "weapon_skill")
# With fewer keys than this, a new entry whose name is like an old one's is taken for a slip.
_FEWEST_KEYS = 3


def patched(base: Node, patch: Node) -> Node:
    """Raises every fault of the patch."""
    patcher = _Patcher()
    whole = patcher.file(base, patch)
    patcher.problems.raise_any()
    return whole


class _Patcher:
    def __init__(self) -> None:
        self.problems = Problems()

    def file(self, base: Node, patch: Node) -> Node:
        old, new = (self.problems.keyed(n, "a profile file", FILE_KEYS) for n in (base, patch))
        merges = {"weapons": self._weapon, "units": self._unit, "rules": self._rule}
        for field, node in new.items():
            if field in merges:
                old[field] = self._section(old.get(field), node, merges[field])
            elif field != "extends" and not node.is_empty:
                old[field] = node
        return _mapping(patch, old)

    def _section(self, base: Node | None, patch: Node, merge: Merge) -> Node:
        old = self.problems.named(base, "this") if base else []
        entries = self._by_name(old, self.problems.named(patch, "this"), merge)
        return replace(patch, value=Pairs([(at, node) for _, at, node in entries]))

    def _by_name(self, old: Iterable[Entry], new: Iterable[Entry], merge: Merge) -> list[Entry]:
        entries = list(old)
        names = [name for name, _, _ in entries]
        for name, at, node in new:
            with self.problems.at(at, name):
                places = [n for n, entry in enumerate(entries) if key(entry[0]) == key(name)]
                is_removal = isinstance(node.value, str) and key(node.value) == REMOVE
                if not places:
                    _check_new(name, names, node, is_removal)
                    entries.append((name, at, node))
                for place in reversed(places):
                    known, _, was = entries.pop(place)
                    if not is_removal:
                        entry = (known, replace(at, value=known), merge(known, was, node))
                        entries.insert(place, entry)
        return entries

    def _weapon(self, name: str, base: Node, patch: Node) -> Node:
        """Or one of its modes."""
        if isinstance(patch.value, str):
            return base if patch.is_empty else patch
        old = weapon_layer(base, self.problems)
        new = self.problems.keyed(patch, name, WEAPON_KEYS)
        modes = self.problems.named(old["modes"], "modes") if "modes" in old else []
        parts = [weapon_layer(node, self.problems) for _, _, node in modes]
        for field in _SKILLS:
            if skill := new.pop(field, None):
                _reskill([old] if old.keys() & _SKILLS else parts or [old], field, skill)
        changed_modes = new.pop("modes", None)
        self._overlay(old, new, parts)
        if modes:
            pairs = [
                (at, _mapping(at, part)) for (_, at, _), part in zip(modes, parts, strict=True)
            ]
            old["modes"] = replace(old["modes"], value=Pairs(pairs))
        if changed_modes:
            old["modes"] = self._section(old.get("modes"), changed_modes, self._weapon)
        return _mapping(patch, old)

    def _unit(self, name: str, base: Node, patch: Node) -> Node:
        if isinstance(patch.value, str):
            return base if patch.is_empty else patch
        new = self.problems.keyed(patch, name, UNIT_KEYS)
        if (old := unit_layer(base, self.problems)) is None:
            return restated(base, new)
        listed = old.get("models")
        nodes = listed.items() if listed and not isinstance(listed.value, str) else []
        parts = [self.problems.keyed(node, f"a model of {name}", MODEL_KEYS) for node in nodes]
        if "points" in new and "points" in old and "sizes" in old:
            old["sizes"] = _repriced(old["sizes"], old["points"], new["points"])
        changed_models = new.pop("models", None)
        self._overlay(old, new, parts)
        if listed and nodes:
            old["models"] = replace(listed, value=list(map(_mapping, nodes, parts)))
        if changed_models:
            old["models"] = self._models(name, old.get("models"), changed_models)
        return _mapping(patch, old)

    def _models(self, unit: str, base: Node | None, patch: Node) -> Node:
        if base is None or isinstance(base.value, str):
            if isinstance(patch.value, str):
                return patch
            base = replace(patch, value=[_mapping(patch, {"count": base} if base else {})])
        old = [self._named_model(unit, node) for node in base.items()]
        if isinstance(patch.value, Pairs):
            new = self.problems.named(patch, "models")
        elif isinstance(patch.value, list):
            new = [self._named_model(unit, node) for node in patch.value]
        elif len(old) == 1:
            new = [(old[0][0], patch, _mapping(patch, {"count": patch}))]
        else:
            raise InputError(f"it has several kinds of model. Write models: {{{old[0][0]}: ...}}.")
        known, models = [name for name, _, _ in old], []
        for name, at, node in self._by_name(old, new, self._model):
            fields = self.problems.keyed(node, f"a model of {unit}", MODEL_KEYS)
            if name not in known and "count" not in fields:
                cure = f"It has: {', '.join(known)}. To add one, give its count."
                self.problems.add(at, f"{unit} has no model {quoted(name)}. {cure}")
            models.append(_mapping(node, {"name": replace(at, value=name), **fields}))
        return replace(patch, value=models)

    def _named_model(self, unit: str, node: Node) -> Entry:
        named = self.problems.keyed(node, f"a model of {unit}", MODEL_KEYS).get("name")
        return (named and named.text("name")) or unit, node, node

    def _model(self, name: str, base: Node, patch: Node) -> Node:
        old, new = (self.problems.keyed(node, name, MODEL_KEYS) for node in (base, patch))
        self._overlay(old, new, [])
        return _mapping(patch, old)

    def _rule(self, name: str, base: Node, patch: Node) -> Node:
        """New effects leave its source and its cost as they were."""
        if not _has_details(base):
            if _has_details(patch) and not base.is_empty and not _keys(patch) & set(Scope):
                raise InputError('give its effects again, under "unit:" or "bearer:".')
            return edited(base, patch, "effects", self.problems) if is_edit(patch) else patch
        old = self.problems.keyed(base, name, RULE_KEYS)
        if _has_details(patch):
            self._overlay(old, self.problems.keyed(patch, name, RULE_KEYS), [])
        elif len(scopes := [scope for scope in Scope if scope in old] or [Scope.UNIT]) == 1:
            self._overlay(old, {scopes[0]: patch}, [])
        else:
            raise InputError(f"say which effects change: those under {' or '.join(scopes)}.")
        return _mapping(patch, old)

    def _overlay(self, whole: dict[str, Node], new: Layer, parts: list[dict[str, Node]]) -> None:
        """`parts` are the modes of a weapon, or the models of a unit."""
        for layer in (whole, *parts):
            if "abilities" in layer and (saves := new.keys() & SAVES):
                layer["abilities"] = without_saves(layer["abilities"], saves, self.problems)
        for field, node in new.items():
            # What every part has of its own would hide a change to the whole.
            is_hidden = parts and all(field in part for part in parts)
            shows = field in _ADDED_TO and field in whole
            for layer in parts if is_hidden and not shows else [whole]:
                if field == "rules":
                    layer[field] = self._section(layer.get(field), node, self._rule)
                elif field in _LISTS and is_edit(node):
                    layer[field] = edited(layer.get(field), node, field, self.problems)
                else:
                    layer[field] = node


def _check_new(name: str, known: list[str], node: Node, is_removal: bool) -> None:
    if is_removal:
        cure = suggestion(name, known, f"There is: {', '.join(known[:30]) or 'nothing'}.")
        raise InputError(f"there is no such entry here to remove. {cure}")
    is_partial = isinstance(node.value, Pairs) and len(node.value.pairs) < _FEWEST_KEYS
    if is_partial and "count" not in _keys(node) and (cure := suggestion(name, known)):
        raise InputError(
            f"there is no such entry to change. {cure} A new one with so like a name needs "
            f"at least {_FEWEST_KEYS} keys."
        )


def _reskill(layers: list[dict[str, Node]], field: str, skill: Node) -> None:
    """Each keeps its own heading, since WS is what may make it a melee weapon."""
    for layer in [layer for layer in layers if field in layer] or layers:
        layer[next((own for own in _SKILLS if own in layer), field)] = skill


def _repriced(sizes: Node, old: Node, new: Node) -> Node:
    """The size that the unit is written at costs what the unit costs."""

    def repriced(size: Node) -> Node:
        fields = {key(name): node for name, _, node in Problems().named(size, "a size")}
        is_own = "points" in fields and fields["points"].value == old.value
        return _mapping(size, fields | {"points": new}) if is_own else size

    return replace(sizes, value=list(map(repriced, sizes.items())))


def _keys(node: Node) -> set[str]:
    return {key(name) for name, _, _ in Problems().named(node, "")}


def _has_details(rule: Node) -> bool:
    return not _keys(rule).isdisjoint(RULE_KEYS)


def _mapping(place: Node, fields: Mapping[str, Node]) -> Node:
    pairs = [(replace(node, value=field), node) for field, node in fields.items()]
    return replace(place, value=Pairs(pairs))
