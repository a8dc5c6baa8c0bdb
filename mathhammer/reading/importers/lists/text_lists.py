"""Lists that have names but no figures: text exports, and rosters saved without profiles."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Unit
from mathhammer.reading.effects_table import EffectsTable
from mathhammer.reading.importers import CREDIT, SOURCE
from mathhammer.reading.importers.building import distinct
from mathhammer.reading.importers.datasheets import catalogue
from mathhammer.reading.importers.datasheets.lookup import are_alike
from mathhammer.reading.importers.datasheets.sheet import Datasheet
from mathhammer.reading.importers.datasheets.units import EDITION, UnitMaker
from mathhammer.reading.importers.faction_rules import detachment_rules
from mathhammer.reading.importers.lists import heading
from mathhammer.reading.importers.lists.attachments import bodyguards
from mathhammer.reading.importers.lists.fitting import Listed, ListedUnit, fitted
from mathhammer.reading.importers.lists.items import Names
from mathhammer.reading.importers.lists.listed_units import listed_unit
from mathhammer.reading.importers.lists.outline import Entry, Outline, read_outline
from mathhammer.reading.profiles.army import Army, mustered
from mathhammer.reading.profiles.army_rules import lent, with_army_rules
from mathhammer.reading.words import words

ONLY_ELEVENTH = (
    "this is a 10th edition list without figures, and the datasheets are 11th edition only. "
    "Export it from New Recruit or BattleScribe as a .rosz with its profiles."
)
# In New Recruit's heading: "Battle-lust (on Char4: Slaughterbound)".
_GIVEN = re.compile(r"(?:enhancement:|&) (.{1,80}?) \(on (?:(\w+): )?(.{1,80}?)\)", re.IGNORECASE)


def read_text_list(text: str, file_name: str, table: EffectsTable) -> Army:
    outline = read_outline(text)
    edition, entries = heading.edition_of(outline), outline.entries
    if edition == 10:
        raise InputError(ONLY_ELEVENTH)
    texts = [line.text for line in outline.heading]
    muster = Muster([entry.name for entry in entries], texts, table)
    is_plain = any(
        text.startswith("#") or text.endswith("]:")
        for text in (*texts, *(e.line.text for e in entries))
    )
    for at, entry in enumerate(entries):
        if names := muster.names[at]:
            with located(f"line {entry.line.number}: {entry.name}"):
                listed = listed_unit(entry, names, is_plain)
                listed.enhancements += _given_to(entry, outline)
                muster.add(at, listed)
            if entry is entries[-1] and heading.lacks_ending(outline) and _is_cut(listed):
                raise InputError(f"it is cut short in {quoted(entry.name)}. Copy the whole list.")
    costs = (
        e.points if e.points is not None or not u else u.points
        for e, u in zip(entries, muster.units, strict=True)
    )
    warnings = heading.check_totals(outline, sum(filter(None, costs)))
    warnings += [f"{line}, was not understood, and is in no unit." for line in outline.strays]
    if heading.lacks_ending(outline):
        warnings.append("The app's last line is missing. Check that the last unit is whole.")
    if edition is None and not muster.detachments[1:]:
        warnings.append("The list does not show its edition. It has 11th edition figures.")
    links = bodyguards(entries, muster.sheets)
    return muster.army(heading.title(outline) or file_name, file_name, links, warnings)


def _given_to(entry: Entry, outline: Outline) -> Iterable[Listed]:
    namesakes = [other for other in outline.entries if other.name == entry.name]
    for line in outline.heading:
        for name, tag, bearer in _GIVEN.findall(line.text):
            if (tag and tag == entry.tag) or (
                words(bearer) == words(entry.name) and not namesakes[1:]
            ):
                yield Listed(name, None, line)


def _most_typical(sheets: Sequence[Datasheet]) -> Datasheet:
    """To stand in where the data lacks a faction's own."""
    return max(sheets, key=lambda one: sum(len(one.weapons.keys() & s.weapons) for s in sheets))


def _is_cut(unit: ListedUnit) -> bool:
    """The app lists every model's weapons."""
    return not (unit.squads[-1] if unit.squads else unit).items


