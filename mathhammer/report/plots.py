"""A chart as a PNG or SVG picture. Importing this needs matplotlib, the extra `plot`."""

import textwrap
import warnings
from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate, cycle
from math import ceil, isnan, nan

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.ticker import MaxNLocator
from msgspec import Struct
from msgspec.structs import replace

from mathhammer.data_version import SHORT_CREDIT
from mathhammer.report.formation import draw_formation
from mathhammer.report.metrics import ERROR_KEY
from mathhammer.report.page import (
    BEST,
    Chart,
    Formation,
    Gains,
    HeatMap,
    Histogram,
    Lines,
    Page,
    Sentences,
)
from mathhammer.results.digits import significant

_GREEN, _GREY, _BLUE, _RED = "#34b280", "#56615d", "#0072b2", "#d55e00"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_WIDE_FONTS = ("Noto Sans CJK JP", "Hiragino Sans", "PingFang SC", "Yu Gothic", "Malgun Gothic")
_STYLE = {
    "text.parse_math": False,  # a $ in a name is a dollar
    "svg.fonttype": "none",
    "svg.hashsalt": "mathhammer",  # the same answer gives the same file
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e4e8e6",
    "legend.frameon": False,
    "figure.constrained_layout.w_pad": 0.1,
    "figure.constrained_layout.h_pad": 0.07,
}
_WIDTH, _DPI = 8.0, 130  # inches, and dots in each
_LETTER = 0.08  # inches, at 10 points
_MOST_FIGURES = (60, 24)  # rows and columns of a heat map that has its figures written in
_MOST_LABELS = 120
_LONGEST_WORD = 40  # letters: a longer one is no word, and would crowd out the chart
_MOST_REMARKS = 5
_UNSEEN = 0.0005  # a tail of the distribution that would be too low to see


class Picture(Struct, frozen=True):
    data: bytes
    lacks_letters: bool


def picture(page: Page, chart: Chart, kind: str) -> Picture:
    """`page` gives the title and the small print. `kind` is "png" or "svg"."""
    fonts = ["DejaVu Sans", *(f for f in _WIDE_FONTS if f in fontManager.get_font_names())]
    style = _STYLE | {"font.family": [*fonts, "sans-serif"]}
    with matplotlib.style.context(["default", style]), warnings.catch_warnings(record=True) as met:
        warnings.simplefilter("always")
        figure = Figure(layout="constrained")
        if isinstance(chart, HeatMap):
            _heat_map(figure, chart)
            page = replace(page, title=chart.caption or page.title)
        elif isinstance(chart, Lines):
            _lines(figure, chart)
            page = replace(page, title=chart.title)
        elif isinstance(chart, Gains):
            _gains(figure, chart)
        else:
            _panels(figure, chart)
        _caption(figure, page, _key(page, chart) if isinstance(chart, HeatMap) else [])
        file = BytesIO()
        figure.savefig(file, format=kind, dpi=_DPI, metadata={"Date": None})
    lacks_letters = kind == "png" and any("Glyph" in str(warning.message) for warning in met)
    return Picture(file.getvalue(), lacks_letters)


def _key(page: Page, chart: HeatMap) -> list[str]:
    """Returns a heat map's key.

    Where cells have no room for figures, the verdict gives the scale.
    """
    key = [f"* {BEST}"] * chart.marks_best
    if not _has_room_for_figures(chart):
        verdict = [block.lines[0] for block in page.blocks if isinstance(block, Sentences)]
        key.append(" ".join(("Darker is more.", *verdict)))
    return key


def _has_room_for_figures(chart: HeatMap) -> bool:
    return len(chart.rows) <= _MOST_FIGURES[0] and len(chart.headings) <= _MOST_FIGURES[1]


def _caption(figure: Figure, page: Page, key: Sequence[str]) -> None:
    width, height = figure.get_size_inches()
    lines = [f"{_in_sentences(page.facts)} {page.method.removesuffix(ERROR_KEY)}", *key]
    lines += [f"Data of {page.data.day}. {SHORT_CREDIT}"] if page.data else []
    lines += [_in_sentences(page.rules)] * bool(page.rules)
    if page.not_applied:
        more = len(page.not_applied) - _MOST_REMARKS
        named = [*page.not_applied[:_MOST_REMARKS], *[f"and {more} more"] * (more > 0)]
        lines.append(f"Not applied: {'; '.join(named)}.")
    small = "\n".join(_wrapped(line, int(width * 15), 6) for line in lines)
    title = _wrapped(page.title, int(width * 8.5), 3)
    figure.suptitle(title, x=0.012, ha="left", fontsize=13, fontweight="bold")
    figure.supxlabel(small, x=0.012, ha="left", fontsize=8, color=_GREY)
    figure.set_size_inches(
        width, height + 0.75 + 0.14 * small.count("\n") + 0.2 * title.count("\n")
    )


