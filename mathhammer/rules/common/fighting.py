"""What the fights of all editions share: two sides that are each other's target."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.conditions import MELEE_REACH, Circumstance, Facts
from mathhammer.model.dice import TWO_D6
from mathhammer.model.editions import Family
from mathhammer.model.effects import Effect, Role, Trait
from mathhammer.model.scenario import FightOptions, Scenario, Situation
from mathhammer.model.units import Force, Model, Weapon
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.setup import SHOOTING_ONLY, without_stance
from mathhammer.rules.common.unit_strength import facts_of
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, Armed, PlanBuilder
from mathhammer.rules.planning.d6 import FACES

Left = Callable[[Any], tuple[int, ...]]  # from a side's state, how many of each model stand
Muster = Callable[[Armed], Counter]

_OF_THE_UNIT = {Trait.FIGHTS, Trait.SPANS_ROLLS}  # other effects' conditions are for each attack


def each_way(scenario: Scenario) -> tuple[Scenario, Scenario]:
    """Splits a fight into each unit's blows. Each side's options serve it in both roles."""
    for model in (*scenario.attacker.models, *scenario.target.models):
        if not model.has_body:
            raise InputError(
                f"{quoted(model.name)} is only a weapon, and in a fight both sides can be hurt. "
                'Name a unit, or give both sets of figures: "5x A3 WS3+ S4 AP-1 D1 T4 Sv3+ W2".'
            )
    ours, theirs = scenario.buffs, scenario.target_buffs
    given = scenario.situation
    if given.shoot and scenario.edition.family is Family.BATTLE_MANUAL:
        raise InputError(f"a fight in {scenario.edition} cannot begin with --shoot. Leave it out.")
    unused = given.half_range and not given.overwatch  # and so to be named as not applied
    at_blows = replace(given, melee=True, overwatch=False, half_range=unused)
    if given.shoot:
        at_blows = replace(at_blows, **dict.fromkeys(SHOOTING_ONLY, False))
    blows = replace(
        scenario,
        situation=at_blows,
        buffs=tuple(a for a in ours if a.kind.role is not Role.TARGET),
        target_buffs=tuple(a for a in theirs if a.kind.role is not Role.ATTACKER),
    )
    back = Scenario(
        scenario.edition,
        without_stance(scenario.target),
        scenario.attacker,
        Situation(melee=True, precision=blows.situation.precision, morale=blows.situation.morale),
        buffs=tuple(a for a in theirs if a.kind.role is not Role.TARGET),
        target_buffs=tuple(a for a in ours if a.kind.role is not Role.ATTACKER),
        selection=scenario.selection,
        is_reply=True,
    )
    return blows, back


def overwatch_by(back: Scenario, scenario: Scenario, bout: FightOptions) -> Scenario:
    """Returns the charged unit's shots, from `--range` or else from the charge's length."""
    given = scenario.situation
    distance = bout.charge if given.range is None and not given.half_range else given.range
    cover = bool(scenario.attacker.units[0].situation.cover)
    shots = Situation(range=distance, half_range=given.half_range, cover=cover, overwatch=True)
    return replace(back, situation=shots.with_own(scenario.target.units[0].situation))


def fires_overwatch(scenario: Scenario, ledger: Ledger) -> bool:
    """Says whether the charged unit shoots, which it cannot if it is already in combat."""
    situation = scenario.situation
    if situation.overwatch and situation.target_engaged:
        ledger.ignore("overwatch", "an engaged unit cannot fire it")
    return situation.overwatch and not situation.target_engaged


def with_models(force: Force, models: Sequence[Model]) -> Force:
    return replace(force, units=(replace(force.units[0], models=tuple(models)),))


def with_weapons(force: Force, kept: Callable[[Weapon], bool]) -> Force:
    models = [replace(m, weapons=tuple(filter(kept, m.weapons))) for m in force.models]
    return with_models(force, models)


def with_guns_only(force: Force) -> Force:
    return with_weapons(force, lambda weapon: not all(p.melee for p in weapon.profiles))


def survivors(builder: PlanBuilder, side: Counter, left: Left, fighting: Counter | None) -> Muster:
    """Counts a line's weapons among the models that stand now, however many fall afterwards.

    `fighting` is 1 if the sides are in combat and 0 if not; None if they surely are.
    """
    case, standing = builder.cases(side, left)

    def muster(line: Armed) -> Counter:
        counts = [sum(models[at] * each for at, each in line.holders) for models in standing]
        return builder.roll(
            fighting, [odds.certain(min(count, line.count)) for count in counts], case
        )

    return muster


def in_melee(own: Force, enemy: Force, distance: float) -> Facts:
    """Gives what a unit's effects can ask, as it charges or fights from that `distance`."""
    facts = facts_of(own.units[0], enemy.units[0]).given(Circumstance.MELEE)
    return facts._replace(range=distance)


