"""Turns references into a side: finds the entries that they name, with modes and brackets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Role
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.reading.notation import statlines
from mathhammer.reading.notation.changes import Changes, read_changes
from mathhammer.reading.notation.effects import read_bracket
from mathhammer.reading.notation.fields import missing_from
from mathhammer.reading.notation.names import in_mode, readings, split_mode, trimmings
from mathhammer.reading.profiles.sizes import nearest_size, resized
from mathhammer.reading.questions.attaching import (
    Part,
    assembled,
    mortal_wounds_typed,
    together,
)
from mathhammer.reading.questions.finding import Lookup
from mathhammer.reading.questions.library import Files, Found, Library, bundled, current
from mathhammer.reading.questions.namesakes import told_apart, with_short_names
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.questions.wargear import with_wargear
from mathhammer.reading.text import key


class Finder:
    """`as_issued` leaves a datasheet in its default loadout, whatever a bundled name adds."""

    def __init__(self, library: Library, files: Files, role: Role, as_issued: bool = False) -> None:
        self._as_issued = as_issued
        self.library, self.files, self.role = library, files, role
        self._lookup = Lookup(library, files, role)

    def force(self, references: Sequence[Reference]) -> Force:
        known, asked = self.library.forces, (self.role, self._as_issued, *references)
        if asked not in known:
            parts = [self.part(reference) for reference in references]
            force = self.assembled(parts)
            known[asked] = replace(force, notes=force.notes + _left_behind(references, parts))
        return known[asked]

    def in_turn(self, references: Sequence[Reference]) -> Force:
        """For one attack: a list by itself stands for all its units, in the order written."""
        first = references[0]
        parts = self.whole_file(first) if _is_a_whole_file(references) else []
        if parts[1:] and not any(part.loose for part in parts):
            return together([self.assembled([part]) for part in told_apart(parts)], first.typed)
        return self.force(references)

    def each(self, references: Sequence[Reference]) -> list[Force]:
        """For commands that take many: a file by itself stands for all its entries."""
        if not _is_a_whole_file(references):
            return [self.force(references)]
        return [self.assembled([part]) for part in self.whole_file(references[0])]

    def standard(self) -> list[Force]:
        """The bundled standard targets."""
        shelf = bundled(self.library.edition)
        (entries,) = (entries for entries in shelf if entries.file.path.stem == "targets")
        parts = (
            self._part(current(Found(unit, entries), self._lookup.catalogue), None, None, "")
            for unit in entries.units.values()
        )
        return [self.assembled([part]) for part in parts]

    def part(self, reference: Reference) -> Part:
        if not reference.file and (dealt := mortal_wounds_typed(reference.typed)):
            return dealt
        if reference.file and reference.name is None:
            parts = self.whole_file(reference)
            if parts[1:]:
                names = ", ".join(part.label for part in parts[:12]) + ", ..." * bool(parts[12:])
                raise InputError(
                    f"{reference.file} has several entries: {names}. Name one, as in "
                    f"{quoted(f'{reference.file}:{parts[0].label}')}."
                )
            return parts[0]
        if reference.name is not None and (match := self._lookup.match(reference)):
            return self._part(*match)
        outside, bracket = statlines.split_brackets(reference.typed)
        changes = self._changes(bracket)
        line = f"{outside} [{', '.join(changes.others)}]" if changes.others else outside
        return Part(
            reference.typed, statlines.read_unit(line, self.library.edition), loose=True
        ).changed(changes)

    def _changes(self, bracket: str) -> Changes:
        return read_changes(bracket, self.library.edition, defends=self.role is Role.TARGET)

    def assembled(self, parts: Sequence[Part]) -> Force:
        force = assembled(self.role, told_apart(parts))
        units = (unit for part in parts for unit in (part.unit, *part.leaders))
        lost = (f"{text} ({unit.name}): not matched" for unit in units for text in unit.not_matched)
        return replace(force, not_applied=(*force.not_applied, *dict.fromkeys(lost)))

    def whole_file(self, reference: Reference) -> list[Part]:
        """Its units, with their leaders attached; or its weapons, if it has no units."""
        entries = self._lookup.entries(reference.file or "")
        units: list[Unit | Weapon] = [u for u in entries.units.values() if u.leads is None]
        wargear, bracket = trimmings(reference.bracket, "")
        return [
            self._part(Found(entry, entries), reference.count, wargear, bracket)
            for entry in units or entries.all()
        ]

    def _part(self, found: Found, count: int | None, mode: str | None, bracket: str) -> Part:
        entry = found.entry
        changes = self._changes(bracket)
        abilities, keywords = read_bracket(", ".join(changes.others), entry.name)
        label = entry.name + (f" ({mode})" if mode else "") + (f" [{bracket}]" if bracket else "")
        label = f"{count}x {label}" if count else label
        written, played = found.entries.edition, self.library.edition
        note = f"{entry.name} is written for {written}, not {played}."
        notes: tuple[str, ...] = (note,) if written != played else ()
        notes += found.notes + found.entries.file.notes
        notes += self.files.packs.reminder(entry.data) if isinstance(entry, Unit) else ()
        if isinstance(entry, Weapon):
            weapon = in_mode(entry, mode)
            profiles = tuple(replace(p, abilities=p.abilities + abilities) for p in weapon.profiles)
            hands = Model(
                entry.name,
                count or 1,
                keywords=keywords,
                weapons=(replace(weapon, profiles=profiles),),
            )
            if any(missing_from(profile, hands, played) for profile in profiles):
                hands = _in_typical_hands(hands, played)
                skill = f"{hands.ballistic_skill}{'+' * (played.family is Family.MODERN)}"
                notes += (f"{entry.name} has a typical bearer: BS and WS {skill}, S4, A1, I4.",)
            return Part(label, Unit(entry.name, (hands,)), loose=True, notes=notes).changed(changes)
        unit, leaders = replace(_at_size(entry, count), sizes=()), found.leaders()
        unit, *leaders = (with_short_names(each, found.entries) for each in (unit, *leaders))
        if wargear := mode or (None if self._as_issued else found.wargear):
            unit, *leaders = with_wargear([unit, *leaders], wargear)
        models = tuple(
            replace(
                model, keywords=model.keywords | keywords, abilities=model.abilities + abilities
            )
            for model in unit.models
        )
        return Part(label, replace(unit, models=models), tuple(leaders), notes=notes).changed(
            changes
        )


def _is_a_whole_file(references: Sequence[Reference]) -> bool:
    return len(references) == 1 and bool(references[0].file) and references[0].name is None


def _left_behind(references: Sequence[Reference], parts: Sequence[Part]) -> tuple[str, ...]:
    """Notes on leaders that are asked about without the unit that their file attaches them to."""
    if not all(part.unit.leads or part.loose for part in parts):
        return ()
    return tuple(
        f"{part.unit.name} is without the unit that it leads. For both, ask for "
        f'"{reference.file}:{part.unit.leads}".'
        for reference, part in zip(references, parts, strict=True)
        if reference.file and part.unit.leads
    )


def _at_size(unit: Unit, count: int | None) -> Unit:
    nearest = nearest_size(unit, count) if count else unit
    return resized(nearest, count) if count and count != nearest.size else nearest


def _in_typical_hands(hands: Model, edition: Edition) -> Model:
    """In the older editions, a weapon named by itself still needs a bearer's figures."""
    skill = 3 if edition.family is Family.MODERN else 4
    return replace(hands, ballistic_skill=skill, weapon_skill=skill, strength=4, initiative=4)


