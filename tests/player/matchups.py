"""Seeded random matchups for 10th and 11th edition.

They are far more crowded with abilities than real datasheets, because mistakes hide where two
rules meet, and small enough for a die-by-die player to get through.
"""

import random
from dataclasses import replace

from tests.player.datasheets import Matchup, Models, Situation, Weapon
from tests.player.dice import D3, D6, Roll

# Each entry is one draw. A tuple is drawn whole: those abilities are at their trickiest together.
ATTACKING = [
    "sustained hits 1",
    "sustained hits D3",
    "lethal hits",
    "devastating wounds",
    ("lethal hits", "sustained hits 1", "critical hits 5+"),
    ("lethal hits", "devastating wounds"),
    ("devastating wounds", "critical wounds 4+"),
    ("devastating wounds", "anti-infantry 4+"),
    "anti-vehicle 3+",
    "anti-monster 4+",
    "anti-psyker 2+",
    "anti-character 4+",
    "twin-linked",
    "psychic",
    "reroll hits",
    "reroll hits of 1",
    "reroll non-critical hits",
    "reroll wounds",
    "reroll wounds of 1",
    "reroll non-critical wounds",
    "reroll damage",
    "reroll attacks",
    "+1 to hit",
    "-1 to hit",
    "+1 to wound",
    "+1 skill",
    "+1 attacks",
    "+1 strength",
    "+1 ap",
    "+1 damage",
    "critical hits 5+",
    "critical wounds 5+",
    "mortal wounds on critical wound 1",
    ("mortal wounds on critical wound D3", "critical wounds 5+"),
    "lethal hits: vehicle",
    "sustained hits 3: infantry/monster",
    "+1 to wound: non-monster/vehicle",
    "reroll hits: character",
    "devastating wounds: non-psyker",
]
SHOOTING = [
    "torrent",
    "blast",
    "rapid fire 1",
    "rapid fire D3",
    "melta 2",
    "heavy",
    "ignores cover",
    "conversion",
    "assault",
    "pistol",
    "one shot",
]
FIGHTING = ["lance", "lance", "extra attacks"]
NEW_IN_ELEVENTH = {"shooting": ["blast 2"], "fighting": ["cleave 1", "cleave 2"]}
SINGLE_REROLLS = ["reroll one hit", "reroll one wound", "reroll one damage"]

PER_MODEL = [
    "invulnerable 4+",
    "invulnerable 5+",
    "invulnerable 4+: ranged",
    "invulnerable 4+: melee",
    "feel no pain 5+",
    "feel no pain 6+",
    "feel no pain 4+: mortal wounds",
    "feel no pain 4+: psychic",
    "-1 damage taken",
    "half damage taken",
    "reroll saves",
    "reroll saves of 1",
]
PER_UNIT = [
    "stealth",
    "-1 to be hit",
    "-1 to be hit: melee",
    "-1 to be wounded",
    "-1 to be wounded: ranged",
    "+1 toughness",
    "+1 to save",
    "-1 ap taken",
    "only wounded on 4+",
    "reroll one save",
    "ignore first failed save",
]
WHEN_ALLOCATED = ["-1 damage taken: allocated", "half damage taken: allocated"]


def random_matchup(edition: str, seed: int) -> Matchup:
    return Dealer(edition, seed).matchup()


