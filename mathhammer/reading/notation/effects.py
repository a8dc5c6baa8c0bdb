"""Phrases such as "sustained hits D3" and "lethal hits: vehicle", and keywords beside them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.model.dice import Dice
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, Effect, EffectKind, Parameter, Source, Trait
from mathhammer.model.vocabulary import modern as words
from mathhammer.model.vocabulary.keywords import CORE_KEYWORDS, with_implied
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.conditions import (
    CORE_BY_KEY,
    read_condition,
    read_conditions,
    read_keyword,
)
from mathhammer.reading.notation.mortal_wounds import read_healing, read_mortal_wounds
from mathhammer.reading.notation.printed import is_beside_the_attack, standard_phrase
from mathhammer.reading.text import key, plain

_NUMBER = re.compile(
    r"(?:(?<![a-z\d])[+-] ?)?(?:(?<![a-z])\d*d)?\d+(?:\.\d+)?(?: ?\+ ?(?:\d*d)?\d+)*\+*(?:/\d+)?",
    re.ASCII,
)
_ANTI = re.compile(r"anti[- ]+(?P<keyword>\D*)(?P<roll>.*)")
_GAINS = re.compile(r"(?:gains?|has) keyword (?P<keyword>\D+)")
_ONE_MORE = re.compile(r"one more mode of \S.*")
_SHORTHANDS = {"++": words.INVULNERABLE, "+++": words.FEEL_NO_PAIN}


@lru_cache(maxsize=1024)
def phrases(text: str) -> tuple[str, ...]:
    """The phrases of a list that is written as one string."""
    text = re.sub(r"(?i)(look out),(?= ?sir)", r"\1", plain(text))
    parts = (part.strip(" []\"'.") for part in re.split("[,;]", text))
    return tuple(part for part in parts if part.lower() not in quantities.BLANKS)


def read_abilities(texts: Iterable[str], owner: str) -> tuple[Effect, ...]:
    return tuple(read_ability(phrase, owner) for text in texts for phrase in phrases(text))


def read_bracket(text: str, owner: str) -> tuple[tuple[Effect, ...], frozenset[str]]:
    """The abilities and the keywords between a stat line's brackets."""
    abilities: list[Effect] = []
    keywords = set()
    for previous, phrase in pairwise(["", *phrases(text)]):
        if named := re.fullmatch(r"keywords?[: ]+(.+)", phrase, re.IGNORECASE):
            keywords.add(read_keyword(named[1]))
        elif key(phrase) in CORE_BY_KEY:
            if key(previous.partition(":")[2]) in CORE_BY_KEY and abilities:
                raise InputError(
                    f"{quoted(f'{previous}, {phrase}')} could be one condition or two things. "
                    f"Write {quoted(f'{previous}/{phrase}')}, or put {quoted(phrase)} first."
                )
            keywords.add(read_keyword(phrase))
        else:
            abilities.append(read_ability(phrase, owner, or_keyword=True))
    return tuple(abilities), with_implied(keywords)


def read_ability(phrase: str, owner: str, *, or_keyword: bool = False) -> Effect:
    effect = _ability(plain(phrase).lower())
    if effect is None:
        raise InputError(f"unknown ability {quoted(phrase)}. {_cure(phrase, or_keyword)}")
    return replace(effect, source=Source(owner)) if owner else effect


def with_figure(kind: EffectKind, number: int, owner: str) -> Effect:
    """An ability that was written as a figure, such as 4++."""
    amount = Dice.flat(number)
    return Effect(kind, _spelled(kind, amount), amount, source=Source(owner))


def defence_meant(phrase: str, edition: Edition) -> str:
    effect = _ability(plain(phrase).lower()) if phrase.startswith("-") else None
    return as_defence(effect, edition).text if effect else phrase


def as_defence(effect: Effect, edition: Edition) -> Effect:
    """Reads a penalty on a target as its defence, so "-1 to hit" becomes "-1 to be hit"."""
    kind = effect.kind.as_defence
    if not (kind and kind.played_as(edition) and effect.number < 0):
        return effect
    _, colon, conditions = effect.text.partition(":")
    return replace(effect, kind=kind, text=_spelled(kind, effect.amount) + colon + conditions)


