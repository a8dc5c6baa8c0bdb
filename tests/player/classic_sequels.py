"""What an attack sets off in 7th edition and the house rules, die by die.

Each class adds one rule to an edition's player, and `deal` gives a matchup that meets it.
"""

import random
from dataclasses import dataclass, replace
from math import ceil

from tests.player.classic import Wound
from tests.player.datasheets import Matchup, Models
from tests.player.dice import D3, D6, Roll
from tests.player.house import House
from tests.player.markers import models_touched, scattered
from tests.player.older_datasheets import (
    NO_AP,
    Battlefield,
    OldWeapon,
    Troops,
    Vehicles,
    wound_chart,
)
from tests.player.older_matchups import OlderDealer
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


class PurgeSoul(Power):
    def afflict(self, model):
        psyker = self.matchup.weapons[0].bearers
        if self.dice.die() + psyker.leadership >= self.dice.die() + model.kind.leadership:
            self.wound()


class Crush(Power):
    def hit_vehicle(self, vehicle):
        power, strength = self.weapon, self.dice.total(Roll(2))
        self.pick_up(stray(min(strength, 10), self.dice.die()))
        if strength <= 10:
            super().hit_vehicle(vehicle)
        elif self.get_through(vehicle, penetrates=True):
            self.penetrate(vehicle, 1)
        self.pick_up(power)

    def afflict(self, model):
        strength, ap = self.dice.total(Roll(2)), self.dice.die()
        self.pick_up(stray(min(strength, 10), ap))
        if strength > 10 or self.dice.die() >= wound_chart(strength, model.kind.toughness):
            self.wound(ap)


class MegaBlast(Seventh):
    """Its zones are S8 AP2, S6 AP4 and S4 AP6, and the innermost wounds first."""

    def attack_with(self, weapons):
        self.pick_up(weapons[0])
        centre = self.first_centre = scattered(self.field.aim, self.roll_scatter(), self.dice)
        wounds, nearer = [], 0
        for radius, strength, ap in ((2.5, 8, 2), (3.5, 6, 4), (5, 4, 6)):
            self.pick_up(replace(weapons[0], strength=strength, ap=ap))
            within = self.score["hits"] = models_touched(centre, radius, self.field)
            wounds, nearer = wounds + self.roll_wounds(within - nearer), within
        for wound in wounds:
            self.pick_up(wound.weapon)
            self.allocate(wound)


class Squadron(Seventh):
    """Each hit of a barrage goes to the vehicle that is nearest to its centre."""

    def hit_vehicle(self, _):
        super().hit_vehicle(self.nearest())

    def play(self):
        super().play()
        return self.target.losses()


class Passengers(House):
    """Shots are aimed at the unit in an open-topped transport that they cannot blow up."""

    def __init__(self, matchup, dice):
        super().__init__(replace(matchup, target=matchup.target[:1]), dice)
        inside = replace(matchup, target=matchup.target[1:], target_with=("cover 4+",))
        self.inside = House(inside, dice)

    def hit_vehicle(self, vehicle):
        if self.dice.die() <= 3:
            return super().hit_vehicle(vehicle)
        self.inside.pick_up(self.weapon)
        self.inside.majority_save = self.inside.majority("save", min)
        for wound in self.inside.roll_wounds(1):
            self.inside.allocate(wound)
        return None

    def play(self):
        return {**super().play(), "passengers_slain": self.inside.target.slain}


class IntoCombat(House):
    def attack_with(self, weapons):
        (weapon,) = weapons or [None]
        if weapon and not self.fails_leadership(weapon.bearers.leadership):
            share = (weapon.count + (self.dice.die() > 3)) // 2
            self.matchup = replace(self.matchup, target_with=("cover 4+",))
            super().attack_with((replace(weapon, count=share, bearers=None),))


