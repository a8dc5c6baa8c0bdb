"""`mathhammer play`: a game's lines, its file, and its armies as sides of other commands."""

import io
import json
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

import mathhammer
from mathhammer.analysis.play import keeping
from mathhammer.analysis.play.session import Session
from mathhammer.cli.prompt_completion import LineCompleter
from mathhammer.errors import InputError
from mathhammer.report.game import HELP, Answers

STORED = Path(__file__).parent / "stored"
LISTS = Path(__file__).parent.parent / "docs" / "lists"
MINE = """
weapons:
  Melta: {range: 12, A: 1, BS: 3+, S: 10, AP: -4, D: 2, abilities: [melta 2]}
  Rifle: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [heavy]}
  Knife: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
units:
  Crisis Sunforge Battlesuits:
    {models: 3, points: 150, T: 5, Sv: 3+, W: 4, weapons: [Melta, Knife],
     rules: {Shield: [+1 wounds]}}
  Crisis Sunforge Battlesuits 2: {models: 2, points: 100, T: 5, Sv: 3+, W: 4, weapons: [Melta]}
  Guards:
    {models: 10, points: 100, T: 3, Sv: 5+, W: 1, weapons: [Rifle, Knife],
     rules: {Orders: ["reroll hits: if ordered"]}}
"""
THEIRS = """
weapons:
  Axe: {range: melee, A: 2, WS: 3+, S: 5, AP: 0, D: 1}
  Gun: {range: 24, A: 1, BS: 4+, S: 5, AP: 0, D: 1}
units:
  Fiend: {points: 150, T: 10, Sv: 6+, W: 12, keywords: [vehicle], weapons: [Axe]}
  Raiders: {models: 5, points: 100, T: 4, W: 2, weapons: [Gun, Axe]}
  Lord: {leads: Raiders, points: 80, T: 4, W: 5, keywords: [character], weapons: [Axe]}
  Guards: {models: 4, points: 40, T: 3, W: 1, weapons: [Gun]}
"""
MELTAS = 3 * (2 / 3) * (1 / 2)  # that wound the Fiend, which has no save against them


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(MINE)
    Path("theirs.yaml").write_text(THEIRS)


@pytest.fixture
def play(run, monkeypatch):
    """Pipes lines into the game in game.yaml, which it starts if there is none."""

    def play(*lines, options=("--exact",), arguments=None):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        new = ("mine.yaml", "--vs", "theirs.yaml", "--save", "game.yaml")
        arguments = arguments or (["game.yaml"] if Path("game.yaml").exists() else new)
        return run("play", *arguments, *options)

    return play


@pytest.fixture
def ask(play):
    def ask(*lines):
        outcome = play(*lines, options=("--exact", "--format", "json"))
        assert "Error" not in outcome.stderr
        return list(map(json.loads, outcome.stdout.splitlines()))

    return ask


def saved(side):
    return yaml.safe_load(Path("game.yaml").read_text())[side]


def damage(answers):
    return pytest.approx([answer["metrics"]["damage"]["mean"] for answer in answers])


def left(side):
    return {n: (s["models left"], s.get("wounds left")) for n, s in saved(side).items()}


def test_a_question_is_answered_in_one_line_as_both_now_stand(play):
    lines = play("sunforge > fiend", "fiend -10", "sunforge > fiend").stdout.splitlines()
    assert lines == [
        "Crisis Sunforge Battlesuits into Fiend: 2 damage (0 to 4), destroyed 0%",
        "Fiend: 2 of 12 wounds left",
        "Crisis Sunforge Battlesuits into Fiend: 1.4 damage (0 to 2), destroyed 70%",  # 1 - (2/3)^3
    ]


def test_a_question_s_brackets_hold_for_it_alone(ask):
    assert damage(ask("sunforge [at 6] > fiend", "sunforge > fiend")) == [4 * MELTAS, 2 * MELTAS]


def test_a_question_s_brackets_leave_the_wounds_that_were_lost(ask):
    (answer,) = ask("fiend -10", "sunforge > fiend [no cover]")
    assert answer["metrics"]["destroyed"]["mean"] == pytest.approx(1 - (2 / 3) ** 3)


