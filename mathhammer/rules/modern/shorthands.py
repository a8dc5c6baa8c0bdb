"""Abilities and core rules that are only a plainer effect with conditions."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance as Is
from mathhammer.model.conditions import Condition, Subject, Term
from mathhammer.model.dice import Dice
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, EffectKind, Source
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.modern.modifiers import Modifier


class Meaning(NamedTuple):
    modifier: Modifier
    conditions: tuple[Condition, ...]


def _means(kind: EffectKind, number: int | None, *conditions: Is | Condition) -> Meaning:
    amount = None if number is None else Dice.flat(number)
    held = (Condition.of(each) if isinstance(each, Is) else each for each in conditions)
    return Meaning(Modifier(kind, amount), tuple(held))


_UNENGAGED = Condition.of(Is.ENGAGED, negated=True)
_NO_PISTOL = Condition((Term(Subject.WEAPON_ABILITY, "pistol"),), negated=True)
_ON_FOOT = Condition((Term(Subject.OWN_KEYWORD, "infantry"),))

_SHORTHANDS: dict[EffectKind, dict[str, list[Meaning]]] = {
    words.LANCE: {words.MODERN: [_means(words.TO_WOUND, +1, Is.CHARGED)]},
    words.TWIN_LINKED: {words.RECENT: [_means(words.REROLL_WOUNDS, None)]},
    words.HEAVY: {
        "9e": [_means(words.TO_HIT, -1, Is.MOVED, _ON_FOOT), _means(words.TO_HIT, -1, Is.ENGAGED)],
        "10e": [_means(words.TO_HIT, +1, Is.RANGED, Is.STATIONARY)],
        "11e": [_means(words.TO_HIT, +1, Is.RANGED, _UNENGAGED, Is.STATIONARY)],
    },
    words.ASSAULT: {"9e": [_means(words.TO_HIT, -1, Is.RANGED, Is.ADVANCED)]},
    words.PSYCHIC: {"11e": [_means(words.IGNORE_HIT_MODIFIERS, None)]},
    words.PLUNGING_FIRE: {
        "10e": [_means(words.AP, +1, Is.RANGED)],
        "11e": [_means(words.SKILL, +1, Is.RANGED)],
    },
    words.STEALTH: {"11e": [_means(words.IN_COVER, None, Is.RANGED)]},
}


def _core(text: str, kind: EffectKind, number: int | None, *conditions: Is | Condition) -> Effect:
    modifier, held = _means(kind, number, *conditions)
    return Effect(kind, text, modifier.amount, held)


COVER = _core("cover", words.IN_COVER, None)
ENGAGED = _core("engaged (-1 to hit)", words.TO_HIT, -1, Is.RANGED, _NO_PISTOL)
TARGET_ENGAGED = _core("target engaged (-1 to hit)", words.TO_HIT, -1, Is.RANGED)
TARGET_ENGAGED_BUT_FOR_PISTOLS = _core(TARGET_ENGAGED.text, words.TO_HIT, -1, Is.RANGED, _NO_PISTOL)
TOWERING = replace(
    _core(
        "plunging fire",
        words.PLUNGING_FIRE,
        None,
        Condition((Term(Subject.KEYWORD, "aircraft"),), negated=True),
        Condition((Term(Subject.WITHIN, number=12),)),
        Condition.of(Is.INDIRECT, negated=True),  # it must see its target
    ),
    source=Source("Towering"),
)


@lru_cache(maxsize=2048)
def meanings(kind: EffectKind, amount: Dice | None, edition: Edition) -> tuple[Meaning, ...]:
    """Returns the modifiers that an effect comes to, which are none if the edition lacks it."""
    if (played := kind.played_as(edition)) is None:
        return ()
    for editions, found in _SHORTHANDS.get(played, {}).items():
        if edition in editions.split():
            return tuple(found)
    if played is words.DAMAGED and amount:
        hurt = Condition((Term(Subject.WOUNDS_LEFT, number=amount.plus),))
        return (_means(words.TO_HIT, -1, hurt),)
    when = (Condition.of(played.only_when),) if played.only_when else ()
    return (Meaning(Modifier(played, amount), when),)
