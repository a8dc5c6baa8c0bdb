"""The state of a vehicle or a squadron, and how a hit changes it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec import Struct

from mathhammer.rules.classic.edition_rules import DamageResult
from mathhammer.rules.classic.nearest import NearestFirst
from mathhammer.rules.classic.troops import Surging
from mathhammer.rules.planning.states import Landing

# What a building's own results cost it: any of these points of armour, dice of debris, and weapons.
_MASONRY = {
    DamageResult.BREACH: ((1,), 0, 0),
    DamageResult.PARTIAL_COLLAPSE: ((0,), 1, 0),
    DamageResult.STRUCTURAL_COLLAPSE: ((0,), 2, 1),
    DamageResult.CATASTROPHIC_BREACH: ((1, 2, 3), 0, 1),
}


class Vehicle(NamedTuple):
    hull_points: int
    weapons: int
    immobilised: bool = False  # from the start
    crashes: float = 0.0  # the chance that being immobilised wrecks it
    stays_aloft: bool = False  # if it does not crash, it is only stunned
    is_chariot: bool = False  # and so stunned in place of being immobilised
    rider_wounds: int = 1
    is_catastrophic: bool = False  # it always explodes in the end
    walls: int = 0  # of a building, the armour that breaches can take before it falls
    fists: tuple[str, ...] = ()  # in a fight, the melee weapons that a walker may lose


class VehicleState(NamedTuple):
    """Hits go to one vehicle until it is destroyed, so only one is ever damaged."""

    wrecks: int = 0
    penetrated: bool = False  # these two, of any vehicle so far
    exploded: bool = False
    score: int = 0  # what its hits count for, in this round of a fight
    explosions: int = 0  # in a fight, those whose hits are still to be dealt
    marks: frozenset[Hashable] = frozenset()  # what has reached its passengers, and a Warp Surge
    lineup: tuple[int, ...] = ()  # the vehicles' groups, wrecks first, if not as listed
    debris: int = 0  # dice of hits that a building has dropped on its occupants while it stood
    lost: int = 0  # from here on, of the nearest that is left
    rider_lost: int = 0
    weapons_lost: int = 0
    breached: int = 0  # the armour that a building has lost
    disarmed: tuple[str, ...] = ()  # the `fists` among them, sorted
    immobilised: bool = False
    stunned: bool = False
    recovers: bool = False  # from being stunned, as this turn ends
    shaken: bool = False
    finished_by: Hashable = None  # the volley whose other hits may still blow up a lone wreck

    def wrecked(self, exploded: bool = False) -> "VehicleState":
        marks = self.marks and frozenset(m for m in self.marks if not isinstance(m, Surging))
        kept = self.score, self.explosions, marks, self.lineup, self.debris
        return VehicleState(self.wrecks + 1, self.penetrated, self.exploded or exploded, *kept)


class Squadron(Struct, frozen=True):
    vehicles: tuple[Vehicle, ...]  # nearest first
    groups: tuple[int, ...]  # by vehicle: its place among the target's kinds of model
    hull_points: bool  # otherwise each vehicle counts for one point, lost with it
    hurt: int = 0  # hull points that the nearest has lost before the question
    is_occupied: bool = False  # the rest of the volley that blows it up still reaches passengers

    @property
    def start(self) -> VehicleState:
        return VehicleState(lost=self.hurt)

    def damage(self, state: VehicleState) -> int:
        wrecked = sum(self.of_group(g).hull_points for g in self.lineup(state)[: state.wrecks])
        return max(0, wrecked + state.lost - self.hurt)  # it may have healed

    def slain(self, state: VehicleState) -> int:
        return state.wrecks

    def destroyed(self, state: VehicleState) -> bool:
        return state.wrecks == len(self.vehicles)

    def lineup(self, state: VehicleState) -> tuple[int, ...]:
        return state.lineup or self.groups

    def left(self, state: VehicleState) -> tuple[int, ...]:
        return tuple(map(self.lineup(state)[state.wrecks :].count, range(self.groups[-1] + 1)))

    def nearest(self, state: VehicleState) -> int:
        """Returns the group of the vehicle that is taking the hits."""
        return self.lineup(state)[min(state.wrecks, len(self.groups) - 1)]

    def facing(self, state: VehicleState, nearest: NearestFirst | None) -> VehicleState:
        """Lines the vehicles up for a hit, unless one is damaged and so takes it."""
        if not (nearest or state.lineup) or state.lost or state.rider_lost or self.destroyed(state):
            return state
        lineup = self.lineup(state)
        wrecks, rest = sorted(lineup[: state.wrecks]), sorted(lineup[state.wrecks :])
        first = nearest.victim(self.left(self.start), self.left(state)) if nearest else None
        if first is not None:
            rest.insert(0, rest.pop(rest.index(first)))
        return state._replace(lineup=() if (*wrecks, *rest) == self.groups else (*wrecks, *rest))

    def of_group(self, group: int) -> Vehicle:
        return self.vehicles[self.groups.index(group)]

    def is_immobile(self, state: VehicleState) -> bool:
        return state.immobilised or self.of_group(self.nearest(state)).immobilised


class Breach(NamedTuple):
    """An unsaved glancing or penetrating hit, with its dice all rolled."""

    penetrates: bool
    hull_points: int
    harm: DamageResult
    shakes: bool = False  # as well
    wounds: int = 0  # on a chariot's rider
    surging: float = 1.0  # the share of its chance that is left in a Warp Surge


class HitOdds(NamedTuple):
    """Of one hit on one kind of vehicle."""

    before_saves: float
    breaches: tuple[tuple[Breach, float], ...]


class HitOnArmour(NamedTuple):
    """One hit, from the penetration roll to the damage table."""

    squadron: Squadron
    hit_odds: tuple[HitOdds, ...]  # by group
    volley: Hashable
    most_score: int = 0
    nearest: NearestFirst | None = None

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        squadron, unhit = self.squadron, state
        state = squadron.facing(state, self.nearest)
        hit_odds = self.hit_odds[squadron.nearest(state)]
        landing: Landing[VehicleState] = Landing()
        unsaved = wasted = 0.0
        is_surging = bool(state.marks) and Surging(squadron.nearest(state)) in state.marks
        for breach, usual in hit_odds.breaches:
            chance = usual * breach.surging if is_surging else usual
            unsaved += chance
            for share, after in self._suffer(state, breach):
                landing.after[self._scored(state, after, breach)] += chance * share
                taken = squadron.damage(after) - squadron.damage(state)
                wasted += chance * share * max(0, breach.hull_points - taken)
        if unsaved < 1 - 1e-14:
            landing.after[unhit] += 1 - unsaved
        landing.means.update(wounds=hit_odds.before_saves, unsaved=unsaved, wasted=wasted)
        return landing

    def _scored(self, before: VehicleState, state: VehicleState, breach: Breach) -> VehicleState:
        """Keeps what a fight needs to know of the hit."""
        if not self.most_score:
            return state
        squadron = self.squadron
        vehicle = squadron.of_group(squadron.nearest(before))
        ended = state.wrecks > before.wrecks
        exploded = state.exploded > before.exploded or (
            ended and (vehicle.is_catastrophic or breach.harm is DamageResult.EXPLODES)
        )
        felt = min(breach.wounds, vehicle.rider_wounds - before.rider_lost)
        score = state.score + (felt or 1 + (breach.penetrates and squadron.hull_points))
        return state._replace(
            score=0 if squadron.destroyed(state) else min(score, self.most_score),
            explosions=state.explosions + (exploded and not vehicle.walls),
        )

    def _suffer(self, state: VehicleState, breach: Breach) -> Iterator[tuple[float, VehicleState]]:
        squadron, explodes = self.squadron, breach.harm is DamageResult.EXPLODES
        if squadron.destroyed(state) and state.finished_by != self.volley:
            yield 1.0, state
            return
        state = state._replace(penetrated=state.penetrated or breach.penetrates)
        volley = self.volley if squadron.is_occupied and len(squadron.vehicles) == 1 else None
        if squadron.destroyed(state):
            yield 1.0, state._replace(exploded=True, finished_by=volley) if explodes else state
            return
        if explodes:
            yield 1.0, state.wrecked(exploded=True)._replace(finished_by=volley)
            return
        vehicle = squadron.of_group(squadron.nearest(state))
        state = state._replace(
            lost=state.lost + breach.hull_points,
            rider_lost=state.rider_lost + breach.wounds,
            shaken=state.shaken or breach.shakes,
        )
        for chance, after in self._harmed(state, vehicle, breach.harm):
            is_whole = after.lost < vehicle.hull_points and not 0 < vehicle.walls <= after.breached
            if is_whole and after.rider_lost < vehicle.rider_wounds:
                yield chance, after
            elif len(squadron.vehicles) > 1:
                yield chance, after.wrecked()
            else:
                yield chance, after.wrecked()._replace(finished_by=self.volley)

    def _harmed(
        self, state: VehicleState, vehicle: Vehicle, harm: DamageResult
    ) -> list[tuple[float, VehicleState]]:
        wreck = state._replace(lost=vehicle.hull_points)
        match harm:
            case DamageResult.NONE:
                return [(1.0, state)]
            case DamageResult.SHAKEN:
                return [(1.0, state._replace(shaken=True))]
            case DamageResult.STUNNED:
                return [(1.0, state._replace(stunned=True, recovers=False))]
            case DamageResult.WRECKED:
                return [(1.0, wreck)]
        if harm in _MASONRY:
            breaches, debris, weapons = _MASONRY[harm]
            state = state._replace(
                debris=state.debris + debris * self.squadron.is_occupied,
                weapons_lost=min(vehicle.weapons, state.weapons_lost + weapons),
                shaken=state.shaken or harm is not DamageResult.BREACH,
            )
            return [
                (1 / len(breaches), state._replace(breached=state.breached + n)) for n in breaches
            ]
        hull_points = self.squadron.hull_points
        immobile, guns = self.squadron.is_immobile(state), vehicle.weapons - state.weapons_lost
        if guns and (harm is DamageResult.WEAPON_DESTROYED or (immobile and not hull_points)):
            helpless = immobile and guns == 1 and not hull_points
            return [(1.0, wreck)] if helpless else self._weapon_lost(state, vehicle, guns)
        if not (guns or hull_points):
            return [(1.0, wreck)]
        if immobile:
            return [(1.0, state._replace(lost=state.lost + 1))]
        halted = (
            state._replace(stunned=True, recovers=False)
            if vehicle.stays_aloft or vehicle.is_chariot
            else state._replace(immobilised=True)
        )
        return [way for way in ((vehicle.crashes, wreck), (1 - vehicle.crashes, halted)) if way[0]]

    def _weapon_lost(
        self, state: VehicleState, vehicle: Vehicle, weapons: int
    ) -> list[tuple[float, VehicleState]]:
        """With hull points the weapon is picked at random. Without, the attacker picks a fist."""
        state = state._replace(weapons_lost=state.weapons_lost + 1)
        fists = [*(Counter(vehicle.fists) - Counter(state.disarmed)).elements()]
        if fists and not self.squadron.hull_points:
            fists, weapons = fists[:1], 1
        ways = [state._replace(disarmed=tuple(sorted((*state.disarmed, fist)))) for fist in fists]
        ways += [state] * (weapons - len(fists))
        return [(1 / len(ways), way) for way in ways]


class Mishap(NamedTuple):
    """Harm that a vehicle does to itself, and which so counts among nobody's hits."""

    squadron: Squadron
    breaches: tuple[tuple[Breach, float], ...] = ((Breach(False, 1, DamageResult.NONE), 1.0),)

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        hit_odds = (HitOdds(0, self.breaches),) * len(self.squadron.vehicles)
        landing = HitOnArmour(self.squadron, hit_odds, "mishap").land(state)
        landing.means.clear()
        return landing


class Surge(Struct, frozen=True):
    """The nearest vehicle's psyker is in a Warp Surge."""

    squadron: Squadron

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        marks = state.marks | {Surging(self.squadron.nearest(state))}
        return Landing.certain(
            state if self.squadron.destroyed(state) else state._replace(marks=marks)
        )


class Repair(Struct, frozen=True):
    """The nearest vehicle, if of these groups, regains a hull point or its rider a wound."""

    squadron: Squadron
    groups: tuple[int, ...]

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        if self.squadron.nearest(state) not in self.groups:
            return Landing.certain(state)
        if state.lost or not state.rider_lost:
            return Landing.certain(state._replace(lost=max(0, state.lost - 1)))
        return Landing.certain(state._replace(rider_lost=state.rider_lost - 1))