def test_either_army_attacks_and_a_shared_name_is_the_other_army_s(ask):
    answers = ask("raiders > guards", "guards > guards", "their guards > guards")
    assert damage(answers) == [
        5 / 2 * 2 / 3 * 2 / 3,
        answers[1]["metrics"]["damage"]["mean"],
        8 / 9,
    ]
    assert [a["weapons"][0]["name"] for a in answers] == ["5x Gun", "10x Rifle", "4x Gun"]


def test_brackets_hold_until_the_turn_ends_and_losses_for_good(ask):
    shot = "my guards > fiend"
    answers = ask("my guards [stationary, rule orders, 6 models left]", shot, "turn", shot)
    each = 6 * (1 / 6) * (5 / 6)
    assert damage(answers) == [each * 8 / 9, each / 2]


def test_a_later_bracket_overrules_an_earlier_one(play):
    play("sunforge [at 6, stationary, in cover, +1 to hit]", "sunforge [at 9, moved, +1 to hit]")
    assert saved("mine")["Crisis Sunforge Battlesuits"] == {
        "this turn": "in cover, at 9, moved, +1 to hit"
    }
    play("sunforge []")
    assert saved("mine") == {}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["raiders -3"], {"Raiders": (4, 1)}),
        (["raiders -1", "raiders -1"], {"Raiders": (4, None)}),
        (["raiders -12"], {"Raiders": (0, None), "Lord": (1, 3)}),
        (["raiders -99"], {"Raiders": (0, None), "Lord": (0, None)}),
        (["raiders dead"], {"Raiders": (0, None)}),
        (["raiders [dead]"], {"Raiders": (0, None)}),
        (["raiders + lord dead"], {"Raiders": (0, None), "Lord": (0, None)}),
        (["raiders -10", "raiders dead"], {"Raiders": (0, None), "Lord": (0, None)}),
        (["lord -2", "raiders -1"], {"Raiders": (5, 1), "Lord": (1, 3)}),
        (["lord -9"], {"Lord": (0, None)}),
        (["raiders -1", "raiders -2 models"], {"Raiders": (3, None)}),
        (["raiders -12", "raiders +3"], {"Raiders": (1, 1)}),
        (["raiders + lord dead", "raiders +6"], {"Raiders": (1, 1)}),
        (["lord dead", "raiders -3", "raiders +9"], {"Lord": (0, None)}),
        (["raiders -5", "raiders +1 model"], {"Raiders": (4, 1)}),
        (["raiders [3 models left]"], {"Raiders": (2, None)}),
        (
            ["lord dead", "raiders [3 models left, 1 wound left]"],
            {"Raiders": (3, 1), "Lord": (0, None)},
        ),
        (["raiders -4", "raiders [6 models left]"], {}),
        (["fiend dead", "fiend [5 wounds left]"], {"Fiend": (1, 5)}),
    ],
)
def test_bodyguards_fall_before_characters_and_come_back_after_them(play, lines, expected):
    assert "Error" not in play(*lines).stderr
    assert left("theirs") == expected


def test_wounds_that_a_rule_gives_are_counted(play):
    play("sunforge -9", "sunforge 2 -7")
    assert left("mine") == {
        "Crisis Sunforge Battlesuits": (2, 1),
        "Crisis Sunforge Battlesuits 2": (1, 1),
    }


def test_regaining_what_was_lost_leaves_a_unit_as_it_was():
    session = Session.start("mine.yaml", "theirs.yaml", None, {})
    for wounds_left in range(15, 0, -1):
        position = session.game.history.now
        for lost in {1, min(2, wounds_left), wounds_left}:
            session.run(f"raiders -{lost}")
            session.run(f"raiders +{lost}")
            assert session.game.history.now == position
        session.run("raiders -1")


def test_a_leader_s_name_asks_about_its_whole_unit(ask):
    (answer,) = ask("lord [charged]", "lord > sunforge 2")
    assert answer["metrics"]["attacks"]["mean"] == pytest.approx(12)


def test_a_leader_can_be_taken_from_its_unit(ask):
    (answer,) = ask("attach lord: none", "melee", "turn", "lord > sunforge 2")
    assert answer["metrics"]["attacks"]["mean"] == pytest.approx(2)


