"""Gathers a detachment's rules, stratagems and enhancements, which a file lists apart."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.armies import Datasheet, Detachment, Enhancement
from mathhammer.model.conditions import Condition
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.datacards.attachments import opened_by
from mathhammer.reading.importers.datacards.files import Record
from mathhammer.reading.importers.datacards.occasions import on_its_occasion
from mathhammer.reading.importers.datacards.rules import Card, Settled, family
from mathhammer.reading.importers.rules_text import enhancement_users
from mathhammer.reading.importers.rules_text.cleaning import lines_of
from mathhammer.reading.matching import bare_name, stem
from mathhammer.reading.naming import clean
from mathhammer.reading.notation.conditions import read_conditions

_UPGRADES = 3  # units of one army that can have the same upgrade
_ANY_FIGHT = re.compile(r"(?i)(?<!opponent.s )fight phase")
_TAG = re.compile(r"has the ([\w -]{1,30}) tag\b")


class Entries(NamedTuple):
    """All that a file says of one detachment."""

    name: str
    heads: list[Record]
    rules: list[Record]
    stratagems: list[Record]
    enhancements: list[Record]


def detachments_in(file: Record) -> list[Entries]:
    found: dict[str, Entries] = {}

    def of(name: str) -> Entries:
        return found.setdefault(stem(name), Entries(clean(name, ""), [], [], [], []))

    for record in file.records("detachments"):
        of(record.text("name")).heads.append(record)
    for record in file.record("rules").records("detachment"):
        of(record.text("detachment")).rules.extend(record.records("rules"))
    for record in file.records("stratagems"):
        of(record.text("detachment")).stratagems.append(record)
    for record in file.records("enhancements"):
        of(record.text("detachment")).enhancements.append(record)
    is_priced = any(each.has("cost") for each in file.records("enhancements"))
    return [e for e in found.values() if e.name and not (is_priced and _is_a_patrol(e))]


def _is_a_patrol(entries: Entries) -> bool:
    """Recognises a Combat Patrol's detachment, whose only mark is that nothing has a cost."""
    costs = [each.number("cost") for each in entries.enhancements]
    has_points = any(head.has("detachmentPoints") for head in entries.heads)
    return set(costs) == {None} and not has_points


def cards_of(entries: Entries) -> Iterator[Card]:
    for rule in entries.rules:
        yield Card(rule.name, paragraphs(rule), Origin.DETACHMENT)
    for rule in entries.stratagems:
        parts = (f"{part.upper()}: {rule.text(part)}" for part in ("when", "target", "effect"))
        yield Card(rule.name, "\n".join(parts), Origin.STRATAGEM)
    for rule in entries.enhancements:
        yield Card(rule.name, rule.text("description"), Origin.ENHANCEMENT)


def paragraphs(rule: Record) -> str:
    """Joins the text of an army's or a detachment's rule."""
    parts = (part for part in rule.records("rules") if part.text("type") != "quote")
    fields = ("title", "trigger", "text", "effect")
    return "\n".join(text for part in parts for field in fields if (text := part.text(field)))


def make_detachment(
    entries: Entries,
    settled: Settled,
    old: Detachment | None,
    sheets: Sequence[Datasheet],
    notes: list[str],
) -> Detachment:
    """Adds to `notes` what it keeps from `old` although the text has changed."""
    old = old or Detachment(entries.name)
    rules = {
        kin: [replace(rule, detachment=entries.name) for rule in entry.rules]
        for kin, entry in settled.entries.items()
    }

    def own(record: Record, origin: Origin) -> tuple[Rule, ...]:
        return tuple(rule for rule in rules[family(record.name)] if rule.origin is origin)

    def stratagem(record: Record) -> Iterator[Rule]:
        cp, theirs = record.number("cost"), _is_for_opponents_turn(record)
        # Only a rule that has just been read from its text belongs to no detachment yet.
        is_kept = any(rule.detachment for rule in settled.entries[family(record.name)].rules)
        for rule in own(record, Origin.STRATAGEM):
            made = rule if is_kept or theirs else on_its_occasion(rule, record)
            yield replace(made, cp=rule.cp if cp is None else cp, opponents_turn=theirs)

    had = {family(each.name): each for each in old.enhancements}
    was = {family(name): text for name, text in old.digests.items()}
    now = {family(name): text for name, text in settled.digests.items()}
    offered = {}
    for record in entries.enhancements:
        kin = family(record.name)
        is_same = kin in had and was.get(kin) in (None, now.get(kin))
        made = had[kin] if is_same else _enhancement(record, sheets)
        # Newer files leave whom its bearer can join out of the text, though it still can.
        if not made.can_lead and kin in had and had[kin].can_lead:
            made = replace(made, can_lead=had[kin].can_lead)
            notes.append(f"{entries.name}: {made.name} has changed, and keeps its attachments.")
        offered[kin] = replace(
            made,
            points=record.number("cost"),
            rules=own(record, Origin.ENHANCEMENT),
            weapons=settled.entries[kin].weapons,
        )
    # One that has no digest came from another source.
    offered |= {kin: each for kin, each in had.items() if kin not in {*offered, *was}}
    costs = (head.number("detachmentPoints") for head in entries.heads)
    # Most of a file's datasheets have its faction's keyword, and only a few have a chapter's.
    owners = (head.text("faction") for head in entries.heads)
    users = {name: sum(name in sheet.faction_keywords for sheet in sheets) for name in owners}
    chapters = (name for name, count in users.items() if 0 < 4 * count < len(sheets))
    return Detachment(
        entries.name,
        tuple(dict.fromkeys(r for each in entries.rules for r in own(each, Origin.DETACHMENT))),
        tuple(dict.fromkeys(rule for each in entries.stratagems for rule in stratagem(each))),
        tuple(offered.values()),
        next((cost for cost in costs if cost is not None), old.points),
        _tags(entries, old),
        settled.digests,
        next(chapters, old.chapter),
    )


def _is_for_opponents_turn(stratagem: Record) -> bool:
    """The files also give that turn to some for the Fight phase, which either turn has."""
    return stratagem.text("turn") == "opponents" and not _ANY_FIGHT.search(stratagem.text("when"))


def _tags(entries: Entries, old: Detachment) -> tuple[str, ...]:
    """Older files give a tag only in a rule's text, and not always there."""
    if heads := [head for head in entries.heads if "uniqueTags" in head]:
        tags = [tag.name for head in heads for tag in head.records("uniqueTags")]
    else:
        said = " ".join(line for rule in entries.rules for line in lines_of(paragraphs(rule)))
        tags = [*old.tags, *_TAG.findall(said)]
    return tuple(dict.fromkeys(map(str.lower, tags)))


def _enhancement(record: Record, sheets: Sequence[Datasheet]) -> Enhancement:
    tags = record.name.partition(" (")[2].lower()
    is_upgrade = "upgrade" in tags or record.has("equipableByNonCharacter")
    return Enhancement(
        bare_name(record.name),
        users=_users(record),
        is_upgrade=is_upgrade,
        up_to=_UPGRADES if is_upgrade and "one per army" not in tags else 1,
        can_lead=tuple(opened_by(record, sheets)),
    )


def _users(enhancement: Record) -> tuple[Condition, ...]:
    """The text comes first, since the fields do not tell "and" from "or"."""
    if users := enhancement_users(enhancement.text("description")):
        return users
    barred = [f"non-{word}" for word in enhancement.texts("excludes")]
    needed = ["/".join(enhancement.texts("keywords"))]
    return read_conditions([text.lower() for text in needed + barred if text], lambda _: False)
