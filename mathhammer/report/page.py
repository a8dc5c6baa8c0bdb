"""What a report says, in no particular format. Every string here is plain text.

A command describes its answer as a `Report`. `screen`, `markdown`, `webpage`, `spreadsheet` and
`plots` each turn one part of that into one format.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from mathhammer.data_version import CREDIT, DataVersion
from mathhammer.results.attack import Diagram

BEST = "is the best of its column, or too close to it to call."


class Cell(Struct, frozen=True):
    text: str
    detail: str = ""  # in small print
    strong: bool = False


class Table(Struct, frozen=True):
    """The first columns hold text, and the rest hold numbers."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    text_columns: int = 1
    title: str = ""


class Entry(Struct, frozen=True):
    figure: str
    gain: str  # of a what-if, or empty
    best: bool
    heat: float | None  # 0 to 1; None if there is no figure


class HeatRow(NamedTuple):
    label: str
    entries: Sequence[Entry]
    indented: bool = False  # a what-if, under its plain case


class HeatMap(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[HeatRow]
    title: str = ""  # over the labels
    caption: str = ""  # of a picture, if the title of its page would mislead

    @property
    def marks_best(self) -> bool:
        return any(entry.best for row in self.rows for entry in row.entries)


class Bar(NamedTuple):
    label: str
    share: float  # of the full width
    figure: str


class Bars(Struct, frozen=True):
    title: str
    bars: Sequence[Bar]


class Sentences(Struct, frozen=True):
    lines: Sequence[str]
    title: str = ""


class Formation(Struct, frozen=True):
    title: str
    diagram: Diagram


Block = Table | HeatMap | Bars | Sentences | Formation


class Page(Struct, frozen=True):
    title: str
    facts: Sequence[tuple[str, str]]  # a fact with no label continues the one before
    blocks: Sequence[Block]
    method: str
    not_applied: Sequence[str] = ()
    notes: Sequence[str] = ()
    rules: Sequence[tuple[str, str]] = ()  # in short, labelled as the facts are
    details: Sequence[Block] = ()  # what --explain would add, for a page that can fold it away
    data: DataVersion | None = None  # that its real units came from

    @property
    def dated_method(self) -> str:
        return f"{self.method} Data of {self.data.day}." if self.data else self.method

    @property
    def footer(self) -> str:
        """A page that can be passed on carries the data's credit too."""
        return f"{self.dated_method} {CREDIT}" if self.data else self.method


class Series(NamedTuple):
    label: str
    values: Sequence[float]  # at each x; NaN where there is no figure


class Lines(Struct, frozen=True):
    title: str
    x_label: str
    y_label: str
    xs: Sequence[float]
    series: Sequence[Series]
    chances: bool  # the values are chances
    ticks: Sequence[str] = ()  # a name for each x, if they are not plain counts
    goal: float | None = None  # a chance that is asked for


class Histogram(NamedTuple):
    label: str
    chances: Sequence[float]  # P(0), P(1), ...
    mean: float
    shown_mean: str
    headline: str = ""


class Gain(Struct, frozen=True):
    label: str
    percent: float | None  # None if there is no figure to measure it from
    figure: str


class Gains(Struct, frozen=True):
    groups: Sequence[tuple[str, Sequence[Gain]]]  # each under its heading
    label: str = "Change in worth per point"


Chart = HeatMap | Lines | Gains | Sequence[Histogram | Formation]
Record = Mapping[str, str | float | None]


class Report(Protocol):
    """An answer in each shape that a format needs. Only the shapes asked for are made."""

    def page(self) -> Page: ...

    def document(self) -> Mapping[str, Any]:
        """Returns the answer as it is written in JSON."""

    def records(self) -> Sequence[Record]:
        """Returns the answer's rows as they are written in CSV."""

    def chart(self) -> Chart: ...
