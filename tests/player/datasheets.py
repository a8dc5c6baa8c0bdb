"""Who attacks whom, and how to say so to mathhammer.

Lines compare by identity: two that read alike are still two lots of weapons or models.
"""

import json
import shlex
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path

from tests.player.dice import Roll

FACTION_KEYWORDS = ("grenades", "smoke")  # which a stat line writes after "keyword"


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
    cost: int | None = None  # of each
    lost: int = 0  # of the `count`, before the attack
    wounds_left: int | None = None  # of the first that stands
    in_cover: int = 0  # of those that stand
    amended: bool = False  # it is typed with other figures, and then with these in brackets

    @cached_property
    def parts(self) -> tuple["Models", ...]:
        """Those that stand. Any in cover are a kind of their own, and take wounds first."""
        if not self.in_cover:
            return (self,) * (self.lost < self.count)
        abilities, rest = (*self.abilities, "in cover"), self.count - self.lost - self.in_cover
        covered = replace(self, count=self.in_cover, lost=0, abilities=abilities)
        return (covered, replace(self, count=rest, lost=0, wounds_left=None))[: 1 + bool(rest)]

    @property
    def is_character(self) -> bool:
        return "character" in self.keywords

    @property
    def is_monster_or_vehicle(self) -> bool:
        return "monster" in self.keywords or "vehicle" in self.keywords

    def figures(self) -> list[str]:
        save = [f"Sv{self.save}+"] if self.save < 7 else []
        return [f"T{self.toughness}", *save, f"W{self.wounds}", f"Ld{self.leadership}"]

    def state(self) -> tuple[str, ...]:
        return (
            *[f"{self.count - self.lost} models left"] * bool(self.lost),
            *[f"{self.wounds_left} wounds left"] * bool(self.wounds_left),
            *[f"{self.in_cover} models in cover"] * bool(self.in_cover),
        )

    def phrases(self) -> tuple[str, ...]:
        keywords = (f"keyword {k}" if k in FACTION_KEYWORDS else k for k in self.keywords)
        return (*keywords, *self.state(), *self.abilities)

    def __str__(self) -> str:
        figures, phrases = self.figures(), self.phrases()
        if self.amended:
            figures, phrases = ["T1", "W9"], (*figures, *phrases)
        points = [f"{self.cost * self.count}pts"] if self.cost else []
        return stat_line(self.count, figures + points, phrases)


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
    name: str = ""  # a weapon with a name is written in a profile file, along with its bearers
    unit: int = 0  # units attack in turn
    borrowed: bool = False  # from a passenger
    amended: bool = False

    def figures(self) -> list[str]:
        return [
            *[f"R{self.range}"] * bool(self.range),
            f"A={self.attacks}",
            f"{'WS' if self.melee else 'BS'}{self.skill}+",
            f"S={self.strength}",
            f"AP{self.ap}",
            f"D={self.damage}",
        ]

    def __str__(self) -> str:
        figures, phrases = self.figures(), self.abilities
        if self.amended:
            figures, phrases = replace(self, ap=-5, damage=9).figures(), (*figures[-2:], *phrases)
        if self.bearers:
            figures += self.bearers.figures()
            phrases = self.bearers.phrases() + phrases
        return stat_line(self.count, figures, phrases)

    @cached_property
    def label(self) -> str:
        """What mathhammer calls it."""
        return self.name or str(self).partition("x ")[2].partition(" [")[0]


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
    moved: bool = False
    target_engaged: bool = False
    shoot: bool = False
    melee: bool = False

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
    rule: tuple[str, ...] = ()
    target_rule: tuple[str, ...] = ()
    mortal_wounds: tuple[str, ...] = ()  # attackers such as "D3 mortal wounds"
    in_reach: dict[Weapon, int] = field(default_factory=dict)  # only so many of these attack

    def sides(self, folder: Path | None = None) -> tuple[str, str]:
        """`folder` is for the profile file, if one is needed."""
        attackers = typed(self.weapons, folder, "ours")
        return " + ".join((*self.mortal_wounds, attackers)), " + ".join(map(str, self.target))

    def options(self) -> dict:
        lists = ("with_", "target_with", "rule", "target_rule")
        given = {name: list(getattr(self, name)) for name in lists if getattr(self, name)}
        return {"edition": self.edition, **given, **self.situation.options()}


def typed(weapons: tuple[Weapon, ...], folder: Path | None, file_name: str) -> str:
    """As stat lines, or as the units of a profile file."""
    if not weapons[0].name:
        return " + ".join(map(str, weapons))
    path, units, references = folder / f"{file_name}.yaml", {}, []
    for unit in dict.fromkeys(weapon.unit for weapon in weapons):
        kinds = list(dict.fromkeys(w.bearers for w in weapons if w.unit == unit))
        units[f"Unit {unit}"] = {"models": [entry(kind, weapons) for kind in kinds]}
        whole = replace(kinds[0], count=sum(kind.count for kind in kinds))
        state = ", ".join(whole.state())
        references.append(f"{path}:Unit {unit}" + f" [{state}]" * bool(state))
    guns = {w.name: stat_line(1, w.figures(), w.abilities).removeprefix("1x ") for w in weapons}
    path.write_text(json.dumps({"weapons": guns, "units": units}))
    return " + ".join(references)


def entry(kind: Models, weapons: tuple[Weapon, ...]) -> dict:
    carried = [weapon.name for weapon in weapons if weapon.bearers is kind]
    return {
        "name": f"Bearer of {carried[0]}",
        "count": kind.count,
        "toughness": kind.toughness,
        "save": f"{kind.save}+" if kind.save < 7 else "-",
        "wounds": kind.wounds,
        "leadership": kind.leadership,
        "keywords": kind.keywords,
        "abilities": kind.abilities,
        "weapons": carried,
    }


def command(name: str, sides: tuple[str, str], options: dict) -> str:
    """That asks mathhammer the same question."""
    words = ["mathhammer", name, *sides]
    for option, value in options.items():
        flag = "--" + option.rstrip("_").replace("_", "-")
        values = value if isinstance(value, list) else [value]
        words += [flag if each is True else f"{flag}={each}" for each in values if each]
    return shlex.join(words)


def stat_line(count: int, figures: list[str], phrases: tuple[str, ...]) -> str:
    brackets = [f"[{', '.join(phrases)}]"] if phrases else []
    return " ".join([f"{count}x", *figures, *brackets])
