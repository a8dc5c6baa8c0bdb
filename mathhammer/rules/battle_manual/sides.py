"""Both sides of a fight: how losses change their rules, and what befalls them between rounds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from mathhammer.model.effects import Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.battle_manual.fighters import Duellist, Fighters, Warrior
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.victims import (
    BURNS_ON,
    Fates,
    Health,
    HitResult,
    Plight,
    Squad,
    Squads,
)
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.losses import Losses
from mathhammer.rules.common.weapon_groups import damaged_at
from mathhammer.rules.planning.states import Blow

_LASTING = frozenset((words.TEMPLATE, words.WEBS, words.FLASH, words.BREAKS_OFF))


class Stage(NamedTuple):
    """What holds throughout one round."""

    first: bool = True
    losses: tuple[Losses, ...] = (Losses(), Losses())  # of each side


class Sides:
    """Each of the sequences that it is given has the first side's blows, and then the second's."""

    def __init__(
        self, ways: Sequence[Scenario], targets: Sequence[ManualTarget], ledgers: Sequence[Ledger]
    ) -> None:
        self.fresh = list(map(Fighters, ways, targets, ledgers))
        self.units = [target.victims for target in targets[::-1]]
        self.are_opposed = all(target.fights_back for target in targets)
        for own, as_a_target in zip(self.fresh, targets[::-1], strict=True):
            if as_a_target.fights_back:
                own.arm()
            else:
                own.ledger.expect(own.scenario.buffs, Role.ATTACKER)
        effects = [effect for way in ways for effect in way.buffs + way.target_buffs]
        effects += (e for own in self.fresh for m in own.models for e in m.abilities)
        effects += (e for own in self.fresh for m in own.models for e in m.weapon_abilities)
        self.have_lasting_rules = any(effect.kind in _LASTING for effect in effects)
        self._attritions = [target.attrition for target in targets[::-1]]
        self._stages = [attrition.stages(effects) for attrition in self._attritions]
        self.everyone = (
            *self.warriors(0, self.units[0].start),
            *self.warriors(1, self.units[1].start),
        )
        self._at, self._losses = cache(self._after), cache(self._losses_of)
        self._duellist, self._free_hits = cache(self._find_duellist), cache(self._find_free_hits)
        self.next_round = cache(self._next_round)

    def warriors(self, side: int, state: Squads) -> tuple[Warrior, ...]:
        lines = map(Squad.in_line, state, self.units[side].wounds)
        return tuple(Warrior(side, at, health) for at, line in enumerate(lines) for health in line)

    def squads(self, side: int, own: Sequence[Warrior]) -> Squads:
        return tuple(
            Squad.of([warrior.health for warrior in own if warrior.group == group], wounds)
            for group, wounds in enumerate(self.units[side].wounds)
        )

    def first_of_each_kind(self, side: int) -> Iterable[Warrior]:
        return {w.group: w for w in self.everyone if w.side == side}.values()

    def stage(self, standing: Sequence[tuple[Warrior, ...]], *, first: bool) -> Stage:
        return Stage(first, tuple(map(self._losses, (0, 1), standing)))

    def duellist(self, who: Warrior, foe: Warrior, stage: Stage) -> Duellist:
        return self._duellist(self._as_ruled(who), self._as_ruled(foe), stage)

    def free_hits(self, who: Warrior, stage: Stage) -> Blow:
        return self._free_hits(self._as_ruled(who), stage)

    def struggled(self, who: Warrior, stage: Stage) -> Fates:
        """Returns the odds of a model that is webbed as its turn begins. It may break free."""
        webber = self._at(stage.losses)[1 - who.side]
        is_held = who.health.plight is Plight.WEBBED and not webber.target.is_vehicle
        if not is_held or (hold := webber.web_on(who.group)) is None:
            return {who.health: 1.0}
        return self.units[who.side].fates(who.health._replace(plight=Plight.NONE), hold)

    def _next_round(self, who: Warrior, stage: Stage, turn: int) -> Fates:
        """Returns its odds between a round at this stage and one in the `turn` of that side."""
        own = self._at(stage.losses)[who.side].in_play(self._as_ruled(who), 0, first=stage.first)
        health = who.health
        if health.plight < Plight.APART:
            leaves = own.every(words.BREAKS_OFF)
            self.fresh[1 - who.side].ledger.applied.update(leaves)  # a vehicle is only a target
            health = health._replace(plight=Plight.APART if leaves else Plight.NONE)
        if who.side != turn:
            return {health: 1.0}
        model = self.fresh[who.side].models[who.group]
        fights_on = model.armour or "terminator" in model.keywords or words.FRENZIED in own
        if health.fire and not fights_on:
            step = Explanation("burning as its turn begins", "-", "no blows by it, or at it")
            self.fresh[1 - who.side].explain([step])
        found: dict[Health | None, float] = defaultdict(float)
        for now, chance in self.struggled(who._replace(health=health), stage).items():
            if now is None or not now.fire or now.plight is Plight.IN_STASIS:
                found[now] += chance
                continue
            tested = now if fights_on else now._replace(plight=max(now.plight, Plight.FLAILING))
            found[tested._replace(unlit=True, fire=())] += chance * (1 - BURNS_ON)
            for fate, p in self.units[who.side].fates(tested, HitResult(0, 0, now.fire)).items():
                found[fate] += chance * BURNS_ON * p
        return found

    def _as_ruled(self, who: Warrior) -> Warrior:
        """Drops what no rule asks about a model, so that like models are ruled on once."""
        left = who.health.left * bool(damaged_at(self.fresh[who.side].models[who.group]))
        plight = Plight.DAZZLED if who.health.plight is Plight.DAZZLED else Plight.NONE
        return who._replace(health=Health(left, plight=plight))

    def _losses_of(self, side: int, own: tuple[Warrior, ...]) -> Losses:
        unit, stages = self.units[side], self._stages[side]
        if len(stages) == 1:
            return stages[0]
        state = self.squads(side, own)
        now = unit.left(state), unit.slain(state), unit.damage(state)
        return next(lost for lost in stages if lost.are_met(*now))

    def _after(self, losses: tuple[Losses, ...]) -> list[Fighters]:
        later = []
        for side, own in enumerate(self.fresh):
            ledger = self._attritions[side].judged(own.ledger, Role.ATTACKER, losses[side])
            ledger = self._attritions[1 - side].judged(ledger, Role.TARGET, losses[1 - side])
            later.append(own.after(losses[side], losses[1 - side], ledger))
        return later

    def _find_duellist(self, who: Warrior, foe: Warrior, stage: Stage) -> Duellist:
        now = self._at(stage.losses)
        return now[who.side].fighter(who, now[foe.side], foe, first=stage.first)

    def _find_free_hits(self, who: Warrior, stage: Stage) -> Blow:
        return self._at(stage.losses)[who.side].free_hits(who, first=stage.first)
