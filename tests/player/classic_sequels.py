"""What an attack sets off in 7th edition and the house rules, die by die.

Each class adds one rule to an edition's player, and `deal` gives a matchup that meets it.
"""

import random
from dataclasses import dataclass, replace
from math import ceil

from tests.player.classic import Wound
from tests.player.datasheets import Matchup
from tests.player.dice import D3, D6, Roll
from tests.player.house import House
from tests.player.older_datasheets import (
    NO_AP,
    Battlefield,
    OldWeapon,
    Troops,
    Vehicles,
    wound_chart,
)
from tests.player.seventh import Seventh


def stray(strength, ap, *rules):
    return OldWeapon(1, 1, 4, strength, ap, abilities=("ignores cover", *rules))


class Strays(Seventh):
    victim = None

    def nearest(self):
        if self.victim is None:
            return super().nearest()
        if self.victim not in self.target.living and self.target.living:
            self.victim = self.target.living[self.dice.die(len(self.target.living)) - 1]
        return self.victim if self.target.living else super().nearest()

    def hit_at_random(self, weapon, hits):
        """A model is picked by chance, and takes the wounds until he falls."""
        self.pick_up(weapon)
        self.victim = "not yet picked"
        for wound in self.roll_wounds(hits):
            self.allocate(wound)
        self.victim = None


class Grounded(Strays):
    def play(self):
        super().play()
        falls = self.target.damage and self.target.living and self.dice.die() <= 2
        self.hit_at_random(stray(9, 1), int(bool(falls)))
        return {**self.target.losses(), "grounded": int(bool(falls))}


class SoulBlaze(Strays):
    def play(self):
        score = super().play()
        if self.target.damage and self.dice.die() >= 4:
            self.hit_at_random(stray(4, 5), self.dice.total(D3))
        return {**score, "slain_after_fire": self.target.slain}


class Shriek(Seventh):
    def roll_wounds(self, hits):
        wounds = sum(
            max(0, self.dice.total(Roll(3)) - self.target.leadership()) for _ in range(hits)
        )
        self.score["wounds"] += wounds
        self.pick_up(stray(0, 1))
        return [Wound(self.weapon, 1, 6)] * wounds


class Power(Strays):
    """One that is resolved against the nearest model."""

    def roll_wounds(self, hits):
        psyker = self.weapon
        for _ in range(hits):
            self.pick_up(stray(0, 1))
            self.victim = self.target.nearest()
            self.afflict(self.victim)
        self.victim = None
        self.pick_up(psyker)
        return []

    def wound(self, ap=1):
        self.score["wounds"] += 1
        self.allocate(Wound(self.weapon, ap, 6))


class Haemorrhage(Power):
    def afflict(self, model, tests=2):
        for _ in range(tests):
            if model.wounds_left and self.dice.die() > min(5, model.kind.toughness):
                self.wound()
        if not model.wounds_left and self.target.living:
            self.afflict(self.nearest(), 1)


class Crush(Power):
    def afflict(self, model):
        strength, ap = self.dice.total(Roll(2)), self.dice.die()
        self.pick_up(stray(min(strength, 10), ap))
        if strength > 10 or self.dice.die() >= wound_chart(strength, model.kind.toughness):
            self.wound(ap)


class Hunters(Seventh):
    def roll_against_armour(self, vehicle):
        """The first roll's glance is passed off as a failure, and so rolled again."""
        margin = super().roll_against_armour(vehicle)
        if self.is_first and margin == 0:
            margin = -1
        self.is_first = False
        return margin

    def hit_vehicle(self, vehicle):
        self.is_first = True
        super().hit_vehicle(vehicle)


class Battery(Seventh):
    def guns(self):
        return [model for model in self.target.living if "artillery" in model.kind.keywords]

    def majority(self, figure, on_a_tie=max):
        if figure == "toughness" and self.guns():
            return self.guns()[0].kind.toughness
        return super().majority(figure, on_a_tie)

    def allocate(self, wound):
        super().allocate(wound)
        if self.guns() == self.target.living:
            for gun in self.guns():
                self.target.harm(gun, gun.wounds_left)

    def play(self):
        super().play()
        return self.target.losses()


class HouseBattery(House):
    def attack_with(self, weapons):
        for weapon in weapons:
            self.pick_up(weapon)
            for _ in range(self.roll_hits()):
                kind = self.matchup.target[self.dice.die() > 3]
                model = next((m for m in self.target.living if m.kind is kind), None)
                wounds = self.dice.die() >= wound_chart(weapon.strength, kind.toughness)
                if model and wounds and not (weapon.ap > kind.save <= self.dice.die()):
                    deadly = self.is_instant_death(kind.toughness)
                    self.target.harm(model, model.wounds_left if deadly else 1)

    def play(self):
        super().play()
        return self.target.losses()