def test_the_fight_phase_uses_melee_weapons_and_lets_everyone_act_again(ask):
    (answer,) = ask("sunforge done", "melee", "sunforge > fiend")
    assert answer["weapons"][0]["name"] == "3x Knife"
    assert saved("mine") == {}


def test_a_fight_and_options_are_those_of_the_commands(ask):
    fight, shots = ask("raiders <> sunforge --charge 7", "sunforge > fiend --with +1 damage")
    expected = mathhammer.fight(
        "theirs.yaml:raiders", "mine.yaml:Crisis Sunforge Battlesuits", charge=7, exact=True
    )
    assert fight["metrics"] == expected.to_dict()["metrics"]
    assert damage([shots]) == [3 * MELTAS]


def test_plans_leave_out_who_has_acted_who_is_dead_and_what_is_out_of_reach(ask):
    whole, after, last, none = ask(
        "plan",
        *("sunforge done", "fiend dead", "reach sunforge 2: raiders at 5", "plan"),
        *("my guards done", "next"),
        *("sunforge 2 done", "next"),
    )
    assert len({each["unit"] for each in whole["assignments"]}) == 3
    assert {each["unit"] for each in after["assignments"]} == {
        "Guards",
        "Crisis Sunforge Battlesuits 2",
    }
    assert [result["target"] for result in after["results"]] == ["Raiders + Lord", "Guards"]
    assert (last["unit"], last["target"]) == ("Crisis Sunforge Battlesuits 2", "Raiders + Lord")
    assert none["unit"] is None


def test_the_armies_are_sides_of_other_commands(play, run, ask):
    play("fiend -10", "their guards dead", "sunforge [at 6]", "my guards -4")
    (plan,) = ask("plan")
    assert mathhammer.allocate("game.yaml:mine", "game.yaml:theirs").value == pytest.approx(
        plan["value"]
    )
    grid = mathhammer.compare("game.yaml:mine", "game.yaml:theirs [in cover]", exact=True)
    assert len(grid.to_dict()["results"]) == 3 * 2
    both = mathhammer.attack("game.yaml:sunforge + sunforge 2", "game.yaml:fiend", exact=True)
    assert both.destroyed.mean == pytest.approx(1 - (2 / 3) ** 5)
    alone = mathhammer.attack("game.yaml:their guards + raiders", "T4 W20", exact=True)
    assert alone.damage.mean == pytest.approx(5 / 3)
    guards = mathhammer.attack("game.yaml:mine:guards", "T4 W20", exact=True)
    assert guards.damage.mean == pytest.approx(6 / 4)
    for side, message in [
        ("game.yaml:their guards", "is dead"),
        ("game.yaml:guards", '"my Guards" or "their Guards"'),
        ("game.yaml", "game.yaml:mine"),
    ]:
        assert message in run("attack", "lascannon", side).stderr


def test_format_line_is_the_same_answer(play, run):
    lines = play("sunforge [at 6] > fiend", "raiders <> sunforge").stdout
    short = ("--exact", "--format", "line")
    attack = run("attack", "game.yaml:sunforge [at 6]", "game.yaml:fiend", *short)
    fight = run("fight", "game.yaml:raiders", "game.yaml:sunforge", *short)
    assert lines == attack.stdout + fight.stdout
    assert len(lines.splitlines()) == 2


def test_a_short_answer_says_what_was_asked_for_in_vain(play):
    assert "Not applied: Melta" in play("sunforge [at 20] > fiend").stdout


@pytest.mark.parametrize(
    "slip",
    [
        *("feind -3", "guards -1", "fiend -", "fiend-2", "fiend -99999999999", "fiend -1 --cover"),
        *("sunforge >", "sunforge > sunforge 2", "raiders + lord > sunforge", "mine.yaml > fiend"),
        *("sunforge [at", "sunforge [at six]", "sunforge [4 models left]", "sunforge (melta)"),
        *("fiend [13 wounds left]", "fiend [3 wounds left, flibble]", "sunforge [rule nonesuch]"),
        *("sunforge [stationary, moved]", "reach sunforge: sunforge 2", "reach sunforge"),
        *("fiend [-3 wounds]", "fiend [W5]", "redo", "turn 0", "attach lord:"),
        *("sunforge -2 -3", "sunforge -2 dead", "sunforge -2 [in cover]", "sunforge -2 > fiend"),
        *("sunforge +2 done", "reach raiders: sunforge -2"),
        *("attach lord: lord", "plan --cp", "next --nonesuch", "nxt", "more", "\x1b[2J"),
    ],
)
def test_a_slip_gets_one_line_and_changes_nothing(play, slip):
    play("raiders -1")
    before = Path("game.yaml").read_bytes()
    status, stdout, stderr = play(slip, "raiders")
    _, error = stderr.splitlines()
    assert error.startswith("Error: ") and error.isprintable()
    assert (status, stdout) == (
        0,
        "Raiders + Lord: 6 of 6 models left (5 + 1), one with 1 of 2 wounds\n",
    )
    assert Path("game.yaml").read_bytes() == before


