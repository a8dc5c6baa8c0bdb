"""The charged unit's shots, and the models of both sides that they leave."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.scenario import Scenario
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.blows import BurstLanding
from mathhammer.rules.battle_manual.fighters import Warrior
from mathhammer.rules.battle_manual.sides import Sides
from mathhammer.rules.battle_manual.victims import Plight, Squads
from mathhammer.rules.common.weapon_choice import choose_lines
from mathhammer.rules.planning.builder import PlanBuilder
from mathhammer.rules.planning.combined import Counted, InTurn, Repeated
from mathhammer.rules.planning.states import Blow, Landing

_Both = tuple[Squads, tuple[Warrior, ...]]  # the chargers and the firers


class _Shot(Struct, frozen=True):
    """One shot, whose jam may slay its firer or leave it without that weapon."""

    on_chargers: Callable[[Squads], Landing[Squads]]
    firer: Warrior
    jammed: Warrior

    def land(self, state: _Both) -> Landing[_Both]:
        chargers, firers = state
        shot, landing = self.on_chargers(chargers), Landing[_Both]()
        landing.means.update(shot.means)
        for after, chance in shot.after.items():
            landing.after[after, firers] += chance
        if isinstance(shot, BurstLanding) and self.firer in firers:
            at = firers.index(self.firer)
            others = firers[:at] + firers[at + 1 :]
            lives = tuple(sorted((*others, self.jammed)))
            for after, chance in shot.jams.items():
                landing.after[after, firers] = max(0.0, landing.after[after, firers] - chance)
                landing.after[after, lives] += chance * (1 - shot.fatal)
                if shot.fatal:
                    landing.after[after, others] += chance * shot.fatal
        return landing


def overwatch(scenario: Scenario, sides: Sides) -> Landing[tuple[Warrior, ...]]:
    """Returns the chances of who stands, once the second side has fired as `scenario` says."""
    chargers, own = sides.fresh
    foe = sides.everyone[-1]
    if any(chargers.screams_at(who, foe, first=True) for who in sides.first_of_each_kind(0)):
        chargers.ledger.ignore("overwatch", "nobody fires at a charging banshee mask")
        return Landing.certain(sides.everyone)
    target, firers = own.target, tuple(who for who in sides.everyone if who.side)
    attack, builder = ManualAttack(scenario, target), PlanBuilder(target.victims)
    (lines,) = choose_lines(scenario, False, attack, own.ledger)
    volleys = attack.resolve(builder, lines, own.ledger)
    builder.states()  # refuses a target that can be hurt in too many ways
    blows: list[Blow] = []
    for line, volley in zip(lines, volleys, strict=True):
        name = f"{line.profile.name} on overwatch" if lines[1:] else "overwatch"
        weapon = line.profile.weapon
        own.record(line, " on overwatch")
        own.explain(replace(step, step=f"{name}: {step.step}") for step in volley.account.steps)
        on_chargers, each = cache(volley.blow.land), dict(line.holders)
        for who in (who for who in firers if who.group in each):
            jammed = who._replace(jammed=weapon) if own.wields(who, weapon) else who
            shot = InTurn((Counted("attacks"), _Shot(on_chargers, who, jammed)))
            blows += [Repeated(shot, volley.shots)] * each[who.group]
    shots = InTurn(tuple(blows)).land((target.victims.start, tuple(sorted(firers))))

    landing: Landing[tuple[Warrior, ...]] = Landing()
    landing.means.update({f"self_{metric}": mean for metric, mean in shots.means.items()})
    for (squads, left), chance in shots.after.items():
        is_stopped = not (target.fights_back or any(target.victims.active(squads)))
        apart = (who._replace(health=who.health._replace(plight=Plight.APART)) for who in left)
        landing.after[(*sides.warriors(0, squads), *(apart if is_stopped else left))] += chance
    return landing
