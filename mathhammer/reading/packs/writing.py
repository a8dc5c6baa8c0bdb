"""Writes a faction's files, and a pack's index. What is written reads back as the same."""

import json
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from mathhammer.model.armies import Codex, Datasheet, Detachment, Enhancement, Faction, Wargear
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.packs.index import (
    DETACHMENTS,
    FACTION_FILE,
    FORMAT,
    INDEX,
    UNITS,
    file_name,
)
from mathhammer.reading.profiles.writing import (
    Fields,
    OneLine,
    bodyguards_data,
    file_text,
    filled,
    profile_data,
    rules_data,
)
from mathhammer.reading.text import key
from mathhammer.rules.army.sharing import lent
from mathhammer.saving import write_whole

_LABEL = "Effects are in mathhammer's phrases: read by a program, or model-labelled."


def write_codex(codex: Codex, edition: Edition, folder: Path) -> Fields:
    """Makes `folder` hold this faction, and returns what the index should say of it."""
    sheets = _by_file((sheet.name, sheet) for sheet in codex.datasheets)
    detachments = _by_file((each.name, each) for each in codex.detachments)
    texts = {Path(FACTION_FILE): _faction(codex.faction, edition)}
    texts |= {Path(UNITS, file): _datasheet(each, edition) for file, each in sheets.items()}
    texts |= {Path(DETACHMENTS, f): _detachment(each, edition) for f, each in detachments.items()}
    for path, text in texts.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
    for path in (*folder.glob(f"{UNITS}/*.yaml"), *folder.glob(f"{DETACHMENTS}/*.yaml")):
        if path.relative_to(folder) not in texts:
            path.unlink()

    def row(file: str, sheet: Datasheet) -> list[Any]:
        joins = (each.datasheet for each in sheet.unit.can_lead + sheet.unit.can_support)
        names = sheet.faction_keywords, sheet.aliases, filter(None, joins)
        return [sheet.name, file, *map(list, names), bool(lent(sheet.rules))]

    return {
        "name": codex.faction.name,
        "folder": folder.name,
        "date": codex.faction.date,
        "source": codex.faction.source,
        **_kin(codex.faction),
        "detachments": {detachments[file].name: file for file in sorted(detachments)},
        "datasheets": [row(file, sheets[file]) for file in sorted(sheets)],
    }


def write_index(pack: Path, entries: Iterable[Fields]) -> None:
    """Gives each datasheet a line, so that a change to the index can be read."""
    line = partial(json.dumps, ensure_ascii=False)

    def faction(name: str, datasheets: list[Any], **rest: Any) -> str:
        fields = "".join(f"{line(field)}: {line(value)},\n" for field, value in rest.items())
        rows = ",\n".join(map(line, datasheets))
        return f'{line(name)}: {{\n{fields}"datasheets": [\n{rows}\n]}}'

    factions = ",\n".join(faction(**e) for e in sorted(entries, key=lambda entry: entry["name"]))
    write_whole(pack / INDEX, f'{{"format": {FORMAT}, "factions": {{\n{factions}\n}}}}\n'.encode())


def _by_file(named: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    files: dict[str, Any] = {}
    for name, entry in named:
        stem = file_name(name)
        while f"{stem}.yaml" in files:
            stem += "-2"
        files[f"{stem}.yaml"] = entry
    return files


def _kin(faction: Faction) -> Fields:
    return filled(
        parent=faction.parent or None,
        chapters=list(faction.chapters),
        aliases=list(faction.aliases),
        allies=list(faction.allies),
    )


def _faction(faction: Faction, edition: Edition) -> str:
    pack = filled(
        name=faction.name, date=faction.date, **_kin(faction), digests=dict(faction.digests)
    )
    rules = _rules(faction.rules)
    return file_text(edition, [_LABEL], source=faction.source, rules=rules, pack=pack)


def _datasheet(sheet: Datasheet, edition: Edition) -> str:
    brought = (weapon for gear in sheet.wargear for weapon in gear.weapons)
    every = (replace(w, count=1) for w in (*sheet.weapons, *sheet.unit.every_weapon, *brought))
    weapons = sorted(dict.fromkeys(every), key=lambda weapon: key(weapon.name))
    pack = filled(
        faction_keywords=list(sheet.faction_keywords),
        aliases=list(sheet.aliases),
        without=list(sheet.without),
        wargear={gear.name: _wargear(gear) for gear in sheet.wargear},
        surcharges=OneLine({name: n for name, n in asdict(sheet.surcharges).items() if n}),
        digests=OneLine(sheet.digests),
    )
    return file_text(edition, [_LABEL], **profile_data([sheet.unit], weapons), pack=pack)


def _wargear(gear: Wargear) -> Fields:
    return OneLine(filled(weapons=[w.name for w in gear.weapons], rules=_rules(gear.rules)))


def _detachment(detachment: Detachment, edition: Edition) -> str:
    weapons = dict.fromkeys(weapon for each in detachment.enhancements for weapon in each.weapons)
    pack = filled(
        name=detachment.name,
        points=detachment.points,
        tags=list(detachment.tags),
        chapter=detachment.chapter or None,
        enhancements={each.name: _enhancement(each) for each in detachment.enhancements},
        digests=OneLine(detachment.digests),
    )
    rules = _rules(detachment.rules + detachment.stratagems)
    return file_text(edition, [_LABEL], **profile_data(weapons=weapons), rules=rules, pack=pack)


def _enhancement(enhancement: Enhancement) -> Fields:
    fields = filled(
        points=enhancement.points,
        **{"for": " and ".join(map(str, enhancement.users)) or None},
        upgrade=enhancement.is_upgrade or None,
        up_to=enhancement.up_to if enhancement.up_to > 1 else None,
        can_lead=bodyguards_data(enhancement.can_lead),
        weapons=[weapon.name for weapon in enhancement.weapons],
        rules=_rules(
            replace(r, users=()) if r.users == enhancement.users else r for r in enhancement.rules
        ),
    )
    return fields if "rules" in fields else OneLine(fields)


def _rules(rules: Iterable[Rule]) -> Mapping[str, Any]:
    """Leaves out what a rule's place in the pack says of it."""
    usual = Origin.DATASHEET
    bare = (r if r.origin is Origin.STRATAGEM else replace(r, origin=usual) for r in rules)
    return rules_data([replace(rule, detachment="") for rule in bare], Scope.UNIT)
