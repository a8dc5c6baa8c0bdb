"""A heat map in the terminal, folded to fit."""

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, chop_cells
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from mathhammer.report.page import Entry, HeatMap

# Each shade sets both colours, so it reads the same on a light terminal and a dark one.
_HEAT = (
    "default",
    "color(252) on color(237)",
    "color(231) on color(23)",
    "color(231) on color(29)",
    "color(16) on color(78)",
)
_WORD = re.compile(r"\S*?[^\W\d]{3}-(?=[^\W\d])|\S+\s*")  # "light-infantry" is two; "AP-1" is one
_WIDEST_HEADING = 12
_LONGEST_WORD = 24  # that is never broken
_LINES_A_LABEL = 3  # beyond which it is better to fold the table
_INDENT = "  "


class HeatTable:
    """Laid out by hand, since rich takes seconds to measure ten thousand cells."""

    def __init__(self, heat_map: HeatMap) -> None:
        self.headings, self.rows, self.title, _ = heat_map
        by_column = zip(*(row.entries for row in self.rows), strict=True)
        self.columns = [_cells(column) for column in by_column]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        label_width, widths = self._widths(options.max_width)
        labels = [
            [indent + line for line in _wrapped(row.label, label_width - len(indent))]
            for row in self.rows
            for indent in [_INDENT * row.indented]
        ]
        for number, fold in enumerate(_even_folds(widths, options.max_width - label_width)):
            if number:
                yield Text()
            headings = [_heading(self.headings[at], widths[at]) for at in fold]
            for line in range(-max(map(len, headings)), 0):
                words = (lines[line] if -line <= len(lines) else "" for lines in headings)
                padded = (_right(f"{w} ", widths[at]) for w, at in zip(words, fold, strict=True))
                corner = self.title[:label_width] if line == -1 else ""
                yield Text(corner.ljust(label_width) + "".join(padded), "bold")
            kind = "-" if options.ascii_only else "─"
            yield Text(kind * (label_width + sum(widths[at] for at in fold)))
            for row, (first, *rest) in enumerate(labels):
                text = Text(first + " " * (label_width - cell_len(first)))
                for at in fold:
                    figure, style = self.columns[at][row]
                    text.append(_right(figure, widths[at]), style)
                yield text
                yield from map(Text, rest)

    def _widths(self, room: int) -> tuple[int, list[int]]:
        """Returns the labels' and columns' widths.

        Headings wrap, then labels, before the table folds.
        """
        figures = [len(column[0][0]) for column in self.columns]
        longest = max(cell_len(_INDENT * row.indented + row.label) for row in self.rows)
        longest = max(longest, cell_len(self.title))
        whole = [2 + cell_len(heading) for heading in self.headings]
        by_word = [2 + _narrowest(heading) for heading in self.headings]
        middling = [max(w, min(h, _WIDEST_HEADING)) for w, h in zip(by_word, whole, strict=True)]
        for headings in (whole, middling, by_word, [width - 1 for width in by_word]):
            widths = [max(pair) for pair in zip(headings, figures, strict=True)]
            if longest + sum(widths) <= room:
                return longest, widths
        spare = room - sum(widths)
        word = max(_longest_word(row.label) + len(_INDENT * row.indented) for row in self.rows)
        word = min(word, _LONGEST_WORD)
        if spare >= max(word, longest / _LINES_A_LABEL):
            return spare, widths
        return min(longest, max(word, room * 2 // 5)), widths


def _cells(column: Sequence[Entry]) -> list[tuple[str, str]]:
    """Texts of one length, with the figures in line, and their styles."""
    tails = [f" ({e.gain})" * bool(e.gain) + ("*" if e.best else " ") for e in column]
    figure_width, tail_width = max(len(entry.figure) for entry in column), max(map(len, tails))
    return [
        (f" {entry.figure:>{figure_width}}{tail:<{tail_width}}", _style(entry))
        for entry, tail in zip(column, tails, strict=True)
    ]


def _style(entry: Entry) -> str:
    if entry.heat is None:
        return "dim"
    return _HEAT[min(int(entry.heat * len(_HEAT)), len(_HEAT) - 1)] + " bold" * entry.best


def _heading(text: str, column_width: int) -> list[str]:
    """Wraps a heading, leaving a space on each side if its words allow."""
    return _wrapped(text, max(column_width - 2, _narrowest(text)))


def _narrowest(heading: str) -> int:
    return min(_LONGEST_WORD, _longest_word(heading))


def _longest_word(text: str) -> int:
    return max((cell_len(word.rstrip()) for word in _WORD.findall(text)), default=1)


def _wrapped(text: str, width: int) -> list[str]:
    lines = [""]
    for word in _WORD.findall(text):
        if cell_len(lines[-1] + word.rstrip()) <= width:
            lines[-1] += word
        else:
            lines += chop_cells(word.rstrip(), max(2, width))
            lines[-1] += word[len(word.rstrip()) :]
    return [line.rstrip() for line in lines if line] or [""]


def _even_folds(widths: Sequence[int], room: int) -> list[list[int]]:
    """Splits the columns into as few folds as fit, of like widths, so that none is left alone."""
    folds = list(_folds(widths, room))
    for narrower in range(room - 1, 0, -1):
        if len(tighter := list(_folds(widths, narrower))) > len(folds):
            break
        folds = tighter
    return folds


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
