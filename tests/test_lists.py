"""Lists as text, which have no figures of their own."""

import io
import random
import re
import textwrap
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mathhammer
from mathhammer.errors import InputError
from mathhammer.reading.importers.lists.text_lists import read_text_list
from mathhammer.reading.importers.opening import open_army
from mathhammer.reading.packs.catalogue import EDITIONS
from mathhammer.reading.profiles.writing import to_yaml
from mathhammer.reading.text import decoded
from tests.packs import PACKS
from tests.rosters import applied, exported

ROSTERS = Path(__file__).parents[2] / "shared" / "data" / "rosters"

APP = """\
Red Dawn (355 Points)

World Eaters
Berzerker Warband (2 Detachment Points)
Incursion (1,000 Points)

ATTACHED UNITS

Attached unit 1

Khârn the Betrayer (100 Points)
  • Attached as: Leader (Character)
  • Warlord
  • 1x Gorechild
  • 1x Plasma pistol

Khorne Berzerkers (175 Points)
  • Attached as: Bodyguard ()
  • 1x Khorne Berzerker Champion
     ◦ 1x Chainblade
     ◦ 1x Plasma pistol
  • 9x Khorne Berzerker
     ◦ 9x Bolt pistol
     ◦ 7x Chainblade
     ◦ 2x Khornate eviscerator

OTHER DATASHEETS

Chaos Rhino (80 Points)
  • 1x Armoured tracks
  • 1x Combi-bolter
  • 1x Combi-bolter

Exported with App Version: v2.0.3 (1), Data Version: v879
"""
# Only the first weapon of each model has a bullet.
CONTINUED = re.sub(r"(?<=\n)     ◦(?<!Champion\n     ◦)(?<!Berzerker\n     ◦)", "     ", APP)
CONTINUED = CONTINUED.replace("     ◦", "    •")
HEADING = """\
++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Chaos - World Eaters
+ DETACHMENT: Berzerker Warband
+ FORCE DISPOSITION: Purge the Foe
+ TOTAL ARMY POINTS: 355pts
++++++++++++++++++++++++++++++

"""
TOURNAMENT = f"""{HEADING}\
Char1: 1x Khârn the Betrayer (100 pts): Warlord, Gorechild, Plasma pistol
10x Khorne Berzerkers (175 pts)
• 1x Khorne Berzerker Champion: Chainblade, Plasma pistol
• 9x Khorne Berzerker
    7 with Bolt pistol, Chainblade
    2 with Bolt pistol, Khornate eviscerator
1x Chaos Rhino (80 pts): Armoured tracks, 2x Combi-bolter
"""
NEW_RECRUIT = HEADING + re.sub(
    r".*Attached.*\n|Exported.*", "", APP[APP.index("Khârn") :].replace("◦", "•")
).replace("Points", "pts")
BERZERKERS = {"chainblade": 8, "plasma pistol": 1, "bolt pistol": 9, "khornate eviscerator": 2}


def read(text):
    return read_text_list(text, "list.txt", PACKS, None)


def size(unit):
    return sum(model.count for model in unit.models)


def weapons(unit):
    totals = Counter()
    for model in unit.models:
        for weapon in model.weapons:
            totals[weapon.name.partition(" (")[0].lower()] += model.count * weapon.count
    return totals


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="list.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return saved


@pytest.mark.parametrize("unindented", [False, True])
@pytest.mark.parametrize("text", [APP, CONTINUED, TOURNAMENT, NEW_RECRUIT], ids=range(4))
def test_every_layout_gives_the_same_army(text, unindented):
    army = read(re.sub(r"(?m)^ +", "", text) if unindented else text)
    assert [(unit.points, size(unit)) for unit in army.units] == [(100, 1), (175, 10), (80, 1)]
    assert weapons(army.units[1]) == BERZERKERS
    assert weapons(army.units[2]) == {"armoured tracks": 1, "combi-bolter": 2}
    assert "world eaters" in army.units[2].models[0].keywords
    assert not army.warnings and not any(unit.not_matched for unit in army.units)


