"""Names from a roster, made fit to stand in a profile file and to be typed."""

import re
import unicodedata
from collections import Counter
from itertools import count

from mathhammer.reading.notation.quantities import BLANKS
from mathhammer.reading.text import key, plain

_LONGEST = 200


def one_line(text: str) -> str:
    """Collapses whitespace, and removes any character that a terminal would obey."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    return unicodedata.normalize("NFC", " ".join(printable.split()))


def clean(name: str, otherwise: str = "Unnamed") -> str:
    # " + " joins the parts of a side, and "2x" counts what follows it.
    name = one_line(name)[:_LONGEST].strip().replace(" + ", " & ")
    name = re.sub(r"^(\d+) ?[xX×] ", r"\1 ", name)
    is_a_name = any(map(str.isalnum, key(name))) and plain(name).lower() not in BLANKS
    return name if is_a_name else otherwise


class Numbering:
    """Hands out names, numbering the repeats: Boyz, Boyz 2."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._asked: Counter[str] = Counter()

    def __call__(self, name: str) -> str:
        self._asked[key(name)] += 1
        candidates = (f"{name} {n}" if n > 1 else name for n in count(self._asked[key(name)]))
        free = next(candidate for candidate in candidates if key(candidate) not in self._taken)
        self._taken.add(key(free))
        return free
