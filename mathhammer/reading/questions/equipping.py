"""Gives a side the detachments and the enhancements that the options name."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.armies import Detachment
from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Force, Unit
from mathhammer.reading.matching import Fit, find, stem
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.questions.rule_names import RuleNames
from mathhammer.rules.army.detachments import in_detachments, why_not_together
from mathhammer.rules.army.enhancements import bearers, enhanced, taken_away, why_not_enhanced


def detachments_open_to(unit: Unit, catalogue: Catalogue) -> list[str]:
    """A unit of no one chapter can be in any chapter's detachment."""
    lineage = catalogue.lineage(unit.faction)
    factions = lineage[:1] if catalogue.parent_of(unit.faction) else catalogue.kin(unit.faction)
    return list(dict.fromkeys(name for f in factions for name in catalogue.detachments(f.name)))


def detachment_called(name: str, force: Force, catalogue: Catalogue) -> Detachment | None:
    for unit in force.units:
        found = find(name, detachments_open_to(unit, catalogue), loosest=Fit.INITIALS).found
        if found[1:]:
            raise InputError(f"{quoted(name)} could be {' or '.join(map(quoted, found))}.")
        if found:
            return catalogue.detachment(unit.faction, found[0])
    return None


def unknown_detachment(name: str, forces: Sequence[Force], catalogue: Catalogue) -> InputError:
    units = (unit for force in forces for unit in force.units)
    known = sorted({own for unit in units for own in detachments_open_to(unit, catalogue)})
    if not known:
        return InputError(f"only a real unit of {catalogue.edition} can have a detachment.")
    cure = suggestion(name, known, f"It can have: {', '.join(known)}.")
    return InputError(f"this side has no detachment called {quoted(name)}. {cure}")


def with_detachments(force: Force, names: Sequence[str], catalogue: Catalogue) -> Force:
    """Replaces a list's detachments, and drops the enhancements that the new ones do not have."""
    found = {name: detachment_called(name, force, catalogue) for name in names}
    lacked = tuple(
        f"{name} ({force.name}): its faction has no such detachment"
        for name, detachment in found.items()
        if detachment is None
    )
    if not (detachments := list(dict.fromkeys(filter(None, found.values())))):
        lines = dict.fromkeys(force.not_applied + lacked)
        return replace(force, not_applied=tuple(lines)) if lacked else force
    if why := why_not_together(detachments, catalogue.edition):
        raise InputError(f"{why}.")
    units = (in_detachments(unit, detachments) if unit.faction else unit for unit in force.units)
    return replace(force, units=tuple(without_strange_enhancement(u, catalogue) for u in units))


def without_strange_enhancement(unit: Unit, catalogue: Catalogue) -> Unit:
    """Takes away an enhancement that is known to be of none of its army's detachments."""
    own = [
        catalogue.detachment(unit.faction, name) for name in unit.detachments if unit.enhancement
    ]
    offered = (
        stem(each.name) for detachment in filter(None, own) for each in detachment.enhancements
    )
    if not (own and all(own)) or stem(unit.enhancement) in offered:
        return unit
    known = catalogue.enhancement(unit.faction, unit.enhancement)
    why = f"it is not of {' or '.join(unit.detachments)}"
    return taken_away(known, unit, why) if known else unit


def check_one_army(
    units: Sequence[Unit], rules: Iterable[tuple[Unit, Rule]], catalogue: Catalogue
) -> None:
    """Refuses enhancements, and `rules` that units switch on, that no one army could have."""
    implied: dict[str, dict[str, None]] = {}
    homes = [(unit, rule.detachment) for unit, rule in rules if rule.detachment]
    for (faction, name), holders in _enhanced(units).items():
        known = catalogue.enhancement(faction, name, holders[0].detachments)
        if known and len(holders) > known.up_to:
            raise InputError(
                f"an army can have only {known.up_to} {name}, not {len(holders)}. Name it in the "
                "parentheses of its bearer."
            )
        if not holders[0].detachments and len(own := catalogue.offering(faction, name)) == 1:
            homes.append((holders[0], own[0]))
    for unit, home in homes:
        if home not in unit.detachments:
            implied.setdefault(unit.faction, {}).update(dict.fromkeys((*unit.detachments, home)))
    for faction, names in implied.items():
        found = filter(None, (catalogue.detachment(faction, name) for name in names))
        if why := why_not_together(list(dict.fromkeys(found)), catalogue.edition):
            raise InputError(f"those rules cannot be had together: {why}.")


def notes_on_enhancements(units: Sequence[Unit], catalogue: Catalogue) -> Iterator[str]:
    """An enhancement that is named by itself does not bring its detachment's rules."""
    for (faction, name), (unit, *_) in _enhanced(units).items():
        if not unit.detachments and (homes := catalogue.offering(faction, name)):
            cure = f'For the rules that go with it, add --detachment "{homes[0]}".'
            yield f"{name} is an enhancement. {cure}"


def _enhanced(units: Sequence[Unit]) -> dict[tuple[str, str], list[Unit]]:
    found: dict[tuple[str, str], list[Unit]] = {}
    for unit in units:
        if unit.enhancement:
            found.setdefault((unit.faction, unit.enhancement), []).append(unit)
    return found


def with_enhancements(force: Force, names: Sequence[str], role: Role, rules: RuleNames) -> Force:
    """Gives each enhancement among the named rules to the one model that may carry it."""
    asked: list[tuple[str, int | None]] = [(name, None) for name in names]
    asked += [(name, at) for at, unit in enumerate(force.units) for name in unit.switched_on]
    for name, place in asked:
        units = force.units
        found = [
            rules.enhancement(name, unit, role) if place in (at, None) else None
            for at, unit in enumerate(units)
        ]
        taken = {unit.enhancement for unit in units}
        able = [
            (at, each)
            for at, each in enumerate(found)
            if each and each.name not in taken and not why_not_enhanced(each, units[at])
        ]
        carriers = [
            model.name if model.is_character else units[at].name
            for at, each in able
            for model in bearers(each, units[at])
        ]
        if len(set(carriers)) > 1 or able[1:]:
            raise InputError(
                f"{able[0][1].name} could go to {' or '.join(dict.fromkeys(carriers))}. "
                f'Name it in the parentheses of one, as in "{carriers[-1]} ({name})".'
            )
        for at, each in able:
            force = replace(force, units=(*units[:at], enhanced(each, units[at]), *units[at + 1 :]))
    return force