def test_a_leader_joins_its_bodyguard(saved):
    assert [unit.leads for unit in read(APP).units] == ["Khorne Berzerkers", None, None]
    led = mathhammer.attack(f"{saved(APP)}:Khorne Berzerkers", "T4 W99", exact=True)
    assert led.to_dict()["metrics"]["attacks"]["mean"] == pytest.approx(11)  # a pistol each


def test_a_unit_after_an_attached_one_stays_out_of_it_without_its_heading():
    assert [unit.leads for unit in read(APP.replace("OTHER DATASHEETS", "")).units] == [
        "Khorne Berzerkers",
        None,
        None,
    ]


def test_an_attachment_that_was_lost_is_named():
    army = read(APP.replace("Attached unit 1\n", ""))
    assert army.units[0].leads is None
    assert "stands alone" in army.warnings[0]


def test_version_1_of_the_app_is_for_10th_edition():
    army = read(APP.replace("v2.0.3", "v1.29.0"))
    assert army.edition == army.data.edition == "10e"
    assert weapons(army.units[1]) == BERZERKERS


def test_an_app_list_without_its_last_line_says_so():
    (doubt,) = read(APP[: APP.index("Exported")]).warnings
    assert "last line is missing" in doubt


def test_capitals_make_no_difference():
    shouted, plain = (read(text).units for text in (TOURNAMENT.upper(), TOURNAMENT))
    assert [*map(weapons, shouted)] == [*map(weapons, plain)]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_list_is_placed_by_its_detachment_or_else_by_its_costs(edition):
    (other,) = set(EDITIONS) - {edition}
    ours, theirs = PACKS[edition], PACKS[other]
    only_ours = next(
        (faction, name)
        for faction in ours.shelves
        for name in ours.detachments(faction)
        if theirs.lineage(faction) and not theirs.detachment(faction, name)
    )
    unit = ours.sheet(ours.shelves[only_ours[0]].datasheets[0]).unit
    by_detachment = "{}\nDetachment: {}\n\n".format(*only_ours) + f"1x {unit.name} (5 pts)"
    pairs = ((ours.sheet(s), theirs.sheet_of("Necrons", s.name)) for s in ours.search("Necrons"))
    changed = [a.unit for a, b in pairs if b and a.unit.points != b.unit.points][:6]
    by_costs = "Necrons\n\n" + "\n".join(f"{u.size}x {u.name} ({u.points:g} pts)" for u in changed)
    for text, asked in ((by_detachment, other), (by_costs, None)):
        army = read_text_list(text, "list.txt", PACKS, asked)
        is_doubtful = text is by_costs and edition == "10e"  # early 11e costs are like 10e's
        assert (army.edition, "edition" in str(army.warnings)) == (edition, is_doubtful)
    assert read_text_list(by_costs, "list.txt", PACKS, other).edition == other


def test_a_doubt_about_the_edition_is_said_unless_the_edition_is_given():
    text = "Necrons\nDetachment: Awakened Dynasty\n\n1x Overlord (5 pts): Voidscythe"
    (doubt,) = read(text).warnings
    assert "taken as 11e" in doubt and "--edition 10e" in doubt
    for edition in EDITIONS:
        army = read_text_list(text, "list.txt", PACKS, edition)
        assert (army.edition, army.warnings) == (edition, ())


