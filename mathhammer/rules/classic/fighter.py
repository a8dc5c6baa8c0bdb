"""One side of a fight: what is left of it, and the blows that it strikes at each step."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from mathhammer.model.dice import ONE
from mathhammer.model.effects import Effect
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model, Profile, Strength
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import reach, strays
from mathhammer.rules.classic.attacks import parries_made
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting, Combat
from mathhammer.rules.classic.hazard import Backlash, harm_of, harms_by_holder
from mathhammer.rules.classic.hulls import Mishap, VehicleState
from mathhammer.rules.classic.implied_rules import given_to_all, granting, is_wielded
from mathhammer.rules.classic.injury import force_test
from mathhammer.rules.classic.parries import Parries
from mathhammer.rules.classic.selection import ClassicWeapons
from mathhammer.rules.classic.troops import Dazed, EachModel, OneModel, has_wounded
from mathhammer.rules.classic.volley import Resolver, Volley
from mathhammer.rules.common import fighting
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.reach import engaged, note_reach
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, Armed, PlanBuilder

_HAMPERED = "stunned or immobilised"  # the mode of a walker's weapon when it has lost an attack
_DISARMED = "destroyed"  # and when the walker strikes without it
_CONCUSSED = Effect(words.CONCUSSED, words.CONCUSSED.phrase)


class _Strikers(NamedTuple):
    """Which of the models that hold a line strike with it."""

    hampered: bool | None = None  # if said, only the walkers that are, or that are not
    step: int = 0  # if said, a model that was dazed before this step is set apart
    dazed: bool = False  # they are those set apart
    disarmed: bool = False  # of walkers, those that have lost their melee weapon


class ClassicFighter:
    """`setting` is that of its blows in the first round, and `own` that of its enemy's."""

    def __init__(
        self, builder: PlanBuilder, side: Counter, setting: ClassicSetting, own: ClassicSetting
    ) -> None:
        self.builder, self.side, self.setting, self.own = builder, side, setting, own
        self.body = builder.bodies[side] = own.target.squadron or own.target.troops
        self.left: fighting.Left = own.target.left
        self.resolver = Resolver(builder, setting)
        self.contexts: list[ClassicContext] = []
        self.steps: dict[int, dict[WeaponGroup, _Strikers]] = {}  # by Initiative
        self.champion = own.target.champion
        most = setting.scenario.attacker.units[0].situation.models_in_reach
        self.in_reach = min(own.target.size, most or own.target.size)
        self._ranking: list[int] = []  # of its groups, if some models are out of reach
        self._armed = setting
        self._volleys: dict[tuple[int, frozenset[int]], Volley] = {}
        models = setting.scenario.attacker.models
        shared = [{a.kind for a in given_to_all(setting.book, model)} for model in models]
        self._givers = [  # the groups whose death costs the others a rule
            group
            for group, model in enumerate(models)
            if model.grants or shared[group] - set.intersection(*shared)
        ]
        self._parries: list[tuple[WeaponGroup, int]] = []
        self._hot_pistols: dict[WeaponGroup, Backlash] = {}

    def abilities(self, models: Iterable[Model]) -> ActiveAbilities:
        """Gathers those of some of its own models, with what the options give them."""
        held = list(self.setting.scenario.buffs)
        for model in models:  # a stat line keeps its offensive rules on its weapon
            held += (*model.abilities, *model.weapon_abilities)
        keywords = frozenset().union(*(model.keywords for model in self.setting.target.models))
        return ActiveAbilities(held, keywords | {"melee"}, self.setting.ledger)

    def enter_challenge(self, *, refuses: bool) -> None:
        assert self.setting.combat
        combat = self.setting.combat._replace(champion=self.champion, refuses=refuses)
        self.setting = self.setting._replace(combat=combat)

    def arm(self, imposed: Iterable[str], *, first_round: bool) -> None:
        """Chooses its weapons for a round, of which the fight decides the `imposed` facts."""
        setting, imposed = self.setting, tuple(imposed)
        assert setting.combat
        if not first_round:
            situation = replace(setting.scenario.situation, charged=False)
            setting = setting._replace(
                scenario=replace(setting.scenario, situation=situation),
                combat=setting.combat._replace(
                    first_round=False, was_charged=False, through_cover=False, after_losses=True
                ),
            )
        if not first_round and (setting, imposed) == (self._armed, self.resolver.imposed):
            return
        self.resolver.imposed = imposed
        armoury, self._armed, self._volleys = ClassicWeapons(setting), setting, {}
        lines = [part for own in armoury.volleys(melee=True) for part in self._champion_apart(own)]
        contexts = [ClassicContext(setting, line) for line in lines]
        self.contexts += contexts
        self._parries = [(c.line, count) for c in contexts if (count := parries_made(c))]
        if self.in_reach < self.own.target.size:
            note_reach(setting.ledger, self.in_reach)
            ranking, champion = (
                reach.best_armed(setting, 0, melee=True),
                setting.combat and setting.combat.champion,
            )
            self._ranking = sorted(ranking, key=lambda group: group != champion)
        self.steps = {}
        for line in lines:
            for step, each, strikers in self._in_any_state(line, armoury.initiative(line)):
                self.steps.setdefault(step, {})[each] = strikers
        for step in self.steps:
            self._volley(step, frozenset())
        risks, self.resolver.risks = self.resolver.risks, []
        self._hot_pistols |= {risk.line: risk for risk in risks if not risk.perils}
        self._suffer([risk for risk in risks if risk.perils], None)

    def parries(self, in_combat: Counter | None) -> Parries | None:
        if not self._parries:
            return None
        self.setting.ledger.note("Parries are spent on the first hits that the unit takes.")
        muster = fighting.survivors(self.builder, self.side, self._engaged, in_combat)
        left = self.builder.counter()
        for line, count in self._parries:
            self.builder.roll(muster(line), [odds.certain(count)], into=left)
        return Parries(left, sum(line.count * count for line, count in self._parries))

    def musters(
        self, step: int, in_combat: Counter | None
    ) -> dict[frozenset[int], fighting.Muster]:
        """Counts who can strike now, by whose rules they have lost. A trial has only one such."""
        losses = self.builder.cases(self.side, self._fallen)[1]
        return {fallen: self._muster(step, fallen, in_combat) for fallen in losses}

    def strike(
        self,
        step: int,
        musters: Mapping[frozenset[int], fighting.Muster],
        in_combat: Counter | None,
    ) -> None:
        for fallen, muster in musters.items():
            volley = self._volley(step, fallen)
            with self.builder.turn_of(self.side, muster):
                self.resolver.roll(volley)
        self.resolver.risks.clear()
        for line in self.steps[step] if self.setting.book.leadership_casts else ():
            if test := force_test(ClassicContext(self._armed, line)):
                with self.builder.turn_of(self.side, None):
                    perils = self.builder.read(TARGET, test.is_marked)
                self._harm_one(test, perils)
        fired = (line for line, strikers in self.steps[step].items() if not strikers.dazed)
        self._suffer([risk for line in fired if (risk := self._hot_pistols.get(line))], in_combat)

    def shoot(self, shots: Scenario, may_fire: Counter | None) -> ClassicSetting:
        """Fires its guns before the blows. Returns the setting of those shots."""
        setting = self.setting._replace(scenario=shots, combat=Combat(first_round=True))
        self.resolver.setting = setting
        volleys = ClassicWeapons(setting).volleys(melee=False)
        self.contexts += (ClassicContext(setting, line) for volley in volleys for line in volley)
        muster = fighting.survivors(self.builder, self.side, self.left, may_fire)
        with self.builder.turn_of(self.side, muster):
            for volley in volleys:
                self.resolver.resolve(volley)
        risks, self.resolver.risks = self.resolver.risks, []
        self._suffer(risks, may_fire)
        return setting

    def hit(self, profile: Profile, hits: Counter, *steps: Explanation, count: int = 1) -> None:
        """Deals the enemy stray `hits`, of which there are up to `count` at a time."""
        self.resolver.setting = self._armed
        line = strays.stray_line(profile, self.own.target.models[0], count)
        with self.builder.turn_of(self.side, None):
            self.resolver.hit(line, hits, *steps)

    def harm_each(
        self, costs: Mapping[int, Odds], happens: Counter | None, line: int | None = None
    ) -> None:
        """Each model of these groups rolls his own harm. It may be put down to an enemy `line`."""
        builder, target = self.builder, self.own.target
        if all(cost == odds.NOTHING for cost in costs.values()):
            return
        once = builder.roll(happens, [odds.certain(1)])
        if target.squadron:
            for group, cost in costs.items():
                case, left = builder.cases(self.side, self.left)
                vehicles = builder.roll(once, [odds.certain(each[group]) for each in left], case)
                builder.strike(self.side, builder.roll(vehicles, [cost]), Mishap(target.squadron))
            return
        is_first = builder.cases(self.side, has_wounded)[0] is None
        blow = EachModel(target.troops, tuple(costs.items()), is_first, line is not None)
        with builder.turn_of(TARGET if self.side == ATTACKER else ATTACKER, None):
            builder.strike(TARGET, once, blow, line)

    def _suffer(self, risks: Sequence[Backlash], happens: Counter | None) -> None:
        harms = harms_by_holder(self.setting, risks, self.own.target.as_written)
        self.harm_each({group: harm for (_, group), harm in harms.items()}, happens)
        for risk in (risk for risk in risks if risk.among):
            self._harm_one(risk, happens)

    def _harm_one(self, risk: Backlash, happens: Counter | None) -> None:
        builder, target = self.builder, self.own.target
        costs = tuple((g, harm_of(self.setting, target.as_written[g], risk)) for g in risk.among)
        once = builder.roll(happens, [odds.certain(1)])
        if target.squadron:  # only the nearest vehicle is ever damaged
            builder.strike(self.side, builder.roll(once, [costs[0][1]]), Mishap(target.squadron))
        else:
            is_first = builder.cases(self.side, has_wounded)[0] is None
            builder.strike(self.side, once, OneModel(target.troops, costs, is_first))

    def _fallen(self, state: Any) -> frozenset[int]:
        left = self.left(state)
        return frozenset(group for group in self._givers if any(left) and not left[group])

    def _volley(self, step: int, fallen: frozenset[int]) -> Volley:
        if (step, fallen) not in self._volleys:
            assert self._armed.combat
            combat = self._armed.combat._replace(fallen=fallen)
            self.resolver.setting = self._armed._replace(combat=combat)
            lines = [line for line in self.steps[step] if not fallen.issuperset(dict(line.holders))]
            with self.builder.turn_of(self.side, None):
                self._volleys[step, fallen] = self.resolver.prepare(lines)
        return self._volleys[step, fallen]

    def _muster(
        self, step: int, fallen: frozenset[int], in_combat: Counter | None
    ) -> fighting.Muster:
        lines = self.steps[step]
        musters = {
            strikers: fighting.survivors(
                self.builder, self.side, partial(self._count, strikers, fallen), in_combat
            )
            for strikers in dict.fromkeys(lines.values())
        }

        def muster(line: Armed) -> Counter:
            assert isinstance(line, WeaponGroup)
            return musters[lines[line]](line)

        return muster

    def _engaged(self, state: Any) -> tuple[int, ...]:
        left = self.left(state)
        return engaged(left, self._ranking, self.in_reach) if self._ranking else left

    def _count(self, strikers: _Strikers, fallen: frozenset[int], state: Any) -> tuple[int, ...]:
        left = self._engaged(state)
        if self._fallen(state) != fallen:
            return (0,) * len(left)
        if strikers.hampered is not None:
            return self._walkers(state, left, strikers)
        if not strikers.step:
            return left
        slow = {m.group for m in state.marks if isinstance(m, Dazed) and m.since > strikers.step}
        dazed = [min(count, group in slow) for group, count in enumerate(left)]
        return tuple(dazed if strikers.dazed else map(int.__sub__, left, dazed))

    def _champion_apart(self, lines: Iterable[WeaponGroup]) -> Iterator[WeaponGroup]:
        champion = self.setting.combat and self.setting.combat.champion
        for line in lines:
            each = next((n for holder, n in line.holders if holder == champion), 0)
            if 0 < each < line.count:
                others = tuple(held for held in line.holders if held[0] != champion)
                yield replace(line, count=each, holders=tuple({*line.holders} - {*others}))
                yield replace(line, count=line.count - each, holders=others)
            else:
                yield line

    def _in_any_state(
        self, line: WeaponGroup, step: int
    ) -> Iterator[tuple[int, WeaponGroup, _Strikers]]:
        """Yields the line with its step, and then what it becomes if its bearer is hurt."""
        if strays.stray_name(line.profile):
            yield step, line, _Strikers()
        elif "walker" in line.bearer.keywords and self.own.target.squadron:
            dice = line.profile.attacks or ONE
            fewer = dice._replace(plus=dice.plus - 1) if dice.plus > 1 else dice
            ways = [line]
            if any(vehicle.fist for vehicle in self.own.target.squadron.vehicles):
                ways.append(_in_mode(line, _DISARMED, strength=Strength(), ap=0, abilities=()))
            for way in ways:
                whole = _Strikers(hampered=False, disarmed=way is not line)
                yield step, way, whole
                yield step, _in_mode(way, _HAMPERED, attacks=fewer), whole._replace(hampered=True)
        elif step > 1 and line.bearer.wounds > 1 and self._may_be_dazed():
            yield step, line, _Strikers(step=step)
            yield (
                1,
                _in_mode(granting(line, _CONCUSSED), _CONCUSSED.text),
                _Strikers(step=step, dazed=True),
            )
        else:
            yield step, line, _Strikers()

    def _may_be_dazed(self) -> bool:
        is_at_risk = is_wielded(self.own.scenario, words.CONCUSSIVE)
        return is_at_risk and not self.own.target.squadron

    def _walkers(
        self, state: VehicleState, engaged: Sequence[int], strikers: _Strikers
    ) -> tuple[int, ...]:
        """Counts those of the `engaged` walkers of each group that are in this condition."""
        squadron = self.own.target.squadron
        assert squadron
        conditions: list[list[tuple[bool, bool]]] = [[] for _ in engaged]
        for at in range(state.wrecks, len(squadron.vehicles)):
            own = state if at == state.wrecks else VehicleState()
            hampered = own.stunned or own.immobilised or squadron.vehicles[at].immobilised
            conditions[squadron.groups[at]].append((hampered, own.disarmed))
        wanted = bool(strikers.hampered), strikers.disarmed
        return tuple(own[:n].count(wanted) for own, n in zip(conditions, engaged, strict=True))


def _in_mode(line: WeaponGroup, mode: str, **changes: Any) -> WeaponGroup:
    mode = ", ".join(filter(None, (line.profile.mode, mode)))
    return replace(line, profile=replace(line.profile, mode=mode, **changes))
