"""Wargear and enhancements in parentheses: "Forgefiend (3x ectoplasma cannon)"."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.armies import Enhancement
from mathhammer.model.loadouts import Armoury, Kit, Tally, armoury_of, names_in
from mathhammer.model.units import Option, Unit
from mathhammer.reading.matching import find, stem
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.names import split_mode
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.questions.equipping import detachments_open_to
from mathhammer.rules.army.enhancements import bearers, enhanced, why_not_enhanced

_COUNTED = re.compile(r"(?:(\d+)(?: ?[x×] ?| )|(no) )?(.*)", re.IGNORECASE | re.ASCII)
_A_POINT = 1e-6  # against one change of wargear: of two that are as near, the cheaper wins


class Wish(Struct, frozen=True):
    """A request for a number of an item, or for a number of models that each have all the items."""

    number: int | None  # None is one or more
    items: tuple[str, ...]
    model: str = ""

    def met_by(self, model: str, held: Sequence[str]) -> int:
        """How much one model counts towards it."""
        own = list(map(plain_name, held))
        if self.model:
            return plain_name(model) == self.model and Counter(self.items) <= Counter(own)
        return own.count(self.items[0])

    def __str__(self) -> str:
        whose = f"{self.model} with " if self.model else ""
        return f"{self.number}x " * (self.number is not None) + whose + " & ".join(self.items)


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    """Drops the suffix that tells namesakes apart, since it could not stand inside parentheses."""
    return split_mode(name)[0]


def with_wargear(
    units: Sequence[Unit], text: str, catalogue: Catalogue, detachments: Sequence[str]
) -> list[Unit]:
    """Returns a unit and its leaders with that wargear, and as little else changed as is legal.

    What is none of their wargear may be an enhancement, of `detachments` if two share its name.
    """
    names = [plain_name(item.name) for unit in units for item in Armoury(unit).items]
    typed = _split(text, ",", names)
    strange = [part for part in typed if not find(_COUNTED.findall(part)[0][2], names).found]
    strange = [part for part in strange if " with " not in part or not part[0].isdigit()]
    enhancement = (
        _enhancement(", ".join(strange), units, catalogue, detachments) if strange else None
    )
    if (
        not enhancement
        and strange[1:]
        and all(_enhancement(s, units, catalogue, ()) for s in strange)
    ):
        raise InputError(f"{units[-1].name} can have only one enhancement.")
    if enhancement:
        text = ", ".join(part for part in typed if part not in strange)
    armed = _armed(units, text, catalogue) if text else list(units)
    return _enhanced(armed, enhancement) if enhancement else armed


def _enhancements(units: Sequence[Unit], catalogue: Catalogue) -> list[tuple[str, Enhancement]]:
    """Returns all that their faction has, each with the name of its detachment."""
    faction = next((unit for unit in reversed(units) if unit.faction), units[0])
    names = detachments_open_to(faction, catalogue)
    found = filter(None, (catalogue.detachment(faction.faction, name) for name in names))
    return [(detachment.name, each) for detachment in found for each in detachment.enhancements]


def _enhancement(
    text: str, units: Sequence[Unit], catalogue: Catalogue, detachments: Sequence[str]
) -> Enhancement | None:
    found = find(text, _enhancements(units, catalogue), lambda pair: pair[1].name).found
    homes = (*detachments, *units[0].detachments)
    found = [pair for pair in found if any(find(name, pair[:1]).found for name in homes)] or found
    able = [p for p in found if not all(why_not_enhanced(p[1], unit) for unit in units)] or found
    if len(names := {each.name: None for _, each in able}) > 1:
        raise InputError(f"{quoted(text)} could be {' or '.join(names)}. Say which.")
    return able[0][1] if able else None


def _enhanced(units: Sequence[Unit], enhancement: Enhancement) -> list[Unit]:
    reasons = [why_not_enhanced(enhancement, unit) for unit in units]
    if all(reasons):
        at = max(range(len(units)), key=lambda at: units[at].is_character)
        raise InputError(f"{units[at].name} cannot have {enhancement.name}: {reasons[at]}.")
    if reasons[0] and reasons.count(None) > 1:
        able = (unit.name for unit, why in zip(units, reasons, strict=True) if not why)
        raise InputError(f"{enhancement.name} could go to {' or '.join(able)}. Name that one.")
    at = reasons.index(None)
    return [*units[:at], enhanced(enhancement, units[at]), *units[at + 1 :]]


def _armed(units: Sequence[Unit], text: str, catalogue: Catalogue) -> list[Unit]:
    whole = replace(
        units[0],
        models=tuple(model for unit in units for model in unit.models),
        options=tuple(option for unit in units for option in unit.options),
    )
    armoury = armoury_of(whole)

    def others() -> list[str]:
        open_to_them = (e for _, e in _enhancements(units, catalogue) if bearers(e, whole))
        return list(dict.fromkeys(each.name for each in open_to_them))

    wishes = _wishes(text, armoury, others)
    if (loadout := _nearest(armoury, wishes)) is None:
        raise InputError(_refusal(armoury, wishes))
    armed, start = [], 0
    for unit in units:
        kits = tuple(kit for kit in loadout if start <= kit.kind < start + len(unit.models))
        start += len(unit.models)
        points = None if unit.points is None else unit.points + sum(kit.points for kit in kits)
        armed.append(replace(unit, models=armoury.armed(kits).models, points=points, options=()))
    return armed


def _wishes(text: str, armoury: Armoury, enhancements: Callable[[], list[str]]) -> list[Wish]:
    names = list(dict.fromkeys(plain_name(item.name) for item in armoury.items))
    models = list(dict.fromkeys(plain_name(model.name) for model in armoury.unit.models))
    wishes = []
    for part in _split(text, ",", names):
        number, none, rest = _COUNTED.findall(part)[0]
        count = 0 if none else quantities.whole(number, 0, limits.ATTACKS) if number else None
        cuts = ((rest[: cut.start()], rest[cut.end() :]) for cut in re.finditer(" with ", rest))
        whose = [(m, gear) for head, gear in cuts for m in models if stem(m) == stem(head)]
        if whose and stem(rest) not in map(stem, names):
            items = (
                _named(each, names, armoury, enhancements)
                for each in _split(whose[-1][1], "&", names)
            )
            wishes.append(Wish(count, tuple(items), whose[-1][0]))
        else:
            wishes.append(Wish(count, (_named(rest, names, armoury, enhancements),)))
    return wishes


def _split(text: str, sign: str, names: Sequence[str]) -> list[str]:
    """Except where the sign is part of a name."""
    for name in filter(lambda name: sign in name, names):
        text = re.sub(re.escape(name), lambda m: m[0].replace(sign, "\0"), text, flags=re.I)
    return [part.strip().replace("\0", sign) for part in text.split(sign) if part.strip()]


def _named(
    text: str, names: Sequence[str], armoury: Armoury, enhancements: Callable[[], list[str]]
) -> str:
    fits, _ = find(text, names)
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise InputError(f"{quoted(text)} could be {' or '.join(fits)}. Say which.")
    cure = suggestion(text, [*names, *(others := enhancements())])
    known = f"Its wargear is: {', '.join(names)}. A weapon's mode is picked with --weapon."
    known += f" Its enhancements can be: {', '.join(others)}." if others and not cure else ""
    raise InputError(f"{armoury.unit.name} cannot have {quoted(text)}. {f'{cure} {known}'.strip()}")


def _nearest(armoury: Armoury, wishes: Sequence[Wish]) -> tuple[Kit, ...] | None:
    tally = Tally()
    exact: dict[Hashable, int] = {
        at: wish.number for at, wish in enumerate(wishes) if wish.number is not None
    }

    def met(kit: Kit) -> list[int]:
        return [at for at, wish in enumerate(wishes) for _ in range(_share(armoury, wish, kit))]

    def cost(kit: Kit) -> float:
        return armoury.changes(kit) + kit.points * _A_POINT

    fitting = []
    for loadout in armoury.loadouts(
        lambda k: tally.of(met(k)), cost, tally.ceiling(exact)
    ).values():
        counts = Counter(at for kit in loadout for at in met(kit))
        if all(counts[at] == exact[at] if at in exact else counts[at] for at in range(len(wishes))):
            fitting.append(loadout)
    return min(fitting, key=lambda loadout: sum(map(cost, loadout)), default=None)


def _share(armoury: Armoury, wish: Wish, kit: Kit) -> int:
    return wish.met_by(
        armoury.unit.models[kit.kind].name, [armoury.items[at].name for at in kit.items]
    )


def _refusal(armoury: Armoury, wishes: Sequence[Wish]) -> str:
    unit, ranges = armoury.unit, []
    for wish in wishes:
        counts = sorted(armoury.loadouts(partial(_share, armoury, wish), lambda _: 0))
        is_a_run = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
        numbers = f"{counts[0]} to {counts[-1]}" if is_a_run else " or ".join(map(str, counts))
        ranges.append(f"{numbers} {replace(wish, number=None)}")
    named = {item for wish in wishes for item in wish.items}
    options = [_in_words(option) for option in unit.options if named & _concerned(option)]
    size = f" of {unit.size} models" * (unit.size > 1)
    return (
        f"no legal loadout of {unit.name}{size} has {', '.join(map(str, wishes))}. It can have "
        f"{'; '.join(ranges)}. {' '.join(dict.fromkeys(options)) or 'It has no such option.'}"
    )


def _concerned(option: Option) -> set[str]:
    offered = (name for choice in option.choices for name in names_in(choice))
    return set(map(plain_name, (*option.replaces, *offered)))


def _counted(names: Sequence[str]) -> str:
    return " and ".join(f"{n}x {name}" if n > 1 else name for name, n in Counter(names).items())


def _in_words(option: Option) -> str:
    who = "/".join(option.takers) if option.takers != option.squad else "model"
    if option.per:
        who = f"For every {option.per} models, {option.up_to or 1} {who}"
    else:
        who = f"{option.up_to or ('Every' if option.all_or_none else 'Any')} {who}"
    choices = [_counted(names_in(choice)) for choice in option.choices]
    offer = " or ".join(choices[:12]) + " or the like" * bool(choices[12:])
    swap = f"swap {_counted(option.replaces)} for" if option.replaces else "take"
    return f"{who} may {swap} {offer}{', or none may' * option.all_or_none}."
