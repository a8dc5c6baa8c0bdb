"""CSV, Markdown, HTML and pictures."""

import csv
import dataclasses
import io
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from pytest import approx

from mathhammer import attack, compare
from mathhammer.cli.app import run
from mathhammer.cli.publishing import Publisher
from mathhammer.report.attack import AttackReport
from mathhammer.report.compare import CompareReport
from mathhammer.report.markup import markdown_text
from mathhammer.report.page import HeatMap
from mathhammer.results.attack import Diagram

GUN, TARGET = "2x BS4+ S4 D1 [anti-fly 2+]", "T4 W9"  # each shot wounds 1/2 x 1/2 of the time
NAMES = ["=1+1", "@x", "-2 squad", "<b>A|B</b> & $x^$", "戦術分隊"]
ATTACK = ["attack", GUN, TARGET, "--exact", "--edition", "10e"]
COMPARE = ["compare", "army.yaml", "--vs", TARGET, "--exact"]


@pytest.fixture(autouse=True)
def army(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    weapons = "".join(f'  "{name}": A{at + 1} {GUN[3:]}\n' for at, name in enumerate(NAMES))
    Path("army.yaml").write_text(f"edition: 10e\nweapons:\n{weapons}", encoding="utf-8")


@pytest.fixture
def printed(capsys):
    def output(*arguments):
        assert run(arguments) == 0
        return capsys.readouterr().out

    return output


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, text):
        self.texts.append(text)


@pytest.mark.parametrize("command", [ATTACK, COMPARE])
@pytest.mark.parametrize("format", ["table", "json", "csv", "markdown", "html"])
def test_every_format_states_the_edition_and_what_was_not_applied(printed, command, format):
    text = " ".join(printed(*command, "--format", format).split())
    assert "10e" in text
    assert "the target is not fly" in text


@pytest.mark.parametrize(
    ("file", "start"),
    [("a.csv", "edition,"), ("a.MD", "### "), ("a.html", "<!DOCTYPE"), ("a.json", "{")],
)
def test_the_suffix_chooses_the_format(printed, file, start):
    assert printed(*ATTACK, "--output", file) == ""
    assert Path(file).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize("format", ["table", "markdown", "html"])
def test_explain_shows_in_every_page(printed, format):
    assert "S4 against T4" in printed(*ATTACK, "--format", format, "--explain")
    assert "S4 against T4" not in printed(*ATTACK, "--format", format)


@pytest.mark.parametrize("format", ["table", "markdown", "html"])
def test_a_marker_is_drawn_in_the_explanation_and_the_picture(capsys, format):
    pytest.importorskip("matplotlib")
    square = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    diagram = Diagram(((0, 0), (2, 0)), (1.0, None), (0, 0), square, (0.83, 0.37))
    result = attack(GUN, TARGET, exact=True)
    result = dataclasses.replace(result, weapons=(replace(result.weapons[0], diagram=diagram),))
    Publisher(format, None, "a.svg").publish(AttackReport(result, explain=True))
    assert "37%" in capsys.readouterr().out
    assert "37%" in Path("a.svg").read_text(encoding="utf-8")


def test_csv_is_unrounded(printed):
    (row,) = rows(printed("attack", "BS3+ S4 D1", TARGET, "--exact", "--format", "csv"))
    assert (row["engine"], row["trials"], float(row["damage_stderr"])) == ("exact", "", 0)
    assert float(row["damage_mean"]) == approx(2 / 3 * 1 / 2, abs=1e-14)


def test_names_stay_text_in_a_spreadsheet_and_negative_numbers_stay_numbers(printed):
    found = rows(printed(*COMPARE, "--try=+1 to hit", "--target-try=-1 to be hit", "--format=csv"))
    assert [row["attacker"] for row in found[::3]] == ["'=1+1", "'@x", "'-2 squad", *NAMES[3:]]
    assert (found[1]["try"], found[2]["target_try"]) == ("'+1 to hit", "'-1 to be hit")
    assert float(found[2]["gain_mean"]) == approx(1 / 3 * 1 / 2 - 1 / 4)


def test_a_csv_file_tells_excel_its_encoding(printed):
    printed(*COMPARE, "--output", "a.csv")
    assert Path("a.csv").read_text(encoding="utf-8").startswith("\ufeffedition,")


