"""Makes a faction's codex from its file, and from the codex that it replaces."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from mathhammer.errors import InputError, located
from mathhammer.model.armies import Codex, Datasheet, Detachment, Enhancement, Faction
from mathhammer.model.conditions import Condition
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Weapon
from mathhammer.reading.importers.datacards.attachments import (
    Overview,
    as_retinue,
    opened_by,
    with_attachments,
)
from mathhammer.reading.importers.datacards.files import SOURCE, FactionFile, Record, faction_named
from mathhammer.reading.importers.datacards.rules import Card, RuleBook, Settled, family
from mathhammer.reading.importers.datacards.sheets import Earlier, SheetMaker
from mathhammer.reading.importers.rules_text import enhancement_users
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.matching import bare_name, stem, words
from mathhammer.reading.naming import clean
from mathhammer.reading.notation.conditions import read_conditions

Named = TypeVar("Named", Datasheet, Detachment)

_UPGRADES = 3  # units of one army that can have the same upgrade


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


class _Converter:
    def __init__(self, file: FactionFile, known: Known, overview: Overview) -> None:
        self.file, self.record, self.overview = file, file.record, overview
        self.old, self.shipped, self.other = known
        self.sheets: list[Datasheet] = []
        self.book = RuleBook(file.edition, filter(None, known))
        self.notes: list[str] = []
        with located("its army rules"):
            rules = self.record.record("rules").records("army")
            self._army_cards = [Card(rule.name, _paragraphs(rule), Origin.ARMY) for rule in rules]
        self._listed: set[str] = set()  # the army rules that some sheet lists
        for sheet in file.sheets:
            with suppress(InputError):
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
                    old = _take(name, before)
                    made[stem(name)] = self._datasheet(record, old), record
            except InputError as error:
                kept += self._instead(name, old, error)
        sheets = [sheet for sheet, _ in made.values()]
        sheets = [as_retinue(sheet, record, sheets) for sheet, record in made.values()]
        return [*sheets, *kept, *self._from_elsewhere(before)]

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
        parts: dict[str, dict[str, list[Record]]] = {}
        titles: dict[str, str] = {}
        listed = {
            "detachments": self.record.records("detachments"),
            "rules": self.record.record("rules").records("detachment"),
            "stratagems": self.record.records("stratagems"),
            "enhancements": self.record.records("enhancements"),
        }
        for kind, records in listed.items():
            for record in records:
                if name := clean(
                    record.text("detachment") or record.text("name") * (kind == "detachments"), ""
                ):
                    titles.setdefault(stem(name), name)
                    parts.setdefault(stem(name), {k: [] for k in listed})[kind].append(record)
        before = list(self.old.detachments if self.old else ())
        for at, name in titles.items():
            old = _take(name, before)
            try:
                like = old or _take(name, list(self.shipped.detachments if self.shipped else ()))
                yield self._detachment(like.name if like else name, like, arms, **parts[at])
            except InputError as error:
                yield from self._instead(name, old, error)
        yield from self._from_elsewhere(before)

    def _detachment(
        self,
        name: str,
        old: Detachment | None,
        arms: Sequence[Weapon],
        *,
        detachments: list[Record],
        rules: list[Record],
        stratagems: list[Record],
        enhancements: list[Record],
    ) -> Detachment:
        cards = [
            *(
                Card(r.name, _paragraphs(r), Origin.DETACHMENT)
                for each in rules
                for r in each.records("rules")
            ),
            *(Card(r.name, _headed(r), Origin.STRATAGEM) for r in stratagems),
            *(Card(r.name, r.text("description"), Origin.ENHANCEMENT) for r in enhancements),
        ]
        settled = self._noted(name, self.book.settle(name, cards, old, arms))
        costs = {family(record.name): record.number("cost") for record in stratagems}

        def own(origin: Origin, kin: str = "") -> tuple[Rule, ...]:
            entries = [settled.entries[kin]] if kin else settled.entries.values()
            found = (r for entry in entries for r in entry.rules if r.origin is origin)
            is_paid = origin is Origin.STRATAGEM
            return tuple(
                replace(r, detachment=name, cp=costs.get(family(r.name), r.cp) if is_paid else r.cp)
                for r in found
            )

        had = {family(each.name): each for each in (old.enhancements if old else ())}
        marks = {family(title): text for title, text in (old.digests if old else {}).items()}
        offered = {}
        for record in enhancements:
            kin, title = family(record.name), bare_name(record.name)
            is_upgrade = "(upgrade)" in record.name.lower()
            if not (known := had.get(kin)) or marks.get(
                kin, settled.digests.get(title)
            ) != settled.digests.get(title):
                known = replace(
                    known or Enhancement(title),
                    users=_users(record),
                    can_lead=tuple(opened_by(record, self.sheets)),
                    is_upgrade=is_upgrade,
                    up_to=_UPGRADES if is_upgrade else 1,
                )
            offered[kin] = replace(
                known,
                points=record.number("cost"),
                rules=own(Origin.ENHANCEMENT, kin),
                weapons=settled.entries[kin].weapons,
            )
        for kin in [k for k in had if k not in offered and k not in marks]:
            offered[kin] = had[kin]  # it came from another source
        said = " ".join(
            lines_of(" ".join(card.text for card in cards if card.origin is Origin.DETACHMENT))
        )
        tags = (
            tag.lower().replace(" ", "-")
            for tag in re.findall(r"has the ([\w -]{1,30}) tag\b", said)
        )
        points = next((record.number("detachmentPoints") for record in detachments), None)
        return Detachment(
            name,
            own(Origin.DETACHMENT),
            own(Origin.STRATAGEM),
            tuple(offered.values()),
            old.points if old and points is None else points,
            tuple(dict.fromkeys((*(old.tags if old else ()), *tags))),
            settled.digests,
        )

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


def _paragraphs(rule: Record) -> str:
    parts = (part for part in rule.records("rules") if part.text("type") != "quote")
    fields = ("title", "trigger", "text", "effect")
    return "\n".join(text for part in parts for field in fields if (text := part.text(field)))


def _headed(stratagem: Record) -> str:
    return "\n".join(
        f"{part.upper()}: {stratagem.text(part)}" for part in ("when", "target", "effect")
    )


def _users(enhancement: Record) -> tuple[Condition, ...]:
    """The text comes first, since the fields do not tell "and" from "or"."""
    if users := enhancement_users(enhancement.text("description")):
        return users
    barred = [f"non-{word}" for word in enhancement.texts("excludes")]
    needed = ["/".join(enhancement.texts("keywords"))]
    return read_conditions([text.lower() for text in needed + barred if text], lambda _: False)
