"""Every legal way to arm a unit, with those that attack alike counted once."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Role
from mathhammer.model.loadouts import Armoury, Kit, Tally, wargear_of
from mathhammer.model.named_rules import Origin
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.model.vocabulary.modern import GRENADE, PISTOL

_A_CHANGE = 1e-6  # against one point: of two that cost the same, the nearer to the default wins


class Loadouts(NamedTuple):
    forces: list[Force]  # the unit as written comes first
    left_out: list[str]  # the weapons of the options that only concern the other phase


class Likeness:
    """What it is about a unit's models that bears on their attacks in one phase."""

    def __init__(self, unit: Unit, edition: Edition, melee: bool) -> None:
        self.melee = melee
        self.phases: Sequence[Likeness] = (self,)
        self._always_chooses = melee or edition.family is not Family.MODERN
        # If a model must choose among its weapons, it matters which of them are in the same hands.
        self._must_choose = self._chooses_among(unit.every_weapon)

    def _chooses_among(self, weapons: Iterable[Weapon]) -> bool:
        kinds = {effect.kind for w in filter(self.is_used, weapons) for effect in w.abilities}
        return self._always_chooses or not kinds.isdisjoint((PISTOL, GRENADE))

    def pieces(self, model: Model) -> list[Model]:
        """Cuts one model's attacks into the smallest parts that need no choice between them."""
        used = [weapon for weapon in model.weapons if self.is_used(weapon)]
        if not used[1:] or self._chooses_among(used):
            return [replace(model, count=1)]
        return [replace(model, count=1, weapons=(weapon,)) for weapon in used]

    def is_used(self, weapon: Weapon) -> bool:
        return any(profile.melee == self.melee for profile in weapon.profiles)

    def features(self, model: Model) -> list[Hashable]:
        """Lists what tells one model apart. A sergeant with a trooper's figures is a trooper."""
        aids = frozenset(
            effect
            for rule in wargear_of(model)
            for effect in rule.effects
            if effect.kind.role is not Role.TARGET
        )
        own = tuple(rule for rule in model.rules if rule.origin is not Origin.WARGEAR)
        body = replace(model, name="", count=1, weapons=(), cost=None, rules=own)
        held = [
            replace(w, count=1) for w in model.weapons if self.is_used(w) for _ in range(w.count)
        ]
        if self._must_choose or aids:
            return [(body, aids, frozenset(Counter(held).items()))]
        return [(body, weapon) for weapon in held]

    def of(self, force: Force) -> tuple[Counter[Hashable], float | None]:
        each = (self.features(model) * model.count for model in force.models)
        return Counter(feature for features in each for feature in features), force.points


class _InBothPhases(Likeness):
    def __init__(self, unit: Unit, edition: Edition) -> None:
        self.phases = [Likeness(unit, edition, melee) for melee in (False, True)]

    def is_used(self, weapon: Weapon) -> bool:
        return True

    def features(self, model: Model) -> list[Hashable]:
        return [(own.melee, each) for own in self.phases for each in own.features(model)]


def likeness_of(unit: Unit, edition: Edition, in_melee: Sequence[bool]) -> Likeness:
    return _InBothPhases(unit, edition) if in_melee[1:] else Likeness(unit, edition, in_melee[0])


def loadouts_of(force: Force, edition: Edition, *in_melee: bool) -> Loadouts:
    """Lists a unit's legal loadouts. Of those that attack alike, the cheapest is kept."""
    (unit,) = force.units
    armoury, likeness, tally = Armoury(unit), likeness_of(unit, edition, in_melee), Tally()

    @cache
    def signature(kind: int, items: tuple[int, ...]) -> int:
        return tally.of(likeness.features(armoury.model(kind, items, 1)))

    def cost(kit: Kit) -> float:
        return kit.points + armoury.changes(kit) * _A_CHANGE

    found = armoury.loadouts(lambda kit: signature(kit.kind, kit.items), cost)
    written = sum(signature(*kit[:2]) * unit.models[kit.kind].count for kit in armoury.standard)
    units = [
        armoury.armed(found[total]) for total in (written, *(t for t in found if t != written))
    ]
    if below := next((each for each in units if (each.points or 0) < 0), None):
        raise InputError(
            f"{force.name} would cost {below.points:g} points in one of its loadouts. Check the "
            "points of its options, which are for each model that takes one."
        )
    tried = {weapon.name for each in units for model in each.models for weapon in model.weapons}
    idle = (w.name for w in unit.every_weapon if w.name not in tried and not likeness.is_used(w))
    return Loadouts([replace(force, units=(each,)) for each in units], list(dict.fromkeys(idle)))
