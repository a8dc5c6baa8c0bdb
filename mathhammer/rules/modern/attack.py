"""One side's attacks on the other: a unit at a time, and each of its pools in turn."""

from collections.abc import Hashable, Sequence, Set
from copy import copy
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.memo import Same, by_identity
from mathhammer.model.effects import Effect, EffectKind, Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.results.attack import Explanation
from mathhammer.rules.common.bearers import bearers_of
from mathhammer.rules.common.choices import chosen
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.setup import omit_ground
from mathhammer.rules.common.weapon_choice import account_for, check_lines
from mathhammer.rules.common.weapon_groups import check_attacks
from mathhammer.rules.modern import shorthands
from mathhammer.rules.modern.attacker import Setting, attacker_of, weapon_of
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.edition_rules import EditionRules, Mortals
from mathhammer.rules.modern.hazard import Risk, own_harm, risk_of, roll_hazards
from mathhammer.rules.modern.landing import HeldBack
from mathhammer.rules.modern.line_odds import with_changes
from mathhammer.rules.modern.mortal_wounds import (
    Moment,
    backfire,
    deal_mortal_wounds,
    is_hidden,
    moment_of,
)
from mathhammer.rules.modern.other_steps import other_steps
from mathhammer.rules.modern.pool import AFTER_LOSSES, Pool
from mathhammer.rules.modern.reserves import Reserves
from mathhammer.rules.modern.rolling import PoolRoller
from mathhammer.rules.modern.selected_target import Meeting, TargetAtSelection, only_where
from mathhammer.rules.modern.sight import UnitStrength
from mathhammer.rules.modern.target import Target
from mathhammer.rules.modern.weapons import Arms, arms_of
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Marking
from mathhammer.rules.planning.planned import WeaponSteps

if TYPE_CHECKING:
    from mathhammer.rules.modern.reactions import Reactions

_SUFFERED_FIRST = words.SUFFERS, words.SUFFERS_ON_A_FAILED_TEST, words.SUFFERS_ON_A_DOUBLE