@pytest.mark.parametrize(
    ("heading", "limit"),
    [
        ("Test (85 points)\nNecrons\nStrike Force (2,000 Points)", 2000),
        ("Test (1000 points)\nNecrons\nBattle Size: Incursion (1000 Point limit)", 1000),
        ("Test - Necrons\n85 / 3000 pts", 3000),
        ("Test - Necrons (85 points)", None),
    ],
)
def test_the_battle_size_is_the_army_s_limit(heading, limit):
    points = 1000 if "Test (1000" in heading else 85
    assert read(f"{heading}\n\n1x Overlord ({points} pts): Voidscythe").limit == limit


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no unit"),
        ("Dear diary,\n- 2x eggs\n", "no unit"),
        (APP[: APP.index("OTHER")], "add up to 275 points, but its heading says 355"),
        (APP[: APP.index("     ◦ 9x")].replace("355", "275"), 'cut short in "Khorne Berzerkers"'),
        ("Pantoufles (90 points)\n• 1x Semelle", '"Pantoufles" has no datasheet'),
        ("Chaos Rhino (75 points)\n• 1x Combi-bolter", "could be of Chaos Space Marines or"),
        ("1x Ethereal (50 pts): 50x Shield Drone", "more than 10 of Shield Drone"),
        (TOURNAMENT.replace("7 with", "8 with"), "line 9: Khorne Berzerkers: more models"),
    ],
    ids=[
        "empty",
        "foreign",
        "cut short",
        "cut in a unit",
        "unknown",
        "ambiguous",
        "absurd",
        "too many",
    ],
)
def test_a_bad_list_exits_2_and_writes_nothing(text, cause, saved, run, tmp_path):
    status, _, error = run("import", saved(text), "--output", tmp_path / "army.yaml")
    assert status == 2 and cause in error
    assert not (tmp_path / "army.yaml").exists()


def test_what_is_not_matched_is_named_beside_answers(saved):
    text = APP.replace("1x Armoured tracks", "1x Lascannon").replace("Khârn", "Keith")
    answer = mathhammer.attack(f"{saved(text)}:Chaos Rhino", "T4", exact=True).to_dict()
    assert answer["metrics"]["attacks"]["mean"] == pytest.approx(4)  # two combi-bolters, A2
    assert any("Lascannon" in line for line in answer["not_applied"])
    assert any("Keith the Betrayer" in line for line in answer["notes"])


def test_a_weapon_whose_name_holds_a_comma_stays_whole():
    (unit,) = read("1x Tyrant Guard (30 pts): Bone cleaver, lash whip and rending claws").units
    assert list(weapons(unit)) == ["bone cleaver, lash whip and rending claws"]


def test_a_shield_gives_its_save_only_to_its_bearer():
    text = "Space Wolves\nVenerable Dreadnought (130 points)\n• 1x Heavy Flamer\n"
    plain, shielded = (read(text + more).units[0].models[0] for more in ("", "• Blizzard Shield"))
    assert applied(shielded) - applied(plain) == {"invulnerable 4+"}


FRAGMENTS = st.sampled_from(
    [
        *(APP + TOURNAMENT).splitlines(keepends=True),
        *("0x ", "99999999999x ", "1000x ", "3 with ", ", ", ":", "• ", " (+5 pts)", "\n", "  "),
    ]
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(FRAGMENTS | st.text(max_size=4), max_size=25).map("".join))
def test_any_text_gives_an_army_or_a_message(text):
    with suppress(InputError):
        assert "units:" in to_yaml(read(text))


# The sample lists

