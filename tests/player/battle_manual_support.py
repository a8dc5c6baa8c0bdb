"""The Battle Manual's support weapons, grenades and splashes, die by die on a real table."""

import random
from dataclasses import replace
from math import dist, tau

from tests.player.battle_manual import BattleManual
from tests.player.battle_manual_fight import in_force
from tests.player.datasheets import Matchup
from tests.player.dice import D6, Roll
from tests.player.markers import gap, moved, scattered
from tests.player.older_datasheets import Battlefield, Point, Vehicles
from tests.player.older_matchups import BattleManualDealer
from tests.player.unit import Model

# Each weapon's Strength, save modifier, Damage and phrases.
WEAPONS = {
    "thudd gun": (6, -2, 1, "blast 1, linked bursts"),
    "mole mortar": (4, -2, 1, "burrowing torpedo"),
    "d-cannon": (1, 0, 1, "blast 2, distortion"),
    "beamer": (1, 0, D6, "conversion beam"),
    "rad grenade": ("=D6+D4", -3, 1, "blast 3, radiation"),
    "toxin grenade": (1, 0, 1, "blast 2, poison gas"),
    "virus grenade": (1, 0, 1, "blast 2, virus"),
    "vortex grenade": (1, 0, 1, "blast 2, vortex"),
    "choke grenade": (1, 0, 1, "blast 2, gas 3+"),
    "scare grenade": (1, 0, 1, "blast 2, gas 2+"),
    "hallucinogen": (1, 0, 1, "blast 2, gas 4+, deludes"),
    "graviton gun": (1, 0, 1, "blast 2, graviton"),
    "haywire grenade": (1, 0, 1, "blast 2, haywire"),
    "stasis grenade": (1, 0, 1, "blast 2, stasis loop"),
    "linked markers": (4, -1, 1, "blast 2, twin-linked"),
    "photon flash": (1, 0, 1, "blast 2, photon flare"),
    "webber": (1, 0, 1, "blast 2, webs, webs vehicles"),
    "deathspitter": (6, -2, 1, "splash"),
    "linked deathspitters": (6, -2, 1, "splash, twin-linked"),
    "hellfire": (5, 0, 1, "hellfire, splash"),
    "psychic blast": (1, 0, Roll(2, 6), "psychic blast, psi points 1"),
    "tarantula": (4, -1, 1, "twin-linked, sustained fire"),
}
ON_VEHICLES = ("thudd gun", "d-cannon", "beamer", "vortex grenade", "webber")
ON_VEHICLES += ("graviton gun", "haywire grenade", "stasis grenade", "linked markers")


def deal(name: str, seed: int, on_a_vehicle: bool = False) -> Matchup:
    dealer, pick = BattleManualDealer("1992", seed), random.Random(f"{name} {seed}").choice
    strength, ap, damage, phrases = WEAPONS[name]
    weapon = replace(dealer.weapon(), count=1, strength=strength, ap=ap, damage=damage)
    weapon = replace(weapon, skill=pick((4, 5, 7)), abilities=tuple(phrases.split(", ")))
    target = (Vehicles(1, armour=pick(((8, 8, 8), (11, 9, 9)))),)
    if not on_a_vehicle:
        gear = (), (), ("respirator",), ("sealed armour",)
        gear = (("keyword terminator",),) * 3 + ((),) if "haywire" in phrases else gear
        target = (
            replace(dealer.troops(), count=5, keywords=pick(gear[:3])),
            replace(dealer.troops(), count=3, keywords=pick(gear)),
        )
    field = dealer.laid_out(Battlefield(range=pick((12, 20, 24))), target)
    theirs = (f"movement {pick((2, 3, 5, 9))}", *pick(((), ("struggles",))))
    return Matchup("1992", (weapon,), target, field, target_with=theirs)


