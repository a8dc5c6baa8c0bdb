"""Every datasheet against Game Datacards, whose files are read in place.

Orks and Space Marines have had codexes since those files, and points have changed, so neither is
compared. What is compared is figures, default loadouts and the sizes that have a price.
"""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from mathhammer.reading.importers.datasheets import catalogue
from mathhammer.reading.text import key, plain
from mathhammer.reading.words import words

CARDS = Path(__file__).resolve().parents[2] / "shared" / "data" / "datacards"
pytestmark = pytest.mark.skipif(not CARDS.is_dir(), reason="needs the datacards")

NEWER = ("Orks", "Adeptus Astartes")
FACTIONS = {
    "Asuryani": "Aeldari",
    "Heretic Astartes": "Chaos Space Marines",
    "Legiones Daemonica": "Chaos Daemons",
}


@pytest.fixture(scope="module")
def pairs():
    files = (json.loads(path.read_bytes()) for path in CARDS.glob("*.json"))
    cards = {
        key(f"{FACTIONS.get(file['name'], file['name'])}/{card['name']['en']}"): card
        for file in files
        for card in file["datasheets"]
    }
    sheets = (sheet for sheet in catalogue.datasheets() if sheet.faction not in NEWER)
    found = [
        (sheet, cards[key(sheet.full_name)]) for sheet in sheets if key(sheet.full_name) in cards
    ]
    assert len(found) > 750
    return found


def figure(text):
    text = str(text).upper().replace('"', "").replace(" ", "").rstrip("+*")
    return "" if text in ("N/A", "-", "NONE", "0") else text


def abilities(texts):
    spelled = (re.sub(r"[^a-z\d]", "", plain(text).lower()) for text in texts)
    return frozenset(text.replace("closequarters", "pistol") for text in spelled if text)


def printed_weapons(card):
    weapons = {}
    for weapon in card.get("rangedWeapons", []) + card.get("meleeWeapons", []):
        name = re.split(" [–-] ", weapon["profiles"][0]["name"]["en"])[0]
        for p in weapon["profiles"]:
            figures = (p[k] for k in ("range", "attacks", "skill", "strength", "ap", "damage"))
            weapons.setdefault(words(name), set()).add(
                (*map(figure, figures), abilities(p["keywords"]))
            )
    return weapons


def test_models_have_the_printed_figures(pairs):
    for sheet, card in pairs:
        ours = {tuple(figure(p[k]) for k in ("T", "Sv", "W")) for p in sheet.profiles.values()}
        theirs = {tuple(figure(p[k]) for k in ("t", "sv", "w")) for p in card["stats"]}
        assert ours == theirs, sheet.full_name
        if save := (card["abilities"].get("invul") or {}).get("value"):
            saves = (v for p in sheet.profiles.values() for k, v in p.items() if "invuln" in k)
            assert figure(save) in map(figure, saves), sheet.full_name


def test_weapons_have_the_printed_figures(pairs):
    differing = set()
    for sheet, card in pairs:
        theirs = printed_weapons(card)
        for name, modes in sheet.weapons.items():
            columns = ("range", "a", "skill", "s", "ap", "d")
            ours = {
                (
                    *(figure(m.get(k, "")) for k in columns),
                    abilities(m.get("keywords", "").split(",")),
                )
                for _, m in modes
            }
            if not theirs.get(words(name), ours) <= ours:
                differing.add(f"{sheet.full_name}: {name}")
    assert differing == set()


def test_models_come_with_the_printed_weapons(pairs):
    differing = set()
    for sheet, card in pairs:
        known = printed_weapons(card).keys() & set(map(words, sheet.weapons))
        text = (card.get("loadout") or {"en": ""})["en"].replace("*", "")
        text = text.replace("las pistol", "laspistol")
        printed = []
        for listed in re.findall(r"(?im)^(?!.*Split).* (?:is|are) equipped with:? *(.*)", text):
            items = (re.match(r" ?(\d*)x? ?(.*)", item).groups() for item in listed.split(";"))
            printed.append(Counter({words(n): int(k or 1) for k, n in items if words(n) in known}))
        held = (Counter(words(n.partition(" (")[0]) for n in kind.wargear) for kind in sheet.kinds)
        named = {name for loadout in printed for name in loadout}
        ours = [Counter({name: n for name, n in each.items() if name in named}) for each in held]
        if not all(loadout in ours for loadout in printed) or (
            printed and not all(loadout in printed for loadout in ours)
        ):
            differing.add(sheet.full_name)
    assert differing == set()


def test_every_printed_size_has_a_price(pairs):
    for sheet, card in pairs:
        printed = {int(price["models"]) for price in card["points"]}
        if sheet.name == "Corsair Voidscarred":  # priced for 13 models, though it can have 10
            printed = {5, 10}
        assert printed == {sum(size.counts) for size in sheet.sizes if size.points}, sheet.full_name


@pytest.mark.parametrize("faction", NEWER)
def test_no_weapon_has_only_half_of_anti_monster_and_vehicle(faction):
    """The newer codexes keep both. The Squigstoppa was always for monsters alone."""
    sheets = (sheet for sheet in catalogue.datasheets() if sheet.faction == faction)
    weapons = (weapon for sheet in sheets for weapon in sheet.weapons.items())
    texts = ((name, mode.get("keywords", "")) for name, modes in weapons for _, mode in modes)
    halves = {name for name, text in texts if "anti-monster" in text and "vehicle" not in text}
    assert halves <= {"Squigstoppa"}
