"""One datasheet, or all of a faction's, as an army, by what the user typed."""

from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.effects import Role
from mathhammer.model.units import Unit
from mathhammer.reading.packs.catalogue import EDITIONS, Catalogue
from mathhammer.reading.packs.index import Listing
from mathhammer.reading.profiles.army import Army, figures_of, finish_army
from mathhammer.reading.text import key

_CANDIDATES = 12  # that a message lists
_WEIGHTY = frozenset(("character", "fly", "infantry", "monster", "psyker", "titanic", "vehicle"))


def datasheet_army(text: str, catalogue: Catalogue) -> Army:
    """`text` is NAME or FACTION/NAME. The army is that one unit, in its default loadout."""
    _check_edition(catalogue)
    if not (listings := catalogue.fitting(text).found):
        raise InputError(_unknown(text, catalogue))
    army = army_of(only(text, listings, catalogue), catalogue)
    return replace(army, warnings=doubts_of_cost(listings, catalogue))


def army_of(listing: Listing, catalogue: Catalogue) -> Army:
    unit, data = _enlisted(listing, catalogue), catalogue.version_of([listing])
    source = f"{listing.full_name}, from {data}"
    return Army(listing.name, catalogue.edition, source, (unit,), unit.army_rules, data=data)


def faction_army(text: str, catalogue: Catalogue) -> Army:
    _check_edition(catalogue)
    called = catalogue.factions_called(text)
    if called[1:]:
        choices = " or ".join(quoted(f"faction:{faction}") for faction in called)
        raise InputError(f"the faction {quoted(text)} is ambiguous. Use {choices}.")
    if not (listings := catalogue.without_copies(catalogue.serving(catalogue.listings, called))):
        known = sorted(catalogue.shelves)
        cure = suggestion(text, known, f"Use one of: {', '.join(known)}.")
        raise InputError(f"no datasheets for the faction {quoted(text)}. {cure}")
    # An army's namesake weapons are renamed, which its options and sizes would not follow.
    units = [
        replace(_enlisted(each, catalogue), options=(), sizes=())
        for each in sorted(listings, key=lambda each: key(each.name))
        if not catalogue.sheet(each).unit.played_as
    ]
    rules = tuple({key(rule.name): rule for unit in units for rule in unit.army_rules}.values())
    data = catalogue.version_of(listings)
    source = f"{called[0]}, from {data}"
    return Army(called[0], catalogue.edition, source, finish_army(units, {}, []), rules, data=data)


def only(
    text: str, listings: Sequence[Listing], catalogue: Catalogue, role: Role = Role.EITHER
) -> Listing:
    """Returns the one datasheet that `text` means, of those that it fits."""
    if are_alike(listings, catalogue, role):
        return listings[0]
    copies = Counter(each.name for each in listings)
    names = sorted(each.full_name if copies[each.name] > 1 else each.name for each in listings)
    more = f", or one of {len(names) - _CANDIDATES} more" if names[_CANDIDATES:] else ""
    choices = " or ".join(map(quoted, names[:_CANDIDATES]))
    raise InputError(f"{quoted(text)} fits several datasheets. Use {choices}{more}.")


def doubts_of_cost(namesakes: Sequence[Listing], catalogue: Catalogue) -> tuple[str, ...]:
    """The first stands for them all, since they play alike, but they may not cost the same."""
    units = (catalogue.sheet(each).unit for each in namesakes)
    if len({(unit.points, *(size.points for size in unit.sizes[1:])) for unit in units}) == 1:
        return ()
    first = namesakes[0]
    return (f"{first.name} has the cost of {first.full_name}. For another's, add its faction.",)


def are_alike(listings: Sequence[Listing], catalogue: Catalogue, role: Role = Role.EITHER) -> bool:
    """Whether they are namesakes that play alike. A target's weapons and blows have no part."""

    def essence(unit: Unit) -> Hashable:
        bodies: Counter[Hashable] = Counter()
        for model in unit.models:
            effects = frozenset(
                effect.text
                for effect in model.written_effects
                if role is not Role.TARGET or effect.kind.role is not Role.ATTACKER
            )
            body = model.toughness, model.save, model.wounds, model.leadership
            bodies[body, effects, model.keywords & _WEIGHTY] += model.count
        weapons = () if role is Role.TARGET else map(figures_of, unit.every_weapon)
        return frozenset(bodies.items()), frozenset(weapons)

    if len(listings) == 1 or len({key(each.name) for each in listings}) > 1:
        return len(listings) == 1
    return len({essence(catalogue.sheet(each).unit) for each in listings}) == 1


def _enlisted(listing: Listing, catalogue: Catalogue) -> Unit:
    sheet = catalogue.sheet(listing)
    return replace(sheet.unit, army_rules=catalogue.army_rules(sheet.unit.faction, sheet))


def _check_edition(catalogue: Catalogue) -> None:
    if not catalogue.shelves:
        raise InputError(
            f"there are no datasheets for {catalogue.edition}. Use --edition "
            f"{' or '.join(EDITIONS)}, or a {catalogue.edition} profile."
        )


def _unknown(text: str, catalogue: Catalogue) -> str:
    faction, _, name = text.rpartition("/")
    if faction and (listings := catalogue.named(name)):
        choices = " or ".join(quoted(each.full_name) for each in listings)
        return f"{quoted(faction)} has no {listings[0].name}. Use {choices}."
    names = dict.fromkeys(each.name for each in catalogue.listings)
    cure = suggestion(name, names, "`mathhammer list TEXT` searches them.")
    return f"unknown datasheet {quoted(name)}. {cure}"
