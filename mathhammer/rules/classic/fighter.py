"""One side of a fight: what is left of it, and the blows that it strikes at each step."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model, Profile
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import reach, strays
from mathhammer.rules.classic.attacks import parries_made
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting, Combat, Duel
from mathhammer.rules.classic.hazard import Backlash, harm_of, harms_by_holder
from mathhammer.rules.classic.hulls import Mishap
from mathhammer.rules.classic.implied_rules import given_to_all
from mathhammer.rules.classic.injury import force_test
from mathhammer.rules.classic.parries import Parries
from mathhammer.rules.classic.plights import Strikers, in_any_plight, in_mode
from mathhammer.rules.classic.selection import ClassicWeapons
from mathhammer.rules.classic.troops import EachModel, OneModel, has_wounded
from mathhammer.rules.classic.volley import Resolver, Volley
from mathhammer.rules.common import fighting
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.reach import engaged, note_reach
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, Armed, PlanBuilder

_ONE = odds.certain(1)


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
        self.steps: dict[int, dict[WeaponGroup, Strikers]] = {}  # by Initiative
        self._only_if: dict[WeaponGroup, Counter] = {}  # the lines that wait on the Pinning test
        self.duels: tuple[Duel, ...] = (Duel(),)  # as it sees those of this round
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

    def arm(
        self, imposed: Iterable[str], duels: tuple[Duel, ...], pinned: Counter | None, round_: int
    ) -> None:
        """Chooses its weapons for a round, of which the fight decides the `imposed` facts."""
        first_round, imposed, self.duels = not round_, tuple(imposed), duels
        assert self.setting.combat
        setting = self.setting._replace(combat=self.setting.combat._replace(duels=duels))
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
        champions = [*dict.fromkeys(duel.own for duel in duels if duel.own is not None)]
        apart = self.own.target.groups if self.own.target.squadron else champions
        lines = [part for own in armoury.volleys(melee=True) for part in self._apart(own, apart)]
        contexts = [ClassicContext(setting, line) for line in lines]
        self.contexts += contexts
        self._parries = [(c.line, count) for c in contexts if (count := parries_made(c))]
        if self.in_reach < self.own.target.size:
            note_reach(setting.ledger, self.in_reach)
            ranking = reach.best_armed(setting, 0, melee=True)
            self._ranking = [*dict.fromkeys((*champions, *ranking))]
        self.steps, self._only_if = {}, {}
        for line in lines:
            for way, only_if in self._if_pinned(armoury, line, pinned):
                plights = in_any_plight(setting, self.own, way, armoury.initiative(way))
                for step, each, strikers in plights:
                    self.steps.setdefault(step, {})[each] = strikers
                    self._only_if |= {} if only_if is None else {each: only_if}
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
        builder, lines, target = self.builder, self.steps[step], self.own.target

        def striking(state: Any) -> tuple[frozenset[int], tuple[int, ...]]:
            left = self._engaged(state)
            return self._fallen(state), tuple(
                sum(each * who.count(target, state, at, left[at]) for at, each in line.holders)
                for line, who in lines.items()
            )

        case, found = builder.cases(self.side, striking)

        def muster(fallen: frozenset[int], line: Armed) -> Counter:
            assert isinstance(line, WeaponGroup)
            at, strikes = [*lines].index(line), in_combat
            if line in self._only_if:
                strikes = builder.roll(in_combat, [odds.NOTHING, _ONE], self._only_if[line])
            counts = (min(each[at], line.count) * (lost == fallen) for lost, each in found)
            return builder.roll(strikes, list(map(odds.certain, counts)), case)

        return {fallen: partial(muster, fallen) for fallen, _ in found}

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
        fired = (line for line in self.steps[step] if not line.lists(words.CONCUSSED))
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

    def _engaged(self, state: Any) -> tuple[int, ...]:
        left = self.left(state)
        return engaged(left, self._ranking, self.in_reach) if self._ranking else left

    def _apart(self, lines: Iterable[WeaponGroup], groups: Container[int]) -> Iterator[WeaponGroup]:
        """Gives each of these groups lines of its own."""
        models = self.own.target.models
        for line in lines:
            for held in [held for held in line.holders if held[0] in groups]:
                count = models[held[0]].count * held[1]
                if count < line.count:
                    yield replace(line, count=count, holders=(held,))
                    others = tuple(other for other in line.holders if other != held)
                    line = replace(line, count=line.count - count, holders=others)
            yield line

    def _if_pinned(
        self, armoury: ClassicWeapons, line: WeaponGroup, pinned: Counter | None
    ) -> list[tuple[WeaponGroup, Counter | None]]:
        """Terrain does not slow a charge at a pinned unit. Each way has a 1 for when it holds."""
        if pinned is None:
            return [(line, None)]
        unslowed = in_mode(line, "at a pinned target", words.ASSAULT_GRENADES)
        if armoury.initiative(unslowed) == armoury.initiative(line):
            return [(line, None)]
        return [(line, self.builder.roll(None, [_ONE, odds.NOTHING], pinned)), (unslowed, pinned)]
