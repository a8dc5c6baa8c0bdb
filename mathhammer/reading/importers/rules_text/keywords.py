"""Runs of keywords, such as "Adeptus Astartes Infantry or Mounted", as conditions."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import product
from math import prod

from mathhammer.model.vocabulary.keywords import CORE_KEYWORDS
from mathhammer.reading.importers.rules_text.clauses import Keywords, NotReadError
from mathhammer.reading.text import key

_FACTIONS = (
    "adepta sororitas", "adeptus astartes", "adeptus custodes", "adeptus mechanicus", "aeldari",
    "agents of the imperium", "anathema psykana", "astra militarum", "asuryani", "black templars",
    "blood angels", "chaos knights", "dark angels", "death guard", "drukhari",
    "emperor's children", "genestealer cults", "grey knights", "harlequins", "heretic astartes",
    "imperial knights", "leagues of votann", "legiones daemonica", "necrons", "orks",
    "space wolves", "t'au empire", "thousand sons", "tyranids", "world eaters", "ynnari",
)  # fmt: skip
# These end a run only as keywords of their own.
_TYPES = (
    "infantry", "vehicle", "monster", "mounted", "character", "psyker", "walker", "titanic", "fly",
    "battleline", "transport", "grenades", "smoke",
)  # fmt: skip
# These also occur inside longer keywords, as in "Khorne Berzerkers".
_OTHERS = (
    "khorne", "nurgle", "slaanesh", "tzeentch", "battlesuit", "terminator", "jump pack", "gravis",
    "phobos", "tacticus", "deathwatch", "officer", "regiment", "squadron", "synapse", "warboss",
    "war walker",
)  # fmt: skip
_KNOWN = frozenset((*_FACTIONS, *_TYPES, *_OTHERS, *CORE_KEYWORDS))
_MOST_CONDITIONS = 300  # before those that others imply are dropped


class Lexicon:
    """Knows which words are keywords. It asks `source` only if it meets an unfamiliar one."""

    def __init__(self, source: Callable[[], Iterable[str]]) -> None:
        self._source = source

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(map(key, (*_KNOWN, *self._source())))

    def split(self, run: str) -> tuple[str, ...]:
        """Returns the keywords that make up these words, or none if they cannot."""
        if run in _KNOWN:
            return (run,)
        words = run.split()
        for size in range(len(words), 0, -1):
            first = " ".join(words[:size])
            for form in (first, first.removesuffix("s"), f"{first}s", f"{first} squad"):
                if key(form) in self._keys:
                    rest = self.split(" ".join(words[size:]))
                    if rest or size == len(words):
                        return (form, *rest)
        return ()

    def vetted(self, keywords: Keywords) -> tuple[Keywords, str]:
        """Returns the alternatives that are keywords. If none is, it also names the stray words."""
        runs = [[self.split(word) for word in run] for run in keywords]
        if whole := tuple(sum(run, ()) for run in runs if all(run)):
            return whole, ""
        strays = (word for run in keywords for word in run if not self.split(word))
        known = tuple(sum(run, ()) for run in runs)
        return known if all(known) else (), " or ".join(dict.fromkeys(strays))


def is_a_faction(keyword: str) -> bool:
    return keyword in _FACTIONS


def is_a_type(keyword: str) -> bool:
    """Whether units of any army could have it."""
    return keyword in _TYPES or keyword in CORE_KEYWORDS


def split_run(run: str) -> tuple[str, ...]:
    """Text does not show where one keyword ends, so only the well-known ones are taken off."""
    words = run.lower().replace("-", " ").split()
    if known := _all_known(words):
        return known
    for size in range(1, min(len(words), 5)):
        start, end = " ".join(words[:size]), " ".join(words[-size:])
        if start in _FACTIONS:
            return (start, *split_run(" ".join(words[size:])))
        if end in _TYPES:
            return (*split_run(" ".join(words[:-size])), end)
    return (" ".join(words),)


def _all_known(words: list[str]) -> tuple[str, ...]:
    for size in range(min(len(words), 4), 0, -1):
        first = " ".join(words[:size])
        first = first if first in _KNOWN else first.removesuffix("s")
        if first in _KNOWN:
            rest = _all_known(words[size:])
            return (first, *rest) if rest or size == len(words) else ()
    return ()


def as_conditions(keywords: Keywords, prefix: str, negated: bool) -> list[str]:
    """Each condition offers a choice of keywords, and all the conditions must hold."""
    if negated:
        barred = [[word for word in run if word not in _FACTIONS] or run for run in keywords]
        if any(len(run) > 1 for run in barred):
            raise NotReadError("a pair of keywords cannot be excluded")
        return [f"non-{prefix}{'/'.join(run[0] for run in barred)}"]
    if prod(map(len, keywords)) > _MOST_CONDITIONS:
        raise NotReadError("too many keywords")
    choices = {frozenset(pick): tuple(dict.fromkeys(pick)) for pick in product(*keywords)}
    return [
        prefix + "/".join(words)
        for choice, words in choices.items()
        if not any(other < choice for other in choices)
    ]
