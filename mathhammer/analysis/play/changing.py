"""What each line that reports an event does to the game's position."""

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.games import FRESH, Member, Position, UnitState, other_side
from mathhammer.reading.games.lines import Count, Note, Pair
from mathhammer.reading.notation.changes import (
    distance_in,
    is_about_losses,
    is_of_the_whole_unit,
    overlaid,
    read_changes,
)
from mathhammer.reading.notation.effects import phrases
from mathhammer.reading.notation.losses import Losses
from mathhammer.reading.notation.names import trimmings
from mathhammer.reading.questions.games import Armies
from mathhammer.reading.questions.mustering import Amendments
from mathhammer.reading.questions.reach import split_distance
from mathhammer.reading.text import key

States = dict[Member, UnitState]


def next_turn(now: Position, number: int | None = None) -> Position:
    states = {m: UnitState(state.left, state.leads) for m, state in now.units.items()}
    return Position(number or now.turn + 1).with_states(states)


def next_phase(now: Position, melee: bool) -> Position:
    """Starts a phase, in which every unit can act again and its old reach is forgotten."""
    if melee == now.melee:
        return now
    states = {m: replace(state, done=False, reach=None) for m, state in now.units.items()}
    return replace(now, melee=melee).with_states(states)


def changed_by(line: Count | Note | Pair, armies: Armies) -> tuple[Member, States]:
    """Returns the unit that a line is about, and the new state of each that it may change."""
    member, rest = armies.member(line.unit)
    wargear, bracket = trimmings(rest, "")
    if wargear or (rest and not isinstance(line, Note)):
        raise InputError(f"{quoted(rest.strip())} has no place in this line.")
    change = _Change(member, armies)
    match line:
        case Count(_, number, of_models):
            change.count(number, of_models)
        case Note(_, ending):
            with_leaders = " + " in line.unit.removesuffix(rest)
            if rest:
                change.bracket(bracket, with_leaders)
            if ending == "dead":
                change.bracket(ending, with_leaders)
            elif ending:
                change.set(change.head, done=ending == "done")
        case Pair("reach", _, targets):
            change.reach(targets)
        case Pair(_, _, bodyguard):
            change.attach(bodyguard)
    return member, change.states


def head_of(member: Member, armies: Armies) -> Member:
    """Returns the unit that a leader leads, or else the member itself."""
    return replace(member, name=armies.squad(member)[0].name)


class _Change:
    """One line's changes to a unit. Only wounds and abilities are a named leader's alone."""

    def __init__(self, member: Member, armies: Armies) -> None:
        self._member, self._armies, self._edition = member, armies, armies.game.edition
        self._squad = [replace(member, name=unit.name) for unit in armies.squad(member)]
        self.head, self.states = self._squad[0], States()

    def set(self, member: Member, **values: object) -> None:
        self.states[member] = replace(self._state(member), **values)

    def count(self, number: int, of_models: bool) -> None:
        losses = self._losses()
        if number < 0 and not losses.models:
            raise InputError(f"{self._member.name} is dead already.")
        if number < 0:
            (losses.lose_models if of_models else losses.lose_wounds)(-number)
        else:
            (losses.regain_models if of_models else losses.regain_wounds)(number)
        self._keep(losses)

    def bracket(self, text: str, with_leaders: bool) -> None:
        """Applies a bracket. An empty one takes back all that was said for this turn.

        Leaders outlive their unit unless it is named `with_leaders`, or they are all that is left.
        """
        changes = read_changes(text, self._edition, defends=False)
        losses = self._losses()
        if changes.is_dead:
            own = losses.left[0]
            if self._member == self.head and not with_leaders and (not own or own.models):
                losses = losses.of_one(0)
            losses.leave(0, None)
        else:
            losses.leave(changes.counts.get("models"), changes.counts.get("wounds"))
        self._keep(losses)
        for member in self._squad if not phrases(text) else ():
            self.set(member, this_turn="", reach=None)
        if distance_in(text, self._edition) and (reach := self._state(self.head).reach):
            self.set(self.head, reach=dict.fromkeys(reach))  # the later distance is the true one
        for phrase in (phrase for phrase in phrases(text) if not is_about_losses(phrase)):
            whose = self.head if is_of_the_whole_unit(phrase, self._edition) else self._member
            self.set(whose, this_turn=overlaid(self._state(whose).this_turn, phrase, self._edition))

    def reach(self, text: str) -> None:
        if key(text) in ("all", "any"):
            self.set(self.head, reach=None)
            return
        reach, enemy = {}, other_side(self._member.side)
        for entry in text.split(",") if key(text) != "none" else ():
            name, inches = split_distance(entry.strip())
            reach[head_of(self._armies.member(name, [enemy])[0], self._armies).name] = inches
        self.set(self.head, reach=reach)

    def attach(self, text: str) -> None:
        side, armies = self._member.side, self._armies
        bodyguard = "none" if key(text) == "none" else armies.member(text, [side])[0].name
        if bodyguard == self._member.name:
            raise InputError(f"{bodyguard} cannot lead itself.")
        before = armies.fresh(side)
        asked = Amendments([f"{self._member.name}: {bodyguard.replace(':', ' ')}"], "", ())
        for name, unit in asked.applied_to(before, lambda squad, _: squad).units.items():
            if unit.leads != before.units[name].leads or unit.name == self._member.name:
                self.set(Member(side, unit.name), leads=unit.leads or "none")

    def _state(self, member: Member) -> UnitState:
        return self.states.get(member) or self._armies.states(member.side).get(member.name, FRESH)

    def _losses(self) -> Losses:
        losses = self._armies.losses(self._member, [self._state(m).left for m in self._squad])
        return (
            losses if self._member == self.head else losses.of_one(self._squad.index(self._member))
        )

    def _keep(self, losses: Losses) -> None:
        for member, left in zip(self._squad, losses.left, strict=True):
            self.set(member, left=left)
