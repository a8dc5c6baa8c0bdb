"""How much of each thing an army may have, at its battle size."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct

from mathhammer.model.armies import Detachment, Enhancement
from mathhammer.model.editions import Edition
from mathhammer.model.units import Unit
from mathhammer.rules.army.detachments import DETACHMENT_POINTS, why_not_together

_INCURSION = 1_000  # points


class Allowance(Struct, frozen=True):
    copies: int  # of one datasheet
    enhancements: int
    detachment_points: int = DETACHMENT_POINTS


def allowance(edition: Edition, points: float) -> Allowance:
    if edition is not Edition.ELEVENTH:
        return Allowance(3, 3)
    return Allowance(2, 2, 2) if points <= _INCURSION else Allowance(3, 4)


def can_take_together(detachments: Sequence[Detachment], edition: Edition, points: float) -> bool:
    """Says whether an army can have all of these. It can always have one, whatever the cost."""
    cost = sum(each.points or 0 for each in detachments)
    is_affordable = not detachments[1:] or cost <= allowance(edition, points).detachment_points
    return is_affordable and not why_not_together(detachments, edition)


def excesses(
    units: Sequence[Unit],
    edition: Edition,
    points: float,
    enhancement_of: Callable[[Unit], Enhancement | None],
) -> Counter[str]:
    """Counts by how much an army of that battle size is over each limit. A legal one has none."""
    most, over = allowance(edition, points), Counter[str]()
    copies = Counter(unit.datasheet for unit in units)
    for unit in units:
        is_doubled = not unit.keywords.isdisjoint(("battleline", "dedicated transport"))
        limit = 1 if "epic hero" in unit.keywords else most.copies * (1 + is_doubled)
        if unit.datasheet:
            over[f"copies of {unit.datasheet}"] = copies[unit.datasheet] - limit
        if edition is Edition.ELEVENTH and unit.can_support and not (unit.can_lead or unit.leads):
            over["unattached supports"] += 1
    carried = Counter(unit.enhancement for unit in units if unit.enhancement)
    for enhancement in filter(None, map(enhancement_of, units)):
        over[f"copies of {enhancement.name}"] = carried[enhancement.name] - enhancement.up_to
    over["enhancements"] = len(carried) - most.enhancements  # an upgrade counts once
    over["characters lacking"] = not any("character" in unit.keywords for unit in units)
    return +over
