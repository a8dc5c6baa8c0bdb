"""Lists that have names but no figures: text exports, and rosters saved without profiles."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.armies import Enhancement
from mathhammer.model.editions import DEFAULT_EDITION, Edition
from mathhammer.model.units import Unit
from mathhammer.reading.importers.building import distinct
from mathhammer.reading.importers.casualties import ARMED_WITH
from mathhammer.reading.importers.lists import heading
from mathhammer.reading.importers.lists.attachments import bodyguards
from mathhammer.reading.importers.lists.fitting import Counting, Listed, ListedUnit, fitted
from mathhammer.reading.importers.lists.listed_units import listed_unit
from mathhammer.reading.importers.lists.names import Names
from mathhammer.reading.importers.lists.outline import Entry, Outline, read_outline
from mathhammer.reading.matching import Matcher, words
from mathhammer.reading.packs.armies import are_alike
from mathhammer.reading.packs.catalogue import EDITIONS, Catalogue, Packs
from mathhammer.reading.packs.faction_rules import detachment_rules
from mathhammer.reading.packs.index import Listing
from mathhammer.reading.profiles.army import Army, Cost, finish_army
from mathhammer.rules.army.sharing import lent, with_army_rules

# In New Recruit's heading: "Battle-lust (on Char4: Slaughterbound)".
_GIVEN = re.compile(r"(?:enhancement:|&) (.{1,80}?) \(on (?:(\w+): )?(.{1,80}?)\)", re.IGNORECASE)


def read_text_list(
    text: str, file_name: str, packs: Packs, given: Edition | None, *, is_sure: bool = False
) -> Army:
    """`given` is the edition to take if the list does not show its own, or if it `is_sure`."""
    if is_sure and given in EDITIONS:
        outline, catalogue, warnings = read_outline(text, packs[given]), packs[given], list[str]()
    else:
        outline, catalogue, warnings = _placed(text, packs, given)
    entries, texts = outline.entries, [line.text for line in outline.heading]
    muster = Muster([entry.name for entry in entries], texts, catalogue)
    # In New Recruit's plain text, "2x Shas'ui: 2x Missile pod" is four pods.
    lines = (*texts, *(entry.line.text for entry in entries))
    is_plain = any(text.startswith("#") or text.endswith("]:") for text in lines)
    for at, entry in enumerate(entries):
        if names := muster.names[at]:
            with located(f"line {entry.line.number}: {entry.name}"):
                listed = listed_unit(entry, names, Counting.EACH if is_plain else Counting.RUN)
                if entry is entries[-1] and heading.lacks_ending(outline) and _is_cut(listed):
                    raise InputError(
                        f"it is cut short in {quoted(entry.name)}. Copy the whole list."
                    )
                listed.enhancements += _given_to(entry, outline)
                muster.add(at, listed)
    costs = (
        e.points if e.points is not None or not u else u.points
        for e, u in zip(entries, muster.units, strict=True)
    )
    warnings += heading.check_totals(outline, sum(filter(None, costs)))
    warnings += [f"{line}, was not understood, and is in no unit." for line in outline.strays]
    if heading.lacks_ending(outline):
        warnings.append("The app's last line is missing. Check that the last unit is whole.")
    links = bodyguards(entries, [names.unit if names else None for names in muster.names])
    army = muster.army(heading.title(outline) or file_name, file_name, links, warnings)
    return replace(
        army, limit=heading.battle_size(texts), detachment_points=heading.detachment_points(texts)
    )


def _placed(text: str, packs: Packs, given: Edition | None) -> tuple[Outline, Catalogue, list[str]]:
    """Finds the list's edition by its layout, or else by its detachments, names and costs."""
    outline = read_outline(text, packs[DEFAULT_EDITION])
    edition, doubts = heading.edition_of(outline), []
    if edition is None:
        tenth, eleventh = (heading.signs_of(outline, packs[each]) for each in sorted(EDITIONS))
        is_by_costs, lead = tenth[0] == eleventh[0], tenth[1] - eleventh[1]
        is_tenth = lead > 1 if is_by_costs else tenth > eleventh
        edition, other = sorted(EDITIONS, reverse=not is_tenth)
        if is_by_costs and given in EDITIONS:  # costs change within an edition too
            edition = given
        elif is_by_costs and (is_tenth or -lead < heading.clear_lead(outline)):
            # An early 11e list has costs that are nearer to 10e's than to today's.
            doubts.append(
                f"The list does not show its edition, and is taken as {edition}. "
                f"If that is wrong, add --edition {other}."
            )
    if edition is not DEFAULT_EDITION:
        outline = read_outline(text, packs[edition])
    return outline, packs[edition], doubts


