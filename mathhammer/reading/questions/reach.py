"""`--reach "UNIT: TARGET, TARGET"`: which targets a unit of an army can attack."""

from collections.abc import Sequence

from mathhammer.errors import InputError, located, quoted, suggestion
from mathhammer.reading.matching import Fit, find
from mathhammer.reading.text import key, tidy


def read_reaches(
    texts: Sequence[str], units: Sequence[str], targets: Sequence[str]
) -> list[set[int]]:
    """By unit. One that is not named can attack them all."""
    given: dict[int, set[int]] = {}
    with located("--reach"):
        for text in map(tidy, texts):
            if ":" not in text:
                raise InputError(f'{quoted(text)} should read "UNIT: TARGET, TARGET".')
            unit, _, listed = text.rpartition(":")
            is_one = key(listed) in map(key, targets)
            names = [listed] if is_one else [name for name in listed.split(",") if name.strip()]
            reach = {
                at
                for name in names
                if key(name) != "none"
                for at in places_of(name, targets, "target")
            }
            for at in places_of(unit, units, "unit"):
                given.setdefault(at, set()).update(reach)
    return [given.get(at, set(range(len(targets)))) for at in range(len(units))]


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
