"""A user's own table of effects, whose entries take the place of the pack's rules."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.armies import Datasheet, Detachment, Enhancement, Wargear
from mathhammer.model.editions import Edition
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Choice, Model, Option
from mathhammer.reading.matching import Matcher, bare_name, stem, words
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.packs.files import Keyed, rules_from
from mathhammer.reading.profiles.files import TABLE, is_effects_table
from mathhammer.reading.profiles.weapons import read_weapon
from mathhammer.reading.text import shown
from mathhammer.reading.yaml_tree import Node, read_yaml

if TYPE_CHECKING:
    from mathhammer.reading.packs.catalogue import Catalogue

VERSION, EDITION = "1", Edition.ELEVENTH

# An entry replaces ours whole, so "drop" and "complete" are accepted and have nothing to do.
_FILE_KEYS = (TABLE, "edition", "date", "credit", "factions")
_FACTION_KEYS = ("army rules", "wargear", "units", "detachments", "complete", "drop")
_UNIT_KEYS = ("rules", "models", "wargear", "without", "drop")
_DETACHMENT_KEYS = ("rules", "stratagems", "enhancements", "drop")


class Page:
    """What one table says of one faction. An entry is read when it is asked for."""

    def __init__(self, name: str, fields: Keyed) -> None:
        self.name, self._fields = name, fields

    @property
    def unit_names(self) -> list[str]:
        return [name for name, _ in self._units.values()]

    @property
    def detachment_names(self) -> list[str]:
        return [name for name, _ in self._detachments.values()]

    def army_rules(self) -> tuple[Rule, ...]:
        return rules_from(self._fields.get("army rules"), Origin.ARMY)

    def amended(self, sheet: Datasheet) -> Datasheet | None:
        """Returns the datasheet with this page's rules, or None if the page does not list it."""
        names = (stem(name) for name in (sheet.name, *sheet.aliases))
        if not (entry := next(filter(None, map(self._units.get, names)), None)):
            return None
        fields = Keyed(entry[1], entry[0], _UNIT_KEYS)
        rules = rules_from(fields.get("rules"), Origin.DATASHEET)
        bearers = Keyed(None, "", ())
        bearers |= {stem(bare_name(name)): node for name, node in fields.named("models")}
        kinds = [words(model.name) for model in sheet.unit.kinds]

        def has(model: Model, rule: Rule) -> bool:
            """The table may name a model more fully than the datasheet does, or less so."""
            owners, own = list(map(words, bearers.names(stem(rule.family)))), words(model.name)
            loose = (o not in kinds and (o <= own or own <= o) for o in owners)
            return not owners or own in owners or any(loose)

        def with_rules(model: Model) -> Model:
            wargear = tuple(rule for rule in model.rules if rule.origin is Origin.WARGEAR)
            own = (each for r in rules if has(model, r) for each in _filled_in(r, model.rules))
            kept = (r for r in own if r.effects or _filled_in(r, sheet.rules) == [r])
            return replace(model, rules=(*kept, *wargear))

        amended = replace(sheet.with_models(with_rules), without=fields.names("without"))
        return _with_wargear(amended, _wargear(self._fields) | _wargear(fields))

    def detachment(self, name: str, ours: Detachment | None) -> Detachment | None:
        """Returns this page's detachment of that name, with the costs that `ours` has."""
        if stem(name) not in self._detachments:
            return None
        name, node = self._detachments[stem(name)]
        fields, ours = Keyed(node, name, _DETACHMENT_KEYS), ours or Detachment(name)
        enhancements = {stem(each.name): replace(each, rules=()) for each in ours.enhancements}
        for rule in rules_from(fields.get("enhancements"), Origin.ENHANCEMENT, name):
            known = enhancements.get(stem(rule.family), Enhancement(rule.family))
            enhancements[stem(rule.family)] = replace(
                known, rules=(*known.rules, rule), users=rule.users or known.users
            )
        return replace(
            ours,
            rules=rules_from(fields.get("rules"), Origin.DETACHMENT, name),
            stratagems=rules_from(fields.get("stratagems"), Origin.STRATAGEM, name),
            enhancements=tuple(enhancements.values()),
        )

    def check(self) -> None:
        """Reads every entry, to raise its faults."""
        self.army_rules()
        _wargear(self._fields)
        for name, node in self._units.values():
            fields = Keyed(node, name, _UNIT_KEYS)
            rules_from(fields.get("rules"), Origin.DATASHEET)
            _wargear(fields)
        for name in self.detachment_names:
            self.detachment(name, None)

    @cached_property
    def _units(self) -> dict[str, tuple[str, Node]]:
        return {stem(name): (name, node) for name, node in self._fields.named("units")}

    @cached_property
    def _detachments(self) -> dict[str, tuple[str, Node]]:
        return {stem(name): (name, node) for name, node in self._fields.named("detachments")}


