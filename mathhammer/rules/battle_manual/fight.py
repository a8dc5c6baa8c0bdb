"""A fight: overwatch, then rounds of opposed rolls, or free hits on a vehicle."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import product
from typing import Any

from msgspec.structs import replace

from mathhammer.errors import InputError, TooLargeError
from mathhammer.model.effects import Role
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.plan import Counter
from mathhammer.results.attack import FUNNEL, Explanation
from mathhammer.rules.battle_manual import endings, weapons
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.context import strengths_asked
from mathhammer.rules.battle_manual.endings import Ending
from mathhammer.rules.battle_manual.fighters import Duellist, Fighters
from mathhammer.rules.battle_manual.opposed import margins
from mathhammer.rules.battle_manual.overwatch import lines_on_overwatch, overwatch
from mathhammer.rules.battle_manual.pairings import (
    PREFIXES,
    FighterOf,
    Groups,
    Pairings,
    Reach,
    Stage,
    Warrior,
    Weakness,
    full_wounds,
)
from mathhammer.rules.battle_manual.target import NO_VEHICLE_DAMAGE, ManualTarget, without_grants_of
from mathhammer.rules.battle_manual.victims import NEGLIGIBLE, Victims
from mathhammer.rules.common import fighting
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.reach import engaged, note_reach
from mathhammer.rules.common.setup import omit_ground, open_ledger, target_figures
from mathhammer.rules.common.weapon_choice import choose_lines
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
    targets = [ManualTarget(way) for way in ways]
    ledgers = [open_ledger(way, melee=True) for way in ways]
    _omit_options(scenario, bout, ledgers[0], targets)
    if all(target.fights_back for target in targets):
        builder, accounts = _opposed(scenario, bout, ways, ledgers)
    else:
        builder, accounts = _on_a_vehicle(scenario, bout, ways, ledgers)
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


def _opposed(
    scenario: Scenario,
    bout: FightOptions,
    ways: Sequence[Scenario],
    ledgers: Sequence[Ledger],
) -> tuple[PlanBuilder, list[tuple[WeaponSteps, ...]]]:
    @cache
    def sides_without(fallen: Groups, weakened: Weakness) -> list[Fighters]:
        """Returns both sides, so much `weakened`, and less what the `fallen` granted them."""
        units = [
            without_grants_of(way.attacker.models, {group for own, group in fallen if own == side})
            for side, way in enumerate(ways)
        ]
        found = []
        for side, (way, ledger) in enumerate(zip(ways, ledgers, strict=True)):
            own, enemy = units[side], units[1 - side]
            then = ledger.after_losses(weakened[side], weakened[1 - side]) if weakened else ledger
            attacker = fighting.with_models(way.attacker, own)
            armed = weapons.at_arms_length(attacker, only_pistols=True)
            target = fighting.with_models(way.target, enemy)
            found.append(Fighters(replace(way, attacker=armed, target=target), then))
        return found

    sides = sides_without(frozenset(), ())
    models = [side.models for side in sides]

    @cache
    def fighter(side: int, group: int, kind: int, stage: Stage) -> Duellist:
        now = sides_without(stage.fallen, stage.weakened)
        now[side].steps = sides[side].steps  # one account holds every stage
        return now[side].fighter(group, now[1 - side], kind, first=stage.first)

    # Every pairing is ruled on, so that no ability is called idle for want of an opponent.
    for first, side in product((True, False)[: bout.rounds], (0, 1)):
        for group, kind in product(range(len(models[side])), range(len(models[1 - side]))):
            fighter(side, group, kind, Stage(first))

    everyone = [
        Warrior(side, group, (not nth and model.wounds_left) or full_wounds(model))
        for side, kinds in enumerate(models)
        for group, model in enumerate(kinds)
        for nth in range(model.count)
    ]
    shots = Landing.certain(tuple(w for w in everyone if not w.side))
    if scenario.situation.overwatch:
        shots = overwatch(fighting.overwatch_by(ways[1], scenario, bout), sides[0], sides[1])
    may_be_disabled = [side for side in (0, 1) if sides[1 - side].disables]
    pairings = Pairings(
        models, fighter, _reaches(sides, fighter), may_be_disabled, _weakness_of(sides)
    )
    start = Landing[int]()
    start.means.update(shots.means)
    for chargers, chance in shots.after.items():
        start.after[pairings.state([*chargers, *(w for w in everyone if w.side)])] += chance
    end = _fought(pairings, start, bout.rounds, ledgers[0])

    chances: dict[tuple[Ending, ...], float] = defaultdict(float)
    for state, chance in end.after.items():
        if chance > NEGLIGIBLE:
            standing = pairings.standing(state)
            own = ([warrior for warrior in standing if warrior.side == side] for side in (0, 1))
            chances[tuple(map(Ending.of, models, own))] += chance
    builder = endings.draw(models, chances)
    for counter, fighters, prefix in zip(_SIDES, sides, PREFIXES, strict=True):
        _report(builder, counter, fighters, prefix, end.means)
    if len(everyone) == len(sides):
        won, drawn = end.means["won"], end.means["drawn"]
        _count(builder, {"won": won, "drawn": drawn, "lost": max(0.0, 1 - won - drawn)}, None)
    else:
        ledgers[0].note("Models pair off in the order written, and spare ones gang up evenly.")
    if any(model.initiative is None for kinds in models for model in kinds):
        ledgers[0].note("Ties give no hit unless both models have an Initiative, such as I3.")
    return builder, [
        (WeaponSteps(side.scenario.attacker.name, ", ".join(side.used), tuple(side.steps)),)
        for side in sides
    ]


def _reaches(sides: Sequence[Fighters], fighter: FighterOf) -> dict[int, Reach]:
    """Ranks the models of each side that cannot all fight, by their harm to the first enemy."""

    def harm(side: int, group: int) -> float:
        own, enemy = fighter(side, group, 0, Stage(True)), fighter(1 - side, 0, group, Stage(True))
        hits = sum(max(0, margin) * p for margin, p in margins(own.stance, enemy.stance).items())
        return hits * own.harm.worth_against(sides[1 - side].models[0].wounds)

    reaches = {}
    for side, fighters in enumerate(sides):
        unit = fighters.scenario.attacker.units[0]
        if (most := unit.situation.models_in_reach) and most < unit.size:
            note_reach(fighters.ledger, most)
            step = Explanation("models in reach", str(most), f"of {unit.size}", ("the best armed",))
            fighters.steps[step] = None
            ranking = sorted(range(len(fighters.models)), key=partial(harm, side), reverse=True)
            reaches[side] = Reach(most, ranking)
    return reaches


def _weakness_of(sides: Sequence[Fighters]) -> Callable[[Sequence[Warrior]], Weakness] | None:
    """Returns what judges both sides' strength from those that stand, if any condition asks."""
    effects = [e for side in sides for e in side.scenario.buffs + side.scenario.target_buffs]
    effects += (e for side in sides for m in side.models for e in m.abilities + m.weapon_abilities)
    if not (asked := strengths_asked(effects)):
        return None

    def weakness(standing: Sequence[Warrior], side: int) -> frozenset[str]:
        models = sides[side].models
        ending = Ending.of(models, [warrior for warrior in standing if warrior.side == side])
        slain = sum(model.count for model in models) - sum(ending.left)
        return sides[1 - side].target.weakness(slain, ending.damage) & asked

    return lambda standing: (weakness(standing, 0), weakness(standing, 1))


