"""The real units and detachments of an edition, from the shipped pack and the user's own."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mathhammer.data_version import DataVersion
from mathhammer.model.armies import Datasheet, Detachment, Enhancement
from mathhammer.model.editions import DEFAULT_EDITION, Edition
from mathhammer.model.named_rules import Rule
from mathhammer.reading.bundled import BUNDLED
from mathhammer.reading.matching import Fit, Matcher, Matches, bare_name, find, stem, words
from mathhammer.reading.packs.files import read_datasheet, read_detachment, read_faction
from mathhammer.reading.packs.index import (
    DETACHMENTS,
    FACTION_FILE,
    INDEX,
    UNITS,
    Listing,
    Shelf,
    read_index,
)
from mathhammer.reading.text import key

if TYPE_CHECKING:
    from mathhammer.reading.packs.tables import Page

SHIPPED = BUNDLED / "packs"
EDITIONS = (Edition.ELEVENTH, Edition.TENTH)  # that can have a pack
LAST_TRY = "last-update"  # a file in the user's folder, with the date on which `update` last ran
LAST_ACCOUNT = "last-changes.txt"  # likewise, with all that it changed
_STALE = timedelta(days=61)


def user_folder() -> Path:
    """Returns the folder that holds the user's pack for each edition."""
    named = os.environ.get("MATHHAMMER_DATA", "").strip()
    return _path(named).expanduser() if named else _platform_folder()


def shelves(edition: Edition, user: Path | None) -> dict[str, Shelf]:
    """The newer of the two packs serves each faction, and the user's wins a tie."""
    ours = read_index(SHIPPED / edition)
    theirs = read_index(user / edition) if user else {}
    return ours | {n: s for n, s in theirs.items() if n not in ours or s.rank >= ours[n].date}


