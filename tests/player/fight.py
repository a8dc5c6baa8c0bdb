"""A fight in 9th, 10th or 11th edition, die by die, and seeded random ones to play."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from tests.player.abilities import Abilities
from tests.player.datasheets import Models, Situation, Weapon, typed
from tests.player.dice import D3, Dice, Roll
from tests.player.matchups import (
    OUTRIGHT,
    PER_UNIT,
    SINGLE_USES,
    WHEN_HURT,
    Dealer,
)
from tests.player.modern import PHASES, Phase, Player
from tests.player.reserves import KeptFor, Reserves
from tests.player.tally import Tally, tallied
from tests.player.turn import ROLLED, unit_of


@dataclass(frozen=True, eq=False)
class Side:
    weapons: tuple[Weapon, ...]
    phrases: tuple[str, ...] = ()  # that the whole unit has
    in_reach: dict[Weapon, int] = field(default_factory=dict)  # only so many of these strike


@dataclass(frozen=True, eq=False)
class Fight:
    edition: str
    first: Side
    second: Side
    charged: bool = False
    charge: int | None = None
    shoot: bool = False
    overwatch: bool = False
    precision: bool = False
    morale: bool = False
    rounds: int = 1

    def sides(self, folder: Path) -> tuple[str, str]:
        return typed(self.first.weapons, folder, "first"), typed(
            self.second.weapons, folder, "second"
        )

    def options(self) -> dict:
        options = {name: v for name, v in vars(self).items() if name not in ("first", "second")}
        phrases = {"with_": list(self.first.phrases), "target_with": list(self.second.phrases)}
        return options | phrases


class Combat:
    def __init__(self, fight: Fight, dice: Dice, choices: KeptFor):
        self.fight, self.dice = fight, dice
        weapons = fight.first.weapons + fight.second.weapons
        self.first, self.second = (
            Player(
                unit_of(
                    dict.fromkeys(w.bearers for w in side.weapons), fight.edition, side.phrases
                ),
                side.weapons,
                side.phrases,
                Reserves(side.phrases, weapons, choices),
                in_reach=side.in_reach,
                is_in_a_fight=True,
            )
            for side in (fight.first, fight.second)
        )
        self.sides = {"": self.second, "self_": self.first}

    def play(self) -> dict[str, int]:
        fight, first, second = self.fight, self.first, self.second
        if fight.shoot:
            shots = self.phase(first, range=fight.charge, precision=fight.precision)
            shots.deal_outright()
            self.attack(shots)
            self.regenerate()
        if fight.overwatch:
            self.attack(self.phase(second, overwatch=True, range=fight.charge))
        self.end_the_phase()
        if fight.overwatch:
            self.regenerate()
        in_combat = fight.charge is None or (bool(first.unit.living) and self.makes_the_charge())
        score = {} if fight.charge is None else {"charged": int(in_combat)}
        for player in (first, second) * in_combat:
            self.with_explosions(self.blows(player, 0).deal_outright, first, second)
        slain_before = dict.fromkeys(self.sides, 0)
        for round_ in range(fight.rounds):
            if round_:
                self.regenerate()
                active = second if round_ % 2 else first
                for player in (first, second):
                    if player is active or "heals in each turn" in player.phrases:
                        player.unit.heal(Abilities(player.phrases), self.dice)
            order = self.order(round_)
            order += order[:1] * ("fights again when attacked" in order[0].phrases)
            for turn, player in enumerate(order * in_combat):
                self.with_explosions(
                    partial(self.strike, player, round_, not turn), self.enemy_of(player), player
                )
            self.end_the_phase()
            is_last = round_ + 1 == fight.rounds
            if is_last and not (fight.morale and fight.edition == "9e" and round_):
                score |= self.results()  # one round's Morale is reported beside its losses
            if fight.morale if is_last else fight.edition == "9e":
                for prefix, player in self.sides.items():
                    slain = player.unit.slain - slain_before[prefix]
                    slain_before[prefix] = player.unit.slain
                    nerve = self.phase(player).test_morale(player.unit, slain)
                    score |= {prefix + name: value for name, value in nerve.items()}
        return self.results() | score

    def strike(self, player: Player, round_: int, is_first: bool) -> None:
        enemy = self.enemy_of(player)
        stood = list(enemy.unit.living)
        self.blows(player, round_).play()
        if (spite := Abilities(enemy.phrases).lowest("1 mortal wound on X+ when slain")) < 7:
            wounds = sum(not m.wounds_left and self.dice.die() >= spite for m in stood)
            self.phase(player).suffer(player, wounds)
        need = (
            1
            if "fight on death" in enemy.phrases
            else Abilities(enemy.phrases).lowest("fight on death X+")
        )
        if need < 7 and is_first:
            last = self.blows(enemy, round_)
            last.fallen = [m for m in stood if not m.wounds_left and self.dice.die() >= need]
            last.choose_target()
            slain = player.unit.slain
            last.attack_and_react()
            last.take_hazard_tests()
            wounds = Abilities(enemy.phrases).best("survives with X wounds on a kill")
            for model in last.fallen[: wounds.mean > 0 and player.unit.slain > slain]:
                enemy.unit.restore(model, back := self.dice.total(wounds))
                enemy.unit.damage -= back

    def regenerate(self) -> None:
        for player in self.sides.values():
            player.unit.regenerate(Abilities(player.phrases), self.dice)

    def end_the_phase(self) -> None:
        for player in self.sides.values():
            player.unit.get_back_up(self.dice)

    def results(self) -> dict[str, int]:
        results = {}
        for prefix, player in self.sides.items():
            results |= {prefix + name: self.enemy_of(player).rolled[name] for name in ROLLED}
            results |= {prefix + name: value for name, value in player.unit.losses().items()}
        return results

    def enemy_of(self, player: Player) -> Player:
        return self.second if player is self.first else self.first

    def phase(self, player: Player, **options) -> Phase:
        enemy = self.enemy_of(player)
        return PHASES[self.fight.edition](player, enemy, situation(**options), self.dice)

    def blows(self, player: Player, round_: int) -> Phase:
        charged = self.fight.charged and player is self.first and round_ == 0
        return self.phase(player, melee=True, charged=charged, precision=self.fight.precision)

    def makes_the_charge(self) -> bool:
        phrases, needed = self.first.phrases, self.fight.charge
        modifiers = Abilities(phrases).modifiers("X to charge")
        modifiers += sorted(Abilities(self.second.phrases).modifiers("X to be charged"))[:1]
        needed -= sum(n for n in modifiers if n > 0 or "ignore charge modifiers" not in phrases)
        if self.dice.total(Roll(2)) >= needed:
            return True
        again = "reroll charge" in phrases or self.first.reserves.reroll("charge", None)
        return again and self.dice.total(Roll(2)) >= needed

    def order(self, round_: int) -> list[Player]:
        """The charger's turn comes first, and then the players take turns."""
        first, second, charged = self.first, self.second, self.fight.charged
        ours = "fights first" in first.phrases or (charged and round_ == 0)
        theirs = "fights first" in second.phrases
        if ours != theirs:
            return [first, second] if ours else [second, first]
        active, inactive = (second, first) if round_ % 2 else (first, second)
        if not charged or (self.fight.edition == "11e" and not ours):
            return [first, second]
        return [active, inactive] if ours and self.fight.edition != "10e" else [inactive, active]

    def attack(self, phase: Phase) -> None:
        if phase.attacker.living and phase.target.living:
            ours, theirs = list(phase.attacker.living), list(phase.target.living)
            phase.play()
            self.phase(phase.ours, range=self.fight.charge).shoot_on_death(ours)
            self.phase(phase.theirs, range=self.fight.charge).shoot_on_death(theirs)

    def with_explosions(self, act: Callable, *players: Player) -> None:
        """The fallen of each of the `players` explode in turn, and harm both units."""
        if not all(player.unit.living for player in players):
            return
        stood = [list(player.unit.living) for player in players]
        act()
        for owner, models in zip(players, stood, strict=True):
            need = Abilities(owner.phrases).lowest("deadly demise on X+", 6)
            need = 1 if "deadly demise without a roll" in owner.phrases else need
            demises = [demise(model.kind) for model in models if not model.wounds_left]
            for amount in [each for each in demises if each.mean and self.dice.die() >= need]:
                for victim in players:
                    self.phase(victim).suffer(victim, self.dice.total(amount))


