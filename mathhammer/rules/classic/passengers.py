"""The unit inside a transport: flames that reach it, and the hits of the vehicle's end."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.dice import D6, TWO_D6, Dice
from mathhammer.model.units import Profile
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.blows import Count, Tick
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.classic.hulls import HitOnArmour, Squadron, VehicleState
from mathhammer.rules.classic.morale import unit_morale
from mathhammer.rules.classic.showers import Shower
from mathhammer.rules.classic.troops import then
from mathhammer.rules.classic.wound import WoundPool, wound_pools
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.combined import InTurn, OneOf
from mathhammer.rules.planning.states import Landing

_MASONRY = strays.stray(strays.EXPLOSION, 6)
_COLLAPSE, _DETONATION = 2, 4  # dice of such hits
_FALLS = {
    "a Partial Collapse": 1,
    "a Structural or Total Collapse": _COLLAPSE,
    "a Detonation": _DETONATION,
}
_CRASH = strays.stray(strays.EXPLOSION, 10, 2)


class _Marker(NamedTuple):
    """A weapon that reaches passengers. Its hits are only counted, and resolved at the end."""

    volley: Hashable
    holders: Hashable
    profile: Profile
    dice: Dice


class NoEscape(Struct, frozen=True):
    """One marker on an open-topped transport, as its passengers feel it."""

    squadron: Squadron
    volley: Hashable
    count: Count

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        tick = self.count.next(state.marks)
        if not tick or (self.squadron.destroyed(state) and state.finished_by != self.volley):
            return Landing.certain(state)
        return Landing.certain(state._replace(marks=state.marks | {tick}))


def no_escape(context: ClassicContext, shots: int) -> NoEscape | None:
    """Returns None unless the weapon reaches the passengers."""
    book, squadron, inside = context.book, context.target.squadron, context.target.passengers
    if not (squadron and inside) or context.overwatch:
        return None
    if "open topped" not in context.keywords:
        if context.is_template and _is_building(context.setting):
            why = "the template is taken to cover no Fire Point, where it would cause D6 hits"
            context.ledger.omit("No Escape for the occupants", why)
        return None
    if not (context.is_template or (context.is_blast and book.blasts_reach_passengers)):
        return None
    dice = TWO_D6 if context.lists(words.LARGE_BLAST) else D6
    what = "wounds" if book.blasts_reach_passengers else "hits"
    context.explain(f"{what} on the passengers", dice, f"mean {dice.mean:g}", "open-topped")
    line = context.line
    marker = _Marker(
        context.volley, line.holders, replace(line.profile, abilities=line.abilities), dice
    )
    return NoEscape(squadron, context.volley, Count(marker, line.count * shots))


class _Aboard(Struct, frozen=True):
    """Marks what the passengers have lost to shots that were aimed at them."""

    losses: Casualties


class AtPassengers(Struct, frozen=True):
    """One hit that is as likely to strike the passengers as their transport."""

    hull: HitOnArmour
    wounds: OneOf
    start: Casualties
    quarry: int = 0  # as an aimed wound has

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        landing: Landing[VehicleState] = Landing()
        landing.add(1 / 2, self.hull.land(state))
        if self.hull.squadron.destroyed(state) and state.finished_by != self.hull.volley:
            landing.after[state] += 1 / 2
            return landing
        before = _aboard(state.marks, self.start)
        for after, chance in self.wounds.land(before).after.items():
            marks = state.marks - {_Aboard(before)} | {_Aboard(after)} - {_Aboard(self.start)}
            landing.after[state._replace(marks=marks)] += chance / 2
        return landing


def at_passengers(context: ClassicContext, pools: Sequence[WoundPool]) -> Sequence[WoundPool]:
    """Returns the pools of a hit on a vehicle, once any shots at its passengers are allowed for."""
    inside, line = context.target.passengers, context.line
    if not (inside and context.book.blasts_reach_passengers and "open topped" in context.keywords):
        return pools
    if not context.ranged or context.is_marker:
        return pools
    if not context.situation.precision:
        context.ledger.note("The shots are at the transport. --precision aims at its passengers.")
        return pools
    context.explain("strikes the passengers", "4+", odds.in_words(1 / 2), "open-topped")
    within = _inside(context.setting, replace(line.profile, abilities=line.abilities))
    wounds = [(pool.chance, pool.blow) for pool in wound_pools(within, None, 0)]
    context.adopt(within.steps, "passengers")
    (pool,), harmless = pools, (1 - sum(chance for chance, _ in wounds), InTurn(()))
    assert isinstance(pool.blow, HitOnArmour)
    blow = AtPassengers(pool.blow, OneOf((*wounds, harmless)), inside.troops.start)
    return [pool._replace(blow=blow)]


def _aboard(marks: Iterable[Hashable], start: Casualties) -> Casualties:
    return next((mark.losses for mark in marks if isinstance(mark, _Aboard)), start)


def explain_wreck(context: ClassicContext) -> None:
    inside = context.target.passengers
    if not inside or context.standing != context.target.whole:
        return
    wreck, start = _wreck(context.setting), inside.troops.start
    if _is_building(context.setting):
        for result, dice in _FALLS.items():
            slain = _mean(wreck.rolled(start, hits=_dice_of_hits(dice)), inside.troops.slain)
            context.explain(f"occupants slain by {result}", f"{dice}D6 hits", f"mean {slain:.4g}")
    else:
        slain = _mean(wreck.land(start), inside.troops.slain)
        when = "is destroyed" if _is_fatal(context.setting) else "explodes"
        context.explain(f"passengers slain if it {when}", "a hit each", f"mean {slain:.4g}")


def report_passengers(builder: PlanBuilder, setting: ClassicSetting) -> None:
    book, scenario, target, ledger, _ = setting
    inside, squadron = target.passengers, target.squadron
    if not (inside and squadron):
        return
    wreck, is_fatal = _wreck(setting), _is_fatal(setting)

    @cache
    def flames(marker: _Marker) -> Shower:
        hits = odds.rolled(marker.dice)
        context = _inside(setting, marker.profile)
        return Shower(context, lambda _: hits, all_wound=book.blasts_reach_passengers)

    @cache
    def fate(marks: frozenset[Hashable], is_hit: bool, debris: int) -> Landing[Casualties]:
        markers = sorted((tick.what for tick in marks if isinstance(tick, Tick)), key=repr)
        start = _aboard(marks, inside.troops.start)
        burnt = InTurn(tuple(map(flames, markers))).land(start)
        if debris:
            return then(burnt, partial(wreck.rolled, hits=_dice_of_hits(debris)))
        return then(burnt, wreck.land) if is_hit else burnt

    def mean(value_of: Callable[[Casualties], float], state: VehicleState) -> float:
        is_hit = state.exploded or (is_fatal and squadron.destroyed(state))
        falls = _DETONATION if state.exploded else _COLLAPSE * squadron.destroyed(state)
        return _mean(
            fate(state.marks, is_hit, state.debris + falls * _is_building(setting)), value_of
        )

    def fails_test(aboard: Casualties) -> float:
        morale = unit_morale(setting._replace(target=inside), inside.standing(aboard))
        can_fail = morale.can_be_pinned and not inside.troops.destroyed(aboard)
        return can_fail * (1 - leadership_test(book, morale.leadership))

    def pinned(state: VehicleState) -> float:
        # Where there is suppression, a mere wreck brings no worse than that.
        tests = state.exploded or (squadron.destroyed(state) and not book.suppression)
        return mean(fails_test, state) if tests else 0.0

    builder.report(TARGET, "passengers_slain", partial(mean, inside.troops.slain))
    if scenario.situation.morale and all(model.leadership for model in inside.models):
        builder.report(TARGET, "passengers_pinned", pinned)
    elif scenario.situation.morale:
        ledger.ignore("morale", "the passengers need a Leadership, such as Ld8")


def _is_fatal(setting: ClassicSetting) -> bool:
    """Whether the vehicle cannot be destroyed without a crash or a catastrophe."""
    assert setting.target.squadron
    vehicle = setting.target.squadron.vehicles[0]
    return vehicle.stays_aloft or vehicle.is_catastrophic


def _is_building(setting: ClassicSetting) -> bool:
    return bool(setting.target.squadron and setting.target.squadron.vehicles[0].walls)


def _dice_of_hits(dice: int) -> Odds:
    return odds.rolled(Dice((6,) * dice))


def _wreck(setting: ClassicSetting) -> Shower:
    if _is_building(setting):
        return Shower(_inside(setting, _MASONRY), lambda _: _dice_of_hits(_DETONATION))
    profile = _CRASH if _is_fatal(setting) else setting.book.explosion
    return Shower(_inside(setting, profile), odds.certain)


def _inside(setting: ClassicSetting, profile: Profile) -> ClassicContext:
    assert setting.target.passengers
    line = strays.stray_line(profile, setting.scenario.attacker.models[0])
    return ClassicContext(setting._replace(target=setting.target.passengers), line)


def _mean(landing: Landing[Casualties], value_of: Callable[[Casualties], float]) -> float:
    return sum(chance * value_of(state) for state, chance in landing.after.items())