SAMPLES = Path(__file__).parent / "lists"
LED_PAIRS = {
    "Chaplain on Bike": (1, "Outrider Squad", {"crozius arcanum": 1}),
    "Outrider Squad": (3, None, {"twin bolt rifle": 3}),
    "Captain in Terminator Armour": (1, "Terminator Squad", {"storm bolter": 1}),
    "Terminator Squad": (5, None, {"power fist": 5, "storm bolter": 5}),
}
READINGS = {  # each unit's size, its bodyguard, and some of its weapons
    "app-french": {
        "Overlord": (1, "Necron Warriors", {"tachyon arrow": 1}),
        "Necron Warriors": (10, None, {"gauss flayer": 10}),
    },
    "app-remarks": {"Overlord": (1, None, {}), "Necron Warriors": (10, None, {"gauss flayer": 10})},
    "email-quoted": LED_PAIRS,
    "ironbuilt": {
        "Overlord": (1, "Necron Warriors", {"voidscythe": 1}),
        "Necron Warriors": (10, None, {"gauss reaper": 10}),
    },
    "listforge": {
        "Lord of Virulence": (1, "Deathshroud Terminators", {"power fist": 1}),
        "Deathshroud Terminators": (3, None, {"manreaper": 3}),
    },
    "nr-plain": {"Crisis Fireknife Battlesuits": (3, None, {"missile pod": 6})},
    "nrgw-comma": {"Commander in Coldstar Battlesuit": (1, None, {"fusion blaster": 3})},
    "reddit-indent": LED_PAIRS,
    "renamed-weapon": {"Inceptor Squad": (3, None, {"ceramite fists": 3})},
    "warorgan": {
        "Overlord": (1, None, {"overlord’s blade": 1, "tachyon arrow": 1}),
        "Necron Warriors": (20, None, {"gauss flayer": 12, "gauss reaper": 8}),
    },
    "warorgan-applike": {"Overlord": (1, None, {"tachyon arrow": 1})},
    "windows-1252": LED_PAIRS,
    "wrapped-wtc": {
        "Daemon Prince of Slaanesh": (1, None, {"infernal cannon": 1}),
        "Chaos Rhino": (1, None, {"havoc launcher": 1, "combi-weapon": 1}),
    },
    "wtc-bare-models": {
        "Technomancer": (1, None, {}),
        "Immortals": (5, None, {"gauss blaster": 5}),
    },
    "wtc-false-leader": {
        "Lord of Virulence": (1, None, {}),
        "Plagueburst Crawler": (1, None, {"entropy cannon": 2}),
    },
    "wtc-leading": {
        "Overlord": (1, "Necron Warriors 2", {}),
        "Necron Warriors": (10, None, {"gauss flayer": 10}),
        "Necron Warriors 2": (10, None, {"gauss reaper": 10}),
    },
}


@pytest.mark.parametrize("name", READINGS)
def test_a_sample_list_has_its_right_reading_and_survives_its_export(name):
    army = open_army(SAMPLES / f"{name}.txt", PACKS)
    assert [unit.name for unit in army.units] == list(READINGS[name])
    for unit, (models, leads, carried) in zip(army.units, READINGS[name].values(), strict=True):
        assert (unit.size, unit.leads) == (models, leads)
        assert carried.items() <= weapons(unit).items()
    assert exported(army) == army.units


def wrapped(text, dealer):
    width = dealer.randint(50, 78)
    lines = (textwrap.fill(line, width, break_long_words=False) for line in text.split("\n"))
    return "\n".join(lines)


def each_line(change):
    return lambda text, _: "\n".join(map(change, text.split("\n")))


PRICED = r"(?i)^[^•+#-].*\d ?(?:points|pts)[)\]]$"
PASTINGS = [  # in the order in which they could befall a list
    each_line(lambda line: re.sub(PRICED, r"**\g<0>**", line)),
    each_line(lambda line: re.sub(r"(?i)^\w.*\(\d\d ?(?:points|pts)\)$", r"\g<0> <- new", line)),
    each_line(str.lstrip),
    lambda text, dealer: re.sub("[•◦]", dealer.choice(["-", "?", "???"]), text),
    lambda text, _: f"```text\n{text}\n```",
    wrapped,
    each_line(lambda line: f"    {line}"),
    each_line(lambda line: line.replace(" ", "\N{NO-BREAK SPACE}")),
    each_line(lambda line: f"> {line}"),
    each_line(lambda line: f"{line}\r"),
]


def gist(army):
    return [(u.name, u.models, u.points, u.leads, u.army_rules) for u in army.units]


def check_pastings(path, tmp_path, times):
    dealer, text = random.Random(path.name), decoded(path.read_bytes())
    expected = gist(open_army(path, PACKS))
    for _ in range(times):
        pasted = text
        for pasting in PASTINGS:
            pasted = pasting(pasted, dealer) if dealer.random() < 0.4 else pasted
        encodings = ["utf-8", "utf-8-sig", "utf-16"] + ["cp1252"] * set(pasted).isdisjoint("◦↳─")
        (tmp_path / "pasted.txt").write_bytes(pasted.encode(dealer.choice(encodings)))
        assert gist(open_army(tmp_path / "pasted.txt", PACKS)) == expected, pasted


