"""The order in which a unit loses its models, where the user wrote none."""

import re
from collections import Counter
from collections.abc import Callable, Container, Sequence

from mathhammer.model.units import Model, Profile

ARMED_WITH = re.compile(r" (?:w/ ?|with |\()", re.IGNORECASE)
# A roster does not say which model leads a squad, and a lone specialist is just as rare.
_RANKS = re.compile(
    r"\b(?:alpha|champion|commander|exarch|justicar|leader|master|nob|prime|princeps|sergeant"
    r"|shas.?vre|superior|theyn)\b",
    re.IGNORECASE,
)


def casualty_order(
    models: Sequence[Model], leaders: Container[str] = ()
) -> Callable[[Model], tuple[float, ...]]:
    """A key to sort by: rank and file, special weapons, and then leading models.

    `leaders` has the names of those that are known to lead.
    """
    headcount: Counter[str] = Counter()
    for model in models:
        headcount[_kind(model)] += model.count

    def worth(model: Model) -> tuple[float, ...]:
        is_leader = model.name in leaders or bool(_RANKS.search(_kind(model)))
        # The commonest kind is the rank and file, whatever its name says.
        is_leader &= headcount[_kind(model)] * 2 <= headcount.total()
        danger = sum(w.count * max(map(threat, w.profiles)) for w in model.weapons)
        rarity = -headcount[_kind(model)]
        return is_leader, model.is_character, rarity, model.wounds, danger, -model.count

    return worth


def _kind(model: Model) -> str:
    return ARMED_WITH.split(model.name)[0]


def threat(profile: Profile) -> float:
    """Rates it roughly, but well enough to tell a special weapon from the one it replaces."""
    attacks = profile.attacks.mean if profile.attacks else 1
    strength = profile.strength.own.mean if profile.strength.own else 1
    hits = (7 - (profile.skill or 1)) / 6
    return attacks * hits * strength * profile.damage.mean * (3 - profile.ap)