class Support(BattleManual):
    """Fires one shot of one weapon."""

    def play(self) -> dict[str, int]:
        self.disabled: set[Model] = set()
        self.places = dict(zip(self.target.models, self.field.formation, strict=True))
        score = super().play()
        kept = {"hits", "penetrated", "jammed", "damage", "slain", "destroyed"}
        score = {metric: count for metric, count in score.items() if metric in kept}
        alive = [model for model in self.disabled if model.wounds_left]
        return {"penetrated": 0, **score, "slain": self.target.slain, "disabled": len(alive)}

    def fire(self) -> None:
        ours = self.ours
        if "linked bursts" in ours:
            self.fire_thudd_gun()
        elif "burrowing torpedo" in ours:
            self.fire_mole_mortar()
        elif "distortion" in ours:
            self.fire_d_cannon()
        elif "conversion beam" in ours:
            self.fire_beamer()
        elif "radiation" in ours:
            radius, strength = self.dice.die(3), self.dice.die() + self.dice.die(4)
            for model in self.touched(self.landing()[0], radius):
                self.hit_with(model, strength, -3)
        elif "vortex" in ours:
            self.throw_vortex()
        elif "splash" in ours:
            self.fire_splashing()
        elif "psychic blast" in ours:
            points = 1 + self.dice.total(Roll(2, 6))
            self.hit_with(self.take_aim(), min(points, 10), -points, Roll(2, 6))
        elif "twin-linked" in ours and "sustained fire" in ours:
            self.fire_linked_burst()
        elif "virus" in ours:
            self.throw_virus()
        else:
            centre, quarry = self.landing()
            for model in self.under([centre], 2, quarry):
                self.afflict(model)

    def landing(self, modifier: int = 0) -> tuple[Point | None, Model | None]:
        """Where a marker lands, and the model that it was aimed at if it hit."""
        if not self.hits(self.dice.die(), modifier):
            return self.stray(), None
        return self.field.aim, next(m for m, at in self.places.items() if at == self.field.aim)

    def touched(self, centre: Point | None, radius: float) -> list[Model]:
        living = self.target.living if centre else []
        return [m for m in living if gap(centre, self.places[m], self.field.base) < radius]

    def under(self, centres: list, radius: float, quarry: Model | None = None) -> list[Model]:
        """Those wholly under any of the markers, and on 4+ those that are partly."""
        base = self.field.base
        extent = base[0] / 2 if len(base) == 1 else None

        def wholly(model: Model, centre: Point) -> bool:
            x, y = self.places[model]
            if extent:
                return dist(centre, (x, y)) + extent <= radius
            corner = abs(centre[0] - x) + base[0] / 2, abs(centre[1] - y) + base[1] / 2
            return dist(corner, (0, 0)) <= radius

        reached = {model: None for centre in centres for model in self.touched(centre, radius)}
        return [
            model
            for model in reached
            if model is quarry or any(wholly(model, c) for c in centres) or self.dice.die() >= 4
        ]

    def hit_with(self, model: Model, strength: int, ap: int, damage=1) -> None:
        held, self.weapon = (
            self.weapon,
            replace(self.weapon, strength=strength, ap=ap, damage=damage),
        )
        self.strike(model)
        self.weapon = held

    def slay(self, model: Model) -> None:
        self.target.harm(model, model.wounds_left)

    def on_the_clock(self, point: Point, distance: float) -> Point:
        return moved(point, distance, self.dice.die(12) * tau / 12)

    def neighbours(self, model: Model, inches: float) -> list[Model]:
        reach, place = inches + self.field.base[0], self.places[model]
        others = (other for other in self.target.living if other is not model)
        return [other for other in others if dist(self.places[other], place) <= reach]

    def fire_thudd_gun(self) -> None:
        centre, quarry = self.landing()
        centres = [centre]
        while centre and len(centres) < 4:
            centres.append(self.on_the_clock(centres[-1], 2))
        for model in self.under(centres, 1, quarry):
            self.strike(model)

    def fire_mole_mortar(self) -> None:
        centre = self.field.aim
        while (face := self.dice.die()) == 1:
            centre = scattered(centre, self.dice.total(Roll(2, 6)), self.dice)
        bursts = {2: (3, 3), 3: (2, 4), 4: (2, 4), 5: (1, 4), 6: (self.dice.die(3), 3)}
        radius, strength = bursts[face]
        for model in self.under([centre], radius):
            self.hit_with(model, strength, -2)

    def fire_d_cannon(self) -> None:
        centre = self.field.aim
        for _ in range(2):
            centre = self.on_the_clock(centre, self.dice.die())
        buried = []
        for model in self.under([centre], 2):
            face, displacement = self.dice.die(), self.dice.die()
            on_foot = not isinstance(model.kind, Vehicles)
            if face == 5 and displacement == 5 and on_foot:
                self.hit_with(model, 10, -99, D6)
                continue
            self.score.update(hits=1, penetrated=not on_foot)
            if face <= 4 or (face == 5 and displacement == 6):
                self.slay(model)
                buried += [model] * (face == 5)
        for model in buried:
            centre = scattered(self.places[model], self.dice.total(Roll(2, 6)), self.dice)
            for other in self.under([centre], 2):
                self.hit_with(other, 6, -2, D6)

    def fire_beamer(self) -> None:
        penalty = {2: -1, 3: -2, 5: -3, 9: -4}[self.theirs.total("movement X")]
        centre, quarry = self.landing(penalty)
        for model in self.under([centre], 2 if self.field.range <= 20 else 2.5, quarry):
            self.score["hits"] += 1
            if isinstance(model.kind, Vehicles):
                armour = model.kind.armour_on(None)
                dice = Roll({8: 2, 11: 3}[armour], 6)
                rolls = [self.dice.total(dice) for _ in range(self.dice.die(3))]
                self.score["penetrated"] = int(max(rolls) >= armour)
            elif self.dice.die() >= 3 and not self.shielded(model):
                self.target.harm(model, self.dice.die())

    def shielded(self, model: Model) -> bool:
        return "storm shield" in model.kind.abilities and self.dice.die() >= 5

    def throw_vortex(self) -> None:
        centre, _ = self.landing()
        for model in self.touched(centre, 2):
            is_vehicle = isinstance(model.kind, Vehicles)
            self.score.update(hits=1, penetrated=is_vehicle)
            if not is_vehicle or not gap(centre, self.places[model], self.field.base):
                self.slay(model)

    def throw_virus(self) -> None:
        centre, quarry = self.landing()
        dead = [m for m in self.under([centre], 2, quarry) if self.dice.die() >= 3]
        dead = [model for model in dead if "sealed armour" not in model.kind.keywords]
        for model in dead:  # it grows meanwhile
            for other in self.neighbours(model, self.dice.die()):
                at_risk = other not in dead and "sealed armour" not in other.kind.keywords
                dead += [other] * (at_risk and self.dice.die() >= 4)
        for model in dead:
            self.score["hits"] += 1
            self.slay(model)

    def afflict(self, model: Model) -> None:
        if "twin-linked" in self.ours:
            self.strike(model)
            self.strike(model)
            return
        self.score["hits"] += 1
        face, masked = self.dice.die(), "respirator" in model.kind.keywords
        is_vehicle = isinstance(model.kind, Vehicles)
        if is_vehicle and ("graviton" in self.ours or "haywire" in self.ours):
            self.score["penetrated"] = 1
        if "webs" in self.ours:
            self.web(model, face)
        elif "stasis loop" in self.ours or ("graviton" in self.ours and not is_vehicle):
            self.disabled.add(model)
        elif "haywire" in self.ours:
            if face >= 3 and (is_vehicle or "keyword terminator" in model.kind.keywords):
                self.disabled.add(model)
        elif is_vehicle or "sealed armour" in model.kind.keywords:
            return
        elif "poison gas" in self.ours:
            if face >= 2 + masked:
                self.slay(model)
        elif face >= (self.ours.total("gas X+") or (6 if masked else 2)) and not self.shrugs_off():
            self.disabled.add(model)

    def shrugs_off(self) -> bool:
        while "deludes" in self.ours and self.dice.die(10) == 1:
            if self.dice.die() >= 4:
                return True
        return False

    def web(self, model: Model, face: int) -> None:
        if isinstance(model.kind, Vehicles):
            if face >= {2: 3, 3: 3, 5: 4, 9: 5}[self.theirs.total("movement X")]:
                self.disabled.add(model)
        elif "struggles" not in self.theirs:
            self.disabled.add(model)
        elif face + 3 < 9:
            self.disabled.add(model)
            self.target.harm(model, int(not self.is_saved(model)))

    def fire_splashing(self) -> None:
        if not self.hits(self.dice.die()):
            return
        aimed = next(model for model, at in self.places.items() if at == self.field.aim)
        model = aimed if aimed.kind is self.take_aim().kind else self.take_aim()
        if "hellfire" not in self.ours:
            neighbours = list(self.neighbours(model, 2))
            for _ in range(1 + ("twin-linked" in self.ours)):
                self.strike(model)
                for other in neighbours:
                    if self.dice.die() >= 4:
                        self.hit_with(other, 3, 0)
            return
        self.score["hits"] += 1
        if self.dice.die() == 1:
            return
        if not self.is_saved(model):
            self.target.harm(model, self.dice.die())
            return
        for other in self.neighbours(model, 2):
            if self.dice.die() == 6:
                self.score["hits"] += 1
                self.target.harm(other, int(not self.is_saved(other)))

    def fire_linked_burst(self) -> None:
        face, modifier = self.dice.die(), 0
        while self.hits(face, modifier):
            model = self.take_aim()
            if not (self.strike(model) | self.strike(model) and self.target.living):
                return
            face, modifier = self.dice.die(), +1 if model.wounds_left else -1
            self.score["jammed"] += face == 1


