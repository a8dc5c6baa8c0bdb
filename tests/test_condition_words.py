"""Conditions as people read them."""

import pytest
from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance, Condition, Subject, Term
from mathhammer.reading.notation.effects import read_ability
from mathhammer.results.conditions import condition_in_words, effect_in_words


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ("lethal hits: non-monster/vehicle", "lethal hits, if the enemy is not MONSTER or VEHICLE"),
        ("+1 to hit: melee and charged", "+1 to hit in melee, if the attacker charged"),
        ("invulnerable 5+: ranged", "invulnerable 5+ against ranged attacks"),
        ("+1 ap: melee/within 9", '+1 ap, if the attack is in melee or the enemy is within 9"'),
        ("+1 ap: weapon gun/weapon big gun", "+1 ap, if the weapon is the gun or big gun"),
        ("anti-vehicle 4+: if it is marked", "anti-vehicle 4+, if it is marked"),
        ("anti-vehicle 4+", "anti-vehicle 4+"),
        (
            "+1 ap: non-engaged/target engaged",
            "+1 ap, if the attacker is not engaged and the target is not engaged",
        ),
    ],
)
def test_an_effect_reads_as_a_sentence(phrase, words):
    assert effect_in_words(read_ability(phrase, "")) == words


def test_every_condition_and_its_opposite_have_words_of_their_own():
    terms = [Term(Subject.CIRCUMSTANCE, each) for each in Circumstance]
    terms += [Term(each, number=3) for each in Subject if each is not Subject.CIRCUMSTANCE]
    terms = [replace(term, word=term.word or "three") for term in terms]
    worded = [condition_in_words(Condition((t,), non)) for t in terms for non in (False, True)]
    assert len(set(worded)) == len(worded)


def test_the_rules_of_a_unit_are_listed_in_plain_words(run, tmp_path):
    (path := tmp_path / "army.yaml").write_text(
        "units: {Mob: {T: 4, rules: {Waaagh: ['+1 to hit: non-vehicle']}}}"
    )
    assert "if the enemy is not VEHICLE" in run("rules", str(path), "--format", "markdown").stdout
    assert "+1 to hit: non-vehicle" in run("rules", str(path), "--format", "csv").stdout
