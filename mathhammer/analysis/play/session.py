"""A game that is open: it takes one line at a time, and saves whatever that changes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mathhammer.analysis.play.asking import GAME, Asker, squad_of
from mathhammer.analysis.play.changing import changed_by, head_of, next_phase, next_turn
from mathhammer.analysis.play.keeping import GameFile, as_saved
from mathhammer.engines.sampling import SILENT, Progress
from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.effects import Role
from mathhammer.model.games import SIDES, History, Member, Position, Step
from mathhammer.model.named_rules import Origin
from mathhammer.reading.games import lines
from mathhammer.reading.games.files import Game
from mathhammer.reading.notation.changes import read_changes
from mathhammer.reading.notation.effects import defence_meant, phrases, read_bracket
from mathhammer.reading.notation.losses import wounds_of_each_model
from mathhammer.reading.questions.games import Armies
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.options import options_of, read_values
from mathhammer.reading.questions.references import Reference
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.text import plain
from mathhammer.results.game import Answer, Request, Squad, Status
from mathhammer.rules.army.attachments import joined

_OF_A_NEW_GAME = ("edition", "detachment", "target_detachment", "attach")
_PHASE_CLEARS = "Every done and reach is cleared (undo brings them back)."


class Session:
    """An open game. A line that raises InputError has changed nothing, here or in the file."""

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
        """Opens a saved game. With `save` it goes on in that file, and the first stays as it is."""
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
                before = squad_of(members[0], self.armies)
                self._hold_history(history.after(plain(text), position))
                notes = (*self._checked(members[0], now), *self._remarks(members[0], before))
                return replace(self._about(members), only=_subject(line), notes=notes)
            case lines.Word("status", side):
                return self.status([side] if side else SIDES)
            case lines.Word("turn", _, number):
                self._hold_history(history.after(plain(text).strip(), next_turn(now, number)))
                return replace(self._about(()), is_a_new_phase=True)
            case lines.Word("melee" | "shooting" as word):
                self._hold_history(
                    history.after(word, position := next_phase(now, word == "melee"))
                )
                notes = (_PHASE_CLEARS,) * (position.units != now.units)
                return replace(self._about(()), is_a_new_phase=True, notes=notes)
            case lines.Word("undo", _, count):
                return self._undo(count or 1)
            case lines.Word(word):
                return Request(word)
        return None

    def _check_for_a_slip(self, line: lines.Line) -> None:
        """Raises if words that name no unit look like a mistyped command, or lack brackets."""
        if not isinstance(line, lines.Note) or line.ending or "[" in line.unit:
            return
        if self.armies.fitting(line.unit)[0]:
            return
        if line.unit.isalpha() and (cure := suggestion(line.unit, lines.WORDS)):
            raise InputError(f"{quoted(line.unit)} is not a unit or a command. {cure}")
        words = line.unit.split()
        # A number is sooner a copy's than the start of a phrase.
        for cut in sorted(range(1, min(len(words), 8)), key=lambda cut: words[cut].isdigit()):
            name, rest = " ".join(words[:cut]), " ".join(words[cut:])
            if self.armies.fitting(name)[0] and self._is_a_bracket(rest):
                raise InputError(f"that needs brackets: {quoted(f'{name} [{rest}]')}.")

    def _is_a_bracket(self, text: str) -> bool:
        try:
            others = read_changes(text, self.game.edition, defends=False).others
            return not read_bracket(", ".join(others), "")[1]
        except InputError:
            return False

    def _remarks(self, member: Member, before: Squad) -> Iterator[str]:
        """Points out what a line did that the player may not have meant."""
        edition, after = self.game.edition, squad_of(member, self.armies)
        for old, new in zip(before, after, strict=True) if len(before) == len(after) else ():
            is_a_leader = new is not after[0] and new.member == old.member != member
            if is_a_leader and bool(old.models) != bool(new.models):
                yield f"{new.short_name} is {'back' if new.models else 'slain'} too."
            if is_a_leader and new.models and before[0].models and not after[0].models:
                yield f"{new.short_name} still stands."
            for phrase in phrases(new.state.this_turn):
                if phrase in phrases(old.state.this_turn):
                    continue
                if (defence := defence_meant(phrase, edition)) != phrase:
                    yield f"That is for its own attacks. For attacks at it, write [{defence}]."
                for name in read_changes(phrase, edition, defends=False).rules:
                    yield from self._other_holders(name, new.member)

    def _other_holders(self, name: str, member: Member) -> Iterator[str]:
        """Warns of a second use of a stratagem. It may be legal, as brackets outlast a phase."""

        def stratagem(name: str, holder: Member) -> str | None:
            whole = joined(self.armies.squad(holder), self.game.edition)
            rule = self.armies.rules.rule(name, whole, Role.EITHER)
            return rule.name if rule and rule.origin is Origin.STRATAGEM else None

        used = stratagem(name, member)
        for other, state in self.armies.states(member.side).items():
            holder = replace(member, name=other)
            held = read_changes(state.this_turn, self.game.edition, defends=False).rules
            if used and holder != member and any(stratagem(n, holder) == used for n in held):
                yield f"{self.armies.short_name(holder)} has {used} too. It is once a phase."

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

    def _undo(self, count: int) -> Status:
        history, now = self.game.history, self.game.history.now
        if not (steps := history.steps[::-1][:count]):
            raise InputError("there is nothing to undo.")
        for _ in steps:
            history = history.undone()
        self._hold_history(history)
        is_a_new_phase = (now.turn, now.melee) != (history.now.turn, history.now.melee)
        known = [m for step in steps for m in step.before.units if self.armies.name_today(m)]
        status = self._about(() if is_a_new_phase else known)
        return replace(
            status, undone=tuple(step.line for step in steps), is_a_new_phase=is_a_new_phase
        )

    def _about(self, members: Iterable[Member]) -> Status:
        heads = dict.fromkeys(head_of(member, self.armies) for member in members)
        now = self.game.history.now
        return Status(now.turn, now.melee, tuple(squad_of(head, self.armies) for head in heads))

    def _under_today_s_names(self) -> list[str]:
        """Renames the units that an update has. Returns notes on the armies as they now read."""
        history, today = self.game.history, self.armies.name_today

        def renamed(position: Position) -> Position:
            units = {replace(m, name=today(m) or m.name): s for m, s in position.units.items()}
            return replace(position, units=units)

        steps = tuple(Step(line, renamed(before)) for line, before in history.steps)
        self._hold_history(History(renamed(history.now), steps))
        notes = [note for side in SIDES for note in self.armies.fresh(side).file.notes]
        lost = (member.name for member in history.now.units if not today(member))
        return [
            *(note.removeprefix(f"{GAME}:") for note in notes),
            *(f"{name} is no longer in its army, and takes no part." for name in lost),
            *(
                f"{each.member.name} has more left in the file than it can have, and is cut down."
                for squad in self._about(m for m in self.game.history.now.units if today(m)).squads
                for each in squad
                if (written := self.game.history.now.of(each.member).left)
                and (written.models > each.size or (written.wounds or 0) > each.full_wounds)
            ),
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
    if (
        isinstance(line, lines.Note)
        and not line.ending
        and line.unit.replace(" ", "").endswith("[]")
    ):
        return "this_turn"
    return "left" if isinstance(line, lines.Count) else ""


def _reference(member: Member) -> Reference:
    return Reference(member.name, file=f"{GAME}:{member.side}", name=member.name)
