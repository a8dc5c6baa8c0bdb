"""Dice, and the figures that are rolled with them."""

import random
import re
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Roll:
    """A figure as a datasheet prints it: 2D6+1, D3 or, with no dice, a plain number."""

    dice: int = 0
    sides: int = 6
    plus: int = 0

    @classmethod
    def of(cls, figure: "Roll | int | str") -> "Roll":
        if isinstance(figure, Roll):
            return figure
        if rolled := re.fullmatch(r"(\d*)D(\d)(\+\d+)?", str(figure)):
            return cls(int(rolled[1] or 1), int(rolled[2]), int(rolled[3] or 0))
        return cls(plus=int(figure))

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.plus

    def __add__(self, bonus: int) -> "Roll":
        return replace(self, plus=self.plus + bonus)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.plus)
        dice = f"{self.dice if self.dice > 1 else ''}D{self.sides}"
        return f"{dice}+{self.plus}" if self.plus else dice


D3 = Roll(1, 3)
D6 = Roll(1, 6)
FACES = range(1, 7)


class Dice:
    """A seeded bag of dice."""

    def __init__(self, seed: int):
        self.random = random.Random(seed).random

    def die(self, sides: int = 6) -> int:
        return int(self.random() * sides) + 1

    def faces(self, roll: Roll) -> list[int]:
        return [self.die(roll.sides) for _ in range(roll.dice)]

    def total(self, roll: Roll) -> int:
        return sum(self.faces(roll)) + roll.plus if roll.dice else roll.plus
