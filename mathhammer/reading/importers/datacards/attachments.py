"""Reads which units a datasheet's unit can lead or support."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mathhammer.model.armies import Datasheet
from mathhammer.model.units import Bodyguard
from mathhammer.reading.importers.datacards.files import BULLET, Record, prose_lines
from mathhammer.reading.importers.datacards.rules import digest
from mathhammer.reading.matching import stem, words

DIGEST = "(attachments)"

_KEYWORDS = frozenset(("imperium", "battleline", "infantry", "mounted", "chaos", "aeldari"))
_LISTED = re.compile(rf"{BULLET} ?(.+?)(?= (?:You|This|If|At) [a-z]|$)")
_JOINS = re.compile(r"(?:can|must) join one ([^a-z]+(?: or [^a-z]+)?) unit")
_INSTEAD = re.compile(
    r"(?i)if an? (?P<who>.*?) ?(?:model |unit )?from your army[^.]*? can be attached to an? "
    r"(?P<usual>[^.]+?)(?: unit)?, it can be attached to this unit instead"
)


def with_attachments(
    sheet: Datasheet, record: Record, old: Datasheet | None, names: Iterable[str]
) -> Datasheet:
    """`names` are those of the datasheets that are known."""
    said: dict[str, list[str]] = {"leader": [], "support": []}
    for link in record.records("attachesTo"):
        said.get(link.text("type"), []).append(link.text("target"))
    if not any(said.values()):
        leader = _lines(record.text("leader"))
        said["leader"] = [name for line in leader for name in _LISTED.findall(line)]
        # In 10th edition, a second leader is one that may attach "even if" there is a first.
        if record.text("source") == "40k-10e" and "even if" in " ".join(leader):
            said["support"] += said["leader"]
        for rule in record.record("abilities").records("special"):
            lines = _lines(rule.text("description"))
            if rule.name.lower() in said:
                said[rule.name.lower()] += (n for line in lines for n in _LISTED.findall(line))
            said["support"] += (n for t in _JOINS.findall(" ".join(lines)) for n in t.split(" or "))
    if not any(said.values()) and not (old and DIGEST in old.digests):
        return _joining(sheet, old.unit.can_lead, old.unit.can_support) if old else sheet
    known = {stem(name): name for name in names}
    leads, supports = ([_bodyguard(name, known) for name in each] for each in said.values())
    text = digest(" ".join(sorted(map(stem, each))) for each in said.values())
    if old and old.digests.get(DIGEST) == text:
        leads, supports = list(old.unit.can_lead), list(old.unit.can_support)
    return replace(_joining(sheet, leads, supports), digests={**sheet.digests, DIGEST: text})


def with_stand_ins(sheets: Sequence[Datasheet], records: Iterable[Record]) -> list[Datasheet]:
    """Some units can be joined by whoever can join another."""
    found = list(sheets)
    for record in records:
        rules = record.record("abilities").records("special")
        text = " ".join(
            _lines(" ".join([*(r.text("description") for r in rules), record.text("loadout")]))
        )
        name = next((s.name for s in sheets if stem(s.name) == stem(record.name)), record.name)
        for match in _INSTEAD.finditer(text):
            found = [_also_joining(sheet, name, match["who"], match["usual"]) for sheet in found]
    return found


def _also_joining(sheet: Datasheet, name: str, who: str, usual: str) -> Datasheet:
    def extended(bodyguards: tuple[Bodyguard, ...]) -> tuple[Bodyguard, ...]:
        is_joined = any(words(each.datasheet) == words(usual) for each in bodyguards)
        return (*bodyguards, Bodyguard(name)) if is_joined else bodyguards

    if not words(who) - {"model", "character"} <= words(" ".join(sheet.unit.keywords)):
        return sheet
    return _joining(sheet, extended(sheet.unit.can_lead), extended(sheet.unit.can_support))


def _joining(
    sheet: Datasheet, leads: Iterable[Bodyguard], supports: Iterable[Bodyguard]
) -> Datasheet:
    can_lead, can_support = tuple(dict.fromkeys(leads)), tuple(dict.fromkeys(supports))
    return replace(sheet, unit=replace(sheet.unit, can_lead=can_lead, can_support=can_support))


def _bodyguard(name: str, known: dict[str, str]) -> Bodyguard:
    name = name.strip(" .")
    if stem(name) in known:
        return Bodyguard(known[stem(name)])
    if set(name.lower().split()) <= _KEYWORDS:
        return Bodyguard(keywords=frozenset(name.lower().split()))
    if name.lower() == "command squad":
        return Bodyguard(keywords=frozenset([name.lower()]))
    return Bodyguard(" ".join(map(str.capitalize, name.split())) if name.isupper() else name)


def _lines(text: str) -> list[str]:
    return prose_lines(text.replace("*", ""))