@pytest.mark.parametrize("name", READINGS)
def test_a_list_is_the_same_army_however_it_is_pasted(name, tmp_path):
    check_pastings(SAMPLES / f"{name}.txt", tmp_path, 12)


def test_a_unit_s_totals_on_one_line_are_shared_among_its_models():
    line = "5x Cadian Command Squad (65 pts): Plasma pistol, Power fist, 3x Lasgun, Laspistol"
    (unit,) = read(f"{line}, 3x Close combat weapon, Chainsword").units
    assert [(m.count, m.wounds) for m in unit.models] == [(2, 1), (1, 1), (1, 1), (1, 3)]
    assert set(unit.models[-1].armoury) == {"Plasma pistol", "Power fist"}
    assert weapons(unit)["lasgun"] == weapons(unit)["close combat weapon"] == 3


@pytest.mark.parametrize(
    "line", ["10x Immortals (140 pts)", "10 Immortals [140 pts]", "Immortals x10 - 140pts"]
)
def test_wargear_that_every_model_could_have_is_for_each(line):
    (unit,) = read(f"{line}: Tesla carbine, Close combat weapon").units
    assert weapons(unit) == {"tesla carbine": 10, "close combat weapon": 10}


def test_a_list_through_an_ascii_pipe_is_the_same_army():
    text = APP.replace("Champion", "Champion’s").encode("ascii", "replace").decode()
    assert gist(read(text)) == gist(read(APP))


@pytest.mark.parametrize(
    "data",
    [APP.encode() + b"caf\xe9", APP.encode().decode("cp437").encode("utf-16")],
    ids=["a stray byte", "a Windows console"],
)
def test_garbled_bullets_are_refused_with_the_cause(data, tmp_path):
    (tmp_path / "list.txt").write_bytes(data)
    with pytest.raises(InputError, match="UTF-8"):
        open_army(tmp_path / "list.txt", PACKS)


def test_a_list_can_be_piped_in(run, monkeypatch):
    for arguments in (["import", "-"], ["compare", "-", "--vs", "-", "--exact"]):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(APP.encode("utf-16"))))
        status, printed, _ = run(*arguments)
        assert status == 0 and "Chaos Rhino" in printed


def test_a_line_that_is_not_understood_is_reported_with_its_number():
    lines = APP.split("\n")
    for at, extra in (
        (14, "  • 1x Rubber chicken"),
        (15, "bring snacks"),
        (25, "Khorne is watching"),
    ):
        army = read("\n".join([*lines[:at], extra, *lines[at:]]))
        said = [*army.warnings, *(text for unit in army.units for text in unit.not_matched)]
        assert [f"line {at + 1}" in text.lower() for text in said] == [True]
        assert [weapons(unit) for unit in army.units] == [*map(weapons, read(APP).units)]


def test_a_title_that_rounds_the_points_up_is_no_sign_of_a_lost_unit():
    text = APP.replace("(355 Points)", "(500 Points)").replace("(80 Points)", "(220 Points)")
    assert read(text).warnings == ()


def test_a_size_and_a_count_are_checked():
    assert "5 here and 10 to 20" in read(APP.replace("9x", "4x")).units[1].not_matched[-1]
    miscounted = TOURNAMENT.replace("+ TOTAL", "+ NUMBER OF UNITS: 4\n+ TOTAL")
    assert "has 4 units, but 3 were read" in read(miscounted).warnings[0]


SUITS = """\
+ FACTION KEYWORD: Xenos - T'au Empire
+ DETACHMENT: Retaliation Cadre
+ FORCE DISPOSITION: Purge the Foe

1x Commander in Coldstar Battlesuit (95 pts): Battlesuit fists, Burst cannon, 2x Shield Drone
1x Commander in Enforcer Battlesuit (80 pts): Battlesuit fists, Missile pod, 2x Gun Drone
"""