def _in_sentences(facts: Sequence[tuple[str, str]]) -> str:
    joined = "".join(
        (f". {label}: " if label else "; ") + text.removesuffix(".") for label, text in facts
    )
    return joined[2:] + "."


def _panels(figure: Figure, panels: Sequence[Histogram | Formation]) -> None:
    across = min(2, len(panels))
    down = ceil(len(panels) / across)
    figure.set_size_inches(_WIDTH, 3.2 * down)
    for at, panel in enumerate(panels):
        axes = figure.add_subplot(down, across, at + 1)
        if isinstance(panel, Formation):
            draw_formation(axes, panel.diagram)
            axes.set_title(f"{_wrapped(panel.title, 36)}\n{axes.get_title()}", fontsize=10)
        else:
            _histogram(axes, panel)


def _histogram(axes: Axes, histogram: Histogram) -> None:
    label, chances, mean, shown_mean, headline = histogram
    seen = [
        count
        for count, total in enumerate(accumulate(chances))
        if total > _UNSEEN and total - chances[count] < 1 - _UNSEEN
    ]
    exactly, at_least = [chances[n] for n in seen], [sum(chances[n:]) for n in seen]
    axes.bar(seen, exactly, 0.85 if len(seen) < 60 else 1, fc=_GREEN, label="Exactly")
    axes.plot(seen, at_least, color=_BLUE, marker="o" * (len(seen) < 40), ms=4, label="At least")
    # The curve leaves the top right corner free, unless the most is also the likeliest.
    axes.legend(loc="center left" if at_least[len(seen) * 2 // 3] > 0.7 else "upper right")
    axes.set_title(_wrapped(headline, 40, 3), loc="left", fontsize=11)
    axes.axvline(mean, color=_GREY, linestyle="--", linewidth=1)
    axes.set_xlim(seen[0] - 0.7, max(seen[-1], seen[0] + 1) + 0.7)
    axes.set(xlabel=f"{label} (mean {shown_mean})", ylabel="Chance", ylim=(0, 1.04))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percent)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")


def _lines(figure: Figure, chart: Lines) -> None:
    labels = [
        _wrapped(label + " (no figure)" * all(map(isnan, values)), 30, 4)
        for label, values in chart.series
    ]
    legend_height = sum(0.17 * label.count("\n") + 0.24 for label in labels)
    figure.set_size_inches(_WIDTH + 1, max(4.0, legend_height + 0.75))
    axes = figure.add_subplot()
    # Markers are hollow and unlike, so that lines which coincide can still be seen.
    every = ceil(len(chart.xs) / 30)
    drawn = [
        axes.plot(chart.xs, series.values, color=colour, marker=mark, mfc="none", markevery=every)
        for series, colour, mark in zip(chart.series, cycle(_COLOURS), cycle("os^Dvx+*"))
    ]
    if chart.goal is not None:
        drawn.append([axes.axhline(chart.goal, color=_GREY, linestyle="--", linewidth=1)])
        labels.append(f"Wanted: {_percent(chart.goal, 0)}")
    axes.legend([line for (line,) in drawn], labels, loc="upper left", bbox_to_anchor=(1, 1))
    axes.set(xlabel=_wrapped(chart.x_label, 60, 2), ylabel=chart.y_label, ylim=(0, None))
    if chart.ticks:
        step = ceil(len(chart.xs) * (2 + max(map(len, chart.ticks))) / 66)
        axes.set_xticks(chart.xs[::step], chart.ticks[::step])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    if chart.chances:
        axes.yaxis.set_major_formatter(_percent)
    axes.grid()


def _gains(figure: Figure, chart: Gains) -> None:
    """A bar for each unit, to the right for a gain, with all the groups on one scale."""
    if not chart.groups:
        figure.set_size_inches(_WIDTH, 0.6)
        figure.text(0.5, 0.5, "No unit gained or lost.", ha="center", va="center")
        return
    groups = [(heading, gains[:_MOST_LABELS]) for heading, gains in chart.groups]
    heights = [len(gains) for _, gains in groups]
    labels = {gain.label: _wrapped(gain.label, 48, 4) for _, gains in groups for gain in gains}
    row = 0.18 * max(2, *(label.count("\n") + 1 for label in labels.values()))
    figure.set_size_inches(_WIDTH, row * sum(heights) + 0.42 * len(groups) + 0.4)
    panels = figure.subplots(len(groups), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    reach = 1.3 * max(1, *(abs(gain.percent or 0) for _, gains in groups for gain in gains))
    for axes, (heading, gains) in zip(panels, groups, strict=True):
        sizes = [gain.percent or 0 for gain in gains]
        colours = [_GREEN if size >= 0 else _RED for size in sizes]
        bars = axes.barh(range(len(gains)), sizes, 0.7, color=colours)
        axes.bar_label(bars, [gain.figure for gain in gains], padding=4)
        axes.set_yticks(range(len(gains)), [labels[gain.label] for gain in gains])
        axes.set(xlim=(-reach, reach), ylim=(len(gains) - 0.5, -0.5))
        axes.set_title(heading, loc="left", fontsize=11)
        axes.axvline(0, color=_GREY, linewidth=1)
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0)
        axes.grid(axis="x")
    panels[-1].set_xlabel(chart.label)
    panels[-1].xaxis.set_major_formatter(lambda percent, _: f"{percent:+g}%" if percent else "0")


def _heat_map(figure: Figure, chart: HeatMap) -> None:
    down, across = len(chart.rows), len(chart.headings)
    written = _has_room_for_figures(chart)
    depth = 2 if written else 1
    labels = [_wrapped("↳ " * row.indented + row.label, 32, depth) for row in chart.rows]
    headings = [_wrapped(text, 12, 4) if written else _wrapped(text, 32) for text in chart.headings]
    if written:
        tall = any("\n" in label for label in labels) or any(row.indented for row in chart.rows)
        size = (across * max(0.7, _widest(headings) + 0.12), down * (0.44 if tall else 0.34))
        top = 0.17 * max(heading.count("\n") + 1 for heading in headings)
    else:
        size = (0.18 * min(across, _MOST_LABELS), 0.18 * min(down, _MOST_LABELS))
        top = _widest(headings)
    figure.set_size_inches(max(6.0, size[0] + _widest(labels) + 0.3), size[1] + top + 0.25)

    axes = figure.add_subplot()
    heats = [[nan if e.heat is None else e.heat for e in row.entries] for row in chart.rows]
    shades = LinearSegmentedColormap.from_list("heat", ["#f6faf8", _GREEN])
    axes.imshow(heats, shades, vmin=0, vmax=1, aspect="auto", interpolation="none")
    x_step, y_step = ceil(across / _MOST_LABELS), ceil(down / _MOST_LABELS)
    axes.set_xticks(range(0, across, x_step), headings[::x_step], rotation=0 if written else 90)
    axes.set_yticks(range(0, down, y_step), labels[::y_step])
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    for y, row in enumerate(chart.rows):
        for x, entry in enumerate(row.entries):
            text = "*" * entry.best
            if written:
                text = entry.figure + text + f"\n({entry.gain})" * bool(entry.gain)
            if text:
                weight = "bold" if entry.best else "normal"
                axes.text(x, y, text, ha="center", va="center", weight=weight, in_layout=False)


def _percent(chance: float, _: float) -> str:
    return f"{significant(100 * chance, 4)}%"


def _wrapped(text: str, width: int, most_lines: int = 1) -> str:
    """A long text loses its middle, since names that are alike tend to differ at the end."""
    words = [w if len(w) <= _LONGEST_WORD else f"{w[:18]}…{w[-18:]}" for w in text.split(" ")]
    lines = textwrap.wrap(" ".join(words), width, break_long_words=False, break_on_hyphens=False)
    if len(lines) > most_lines:
        first, *middle, last = " ".join(lines[most_lines - 1 :]).split(" ")
        gap = ["…"] * bool(middle)
        while middle and len(" ".join((first, *gap, *middle, last))) > width:
            del middle[0]
        lines[most_lines - 1 :] = [" ".join((first, *gap, *middle, last))]
    return "\n".join(lines)


def _widest(labels: Sequence[str]) -> float:
    return _LETTER * max(len(line) for label in labels for line in label.split("\n"))
