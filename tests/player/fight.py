"""A fight in 10th or 11th edition, die by die, and seeded random ones to play."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from tests.player.datasheets import Matchup, Models, Situation, Weapon
from tests.player.dice import D3, Dice
from tests.player.matchups import ATTACKING, PER_UNIT, SINGLE_REROLLS, Dealer
from tests.player.tally import GAMES, Tally
from tests.player.unit import Unit

ROLLS = ("attacks", "hits", "wounds", "unsaved")


@dataclass(frozen=True, eq=False)
class Side:
    """Each kind of model carries one weapon. What the whole unit has is kept by its use."""

    weapons: tuple[Weapon, ...]
    attacking: tuple[str, ...] = ()
    defending: tuple[str, ...] = ()
    charging: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " + ".join(map(str, self.weapons))

    def phrases(self) -> list[str]:
        return [*self.attacking, *self.defending, *self.charging]


@dataclass(frozen=True, eq=False)
class Fight:
    edition: str
    first: Side
    second: Side
    charged: bool = False
    charge: int | None = None
    overwatch: bool = False
    precision: bool = False
    rounds: int = 1

    def options(self) -> dict:
        options = {name: v for name, v in vars(self).items() if name not in ("first", "second")}
        return options | {"with_": self.first.phrases(), "target_with": self.second.phrases()}


class Fighters(Unit):
    def __init__(self, side: Side):
        super().__init__(weapon.bearers for weapon in side.weapons)
        self.side = side
        self.rolled = Counter(dict.fromkeys(ROLLS, 0))
        self.spent = set()  # the single re-rolls of its attacks, which last the whole fight
        self.can_ignore_a_failed_save = "ignore first failed save" in side.defending

    def losses(self) -> dict[str, int]:
        return {"damage": self.damage, "slain": self.slain, "destroyed": int(not self.living)}


class Combat:
    def __init__(self, fight: Fight, dice: Dice):
        self.fight, self.dice = fight, dice
        self.first, self.second = Fighters(fight.first), Fighters(fight.second)

    def play(self) -> dict[str, int]:
        fight, first, second = self.fight, self.first, self.second
        if fight.overwatch:
            self.attack(second, first, Situation(overwatch=True, range=fight.charge))
        in_combat = fight.charge is None or (bool(first.living) and self.makes_the_charge())
        for round_ in range(fight.rounds if in_combat else 0):
            for unit in self.order(round_):
                charged = fight.charged and unit is first and round_ == 0
                enemy = second if unit is first else first
                self.attack(unit, enemy, Situation(charged=charged, precision=fight.precision))
        score = {**first.rolled, **second.losses()}
        score |= {f"self_{name}": second.rolled[name] for name in ROLLS}
        score |= {f"self_{name}": n for name, n in first.losses().items()}
        return score | ({} if fight.charge is None else {"charged": int(in_combat)})

    def makes_the_charge(self) -> bool:
        abilities = self.fight.first.charging
        needed = self.fight.charge - ("+1 to charge" in abilities)
        tries = 2 if "reroll charge" in abilities else 1
        return any(self.dice.die() + self.dice.die() >= needed for _ in range(tries))

    def order(self, round_: int) -> list[Fighters]:
        """The charger's turn comes first, and then the players take turns."""
        first, second, charged = self.first, self.second, self.fight.charged
        ours = "fights first" in first.side.charging or (charged and round_ == 0)
        theirs = "fights first" in second.side.charging
        if ours != theirs:
            return [first, second] if ours else [second, first]
        active, inactive = (second, first) if round_ % 2 else (first, second)
        if charged and self.fight.edition == "10e":
            return [inactive, active]
        return [active, inactive] if charged and ours else [first, second]

    def attack(self, unit: Fighters, enemy: Fighters, situation: Situation) -> None:
        if not (unit.living and enemy.living):
            return
        standing = tuple(Counter(model.kind for model in unit.living).items())
        matchup = as_matchup(self.fight, unit.side, standing, enemy.side, enemy.kinds(), situation)
        game = GAMES[self.fight.edition](matchup, self.dice)
        game.attacker, game.target, game.spent = unit, enemy, unit.spent
        game.can_ignore_a_failed_save = enemy.can_ignore_a_failed_save
        game.attack()
        game.take_hazard_tests()
        enemy.can_ignore_a_failed_save = game.can_ignore_a_failed_save
        unit.rolled.update({name: getattr(game, name) for name in ROLLS})


@cache
def as_matchup(fight, ours, standing, theirs, kinds, situation) -> Matchup:
    counts = dict(standing)
    weapons = tuple(
        replace(weapon, count=counts[weapon.bearers])
        for weapon in ours.weapons
        if weapon.bearers in counts and weapon.melee != situation.overwatch
    )
    return Matchup(fight.edition, weapons, kinds, situation, ours.attacking, theirs.defending)


def play_fight(fight: Fight, games: int, seed: int = 0) -> dict[str, Tally]:
    dice = Dice(seed)
    scores = [Combat(fight, dice).play() for _ in range(games)]
    return {metric: Tally(Counter(score[metric] for score in scores)) for metric in scores[0]}


def random_fight(edition: str, seed: int) -> Fight:
    return FightDealer(edition, seed).fight()


class FightDealer(Dealer):
    def fight(self) -> Fight:
        charge = self.pick(None, None, 5, 7, 9)
        overwatch = self.chance(0.35)
        first, second = self.side(gunners=False), self.side(gunners=overwatch)
        charging = self.draw(["reroll charge", "+1 to charge"], 2) if charge else ()
        return Fight(
            self.edition,
            replace(first, charging=first.charging + charging),
            second,
            charged=bool(charge) or overwatch or self.chance(0.6),
            charge=charge,
            overwatch=overwatch,
            precision=self.chance(0.3),
            rounds=self.pick(1, 1, 2, 3),
        )

    def side(self, gunners: bool) -> Side:
        kinds = [self.troops() for _ in range(self.pick(1, 2))]
        kinds = [replace(kind, count=self.pick(1, 2, 3, 5)) for kind in kinds]
        kinds += [self.leader()] * (gunners or self.chance(0.5))
        weapons = [self.blade(kind, is_first=not at) for at, kind in enumerate(kinds)]
        if gunners:
            extra = self.draw(["torrent", "rapid fire 1", "melta 2"], 2)
            weapons[0] = replace(weapons[0], melee=False, range=12, abilities=extra)
        return Side(
            tuple(weapons),
            attacking=self.draw(ATTACKING, 1) + self.draw(SINGLE_REROLLS, 1),
            defending=self.draw(PER_UNIT, 1),
            charging=("fights first",) * self.chance(0.35),
        )

    def blade(self, bearers: Models, is_first: bool) -> Weapon:
        # A condition just before the bearer's keywords would be ambiguous in a stat line.
        abilities = tuple(phrase for phrase in self.draw(ATTACKING, 2) if ": " not in phrase)
        abilities += self.draw(["lance", "precision"], 2)
        # In 10th, mathhammer does not move a model that Hazardous has hurt up the queue.
        if self.chance(0.3) and (is_first or self.edition == "11e"):
            abilities += ("hazardous",)
        return Weapon(
            count=bearers.count,
            attacks=self.pick(1, 2, 3, 4, D3),
            skill=self.pick(2, 3, 3, 4),
            strength=self.pick(3, 4, 5, 6, 8),
            ap=self.pick(0, -1, -2, -3),
            damage=self.pick(1, 1, 2, D3),
            abilities=abilities,
            melee=True,
            bearers=bearers,
        )
