"""Invulnerable saves and Feel No Pain, from the few sentences that only state a figure.

A sentence is read only if every word of it is known, so a condition is never skipped over.
"""

import re
from collections.abc import Set
from typing import NamedTuple

from mathhammer.reading.naming import one_line
from mathhammer.reading.text import plain

INVULNERABLE, FEEL_NO_PAIN = "invulnerable", "feel no pain"

_LONGEST = 1_000  # characters of prose that are looked at
_TITLE = re.compile(r"\W*invulnerable saves?(.*)", re.IGNORECASE)
_ROLL = re.compile(r"(?<!\d)[2-6]\+")
_BETWEEN_CLAUSES = re.compile(r"[,;]|\b(?:and|but)\b")
_FILLER = frozenset((
    "a", "ability", "against", "all", "an", "attack", "attacks", "bearer", "bearer's", "has",
    "have", "improved", "improves", "in", "instead", "is", "it", "its", "model", "models", "of",
    "only", "save", "saves", "the", "this", "to", "unit", "which", "wounds",
))  # fmt: skip
_AGAINST = {"ranged": "ranged", "melee": "melee", "psychic": "psychic", "mortal": "mortal wounds"}


class Save(NamedTuple):
    rule: str
    roll: str
    against: str = ""

    def __str__(self) -> str:
        return f"{self.rule} {self.roll}" + (f": {self.against}" if self.against else "")


class Title(NamedTuple):
    """The title of an "Invulnerable Save" ability, which may give a figure or a model's name."""

    roll: str
    owner: str
    against: str
    has_footnote: bool


def read_title(name: str) -> Title | None:
    if not (match := _TITLE.fullmatch(name)):
        return None
    roll = _ROLL.search(match[1])
    rest = " ".join(re.findall(r"\w[\w'’-]*", _ROLL.sub("", match[1])))
    against = _AGAINST.get(rest.lower(), "")
    return Title(roll[0] if roll else "", "" if against else rest, against, "*" in name)


def bare(prose: str) -> str:
    """Lowers the case, and strips the builders' marks for bold and small capitals."""
    return plain(re.sub(r"[*^]", "", one_line(prose[:_LONGEST]))).lower()


def read_saves(
    prose: str, rule: str, roll: str = "", names: Set[str] = frozenset()
) -> tuple[list[Save], bool]:
    """The saves that the first sentences state, and whether there is nothing else.

    `roll` is the figure for a sentence that gives none, and `names` are words that may stand in it.
    """
    saves: list[Save] = []
    for sentence in filter(str.strip, bare(prose).split(".")):
        clauses = list(filter(str.strip, _BETWEEN_CLAUSES.split(sentence.replace(rule, " "))))
        # Beside other clauses, a condition with no figure could belong to any of them.
        fallback = "" if clauses[1:] else saves[-1].roll if saves else roll
        read = [_clause(clause, rule, fallback, names) for clause in clauses]
        if None in read:
            return saves, False
        for save in filter(None, read):
            # "4+. Against ranged attacks only." narrows the save; it does not add one.
            saves = [s for s in saves if not (save.against and s == Save(rule, save.roll))]
            saves.append(save)
    return saves, True


def _clause(text: str, rule: str, roll: str, names: Set[str]) -> Save | None:
    rolls = _ROLL.findall(text)
    left = set(re.findall(r"[^\s():]+", _ROLL.sub(" ", text))) - _FILLER - names
    if len(rolls) > 1 or len(left) > 1 or not left <= _AGAINST.keys():
        return None
    if not (rolls or (left and roll)):
        return None
    return Save(rule, rolls[0] if rolls else roll, _AGAINST[left.pop()] if left else "")
