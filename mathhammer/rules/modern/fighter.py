"""One side of a fight: what is left of it, and its blows."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.conditions import MELEE_REACH, Circumstance, Condition
from mathhammer.model.effects import Effect, EffectKind, Role, Trait
from mathhammer.model.named_rules import Origin
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.model.units import Force, Weapon
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.results.remarks import Outdone
from mathhammer.rules.common import fighting
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.setup import target_abilities, target_without, without_stance
from mathhammer.rules.common.weapon_groups import damaged_at
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.fallen import still_attacking, watch, weapons_of
from mathhammer.rules.modern.hazard import roll_hazards
from mathhammer.rules.modern.mortal_wounds import BEFOREHAND, Moment, moment_of
from mathhammer.rules.modern.recovery import Recoveries, recover, standing_again
from mathhammer.rules.modern.sight import UnitStrength
from mathhammer.rules.modern.weapons import Arms
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import PlanBuilder
from mathhammer.rules.planning.casualties import Casualties


class _Remnant(Struct, frozen=True):
    """What is left of a side, as far as that changes its blows."""

    lapsed: frozenset[Effect]  # grants
    only_big: bool  # its leaders are alone, and monsters or vehicles, which Hazardous asks about
    damaged: tuple[int, int] | None  # the group of a Damaged model, and its profile's wounds
    unit_strength: UnitStrength

    def of(self, force: Force) -> Force:
        big = {"monster"} if self.only_big else set()
        models = [
            replace(
                model.without(self.lapsed),
                keywords=model.keywords if model.is_character else model.keywords | big,
                wounds_left=None,
            )
            for model in force.models
        ]
        return fighting.with_models(force, models)

    def with_damaged(self, force: Force) -> Force:
        """A Damaged model that has fellows comes last, as a kind of its own."""
        if self.damaged is None:
            return force
        (group, left), models = self.damaged, list(force.models)
        hurt = replace(models[group], count=1, wounds_left=left)
        at = group if models[group].count == 1 else len(models)
        models[at : at + 1] = [hurt]
        return fighting.with_models(force, models)


class Fighter:
    """`own` is this side as the target of the attack that is made `against` it."""

    def __init__(
        self, builder: PlanBuilder, side: Counter, attack: Attack, against: Attack
    ) -> None:
        self.side, self.attack, self._builder = side, attack, builder
        self.own, self._asked = against.target, attack.asked_of(0)
        self._defences = against.scenario.target_buffs
        attack.bearers = Bearers(attack.scenario.attacker, given=self._defences)
        self._armed: dict[Scenario, tuple[Attack, Arms]] = {}
        self._by_state: dict[Casualties, _Remnant | None] = {}

    def shared_abilities(self, distance: float = MELEE_REACH) -> ActiveAbilities:
        return fighting.shared_abilities(self.attack.scenario, self.attack.ledger, distance)

    def watch(self, groups: Sequence[int]) -> Callable[[], Counter]:
        """Returns what counts the models that these groups lose from now on."""
        return watch(self._builder, self.side, self.own.ranks, groups)

    def recover(self, recoveries: Recoveries, enemy: "Fighter") -> None:
        recover(self._builder, self.side, recoveries, enemy.attack.ledger)

    def shoot(self, shots: Scenario, enemy: "Fighter") -> None:
        option = "overwatch" if shots.situation.overwatch else "shoot"
        if "ranged" not in shots.attacker.weapon_kinds:
            self.attack.ledger.ignore(option, f"{shots.attacker.name} has no ranged weapons")
            return
        shots = replace(shots, attacker=fighting.with_guns_only(shots.attacker))
        if option == "shoot":
            if any(effect.kind is words.SMITE for effect in shots.effects):
                for attack, arms, _ in self._remnants(shots, None):
                    attack.cast(self._builder, arms)
            self._deal_outright(shots, None, *BEFOREHAND)
        theirs, ours = (
            enemy.watch_the_shot(self, replace(shots.situation, cover=False)),
            self.watch_the_shot(enemy, shots.situation),
        )
        self._attack(shots, None)
        if option == "shoot":
            self._deal_outright(shots, None, Moment.AFTERWARDS)
        ours()
        theirs()

    def has_mortal_wounds(self, *moments: Moment) -> bool:
        """Says whether any are yet to be dealt at these moments."""
        scenario = self.attack.scenario
        own = (e for m in scenario.attacker.models for e in m.abilities + m.weapon_abilities)
        left = (e for e in (*own, *scenario.buffs) if e.mortals and (0, e) not in self.attack.dealt)
        return any(moment_of(effect) in moments for effect in left)

    def deal_mortal_wounds(self, in_combat: Counter | None, round_: int, moment: Moment) -> None:
        self._deal_outright(self._in_round(round_, False), in_combat, moment)

    def begin_round(self) -> None:
        """A named rule for melee deals its mortal wounds in every round, unless it has a switch."""
        rules = (each.rule for each in self.attack.scenario.attacker.rules)
        once = {"", *(rule.name for rule in rules if rule.origin is Origin.STRATAGEM)}
        melee = Condition.of(Circumstance.MELEE)
        for unit, effect in list(self.attack.dealt):
            has_switch = any(each.is_unknowable and not each.negated for each in effect.conditions)
            if melee in effect.conditions and not (has_switch or effect.source.rule in once):
                self.attack.dealt.remove((unit, effect))

    def strike(self, in_combat: Counter | None, round_: int, *, at_a_charger: bool) -> None:
        self.deal_mortal_wounds(in_combat, round_, Moment.FIGHTING)
        self.attack.hits.clear()
        self._attack(self._in_round(round_, at_a_charger), in_combat)

    def watch_the_fallen(
        self, enemy: "Fighter", round_: int, *, at_a_charger: bool
    ) -> Callable[[], None]:
        """Returns what has the models that are slain from now on fight on death."""
        return self._watch_for(words.FIGHT_ON_DEATH, enemy, self._in_round(round_, at_a_charger))

    def watch_the_shot(self, enemy: "Fighter", distance: Situation) -> Callable[[], None]:
        """Returns what has them shoot on death. They count as having moved."""
        blows, given = self.attack.scenario, Situation(range=distance.range)
        shots = replace(
            blows,
            attacker=fighting.with_guns_only(without_stance(blows.attacker)),
            situation=replace(given, half_range=distance.half_range, cover=distance.cover),
        )
        is_armed = "ranged" in shots.attacker.weapon_kinds
        return self._watch_for(words.SHOOT_ON_DEATH, enemy, shots) if is_armed else lambda: None

    def _watch_for(
        self, kind: EffectKind, enemy: "Fighter", scenario: Scenario
    ) -> Callable[[], None]:
        builder, own = self._builder, self.own
        needs: dict[int, Effect] = {}
        for effect, groups in sorted(own.having(kind).items(), key=lambda e: -e[0].number):
            outdone = {needs[group] for group in groups if group in needs}
            needs |= dict.fromkeys(groups, effect)
            for worse in outdone:
                enemy.attack.ledger.pass_over(worse, Outdone(effect))
        slain = {group: self.watch([group]) for group in needs}

        def attack_on_death() -> None:
            if not needs or not (remnant := self._remnant(own.ranks.start)):
                return
            enemy.attack.ledger.applied.update(needs.values())
            if kind.role is Role.EITHER:
                self.attack.ledger.applied.update(needs.values())
            # A lone model attacks as if it had 1 wound left.
            unhurt = own.having(words.UNHURT_ON_DEATH)
            enemy.attack.ledger.applied.update(unhurt)
            hurt = (g for g in needs if not any(g in groups for groups in unhurt.values()))
            lone = (g for g in hurt if own.ranks.counts[g] == 1 and damaged_at(own.models[g]))
            remnant = replace(remnant, damaged=next(((group, 1) for group in lone), None))
            attack, arms = self._arm(scenario, remnant)
            fallen = still_attacking(builder, needs, slain)
            survivors = self._survivors(fallen) if scenario.situation.melee else {}
            # Those that may survive by it strike apart, so that the kills are known to be theirs.
            rest = {group: count for group, count in fallen.items() if group not in survivors}
            for models in filter(None, (rest, *({group: fallen[group]} for group in survivors))):
                lines = [e for e in arms.weapons if not models.keys().isdisjoint(dict(e.holders))]
                kills = enemy.watch(enemy.own.whole) if models is not rest else None
                with builder.turn_of(self.side, weapons_of(builder, models)):
                    attack.resolve(builder, 0, replace(arms, weapons=lines), remnant.unit_strength)
                    if not scenario.situation.melee:
                        attack.take_risks()  # the tests for these shots are passed
                    attack.suffer_hazards(builder)
                for group in models if kills else ():
                    assert kills
                    once = builder.roll(kills(), [odds.certain(1)], most=1)
                    builder.strike(self.side, once, standing_again(own, group, survivors[group]))
                    enemy.attack.ledger.apply(survivors[group])

        return attack_on_death

    def _survivors(self, groups: Collection[int]) -> dict[int, Effect]:
        having = self.own.having(words.SURVIVES_ON_A_KILL).items()
        return {group: effect for effect, own in having for group in own if group in groups}

    def _in_round(self, round_: int, at_a_charger: bool) -> Scenario:
        scenario = self.attack.scenario
        if round_:
            scenario = replace(
                scenario,
                attacker=fighting.with_weapons(scenario.attacker, _lasts),
                situation=replace(scenario.situation, charged=False),
            )
        elif at_a_charger:  # Heavy Cover is for models that did not charge
            lost = {a for a in target_abilities(scenario) if a.kind is words.HEAVY_COVER}
            for effect in lost:
                self.attack.ledger.pass_over(effect, "the unit charged")
            scenario = target_without(scenario, lost) if lost else scenario
        return scenario

    def _deal_outright(self, scenario: Scenario, able: Counter | None, *moments: Moment) -> None:
        if self.has_mortal_wounds(*moments):
            dealt = set(self.attack.dealt)
            for attack, arms, unit_strength in self._remnants(scenario, able):
                attack.deal_mortal_wounds(self._builder, 0, arms, moments, unit_strength, dealt)

    def _attack(self, scenario: Scenario, able: Counter | None) -> None:
        with self._builder.turn_of(self.side, None):
            self.attack.refresh_reserves(self._builder)
        if any(Trait.HARMS_ITS_UNIT in effect.kind.traits for effect in scenario.effects):
            for attack, arms, _ in self._remnants(scenario, able):
                before = attack.harm_before(0, arms)
                roll_hazards(self._builder, None, attack.bearers, before, attack.ledger)
        for attack, arms, unit_strength in self._remnants(scenario, able):
            attack.resolve(self._builder, 0, arms, unit_strength)
            attack.suffer_hazards(self._builder)

    def _remnants(
        self, scenario: Scenario, able: Counter | None
    ) -> Iterator[tuple[Attack, Arms, UnitStrength]]:
        """Gives each its turn. In any one trial, one at most has any dice."""
        builder = self._builder
        case, destroyed = builder.cases(Counter(1 - self.side), self.attack.target.ranks.destroyed)
        if case is not None:
            able = builder.roll(able, [odds.chance(not gone) for gone in destroyed], case)
        turns = [
            (remnant, fighting.survivors(builder, self.side, partial(self._left_as, remnant), able))
            for remnant in builder.cases(self.side, self._remnant)[1]
            if remnant is not None
        ]
        for remnant, muster in turns:
            with builder.turn_of(self.side, muster):
                yield *self._arm(scenario, remnant), remnant.unit_strength

    def _arm(self, scenario: Scenario, remnant: _Remnant) -> tuple[Attack, Arms]:
        force = remnant.of(scenario.attacker)
        scenario = replace(scenario, attacker=remnant.with_damaged(force))
        if scenario not in self._armed:
            attack = self.attack.again(scenario)
            attack.bearers = Bearers(force, self.attack.scenario.attacker, self._defences)
            self._armed[scenario] = attack, attack.arms(scenario.situation.melee)[0]
        return self._armed[scenario]

    def _remnant(self, state: Casualties) -> _Remnant | None:
        if state not in self._by_state:
            self._by_state[state] = self._new_remnant(state)
        return self._by_state[state]

    def _new_remnant(self, state: Casualties) -> _Remnant | None:
        own = self.own
        if own.ranks.destroyed(state):
            return None
        standing = own.standing(state)
        big = own.leader is not None and standing[0] >= own.leader
        big = big and all(model.is_monster_or_vehicle for model in own.models[own.leader :])
        unit_strength = own.unit_strength(state, self._asked)
        return _Remnant(
            own.lapsed(standing, Role.ATTACKER), big, self._damaged(state), unit_strength
        )

    def _damaged(self, state: Casualties) -> tuple[int, int] | None:
        for group, model in enumerate(self.attack.scenario.attacker.models):
            left = self.own.ranks.wounds_left(state, group)
            if 0 < left < model.wounds and (reached := [n for n in damaged_at(model) if left <= n]):
                return group, min(reached)
        return None

    def _left_as(self, remnant: _Remnant, state: Casualties) -> tuple[int, ...]:
        """Counts the models that stand, or none if the side is another remnant."""
        left = list(self.own.ranks.left(state))
        if remnant.damaged and self.own.ranks.counts[group := remnant.damaged[0]] > 1:
            left[group] -= 1
            left.append(1)
        is_it = self._remnant(state) == remnant
        return tuple(count * is_it for count in left)


def _lasts(weapon: Weapon) -> bool:
    """Says whether a weapon can still be used after the first round."""
    return not any(
        a.kind is words.ONE_SHOT for p in weapon.profiles if p.melee for a in p.abilities
    )
