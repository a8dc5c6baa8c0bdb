"""Makes a faction's codex from its file, and from the codex that it replaces."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from mathhammer.errors import InputError, located
from mathhammer.model.armies import Codex, Datasheet, Detachment, Faction
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Weapon
from mathhammer.reading.importers.datacards.attachments import (
    Overview,
    as_retinue,
    with_attachments,
)
from mathhammer.reading.importers.datacards.detachments import (
    cards_of,
    detachments_in,
    make_detachment,
    paragraphs,
)
from mathhammer.reading.importers.datacards.files import SOURCE, FactionFile, Record, faction_named
from mathhammer.reading.importers.datacards.rules import Card, RuleBook, Settled, family
from mathhammer.reading.importers.datacards.sheets import Earlier, SheetMaker
from mathhammer.reading.matching import bare_name, stem, words
from mathhammer.reading.naming import clean

Named = TypeVar("Named", Datasheet, Detachment)


class Converted(NamedTuple):
    codex: Codex
    notes: list[str]  # what was kept as it was, or left out


class Known(NamedTuple):
    """What we already have of a faction. Where their texts are the same, their effects serve."""

    old: Codex | None = None  # which is being replaced
    shipped: Codex | None = None
    other: Codex | None = None  # in another edition


def convert(file: FactionFile, known: Known, overview: Overview) -> Converted:
    converter = _Converter(file, known, overview)
    return Converted(converter.codex(), converter.notes)


def army_cards(file: Record) -> list[Card]:
    rules = file.record("rules").records("army")
    return [Card(rule.name, paragraphs(rule), Origin.ARMY) for rule in rules]


class _Converter:
    def __init__(self, file: FactionFile, known: Known, overview: Overview) -> None:
        self.file, self.record, self.overview = file, file.record, overview
        self.old, self.shipped, self.other = known
        self.sheets: list[Datasheet] = []
        self.book = RuleBook(file.edition, [c for c in known if c], overview.keywords)
        self.notes: list[str] = []
        with located("its army rules"):
            self._army_cards = army_cards(self.record)
        self._listed: set[str] = set()  # the army rules that some sheet lists
        self._named: set[str] = set()  # the stems of its sheets' names
        for sheet in file.sheets:
            with suppress(InputError):
                self._named.add(stem(sheet.name))
                self._listed |= _army_rules_of(sheet)

    def codex(self) -> Codex:
        self.sheets = sheets = self._datasheets()
        arms = [weapon for sheet in sheets for weapon in sheet.weapons]
        return Codex(self._faction(arms), tuple(sheets), tuple(self._detachments(arms)))

    def _faction(self, arms: Sequence[Weapon]) -> Faction:
        name, old = self.file.faction, self.old.faction if self.old else None
        rules = self._noted(name, self.book.settle(name, self._army_cards, old, arms))
        parent = self.record.text("parent_name")
        like = old or (self.other.faction if self.other else None)
        like = like or Faction(name, "", "", parent=parent and faction_named(clean(parent)))
        # What is kept from before is still owed to its sources.
        source = like.source if SOURCE in like.source else f"{like.source}, {SOURCE}".strip(", ")
        own = tuple(rule for entry in rules.entries.values() for rule in entry.rules)
        return replace(like, date=self.file.date, source=source, rules=own, digests=rules.digests)

    def _datasheets(self) -> list[Datasheet]:
        before = list(self.old.datasheets if self.old else ())
        made: dict[str, tuple[Datasheet, Record]] = {}
        kept = []
        for record in self.file.sheets:
            name, old = "A datasheet", None
            try:
                if stem(name := record.name) not in made:
                    old = _take(name, before) or self._by_alias(name, before)
                    made[stem(name)] = self._datasheet(record, old), record
            except InputError as error:
                kept += self._instead(name, old, error)
        sheets = [sheet for sheet, _ in made.values()]
        sheets = [as_retinue(sheet, record, sheets) for sheet, record in made.values()]
        return [*sheets, *kept, *self._from_elsewhere(before)]

    def _by_alias(self, name: str, among: list[Datasheet]) -> Datasheet | None:
        """Takes the sheet that has this as another name, unless the file has that sheet too."""
        absent = (each for each in among if stem(each.name) not in self._named)
        found = next((each for each in absent if stem(name) in map(stem, each.aliases)), None)
        return found and _take(found.name, among)

    def _instead(self, name: str, old: Named | None, error: InputError) -> list[Named]:
        self.notes.append(f"{name} is {'kept as it was' if old else 'left out'}: {error}")
        return [old] if old else []

    def _datasheet(self, record: Record, old: Datasheet | None) -> Datasheet:
        shipped, twin = (
            _take(record.name, list(c.datasheets if c else ())) for c in (self.shipped, self.other)
        )
        earlier = Earlier(old, shipped, twin)
        maker = SheetMaker(record, earlier, self.book)
        sheet = with_attachments(maker.make(self.file.faction), record, earlier, self.overview)
        self._noted(sheet.name, maker.rules)
        self.notes += (f"{sheet.name}: {note}." for note in dict.fromkeys(maker.notes))
        return replace(sheet, without=self._lacked(record, old or shipped))

    def _lacked(self, sheet: Record, old: Datasheet | None) -> tuple[str, ...]:
        """An army rule that speaks of "this ability" is only for the sheets that list it."""
        personal = (card.name for card in self._army_cards if "this ability" in card.text)
        names = {family(n): bare_name(n) for n in personal if family(n) in self._listed}
        names |= {family(name): name for name in (old.without if old else ())}
        return tuple(name for kin, name in names.items() if kin not in _army_rules_of(sheet))

    def _detachments(self, arms: Sequence[Weapon]) -> Iterator[Detachment]:
        before = list(self.old.detachments if self.old else ())
        for entries in detachments_in(self.record):
            old = _take(entries.name, before)
            like = old or _take(
                entries.name, list(self.shipped.detachments if self.shipped else ())
            )
            name = like.name if like else entries.name
            try:
                rules = self._noted(name, self.book.settle(name, cards_of(entries), like, arms))
                own = entries._replace(name=name)
                yield make_detachment(own, rules, like, self.sheets, self.notes)
            except InputError as error:
                yield from self._instead(name, old, error)
        yield from self._from_elsewhere(before)

    def _from_elsewhere(self, absent: Sequence[Named]) -> list[Named]:
        """What the file lacks has left the game, unless it has no digests: it was never there."""
        kept = [each for each in absent if not each.digests]
        self.notes += (f"{each.name} is not in the file, and is kept." for each in kept)
        return kept

    def _noted(self, owner: str, rules: Settled) -> Settled:
        if rules.unchecked:
            names = ", ".join(rules.unchecked)
            self.notes.append(f"{owner}: effects are kept, with no digest to check, for {names}.")
        self.notes += (f"{owner}: {name} has changed, and is not read." for name in rules.lost)
        return rules


def _take(name: str, among: list[Named]) -> Named | None:
    """Removes and returns the one that has this name, with or without its "Squad"."""
    same = [each for each in among if stem(each.name) == stem(name)]
    if found := next(iter(same or [e for e in among if words(e.name) == words(name)]), None):
        among.remove(found)
    return found


def _army_rules_of(sheet: Record) -> set[str]:
    return {family(rule.name) for rule in sheet.record("abilities").records("faction")}
