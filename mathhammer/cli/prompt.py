"""The prompt of `play`: reads lines from a terminal or a pipe, and shows their answers."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import TextIOWrapper
from shutil import get_terminal_size
from typing import TextIO

from mathhammer.analysis.play.session import Session
from mathhammer.cli.output import Destination, progress_bar, show, tell
from mathhammer.errors import InputError, MachineError
from mathhammer.reading.text import shown
from mathhammer.report.game import HELP, Answers, report_of
from mathhammer.results.game import Answer, Asked, Planned, Request


class Prompt:
    def __init__(self, session: Session, destination: Destination) -> None:
        self._session, self._destination = session, destination
        self._is_json = destination.format == "json"
        self._is_typed = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self._last: Asked | Planned | None = None

    def run(self) -> None:
        session = self._session
        hint = " Type help, or press Tab." if self._is_typed else ""
        kept = f"{session.game.title}, kept in {shown(session.file.path)}.{hint}"
        self._tell([*(f"Note: {note}" for note in session.notes), kept])
        for line in self._typed() if self._is_typed else _piped():
            try:
                with progress_bar("Working") as progress:
                    answer = session.run(line, progress)
                if answer == Request("quit"):
                    return
                if answer:
                    self._show(answer)
            except (InputError, MachineError) as error:
                self._tell([f"Error: {error}"])
            except KeyboardInterrupt:
                if not self._is_typed:
                    raise
                self._tell(["Stopped."])

    def _typed(self) -> Iterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.history import InMemoryHistory

        from mathhammer.cli.prompt_completion import LineCompleter

        terminal = PromptSession[str](
            completer=LineCompleter(self._session),
            history=InMemoryHistory([step.line for step in self._session.game.history.steps]),
            complete_while_typing=False,
            reserve_space_for_menu=4,
        )
        while True:
            now = self._session.game.history.now
            try:
                with suppress(KeyboardInterrupt):  # Ctrl-C drops the line, as in a shell
                    yield terminal.prompt(f"turn {now.turn}{' melee' if now.melee else ''}: ")
            except EOFError:
                return

    def _show(self, answer: Answer) -> None:
        if isinstance(answer, Asked | Planned):
            self._last = answer
            if self._is_json:
                self._destination.write(json.dumps(answer.to_dict()) + "\n")
                return
        if answer == Request("more"):
            self._show_in_full()
            return
        words = _words(sys.stderr if self._is_json else sys.stdout)
        lines = HELP.splitlines() if isinstance(answer, Request) else words.lines(answer)
        if self._is_json:  # words then go to standard error
            tell(lines, "")
        else:
            self._destination.write("".join(f"{line}\n" for line in lines))

    def _show_in_full(self) -> None:
        from mathhammer.report.allocation import AllocationReport
        from mathhammer.report.screen import screen

        if isinstance(self._last, Asked) and not self._is_json:
            page = report_of(self._last).page()
        elif isinstance(self._last, Planned) and self._last.in_full and not self._is_json:
            page = AllocationReport(self._last.whole or self._last.in_full()).page()
        else:
            raise InputError("more is for the short answer to a question, next or plan.")
        show(screen(page))

    def _tell(self, lines: Sequence[str]) -> None:
        tell(_words(sys.stderr).fitted(lines), "")


def _words(stream: TextIO) -> Answers:
    return Answers(max(20, get_terminal_size().columns) if stream.isatty() else None)


def _piped() -> Iterator[str]:
    if isinstance(sys.stdin, TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    return iter(sys.stdin or ())
