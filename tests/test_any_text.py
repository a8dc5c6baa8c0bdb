"""Any text gives a value or an InputError, and what is read can be written and read again."""

from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.notation import weapon_figures
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.effects import read_abilities
from mathhammer.reading.notation.statlines import read_unit
from mathhammer.reading.profiles.files import Entries, profiles_in
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import read_scenario
from mathhammer.reading.yaml_tree import parse_yaml

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def jumble(words, glue=""):
    piece = st.one_of(*[st.sampled_from(words.split("|"))] * 5, st.text(max_size=2))
    return st.lists(piece, max_size=7).map(glue.join)


DICE = jumble("D|d6|D3|2|0|10|+|-| |.")
PHRASES = jumble("anti-|lethal hits|melta |fly|non-|:|/|,| |4+|+1| to hit|D3|++|(|keyword ")
FIGURES = jumble("A2|A=D6|R24|AP-1|AP2|D3|D=D6 + 1|D-|3x|T4|Sv3+|4++|W2|[blast]|[|+|S=user", " ")
NAMES = jumble("2x |marines|captain|plasma gun| (standard)| + |[heavy]|a.yaml|:|unit:|~/|T4| ")
KEYS = st.sampled_from(["T", "S", "BS", "WS", "models", "name", "weapons", "modes", "rules"])
VALUES = st.recursive(
    st.sampled_from(["4", "3+", "-", "''", "G", "U", "2x G", "T4", "BS3+ S4", "blast", "user"]),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(KEYS, inner, max_size=4).map(
            lambda pairs: "{" + ", ".join(f"{k}: {v}" for k, v in pairs.items()) + "}"
        )
    ),
    max_leaves=8,
)
FILES = st.builds("weapons:\n  G: {}\nunits:\n  U: {}\n".format, VALUES, VALUES) | jumble(
    "units:|weapons:|\n|  |- |U: |T4|{|}|[|]|&a |*a|<<: |? |---|!x |edition: "
)


@seeded
@given(DICE)
def test_dice_read_back(text):
    with suppress(InputError):
        roll = quantities.dice(text)
        assert quantities.dice(str(roll)).mean == roll.mean


@seeded
@given(PHRASES)
def test_abilities_read_back(text):
    try:
        abilities = read_abilities([text], "")
    except InputError:
        return
    assert read_abilities(map(str, abilities), "") == abilities


@seeded
@given(FIGURES)
def test_weapons_read_back(text):
    def profile(line):
        read = read_unit(line, Edition.TENTH, "gun").models[0].weapons[0].profiles[0]
        return replace(read, notes=())

    try:
        read = profile(f"BS3+ S4 {text}")
    except InputError:
        return
    assert profile(weapon_figures(read, Edition.TENTH)) == read


@seeded
@given(NAMES | FIGURES)
def test_a_side_has_models_or_is_refused(text):
    with suppress(InputError):
        assert read_scenario(text, "T4", read_options({}), None, {}).attacker.models


@seeded
@given(FILES)
def test_a_file_has_whole_units_or_faults_with_lines(text):
    try:
        entries = Entries(profiles_in(parse_yaml(text, "f"), Path("f")), Edition.TENTH)
        entries.read_units(dict)
    except InputError as error:
        assert str(error).startswith("f:")
    else:
        assert all(model.has_body for unit in entries.units.values() for model in unit.models)