def read_table(path: Path, ours: "Catalogue") -> list[Page]:
    root = read_yaml(path)
    if not is_effects_table(root):
        raise root.error(f'this is not a table of effects, which starts "{TABLE}: {VERSION}".')
    fields = Keyed(root, "a table of effects", _FILE_KEYS)
    if (version := fields.text(TABLE)) != VERSION:
        raise fields[TABLE].error(
            f"this table is of version {quoted(version)}, and only version {VERSION} can be read."
        )
    if fields.text("edition") != EDITION:
        raise fields.get("edition", root).error(f'a table of effects needs "edition: {EDITION}".')
    pages = [Page(name, own) for name, own in fields.each("factions", _FACTION_KEYS)]
    with located(shown(path)):
        for page in () if fields.text("credit") else pages:
            _refuse_slips(page, ours)
    return pages


def _refuse_slips(page: Page, ours: "Catalogue") -> None:
    """Refuses a name that is nearly one of the pack's, since it would silently do nothing."""
    kin = ours.kin(page.name)
    factions = (name for shelf in ours.shelves.values() for name in (shelf.name, *shelf.aliases))
    if not kin and (meant := Matcher(factions).misspelt(page.name)):
        raise InputError(f'unknown faction {quoted(page.name)}. Did you mean "{meant}"?')
    units = (name for shelf in kin for s in shelf.datasheets for name in (s.name, *s.aliases))
    known = Matcher((*units, *(name for shelf in kin for name in shelf.detachments)))
    for name in (*page.unit_names, *page.detachment_names):
        if (meant := known.misspelt(name)) and stem(meant) != stem(name):
            raise InputError(f'unknown name {quoted(name)}. Did you mean "{meant}"?')


def _filled_in(rule: Rule, ours: Iterable[Rule]) -> list[Rule]:
    """A rule that is listed without effects keeps ours, in all its modes."""
    kept = [each for each in ours if not rule.effects and stem(each.family) == stem(rule.family)]
    return kept or [rule]


def _wargear(fields: Keyed) -> dict[str, Wargear]:
    found = {}
    for name, own in fields.each("wargear", ("rules", "weapons")):
        guns = (read_weapon(gun, line, Context(EDITION)) for gun, line in own.named("weapons"))
        found[stem(name)] = Wargear(name, rules_from(own.get("rules"), Origin.WARGEAR), tuple(guns))
    return found


def _with_wargear(sheet: Datasheet, typed: Mapping[str, Wargear]) -> Datasheet:
    """Gives wargear the table's rules, wherever it is carried or offered. It keeps its guns."""
    wargear = dict(typed)
    successors: dict[str, tuple[Rule, ...]] = {}  # by the name of the rule that they replace
    for ours in sheet.wargear:
        own = typed.get(stem(ours.name), Wargear(ours.name))
        rules = tuple(each for rule in own.rules for each in _filled_in(rule, ours.rules))
        wargear[stem(ours.name)] = Wargear(ours.name, rules, own.weapons or ours.weapons)
        successors |= {rule.name: () if at else rules for at, rule in enumerate(ours.rules)}

    def swapped(rules: Iterable[Rule]) -> tuple[Rule, ...]:
        own = (successors.get(r.name, (r,)) if r.origin is Origin.WARGEAR else (r,) for r in rules)
        return sum(own, ())

    def renamed(names: Iterable[str]) -> list[str]:
        return [r.name for name in names for r in successors.get(name, [Rule(name)])]

    def option(old: Option) -> Option:
        choices = (Choice(c.weapons, c.points, swapped(c.wargear)) for c in old.choices)
        return replace(
            old,
            replaces=tuple(renamed(old.replaces)),
            choices=tuple(choice for choice in choices if choice.weapons or choice.wargear),
            limits=tuple(replace(x, of=frozenset(renamed(x.of))) for x in old.limits),
        )

    sheet = sheet.with_models(lambda model: replace(model, rules=swapped(model.rules)))
    options = tuple(each for each in map(option, sheet.unit.options) if each.choices)
    return replace(sheet, unit=replace(sheet.unit, options=options), wargear=(*wargear.values(),))
