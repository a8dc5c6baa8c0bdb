"""Invented files in Game Datacards' layouts."""

import json
from datetime import date

from mathhammer.reading.importers.datacards.attachments import overview_of
from mathhammer.reading.importers.datacards.codices import Known, convert
from mathhammer.reading.importers.datacards.files import FACTIONS, open_file

GUNS = ("Reed gun", "Reed cannon", "Mire flamer", "Bog pistol")
BLADES = ("Bog knife", "Eel lance", "Peat axe", "Tooth and claw")
STEADY = "Each time a model in this unit makes a ranged attack, add 1 to the Hit roll."
BAFFLING = "Hit rolls of a prime number go round again, whenever the moon is full."
TODAY = str(date.today())


def profile(name, range='24"', **figures):
    usual = {"attacks": "2", "skill": "3+", "strength": "4", "ap": "-1", "damage": "1"}
    return {"name": {"en": name, "de": "Schilf"}, "range": range, **usual, **figures}


def weapon(*profiles):
    return {"profiles": list(profiles)}


def line(name, **figures):
    return {"name": {"en": name}, "t": "4", "sv": "3+", "w": "2", "ld": "6+", **figures}


def rule(name, text=None):
    return {"name": {"en": name}} | ({"description": {"en": text}} if text else {})


def prices(**costs):
    """As in prices(n5=90, n10=180)."""
    return [
        {"models": size[1:], "cost": str(cost), "keyword": None} for size, cost in costs.items()
    ]


def sheet(name="Fen Wardens", options=(), **fields):
    """A squad of 5 or 10, in July's layout."""
    return {
        "name": {"en": name},
        "source": "40k-11e",
        "factions": ["Fenfolk"],
        "keywords": [{"en": "Infantry"}],
        "stats": [line("Fen Warden"), line("Fen Captain", w="3")],
        "rangedWeapons": [weapon(profile(gun)) for gun in GUNS],
        "meleeWeapons": [weapon(profile(blade, "Melee")) for blade in BLADES],
        "composition": [{"en": "**1 Fen Captain**"}, {"en": "**4‑9 Fen Wardens**"}],
        "loadout": {"en": "**Every model is equipped with:** reed gun; bog knife."},
        "wargear": [{"en": text} for text in options or ["None"]],
        "points": prices(n10=180, n5=90),
        **fields,
    }


def faction(*sheets, file="titan", updated=TODAY, **fields):
    head = {"name": FACTIONS[file], "source": "40k-11e", "updated": f"{updated}T10:00:00.000Z"}
    return head | {"datasheets": list(sheets)} | fields


def converted(*sheets, old=None, shipped=None, other=None, **fields):
    """Returns the codex that they make, and the notes."""
    file = open_file(json.dumps(faction(*sheets, **fields)).encode(), FACTIONS["titan"])
    return convert(file, Known(old, shipped, other), overview_of([file], ()))


def unit(record):
    codex, notes = converted(record)
    assert notes == []
    return codex.datasheets[0].unit