def _fought(pairings: Pairings, start: Landing[int], rounds: int, ledger: Ledger) -> Landing[int]:
    try:
        return pairings.fight(start, rounds)
    except TooLargeError:
        if rounds == 1:
            raise
    ledger.note(
        "This fight is too large to pair off afresh each round, so a model with no opponent "
        "joins no other combat, and losses change no rule. Later losses are approximate."
    )
    return pairings.fight_apart(start, rounds)


def _report(
    builder: PlanBuilder, side: Counter, fighters: Fighters, prefix: str, means: Mapping[str, float]
) -> None:
    """What one side's blows come to."""
    target = fighters.target
    with builder.turn_of(side, None):
        funnel = (*FUNNEL, "wasted", "jammed")
        _count(
            builder, {name: means[prefix + name] for name in funnel if prefix + name in means}, 0
        )
        if fighters.disables:
            builder.report(TARGET, "disabled", lambda ending: ending.disabled)
        if target.is_vehicle:
            builder.report(TARGET, "penetrated", lambda ending: ending.penetrated)
            fighters.ledger.note(NO_VEHICLE_DAMAGE)
            return
        if (leader := target.leader) is not None:
            builder.report(TARGET, "leader_slain", lambda ending: not ending.left[leader])
        fighting.report_points(builder, TARGET, target.models, lambda ending: ending.left)


