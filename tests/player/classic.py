"""What 7th edition and the 5th edition house rules have in common, die by die."""

from collections import Counter
from typing import NamedTuple

from tests.player.abilities import Abilities
from tests.player.datasheets import Matchup
from tests.player.dice import D3, Dice, Roll
from tests.player.older_datasheets import OldWeapon, Squad, Vehicles, abilities, commonest
from tests.player.unit import Model

RADII = {"blast": 1.5, "large blast": 2.5, "massive blast": 3.5}


class Wound(NamedTuple):
    weapon: OldWeapon
    ap: int
    face: int


class Classic:
    """The shared steps. Each edition supplies the methods that are called but missing here."""

    SHARED: tuple[str, ...] = ()  # the rules that one model gives to its whole unit
    NEEDS_TWO_ONES = False  # to overheat, with a re-roll
    weapon: OldWeapon  # the one in hand
    ours: Abilities  # its rules

    def __init__(self, matchup: Matchup, dice: Dice):
        self.matchup, self.field, self.dice = matchup, matchup.situation, dice
        self.target = Squad(matchup.target)
        self.theirs = abilities(matchup.target_with)
        self.unit_wide = matchup.with_ + tuple(
            phrase for w in matchup.weapons for phrase in w.abilities if phrase in self.SHARED
        )
        self.score = Counter(hits=0, self_damage=0, self_slain=0)
        self.weapons_lost: Counter[Model] = Counter()
        self.immobilised: set[Model] = set()

    def play(self) -> dict[str, int]:
        self.on_vehicles = isinstance(self.matchup.target[0], Vehicles)
        self.score.update(wounds=0, unsaved=0)
        if self.on_vehicles:
            self.score.update(penetrated=0, exploded=0)
        for weapons in self.volleys():
            self.attack_with(weapons)
        if self.field.morale:
            self.test_morale()
        if self.target.leader and len(self.target.models) > 1:
            self.score["leader_slain"] = int(not self.target.leader.wounds_left)
        return {**self.score, **self.target.losses()}

    def attack_with(self, weapons: tuple[OldWeapon, ...]) -> None:
        """These weapons all roll to wound before any model is removed."""
        self.on_the_table = set(self.target.living)
        self.majority_save = self.majority("save", min)
        wounds = []
        for weapon in weapons:
            self.pick_up(weapon)
            if not self.can_fire():
                continue
            hits = self.place_markers() if self.radius() else self.roll_hits()
            self.score["hits"] += hits
            if self.on_vehicles:
                for _ in range(hits):
                    self.hit_vehicle(self.target.nearest())
                    if len(self.target.models) > 1:
                        self.on_the_table = set(self.target.living)
            else:
                wounds += self.roll_wounds(hits)
        for wound in self.in_order(wounds):
            self.pick_up(wound.weapon)
            self.allocate(wound)

    def pick_up(self, weapon: OldWeapon) -> None:
        self.weapon, self.ours = weapon, abilities(weapon.abilities + self.unit_wide)

    def in_order(self, wounds: list[Wound]) -> list[Wound]:
        return wounds

    def can_fire(self) -> bool:
        return True

    def radius(self) -> float:
        return next((RADII[size] for size in RADII if size in self.ours), 0)

    def has_moved(self) -> bool:
        return self.field.moved and "relentless" not in self.ours

    def within_half_range(self) -> bool:
        return not self.weapon.melee and self.field.range <= self.weapon.range / 2

    def melts(self) -> bool:
        return self.within_half_range()

    def strength(self) -> int:
        if self.weapon.strength == "D":
            return 10
        furious = self.field.charged and "furious charge" in self.ours
        return min(self.weapon.strength + furious, 10)

    def majority(self, figure: str, on_a_tie=max) -> int:
        return commonest((getattr(model.kind, figure) for model in self.target.in_play()), on_a_tie)

    def attacks(self) -> int:
        """For one model."""
        attacks = self.dice.total(Roll.of(self.weapon.attacks))
        if not self.weapon.melee:
            return self.shots(attacks)
        for_charging = 2 if "rage" in self.ours else 1
        return attacks + for_charging * self.field.charged + ("two weapons" in self.ours)

    def firers(self) -> list[int]:
        """The wounds that each has left."""
        if not self.weapon.bearers:
            return [1] * self.weapon.count
        return [model.wounds_left for model in Squad((self.weapon.bearers,)).living]

    def roll_hits(self) -> int:
        """Model by model, because a gun that Gets Hot burns the hands that hold it."""
        needed = self.needed_in_melee() if self.weapon.melee else self.needed_to_shoot()
        hits, self.has_single_reroll = 0, "reroll one hit" in self.ours
        for wounds_left in self.firers():
            self.has_spare_reroll = "master-crafted" in self.ours
            rolls = [self.roll_to_hit(needed) for _ in range(self.attacks())]
            hits += sum(hit for _, hit in rolls)
            if "gets hot" in self.ours:
                self.overheat(sum(face == 1 for face, _ in rolls), wounds_left)
        return hits

    def roll_to_hit(self, needed: int) -> tuple[int, bool]:
        """The face that counts for overheating, and whether it hits."""
        face = first = self.dice.die()
        if face < max(needed, 2):
            if self.rerolls_miss(face):
                face = self.dice.die()
            elif self.has_spare_reroll:
                face, self.has_spare_reroll = self.dice.die(), False
            elif not self.weapon.melee and self.ballistic_skill() > 5:
                face, needed = self.dice.die(), 12 - self.ballistic_skill() - self.hit_modifier()
            elif self.has_single_reroll:
                face, self.has_single_reroll = self.dice.die(), False
        return max(face, first) if self.NEEDS_TWO_ONES else face, face >= max(needed, 2)

    def needed_to_shoot(self) -> int:
        return max(7 - self.ballistic_skill(), 2) - self.hit_modifier()

    def needed_against(self, weapon_skill: int) -> int:
        if self.weapon.skill > weapon_skill:
            return 3
        return 5 if weapon_skill > 2 * self.weapon.skill else 4

    def overheat(self, wounds: int, wounds_left: int) -> None:
        bearer = self.weapon.bearers
        own = abilities(bearer.abilities)
        save = min(bearer.save, own.lowest("invulnerable X+"))
        unsaved = sum(self.dice.die() < save for _ in range(wounds))
        lost = sum(self.dice.die() < own.lowest("feel no pain X+") for _ in range(unsaved))
        self.score["self_damage"] += min(lost, wounds_left)
        self.score["self_slain"] += lost >= wounds_left

    def roll_wounds(self, hits: int) -> list[Wound]:
        """Sorted into pools, the best AP first."""
        toughness = self.majority("toughness")
        wounds = [wound for _ in range(hits) if (wound := self.roll_to_wound(toughness))]
        self.score["wounds"] += len(wounds)
        return sorted(wounds, key=lambda wound: wound.ap)

    def abilities_of(self, model: Model) -> Abilities:
        return abilities(model.kind.abilities + self.matchup.target_with)

    def is_saved(self, model: Model, armour: int = 7) -> bool:
        """One roll, on the best of three saves."""
        own = self.abilities_of(model)
        saves = [armour, own.lowest("invulnerable X+")]
        if not self.weapon.melee and "ignores cover" not in self.ours:
            cover = own.lowest("cover X+", 5 if self.field.cover else 7)
            saves.append(cover - self.cover_bonus(model))
        needed = max(min(saves), 2)
        face = self.dice.die()
        return face >= needed or ("reroll saves" in own and self.dice.die() >= needed)

    def is_instant_death(self, toughness: int) -> bool:
        return "instant death" in self.ours or self.strength() >= 2 * toughness

    def feels_pain(self, model: Model) -> bool:
        return self.dice.die() < self.abilities_of(model).lowest("feel no pain X+")

    def slay_outright(self, model: Model) -> None:
        eternal = "eternal warrior" in self.abilities_of(model)
        self.target.harm(model, 1 if eternal else model.wounds_left)

    def armour_value(self, vehicle: Model, facing: str | None) -> int:
        armour = vehicle.kind.armour_on(facing)
        return min(armour, 12) if "lance" in self.ours else armour

    def roll_penetration(self, rends: bool) -> int:
        two_dice = "armourbane" in self.ours or ("melta" in self.ours and self.melts())
        faces = [self.dice.die() for _ in range(1 + two_dice)]
        if "ordnance" in self.ours:
            faces = sorted([*faces, self.dice.die()])[1:]
        rent = sum(self.dice.total(D3) for face in faces if face == 6 and rends)
        return sum(faces) + rent

    def get_through(self, vehicle: Model, penetrates: bool, savable: bool = True) -> bool:
        """Whether a glancing or penetrating hit goes unsaved."""
        self.score["wounds"] += 1
        if savable and self.is_saved(vehicle):
            return False
        self.score["unsaved"] += 1
        self.score["penetrated"] |= penetrates and vehicle in self.on_the_table
        return True

    def explode(self, vehicle: Model) -> None:
        """A lone wreck may still explode, but only from the volley that wrecked it."""
        self.score["exploded"] |= vehicle in self.on_the_table
        self.on_the_table.discard(vehicle)
        self.target.harm(vehicle, vehicle.wounds_left)

    def has_weapons(self, vehicle: Model) -> bool:
        return self.weapons_lost[vehicle] < self.abilities_of(vehicle).total("weapons X")

    def fails_leadership(self, leadership: int) -> bool:
        return self.dice.total(Roll(2)) > leadership

    def lost_a_quarter(self) -> bool:
        return 4 * self.target.slain >= len(self.target.models)
