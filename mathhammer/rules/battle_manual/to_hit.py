"""The roll to hit with a shot."""

from typing import NamedTuple

from mathhammer.errors import InputError, quoted
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import NEVER, Test, face_needed

_SAME_MODEL, _NEW_MODEL = 1, -1
_MODIFIERS = (words.TO_HIT, words.SKILL, words.TO_BE_HIT, words.SOFT_COVER, words.HARD_COVER)


class ToHit(NamedTuple):
    need: int | None  # it may be far below 2, or above 6. None hits without a roll.
    share: float = 1.0  # of the hits, that fall on the target

    def eased(self, modifier: int) -> "ToHit":
        return self if self.need is None else self._replace(need=self.need - modifier)

    @property
    def chance(self) -> float:
        if self.need is None:
            return self.share
        hits = self._second.passes / 6 if self.need > 6 else Test(face_needed(self.need)).passes
        return hits * self.share

    @property
    def rolls_a_one(self) -> float:
        """On the first die. A shot that cannot hit is not taken."""
        return 1 / 6 if self.need is not None and self.chance else 0.0

    @property
    def _second(self) -> Test:
        """A 7 is a 6 and then a 4+, and so on."""
        return Test(face_needed((self.need or 0) - 3))

    def __str__(self) -> str:
        if self.need is None:
            return "automatic"
        if self.need <= 6:
            return str(Test(face_needed(self.need)))
        return "-" if self._second.need == NEVER else f"6, then {self._second}"


class BurstRolls(NamedTuple):
    """The rolls of a burst of sustained fire."""

    first: ToHit
    same_model: ToHit
    new_model: ToHit


def roll_to_hit(context: ManualContext) -> ToHit:
    short = context.at_short_range
    if context.attack.has(words.POINT_BLANK, short, "the target is at long range"):
        return automatic_hit(context, "at short range the weapon rolls no die to hit")
    if words.PSYCHIC_BLAST in context.attack:
        return automatic_hit(context, "a psychic blast rolls no die to hit")
    skill = context.profile.skill
    if skill is None:
        raise InputError(f"{quoted(context.profile.name)} has no skill. Add BS4 or the like.")
    accuracy = context.profile.accuracy[not short]
    context.attack.because(f"BS{skill}")
    band = "short range" if short else "long range"
    context.attack.because(f"{band} ({accuracy:+})" if accuracy else band)
    modifier = (
        accuracy + context.attack.total(words.TO_HIT) + context.defence.total(words.TO_BE_HIT)
    )
    modifier += _cover(context) + _speed(context) + _overwatch(context) + _dodging(context)
    roll = ToHit(7 - skill - context.attack.total(words.SKILL) - modifier)
    context.explain("hit", roll, odds.in_words(roll.chance))
    return roll


def past_friends(context: ManualContext, roll: ToHit) -> ToHit:
    """A hit on a melee goes to either side at random, and each model there has one opponent."""
    if not context.situation.target_engaged:
        return roll
    context.explain("falls on the enemy", Test(4), odds.in_words(1 / 2), "the target is engaged")
    context.ledger.note("Half the hits on a melee fall on friends, and are not counted.")
    return roll._replace(share=1 / 2)


def automatic_hit(context: ManualContext, why: str, shown: str = "") -> ToHit:
    for kind in (*_MODIFIERS, words.RAPID_MOVING, words.VERY_RAPID_MOVING):
        context.attack.skip(kind, why)
        context.defence.skip(kind, why)
    for flag in ("cover", "overwatch"):
        if getattr(context.situation, flag) and not context.profile.melee:
            context.ledger.ignore(flag, why, context.profile.name)
    context.explain("hit", shown or ToHit(None), "" if shown else odds.in_words(1), why)
    return ToHit(None)


def sustained_aims(context: ManualContext, first: ToHit) -> BurstRolls:
    aims = BurstRolls(first, first.eased(_SAME_MODEL), first.eased(_NEW_MODEL))
    context.attack.has(words.SUSTAINED_FIRE)
    same, new = aims.same_model, aims.new_model
    context.explain("hit the same model again", same, odds.in_words(same.chance))
    if not context.model.armour:
        context.explain("hit the next model", new, odds.in_words(new.chance), 'all are within 4"')
    return aims


def _cover(context: ManualContext) -> int:
    defence = context.defence
    if defence.has(words.HARD_COVER):
        defence.skip(words.SOFT_COVER, "hard cover is better")
        return -2
    if defence.has(words.SOFT_COVER):
        return -1
    if context.situation.cover:
        context.ledger.note('--cover is read as soft cover. For -2, give the target "hard cover".')
        defence.because("soft cover")
    return -context.situation.cover


def _speed(context: ManualContext) -> int:
    if context.defence.has(words.VERY_RAPID_MOVING):
        context.defence.skip(words.RAPID_MOVING, "the target is faster still")
        return -2
    return -context.defence.has(words.RAPID_MOVING)


def _dodging(context: ManualContext) -> int:
    """A conversion beam takes time to build up, in which its target may dive clear."""
    if not context.attack.has(words.BEAMER):
        return 0
    move = context.movement()
    penalty = -1 - sum(move > inches for inches in (2, 3, 5))
    context.attack.because(f'the target moves {move}" ({penalty})')
    return penalty


def _overwatch(context: ManualContext) -> int:
    if context.situation.overwatch:
        context.ledger.note(
            "--overwatch is -1 to hit, for a target that charges the firer or enters or leaves "
            "cover. Leave it out for any other shot on overwatch."
        )
        context.attack.because("overwatch (-1)")
    return -context.situation.overwatch
