"""Which detachments an army can have together, and what they give its units."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from mathhammer.model.armies import Detachment
from mathhammer.model.editions import Edition
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Caveat, Unit

DETACHMENT_POINTS = 3  # of the largest battle size


def why_not_together(detachments: Sequence[Detachment], edition: Edition) -> str | None:
    names = " and ".join(each.name for each in detachments)
    if detachments[1:] and edition is Edition.TENTH:
        return f"{names} are different detachments, and an army has one"
    for one, other in combinations(detachments, 2):
        if shared := sorted(set(one.tags) & set(other.tags)):
            return (
                f"{one.name} and {other.name} are both {shared[0]} detachments, so no army has both"
            )
    if detachments[1:] and (cost := sum(d.points or 0 for d in detachments)) > DETACHMENT_POINTS:
        return f"{names} cost {cost} detachment points, and an army has {DETACHMENT_POINTS}"
    return None


def in_detachments(unit: Unit, detachments: Sequence[Detachment]) -> Unit:
    """Gives it their rules and stratagems, in place of those of any others."""
    names = tuple(each.name for each in detachments)
    kept = (
        rule
        for rule in unit.army_rules
        if rule.origin is not Origin.DETACHMENT
        and (
            not rule.detachment or (rule.origin is Origin.ENHANCEMENT and rule.detachment in names)
        )
    )
    given = (rule for each in detachments for rule in each.rules + each.stratagems)
    return replace(unit, army_rules=(*kept, *given), detachments=names)


def only_legal_detachments(
    units: Sequence[Unit], detachments: Sequence[Detachment], edition: Edition
) -> list[Unit]:
    """Keeps each of a list's detachments that can be taken with those before it."""
    kept: list[Detachment] = []
    lost: dict[str, Caveat] = {}
    for each in detachments:
        if why := why_not_together([*kept, each], edition):
            lost[each.name] = Caveat(f"{each.name} is left out: {why}.")
        else:
            kept.append(each)
    return [
        replace(
            unit,
            army_rules=tuple(rule for rule in unit.army_rules if rule.detachment not in lost),
            detachments=tuple(name for name in unit.detachments if name not in lost),
            caveats=(*unit.caveats, *lost.values()),
        )
        if lost
        else unit
        for unit in units
    ]