def test_undo_goes_back_line_by_line_even_in_a_game_that_is_opened_again(play):
    files = []
    for line in ("status", "raiders -3", "sunforge [at 6] done", "melee", "lord dead", "turn"):
        play(line)
        files.append(Path("game.yaml").read_text())
    for before in reversed(files[:-1]):
        play("sunforge > fiend", "undo")
        assert Path("game.yaml").read_text() == before
    assert "nothing to undo" in play("undo").stderr


def test_a_line_that_cannot_be_saved_has_not_happened(monkeypatch):
    session = Session.start("mine.yaml", "theirs.yaml", "game.yaml", {})

    def full(path, data):
        raise InputError("the disk is full")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="full"):
        patch.setattr(keeping, "write_whole", full)
        session.run("fiend -5")
    session.run("fiend -1")
    assert left("theirs") == {"Fiend": (1, 11)}


def test_no_other_game_or_file_is_written_over_unasked(play):
    play("fiend -1")
    new = ("mine.yaml", "--vs", "theirs.yaml")
    for save in ("game.yaml", "mine.yaml", "game.txt"):
        assert play("fiend -2", arguments=(*new, "--save", save)).status == 2
    assert play(arguments=(*new, "--save", "mine.yaml", "--force")).status == 2
    assert "game-2.yaml" in play("fiend -3", arguments=new).stderr
    assert play("fiend -4", arguments=("game.yaml", "--save", "copy.yaml")).status == 0
    assert left("theirs") == {"Fiend": (1, 11)}
    assert Path("mine.yaml").read_text() == MINE
    play(arguments=(*new, "--save", "game.yaml", "--force"))
    assert saved("theirs") == {}


def test_two_prompts_do_not_write_over_each_other(play):
    session = Session.start("mine.yaml", "theirs.yaml", "game.yaml", {})
    play("fiend -1")
    with pytest.raises(InputError, match="changed elsewhere"):
        session.run("fiend -5")
    assert left("theirs") == {"Fiend": (1, 11)}


@pytest.mark.parametrize("source", ["marines.txt", "faction:Adeptus Custodes", "patch.yaml"])
def test_a_game_holds_its_armies_as_their_files_gave_them(play, source):
    shutil.copy(LISTS / "marines.txt", "marines.txt")
    Path("patch.yaml").write_text("extends: mine.yaml\nweapons: {Melta: {D: 3}}")

    def figures(army):
        results = mathhammer.compare(army, "2x T5 Sv3+ W3", exact=True).to_dict()["results"]
        return [(result["attacker"], result["metrics"]["damage"]["mean"]) for result in results]

    expected = figures(source)
    assert play(arguments=(source, "--vs", "theirs.yaml")).status == 0
    for file in ("marines.txt", "patch.yaml", "mine.yaml", "theirs.yaml"):
        Path(file).unlink()
    assert figures("game.yaml:mine") == expected


def test_what_the_data_no_longer_allows_is_left_out_and_said(play):
    play("fiend -1", "raiders -2", "my guards [rule orders]", "sunforge 2 -1")
    text = Path("game.yaml").read_text()
    head, armies = text.split("armies:")
    for old, new in [
        ("W: 12", "W: 9"),
        ("models: 5", "models: 3"),
        ("Orders", "Drill"),
        ("Battlesuits 2", "Drones"),
    ]:
        armies = armies.replace(old, new)
    Path("game.yaml").write_text(f"{head}armies:{armies}")
    _, stdout, stderr = play("fiend", "raiders", "my guards > fiend", "fiend -1")
    assert "Crisis Sunforge Battlesuits 2 is no longer in its army" in stderr
    assert "Fiend: unhurt\nRaiders + Lord: unhurt\n" in stdout
    assert "[rule orders] is left out" in stdout
    assert "Crisis Sunforge Battlesuits 2" in saved("mine")