class Muster:
    """Finds a list's faction, detachments and datasheets, and gathers its units into an army."""

    def __init__(self, units: Sequence[str], headings: Sequence[str], table: EffectsTable) -> None:
        self._table, self._warnings = table, list[str]()
        self._faction = heading.faction_of(headings, units)
        self.sheets = [self._sheet(name) for name in units]
        if not any(self.sheets):
            raise InputError(
                f"none of its units is in {SOURCE}: {self._why(units[0])} "
                "The names must be the English ones of 11th edition."
            )
        self._faction = self._faction or next(filter(None, self.sheets)).subfaction
        self._makers = [sheet and UnitMaker(sheet, table) for sheet in self.sheets]
        self.names = [maker and Names(maker) for maker in self._makers]
        self.units: list[Unit | None] = [None] * len(units)
        self.detachments, unknown = heading.detachments_in(
            headings, table.detachments(self._faction)
        )
        self._warnings += [
            f"The detachment {quoted(name)} is not known, so it has no rules here."
            for name in unknown
        ]
        if not (self.detachments or unknown):
            self._warnings.append("The list names no detachment, so it has no detachment rules.")

    def add(self, at: int, listed: ListedUnit) -> None:
        maker, names, faction = self._makers[at], self.names[at], self._faction
        assert maker and names and faction

        def enhancement(name: str) -> tuple[Rule, ...]:
            each = [self._table.enhancement(faction, name, own) for own in self.detachments or [""]]
            return next((r for r in each if r and r[0].detachment in self.detachments), each[0])

        unit = fitted(listed, maker, names, enhancement)
        self.units[at] = replace(unit, faction=faction) if self._is_own(maker.sheet) else unit

    def army(self, name: str, source: str, links: Mapping[int, int], warnings: list[str]) -> Army:
        warnings, faction = [*warnings, *self._warnings], self._faction or ""
        for at, guard in links.items():
            leader, bodyguard = self.sheets[at], self.sheets[guard] if guard >= 0 else None
            if leader and bodyguard and not catalogue.can_join(leader, bodyguard):
                warnings.append(
                    f"{leader.name} is attached to {bodyguard.name}, against its datasheet."
                )
        units = mustered(self.units, links, warnings)
        own = self._table.army_rules(faction)
        rules = distinct((*own, *detachment_rules(self._table, faction, self.detachments)))
        without = {}
        for unit, sheet in zip(units, filter(None, self.sheets), strict=True):
            kept = self._table.army_rules(faction, sheet.name) if self._is_own(sheet) else ()
            # What only some units can give, such as an order, is there for the others to receive.
            received = {rule.name for rule in lent(own) if self._is_own(sheet)}
            without[unit.name] = [r.name for r in own if r not in kept and r.name not in received]
        units = with_army_rules(units, rules, without)
        source = f"{source}, with figures from {SOURCE}"
        return Army(name, EDITION, source, units, rules, tuple(dict.fromkeys(warnings)), CREDIT)

    def _is_own(self, sheet: Datasheet) -> bool:
        """An ally does not have the army's rule."""
        return bool(catalogue.serving([sheet], self._factions))

    @property
    def _factions(self) -> list[str]:
        return list(filter(None, (self._faction, catalogue.parent_of(self._faction or ""))))

    def _sheet(self, name: str) -> Datasheet | None:
        """Among namesakes, that of the army's faction, or else of its allies."""
        sheets = catalogue.named(name)
        own = catalogue.serving(sheets, self._factions)
        if sheets and not own and self._faction and self._table.unit(self._faction, sheets[0].name):
            sheet = _most_typical(sheets)
            if not (lent := catalogue.lent_to(self._faction, sheet)).is_corrected:
                self._warnings.append(
                    f"The data has no {lent.full_name}. It has its own rules here, "
                    f"with the figures of {sheet.full_name}."
                )
            return lent
        own = own or catalogue.allied_to(sheets, self._factions)
        if sheets and are_alike(own or sheets, self._table):
            return (own or sheets)[0]
        if own or not (sheets and self._faction):
            self._warnings.append(f"Left out: {self._why(name)}")
            return None
        sheet = _most_typical(sheets)
        self._warnings.append(
            f"The data has no {self._faction}/{sheet.name}. {sheet.full_name} is used."
        )
        return sheet

    @staticmethod
    def _why(name: str) -> str:
        if namesakes := catalogue.named(name):
            factions = " or ".join(sheet.faction for sheet in namesakes)
            return f"{quoted(name)} could be of {factions}. Put the faction on the first line."
        return f"{quoted(name)} has no datasheet."