class Pressed(BattleManual):
    """Judges the conditions of the rules that are given to either side before each shot."""

    def hits(self, face: int, modifier: int = 0) -> bool:
        living = self.target.living
        stands = len(living), sum(m.wounds_left for m in living), len(self.target.models)
        modifier += in_force(self.matchup.with_, stands, stands).total("X to hit")
        modifier -= 2 * ("hard cover" in in_force(self.matchup.target_with, stands, stands))
        return super().hits(face, modifier)


class IntoAMelee(BattleManual):
    """Each model of the target has one opponent, on whom a 1, 2 or 3 puts the hit."""

    def hits(self, face: int, modifier: int = 0) -> bool:
        return super().hits(face, modifier) and self.dice.die() >= 4


class Crewed(BattleManual):
    """The target is a gun and its crew."""

    def take_aim(self) -> Model:
        models = self.target.in_play()
        if self.field.range <= self.weapon.short_range:
            return super().take_aim()
        kind = models[self.dice.die(len(models)) - 1].kind
        return min((m for m in models if m.kind is kind), key=lambda model: model.wounds_left)

    def penetrates(self, vehicle: Vehicles) -> bool:
        through = super().penetrates(vehicle)
        self.score["unsaved"] += through
        self.target.harm(next(m for m in self.target.models if m.kind is vehicle), through)
        return through

    def play(self) -> dict[str, int]:
        return {name: n for name, n in super().play().items() if name != "penetrated"}