@pytest.mark.parametrize("name", ["game.yaml", "game-with-a-whole-list.yaml"])
def test_a_stored_game_opens_whole(play, name):
    shutil.copy(STORED / name, "game.yaml")
    _, stdout, stderr = play("status", "undo", "hellblasters > fiend", "raiders > eradicators")
    assert len(stderr.splitlines()) == 1
    for said in [
        "Turn 2, melee.",
        ": 3 of 5 models left; [in cover, +1 to hit]; reaches Fiend at 9, Raiders; done\n",
        "\n  Raiders: 4 of 5 models left, one with 1 of 2 wounds\n  Lord\n  Dead: Guards\n",
        "Undone: hellblasters done",
        "into Fiend (melee",
    ]:
        assert said in stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "Upgrade"),
        ("models left: 1", "models left: many", "game.yaml:8: models left"),
        ("wounds left", "wonds left", 'Did you mean "wounds left"'),
        ("armies:", "arms:", "armies"),
    ],
)
def test_a_faulty_game_is_refused_with_its_line(play, old, new, message):
    play("fiend -1")
    Path("game.yaml").write_text(text := Path("game.yaml").read_text().replace(old, new))
    status, _, stderr = play("fiend -1")
    assert (status, message in stderr, Path("game.yaml").read_text()) == (2, True, text)


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("sunf", ["Sunforge", "Sunforge 2"]),
        ("ne", ["next"]),
        ("gua", ["my Guards", "their Guards"]),
        ("sunforge > ", ["Fiend", "Raiders", "Lord", "Guards"]),
        ("reach raiders: sunforge at 9, gu", ["Guards"]),
        ("fiend do", ["done"]),
        ("sunforge [at 9, sta", ["stationary"]),
        ("my guards [rule ord", ["Orders"]),
        ("nobody [rule ord", []),
        ("plan --c", ["--cover", "--charged", "--charge", "--cp"]),
    ],
)
def test_tab_completes(typed, offers):
    completer = LineCompleter(Session.start("mine.yaml", "theirs.yaml", None, {}))
    found = completer.get_completions(Document(typed), CompleteEvent())
    assert sorted(each.display_text for each in found) == sorted(offers)


def test_a_narrow_screen_gets_short_names_and_whole_words():
    session, words = Session.start("mine.yaml", "theirs.yaml", None, {"exact": True}), Answers(60)
    session.run("sunforge 2 [stationary]")
    assert words.lines(session.run("sunforge 2 > fiend")) == [
        "Sunforge 2 [stationary] > Fiend:",
        "  1.3 damage (0 to 4), destroyed 0%",
    ]
    assert max(map(len, words.lines(session.run("plan")))) <= 60
    assert max(map(len, HELP.splitlines())) < 60


PIECES = (
    *("sunforge", "fiend", "raiders", "lord", "my guards", "their", "guards", "2", ">", "<>"),
    *("+", "-3", "+2", "-1 model", "dead", "done", "ready", "[", "]", "(", ")", ",", ":", "[]"),
    *("[at 6]", "[in cover]", "[2 in cover]", "[W1]", "[1 wound left]", "[rule orders]"),
    *("[charged]", "[dead]", "reach", "attach", "none", "turn", "melee", "undo", "status"),
    *("--cover", "T4 W2", "A1 BS3+ S4"),
)
LINES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=5).map(" ".join)


@settings(max_examples=12, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(LINES, max_size=12))
def test_any_line_is_answered_or_refused_and_the_file_is_the_game(lines):
    session = Session.start("mine.yaml", "theirs.yaml", "game.yaml", {"exact": True}, force=True)
    for line in lines:
        before = session.game
        try:
            session.run(line)
        except InputError as error:
            assert "\n" not in str(error) and session.game == before
    assert Session.resume("game.yaml", None, {}).game.history.now == session.game.history.now


