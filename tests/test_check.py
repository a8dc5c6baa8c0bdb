"""`check`: typed expectations, baselines, sampled cases and the reports."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import mathhammer
from mathhammer.cli import app
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.reading.questions.library import bundled
from mathhammer.results.check import Change

# 12 attacks, 2/3 hit, 1/2 wound and 1/2 fail the save: 8 hits and exactly 2 damage.
VOLLEY = "attacker: 12x A1 BS3+ S4 AP-1 D1\n  target: 20x T4 Sv3+ W1"
# One attack of that volley deals 1/6 = 0.16666...
ONE_SHOT = "attacker: 1x A1 BS3+ S4 AP-1 D1\n  target: 1x T4 Sv3+ W1"


@pytest.fixture
def run(capsys):
    return lambda *arguments: (app.run(arguments), *capsys.readouterr())


@pytest.fixture
def suite(tmp_path):
    def write(*cases, top="edition: 10e"):
        path = tmp_path / "odds.yaml"
        path.write_text(f"{top}\ncases:\n" + "".join(f"- {case}\n" for case in cases))
        return path

    return write


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ("0.17", True),
        ("0.167", True),
        ("0.166", False),
        ("0.1670", False),
        ("1.667e-1", True),
        ("17%", True),
        ("16.6%", False),
        ("0", False),
        ("0.0", False),
        ('">= 0.16"', True),
        ('">= 0.17"', False),
        ('"<= 0.17"', True),
        ('"< 0.16"', False),
        ("0.1..0.2", True),
        ('"0.17..0.2"', False),
    ],
)
def test_a_figure_holds_to_its_last_typed_digit(suite, expect, holds):
    path = suite(f"{ONE_SHOT}\n  expect: {{destroyed: {expect}}}")
    assert mathhammer.check(path).passed is holds


@pytest.mark.parametrize(("expect", "holds"), [("2", True), ('">= 2"', True), ('"> 2"', False)])
def test_a_whole_number_is_exact(suite, expect, holds):
    assert mathhammer.check(suite(f"{VOLLEY}\n  expect: {{damage: {expect}}}")).passed is holds


@pytest.mark.parametrize(("tolerance", "holds"), [(0.04, True), (0.03, False)])
def test_tolerance_replaces_the_last_digit_rule(suite, tolerance, holds):
    path = suite(f"{ONE_SHOT}\n  expect: {{damage: 0.2}}", top=f"tolerance: {tolerance}")
    assert mathhammer.check(path).passed is holds


def test_a_failure_shows_before_after_and_the_difference(suite, run):
    status, out, _ = run("check", str(suite(f"name: volley\n  {VOLLEY}\n  expect: {{hits: 7.5}}")))
    assert status == 1
    assert "FAILED volley" in out
    assert ["hits", "7.5", "8", "+0.5", "+6.7%"] in [line.split() for line in out.splitlines()]


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (f"{VOLLEY}\n  expect: {{damge: 2}}", 'Did you mean "damage"'),
        (f"{VOLLEY}\n  expekt: {{damage: 2}}", 'Did you mean "expect"'),
        (f"{VOLLEY}\n  covr: true\n  expect: {{damage: 2}}", 'Did you mean "cover"'),
        (f"{VOLLEY}\n  expect: {{damage: lots}}", "not a figure"),
        (f"{VOLLEY}\n  expect: {{damage: }}", "not a figure"),
        (f"{VOLLEY}\n  expect: {{destroyed: 50}}", "at most 1"),
        (f"{VOLLEY}\n  expect: {{battle_shocked: 0}}", "no rule here produces"),
        ("attacker: lascannon\n  expect: {damage: 2}", "no target"),
    ],
)
def test_a_mistake_is_bad_input_and_never_a_pass(suite, run, case, message):
    status, _, err = run("check", str(suite(case)), "--update")
    assert status == 2
    assert message in err
    assert "odds.yaml:" in err
    assert not suite(case).with_name("odds.baseline.json").exists()


def test_a_duplicate_case_is_bad_input(suite):
    with pytest.raises(mathhammer.InputError, match=r"odds.yaml:6: a: duplicate case.*line 3"):
        mathhammer.check(suite(f"name: a\n  {VOLLEY}", f"name: a\n  {ONE_SHOT}"))


def statuses(path, **options):
    return {case.name: case.status for case in mathhammer.check(path, **options).cases}


def test_the_life_of_a_baseline(suite):
    path = suite(f"name: b\n  {VOLLEY}", f"name: a\n  {ONE_SHOT}")
    baseline, typed = path.with_name("odds.baseline.json"), path.read_text()
    assert statuses(path) == {"a": "new", "b": "new"}
    assert not mathhammer.check(path).passed
    assert statuses(path, update=True) == {"a": "recorded", "b": "recorded"}
    assert path.read_text() == typed

    recorded = baseline.read_text()
    document = json.loads(recorded)
    assert (document["format"], document["edition"], list(document["cases"])) == (
        1,
        "10e",
        ["a", "b"],
    )
    assert document["cases"]["a"]["metrics"]["slain"]["distribution"] == pytest.approx(
        {"0": 5 / 6, "1": 1 / 6}
    )
    assert statuses(path, update=True) == {"a": "passed", "b": "passed"}
    assert baseline.read_text() == recorded

    suite(f"name: b\n  {VOLLEY}\n  cover: true")
    assert statuses(path) == {"a": "removed", "b": "failed"}
    assert baseline.read_text() == recorded


def test_a_baseline_notices_a_new_shape_with_the_same_mean(suite):
    target = "target: 1x T4 W60"
    mathhammer.check(suite(f"name: a\n  attacker: A1 BS3+ S4 D2\n  {target}"), update=True)
    (case,) = mathhammer.check(suite(f"name: a\n  attacker: A1 BS3+ S4 D=D3\n  {target}")).cases
    (change,) = case.changes
    # One attack in three wounds, and a third of those now deal 1, a third 3.
    assert change.metric in ("P(damage >= 2)", "P(damage >= 3)")
    assert abs(change.difference) == pytest.approx(1 / 9)


@pytest.mark.parametrize(
    ("text", "message"),
    [("<<<<<<< HEAD", "not valid JSON"), ("[]", "not a whole"), ('{"format": 2}', "newer")],
)
def test_a_baseline_that_cannot_be_read_is_not_overwritten(suite, text, message):
    path = suite(VOLLEY)
    path.with_name("odds.baseline.json").write_text(text)
    with pytest.raises(mathhammer.InputError, match=message):
        mathhammer.check(path, update=True)
    assert path.with_name("odds.baseline.json").read_text() == text


def test_a_sampled_baseline_survives_other_dice_and_catches_a_real_change(suite):
    def sampled(seed, more=""):
        return suite(f"{VOLLEY}{more}", top=f"simulate: true\ntrials: 20000\nseed: {seed}")

    mathhammer.check(sampled(0), update=True)
    assert all(mathhammer.check(sampled(seed)).passed for seed in range(1, 60))
    (case,) = mathhammer.check(sampled(1, "\n  with: [reroll hits]")).cases
    assert case.status == "failed"
    assert 0 < case.could_miss[0] < 2 / 3  # the re-roll adds a third to 2 damage
    assert mathhammer.check(suite(VOLLEY, top="")).passed


def test_an_event_too_rare_to_be_sampled_is_no_false_alarm(suite):
    # Seven attacks all kill once in 6**7 trials.
    case = "attacker: 7x A1 BS3+ S4 AP-1\n  target: 7x T4 Sv3+\n  expect: {destroyed: 0.000003572}"
    assert mathhammer.check(suite(case, top="simulate: true\ntrials: 1000")).passed


def test_a_suite_means_the_same_everywhere(suite, tmp_path, monkeypatch):
    (tmp_path / "army.yaml").write_text("weapons:\n  Gun: A12 BS3+ S4 AP-1\n")
    case = "attacker: Gun\n  target: 20x T4 Sv3+\n  cover: true\n  expect: {hits: 6}"
    monkeypatch.setenv("MATHHAMMER_EDITION", "10e")  # in which cover would leave 8 hits
    monkeypatch.setenv("MATHHAMMER_PROFILES", "nowhere")
    assert mathhammer.check(suite(case, top="profiles: [army.yaml]")).passed


def test_reports_keep_names_as_text(suite, run, tmp_path):
    path = suite(
        f'name: "<b>a|b</b> & *c*"\n  {VOLLEY}\n  expect: {{hits: 7}}',
        VOLLEY + "\n  expect: {hits: 8}",
    )
    report = tmp_path / "junit.xml"
    status, out, _ = run("check", str(path), "--junit", str(report), "--format", "markdown")
    assert status == 1
    assert r"&lt;b>a\|b&lt;/b> &amp; \*c\*" in out
    root = ElementTree.parse(report).getroot()
    assert (root.get("tests"), root.get("failures")) == ("2", "1")
    assert root.find(".//testcase[failure]").get("name") == "<b>a|b</b> & *c*"


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ("{damage: >= 2}", True),
        ("{hits: >= 8, damage: > 2}", False),
        ("\n    damage: >= 2.5  # a comment", False),
        ("\n    damage: >1\n    hits: <= 8", True),
    ],
)
def test_a_bound_needs_no_quotes(suite, expect, holds):
    assert mathhammer.check(suite(f"{VOLLEY}\n  expect: {expect}")).passed is holds


def test_a_baseline_notices_that_the_attacker_can_now_be_hurt(suite):
    mathhammer.check(suite(ONE_SHOT), update=True)
    (case,) = mathhammer.check(suite(f"{ONE_SHOT}\n  with: [hazardous]")).cases
    assert case.status == "failed"
    assert [change.metric for change in case.changes] == ["self_damage"]


def test_typed_figures_alone_leave_no_baseline_behind(suite, tmp_path):
    path = suite(f"{VOLLEY}\n  expect: {{hits: 8}}")
    assert mathhammer.check(path, update=True).passed
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("flag", ["--junit", "--output"])
@pytest.mark.parametrize("name", ["odds.yaml", "odds.baseline.json"])
def test_a_report_never_replaces_a_suite_or_a_baseline(suite, run, flag, name):
    path = suite(VOLLEY)
    mathhammer.check(path, update=True)
    kept = path.with_name(name).read_text()
    status, _, err = run("check", str(path), flag, str(path.with_name(name)))
    assert (status, path.with_name(name).read_text()) == (2, kept)
    assert "could replace" in err


def test_what_was_not_applied_is_counted_on_a_pass_and_explained_on_a_failure(suite, run):
    def cases(hits):
        sides = "attacker: 12x A1 BS3+ S4 AP-1 D1 [heavy]\n  target: 20x T4 Sv3+ W1"
        return str(suite(*(f"name: {n}\n  {sides}\n  expect: {{hits: {hits}}}" for n in "ab")))

    _, passing, _ = run("check", cases(8))
    assert "heavy (2 cases)" in passing
    assert "--stationary" not in passing
    assert run("check", cases(8), "--format", "markdown")[1].count("needs --stationary") == 2
    assert run("check", cases(9))[1].count("needs --stationary") == 2


@pytest.mark.slow
def test_a_case_too_large_to_solve_is_simulated_unless_it_must_be_exact(suite, run):
    guns = " + ".join(f"400x A2 BS4+ S{s} D=D3 [devastating wounds]" for s in range(3, 7))
    sides = f"attacker: {guns!r}\n  target: 100x T4 Sv3+ W2\n  edition: 10e"
    path = suite(f"{sides}\n  trials: 20000\n  expect: {{hits: 1600}}")
    status, out, _ = run("check", str(path))
    assert status == 0
    assert "could have missed" in out
    assert "1 run in 1,000,000" in out
    assert run("check", str(path), "--exact")[0] == 2


def test_the_bundled_suite_names_every_bundled_profile():
    cases = yaml.safe_load((Path(__file__).parent / "suites/bundled.yaml").read_bytes())["cases"]
    attackers = {re.sub(r"^\d+x | \(.*\)$", "", case["attacker"]) for case in cases}
    names = {entry.name for entries in bundled(Edition.ELEVENTH) for entry in entries.all()}
    assert names - attackers == set()


@pytest.mark.parametrize("name", ["T’au 🧑\u200d🚀", "a\\tb\\nc", "a\u00a0b", "soft\u00adhyphen"])
def test_any_name_is_found_again_in_its_baseline(suite, name):
    path = suite()
    path.write_text(f'cases:\n- name: "{name}"\n  {VOLLEY}\n', encoding="utf-8")
    mathhammer.check(path, update=True)
    assert [*statuses(path).values()] == ["passed"]


@pytest.mark.parametrize(
    ("expected", "passes"),
    [
        ("{destroyed: '> 0'}", True),  # twelve 6s to wound: 5e-10
        ("{attacks: '> 12'}", False),
        ("{attacks: '< 12'}", False),
        ("{attacks: '>= 12'}", True),
    ],
)
def test_a_strict_bound_excludes_only_itself(tmp_path, expected, passes):
    suite = tmp_path / "strict.yaml"
    suite.write_text(
        f"cases: [{{attacker: 'A12 S1 [torrent]', target: T4 W12, expect: {expected}}}]"
    )
    (case,) = mathhammer.check(suite).cases
    assert case.passed == passes
    assert [change.difference for change in case.changes] in ([], [pytest.approx(0, abs=1e-12)])


def test_how_a_doubtful_figure_was_read_is_said(tmp_path, run):
    suite, report = tmp_path / "doubt.yaml", tmp_path / "junit.xml"
    suite.write_text("cases: [{attacker: BS3+ S9 D3, target: heavy-tank}]")
    assert "flat 3" in run("check", str(suite), "--update", "--junit", str(report))[2]
    assert "flat 3" in report.read_text()
    assert "flat 3" in run("check", str(suite), "--format", "markdown")[1]


@pytest.mark.parametrize("on_jenkins", [False, True])
def test_junit_says_where_a_case_is_as_far_as_its_reader_allows(
    suite, run, monkeypatch, on_jenkins
):
    monkeypatch.delenv("JENKINS_URL", raising=False)
    if on_jenkins:
        monkeypatch.setenv("JENKINS_URL", "set")
    path = suite(f"{VOLLEY}\n  expect: {{hits: 7}}")
    line = next(n for n, text in enumerate(path.read_text().split("\n"), 1) if "attacker" in text)
    run("check", str(path), "--junit", str(report := path.with_name("junit.xml")))
    root = ElementTree.parse(report).getroot()
    case = root.find(".//testcase")
    assert set(root.attrib) == {"name", "tests", "failures", "errors"}
    assert case.find("failure").text.endswith(f"{path.name}:{line}")
    if on_jenkins:
        assert set(case.attrib) == {"name", "classname"}
    else:
        assert (Path(case.get("file")).name, case.get("line")) == (path.name, str(line))


@pytest.mark.parametrize("broken", ["cases: [", "cases: [{attacker: no such gun, target: T4}]"])
def test_a_suite_that_cannot_be_run_leaves_no_passing_report(suite, run, broken):
    path = suite(f"{VOLLEY}\n  expect: {{hits: 8}}")
    command = "check", str(path), "--junit", str(report := path.with_name("junit.xml"))
    assert run(*command)[0] == 0
    path.write_text(broken)
    assert run(*command)[0] == 2
    root = ElementTree.parse(report).getroot()
    assert root.get("errors") == "1"
    assert f"{path.name}:" in root.find(".//error").get("message")


def test_a_tiny_difference_is_written_out_in_full():
    assert str(Change("destroyed", 0.5, 0.50000001677, 1.677e-08)) == (
        "destroyed: 0.5 -> 0.5 (+0.00000001677, +0.000003%)"
    )
    assert str(Change("destroyed", 0, 1.677e-08)) == "destroyed: 0 -> 0.00000001677"


@pytest.mark.parametrize("fenced", ["```yaml\n{}\n```\n", "\n~~~\r\n{}\r\n~~~", "```\n{}"])
def test_a_suite_and_its_profiles_may_be_pasted_in_a_markdown_fence(tmp_path, fenced):
    (tmp_path / "army.yaml").write_text(fenced.format("weapons: {Gun: A6 BS3+ S4}"))
    (path := tmp_path / "odds.yaml").write_text(
        fenced.format("cases: [{attacker: army.yaml:Gun, target: T4, expect: {hits: 4}}]")
    )
    (case,) = mathhammer.check(path).cases
    assert (case.status, case.line) == ("passed", fenced.partition("{}")[0].count("\n") + 1)


def test_text_outside_a_markdown_fence_is_not_dropped_in_silence(tmp_path):
    (path := tmp_path / "army.yaml").write_text("units:\n  A: {T: 4}\n```\n  B: {T: 5}\n```\n")
    with pytest.raises(InputError, match=r"army\.yaml:3: this is a Markdown fence"):
        mathhammer.load(path)
