"""A game's armies as they stand, which `game.yaml:mine`, `:theirs` and `:UNIT` ask about."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.effects import Role
from mathhammer.model.games import FRESH, MINE, SIDES, THEIRS, Left, Member, UnitState
from mathhammer.model.units import Caveat, Force, Unit
from mathhammer.reading.matching import Fit, find, words
from mathhammer.reading.notation.changes import can_act
from mathhammer.reading.notation.effects import phrases
from mathhammer.reading.notation.names import readings
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.equipping import with_detachments
from mathhammer.reading.questions.finding import without_nicknames
from mathhammer.reading.questions.library import Files, Library
from mathhammer.reading.questions.mustering import Amend, squad_of, units_called, with_units
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.questions.rule_names import RuleNames
from mathhammer.reading.text import key, shown
from mathhammer.rules.army.attachments import joined, only_legal, reassigned

if TYPE_CHECKING:
    from mathhammer.reading.games.files import Game
    from mathhammer.reading.notation.losses import Losses

WHOSE = {MINE: "my", THEIRS: "their"}
_SHORT = 24  # characters of a name
_SIGNED = re.compile(r"[-+] ?\d+")
_WHOLE_SIDE = re.compile(r"(mine|theirs) ?(\[.*)?", re.IGNORECASE)
_ONE_SIDE = re.compile(r"(?:(my |mine ?[: ])|their |theirs ?[: ]) ?(?P<name>.+)", re.IGNORECASE)


class Games:
    """Reads the games among a question's files, for the sides that play one role."""

    def __init__(self, library: Library, files: Files, role: Role, amend: Amend) -> None:
        self._library, self._files, self._role, self._amend = library, files, role, amend
        self._open: dict[Path, Armies] = {}

    def armies(self, file: str | None) -> "Armies | None":
        if not (
            file and self._files.games and (path := self._files.path(file)) in self._files.games
        ):
            return None
        if path not in self._open:
            self._open[path] = Armies(path, self._library, self._files, self._role, self._amend)
        return self._open[path]

    def has(self, file: str | None) -> bool:
        """Says whether a file is an army of a game, such as "game.yaml:mine"."""
        return bool(file and self.armies(file.rpartition(":")[0]))

    def entries(self, file: str) -> Entries | None:
        """Returns the army that a file such as "game.yaml:mine" stands for, if it is one."""
        if self.armies(file):
            raise InputError(
                f"{file} is a game. Name an army or a unit of it, as in "
                f'"{file}:mine", "{file}:theirs" or "{file}:UNIT".'
            )
        game, _, side = file.rpartition(":")
        armies = self.armies(game)
        return armies.standing(side) if armies else None

    def resolved(self, references: Sequence[Reference]) -> Sequence[Reference]:
        """Points each reference into a game at one of its armies, as if that were a file."""
        if not self._files.games:
            return references
        found: list[Reference] = []
        sides: Sequence[str] = SIDES
        for reference in references:
            file = reference.file or reference.beside
            if (name := reference.name) and (armies := self.armies(file)):
                among = SIDES if reference.file else sides
                if reference.file and (whole := _WHOLE_SIDE.fullmatch(name)):
                    army, bracket = f"{file}:{whole[1].lower()}", whole[2] or ""
                    reference = replace(reference, file=army, name=None, bracket=bracket)
                elif reference.file or armies.fitting(name, among)[0]:
                    with located(file or ""):
                        member, rest = armies.member(name, among)
                    army, sides = f"{file}:{member.side}", [member.side]
                    reference = replace(reference, file=army, name=member.name + rest, beside=None)
                else:
                    reference = replace(reference, beside=f"{file}:{sides[0]}")
            found.append(reference)
        return found


