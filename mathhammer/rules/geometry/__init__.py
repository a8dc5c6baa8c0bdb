"""Markers and templates over real bases. Distances are in inches, and nothing here is random.

Lay the target out, describe the edition's scatter, and drop a marker on it:

    layout = lay_out(Ground(), 10)
    scatter = Scatter.by_distance({0: 1 / 2, 2: 1 / 4, 4: 1 / 4})
    coverage = blast(layout, Marker.plain(1.5), scatter)
    coverage.hits()  # the odds of 0, 1, 2... models hit
    diagram(layout, coverage)

`blast` and `template` give a Coverage. `barrage`, `clover` and `chain` place several markers and
give a LinkedCoverage. Both have `hits()`, `by_zone()` and `chances()`.
"""

from mathhammer.rules.geometry.blasts import best_aim, blast, hits_by_range
from mathhammer.rules.geometry.coverage import (
    CLEAR,
    Coverage,
    FirstMarkers,
    LinkedCoverage,
    Totals,
    diagram,
    together,
)
from mathhammer.rules.geometry.layout import Layout, around, lay_out
from mathhammer.rules.geometry.markers import (
    NOWHERE,
    ON_TARGET,
    Displacement,
    Marker,
    Scatter,
    Zone,
)
from mathhammer.rules.geometry.salvos import barrage, chain, clover, first_of_several
from mathhammer.rules.geometry.templates import Teardrop, template

__all__ = [
    "CLEAR",
    "NOWHERE",
    "ON_TARGET",
    "Coverage",
    "Displacement",
    "FirstMarkers",
    "Layout",
    "LinkedCoverage",
    "Marker",
    "Scatter",
    "Teardrop",
    "Totals",
    "Zone",
    "around",
    "barrage",
    "best_aim",
    "blast",
    "chain",
    "clover",
    "diagram",
    "first_of_several",
    "hits_by_range",
    "lay_out",
    "template",
    "together",
]
