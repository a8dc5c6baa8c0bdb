"""Gives a side the detachments and the enhancements that the options name."""

from collections.abc import Sequence
from dataclasses import replace

from mathhammer.errors import InputError, quoted, suggestion
from mathhammer.model.armies import Detachment, Enhancement
from mathhammer.model.effects import Role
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
    """They replace a list's own, and any enhancement that is none of theirs goes with those."""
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
    allowed = {stem(each.name) for own in detachments for each in own.enhancements}

    def enlisted(unit: Unit) -> Unit:
        if unit.enhancement and stem(unit.enhancement) not in allowed:
            own = catalogue.enhancement(unit.faction, unit.enhancement, unit.detachments)
            why = f"it is not of {' or '.join(each.name for each in detachments)}"
            unit = taken_away(own or Enhancement(unit.enhancement), unit, why)
        return in_detachments(unit, detachments) if unit.faction else unit

    return replace(force, units=tuple(map(enlisted, force.units)))


def with_enhancements(force: Force, names: Sequence[str], role: Role, rules: RuleNames) -> Force:
    """Gives each enhancement among the named rules to the one model that may carry it."""
    for name in names:
        units = force.units
        found = [rules.enhancement(name, unit, role) for unit in units]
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
