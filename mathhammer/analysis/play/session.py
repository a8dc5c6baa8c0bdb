"""A game that is open: it takes one line at a time, and saves whatever that changes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mathhammer.analysis.play.asking import GAME, Asker, squad_of
from mathhammer.analysis.play.changing import changed_by, head_of, next_phase, next_turn
from mathhammer.analysis.play.keeping import GameFile, as_saved
from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.effects import Role
from mathhammer.model.games import SIDES, History, Member, Position, Step
from mathhammer.reading.games import lines
from mathhammer.reading.games.files import Game
from mathhammer.reading.notation.losses import wounds_of_each_model
from mathhammer.reading.questions.games import Armies
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.options import options_of, read_values
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.text import plain
from mathhammer.results.game import Answer, Request, Status

_OF_A_NEW_GAME = ("edition", "detachment", "target_detachment", "attach")


class Session:
    """A line that raises InputError has changed nothing, here or in the file."""

    def __init__(self, game: Game, file: GameFile, values: Mapping[str, Any]) -> None:
        self.file, self._files = file, Files()
        self._values = {name: v for name, v in values.items() if name not in _OF_A_NEW_GAME}
        self._hold(game)
        self.notes = self._under_today_s_names()  # for the player to read before the first line

    @classmethod
    def start(
        cls,
        mine: str,
        theirs: str,
        save: str | None,
        given: Mapping[str, object],
        *,
        force: bool = False,
    ) -> "Session":
        from mathhammer.reading.games.starting import new_game

        values, files = read_values(given), Files()
        game, notes = new_game(mine, theirs, options := options_of(values), files)
        file = GameFile.new(save, files.opened, force=force)
        session = cls(as_saved(game, file.path), file, values)
        for text in options.attach:
            with located("--attach"):
                line = lines.read_line(f"attach {text}")
                assert isinstance(line, lines.Pair)
                session._hold_history(History(session._changed(line)[1]))
        file.write(session.game)
        session.notes = notes
        return session

    @classmethod
    def resume(
        cls, path: str, save: str | None, given: Mapping[str, object], *, force: bool = False
    ) -> "Session":
        """With `save`, the game goes on in that file, and the first stays as it is."""
        values, file = read_values(given), GameFile(Path(path).expanduser())
        game = file.read()
        if name := next((name for name in _OF_A_NEW_GAME if values.get(name)), None):
            raise InputError(f"--{name.replace('_', '-')} is only for a new game.")
        if not save or Path(save).expanduser().resolve() == file.path.resolve():
            return cls(game, file, values)
        session = cls(game, GameFile.new(save, (), force=force), values)
        session.file.write(session.game)
        return session

    def run(self, text: str, progress: Progress = SILENT) -> Answer | None:
        """Returns None for a line that says nothing."""
        game = self.game
        try:
            answer = self._answer(text, progress)
            if self.game.history != game.history:
                self.file.write(self.game)
        except BaseException:
            self._hold(game)
            raise
        return answer

    def status(self, sides: Sequence[str] = SIDES) -> Status:
        units = ((side, unit) for side in sides for unit in self.armies.units(side))
        heads = (Member(side, unit.name) for side, unit in units if not unit.leads)
        return replace(self._about(heads), is_a_list=True)

    def rule_names(self, member: Member) -> list[str]:
        """Returns what could follow "rule" in a unit's brackets."""
        reader, head = self._reader(), head_of(member, self.armies)
        force = reader.finder(Role.EITHER).force([_reference(head)])
        sections, _ = reader.rules.listed([force])
        return [each.rule.name for own in sections.values() for each in own if each.waiting]

    def _answer(self, text: str, progress: Progress) -> Answer | None:
        now, history = self.game.history.now, self.game.history
        match line := lines.read_line(text):
            case lines.Question():
                return Asker(self.armies, self._files, self._values, progress).answer(line)
            case lines.Planning():
                return Asker(self.armies, self._files, self._values, progress).plan(line)
            case lines.Count() | lines.Note() | lines.Pair():
                self._check_for_a_slip(line)
                members, position = self._changed(line)
                self._hold_history(history.after(plain(text), position))
                notes = self._checked(members[0], now)
                return replace(self._about(members), only=_subject(line), notes=notes)
            case lines.Word("status", side):
                return self.status([side] if side else SIDES)
            case lines.Word("turn" | "melee" | "shooting" as word):
                position = next_turn(now) if word == "turn" else next_phase(now, word == "melee")
                self._hold_history(history.after(word, position))
                return replace(self._about(()), is_a_new_phase=True)
            case lines.Word("undo"):
                return self._undo()
            case lines.Word(word):
                return Request(word)
        return None

    def _check_for_a_slip(self, line: lines.Line) -> None:
        """One word that is no unit's may be a command's, mistyped."""
        is_a_word = isinstance(line, lines.Note) and not line.ending and line.unit.isalpha()
        if isinstance(line, lines.Note) and is_a_word and not self.armies.fitting(line.unit)[0]:
            cure = suggestion(line.unit, lines.WORDS)
            if cure:
                raise InputError(f"{quoted(line.unit)} is not a unit or a command. {cure}")

    def _changed(
        self, line: lines.Count | lines.Note | lines.Pair
    ) -> tuple[list[Member], Position]:
        member, states = changed_by(line, self.armies)
        return [member, *states], self.game.history.now.with_states(states)

    def _checked(self, member: Member, before: Position) -> tuple[str, ...]:
        """Reads a unit whose brackets are new. Returns why any rule in them will do nothing."""
        squad, now = squad_of(member, self.armies), self.game.history.now
        if all(now.of(s.member).this_turn in ("", before.of(s.member).this_turn) for s in squad):
            return ()
        if not any(each.models for each in squad):
            raise InputError(f"{member.name} is dead.")
        units, edition = self.armies.losses(member).standing(), self.game.edition
        for at, each in enumerate(squad):
            if each.state.this_turn:
                own = units[at : at + 1] if at else units
                amended = self.armies.for_this_turn(own, each.state.this_turn)
                if wounds_of_each_model(amended, edition) != wounds_of_each_model(own, edition):
                    raise InputError(
                        'Wounds cannot change for a turn. For a loss, write "UNIT -3".'
                    )
        reader = self._reader()
        force = reader.finder(Role.EITHER).force([_reference(squad[0].member)])
        refused = reader.rules.in_play(force, Role.EITHER).not_applied
        return tuple(f"Not applied: {line}." for line in refused if line not in force.not_applied)

    def _undo(self) -> Status:
        if not (history := self.game.history).steps:
            raise InputError("there is nothing to undo.")
        line, before = history.steps[-1]
        self._hold_history(history.undone())
        is_a_new_phase = (before.turn, before.melee) != (history.now.turn, history.now.melee)
        known = [member for member in before.units if self.armies.name_today(member)]
        status = self._about(() if is_a_new_phase else known)
        return replace(status, undone=line, is_a_new_phase=is_a_new_phase)

    def _about(self, members: Iterable[Member]) -> Status:
        heads = dict.fromkeys(head_of(member, self.armies) for member in members)
        now = self.game.history.now
        return Status(now.turn, now.melee, tuple(squad_of(head, self.armies) for head in heads))

    def _under_today_s_names(self) -> list[str]:
        """Renames the units that an update has. Returns notes on the armies as they now read."""
        history, today = self.game.history, self.armies.name_today

        def renamed(position: Position) -> Position:
            units = {m._replace(name=today(m) or m.name): s for m, s in position.units.items()}
            return replace(position, units=units)

        steps = tuple(Step(line, renamed(before)) for line, before in history.steps)
        self._hold_history(History(renamed(history.now), steps))
        notes = [note for side in SIDES for note in self.armies.fresh(side).file.notes]
        lost = (member.name for member in history.now.units if not today(member))
        return [
            *(note.removeprefix(f"{GAME}:") for note in notes),
            *(f"{name} is no longer in its army, and takes no part." for name in lost),
        ]

    def _reader(self) -> Reader:
        return Reader(options_of(self._values), [Reference(GAME, file=GAME)], self._files)

    def _hold_history(self, history: History) -> None:
        self._hold(replace(self.game, history=history))

    def _hold(self, game: Game) -> None:
        self.game = game
        self._files.hold(Path(GAME), game)
        armies = self._reader().finder(Role.EITHER).games.armies(GAME)
        assert armies
        self.armies: Armies = armies


def _subject(line: lines.Count | lines.Note | lines.Pair) -> str:
    if isinstance(line, lines.Note) and line.ending == "done" and "[" not in line.unit:
        return "done"
    return "left" if isinstance(line, lines.Count) else ""


def _reference(member: Member) -> Reference:
    return Reference(member.name, file=f"{GAME}:{member.side}", name=member.name)
