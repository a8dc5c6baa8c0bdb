"""Phrases are read as the abilities that they name, and never as others."""

import pytest

from mathhammer.errors import InputError
from mathhammer.model.effects import VOCABULARY
from mathhammer.reading.notation.effects import read_abilities, read_bracket

FIGURES = {
    "X": "D3",
    "N/N": "2/3",
    "N": "2",
    "N+": "4+",
    "+N": "+1",
    "-N": "-1",
    "KEYWORD": "fly",
    "anti-KEYWORD": "anti-fly",
}


@pytest.mark.parametrize("rule", [r for r in VOCABULARY.values() if r.meanings], ids=repr)
def test_every_spelling_finds_its_rule_and_reads_back(rule):
    for phrase in (rule.phrase, *rule.synonyms):
        text = " ".join(FIGURES.get(word, word) for word in phrase.split()) + ": vehicle"
        (ability,) = read_abilities([text.upper()], "")
        assert ability.kind is rule
        assert read_abilities([str(ability)], "") == (ability,)


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("Re-roll Hits of 1", ["reroll hits of 1"]),
        ("[TWIN LINKED], Anti‑Vehicles 4", ["twin-linked", "anti-vehicle 4+"]),
        ("−1 to be hit; 4++; 5+++", ["-1 to be hit", "invulnerable 4+", "feel no pain 5+"]),
        ("lethal hits: non-monster/non-vehicle", ["lethal hits: non-monster/vehicle"]),
        ("fnp 4+: mortals", ["feel no pain 4+: mortal wounds"]),
        ("anti-chaos knights 2+", ["anti-chaos knights 2+"]),
        ("N/A", []),
    ],
)
def test_phrases_as_people_type_them(typed, standard):
    assert list(map(str, read_abilities([typed], ""))) == standard


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("lethal hit", 'Did you mean "lethal hits"'),
        ("1 to hit", "needs its sign"),
        ("rapid fire -1", "from 1 to 100"),
        ("anti-vehical 4+", 'Did you mean "vehicle"'),
        ("anti-infantry 4+ anti-vehicle 2+", "commas"),
        ("lethal hits: vehicle devastating wounds", "commas"),
        ("lethal hits: vehicle & monster", "monster/vehicle"),
        ("lethal hits: vehicle, monster", "vehicle/monster"),
        ("lethal hits: vehicle/non-monster", "goes first"),
        ("tyranids", "keyword tyranids"),
    ],
)
def test_a_doubtful_phrase_is_refused(typed, cure):
    with pytest.raises(InputError, match=cure):
        read_bracket(typed, "")
