"""Hand-to-hand under the 1992 Battle Manual, die by die: overwatch, and then a round a turn."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from tests.player.abilities import Abilities
from tests.player.dice import FACES, Dice, Roll
from tests.player.older_datasheets import wound_chart

MODIFIERS = {"frenzied": 2, "higher ground": 1, "unarmed": -1}


@dataclass(frozen=True)
class Gun:
    """It is fired on overwatch, with BS5."""

    strength: int
    abilities: tuple[str, ...] = ()
    ap: int = 0
    damage: str = "1"

    def __str__(self) -> str:
        return f"R24 BS5 S{self.strength} AP{self.ap} D={self.damage} [{', '.join(self.abilities)}]"


@dataclass(frozen=True)
class Warriors:
    """A vehicle has `armour`, and with no `skill` it makes no opposed roll."""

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
    gun: Gun | None = None
    armour: int = 0
    grants: tuple[str, ...] = ()

    def __str__(self) -> str:
        body = f"T{self.toughness} Sv{self.save}+ W{self.wounds}"
        return (
            f"{self.count}x WS{self.skill} I{self.initiative} A{self.attacks} S{self.strength} "
            f"AP{self.ap} D={self.damage} {f'AV{self.armour}' if self.armour else body}"
            + (f" [{', '.join(self.abilities)}]" if self.abilities else "")
        )

    def profile(self, name: str) -> tuple[dict, dict]:
        """Returns it as a unit of a profile file, which can have a gun as well, and its weapons."""
        unit = {"T": self.toughness, "Sv": f"{self.save}+", "W": self.wounds}
        unit = {"armour": self.armour} if self.armour else unit
        weapons = {f"{name} gun": str(self.gun)} if self.gun else {}
        if self.skill:
            unit |= {"WS": self.skill, "I": self.initiative, "A": self.attacks, "S": self.strength}
            weapons[f"{name} blade"] = f"R=melee S=user AP{self.ap} D={self.damage}"
        abilities = [rule for rule in self.abilities if "in reach" not in rule]
        return unit | {"models": self.count, "abilities": abilities, "weapons": [*weapons]}, weapons

    def called(self, name: str) -> str:
        return name + "".join(f" [{rule}]" for rule in self.abilities if "in reach" in rule)


@dataclass(eq=False)
class Warrior:
    kind: Warriors
    place: int  # of its kind in the unit
    prefix: str  # of the metrics of its blows
    left: int
    rules: Abilities  # those that hold in this round
    fire: Gun | Warriors | None = None  # what set it alight
    webbed: bool = False
    blinded: bool = False
    dazzled: bool = False
    flailing: bool = False
    apart: bool = False
    jammed: bool = False

    @property
    def disabled(self) -> bool:
        return self.webbed or self.blinded

    def in_line(self) -> tuple:
        return self.place, self.left, not self.fire, self.dazzled, self.jammed


@cache
def in_force(
    rules: tuple[str, ...], own: tuple[int, ...], enemy: tuple[int, ...], left: int = 0
) -> Abilities:
    """A side is its models and wounds left, and its starting strength. The model has `left`."""

    def holds(condition: str) -> bool:
        if damaged := re.fullmatch(r"(not )?damaged (\d+)", condition):
            return bool(damaged[1]) != (left <= int(damaged[2]))
        negated, whose, what, count = re.fullmatch(
            r"(not )?(own|enemy) (\D+?)(?: (\d+)\+)?", condition
        ).groups()
        models, wounds, full = own if whose == "own" else enemy
        return (
            bool(negated)
            != {
                "models": models >= int(count or 0),
                "wounds left": wounds >= int(count or 0),
                "below full": models < full,
                "below half": 2 * models < full,
            }[what]
        )

    parts = (rule.partition(": ") for rule in rules)
    return Abilities(phrase for phrase, _, condition in parts if not condition or holds(condition))


class Fight:
    def __init__(self, first, second, dice: Dice):
        self.dice, self.score = dice, Counter()
        self.sides = [
            [
                Warrior(kind, at, prefix, kind.wounds, Abilities(()))
                for at, kind in enumerate(kinds)
                for _ in range(kind.count)
            ]
            for kinds, prefix in ((first, ""), (second, "self_"))
        ]

    def play(self, rounds: int, charged: bool, overwatch: bool = False) -> Counter:
        if overwatch:
            self.fire_overwatch()
        for round_ in range(rounds):
            if round_:
                self.begin_turn(self.sides[round_ % 2])
            self.charging = charged and not round_
            self.judge()
            self.fight_a_round()
        for model in self.sides[0] + self.sides[1]:
            self.struggle(model)
        for side, prefix in zip(self.sides, ("self_", ""), strict=True):
            self.count_losses(side, prefix)
        return self.score

    def count_losses(self, side: list[Warrior], prefix: str) -> None:
        slain = sum(not model.left for model in side)
        lost = sum(model.kind.wounds - model.left for model in side)
        self.score[prefix + "damage"] = slain if side[0].kind.armour else lost
        self.score[prefix + "slain"] = slain
        self.score[prefix + "destroyed"] = int(slain == len(side))
        self.score[prefix + "disabled"] = sum(m.disabled and m.left > 0 for m in side)
        if any(model.fire for model in side) and not side[0].kind.armour:
            for model in side:
                while model.fire and model.left:
                    self.burn(model)
        self.score[prefix + "slain_after_fire"] = sum(not model.left for model in side)

    def judge(self) -> None:
        """Finds the rules that hold for each model, as both units now stand."""
        stand = [
            (sum(m.left > 0 for m in side), sum(m.left for m in side), len(side))
            for side in self.sides
        ]
        for at, side in enumerate(self.sides):
            granted = tuple({rule: None for m in side if m.left for rule in m.kind.grants})
            for model in side:
                rules = model.kind.abilities + granted
                model.rules = in_force(rules, stand[at], stand[1 - at], model.left)

    def fire_overwatch(self) -> None:
        chargers, firers = self.sides
        for firer in (model for model in firers if model.kind.gun):
            gun = firer.kind.gun
            self.score["self_attacks"] += 1
            if "template" in gun.abilities:
                covered = Abilities(gun.abilities).total("covers X")
                for model in sorted((m for m in chargers if m.left), key=Warrior.in_line)[:covered]:
                    self.hit(firer, model, gun)
            else:
                self.shoot(firer, gun)
        if not chargers[0].kind.skill and all(m.disabled or not m.left for m in chargers):
            for firer in firers:
                firer.apart = True

    def shoot(self, firer: Warrior, gun: Gun) -> None:
        """BS5 hits on 2+, and overwatch is at -1."""
        chargers, face, need = self.sides[0], self.dice.die(), 3
        while face >= need:
            living = [model for model in chargers if model.left] or chargers[-1:]
            victim = min(living, key=lambda model: (model.disabled, model.in_line()))
            damaged = self.hit(firer, victim, gun)
            if not (
                damaged and "sustained fire" in gun.abilities and any(m.left for m in chargers)
            ):
                return
            face, need = self.dice.die(), 2 if victim.left else 4
            self.score["self_attacks"] += 1
            if face == 1:
                self.score["self_jammed"] += 1
                firer.jammed = True
                if "explodes on jam" in gun.abilities and self.dice.die() == 6:
                    firer.left = 0

    def begin_turn(self, side: list[Warrior]) -> None:
        for model in self.sides[0] + self.sides[1]:
            leaves = "breaks off" in model.rules and self.are_opposed()
            model.apart |= leaves and not model.disabled
            model.dazzled = model.flailing = False
        for model in side:
            self.struggle(model)
            if model.fire and model.left:
                model.flailing = not (model.kind.armour or "frenzied" in model.rules)
                self.burn(model)

    def struggle(self, model: Warrior) -> None:
        if model.webbed and model.left and "struggles" in model.kind.abilities:
            model.webbed = self.dice.die() + model.kind.strength < 9
            model.left -= model.webbed and self.dice.die() < model.kind.save

    def burn(self, model: Warrior) -> None:
        if self.dice.die() == 6:
            model.fire = None
        else:
            self.harm(model, model.fire.strength, model.fire.ap, model.fire.damage, Counter(), "")

    def are_opposed(self) -> bool:
        return all(side[0].kind.skill for side in self.sides)

    def fight_a_round(self) -> None:
        if not self.are_opposed():
            vehicles, troops = sorted(self.sides, key=lambda side: side[0].kind.skill)
            for model in self.engaged(troops) if vehicles[0].left else ():
                self.score[model.prefix + "attacks"] += model.kind.attacks
                self.strike(model, vehicles[0], model.kind.attacks)
            return
        few, many = sorted(map(self.engaged, self.sides), key=len)
        for at, lone in enumerate(few):
            for friends, opponent in enumerate(many[at :: len(few)]):
                if lone.left and not lone.disabled:
                    self.duel(lone, opponent, friends)

    def engaged(self, side: list[Warrior]) -> list[Warrior]:
        """A unit that has only some models in reach is all of one kind."""
        able = (m for m in side if m.left and not (m.disabled or m.flailing or m.apart))
        reach = [int(rule.split()[0]) for rule in side[0].kind.abilities if "in reach" in rule]
        return sorted(able, key=Warrior.in_line)[: min(reach, default=None)]

    def duel(self, one: Warrior, other: Warrior, friends: int) -> None:
        ours, theirs = self.throw(one, other, 0), self.throw(other, one, friends)
        margin = max(ours) + self.bonus(one, other) + theirs.count(1)
        margin -= max(theirs) + self.bonus(other, one) + ours.count(1) + friends
        if not margin and one.kind.initiative != other.kind.initiative:
            margin = 1 if one.kind.initiative > other.kind.initiative else -1
        self.strike(*((one, other) if margin > 0 else (other, one)), abs(margin))

    def has_pistol(self, model: Warrior) -> bool:
        return bool(model.kind.gun) and "pistol" in model.kind.gun.abilities and not model.jammed

    def throw(self, model: Warrior, enemy: Warrior, friends: int) -> list[int]:
        two_weapons = "two weapons" in model.rules or self.has_pistol(model)
        count = model.kind.attacks + two_weapons + friends
        self.score[model.prefix + "attacks"] += count
        *rest, highest = sorted(self.dice.die() for _ in range(count))
        after_a_parry = (sum(max([*rest, face]) for face in FACES) - 1) / 6
        if "parry" in enemy.rules and highest > 1 and after_a_parry < highest:
            highest = self.dice.die()
        return [*rest, highest]

    def bonus(self, model: Warrior, enemy: Warrior) -> int:
        bonus = 0 if "breaks off" in model.rules else 1 if model.dazzled else model.kind.skill
        bonus += sum(MODIFIERS.get(rule, 0) for rule in model.rules.phrases)
        if self.charging and not model.prefix:
            bonus += 1 - ("behind obstacle" in enemy.rules)
        return bonus

    def strike(self, winner: Warrior, loser: Warrior, hits: int) -> None:
        """A gun that can be used hand-to-hand is its bearer's best weapon, unless it has jammed."""
        gun = winner.kind.gun
        is_pressed = gun and not loser.kind.skill and not winner.jammed
        if hits > 1 and loser.kind.armour and "merges hits" in winner.rules:
            self.score[winner.prefix + "hits"] += hits
            if self.dice.total(Roll(3, 6)) + winner.kind.strength >= loser.kind.armour:
                self.score[winner.prefix + "wounds"] += 1
                self.score[winner.prefix + "penetrated"] = 1
            return
        for _ in range(hits):
            self.hit(winner, loser, gun if is_pressed or self.has_pistol(winner) else winner.kind)

    def hit(self, winner: Warrior, loser: Warrior, weapon: Gun | Warriors) -> bool:
        """Resolves a hit, and says whether it passed the damage roll or penetrated."""
        self.score[winner.prefix + "hits"] += 1
        if "webs" in weapon.abilities:
            loser.webbed |= not loser.kind.armour or self.dice.die() >= 4  # a vehicle moves 8"
            return False
        if "photon flare" in weapon.abilities:
            face = self.dice.die()
            loser.blinded, loser.dazzled = loser.blinded or face > 1, loser.dazzled or face == 1
            return False
        points = winner.rules.total("psi points X") * (1 + ("doubles psi points" in winner.rules))
        strength = weapon.strength + points + winner.rules.total("X strength")
        ap, damage = weapon.ap - points, weapon.damage
        damaged = self.harm(loser, strength, ap, damage, self.score, winner.prefix)
        if "template" in weapon.abilities and self.dice.die() >= 4:
            loser.fire = weapon
        return damaged

    def harm(self, model: Warrior, strength: int, ap: int, damage: str, score, prefix) -> bool:
        if model.kind.armour:
            dice = sum(self.dice.faces(Roll.of(damage))) + self.dice.die()
            through = strength + dice >= model.kind.armour
            score[prefix + "wounds"] += through
            self.score["self_" * (not model.prefix) + "penetrated"] |= through
            return through
        toughness = model.kind.toughness + model.rules.total("X toughness")
        if self.dice.die() < wound_chart(strength, toughness):
            return False
        score[prefix + "wounds"] += 1
        if self.dice.die() < model.kind.save - ap:
            score[prefix + "unsaved"] += 1
            dealt = self.dice.total(Roll.of(damage))
            score[prefix + "wasted"] += max(0, dealt - model.left)
            model.left = max(0, model.left - dealt)
        return True