def _count(builder: PlanBuilder, means: Mapping[str, float], line: int | None) -> None:
    blow = InTurn(tuple(Counted(name, mean) for name, mean in means.items()))
    builder.strike(TARGET, builder.dice(1), blow, line)


def _on_a_vehicle(
    scenario: Scenario, bout: FightOptions, ways: Sequence[Scenario], ledgers: Sequence[Ledger]
) -> tuple[PlanBuilder, list[tuple[WeaponSteps, ...]]]:
    targets = [ManualTarget(way) for way in ways]
    if not any(target.fights_back for target in targets):
        raise InputError("vehicles with no WS cannot fight each other. Use `mathhammer attack`.")
    side = int(targets[0].fights_back)
    way, ledger = ways[side], ledgers[side]
    way = replace(way, attacker=weapons.at_arms_length(way.attacker))
    attack = ManualAttack(way, targets[side])
    is_thinned = scenario.situation.overwatch and not side  # so its reach is filled afterwards
    if not is_thinned:
        attack = attack.within_reach(ledger, melee=True)
    (lines,) = choose_lines(attack.scenario, True, attack, ledger)
    ledger.note("A vehicle with no WS is hit once for each Attack, and does not strike back.")
    if ways[0].situation.charged:
        ledgers[0].ignore("charged", "there is no opposed roll against a vehicle")
    ledgers[1 - side].expect(ways[1 - side].buffs, Role.ATTACKER)

    builder = PlanBuilder(targets[0].victims)
    builder.bodies[ATTACKER] = targets[1].victims
    accounts: list[tuple[WeaponSteps, ...]] = [(), ()]
    muster = None
    if scenario.situation.overwatch:
        watching = ManualAttack(fighting.overwatch_by(ways[1], scenario, bout), targets[1])
        shots = lines_on_overwatch(watching, ways[0], *ledgers)
        with builder.turn_of(TARGET, None):
            accounts[1] = tuple(
                replace(volley.account, name=f"{volley.account.name} on overwatch")
                for volley in watching.resolve(builder, shots, ledgers[1])
            )
            targets[1].report(builder, ledgers[1], shots)
        fighters = _after_overwatch(attack, targets[1].victims, ledger, charging=not side)
        muster = fighting.survivors(builder, ATTACKER, fighters, None)
    with builder.turn_of(_SIDES[side], muster):
        lasting = [line for line in lines if not line.lists(words.HUNTING_LANCE)]
        if lasting != lines and bout.rounds > 1:
            ledger.note("A model whose lance is spent makes no further attack on the vehicle.")
        blows = lines + lasting * (bout.rounds - 1)
        volleys = attack.resolve(builder, blows, ledger, len(accounts[side]))
        accounts[side] += tuple(volley.account for volley in volleys)
        targets[side].report(builder, ledger, lines)
    return builder, accounts


def _after_overwatch(
    attack: ManualAttack, chargers: Victims, ledger: Ledger, *, charging: bool
) -> Callable[[Any], tuple[int, ...]]:
    """Returns what counts the models that strike the vehicle, from the state of the chargers."""
    unit = attack.scenario.attacker.units[0]
    if not charging:  # a vehicle that is stopped never reaches them
        return lambda state: tuple(m.count * any(chargers.active(state)) for m in unit.models)
    most = unit.situation.models_in_reach
    if most is None or most >= unit.size:
        return chargers.active
    note_reach(ledger, most)
    ranking = attack.best_armed(0, melee=True)
    return lambda state: engaged(chargers.active(state), ranking, most)


def _omit_options(
    scenario: Scenario, bout: FightOptions, ledger: Ledger, targets: list[ManualTarget]
) -> None:
    situation = scenario.situation
    if bout.charge is not None:
        ledger.ignore("charge", "1992 has no charge roll, so the charge is made, with its +1")
    for flag, why in _IDLE_FLAGS.items():
        if getattr(situation, flag):
            ledger.ignore(flag, why)
    if situation.range is not None and not situation.overwatch:
        ledger.ignore("range", "it counts only for --overwatch")
    if targets[0].is_vehicle:
        scenario = replace(scenario, situation=replace(situation, facing=None))
    omit_ground(scenario, ledger, "it has no part in this fight")
