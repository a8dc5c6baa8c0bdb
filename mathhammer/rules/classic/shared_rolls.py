"""The dice that are rolled once for many attacks: Fear, Rampage, Force, a weapon's Strength."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from mathhammer.model.dice import D3
from mathhammer.model.effects import Role
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.rules.classic.context import ClassicContext, Combat, Rolled
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.classic.implied_rules import any_of, by_type
from mathhammer.rules.classic.psychic import PsychicTest
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.planning import odds

FEARSOME = (words.FEAR, words.DAEMON)
_BRAVE = (words.FEARLESS, words.ZEALOT, words.KNOW_NO_FEAR)


class SharedRoll(NamedTuple):
    name: str  # in Rolled
    odds: Odds
    shared_by: Hashable = None  # equal for the lines that go by one roll; None is all of them
    is_open: bool = False  # losses may yet change its odds, so any value can come up

    @property
    def outcomes(self) -> list[int]:
        """Those that can happen, the likeliest first."""
        possible = (value for value, chance in enumerate(self.odds) if chance or self.is_open)
        return sorted(possible, key=lambda value: -self.odds[value])


def every_outcome(shared_rolls: Sequence[SharedRoll]) -> list[Rolled]:
    """Every way for them to fall. The last roll varies fastest."""
    found = []
    for values in product(*(shared.outcomes for shared in shared_rolls)):
        fields: dict[str, Any] = {g.name: v for g, v in zip(shared_rolls, values, strict=True)}
        found.append(Rolled(**fields))
    return found


def shared_rolls_of(
    context: ClassicContext, witchfire: PsychicTest | None, force: PsychicTest | None
) -> Iterator[SharedRoll]:
    own = context.profile.strength.own
    if own and own.sides:
        context.explain("strength", own, f"mean {own.mean:.4g}", "one roll for all these weapons")
        yield SharedRoll("strength", context.line.strength(0), object())
    if force:
        yield SharedRoll("force", odds.chance(force.works), context.line.unit)
    aims = context.situation.precision and context.target.leader is not None
    if witchfire and aims and context.attack.has(words.FOCUSSED):
        yield SharedRoll(
            "focussed", odds.share(witchfire.with_charge_to_spare, witchfire.works), object()
        )
    if not (context.ranged or context.stray):
        yield from _fear(context)
        yield from _extra_attacks(context)


def imposed_roll(name: str, combat: Combat | None) -> SharedRoll:
    """Stands for a fact of Rolled that earlier dice have decided."""
    others = len(combat.duels) - 1 if combat and name == "duel" else 1
    return SharedRoll(name, (1, *[0] * others), is_open=True)


def _fear(context: ClassicContext) -> Iterator[SharedRoll]:
    def abilities(models: Sequence[Model]) -> ActiveAbilities:
        own = (a for model in models for a in (*model.abilities, *by_type(context.book, model)))
        given = (*context.scenario.buffs, *(context.combat.defences if context.combat else ()))
        facts = context.keywords | {"melee"}
        return ActiveAbilities((*own, *given), facts, context.ledger, Role.ATTACKER)

    def test(name: str, models: Sequence[Model], own: ActiveAbilities) -> Iterator[SharedRoll]:
        who = "target" if name == "scares" else "attacker"
        is_open = _after_losses(context) and len(models) > 1
        fails = fails_fear(context.book, models, own)
        if fails:
            context.explain(
                f"the {who} is afraid", f"2D6 over {_leadership(models, own)}", odds.in_words(fails)
            )
        elif not (_is_brave(models, own) or any(model.leadership for model in models)):
            context.ledger.omit("fear", f"the {who} needs a Leadership, as in T4 Ld8")
        if fails or is_open:
            shared_by = None if name == "scares" else context.line.unit
            yield SharedRoll(name, (1 - fails, fails), shared_by, is_open)

    if any_of(abilities(context.scenario.attacker.models), *FEARSOME) | context.lists(*FEARSOME):
        context.attack.honour(*FEARSOME)
        yield from test("scares", context.models, context.defence)
    if any_of(context.defence, *FEARSOME):
        comrades = context.scenario.attacker.units[context.line.unit].models
        if _after_losses(context) or not any_of(context.attack, *_BRAVE):
            yield from test("scared", comrades, abilities(comrades))


def fails_fear(book: ClassicRules, models: Sequence[Model], abilities: ActiveAbilities) -> float:
    leadership = _leadership(models, abilities)
    if _is_brave(models, abilities) or not any(model.leadership for model in models):
        return 0.0
    return 1 - leadership_test(book, leadership)


def _is_brave(models: Sequence[Model], abilities: ActiveAbilities) -> bool:
    return any_of(abilities, *_BRAVE) or any(model.armour for model in models)


def _leadership(models: Sequence[Model], abilities: ActiveAbilities) -> int:
    modifier = sum({effect.number for effect in abilities.every(words.LEADERSHIP)})
    return max(model.leadership or 0 for model in models) + modifier


def _after_losses(context: ClassicContext) -> bool:
    return context.combat is not None and context.combat.after_losses


def _extra_attacks(context: ClassicContext) -> Iterator[SharedRoll]:
    attack = context.attack
    outnumbered = context.target.size > sum(unit.size for unit in context.scenario.attacker.units)
    orderly = not (context.situation.charged and words.DISORDERED in attack)
    why = "the attacker is not outnumbered" if orderly else "the charge is disordered"
    is_open = _after_losses(context) and context.target.size > 1
    if attack.has(words.RAMPAGE, (outnumbered or is_open) and orderly, why):
        context.explain("more attacks", D3, "mean 2")
        yield SharedRoll("rampage", odds.rolled(D3), is_open=is_open)

    told = words.WAS_CHARGED in attack and context.first_round and not context.situation.charged
    charged_at = told or bool(context.combat and context.combat.was_charged)
    why = "the unit was not charged" if context.combat else 'needs "was charged"'
    if not attack.has(words.COUNTER_ATTACK, charged_at, why):
        return
    comrades = context.scenario.attacker.units[context.line.unit].models
    leadership = max(model.leadership or 0 for model in comrades)
    if not context.book.counter_attack_needs_test:
        yield SharedRoll("counter_attacks", odds.certain(1))
    elif leadership:
        passes = leadership_test(context.book, leadership)
        context.explain("counter-attack", f"2D6, {leadership} or less", odds.in_words(passes))
        yield SharedRoll("counter_attacks", odds.chance(passes), context.line.unit)
    else:
        context.ledger.omit("counter-attack", "the attacker needs a Leadership, as in T4 Ld8")


def dares_to_fire(context: ClassicContext) -> float | None:
    """Returns the chance that the unit shoots into a close combat, or None if there is none."""
    if not (context.ranged and context.into_combat):
        return None
    leadership = max(
        m.leadership or 0 for m in context.scenario.attacker.units[context.line.unit].models
    )
    chance = leadership_test(context.book, leadership) if leadership else 1.0
    if leadership:
        context.explain(
            "fires into the combat", f"2D6, {leadership} or less", odds.in_words(chance)
        )
    else:
        context.ledger.omit(
            "the test to shoot into a combat", "it needs the firer's figures, as in T4 Ld8"
        )
    context.explain("shots at the target", "half", "an odd one goes either way")
    context.ledger.note("Half the shots go to the firer's own side, whose losses are not counted.")
    return chance