class Catalogue:
    """Finds a faction's entries by name, and reads each file once.

    A faction can be given by any of its names. `pages` are the user's tables of effects.
    """

    def __init__(self, edition: Edition, user: Path | None, pages: Sequence["Page"] = ()) -> None:
        self.edition, self._user, self._pages = edition, user, pages
        self._sheets: dict[Listing, Datasheet] = {}
        self._army_rules: dict[str, tuple[Rule, ...]] = {}
        self._detachments: dict[tuple[str, str], Detachment | None] = {}
        self._spare_words: dict[tuple[str, ...], frozenset[str]] = {}

    @cached_property
    def shelves(self) -> Mapping[str, Shelf]:
        """A question of stat lines never reads the indexes."""
        return shelves(self.edition, self._user)

    @cached_property
    def listings(self) -> list[Listing]:
        return [each for shelf in self.shelves.values() for each in shelf.datasheets]

    def named(self, name: str) -> list[Listing]:
        """Finds datasheets by their whole name, with nothing added."""
        return self._whole_names.find(name, Fit.WHOLE).found

    def fitting(
        self, text: str, factions: Sequence[str] = (), loosest: Fit = Fit.PART
    ) -> Matches[Listing]:
        """Finds the datasheets that NAME or FACTION/NAME fits best, those of `factions` first."""
        faction, _, name = text.rpartition("/")
        among = self._loose_names
        if faction:
            called = self.factions_called(faction)
            filed = [each for each in self.listings if each.home in called]
            if (own := self._matcher(filed).find(name)).is_whole:
                return own
            among = self._matcher(self.serving(self.listings, called))
        found, fit = among.find(name, loosest)
        lineage = [shelf.name for each in factions for shelf in self.lineage(each)]
        for homes in (lineage[:1], lineage):
            if ours := [each for each in found if each.home in homes]:
                return Matches(self.without_copies(ours), fit)
        return Matches(self.without_copies(found), fit)

    def search(self, text: str) -> list[Listing]:
        """Finds datasheets by part of a name, or by a whole faction."""
        wanted, faction = key(text), self.faction_named(text)
        found = (s for s in self.listings if wanted in key(s.name) or faction in s.allegiances)
        return sorted(found, key=lambda each: (key(each.name), each.home))

    def sheet(self, listing: Listing) -> Datasheet:
        if listing not in self._sheets:
            sheet = read_datasheet(self.shelves[listing.home].folder / UNITS / listing.file)
            sheet = replace(sheet, unit=replace(sheet.unit, data=self.version_of([listing])))
            amended = (page.amended(sheet) for page in self._pages_of(self.kin(listing.home)))
            self._sheets[listing] = next(filter(None, amended), sheet)
        return self._sheets[listing]

    def version_of(self, listings: Iterable[Listing]) -> DataVersion:
        """Returns that of the oldest faction among these datasheets."""
        oldest = min((self.shelves[each.home] for each in listings), key=lambda shelf: shelf.date)
        return DataVersion(str(self.edition), oldest.date, oldest.source)

    def sheet_of(self, faction: str, name: str) -> Datasheet | None:
        """Returns a faction's own datasheet of that name, or else its parent's or a chapter's."""
        homes = [shelf.name for shelf in self.kin(faction)]
        own = [each for each in self.named(name) if each.home in homes]
        return self.sheet(min(own, key=lambda each: homes.index(each.home))) if own else None

    def serving(self, listings: Iterable[Listing], factions: Iterable[str]) -> list[Listing]:
        wanted = set(factions)
        return [each for each in listings if not wanted.isdisjoint(each.allegiances)]

    def without_copies(self, listings: Sequence[Listing]) -> list[Listing]:
        """Drops a chapter's or an ally's copy of a datasheet where the original is there too."""
        originals = {key(each.name) for each in listings if not self._is_a_guest(each)}
        return [s for s in listings if key(s.name) not in originals or not self._is_a_guest(s)]

    def factions_called(self, text: str) -> list[str]:
        """Returns the factions, chapters and the like that `text` fits best."""
        names = self._faction_names
        return list(dict.fromkeys(names[name] for name in find(text, names).found))

    def factions_with(self, detachments: Sequence[str]) -> list[str]:
        """Returns the faction of each detachment, where only one has it."""
        shelves = self.shelves.values() if detachments else ()
        owners = [(name, shelf.name) for shelf in shelves for name in shelf.detachments]
        found = (find(name, owners, lambda pair: pair[0]).found for name in detachments)
        return [own[0][1] for own in found if len(own) == 1]

    def faction_named(self, text: str) -> str | None:
        """Finds a faction only by the whole of one of its names."""
        return self._factions_by_key.get(key(text))

    def lineage(self, faction: str) -> tuple[Shelf, ...]:
        """Returns the faction's shelf and then its parent's, or none if it is not known."""
        name = self.faction_named(faction)
        homes = (s.name for s in self.shelves.values() if name == s.name or name in s.chapters)
        bearers = (each.home for each in self.listings if name in each.faction_keywords)
        home = name and (next(homes, None) or next(bearers, None))
        if not home:
            return ()
        parent = self.shelves.get(self.shelves[home].parent)
        return (self.shelves[home], parent) if parent else (self.shelves[home],)

    def parent_of(self, chapter: str) -> str | None:
        """Returns the faction that a chapter belongs to."""
        own = self.lineage(chapter)
        return own[-1].name if own and (own[1:] or chapter in own[0].chapters) else None

    def kin(self, faction: str) -> tuple[Shelf, ...]:
        """Adds the other chapters, since sources differ on which datasheets are a chapter's."""
        own = self.lineage(faction)
        others = (s for s in self.shelves.values() if own and s.parent == own[-1].name)
        return tuple(dict.fromkeys((*own, *others)))

    def army_rules(self, faction: str, sheet: Datasheet | None = None) -> tuple[Rule, ...]:
        """Returns a faction's army rules, without those that `sheet` lacks."""
        if faction not in self._army_rules:
            families: dict[str, list[Rule]] = {}
            for shelf in self.lineage(faction):
                tables = [page.army_rules() for page in self._pages_of([shelf])]
                for rules in (*tables, read_faction(shelf.folder / FACTION_FILE).rules):
                    read = {name for name, own in families.items() if any(r.effects for r in own)}
                    for name in (stem(r.family) for r in rules if stem(r.family) not in read):
                        families[name] = [rule for rule in rules if stem(rule.family) == name]
            self._army_rules[faction] = tuple(rule for own in families.values() for rule in own)
        lacked = {stem(bare_name(name)) for name in (sheet.without if sheet else ())}
        return tuple(r for r in self._army_rules[faction] if stem(r.family) not in lacked)

    def detachments(self, faction: str) -> tuple[str, ...]:
        """Returns their names. A chapter has its own, and those of the Space Marines."""
        lineage = self.lineage(faction)
        typed = (name for page in self._pages_of(lineage) for name in page.detachment_names)
        ours = (name for shelf in lineage for name in shelf.detachments)
        return tuple({stem(name): name for name in (*typed, *ours)}.values())

    def detachment(self, faction: str, name: str) -> Detachment | None:
        """Finds one by its whole name."""
        if (faction, stem(name)) not in self._detachments:
            kin = self.kin(faction)
            files = (
                shelf.folder / DETACHMENTS / file
                for shelf in kin
                for own, file in shelf.detachments.items()
                if stem(own) == stem(name)
            )
            ours = next(map(read_detachment, files), None)
            typed = (page.detachment(name, ours) for page in self._pages_of(kin))
            if (found := next(filter(None, typed), ours)) is None:
                return None
            self._detachments[faction, stem(name)] = found
        return self._detachments[faction, stem(name)]

    def enhancement(
        self, faction: str, name: str, detachments: Iterable[str] = ()
    ) -> Enhancement | None:
        """Finds one by its whole name: in `detachments` first, since two may use one name."""
        return next((each for _, each in self._offers(faction, name, detachments)), None)

    def offering(self, faction: str, enhancement: str) -> list[str]:
        """Returns the detachments that have an enhancement of that name."""
        return [detachment.name for detachment, _ in self._offers(faction, enhancement)]

    def _offers(
        self, faction: str, name: str, first: Iterable[str] = ()
    ) -> Iterator[tuple[Detachment, Enhancement]]:
        """Sources differ on whether a name starts with "The"."""
        wanted = stem(bare_name(name)).removeprefix("the")
        for owner in dict.fromkeys((*first, *self.detachments(faction))):
            if detachment := self.detachment(faction, owner):
                for each in detachment.enhancements:
                    if stem(each.name).removeprefix("the") == wanted:
                        yield detachment, each

    @cached_property
    def _whole_names(self) -> Matcher[Listing]:
        return Matcher(self.listings, lambda each: (each.name, *each.aliases))

    @cached_property
    def _loose_names(self) -> Matcher[Listing]:
        return self._matcher(self.listings)

    def _matcher(self, listings: Iterable[Listing]) -> Matcher[Listing]:
        return Matcher(listings, lambda each: (each.name, *each.aliases), self._faction_words)

    def _faction_words(self, listing: Listing) -> frozenset[str]:
        if (own := listing.allegiances) not in self._spare_words:
            names = (name for name, faction in self._faction_names.items() if faction in own)
            self._spare_words[own] = frozenset().union(*map(words, names))
        return self._spare_words[own]

    @cached_property
    def _faction_names(self) -> dict[str, str]:
        """Maps each name to the faction that it stands for. A faction keyword is one too."""
        names = {word: word for each in self.listings for word in each.faction_keywords}
        for shelf in self.shelves.values():
            names |= {chapter: chapter for chapter in shelf.chapters}
            names |= dict.fromkeys((shelf.name, *shelf.aliases), shelf.name)
        return names

    @cached_property
    def _factions_by_key(self) -> dict[str, str]:
        return {key(name): faction for name, faction in self._faction_names.items()}

    def _is_a_guest(self, listing: Listing) -> bool:
        """Whether it is a chapter's, or lacks the keyword that most of its faction's units have."""
        shelf = self.shelves[listing.home]
        alike = sum(each.faction_keywords == listing.faction_keywords for each in shelf.datasheets)
        return bool(shelf.parent) or 2 * alike < len(shelf.datasheets)

    def _pages_of(self, factions: Sequence[Shelf]) -> list["Page"]:
        return [
            page for own in factions for page in self._pages if own in self.lineage(page.name)[:1]
        ]