def test_a_list_is_held_in_few_lines_and_opens_after_an_update(play):
    play(
        "redemptor -1",
        "hellblasters dead",
        arguments=(LISTS / "marines.txt", "--vs", "theirs.yaml"),
    )
    assert len(saved("armies")["mine"]["list"].splitlines()) < 12
    before = play("redemptor").stdout
    # To the game, a datasheet that is gone and one that is misspelt are the same.
    head, armies = Path("game.yaml").read_text().split("armies:")
    Path("game.yaml").write_text(f"{head}armies:{armies.replace('Hellblaster', 'Qwertyuiop')}")
    status, stdout, stderr = play("redemptor", "undo")
    assert (status, stdout.startswith(before)) == (0, True)
    assert "Hellblaster Squad is no longer in its army" in stderr


def test_a_game_holds_the_weapons_that_an_army_took_from_another_file(play, run):
    weapons, units = THEIRS.split("units:")
    Path("arms.yaml").write_text(weapons)
    Path("theirs.yaml").write_text(f"units:{units}")
    play(options=("--profiles", "arms.yaml"))
    Path("arms.yaml").unlink()
    assert run("validate", "game.yaml").stdout == "game.yaml: a valid game of 7 units\n"


def test_the_models_left_that_a_reply_gives_can_be_typed_back(play):
    first, second = play("raiders -2 models", "raiders [4 models left]").stdout.splitlines()
    assert first == second == "Raiders + Lord: 4 of 6 models left (3 + 1)"


def test_a_leader_that_falls_or_returns_with_its_unit_is_named(play):
    said = play("raiders -6 models", "raiders +1 model").stdout
    assert "Lord is slain too.\n" in said and "Lord is back too.\n" in said


@pytest.mark.parametrize(
    ("bracket", "own", "theirs"), [("-1 to hit", 3 / 2, 5 / 2), ("-1 to be hit", 2, 5 / 3)]
)
def test_a_held_penalty_works_one_way(ask, bracket, own, theirs):
    answers = ask(f"sunforge [{bracket}]", "sunforge > fiend", "raiders > sunforge")
    assert [each["metrics"]["hits"]["mean"] for each in answers] == pytest.approx([own, theirs])


def test_a_penalty_that_could_mean_either_is_explained(play):
    assert "write [-1 to be wounded]" in play("sunforge [-1 to wound]").stdout


def test_what_is_held_for_the_other_role_is_not_complained_of(play):
    held = "[stationary, in cover, +1 to hit]"
    said = play(f"sunforge {held}", f"fiend {held}", "sunforge > fiend").stdout
    assert "it serves" not in said


def test_an_ability_of_a_led_unit_covers_its_leader(ask):
    answers = ask(
        *("melee", "raiders [+1 attacks] > sunforge", "lord [+1 attacks] > sunforge"),
        *("raiders [+1 attacks]", "raiders > sunforge"),
    )
    assert [each["metrics"]["attacks"]["mean"] for each in answers] == pytest.approx([18, 13, 18])
    amended = mathhammer.attack(
        "theirs.yaml:raiders", "T4 W9", unit="raiders [+1 attacks]", melee=True, exact=True
    )
    assert amended.metrics["attacks"].mean == pytest.approx(18)


@pytest.mark.parametrize(
    ("lines", "is_near"),
    [
        (["sunforge > fiend [at 6]"], True),
        (["fiend [at 6]", "sunforge > fiend"], True),
        (["fiend [at 6]", "sunforge > fiend --range 9"], False),
        (["fiend [at 6]", "reach sunforge: fiend at 9", "sunforge > fiend"], False),
        (["sunforge [at 9]", "sunforge > fiend --range 5"], True),
        (["sunforge [at 9]", "sunforge > fiend --half-range"], True),
        (["sunforge [at 9]", "sunforge > fiend [at 6]"], True),
        (["sunforge [at 9]", "sunforge > fiend --range 5", "sunforge > fiend"], False),
        (["sunforge [at 9]", "reach sunforge: fiend at 6", "sunforge > fiend"], True),
        (["reach sunforge: fiend at 6", "sunforge [at 11]", "sunforge > fiend"], False),
    ],
)
def test_the_line_s_distance_wins_and_then_the_latest(ask, lines, is_near):
    assert damage(ask(*lines)[-1:]) == [(4 if is_near else 2) * MELTAS]


