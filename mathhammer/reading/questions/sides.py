"""Turns references into a side: finds the entries that they name, with modes and brackets."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.memo import Table
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Role
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.model.vocabulary.modern import IN_COVER
from mathhammer.reading.notation import statlines
from mathhammer.reading.notation.changes import Changes, can_act, read_changes
from mathhammer.reading.notation.effects import phrases, read_bracket
from mathhammer.reading.notation.fields import missing_from
from mathhammer.reading.notation.names import in_mode, trimmings
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.profiles.sizes import nearest_size, resized
from mathhammer.reading.questions.finding import Lookup
from mathhammer.reading.questions.games import Games
from mathhammer.reading.questions.library import Files, Found, Library, bundled, current
from mathhammer.reading.questions.mustering import Amendments, label_of, standing_units
from mathhammer.reading.questions.namesakes import told_apart, with_short_names
from mathhammer.reading.questions.parts import Part, assembled, mortal_wounds_typed, together
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.sources import DATASHEET, FACTION
from mathhammer.rules.army.attachments import can_attach

# Sides that draw on no file of the user's, which a program may ask about again and again.
_SEEN: Table[Hashable, Force] = Table(4096)


class Finder:
    """Finds the sides that play one role, in an army that has `detachments`.

    `as_issued` leaves a datasheet in its default loadout, whatever a bundled name adds.
    """

    def __init__(
        self,
        library: Library,
        files: Files,
        role: Role,
        amendments: Amendments,
        detachments: tuple[str, ...] = (),
        *,
        as_issued: bool = False,
    ) -> None:
        self.library, self.files, self.role = library, files, role
        self._amendments, self._detachments, self._as_issued = amendments, detachments, as_issued
        self._lookup = Lookup(library, files, role, self.entries)
        self.games = Games(library, files, role, self._amended)

    def force(self, references: Sequence[Reference]) -> Force:
        references = self.games.resolved(references)
        asked: Hashable = (self.role, self._as_issued, self._detachments, *references)
        known = self.library.forces
        is_the_users = any(r.file and not r.is_from(DATASHEET, FACTION) for r in references)
        if is_the_users or self._amendments.are_asked:
            asked = asked, self._amendments
        elif self.library.is_only_bundled:
            asked, known = (asked, self._lookup.catalogue, self.files.packs.reminds), _SEEN
        return known.get(asked) or known.keep(asked, self._force(references))

    def in_turn(self, references: Sequence[Reference]) -> Force:
        """Reads the attacker of one attack.

        A whole list gives all its units, in the order written.
        """
        references = self.games.resolved(references)
        first = references[0]
        is_a_list = _is_a_whole_file(references) and not first.is_from(DATASHEET)
        parts = self.whole_file(first) if is_a_list else []
        if parts[1:] and not any(part.loose for part in parts):
            return together([self.assembled([part]) for part in told_apart(parts)], first.typed)
        return self.force(references)

    def each(self, references: Sequence[Reference]) -> list[Force]:
        """Reads many sides at once. A whole file gives a side for each of its entries."""
        if not _is_a_whole_file(references := self.games.resolved(references)):
            return [self.force(references)]
        return [self.assembled([part]) for part in self.whole_file(references[0])]

    def standard(self) -> list[Force]:
        """Returns the bundled standard targets."""
        shelf = bundled(self.library.edition)
        (entries,) = (entries for entries in shelf if entries.file.path.stem == "targets")
        found = (current(Found(u, entries), self._lookup.catalogue) for u in entries.units.values())
        return [self.assembled([self._part(each, None, None, "")]) for each in found]

    def parts(self, references: Sequence[Reference]) -> list[Part]:
        """Finds each part of a sum.

        If a name fits several factions, the other parts settle which.
        """
        references = self.games.resolved(references)
        factions = self._lookup.catalogue.factions_with(self._detachments)
        factions += self._lookup.factions_of(references) if references[1:] else []
        return [self.part(reference, factions) for reference in references]

    def part(self, reference: Reference, factions: Sequence[str] = ()) -> Part:
        if not reference.file and (dealt := mortal_wounds_typed(reference.typed)):
            return dealt
        if reference.file and reference.name is None:
            parts = self.whole_file(reference)
            if parts[1:]:
                names = ", ".join(part.unit.name for part in parts[:12]) + ", ..." * bool(
                    parts[12:]
                )
                raise InputError(
                    f"{reference.file} has several entries: {names}. Name one, as in "
                    f"{quoted(f'{reference.file}:{parts[0].unit.name}')}."
                )
            return parts[0]
        if reference.name is not None and (match := self._lookup.match(reference, factions)):
            return self._part(*match, for_all=self.games.has(reference.file))
        outside, bracket = statlines.split_brackets(reference.typed)
        changes = self._changes(bracket)
        line = f"{outside} [{', '.join(changes.others)}]" if changes.others else outside
        unit = statlines.read_unit(line, self.library.edition)
        changes.in_vain += self._for_the_other_side(changes.others, unit)
        return Part(reference.typed, unit, loose=True).changed(changes)

    def assembled(self, parts: Sequence[Part]) -> Force:
        if not any(unit.models for part in parts for unit in (part.unit, *part.leaders)):
            raise InputError(f"{quoted(parts[0].unit.name)} is dead, so it takes no part.")
        force = assembled(self.role, told_apart(parts), self.library.edition)
        units = (unit for part in parts for unit in (part.unit, *part.leaders))
        lost = (f"{text} ({unit.name}): not matched" for unit in units for text in unit.not_matched)
        other = Role.ATTACKER if self.role is Role.TARGET else Role.TARGET
        vain = (
            f"{text} ({part.unit.name}): it serves the {other.value}"
            for part in parts
            for unit in (part.unit, *part.leaders)
            for text in unit.in_vain
        )
        return replace(force, not_applied=(*force.not_applied, *dict.fromkeys((*lost, *vain))))

    def whole_file(self, reference: Reference) -> list[Part]:
        """Returns its units, with their leaders attached; or its weapons, if it has no units."""
        entries = self.entries(reference.file or "")
        units: list[Unit | Weapon] = [*standing_units(entries)]
        wargear, bracket = trimmings(reference.bracket, "")
        for_all = self.games.has(reference.file)
        return [
            self._part(Found(entry, entries), reference.count, wargear, bracket, for_all=for_all)
            for entry in units or entries.all()
        ]

    def entries(self, file: str) -> Entries:
        """Returns a file's entries as the options have amended them."""
        if not (entries := self.games.entries(file)):
            opened = self.files.open(self.files.path(file), self.library.edition)
            entries = self.library.entries(opened)
        return self._amendments.applied_to(entries, self._amended)

    def _force(self, references: Sequence[Reference]) -> Force:
        parts = self.parts(references)
        if len(parts) > 1:  # the sum itself names the leaders that it has
            parts = [part._replace(label=part.typed or part.label) for part in parts]
        is_apart = parts[1:] or self._each_needs_a_hit(parts[0].unit)
        singly = [each for part in parts for each in _singly(part)] if is_apart else parts
        force = replace(self.assembled(singly), name=" + ".join(part.label for part in parts))
        apart = tuple(
            f"Each of {part.label} is a unit of its own, so a stratagem is for only one."
            for part in parts
            if part.copies > 1 and self._each_needs_a_hit(part.unit)
        )
        return replace(force, notes=force.notes + apart + _left_behind(references, parts))

    def _each_needs_a_hit(self, unit: Unit) -> bool:
        """Copies of a lone model must attack apart, if a rule of each asks whether it has hit."""
        dealt = (e.mortals for model in unit.models for e in model.written_effects if e.mortals)
        can_part = self.role is Role.ATTACKER and not self._as_issued
        return can_part and any(each.by_each and each.needs_a_hit for each in dealt)

    def _changes(self, bracket: str) -> Changes:
        edition = self.library.edition
        changes = read_changes(bracket, edition, defends=self.role is Role.TARGET)
        changes.in_vain = [
            each
            for each in phrases(bracket)
            if read_changes(each, edition, defends=False).situation
            and not can_act(each, self.role, edition)
        ]
        return changes

    def _for_the_other_side(self, abilities: Sequence[str], unit: Unit) -> list[str]:
        """The rules pass over these in silence if a model could both attack and be attacked."""
        is_both = all(model.weapons and model.has_body for model in unit.models)
        return [a for a in abilities if is_both and not can_act(a, self.role, self.library.edition)]

    def _amended(self, squad: Sequence[Unit], text: str) -> Sequence[Unit]:
        part = self._with(Part("", squad[0], tuple(squad[1:])), *trimmings(text, ""), for_all=True)
        return (part.unit, *part.leaders)

    def _part(
        self,
        found: Found,
        count: int | None,
        mode: str | None,
        bracket: str,
        *,
        for_all: bool = False,
    ) -> Part:
        entry = found.entry
        before = f"{count}x " if count else ""
        after = (f" ({mode})" if mode else "") + (f" [{bracket}]" if bracket else "")
        written, played = found.entries.edition, self.library.edition
        note = f"{entry.name} is written for {written}, not {played}."
        notes: tuple[str, ...] = (note,) if written != played else ()
        notes += found.notes + found.entries.file.notes
        if isinstance(entry, Weapon):
            hands = self._holding(in_mode(entry, mode), count or 1, bracket)
            if any(missing_from(profile, hands, played) for profile in hands.weapons[0].profiles):
                hands = _in_typical_hands(hands, played)
                skill = f"{hands.ballistic_skill}{'+' * (played.family is Family.MODERN)}"
                notes += (f"{entry.name} has a typical bearer: BS and WS {skill}, S4, A1, I4.",)
            unit = Unit(entry.name, (hands,))
            part = Part(before + entry.name + after, unit, loose=True, notes=notes)
            return part.changed(self._changes(bracket))
        squad = (replace(_at_size(entry, count), sizes=()), *found.leaders())
        unit, *leaders = (with_short_names(each, found.entries) for each in squad)
        name = label_of(entry, [*found.entries.units.values()]) if leaders else entry.name
        notes += self.files.packs.reminder(entry.data)
        notes += tuple(note for each in squad for note in each.notes)
        part = Part(before + name + after, unit, tuple(leaders), notes=notes)
        part = part._replace(typed=before + entry.name + after)
        comes_singly = entry.size == 1 and not entry.sizes
        if count and comes_singly and (can_attach(entry) or self._each_needs_a_hit(unit)):
            part = part._replace(copies=count)
        return self._with(
            part, mode, bracket, None if self._as_issued else found.wargear, for_all=for_all
        )

    def _holding(self, weapon: Weapon, count: int, bracket: str) -> Model:
        abilities, keywords = read_bracket(", ".join(self._changes(bracket).others), weapon.name)
        profiles = tuple(replace(p, abilities=p.abilities + abilities) for p in weapon.profiles)
        return Model(
            weapon.name, count, keywords=keywords, weapons=(replace(weapon, profiles=profiles),)
        )

    def _with(
        self,
        part: Part,
        wargear: str | None,
        bracket: str,
        usual: str | None = None,
        *,
        for_all: bool,
    ) -> Part:
        """Applies what follows a name. The leaders share its cover or, `for_all`, every ability."""
        units, changes = [part.unit, *part.leaders], self._changes(bracket)
        if wargear := wargear or usual:
            from mathhammer.reading.questions.wargear import with_wargear

            units = with_wargear(units, wargear, self._lookup.catalogue, self._detachments)
        abilities, keywords = read_bracket(", ".join(changes.others), part.unit.name)
        cover = [each for each in abilities if each.kind is IN_COVER and not each.conditions]
        if cover and part.unit.datasheet:  # a real unit has it as one, however it is joined
            abilities = tuple(each for each in abilities if each not in cover)
            changes.situation["cover"] = True
        changes.in_vain += self._for_the_other_side(changes.others, units[0])
        for at, unit in enumerate(units if changes.others else ()):
            own = tuple(each for each in abilities if for_all or not at or each.kind is IN_COVER)
            words = frozenset() if at else keywords
            models = (
                replace(model, keywords=model.keywords | words, abilities=model.abilities + own)
                for model in unit.models
            )
            units[at] = replace(unit, models=tuple(models))
        return part._replace(unit=units[0], leaders=tuple(units[1:])).changed(changes)


def _singly(part: Part) -> list[Part]:
    if part.copies == 1 or part.unit.size != part.copies:
        return [part]
    points = part.unit.points and part.unit.points / part.copies
    models = (replace(model, count=1) for model in part.unit.models for _ in range(model.count))
    return [part._replace(unit=replace(part.unit, models=(m,), points=points)) for m in models]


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
