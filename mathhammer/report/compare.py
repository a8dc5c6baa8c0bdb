"""A comparison in the terminal: a heat-mapped table that folds to fit."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from mathhammer.comparison import Comparison
from mathhammer.report import matrix
from mathhammer.report.terminal import labelled, not_applied, paragraphs

_HEAT = ("grey62", "default", "white on color(23)", "white on color(29)", "black on color(78)")
_WIDEST_HEADING = 12


def screen(comparison: Comparison) -> RenderableType:
    return paragraphs(
        Group(Text(matrix.title(comparison), "bold"), labelled(matrix.understood(comparison))),
        HeatTable(
            [row.label for row in comparison.rows],
            matrix.headings(comparison),
            matrix.entries(comparison),
        ),
        Text("\n".join(comparison.verdict)) if comparison.verdict else None,
        not_applied(comparison.not_applied),
        Text(matrix.method(comparison), "dim"),
    )


class HeatTable:
    """Laid out by hand, since rich takes seconds to measure ten thousand cells."""

    def __init__(
        self,
        labels: Sequence[str],
        headings: Sequence[str],
        entries: Sequence[Sequence[matrix.Entry]],
    ) -> None:
        self.labels, self.headings = labels, headings
        self.cells = [[_cell(entry) for entry in row] for row in entries]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        widths = [
            max(_heading_width(heading), *(cell_len(row[at][0]) for row in self.cells))
            for at, heading in enumerate(self.headings)
        ]
        spare = max(8, options.max_width // 3, options.max_width - sum(widths))
        label_width = min(max(map(cell_len, self.labels)), spare)
        labels = [_wrapped(console, label, label_width) for label in self.labels]
        for number, fold in enumerate(_folds(widths, options.max_width - label_width)):
            if number:
                yield Text()
            headings = [_wrapped(console, self.headings[at], widths[at] - 1) for at in fold]
            depth = max(map(len, headings))
            for line in range(-depth, 0):
                words = (lines[line] if -line <= len(lines) else "" for lines in headings)
                padded = (_right(f"{w} ", widths[at]) for w, at in zip(words, fold, strict=True))
                yield Text(" " * label_width + "".join(padded), "bold")
            rule = "-" if options.ascii_only else "─"
            yield Text(rule * (label_width + sum(widths[at] for at in fold)))
            for (first, *rest), row in zip(labels, self.cells, strict=True):
                text = Text(first + " " * (label_width - cell_len(first)))
                for at in fold:
                    text.append(_right(row[at][0], widths[at]), row[at][1])
                yield text
                yield from map(Text, rest)


def _cell(entry: matrix.Entry) -> tuple[str, str]:
    text = f" {entry.figure}" + f" ({entry.gain})" * bool(entry.gain) + ("*" if entry.best else " ")
    if entry.heat is None:
        return text, "dim"
    return text, _HEAT[min(int(entry.heat * len(_HEAT)), len(_HEAT) - 1)] + " bold" * entry.best


def _heading_width(heading: str) -> int:
    return 1 + min(_WIDEST_HEADING, max(map(cell_len, _breakable(heading).split())))


def _breakable(text: str) -> str:
    """Lets "light-infantry" break after its hyphen."""
    return " ".join(
        w.replace("-", "- ") if w.replace("-", "").isalpha() else w for w in text.split()
    )


def _wrapped(console: Console, text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    lines = Text(_breakable(text)).wrap(console, width, overflow="fold")
    return [line.plain.rstrip().replace("- ", "-") for line in lines]


def _folds(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    """Runs of columns that fit side by side."""
    fold: list[int] = []
    for at, width in enumerate(widths):
        if fold and sum(widths[other] for other in fold) + width > room:
            yield fold
            fold = []
        fold.append(at)
    yield fold


def _right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text