class HouseTransport(House):
    """A flamer wounds D6 passengers and hits the hull twice, and then it may explode."""

    def __init__(self, matchup, dice):
        super().__init__(replace(matchup, target=matchup.target[:1]), dice)
        self.inside = House(replace(matchup, target=matchup.target[1:]), dice)
        self.inside.majority_save = self.inside.majority("save", min)

    def roll_hits(self):
        if "template" not in self.ours:
            return super().roll_hits()
        self.inside.pick_up(stray(self.weapon.strength, self.weapon.ap))
        for _ in range(self.dice.die()):
            self.inside.allocate(Wound(self.inside.weapon, self.weapon.ap, 6))
        return 2

    def play(self):
        score, inside = super().play(), self.inside
        inside.pick_up(stray(4, NO_AP, "rending"))
        for wound in inside.roll_wounds(len(inside.target.living) * score["exploded"]):
            inside.allocate(wound)
        return {**score, "passengers_slain": inside.target.slain}


class Stomp(Seventh):
    """The blows are too weak to glance. Each Stomp penetrates on 2-5, and flips it on a 6."""

    def play(self):
        super().play()
        self.pick_up(stray(6, 4))
        vehicle = self.target.nearest()
        for _ in range(self.dice.total(D3)):
            if (result := self.dice.die()) == 6:
                self.explode(vehicle)
            elif result > 1:
                self.penetrate(vehicle, 1)
        return self.target.losses()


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
            has_reroll, hits = "reroll one wound" in self.ours, self.roll_hits()
            for on_crew in sorted((self.dice.die() > 3 for _ in range(hits)), reverse=True):
                kind = self.matchup.target[on_crew]
                model = next((m for m in self.target.living if m.kind is kind), None)
                wounds = self.dice.die() >= wound_chart(weapon.strength, kind.toughness)
                if has_reroll and not wounds:
                    wounds = self.dice.die() >= wound_chart(weapon.strength, kind.toughness)
                    has_reroll = False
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


class Crash(Transport):
    """A Zooming flyer crashes on a 1 or 2 if it is Immobilised, and its passengers with it."""

    def immobilise(self, vehicle):
        if self.dice.die() <= 2:
            self.target.harm(vehicle, vehicle.wounds_left)

    def play(self):
        score = Seventh.play(self)
        self.inside.hit_at_random(stray(10, 2), len(self.inside.target.living) * score["destroyed"])
        return {**score, "passengers_slain": self.inside.target.slain}


class Building(Transport):
    """Breaches tell from the next weapon on, and falling masonry strikes the occupants."""

    breached = breaches = debris = 0

    def attack_with(self, weapons):
        self.breached = self.breaches if self.target.living else 0
        super().attack_with(weapons)

    def armour_value(self, vehicle, facing):
        return super().armour_value(vehicle, facing) - self.breached

    def penetrate(self, vehicle, hull_points):
        stood = vehicle.wounds_left
        self.target.harm(vehicle, hull_points)
        result = self.dice.die() + {1: 2, 2: 1}.get(self.weapon.ap, 0)
        result -= "mighty bulwark" in self.abilities_of(vehicle)
        if result >= 7:
            self.explode(vehicle)
        elif result == 6:
            self.target.harm(vehicle, vehicle.wounds_left)
        elif stood:
            self.breaches += 1 if result <= 1 else self.dice.total(D3) * (result == 5)
            self.debris += {3: 1, 4: 2}.get(result, 0)

    def play(self):
        score = Seventh.play(self)
        dice = self.debris + 2 * score["destroyed"] + 2 * score["exploded"]
        self.inside.hit_at_random(stray(6, NO_AP), self.dice.total(Roll(dice)))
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
        blitz = dice.die() if own is first and "super heavy" in own.keywords else 1
        strength += 2 * ("super heavy" in own.keywords)
        hit.pick_up(stray(strength, NO_AP, *["armourbane"] * (blitz > 1)))
        (hit.explode if blitz == 6 else hit.hit_vehicle)(hit.target.nearest())
        score[prefix + "damage"] = hit.target.damage
    return score