class SplashingChain(BattleManual):
    """Every model is within 2" of the others. Like a marker's, splashes go to the worst hurt."""

    def fire(self) -> None:
        face, modifier, model = self.dice.die(), 0, self.take_aim()
        while self.hits(face, modifier):
            others = sorted((m for m in self.target.living if m is not model), key=_wounds_left)
            damaged, held = self.strike(model), self.weapon
            self.weapon = replace(held, strength=3, ap=0, damage=1)
            for other in others[: sum(self.dice.die() >= 4 for _ in others)]:
                self.strike(other)
            self.weapon = held
            if not (damaged and self.target.living):
                return
            face, modifier = self.dice.die(), +1 if model.wounds_left else -1
            model = model if model.wounds_left else self.take_aim()
            self.score["jammed"] += face == 1


def _wounds_left(model: Model) -> int:
    return model.wounds_left


class Burning(BattleManual):
    """One flamer's victims burn until they die or roll a 6."""

    def fire_flamer(self) -> None:
        self.alight = self.target.living[: self.ours.total("covers X")]
        super().fire_flamer()
        self.alight = [model for model in self.alight if self.dice.die() >= 4]

    def play(self) -> dict[str, int]:
        score = super().play()
        for model in self.alight:
            while model.wounds_left and self.dice.die() < 6:
                self.strike(model)
        return score | {"slain_after_fire": self.target.slain}


class Led(BattleManual):
    """The target's first model grants its unit a storm shield's save for as long as it lives."""

    def is_saved(self, model: Model) -> bool:
        is_led = self.target.models[0].wounds_left > 0
        return super().is_saved(model) or (is_led and self.dice.die() >= 5)
