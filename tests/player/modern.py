"""One unit's attacks in 10th or 11th edition, die by die."""

from dataclasses import dataclass

from tests.player import modern_figures as figures
from tests.player.datasheets import Matchup, Models, Weapon
from tests.player.dice import Dice, Roll
from tests.player.modern_figures import Check, Profile, Spare
from tests.player.unit import Model, Unit


@dataclass
class Wounds:
    """What came of some wound rolls."""

    attack: Profile
    to_save: int = 0
    devastating: int = 0
    extra_mortals: int = 0


class Game:
    """The steps that the two editions share. Each of them says in what order they come."""

    def __init__(self, matchup: Matchup, dice: Dice):
        self.matchup = matchup
        self.dice = dice
        self.target = Unit(matchup.target)
        bearers = [weapon.bearers for weapon in matchup.weapons if weapon.bearers]
        self.attacker = Unit(bearers) if bearers else None
        self.attacks = self.hits = self.wounds = self.unsaved = 0
        self.spent: set[Spare] = set()
        self.can_ignore_a_failed_save = "ignore first failed save" in matchup.target_with

    def play(self) -> dict[str, int]:
        self.attack()
        if self.attacker:
            self.take_hazard_tests()
        return {
            "attacks": self.attacks,
            "hits": self.hits,
            "wounds": self.wounds,
            "unsaved": self.unsaved,
            "damage": self.target.damage,
            "wasted": self.target.wasted,
            "slain": self.target.slain,
            "destroyed": int(not self.target.living),
            "battle_shocked": int(self.matchup.situation.morale and self.fails_battle_shock()),
            "self_damage": self.attacker.damage if self.attacker else 0,
            "self_slain": self.attacker.slain if self.attacker else 0,
        }

    def attack(self) -> None:
        raise NotImplementedError

    def take_hazard_tests(self) -> None:
        raise NotImplementedError

    def takes_lethal_hits(self, attack: Profile, wound: Check) -> bool:
        raise NotImplementedError

    def command_reroll(self, faces: list[int], roll: Roll) -> list[int]:
        raise NotImplementedError

    def must_test_battle_shock(self) -> bool:
        raise NotImplementedError

    def spend(self, spares: tuple[Spare, ...]) -> bool:
        """Use up one of these single re-rolls, if any is left."""
        for spare in spares:
            if spare not in self.spent:
                self.spent.add(spare)
                return True
        return False

    def roll(self, check: Check) -> int:
        """The unmodified face, after the one re-roll that a die may have."""
        face = self.dice.die()
        if face in check.rerolled or (face not in check.passes and self.spend(check.spares)):
            return self.dice.die()
        return face

    def roll_attacks(self, weapon: Weapon, kinds: tuple[Models, ...]) -> int:
        shots = figures.shots(self.matchup, weapon, kinds)
        attacks = 0
        for _ in range(weapon.count):
            rolled = self.dice.total(shots.roll)
            if shots.reroll and rolled < shots.roll.mean:
                rolled = self.dice.total(shots.roll)
            attacks += rolled + shots.modifier + shots.blast + self.dice.total(shots.rapid_fire)
        self.attacks += attacks
        return attacks

    def hit_and_wound(self, weapons: list[Weapon], kinds: tuple[Models, ...]) -> Wounds:
        """Roll for weapons that share a profile, against a target with these kinds of model."""
        attack = figures.profile(self.matchup, weapons[0], kinds)
        wound = figures.wound_check(self.matchup, attack, self.dice.total(attack.strength), kinds)
        attacks = sum(self.roll_attacks(weapon, kinds) for weapon in weapons)
        hits, critical_hits = self.roll_hits(attack, attacks)

        automatic = critical_hits if self.takes_lethal_hits(attack, wound) else 0
        wounds = Wounds(attack, to_save=automatic)
        for _ in range(hits - automatic):
            face = self.roll(wound)
            if face in wound.critical:
                wounds.extra_mortals += self.dice.total(attack.extra_mortals)
            if face in wound.critical and attack.devastating:
                wounds.devastating += 1
            elif face in wound.passes:
                wounds.to_save += 1
        self.wounds += wounds.to_save + wounds.devastating
        self.unsaved += wounds.devastating
        return wounds

    def roll_hits(self, attack: Profile, attacks: int) -> tuple[int, int]:
        """All the hits, and how many of them were critical."""
        hits = critical = 0
        if attack.hit is None:
            hits = attacks
        else:
            for _ in range(attacks):
                face = self.roll(attack.hit)
                hits += face in attack.hit.passes
                if face in attack.hit.critical:
                    critical += 1
                    hits += self.dice.total(attack.sustained)
        self.hits += hits
        return hits, critical

    def save_of(self, model: Model, attack: Profile) -> Check:
        return figures.defence(self.matchup, model.kind, attack).save

    def fail_save(self, model: Model, attack: Profile) -> None:
        self.unsaved += 1
        if self.can_ignore_a_failed_save:
            self.can_ignore_a_failed_save = False
        else:
            self.deal_damage(model, attack)

    def roll_damage(self, attack: Profile) -> int:
        roll = attack.damage
        if not roll.dice:
            return roll.plus
        faces = self.dice.faces(roll)
        if sum(faces) + roll.plus < roll.mean:
            if attack.reroll_damage:
                faces = self.dice.faces(roll)
            elif self.spend(attack.damage_spares):
                faces = self.command_reroll(faces, roll)
        return sum(faces) + roll.plus

    def deal_damage(self, model: Model, attack: Profile, mortal: bool = False) -> None:
        defence = figures.defence(self.matchup, model.kind, attack, mortal)
        rolled = self.roll_damage(attack)
        bonus = attack.damage_bonus + self.dice.total(attack.melta)
        damage = figures.modified_damage(self.matchup.edition, rolled, bonus, defence)
        self.target.harm(model, self.felt(damage, defence.feel_no_pain))

    def deal_mortal_wound(self, model: Model, attack: Profile) -> None:
        defence = figures.defence(self.matchup, model.kind, attack, True)
        self.target.harm(model, self.felt(1, defence.feel_no_pain))

    def felt(self, damage: int, feel_no_pain: int) -> int:
        if feel_no_pain > 6:
            return damage
        return sum(self.dice.die() < feel_no_pain for _ in range(damage))

    def fails_battle_shock(self) -> bool:
        if not self.target.living or not self.must_test_battle_shock():
            return False
        leadership = min(kind.leadership for kind in self.target.kinds())
        return self.dice.die() + self.dice.die() < leadership

    def hazard_rolls(self) -> list[int]:
        hazardous = figures.hazardous_weapons(self.matchup)
        used = [weapon for weapon in figures.weapons_used(self.matchup) if weapon in hazardous]
        return [self.dice.die() for weapon in used for _ in range(weapon.count)]

    def hurt_own(self, model: Model, mortal_wounds: int) -> None:
        feel_no_pain = figures.feel_no_pain_against_hazards(model.kind)
        self.attacker.harm(model, self.felt(mortal_wounds, feel_no_pain))


