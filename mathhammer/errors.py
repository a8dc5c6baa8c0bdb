"""What mathhammer raises when a question cannot be answered as it was asked."""

from collections.abc import Iterable


class InputError(ValueError):
    """Bad input. The message names the place and the cure."""


class TooLargeError(InputError):
    """A well-formed question that is past one of the stated limits."""


class MachineError(RuntimeError):
    """The question is sound, but this machine would not or could not finish it."""


class located:  # noqa: N801 - a class is entered several times as fast as a generator
    """Puts `place` in front of any InputError raised inside."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, InputError):
            raise type(error)(f"{self._place}: {error}") from None


def quoted(text: str) -> str:
    """The user's text for a message: short, and with nothing that a terminal would obey."""
    shown = text if len(text) <= 70 else text[:67] + "..."
    if not shown.isprintable():
        shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in shown)
    return f'"{shown}"'


def suggestion(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the known words nearest to `typed`, or else `otherwise`."""
    from difflib import SequenceMatcher

    wanted = typed.casefold()[:100]
    # Measuring likeness is slow, so it is kept for the words that share most pairs of letters.
    pairs = {wanted[at : at + 2] for at in range(len(wanted))}
    known = sorted(known, key=lambda word: -sum(map(word.casefold().__contains__, pairs)))[:40]
    likeness = {
        word: max(
            SequenceMatcher(None, wanted, word.casefold()).ratio(),
            0.8 if len(wanted) > 2 and wanted in word.casefold() else 0,
        )
        for word in known
    }
    enough = max(0.65, max(likeness.values(), default=0) - 0.08)
    near = sorted((w for w in likeness if likeness[w] >= enough), key=lambda w: -likeness[w])
    return f"Did you mean {' or '.join(map(quoted, near[:5]))}?" if near else otherwise