class Dealer:
    def __init__(self, edition: str, seed: int):
        self.edition = edition
        self.random = random.Random(f"{edition} {seed}")
        self.melee = self.chance(0.25)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, *choices):
        return self.random.choice(choices)

    def draw(self, deck: list, most: int) -> tuple[str, ...]:
        cards = self.random.sample(deck, self.random.randint(0, most))
        phrases = [each for card in cards for each in ([card] if isinstance(card, str) else card)]
        return tuple(dict.fromkeys(phrases))

    def matchup(self) -> Matchup:
        target = self.target()
        situation = self.situation(has_leader=any(kind.is_character for kind in target))
        # A single re-roll belongs to the unit or to its weapons, never to both.
        shared = self.draw(SINGLE_REROLLS, 2) if self.chance(0.4) else ()
        own = [phrase for phrase in SINGLE_REROLLS if phrase not in shared]
        weapons = [self.weapon(situation, own) for _ in range(self.pick(1, 2, 2, 3))]
        if self.chance(0.3):
            weapons.append(self.twin_of(weapons[0]))
        weapons = self.made_ready(weapons, situation)
        return Matchup(
            self.edition,
            tuple(weapons),
            target,
            situation,
            with_=self.draw(ATTACKING, 2) + shared,
            target_with=self.draw(PER_UNIT, 2) + self.draw(self.defences(), 1),
        )

    def situation(self, has_leader: bool) -> Situation:
        anywhere = Situation(
            cover=self.chance(0.35),
            precision=has_leader and self.chance(0.6),
            morale=self.chance(0.1),
        )
        if self.melee:
            return replace(anywhere, charged=self.chance(0.6))
        manner = self.pick(*[None] * 5, "advanced", "overwatch", "indirect", "engaged")
        distances = [{}, {"half_range": True}, {"range": self.pick(6, 9, 12, 13, 18)}]
        return replace(
            anywhere,
            stationary=manner != "advanced" and self.chance(0.5),
            **({manner: True} if manner else {}),
            **self.pick(*(distances[:2] if manner == "engaged" else distances)),
        )

    def weapon(self, situation: Situation, single_rerolls: list[str]) -> Weapon:
        deck = FIGHTING if self.melee else SHOOTING
        if self.edition == "11e":
            deck = deck + NEW_IN_ELEVENTH["fighting" if self.melee else "shooting"]
        abilities = self.draw(ATTACKING, 3) + self.draw(deck, 2)
        if self.chance(0.2):
            abilities += (self.pick(*single_rerolls),)
        if self.chance(0.6 if situation.precision else 0.05):
            abilities += ("precision",)
        if situation.indirect or "precision" in abilities:
            abilities = without(abilities, "torrent")
        if "extra attacks" in abilities:
            # Whether a weapon's own bonus names the weapon is anyone's guess.
            abilities = without(abilities, "+1 attacks")
        return Weapon(
            count=self.pick(1, 2, 2, 3, 4),
            attacks=self.pick(1, 2, 2, 3, 4, D3, D6, D3 + 1),
            skill=self.pick(2, 3, 3, 3, 4, 4, 5, 6),
            strength=self.pick(3, 4, 4, 5, 6, 7, 8, 9, 12, D6 + 2, Roll(2, 6)),
            ap=self.pick(0, 0, -1, -1, -2, -3, -4),
            damage=self.pick(1, 1, 2, 2, 3, D3, D6, D6 + 1, Roll(2, 3), Roll(2, 6)),
            abilities=abilities,
            melee=self.melee,
            range=None if self.melee else self.pick(12, 18, 24, 36),
        )

    def twin_of(self, weapon: Weapon) -> Weapon:
        """The same attacks from another weapon, which 11th edition puts in the same pool."""
        return replace(
            weapon,
            count=self.pick(1, 2, 3),
            attacks=self.pick(1, 2, D3),
            abilities=without(weapon.abilities, *SINGLE_REROLLS),
        )

    def made_ready(self, weapons: list[Weapon], situation: Situation) -> list[Weapon]:
        """Add what the situation calls for. The first weapon can always fire; the rest may not."""
        bearers = self.pick(None, None, None, "infantry", "vehicle")
        hazardous = bearers is not None
        if situation.engaged and self.chance(0.5):
            bearers = self.pick("monster", "vehicle")

        ready = []
        for weapon in weapons:
            first = not ready
            abilities, reach = weapon.abilities, weapon.range
            if situation.range and first:
                reach = max(reach, situation.range)
            if situation.indirect:
                abilities += ("indirect fire",)
            if situation.advanced and (first or self.chance(0.5)):
                abilities += ("assault",)
            if situation.engaged and first:
                abilities = without(abilities, "blast", "blast 2")
                abilities += ("pistol",) if bearers in (None, "infantry") else ()
            if hazardous and self.chance(0.7):
                abilities += ("hazardous",)
            ready.append(
                replace(
                    weapon,
                    abilities=tuple(dict.fromkeys(abilities)),
                    range=reach,
                    bearers=self.bearers(weapon.count, bearers) if bearers else None,
                )
            )
        return ready

    def bearers(self, count: int, keyword: str) -> Models:
        return Models(
            count,
            toughness=4,
            save=3,
            wounds=self.pick(1, 2, 2, 4, 5),
            keywords=(keyword, "character") if count == 1 and self.chance(0.4) else (keyword,),
            abilities=("feel no pain 5+",) if self.chance(0.25) else (),
        )

    def target(self) -> tuple[Models, ...]:
        if self.chance(0.2):
            return (self.big_model(),)
        kinds = [self.troops() for _ in range(self.pick(1, 1, 2, 2, 3))]
        for _ in range(self.pick(0, 0, 1, 1, 2)):
            kinds.insert(self.random.randint(0, len(kinds)), self.leader())
        return tuple(kinds)

    def defences(self) -> list[str]:
        return PER_MODEL + WHEN_ALLOCATED if self.edition == "11e" else PER_MODEL

    def big_model(self) -> Models:
        return Models(
            count=self.pick(1, 1, 2),
            toughness=self.pick(8, 9, 10, 12),
            save=self.pick(2, 3, 4),
            wounds=self.pick(6, 10, 14),
            keywords=(self.pick("monster", "vehicle"),),
            abilities=self.draw(self.defences(), 2),
        )

    def troops(self) -> Models:
        return Models(
            count=self.pick(1, 1, 2, 3, 5, 10),
            toughness=self.pick(3, 4, 4, 5, 6),
            save=self.pick(2, 3, 3, 4, 5, 6, 7),
            wounds=self.pick(1, 1, 2, 2, 3, 4),
            keywords=("infantry",),
            abilities=self.draw(self.defences(), 2),
        )

    def leader(self) -> Models:
        return Models(
            count=1,
            toughness=self.pick(3, 4, 6, 8),
            save=self.pick(2, 3, 4),
            wounds=self.pick(3, 4, 6),
            keywords=("character", self.pick("infantry", "psyker", "monster")),
            abilities=self.draw(self.defences(), 2),
            leadership=6,
        )


def without(abilities: tuple[str, ...], *unwanted: str) -> tuple[str, ...]:
    return tuple(phrase for phrase in abilities if phrase not in unwanted)
