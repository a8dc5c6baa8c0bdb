"""Resolves weapon lines against the target, in whatever state earlier attacks have left it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from mathhammer.model.dice import D3
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.attacks import attacks_made
from mathhammer.rules.classic.blows import IN_PERIL, TESTED
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting, Rolled
from mathhammer.rules.classic.hazard import Bearers, Overheating
from mathhammer.rules.classic.hit import Hits, Per, rolled_hits
from mathhammer.rules.classic.implied_rules import strikes_blows
from mathhammer.rules.classic.injury import tests_force
from mathhammer.rules.classic.markers import marker_hits, needs_ground
from mathhammer.rules.classic.parries import Parries
from mathhammer.rules.classic.passengers import NoEscape, at_passengers, explain_wreck, no_escape
from mathhammer.rules.classic.penetration import vehicle_pools
from mathhammer.rules.classic.psychic import PsychicTest, cast_force, cast_witchfire
from mathhammer.rules.classic.rolling import land_wounds, roll_hits
from mathhammer.rules.classic.shared_rolls import (
    SharedRoll,
    dares_to_fire,
    every_outcome,
    imposed_roll,
    shared_rolls_of,
)
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.classic.wound import WoundPool, wound_pools, wounds_per_hit
from mathhammer.rules.common.weapon_groups import WeaponGroup, check_attacks
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.casualties import Marking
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
        for nearest, counts in self.hits.orders:
            share = sum(chance for _, chance in counts)
            given = Hits(Per.LINE, tuple((zones, chance / share) for zones, chance in counts))
            pools = tuple(tuple(pool.going_to(nearest) for pool in own) for own in self.pools)
            found.append((share, self._replace(hits=given, pools=pools)))
        none = Hits(Per.LINE, (((0,) * len(self.pools), 1.0),))
        missed = self._replace(hits=none, pools=((),) * len(self.pools))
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
            pools.append(tuple(at_passengers(context, vehicle_pools(context, zone))))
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
        self.dares = dares_to_fire(context)
        self.is_stomp = context.stray == strays.STOMP
        self.drains, self.is_hot = tests_force(context), words.GETS_HOT in context.attack
        self.bleeds = words.HAEMORRHAGE in context.attack
        self.blinds = words.BLIND in context.attack
        self.line = (
            replace(line, count=1)
            if self.witchfire or self.is_stomp or (self.drains and context.is_marker)
            else line
        )
        if self.is_stomp:
            context.explain("Stomps", D3, "mean 2")
        self._setting, self._volley, self._outcomes = (
            setting,
            volley,
            every_outcome(self.shared_rolls),
        )
        self._counts_models = len(setting.target.models) > 1 or needs_ground(context)
        self.steps = [*dict.fromkeys(context.steps)]
        self._known = set(map(_gist, self.steps))
        self._attacks: dict[Standing, tuple[ClassicOdds, ...]] = {}
        self.first = self.against(setting.target.whole)[0]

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
        whole = self._setting.target.whole
        if standing.lost != whole.lost and _shape(attack) != _shape(self.first):
            return self._attack(standing._replace(lost=whole.lost), rolled)
        if standing == whole or standing.lost != whole.lost:
            when = str(standing.lost) + self._otherwise(rolled)
            for step in context.steps:
                if _gist(step) not in self._known:
                    self._known.add(_gist(step))
                    self.steps.append(replace(step, step=step.step + when))
        if standing != whole:
            attack = attack._replace(hits=attack.hits._replace(diagram=None))
        return attack

    def _otherwise(self, rolled: Rolled) -> str:
        if rolled == self._outcomes[0]:
            return ""
        usual = self._outcomes[0]._asdict()
        name = next(name for name, value in rolled._asdict().items() if value != usual[name])
        when, combat = _OTHERWISE.get(name, "on another roll"), self._setting.combat
        if name == "duel" and combat:
            duel = combat.duels[rolled.duel]
            duels = duel.is_fought and duel.own == self.line.holders[0][0]
            when = when if duels else "outside a challenge"
        return f", {when}"


def _gist(step: Explanation) -> tuple[str, str, str]:
    return step.step, step.roll, step.odds


def _shape(attack: ClassicOdds) -> tuple[Per, int]:
    """Returns what all the cases of one line must share, whatever its conditions say."""
    return attack.hits.per, len(attack.pools)


Volley = list[tuple[int, WeaponGroup, _Prepared]]  # each line with its place among the accounts


class Resolver:
    """Adds volleys to a Plan, and keeps what the aftermath needs of them."""

    def __init__(
        self, builder: PlanBuilder, setting: ClassicSetting, bearers: Callable[[int], Bearers]
    ) -> None:
        self.builder, self.setting, self._bearers = builder, setting, bearers
        self.accounts: list[WeaponSteps] = []
        self.aimed = False
        self.parries: Parries | None = None  # the target's
        self.imposed: tuple[str, ...] = ()  # the facts of Rolled that earlier dice decide
        self.blinding: Counter | None = None  # the hits that the target has yet to test for
        self._places: dict[Hashable, int] = {}
        self._numbers: dict[Hashable, int] = {}  # of the volleys of a fight
        self._shared_rolls: dict[Hashable, Counter] = {}
        self._this_round: Mapping[str, Counter] = {}
        self._forces: dict[Hashable, Counter] = {}  # by unit: 1 if its Force is active
        self._daring: dict[int, Counter] = {}  # by unit: 1 if it shoots into a combat
        self._risks: list[Overheating] = []
        self._attacks = 0

    def resolve(self, lines: Sequence[WeaponGroup]) -> None:
        """These lines all see the target as it stands now. Their wounds land in this order."""
        self.roll(self.prepare(lines))

    def prepare(self, lines: Sequence[WeaponGroup]) -> Volley:
        volley = [(line, self._prepared(line, lines)) for line in lines]
        return [(self._record(line, prepared), line, prepared) for line, prepared in volley]

    def hit(self, line: WeaponGroup, weapons: Counter, *steps: Explanation) -> None:
        """Resolves a stray line with so many `weapons`. The `steps` say what has set it off."""
        prepared = self._prepared(line, [line])
        prepared.steps = [*steps, *(step for step in prepared.steps if step.step != "attacks")]
        self._roll(prepared, weapons, self._look([prepared]), self._record(line, prepared))

    def cast_force(self, lines: Iterable[WeaponGroup], happens: Counter | None) -> None:
        """Each unit casts it once, if it has spent dice on any of these lines."""
        units = set()
        for line in (line for line in lines if line.lists(words.FORCE) and line.unit not in units):
            context = ClassicContext(self.setting, line)
            if not context.is_witchfire and (test := cast_force(context)):
                units.add(line.unit)
                self._forces[line.unit] = self._cast(line, happens, test, as_a_unit=True)

    def begin_round(self, rolled: Mapping[str, Counter]) -> None:
        """Shared dice are rolled afresh. Those that depend on both sides are `rolled` already."""
        self._this_round, self._shared_rolls = rolled, {}

    def take_risks(self) -> list[Overheating]:
        """Returns those of the lines that were rolled since this was last asked."""
        risks, self._risks = self._risks, []
        return risks

    def roll(self, lines: Volley) -> None:
        builder, volley = self.builder, [prepared for _, _, prepared in lines]
        look = self._look(volley)
        for at, line, prepared in lines:
            self._explain(at, prepared)
            weapons = builder.weapons(line)
            if prepared.dares is not None:
                dares = builder.roll(None, [odds.chance(prepared.dares)])
                dares = self._daring.setdefault(line.unit, dares)
                weapons = builder.roll(weapons, [odds.NOTHING, _ONE], dares)
            if prepared.is_hot:
                self._risks.append(self._overheating(line, prepared))
            if not (prepared.witchfire or prepared.is_stomp or prepared.drains):
                self._roll(prepared, weapons, look, at)
                continue
            # Each power, Stomp or force weapon is an attack of its own.
            times = odds.rolled(D3) if prepared.is_stomp else _ONE
            attacks = builder.roll(weapons, [times]) if prepared.is_stomp else weapons
            for turn in range(line.count * (len(times) - 1)):
                if turn and not self.setting.book.simultaneous_fire:
                    look = self._look([prepared] if prepared.is_stomp else volley)
                one = builder.roll(attacks, [_ONE], spend=True, most=1)
                if prepared.witchfire:
                    one = self._cast(line, one, prepared.witchfire, as_a_unit=False)
                self._roll(prepared, one, look, at)
                if prepared.drains:
                    self._after_force_test(line)

    def _prepared(self, line: WeaponGroup, volley: Sequence[WeaponGroup]) -> _Prepared:
        number = len(self.accounts)
        if self.setting.combat:  # where a volley may open no account
            number = self._numbers.setdefault(tuple(volley), len(self._numbers))
        return _Prepared(self.setting, line, number, self.imposed)

    def _record(self, line: WeaponGroup, prepared: _Prepared) -> int:
        attack = prepared.first
        key = line if self.setting.combat else object()  # rounds share an account
        if key in self._places:
            self._explain(self._places[key], prepared)
            return self._places[key]
        self._places[key] = len(self.accounts)
        self._attacks += line.count * (len(attack.shots) - 1)
        check_attacks(self._attacks)
        account = line.account(self.setting.ledger.edition, tuple(prepared.steps))
        self.accounts.append(replace(account, diagram=attack.hits.diagram))
        return self._places[key]

    def _explain(self, at: int, prepared: _Prepared) -> None:
        """Adds to an account the steps of a later round, or of the target's later losses."""
        steps = self.accounts[at].steps
        known, names = set(map(_gist, steps)), {step.step for step in steps}
        for step in (step for step in prepared.steps if _gist(step) not in known):
            later = replace(step, step=step.step + ", later" * (step.step in names))
            steps += (later,) * (_gist(later) not in known)
        self.accounts[at] = replace(self.accounts[at], steps=steps)

    def _overheating(self, line: WeaponGroup, prepared: _Prepared) -> Overheating:
        hits = prepared.first.hits
        fires = (prepared.witchfire.works if prepared.witchfire else 1) * (prepared.dares or 1)
        if fires < 1:
            return Overheating(line, odds.mixed((1 - fires, odds.NOTHING), (fires, hits.overheats)))
        left = self.builder.left(hits.single_rerolls[0]) if hits.guarded else None
        return Overheating(line, hits.overheats, hits.guarded, left)

    def _cast(
        self, line: WeaponGroup, psyker: Counter | None, test: PsychicTest, *, as_a_unit: bool
    ) -> Counter:
        """Returns 1 if the power works. A fight counts only its witchfires' tests."""
        builder, counts = self.builder, not (as_a_unit and self.setting.combat)
        perils = builder.roll(
            psyker, [odds.chance(test.perils)], tally=Tally("perils") if counts else None
        )
        each = (
            odds.share(test.works - test.both, 1 - test.perils),
            odds.share(test.both, test.perils),
        )
        works = builder.roll(psyker, each, perils, tally=Tally("manifested") if counts else None)
        self._bearers(line.unit).suffer_perils(line, perils, as_a_unit=as_a_unit)
        return works

    def _after_force_test(self, line: WeaponGroup) -> None:
        builder = self.builder
        perils = builder.read(TARGET, lambda state: int(IN_PERIL in state.marks))
        builder.strike(TARGET, builder.dice(1), Marking(cleared=frozenset((TESTED, IN_PERIL))))
        if not self.setting.combat:
            builder.roll(perils, [_ONE], tally=Tally("perils"))
        self._bearers(line.unit).suffer_perils(line, perils, as_a_unit=False)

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
        if prepared.dares is not None:
            each = max(len(attack.shots) - 1 for attack in attacks) if per is Per.SHOT else 1
            most = prepared.line.count * each if per is not Per.LINE else 1
            halves = [odds.collected(((n // 2, 0.5), (n - n // 2, 0.5))) for n in range(most + 1)]
            dice = weapons = builder.roll(None, halves, builder.roll(dice, [_ONE], most=most))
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
        rolled = self._this_round.get(shared.name)
        if shared.name == "force":
            rolled = self._forces.get(shared.shared_by)
        if rolled is not None:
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