def _given_to(entry: Entry, outline: Outline) -> Iterator[Listed]:
    """Yields the enhancements that only the heading names, as its tags can be wrong."""
    namesakes = [other for other in outline.entries if other.name == entry.name]
    for line in outline.heading:
        for name, tag, bearer in _GIVEN.findall(line.text):
            if words(bearer) <= words(entry.name) and (tag == entry.tag or not namesakes[1:]):
                own = (n.text for other in outline.entries for n in (other.line, *other.lines))
                if not any(name in text for text in own):
                    yield Listed(name, line=line)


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
        self._faction = self._faction or catalogue.sheet(next(filter(None, listings))).unit.faction
        self.names = [
            Names(each, catalogue, listings[: at + 1].count(each), is_ally=not self._is_own(each))
            if each
            else None
            for at, each in enumerate(listings)
        ]
        self._costs: list[Cost] = []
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
        own = faction if self._is_own(names.listing) else unit.faction
        paid = unit.points if listed.points is None else listed.points
        self.units[at] = replace(unit, faction=own, points=paid, detachments=(*self.detachments,))
        # The cost of an enhancement that was not matched is not known.
        due = None if listed.enhancements and not unit.enhancement else unit.points
        self._costs.append(Cost(names.listing.name, paid or 0, due or paid or 0))

    def army(self, name: str, source: str, links: Mapping[int, int], warnings: list[str]) -> Army:
        warnings, faction, catalogue = [*warnings, *self._warnings], self._faction, self._catalogue
        assert faction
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
        return Army(
            name, catalogue.edition, source, units, rules, said, data, costs=tuple(self._costs)
        )

    def _is_own(self, listing: Listing) -> bool:
        """An ally does not have the army's rule."""
        factions = (self._faction, self._catalogue.parent_of(self._faction or ""))
        return bool(self._catalogue.serving([listing], filter(None, factions)))

    def _listing(self, name: str) -> Listing | None:
        """Among namesakes, takes that of the army's faction, or else of its allies."""
        catalogue = self._catalogue
        namesakes, lineage = catalogue.named(name), catalogue.lineage(self._faction or "")
        if not namesakes:  # "World Eaters Rhino", or a slip of spelling
            ours = [each for shelf in lineage for each in shelf.datasheets]
            matcher = Matcher(ours, lambda each: each.name, lambda each: words(each.home))
            found = matcher.find(name).found or matcher.find(ARMED_WITH.split(name)[0]).found
            if near := found[0] if len(found) == 1 else matcher.misspelt(name):
                self._warnings.append(f"{quoted(name)} is taken to be {near.name}.")
                return near
        for homes in (*([shelf.name] for shelf in lineage), *(shelf.allies for shelf in lineage)):
            if own := [each for each in namesakes if each.home in homes]:
                return own[0]
        namesakes = catalogue.without_copies(namesakes)
        if namesakes and are_alike(namesakes, catalogue):
            return namesakes[0]
        if not (namesakes and self._faction):
            self._warnings.append(f"Left out: {self._why(name)}")
            return None
        self._warnings.append(
            f"The data has no {self._faction}/{name}. {namesakes[0].full_name} is used."
        )
        return namesakes[0]

    def _why(self, name: str) -> str:
        if namesakes := self._catalogue.named(name):
            factions = " or ".join(each.home for each in namesakes)
            return f"{quoted(name)} could be of {factions}. Put the faction on the first line."
        return f"{quoted(name)} has no datasheet."
