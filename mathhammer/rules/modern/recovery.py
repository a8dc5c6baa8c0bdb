"""Models that get back up at the end of a phase, and those that heal in their Command phase."""

from msgspec import Struct

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Circumstance, Condition, Facts, Subject
from mathhammer.model.dice import TWO_D6
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter, Odds
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.unit_strength import AS_ENEMY
from mathhammer.rules.modern.blows import TARGET_MARKS
from mathhammer.rules.modern.judging import asked_about
from mathhammer.rules.modern.sight import Standing
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, Marking, ModelGroups, Risen
from mathhammer.rules.planning.combined import Repeated
from mathhammer.rules.planning.d6 import Test
from mathhammer.rules.planning.states import Blow, Landing

_ROLLS = (words.GETS_BACK_UP, words.ALWAYS_GETS_BACK_UP, words.GETS_BACK_UP_ON_A_TEST)

Recoveries = list[tuple[Blow, list[Effect]]]  # each with the effects that it plays


def recover(builder: PlanBuilder, side: Counter, recoveries: Recoveries, ledger: Ledger) -> None:
    for blow, effects in recoveries:
        builder.strike(side, builder.dice(1), blow)
        ledger.applied.update(effects)


class _GettingUp(Struct, frozen=True):
    """Each model of a group that has just been slain for the first time rolls to return."""

    ranks: ModelGroups
    group: int
    chance: float
    wounds: Odds  # that it returns with

    def land(self, state: Casualties) -> Landing[Casualties]:
        group, full = self.group, self.ranks.wounds[self.group]
        marks = (mark for mark in state.marks if isinstance(mark, Risen) and mark.group == group)
        had = next(marks, Risen(group))
        fresh = state.lost[group] // full - (had.tried - had.models)
        if (fresh := min(fresh, self.ranks.counts[group] - had.tried)) <= 0:
            return Landing.certain(state)
        landing: Landing[Casualties] = Landing()
        for models, chance in enumerate(odds.thinned(odds.certain(fresh), self.chance)):
            for each, likelihood in enumerate(self.wounds):
                if chance * likelihood:
                    wounds = models * min(each, full)
                    now = Risen(group, had.tried + fresh, had.models + models, had.wounds + wounds)
                    after = Casualties(state.lost, state.marks - {had} | {now})
                    landing.after[_healed(after, group, wounds)] += chance * likelihood
        return landing


def getting_up(target: Target, melee: bool) -> Recoveries:
    """Returns what the unit does once the blows, or else the shots, have ended."""
    if target.kinds.isdisjoint(_ROLLS):
        return []
    phase = Facts().given(Circumstance.MELEE if melee else Circumstance.RANGED)

    def having(kind: EffectKind) -> dict[Effect, Standing]:
        return {
            effect: groups
            for effect, groups in target.having(kind).items()
            if all(each.holds(phase) for each in effect.conditions if each.is_about_the_phase)
        }

    found: Recoveries = []
    rolls = {effect: groups for kind in _ROLLS for effect, groups in having(kind).items()}
    amounts = having(words.GETS_BACK_UP_WITH)
    for group in target.whole:
        model = target.models[group]
        own = {e: _rises(e, model) for e, groups in rolls.items() if group in groups}
        if any(own.values()):
            best = max(own, key=own.__getitem__)
            left = [effect for effect, groups in amounts.items() if group in groups][:1]
            wounds = odds.certain(target.ranks.wounds[group])
            wounds = next((odds.rolled(e.amount) for e in left if e.amount), wounds)
            blow = _GettingUp(target.ranks, group, own[best], wounds)
            found.append((blow, [best, *left]))
        elif any(group in groups for kind in _ROLLS for groups in target.having(kind).values()):
            found.append((_GettingUp(target.ranks, group, 0, odds.NOTHING), []))  # dead for good
    return found


def _rises(effect: Effect, model: Model) -> float:
    """Returns the chance that a slain model gets back up."""
    if effect.kind is not words.GETS_BACK_UP_ON_A_TEST:
        return Test(effect.number or 1).passes
    return sum(odds.rolled(TWO_D6)[model.leadership :]) if model.leadership else 0


class Healing(Struct, frozen=True):
    """One wound regained or one model returned, as long as one of the `givers` stands."""

    ranks: ModelGroups
    kind: EffectKind
    givers: Standing
    groups: Standing  # that may regain wounds
    returning: Standing  # whose slain may return, the last to be lost first

    def land(self, state: Casualties) -> Landing[Casualties]:
        wounds, lost = self.ranks.wounds, state.lost
        if any(self.ranks.stands(state, group) for group in self.givers):
            for group in self.groups if self.kind is not words.REVIVE else ():
                if lost[group] % wounds[group]:
                    return Landing.certain(_healed(state, group, 1))
            for group in self.returning if self.kind is not words.REGAIN else ():
                if lost[group] >= wounds[group]:
                    back = wounds[group] if self.kind is words.REVIVE else 1
                    return Landing.certain(_healed(state, group, back))
        return Landing.certain(state)


