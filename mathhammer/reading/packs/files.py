"""The three kinds of file in a pack: a faction's, a datasheet's and a detachment's.

Each is a profile file. What only a pack needs is under the key "pack:".
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.armies import Datasheet, Detachment, Enhancement, Faction, Surcharges, Wargear
from mathhammer.model.conditions import Condition
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Weapon
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.conditions import read_conditions
from mathhammer.reading.profiles.files import Entries, profiles_in
from mathhammer.reading.profiles.mappings import keys_of
from mathhammer.reading.profiles.named_rules import read_rules
from mathhammer.reading.profiles.units import read_bodyguards
from mathhammer.reading.text import key, plain, shown, tidy
from mathhammer.reading.yaml_tree import Node, Problems, parse_yaml

_FACTION_KEYS = ("name", "date", "parent", "chapters", "aliases", "allies", "digests")
_DATASHEET_KEYS = ("faction_keywords", "aliases", "without", "wargear", "surcharges", "digests")
_DETACHMENT_KEYS = ("name", "points", "tags", "chapter", "enhancements", "digests")
_ENHANCEMENT_KEYS = ("points", "for", "upgrade", "up_to", "can_lead", "rules", "weapons")


def read_faction(path: Path) -> Faction:
    entries, pack = _open(path, _FACTION_KEYS)
    source = entries.file.sections.get("source")
    return Faction(
        pack.text("name"),
        pack.text("date"),
        tidy(source.text("source")) if source else "",
        rules_from(entries.file.sections.get("rules"), Origin.ARMY),
        pack.text("parent"),
        pack.names("chapters"),
        pack.names("aliases"),
        pack.names("allies"),
        pack.digests(),
    )


def read_datasheet(path: Path) -> Datasheet:
    entries, pack = _open(path, _DATASHEET_KEYS)
    if len(entries.units) != 1:
        raise InputError(f"{shown(path)}: a datasheet's file holds one unit.")
    wargear = (
        Wargear(name, rules_from(own.get("rules"), Origin.WARGEAR), own.weapons(entries))
        for name, own in pack.each("wargear", ("rules", "weapons"))
    )
    return Datasheet(
        next(iter(entries.units.values())),
        weapons=tuple(entries.weapons.values()),
        wargear=tuple(wargear),
        faction_keywords=pack.names("faction_keywords"),
        aliases=pack.names("aliases"),
        without=pack.names("without"),
        digests=pack.digests(),
        surcharges=_surcharges(
            Keyed(pack.get("surcharges"), "surcharges", Surcharges.__struct_fields__)
        ),
    )


def read_detachment(path: Path) -> Detachment:
    entries, pack = _open(path, _DETACHMENT_KEYS)
    name = pack.text("name")
    rules = rules_from(entries.file.sections.get("rules"), Origin.DETACHMENT, name)
    return Detachment(
        name,
        tuple(rule for rule in rules if rule.origin is not Origin.STRATAGEM),
        tuple(rule for rule in rules if rule.origin is Origin.STRATAGEM),
        tuple(
            _enhancement(own, fields, name, entries)
            for own, fields in pack.each("enhancements", _ENHANCEMENT_KEYS)
        ),
        pack.number("points"),
        pack.names("tags"),
        pack.digests(),
        pack.text("chapter"),
    )


class Keyed(dict[str, Node]):
    """A mapping's values by their keys. One that is left out reads as empty."""

    def __init__(self, node: Node | None, what: str, keys: Iterable[str]) -> None:
        problems = Problems()
        super().__init__(problems.keyed(node, what, keys_of({}, *keys)) if node else {})
        problems.raise_any()

    def text(self, name: str) -> str:
        return tidy(self[name].text(name)) if name in self else ""

    def number(self, name: str) -> int | None:
        problems, number = Problems(), None
        if name in self:
            with problems.at(self[name], name):
                number = quantities.whole(self.text(name), 0)
        problems.raise_any()
        return number

    def names(self, name: str) -> tuple[str, ...]:
        return tuple(tidy(text) for text, _ in self[name].strings(name)) if name in self else ()

    def named(self, name: str) -> list[tuple[str, Node]]:
        problems = Problems()
        entries = problems.named(self[name], name) if name in self else []
        problems.raise_any()
        return [(own, node) for own, _, node in entries]

    def each(self, name: str, keys: Iterable[str]) -> list[tuple[str, "Keyed"]]:
        return [(own, Keyed(node, own, keys)) for own, node in self.named(name)]

    def digests(self) -> Mapping[str, str]:
        return {rule: node.text("a digest") for rule, node in self.named("digests")}

    def weapons(self, file: Entries) -> tuple[Weapon, ...]:
        for name in self.names("weapons"):
            if key(name) not in file.weapons:
                raise self["weapons"].error(f"unknown weapon {quoted(name)}.")
        return tuple(file.weapons[key(name)] for name in self.names("weapons"))


def _open(path: Path, keys: Iterable[str]) -> tuple[Entries, Keyed]:
    try:
        text = path.read_text("utf-8")
    except (OSError, UnicodeError) as error:
        raise damaged(path, error) from None
    file = profiles_in(parse_yaml(text, shown(path)), path)
    entries = Entries(file, file.edition or Edition.ELEVENTH)
    entries.read_units(dict)
    return entries, Keyed(file.sections.get("pack"), "pack", keys)


def damaged(path: Path, error: Exception) -> InputError:
    """The error for a file of a pack that is missing, or is not what the pack wrote."""
    why = getattr(error, "strerror", None) or "it is damaged"
    return InputError(
        f"{shown(path)} cannot be read ({why}). Run `mathhammer update --reset` to go back to "
        "the data that comes with mathhammer."
    )


def _surcharges(fields: Keyed) -> Surcharges:
    try:
        as_ally = tuple(map(int, fields.names("as_ally")))
    except ValueError:
        raise fields["as_ally"].error("as_ally: give a whole number for each size.") from None
    return Surcharges(fields.number("from_copy") or 0, fields.number("later") or 0, as_ally)


def _enhancement(name: str, fields: Keyed, detachment: str, file: Entries) -> Enhancement:
    problems = Problems()
    users: tuple[Condition, ...] = ()
    can_lead = read_bodyguards(fields.get("can_lead"), problems)
    if "for" in fields:
        with problems.at(fields["for"], name):
            users = read_conditions([plain(fields.text("for")).lower()], lambda _: False)
    problems.raise_any()
    rules = rules_from(fields.get("rules"), Origin.ENHANCEMENT, detachment)
    return Enhancement(
        name,
        fields.number("points"),
        tuple(replace(rule, users=rule.users or users) for rule in rules),
        fields.weapons(file),
        users,
        is_upgrade=fields.text("upgrade") == "true",
        up_to=fields.number("up_to") or 1,
        can_lead=can_lead,
    )


def rules_from(node: Node | None, origin: Origin, detachment: str = "") -> tuple[Rule, ...]:
    """A rule's place says where it comes from, unless it is a stratagem."""
    problems = Problems()
    rules = read_rules(node, Scope.UNIT, problems)
    problems.raise_any()
    return tuple(
        replace(
            r, origin=r.origin if r.origin is Origin.STRATAGEM else origin, detachment=detachment
        )
        for r in rules
    )
