"""`compare`: scores, ranks and verdicts, and that a cell never depends on its batch."""

import gc
import json
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from rich.cells import cell_len
from rich.console import Console

import mathhammer
from mathhammer import InputError, attack, compare
from mathhammer.cli.app import run
from mathhammer.cores import available_cores
from mathhammer.report.heat_table import HeatTable
from mathhammer.report.page import Entry, HeatMap, HeatRow

# No target here can run out of wounds, so mean damage is shots x hit x wound x failed save.
SOFT, HARD = "T4 W100", "T8 Sv3+ W100"
RIFLES = "12x BS3+ S4 D1"  # soft: 12 x 2/3 x 1/2 = 4; hard: 12 x 2/3 x 1/6 x 1/3 = 4/9
CANNON = "3x BS3+ S8 AP-4 D2"  # soft: 3 x 2/3 x 5/6 x 2 = 10/3; hard: 3 x 2/3 x 1/2 x 2 = 2
ARMY = f"""
edition: 10e
units:
  Rifles: {{points: 50, T: 4, W: 1, weapons: [12x Rifle]}}
  Battery: {{points: 200, T: 4, W: 1, weapons: [3x Cannon]}}
  Levy: {{T: 4, W: 1, weapons: [6x Rifle]}}
  Bunker: {{points: 60, T: 12, W: 14}}
weapons:
  Rifle: {RIFLES.removeprefix("12x ")}
  Cannon: {CANNON.removeprefix("3x ")}
"""


@pytest.fixture
def army(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "army.yaml").write_text(ARMY)
    return "army.yaml"


def exactly(*sides, **options):
    return compare(*sides, edition="10e", exact=True, **options)


def means(row):
    return [score.value and score.value.mean for score in row.scores]


def labels(comparison):
    return [row.label for row in comparison.rows]


def test_the_best_of_each_column_is_marked():
    rifles, cannon = exactly([RIFLES, CANNON], [SOFT, HARD]).rows
    assert means(rifles) == approx([4, 4 / 9])
    assert means(cannon) == approx([10 / 3, 2])
    assert [s.best for s in (*rifles.scores, rifles.overall)] == [True, False, False]
    assert [s.best for s in (*cannon.scores, cannon.overall)] == [False, True, True]


def test_the_verdict_names_the_winner_overall_and_into_each_target():
    # Overall: (10/3 + 2) / 2 = 2.67, and (4 + 4/9) / 2 = 2.22.
    assert exactly([RIFLES, CANNON], [SOFT, HARD]).verdict == (
        f"Overall: {CANNON} is best, with 2.67 damage against 2.22 for {RIFLES}.",
        f"Into {SOFT}: {RIFLES} is best, with 4.00 damage against 3.33 for {CANNON}.",
        f"Into {HARD}: {CANNON} is best, with 2.00 damage against 0.44 for {RIFLES}.",
    )


@pytest.mark.parametrize("weights", ["9,1", [9, 1], f"{SOFT}=9", {SOFT: 9}])
def test_weights_describe_a_field(weights):
    rifles, cannon = exactly([CANNON, RIFLES], [SOFT, HARD], weights=weights, sort=True).rows
    assert rifles.overall.value.mean == approx((9 * 4 + 4 / 9) / 10)
    assert cannon.overall.value.mean == approx((9 * 10 / 3 + 2) / 10)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"weights": "1,2,3"}, "3 for 2 targets"),
        ({"weights": "0,0"}, "cannot all be 0"),
        ({"weights": "knight=2"}, "not one of the targets"),
        ({"weights": "1,2", "sweep": "T"}, "--sweep lacks"),
        ({"sweep": ["T", "Sv", "W"]}, "one figure, or two"),
        ({"metric": "damge"}, 'Did you mean "damage"'),
        ({"try_": "letal hits"}, '--try: .*"lethal hits"'),
    ],
)
def test_a_bad_question_is_refused_with_its_cure(options, message):
    with pytest.raises(InputError, match=message):
        exactly(RIFLES, [SOFT, HARD], **options)


