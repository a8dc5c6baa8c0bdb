"""A unit's "options:", the wargear that its models may swap."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.effects import Scope
from mathhammer.model.loadouts import names_in, wargear_of
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Choice, Limit, Model, Option, Weapon
from mathhammer.reading.notation import quantities
from mathhammer.reading.profiles.mappings import Layer, keys_of
from mathhammer.reading.profiles.named_rules import read_rules
from mathhammer.reading.text import key, plain, tidy
from mathhammer.reading.yaml_tree import Node, Pairs, Problems

OPTION_KEYS = keys_of({}, "model", "replace", "with", "up_to", "per", "points", "all", "limits")
CHOICE_KEYS = keys_of({}, "weapons", "rules", "points")
LIMIT_KEYS = keys_of({}, "of", "up_to", "per")

Carried = Callable[[Node], list[Weapon]]  # reads a list of weapons


def read_options(
    listed: Node | None, models: Sequence[Model], carried: Carried, problems: Problems
) -> tuple[Option, ...]:
    reader = _Reader(models, carried, problems)
    for node in listed.items() if listed else ():
        with problems.at(node, "options"):
            reader.read(node)
    return tuple(reader.options)


class _Reader:
    def __init__(self, models: Sequence[Model], carried: Carried, problems: Problems) -> None:
        self.models, self.carried, self.problems = models, carried, problems
        self.options: list[Option] = []
        self.wargear = {key(rule.name): rule.name for m in models for rule in wargear_of(m)}

    def read(self, node: Node) -> None:
        faults = len(self.problems.found)
        fields = self.problems.keyed(node, "an option", OPTION_KEYS)
        offered = fields["with"].items() if "with" in fields else ()
        choices = tuple(self._choice(item, _points(fields)) for item in offered)
        self.wargear |= {key(rule.name): rule.name for c in choices for rule in c.wargear}
        gone = self._names(fields.get("replace"))
        shared = tuple(map(self._limit, fields["limits"].items() if "limits" in fields else ()))
        if len(self.problems.found) > faults:
            return
        if not choices:
            raise InputError('an option needs "with:", the weapons that may be taken.')
        takers = self._takers(fields.get("model"))
        if not any(Counter(gone) <= self._could_hold(model) for model in takers):
            raise InputError(
                f"no such model carries {' and '.join(gone)}, so it cannot be replaced."
            )
        is_joint = "all" in fields and quantities.yes_or_no(fields["all"].text("all"))
        if is_joint and fields.keys() & {"up_to", "per"}:
            raise InputError("an option for all models can have no up_to and no per.")
        self.options.append(
            Option(
                takers=tuple(dict.fromkeys(model.name for model in takers)),
                squad=tuple(dict.fromkeys(model.name for model in self.models)),
                replaces=tuple(gone),
                choices=choices,
                up_to=_number(fields, "up_to"),
                per=_number(fields, "per"),
                all_or_none=is_joint,
                limits=shared,
            )
        )

    def _could_hold(self, model: Model) -> Counter[str]:
        earlier = (
            c for option in self.options if model.name in option.takers for c in option.choices
        )
        return Counter(names_in(model) + [name for choice in earlier for name in names_in(choice)])

    def _names(self, listed: Node | None) -> list[str]:
        """Of weapons and other wargear, once for each copy."""
        names = []
        for item in listed.items() if listed else ():
            if wargear := isinstance(item.value, str) and self.wargear.get(key(item.value)):
                names.append(wargear)
            else:
                names += names_in(Choice(tuple(self.carried(item))))
        return names

    def _takers(self, node: Node | None) -> list[Model]:
        known = {key(model.name): model.name for model in self.models}
        names = [tidy(item.text("model")) for item in node.items()] if node else []
        for name in names:
            if key(name) not in known:
                cure = suggestion(
                    name, known.values(), f"The unit has: {', '.join(known.values())}."
                )
                raise InputError(f"unknown model {quoted(name)}. {cure}")
        return [model for model in self.models if not names or key(model.name) in map(key, names)]

    def _choice(self, node: Node, points: float) -> Choice:
        if not isinstance(node.value, Pairs):
            return Choice(tuple(self.carried(node)), points)
        fields = self.problems.keyed(node, "a choice", CHOICE_KEYS)
        if not fields.keys() & {"weapons", "rules"}:
            raise InputError('a choice needs "weapons:", as in {weapons: [Meltagun], points: 10}.')
        weapons = self.carried(fields["weapons"]) if "weapons" in fields else ()
        rules = read_rules(fields.get("rules"), Scope.BEARER, self.problems)
        wargear = tuple(replace(rule, origin=Origin.WARGEAR) for rule in rules)
        return Choice(tuple(weapons), _points(fields, points), wargear)

    def _limit(self, node: Node) -> Limit:
        fields = self.problems.keyed(node, "a limit", LIMIT_KEYS)
        if "of" not in fields:
            raise InputError('a limit needs "of:", as in {of: [Meltagun], up_to: 2}.')
        names = frozenset(self._names(fields["of"]))
        return Limit(names, _number(fields, "up_to") or 1, _number(fields, "per"))


def _points(fields: Layer, otherwise: float = 0) -> float:
    if "points" not in fields:
        return otherwise
    text = plain(fields["points"].text("points"))
    return quantities.points(text.lstrip("+-")) * (-1 if text.startswith("-") else 1)


def _number(fields: Layer, name: str) -> int | None:
    return (
        quantities.whole(plain(fields[name].text(name)), 1, limits.MODELS)
        if name in fields
        else None
    )
