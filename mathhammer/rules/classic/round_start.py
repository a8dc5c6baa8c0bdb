"""What is rolled as a round of a fight begins, for the models that are still there."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from mathhammer.model.dice import D3
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.implied_rules import any_of
from mathhammer.rules.classic.shared_rolls import FEARSOME, fails_fear
from mathhammer.rules.planning import odds


def begin_round(
    ours: ClassicFighter,
    theirs: ClassicFighter,
    imposed: Mapping[ClassicFighter, Mapping[str, Counter]],
) -> None:
    pairs = ((ours, theirs), (theirs, ours))
    afraid = [_test_fear(*pair) for pair in pairs]
    for (fighter, enemy), fears in zip(pairs, (afraid, afraid[::-1]), strict=True):
        rolled = dict(zip(("scared", "scares"), fears, strict=True), **imposed[fighter])
        if any(context.lists(words.RAMPAGE) for context in fighter.contexts):
            rolled["rampage"] = _roll_rampage(fighter, enemy)
        fighter.resolver.begin_round(rolled)


def _test_fear(fighter: ClassicFighter, enemy: ClassicFighter) -> Counter:
    """1 if the unit fails."""
    builder = fighter.builder

    @cache
    def is_fearsome(left: tuple[int, ...]) -> bool:
        return any_of(enemy.abilities(enemy.own.target.remaining(left)), *FEARSOME)

    @cache
    def fails(left: tuple[int, ...]) -> float:
        models = fighter.own.target.remaining(left)
        return fails_fear(fighter.setting.book, models, fighter.abilities(models))

    if not is_fearsome(enemy.own.target.whole.left):
        return builder.counter()
    case, pairs = builder.paired(
        builder.cases(enemy.side, lambda state: is_fearsome(enemy.left(state))),
        builder.cases(fighter.side, lambda state: fails(fighter.left(state))),
    )
    return builder.roll(None, [odds.chance(causes * chance) for causes, chance in pairs], case)


def _roll_rampage(fighter: ClassicFighter, enemy: ClassicFighter) -> Counter:
    """The further attacks of each model that has it."""
    builder, size = fighter.builder, fighter.own.target.size

    def fallen(state: Any) -> int:
        return size - sum(fighter.left(state))

    # This comes to more than `size` if the enemy has more models left.
    count = builder.read(enemy.side, lambda state: sum(enemy.left(state)))
    builder.read(fighter.side, fallen, into=count)
    each = [odds.NOTHING] * (size + 1) + [odds.rolled(D3)] * enemy.own.target.size
    return builder.roll(None, each, count)