def test_drones_bring_their_wounds_and_their_guns(saved):
    blow = mathhammer.attack("A1 S20 AP-6 D=20 [torrent]", f"{saved(SUITS)}:coldstar", exact=True)
    assert blow.damage.mean == pytest.approx(5 / 6 * (6 + 2))
    assert weapons(read(SUITS).units[1])["twin pulse carbine"] == 2


def test_a_list_keeps_its_detachment_with_its_stratagems():
    rules = read(SUITS).units[0].army_rules
    assert {rule.origin for rule in rules if rule.detachment == "Retaliation Cadre"} == {
        "detachment",
        "stratagem",
    }
    assert "is not known" in read(SUITS.replace("Retaliation", "Retirement")).warnings[0]


def test_an_enhancement_goes_to_its_bearer_from_a_line_or_from_the_heading():
    texts = (
        APP.replace("  • Warlord", "  • Enhancement: Berzerker Glaive"),
        APP.replace("  • Warlord", "  • Berzerker Glaive (+35 pts)"),
        TOURNAMENT.replace("+ TOTAL", "+ ENHANCEMENT: Berzerker Glaive (on Char1: Khârn)\n+ TOTAL"),
    )
    for text in texts:
        has_it = [
            "Berzerker Glaive" in (r.name for r in u.models[-1].rules) for u in read(text).units
        ]
        assert has_it == [True, False, False]
        assert [unit.enhancement for unit in read(text).units] == ["Berzerker Glaive", "", ""]
        assert {unit.detachments for unit in read(text).units} == {("Berzerker Warband",)}


def test_an_ally_lacks_the_army_s_rule():
    text = "Imperial Knights\n1x Armiger Warglaive (140 pts)\n1x Callidus Assassin (100 pts)"
    has_it = [any(r.origin == "army" for r in unit.army_rules) for unit in read(text).units]
    assert has_it == [True, False]


def test_a_text_list_is_refused_in_an_edition_of_another_family(saved, run):
    status, _, error = run("compare", saved(APP), "--edition", "7e")
    assert status == 2 and "written for 11e" in error


REAL = {  # units, points, attachments; and one unit with its models and some of its weapons
    "10e-tau-app.txt": (
        (20, 2000, 0),
        ("Crisis Sunforge Battlesuits", 3, {"fusion blaster": 6, "twin pulse carbine": 3}),
    ),
    "10e-tau-newrecruit-gw.txt": (
        (18, 1985, 0),
        ("Pathfinder Team", 10, {"drone burst cannon": 1}),
    ),
    "10e-tau-newrecruit-plain.txt": (
        (18, 1985, 0),
        ("Broadside Battlesuits", 3, {"missile pod": 6, "high-yield missile pods": 3}),
    ),
    "10e-tau-newrecruit-wtc.txt": (
        (18, 1985, 0),
        ("Commander in Coldstar Battlesuit 2", 1, {"fusion blaster": 4, "battlesuit fists": 1}),
    ),
    "11e-custodes-no-profiles.ros": (
        (3, 435, 0),
        ("Vertus Praetors", 2, {"interceptor lance": 2, "salvo launcher": 2}),
    ),
    "11e-space-wolves-app.txt": (
        (13, 1995, 2),
        ("Terminator Assault Squad", 10, {"thunder hammer": 10}),
    ),
    "11e-tau-app.txt": (
        (20, 1990, 6),
        ("Crisis Sunforge Battlesuits", 3, {"fusion blaster": 6, "battlesuit fists": 3}),
    ),
    "11e-imperial-knights-app-german.txt": (
        (9, 1995, 0),
        ("Knight Crusader", 1, {"questoris heavy stubber": 2, "titanic feet": 1}),
    ),
    "11e-emperors-children-wtc.txt": (
        (15, 1990, 0),
        ("Noise Marines", 6, {"blastmaster": 2, "sonic blaster": 4, "close combat weapon": 6}),
    ),
    "11e-world-eaters-newrecruit-gw.txt": (
        (16, 1995, 0),
        ("Khorne Berzerkers", 10, {"chainblade": 8, "bolt pistol": 7, "plasma pistol": 3}),
    ),
}
needs_real_lists = pytest.mark.skipif(not ROSTERS.is_dir(), reason="the real lists are not here")


