"""One unit's shooting under the 1992 Battle Manual, die by die."""

from collections import Counter
from math import dist, pi

from tests.player.abilities import Abilities
from tests.player.datasheets import Matchup
from tests.player.dice import Dice, Roll
from tests.player.markers import AWAY_FROM_THE_FIRER, moved, scattered, shows_hit
from tests.player.older_datasheets import (
    OldWeapon,
    Point,
    Squad,
    Vehicles,
    abilities,
    wound_chart,
)
from tests.player.unit import Model

TO_BE_HIT = {"soft cover": -1, "hard cover": -2, "rapid moving": -1, "very rapid moving": -2}


class BattleManual:
    """Each shot is finished before the next. It is aimed at the worst hurt, or the nearest."""

    weapon: OldWeapon  # the one in hand
    ours: Abilities  # its rules

    def __init__(self, matchup: Matchup, dice: Dice):
        self.matchup, self.field, self.dice = matchup, matchup.situation, dice
        self.target = Squad(matchup.target)
        self.theirs = abilities(matchup.target_with)
        self.score = Counter(hits=0, wounds=0, jammed=0)

    def play(self) -> dict[str, int]:
        on_vehicle = all(isinstance(kind, Vehicles) for kind in self.matchup.target)
        self.score.update({"penetrated": 0} if on_vehicle else {"unsaved": 0})
        for weapon in self.matchup.weapons:
            self.weapon, self.ours = weapon, abilities(weapon.abilities + self.matchup.with_)
            for _ in range(weapon.count * weapon.attacks):
                self.fire()
        return {**self.score, **({} if on_vehicle else self.target.losses())}

    def fire(self) -> None:
        if radius := self.ours.total("blast X"):
            self.fire_marker(radius)
        elif "template" in self.ours:
            self.fire_flamer()
        elif self.hits(self.dice.die()):
            model = self.take_aim()
            if "twin-linked" in self.ours:
                self.strike(model)
            if self.strike(model) and "sustained fire" in self.ours:
                self.sustain_fire(model)

    def take_aim(self) -> Model:
        first = self.target.nearest()
        alike = [model for model in self.target.in_play() if model.kind is first.kind]
        return min(alike, key=lambda model: model.wounds_left)

    def hits(self, face: int, modifier: int = 0) -> bool:
        short, long = self.weapon.accuracy
        modifier += short if self.field.range <= self.weapon.short_range else long
        modifier += sum(TO_BE_HIT[rule] for rule in TO_BE_HIT if rule in self.theirs)
        needed = 7 - self.weapon.skill - modifier - self.ours.total("X to hit")
        if needed <= 6:
            return face >= max(needed, 2)
        return face == 6 and self.dice.die() >= needed - 3

    def sustain_fire(self, model: Model) -> None:
        while self.target.living:
            modifier = +1 if model.wounds_left else -1
            model = self.take_aim()
            face = self.dice.die()
            self.score["jammed"] += face == 1
            if not (self.hits(face, modifier) and self.strike(model)):
                return

    def strike(self, model: Model) -> bool:
        """Resolve a hit, and say whether it passed the damage roll or penetrated."""
        self.score["hits"] += 1
        if isinstance(model.kind, Vehicles):
            return self.penetrates(model.kind)
        needed = wound_chart(self.weapon.strength, model.kind.toughness)
        if "toxin" not in self.ours and self.dice.die() < needed:
            return False
        self.score["wounds"] += 1
        if not self.is_saved(model):
            self.score["unsaved"] += 1
            damage = self.dice.total(Roll.of(self.weapon.damage))
            self.target.harm(model, model.wounds_left if "slays" in self.ours else damage)
        return True

    def is_saved(self, model: Model) -> bool:
        armour = 2 if "primitive" in self.ours and model.kind.save <= 4 else model.kind.save
        if self.dice.die() >= armour - self.weapon.ap:
            return True
        return "storm shield" in model.kind.abilities and self.dice.die() >= 5

    def penetrates(self, vehicle: Vehicles) -> bool:
        damage_dice = sum(self.dice.faces(Roll.of(self.weapon.damage)))
        total = self.weapon.strength + self.dice.die() + damage_dice
        through = total >= vehicle.armour_on(self.field.facing)
        self.score["wounds"] += through
        self.score["penetrated"] |= through
        return through

    def fire_flamer(self) -> None:
        whole, partial = self.ours.total("covers X"), self.ours.total("partly covers X")
        for place, model in enumerate(self.target.living[: whole + partial]):
            if place < whole or self.dice.die() >= 4:
                self.strike(model)

    def fire_marker(self, radius: int) -> None:
        on_target = self.hits(self.dice.die())
        centre = self.field.aim if on_target else self.stray()
        if centre is None:
            return
        base_radius = self.field.base[0] / 2
        for model, place in zip(self.target.models, self.field.formation, strict=True):
            distance = dist(centre, place)
            wholly = distance + base_radius <= radius or (on_target and place == centre)
            if wholly or (distance - base_radius < radius and self.dice.die() >= 4):
                self.strike(model)

    def stray(self) -> Point | None:
        """Where a miss lands, if it goes off at all."""
        distance = self.dice.die()
        if shows_hit(self.dice):
            second = self.dice.die()
            if second == distance:
                return self.dud(second)
            distance += second
        return scattered(self.field.aim, min(distance, self.field.range / 2), self.dice)

    def dud(self, double: int) -> Point | None:
        firer = moved(self.field.aim, -self.field.range, AWAY_FROM_THE_FIRER)
        self.score["jammed"] += double == 3
        if double in (3, 4, 5):
            return None
        if double == 1:
            return firer
        ahead = moved(firer, self.dice.die(), AWAY_FROM_THE_FIRER)
        return ahead if double == 2 else moved(ahead, self.dice.die(), self.dice.random() * pi)