def test_a_missing_cost_is_said_and_sorts_last(army):
    found = exactly(army, SOFT, per_points=True, sort=True)
    assert labels(found) == ["Rifles", "Battery", "Bunker", "Levy"]
    assert [means(row)[0] for row in found.rows] == [approx(4 * 2), approx(10 / 3 / 2), 0, None]
    assert found.verdict[-1] == "Not ranked, for want of a points cost: Levy."


def test_an_unarmed_unit_scores_nothing_and_its_remarks_stay_its_own(army):
    found = exactly(army, "T4 W100 4++")
    assert means(found.rows[-1]) == [0]
    assert found.not_applied
    assert all("Bunker" in line for line in found.not_applied)


def test_namesakes_are_told_apart(army, tmp_path):
    (tmp_path / "old.yaml").write_text(ARMY)
    found = exactly(["army.yaml:rifles", "old.yaml:rifles", CANNON, CANNON], [SOFT, SOFT])
    assert labels(found) == [
        "Rifles (army.yaml)",
        "Rifles (old.yaml)",
        f"{CANNON} #1",
        f"{CANNON} #2",
    ]
    assert [column.label for column in found.columns] == [f"{SOFT} #1", f"{SOFT} #2"]
    assert found.results[0].attacker == "Rifles"


def test_what_ifs_are_measured_against_the_plain_case():
    found = exactly(RIFLES, SOFT, try_=["+1 to wound", "+1 ap"], target_try="-1 to be hit")
    # 12 x 2/3 x 2/3 = 16/3; there is no save to worsen; 12 x 1/2 x 1/2 = 3.
    assert [row.scores[0].gain.mean for row in found.rows[1:]] == approx([4 / 3, 0, -1])
    assert found.verdict[1:] == (
        "+1 to wound adds 1.33 damage (+33%).",
        "-1 to be hit on the target takes off 1.00 damage (-25%).",
        "+1 ap changes nothing.",
    )


def test_sorting_keeps_what_ifs_under_their_plain_case():
    # Rifles 4, then 5 (5/6 to hit) and 16/3; the cannon 10/3, then 25/6 and 10/3 (2+ is the best).
    found = exactly([CANNON, RIFLES], SOFT, try_=["+1 to hit", "+1 to wound"], sort=True)
    assert [means(row)[0] for row in found.rows] == approx([4, 16 / 3, 5, 10 / 3, 25 / 6, 10 / 3])


def test_a_sweep_says_who_wins_each_stretch():
    found = exactly([RIFLES, CANNON], SOFT, sweep="T=3..5")
    assert means(found.rows[0]) == approx([8 * 2 / 3, 8 / 2, 8 / 3])
    assert means(found.rows[1]) == approx([4 * 5 / 6, 4 * 5 / 6, 4 * 2 / 3])
    assert found.verdict == (
        f"From T3 to T4: {RIFLES} is best.",
        f"At T5: nothing to choose between {RIFLES} and {CANNON}.",
    )


def test_two_sweeps_make_a_grid():
    found = exactly(RIFLES, SOFT, sweep=["T=4,8", "Sv=2,4"])
    assert labels(found) == ["T4", "T8"]
    assert means(found.rows[0]) == approx([4 / 6, 4 / 2])
    assert means(found.rows[1]) == approx([4 / 3 / 6, 4 / 3 / 2])


def test_a_difference_inside_the_error_is_too_close_to_call():
    twin = "16x BS4+ S4 D1"  # 16 x 1/2 x 1/2 = 4 as well
    found = compare([RIFLES, twin, CANNON], SOFT, trials=20_000)
    assert [row.scores[0].best for row in found.rows] == [True, True, False]
    assert f"too close to call between {RIFLES} and {twin}" in found.verdict[0]


def test_less_is_better_for_wasted_damage():
    # Into one-wound models, the cannon wastes one of every two damage: 3 x 2/3 x 5/6.
    rifles, cannon = exactly([CANNON, RIFLES], "20x T4 W1", metric="wasted", sort=True).rows
    assert means(rifles) + means(cannon) == approx([0, 5 / 3])
    assert rifles.scores[0].best


ATTACKERS = [f"{n}x A=D3 BS3+ S{n + 2} AP-1 D=D3" for n in range(1, 12)]
TARGETS = [f"3x T{n} Sv4+ W2" for n in range(3, 13)]
DICE = {"trials": 500, "seed": 7}


