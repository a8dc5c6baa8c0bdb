"""The unit inside a transport: flames that reach it, and the hits of the vehicle's end."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from mathhammer.model.dice import D6, TWO_D6
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.classic.hulls import Squadron, VehicleState
from mathhammer.rules.classic.morale import unit_morale
from mathhammer.rules.classic.showers import Shower
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.states import Landing

_CRASH = strays.stray(strays.EXPLOSION, 10, 2)


@dataclass(frozen=True, slots=True)
class NoEscape:
    """One marker on an open-topped transport, as its passengers feel it."""

    squadron: Squadron
    volley: Hashable
    start: Casualties
    hits: Shower

    def land(self, state: VehicleState) -> Landing[VehicleState]:
        if self.squadron.destroyed(state) and state.finished_by != self.volley:
            return Landing.certain(state)
        landing: Landing[VehicleState] = Landing()
        for aboard, chance in self.hits.land(state.aboard or self.start).after.items():
            landing.after[state._replace(aboard=None if aboard == self.start else aboard)] += chance
        return landing


def no_escape(context: ClassicContext) -> NoEscape | None:
    """Returns None unless the weapon reaches the passengers."""
    book, squadron, inside = context.book, context.target.squadron, context.target.passengers
    if not (squadron and inside and "open topped" in context.keywords):
        return None
    if not (context.is_template or (context.is_blast and book.blasts_reach_passengers)):
        return None
    dice = TWO_D6 if context.lists(words.LARGE_BLAST) else D6
    what = "wounds" if book.blasts_reach_passengers else "hits"
    context.explain(f"{what} on the passengers", dice, f"mean {dice.mean:g}", "open-topped")
    hits = Shower(context.against(inside), lambda _: odds.rolled(dice), all_wound=what == "wounds")
    return NoEscape(squadron, context.volley, inside.troops.start, hits)


def explain_wreck(context: ClassicContext) -> None:
    if inside := context.target.passengers:
        slain = _wreck(context.setting).mean(inside.troops.start, inside.troops.slain)
        when = "is destroyed" if _is_fatal(context.setting) else "explodes"
        context.explain(f"passengers slain if it {when}", "a hit each", f"mean {slain:.4g}")


def report_passengers(builder: PlanBuilder, setting: ClassicSetting) -> None:
    book, scenario, target, ledger, _ = setting
    inside, squadron = target.passengers, target.squadron
    if not (inside and squadron):
        return
    wreck, is_fatal = _wreck(setting), _is_fatal(setting)

    def mean(value_of: Callable[[Casualties], float], state: VehicleState) -> float:
        aboard = state.aboard or inside.troops.start
        is_hit = state.exploded or (is_fatal and squadron.destroyed(state))
        return wreck.mean(aboard, value_of) if is_hit else value_of(aboard)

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


def _wreck(setting: ClassicSetting) -> Shower:
    assert setting.target.passengers
    profile = _CRASH if _is_fatal(setting) else setting.book.explosion
    line = strays.stray_line(profile, setting.target.models[0])
    return Shower(ClassicContext(setting, line).against(setting.target.passengers), odds.certain)
