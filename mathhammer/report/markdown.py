"""A page as Markdown, for chat and forums."""

from collections.abc import Iterable, Iterator

from mathhammer.report.formation import formation_text
from mathhammer.report.markup import markdown_table, markdown_text
from mathhammer.report.page import (
    BEST,
    Bars,
    Block,
    Cell,
    Entry,
    Formation,
    HeatMap,
    Page,
    Sentences,
    Table,
)
from mathhammer.report.terminal import as_plain_text

_BAR_WIDTH = 20


def markdown(page: Page) -> str:
    facts = (
        f"- {label}: {markdown_text(text)}" if label else f"  - {markdown_text(text)}"
        for label, text in (*page.facts, *page.rules)
    )
    parts = [f"### {markdown_text(page.title)}", "\n".join(facts)]
    parts += [part for block in page.blocks for part in _block(block)]
    for label, lines in (("Not applied", page.not_applied), ("Notes", page.notes)):
        if lines:
            parts += [f"**{label}**", _bullets(lines)]
    return "\n\n".join([*parts, markdown_text(page.footer)]) + "\n"


def _block(block: Block) -> Iterator[str]:
    match block:
        case Table(headings, rows, text_columns, title):
            if title:
                yield f"**{markdown_text(title)}**"
            cells = ([_cell(cell) for cell in row] for row in rows)
            yield markdown_table([*map(markdown_text, headings)], cells, text_columns)
        case HeatMap(headings, heat_rows, title):
            lines = (
                ["↳ " * indented + markdown_text(label), *map(_entry, entries)]
                for label, entries, indented in heat_rows
            )
            yield markdown_table([title, *map(markdown_text, headings)], lines)
            if block.marks_best:
                yield f"Bold {BEST}"
        case Bars(title, bars):
            yield f"**{markdown_text(title)}**"
            drawn = (
                [markdown_text(label), markdown_text(figure), "█" * round(_BAR_WIDTH * share)]
                for label, share, figure in bars
            )
            yield markdown_table(["", "Chance", ""], drawn, text_columns=3)
        case Formation(title, diagram):
            yield f"**{markdown_text(title)}**"
            yield f"```\n{as_plain_text(formation_text(diagram))}\n```"
        case Sentences(sentences, title):
            if title:
                yield f"**{markdown_text(title)}**"
            yield _bullets(sentences) if sentences[1:] else markdown_text(sentences[0])


def _bullets(lines: Iterable[str]) -> str:
    """An indented line is nested under the one before."""
    return "\n".join(
        "  " * line.startswith("  ") + f"- {markdown_text(line.lstrip())}" for line in lines
    )


def _cell(cell: Cell) -> str:
    text = f"**{markdown_text(cell.text)}**" if cell.strong else markdown_text(cell.text)
    return ": ".join(filter(None, (text, markdown_text(cell.detail))))


def _entry(entry: Entry) -> str:
    figure = f"**{entry.figure}**" if entry.best else entry.figure
    return figure + f" ({entry.gain})" * bool(entry.gain)
