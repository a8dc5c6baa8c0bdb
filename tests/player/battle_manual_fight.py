"""Hand-to-hand under the 1992 Battle Manual, die by die."""

from collections import Counter
from dataclasses import dataclass

from tests.player.dice import FACES, Dice, Roll
from tests.player.older_datasheets import wound_chart

MODIFIERS = {"frenzied": 2, "higher ground": 1, "unarmed": -1}


@dataclass(frozen=True)
class Warriors:
    count: int
    skill: int
    initiative: int
    attacks: int
    strength: int
    ap: int
    damage: str
    toughness: int
    save: int
    wounds: int
    abilities: tuple[str, ...]

    def __str__(self) -> str:
        return (
            f"{self.count}x WS{self.skill} I{self.initiative} A{self.attacks} S{self.strength} "
            f"AP{self.ap} D={self.damage} T{self.toughness} Sv{self.save}+ W{self.wounds}"
            + (f" [{', '.join(self.abilities)}]" if self.abilities else "")
        )


@dataclass(eq=False)
class Warrior:
    kind: Warriors
    place: int  # of its kind in the unit
    prefix: str  # of the metrics of its blows
    left: int
    webbed: bool = False


class Fight:
    def __init__(self, first, second, dice: Dice):
        self.dice, self.score = dice, Counter()
        self.sides = [
            [Warrior(k, at, prefix, k.wounds) for at, k in enumerate(kinds) for _ in range(k.count)]
            for kinds, prefix in ((first, ""), (second, "self_"))
        ]

    def play(self, rounds: int, charged: bool) -> Counter:
        for round_ in range(rounds):
            self.charging = charged and not round_
            few, many = sorted(map(self.engaged, self.sides), key=len)
            for at, lone in enumerate(few):
                for friends, opponent in enumerate(many[at :: len(few)]):
                    if lone.left and not lone.webbed:
                        self.duel(lone, opponent, friends)
        for side, prefix in zip(self.sides, ("self_", ""), strict=True):
            self.score[prefix + "damage"] = sum(m.kind.wounds - m.left for m in side)
            self.score[prefix + "slain"] = sum(not m.left for m in side)
            self.score[prefix + "destroyed"] = int(not any(m.left for m in side))
            if any(m.webbed and m.left for m in side):
                self.score[prefix + "disabled"] = sum(m.webbed and m.left > 0 for m in side)
        return self.score

    def engaged(self, side: list[Warrior]) -> list[Warrior]:
        """A unit that has only some models in reach is all of one kind."""
        living = sorted(
            (m for m in side if m.left and not m.webbed), key=lambda m: (m.place, m.left)
        )
        reach = [int(rule.split()[0]) for rule in side[0].kind.abilities if "in reach" in rule]
        return living[: min(reach, default=None)]

    def duel(self, one: Warrior, other: Warrior, friends: int) -> None:
        ours, theirs = self.throw(one, other, 0), self.throw(other, one, friends)
        margin = max(ours) + self.bonus(one, other) + theirs.count(1)
        margin -= max(theirs) + self.bonus(other, one) + ours.count(1) + friends
        if not margin and one.kind.initiative != other.kind.initiative:
            margin = 1 if one.kind.initiative > other.kind.initiative else -1
        winner, loser = (one, other) if margin > 0 else (other, one)
        if margin and "webs" in winner.kind.abilities:
            self.score[winner.prefix + "hits"] += abs(margin)
            self.web(winner, loser)
            return
        for _ in range(abs(margin)):
            self.hit(winner, loser)

    def web(self, winner: Warrior, loser: Warrior) -> None:
        struggles = "struggles" in loser.kind.abilities
        loser.webbed = not struggles or self.dice.die() + loser.kind.strength < 9
        if struggles and loser.webbed:
            self.score[winner.prefix + "wounds"] += 1
            if self.dice.die() < loser.kind.save:
                self.score[winner.prefix + "unsaved"] += 1
                loser.left -= 1

    def throw(self, model: Warrior, enemy: Warrior, friends: int) -> list[int]:
        count = model.kind.attacks + ("two weapons" in model.kind.abilities) + friends
        self.score[model.prefix + "attacks"] += count
        *rest, highest = sorted(self.dice.die() for _ in range(count))
        after_a_parry = (sum(max([*rest, face]) for face in FACES) - 1) / 6
        if "parry" in enemy.kind.abilities and highest > 1 and after_a_parry < highest:
            highest = self.dice.die()
        return [*rest, highest]

    def bonus(self, model: Warrior, enemy: Warrior) -> int:
        bonus = model.kind.skill + sum(MODIFIERS.get(rule, 0) for rule in model.kind.abilities)
        if self.charging and not model.prefix:
            bonus += 1 - ("behind obstacle" in enemy.kind.abilities)
        return bonus

    def hit(self, winner: Warrior, loser: Warrior) -> None:
        self.score[winner.prefix + "hits"] += 1
        if self.dice.die() < wound_chart(winner.kind.strength, loser.kind.toughness):
            return
        self.score[winner.prefix + "wounds"] += 1
        if self.dice.die() >= loser.kind.save - winner.kind.ap:
            return
        self.score[winner.prefix + "unsaved"] += 1
        damage = self.dice.total(Roll.of(winner.kind.damage))
        self.score[winner.prefix + "wasted"] += max(0, damage - loser.left)
        loser.left = max(0, loser.left - damage)


class LedFight(Fight):
    """The first side's first model makes its unit frenzied in each round that it begins alive."""

    def play(self, rounds: int, charged: bool) -> Counter:
        for round_ in range(rounds):
            self.is_led = self.sides[0][0].left > 0
            super().play(1, charged and not round_)
        return self.score

    def bonus(self, model: Warrior, enemy: Warrior) -> int:
        return super().bonus(model, enemy) + 2 * (self.is_led and not model.prefix)
