"""The manual's examples run, and print what the manual says they print."""

import doctest
import importlib.util
import io
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from mathhammer import limits
from mathhammer.analysis.play.session import Session
from mathhammer.report.game import Answers
from mathhammer.results.attack import METRICS
from tests import rosters

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("C*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
STORED = Path(__file__).parent / "stored"
EXTRAS = {"--plot": "matplotlib"}
LONG_SEARCH = re.compile(r"(?m)^mathhammer .*(--improve|--leaders|--enhancements|--cp)")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that examples name: a stand-in, or the page's own listing."""

    def lay(page):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.stdin", io.StringIO())
        text = page.read_text(encoding="utf-8")
        for name in ("army.yaml", "targets.yaml"):
            if f"--output {name}" not in text:
                shutil.copy(STORED / "profiles.yaml", name)
        roster = rosters.roster(rosters.squad())
        Path("mine.rosz").write_bytes(rosters.zipped(rosters.as_xml(roster)))
        Path("theirs.json").write_text(json.dumps(roster), encoding="utf-8")
        shutil.copy(Path(__file__).parent / "lists" / "wtc-leading.txt", "list.txt")
        shutil.copytree(ROOT / "docs/lists", "docs/lists")
        for listing in blocks(page, "yaml"):
            if named := re.match(r"# (\w+\.yaml)\n", listing):
                Path(named[1]).write_text(listing, encoding="utf-8")

    return lay


def run_commands(page, run, *, long_searches):
    for command in (line for block in blocks(page, "sh") for line in block.splitlines()):
        needed = [module for word, module in EXTRAS.items() if word in command]
        is_wanted = command.startswith("mathhammer ") and (
            bool(LONG_SEARCH.match(command)) == long_searches
        )
        if is_wanted and all(map(importlib.util.find_spec, needed)):
            status, _, stderr = run(*shlex.split(command, comments=True)[1:])
            assert status == 0, f"{command}\n{stderr}"


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if LONG_SEARCH.search(page.read_text(encoding="utf-8"))],
    ids=lambda page: page.name,
)
def test_the_long_searches_run(page, desk, run):
    desk(page)
    run_commands(page, run, long_searches=True)


@each_page
def test_the_commands_run_and_print_what_is_shown(page, desk, run, pytestconfig):
    desk(page)
    run_commands(page, run, long_searches=False)
    for session in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ mathhammer (.*)\n((?:(?!\$ ).*\n)*)", session):
            printed, prompt = run(*shlex.split(command)).stdout, f"$ mathhammer {command}\n"
            if printed and pytestconfig.getoption("--rewrite-examples"):
                text = page.read_text(encoding="utf-8")
                page.write_text(text.replace(prompt + shown, prompt + printed), encoding="utf-8")
            else:
                assert printed == shown, command


@pytest.mark.parametrize("page", [ROOT / "README.md", ROOT / "docs/game.md"], ids=lambda p: p.name)
def test_the_game_goes_as_it_is_shown(page, desk, pytestconfig):
    desk(page)
    (shown,) = blocks(page, "text")
    session = Session.start("docs/lists/marines.txt", "docs/lists/necrons.txt", None, {})
    printed = ""
    for line in re.findall(r"(?m)^turn \d: (.*)", shown):
        printed += f"turn {session.game.history.now.turn}: {line}\n"
        printed += "".join(f"{each}\n" for each in Answers(70).lines(session.run(line)))
    if pytestconfig.getoption("--rewrite-examples"):
        page.write_text(page.read_text(encoding="utf-8").replace(shown, printed), encoding="utf-8")
    else:
        assert printed == shown


@each_page
def test_the_python_examples_give_what_is_shown(page):
    for example in blocks(page, "pycon"):
        test = doctest.DocTestParser().get_doctest(example, {}, page.name, str(page), 0)
        assert not doctest.DocTestRunner().run(test).failed


@each_page
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for target, anchor in re.findall(r"]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


LIMITS = {
    "MODELS": "Models in a target",
    "WOUNDS": "Wounds of one model",
    "FIGURE": "Any other characteristic",
    "POINTS": "Points of one unit",
    "DICE": "Dice in one roll",
    "ATTACKS": "Attacks of one unit",
    "POOL": "Dice in hand",
    "WEAPON_LINES": "Weapon lines",
    "STATES": "States of one side",
    "TRIALS": "Trials",
    "THREADS": "Threads",
    "CELLS": "Cells in a comparison",
    "CLUSTER_CELLS": "Cells, on your own executor",
    "SWEEP_VALUES": "Values of one sweep",
    "ROUNDS": "Rounds of a fight",
    "LOADOUTS": "Loadouts of one unit",
    "ARMY_UNITS": "Units that `commit`",
    "ALLOCATION_UNITS": "Units on each side of `allocate`",
    "OPPONENTS": "Opponents of `matchup`",
    "IMPROVE_OPPONENTS": "The same, with `--improve`",
    "TABLE_WOUNDS": "Wounds of a target of `commit`",
    "TEXT": "Characters in a name",
    "FILE_BYTES": "Bytes in a profile file",
    "ROSTER_BYTES": "Bytes in a roster",
    "DATACARDS_BYTES": "Bytes in one of the files that `update` reads",
    "FAULTS": "Faults reported",
    "NESTING": "Depth of nesting",
    "VALUES": "Values in a YAML file",
}


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_each_limit_is_stated_in_its_own_row(name):
    page = (ROOT / "docs/reference/limits.md").read_text(encoding="utf-8")
    stated = re.findall(rf"(?m)^\| {re.escape(LIMITS[name])}[^|]*\| ([\d,]+) \|", page)
    assert stated == [f"{getattr(limits, name):,}"]


def test_every_metric_is_explained():
    page = (ROOT / "docs/reference/attack.md").read_text(encoding="utf-8")
    assert [name for name in METRICS if f"`{name.removeprefix('self_')}`" not in page] == []