class Tenth(Game):
    """Wounds are saved one at a time, and anything mortal waits for the last weapon."""

    def attack(self) -> None:
        waiting = []
        for weapon in figures.weapons_used(self.matchup):
            # Toughness and keywords stay as they were when the target was picked.
            wounds = self.hit_and_wound([weapon], self.matchup.target)
            for _ in range(wounds.to_save):
                model = self.allocate(wounds.attack)
                save = self.save_of(model, wounds.attack)
                if self.roll(save) not in save.passes:
                    self.fail_save(model, wounds.attack)
            waiting.append(wounds)

        for wounds in waiting:
            for _ in range(wounds.devastating):
                self.deal_damage(self.allocate(wounds.attack), wounds.attack, mortal=True)
            for _ in range(wounds.extra_mortals):
                self.deal_mortal_wound(self.allocate(wounds.attack), wounds.attack)

    def allocate(self, attack: Profile) -> Model:
        character = self.target.first_character() if attack.precision else None
        return character or self.target.next_in_line()

    def takes_lethal_hits(self, attack: Profile, wound: Check) -> bool:
        return attack.lethal

    def command_reroll(self, faces: list[int], roll: Roll) -> list[int]:
        return self.dice.faces(roll)

    def must_test_battle_shock(self) -> bool:
        # Leaders who outlive their bodyguard, or the reverse, go back to their own numbers.
        parts_left = {kind.is_character for kind in self.target.kinds()}
        starting = sum(
            kind.count for kind in self.matchup.target if kind.is_character in parts_left
        )
        return self.target.strength_left(starting) < 0.5

    def take_hazard_tests(self) -> None:
        at_risk = [weapon.bearers for weapon in figures.hazardous_weapons(self.matchup)]
        for face in self.hazard_rolls():
            if face == 1:
                bearers = [model for model in self.attacker.living if model.kind in at_risk]
                if bearers:
                    self.hurt_own(min(bearers, key=lambda model: not model.is_hurt), 3)


