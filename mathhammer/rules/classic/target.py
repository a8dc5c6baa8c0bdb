"""The target unit: its models, nearest first, and what an attack sees of those that are left."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Profile
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.classic.hulls import Squadron, Vehicle, VehicleState
from mathhammer.rules.classic.implied_rules import (
    by_type,
    crew_of,
    guns_of,
    lapsed_grants,
)
from mathhammer.rules.classic.troops import Troops
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.fighting import with_models
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.losses import NO_LOSSES, Attrition, Losses
from mathhammer.rules.common.setup import leader_apart
from mathhammer.rules.geometry import Layout, lay_out
from mathhammer.rules.planning.casualties import Casualties, ModelGroups

_HULL_POINTS, _WEAPONS = 3, 2  # of a vehicle that does not say
_SHELTER = {words.STEALTH, words.SHROUDED}  # one model gives these to its unit
_IN_THE_OPEN = Effect(words.COVER, "cover 4+", Dice.flat(4))  # for passengers, against a blast
_CRASH = 1 / 3  # of a Zooming flyer
_CONDITIONS = (
    "Conditions follow the losses at each group of weapons, Initiative step and Morale test. "
    "Who may attack, with what and when is judged as the question begins."
)


class Standing(NamedTuple):
    left: tuple[int, ...]  # models, by group
    immobile: bool = False  # the nearest vehicle
    breached: int = 0  # the armour that it has lost
    lost: Losses = NO_LOSSES  # as far as any condition asks

    def without(self, groups: Container[int | None]) -> "Standing":
        return self._replace(left=tuple(n * (g not in groups) for g, n in enumerate(self.left)))


class ClassicTarget:
    def __init__(
        self,
        book: ClassicRules,
        scenario: Scenario,
        ledger: Ledger,
        *,
        fights: bool = False,
        asking: Iterable[Effect] = (),
    ) -> None:
        """Its losses are followed for the conditions of the effects that are `asking`."""
        self._book, self._scenario, self._ledger, self._fights = book, scenario, ledger, fights
        outside, inside = without_passengers(scenario.target)
        models = [replace(m, abilities=m.abilities + scenario.target_buffs) for m in outside]
        self.as_written = (*models, *inside)
        self._aboard = sum(model.count for model in inside)
        self.is_vehicle = models[0].armour is not None
        cover = (_IN_THE_OPEN,) if book.blasts_reach_passengers else ()
        self.passengers = self._part(inside, cover) if inside else None
        self.models = tuple(
            replace(model, abilities=model.abilities + by_type(book, model))
            for model in (models if self.is_vehicle or fights else leader_apart(models))
        )
        self.groups = range(len(self.models))
        self.size = sum(model.count for model in models)
        self.wounds = sum(model.count * model.wounds for model in models)
        leaders = [g for g in self.groups if self.models[g].is_character and not self.is_vehicle]
        self.leader = leaders[0] if leaders and self.size > 1 else None
        self.ranks = ModelGroups.of(self.models)
        self.guns = guns_of(self.models)
        served = (self.guns, crew_of(self.models, self.guns)) if self.guns else ()
        self.troops = Troops(self.ranks, *served) if book.guns_need_crew else Troops(self.ranks)
        self.squadron = self._squadron(book, ledger) if self.is_vehicle else None
        self.body = self.squadron or self.ranks
        conditional = [effect for effect in asking if effect.conditions]
        self._stages = self.attrition.stages(conditional) if conditional else [NO_LOSSES]
        if self._stages[1:]:
            ledger.note(_CONDITIONS)
        self.whole = self.standing(self.body.start)

    def standing(self, state: Casualties | VehicleState) -> Standing:
        if isinstance(state, Casualties):
            return Standing(self.ranks.left(state), lost=self.losses(state))
        assert self.squadron
        immobile = self.squadron.is_immobile(state)
        return Standing(self.squadron.left(state), immobile, state.breached, self.losses(state))

    def losses(self, state: Any) -> Losses:
        """Returns the greatest of the losses that conditions ask about, which it has suffered."""
        if not self._stages[1:]:
            return NO_LOSSES
        now = self.body.left(state), self.body.slain(state), self.body.damage(state)
        return next(lost for lost in self._stages if lost.are_met(*now))

    @cached_property
    def attrition(self) -> Attrition:
        models = [with_hull_as_wounds(self._book, model) for model in self.models]
        return Attrition(models, self._scenario.target.units[0].starting_strength - self._aboard)

    def left(self, state: Casualties | VehicleState) -> tuple[int, ...]:
        """Counts the models of each group, of which a unit that was swept away has none."""
        return (
            self.troops.left(state) if isinstance(state, Casualties) else self.standing(state).left
        )

    def present(self, standing: Standing) -> list[tuple[Model, int]]:
        """A dead unit keeps the figures of its last model, so that every attack can be rolled."""
        left = [(model, n) for model, n in zip(self.models, standing.left, strict=True) if n]
        return left or [(self.models[-1], 1)]

    def remaining(self, left: tuple[int, ...]) -> list[Model]:
        """Those that are `present`, without what fallen leaders granted them."""
        models = [model for model, _ in self.present(Standing(left))]
        lapsed = lapsed_grants(self.models, models)
        return [model.without(lapsed) for model in models] if lapsed else models

    @property
    def people(self) -> list[Model]:
        """The models but for any guns."""
        return [model for group, model in enumerate(self.models) if group not in self.guns]

    @cached_property
    def riders(self) -> "dict[int, ClassicTarget]":
        """By group, the rider of a chariot, as a target of his own."""
        return {
            group: self._part(
                [replace(m, count=1, armour=None, hull_points=None, wounds_left=None)]
            )
            for group, m in enumerate(self.models)
            if m.armour and m.toughness and self._book.chariots
        }

    @cached_property
    def kinds(self) -> tuple[int, ...]:
        """For each group, the first that differs from it in nothing but name and weapons."""
        bodies = [replace(model, name="", count=1, weapons=()) for model in self.models]
        return tuple(map(bodies.index, bodies))

    @cached_property
    def protectors(self) -> tuple[int, ...]:
        """The groups whose death costs the others a defence."""
        held = [{a.kind for a in model.abilities} & _SHELTER for model in self.models]
        return tuple(
            group
            for group, model in enumerate(self.models)
            if held[group] - set.intersection(*held)
            or any(grant.kind.role is not Role.ATTACKER for grant in model.grants)
        )

    def majority(self, standing: Standing, figure: Callable[[Model], int], *, high: bool) -> int:
        """The commonest value. A tie goes to the `high` one, or else to the low."""
        votes: Counter[int] = Counter()
        for model, count in self.present(standing):
            votes[figure(model)] += count
        return max(votes, key=lambda value: (votes[value], value if high else -value))

    def layout(self, standing: Standing) -> Layout:
        """Each group has lost its nearest models."""
        ends = accumulate(self.ranks.counts)
        kept = (range(end - left, end) for end, left in zip(ends, standing.left, strict=True))
        return self._layout.keeping(position for group in kept for position in group)

    @cached_property
    def _layout(self) -> Layout:
        situation = self._scenario.situation
        return lay_out(
            self._scenario.ground,
            self.size,
            range=situation.range,
            vehicle=self.is_vehicle,
            facing=situation.facing,
        )

    def _part(self, models: Sequence[Model], buffs: tuple[Effect, ...] = ()) -> "ClassicTarget":
        people = [replace(model, keywords=model.keywords - {"vehicle"}) for model in models]
        force = with_models(self._scenario.target, people)
        scenario = replace(self._scenario, target=force, target_buffs=buffs)
        return ClassicTarget(self._book, scenario, self._ledger)

    def _squadron(self, book: ClassicRules, ledger: Ledger) -> Squadron:
        kinds = [
            _vehicle(book, model, ledger)._replace(fists=_fists(model) if self._fights else ())
            for model in self.models
        ]
        groups = tuple(g for g in self.groups for _ in range(self.models[g].count))
        if not book.hull_points:
            ledger.note("Vehicles have no hull points here, so damage counts those destroyed.")
        nearest = self.models[0]
        hurt = (
            kinds[0].hull_points - nearest.wounds_left
            if nearest.wounds_left and book.hull_points
            else 0
        )
        return Squadron(
            tuple(kinds[group] for group in groups),
            groups,
            book.hull_points,
            hurt,
            is_occupied=self.passengers is not None,
        )


def without_passengers(force: Force) -> tuple[Sequence[Model], Sequence[Model]]:
    """Splits a side into what can be attacked, and the models inside its transport."""
    vehicles = [model for model in force.models if model.armour]
    people = [model for model in force.models if not model.armour]
    if not (vehicles and people):
        return force.models, ()
    carries = vehicles[0].keywords & {"transport", "building"} or force.units[0].situation.embarked
    if vehicles[1:] or vehicles[0].count > 1 or not carries:
        raise InputError(
            f"{quoted(force.name)} has both vehicles and models with Toughness, which cannot be "
            "one unit. Attack them one at a time, or make a single vehicle their [transport]."
        )
    return vehicles, people


def hull_points(book: ClassicRules, vehicle: Model) -> int:
    return (vehicle.hull_points or _HULL_POINTS) if book.hull_points else 1


def with_hull_as_wounds(book: ClassicRules, model: Model) -> Model:
    if not model.armour:
        return model
    left = model.wounds_left if book.hull_points else None
    return replace(model, wounds=hull_points(book, model), wounds_left=left)


def is_zooming(book: ClassicRules, model: Model, abilities: ActiveAbilities) -> bool:
    flies = book.flyers_zoom and "flyer" in model.keywords
    return flies and not abilities.has(words.HOVERING)


def _fists(model: Model) -> tuple[str, ...]:
    """Names each melee weapon that a walker may lose, the strongest first.

    A stat line has none, since it does not say what the walker is without its weapon.
    """
    can_lose = "walker" in model.keywords and "super heavy" not in model.keywords
    if not (can_lose and model.is_named and (own := model.strength)):
        return ()

    def strength(profile: Profile) -> float:
        written = profile.strength
        return written.own.mean if written.own else own * written.times + written.plus

    held = [
        profile
        for weapon in model.weapons
        for profile in [each for each in weapon.profiles if each.melee][:1] * weapon.count
        if not profile.improvised
    ]
    return tuple(profile.weapon for profile in sorted(held, key=strength, reverse=True))


def _vehicle(book: ClassicRules, model: Model, ledger: Ledger) -> Vehicle:
    abilities = ActiveAbilities(model.abilities, frozenset(), ledger)
    kind = "building" if "building" in model.keywords else "vehicle"
    if book.hull_points and model.hull_points is None:
        ledger.note(f"A {kind} is taken to have {_HULL_POINTS} hull points. Add HP2 or the like.")
    elif model.hull_points and not book.hull_points:
        ledger.omit(f"HP{model.hull_points}", f"{ledger.edition} has no hull points")
    carried = sum(w.count for w in model.weapons if not w.profiles[0].improvised)
    unarmed = abilities.has(words.UNARMED)
    weapons = 0 if unarmed else abilities.number(words.WEAPONS, carried)
    if not (weapons or unarmed):
        weapons = _WEAPONS
        if "super heavy" not in model.keywords:
            ledger.note(f"A {kind} is taken to have {_WEAPONS} weapons. [weapons 3] changes that.")
    zooming = is_zooming(book, model, abilities)
    racing = "skimmer" in model.keywords and abilities.has(words.FLAT_OUT)
    return Vehicle(
        hull_points=hull_points(book, model),
        weapons=weapons,
        immobilised=abilities.has(words.IMMOBILISED),
        crashes=_CRASH if zooming else float(racing),
        stays_aloft=zooming,
        is_chariot=book.chariots and "chariot" in model.keywords,
        rider_wounds=model.wounds,
        walls=min(model.armour or [0])
        if book.building_rows and "building" in model.keywords
        else 0,
        is_catastrophic=book.hull_points and "super heavy" in model.keywords,
    )
