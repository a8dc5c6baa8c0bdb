"""An army that was read from a roster, a text list or a datasheet."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.data_version import DataVersion
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Source
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Model, Unit, Weapon
from mathhammer.reading.naming import Numbering, clean
from mathhammer.reading.text import key
from mathhammer.results.caveats import caveats_in_words

_NAMED = 3  # datasheets, of those whose costs differ


class Cost(Struct, frozen=True):
    """The points of one unit of a list."""

    datasheet: str
    listed: float
    due: float  # by the data


class Army(Struct, frozen=True, dict=True):
    """The units of a list or of datasheets, with the rules that they share."""

    name: str
    edition: Edition
    source: str  # the file, what made it, and the version of its figures
    units: tuple[Unit, ...]
    rules: tuple[Rule, ...] = ()  # its army's and its detachments', and their stratagems
    warnings: tuple[str, ...] = ()  # sentences, shown beside every answer
    data: DataVersion | None = None  # if its figures come from a pack, and change with it
    limit: int | None = None  # the points of its battle size, if it states one
    detachment_points: int | None = None  # that its detachments cost when it was written
    costs: tuple[Cost, ...] = ()  # of the units that were looked up

    @cached_property
    def weapons(self) -> list[Weapon]:
        every = (replace(weapon, count=1) for unit in self.units for weapon in unit.every_weapon)
        return sorted(dict.fromkeys(every), key=lambda weapon: key(weapon.name))

    @property
    def remarks(self) -> list[str]:
        """Gives all that its owner should know of how it was read."""
        notes = (
            *self._notes_on_points(),
            *caveats_in_words(each for unit in self.units for each in unit.caveats),
            *dict.fromkeys(note for unit in self.units for note in unit.notes),
        )
        lost = (f"{unit.name}: {text}" for unit in self.units for text in unit.not_matched)
        unmatched = (f"Not matched: {line}" for line in (*self.warnings, *lost))
        return [*(f"Note: {note}" for note in notes), *unmatched]

    def _notes_on_points(self) -> list[str]:
        """Compares whole datasheets, since a list may give a surcharge to any of the copies."""
        gaps: dict[str, float] = defaultdict(float)
        for cost in self.costs:
            gaps[cost.datasheet] += cost.due - cost.listed
        if not (names := sorted(filter(gaps.get, gaps), key=lambda name: -abs(gaps[name]))):
            return []
        some = ", ".join(f"{name} {gaps[name]:+g}" for name in names[:_NAMED])
        more = f", and {len(names) - _NAMED} more" if names[_NAMED:] else ""
        listed = sum(cost.listed for cost in self.costs)
        gap = sum(gaps.values())
        due = (
            f"they would be {listed + gap:,g}"
            if gap
            else "the total is the same, but not each cost"
        )
        return [f"The list's own {listed:,g} points are used. By {self.data} {due} ({some}{more})."]


def finish_army(
    listed: Sequence[Unit | None],
    bodyguards: Mapping[int, int],
    warnings: list[str],
    nicknames: Sequence[str] = (),
) -> tuple[Unit, ...]:
    """Numbers repeated names, and links leaders to bodyguards. None is a unit that was left out.

    `bodyguards` maps a leader's place in the list to that of its bodyguard. `nicknames` has
    the player's own name, if any, for each unit that was not left out.
    """
    numbered = Numbering()
    units = {at: replace(unit, name=numbered(unit.name)) for at, unit in enumerate(listed) if unit}
    if not units:
        raise InputError(" ".join(("no unit of this list can be used.", *warnings[:3])))
    for at, nickname in zip(units, nicknames, strict=False):
        if own := clean(nickname, ""):
            units[at] = replace(units[at], name=numbered(f"{own} ({units[at].name})"))
    for at, guard in bodyguards.items():
        if at in units and guard in units and guard not in bodyguards:
            # Weapon platforms and retinues attach without being characters, as their sheets say.
            added = set() if units[at].can_lead or units[at].can_support else {"character"}
            models = (replace(m, keywords=m.keywords | added) for m in units[at].models)
            units[at] = replace(units[at], models=tuple(models), leads=units[guard].name)
        elif at in units:
            warnings.append(f"{units[at].name} stands alone: its bodyguard could not be matched.")
    names = _weapon_names(list(units.values()))

    def armed(model: Model) -> Model:
        return replace(
            model, weapons=tuple(renamed(w, names[figures_of(w)]) for w in model.weapons)
        )

    return tuple(replace(unit, models=tuple(map(armed, unit.models))) for unit in units.values())


def renamed(weapon: Weapon, name: str) -> Weapon:
    source = Source(name)
    profiles = (
        replace(p, weapon=name, abilities=tuple(replace(a, source=source) for a in p.abilities))
        for p in weapon.profiles
    )
    return weapon if name == weapon.name else Weapon(name, tuple(profiles), weapon.count)


def figures_of(weapon: Weapon) -> Weapon:
    """What two copies of a weapon share, however its name is spelled."""
    return renamed(replace(weapon, count=1), key(weapon.name))


def _weapon_names(units: Sequence[Unit]) -> dict[Weapon, str]:
    """Weapons that share a name but not their figures are told apart by their first bearer."""
    namesakes: dict[str, dict[Weapon, tuple[str, str, str]]] = defaultdict(dict)
    for unit in units:
        for model in unit.models:
            for weapon in model.weapons:
                first = (weapon.name, unit.name, model.name)
                namesakes[key(weapon.name)].setdefault(figures_of(weapon), first)
    names, numbered = {}, Numbering()
    for variants in namesakes.values():
        homes = [home for _, home, _ in variants.values()]
        for figures, (name, home, bearer) in variants.items():
            whose = home if homes.count(home) == 1 else bearer
            names[figures] = numbered(f"{name} ({whose})" if homes[1:] else name)
    return names
