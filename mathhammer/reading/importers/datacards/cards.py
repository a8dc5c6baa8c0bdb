"""Finds the rules that a datasheet's record prints, wherever it keeps them."""

import re
from collections.abc import Iterator

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.datacards.files import Record, prose_lines
from mathhammer.reading.importers.datacards.rules import Card
from mathhammer.reading.matching import bare_name

_INVULNERABLE = "Invulnerable Save"
SAVE_AGAINST = re.compile(
    r"(?i)(?:th\w+ (?:model|unit)s? ha(?:s|ve) (?:an? )?)?(?:(\d)\+ )?(?:invulnerable save |InSv )?"
    r"(?:only )?against (ranged|melee) attacks(?: only)?"
)
WHOSE_SAVE = re.compile(r"(?i)(?P<only>.+) models? only|excluding (?P<but>.+)")


def cards_on(sheet: Record) -> Iterator[Card]:
    abilities = sheet.record("abilities")
    for rule in abilities.records("core"):
        whose = re.search(r"\((.+) models? only\)", f"{rule.name} {rule.text('restriction')}")
        yield Card(bare_name(rule.name), "", bearer=whose[1] if whose else "")
    for kind in ("other", "special", "wargear"):
        origin = Origin.WARGEAR if kind == "wargear" else Origin.DATASHEET
        yield from (Card(r.name, r.text("description"), origin) for r in abilities.records(kind))
    for rule in abilities.records("primarch"):
        for mode in rule.records("abilities"):
            text = mode.text("description")
            is_power = "psychic level" in mode.name  # a psyker can use several in one turn
            yield Card(mode.name, text) if is_power else Card(rule.name, text, mode=mode.name)
    for weapon in (*sheet.records("rangedWeapons"), *sheet.records("meleeWeapons")):
        for rule in weapon.records("abilities"):
            yield Card(rule.name, rule.text("description"), is_read=False)
    note = footnote_of(abilities.record("invul"))
    if note and not (
        SAVE_AGAINST.fullmatch(note) or WHOSE_SAVE.fullmatch(note) or note.startswith("See ")
    ):
        yield Card(_INVULNERABLE, f"This model has an invulnerable save: {note}.")
    if text := abilities.record("damaged").text("description"):
        yield Card("Damaged", text)


def footnote_of(save: Record) -> str:
    return " ".join(prose_lines(save.text("info"))).strip("*. ")