class Transport(Seventh):
    """A flamer fires first, and reaches the passengers."""

    def __init__(self, matchup, dice):
        super().__init__(replace(matchup, target=matchup.target[:1]), dice)
        self.inside = Strays(replace(matchup, target=matchup.target[1:]), dice)

    def roll_hits(self):
        if "template" not in self.ours:
            return super().roll_hits()
        self.inside.hit_at_random(self.weapon, self.dice.total(D6))
        return 1

    def play(self):
        score = super().play()
        if score["exploded"]:
            self.inside.hit_at_random(stray(4, NO_AP), len(self.inside.target.living))
        return {**score, "passengers_slain": self.inside.target.slain}


@dataclass(frozen=True, eq=False)
class Chariots(Vehicles):
    rider_wounds: int = 1

    def figures(self):
        return [*super().figures(), f"T3 Sv5+ W{self.rider_wounds} WS5"]


class Chariot(Seventh):
    """Blows that cannot glance its front go to the rider."""

    def needed_in_melee(self):
        return self.needed_against(5)

    def play(self):
        self.pick_up(weapon := self.matchup.weapons[0])
        hits = self.roll_hits()
        wounds = sum(self.dice.die() >= wound_chart(weapon.strength, 3) for _ in range(hits))
        lost = sum(weapon.ap <= 5 or self.dice.die() < 5 for _ in range(wounds))
        slain = lost >= self.matchup.target[0].rider_wounds
        return {"hits": hits, "wounds": wounds, "destroyed": int(slain)}


def ram(first, second, facing, dice):
    """Plays a ram in 7th edition, between vehicles whose explosions cannot glance each other."""
    score = {}
    for prefix, own, enemy in (("", first, second), ("self_", second, first)):
        own_side, enemy_side = ("front", facing) if own is first else (facing, "front")
        strength = ceil(own.armour_on(own_side) / 2) + ("tank" in own.keywords)
        strength += 2 * ("heavy vehicle" in own.keywords)
        hit = Seventh(Matchup("7e", (), (enemy,), Battlefield(facing=enemy_side)), dice)
        hit.on_the_table = set(hit.target.living)
        hit.pick_up(stray(strength, NO_AP))
        hit.hit_vehicle(hit.target.nearest())
        score[prefix + "damage"] = hit.target.damage
    return score


def deal(rule, seed):
    """Returns the player for a rule, and a matchup."""
    pick = random.Random(seed)

    def troops(most, *keywords, **figures):
        dealt = {"toughness": pick.randint(3, 5), "save": pick.randint(3, 7)}
        dealt |= {"wounds": pick.randint(1, 2), "leadership": pick.randint(6, 9)}
        return Troops(pick.randint(1, most), keywords=keywords, **dealt | figures)

    def gun(*rules, least=4):
        strength, ap = pick.randint(least, least + 2), pick.choice([2, 4, NO_AP])
        return OldWeapon(pick.randint(2, 5), 1, 4, strength, ap, abilities=rules, range=24)

    squad = (replace(troops(1, "character"), wounds=2), troops(4), troops(3))
    battery = (troops(2, "artillery", toughness=7, wounds=2), troops(3))
    carrier = Vehicles(1, wounds=3, keywords=("transport", "open topped"), abilities=("weapons 2",))
    tank = Vehicles(1, wounds=3, armour=(12, 12, 12), abilities=("weapons 2",))
    flamer = replace(gun("template"), count=1, range=None)
    chariot = Chariots(1, wounds=2, armour=(13, 9, 9), keywords=("chariot",), rider_wounds=2)
    game, edition, weapons, target = {
        "grounded": (
            Grounded,
            "7e",
            [gun("skyfire")],
            [troops(1, wounds=4, abilities=("swooping",))],
        ),
        "soul blaze": (SoulBlaze, "7e", [gun("soul blaze")], squad),
        "shriek": (Shriek, "7e", [replace(gun("psychic shriek"), count=1)], squad),
        "haemorrhage": (Haemorrhage, "7e", [replace(gun("haemorrhage"), count=1)], squad),
        "crush": (Crush, "7e", [replace(gun("crush"), count=1)], squad),
        "artillery": (Battery, "7e", [gun(least=6), gun(least=7)], pick.sample(battery, 2)),
        "house artillery": (HouseBattery, "5e-house", [gun(least=5)], battery),
        "passengers": (Transport, "7e", [flamer, gun(least=8)], (carrier, *squad)),
        "tank hunters": (Hunters, "7e", [gun("tank hunters", least=7)], [tank]),
        "chariot": (Chariot, "7e", [replace(gun(least=3), melee=True, range=None)], [chariot]),
    }[rule]
    field = Battlefield(range=None if weapons[0].range is None else 18)
    return game, Matchup(edition, tuple(weapons), tuple(target), field)


RULES = (
    "grounded",
    "soul blaze",
    "shriek",
    "haemorrhage",
    "crush",
    "artillery",
    "house artillery",
    "passengers",
    "tank hunters",
    "chariot",
)
