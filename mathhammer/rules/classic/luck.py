"""The dice that are rolled once for many attacks: Fear, Rampage, Force, a weapon's Strength."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from mathhammer.model.dice import D3
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.rules import odds
from mathhammer.rules.classic.clash import Clash, Luck
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.classic.psychic import Cast
from mathhammer.rules.classic.traits import any_of, by_type
from mathhammer.rules.ledger import InPlay

_FEARSOME = (words.FEAR, words.DAEMON)
_BRAVE = (words.FEARLESS, words.ZEALOT, words.KNOW_NO_FEAR)


class Gamble(NamedTuple):
    field: str  # of Luck
    odds: Odds
    shared_by: Hashable = None  # equal for the lines that go by one roll; None is all of them

    @property
    def outcomes(self) -> list[int]:
        """Those that can happen, the likeliest first."""
        possible = (value for value, chance in enumerate(self.odds) if chance)
        return sorted(possible, key=lambda value: -self.odds[value])


def lucks(gambles: Sequence[Gamble]) -> list[Luck]:
    """Every way for them to fall. The last gamble varies fastest."""
    found = []
    for values in product(*(gamble.outcomes for gamble in gambles)):
        fields: dict[str, Any] = {g.field: v for g, v in zip(gambles, values, strict=True)}
        found.append(Luck(**fields))
    return found


def gambles_of(clash: Clash, witchfire: Cast | None, force: Cast | None) -> Iterator[Gamble]:
    own = clash.profile.strength.own
    if own and own.sides:
        clash.explain("strength", own, f"mean {own.mean:.4g}", "one roll for all these weapons")
        yield Gamble("strength", clash.line.strength(0), object())
    if force:
        yield Gamble("force", odds.chance(force.works), clash.line.unit)
    aims = clash.situation.precision and clash.target.leader is not None
    if witchfire and aims and clash.attack.has(words.FOCUSSED):
        yield Gamble(
            "focussed", odds.share(witchfire.with_charge_to_spare, witchfire.works), object()
        )
    if not (clash.ranged or clash.is_impact):
        yield from _fear(clash)
        yield from _extra_attacks(clash)


def _fear(clash: Clash) -> Iterator[Gamble]:
    def abilities(models: Sequence[Model]) -> InPlay:
        own = (a for model in models for a in (*model.abilities, *by_type(clash.book, model)))
        given = (*clash.scenario.buffs, *(clash.combat.defences if clash.combat else ()))
        return InPlay((*own, *given), clash.keywords | {"melee"}, clash.ledger)

    if any_of(abilities(clash.scenario.attacker.models), *_FEARSOME) | clash.lists(*_FEARSOME):
        clash.attack.honour(*_FEARSOME)
        if fails := _fails_fear(clash, "target", clash.models, clash.defence):
            yield Gamble("scares", odds.chance(fails))
    if any_of(clash.defence, *_FEARSOME):
        comrades = clash.scenario.attacker.units[clash.line.unit].models
        brave = any_of(clash.attack, *_BRAVE)
        if not brave and (fails := _fails_fear(clash, "attacker", comrades, abilities(comrades))):
            yield Gamble("scared", odds.chance(fails), clash.line.unit)


def _fails_fear(clash: Clash, who: str, models: Sequence[Model], abilities: InPlay) -> float:
    modifier = sum({ability.number for ability in abilities.every(words.LEADERSHIP)})
    if any_of(abilities, *_BRAVE) or any(model.armour for model in models):
        return 0.0
    leadership = max(model.leadership or 0 for model in models)
    if not leadership:
        clash.ledger.omit("fear", f"the {who} needs a Leadership, such as Ld8")
        return 0.0
    fails = 1 - leadership_test(clash.book, leadership + modifier)
    clash.explain(f"the {who} is afraid", f"2D6 over {leadership + modifier}", odds.in_words(fails))
    return fails


def _extra_attacks(clash: Clash) -> Iterator[Gamble]:
    attack = clash.attack
    outnumbered = clash.target.size > sum(unit.size for unit in clash.scenario.attacker.units)
    orderly = not (clash.situation.charged and words.DISORDERED in attack)
    why = "the attacker is not outnumbered" if orderly else "the charge is disordered"
    if attack.has(words.RAMPAGE, outnumbered and orderly, why):
        clash.explain("more attacks", D3, "mean 2")
        yield Gamble("rampage", odds.rolled(D3))

    told = words.WAS_CHARGED in attack and clash.first_round and not clash.situation.charged
    charged_at = told or bool(clash.combat and clash.combat.was_charged)
    why = "the unit was not charged" if clash.combat else 'needs "was charged"'
    if not attack.has(words.COUNTER_ATTACK, charged_at, why):
        return
    comrades = clash.scenario.attacker.units[clash.line.unit].models
    leadership = max(model.leadership or 0 for model in comrades)
    if not clash.book.counter_attack_needs_test:
        yield Gamble("counter_attacks", odds.certain(1))
    elif leadership:
        passes = leadership_test(clash.book, leadership)
        clash.explain("counter-attack", f"2D6, {leadership} or less", odds.in_words(passes))
        yield Gamble("counter_attacks", odds.chance(passes), clash.line.unit)
    else:
        clash.ledger.omit("counter-attack", "the attacker needs a Leadership, such as Ld8")
