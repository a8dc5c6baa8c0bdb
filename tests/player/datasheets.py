"""Who attacks whom, and how to say so to mathhammer.

Lines compare by identity: two that read alike are still two lots of weapons or models.
"""

import shlex
from dataclasses import asdict, dataclass

from tests.player.dice import Roll


@dataclass(frozen=True, eq=False)
class Models:
    """Some identical models."""

    count: int
    toughness: int
    save: int = 7
    wounds: int = 1
    keywords: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    leadership: int = 7

    @property
    def is_character(self) -> bool:
        return "character" in self.keywords

    @property
    def is_monster_or_vehicle(self) -> bool:
        return "monster" in self.keywords or "vehicle" in self.keywords

    def figures(self) -> list[str]:
        save = [f"Sv{self.save}+"] if self.save < 7 else []
        return [f"T{self.toughness}", *save, f"W{self.wounds}", f"Ld{self.leadership}"]

    def __str__(self) -> str:
        return stat_line(self.count, self.figures(), self.keywords + self.abilities)


@dataclass(frozen=True, eq=False)
class Weapon:
    """Some identical weapons, and the models that carry one each if those matter."""

    count: int
    attacks: Roll | int
    skill: int
    strength: Roll | int
    ap: int = 0
    damage: Roll | int = 1
    abilities: tuple[str, ...] = ()
    melee: bool = False
    range: int | None = None
    bearers: Models | None = None

    def __str__(self) -> str:
        figures = [f"R{self.range}"] if self.range else []
        figures += [
            f"A={self.attacks}",
            f"{'WS' if self.melee else 'BS'}{self.skill}+",
            f"S={self.strength}",
            f"AP{self.ap}",
            f"D={self.damage}",
        ]
        phrases = self.abilities
        if self.bearers:
            figures += self.bearers.figures()
            phrases += self.bearers.keywords + self.bearers.abilities
        return stat_line(self.count, figures, phrases)


@dataclass(frozen=True)
class Situation:
    range: int | None = None
    half_range: bool = False
    stationary: bool = False
    advanced: bool = False
    charged: bool = False
    cover: bool = False
    overwatch: bool = False
    indirect: bool = False
    engaged: bool = False
    precision: bool = False
    morale: bool = False

    def options(self) -> dict:
        return {name: value for name, value in asdict(self).items() if value}


@dataclass(frozen=True, eq=False)
class Matchup:
    edition: str
    weapons: tuple[Weapon, ...]
    target: tuple[Models, ...]
    situation: Situation = Situation()
    with_: tuple[str, ...] = ()
    target_with: tuple[str, ...] = ()

    def stat_lines(self) -> tuple[str, str]:
        return " + ".join(map(str, self.weapons)), " + ".join(map(str, self.target))

    def options(self) -> dict:
        return {
            "edition": self.edition,
            "with_": list(self.with_),
            "target_with": list(self.target_with),
            **self.situation.options(),
        }

    def __str__(self) -> str:
        """The command that asks mathhammer the same question."""
        words = ["mathhammer", "attack", *self.stat_lines(), "--edition", self.edition]
        words += [f"--with={phrase}" for phrase in self.with_]
        words += [f"--target-with={phrase}" for phrase in self.target_with]
        for name, value in self.situation.options().items():
            flag = "--" + name.replace("_", "-")
            words.append(flag if value is True else f"{flag}={value}")
        return shlex.join(words)


def stat_line(count: int, figures: list[str], phrases: tuple[str, ...]) -> str:
    brackets = [f"[{', '.join(phrases)}]"] if phrases else []
    return " ".join([f"{count}x", *figures, *brackets])
