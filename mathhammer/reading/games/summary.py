"""Writes a list that was read as a shorter one, with a line for each kind of model."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Model, Unit
from mathhammer.reading.notation.names import split_mode
from mathhammer.reading.profiles.army import Army
from mathhammer.rules.army.detachments import DETACHMENT_POINTS


def summary(army: Army) -> str:
    """The layout is New Recruit's for tournaments. Read it back to see whether anything is lost."""
    faction = Counter(unit.faction for unit in army.units).most_common(1)[0][0]
    heading = [f"+ FACTION KEYWORD: {faction}"]
    if detachments := dict.fromkeys(name for unit in army.units for name in unit.detachments):
        # Their cost is stated, so that they stay together whatever they come to cost.
        cost = f" ({DETACHMENT_POINTS} DP)" if len(detachments) > 1 else ""
        heading.append(f"+ DETACHMENT: {', '.join(detachments)}{cost}")
    heading.append(f"+ NUMBER OF UNITS: {len(army.units)}")  # by which a cut is noticed
    lines = (line for unit in army.units for line in _unit_lines(unit, army.units))
    return "".join(f"{line}\n" for line in (*heading, *lines))


def _unit_lines(unit: Unit, units: Sequence[Unit]) -> Iterator[str]:
    title = f"{unit.datasheet} ({unit.points or 0:g} pts)"
    if unit.size == 1:
        yield f"1x {title}: {_wargear(unit.models[0])}"
    else:
        yield f"{unit.size}x {title}"
        yield from (f"• {m.count}x {m.name}: {_wargear(m)}" for m in unit.models)
    if unit.enhancement:
        yield f"  Enhancement: {unit.enhancement}"
    for bodyguard in (each for each in units if each.name == unit.leads):
        copies = [each.name for each in units if each.datasheet == bodyguard.datasheet]
        number = f"[{copies.index(bodyguard.name) + 1}]" if copies[1:] else ""
        yield f"  Leading {bodyguard.datasheet}{number}"


def _wargear(model: Model) -> str:
    names = [(weapon.count, split_mode(weapon.name)[0]) for weapon in model.weapons]
    others = dict.fromkeys(rule.family for rule in model.rules if rule.origin is Origin.WARGEAR)
    return ", ".join((*(f"{n}x {name}" if n > 1 else name for n, name in names), *others))
