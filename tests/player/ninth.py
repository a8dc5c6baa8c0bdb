"""One unit's attacks in 9th edition, die by die."""

from collections import Counter
from functools import cache

from tests.player import modern_figures
from tests.player.abilities import Abilities
from tests.player.datasheets import Matchup, Weapon
from tests.player.dice import D3, D6, Dice, Roll
from tests.player.modern_figures import (
    clamp,
    keywords_of,
    score_to_wound,
    within_half_range,
)
from tests.player.older_datasheets import Squad, abilities, commonest
from tests.player.unit import Model

at_least, faces_rerolled = cache(modern_figures.at_least), cache(modern_figures.faces_rerolled)


class Ninth:
    """Each attack is finished, mortal wounds and all, before the next is allocated."""

    def __init__(self, matchup: Matchup, dice: Dice):
        self.matchup, self.situation, self.dice = matchup, matchup.situation, dice
        self.target = Squad(matchup.target)
        self.keywords = keywords_of(matchup.target)
        self.score = Counter(attacks=0, hits=0, wounds=0, unsaved=0)
        self.score.update(morale_failed=0, fled=0, self_damage=0, self_slain=0)

    def play(self) -> dict[str, int]:
        for weapon in self.matchup.weapons:
            if "smite" in weapon.abilities:
                self.smite(Squad((weapon.bearers,)))
        # The Psychic phase is over before the guns choose a target.
        self.toughness = commonest(model.kind.toughness for model in self.target.in_play())
        self.models_targeted = len(self.target.living)
        for weapon in self.matchup.weapons:
            if "smite" not in weapon.abilities:
                self.attack_with(weapon)
        if self.situation.morale:
            self.test_morale()
        return {**self.score, **self.target.losses()}

    def attack_with(self, weapon: Weapon) -> None:
        ours = abilities(weapon.abilities + self.matchup.with_, *self.keywords)
        theirs = abilities(self.matchup.target_with, "melee" if weapon.melee else "ranged")
        faces = []
        for _ in range(weapon.count):
            attacks = self.roll_attacks(weapon, ours)
            self.score["attacks"] += attacks
            own = [self.roll_to_hit(weapon, ours, theirs) for _ in range(attacks)]
            if "hazardous" in ours and "overheat" in own:
                self.score.update(self_slain=1, self_damage=weapon.bearers.wounds)
            faces += own

        criticals = faces.count("critical")
        hits = faces.count("hit") + criticals
        hits += sum(self.dice.total(ours.best("sustained hits X")) for _ in range(criticals))
        self.score["hits"] += hits
        automatic = criticals if "lethal hits" in ours else 0
        for _ in range(automatic):
            self.take_save(weapon, ours)
        for _ in range(hits - automatic):
            self.roll_to_wound(weapon, ours, theirs)

    def roll_attacks(self, weapon: Weapon, ours: Abilities) -> int:
        roll = Roll.of(weapon.attacks)
        attacks = self.dice.total(roll)
        if "blast" in ours and self.models_targeted >= 11:
            attacks = roll.dice * roll.sides + roll.plus
        elif "blast" in ours and self.models_targeted >= 6:
            attacks = max(attacks, 3)
        doubled = "rapid fire" in ours and within_half_range(self.matchup, weapon)
        return attacks * 2 if doubled else attacks

    def roll(self, rolls: str, rules: Abilities, passes: frozenset, critical: frozenset) -> int:
        face = self.dice.die()
        return self.dice.die() if face in faces_rerolled(rolls, rules, passes, critical) else face

    def roll_to_hit(self, weapon: Weapon, ours: Abilities, theirs: Abilities) -> str:
        if "torrent" in ours:
            return "hit"
        modifier = ours.total("X to hit") + theirs.total("X to be hit")
        modifier -= "assault" in ours and self.situation.advanced
        modifier -= "heavy" in ours and self.situation.moved
        modifier -= "dense cover" in theirs and not weapon.melee and "ignores cover" not in ours
        critical = at_least(ours.lowest("critical hits X+", 6))
        passes = at_least(weapon.skill - clamp(modifier, -1, 1)) | critical
        if self.situation.overwatch:
            passes = critical = at_least(6)
        face = self.roll("hits", ours, passes, critical)
        if face in passes:
            return "critical" if face in critical else "hit"
        return "overheat" if face == 1 else "miss"

    def roll_to_wound(self, weapon: Weapon, ours: Abilities, theirs: Abilities) -> None:
        needed = score_to_wound(weapon.strength + ours.total("X strength"), self.toughness)
        needed -= clamp(ours.total("X to wound") + theirs.total("X to be wounded"), -1, 1)
        if "infantry" in self.keywords:
            needed = min(needed, ours.lowest("anti-infantry X+"))
        critical = at_least(ours.lowest("critical wounds X+", 6))
        passes = at_least(needed) | critical
        face = self.roll("wounds", ours, passes, critical)
        if face in critical and "devastating wounds" in ours:
            self.score.update(wounds=1, unsaved=1)
            less = self.abilities_of(self.target.nearest(), "mortal wounds").total("X damage taken")
            self.deal_mortal_wounds(self.target, max(self.roll_damage(weapon, ours) + less, 1))
        elif face in passes:
            self.take_save(weapon, ours)
        if face in critical:
            extra = self.dice.total(ours.best("mortal wounds on critical wound X"))
            self.deal_mortal_wounds(self.target, extra)

    def take_save(self, weapon: Weapon, ours: Abilities) -> None:
        self.score["wounds"] += 1
        model = self.target.nearest()
        theirs = self.abilities_of(model, "melee" if weapon.melee else "ranged")
        cover = "heavy cover" in theirs if weapon.melee else self.situation.cover
        cover = cover and "ignores cover" not in ours
        needed = model.kind.save - weapon.ap - cover - theirs.total("X to save")
        if "ignores invulnerable" not in ours:
            needed = min(needed, theirs.lowest("invulnerable X+"))
        if self.roll("saves", theirs, at_least(needed), frozenset()) in at_least(needed):
            return
        self.score["unsaved"] += 1
        damage = max(self.roll_damage(weapon, ours) + theirs.total("X damage taken"), 1)
        self.target.harm(model, self.felt(damage, theirs))

    def roll_damage(self, weapon: Weapon, ours: Abilities) -> int:
        melta = ours.total("melta X") if within_half_range(self.matchup, weapon) else 0
        return self.dice.total(Roll.of(weapon.damage)) + melta

    def abilities_of(self, model: Model, harm: str) -> Abilities:
        shared = self.matchup.target_with if model.kind in self.matchup.target else ()
        return abilities(model.kind.abilities + shared, harm)

    def felt(self, damage: int, theirs: Abilities) -> int:
        return sum(self.dice.die() < theirs.lowest("feel no pain X+") for _ in range(damage))

    def deal_mortal_wounds(self, unit: Squad, mortal_wounds: int) -> None:
        for _ in range(mortal_wounds):
            model = unit.nearest()
            unit.harm(model, self.felt(1, self.abilities_of(model, "mortal wounds")))

    def smite(self, psykers: Squad) -> None:
        self.score.update(attacks=len(psykers.models), manifested=0, perils=0)
        for earlier_casts in range(len(psykers.models)):
            first, second = self.dice.die(), self.dice.die()
            test = first + second
            if first == second and first in (1, 6):
                self.score["perils"] += 1
                self.deal_mortal_wounds(psykers, self.dice.total(D3))
            if test < 5 + earlier_casts or not psykers.living:
                continue
            if "deny the witch" in self.matchup.target_with and self.dice.total(Roll(2)) > test:
                continue
            self.score["manifested"] += 1
            self.deal_mortal_wounds(self.target, self.dice.total(D6 if test >= 11 else D3))
        self.score.update(self_damage=psykers.damage, self_slain=psykers.slain)

    def test_morale(self) -> None:
        if not self.target.slain or not self.target.living:
            return
        face = self.dice.die()
        if face == 1 or face + self.target.slain <= self.target.leadership():
            return
        left = len(self.target.living) - 1
        flees_on = 2 if left < len(self.target.models) / 2 else 1
        attrition = sum(self.dice.die() <= flees_on for _ in range(left))
        self.score.update(morale_failed=1, fled=1 + attrition)
