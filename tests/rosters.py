"""Small invented rosters, in the shape that the list builders export, and as they are read."""

import json
from collections import Counter
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mathhammer.model.vocabulary.modern import UNMODELLED
from mathhammer.reading.importers.rosters.forces import read_roster
from mathhammer.reading.importers.rosters.tree import read_tree
from mathhammer.reading.profiles.files import Entries, profiles_in
from mathhammer.reading.profiles.writing import to_yaml
from mathhammer.reading.yaml_tree import parse_yaml
from tests.packs import PACKS

TITLE = "Invulnerable Save"
HAS = "It has a {} invulnerable save"


def profile(name, kind, columns):
    listed = [{"name": n} | ({"$text": text} if text else {}) for n, text in columns.items()]
    return {"name": name, "typeName": kind, "characteristics": listed}


def body(name="Warden", **columns):
    return profile(name, "Unit", {"T": "4", "Sv": "3+", "W": "2", "LD": "6+"} | columns)


def weapon(name, melee=False, **columns):
    reach = {"Range": "Melee", "WS": "3+"} if melee else {"Range": '24"', "BS": "3+"}
    usual = reach | {"A": "2", "S": "4", "AP": "-1", "D": "1", "Keywords": "-"}
    return profile(name, "Melee Weapons" if melee else "Ranged Weapons", usual | columns)


def ability(name, prose):
    return profile(name, "Abilities", {"Description": prose})


def selection(kind, name, *parts, number=1, points=0, rules=()):
    return {
        "name": name,
        "type": kind,
        "number": number,
        "costs": [{"name": "Detachment Points", "value": 1}, {"name": "pts", "value": points}],
        "rules": [{"name": rule} for rule in rules],
        "profiles": [part for part in parts if "typeName" in part],
        "selections": [part for part in parts if "type" in part],
    }


def gear(name, *parts, **options):
    return selection("upgrade", name, *parts, **options)


def model(name, *parts, **options):
    return selection("model", name, *parts, **options)


def unit(name, *parts, **options):
    categories = [{"name": "Infantry"}, {"name": "Faction: Wardens"}]
    return selection("unit", name, *parts, **options) | {"categories": categories}


RIFLE = gear("Rifle", weapon("Rifle"))
BLADE = gear("Blade", weapon("Blade", melee=True))


def squad(*parts):
    """Five models, each with a rifle and a blade."""
    five = model("Warden", RIFLE | {"number": 5}, BLADE | {"number": 5}, number=5)
    return unit("Wardens", body(), five, *parts, points=90)


def roster(*selections, edition="11e", total=0):
    size = gear("Battle Size") | {"categories": [{"name": "Configuration"}]}
    return {
        "roster": {
            "name": "Patrol",
            "gameSystemId": "sys-" + {"10e": "d6a9", "11e": "d610"}[edition],
            "gameSystemName": f"Warhammer 40,000 {edition[:2]}th Edition",
            "costs": [{"name": "pts", "value": total}],
            "forces": [{"selections": [size, *selections]}],
        }
    }


def as_xml(document):
    def element(tag, entry):
        made = ElementTree.Element(tag)
        for name, value in entry.items():
            if isinstance(value, list):
                each = name.replace("ies", "ys").removesuffix("s")
                ElementTree.SubElement(made, name).extend(element(each, item) for item in value)
            elif name == "$text":
                made.text = value
            else:
                made.set(name, str(value))
        return made

    namespace = {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"}
    return ElementTree.tostring(element("roster", document["roster"] | namespace), "utf-8")


def zipped(data, member="Another name.ros"):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        # A member's own date would make the bytes differ from run to run.
        archive.writestr(ZipInfo(member), data, ZIP_DEFLATED)
    return packed.getvalue()


def exported(army):
    """Its units, as they are read back from the YAML that `import` writes."""
    file = profiles_in(parse_yaml(to_yaml(army), "list"), Path("list"))
    entries = Entries(file, file.edition)
    entries.read_units(dict)
    return tuple(entries.units.values())


def army_in(data, suffix=".json"):
    return read_roster(read_tree(data, suffix), f"list{suffix}", PACKS)


def imported(*selections, **options):
    """The units, by name."""
    army = army_in(json.dumps(roster(*selections, **options)).encode())
    assert exported(army) == army.units
    return {unit.name: unit for unit in army.units}


def lone(*parts, **options):
    """The one model of a one-model unit with these profiles, rules and wargear."""
    (only,) = imported(model("Warden", *parts), **options)["Warden"].models
    return only


def applied(bearer):
    return {str(a) for a in bearer.written_effects if a.kind is not UNMODELLED}


def named(bearer):
    unread = {rule.name for rule in getattr(bearer, "rules", ()) if not rule.effects}
    return unread | {str(a) for a in bearer.abilities if a.kind is UNMODELLED}


def totals(unit):
    counts = Counter()
    for kind in unit.models:
        for carried in kind.weapons:
            counts[carried.name.partition(" (")[0].lower()] += kind.count * carried.count
    return counts
