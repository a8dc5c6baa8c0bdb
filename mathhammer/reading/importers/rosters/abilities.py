"""Reads the abilities and rules on a roster's unit, and gives each to the models that have it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct, field

from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.rosters import saves, selections
from mathhammer.reading.importers.rosters.rule_texts import RuleTexts, is_core, on_choosing
from mathhammer.reading.importers.rosters.saves import FEEL_NO_PAIN, INVULNERABLE, Save, Title
from mathhammer.reading.importers.rosters.tree import Branch
from mathhammer.reading.importers.rules_text import bare_name
from mathhammer.reading.matching import words
from mathhammer.reading.naming import clean

_ONLY = re.compile(r".*\((.+?)(?: models?)? only\)", re.IGNORECASE)


class Kind(Struct, eq=False):
    """The models of one selection, while their unit is being read."""

    selection: Branch
    gear: list[Branch]  # the selection itself, and those under it that are not other models
    body: Branch | None = None
    stated: list[Save] = field(default_factory=list)  # by abilities called "Invulnerable Save"
    abilities: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    wargear: Counter[Rule] = field(default_factory=Counter)  # how many they have among them

    @property
    def name(self) -> str:
        return self.selection.name

    @property
    def count(self) -> int:
        return selections.number(self.selection)

    @property
    def names(self) -> list[frozenset[str]]:
        return [words(branch.name) for branch in (self.selection, self.body) if branch]

    @property
    def invulnerable(self) -> str:
        """Returns the invulnerable save from the column that 11th edition has for it."""
        text = selections.columns(self.body).get("insv", "") if self.body else ""
        return "" if text.upper() in ("-", "N/A", "7+") else text


def give_abilities(
    unit: Branch, kinds: Sequence[Kind], shared: Iterable[Branch], texts: RuleTexts
) -> None:
    """`shared` holds the selections that belong to no one kind."""
    reader = _Reader(unit, kinds, texts)
    for selection in shared:
        reader.read(selection, kinds)
    for kind in kinds:
        for selection in kind.gear:
            reader.read(selection, [kind])
    for kind in kinds:
        _add_invulnerable(kind)


class _Reader(Struct, frozen=True):
    unit: Branch
    kinds: Sequence[Kind]
    texts: RuleTexts

    def read(self, selection: Branch, holders: Sequence[Kind]) -> None:
        is_wargear = selection is not self.unit and all(
            selection is not k.selection for k in self.kinds
        )
        all_bear_it = not is_wargear or selections.number(selection) >= sum(
            k.count for k in holders
        )
        for profile in selections.prose_profiles(selection):
            if title := saves.read_title(profile.name):
                owners = _owners(title, holders, self.unit) if all_bear_it else []
                _name(holders, _titled_save(profile.name, title, _prose(profile), owners))
            elif is_wargear:
                self._wargear(profile, selection, holders)
            else:
                self._ability(profile, holders)
        # Wargear lists the core rules that its profiles mention, as a glossary.
        if not (is_wargear and selection.each("profiles")):
            for rule in selection.each("rules"):
                self._rule(rule, selection, holders if all_bear_it else [], holders)

    def _wargear(self, profile: Branch, selection: Branch, holders: Sequence[Kind]) -> None:
        is_enhancement = "enhancement" in selection["group"].lower() or (
            bool(selections.points(selection)) and "Character" in selections.categories(self.unit)
        )
        origin = Origin.ENHANCEMENT if is_enhancement else Origin.WARGEAR
        bearers = max(holders, key=lambda kind: kind.count)
        for rule in self._rules(profile, origin):
            bearers.wargear[rule] += selections.number(selection)

    def _ability(self, profile: Branch, holders: Sequence[Kind]) -> None:
        rules = self._rules(profile, Origin.DATASHEET)
        is_alone = sum(kind.count for kind in holders) == 1
        if "bearer" not in _prose(profile) or is_alone or len(holders) < len(self.kinds):
            for kind in holders:
                kind.rules += rules
            return
        # It is that of a piece of wargear, which only some of them may have.
        for kind in holders:
            for item in (s for s in kind.gear if words(s.name) >= words(profile.name)):
                kind.wargear.update(dict.fromkeys(rules, selections.number(item)))
        if not self._carried(profile):
            _name(holders, [rule.name for rule in rules])

    def _carried(self, profile: Branch) -> bool:
        return any(words(s.name) >= words(profile.name) for kind in self.kinds for s in kind.gear)

    def _rules(self, profile: Branch, origin: Origin) -> tuple[Rule, ...]:
        columns = selections.columns(profile)
        if {"s", "ap"} <= columns.keys():  # a table of special attacks
            return (Rule(clean(profile.name), origin=origin),)
        rules = self.texts.read(profile.name, " ".join(columns.values()), origin, self.unit.name)
        if not any(rule.effects for rule in rules) and (stated := _plain_saves(_prose(profile))):
            rules = self.texts.stated(
                profile.name, map(str, stated), origin, "unit" in _prose(profile)
            )
        # A table under a heading of its own lists the modes of some other ability.
        return (
            rules if profile["typeName"].lower() == "abilities" else tuple(map(on_choosing, rules))
        )

    def _rule(
        self, rule: Branch, selection: Branch, owners: Sequence[Kind], holders: Sequence[Kind]
    ) -> None:
        """A core rule holds by its name, unless it is only there to explain some ability."""
        if not is_core(rule.name):
            for kind in owners if not self.texts.is_shared(rule.name) else ():
                kind.rules += self.texts.of_rule(rule, Origin.DATASHEET, self.unit.name)
            return
        if only := _ONLY.fullmatch(rule.name):
            owners = [kind for kind in owners if any(words(only[1]) <= n for n in kind.names)]
        profiles = (p for part in selection.and_below() for p in selections.prose_profiles(part))
        mentions = [p for p in profiles if saves.bare(rule.name) in _prose(p)]
        if owners and not mentions:
            for kind in owners:
                kind.rules += self.texts.read(
                    bare_name(rule.name), "", Origin.DATASHEET, self.unit.name
                )
        elif known := self.texts.in_pack(rule.name, self.unit.name):
            for kind in owners:
                kind.rules += known
        elif not any(r.effects for p in mentions for r in self._rules(p, Origin.DATASHEET)):
            _name(holders, [rule.name])


def _name(kinds: Iterable[Kind], names: Sequence[str]) -> None:
    """Gives each kind of model these names, as rules that were not read."""
    for kind in kinds:
        kind.rules += (Rule(clean(name)) for name in names)


def _prose(profile: Branch) -> str:
    return saves.bare(" ".join(selections.columns(profile).values()))


def _give(owners: Iterable[Kind], abilities: Sequence[Save | str]) -> None:
    for kind in owners:
        kind.abilities += map(str, abilities)


def _plain_saves(prose: str) -> list[Save]:
    """Returns the saves of an ability that does nothing else, such as a shield."""
    for rule in (INVULNERABLE, FEEL_NO_PAIN):
        stated, is_all = saves.read_saves(prose, rule)
        if rule in prose and is_all:
            return stated
    return []


def _owners(title: Title, holders: Sequence[Kind], unit: Branch) -> Sequence[Kind]:
    if not title.owner:
        # Where the models have a column for it, the ability is only that column's footnote.
        return [kind for kind in holders if kind.invulnerable] or holders
    owner = words(title.owner)
    return (
        [kind for kind in holders if owner in kind.names]
        or [kind for kind in holders if any(owner <= name for name in kind.names)]
        or (holders if owner == words(unit.name) else [])
    )


def _titled_save(name: str, title: Title, prose: str, owners: Sequence[Kind]) -> list[str]:
    column = next((kind.invulnerable[:2] for kind in owners if kind.invulnerable), "")
    words = set(saves.bare(title.owner).split())
    stated, is_all = saves.read_saves(prose, INVULNERABLE, title.roll or column, words)
    if not prose and title.roll and not title.has_footnote:
        stated = [Save(INVULNERABLE, title.roll)]
    # A bare figure does not explain a star.
    is_starred = title.has_footnote or any("*" in kind.invulnerable for kind in owners)
    if not (owners and stated) or (is_starred and len(prose) <= len("4+")):
        return [name]
    for kind in owners:
        kind.stated += [save._replace(against=save.against or title.against) for save in stated]
    return [] if is_all else [f"The rest of {name}"]


def _add_invulnerable(kind: Kind) -> None:
    """The abilities say what the column's figure holds against, or add a better one to it."""
    _give([kind], kind.stated)
    if not (column := kind.invulnerable):
        return
    read, is_all = saves.read_saves(re.sub(r"^(\d)$", r"\1+", column), INVULNERABLE)
    if not (read and is_all) or ("*" in column and not kind.stated):
        _name([kind], [f"Invulnerable save {column}"])
        return
    narrowed = {save.roll for save in kind.stated if save.against}
    for save in read:
        if save.against:
            kind.abilities = [a for a in kind.abilities if a != str(Save(INVULNERABLE, save.roll))]
        if save.against or save.roll not in narrowed:
            _give([kind], [save])
