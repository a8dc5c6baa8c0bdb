"""Resolves weapon lines against the target, in whatever state earlier attacks have left it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from mathhammer.model.dice import D3
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic.blows import IN_PERIL, TESTED
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.hazard import Bearers, Overheating
from mathhammer.rules.classic.hit import Per
from mathhammer.rules.classic.line_odds import PreparedLine, gist
from mathhammer.rules.classic.parries import Parries
from mathhammer.rules.classic.psychic import PsychicTest, cast_force
from mathhammer.rules.classic.rolling import land_wounds, roll_hits
from mathhammer.rules.classic.shared_rolls import (
    SharedRoll,
)
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.common.weapon_groups import WeaponGroup, check_attacks
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case, PlanBuilder
from mathhammer.rules.planning.casualties import Marking
from mathhammer.rules.planning.planned import WeaponSteps

_ONE = odds.certain(1)

Volley = list[tuple[int, WeaponGroup, PreparedLine]]  # each line with its place among the accounts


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

    def _prepared(self, line: WeaponGroup, volley: Sequence[WeaponGroup]) -> PreparedLine:
        number = len(self.accounts)
        if self.setting.combat:  # where a volley may open no account
            number = self._numbers.setdefault(tuple(volley), len(self._numbers))
        return PreparedLine(self.setting, line, number, self.imposed)

    def _record(self, line: WeaponGroup, prepared: PreparedLine) -> int:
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

    def _explain(self, at: int, prepared: PreparedLine) -> None:
        """Adds to an account the steps of a later round, or of the target's later losses."""
        steps = self.accounts[at].steps
        known, names = set(map(gist, steps)), {step.step for step in steps}
        for step in (step for step in prepared.steps if gist(step) not in known):
            later = replace(step, step=step.step + ", later" * (step.step in names))
            steps += (later,) * (gist(later) not in known)
        self.accounts[at] = replace(self.accounts[at], steps=steps)

    def _overheating(self, line: WeaponGroup, prepared: PreparedLine) -> Overheating:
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

    def _look(self, volley: Sequence[PreparedLine]) -> tuple[Case, list[Standing]]:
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
        self, prepared: PreparedLine, weapons: Counter, look: tuple[Case, list[Standing]], line: int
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

    def _beside_wounds(self, prepared: PreparedLine, hits: Counter) -> None:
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
