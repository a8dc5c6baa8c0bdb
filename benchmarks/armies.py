"""Seeded armies that both trees can read, since the release writes their units out."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from benchmarks.measure import python

# The code was tuned on other factions than these.
FACTIONS = (
    *("Adeptus Custodes", "Adeptus Mechanicus", "Aeldari", "Astra Militarum", "Chaos Daemons"),
    *("Chaos Space Marines", "Drukhari", "Emperor’s Children", "Genestealer Cults", "Grey Knights"),
    *("Leagues of Votann", "Orks", "Tyranids", "World Eaters"),
)
POINTS, DEAREST = 2000, 450  # of an army, and of one of its units


class Army(NamedTuple):
    faction: str
    faction_file: str  # with all its datasheets
    file: str
    units: list[list[str]]  # the names of each bodyguard and its leader
    toughest: str  # the unit of one model with most wounds


def drawn(seed: int, pairs: int, release: Path, folder: Path) -> list[tuple[Army, Army]]:
    random = Random(seed)
    armies = [_army(name, random, release, folder) for name in random.sample(FACTIONS, 2 * pairs)]
    return list(zip(armies[::2], armies[1::2], strict=True))


def _army(faction: str, random: Random, release: Path, folder: Path) -> Army:
    """Takes datasheets in a random order. A character leads a unit if it can, and one is free."""
    old, new = folder / f"{faction}.yaml", folder / f"{faction} today.yaml"
    imported = partial(python, "-m", "mathhammer", "import", f"faction:{faction}")
    imported(f"--output={old}", folder=release)
    imported(f"--output={new}")
    file, today = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in (old, new))
    sheets, chosen, points = file["units"], dict[str, Any](), 0
    names = sorted(
        name for name in sheets.keys() & today["units"].keys() if _is_usable(sheets[name])
    )
    for name in random.sample(names, len(names)):
        if 0 < (cost := sheets[name].get("points", 0)) <= min(DEAREST, POINTS - points):
            chosen[name], points = sheets[name], points + cost
    leaders: dict[str, str] = {}  # by bodyguard
    for name in chosen:
        bodyguards = (
            each for each in today["units"][name].get("can_lead", ()) if isinstance(each, str)
        )
        if free := [each for each in bodyguards if each in chosen and each not in leaders]:
            leaders[free[0]], chosen[name] = name, chosen[name] | {"leads": free[0]}
    path = folder / f"{faction} army.yaml"
    path.write_text(yaml.safe_dump(file | {"units": chosen}, sort_keys=False), "utf-8")
    units = [
        [name, *filter(None, [leaders.get(name)])] for name in chosen if "leads" not in chosen[name]
    ]
    lone = (name for name, *led in units if not led and "models" not in chosen[name])
    toughest = max(lone, key=lambda name: chosen[name].get("wounds", 1))
    return Army(faction, str(old), str(path), units, toughest)


def _is_usable(sheet: dict[str, Any]) -> bool:
    """It needs a weapon. Aircraft are left out, since the release let any unit fight one."""
    parts = [sheet, *(sheet["models"] if isinstance(sheet.get("models"), list) else [])]
    flies = any("aircraft" in part.get("keywords", ()) for part in parts)
    return not flies and any(part.get("weapons") for part in parts)
