"""One side's attacks on the other: a unit at a time, and each of its pools in turn."""

from collections.abc import Hashable, Iterator, Sequence, Set
from copy import copy

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.model.effects import Effect
from mathhammer.model.scenario import Scenario
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common import fighting
from mathhammer.rules.common.bearers import Bearers
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.setup import omit_ground
from mathhammer.rules.common.weapon_choice import choose_lines
from mathhammer.rules.common.weapon_groups import WeaponGroup, check_attacks
from mathhammer.rules.modern import shorthands
from mathhammer.rules.modern.context import AttackContext, Setting
from mathhammer.rules.modern.edition_rules import EditionRules, Mortals
from mathhammer.rules.modern.hazard import Risk, risk_of, roll_hazards
from mathhammer.rules.modern.line_odds import with_changes
from mathhammer.rules.modern.morale import report_morale
from mathhammer.rules.modern.mortal_wounds import deal_mortal_wounds, dealers
from mathhammer.rules.modern.pool import AFTER_LOSSES, Pool
from mathhammer.rules.modern.reserves import Reserves
from mathhammer.rules.modern.rolling import HeldBack, PoolRoller
from mathhammer.rules.modern.selected_target import TargetAtSelection
from mathhammer.rules.modern.smite import cast_smite
from mathhammer.rules.modern.target import Standing, Target, UnitStrength
from mathhammer.rules.modern.weapons import ModernWeapons
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Marking
from mathhammer.rules.planning.planned import WeaponSteps


