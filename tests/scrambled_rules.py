"""Rules text cut up and put together wrongly, and what must hold for whatever is read from it."""

import random

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.rules_text import read_rule_text
from mathhammer.reading.notation.effects import read_ability

ODD = (
    "0", "99999999999999999999", "-0", "D6+9", "7+", "1+", "٣", "²", "\n■ ", "\n■ Or: ", ":", ",",
    ".", "(", ")", "[", "]", "[ANTI-", "/", "\\1", "\x00", "\ud800", "İ", "ſ", "instead", "unless",
    "not", "and", "'s", "it", "that unit", "WHEN:", "\nEFFECT:", "select one of the following:",
)  # fmt: skip


def scrambled(texts, seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        words = chance.choice(texts).split(" ")
        for _ in range(chance.randint(1, 3)):
            other = chance.choice(texts).split(" ")
            at, start = chance.randrange(len(words) + 1), chance.randrange(len(other))
            splice = other[start : start + chance.randint(1, 12)]
            words[at : at + chance.randint(0, 2)] = chance.choice(
                [[], splice, [chance.choice(ODD)]]
            )
        yield " ".join(words), chance.choice([Origin.DATASHEET] * 4 + list(Origin))


def check_reading(text, origin):
    """Each mode has its own name, and each effect could have been written by hand."""
    rules = read_rule_text("Knack", text, origin)
    assert len({rule.name for rule in rules}) == len(rules)
    for rule in rules:
        assert rule.name.startswith("Knack")
        assert rule.origin is origin
        for effect in rule.effects:
            assert read_ability(effect.text, "").conditions == effect.conditions
    return rules