@needs_real_lists
@pytest.mark.parametrize("file", REAL)
def test_a_real_list_is_read_whole_and_compared(file, run):
    totals, (name, models, carried) = REAL[file]
    army = open_army(ROSTERS / file, PACKS)
    units = army.units
    assert army.edition == file[:3]
    attached = sum(unit.leads is not None for unit in units)
    assert (len(units), sum(unit.points for unit in units), attached) == totals
    unit = next(unit for unit in units if unit.name == name)
    assert size(unit) == models and carried.items() <= weapons(unit).items()
    # The 10th edition lists are older than the last Stealth Battlesuits.
    lost = {u.datasheet for u in units if "not on its datasheet" in str(u.not_matched)}
    assert lost <= {"Stealth Battlesuits"}
    assert run("compare", ROSTERS / file, "--vs", "terminators", "--trials", 100).status == 0


@needs_real_lists
def test_new_recruit_s_three_texts_of_one_list_are_one_army():
    plain, *others = (
        open_army(ROSTERS / f"10e-tau-newrecruit-{layout}.txt", PACKS)
        for layout in ("plain", "gw", "wtc")
    )
    for army in (plain, *others):
        assert army.edition == "10e"
        assert {u.name: (u.size, weapons(u), u.enhancement) for u in army.units} == {
            u.name: (u.size, weapons(u), u.enhancement) for u in plain.units
        }
    assert [unit.enhancement for unit in plain.units if unit.enhancement] == [
        "Plasma Accelerator Rifle",
        "Fusion Blades",
        "Thermoneutronic Projector",
    ]


@needs_real_lists
@pytest.mark.parametrize("file", [file for file in REAL if file.endswith(".txt")])
def test_a_real_list_is_the_same_army_however_it_is_pasted(file, tmp_path):
    check_pastings(ROSTERS / file, tmp_path, 6)


def listed(faction, *lines):
    return "\n".join((f"+ FACTION KEYWORD: {faction}", "", *lines, ""))


DEFILER = listed(
    "Chaos - Emperor's Children",
    "1x Defiler (330 pts): Heavy reaper autocannon, Heavy reaper autocannon, Shearing claws",
)


def test_a_weapon_that_is_twice_on_a_line_counts_twice():
    assert weapons(read(DEFILER).units[0])["heavy reaper autocannon"] == 2


def test_a_weapon_is_not_lost_in_a_longer_name_beside_it():
    line = "1x Overlord (85 pts): Voidscythe", "1x Monolith (400 pts): Death ray and Death ray"
    assert weapons(read(listed("Necrons", *line)).units[1])["death ray"] == 2
    text = listed("Space Marines", "1x Captain (80 pts): Bolt pistol, Heavy bolt pistol")
    (captain,) = read(text).units
    assert weapons(captain)["bolt pistol"] or "Bolt pistol" in str(captain.not_matched)


def test_a_borrowed_datasheet_has_its_own_faction_s_rules_and_keywords():
    (unit,) = read(DEFILER).units
    (defiler,) = unit.models
    rules = {rule.name for rule in defiler.rules}
    assert "Revel in Desecration" in rules and "Daemonforge" not in rules
    assert "slaanesh" in defiler.keywords and "heretic astartes" not in defiler.keywords
    assert "precision" in map(str, defiler.weapon_abilities) and "Children" in unit.faction


def test_an_invulnerable_save_is_not_repeated_by_its_footnote():
    text = listed("Imperial Knights", "1x Armiger Warglaive (140 pts): Thermal spear")
    effects = [str(effect) for effect in read(text).units[0].models[0].written_effects]
    assert effects.count("invulnerable 5+: ranged") == 1
