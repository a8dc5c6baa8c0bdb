"""One side of a fight: what is left of it, and the blows that it strikes at each step."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from mathhammer.model.effects import Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model, Profile
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import reach, strays
from mathhammer.rules.classic.attacks import parries_made
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting, Combat, Duel
from mathhammer.rules.classic.hazard import Bearers
from mathhammer.rules.classic.implied_rules import given_to_all, in_mode, is_wielded
from mathhammer.rules.classic.parries import Parries
from mathhammer.rules.classic.plights import Strikers, variants
from mathhammer.rules.classic.selection import ClassicWeapons
from mathhammer.rules.classic.troops import EachModel, Harm, has_wounded
from mathhammer.rules.classic.volley import Resolver, Volley
from mathhammer.rules.common import fighting
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.losses import NO_LOSSES, Losses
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
        self._bearers = Bearers(builder, setting, own.target.as_written, own.target.troops, own)
        self.resolver = Resolver(builder, setting, lambda _: self._bearers)
        self._surging = frozenset[int]()  # the groups that may be in a Warp Surge
        self.contexts: list[ClassicContext] = []
        self.steps: dict[int, dict[WeaponGroup, Strikers]] = {}  # by Initiative
        self._only_if: dict[WeaponGroup, Counter] = {}  # the lines that wait on the Pinning test
        self.duels: tuple[Duel, ...] = (Duel(),)  # as it sees those of this round
        most = setting.scenario.attacker.units[0].situation.models_in_reach
        self.in_reach = min(own.target.size, most or own.target.size)
        self._ranking: list[int] = []  # of its groups, if some models are out of reach
        self._armed = setting
        self._volleys: dict[tuple[int, Losses], Volley] = {}
        models = setting.scenario.attacker.models
        shared = [{a.kind for a in given_to_all(setting.book, model)} for model in models]
        self._givers = [  # the groups whose death costs the others a rule
            group
            for group, model in enumerate(models)
            if model.grants or shared[group] - set.intersection(*shared)
        ]
        self._parries: list[tuple[WeaponGroup, int]] = []

    def abilities(self, models: Iterable[Model]) -> ActiveAbilities:
        """Gathers those of some of its own models, with what the options give them."""
        held = list(self.setting.scenario.buffs)
        for model in models:  # a stat line keeps its offensive rules on its weapon
            held += (*model.abilities, *model.weapon_abilities)
        keywords = frozenset().union(*(model.keywords for model in self.setting.target.models))
        return ActiveAbilities(held, keywords | {"melee"}, self.setting.ledger, Role.ATTACKER)

    def cast_force(self, in_combat: Counter | None) -> None:
        if is_wielded(self.setting.scenario, words.FORCE):
            self.resolver.setting = self.setting
            volleys = ClassicWeapons(self.setting).volleys(melee=True)
            with self.builder.turn_of(self.side, None):
                self.resolver.cast_force([line for own in volleys for line in own], in_combat)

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
        with self.builder.turn_of(self.side, None):
            surging = self._bearers.surging()
        before = self._armed, self.resolver.imposed, self._surging
        if not first_round and (setting, imposed, surging) == before:
            return
        self.resolver.imposed, self._surging = imposed, surging
        if surging and setting.target.is_vehicle:
            setting.ledger.note("A psyker in a Warp Surge makes no Smash Attack.")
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
                initiative = armoury.initiative(way)
                for step, each, who in variants(setting, self.own, way, initiative, surging):
                    self.steps.setdefault(step, {})[each] = who
                    self._only_if |= {} if only_if is None else {each: only_if}
        for step in self.steps:
            self._volley(step, NO_LOSSES)

    def parries(self, in_combat: Counter | None) -> Parries | None:
        if not self._parries:
            return None
        self.setting.ledger.note("Parries are spent on the first hits that the unit takes.")
        muster = fighting.survivors(self.builder, self.side, self._engaged, in_combat)
        left = self.builder.counter()
        for line, count in self._parries:
            self.builder.roll(muster(line), [odds.certain(count)], into=left)
        return Parries(left, sum(line.count * count for line, count in self._parries))

    def musters(self, step: int, in_combat: Counter | None) -> dict[Losses, fighting.Muster]:
        """Counts who can strike now, by whose rules they have lost. A trial has only one such."""
        builder, lines = self.builder, self.steps[step]

        def striking(state: Any) -> tuple[Losses, tuple[int, ...]]:
            left = self._engaged(state)
            return self._fallen(state), tuple(
                who.weapons(line, self.body, state, left) for line, who in lines.items()
            )

        case, found = builder.cases(self.side, striking)

        def muster(fallen: Losses, line: Armed) -> Counter:
            assert isinstance(line, WeaponGroup)
            at, strikes = [*lines].index(line), in_combat
            if line in self._only_if:
                strikes = builder.roll(in_combat, [odds.NOTHING, _ONE], self._only_if[line])
            counts = (each[at] * (lost == fallen) for lost, each in found)
            return builder.roll(strikes, list(map(odds.certain, counts)), case)

        return {fallen: partial(muster, fallen) for fallen, _ in found}

    def strike(
        self,
        step: int,
        musters: Mapping[Losses, fighting.Muster],
        in_combat: Counter | None,
    ) -> None:
        for fallen, muster in musters.items():
            volley = self._volley(step, fallen)
            with self.builder.turn_of(self.side, muster):
                self.resolver.roll(volley)
        self._overheat(in_combat)

    def shoot(self, shots: Scenario, may_fire: Counter | None) -> ClassicSetting:
        """Fires its guns before the blows. Returns the setting of those shots."""
        setting = self.setting._replace(scenario=shots, combat=Combat(first_round=True))
        self.resolver.setting = setting
        volleys = ClassicWeapons(setting).volleys(melee=False)
        self.contexts += (ClassicContext(setting, line) for volley in volleys for line in volley)

        def muster(line: Armed) -> Counter:  # Perils may slay those who have yet to fire
            return fighting.survivors(self.builder, ATTACKER, self.left, may_fire)(line)

        with self.builder.turn_of(self.side, muster):
            for volley in volleys:
                self.resolver.resolve(volley)
        self._overheat(may_fire)
        return setting

    def hit(self, profile: Profile, hits: Counter, *steps: Explanation, count: int = 1) -> None:
        """Deals the enemy stray `hits`, of which there are up to `count` at a time."""
        self.resolver.setting = self._armed
        line = strays.stray_line(profile, self.own.target.models[0], count)
        with self.builder.turn_of(self.side, None):
            self.resolver.hit(line, hits, *steps)

    def harm_each(self, harms: Sequence[Harm], happens: Counter | None, line: int) -> None:
        """Each model of these groups rolls his own harm, which is put down to an enemy `line`."""
        builder, target = self.builder, self.own.target
        if target.squadron:
            with builder.turn_of(self.side, None):
                self._bearers.harm_each(harms, happens)
        elif harms:
            is_first = builder.cases(self.side, has_wounded)[0] is None
            blow = EachModel(target.troops, tuple(harms), is_first, is_counted=True)
            with builder.turn_of(TARGET if self.side == ATTACKER else ATTACKER, None):
                builder.strike(TARGET, builder.roll(happens, [_ONE]), blow, line)

    def _overheat(self, happens: Counter | None) -> None:
        """Each gun overheats once, however many variants of its line there are."""
        fired = (
            risk for risk in self.resolver.take_risks() if not risk.line.lists(words.CONCUSSED)
        )
        risks = {(risk.line.profile.weapon, risk.line.holders): risk for risk in fired}
        with self.builder.turn_of(self.side, None):
            self._bearers.overheat(risks.values(), happens)

    def _fallen(self, state: Any) -> Losses:
        """Returns those of its losses that change how the rest strike."""
        if not any(left := self.left(state)):
            return NO_LOSSES
        lost = self.own.target.losses(state)
        return replace(lost, gone=lost.gone.union(g for g in self._givers if not left[g]))

    def _volley(self, step: int, fallen: Losses) -> Volley:
        if (step, fallen) not in self._volleys:
            assert self._armed.combat
            combat = self._armed.combat._replace(fallen=fallen.gone)
            ledger = self.own.target.attrition.judged(self._armed.ledger, Role.ATTACKER, fallen)
            self.resolver.setting = self._armed._replace(combat=combat, ledger=ledger)
            lines = [each for each in self.steps[step] if dict(each.holders).keys() - fallen.gone]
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
