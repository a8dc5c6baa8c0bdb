"""What a unit's own attacks do to its models: Gets Hot and Perils of the Warp."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from mathhammer.model.dice import D6
from mathhammer.model.effects import Role
from mathhammer.model.units import NO_SAVE, Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.dice import Die, leadership_test
from mathhammer.rules.classic.hulls import Mishap, Surge
from mathhammer.rules.classic.implied_rules import best_roll, by_type
from mathhammer.rules.classic.psychic import LEADERSHIP
from mathhammer.rules.classic.saves import invulnerable_save
from mathhammer.rules.classic.showers import Shower
from mathhammer.rules.classic.target import hull_points
from mathhammer.rules.classic.troops import EachModel, Harm, Surging, Troops, has_wounded, then
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, Case, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.states import Blow, Landing

Key = TypeVar("Key", bound=Hashable)

_ONE = odds.certain(1)
_VEHICLE_OVERHEATS = 1 / 2
_BACKLASH = strays.stray(strays.WARP, 6, 1)


class Overheating(Struct, frozen=True):
    """How often each weapon of a line overheats."""

    line: WeaponGroup
    usual: Odds
    guarded: tuple[Odds, Odds] | None = None  # as a Harm has it
    left: Counter | None = None  # 0 if the single re-roll was used before the line fired


class _Peril(Struct, frozen=True):
    """What Perils does to a model of one group. With the rest of the chance, it does nothing."""

    group: int
    wounded: float
    surges: float = 0.0
    dragged: float = 0.0
    wounds: int = 1  # that being dragged into the Warp costs


class _Perils(Struct, frozen=True):
    """A blow that befalls one psyker. Unless any may be picked, it is one who is least hurt."""

    troops: Troops
    perils: tuple[_Peril, ...]
    picks_any: bool
    backlash: Shower | None
    is_first: bool  # as for EachModel

    def land(self, state: Casualties) -> Landing[Casualties]:
        troops = self.troops
        psykers = [
            (peril, place, lost)
            for peril in self.perils
            for place, lost in enumerate(troops.losses(state, peril.group))
        ]
        if not psykers or (self.is_first and _is_touched(state)):
            return Landing.certain(state)
        least = min(lost for _, _, lost in psykers)
        psykers = [psyker for psyker in psykers if self.picks_any or psyker[2] == least]
        landing: Landing[Casualties] = Landing()
        for peril, place, lost in psykers:
            group, behind, share = peril.group, lost if place else None, 1 / len(psykers)
            cost = max(0.0, 1 - peril.wounded - peril.surges - peril.dragged), peril.wounded
            landing.add(share, troops.hurt_one(group, behind, cost, state))
            if peril.surges:
                surging = troops.to_front(state, group, lost).marked(Surging(group))
                landing.after[surging] += share * peril.surges
            if peril.dragged:
                gone = troops.hurt_one(group, behind, odds.certain(peril.wounds), state)
                landing.add(
                    share * peril.dragged, then(gone, self.backlash.land) if self.backlash else gone
                )
        return landing


class Bearers:
    """An attacking unit, as its own weapons hurt it. In a fight, use it in that unit's turn.

    `own` is the setting in which the unit is the target, if it can be one.
    """

    fights = True  # otherwise a Warp Surge is no use to it

    def __init__(
        self,
        builder: PlanBuilder,
        setting: ClassicSetting,
        models: Sequence[Model],
        troops: Troops,
        own: ClassicSetting | None,
    ) -> None:
        self.builder, self.setting, self.own = builder, setting, own
        self.models, self.troops = models, troops

    def cases(self, key_of: Callable[[Any], Key]) -> tuple[Case, list[Key]]:
        return self.builder.cases(ATTACKER, key_of)

    def strike(self, happens: Counter | None, blow: Blow) -> None:
        self.builder.strike(ATTACKER, self.builder.roll(happens, [_ONE]), blow)

    def surging(self) -> frozenset[int]:
        """Returns the groups whose nearest model may be in a Warp Surge."""
        return frozenset().union(*self.cases(_surging)[1])

    def overheat(self, risks: Iterable[Overheating], happens: Counter | None) -> None:
        builder, risks = self.builder, list(risks)
        self.harm_each(self.harms([risk for risk in risks if not risk.guarded]), happens)
        for risk in (risk for risk in risks if risk.guarded):
            guarded = self.harms([risk])
            unguarded = [Harm(harm.group, harm.usual) for harm in guarded]
            if risk.left is None:
                self.harm_each(guarded, happens)
                continue
            self.harm_each(guarded, builder.roll(happens, [odds.NOTHING, _ONE], risk.left))
            self.harm_each(unguarded, builder.roll(happens, [_ONE, odds.NOTHING], risk.left))

    def harms(self, risks: Iterable[Overheating]) -> list[Harm]:
        """Returns what these weapons cost each kind of bearer. Only one of them may be guarded."""
        found: dict[int, Harm] = {}
        for risk in risks:
            for group, weapons in risk.line.holders:
                burns = self._burns(self.models[group])
                harm = found.get(group, Harm(group, odds.NOTHING, (odds.NOTHING, (0.0,))))
                for _ in range(weapons):
                    harm = _with_one_more(harm, risk, burns)
                found[group] = harm
        return [harm for harm in found.values() if harm.usual != odds.NOTHING]

    def harm_each(self, harms: Sequence[Harm], happens: Counter | None) -> None:
        """Each model of these groups rolls his own harm."""
        builder, squadron = self.builder, self.own and self.own.target.squadron
        if self.own and squadron:  # only the nearest vehicle is ever damaged
            for harm in harms:
                case, left = self.cases(self.own.target.left)
                vehicles = builder.roll(happens, [odds.certain(n[harm.group]) for n in left], case)
                builder.strike(ATTACKER, builder.roll(vehicles, [harm.usual]), Mishap(squadron))
        elif harms:
            is_first = not any(self.cases(has_wounded)[1])
            self.strike(happens, EachModel(self.troops, tuple(harms), is_first))

    def suffer_perils(self, line: WeaponGroup, happens: Counter, *, as_a_unit: bool) -> None:
        """A power that is cast `as_a_unit` may cost any of its models that has a force weapon."""
        groups = dict(line.holders).keys() | (self._force_bearers() if as_a_unit else ())
        perils = tuple(self._peril(group) for group in sorted(groups))
        if self.own and (squadron := self.own.target.squadron):
            peril, happens = perils[0], self.builder.roll(happens, [_ONE])
            surges = self.builder.roll(happens, [odds.chance(peril.surges)], spend=True)
            self.builder.strike(ATTACKER, surges, Surge(squadron))
            unhurt, rest = 1 - peril.surges - peril.wounded - peril.dragged, 1 - peril.surges
            lost = (0, unhurt), (1, peril.wounded), (peril.wounds, peril.dragged)
            cost = odds.collected((points, chance / rest) for points, chance in lost)
            self.builder.strike(ATTACKER, self.builder.roll(happens, [cost]), Mishap(squadron))
        else:
            psykers = [self.models[group] for group in groups]
            if not as_a_unit and sum(m.count for m in psykers if m.has_body and m.wounds > 1) > 1:
                self.setting.ledger.note("Of several like psykers, the least hurt suffers Perils.")
            is_first = not any(self.cases(_is_touched)[1])
            self.strike(happens, _Perils(self.troops, perils, as_a_unit, self._backlash, is_first))

    @cached_property
    def _backlash(self) -> Shower | None:
        if not self.own or self.own.target.size == 1 or self.setting.book.leadership_casts:
            return None
        context = ClassicContext(self.own, strays.stray_line(_BACKLASH, self.models[0]))
        return Shower(context, lambda _: odds.rolled(D6), in_order=True)

    def _force_bearers(self) -> set[int]:
        buffs = self.setting.scenario.buffs
        held = ((*model.abilities, *model.weapon_abilities, *buffs) for model in self.models)
        return {at for at, own in enumerate(held) if any(e.kind is words.FORCE for e in own)}

    def _defences(self, model: Model) -> tuple[int, float]:
        """Returns its invulnerable save, and the chance that a wound is felt."""
        book, _, _, ledger, _ = self.setting
        held = (*model.abilities, *by_type(book, model))
        own = ActiveAbilities(held, {"ranged"}, ledger, Role.ATTACKER)
        if model.armour and not book.hull_points:
            ledger.omit("Gets Hot and Perils", "a vehicle has no wounds to lose")
            return NO_SAVE, 0.0
        return invulnerable_save(own), felt_by(self.setting, own)

    def _burns(self, model: Model) -> float:
        ward, felt = self._defences(model)
        burns = felt * (1 - Die(min(model.save, ward)).passes)
        return burns * _VEHICLE_OVERHEATS if model.armour else burns

    def _peril(self, group: int) -> _Peril:
        model, (book, _, _, ledger, _) = self.models[group], self.setting
        ward, felt = self._defences(model)
        if book.leadership_casts:
            return _Peril(
                group, felt * (1 - Die(ward).passes ** 2)
            )  # a passed save is rolled again
        if model.armour and sum(each.count for each in self.models) > 1:
            ledger.omit("Perils' hits on the rest of the squadron", "their facing is not known")
        if model.leadership is None:
            ledger.note(f"For Perils, the psyker is taken to have Ld{LEADERSHIP}.")
        ledger.note("Perils costs no later power, and no dice from the pool.")
        steady = leadership_test(book, model.leadership or LEADERSHIP)
        # A 1 removes him or wounds him, 2 to 4 wound him, and a 5 or 6 does if he fails the test.
        wounded = felt * (steady + 3 + 2 * (1 - steady)) / 6
        wounds = hull_points(book, model) if model.armour else model.wounds
        return _Peril(group, wounded, steady / 6 * self.fights, (1 - steady) / 6, wounds)


def _with_one_more(harm: Harm, risk: Overheating, burns: float) -> Harm:
    """Adds one weapon to what a model suffers."""
    usual = odds.thinned(risk.usual, burns)
    if not (harm.guarded and risk.guarded):
        return Harm(harm.group, odds.added(harm.usual, usual))
    (kept, used), (keeps, uses) = harm.guarded, (odds.thinned(n, burns) for n in risk.guarded)
    used = odds.mixed((1, odds.added(used, usual)), (1, odds.added(kept, uses)))
    return Harm(harm.group, odds.added(harm.usual, usual), (odds.added(kept, keeps), used))


def _surging(state: Any) -> frozenset[int]:
    return frozenset(mark.group for mark in state.marks if isinstance(mark, Surging))


def _is_touched(state: Casualties) -> bool:
    return has_wounded(state) or bool(_surging(state))


def felt_by(setting: ClassicSetting, own: ActiveAbilities) -> float:
    """Returns the chance that a wound gets past any Feel No Pain."""
    return 1 - Die(best_roll(own, words.FEEL_NO_PAIN, setting.book.feel_no_pain) or NO_SAVE).passes