def test_csv_has_the_metrics_that_only_some_rows_have(printed):
    both = [GUN, "hellblasters", "--weapon", "plasma incinerator (supercharge)", "--edition=10e"]
    plain, risky = rows(printed("compare", *both, "--vs", TARGET, "--exact", "--format=csv"))
    assert plain["self_slain_mean"] == ""
    assert float(risky["self_slain_mean"]) == approx(5 / 6)  # five tests, each failed on a 1


def test_markdown_keeps_names_in_their_cells(printed):
    lines = [" ".join(line.split()) for line in printed(*COMPARE, "--format=md").splitlines()]
    assert r"| &lt;b>A\|B&lt;/b> &amp; \$x^\$ | 1.00 |" in lines  # 4 x 1/4
    assert "| 戦術分隊 | **1.25** |" in lines


@pytest.mark.parametrize(
    ("text", "escaped"),
    [("1. Squad", r"1\. Squad"), ("- a", r"\- a"), ("> a", r"\> a"), ("+1 to hit", "+1 to hit")],
)
def test_a_name_opens_no_markdown_block(text, escaped):
    assert markdown_text(text) == escaped


def test_the_web_page_is_escaped_and_fetches_nothing(printed):
    text = printed(*COMPARE, "--format=html")
    page = Parsed(text)
    assert set(NAMES) <= set(page.texts)
    assert not page.tags & {"b", "script", "link", "img"}
    assert not page.attributes & {"src", "href"}
    assert "url(" not in text


def test_an_attack_is_drawn_as_its_distribution():
    (damage,) = AttackReport(attack(GUN, TARGET, exact=True)).chart()
    assert damage.chances[:3] == approx([9 / 16, 6 / 16, 1 / 16])


def test_a_few_rows_into_one_target_are_drawn_as_at_least_curves():
    chart = CompareReport(compare([GUN, "BS4+ S4 D1"], TARGET, exact=True)).chart()
    assert [line.values for line in chart.series] == [
        approx([1, 7 / 16, 1 / 16]),
        approx([1, 1 / 4, 0]),
    ]


def test_a_sweep_is_drawn_as_lines_in_order():
    chart = CompareReport(compare(GUN, TARGET, sweep="T=8,2,4", exact=True)).chart()
    assert chart.ticks == ["T2", "T4", "T8"]
    assert chart.series[0].values == approx([5 / 6, 1 / 2, 1 / 6])  # one hit, on average


@pytest.mark.parametrize(
    "options",
    [{"vs": [TARGET, "T5"]}, {"vs": TARGET, "metric": "hits"}, {"vs": TARGET, "sweep": ["T", "W"]}],
)
def test_anything_else_is_drawn_as_a_heat_map(options):
    assert isinstance(CompareReport(compare(GUN, exact=True, **options)).chart(), HeatMap)


@pytest.mark.parametrize("more", [[], ["--sweep", "T=3,4"], ["--vs", "T5 W9"]])
def test_a_picture_has_the_names_as_typed_and_the_small_print(printed, more):
    pytest.importorskip("matplotlib")
    printed(*COMPARE, *more, "--plot", "a.svg")
    text = " ".join(" ".join(ElementTree.parse("a.svg").getroot().itertext()).split())
    assert all(words in text for words in (*NAMES, "10e", "the target is not fly"))


def test_a_picture_comes_with_the_answer(printed):
    pytest.importorskip("matplotlib")
    assert "Damage" in printed(*ATTACK, "--plot", "a.PNG")
    assert Path("a.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--plot", "a.jpg"], ".png or .svg"),
        (["--plot", "a.png"], 'pip install ".[plot]"'),
        (["--output", "nowhere/a.csv"], "cannot be written"),
        (["--output", "a.png"], "--plot"),
        (["--output", "army.yaml"], "could replace your profiles"),
        (["--format", "cvs"], "not on offer"),
    ],
)
def test_a_bad_destination_is_refused_before_anything_is_read(
    capsys, monkeypatch, options, message
):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert run(["compare", "no such unit", *options]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["army.yaml"]


def test_an_unwritable_picture_is_refused_before_anything_is_read(capsys):
    pytest.importorskip("matplotlib")
    assert run(["attack", "no such unit", TARGET, "--plot", "nowhere/a.png"]) == 2
    assert "cannot be written" in capsys.readouterr().err


def test_matplotlib_is_loaded_only_for_a_picture():
    code = (
        f"import sys, mathhammer.cli.app as a; a.run({ATTACK}); print('matplotlib' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout.split()[-1] == b"False"