@pytest.fixture(scope="module")
def one_by_one():
    return tuple(attack(ours, theirs, **DICE) for ours in ATTACKERS for theirs in TARGETS)


@pytest.mark.parametrize("threads", [1, None])
def test_a_cell_equals_attack_on_one_core_or_all(one_by_one, threads):
    assert compare(ATTACKERS, TARGETS, threads=threads, **DICE).results == one_by_one


def test_a_cell_equals_attack_in_the_commands_process_pool(one_by_one):
    targets = [f"--vs={target}" for target in TARGETS]
    options = [*(f"--{name}={value}" for name, value in DICE.items()), "--format=json"]
    command = [sys.executable, "-m", "mathhammer", "compare", *ATTACKERS, *targets, *options]
    cells = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["results"]
    assert [cell["metrics"] for cell in cells] == [r.to_dict()["metrics"] for r in one_by_one]


def test_a_cell_ignores_the_rest_of_its_batch(one_by_one):
    found = compare([RIFLES, ATTACKERS[0]], [SOFT, TARGETS[3]], try_="lethal hits", **DICE)
    assert found.rows[2].results[1] == one_by_one[3]


@pytest.mark.parametrize(
    "pool", [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(1, get_context("spawn"))]
)
def test_a_cell_equals_attack_on_the_callers_executor(one_by_one, pool):
    with pool() as executor:
        assert compare(ATTACKERS, TARGETS, executor=executor, **DICE).results == one_by_one
        assert executor.submit(abs, -1).result() == 1  # it was left running


@pytest.mark.slow
def test_a_cell_equals_attack_on_a_dask_cluster(one_by_one):
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        ) as cluster,
        distributed.Client(cluster) as client,
    ):  # fmt: skip
        assert (
            compare(ATTACKERS, TARGETS, executor=client.get_executor(), **DICE).results
            == one_by_one
        )


@pytest.mark.skipif(sys.platform != "linux" or available_cores() < 2, reason="needs forked workers")
def test_ctrl_c_stops_a_large_batch_and_its_workers():
    import pty

    ours, theirs = pty.openpty()
    sweeps = ["--sweep", "T=1..100", "--sweep", "W=1..100", "--trials", "200000"]
    command = [sys.executable, "-m", "mathhammer", "compare", RIFLES, "--vs", SOFT, *sweeps]
    environment = os.environ | {"TERM": "xterm"}
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job is deaf
    with subprocess.Popen(
        command, stderr=theirs, env=environment, start_new_session=True, preexec_fn=listening
    ) as process:
        os.close(theirs)
        shown = b""
        while b"Comparing" not in shown:  # the progress bar
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with pytest.raises(OSError):  # the terminal closes once no process holds it
            while True:
                shown += os.read(ours, 4096)
    os.close(ours)
    assert process.returncode == 130
    assert b"Traceback" not in shown


def test_the_standard_targets_fit_eighty_columns(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert run(["compare", "intercessors", "hellblasters", "--exact"]) == 0
    assert sum(line.startswith("─") for line in capsys.readouterr().out.splitlines()) == 1


NAMES = st.text("ab -戦é+", min_size=1, max_size=60).map(lambda text: f"x{text}".strip())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(NAMES, min_size=1, max_size=12), NAMES, st.integers(40, 120))
def test_a_wide_table_is_folded_and_never_cut(headings, label, width):
    entries = [Entry(f"{at}.00", "+1.00", False, 0.5) for at in range(len(headings))]
    console = Console(width=width)
    table = HeatTable(HeatMap(headings, [HeatRow(label, entries)]))
    lines = [line.plain for line in table.__rich_console__(console, console.options)]
    text = "\n".join(lines)
    folds = sum(line.startswith("─") for line in lines)
    assert max(map(cell_len, lines)) <= width
    assert all(f" {entry.figure} (+1.00)" in text for entry in entries)
    assert text.count("戦") == "".join(headings).count("戦") + folds * label.count("戦")


def test_a_batch_leaves_the_garbage_collector_as_it_was():
    before = gc.get_threshold()
    compare(["lascannon"], ["marines", "knight"], exact=True)
    assert gc.get_threshold() == before


