"""Where results, notes and progress go."""

import errno
import os
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.reading.sources import LIST_SUFFIXES
from mathhammer.saving import check_writable, write_whole

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_SUFFIXES = {
    ".txt": "table", ".json": "json", ".csv": "csv", ".md": "markdown", ".markdown": "markdown",
    ".html": "html", ".htm": "html",
}  # fmt: skip
_PLAIN_SIGNS = {"±": "~", "→": "->", "…": "..."}
_FILE_WIDTH = 100
_QUICK = 0.4  # seconds: a run that is over by then shows no bar


class Destination:
    """Checked when it is made, so that a long run is never wasted on a bad path."""

    def __init__(self, format: str | None, file: str | None, formats: tuple[str, ...]) -> None:
        self.path = Path(file) if file and file != "-" else None
        by_suffix = _SUFFIXES.get(self.path.suffix.lower()) if self.path else None
        self.format = (format or by_suffix or formats[0]).lower()
        self.format = _SUFFIXES.get(f".{self.format}", self.format)  # so that md is markdown
        if self.format not in formats:
            cure = suggestion(self.format, formats, f"Use one of {', '.join(formats)}.")
            raise InputError(f"--format: {quoted(self.format)} is not on offer here. {cure}")
        if self.path:
            # What mathhammer reads is never a report, and what it imports is never a list.
            suffix = self.path.suffix.lower()
            if self.format == "yaml" and suffix in LIST_SUFFIXES:
                raise InputError(
                    f"--output {file}: this would be read as a list. Name a .yaml file."
                )
            if self.format != "yaml" and suffix in (".yaml", ".yml", ".ros", ".rosz"):
                raise InputError(
                    f"--output {file}: a result here could replace your profiles. Name another."
                )
            check_writable(self.path)

    def write(self, text: str) -> None:
        if self.path:
            write_whole(self.path, text.encode())
            return
        if (
            self.format != "table"
            and isinstance(sys.stdout, TextIOWrapper)
            and not sys.stdout.isatty()
        ):
            sys.stdout.reconfigure(encoding="utf-8")  # as in a file, since it is bound for one
        _send(text, sys.stdout)

    def write_json(self, document: Mapping[str, Any]) -> None:
        import json

        self.write(json.dumps(document, indent=2) + "\n")

    def draw(self, screen: "RenderableType") -> None:
        from rich.console import Console

        if self.path:
            console = Console(
                file=StringIO(), width=_FILE_WIDTH, force_terminal=False, legacy_windows=False
            )
        else:
            console = Console()
        lines = _trimmed(console, screen)
        if console.is_terminal:
            console.print(lines, crop=False)  # an old Windows console is coloured by system calls
            return
        with console.capture() as capture:
            console.print(lines, crop=False)
        self.write(capture.get())


def _trimmed(console: "Console", screen: "RenderableType") -> "RenderableType":
    """Strips the spaces at the ends of lines, and replaces signs that the console lacks."""
    from rich.segment import Segment, Segments

    signs = {sign: plain for sign, plain in _PLAIN_SIGNS.items() if console.options.ascii_only}
    table, segments = str.maketrans(signs), []
    for line in console.render_lines(screen, console.options.update(highlight=False), pad=False):
        while line and not (line[-1].style and line[-1].style.bgcolor):
            text, style, _ = line.pop()
            if text.rstrip():
                line.append(Segment(text.rstrip(), style))
                break
        segments += [Segment(text.translate(table), style) for text, style, _ in line]
        segments.append(Segment.line())
    return Segments(segments)


def show(screen: "RenderableType") -> None:
    Destination(None, None, ("table",)).draw(screen)


def tell(lines: Iterable[str], prefix: str = "Note: ") -> None:
    for line in lines:
        with suppress(OSError):  # there is nowhere left to say so
            _send(f"{prefix}{line}\n", sys.stderr)


def wrapped(lines: Iterable[str], stream: TextIO | None = None) -> Iterable[str]:
    """Breaks long lines between words, unless they are for a `stream` that is not a terminal."""
    if stream and not stream.isatty():
        return lines
    from shutil import get_terminal_size
    from textwrap import fill

    width = get_terminal_size().columns
    return [fill(line, width, subsequent_indent="    ", break_on_hyphens=False) for line in lines]


def _send(text: str, stream: TextIO) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        abandon(stream)
        if not is_closed_pipe(error):  # a reader that has seen enough is no fault
            raise


def is_closed_pipe(error: BaseException | None) -> bool:
    """Windows reports one as an invalid argument."""
    closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return isinstance(error, OSError) and error.errno in closed


def abandon(stream: TextIO) -> None:
    """What is still in its buffer must go nowhere, or it would fail again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_bar(what: str) -> Iterator[Progress]:
    with ExitStack() as stack:
        yield _Bar(what, stack)


class _Bar(Progress):
    def __init__(self, what: str, stack: ExitStack) -> None:
        self._what, self._stack = what, stack
        self._started: float | None = None
        self._bar: Any = None

    def advance(self, done: int, total: int) -> None:
        self._started = self._started or time.monotonic()
        if self._bar is None and time.monotonic() - self._started > _QUICK and sys.stderr.isatty():
            from rich import progress
            from rich.console import Console

            self._bar = progress.Progress(console=Console(stderr=True), transient=True)
            self._stack.enter_context(self._bar).add_task(self._what)
        if self._bar is not None:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)
