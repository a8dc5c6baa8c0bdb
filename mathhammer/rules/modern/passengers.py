"""The passengers of a transport that is attacked, and what befalls them if it is destroyed."""

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.units import Force, Model
from mathhammer.plan import Odds
from mathhammer.results.attack import Explanation
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.fighting import with_models
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.hazard import mortal_wound
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.combined import Repeated
from mathhammer.rules.planning.d6 import Test

Passengers = tuple[Model, ...]


@by_identity(4096)
def without_passengers(force: Force) -> tuple[Force, Passengers]:
    """Returns what can be attacked of a side, and the models that are inside it."""
    unit = force.units[0]
    outside = tuple(model for model in unit.models if model.is_monster_or_vehicle)[:1]
    if not (outside and (unit.situation.embarked or "transport" in outside[0].keywords)):
        return force, ()
    if not (inside := tuple(model for model in unit.models if model is not outside[0])):
        return force, ()
    unit = replace(unit, models=outside, situation=unit.situation._replace(embarked=False))
    return replace(force, units=(unit,)), inside


def report_passengers(builder: PlanBuilder, attack: Attack, passengers: Passengers) -> None:
    ranks, count = attack.target.ranks, sum(model.count for model in passengers)
    if (hazard := attack.book.hazard) is None:  # then no wounds are dealt, and a 1 slays outright
        slain = count / 6
        step = Explanation("a passenger is slain, if it is destroyed", "1", odds.in_words(1 / 6))
    else:
        chance, wounds = (hazard.fails_below - 1) / 6, 1
        if attack.book.wrecks_are_hazards and all(m.is_monster_or_vehicle for m in passengers):
            wounds = hazard.for_monsters_and_vehicles
        slain = _slain(attack, passengers, odds.thinned(odds.certain(count), chance), wounds)
        faces = "1" if hazard.fails_below == 2 else f"1-{hazard.fails_below - 1}"
        step = Explanation("a passenger is hurt, if it is destroyed", faces, odds.in_words(chance))
    builder.report(TARGET, "passengers_slain", lambda state: ranks.destroyed(state) * slain)
    attack.explain_last(step)


def _slain(attack: Attack, passengers: Passengers, failures: Odds, each: int) -> float:
    """Returns the mean number that are slain, by `each` mortal wounds for every failed roll."""
    from mathhammer.rules.modern.explosions import demises  # a fight's modules load on demand

    wounds = odds.mapped(failures, lambda failed: failed * each)
    for effect, eased in demises(attack.target) if attack.book.wrecks_are_hazards else ():
        assert effect.amount
        attack.ledger.applied.update(filter(None, (effect, eased)))
        need = (eased.number or 1) if eased else 6
        goes_off = Test(need).passes
        step, roll = "Deadly Demise hurts the passengers", f"{need}+" if need < 6 else "6"
        attack.explain_last(Explanation(step, roll, odds.in_words(goes_off), (effect,)))
        blast = odds.mixed((1 - goes_off, odds.NOTHING), (goes_off, odds.rolled(effect.amount)))
        wounds = odds.added(wounds, blast)
    bearers = Bearers(with_models(attack.scenario.target, passengers))
    blow = mortal_wound(bearers, bearers.order(0, lambda _: True), attack.ledger)
    landing = Repeated(blow, wounds).land(bearers.ranks.start)
    return sum(chance * bearers.ranks.slain(state) for state, chance in landing.after.items())