def test_a_line_s_options_win_over_other_held_brackets_too(ask):
    (answer,) = ask("my guards [moved]", "my guards > fiend --stationary")
    assert answer["metrics"]["hits"]["mean"] == pytest.approx(10 * 2 / 3)
    others = ("sunforge 2 done", "my guards done", "reach sunforge: fiend")
    (plan,) = ask(*others, "sunforge [at 9]", "plan --half-range --metric damage")
    assert plan["value"] == pytest.approx(4 * MELTAS)


def test_a_heading_has_the_whole_unit_and_the_brackets_that_count():
    session, words = Session.start("mine.yaml", "theirs.yaml", None, {"exact": True}), Answers(60)
    session.run("sunforge [at 9, in cover]")
    session.run("raiders [stationary, at 3]")
    heading, *_ = words.lines(session.run("sunforge [at 6] > lord"))
    assert heading == "Sunforge [at 6] > Raiders + Lord:"


def test_the_charger_comes_first_in_a_fight(ask, play):
    first, second = ask("raiders [charged]", "raiders <> my guards", "my guards <> raiders")
    assert first == second and first["metrics"]["attacks"]["mean"] == pytest.approx(12)
    assert "name it first" in play("my guards <> raiders --charged").stderr


def test_a_stratagem_that_is_held_is_not_bought_again(play, ask):
    play(arguments=(LISTS / "marines.txt", "--vs", LISTS / "necrons.txt"))
    (plan,) = ask("plan --cp 1")
    (bought,) = plan["stratagems"]
    unit, rule = bought["unit"].partition(" + ")[0], f"[rule {bought['name']}]"
    (plan,) = ask(f"{unit} {rule} done", "plan --cp 1")
    assert bought["name"] not in [each["name"] for each in plan["stratagems"]]


def test_two_units_with_one_stratagem_are_warned_of(play):
    held = (f"{unit} [rule command re-roll]" for unit in ("hellblasters", "eradicators"))
    said = play(*held, arguments=(LISTS / "marines.txt", "--vs", "theirs.yaml")).stdout
    assert said.count("once a phase") == 1


def test_a_shooting_plan_has_only_shots_and_says_what_it_supposes(play):
    said = play("reach raiders:", "plan theirs").stdout
    assert "Fiend" not in said and "Nothing to harm in reach: Raiders." in said
    assert "every target is taken as in reach" in said
    assert "No unit is left" in play("their guards done", "raiders done", "next theirs").stdout


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["fiend 1 -2"], "Fiend: 10 of 12"),
        (["sunforge 1 done"], "Battlesuits: done"),
        (["sunforge done", "melee"], "Every done and reach is cleared"),
        (["fiend [in cover]", "fiend []"], "Fiend: no brackets"),
        (["raiders dead"], "Raiders + Lord: Raiders dead\nLord still stands."),
        (["turn 3"], "Turn 3"),
        (["fiend -1", "fiend -2", "undo 2"], "Undone: fiend -2\nUndone: fiend -1\nFiend: unhurt"),
        (["help plan"], "Say what happened"),
        (["my guards in cover"], '"my guards [in cover]"'),
        (["lord dead", "lord > sunforge"], "Lord is dead"),
        (["next --cp 1", "more"], "Destroyed"),
    ],
)
def test_lines_that_players_try(play, lines, said):
    _, stdout, stderr = play(*lines)
    assert said in stdout + stderr


def test_more_wounds_in_the_file_than_a_model_has_are_pointed_out(play):
    play("fiend -1")
    Path("game.yaml").write_text(Path("game.yaml").read_text().replace("left: 11", "left: 60"))
    assert "Fiend has more left in the file" in play().stderr


def test_tab_goes_on_from_what_is_typed_closes_a_bracket_and_passes_over_the_dead():
    session = Session.start("mine.yaml", "theirs.yaml", None, {})

    def offers(typed):
        found = LineCompleter(session).get_completions(Document(typed), CompleteEvent())
        return [each.text for each in found]

    session.run("fiend dead")
    assert offers("sunf") == ["sunforge", "sunforge 2"]
    assert offers("raiders [in c") == ["in cover]"]
    assert offers("sunforge > ") == ["Raiders", "Lord", "Guards"]
    assert offers("fie") == ["fiend"]
