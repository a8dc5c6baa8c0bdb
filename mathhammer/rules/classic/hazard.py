"""What the attack costs the attacker: Gets Hot and Perils of the Warp."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.units import NO_SAVE, Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules.classic.context import ClassicSetting
from mathhammer.rules.classic.dice import Die, leadership_test
from mathhammer.rules.classic.implied_rules import best_roll, by_type
from mathhammer.rules.classic.saves import invulnerable_save
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.fighting import Muster
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, Armed, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.states import Landing

_VEHICLE_OVERHEATS = 1 / 2
_HULL_POINTS, _LEADERSHIP = 3, 10  # of a model that does not say


class Backlash(NamedTuple):
    """What each weapon of a line brings on its bearer."""

    line: WeaponGroup
    overheats: Odds = odds.NOTHING
    perils: float = 0.0
    among: tuple[int, ...] = ()  # if said, it befalls one model of these groups, picked at random
    mark: Hashable = None  # if said, it befalls a lone model, once the target has this mark

    def is_marked(self, state: Casualties) -> int:
        return int(self.mark in state.marks)


def force_backlash(setting: ClassicSetting, line: WeaponGroup, perils: float) -> Backlash:
    """A unit casts Force once, and any of its models with such a weapon may suffer for it."""
    scenario = setting.scenario
    models = scenario.attacker.units[line.unit].models
    psykers = tuple(
        at
        for at, model in enumerate(models)
        for held in [(*model.abilities, *model.weapon_abilities, *scenario.buffs)]
        if at in dict(line.holders) or any(effect.kind is words.FORCE for effect in held)
    )
    is_alone = line.count == sum(models[at].count for at in psykers) == 1
    return Backlash(line, perils=perils, among=() if is_alone else psykers)


class _Losses(NamedTuple):
    wounds: int
    models: int


class _Bearers(NamedTuple):
    """Each model answers for its own weapons, once, so two totals are all the state there is."""

    wounds: int
    models: int

    @property
    def start(self) -> _Losses:
        return _Losses(0, 0)

    def damage(self, state: _Losses) -> int:
        return state.wounds

    def slain(self, state: _Losses) -> int:
        return state.models

    def destroyed(self, state: _Losses) -> bool:
        return state.models == self.models


class _OwnHarm(NamedTuple):
    """All that one model suffers."""

    most: _Losses
    wounds: int
    lost: Odds

    def land(self, state: _Losses) -> Landing[_Losses]:
        landing: Landing[_Losses] = Landing()
        for lost, chance in enumerate(self.lost):
            after = _Losses(state.wounds + lost, state.models + (lost == self.wounds))
            possible = after.wounds <= self.most.wounds and after.models <= self.most.models
            if chance:
                landing.after[after if possible else state] += chance
        return landing


def harms_by_holder(
    setting: ClassicSetting, risks: Sequence[Backlash], models: Sequence[Model] = ()
) -> dict[tuple[int, int], Odds]:
    """Returns the wounds that one model loses, by its unit and its place in that.

    `models` are those of a single unit, if they have more defences than the scenario's.
    """
    harms: dict[tuple[int, int], Odds] = defaultdict(lambda: odds.NOTHING)
    for risk in risks:
        for holder, weapons in () if risk.among else risk.line.holders:
            model = (models or setting.scenario.attacker.units[risk.line.unit].models)[holder]
            each = [harm_of(setting, model, risk)] * weapons
            harms[risk.line.unit, holder] = reduce(odds.added, each, harms[risk.line.unit, holder])
    return harms


def survivors_of(
    builder: PlanBuilder, setting: ClassicSetting, risks: Sequence[Backlash]
) -> Muster:
    """Counts a line's weapons among the models whom their own guns have not slain."""
    alive = {}
    for (unit, holder), harm in harms_by_holder(setting, risks).items():
        model = setting.scenario.attacker.units[unit].models[holder]
        if model.has_body:
            parts = model.first_apart() if model.wounds_left else [model]
            alive[unit, holder] = builder.counter()
            for part in parts:
                lives = odds.chance(sum(harm[: _wounds(setting, part)]))
                builder.roll(builder.dice(part.count), [lives], into=alive[unit, holder])

    def muster(line: Armed) -> Counter:
        assert isinstance(line, WeaponGroup)
        models, weapons = setting.scenario.attacker.units[line.unit].models, builder.counter()
        for holder, each in line.holders:
            bearers = alive.get((line.unit, holder)) or builder.dice(models[holder].count)
            builder.roll(bearers, [odds.certain(each)], into=weapons)
        return builder.roll(weapons, [odds.certain(1)], most=line.count)

    return muster


