"""A fight: overwatch, then rounds of opposed rolls, or free hits on a vehicle."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from mathhammer.errors import InputError, TooLargeError
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.results.attack import FUNNEL
from mathhammer.rules.battle_manual import endings
from mathhammer.rules.battle_manual.endings import Ending
from mathhammer.rules.battle_manual.fighters import Warrior
from mathhammer.rules.battle_manual.overwatch import overwatch
from mathhammer.rules.battle_manual.pairings import Pairings
from mathhammer.rules.battle_manual.rounds import PREFIXES, FreeHits, Rounds
from mathhammer.rules.battle_manual.sides import Sides
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.victims import NEGLIGIBLE
from mathhammer.rules.common import fighting
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.setup import omit_ground, open_ledger, target_figures
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.combined import Counted, InTurn
from mathhammer.rules.planning.planned import PlannedAttack, WeaponSteps
from mathhammer.rules.planning.states import Landing

_SIDES = (ATTACKER, TARGET)
_IDLE_FLAGS = {
    "morale": "the Battle Manual has no morale rules",
    "precision": "models pair off in the order written",
    "engaged": "it has no part in a fight",
    "moved": "it has no part in a fight",
    "stationary": 'it has no part in a fight; give a vehicle "stationary"',
}


def plan_fight(scenario: Scenario, bout: FightOptions) -> PlannedAttack:
    ways = _in_order(*fighting.each_way(scenario))
    targets = [ManualTarget(way, in_a_fight=True) for way in ways]
    for target in targets:
        target.refuse_crew_in_melee()
    heeded = ("target_engaged",) * scenario.situation.overwatch
    ledgers = [open_ledger(way, melee=True, heeded=heeded) for way in ways]
    _omit_options(scenario, bout, ledgers[0], targets)
    if not any(target.fights_back for target in targets):
        raise InputError("vehicles with no WS cannot fight each other. Use `mathhammer attack`.")
    sides = Sides(ways, targets, ledgers)
    rounds = Pairings(sides) if sides.are_opposed else FreeHits(sides)

    shots = Landing.certain(sides.everyone)
    if fighting.fires_overwatch(scenario, ledgers[0]):
        shots = overwatch(fighting.overwatch_by(ways[1], scenario, bout), sides)
    start = Landing[int]()
    start.means.update(shots.means)
    for standing, chance in shots.after.items():
        start.after[rounds.state(standing)] += chance
    end = rounds.last_struggles(_fought(rounds, start, bout.rounds, ledgers[0]))

    builder = endings.draw(sides.units, _endings(sides, rounds, end))
    _report(builder, sides, end.means)
    accounts = [
        (WeaponSteps(own.scenario.attacker.name, ", ".join(own.used), (*own.steps.values(),)),)
        * bool(own.steps)
        for own in sides.fresh
    ]
    return PlannedAttack(
        builder.plan(),
        accounts[0],
        target_figures(ways[0], targets[0].models),
        tuple(ledgers),
        lines_back=accounts[1],
        attacker_figures=target_figures(ways[1], targets[1].models),
    )


def _in_order(blows: Scenario, back: Scenario) -> tuple[Scenario, Scenario]:
    """With each side's models grouped as its enemy sees them."""
    first, second = (
        fighting.with_models(way.target, ManualTarget(replace(way, target_buffs=())).models)
        for way in (back, blows)
    )
    blows = replace(blows, attacker=first, target=second)
    return blows, replace(back, attacker=second, target=first)


def _fought(rounds: Rounds, start: Landing[int], count: int, ledger: Ledger) -> Landing[int]:
    try:
        return rounds.fight(start, count)
    except TooLargeError:
        if count == 1 or not isinstance(rounds, Pairings):
            raise
        ledger.note(
            "This fight is too large to pair off afresh each round, so a model with no opponent "
            "joins no other combat, and losses change no rule. Later losses are approximate."
        )
        return rounds.fight_apart(start, count)


def _endings(sides: Sides, rounds: Rounds, end: Landing[int]) -> dict[tuple[Ending, ...], float]:
    @cache
    def ending(side: int, own: tuple[Warrior, ...]) -> Ending:
        return Ending.of(sides.units[side], sides.squads(side, own))

    chances: dict[tuple[Ending, ...], float] = defaultdict(float)
    for state, chance in end.after.items():
        if chance > NEGLIGIBLE:
            chances[tuple(map(ending, (0, 1), rounds.standing(state)))] += chance
    return chances


def _report(builder: PlanBuilder, sides: Sides, means: Mapping[str, float]) -> None:
    """Reports what each side's blows come to."""
    for side, own, prefix in zip(_SIDES, sides.fresh, PREFIXES, strict=True):
        names = (name for name in (*FUNNEL, "wasted", "jammed") if prefix + name in means)
        enemy = builder.bodies[TARGET if side == ATTACKER else ATTACKER]
        with builder.turn_of(side, None):
            if own.steps:
                _count(builder, {name: means[prefix + name] for name in names}, 0)
            own.target.report(builder, own.ledger, own.rules, enemy)
    ledger = sides.fresh[0].ledger
    if not sides.are_opposed:
        ledger.note("A vehicle with no WS is hit once for each Attack, and does not strike back.")
        if sides.fresh[0].scenario.situation.charged:
            ledger.ignore("charged", "there is no opposed roll against a vehicle")
        return
    if len(sides.everyone) == 2:
        won, drawn = means["won"], means["drawn"]
        _count(builder, {"won": won, "drawn": drawn, "lost": max(0.0, 1 - won - drawn)}, None)
    else:
        ledger.note("Models pair off in the order written, and spare ones gang up evenly.")
    if any(model.initiative is None for own in sides.fresh for model in own.models):
        ledger.note("Ties give no hit unless both models have an Initiative, such as I3.")


def _count(builder: PlanBuilder, means: Mapping[str, float], line: int | None) -> None:
    blow = InTurn(tuple(Counted(name, mean) for name, mean in means.items()))
    builder.strike(TARGET, builder.dice(1), blow, line)


def _omit_options(
    scenario: Scenario, bout: FightOptions, ledger: Ledger, targets: list[ManualTarget]
) -> None:
    situation = scenario.situation
    if bout.charge is not None:
        ledger.ignore("charge", "1992 has no charge roll, so the charge is made, with its +1")
    for flag, why in _IDLE_FLAGS.items():
        if getattr(situation, flag) and not (flag == "engaged" and situation.charged):
            ledger.ignore(flag, why)
    if situation.range is not None and not situation.overwatch:
        ledger.ignore("range", "it counts only for --overwatch")
    if targets[0].is_vehicle:
        scenario = replace(scenario, situation=replace(situation, facing=None))
    omit_ground(scenario, ledger, "it has no part in this fight")
