"""A list as it takes the field: made legal, then changed by --attach, --unit and --target-unit."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy

from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.armies import Enhancement
from mathhammer.model.units import Unit
from mathhammer.reading.matching import Fit, find
from mathhammer.reading.notation.names import split_mode
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.profiles.army import Army
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.equipping import without_strange_enhancement
from mathhammer.reading.questions.parts import check_in_one_place
from mathhammer.reading.text import key, tidy
from mathhammer.rules.army.attachments import likeliest, only_legal, reassigned, why_not_attached
from mathhammer.rules.army.detachments import DETACHMENT_POINTS, only_legal_detachments
from mathhammer.rules.army.enhancements import only_legal_enhancements

# Changes a unit and its leaders by what follows a name: its parentheses and its brackets.
Amend = Callable[[Sequence[Unit], str], Sequence[Unit]]


def mustered(army: Army, catalogue: Catalogue) -> list[Unit]:
    """Undoes what is illegal, and attaches the leaders of a list that attaches none."""

    def enhancement_of(unit: Unit) -> Enhancement | None:
        name = unit.enhancement
        return catalogue.enhancement(unit.faction, name, unit.detachments) if name else None

    units = army.units
    own = next((unit for unit in units if unit.detachments), units[0])
    known = filter(None, (catalogue.detachment(own.faction, name) for name in own.detachments))
    # Costs move, so a list's own sum of detachment points stands, as its units' points do.
    was_legal = 0 < (army.detachment_points or 0) <= DETACHMENT_POINTS
    legal = only_legal_detachments(units, [] if was_legal else list(known), catalogue.edition)
    legal = [without_strange_enhancement(unit, catalogue) for unit in legal]
    legal = only_legal_enhancements(legal, enhancement_of)
    lost = {old.enhancement for old in units} - {new.enhancement for new in legal}
    if lost:  # nor do other units receive what it lends
        legal = [
            replace(u, army_rules=tuple(r for r in u.army_rules if r.family not in lost))
            for u in legal
        ]
    if not any(unit.leads for unit in legal):
        return likeliest(legal, catalogue.edition)
    return only_legal(legal, catalogue.edition)


def with_units(file: Entries, units: Sequence[Unit]) -> Entries:
    changed = copy(file)
    changed.units = {key(unit.name): unit for unit in units}
    return changed


def squad_of(unit: Unit, units: Iterable[Unit]) -> list[Unit]:
    """Returns a unit, and then its leaders."""
    return [unit, *(leader for leader in units if leader.leads == unit.name)]


def standing_units(file: Entries) -> list[Unit]:
    """Returns the units that lead no other, but for those that are dead with all their leaders."""
    units = list(file.units.values())
    return [unit for unit in _without_the_dead(units) if unit.leads is None] if units else []


class Amendments:
    """What the options say of single units, in whichever lists have them."""

    def __init__(self, attach: Sequence[str], flag: str, amendments: Sequence[str]) -> None:
        self._attach, self._flag, self._amendments = attach, flag, amendments
        self.missed: dict[str, InputError] = {}  # for each that no list has had a unit for
        self.met: set[str] = set()
        self._lists: dict[Entries, Entries] = {}
        self.are_asked = bool(attach or amendments)

    def applied_to(self, file: Entries, amend: Amend) -> Entries:
        if not self.are_asked:
            return file
        if file not in self._lists:
            units = self._attached(list(file.units.values()), file)
            for text in self._amendments:
                with located(self._flag):
                    units = self._amended(units, text, amend)
            for unit in units:
                check_in_one_place(squad_of(unit, units))
            self._lists[file] = with_units(file, _without_the_dead(units))
        return self._lists[file]

    def _attached(self, units: list[Unit], file: Entries) -> list[Unit]:
        asked: dict[str, Unit] = {}
        with located("--attach"):
            for text in self._attach:
                first, colon, second = text.rpartition(":")
                if not (colon and key(first) and key(second)):
                    raise InputError(f'{quoted(text)} should read "LEADER: UNIT".')
                if not (leader := self._unit(first, units, text)):
                    continue
                others = [unit for unit in units if unit is not leader]
                bodyguard = None if key(second) == "none" else self._unit(second, others, text)
                if bodyguard or key(second) == "none":
                    self.met.add(text)
                    if bodyguard:
                        fellows = [u for u in asked.values() if u.leads == bodyguard.name]
                        _check_attachment(leader, bodyguard, fellows, units, file)
                    elif not (leader.leads or leader.is_character or leader.can_support):
                        raise InputError(f'{leader.name} is no leader. Write "LEADER: none".')
                    asked[leader.name] = reassigned(leader, bodyguard)
        return only_legal([asked.get(unit.name, unit) for unit in units], file.edition, asked)

    def _amended(self, units: list[Unit], text: str, amend: Amend) -> list[Unit]:
        name = _bare(text, units)
        if not (unit := self._unit(name, units, text)):
            return units
        self.met.add(text)
        if name == text:
            raise InputError(
                f'{quoted(text)} changes nothing. Add brackets, as in "{text} [at 9]".'
            )
        squad = squad_of(unit, units)
        changed = {each.name: each for each in amend(squad, text[len(name) :].strip())}
        if " + " not in name and not any(each.models for each in changed.values()):
            changed = {unit.name: changed[unit.name]}  # its leaders outlive it, unless named too
        return [changed.get(each.name, each) for each in units]

    def _unit(self, name: str, units: Sequence[Unit], text: str) -> Unit | None:
        found = units_called(name, units)
        if found[1:]:
            choices = " or ".join(quoted(label_of(unit, units, with_dead=True)) for unit in found)
            raise InputError(f"{quoted(name.strip())} could be {choices}.")
        if not found:
            names = [unit.name for unit in units]
            cure = suggestion(name.strip(), names, f"The list has: {', '.join(names[:30])}.")
            self.missed[text] = InputError(f"no unit is called {quoted(name.strip())}. {cure}")
        return found[0] if found else None


def check_amendments(flag: str, texts: Sequence[str], sides: Sequence[Amendments]) -> None:
    """Raises if any amendment has not found its unit in some list."""
    for text in texts:
        if not any(text in side.met for side in sides):
            missed = (side.missed[text] for side in sides if text in side.missed)
            cure = "For a unit that is named by itself, use brackets or a sum."
            why = next(missed, f"{quoted(text)} is for a unit of a list, and there is none. {cure}")
            raise InputError(f"{flag}: {why}")


def units_called(name: str, units: Sequence[Unit]) -> list[Unit]:
    """Finds a list's units by their own names or else, if they are led, by their labels."""

    def names_of(unit: Unit) -> list[str]:
        return [unit.name, *filter(None, split_mode(unit.name))]

    own = find(name, units, names_of, Fit.BEGINNINGS)
    bodyguards = [unit for unit in units if any(other.leads == unit.name for other in units)]
    labelled = find(name, bodyguards, lambda u: label_of(u, units, with_dead=True), Fit.BEGINNINGS)
    # "sunforge" could be any copy of that datasheet, though only the first has that very name.
    if len(own.found) == 1 and own.fit > Fit.NUMBER:
        return [u for u in units if u is own.found[0] or _is_a_copy(u, own.found[0], name)]
    return own.found or labelled.found