def shared_abilities(
    scenario: Scenario, ledger: Ledger, distance: float = MELEE_REACH
) -> ActiveAbilities:
    """Returns those of the attacker's abilities for a fight that hold for each of its models."""
    facts, models = in_melee(scenario.attacker, scenario.target, distance), scenario.attacker.models
    is_modern = scenario.edition.family is Family.MODERN

    def holding(effects: Iterable[Effect], model: Model) -> list[Effect]:
        wanted = (e for e in effects if e.kind.traits & _OF_THE_UNIT or not is_modern)
        return [*ActiveAbilities(wanted, facts._replace(own_keywords=model.keywords), ledger)]

    held = [holding(model.abilities + model.weapon_abilities, model) for model in models]
    given = [holding(scenario.buffs, model) for model in models]
    common = set.intersection(*({effect.kind for effect in own} for own in held))
    shared = [*dict.fromkeys(a for a in held[0] if a.kind in common)]
    shared += (a for a in given[0] if all(a in own for own in given))
    for effect in (
        a for own in held for a in own if a.kind.traits >= {Trait.FIGHTS, Trait.WHOLE_UNIT}
    ):
        if effect.kind not in common:
            ledger.pass_over(effect, "not every model has it")
        elif effect not in shared:
            ledger.apply(effect)  # the first model's copy answers for it
    return ActiveAbilities(shared, facts._replace(own_keywords=models[0].keywords), ledger)


def check_charge(distance: float) -> None:
    if distance > TWO_D6.most:
        raise InputError(f"--charge is the roll needed on 2D6, and {TWO_D6.most} at most.")


def charge_chance(
    distance: float, charger: ActiveAbilities, *, reroll_either: bool = False
) -> float:
    """Returns the chance that 2D6 cover the distance, with the charger's bonuses and re-roll."""
    need = distance - charger.total(words.TO_CHARGE)
    once = sum(chance for total, chance in enumerate(odds.rolled(TWO_D6)) if total >= need)

    @cache
    def keeping(die: int) -> float:
        return sum(die + face >= need for face in FACES) / 6

    if reroll_either:
        rolls = product(FACES, repeat=2)
        return sum(1 if sum(roll) >= need else max(once, keeping(max(roll))) for roll in rolls) / 36
    return 1 - (1 - once) ** 2 if charger.has(words.REROLL_CHARGE) else once


def roll_charge(builder: PlanBuilder, chance: float) -> Counter:
    """Counts 1 if the charge is made, which needs a model left to make it."""
    return builder.roll(able_to_charge(builder), [odds.chance(chance)], tally=Tally("charged"))


def able_to_charge(builder: PlanBuilder) -> Counter:
    body = builder.bodies[ATTACKER]
    return builder.read(ATTACKER, lambda state: int(not body.destroyed(state)))


def report_points(builder: PlanBuilder, side: Counter, models: Sequence[Model], left: Left) -> None:
    """Reports the cost of the models slain. Call it in the other side's turn."""
    if value_of := points_lost(models, left):
        builder.report(side, "points_lost", value_of)


def points_lost(models: Sequence[Model], left: Left) -> Callable[[Any], float] | None:
    """Returns what gives the cost of the models slain in a state, if every model has a cost."""
    costs = [model.cost for model in models if model.cost is not None]

    def in_state(state: Any) -> float:
        groups = zip(models, costs, left(state), strict=True)
        return sum(cost * (model.count - standing) for model, cost, standing in groups)

    return in_state if len(costs) == len(models) else None