def test_a_chance_is_shown_as_none_or_all_only_if_it_is(run):
    # A shot kills with 5/6, or on BS6+ with 5/36: all eight with 23.3%, or once in seven million.
    volleys = ["A5 S8 [torrent]", "A8 S8 [torrent]", "A8 BS6+ S8"]
    targets = ["--vs", "T4", "--vs", "8x T4"]
    screen = run("compare", *volleys, *targets, "--metric", "destroyed", "--exact").stdout
    cells = [re.findall(r"[<>]?[\d.]+%", line)[:2] for line in screen.splitlines()]
    assert [row for row in cells if row][:3] == [
        [">99.9%", "0.0%"],
        [">99.9%", "23.3%"],
        ["69.8%", "<0.1%"],
    ]


def test_a_unit_without_the_chosen_weapon_is_named():
    units = ["hellblasters", "intercessors"]
    comparison = mathhammer.compare(units, "marines", weapon="bolt rifle", exact=True)
    named = [line for line in comparison.not_applied if line.startswith("--weapon")]
    assert [line.partition(":")[0] for line in named] == ["--weapon (hellblasters)"]


def test_a_remark_about_one_what_if_names_it(tmp_path):
    gun = tmp_path / "gun.yaml"
    gun.write_text("weapons: {Gun: {modes: {heavy: A2 BS3+ S4 D2, light: A3 BS3+ S4}}}")
    comparison = mathhammer.compare(gun, "T4 W99", target_try="-1 damage taken", exact=True)
    modes = [note for note in comparison.notes if " uses " in note]
    assert [note.endswith("-1 damage taken]") for note in modes] == [False, True]


def test_python_may_give_a_sweep_its_values_in_a_mapping():
    comparison = mathhammer.compare("A6 S4 [torrent]", "T4 W9", sweep={"T": [3, 4]}, exact=True)
    assert [result.damage.mean for result in comparison.results] == pytest.approx([4, 3])


def test_a_sweep_of_a_figure_that_the_target_lacks_is_named():
    comparison = mathhammer.compare("S7 BS4", "AV12 HP3", sweep="T=3,4", edition="7e", exact=True)
    assert any(line.startswith("--sweep toughness") for line in comparison.not_applied)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sweep": "R=3,9", "half_range": True}, "contradicts"),
        ({"sweep": "R=3,9", "range": 12}, "contradicts"),
        ({"sweep": "spacing", "spacing": 1}, "contradicts"),
        ({"sweep": "R=1..10:0"}, "step of 0"),
        ({"weights": "knight=3,knight=4"}, "named twice"),
    ],
)
def test_options_that_cannot_all_hold_are_refused(options, message):
    with pytest.raises(mathhammer.InputError, match=message):
        mathhammer.compare("meltagun", "knight", exact=True, **options)


def test_try_rules_shows_what_each_rule_that_is_on_is_worth(tmp_path, run):
    (path := tmp_path / "squad.yaml").write_text(
        "weapons: {Gun: {range: 24, A: 12, BS: 4+, S: 4, AP: 0, D: 1}}\n"
        "units: {Squad: {toughness: 4, weapons: [Gun],"
        " rules: {Aim: [+1 to hit], Rage: ['+1 to wound: melee']}}}\n"
    )
    table = mathhammer.compare(path, "T4 W20", exact=True, try_rules=True)
    (worth,) = table.to_dict()["rules_on"]
    assert (worth["rule"], worth["worth"]) == ("Aim", pytest.approx(12 / 6 / 2))
    assert [row.label for row in table.rows if not row.tried and not row.target_tried] == ["Squad"]
    shown = run("compare", path, "--vs", "T4 W20", "--try-rules", "--exact").stdout
    assert "without Aim" in shown
    assert "Already on, Aim adds 1" in shown


def test_a_twin_s_notes_bear_its_own_name(tmp_path):
    path = tmp_path / "army.yaml"
    path.write_text("units: {A: {T: 4}, B: {T: 4}}")
    for row in compare([path], vs=[SOFT], exact=True).rows:
        assert row.results[0].not_applied == (f"{row.label}: it has no weapons",)
