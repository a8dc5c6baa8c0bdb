"""A damage roll in 9th, 10th and 11th edition, and whether it is worth a second try."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import ceil, comb
from typing import NamedTuple

from tests.player.modern_figures import DamageRoll, Defence


class Blow(NamedTuple):
    """An unsaved attack on a model with `left` wounds."""

    edition: str
    damage: DamageRoll
    defence: Defence
    left: int

    def points(self, faces: tuple[int, ...]) -> int:
        """After every modifier, and before Feel No Pain."""
        roll, at_least, bonus, melta, *_ = self.damage
        rolled = self.defence.becomes or max(sum(faces) + roll.plus, at_least)
        before_halving = {"9e": melta, "10e": 0, "11e": melta + bonus}[self.edition]
        points = (rolled + before_halving) / (2 if self.defence.halves else 1)
        return max(ceil(points + bonus + melta - before_halving - self.defence.reduction), 1)


@cache
def expected_loss(blow: Blow, kept: tuple[int, ...]) -> Fraction:
    """With these dice kept, and the rest rolled once."""
    roll = blow.damage.roll
    rolls = list(product(range(1, roll.sides + 1), repeat=roll.dice - len(kept)))
    losses = (
        loss(blow.points(kept + rest), blow.defence.feel_no_pain, blow.left) for rest in rolls
    )
    return sum(losses) / len(rolls)


@cache
def loss(points: int, feel_no_pain: int, left: int) -> Fraction:
    felt = Fraction(feel_no_pain - 1, 6)
    return sum(
        min(lost, left) * comb(points, lost) * felt**lost * (1 - felt) ** (points - lost)
        for lost in range(points + 1)
    )


@cache
def worth_rerolling(blow: Blow, faces: tuple[int, ...], kept: tuple[int, ...] = ()) -> bool:
    return expected_loss(blow, kept) > expected_loss(blow, faces)


@cache
def worth_a_known_die(blow: Blow, face: int) -> bool:
    damage, afresh = blow.damage, expected_loss(blow, ())
    rolls = list(product(range(1, damage.roll.sides + 1), repeat=damage.roll.dice))
    usual = sum(
        afresh
        if (worth_rerolling(blow, faces) if damage.reroll else damage.reroll_of_1 and faces == (1,))
        else expected_loss(blow, faces)
        for faces in rolls
    )
    return expected_loss(blow, (face,)) > usual / len(rolls)