class _OnlyIf(Struct, frozen=True):
    """A recovery whose conditions are judged on the unit as it then stands."""

    target: Target
    conditions: tuple[Condition, ...]
    blow: Blow

    def land(self, state: Casualties) -> Landing[Casualties]:
        now = self.target.unit_strength(state, asked_about(self.conditions))
        facts = Facts(now.circumstances, own_models=now.models, own_wounds=now.wounds)
        holds = all(condition.holds(facts) for condition in self.conditions)
        return self.blow.land(state) if holds else Landing.certain(state)


def _is_about_losses(condition: Condition) -> bool:
    return all(
        term.subject in (Subject.OWN_MODELS, Subject.OWN_WOUNDS)
        or (term.subject is Subject.CIRCUMSTANCE and term.word in (*AS_ENEMY, Circumstance.LED))
        for term in condition.terms
    )


@by_identity(4096)
def healing(target: Target) -> Recoveries:
    """Returns what the unit does in its own Command phase."""
    found: Recoveries = []
    returning = tuple(g for g in reversed(target.whole) if not target.models[g].is_character)
    for kind in (words.REGAIN, words.REVIVE, words.HEAL):
        # A stat line's models, or a leader and its bodyguard, each list what the unit has once.
        copies: dict[tuple[str, str], dict[Effect, Standing]] = {}
        for effect, groups in target.having(kind).items():
            copies.setdefault((effect.text, effect.source.rule), {})[effect] = groups
        for alike in copies.values():
            effect, groups = next(iter(alike)), tuple(sorted(set(sum(alike.values(), ()))))
            givers = tuple(
                g for g in groups if not alike.keys().isdisjoint(target.models[g].grants)
            )
            once = Healing(target.ranks, kind, givers or groups, groups, returning)
            assert effect.amount
            times = odds.rolled(effect.amount)
            can_reroll = kind is words.HEAL and bool(effect.amount.sides)
            if rerolls := [*target.having(words.REROLL_HEALING)] * can_reroll:
                low, high = odds.low_and_high(effect.amount)
                times = odds.mixed((1, high), (low, times))
            blow: Blow = Repeated(once, times)
            if asked := tuple(filter(_is_about_losses, effect.conditions)):
                blow = _OnlyIf(target, asked, blow)
            found.append((blow, [*alike, *rerolls]))
    return found


@by_identity(4096)
def regenerating(target: Target) -> Recoveries:
    """Returns what the unit regains between one phase and the next."""
    found: Recoveries = []
    for effect, groups in target.having(words.REGAIN_EACH_PHASE).items():
        assert effect.amount
        once = Healing(target.ranks, words.REGAIN, groups, groups, ())
        found.append((Repeated(once, odds.rolled(effect.amount)), [effect]))
    return found


def standing_again(target: Target, group: int, effect: Effect) -> Blow:
    """Returns one of a group's slain to the fight, with the wounds that the effect gives."""
    assert effect.amount
    return _StandingAgain(target.ranks, group, odds.rolled(effect.amount))


class _StandingAgain(Struct, frozen=True):
    ranks: ModelGroups
    group: int
    wounds: Odds

    def land(self, state: Casualties) -> Landing[Casualties]:
        landing: Landing[Casualties] = Landing()
        full = self.ranks.wounds[self.group]
        for wounds, chance in enumerate(self.wounds):
            back = min(wounds, full) * (state.lost[self.group] >= full)
            landing.after[_healed(state, self.group, back)] += chance
        return landing


@by_identity(4096)
def renewing(target: Target) -> Recoveries:
    """Returns what a new turn gives back: a named rule's single use, unless it has a switch."""
    marks = frozenset(
        TARGET_MARKS[effect.kind]
        for effect in target.abilities
        if effect.kind in TARGET_MARKS
        and effect.source.rule
        and not any(condition.is_unknowable for condition in effect.conditions)
    )
    return [(Marking(cleared=marks), [])] if marks else []


def healing_out_of_turn(target: Target) -> Recoveries:
    """Returns what the unit does in the enemy's Command phase."""
    rules = {effect.source.rule: effect for effect in target.having(words.HEALS_EACH_TURN)}
    return [
        (blow, [*effects, rules[rule]])
        for blow, effects in healing(target)
        if (rule := effects[0].source.rule) in rules
    ]


def _healed(state: Casualties, group: int, wounds: int) -> Casualties:
    lost = tuple(had - wounds * (at == group) for at, had in enumerate(state.lost))
    return Casualties(lost, state.marks)