class Eleventh(Game):
    """Each pool is finished before the next, and its saves are taken from the lowest die up."""

    def attack(self) -> None:
        for pool in figures.pools(self.matchup):
            wounds = self.hit_and_wound(pool, self.target.kinds())
            attack = wounds.attack
            named = self.target.first_character() if attack.precision else None
            if wounds.to_save:
                self.take_saves(attack, wounds.to_save, named)
            for _ in range(wounds.devastating):
                model = named if named and named.wounds_left else self.target.next_in_line()
                self.deal_damage(model, attack, mortal=True)
            for _ in range(wounds.extra_mortals):
                self.deal_mortal_wound(self.target.next_in_line(), attack)

    def take_saves(self, attack: Profile, wounds: int, named: Model | None) -> None:
        queue = self.declare_order(attack)
        if named:
            queue.remove(named)
            queue.insert(0, named)
        for face in sorted(self.roll_saves(self.save_of(queue[0], attack), wounds)):
            model = queue[0] if queue else self.target.last
            if face not in self.save_of(model, attack).passes:
                self.fail_save(model, attack)
                if queue and not model.wounds_left:
                    queue.pop(0)

    def declare_order(self, attack: Profile) -> list[Model]:
        """The models group by group: a hurt model's group first, and it first in its group."""
        first = self.target.next_in_line()
        groups: dict[object, list[Model]] = {}
        for model in sorted(self.target.in_play(), key=lambda model: model is not first):
            alike = figures.defence(self.matchup, model.kind, attack).group
            groups.setdefault(model if model.kind.is_character else alike, []).append(model)
        return [model for group in groups.values() for model in group]

    def roll_saves(self, save: Check, wounds: int) -> list[int]:
        """Nobody knows yet whose save a die will be, so re-rolls go by the first group's."""
        faces = [self.dice.die() for _ in range(wounds)]
        kept = sorted(face for face in faces if face not in save.rerolled)
        if kept and kept[0] not in save.passes and self.spend(save.spares):
            kept.pop(0)
        return kept + [self.dice.die() for _ in range(wounds - len(kept))]

    def takes_lethal_hits(self, attack: Profile, wound: Check) -> bool:
        return attack.lethal and not figures.declines_lethal_hits(self.matchup, attack, wound)

    def command_reroll(self, faces: list[int], roll: Roll) -> list[int]:
        return [*sorted(faces)[1:], self.dice.die(roll.sides)]

    def must_test_battle_shock(self) -> bool:
        return self.target.strength_left(sum(kind.count for kind in self.matchup.target)) <= 0.5

    def take_hazard_tests(self) -> None:
        all_big = all(kind.is_monster_or_vehicle for kind in self.attacker.kinds())
        failed = sum(face <= 2 for face in self.hazard_rolls())
        for _ in range(failed * (3 if all_big else 1)):
            self.hurt_own(self.attacker.next_in_line(), 1)
