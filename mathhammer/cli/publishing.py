"""Takes a report to the format and the picture that were asked for."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mathhammer.cli.options import format_option
from mathhammer.cli.output import Destination, tell
from mathhammer.errors import InputError
from mathhammer.saving import check_apart, check_writable, write_whole

if TYPE_CHECKING:
    from mathhammer.reading.questions.library import Files
    from mathhammer.report.page import Report

_FORMATS = ("table", "json", "csv", "markdown", "html")
WITH_LINE = (*_FORMATS, "line")  # for one attack or fight
_PICTURES = (".png", ".svg")
_NOT_FOR_OUTPUT = {
    _PICTURES: "a picture is drawn with --plot.",
    (".xlsx", ".xls", ".ods"): "name a .csv file, which any spreadsheet opens.",
    (".pdf",): "name an .html file, and print it from a browser.",
}

Format = Annotated[str | None, format_option(_FORMATS)]
FormatOrLine = Annotated[str | None, format_option(WITH_LINE)]
Plot = Annotated[
    str | None, typer.Option("--plot", metavar="FILE", help="Also draw a chart: .png or .svg.")
]


class Publisher:
    """Checked when it is made, so that a long run is never wasted."""

    def __init__(
        self,
        format: str | None,
        output: str | None,
        plot: str | None = None,
        formats: tuple[str, ...] = _FORMATS,
    ) -> None:
        for suffixes, cure in _NOT_FOR_OUTPUT.items():
            if output and output.lower().endswith(suffixes):
                raise InputError(f"--output {output}: {cure}")
        self._destination = Destination(format, output, formats)
        self.is_json = self._destination.format == "json"
        self._plot = None if plot is None else _plot_path(plot)

    def spare(self, files: "Files") -> None:
        """Call it once the question is read."""
        check_apart([self._destination.path], files.opened)

    def publish(self, report: "Report") -> None:
        self._write(report)
        if self._plot:
            from mathhammer.report.plots import picture

            drawn = picture(report.page(), report.chart(), self._plot.suffix[1:].lower())
            write_whole(self._plot, drawn.data)
            if drawn.lacks_letters:
                tell(["The chart's font lacks some letters. An .svg uses your browser's fonts."])

    def _write(self, report: "Report") -> None:
        # Each format is imported only when used, to keep a quick question quick.
        destination = self._destination
        match destination.format:
            case "json":
                destination.write_json(report.document())
            case "csv":
                from mathhammer.report.spreadsheet import spreadsheet

                text = spreadsheet(report.records())
                # Without a byte order mark, Excel reads a file in the local code page.
                destination.write("\ufeff" * bool(destination.path and not text.isascii()) + text)
                tell(report.page().notes)
            case "line":
                from mathhammer.report.attack import AttackReport
                from mathhammer.report.rules import omissions

                assert isinstance(report, AttackReport)
                destination.write(report.line() + "\n")
                tell(omissions(report.result), "")
                tell(report.page().notes)
            case "markdown":
                from mathhammer.report.markdown import markdown

                destination.write(markdown(report.page()))
            case "html":
                from mathhammer.report.webpage import webpage

                destination.write(webpage(report.page()))
            case _:
                from mathhammer.report.screen import screen

                page = report.page()
                destination.draw(screen(page))
                tell(page.notes)


def _plot_path(file: str) -> Path:
    path = Path(file)
    if path.suffix.lower() not in _PICTURES:
        raise InputError(f"--plot {file}: name a .png or .svg file.")
    if find_spec("matplotlib") is None:
        raise InputError(
            '--plot needs matplotlib. In your clone of mathhammer, run: pip install ".[plot]"'
        )
    check_writable(path)
    return path