def label_of(unit: Unit, units: Sequence[Unit], *, with_dead: bool = False) -> str:
    """Names a unit with its leaders. Copies keep their numbers, so that it means no other unit."""
    squad = (one.name for one in squad_of(unit, units) if one.models or with_dead)
    return " + ".join(squad) or unit.name


def _is_a_copy(unit: Unit, first: Unit, name: str) -> bool:
    is_alike = bool(first.datasheet) and unit.datasheet == first.datasheet == first.name
    return is_alike and bool(find(name, [unit.name], loosest=Fit.BEGINNINGS).found)


def _bare(text: str, units: Sequence[Unit]) -> str:
    """Returns the name that `text` starts with. A unit's own name may end in parentheses."""
    name = tidy(text).partition("[")[0].rstrip()
    return name if key(name) in (key(unit.name) for unit in units) else split_mode(name)[0]


def _check_attachment(
    leader: Unit, bodyguard: Unit, fellows: Sequence[Unit], units: Sequence[Unit], file: Entries
) -> None:
    why = why_not_attached(leader, bodyguard, fellows, file.edition)
    if bodyguard.leads or any(unit.leads == leader.name for unit in units):
        why = why or "a leader cannot be led"
    if why:
        raise InputError(f"{leader.name} cannot join {bodyguard.name}: {why}.")


def _without_the_dead(units: Sequence[Unit]) -> list[Unit]:
    """A dead unit stays only as part of an attached unit of which some models stand."""
    alive = {unit.leads or unit.name for unit in units if unit.models}
    if not alive:
        raise InputError("every unit of the list is dead.")
    return [unit for unit in units if (unit.leads or unit.name) in alive]
