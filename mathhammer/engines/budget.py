"""What the exact engine may spend. Each cost is checked before it is paid."""

from mathhammer.errors import TooLargeError

COMFORTABLE = 1 << 20  # numbers in a table; a larger one is worked through in parts
LARGEST = 1 << 23  # numbers in a table that cannot be split
MOST_WORK = 6e11  # multiplications for one volley: about half a minute
_MOVING = 100  # making and moving a number in a table takes as long as this many


def work(numbers: float, states: float = 0) -> float:
    """Of making a table, each of whose numbers is a sum over so many states."""
    return numbers * (_MOVING + states)


def check(*, size: float = 0, work: float = 0) -> None:
    if size > LARGEST or work > MOST_WORK:
        raise TooLargeError("this attack is too large to solve exactly. Use --simulate.")
