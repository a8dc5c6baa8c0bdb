"""One unit's attacks in 7th edition, die by die."""

from math import dist

from tests.player.classic import Classic, Wound
from tests.player.dice import D3, D6, Roll
from tests.player.markers import (
    AWAY_FROM_THE_FIRER,
    HAIR,
    models_touched,
    moved,
    scattered,
    shows_hit,
)
from tests.player.older_datasheets import OldWeapon, Vehicles, wound_chart
from tests.player.unit import Model


class Seventh(Classic):
    SHARED = ("preferred enemy", "tank hunters")
    NEEDS_TWO_ONES = True

    def volleys(self) -> list[tuple[OldWeapon, ...]]:
        """Guns fire one kind at a time. Blows at one Initiative all fall together."""
        weapons = self.matchup.weapons
        return [weapons] if weapons[0].melee else [(weapon,) for weapon in weapons]

    def can_fire(self) -> bool:
        """A witchfire has to be manifested, and not denied."""
        warp_charge = self.ours.total("witchfire X")
        if not warp_charge:
            return True
        faces = self.dice.faces(Roll(self.ours.total("psychic dice X")))
        self.score["perils"] += faces.count(6) >= 2
        if faces.count(6) >= 2:
            self.suffer_perils()
        successes = sum(face >= 4 for face in faces)
        denials = self.dice.faces(Roll(self.theirs.total("deny the witch X")))
        denies_on = 6 - ("adamantium will" in self.theirs)
        denied = sum(face >= denies_on for face in denials) >= successes
        manifested = successes >= warp_charge and not denied
        self.score["manifested"] += manifested
        return manifested

    def suffer_perils(self) -> None:
        psyker, (left,) = self.weapon.bearers, self.firers()
        result, failed = self.dice.die(), self.fails_leadership(psyker.leadership)
        lost = left if result == 1 and failed else int(result <= 4 or failed)
        self.score.update(self_damage=lost, self_slain=int(lost == left))

    def snap_fires(self) -> bool:
        return self.field.overwatch or ("heavy" in self.ours and self.has_moved())

    def ballistic_skill(self) -> int:
        return 1 if self.snap_fires() else self.weapon.skill

    def hit_modifier(self) -> int:
        return 0

    def shots(self, printed: int) -> int:
        return printed * 2 if "rapid fire" in self.ours and self.within_half_range() else printed

    def needed_in_melee(self) -> int:
        if isinstance(self.matchup.target[0], Vehicles):
            return self.needed_against(1)
        return self.needed_against(self.majority("weapon_skill"))

    def rerolls_miss(self, face: int) -> bool:
        if "twin-linked" in self.ours or ("hatred" in self.ours and self.weapon.melee):
            return True
        return face == 1 and "preferred enemy" in self.ours

    def place_markers(self) -> int:
        self.centres, self.first_centre = [], None  # of the marker, for each hit
        for wounds_left in [] if self.snap_fires() else self.firers():
            shots, is_crafted = self.attacks(), "master-crafted" in self.ours
            self.has_spare_reroll = is_crafted
            if "gets hot" in self.ours:
                overheats = sum(self.marker_overheats() for _ in range(shots))
                self.overheat(overheats, wounds_left)
                shots -= overheats
            for _ in range(shots):
                distance = self.roll_scatter()
                if distance and ("twin-linked" in self.ours or is_crafted):
                    distance, is_crafted = self.roll_scatter(), False
                centre = scattered(self.field.aim, distance, self.dice)
                self.first_centre = self.first_centre or centre
                self.centres += [centre] * models_touched(centre, self.radius(), self.field)
        return len(self.centres)

    def nearest(self) -> Model:
        """To the firer or, for a barrage, to the centre of its first marker."""
        from_above = any(rule in self.ours for rule in ("barrage", "bomb", "mega-blast"))
        if not from_above or not self.target.living:
            return self.target.nearest()
        places = dict(zip(self.target.models, self.field.formation, strict=True))
        return min(self.target.living, key=lambda model: dist(places[model], self.first_centre))

    def melts(self) -> bool:
        if not self.radius():
            return self.within_half_range()
        firer = moved(self.field.aim, -self.field.range, AWAY_FROM_THE_FIRER)
        return dist(firer, self.centre) <= self.weapon.range / 2 + HAIR

    def marker_overheats(self) -> bool:
        rerolls = self.rerolls_miss(1) or self.weapon.skill > 5
        if self.dice.die() > 1:
            return False
        if not rerolls:
            rerolls, self.has_spare_reroll = self.has_spare_reroll, False
        return not rerolls or self.dice.die() == 1

    def roll_scatter(self) -> int:
        if shows_hit(self.dice):
            return 0
        if "bomb" in self.ours:
            return self.dice.die()
        return max(self.dice.total(Roll(2)) - (0 if self.field.indirect else self.weapon.skill), 0)

    def roll_to_wound(self, toughness: int) -> Wound | None:
        if self.weapon.strength == "D":
            face = self.dice.die()
            # The 6s allow no save, so they are a pool of their own, better than any AP.
            ap = 0 if face == 6 else self.weapon.ap
            return Wound(self.weapon, ap, face) if face > 1 else None
        rends = "rending" in self.ours or "sniper" in self.ours
        poison = self.ours.lowest("poisoned X+")
        needed = min(self.needed_to_wound(toughness), poison, 6 if rends else 7)
        venomous = poison < 7 and self.weapon.melee and self.strength() > toughness
        rerolls_failures = "shred" in self.ours or venomous
        face = self.dice.die()
        if (face < needed and rerolls_failures) or (face == 1 and "preferred enemy" in self.ours):
            face = self.dice.die()
        if face < needed:
            return None
        ap = min(self.weapon.ap, 2) if rends and face == 6 else self.weapon.ap
        return Wound(self.weapon, ap, face)

    def needed_to_wound(self, toughness: int) -> int:
        if "fleshbane" in self.ours:
            return 2
        if "graviton" in self.ours:
            return min(self.majority_save, 6)
        return 4 if "sniper" in self.ours else wound_chart(self.strength(), toughness)

    def look_out_sir(self, model: Model) -> Model:
        """Whoever takes a wound that was meant for this model."""
        independent = "independent character" in model.kind.keywords
        if not model.kind.is_character or "no look out sir" in self.theirs:
            return model
        squadmates = [other for other in self.target.living if not other.kind.is_character]
        needed = 2 if independent else 4
        return squadmates[0] if squadmates and self.dice.die() >= needed else model

    def allocate(self, wound: Wound) -> None:
        model = self.look_out_sir(self.nearest())
        destroyer, deadly = self.weapon.strength == "D", self.is_instant_death(model.kind.toughness)
        armour = model.kind.save if wound.ap > model.kind.save else 7
        if not (destroyer and wound.face == 6) and self.is_saved(model, armour):
            return
        self.score["unsaved"] += 1
        if destroyer:
            self.target.harm(model, self.dice.total(D6 + 6 if wound.face == 6 else D3))
            if deadly and "eternal warrior" not in self.abilities_of(model):
                self.slay_outright(model)
        elif deadly:
            self.slay_outright(model)
        elif self.feels_pain(model):
            self.target.harm(model, 1)

    def cover_bonus(self, model: Model) -> int:
        bonuses = {"stealth": 1, "shrouded": 2, "gone to ground": 1}
        return sum(bonus for rule, bonus in bonuses.items() if rule in self.theirs)

    def hit_vehicle(self, vehicle: Model) -> None:
        self.centre = self.centres.pop(0) if self.radius() else None
        if self.weapon.strength == "D":
            face = self.dice.die()
            if face > 1 and self.get_through(vehicle, penetrates=True, savable=face < 6):
                self.penetrate(vehicle, self.dice.total(D6 + 6 if face == 6 else D3))
        elif "graviton" in self.ours:
            if self.dice.die() == 6 and self.get_through(vehicle, penetrates=False):
                self.target.harm(vehicle, 1)
                self.immobilise(vehicle)
        else:
            margin = self.roll_against_armour(vehicle)
            if margin < 0 and "tank hunters" in self.ours and "haywire" not in self.ours:
                margin = self.roll_against_armour(vehicle)
            if margin < 0 or not self.get_through(vehicle, penetrates=margin > 0):
                return
            if margin == 0:
                self.target.harm(vehicle, 1)
            else:
                self.penetrate(vehicle, 1)

    def roll_against_armour(self, vehicle: Model) -> int:
        """Nought is a glancing hit, and anything more penetrates."""
        if "haywire" in self.ours:
            return {1: -1, 6: 1}.get(self.dice.die(), 0)
        facing = "side" if "barrage" in self.ours else self.field.facing
        armour = self.armour_value(vehicle, "rear" if self.weapon.melee else facing)
        strength = 4 if "sniper" in self.ours else self.strength()
        return strength + self.roll_penetration("rending" in self.ours) - armour

    def penetrate(self, vehicle: Model, hull_points: int) -> None:
        self.target.harm(vehicle, hull_points)
        result = self.dice.die() + {1: 2, 2: 1}.get(self.weapon.ap, 0)
        result += "open topped" in vehicle.kind.keywords
        if result >= 7 and "super heavy" in vehicle.kind.keywords:
            self.target.harm(vehicle, self.dice.total(D3))
        elif result >= 7:
            self.explode(vehicle)
        elif result == 5 and self.has_weapons(vehicle):
            self.weapons_lost[vehicle] += 1
        elif result >= 5:
            self.immobilise(vehicle)

    def immobilise(self, vehicle: Model) -> None:
        if vehicle in self.immobilised and "super heavy" not in vehicle.kind.keywords:
            self.target.harm(vehicle, 1)
        self.immobilised.add(vehicle)

    def test_morale(self) -> None:
        must_test = self.target.living and self.lost_a_quarter() and not self.field.overwatch
        failed = must_test and self.fails_leadership(self.target.leadership())
        self.score["morale_failed"] = int(bool(failed))
