"""Which leader is attached to which bodyguard, in each of the ways that lists say so."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mathhammer.model.units import Unit
from mathhammer.reading.matching import words

if TYPE_CHECKING:
    from mathhammer.reading.importers.lists.outline import Entry

NOWHERE = -1  # the place of a bodyguard that the list does not show

# "Attached as: Leader", in the languages of the official app.
_ROLE = re.compile(
    r"(?:attach|ange[sg]|adjunt|agg?rega|unid)\w* (?:as|als|en tant que|com[eo]) ?: ?(.*)", re.I
)
_BODYGUARD = re.compile(r"bodyguard|garde|leib|escolta|guard[ai]", re.IGNORECASE)
# "Leading Necron Warriors[2]": the second unit of that name.
_PARTNER = re.compile(
    r"↳? ?(?:leading|leads|supporting|attached to|led by|supported by)\b:? ?"
    r"(.*?)(?: ?\[(\d{1,3})])?",
    re.I,
)


def is_a_link(text: str) -> bool:
    return bool(_ROLE.match(text) or _PARTNER.fullmatch(text))


def bodyguards(entries: Sequence["Entry"], sheets: Sequence[Unit | None]) -> dict[int, int]:
    """Maps each leader's place in the list to its bodyguard's."""
    leaders = {at for at, entry in enumerate(entries) if _leads(entry, sheets[at])}
    linked = {at for at, entry in enumerate(entries) if any(is_a_link(n.text) for n in entry.lines)}
    links = dict.fromkeys(sorted(linked & leaders), NOWHERE)
    for group in _groups(entries):
        guards = [at for at in group if at not in leaders]
        links |= {at: guards[0] if len(guards) == 1 else NOWHERE for at in group if at in leaders}
    # What a bodyguard says counts only for a leader that has not said, or not clearly.
    for at in sorted(linked, key=lambda at: at not in leaders):
        for named in _partners(at, entries):
            if at in leaders and len(named) == 1:
                links[at] = named[0]
            elif at not in leaders and at not in links.values():
                free = (other for other in named if links.get(other, NOWHERE) == NOWHERE)
                links |= dict.fromkeys(list(free)[:1], at)
    return links


def _role(entry: "Entry") -> str | None:
    return next((role[1] for line in entry.lines if (role := _ROLE.match(line.text))), None)


def _leads(entry: "Entry", sheet: Unit | None) -> bool:
    if role := _role(entry):
        return not _BODYGUARD.match(role)
    return (
        sheet is None or bool(sheet.can_lead or sheet.can_support) or "character" in sheet.keywords
    )


def _groups(entries: Sequence["Entry"]) -> Iterator[list[int]]:
    """The units under each heading. Those after a group may have no heading of their own."""
    for heading in dict.fromkeys(entry.group for entry in entries if entry.group):
        group = [at for at, entry in enumerate(entries) if entry.group is heading]
        if " + " in heading.text:
            yield group[: heading.text.count(" + ") + 1]
        elif marked := [at for at in group if _role(entries[at]) is not None]:
            yield marked
        else:
            pointing = [at for at in group if any(is_a_link(n.text) for n in entries[at].lines)]
            yield [at for at in group if not pointing or at <= pointing[-1] + 1]


def _partners(at: int, entries: Sequence["Entry"]) -> Iterator[list[int]]:
    """Yields, for each unit that an entry names, the places that it could mean."""
    for line in entries[at].lines:
        if match := _PARTNER.fullmatch(line.text):
            if not match[1]:  # an arrow to the unit below
                continue
            named = [n for n, other in enumerate(entries) if words(other.name) == words(match[1])]
            yield named[int(match[2]) - 1 :][:1] if match[2] else named
