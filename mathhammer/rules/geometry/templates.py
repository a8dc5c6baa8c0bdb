"""Teardrop templates."""

from dataclasses import dataclass

from mathhammer.rules.geometry.coverage import Coverage
from mathhammer.rules.geometry.layout import Layout


@dataclass(frozen=True, slots=True)
class Teardrop:
    """A point and a round head `width` across, joined by straight sides."""

    length: float = 8.0
    width: float = 2.5


def template(
    layout: Layout, shape: Teardrop, *, reach: float = 0.0, partly: float = 1.0
) -> Coverage:
    """The one pattern of a template turned to hit most: zone 0 is wholly covered, zone 1 partly.

    The tip is on the firer's base, or up to `reach` from it with the wide end no nearer. A partly
    covered model is hit with the chance `partly`. The layout's range is here the gap from the
    firer to the nearest base. With no range, the firer stands wherever on its side covers most.
    """
    raise NotImplementedError
