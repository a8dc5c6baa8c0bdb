"""Lists that have names but no figures: text exports, and rosters saved without profiles."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.armies import Enhancement
from mathhammer.model.editions import Edition
from mathhammer.model.units import Unit
from mathhammer.reading.importers.building import distinct
from mathhammer.reading.importers.lists import heading
from mathhammer.reading.importers.lists.attachments import bodyguards
from mathhammer.reading.importers.lists.fitting import Listed, ListedUnit, fitted
from mathhammer.reading.importers.lists.items import Names
from mathhammer.reading.importers.lists.listed_units import listed_unit
from mathhammer.reading.importers.lists.outline import Entry, Outline, read_outline
from mathhammer.reading.matching import words
from mathhammer.reading.packs.armies import are_alike
from mathhammer.reading.packs.catalogue import Catalogue, Packs
from mathhammer.reading.packs.faction_rules import detachment_rules
from mathhammer.reading.packs.index import Listing
from mathhammer.reading.profiles.army import Army, finish_army
from mathhammer.rules.army.sharing import lent, with_army_rules

ONLY_ELEVENTH = (
    "this is a 10th edition list without figures, and the datasheets are 11th edition only. "
    "Export it from New Recruit or BattleScribe as a .rosz with its profiles."
)
# In New Recruit's heading: "Battle-lust (on Char4: Slaughterbound)".
_GIVEN = re.compile(r"(?:enhancement:|&) (.{1,80}?) \(on (?:(\w+): )?(.{1,80}?)\)", re.IGNORECASE)


def read_text_list(text: str, file_name: str, packs: Packs, given: Edition | None) -> Army:
    catalogue = packs[Edition.ELEVENTH]
    outline = read_outline(text, catalogue)
    edition, entries = heading.edition_of(outline), outline.entries
    if edition == 10:
        raise InputError(ONLY_ELEVENTH)
    texts = [line.text for line in outline.heading]
    muster = Muster([entry.name for entry in entries], texts, catalogue)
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
    links = bodyguards(entries, [names.unit if names else None for names in muster.names])
    return muster.army(heading.title(outline) or file_name, file_name, links, warnings)


def _given_to(entry: Entry, outline: Outline) -> Iterable[Listed]:
    namesakes = [other for other in outline.entries if other.name == entry.name]
    for line in outline.heading:
        for name, tag, bearer in _GIVEN.findall(line.text):
            if (tag and tag == entry.tag) or (
                words(bearer) == words(entry.name) and not namesakes[1:]
            ):
                yield Listed(name, None, line)


def _is_cut(unit: ListedUnit) -> bool:
    """The app lists every model's weapons."""
    return not (unit.squads[-1] if unit.squads else unit).items


class Muster:
    """Finds a list's faction, detachments and datasheets, and gathers its units into an army."""

    def __init__(self, units: Sequence[str], headings: Sequence[str], catalogue: Catalogue) -> None:
        self._catalogue, self._warnings = catalogue, list[str]()
        self._faction = heading.faction_of(headings, units, catalogue)
        listings = [self._listing(name) for name in units]
        if not any(listings):
            raise InputError(
                f"none of its units has a datasheet: {self._why(units[0])} "
                f"The names must be the English ones of {catalogue.edition}."
            )
        self.names = [Names(each, catalogue) if each else None for each in listings]
        self._faction = self._faction or next(filter(None, self.names)).unit.faction
        self.units: list[Unit | None] = [None] * len(units)
        self.detachments, unknown = heading.detachments_in(
            headings, catalogue.detachments(self._faction)
        )
        self._warnings += [
            f"The detachment {quoted(name)} is not known, so it has no rules here."
            for name in unknown
        ]
        if not (self.detachments or unknown):
            self._warnings.append("The list names no detachment, so it has no detachment rules.")

    def add(self, at: int, listed: ListedUnit) -> None:
        names, faction = self.names[at], self._faction
        assert names and faction

        def enhancement(name: str) -> Enhancement | None:
            return self._catalogue.enhancement(faction, name, self.detachments)

        unit = fitted(listed, names, enhancement)
        self.units[at] = replace(unit, faction=faction) if self._is_own(names.listing) else unit

    def army(self, name: str, source: str, links: Mapping[int, int], warnings: list[str]) -> Army:
        warnings, faction, catalogue = [*warnings, *self._warnings], self._faction, self._catalogue
        assert faction
        for at, guard in links.items():
            leader, bodyguard = self.units[at], self.units[guard] if guard >= 0 else None
            joins = leader.can_lead + leader.can_support if leader else ()
            if leader and bodyguard and not any(each.includes(bodyguard) for each in joins):
                warnings.append(
                    f"{leader.name} is attached to {bodyguard.name}, against its datasheet."
                )
        units, sheets = finish_army(self.units, links, warnings), list(filter(None, self.names))
        own = catalogue.army_rules(faction)
        rules = distinct((*own, *detachment_rules(catalogue, faction, self.detachments)))
        without = {}
        for unit, names in zip(units, sheets, strict=True):
            is_own = self._is_own(names.listing)
            kept = catalogue.army_rules(faction, names.sheet) if is_own else ()
            # What only some units can give, such as an order, is there for the others to receive.
            received = {rule.name for rule in lent(own) if is_own}
            without[unit.name] = [r.name for r in own if r not in kept and r.name not in received]
        units = with_army_rules(units, rules, without)
        data = catalogue.version_of(names.listing for names in sheets)
        source, said = f"{source}, with {data}", tuple(dict.fromkeys(warnings))
        return Army(name, catalogue.edition, source, units, rules, said, data)

    def _is_own(self, listing: Listing) -> bool:
        """An ally does not have the army's rule."""
        return bool(self._catalogue.serving([listing], self._factions))

    @property
    def _factions(self) -> list[str]:
        return list(filter(None, (self._faction, self._catalogue.parent_of(self._faction or ""))))

    def _listing(self, name: str) -> Listing | None:
        """Among namesakes, takes that of the army's faction, or else of its allies."""
        catalogue = self._catalogue
        namesakes, lineage = catalogue.named(name), catalogue.lineage(self._faction or "")
        for homes in (*([shelf.name] for shelf in lineage), *(shelf.allies for shelf in lineage)):
            if own := [each for each in namesakes if each.home in homes]:
                return own[0]
        namesakes = catalogue.without_copies(namesakes)
        if namesakes and are_alike(namesakes, catalogue):
            return namesakes[0]
        if not (namesakes and self._faction):
            self._warnings.append(f"Left out: {self._why(name)}")
            return None
        weapons = {each: {w.name for w in catalogue.sheet(each).weapons} for each in namesakes}
        typical = max(
            namesakes, key=lambda one: sum(len(weapons[one] & w) for w in weapons.values())
        )
        self._warnings.append(
            f"The data has no {self._faction}/{typical.name}. {typical.full_name} is used."
        )
        return typical

    def _why(self, name: str) -> str:
        if namesakes := self._catalogue.named(name):
            factions = " or ".join(each.home for each in namesakes)
            return f"{quoted(name)} could be of {factions}. Put the faction on the first line."
        return f"{quoted(name)} has no datasheet."
