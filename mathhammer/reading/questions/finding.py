"""Finds what a name stands for: in the user's files, the bundled ones or the datasheets."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.effects import Role
from mathhammer.model.units import Unit, Weapon
from mathhammer.reading.bundled import BUNDLED
from mathhammer.reading.matching import Fit, find, words
from mathhammer.reading.notation import statlines
from mathhammer.reading.notation.names import readings, split_count, trimmings
from mathhammer.reading.packs.armies import doubts_of_cost, only
from mathhammer.reading.packs.catalogue import EDITIONS
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.fits import choices, fitting, fitting_in, without_copies
from mathhammer.reading.questions.library import (
    OTHER_SUFFIXES,
    Files,
    Found,
    Library,
    current,
    datasheet,
    find_in,
)
from mathhammer.reading.questions.parts import mortal_wounds_typed
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.text import unreadable_kind
from mathhammer.reading.yaml_tree import Problems, read_yaml

_KINDS = {"unit:": Unit, "weapon:": Weapon}
_LOOSE_COUNT = re.compile(
    r"(\d+)(?: ?[x×])? (?P<name>.+)|(?P<before>.+?) [x×] ?(\d+)", re.IGNORECASE | re.ASCII
)


class _UnknownNameError(InputError):
    """Nothing fits a name, as against too much."""


class Match(NamedTuple):
    found: Found
    number: int | None
    parenthesis: str | None  # a weapon's mode, or a unit's wargear
    bracket: str


class Lookup:
    def __init__(
        self, library: Library, files: Files, role: Role, entries: Callable[[str], Entries]
    ) -> None:
        self.library, self.files, self.role, self.entries = library, files, role, entries
        self.catalogue = files.packs[library.edition]

    def factions_of(self, references: Sequence[Reference]) -> list[str]:
        """Returns the factions of the units that only one faction has.

        A bundled name, such as "terminators", counts only if no other name does.
        """
        sure, typical = list[str](), list[str]()
        for reference in references:
            with suppress(InputError):  # it is raised later, if knowing the faction does not help
                is_a_name = reference.name is not None and not mortal_wounds_typed(reference.typed)
                match = self.match(reference) if is_a_name else None
                if match and isinstance(unit := match.found.entry, Unit) and unit.faction:
                    namesakes = self.catalogue.without_copies(self.catalogue.named(unit.datasheet))
                    if reference.file or not namesakes[1:]:
                        is_sure = reference.file or unit.name == unit.datasheet
                        (sure if is_sure else typical).append(unit.faction)
        return sure or typical

    def match(self, reference: Reference, factions: Sequence[str] = ()) -> Match | None:
        """Returns None if this is a stat line after all. `factions` are those of its side."""
        text = reference.name or ""
        prefix = next((p for p in _KINDS if text.lower().startswith(p)), "")
        text, kind = text[len(prefix) :].strip(), _KINDS.get(prefix, object)
        file = self.entries(reference.file) if reference.file else None
        for name in readings(text):
            found = find_in(file, name) if file else self.library.find(name)
            if found := [each for each in found if isinstance(each.entry, kind)]:
                one = self._of_its_side(self._only(name, found, reference.file), name, factions)
                one = self._noted(one, name, reference)
                return Match(one, reference.count, *trimmings(text, name))
        name = readings(text)[-1]
        figures, strays = statlines.count_figures(name)
        if not file and figures and figures >= min(strays, 2):
            return None
        if (meant := without_nicknames(name)) != name and not self._is_whole(name, file):
            with suppress(_UnknownNameError):  # as it was typed, it may yet fit
                rest = text.removeprefix(name)
                return self.match(replace(reference, name=prefix + meant + rest), factions)
        if reference.beside and (match := self._beside(reference, text, kind)):
            return match
        if file:
            fits = fitting_in(name, file, kind)
            loose = self._only(name, fits, reference.file) if fits else None
        else:
            loose = self._anywhere(name, kind, factions)
        if loose:
            return Match(
                self._noted(loose, name, reference), reference.count, *trimmings(text, name)
            )
        if not reference.count and (counted := _LOOSE_COUNT.fullmatch(name)):
            bare = (counted["name"] or counted["before"]) + text.removeprefix(name)
            count, _ = split_count(f"{counted[1] or counted[4]}x {bare}")
            return self.match(replace(reference, count=count, name=prefix + bare), factions)
        if not file and kind is not Weapon and (real := self._real(name, factions, Fit.INITIALS)):
            return Match(
                self._noted(real, name, reference), reference.count, *trimmings(text, name)
            )
        raise self._unknown(name, file, reference, kind)

    def _beside(self, reference: Reference, text: str, kind: type) -> Match | None:
        """Looks a name up in the file of an earlier part. A weapon there needs its whole name."""
        file, names = self.entries(reference.beside or ""), readings(text)
        fits, is_whole = fitting(names[-1], [file], kind)
        if (
            any(find_in(file, name) for name in names[:-1] if kind is object)
            or is_whole
            or any(isinstance(each.entry, Unit) for each in fits)
        ):
            return self.match(replace(reference, file=reference.beside, beside=None))
        return None

    def _noted(self, found: Found, name: str, reference: Reference) -> Found:
        """A unit that is added to one from a list is never taken from elsewhere in silence."""
        if not (reference.beside and isinstance(found.entry, Unit)):
            return found
        file = self.entries(reference.beside)
        if found.entries is file:
            return found
        if fitting(name, [file], Unit)[0]:
            cure = f'For that one, write "{reference.beside}:{name}".'
            note = f"{quoted(name)} is not the unit in {reference.beside}. {cure}"
        elif found.entries.file.is_looked_up:
            note = f"{found.entry.name} is not in {reference.beside}, so its datasheet is used."
        else:
            return found
        return replace(found, notes=(*found.notes, note))

    def _anywhere(self, name: str, kind: type, factions: Sequence[str]) -> Found | None:
        """A whole name goes before part of one, and the user's own before the datasheets."""
        shelves, bundled = self.library.shelves(), self.library.bundled_with(name)
        own = next(filter(lambda fit: fit[0], (fitting(name, s, kind) for s in shelves)), None)
        if own and own[1]:
            return self._only(name, own[0])
        if plurals := fitting(name, bundled, kind, Fit.NUMBER)[0]:
            return self._of_its_side(self._only(name, plurals), name, factions)
        loosest = Fit.WHOLE if own else Fit.PART
        real = self._real(name, factions, loosest) if kind is not Weapon else None
        return real or (self._only(name, own[0]) if own else None)

    def _real(self, name: str, factions: Sequence[str], loosest: Fit) -> Found | None:
        if not (listings := self.catalogue.fitting(name, factions, loosest).found):
            return None
        found = datasheet(only(name, listings, self.catalogue, self.role), self.catalogue)
        return replace(found, notes=doubts_of_cost(listings, self.catalogue))

    def _of_its_side(self, found: Found, name: str, factions: Sequence[str]) -> Found:
        """Beside another faction's unit, a bundled name such as "terminators" means its own."""
        unit = found.entry
        if not (factions and isinstance(unit, Unit) and unit.data and unit.name != unit.datasheet):
            return found
        homes = {shelf.name for each in factions for shelf in self.catalogue.lineage(each)}
        if homes.isdisjoint(shelf.name for shelf in self.catalogue.lineage(unit.faction)):
            among = [each for each in self.catalogue.listings if each.home in homes]
            fits = find(name, among, lambda each: each.name).found
            if squads := [
                each for each in fits if not self.catalogue.sheet(each).unit.is_character
            ]:
                return datasheet(only(name, squads, self.catalogue, self.role), self.catalogue)
        return found

    def _is_whole(self, name: str, file: Entries | None) -> bool:
        """Whether it is a name as it stands, in the user's files or the datasheets."""
        shelves = [[file]] if file else list(self.library.shelves())
        is_the_user_s = any(fitting(name, shelf, object)[0] for shelf in shelves)
        return is_the_user_s or self.catalogue.fitting(name).is_whole

    def _only(self, name: str, found: list[Found], file: str | None = None) -> Found:
        if self.role is not Role.ATTACKER:
            found = [match for match in found if isinstance(match.entry, Unit)] or found
        if len(found := without_copies(found)) > 1:
            raise InputError(f"{quoted(name)} is ambiguous. Use {choices(name, found, file)}.")
        return current(found[0], self.catalogue)

    def _unknown(
        self, name: str, file: Entries | None, reference: Reference, kind: type
    ) -> InputError:
        if file:
            names = [entry.name for entry in file.all()]
            listed = [unit.name for unit in file.units.values()] if kind is not Weapon else []
            listed = listed or [weapon.name for weapon in file.weapons.values()]
            cure = suggestion(name, names, f"It has: {', '.join(listed[:30]) or 'none'}.")
            return _UnknownNameError(f"unknown name {quoted(name)} in {reference.file}. {cure}")
        path = Path(name.partition(":")[0])
        if path.suffix.lower() in OTHER_SUFFIXES or os.path.isfile(path):  # noqa: PTH113
            return unreadable_kind(path)
        homes = [each for each in EDITIONS if self.files.packs[each].fitting(name).is_whole]
        if homes and self.library.edition not in homes:
            return _UnknownNameError(
                f"unknown name {quoted(name)} in {self.library.edition}. It has a datasheet in "
                f"{' and '.join(homes)}. Use --edition {homes[0]}, or a profile file or roster."
            )
        names = [match.entry.name for match in self.library.everything()]
        names += dict.fromkeys(n for s in self.catalogue.listings for n in (s.name, *s.aliases))
        hint = 'Put spaces around the +, as in "lascannon + 2x meltagun".' * ("+" in name)
        cure = hint or suggestion(name, names, "`mathhammer list TEXT` searches the names.")
        return _UnknownNameError(f"unknown name {quoted(name)}. {cure}")


def without_nicknames(name: str) -> str:
    """Spells out each nickname, unless it is only part of the words that it stands for."""

    def spelled(word: re.Match[str]) -> str:
        meant = _nicknames()[word[0].lower()]
        return meant if len(words(meant) & words(name)) < 2 else word[0]

    return re.sub(rf"(?i)\b(?:{'|'.join(_nicknames())})\b", spelled, name)


@cache
def _nicknames() -> dict[str, str]:
    root = read_yaml(BUNDLED / "nicknames.yaml")
    return {name: node.text(name) for name, _, node in Problems().named(root, "nicknames")}
