"""Makes a datasheet from its record, keeping what the record cannot tell from the one before."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.armies import Datasheet, Wargear
from mathhammer.model.effects import Effect
from mathhammer.model.loadouts import Item, names_in
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Model, Option, Size, Unit, Weapon
from mathhammer.model.vocabulary.modern import PSYCHIC, UNMODELLED
from mathhammer.reading.importers.building import UnitBuilder
from mathhammer.reading.importers.casualties import casualty_order
from mathhammer.reading.importers.datacards.cards import (
    SAVE_AGAINST,
    WHOSE_SAVE,
    cards_on,
    footnote_of,
)
from mathhammer.reading.importers.datacards.carrying_over import (
    as_it_was,
    options_as_they_were,
    priced_as_before,
)
from mathhammer.reading.importers.datacards.composition import (
    Composition,
    Kind,
    composition_lines,
    model_names,
    models_called,
    price_list,
    price_of,
    read_composition,
    surcharges_of,
)
from mathhammer.reading.importers.datacards.equipment import Equipment, printed_weapons
from mathhammer.reading.importers.datacards.files import Record
from mathhammer.reading.importers.datacards.options import OptionReader, option_texts
from mathhammer.reading.importers.datacards.rules import RuleBook, digest, family
from mathhammer.reading.matching import bare_name, stem, words
from mathhammer.reading.naming import clean
from mathhammer.reading.profiles.army import renamed
from mathhammer.reading.text import key

# Beside those of its rules, a sheet has digests of the sentences that these were read from.
MODELS, OPTIONS = "(models)", "(options)"


class Earlier(NamedTuple):
    """What we already have of a datasheet."""

    old: Datasheet | None  # in the data that is being replaced
    shipped: Datasheet | None
    twin: Datasheet | None  # in another edition, which tells only what no edition changes

    @property
    def nearest(self) -> Datasheet | None:
        return self.old or self.shipped or self.twin

    def made_from(self, part: str, text: str | None) -> Datasheet | None:
        """Returns the first whose digest for that part is `text`."""
        return next((sheet for sheet in self if sheet and sheet.digests.get(part) == text), None)


class SheetMaker:
    """Raises InputError if the record cannot be used. `notes` says what was kept or left out."""

    def __init__(self, record: Record, earlier: Earlier, book: RuleBook) -> None:
        if not record.records("stats"):
            raise InputError("it has no figures.")
        self.record, self.earlier, self.like = record, earlier, earlier.nearest
        self.old = old = earlier.old or earlier.shipped
        self.name = old.name if old and key(old.name) == key(record.name) else record.name
        self.builder = UnitBuilder(book.edition)
        self.notes = self.builder.not_matched
        weapons = printed_weapons(record, self.builder, _printed(self.like), is_own=bool(old))
        brought = (weapon for gear in (old.wargear if old else ()) for weapon in gear.weapons)
        arms, models = (*weapons, *brought), model_names(record)
        self.rules = book.settle(self.name, cards_on(record), old, arms, models)
        weapons = list(map(self._without_named_rules, weapons))
        self.equipment = Equipment(record, weapons, self._gear(weapons))

    def make(self, faction: str) -> Datasheet:
        lines, texts = composition_lines(self.record), option_texts(self.record)
        digests = {
            MODELS: digest([*lines, *map(str, sorted(price_list(self.record)))]),
            OPTIONS: digest([*sorted(digest([text]) for text in texts), *lines]),
        }
        same_models, same_options = (self.earlier.made_from(*each) for each in digests.items())
        if same_options and same_options is not self.earlier.twin:
            self.equipment.add(same_options.unit.every_weapon)
        composition = self._composition(same_models)
        unit = replace(
            self._unit(composition),
            options=self._options(texts, composition, same_options),
            faction=self.like.unit.faction if self.like else faction,
            played_as=self.old.unit.played_as if self.old and same_models is self.old else "",
        )
        return Datasheet(
            unit,
            tuple(self.equipment.weapons),
            self._all_wargear(),
            self._factions(),
            self._aliases(),
            digests=self.rules.digests | digests,
            surcharges=surcharges_of(self.record, list(map(sum, composition.sizes))),
        )

    def _all_wargear(self) -> tuple[Wargear, ...]:
        """A list may also name what brings nothing, even if only the earlier sheet had it."""
        taken = {*self.equipment.gear, *(stem(weapon.name) for weapon in self.equipment.weapons)}
        names = [g.name for g in self.old.wargear if not (g.rules or g.weapons)] if self.old else []
        bare = {stem(name): Wargear(name) for name in (*self.equipment.unknown, *names)}
        others = (gear for at, gear in bare.items() if at not in taken)
        return (*self.equipment.gear.values(), *others)

    def _aliases(self) -> tuple[str, ...]:
        names = (*self.like.aliases, self.like.name) if self.like else ()
        return tuple(name for name in names if key(name) != key(self.name))

    def _factions(self) -> tuple[str, ...]:
        """The source leaves out those that a sheet has only as another faction's ally."""
        names = (*self.record.texts("factions"), *(self.like.faction_keywords if self.like else ()))
        return tuple({key(name): clean(name) for name in names}.values())

    def _without_named_rules(self, weapon: Weapon) -> Weapon:
        """A keyword that is no phrase of ours may be the name of a rule that the sheet has.

        It stays off, too, if a review took it off and its text is unchanged.
        """
        texts = self.old.digests.items() if self.old else set()
        same = {family(name) for name, _ in texts & self.rules.digests.items()}
        had = {a.text for w in _printed(self.old) for p in w.profiles for a in p.abilities}

        def is_kept(ability: Effect) -> bool:
            entry = self.rules.entries.get(kin := family(ability.text))
            is_struck = kin in same and ability.text not in had
            return ability.kind is not UNMODELLED or not (is_struck or (entry and entry.rules))

        modes = (replace(p, abilities=tuple(filter(is_kept, p.abilities))) for p in weapon.profiles)
        return replace(weapon, profiles=tuple(modes))

    def _gear(self, weapons: Sequence[Weapon]) -> Iterator[Wargear]:
        """Yields the wargear that has a rule's text or brings a weapon."""
        printed = {stem(weapon.name): weapon for weapon in weapons}
        before = self.old.wargear if self.old else ()
        for gear in before:
            if _is_drone(gear):
                yield replace(gear, rules=())
            elif stem(gear.name) not in printed and not gear.rules:  # a weapon's former name
                meant = tuple(filter(None, (printed.get(stem(w.name)) for w in gear.weapons)))
                yield from [Wargear(gear.name, (), meant)] if meant else []
        cards = (card for card in cards_on(self.record) if card.origin is Origin.WARGEAR)
        spelt = {family(card.name): bare_name(card.name) for card in cards}
        spelt |= {family(gear.name): gear.name for gear in before}

        def apart(gun: Weapon) -> Weapon:
            is_namesake = printed.get(stem(gun.name), gun) != gun
            return renamed(gun, f"Drone {gun.name.lower()}") if is_namesake else gun

        for kin, entry in self.rules.entries.items():
            rules = tuple(rule for rule in entry.rules if rule.origin is Origin.WARGEAR)
            if rules or kin in spelt:
                name = spelt.get(kin) or bare_name(rules[0].name)
                yield Wargear(name, rules, tuple(map(apart, entry.weapons)))

    def _composition(self, same: Datasheet | None) -> Composition:
        """`same` was made from the same sentences, and may have been corrected since."""
        like = same or self.like
        before = as_it_was(like.unit, self.equipment) if like else None
        try:
            names = [kind.name for kind in like.unit.kinds] if like else []
            read = read_composition(self.record, self.equipment, names)
        except InputError as error:
            if not before:
                raise
            if not same:
                self.notes.append(f"Its models are kept as they were, since {error}".rstrip("."))
            return before
        if not (same and before):
            return read
        sizes = [size + (0,) * len(read.specialists) for size in before.sizes]
        return Composition([*before.kinds, *read.specialists], sizes, read.specialists)

    def _options(
        self, texts: Sequence[str], composition: Composition, same: Datasheet | None
    ) -> tuple[Option, ...]:
        reader = OptionReader(composition, self.equipment)
        read, like = reader.read(texts), same or self.old
        before = options_as_they_were(like.unit, composition, self.equipment) if like else None
        if like and before:
            before = priced_as_before(before, like.unit, self.record)
        if same and before is not None:
            return before
        if not reader.unread:
            return read
        kept = ", so they are all kept as they were" if before else ""
        self.notes.append(f"{reader.unread} of its options could not be read{kept}")
        return before or read

    def _unit(self, composition: Composition) -> Unit:
        kinds, sizes, _ = composition
        most = [max(counts) for counts in zip(*sizes, strict=True)]
        names = list(dict.fromkeys(kind.name for kind in kinds))
        alike: dict[Model, list[int]] = {}  # the places of the kinds that each model stands for
        for at, kind in enumerate(kinds):
            if most[at]:
                alike.setdefault(self._model(kind, names), []).append(at)
        full = [replace(model, count=sum(most[at] for at in each)) for model, each in alike.items()]
        order = [
            replace(model, count=1) for model in sorted(full, key=casualty_order(full, names[:1]))
        ]
        if self.old and sorted(m.name for m in order) == sorted(
            m.name for m in self.old.unit.kinds
        ):
            places = [(m.name, m.armoury) for m in self.old.unit.kinds]
            if all((m.name, m.armoury) in places for m in order):
                order.sort(key=lambda m: places.index((m.name, m.armoury)))
        prices, offered = price_list(self.record), []
        for counts in sizes:
            models = tuple(replace(m, count=sum(counts[at] for at in alike[m])) for m in order)
            extra = sum(
                n * self.equipment.cost(k.items) for k, n in zip(kinds, counts, strict=True)
            )
            points = price_of(sum(counts), prices)
            offered.append(Size(models, None if points is None else points + extra))
        return Unit(
            self.name,
            tuple(model for model in offered[0].models if model.count),
            offered[0].points,
            sizes=tuple(offered) if offered[1:] else (),
            datasheet=self.name,
        )

    def _model(self, kind: Kind, names: Sequence[str]) -> Model:
        line = _line_of(
            kind.name, self.record.records("stats"), self.like.unit.kinds if self.like else ()
        )
        rules = (
            rule
            for entry in self.rules.entries.values()
            for rule in entry.rules
            if rule.origin is not Origin.WARGEAR
            and kind.name in ([n for b in entry.bearers for n in models_called(b, names)] or names)
        )
        model = self.builder.model(
            kind.name,
            1,
            {heading: line.text(heading).strip() for heading in ("t", "w", "sv", "ld")},
            self._keywords(kind.name),
            self._saves(kind.name, names),
            rules,
        )
        (armed,) = self.builder.armed(model, Counter(self._in_order(kind)))
        return armed

    def _saves(self, model: str, names: Sequence[str]) -> list[str]:
        """A footnote may limit an invulnerable save to some attacks, or to some models."""
        save = self.record.record("abilities").record("invul")
        value, note = save.text("value").strip("* +-"), footnote_of(save)
        usual = [f"invulnerable {value}+"] if value else []
        rules = (rule for entry in self.rules.entries.values() for rule in entry.rules)
        if any("until failed" in effect.text for rule in rules for effect in rule.effects):
            return []  # a rule gives this save, and says how it is lost
        if note and not value and self.like:  # the source has lost the figure above the footnote
            return [ability.text for ability in self.like.unit.kinds[0].abilities]
        if against := SAVE_AGAINST.fullmatch(note):
            limited = [f"invulnerable {against[1] or value}+: {against[2].lower()}"]
            return limited if against[1] in (None, value) else usual + limited
        if whose := WHOSE_SAVE.fullmatch(note):
            is_named = model in models_called(whose["only"] or whose["but"], names)
            return usual if is_named == bool(whose["only"]) else []
        return usual

    def _in_order(self, kind: Kind) -> list[Item]:
        """Keeps weapons in the order that they had, which is the order in which they attack."""
        names = [item.name for item in kind.items]
        before = (
            (names_in(m) for m in self.old.unit.kinds if m.name == kind.name) if self.old else ()
        )
        order = next((each for each in before if set(each) == set(names)), names)
        return sorted(kind.items, key=lambda item: order.index(item.name))

    def _keywords(self, model: str) -> list[str]:
        """The source pools its models' keywords, or else lists only those that all of them have.

        It also omits some that are in a sheet's name.
        """
        listed = [word.rpartition(": ")[2] for word in self.record.texts("keywords")]
        keywords = [*listed, *self._factions(), self.name]
        if not self.like:
            return keywords
        kinds = self.like.unit.kinds
        pooled = frozenset().union(*(kind.keywords for kind in kinds))
        keywords += (word for word in sorted(pooled) if words(word) <= words(self.name))
        # An optional model is only a change of wargear here, and its Psyker is not the unit's.
        held = {weapon.name for kind in kinds for weapon in kind.weapons}
        psychic = {w.name for w in self.like.weapons if PSYCHIC in (a.kind for a in w.abilities)}
        if psychic and psychic.isdisjoint(held) and "psyker" not in pooled:
            keywords = [word for word in keywords if key(word) != "psyker"]
        own = next((kind.keywords for kind in kinds if kind.name == model), pooled)
        personal = pooled - pooled.intersection(*(kind.keywords for kind in kinds))
        if set(map(key, personal)).isdisjoint(map(key, listed)) and model in (
            k.name for k in kinds
        ):
            keywords += sorted(personal)
        return [word for word in keywords if key(word) not in map(key, pooled - own)]


def _printed(sheet: Datasheet | None) -> list[Weapon]:
    if not sheet:
        return []
    brought = {weapon for gear in filter(_is_drone, sheet.wargear) for weapon in gear.weapons}
    return [weapon for weapon in sheet.weapons if weapon not in brought]


def _is_drone(gear: Wargear) -> bool:
    """The source shows a drone's gun only as a picture, so the one that we had is kept."""
    return bool(gear.weapons) and "drone" in gear.name.lower()


def _line_of(model: str, lines: Sequence[Record], before: Sequence[Model]) -> Record:
    """Finds a model's figures. Kinds that have the same figures can share a line."""
    own = words(model)

    had = [(kind.toughness, kind.wounds) for kind in before if kind.name == model]

    def likeness(line: Record) -> tuple[int, ...]:
        its, wounds = words(line.name), line.number("w") or 0
        is_same = (line.number("t"), wounds) in had
        return its == own, its <= own or own <= its, is_same, len(its & own), -wounds

    return max(lines, key=likeness)
