"""What Tab offers in `play`: commands, the two armies' units, and the phrases of a bracket."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from mathhammer.analysis.play.session import Session
from mathhammer.errors import InputError
from mathhammer.model.games import SIDES, other_side
from mathhammer.reading.games import lines
from mathhammer.reading.questions.games import WHOSE
from mathhammer.reading.questions.options import flag
from mathhammer.reading.text import key

_PHRASES = (
    "stationary", "moved", "advanced", "charged", "engaged", "half range", "in cover", "no cover",
    "rule ", "+1 to hit", "+1 to wound", "reroll hits", "reroll wounds", "lethal hits",
    "-1 to be hit", "-1 to be wounded",
)  # fmt: skip
_PAIR = rf"^\s*(?:{'|'.join(lines.PAIRS)}) "
_BEFORE_A_NAME = re.compile(rf"{_PAIR}|[>:,]| \+ ", re.IGNORECASE)


class LineCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        with suppress(InputError):  # what is typed so far may make no sense
            typed, offers = self._offers(document.text_before_cursor)
            text = document.text_before_cursor
            is_open = text.count("[") > document.text.count("]")
            for offer in offers:
                # Tab fills in what the offers share only if they go on from the letters as typed.
                goes_on = offer.lower().startswith(typed.lower())
                spelled = typed + offer[len(typed) :] if goes_on else offer
                closing = "]" * (is_open and not offer.endswith(" "))
                yield Completion(spelled + closing, -len(typed), display=offer)

    def _offers(self, text: str) -> tuple[str, list[str]]:
        """Returns the end of `text` that is to be replaced, and what could replace it."""
        if text.count("[") > text.count("]"):
            before, _, bracket = text.rpartition("[")
            typed = bracket.rpartition(",")[2].lstrip()
            if typed.lower().startswith("rule "):
                member, _ = self._session.armies.member(_BEFORE_A_NAME.split(before)[-1].strip())
                return typed[5:], _fitting(typed[5:], self._session.rule_names(member))
            return typed, _fitting(typed, _PHRASES)
        if " --" in text:
            typed = "--" + text.rpartition(" --")[2]
            return typed, [each for each in map(flag, lines.OPTIONS) if each.startswith(typed)]
        *earlier, typed = (part.lstrip() for part in _BEFORE_A_NAME.split(text))
        living, dead = self._names(self._sides_after(text))
        offers = [living[name] for name in _fitting(typed, living)]
        if typed and not (offers or earlier):  # models can come back
            offers = [dead[name] for name in _fitting(typed, dead)]
        if not earlier:
            offers = [
                w for w in (*lines.WORDS, *lines.PAIRS) if w.startswith(typed.lower())
            ] + offers
        start, _, last = typed.rpartition(" ")
        if start and not earlier and not offers:
            endings = SIDES if start.lower() in lines.WORDS else lines.ENDINGS
            return last, _fitting(last, endings)
        return typed, offers

    def _sides_after(self, text: str) -> Sequence[str]:
        """A target is of the other army than the unit that the line starts with."""
        first, *rest = re.split("<?>|:", re.sub(_PAIR, "", text, flags=re.IGNORECASE))
        found = self._session.armies.fitting(first.strip())[0] if rest and first.strip() else []
        sides = {member.side for member in found}
        if len(sides) != 1:
            return SIDES
        return [*sides] if text.lower().startswith("attach") else [other_side(*sides)]

    def _names(self, sides: Sequence[str]) -> tuple[dict[str, str], dict[str, str]]:
        """Maps whole names to short ones, for the living and for the dead."""
        standing = [each for squad in self._session.status(sides).squads for each in squad]
        copies = Counter(each.short_name for each in standing)
        living, dead = dict[str, str](), dict[str, str]()
        for each in standing:
            names = living if each.models else dead
            whose = f"{WHOSE[each.member.side]} "
            names[whose + each.member.name] = (
                whose * (copies[each.short_name] > 1) + each.short_name
            )
        return living, dead


def _fitting(typed: str, offers: Iterable[str]) -> list[str]:
    """Keeps the offers that fit what has been typed.

    Each word that is typed must begin one of the offer's.
    """
    starts = [key(word) for word in typed.split()]
    return [
        offer
        for offer in dict.fromkeys(offers)
        if all(any(key(word).startswith(start) for word in offer.split()) for start in starts)
    ]
