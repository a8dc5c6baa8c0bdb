"""One datasheet, or a faction's, by what the user typed."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.effects import Role
from mathhammer.model.units import Unit
from mathhammer.reading.effects_table import EffectsTable
from mathhammer.reading.importers import CREDIT, SOURCE
from mathhammer.reading.importers.datasheets import catalogue
from mathhammer.reading.importers.datasheets.sheet import Datasheet
from mathhammer.reading.importers.datasheets.units import EDITION, UnitMaker
from mathhammer.reading.profiles.army import Army, figures_of, mustered
from mathhammer.reading.text import key

_CANDIDATES = 12  # that a message lists
_WEIGHTY = frozenset(("character", "fly", "infantry", "monster", "psyker", "titanic", "vehicle"))


def datasheet_army(text: str, table: EffectsTable) -> Army:
    """`text` is NAME or FACTION/NAME. The army is that one unit, in its default loadout."""
    sheets, _ = catalogue.fitting(text)
    if not sheets:
        raise InputError(_unknown(text))
    sheet = only(text, sheets, table)
    rules = table.army_rules(sheet.subfaction, sheet.name)
    unit = replace(UnitMaker(sheet, table).default(), army_rules=rules)
    source = f"{sheet.full_name}, from {SOURCE}"
    return Army(sheet.name, EDITION, source, (unit,), rules, doubts_of_cost(sheets), CREDIT)


def faction_army(text: str, table: EffectsTable) -> Army:
    called = catalogue.factions_called(text)
    if called[1:]:
        choices = " or ".join(quoted(f"faction:{faction}") for faction in called)
        raise InputError(f"the faction {quoted(text)} is ambiguous. Use {choices}.")
    if not (sheets := catalogue.serving(catalogue.datasheets(), called)):
        known = catalogue.factions()
        cure = suggestion(text, known, f"Use one of: {', '.join(known)}.")
        raise InputError(f"no datasheets for the faction {quoted(text)}. {cure}")
    units = [
        replace(
            UnitMaker(sheet, table).default(with_options=False),
            army_rules=table.army_rules(sheet.subfaction, sheet.name),
        )
        for sheet in sorted(sheets, key=lambda sheet: key(sheet.name))
    ]
    rules = tuple({key(rule.name): rule for unit in units for rule in unit.army_rules}.values())
    source = f"{called[0]}, from {SOURCE}"
    return Army(called[0], EDITION, source, mustered(units, {}, []), rules, credit=CREDIT)


def only(
    text: str, sheets: Sequence[Datasheet], table: EffectsTable, role: Role = Role.EITHER
) -> Datasheet:
    """The one that `text` means, of those that it fits."""
    if are_alike(sheets, table, role):
        return sheets[0]
    copies = Counter(sheet.name for sheet in sheets)
    names = sorted(sheet.full_name if copies[sheet.name] > 1 else sheet.name for sheet in sheets)
    more = f", or one of {len(names) - _CANDIDATES} more" if names[_CANDIDATES:] else ""
    choices = " or ".join(map(quoted, names[:_CANDIDATES]))
    raise InputError(f"{quoted(text)} fits several datasheets. Use {choices}{more}.")


def doubts_of_cost(namesakes: Sequence[Datasheet]) -> tuple[str, ...]:
    """The first stands for them all, since they play alike, but they may not cost the same."""
    if len({tuple(size.points for size in sheet.sizes) for sheet in namesakes}) == 1:
        return ()
    first = namesakes[0]
    return (f"{first.name} has the cost of {first.full_name}. For another's, add its faction.",)


def are_alike(sheets: Sequence[Datasheet], table: EffectsTable, role: Role = Role.EITHER) -> bool:
    """Whether they are namesakes that play alike. A target's weapons and blows have no part."""

    def essence(unit: Unit) -> Hashable:
        bodies: Counter[Hashable] = Counter()
        for model in unit.models:
            effects = (
                e
                for e in model.written_effects
                if role is not Role.TARGET or e.kind.role is not Role.ATTACKER
            )
            body = model.toughness, model.save, model.wounds, model.leadership
            bodies[body, frozenset(e.text for e in effects), model.keywords & _WEIGHTY] += (
                model.count
            )
        weapons = () if role is Role.TARGET else map(figures_of, unit.every_weapon)
        return frozenset(bodies.items()), frozenset(weapons)

    if len(sheets) == 1 or len({key(sheet.name) for sheet in sheets}) > 1:
        return len(sheets) == 1
    return len({essence(UnitMaker(sheet, table).default()) for sheet in sheets}) == 1


def listing(text: str) -> list[tuple[str, int | None, str]]:
    """The datasheets that match, each as what to type, its points and its models."""
    rows = []
    for sheet in (catalogue.search(text) or catalogue.fitting(text)[0]) if key(text) else ():
        bodies: Counter[str] = Counter()
        for kind, count in zip(sheet.kinds, sheet.sizes[0].counts, strict=True):
            profile = sheet.profiles[sheet.profile_of(kind.name)[0]]
            bodies[f"T{profile['T']} Sv{profile['Sv']}+ W{profile['W']}"] += count
        models = "\n".join(f"{count}x {body}" for body, count in bodies.items() if count)
        rows.append((sheet.full_name, sheet.cost_at(sum(sheet.sizes[0].counts)), models))
    return rows


def _unknown(text: str) -> str:
    faction, _, name = text.rpartition("/")
    if faction and (sheets := catalogue.named(name)):
        choices = " or ".join(quoted(sheet.full_name) for sheet in sheets)
        return f"{quoted(faction)} has no {sheets[0].name}. Use {choices}."
    names = dict.fromkeys(sheet.name for sheet in catalogue.datasheets())
    cure = suggestion(name, names, "`mathhammer list TEXT` searches them.")
    return f"unknown datasheet {quoted(name)}. {cure}"