class Attack:
    def __init__(
        self, book: EditionRules, scenario: Scenario, ledger: Ledger, *, in_a_fight: bool = False
    ) -> None:
        self.book, self.ledger = book, ledger
        self.accounts: list[WeaponSteps] = []
        self.reserves = Reserves(ledger.choices, in_a_fight=in_a_fight)
        self._risks: dict[Hashable, Risk] = {}
        self.dealt: set[tuple[int, Effect]] = set()  # mortal wounds outright, by unit
        self._casts: list[int] = []
        self._face(scenario)

    def again(self, scenario: Scenario) -> "Attack":
        """The same two sides in another situation, adding to the same accounts."""
        attack = copy(self)
        attack._face(scenario)
        return attack

    def _face(self, scenario: Scenario) -> None:
        self.scenario, self.bearers = scenario, Bearers(scenario.attacker)
        self.target = target = Target.of(scenario, self.book)
        self._settings = []
        for at, unit in enumerate(scenario.attacker.units):
            unit_strength = UnitStrength()
            if target.asked:
                own = Target(unit, self.book, target.asked)
                unit_strength = own.unit_strength(own.ranks.start, with_keywords=True)
            self._settings.append(
                Setting(self.book, scenario.situation_of(at), unit_strength, target, self.ledger)
            )

    def lines(self, melee: bool, *, alone: bool = True) -> list[list[WeaponGroup]]:
        """Those that attack, by unit. Unless this phase is `alone`, the other's are not missed."""
        rules = ModernWeapons(self.scenario, self._settings)
        return choose_lines(self.scenario, melee, rules, self.ledger, alone=alone)

    def cast(self, builder: PlanBuilder, lines: Sequence[WeaponGroup]) -> None:
        """Cast the psychic powers, which come before shooting."""
        for line in filter(self._is_power, lines):
            earlier = sum(self._casts)
            if earlier + line.count > limits.WEAPON_LINES:
                raise TooLargeError(f"one attack can have {limits.WEAPON_LINES} casts at most.")
            self._casts.append(line.count)
            context = AttackContext(self._settings[line.unit], line, self.target.whole)
            self.accounts.append(
                cast_smite(builder, context, self.bearers, earlier, len(self.accounts))
            )

    def without_powers(self, lines: Sequence[WeaponGroup]) -> list[WeaponGroup]:
        return [line for line in lines if not self._is_power(line)]

    def _is_power(self, line: WeaponGroup) -> bool:
        return self.scenario.edition in words.SMITE.meanings and line.lists(words.SMITE)

    def deal_mortal_wounds(
        self,
        builder: PlanBuilder,
        unit: int,
        lines: Sequence[WeaponGroup],
        melee: bool,
        own: UnitStrength | None = None,
        dealt: Set[tuple[int, Effect]] | None = None,
    ) -> None:
        """Those that the unit deals outright, before it attacks, unless already `dealt`."""
        for effect, line in dealers(self.scenario, unit, lines, melee):
            if (unit, effect) in (self.dealt if dealt is None else dealt):
                continue
            row = len(self.accounts)
            for setting, selected in self._stages(builder, self._setting(unit, own), (), False):
                contexts = [AttackContext(setting, line, each) for each in selected.standings]
                holds = [
                    applies and any(held == effect for _, held in context.attack)
                    for applies, context in zip(selected.applies, contexts, strict=True)
                ]
                if any(holds):
                    models = selected._replace(applies=holds).gated(builder, builder.weapons(line))
                    context = contexts[holds.index(True)]
                    account = deal_mortal_wounds(
                        builder, context, effect, models, self.bearers, row
                    )
                    self.accounts[row:] = self.accounts[row:] or [account]
                    self.dealt.add((unit, effect))

    def resolve(
        self,
        builder: PlanBuilder,
        unit: int,
        lines: Sequence[WeaponGroup],
        own: UnitStrength | None = None,
    ) -> None:
        """One unit's attacks. `own` is its strength, if that is no longer what it began with."""
        if not lines:
            return
        looks_again = self.book.looks_again and len(lines) > 1 and len(self.target.whole) > 1
        rows: dict[Hashable, int] = {}
        for staged, selected in self._stages(builder, self._setting(unit, own), lines, looks_again):
            standings = [
                s for s, own in zip(selected.standings, selected.applies, strict=True) if own
            ]
            later = self.target.standings_from(standings) if looks_again else []
            self._roll(
                builder, self._pools(staged, lines, later or standings), selected, later, rows
            )

    def refresh_reserves(self, builder: PlanBuilder) -> None:
        """Call it before each unit attacks."""
        if stale := self.reserves.begin_unit():
            builder.strike(TARGET, builder.dice(1), Marking(cleared=stale))

    def _setting(self, unit: int, own: UnitStrength | None) -> Setting:
        return self._settings[unit] if own is None else self._settings[unit]._replace(attacker=own)

    def _stages(
        self,
        builder: PlanBuilder,
        setting: Setting,
        lines: Sequence[WeaponGroup],
        looks_again: bool,
    ) -> Iterator[tuple[Setting, TargetAtSelection]]:
        """The attacks are entered once for each stage. In any one trial, only one has dice."""
        target = self.target
        blasts = any(line.lists(words.BLAST) or line.lists(words.CLEAVE) for line in lines)
        sizes = builder.cases(TARGET, lambda state: blasts and sum(target.ranks.left(state)))
        case, sights = builder.cases(
            TARGET, lambda state: (target.standing(state), target.stage_of(state, looks_again))
        )
        standings = [standing for standing, _ in sights]
        for stage in dict.fromkeys(stage for _, stage in sights):
            applies = [other == stage for _, other in sights]
            # In the cases of other stages there are no dice, so any standing of this one will do.
            own = [
                s if a else standings[applies.index(True)]
                for s, a in zip(standings, applies, strict=True)
            ]
            yield (
                setting._replace(target=target.at(stage)),
                TargetAtSelection(*sizes, case, own, applies),
            )

    def _pools(
        self, setting: Setting, lines: Sequence[WeaponGroup], standings: Sequence[Standing]
    ) -> list[Pool]:
        pools: dict[Hashable, Pool] = {}
        most, merges = 0, self.book.pools_merge and len(lines) > 1
        for at, line in enumerate(lines):
            pool = Pool.of(setting, line, standings)
            attacks = pool.first.attacks[0].each(sum(self.target.ranks.counts))
            check_attacks(most := most + line.count * (len(attacks) - 1))
            if line.lists(words.HAZARDOUS):
                context = AttackContext(setting, line, standings[0])
                if risk := risk_of(context, line, pool.first.hit.test, attacks):
                    self._risks.setdefault((line.unit, at), risk)
            key = pool.identity if merges else at
            pools[key] = pools[key].joined(pool) if key in pools else pool
        return list(pools.values())

    def _roll(
        self,
        builder: PlanBuilder,
        pools: Sequence[Pool],
        selected: TargetAtSelection,
        later: Sequence[Standing],
        rows: dict[Hashable, int],
    ) -> None:
        """With `later` standings to look for, each pool after the first sees the target afresh."""
        case, standings = selected.sight, selected.standings
        case_of = {standing: at for at, standing in enumerate(later)}
        waits = self.book.mortals is Mortals.AFTER_THE_UNIT and len(pools) > 1
        held: HeldBack = []
        for at, pool in enumerate(pools):
            if at and later:
                standings = later
                case = builder.read(
                    TARGET, lambda state: case_of.get(self.target.standing(state), 0)
                )
            row = self._row(pool, rows)
            each = self.accounts[row].mortal_wounds_each
            roller = PoolRoller(builder, self.book, self.reserves, pool, at, row, each)
            held += roller.roll(selected, case, standings, waits=waits)
            while held and (pool is pools[-1] or not waits):
                builder.strike(TARGET, *held.pop(0))

    def _row(self, pool: Pool, rows: dict[Hashable, int]) -> int:
        """The pool's place among the accounts, which it keeps from one stage to the next."""
        row = rows.setdefault(tuple(map(id, pool.lines)), len(self.accounts))
        if row == len(self.accounts):
            self.accounts.append(pool.account)
        else:
            steps = with_changes(self.accounts[row].steps, pool.account.steps, AFTER_LOSSES)
            each = self.accounts[row].mortal_wounds_each or pool.account.mortal_wounds_each
            self.accounts[row] = self.accounts[row]._replace(
                steps=tuple(steps), mortal_wounds_each=each
            )
        return row

    @property
    def risks_several_units(self) -> bool:
        lines = [risk.line for risk in self._risks.values()]
        return len({line.unit for line in lines}) > 1 and all(
            line.bearer.has_body for line in lines
        )

    def take_risks(self) -> list[Risk]:
        risks = list(self._risks.values())
        self._risks.clear()
        return risks

    def suffer_hazards(self, builder: PlanBuilder) -> None:
        roll_hazards(builder, self.book.hazard, self.bearers, self.take_risks(), self.ledger)

    def conclude(self, builder: PlanBuilder, *, morale: bool = True) -> None:
        """Report what the target's losses come to, and name the options that had no part."""
        situation, target, ledger = self.scenario.situation, self.target, self.ledger
        if target.leader is not None:
            builder.report(TARGET, "leader_slain", target.leader_slain)
        fighting.report_points(builder, TARGET, target.models, target.ranks.left)
        if situation.morale and morale:
            report_morale(builder, self.book.shock, target, ledger)
        if situation.precision and not any(e.kind is words.PRECISION for e in ledger.applied):
            ledger.ignore("precision", "it needs a Precision weapon and a target with a leader")
        ignored = any(effect.kind is words.IGNORES_COVER for effect in ledger.applied)
        if situation.cover and not (
            situation.melee or ignored or shorthands.COVER in ledger.applied
        ):
            ledger.ignore("cover", "it changes no roll here")
        omit_ground(self.scenario, ledger, f"{self.scenario.edition} has no markers or facings")
