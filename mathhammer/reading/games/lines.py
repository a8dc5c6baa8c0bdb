"""What is typed during a game, cut into its parts. Names and brackets are read elsewhere."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.games import MINE, SIDES, THEIRS
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.ground import GROUND
from mathhammer.reading.questions.options import REPEATABLE, SITUATION, flag
from mathhammer.reading.text import plain, split_outside_brackets

WORDS = ("next", "plan", "status", "turn", "melee", "shooting", "undo", "more", "help", "quit")
PAIRS = ("reach", "attach")  # each is followed by "UNIT: ..."
ENDINGS = ("dead", "done", "ready")
_SYNONYMS = {
    "?": "help", "exit": "quit", "q": "quit", "fight": "melee", "shoot": "shooting",
    "new turn": "turn", "next turn": "turn", "destroyed": "dead",
}  # fmt: skip

_WITH_VALUES = (
    *("range", "facing", *GROUND, "metric", "trials", "seed"),
    *("weapon", "with", "target_with", "rule", "target_rule", "no_rule"),
)
_SHARED = tuple(dict.fromkeys((*SITUATION, *_WITH_VALUES, "no_rules", "exact")))
_OF_A_FIGHT, _OF_A_PLAN = ("charge", "rounds"), ("cp", "splits", "weights")
OPTIONS = (*_SHARED, *_OF_A_FIGHT, *_OF_A_PLAN)

_OPTION = re.compile(r" --(?=[^\W\d])")
_ARROW = re.compile(r"<>|-?>|→")
_WHOSE = re.compile(rf"(plan|next|status) ({'|'.join(SIDES)})")
_NUMBERED = re.compile(r"(turn|undo) (\d+)", re.ASCII)
_PAIR = re.compile(rf"({'|'.join(PAIRS)})(?: (.*)|$)", re.IGNORECASE)
_COUNT = re.compile(r"(.+) ([-+]) ?(\d+) ?(?:(m|models?)|w|wounds?)?", re.IGNORECASE | re.ASCII)
_HALF_A_COUNT = re.compile(r"[-+]\d*$")
_ENDING = re.compile(rf"(.+?)(?: is)? ({'|'.join(ENDINGS)}|destroyed)", re.IGNORECASE | re.ASCII)


class Word(NamedTuple):
    word: str
    side: str | None = None
    number: int | None = None  # of the turn to begin, or of the lines to undo


class Question(NamedTuple):
    attacker: str
    target: str
    is_a_fight: bool
    options: Mapping[str, Any]


class Planning(NamedTuple):
    side: str
    only_next: bool
    options: Mapping[str, Any]


class Count(NamedTuple):
    """Wounds or models that a unit has regained or, if the `change` is below 0, lost."""

    unit: str
    change: int
    of_models: bool


class Note(NamedTuple):
    """A unit's name with any brackets, and perhaps one of the ENDINGS."""

    unit: str
    ending: str = ""


class Pair(NamedTuple):
    word: str
    unit: str
    others: str


Line = Word | Question | Planning | Count | Note | Pair


def read_line(typed: str) -> Line | None:
    """Returns None for a blank line or a comment."""
    text, *flags = split_outside_brackets(plain(typed).strip(), _OPTION)
    if not text or text.startswith("#"):
        return None
    if text.count("[") != text.count("]"):
        raise InputError("a bracket is not closed.")
    if text.lower().startswith("help "):
        return Word("help")
    if text.lower() == "redo":
        raise InputError("there is no redo. The up arrow brings back the line that was undone.")
    if not flags and (numbered := _NUMBERED.fullmatch(text.lower())):
        with located(numbered[1]):
            return Word(numbered[1], number=quantities.whole(numbered[2], 1, limits.ATTACKS))
    whose = _WHOSE.fullmatch(text.lower())
    word, side = whose.groups() if whose else (_SYNONYMS.get(text.lower(), text.lower()), None)
    if word in ("plan", "next"):
        options = _options(flags, (*_SHARED, *_OF_A_PLAN))
        return Planning(THEIRS if side == THEIRS else MINE, word == "next", options)
    if (sides := split_outside_brackets(text, _ARROW))[1:]:
        if sides[2:] or not all(sides):
            raise InputError('a question reads "UNIT > TARGET".')
        is_a_fight = "<>" in text
        return Question(
            sides[0], sides[1], is_a_fight, _options(flags, _SHARED + _OF_A_FIGHT * is_a_fight)
        )
    if flags:
        raise InputError("options are for questions, plan and next. Here, use brackets.")
    return Word(word, side) if word in WORDS else _change(text)


def _change(text: str) -> Line:
    if pair := _PAIR.fullmatch(text):
        word, (unit, _, others) = pair[1].lower(), (pair[2] or "").rpartition(":")
        if not (unit.strip() and (others.strip() or word == "reach")):
            form = "UNIT: TARGET at 9, TARGET" if word == "reach" else "LEADER: UNIT"
            raise InputError(f'write "{word} {form}".')
        return Pair(word, unit.strip(), others.strip() or "none")
    if count := _COUNT.fullmatch(text):
        with located(quoted(count[2] + count[3])):
            number = quantities.whole(count[3], 0, limits.ATTACKS)
        return Count(count[1], number if count[2] == "+" else -number, bool(count[4]))
    if ending := _ENDING.fullmatch(text):
        return Note(ending[1], _SYNONYMS.get(ending[2].lower(), ending[2].lower()))
    if _HALF_A_COUNT.search(text):
        raise InputError('for wounds lost, write "UNIT -3", with a space before the sign.')
    return Note(text)


def _options(flags: list[str], known: tuple[str, ...]) -> dict[str, Any]:
    """A value runs on to the next option, so it needs no quotes."""
    options: dict[str, Any] = {}
    for each in flags:
        spelled, value = (*re.split("[ =]", each, maxsplit=1), "")[:2]
        name, value = spelled.lower().replace("-", "_"), value.strip(" \"'")
        if name not in known:
            cure = suggestion(flag(name), map(flag, known))
            raise InputError(f"{quoted(f'--{spelled}')} is not an option here. {cure}".strip())
        if not value and name in (*_WITH_VALUES, *_OF_A_FIGHT, *_OF_A_PLAN):
            raise InputError(f"{flag(name)} needs a value.")
        options[name] = [*options.get(name, ()), value] if name in REPEATABLE else value or True
    return options