@lru_cache(maxsize=4096)
def _ability(phrase: str) -> Effect | None:
    if is_beside_the_attack(phrase):
        return Effect(words.UNMODELLED, phrase)
    head, *suffixes = map(str.strip, re.sub("[()]", " ", standard_phrase(phrase)).split(":"))
    if anti := _ANTI.fullmatch(head):
        keyword = anti["keyword"].rstrip(" -")
        if not (keyword and re.fullmatch(r"\d+ ?\+?", anti["roll"])):
            raise InputError(
                f'{quoted(phrase)} needs one keyword and one roll: "anti-vehicle 4+". '
                "Put commas between abilities."
            )
        target = read_condition(keyword, _is_phrase)
        amount = _amount(words.ANTI, anti["roll"], phrase)
        effect = Effect(words.ANTI, f"anti-{target} {amount}+", amount, (target,))
    elif gained := _GAINS.fullmatch(head):
        keyword = read_keyword(gained["keyword"])
        effect = Effect(words.GAINS_KEYWORD, f"gains keyword {keyword}", keyword=keyword)
    elif _ONE_MORE.fullmatch(head):
        effect = Effect(words.ONE_MORE_MODE, " ".join(head.split()))
    elif dealt := read_mortal_wounds(head) or read_healing(head):
        effect = dealt
    elif found := _look_up(head):
        kind, figure = found
        effect = _written(kind, figure, phrase)
        if kind.figure is Parameter.PAIR and "/" in figure:
            second = _amount(kind, figure.partition("/")[2], phrase).plus
            effect = replace(effect, text=f"{effect.text}/{second}", second=second)
    else:
        return None
    conditions = read_conditions(suffixes, _is_phrase)
    if effect.kind is words.HUNTER and not conditions:
        raise InputError('"hunter" needs its prey: "hunter: monster/vehicle".')
    if effect.kind is words.ONLY_FIRES and not conditions:
        raise InputError('"only fires" needs its condition: "only fires: stationary".')
    if not conditions:
        return effect
    text = f"{effect.text}: {' and '.join(map(str, conditions))}"
    return replace(effect, text=text, conditions=effect.conditions + conditions)


def _is_phrase(text: str) -> bool:
    return _look_up(text) is not None


def _look_up(head: str) -> tuple[EffectKind, str] | None:
    """The rule that a phrase names, and the figure in it."""
    if kind := _shapes().get(key(head)):
        return (kind, "") if "#" not in head else None
    if not (number := _NUMBER.search(head)):
        return None
    figure = number[0]
    if figure == head:
        kind = _SHORTHANDS.get(figure.lstrip("0123456789"))
    else:
        kind = _shapes().get(key(f"{head[: number.start()]}#{head[number.end() :]}"))
    return (kind, figure) if kind else None


@cache
def _shapes() -> dict[str, EffectKind]:
    """Rules by the keys of their phrases, with # for the figure."""
    shapes = {}
    for kind in VOCABULARY.values():
        is_optional = kind.figure and kind.optional_figure
        for phrase in (kind.phrase, *kind.synonyms) if kind.meanings else ():
            if kind.figure:
                phrase = f" {phrase} ".replace(f" {kind.figure} ", "#")
            shapes[shape := phrase.replace(" ", "").replace("-", "").lower()] = kind
            if is_optional:
                shapes[shape.replace("#", "")] = kind
    return shapes


def _written(kind: EffectKind, figure: str, phrase: str) -> Effect:
    if figure and kind.takes_inches:
        with located(quoted(phrase)):
            inches = quantities.inches(figure)
            whole = Dice.flat(quantities.whole(str(int(inches)), 0))
        amount = whole if whole.plus == inches > 0 else None
        return Effect(kind, kind.spelled(f"{inches:g}"), amount, inches=inches)
    amount = _amount(kind, figure, phrase) if figure else None
    return Effect(kind, _spelled(kind, amount), amount)


def _amount(kind: EffectKind, figure: str, phrase: str) -> Dice:
    with located(quoted(phrase)):
        if kind.figure is Parameter.ROLL:
            return Dice.flat(quantities.roll_needed(figure))
        if kind.figure is Parameter.AMOUNT:
            return quantities.small_dice(figure)
        if Trait.KNOWN_DIE in kind.traits:
            return Dice.flat(quantities.whole(figure, 1, 6))
        if kind.figure is Parameter.NUMBER:
            return Dice.flat(quantities.whole(figure, 1))
        if kind.figure is Parameter.PAIR:
            return Dice.flat(quantities.whole(figure.partition("/")[0], 1))
        if figure[0] not in "+-":
            raise InputError("a modifier needs its sign, + or -.")
        return Dice.flat(quantities.whole(figure, -20, 20))


def _spelled(kind: EffectKind, amount: Dice | None) -> str:
    if amount is None:
        figure = ""
    elif kind.figure in (Parameter.BONUS, Parameter.PENALTY):
        figure = f"{amount.plus:+}"
    else:
        figure = f"{amount}+" if kind.figure is Parameter.ROLL else str(amount)
    return kind.spelled(figure)


def _cure(phrase: str, or_keyword: bool) -> str:
    """Suggest the nearest phrases, with the user's own figure in them where there is one."""
    head = phrase.lower().partition(":")[0]
    number = _NUMBER.search(head)
    examples = {Parameter.ROLL: "4+", Parameter.BONUS: "+1", Parameter.PENALTY: "-1"}
    known = ["anti-vehicle 4+"]
    for kind in VOCABULARY.values():
        if kind.meanings and "KEYWORD" not in kind.phrase:
            figure = examples.get(kind.figure or Parameter.AMOUNT, "1") * (not kind.optional_figure)
            own = kind.spelled(number[0] if number else figure)
            known.append(own if _is_read(own) else kind.spelled(figure))
    known = list(filter(_is_read, known)) + list(CORE_KEYWORDS if or_keyword else ())
    other = f' A keyword is written "keyword {head}".' if or_keyword and head.isalpha() else ""
    return suggestion(head, known, f"`mathhammer abilities` lists them.{other}")


def _is_read(phrase: str) -> bool:
    try:
        return _ability(phrase) is not None
    except InputError:
        return False
