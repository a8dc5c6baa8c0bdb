"""Keeps users' text as text in Markdown."""

import re
from collections.abc import Iterable, Sequence

_SPECIAL = re.compile(r"[\\`*_\[\]|~#!$]")


def markdown_text(text: str) -> str:
    escaped = _SPECIAL.sub(r"\\\g<0>", text)
    return escaped.replace("&", "&amp;").replace("<", "&lt;")


def markdown_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1
) -> str:
    """Cells must be Markdown already. Columns are padded, so it reads as plain text too."""
    lines = [list(headings), *map(list, rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    rule = ["-" * (w - 1) + ("-" if at < text_columns else ":") for at, w in enumerate(widths)]
    lines.insert(1, rule)

    def padded(cells: list[str]) -> Iterable[str]:
        for at, (cell, width) in enumerate(zip(cells, widths, strict=True)):
            yield cell.ljust(width) if at < text_columns else cell.rjust(width)

    return "\n".join(f"| {' | '.join(padded(line))} |" for line in lines)