class Attack:
    """Joins the prepared attackers to the prepared target."""

    def __init__(
        self, book: EditionRules, scenario: Scenario, ledger: Ledger, *, in_a_fight: bool = False
    ) -> None:
        self.book, self.ledger = book, ledger
        self.accounts: list[WeaponSteps] = []
        self.reserves = Reserves(ledger.choices, in_a_fight=in_a_fight)
        self._risks: dict[Hashable, Risk] = {}
        self.dealt: set[tuple[int, Effect]] = set()  # mortal wounds outright, by unit
        self._backfires: dict[Hashable, Risk] = {}  # what those deal their own unit
        self.hits: dict[int, Counter] = {}  # of each unit whose mortal wounds need one
        self._casts: list[int] = []
        self._in_a_fight = in_a_fight
        self.may_be_harmed = True  # by the target's reactions
        self._face(scenario)

    def again(self, scenario: Scenario) -> "Attack":
        """Returns the same two sides in another situation, adding to the same accounts."""
        attack = copy(self)
        attack._face(scenario)
        return attack

    def _face(self, scenario: Scenario) -> None:
        self.scenario, self.bearers = scenario, bearers_of(scenario.attacker)
        self.target = Target.of(scenario, self.book)
        units = range(len(scenario.attacker.units))
        self._attackers = [attacker_of(self.book, scenario, at) for at in units]
        self._targets = [self.target.watched_for(each.asked) for each in self._attackers]

    def asked_of(self, unit: int) -> frozenset[Hashable]:
        """Returns what the conditions of both sides ask about, when that unit attacks."""
        return self._attackers[unit].asked | self.target.asks

    def arms(self, melee: bool, *, alone: bool = True) -> list[Arms]:
        """Arms each unit. Unless this phase is `alone`, the other's weapons are not missed."""
        scenario, ledger = self.scenario, self.ledger
        arms = [
            arms_of(attacker, scenario, at, melee, self._targets[at], ledger)
            for at, attacker in enumerate(self._attackers)
        ]
        check_lines(len(lines := [line for own in arms for line in own.lines]))
        account_for(scenario, lines, melee, ledger, alone=alone)
        if ledger.records and any(
            weapon_of(line, self._attackers[line.unit].setting).towers for line in lines
        ):
            ledger.expect([shorthands.TOWERING], Role.ATTACKER)
        return arms

    def cast(self, builder: PlanBuilder, arms: Arms) -> None:
        """Casts the psychic powers, which come before shooting."""
        for line in arms.powers:
            earlier, row = sum(self._casts), len(self.accounts)
            if earlier + line.count > limits.WEAPON_LINES:
                raise TooLargeError(f"one attack can have {limits.WEAPON_LINES} casts at most.")
            from mathhammer.rules.modern.smite import cast_smite

            self._casts.append(line.count)
            setting, sight = self._attackers[line.unit].setting, self._targets[line.unit].unhurt
            context = AttackContext(setting, line, sight, self.ledger)
            self.accounts.append(
                cast_smite(builder, context, self.bearers, self.ledger, earlier, row)
            )

    def deal_mortal_wounds(
        self,
        builder: PlanBuilder,
        unit: int,
        arms: Arms,
        moments: Sequence[Moment],
        own: UnitStrength | None = None,
        dealt: Set[tuple[int, Effect]] | None = None,
    ) -> None:
        """Deals those that come at these moments, unless they are already `dealt`."""
        setting, target = self._attackers[unit].at_strength(own), self._targets[unit]
        # A plan's orders may give the unit's weapons and its mortal wounds a turn each.
        is_idle = not arms.weapons and self.scenario.attacker.units[unit].orders is None
        for effect, line in arms.dealers:
            assert effect.mortals
            if (unit, effect) in (self.dealt if dealt is None else dealt):
                continue
            if moment_of(effect) not in moments or (effect.mortals.afterwards and is_idle):
                continue
            row, selected = len(self.accounts), TargetAtSelection.of(builder, target)
            for meeting in selected.meetings:
                sights = (target.sight(meeting.stage, each) for each in meeting.standings)
                contexts = [AttackContext(setting, line, sight, self.ledger) for sight in sights]
                holds = [
                    applies and effect in context.attack.effects and not is_hidden(context, effect)
                    for applies, context in zip(meeting.applies, contexts, strict=True)
                ]
                if any(holds):
                    models = only_where(builder, builder.weapons(line), holds, selected.sight)
                    if effect.mortals.needs_a_hit and unit in self.hits:
                        has_hit = builder.roll(self.hits[unit], [odds.certain(1)], most=1)
                        models = only_where(builder, models, (False, True), has_hit)
                        if effect.mortals.by_each and line.count > 1:
                            self.ledger.note(
                                f"For {line.profile.name}, a hit by one model serves them all. "
                                "Join the units with + to have each need its own."
                            )
                    context = contexts[holds.index(True)]
                    account = deal_mortal_wounds(
                        builder,
                        context,
                        effect,
                        models,
                        self.bearers,
                        self.ledger,
                        row,
                        self._in_a_fight,
                    )
                    self.accounts[row:] = self.accounts[row:] or [account]
                    self.dealt.add((unit, effect))
                    if effect.mortals.backfires:
                        self._backfires[unit, effect] = Risk(line, 0, suffers=backfire(effect))

    def resolve(
        self, builder: PlanBuilder, unit: int, arms: Arms, own: UnitStrength | None = None
    ) -> None:
        """Enters one unit's attacks. `own` is its strength, if that is not what it began with."""
        if not arms.weapons:
            return
        setting, target = self._attackers[unit].at_strength(own), self._targets[unit]
        looks_again = self.book.looks_again and len(arms.weapons) > 1 and len(target.whole) > 1
        selected = TargetAtSelection.of(
            builder, target, counts=arms.counts_models, looks_again=looks_again
        )
        rows: dict[Hashable, int] = {}
        reactions = None
        if target.harms_attackers or arms.heals_itself or arms.needs_a_hit:
            from mathhammer.rules.modern.reactions import Reactions

            reactions = Reactions(
                builder, self.bearers, self.ledger, self.may_be_harmed, self._in_a_fight
            )
            if arms.needs_a_hit:
                reactions.hits = self.hits.setdefault(unit, builder.counter())
        for meeting in selected.meetings:
            pools = self._pools(setting, arms, meeting)
            if pools[1:] and self._orders_its_own_fire(unit):
                from mathhammer.rules.modern.weighing import in_best_order

                pools, written = in_best_order(pools, target, self.scenario.metric), pools
                if pools is not written and self.ledger.records:
                    name = self.scenario.attacker.units[unit].name
                    self.ledger.add(chosen(name, "uses its weapons in the order that does most"))
            self._roll(builder, pools, selected, meeting, rows, setting, reactions)
        if reactions:
            reactions.play()
        self._risks |= self._own_harm(unit, arms, words.SUFFERS_AFTERWARDS)

    def _orders_its_own_fire(self, at: int) -> bool:
        """Nobody wrote the order of a real unit's weapons, unless they were named or allocated."""
        force = self.scenario.attacker
        unit = force.units[at]
        picks = unit.orders is None or unit.fires_elsewhere
        return bool(unit.faction or unit.datasheet) and picks and not force.weapons_named

    def refresh_reserves(self, builder: PlanBuilder) -> None:
        """Call it before each unit attacks."""
        if stale := self.reserves.begin_unit():
            builder.strike(TARGET, builder.dice(1), Marking(cleared=stale))

    def _pools(self, setting: Same[Setting], arms: Arms, meeting: Meeting) -> list[Pool]:
        pools: list[Pool] = []
        most = 0
        for place, line in enumerate(arms.weapons):
            pool = Pool.of(setting, line, meeting.sights, self.ledger)
            attacks = pool.first.attacks[0].each(self.target.size)
            check_attacks(most := most + line.count * (len(attacks) - 1))
            if arms.hazardous:
                context = AttackContext(
                    setting, line, next(iter(meeting.sights.values())), self.ledger
                )
                if risk := risk_of(context, line, pool.first.hit.test, attacks):
                    self._risks.setdefault((line.unit, place), risk)
            if line.elsewhere:
                continue
            # Healing goes by whose weapon slew, so those pools are kept apart.
            merges = self.book.pools_merge and not (arms.heals_itself and self._in_a_fight)
            for at, earlier in enumerate(pools if merges else ()):
                if earlier.is_like(pool):
                    pools[at] = earlier.joined(pool)
                    break
            else:
                pools.append(pool)
        return pools

    def _roll(
        self,
        builder: PlanBuilder,
        pools: Sequence[Pool],
        selected: TargetAtSelection,
        meeting: Meeting,
        rows: dict[Hashable, int],
        setting: Same[Setting],
        reactions: "Reactions | None",
    ) -> None:
        """Where the unit looks again, each pool after the first sees the target afresh."""
        case, standings = selected.sight, meeting.standings
        waits = self.book.mortals is Mortals.AFTER_THE_UNIT and len(pools) > 1
        held: HeldBack = []
        for at, pool in enumerate(pools):
            if at and meeting.later:
                case, standings = builder.read(TARGET, meeting.later_case), meeting.later
            row = self._row(pool, rows)
            each = self.accounts[row].mortal_wounds_each
            if reactions:
                sight = next(iter(meeting.sights.values()))
                context = AttackContext(setting, pool.lines[0], sight, self.ledger)
                reactions.begin_pool(context, pool.lines)
            roller = PoolRoller(builder, self.book, self.reserves, pool, at, row, each, reactions)
            held += roller.roll(selected, meeting, case, standings, waits=waits)
            while held and (pool is pools[-1] or not waits):
                builder.strike(TARGET, *held.pop(0))

    def _row(self, pool: Pool, rows: dict[Hashable, int]) -> int:
        """Returns the pool's place among the accounts, which it keeps from stage to stage."""
        row = rows.setdefault(tuple(map(id, pool.lines)), len(self.accounts))
        if row == len(self.accounts):
            self.accounts.append(pool.account)
        else:
            steps = with_changes(self.accounts[row].steps, pool.account.steps, AFTER_LOSSES)
            each = self.accounts[row].mortal_wounds_each or pool.account.mortal_wounds_each
            self.accounts[row] = replace(
                self.accounts[row], steps=tuple(steps), mortal_wounds_each=each
            )
        return row

    def harm_before(self, unit: int, arms: Arms) -> list[Risk]:
        """Returns the mortal wounds that the unit's own rules deal it before it attacks."""
        return list(self._own_harm(unit, arms, *_SUFFERED_FIRST).values())

    def _own_harm(self, unit: int, arms: Arms, *kinds: EffectKind) -> dict[Hashable, Risk]:
        if not arms.harms_itself:
            return {}
        setting, sight = self._attackers[unit].setting, self._targets[unit].unhurt
        models = self.scenario.attacker.units[unit].models
        leadership = min(filter(None, (model.leadership for model in models)), default=None)
        everyone = tuple((holder, 1) for holder in range(len(models)))
        found: dict[Hashable, Risk] = {}
        for line in arms.weapons:
            context = AttackContext(setting, line, sight, self.ledger)
            for effect, risk in own_harm(context, leadership, *kinds):
                if effect.kind is words.SUFFERS_ON_A_DOUBLE:
                    self.ledger.note("A Ritual's result is counted even if its caster is slain.")
                # It is suffered once, if any model stands.
                once = risk._replace(line=replace(line, holders=everyone))
                found.setdefault((unit, effect.text, effect.source.rule), once)
        return found

    def take_risks(self) -> list[Risk]:
        risks = list(self._risks.values())
        self._risks.clear()
        return risks

    def take_backfires(self) -> list[Risk]:
        backfires = list(self._backfires.values())
        self._backfires.clear()
        return backfires

    def suffer_hazards(self, builder: PlanBuilder) -> None:
        if self._risks:
            risks, hazard = self.take_risks(), self.book.hazard
            roll_hazards(builder, hazard, self.bearers, risks, self.ledger, self.reserves)

    def explain_last(self, *steps: Explanation) -> None:
        """Adds steps after those of the last weapon, which has a row for each time it is used."""
        for row, account in enumerate(self.accounts if steps and self.ledger.explains else ()):
            if account.name == self.accounts[-1].name:
                self.accounts[row] = replace(account, steps=account.steps + steps)

    def conclude(self, builder: PlanBuilder, *, morale: bool = True) -> None:
        """Reports what the target's losses come to, and names the options that had no part."""
        situation, target, ledger = self.scenario.situation, self.target, self.ledger
        for metric, value_of in target.reports.items():
            builder.report(TARGET, metric, value_of)
        if situation.morale and morale:
            from mathhammer.rules.modern.morale import report_morale

            report_morale(builder, self.book.shock, target, ledger)
        if not ledger.records:
            return
        ledger.applied.update(target.commonest_by)
        for effect in target.having(words.REGAIN_EACH_PHASE):
            name = effect.source.rule or f'"{effect}"'
            when = "after the last phase too" if effect in ledger.applied else "when a phase ends"
            ledger.note(f"{name} heals the target {when}. That is not counted.")
        if situation.melee or situation.charged:
            ledger.applied.update(e for e in self.scenario.effects if e.kind is words.CAN_HOVER)
        if ledger.explains:
            played = (e for e in self.scenario.effects if e.kind.played_as(self.book.edition))
            self.explain_last(*other_steps(played, ledger.applied))
        for model in _carriers(self.scenario.attacker):
            if not situation.melee:
                decks = model.abilities + model.weapon_abilities + self.scenario.buffs
                ledger.applied.update(e for e in decks if e.kind is words.FIRING_DECK)
        if situation.precision and not any(map(_is_precise, ledger.applied)):
            ledger.ignore("precision", "it needs a Precision weapon and a target with a leader")
        ignored = any(effect.kind is words.IGNORES_COVER for effect in ledger.applied)
        if situation.cover and not (
            situation.melee or ignored or shorthands.COVER in ledger.applied
        ):
            ledger.ignore("cover", "it changes no roll here")
        omit_ground(self.scenario, ledger, f"{self.scenario.edition} has no markers or facings")


@by_identity(4096)
def _carriers(attacker: Force) -> list[Model]:
    """Returns the models that fire their passengers' guns."""
    return [model for model in attacker.models if any(w.is_borrowed for w in model.weapons)]


def _is_precise(effect: Effect) -> bool:
    return (effect.mortals.tag if effect.mortals else effect.kind.phrase) == words.PRECISION.phrase