def house_ram(first, second, facing, dice):
    """Plays a ram in the house rules, by a vehicle that an explosion cannot glance."""
    hit = House(Matchup("5e-house", (), (second,), Battlefield(facing=facing)), dice)
    hit.on_the_table = set(hit.target.living)
    strength = first.armour_on("front") - second.armour_on(facing) + ("tank" in first.keywords)
    hit.pick_up(stray(strength, NO_AP, "armourbane"))
    hit.hit_vehicle(hit.target.nearest())
    jolt = dice.die()
    return {"damage": hit.target.damage, "self_immobilised": jolt == 1, "self_stunned": jolt == 2}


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
    hands = {"count": 3, "attacks": 2, "skill": 3, "bearers": Models(3, 4, 6, pick.randint(1, 2))}
    plasma = replace(gun("gets hot", "reroll one hit", *["master-crafted"] * (seed % 2)), **hands)
    shells = replace(gun("blast", "master-crafted", "gets hot"), **hands)
    purge = replace(gun("purge soul"), count=1, bearers=Models(1, 4, 3, 1, leadership=8))
    zones = ("mega-blast", "outer strength 6/4", "outer ap 4/6")
    truck = replace(carrier, wounds=1, keywords=("vehicle", *carrier.keywords))
    bunker = replace(tank, wounds=4, keywords=("building",))
    bunker = replace(bunker, abilities=tank.abilities + ("mighty bulwark",) * (seed % 2))
    mixed = (tank, replace(tank, count=2, armour=(10, 10, 10)))
    game, edition, weapons, target = {
        "into a combat": (
            IntoCombat,
            "5e-house",
            [replace(gun(), count=3, bearers=hands["bearers"])],
            squad[1:2],
        ),
        "house passengers": (HouseTransport, "5e-house", [flamer, gun(least=8)], (truck, squad[1])),
        "building": (Building, "7e", [gun(least=8), gun(least=7)], (bunker, troops(12, wounds=2))),
        "crash": (
            Crash,
            "7e",
            [gun("skyfire", least=7)],
            (replace(carrier, keywords=("transport", "flyer")), *squad),
        ),
        "stomp a tank": (
            Stomp,
            "7e",
            [replace(gun("stomp", least=2), count=1, melee=True, range=None)],
            [tank],
        ),
        "purge soul": (PurgeSoul, "7e", [purge], squad),
        "crush a tank": (Crush, "7e", [replace(gun("crush"), count=1)], [tank]),
        "one re-roll": (Seventh, "7e", [plasma], squad),
        "one house re-roll": (House, "5e-house", [plasma], squad[1:2]),
        "crafted markers": (Seventh, "7e", [shells], squad),
        "bombs": (Seventh, "7e", [replace(gun("bomb", "blast"), count=2)], squad),
        "mega-blast": (MegaBlast, "7e", [replace(gun(*zones), count=1, strength=8, ap=2)], squad),
        "squadron": (
            Squadron,
            "7e",
            [replace(gun("barrage", "large blast", least=8), count=1)],
            mixed,
        ),
        "artillery re-roll": (
            HouseBattery,
            "5e-house",
            [gun("reroll one wound", least=5)],
            battery,
        ),
        "at passengers": (
            Passengers,
            "5e-house",
            [replace(gun(), strength=4)],
            (truck, squad[1]),
        ),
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
    if game is HouseTransport:
        field = replace(field, range=7)
    field = replace(field, precision=game is Passengers, target_engaged=game is IntoCombat)
    if rule in ("crafted markers", "bombs", "mega-blast"):
        field = OlderDealer(edition, seed).laid_out(field, target)
    elif rule == "squadron":
        field = replace(field, formation=((0, 0), (0, 3.5), (0, 7)), base=(3, 3), aim=(0, 3.5))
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
    "purge soul",
    "into a combat",
    "house passengers",
    "crash",
    "building",
    "stomp a tank",
    "crush a tank",
    "one re-roll",
    "one house re-roll",
    "crafted markers",
    "bombs",
    "mega-blast",
    "squadron",
    "artillery re-roll",
    "at passengers",
)
