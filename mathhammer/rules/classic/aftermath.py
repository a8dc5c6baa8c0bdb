"""What follows as a phase or a turn ends: the Grounded test, Blind and Soul Blaze."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.dice import D3
from mathhammer.model.units import Profile
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.dice import characteristic_test
from mathhammer.rules.classic.implied_rules import is_wielded, strikes_blows
from mathhammer.rules.classic.rolling import tally_once
from mathhammer.rules.classic.showers import Shower
from mathhammer.rules.classic.troops import ABLAZE
from mathhammer.rules.classic.volley import Resolver
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, Marking
from mathhammer.rules.planning.states import Landing

_TESTED = "has taken a Grounded test"  # there is one in a phase, however many units shoot
_FALLS, _BURNS = 1 / 3, 1 / 2
_FALL = strays.stray(strays.FALL, 9, 1)
_BLAZE = strays.stray(strays.BLAZE, 4, 5)


def take_grounded_test(resolver: Resolver) -> None:
    builder, (book, scenario, target, _, _) = resolver.builder, resolver.setting
    swoops = (a.kind is words.SWOOPING for model in target.models for a in model.abilities)
    if target.is_vehicle or not any(swoops) or not book.flyers_zoom:
        return
    if not _context(resolver.setting, _FALL).defence.has(words.SWOOPING):
        return

    def must_test(state: Casualties) -> int:
        is_hurt = target.troops.damage(state) > 0 and not target.troops.destroyed(state)
        return int(is_hurt and _TESTED not in state.marks)

    tests = builder.read(TARGET, must_test)
    falls = builder.roll(tests, [odds.chance(_FALLS)], tally=Tally("grounded"))
    builder.strike(TARGET, tests, Marking(frozenset([_TESTED])))
    test = Explanation("Grounded test, if it is hurt", "1 or 2", odds.in_words(_FALLS))
    resolver.hit(strays.stray_line(_FALL, scenario.attacker.models[0]), falls, test)


def take_blind_test(resolver: Resolver) -> Counter | None:
    """Returns 1 if the target is blinded, or None if nothing can have blinded it."""
    builder, (_, _, target, ledger, _) = resolver.builder, resolver.setting
    hits, resolver.blinding = resolver.blinding, None
    if hits is None or not all(map(strikes_blows, target.models)):
        return None
    if not any(model.initiative for model in target.models):
        ledger.omit("the test for Blind", "the target needs an Initiative, such as I3")
        return None

    def fails(state: Any) -> float:
        left = target.left(state)
        best = max(model.initiative or 0 for model in target.remaining(left))
        return any(left) * (1 - characteristic_test(best))

    case, chances = builder.cases(TARGET, fails)
    blinded = builder.roll(hits, list(map(odds.chance, chances)), case, most=1)
    tally_once(builder, "blinded", blinded)
    return blinded


class Blaze(Struct, frozen=True):
    """The end of a turn, at which a fire goes out or burns on."""

    flames: Shower

    def land(self, state: Casualties) -> Landing[Casualties]:
        if ABLAZE not in state.marks:
            return Landing.certain(state)
        landing: Landing[Casualties] = Landing()
        landing.after[replace(state, marks=state.marks - {ABLAZE})] += 1 - _BURNS
        landing.add(_BURNS, self.flames.land(state))
        return landing


def blaze_of(builder: PlanBuilder, setting: ClassicSetting) -> Blaze | None:
    """Returns None if the target cannot be on fire."""
    if setting.target.is_vehicle or not is_wielded(setting.scenario, words.SOUL_BLAZE):
        return None
    if builder.cases(TARGET, lambda state: ABLAZE in state.marks)[0] is None:
        return None
    return Blaze(Shower(_context(setting, _BLAZE), lambda _: odds.rolled(D3)))


def report_fire(builder: PlanBuilder, setting: ClassicSetting) -> None:
    if blaze := blaze_of(builder, setting):
        slain = setting.target.troops.slain

        def slain_after_fire(state: Casualties) -> float:
            return sum(chance * slain(after) for after, chance in blaze.land(state).after.items())

        builder.report(TARGET, "slain_after_fire", slain_after_fire)


def _context(setting: ClassicSetting, profile: Profile) -> ClassicContext:
    return ClassicContext(setting, strays.stray_line(profile, setting.scenario.attacker.models[0]))