class Armies:
    """The two armies of one game.

    What the game says and the data no longer allows is left out, with a caveat on its unit.
    """

    def __init__(
        self, path: Path, library: Library, files: Files, role: Role, amend: Amend
    ) -> None:
        self.game: Game = files.games[path]
        self._path, self._library, self._files = path, library, files
        self._role, self._amend, self._edition = role, amend, library.edition
        self.rules = RuleNames(files.packs[library.edition])
        self._fresh: dict[str, Entries] = {}
        self._standing: dict[str, Entries] = {}

    def fresh(self, side: str) -> Entries:
        """Returns an army as it took the field, with the game's detachments and attachments."""
        if side not in self._fresh:
            listed, states = self._listed(side), self.states(side)
            units = list(listed.units.values())
            if detachments := self.game.armies[side].detachments:
                with located(f"{shown(self._path)}: detachments"):
                    army = Force(side, tuple(units))
                    units = [*with_detachments(army, detachments, self.rules.catalogue).units]
            asked = {
                unit.name: reassigned(unit, listed.units.get(key(leads)))
                for unit in units
                if unit.name in states and (leads := states[unit.name].leads)
            }
            if asked:
                units = only_legal([asked.get(u.name, u) for u in units], listed.edition, asked)
            self._fresh[side] = with_units(listed, units)
        return self._fresh[side]

    def units(self, side: str) -> list[Unit]:
        return list(self.fresh(side).units.values())

    def squad(self, member: Member) -> list[Unit]:
        """Returns the unit that a member is or leads, and then all that unit's leaders."""
        units = self.fresh(member.side).units
        unit = units[key(member.name)]
        return squad_of(units[key(unit.leads)] if unit.leads else unit, units.values())

    def losses(self, member: Member, left: Sequence[Left | None] = ()) -> "Losses":
        """Counts for a member's whole squad, from what is `left` or else from the game."""
        squad, states = self.squad(member), self.states(member.side)
        left = left or [states.get(unit.name, FRESH).left for unit in squad]
        from mathhammer.reading.notation.losses import Losses

        return Losses(squad, left, self._edition)

    def states(self, side: str) -> Mapping[str, UnitState]:
        """Returns what has happened to an army's units, by the names that they have today."""
        own = ((m, state) for m, state in self.game.history.now.units.items() if m.side == side)
        return {name: state for member, state in own if (name := self.name_today(member))}

    def name_today(self, member: Member) -> str | None:
        """An update may have renamed a datasheet since the game was saved, or dropped it."""
        units = self._listed(member.side).units
        if unit := units.get(key(member.name)):
            return unit.name
        former, number = _numbered(member.name)
        names = [member.name, *(each.name + number for each in self.rules.catalogue.named(former))]
        found = (find(name, units.values(), lambda u: u.name, Fit.NUMBER).found for name in names)
        return next((each[0].name for each in found if each), None)

    def standing(self, side: str) -> Entries:
        if side not in self._standing:
            units, states = {unit.name: unit for unit in self.units(side)}, self.states(side)
            for name in (name for name, state in states.items() if state.left):
                # Fallen models are taken from the whole unit, so doing this twice does no harm.
                units |= {unit.name: unit for unit in self.losses(Member(side, name)).standing()}
            for name, state in states.items():
                squad = squad_of(units[name], units.values())
                if state.this_turn and any(unit.models for unit in squad):
                    try:
                        units |= {u.name: u for u in self.for_this_turn(squad, state.this_turn)}
                    except InputError as error:
                        said = Caveat(f"[{state.this_turn}] is left out for {name}: {error}")
                        units[name] = replace(squad[0], caveats=(*squad[0].caveats, said))
            self._standing[side] = with_units(self.fresh(side), list(units.values()))
        return self._standing[side]

    def for_this_turn(self, squad: Sequence[Unit], bracket: str) -> list[Unit]:
        """Applies a bracket. Whatever serves only the other role waits for that."""
        acting = [each for each in phrases(bracket) if can_act(each, self._role, self._edition)]
        unit, *leaders = self._amend(squad, f"[{', '.join(acting)}]") if acting else squad
        whole = joined([unit, *leaders], self._edition)

        def serves(name: str, role: Role) -> bool:
            rules = self.rules
            return bool(rules.rule(name, whole, role) or rules.enhancement(name, whole, role))

        for name in unit.switched_on:
            if not serves(name, Role.EITHER):
                raise self.rules.unknown(unit.name, name, [whole], Role.EITHER)
        on = tuple(name for name in unit.switched_on if serves(name, self._role))
        return [replace(unit, switched_on=on), *leaders]

    def member(self, text: str, sides: Sequence[str] = SIDES) -> tuple[Member, str]:
        """Finds the one unit that `text` starts with, and returns what follows its name too."""
        found, rest = self.fitting(text, sides)
        name = text.removesuffix(rest).strip()
        if found[1:]:
            in_both = len({member.side for member in found}) > 1
            choices = (quoted(f"{WHOSE[m.side]} " * in_both + self.short_name(m)) for m in found)
            raise InputError(f"{quoted(name)} could be {' or '.join(choices)}.")
        if not found:
            names = [unit.name for side in sides for unit in self.units(side)]
            whose = "no unit" if sides[1:] else f"none of {WHOSE[sides[0]]} units"
            if _SIGNED.search(name):
                raise InputError(
                    f"{whose} is called {quoted(name)}. Give wounds once, on a line of their own: "
                    '"UNIT -3". A copy\'s number has no sign.'
                )
            own = {word.lower() for each in names for word in each.split()}
            slips = [*names, *sorted(own - {each.lower() for each in names})]
            raise InputError(f"{whose} is called {quoted(name)}. {suggestion(name, slips)}".strip())
        return found[0], rest

    def fitting(self, text: str, sides: Sequence[str] = SIDES) -> tuple[list[Member], str]:
        """Finds the units that `text` could start with. "my" or "their" may say whose it is."""
        whose = _ONE_SIDE.fullmatch(text)
        if whose and (found := self.fitting(whose["name"], [MINE if whose[1] else THEIRS]))[0]:
            return found
        names = [name for name in readings(text) if text.startswith(name)]
        if signed := _SIGNED.search(names[-1]):  # "rhino -2" is not the second Rhino
            spellings = (unit.name for side in sides for unit in self.units(side))
            if not any(signed[0] in each for each in spellings):
                return [], text[len(names[-1]) :]
        for name in names:
            exact = [Member(s, u.name) for s in sides if (u := self.fresh(s).units.get(key(name)))]
            if exact:
                return exact, text[len(name) :]
        copies = names[-1], names[-1].removesuffix(" 1")  # the first copy has no number
        for spelled in dict.fromkeys((*copies, *map(without_nicknames, copies))):
            if fits := list(self._fits(spelled, sides)):
                best = min(fit for fit, _ in fits)
                return [member for fit, member in fits if fit is best], text[len(names[-1]) :]
        return [], text[len(names[-1]) :]

    def short_name(self, member: Member) -> str:
        """Cuts a long name down to its rarest word that finds the same unit, and its number."""
        name, number = _numbered(member.name)
        if len(name) <= _SHORT:
            return member.name
        others = {_numbered(unit.name)[0] for side in SIDES for unit in self.units(side)} - {name}
        own = words(name).difference(*map(words, others))
        uses = _uses_of_words(self.rules.catalogue)
        telling = re.findall(r"[\w'’-]{4,}", name.partition(" with ")[0])
        for word in sorted(telling, key=lambda word: sum(uses[each] for each in words(word))):
            if words(word) & own and member in self.fitting(word + number, [member.side])[0][:1]:
                return f"{word}{number}"
        return member.name

    def _fits(self, name: str, sides: Sequence[str]) -> Iterator[tuple[Fit, Member]]:
        """Yields the units that a name fits.

        Words without a number mean the first of several copies.
        """
        for side in sides:
            found = units_called(name, self.units(side))
            first = found[0].name if found else ""
            if all(re.fullmatch(rf"{re.escape(first)} \d+", unit.name) for unit in found[1:]):
                found = found[:1]
            fit = find(name, [unit.name for unit in found], loosest=Fit.BEGINNINGS).fit
            # Only a whole name is surer than a part or the beginning of one in the other army.
            fit = Fit.WHOLE if fit <= Fit.WHOLE else Fit.PART
            yield from ((fit, Member(side, unit.name)) for unit in found)

    def _listed(self, side: str) -> Entries:
        path = Path(f"{self._path}:{side}")
        return self._library.entries(
            self._files.held(self.game.armies[side], path, self.game.edition)
        )


@lru_cache(maxsize=2)
def _uses_of_words(catalogue: Catalogue) -> Counter[str]:
    return Counter(word for name in {e.name for e in catalogue.listings} for word in words(name))


def _numbered(name: str) -> tuple[str, str]:
    """Cuts "Boyz 2" into "Boyz" and " 2"."""
    bare = re.sub(r" \d+$", "", name)
    return bare, name[len(bare) :]
