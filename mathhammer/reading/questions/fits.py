"""The entries of a file that some words fit, and what to type if they fit several."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from mathhammer.model.loadouts import names_in
from mathhammer.model.units import Unit, Weapon
from mathhammer.reading.matching import Fit, find, words
from mathhammer.reading.notation.names import split_mode
from mathhammer.reading.profiles.files import Entries
from mathhammer.reading.questions.library import Found, find_in
from mathhammer.reading.text import key, shown

_CHOICES = 12  # that a message lists


def fitting(
    name: str, shelf: Sequence[Entries], kind: type, loosest: Fit = Fit.PART
) -> tuple[list[Found], bool]:
    """Units go before weapons that fit no better. Either half of "Nickname (Name)" is a name."""
    found = [
        Found(entry, file) for file in shelf for entry in file.all() if isinstance(entry, kind)
    ]
    if halves := [
        u for u in _units(found) if key(name) in (key(h or "") for h in split_mode(u.entry.name))
    ]:
        return halves, True
    fits = find(name, found, lambda each: each.entry.name, loosest)
    return _units(fits.found) or fits.found, fits.is_whole


def fitting_in(name: str, file: Entries, kind: type) -> list[Found]:
    """Within one file, the beginnings of words will do."""
    return fitting(name, [file], kind, Fit.BEGINNINGS)[0]


def without_copies(found: Sequence[Found]) -> list[Found]:
    """The first stands for a file's units that have the same figures, rules and leaders."""
    if len(found) == 1:
        return list(found)

    def essence(each: Found) -> Hashable:
        if isinstance(each.entry, Weapon):
            return each.entry, each.entries
        leaders = frozenset(_unnamed(replace(unit, leads=None)) for unit in each.leaders())
        return _unnamed(each.entry), leaders, len(each.leaders()), each.entries

    firsts: dict[Hashable, Found] = {}
    for each in found:
        firsts.setdefault(essence(each), each)
    return list(firsts.values())


def choices(name: str, found: Sequence[Found], file: str | None) -> str:
    """What to type for each, with what tells it from the others. `file` is as it was typed."""
    facts = [_facts(each) for each in found]
    telling = [at for at, column in enumerate(zip(*facts, strict=True)) if len(set(column)) > 1]
    texts = []
    for each, own in zip(found[:_CHOICES], facts, strict=False):
        fact = own[telling[0]] if telling else ""
        typed = f"{file or shown(each.entries.file.path)}:{_shortest(name, each)}"
        texts.append(f'"{typed}"' + f" ({fact})" * bool(fact))
    return " or ".join(texts)


def _units(found: Sequence[Found]) -> list[Found]:
    return [each for each in found if isinstance(each.entry, Unit)]


def _unnamed(unit: Unit) -> Unit:
    """Removes a unit's name, and its points too, since they rise for an army's later copies."""
    return replace(unit, name="", points=None, not_matched=())


def _facts(found: Found) -> tuple[str, ...]:
    """The most telling first."""
    if isinstance(unit := found.entry, Weapon):
        return ("",) * 3
    leaders = " and ".join(leader.name for leader in found.leaders())
    attached = f"leads {unit.leads}" if unit.leads else f"led by {leaders}" if leaders else "alone"
    size = f"{unit.size} model{'s' * (unit.size > 1)}"
    return attached, size, _own_wargear(unit, found.entries)


def _own_wargear(unit: Unit, file: Entries) -> str:
    """Something that it has, and the other copies of its datasheet lack."""

    def held(each: Unit) -> dict[str, None]:
        items = (name for model in each.models for name in names_in(model))
        return dict.fromkeys(split_mode(name)[0] for name in items)

    copies = [held(u) for u in file.units.values() if u.datasheet == unit.datasheet]
    own = next((item for item in held(unit) if not all(item in each for each in copies)), None)
    return f"with {own}" if own else ""


def _shortest(name: str, found: Found) -> str:
    file, entry = found.entries, found.entry
    if len(find_in(file, entry.name)) > 1:
        return f"{'unit' if isinstance(entry, Unit) else 'weapon'}:{entry.name}"

    def candidates() -> Iterator[str]:
        *_, last = own = entry.name.lower().split()
        for word in filter(str.isalpha, own):
            if words(word):
                yield from (word, f"{word} {last}", f"{name} {word}")

    def finds_it(text: str) -> bool:
        fits = find_in(file, text) or fitting_in(text, file, object)
        return [each.entry for each in without_copies(fits)] == [entry]

    return min((entry.name, *filter(finds_it, candidates())), key=len)
