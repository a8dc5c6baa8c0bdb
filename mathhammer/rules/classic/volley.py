"""Resolves weapon lines against the target, in whatever state earlier attacks have left it."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from mathhammer.model.dice import D3
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.attacks import attacks_made
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting, Rolled
from mathhammer.rules.classic.hazard import Backlash, force_backlash
from mathhammer.rules.classic.hit import Hits, Per, rolled_hits
from mathhammer.rules.classic.implied_rules import strikes_blows
from mathhammer.rules.classic.injury import force_test
from mathhammer.rules.classic.markers import marker_hits, needs_ground
from mathhammer.rules.classic.parries import Parries
from mathhammer.rules.classic.passengers import NoEscape, explain_wreck, no_escape
from mathhammer.rules.classic.penetration import vehicle_pools
from mathhammer.rules.classic.psychic import PsychicTest, cast_force, cast_witchfire
from mathhammer.rules.classic.rolling import land_wounds, roll_hits
from mathhammer.rules.classic.shared_rolls import (
    SharedRoll,
    every_outcome,
    imposed_roll,
    shared_rolls_of,
)
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.classic.wound import WoundPool, wound_pools, wounds_per_hit
from mathhammer.rules.common.weapon_groups import WeaponGroup, check_attacks
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.planned import WeaponSteps

_ONE = odds.certain(1)
_OTHERWISE = {
    "duel": "in another challenge",
    "pinned": "at a pinned target",
    "weakened": "once it has lost Toughness",
    "blinds": "at a blinded target",
    "blinded": "when blinded",
}


class ClassicOdds(NamedTuple):
    """All the odds of one line, in one case."""

    shots: Odds  # of one weapon
    hits: Hits
    pools: tuple[tuple[WoundPool, ...], ...]  # by zone of a marker
    each: Odds = _ONE  # the wounds that one hit stands for
    inside: NoEscape | None = None

    def by_order(self) -> list[tuple[float, "ClassicOdds"]]:
        """With its chance, for each order in which the models may be nearest to a barrage."""
        found = []
        for nearest, hits in self.hits.orders:
            given = Hits.plain(Per.LINE, odds.mixed((1 / sum(hits), hits)))
            pools = (pool.going_to(nearest) for pool in self.pools[0])
            found.append((sum(hits), self._replace(hits=given, pools=(tuple(pools),))))
        missed = self._replace(hits=Hits.plain(Per.LINE, odds.NOTHING), pools=((),))
        return [(max(0, 1 - sum(p for p, _ in found)), missed), *found] if found else [(1, self)]


def attack_of(context: ClassicContext) -> ClassicOdds:
    shots = attacks_made(context)
    marker = context.is_marker or needs_ground(context)
    hits = marker_hits(context, shots) if marker else rolled_hits(context, shots)
    can_see = all(map(strikes_blows, context.models))
    if context.attack.has(words.BLIND, can_see, "the target has no Initiative"):
        context.explain("blinds, if it hits", "over Initiative", "one test for the unit")
    each, pools = wounds_per_hit(context), []
    for zone in range(len(hits.counts[0][0])):
        known = len(context.steps)
        if context.target.is_vehicle:
            pools.append(tuple(vehicle_pools(context, zone)))
        else:
            pools.append(tuple(wound_pools(context, hits.die, zone)))
        if zone:
            where = "off centre" if context.book.markers_drift else f"zone {zone + 1}"
            where = "beyond half range" if context.measures_melta else where
            steps, context.steps = context.steps[known:], context.steps[:known]
            context.adopt(steps, "on a 6" if context.stray == strays.STOMP else where)
    explain_wreck(context)
    return ClassicOdds(shots, hits, tuple(pools), each, no_escape(context, len(shots) - 1))


class _Prepared:
    """A line with its psychic test and its shared rolls, and its odds against any remnant."""

    def __init__(
        self, setting: ClassicSetting, line: WeaponGroup, volley: int, imposed: Sequence[str]
    ) -> None:
        context = ClassicContext(setting, line)
        self.witchfire = cast_witchfire(context) if context.is_witchfire else None
        self.force = None if self.witchfire else cast_force(context)
        self.shared_rolls = list(shared_rolls_of(context, self.witchfire, self.force))
        self.shared_rolls += (imposed_roll(name, setting.combat) for name in imposed)
        self.is_stomp = context.stray == strays.STOMP
        self.bleeds = words.HAEMORRHAGE in context.attack
        self.blinds = words.BLIND in context.attack
        self.line = replace(line, count=1) if self.witchfire or self.is_stomp else line
        if self.is_stomp:
            context.explain("Stomps", D3, "mean 2")
        self._setting, self._volley, self._outcomes = (
            setting,
            volley,
            every_outcome(self.shared_rolls),
        )
        self._counts_models = len(setting.target.models) > 1 or needs_ground(context)
        self._steps = dict.fromkeys(context.steps)
        self._attacks: dict[Standing, tuple[ClassicOdds, ...]] = {}
        self.first = self.against(setting.target.whole)[0]
        self.steps = tuple(self._steps)

    def against(self, standing: Standing) -> tuple[ClassicOdds, ...]:
        """For each way in which the shared rolls can fall."""
        if not self._counts_models:
            standing = standing._replace(left=self._setting.target.whole.left)
        if standing not in self._attacks:
            self._attacks[standing] = tuple(
                self._attack(standing, rolled) for rolled in self._outcomes
            )
        return self._attacks[standing]

    def _attack(self, standing: Standing, rolled: Rolled) -> ClassicOdds:
        context = ClassicContext(self._setting, self.line, standing, rolled, self._volley)
        attack = attack_of(context)
        known = {(step.step, step.roll, step.odds) for step in self._steps}
        for step in context.steps:
            if (step.step, step.roll, step.odds) not in known:
                known.add((step.step, step.roll, step.odds))
                self._steps[
                    step if rolled == self._outcomes[0] else self._otherwise(step, rolled)
                ] = None
        if standing != self._setting.target.whole:
            attack = attack._replace(hits=attack.hits._replace(diagram=None))
        return attack

    def _otherwise(self, step: Explanation, rolled: Rolled) -> Explanation:
        usual = self._outcomes[0]._asdict()
        name = next(name for name, value in rolled._asdict().items() if value != usual[name])
        when, combat = _OTHERWISE.get(name, "on another roll"), self._setting.combat
        if name == "duel" and combat:
            duel = combat.duels[rolled.duel]
            duels = duel.is_fought and duel.own == self.line.holders[0][0]
            when = when if duels else "outside a challenge"
        return replace(step, step=f"{step.step}, {when}")


Volley = list[tuple[int, WeaponGroup, _Prepared]]  # each line with its place among the accounts


class Resolver:
    """Adds volleys to a Plan, and keeps what the aftermath needs of them."""

    def __init__(self, builder: PlanBuilder, setting: ClassicSetting) -> None:
        self.builder, self.setting = builder, setting
        self.accounts: list[WeaponSteps] = []
        self.risks: list[Backlash] = []
        self.aimed = False
        self.parries: Parries | None = None  # the target's
        self.imposed: tuple[str, ...] = ()  # the facts of Rolled that earlier dice decide
        self.blinding: Counter | None = None  # the hits that the target has yet to test for
        self._places: dict[Hashable, int] = {}
        self._shared_rolls: dict[Hashable, Counter] = {}
        self._this_round: Mapping[str, Counter] = {}
        self._forces: set[int] = set()
        self._attacks = 0

    def resolve(self, lines: Sequence[WeaponGroup]) -> None:
        """These lines all see the target as it stands now. Their wounds land in this order."""
        self.roll(self.prepare(lines))

    def prepare(self, lines: Sequence[WeaponGroup]) -> Volley:
        volley = [(line, self._prepared(line)) for line in lines]
        return [(self._record(line, prepared), line, prepared) for line, prepared in volley]

    def hit(self, line: WeaponGroup, weapons: Counter, *steps: Explanation) -> None:
        """Resolves a stray line with so many `weapons`. The `steps` say what has set it off."""
        prepared = self._prepared(line)
        prepared.steps = (*steps, *(step for step in prepared.steps if step.step != "attacks"))
        self._roll(prepared, weapons, self._look([prepared]), self._record(line, prepared))

    def begin_round(self, rolled: Mapping[str, Counter]) -> None:
        """All but Force is rolled afresh. Those that depend on both sides are `rolled` already."""
        self._this_round = rolled
        self._shared_rolls = {
            shared: roll
            for shared, roll in self._shared_rolls.items()
            if isinstance(shared, SharedRoll) and shared.name == "force"
        }

    def roll(self, lines: Volley) -> None:
        builder, volley = self.builder, [prepared for _, _, prepared in lines]
        look = self._look(volley)
        for at, line, prepared in lines:
            weapons = builder.weapons(line)
            if not (prepared.witchfire or prepared.is_stomp):
                self._roll(prepared, weapons, look, at)
                continue
            # Each power or Stomp is an attack of its own.
            times = odds.rolled(D3) if prepared.is_stomp else _ONE
            attacks = builder.roll(weapons, [times]) if prepared.is_stomp else weapons
            for turn in range(line.count * (len(times) - 1)):
                if turn and not self.setting.book.simultaneous_fire:
                    look = self._look([prepared] if prepared.is_stomp else volley)
                one = builder.roll(attacks, [_ONE], spend=True, most=1)
                if prepared.witchfire:
                    one = self._cast(one, prepared.witchfire)
                self._roll(prepared, one, look, at)

    def _prepared(self, line: WeaponGroup) -> _Prepared:
        return _Prepared(self.setting, line, len(self.accounts), self.imposed)

    def _record(self, line: WeaponGroup, prepared: _Prepared) -> int:
        attack, cast = prepared.first, prepared.witchfire
        key = (line, prepared.steps) if self.setting.combat else object()  # rounds share an account
        if key in self._places:
            return self._places[key]
        self._places[key] = len(self.accounts)
        self._attacks += line.count * (len(attack.shots) - 1)
        check_attacks(self._attacks)
        account = line.account(self.setting.ledger.edition, prepared.steps)
        self.accounts.append(replace(account, diagram=attack.hits.diagram))
        fires = cast.works if cast else 1.0
        overheats = odds.mixed((1 - fires, odds.NOTHING), (fires, attack.hits.overheats))
        context = ClassicContext(self.setting, line)
        if not self.setting.combat and (test := force_test(context)):
            self.risks.append(test)
        if cast or words.GETS_HOT in context.attack:
            self.risks.append(Backlash(line, overheats, cast.perils if cast else 0.0))
        if prepared.force and line.unit not in self._forces:
            self._forces.add(line.unit)
            if not self.setting.combat:  # a fight's metrics are what befalls each side
                self._cast(self.builder.dice(1), prepared.force)
            self.risks.append(force_backlash(self.setting, line, prepared.force.perils))
        return self._places[key]

    def _cast(self, psyker: Counter, cast: PsychicTest) -> Counter:
        self.builder.roll(psyker, [odds.chance(cast.perils)], tally=Tally("perils"))
        return self.builder.roll(psyker, [odds.chance(cast.works)], tally=Tally("manifested"))

    def _look(self, volley: Sequence[_Prepared]) -> tuple[Case, list[Standing]]:
        """A case for each remnant of the target that makes a difference to these lines."""
        alike: dict[Hashable, Standing] = {}

        @cache
        def like(standing: Standing) -> Standing:
            attacks = (attack for line in volley for attack in line.against(standing))
            key = tuple((a.shots, a.hits.counts, a.hits.orders, a.pools, a.each) for a in attacks)
            return alike.setdefault(key, standing)

        def key_of(state: Any) -> Standing:
            return like(self.setting.target.standing(state))

        return self.builder.cases(TARGET, key_of)

    def _roll(
        self, prepared: _Prepared, weapons: Counter, look: tuple[Case, list[Standing]], line: int
    ) -> None:
        builder, (case, standings) = self.builder, look
        for shared in prepared.shared_rolls:
            case = self._with(case, shared)
        attacks = [attack for standing in standings for attack in prepared.against(standing)]
        if is_barrage := any(attack.hits.orders for attack in attacks):
            attacks, case = builder.picked([attack.by_order() for attack in attacks], case)
        self.aimed |= any(
            getattr(pool.blow, "quarry", None) is not None for a in attacks for pool in a.pools[0]
        )
        shots = builder.roll(
            weapons, [a.shots for a in attacks], case, tally=Tally("attacks", line)
        )
        per = attacks[0].hits.per
        dice = shots if per is Per.SHOT else weapons
        if per is Per.LINE:
            dice = builder.roll(weapons, [_ONE], most=1)
        rolls = [attack.hits for attack in attacks]
        if self.parries and any(roll.die for roll in rolls):
            (unparried,) = roll_hits(builder, dice, rolls, case, None)
            zones = [self.parries.turn(builder, unparried, rolls, case, Tally("hits", line))]
        else:
            zones = roll_hits(builder, dice, rolls, case, Tally("hits", line))
        self._beside_wounds(prepared, zones[0])
        if any(attack.each != _ONE for attack in attacks):
            zones = [builder.roll(hits, [a.each for a in attacks], case) for hits in zones]
        # These blows roll to wound for themselves, and so count their own wounds.
        own_count = self.setting.target.is_vehicle or prepared.bleeds
        tally = None if own_count else Tally("wounds", line)
        pools = [attack.pools for attack in attacks]
        if is_barrage:  # its many cases have few orders among them, which is all that matters now
            places = {each: at for at, each in enumerate(dict.fromkeys(pools))}
            case = builder.roll(None, [odds.certain(places[each]) for each in pools], case)
            pools = list(places)
        for zone, hits in enumerate(zones):
            land_wounds(builder, hits, [each[zone] for each in pools], case, tally, line)

    def _beside_wounds(self, prepared: _Prepared, hits: Counter) -> None:
        """Deals with what hits do by themselves: blinding, and reaching passengers."""
        builder, attack = self.builder, prepared.first
        if prepared.blinds:
            self.blinding = builder.roll(hits, [_ONE], into=self.blinding, most=1)
        if attack.inside:
            # A marker may count as two hits on the vehicle, and reaches those inside only once.
            each = 1 + self.setting.book.blasts_reach_passengers
            counts = range(each * attack.inside.count.most + 1)
            markers = builder.roll(None, [odds.certain(n // each) for n in counts], hits)
            builder.strike(TARGET, markers, attack.inside)

    def _with(self, case: Case, shared: SharedRoll) -> Case:
        """A case for each pair of an old case and an outcome."""
        builder, outcomes = self.builder, shared.outcomes
        if len(outcomes) == 1:
            return case
        if (rolled := self._this_round.get(shared.name)) is not None:
            values = range(len(shared.odds))
            each = [odds.certain(outcomes.index(n) if n in outcomes else 0) for n in values]
            outcome = builder.roll(None, each, rolled)
        elif shared in self._shared_rolls and shared.name != "focussed":
            outcome = self._shared_rolls[shared]
        else:
            outcome = builder.roll(None, [tuple(shared.odds[n] for n in outcomes)])
            self._shared_rolls[shared] = outcome
        if case is None:
            return outcome
        both = builder.roll(outcome, [_ONE])
        return builder.roll(case, [odds.certain(len(outcomes))], into=both)
