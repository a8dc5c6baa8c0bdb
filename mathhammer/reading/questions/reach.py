"""`--reach "UNIT: TARGET at 9, TARGET"`: which targets a unit can attack, and how far they are."""

import re
from collections.abc import Sequence

from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.reading.matching import Fit, find
from mathhammer.reading.notation import quantities
from mathhammer.reading.text import key, plain, tidy

Reach = dict[int, float | None]  # by a target's place, its distance if that is given

_AT = re.compile(r" at (\d\S*(?: inches| in)?) *$", re.IGNORECASE)


def read_reaches(texts: Sequence[str], units: Sequence[str], targets: Sequence[str]) -> list[Reach]:
    """Returns the reach of each unit. One that is not named can attack every target."""
    given: dict[int, Reach] = {}
    with located("--reach"):
        for text in map(tidy, texts):
            if ":" not in text:
                raise InputError(f'{quoted(text)} should read "UNIT: TARGET, TARGET at 12".')
            unit, _, listed = text.rpartition(":")
            reach = _reach(listed, targets)
            for at in places_of(unit, units, "unit"):
                given.setdefault(at, {}).update(reach)
    return [given.get(at, dict.fromkeys(range(len(targets)))) for at in range(len(units))]


def _reach(listed: str, targets: Sequence[str]) -> Reach:
    is_one = key(_AT.sub("", listed)) in map(key, targets)
    entries = [split_distance(each) for each in ([listed] if is_one else listed.split(","))]
    reach: Reach = {}
    for name, distance in entries:
        for at in places_of(name, targets, "target") if key(name) not in ("", "none") else ():
            if reach.setdefault(at, distance) != distance:
                raise InputError(f"{quoted(name.strip())} is named twice. Give it one distance.")
    if reach and any(key(name) == "none" for name, _ in entries):
        raise InputError(f'in {quoted(listed.strip())}, "none" contradicts the targets.')
    return reach


def split_distance(text: str) -> tuple[str, float | None]:
    """Cuts "rhino at 9" into the name and the inches."""
    name, *inches = _AT.split(text)
    return name, quantities.inches(plain(inches[0])) if inches else None


def places_of(name: str, labels: Sequence[str], what: str) -> list[int]:
    """Finds the labels that are `name` itself, or else the only one that has all its words."""
    fitting, fit = find(name, range(len(labels)), labels.__getitem__)
    if len(fitting) > 1 and fit is not Fit.EXACT:
        raise InputError(
            f"{quoted(name.strip())} could be {' or '.join(quoted(labels[at]) for at in fitting)}."
        )
    if not fitting:
        cure = suggestion(name.strip(), labels, f"They are: {', '.join(labels)}.")
        raise InputError(f"{quoted(name.strip())} is not one of the {what}s. {cure}")
    return fitting