situation = cache(Situation)


@cache
def demise(kind: Models) -> Roll:
    return Abilities(kind.abilities).best("deadly demise X")


def play_fight(fight: Fight, games: int, seed: int, choices: KeptFor) -> dict[str, Tally]:
    dice = Dice(seed)
    return tallied([Combat(fight, dice, choices).play() for _ in range(games)])


def random_fight(edition: str, seed: int) -> Fight:
    return FightDealer(edition, seed).fight()


class FightDealer(Dealer):
    def fight(self) -> Fight:
        charge = self.pick(None, None, 5, 7, 9)
        shoot, overwatch = self.chance(0.3), self.chance(0.25)
        self.single_uses = self.random.sample(SINGLE_USES, 2)
        first, second = self.side("a", shoots=shoot), self.side("b", shoots=overwatch)
        charging = self.draw(["reroll charge", "+1 to charge"], 2) if charge else ()
        return Fight(
            self.edition,
            replace(first, phrases=first.phrases + charging),
            second,
            charged=bool(charge) or overwatch or self.chance(0.6),
            charge=charge,
            shoot=shoot,
            overwatch=overwatch,
            precision=self.edition != "9e" and self.chance(0.3),
            morale=self.chance(0.3),
            rounds=self.pick(1, 1, 2, 2, 3),
        )

    def side(self, name: str, shoots: bool) -> Side:
        kinds = [self.troops() for _ in range(self.pick(1, 1, 2))]
        kinds = [
            replace(kind, count=self.pick(2, 3, 4), leadership=self.pick(4, 6)) for kind in kinds
        ]
        kinds += [self.leader()] * self.chance(0.3)
        if self.chance(0.3):
            kinds = [self.war_machine()]
        if self.chance(0.3):
            kinds[0] = self.battered(kinds[0])
        weapons = []
        for at, kind in enumerate(kinds):
            weapons.append(self.blade(kind, f"blade {name}{at}"))
            if shoots and not at:
                extra = self.draw(["torrent", "melta 2", "overwatch hits 5+", "hazardous"], 2)
                gun = replace(weapons[-1], melee=False, range=12, abilities=extra)
                weapons.append(replace(gun, name=f"gun {name}"))
        phrases = self.draw(self.attacking(), 1) + self.draw(WHEN_HURT, 1)
        phrases += self.draw(self.known_here(PER_UNIT), 1) + ("fights first",) * self.chance(0.3)
        phrases += self.draw(OUTRIGHT, 1) * self.chance(0.3)
        phrases += self.single_use(0.35)
        return Side(self.fit_together(weapons, phrases), phrases)

    def war_machine(self) -> Models:
        model = replace(self.big_model(), toughness=self.pick(5, 6, 8), wounds=self.pick(4, 6))
        extra = (*self.draw(["deadly demise D3", "deadly demise D6"], 1), "damaged 3")
        return replace(model, abilities=model.abilities + extra)

    def blade(self, bearers: Models, name: str) -> Weapon:
        abilities = self.draw(self.attacking(), 2) + self.draw(
            self.known_here(["lance", "precision"]), 2
        )
        abilities += ("hazardous",) * self.chance(0.3 * (self.edition != "9e"))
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
            name=name,
        )
