"""The one way in which typed words find a unit, a weapon, wargear, a rule or a faction.

Case, accents, plurals and a missing "Squad" make no difference. Each caller says how loose a fit it
will take, and gets only the candidates that fit best.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

from mathhammer.reading.text import key

Named = TypeVar("Named")

_FILLERS = frozenset(("a", "and", "in", "of", "on", "squad", "team", "the", "unit", "w", "with"))
_TAG = re.compile(r" ?\([^()]{0,80}\)$")
_WORD = re.compile(r"[\w'’]+")
_ENDING = re.compile("(?<=..)e?[sz]*e?[sz]*$")
_SHORTEST = 3  # letters that can stand for a word, or for a name as its initials
_STRAY_LETTERS = 3  # that only one of two spellings of a name has
_LIKENESS = 0.83  # of two spellings of one name, as difflib measures it


class Fit(IntEnum):
    """How well some words fit a name, from the best way to the worst."""

    EXACT = 0
    NUMBER = 1  # but for a plural, or punctuation
    WHOLE = 2  # all its words, in any order
    PART = 3  # some of its words
    BEGINNINGS = 4  # "ven dread"
    INITIALS = 5  # "lrbt"
    NONE = 6


class Matches(NamedTuple, Generic[Named]):
    found: list[Named]
    fit: Fit

    @property
    def is_whole(self) -> bool:
        return self.fit <= Fit.WHOLE


class Matcher(Generic[Named]):
    """Finds candidates by any of their names. `spare_words`, such as a faction's, may be added."""

    def __init__(
        self,
        candidates: Iterable[Named],
        names_of: Callable[[Named], str | Iterable[str]] = str,
        spare_words: Callable[[Named], frozenset[str]] = lambda _: frozenset(),
    ) -> None:
        self._candidates, self._spare_words = list(candidates), spare_words
        self._stems: dict[str, dict[str, list[tuple[str, int]]]] = {}
        self._written = [
            (name, at)
            for at, names in enumerate(map(names_of, self._candidates))
            for name in ([names] if isinstance(names, str) else names)
        ]

    def find(self, text: str, loosest: Fit = Fit.PART) -> Matches[Named]:
        for fit, places in zip(range(loosest + 1), self._by_fit(text), strict=False):
            if places:
                return Matches([self._candidates[at] for at in dict.fromkeys(places)], Fit(fit))
        return Matches([], Fit.NONE)

    def misspelt(self, text: str) -> Named | None:
        """Returns the candidate whose name is nearly `text`, if there is one."""
        places = {own: at for own, _, at in reversed(self._names)}
        near = nearest(key(text)[:80], places)
        return None if near is None else self._candidates[places[near]]

    @cached_property
    def _names(self) -> list[tuple[str, str, int]]:
        return [(key(name), name, at) for name, at in self._written]

    def _by_stem(self, initial: str) -> dict[str, list[tuple[str, int]]]:
        """Indexes only the names that could start so, as one question needs few of a pack's."""
        if initial not in self._stems:
            stems: dict[str, list[tuple[str, int]]] = {}
            for name, at in self._written:
                if stem(name[:1])[:1] in (initial, ""):
                    stems.setdefault(stem(name), []).append((key(name), at))
            self._stems[initial] = stems
        return self._stems[initial]

    def _by_fit(self, text: str) -> Iterator[list[int]]:
        """Yields the places that fit in each way, and works out a looser way only on demand."""
        alike = self._by_stem(stem(text)[:1]).get(stem(text), [])
        yield [at for own, at in alike if own == key(text)]
        yield [at for _, at in alike]
        wanted = words(text)
        # Cutting names into words is slow, so it is kept for those that could share one.
        starts = "|".join(re.escape(word[:_SHORTEST]) for word in (*wanted, *_keys(text)))
        could_share = re.compile(starts or "$^").search
        near = [(name, at) for own, name, at in self._names if could_share(own)]
        holding = [
            (name, at)
            for name, at in near
            if wanted & words(name)
            and (
                wanted <= words(name)
                or wanted - words(name) <= self._spare_words(self._candidates[at])
            )
        ]
        whole = [(len(words(name)), at) for name, at in holding if _has_all(text, name)]
        yield [at for length, at in whole if length == max(whole)[0]]
        yield [at for _, at in holding]
        yield [at for name, at in near if _begins_words(text, name)]
        letters = key(text) if len(key(text)) >= _SHORTEST else None
        yield [at for _, name, at in self._names if letters in _initials(name)]


def find(
    text: str,
    candidates: Iterable[Named],
    names_of: Callable[[Named], str | Iterable[str]] = str,
    loosest: Fit = Fit.PART,
) -> Matches[Named]:
    """Matches once. To match often among the same candidates, keep a Matcher."""
    return Matcher(candidates, names_of).find(text, loosest)


def nearest(text: str, known: Iterable[str]) -> str | None:
    """Returns the known spelling that `text` is likely to be a slip for."""
    # Most words share too few letters with any to be worth the library's import and its measuring.
    letters = set(text)
    if not (alike := [each for each in known if len(letters ^ set(each)) <= _STRAY_LETTERS]):
        return None
    from difflib import get_close_matches

    return next(iter(get_close_matches(text, alike, 1, _LIKENESS)), None)


def bare_name(name: str) -> str:
    """Drops a tag such as "(Aura)", which would pass for a mode."""
    name = " ".join(name.split())
    return _TAG.sub("", name) or name


@lru_cache(maxsize=8192)
def stem(name: str) -> str:
    """Returns what two spellings of a name share, whatever their number and punctuation."""
    own = key(name)
    return (own if own.isalnum() else "".join(filter(str.isalnum, own))).removesuffix("s")


@lru_cache(maxsize=4096)
def words(name: str) -> frozenset[str]:
    """Returns the words that tell names apart, in the singular: "Boy w/ slugga" has "Boyz"'s."""
    return frozenset(each_word(name))


@lru_cache(maxsize=4096)
def each_word(name: str) -> tuple[str, ...]:
    """Returns its `words` sorted, with their repeats."""
    return tuple(sorted(w for w in map(_singular, _keys(name)) if w and w not in _FILLERS))


def _keys(name: str) -> list[str]:
    return list(filter(None, map(key, _WORD.findall(name))))


def _has_all(text: str, name: str) -> bool:
    """Counts repeats, since "Choppa, Big choppa" is not the name "Big choppa"."""
    return words(name) < words(text) or each_word(name) == each_word(text)


def _begins_words(text: str, name: str) -> bool:
    own = _keys(name)
    typed = [key(word) for word in _WORD.findall(text) if not words(word) <= words(name)]
    starts = (start.removesuffix("s") if len(start) > _SHORTEST else start for start in typed)
    return bool(words(text)) and all(
        len(start) >= _SHORTEST and any(word.startswith(start) for word in own) for start in starts
    )


def _initials(name: str) -> tuple[str, str]:
    """Returns those of all its words, and those of the words that tell names apart."""
    own = _keys(name)
    return "".join(w[0] for w in own), "".join(w[0] for w in own if w not in _FILLERS)


def _singular(word: str) -> str:
    """Returns a form that both numbers share, which is not always a word."""
    for plural, singular in (("men", "man"), ("ves", "f"), ("ies", "y"), ("fe", "f")):
        if word.endswith(plural):
            return word.removesuffix(plural) + singular
    return _ENDING.sub("", word[:40])