def carries(force: Force, choice: str) -> bool:
    return any(_called(force, name) for name in readings(choice))


def _called(force: Force, name: str) -> list[Weapon]:
    """An import tells namesakes apart as "Claws (Warriors)", which still answers to "Claws"."""
    weapons = [weapon for model in force.models for weapon in model.weapons]
    exact = [
        weapon
        for weapon in weapons
        if key(name) in (key(weapon.name), key(weapon.filed_as or weapon.name))
    ]
    return exact or [weapon for weapon in weapons if key(split_mode(weapon.name)[0]) == key(name)]


def armed_with(force: Force, choices: Iterable[str]) -> Force:
    """With only the weapons and modes named."""
    carried = {key(w.name): w for model in force.models for w in model.weapons}
    picked: dict[str, set[str | None]] = {}
    for choice in choices:
        name = next((name for name in readings(choice) if _called(force, name)), None)
        if name is None:
            names = [weapon.name for weapon in carried.values()]
            cure = suggestion(choice, names, f"It has: {', '.join(names) or 'none'}.")
            raise InputError(f"--weapon: {force.name} has no weapon {quoted(choice)}. {cure}")
        mode, bracket = trimmings(choice, name)
        if bracket:
            raise InputError(f'--weapon takes no abilities. Use --with "{bracket}".')
        for weapon in _called(force, name):
            in_mode(weapon, mode)
            picked.setdefault(key(weapon.name), set()).add(mode and key(mode))

    def kept(weapon: Weapon) -> Weapon:
        modes = picked.get(key(weapon.name), set())
        profiles = (p for p in weapon.profiles if None in modes or key(p.mode) in modes)
        return replace(weapon, profiles=tuple(profiles))

    def armed(model: Model) -> Model:
        return replace(model, weapons=tuple(w for w in map(kept, model.weapons) if w.profiles))

    units = (replace(unit, models=tuple(map(armed, unit.models))) for unit in force.units)
    return replace(force, units=tuple(units), weapons_named=True)
