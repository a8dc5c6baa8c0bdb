"""What follows a phrase's colon, as in "melee and charged and non-vehicle"; and keywords."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.conditions import MAKE_UP, Circumstance, Condition, Subject, Term
from mathhammer.model.vocabulary.keywords import CORE_KEYWORDS
from mathhammer.reading.matching import nearest
from mathhammer.reading.notation import quantities
from mathhammer.reading.text import key, plain

IsPhrase = Callable[[str], bool]  # tells an ability that has strayed among the conditions

CORE_BY_KEY = {key(word) + plural: word for word in CORE_KEYWORDS for plural in ("", "s")}

_NEGATION = re.compile(r"^(?:non[- ]*|not )")
_IF = re.compile(r"(?:^| and )((?:non[- ]*)?if .*)")
_OR = re.compile(r"/| or (?!less\b)")
# A slip in one of these would change the answer in silence.
_WEIGHTY_KEYWORDS = ("character", "infantry", "monster", "psyker", "titanic", "vehicle")
_CIRCUMSTANCES = {
    **{key(circumstance) + end: circumstance for circumstance in Circumstance for end in ("", "s")},
    **{key(f"{circumstance} attacks"): circumstance for circumstance in Circumstance},
    **{key(f"{c} strength"): c for c in Circumstance if "below" in c},
    "shooting": Circumstance.RANGED,
    "mortal": Circumstance.MORTAL,
    "mortals": Circumstance.MORTAL,
    "mortalwound": Circumstance.MORTAL,
    "charge": Circumstance.CHARGED,
    "charging": Circumstance.CHARGED,
    "withinhalfrange": Circumstance.HALF_RANGE,
}
_MEASURES = {
    Subject.WITHIN: "within",
    Subject.ENEMY_MODELS: "enemy models",
    Subject.OWN_MODELS: "own models",
    Subject.OWN_WOUNDS: "own wounds left",
    Subject.ENEMY_WOUNDS: "enemy wounds left",
    Subject.ENEMY_TOUGHNESS: "enemy toughness",
    Subject.STRENGTH: "attack strength",
    Subject.DAMAGE: "attack damage",
    Subject.WOUNDS_LEFT: "damaged",
}
_PREFIXES = {
    Subject.CARRIES: "carries ",
    Subject.UNIT_CARRIES: "unit carries ",
    Subject.INCLUDES: "unit includes ",
    Subject.OWN_UNIT_KEYWORD: "own unit ",
    Subject.OWN_KEYWORD: "own ",
    Subject.WEAPON_ABILITY: "weapon with ",
    Subject.WEAPON: "weapon ",
    Subject.KEYWORD: "enemy ",
}


def read_conditions(texts: Iterable[str], is_phrase: IsPhrase) -> tuple[Condition, ...]:
    """Each text holds conditions joined by "and". An `if` runs to the end of its text."""
    conditions = []
    for text in texts:
        known, *unknowable = _IF.split(" ".join(text.split()), maxsplit=1)[:2]
        if known or not unknowable:
            conditions += [read_condition(part, is_phrase) for part in known.split(" and ")]
        for free in unknowable:
            term = Term(Subject.UNKNOWABLE, free.partition("if ")[2])
            conditions.append(Condition((term,), negated=not free.startswith("if ")))
    # Of two ranges only the shorter counts, and it is the one to advise.
    ranges = [c for c in conditions if c.terms[0].subject is Subject.WITHIN]
    ranges = [each for each in ranges if not (each.negated or each.terms[1:])]
    for wider in sorted(ranges, key=lambda each: each.terms[0].number)[1:]:
        conditions.remove(wider)
    return tuple(sorted(conditions, key=lambda condition: condition.is_unknowable))


def read_condition(text: str, is_phrase: IsPhrase) -> Condition:
    """Terms joined by / or "or". A "non-" or a prefix before the first covers them all."""
    parts = [part.strip() for part in _OR.split(text)]
    negated = bool(_NEGATION.match(parts[0]))
    if not negated and any(map(_NEGATION.match, parts)):
        raise InputError(f'{quoted(text)}: "non-" goes first, and covers every keyword after it.')
    terms: list[Term] = []
    for part in parts:
        subject = terms[-1].subject if terms and terms[-1].subject in _PREFIXES else Subject.KEYWORD
        terms.append(_term(_NEGATION.sub("", part), subject, is_phrase))
    if len({Condition((term,)).is_about_make_up for term in terms}) > 1:
        raise InputError(f"{quoted(text)} mixes two kinds of condition. Write two abilities.")
    return Condition(tuple(terms), negated)


def _term(word: str, subject: Subject, is_phrase: IsPhrase) -> Term:
    if not key(word):
        raise InputError('a condition is missing its keyword, as in "lethal hits: vehicle".')
    if circumstance := _CIRCUMSTANCES.get(key(word)):
        return Term(Subject.CIRCUMSTANCE, circumstance)
    for measure, name in _MEASURES.items():
        if word == name or word.startswith(f"{name} "):
            with located(quoted(word)):
                figure = word.removeprefix(name).strip(" +").removesuffix(" inches")
                return Term(measure, number=quantities.inches(figure))
    for named, prefix in _PREFIXES.items():
        if word.startswith(prefix):
            _refuse_slip(word, Circumstance)
            subject, word = named, word.removeprefix(prefix)
            break
    if subject in MAKE_UP:
        counted = re.fullmatch(r"(\d{1,3})x? (.+)", word)
        return Term(subject, counted[2], int(counted[1])) if counted else Term(subject, word, 1)
    if subject is Subject.WEAPON:
        return Term(subject, word)
    if subject is Subject.WEAPON_ABILITY:
        return Term(subject, word.replace("-", " "))
    parts = word.split()
    # A name may end in an ability's, as "wolf scouts" does. A missing comma looks different.
    splits = ((" ".join(parts[:at]), " ".join(parts[at:])) for at in range(1, min(len(parts), 4)))
    tails = (
        tail
        for head, tail in splits
        if not tail.isalpha() or key(head) in CORE_BY_KEY or key(head) in _CIRCUMSTANCES
    )
    if "&" in parts or "+" in word or any(map(is_phrase, tails)):
        raise InputError(
            f'{quoted(word)} is not one keyword. Write "monster/vehicle" for either, '
            "and put commas between abilities."
        )
    if key(word) not in CORE_BY_KEY:
        _refuse_slip(word, (*CORE_KEYWORDS, *Circumstance))
    return Term(subject, read_keyword(word))


@lru_cache(maxsize=4096)
def read_keyword(text: str) -> str:
    """Any keyword is allowed, unless it looks like a slip for one that the rules ask about."""
    if core := CORE_BY_KEY.get(key(text)):
        return core
    word = re.sub("[-_ ]+", " ", plain(text).casefold()).strip()
    _refuse_slip(word, _WEIGHTY_KEYWORDS)
    return word


def _refuse_slip(word: str, common: Iterable[str]) -> None:
    alike = (known for known in common if abs(len(known) - len(word)) <= 1)
    if near := nearest(word, alike):
        raise InputError(f'unknown keyword {quoted(word)}. Did you mean "{near}"?')
