"""The characters that could join a unit and the enhancements that it could take, as typed."""

import re
from collections.abc import Iterator, Sequence

from mathhammer.errors import InputError
from mathhammer.model.effects import Effect, Role
from mathhammer.model.units import Force
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.questions.equipping import detachments_open_to
from mathhammer.reading.questions.references import read_references
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.questions.sides import Finder
from mathhammer.reading.sources import DATASHEET
from mathhammer.rules.army.attachments import why_not_attached
from mathhammer.rules.army.enhancements import why_not_enhanced
from mathhammer.rules.army.switching import is_for_phase

_BRACKETS = re.compile(r"(?: ?\[[^][]*])*$")


class Company:
    """Finds what a unit could gain. Each text that it gives has been read back as a legal unit."""

    def __init__(self, reader: Reader, in_melee: Sequence[bool]) -> None:
        """`in_melee` says, for each phase of the attack, whether it is melee."""
        self._in_melee = in_melee
        self._reader, self.finder = reader, reader.finder(Role.ATTACKER, as_issued=True)
        self._catalogue: Catalogue = reader.files.packs[reader.edition]

    def force(self, text: str) -> Force:
        force = self.finder.force(read_references(text, "unit"))
        return self._reader.rules.equipped(force, Role.ATTACKER)

    def leaders(self, text: str) -> Iterator[str]:
        """Yields the name of each character that could join, beside those that have."""
        catalogue, (whole,) = self._catalogue, self.force(text).units
        parts = self.finder.parts(read_references(text, "unit"))
        units = [unit for part in parts for unit in (part.unit, *part.leaders)]
        bodyguard = next(unit for unit in units if unit.datasheet == whole.datasheet)
        others = [unit for unit in units if unit is not bodyguard]
        factions = [whole.faction, *catalogue.factions_with(whole.detachments)]
        shelves = dict.fromkeys(shelf for each in factions for shelf in catalogue.lineage(each))
        detachments = filter(
            None, (catalogue.detachment(factions[0], n) for n in whole.detachments)
        )
        own = (catalogue.sheet_of(unit.faction, unit.datasheet) for unit in units)
        words = {word for sheet in own if sheet for word in sheet.faction_keywords}
        words |= {*factions, *(each.chapter for each in detachments)}
        for listing in (each for shelf in shelves for each in shelf.datasheets if each.joins):
            chapters = set(filter(catalogue.parent_of, {*words, *listing.faction_keywords}))
            leader = catalogue.sheet(listing).unit
            if len(chapters) > 1 or why_not_attached(leader, bodyguard, others, catalogue.edition):
                continue
            for name in (listing.name, DATASHEET + listing.full_name):
                if self._is_legal(longer := f"{text} + {name}", text):
                    found = self.finder.parts(read_references(longer, "unit"))[-1].unit
                    if found.models == leader.models and found.points == leader.points:
                        yield name
                        break

    def enhanced(self, text: str) -> Iterator[str]:
        """Yields the unit with each enhancement that adds to its attacks, on each possible part."""
        references, (whole,) = read_references(text, "unit"), self.force(text).units
        catalogue, parts = self._catalogue, self.finder.parts(references)
        names = whole.detachments or detachments_open_to(whole, catalogue)
        detachments = filter(None, (catalogue.detachment(whole.faction, name) for name in names))
        offered = {
            each.name: each
            for detachment in detachments
            if not detachment.chapter
            or whole.detachments
            or _is_of(detachment.chapter, whole.keywords, catalogue)
            for each in detachment.enhancements
            if each.weapons or any(rule.effects for rule in each.rules)
        }
        for at, part in enumerate(parts):
            for enhancement in offered.values():
                if why_not_enhanced(enhancement, part.unit):
                    continue
                typed = [each.typed for each in references]
                typed[at] = with_parentheses(typed[at], enhancement.name, self.finder)
                if self._is_legal(longer := " + ".join(typed), text):
                    in_play = self._reader.rules.in_play(self.force(longer), Role.ATTACKER).rules
                    effects = (e for r in in_play if r.rule in enhancement.rules for e in r.active)
                    modes = {p.melee for weapon in enhancement.weapons for p in weapon.profiles}
                    if modes.intersection(self._in_melee) or any(map(self._could_add, effects)):
                        yield longer

    def _could_add(self, effect: Effect) -> bool:
        is_for_attacks = effect.kind.role is not Role.TARGET
        return is_for_attacks and any(is_for_phase(effect, melee) for melee in self._in_melee)

    def _is_legal(self, text: str, shorter: str) -> bool:
        try:
            force = self.force(text)
        except InputError:
            return False
        return [unit.caveats for unit in force.units] == [self.force(shorter).units[0].caveats]


def with_parentheses(typed: str, more: str, finder: Finder) -> str:
    """Adds to what follows a unit's name in parentheses, before any brackets."""
    name = _BRACKETS.sub("", typed)
    if name.endswith(")"):
        (part,) = finder.parts(read_references(typed, "unit"))
        if part.unit.name[-1:] != ")" or name.count("(") > part.unit.name.count("("):
            return f"{name[:-1]}, {more}){typed[len(name) :]}"
    return f"{name} ({more}){typed[len(name) :]}"


def _is_of(chapter: str, keywords: frozenset[str], catalogue: Catalogue) -> bool:
    """Says whether a unit could be of that chapter, as one that names none could."""
    own = {catalogue.faction_named(word) for word in keywords if catalogue.faction_named(word)}
    return all(each == chapter or not catalogue.parent_of(each or "") for each in own)
