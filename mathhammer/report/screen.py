"""A page in the terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from mathhammer.report.page import (
    BEST,
    Bars,
    Block,
    Cell,
    Formation,
    HeatMap,
    Page,
    Sentences,
    Table,
)
from mathhammer.report.terminal import BarChart, labelled, paragraphs, table, under_one_label


def screen(page: Page) -> RenderableType:
    """Draws a page for the terminal, without its notes, which go to standard error."""
    marked = any(isinstance(block, HeatMap) and block.marks_best for block in page.blocks)
    return paragraphs(
        Group(Text(page.title, "bold"), labelled(page.facts)),
        *map(_block, page.blocks),
        _remarks(page),
        Text(f"* {BEST}\n" * marked + page.dated_method, "dim"),
    )


def _remarks(page: Page) -> RenderableType | None:
    rows = [*page.rules, *under_one_label("Not applied", page.not_applied)]
    return labelled(rows, "yellow") if rows else None


def _block(block: Block) -> RenderableType:
    match block:
        case Table(headings, rows, text_columns, title):
            grid = table(*headings, text_columns=text_columns)
            for row in rows:
                grid.add_row(*map(_cell, row))
            return Group(Text(title, "bold"), grid) if title else grid
        case HeatMap():
            from mathhammer.report.heat_table import HeatTable

            return HeatTable(block)
        case Bars(title, bars):
            return BarChart(title, bars)
        case Formation(title, diagram):
            from mathhammer.report.formation import formation_text

            return Group(Text(title, "bold"), formation_text(diagram))
        case Sentences(lines, title):
            return Group(*[Text(title, "bold")] * bool(title), Text("\n".join(lines)))


def _cell(cell: Cell) -> Text:
    parts = ((cell.text, "bold" * cell.strong), (cell.detail, "dim"))
    return Text("\n").join(Text(text, style) for text, style in parts if text)