class Packs:
    """Gives the catalogue of each edition, with the user's tables of effects over it."""

    def __init__(self, tables: Sequence[Path] = (), *, shipped_only: bool = False) -> None:
        self._user = None if shipped_only else user_folder()
        self._catalogues: dict[Edition, Catalogue] = {}
        if tables:
            from mathhammer.reading.packs.tables import EDITION, read_table

            ours = self[EDITION]
            pages = [page for path in tables for page in read_table(path, ours)]
            self._catalogues[EDITION] = Catalogue(EDITION, self._user, pages)

    @cached_property
    def reminds(self) -> bool:
        """Whether `update` is open to the user, and has not been tried lately."""
        try:
            return bool(self._user and _inside(self._user, LAST_TRY).read_text("utf-8") < _lately())
        except (OSError, ValueError):
            return True

    def reminder(self, data: DataVersion | None) -> tuple[str, ...]:
        """Returns a note on `update`, if neither the data nor the last try is recent."""
        if data and data.edition == DEFAULT_EDITION and data.date < _lately() and self.reminds:
            return (f"The data is from {data.day}. `mathhammer update` looks for newer figures.",)
        return ()

    def __getitem__(self, edition: Edition) -> Catalogue:
        if edition not in self._catalogues:
            stamp = _stamp(_inside(self._user, edition, INDEX)) if self._user else None
            self._catalogues[edition] = _catalogue(edition, stamp and self._user, stamp)
        return self._catalogues[edition]


@lru_cache(maxsize=8)
def _catalogue(edition: Edition, user: Path | None, stamp: object) -> Catalogue:
    """`stamp` changes with the user's index, so that a running program sees an update."""
    return Catalogue(edition, user)


@lru_cache(maxsize=16)  # each question asks for the same, and pathlib is slow to join them
def _inside(folder: Path, *names: str) -> Path:
    return folder.joinpath(*names)


_path = lru_cache(maxsize=16)(Path)  # for the same reason


def _lately() -> str:
    return (date.today() - _STALE).isoformat()


def _stamp(index: Path) -> tuple[int, int] | None:
    try:
        status = index.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _platform_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mathhammer", appauthor=False)
