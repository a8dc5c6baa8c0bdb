"""A page as one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterable, Sequence
from html import escape

from mathhammer.report.formation import formation_text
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

_STYLE = """
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2321; --faint: #56615d;
  --rule: #d5dbd8; --hot: 52 178 128; --warning: #8a5a00; }
@media (prefers-color-scheme: dark) { :root { --paper: #141817; --ink: #eef2f0;
  --faint: #a3aeaa; --rule: #343d3a; --hot: 22 128 88; --warning: #e8b550; } }
body { margin: 2rem auto; padding: 0 1rem; width: fit-content; max-width: calc(100% - 2rem);
  background: var(--paper); color: var(--ink); font: 16px/1.45 system-ui, sans-serif;
  print-color-adjust: exact; }
h1, p, ul, dl { max-width: 50rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 0 0 .5rem; }
h2 { font-size: 1rem; margin: 1.5rem 0 .3rem; }
p, ul { margin: .3rem 0; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 0 1rem; margin: 0; }
dd { margin: 0; }
dl + p { margin-top: 1rem; }
.rules, details { margin-top: 1.5rem; }
summary { cursor: pointer; color: var(--faint); }
pre { overflow: auto; line-height: 1.2; }
dt, small, footer, .key { color: var(--faint); }
footer, .key { font-size: .85rem; }
footer, .scroll { margin: 1.5rem 0 1rem; }
h2 + .scroll { margin-top: 0; }
.key { margin: -.5rem 0 1rem; }
.scroll { overflow: auto; max-height: 90vh; /* a shadow shows that there is more to the right */
  background: linear-gradient(var(--paper), var(--paper)) right / 1rem 100% no-repeat local,
    linear-gradient(to left, #8887, transparent) right / .7rem 100% no-repeat; }
.warning { color: var(--warning); }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; text-align: right; border-bottom: 1px solid var(--rule); }
td { white-space: nowrap; }
thead th { vertical-align: bottom; position: sticky; top: 0; background: var(--paper); }
.text { text-align: left; white-space: normal; }
.text small { display: block; }
.heat tbody th { position: sticky; left: 0; background: var(--paper); font-weight: normal;
  min-width: 11rem; max-width: 20rem; overflow-wrap: break-word; }
.heat .indented { padding-left: 1.8rem; }
.heat td { background: rgb(var(--hot) / var(--heat, 0)); }
.heat td small { display: block; color: inherit; font-weight: normal; }
.heat td span::after { content: "*"; visibility: hidden; }
.heat td.best { font-weight: bold; }
.heat td.best span::after { visibility: visible; }
.bars td, .bars th { border: 0; padding-block: .1rem; }
.bars td:last-child { width: 26rem; }
.bar { height: 1rem; background: rgb(var(--hot)); }
@media (max-width: 36rem) {
  body { margin-block: 1rem; padding: 0 .6rem; max-width: calc(100% - 1.2rem); font-size: 14px; }
  h1 { font-size: 1.2rem; }
  table { font-size: 13px; }
  thead th { font-size: 11px; }
  h2 { font-size: .9rem; }
  th { padding-inline: .2rem; }
  td { padding-inline: .45rem .2rem; white-space: normal; }
  .heat tbody th { min-width: 6.5rem; max-width: 9rem; }
  .heat .indented { padding-left: .9rem; }
  ul { padding-left: 1.2rem; }
}
"""


def webpage(page: Page) -> str:
    details = "\n".join(map(_block, page.details))
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", page.title),
        f"<style>{_STYLE}</style>\n</head>\n<body>",
        _tag("h1", page.title),
        _facts(page.facts),
        *map(_block, page.blocks),
        _facts(page.rules, "rules"),
        _remarks("Not applied", page.not_applied, "warning"),
        _remarks("Notes", page.notes),
        f"<details><summary>Every rule and choice</summary>{details}</details>" * bool(details),
        _tag("footer", page.footer),
        "</body>\n</html>\n",
    ]
    # In ASCII, the page survives a redirect from a console of any encoding.
    return "\n".join(filter(None, parts)).encode("ascii", "xmlcharrefreplace").decode()


def _block(block: Block) -> str:
    match block:
        case Table(headings, rows, text_columns, title):
            cells = (
                "".join(_cell(cell, at < text_columns) for at, cell in enumerate(row))
                for row in rows
            )
            return _tag("h2", title) * bool(title) + _table(headings, cells, text_columns)
        case HeatMap(headings, heat_rows, title):
            lines = (
                _tag("th", label, "text" + " indented" * indented) + "".join(map(_entry, entries))
                for label, entries, indented in heat_rows
            )
            key = _tag("p", f"* {BEST}", "key") * block.marks_best
            return _table([title, *headings], lines, 1, "heat") + key
        case Bars(title, bars):
            drawn = (
                f"{_tag('th', label)}{_tag('td', figure)}"
                f'<td><div class="bar" style="width:{share:.1%}"></div></td>'
                for label, share, figure in bars
            )
            return _tag("h2", title) + _table([], drawn, 0, "bars")
        case Formation(title, diagram):
            return _tag("h2", title) + _tag("pre", as_plain_text(formation_text(diagram)))
        case Sentences(sentences, title):
            if title:
                return _remarks(title, sentences)
            return "\n".join(_tag("p", sentence) for sentence in sentences)


def _facts(facts: Sequence[tuple[str, str]], classes: str = "") -> str:
    items = "".join(_tag("dt", label) + _tag("dd", text) for label, text in facts)
    return f"<dl{_classes(classes)}>{items}</dl>" * bool(items)


def _tag(name: str, text: str, classes: str = "") -> str:
    return f"<{name}{_classes(classes)}>{escape(text)}</{name}>"


def _classes(classes: str) -> str:
    return f' class="{classes}"' if classes else ""


def _table(headings: Sequence[str], rows: Iterable[str], text_columns: int, kind: str = "") -> str:
    head = "".join(_tag("th", h, "text" * (at < text_columns)) for at, h in enumerate(headings))
    head = f"<thead><tr>{head}</tr></thead>\n" * bool(head)
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return (
        f'<div class="scroll"><table{_classes(kind)}>\n{head}<tbody>\n{body}</tbody></table></div>'
    )


def _cell(cell: Cell, is_text: bool) -> str:
    text = _tag("strong", cell.text) if cell.strong else escape(cell.text)
    detail = _tag("small", cell.detail) * bool(cell.detail)
    return f"<td{_classes('text' * is_text)}>{text}{detail}</td>"


def _entry(entry: Entry) -> str:
    gain = _tag("small", f"({entry.gain})") * bool(entry.gain)
    heat = f' style="--heat:{entry.heat or 0:.2f}"'
    return f"<td{_classes('best' * entry.best)}{heat}>{_tag('span', entry.figure)}{gain}</td>"


def _remarks(label: str, lines: Sequence[str], classes: str = "") -> str:
    items = "".join(_tag("li", line) for line in lines)
    return f"{_tag('h2', label, classes)}<ul>{items}</ul>" if lines else ""