def roll_hazards(builder: PlanBuilder, setting: ClassicSetting, risks: Sequence[Backlash]) -> None:
    units, bearers = setting.scenario.attacker.units, _at_risk(builder, setting, risks)
    models = {place: model for place, model, _, _ in bearers}.values()
    if not bearers:
        return
    if not all(model.has_body for model in models):
        setting.ledger.note(
            "Self damage is the wounds suffered, before any save. For models lost, give the "
            'bearers\' figures too, as in "T4 Sv3+ W1".'
        )
        for _, _, dice, harm in bearers:
            builder.roll(dice, [harm], tally=Tally("self_damage"))
        return
    most = _Losses(sum(m.count * _wounds(setting, m) for m in models), sum(m.count for m in models))
    builder.bodies[ATTACKER] = _Bearers(most.wounds, sum(unit.size for unit in units))
    for _, model, dice, harm in bearers:
        wounds = _wounds(setting, model)
        lost = odds.collected((min(dealt, wounds), chance) for dealt, chance in enumerate(harm))
        builder.strike(ATTACKER, dice, _OwnHarm(most, wounds, lost))


def _at_risk(
    builder: PlanBuilder, setting: ClassicSetting, risks: Sequence[Backlash]
) -> list[tuple[Hashable, Model, Counter, Odds]]:
    """Lists each kind of model by its place, with a count of those that roll some harm."""
    harms = harms_by_holder(setting, risks)
    shared = {risk.line.unit: risk for risk in risks if risk.among}
    psykers = [(unit, holder) for unit, risk in shared.items() for holder in risk.among]
    parts = {
        (unit, holder, at): part
        for unit, holder in (*harms, *psykers)
        for model in [setting.scenario.attacker.units[unit].models[holder]]
        for at, part in enumerate(model.first_apart() if model.wounds_left else [model])
    }
    found: list[tuple[Hashable, Model, Counter, Odds]] = [
        (place, part, builder.dice(part.count), harms[place[:2]])
        for place, part in parts.items()
        if place[:2] not in psykers
    ]
    for unit, risk in shared.items():
        own = [(p, part) for p, part in parts.items() if p[0] == unit and p[1] in risk.among]
        size = sum(part.count for _, part in own)
        if risk.mark:  # a pick beyond the last part is nobody
            perils = builder.read(TARGET, risk.is_marked)
            builder.roll(perils, [odds.certain(1)], tally=Tally("perils"))
            picked = builder.roll(None, [odds.certain(1), odds.NOTHING], perils)
        else:
            picked = builder.roll(None, [tuple(part.count / size for _, part in own)])
        for at, (place, part) in enumerate(own):
            is_here = [int(each == at) for each in range(len(own) + bool(risk.mark))]
            victim = builder.roll(None, [odds.certain(n) for n in is_here], picked)
            rest = builder.roll(None, [odds.certain(part.count - n) for n in is_here], picked)
            usual = harms[place[:2]]
            worse = odds.added(usual, harm_of(setting, part, risk))
            found += [(place, part, rest, usual), (place, part, victim, worse)]
    return found


def _wounds(setting: ClassicSetting, model: Model) -> int:
    if model.armour and setting.book.hull_points:
        return model.wounds_left or model.hull_points or _HULL_POINTS
    return model.wounds_left or model.wounds


def own_abilities(setting: ClassicSetting, model: Model) -> ActiveAbilities:
    held = (*model.abilities, *by_type(setting.book, model))
    return ActiveAbilities(held, {"ranged"}, setting.ledger)


def felt_by(setting: ClassicSetting, own: ActiveAbilities) -> float:
    """Returns the chance that a wound gets past any Feel No Pain."""
    return 1 - Die(best_roll(own, words.FEEL_NO_PAIN, setting.book.feel_no_pain) or NO_SAVE).passes


def harm_of(setting: ClassicSetting, model: Model, risk: Backlash) -> Odds:
    """The wounds that one weapon costs its bearer."""
    book, ledger, own = setting.book, setting.ledger, own_abilities(setting, model)
    ward, felt = invulnerable_save(own), felt_by(setting, own)
    burns = felt * (1 - Die(min(model.save, ward)).passes)
    if model.armour and not book.hull_points:
        ledger.omit("Gets Hot and Perils", "a vehicle has no wounds to lose")
        return odds.NOTHING
    if model.armour:
        burns *= _VEHICLE_OVERHEATS
    harm = odds.thinned(risk.overheats, burns)
    if not risk.perils:
        return harm
    if book.leadership_casts:
        perils = odds.chance(felt * (1 - Die(ward).passes ** 2))  # a passed save is rolled again
    else:
        perils = _perils_table(setting, model, felt)
    return odds.added(harm, odds.mixed((1 - risk.perils, odds.NOTHING), (risk.perils, perils)))


def _perils_table(setting: ClassicSetting, model: Model, felt: float) -> Odds:
    if model.leadership is None:
        setting.ledger.note(f"For Perils, the psyker is taken to have Ld{_LEADERSHIP}.")
    setting.ledger.note("Perils counts the psyker's own wounds, and none of its other results.")
    steady = leadership_test(setting.book, model.leadership or _LEADERSHIP)
    unhurt = replace(model, wounds_left=None)
    # A 1 removes him or wounds him, 2 to 4 wound him, and a 5 or 6 does if he fails the test.
    removed = (1 - steady) / 6
    wounded = felt * (steady + 3 + 2 * (1 - steady)) / 6
    return odds.collected(
        ((0, 1 - removed - wounded), (1, wounded), (_wounds(setting, unhurt), removed))
    )
