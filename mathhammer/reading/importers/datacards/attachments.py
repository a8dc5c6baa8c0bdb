"""Reads which units a datasheet's unit can lead or support, and with whom."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.armies import Datasheet
from mathhammer.model.units import Bodyguard, Unit
from mathhammer.reading.importers.datacards.files import BULLET, FactionFile, Record, prose_lines
from mathhammer.reading.importers.datacards.rules import digest
from mathhammer.reading.importers.datacards.sheets import Earlier
from mathhammer.reading.matching import stem, words
from mathhammer.reading.naming import clean

_DIGEST = "(attachments)"
_KEYWORDS = re.compile(r"command squad|(?:(?:imperium|chaos|battleline|infantry|mounted) ?)+")
_LISTED = re.compile(rf"{BULLET} ?([^{BULLET}]+?)(?= (?:You|This|If|At|Until) [a-z]| ?{BULLET}|$)")
_JOINS = re.compile(r"(?:can|must) join one ([^a-z]{1,80}(?: or [^a-z]{1,80})?) unit")
_RETINUE = re.compile(r"can join one other unit [^.]{0,40} led by an? ([^a-z]{1,40}) model")
_BESIDE = re.compile(
    r"even if (?:one or more |one |an? )?(?:other )?([^.]{1,120}?)(?: models?| units?)? "
    r"ha(?:s|ve) already been attached"
)
_TWO_LEADERS = re.compile(r"(?:Starting Strength of (\d\d?), you can attach )?up to two Leader")
_INSTEAD = re.compile(
    r"(?i)if an? ([^.]{0,60}?) ?(?:model |unit )?from your army[^.]{0,80}? can be attached to an? "
    r"([^.]{1,60}?)(?: unit)?, it can be attached to this unit instead"
)
_BY_ENHANCEMENT = re.compile(r"can be attached to an? ([^a-z]{1,80}(?: or [^a-z]{1,80})?) unit")


class StandIn(NamedTuple):
    """A unit that can be joined by whoever has these keywords and can join the `usual` one."""

    name: str
    keywords: str
    usual: str


class Overview(NamedTuple):
    """What a faction needs to know of the others, whose units its leaders and rules may name."""

    names: Mapping[str, str]  # of datasheets, by their stems
    stand_ins: Sequence[StandIn] = ()
    keywords: frozenset[str] = frozenset()


def overview_of(files: Iterable[FactionFile], known: Iterable[str]) -> Overview:
    """`known` are the names of the datasheets that we had, whose spellings are kept."""
    names, stand_ins = {stem(name): name for name in known}, []
    keywords: set[str] = set()
    for record in (record for file in files for record in file.sheets):
        with suppress(InputError):
            name = names.setdefault(stem(record.name), record.name)
            stand_ins += [StandIn(name, *found) for found in _INSTEAD.findall(_prose(record))]
            listed = (*record.texts("keywords"), *record.texts("factions"))
            keywords.update(word.rpartition(": ")[2] for word in listed)
    return Overview(names, stand_ins, frozenset((*keywords, *names.values())))


def with_attachments(
    sheet: Datasheet, record: Record, earlier: Earlier, overview: Overview
) -> Datasheet:
    prose = _prose(record)
    leads, supports = _named(record, prose)
    others = [n for names in _BESIDE.findall(prose) for n in re.split(", | or ", names.lower())]
    two = _TWO_LEADERS.search(prose)
    beside = (frozenset(["character" if name == "leader" else clean(name)]) for name in others)
    unit = replace(
        sheet.unit,
        can_lead=_bodyguards(leads, overview),
        can_support=_bodyguards(supports, overview),
        beside=tuple(Bodyguard(keywords=each) for each in beside),
        two_leaders_from=max(1, int(two[1] or 1)) if two else None,
    )
    parts = (
        *(sorted(map(stem, names)) for names in (leads, supports, others)),
        [two[0]] if two else [],
    )
    text = digest(map(" ".join, parts)) if any(parts) else None
    # Where the file says nothing and never did, what we had came from another source.
    if old := earlier._replace(twin=None).made_from(_DIGEST, text):
        was = old.unit
        unit = replace(unit, can_lead=was.can_lead, can_support=was.can_support)
        unit = replace(unit, beside=was.beside, two_leaders_from=was.two_leaders_from)
    for stand_in in (*overview.stand_ins, *overview.stand_ins):  # one may stand in for another
        if _has(unit, stand_in.keywords):
            leading, supporting = (_or(b, stand_in) for b in (unit.can_lead, unit.can_support))
            unit = replace(unit, can_lead=leading, can_support=supporting)
    return replace(sheet, unit=unit, digests={**sheet.digests, **({_DIGEST: text} if text else {})})


def as_retinue(sheet: Datasheet, record: Record, others: Iterable[Datasheet]) -> Datasheet:
    """A character's retinue can join whatever that character can, and does so beside him."""
    if not (whose := _RETINUE.search(_prose(record))):
        return sheet
    masters = (each.unit for each in others if _has(each.unit, whose[1]))
    joined = dict.fromkeys(b for unit in masters for b in unit.can_lead + unit.can_support)
    beside = (Bodyguard(keywords=frozenset([clean(whose[1].lower())])),)
    return replace(sheet, unit=replace(sheet.unit, can_support=tuple(joined), beside=beside))


def opened_by(enhancement: Record, sheets: Sequence[Datasheet]) -> Iterator[Bodyguard]:
    """Yields the units that an enhancement lets its bearer lead."""
    for names in _BY_ENHANCEMENT.findall(_plain(enhancement.text("description"))):
        fitting = (s for s in sheets if any(_has(s.unit, name) for name in names.split(" or ")))
        yield from (Bodyguard(sheet.name) for sheet in fitting if not sheet.unit.is_character)


def _named(record: Record, prose: str) -> tuple[list[str], list[str]]:
    """Returns the names of those that it leads, and of those that it supports."""
    said: dict[str, list[str]] = {"leader": [], "support": []}
    for link in record.records("attachesTo"):
        said.get(link.text("type"), []).append(link.text("target"))
    if not any(said.values()):
        said["leader"] = _LISTED.findall(_plain(record.text("leader")))
        for rule in record.record("abilities").records("special"):
            text = _plain(rule.text("description"))
            if rule.name.lower() in said or "can join one of" in text:
                said.get(rule.name.lower(), said["support"]).extend(_LISTED.findall(text))
    # A unit that "joins" another takes no leader's place.
    if joins := [name for names in _JOINS.findall(prose) for name in names.split(" or ")]:
        return [], joins
    return said["leader"], said["support"]


def _bodyguards(names: Iterable[str], overview: Overview) -> tuple[Bodyguard, ...]:
    """Leaves out the datasheets that are not known, which are those of Legends."""
    found = []
    for name in names:
        if stem(name) in overview.names:
            found.append(Bodyguard(overview.names[stem(name)]))
        elif _KEYWORDS.fullmatch(name := name.lower().strip(" .")):
            found.append(Bodyguard(keywords=frozenset(re.findall(r"command squad|\w+", name))))
    return tuple(dict.fromkeys(found))


def _or(bodyguards: tuple[Bodyguard, ...], stand_in: StandIn) -> tuple[Bodyguard, ...]:
    is_joined = any(words(each.datasheet) == words(stand_in.usual) for each in bodyguards)
    return (
        tuple(dict.fromkeys((*bodyguards, Bodyguard(stand_in.name)))) if is_joined else bodyguards
    )


def _has(unit: Unit, keywords: str) -> bool:
    return words(keywords) - words("model character") <= words(" ".join(unit.keywords))


def _prose(record: Record) -> str:
    abilities = record.record("abilities")
    rules = (*abilities.records("special"), *abilities.records("other"))
    texts = (record.text("leader"), record.text("loadout"), *(r.text("description") for r in rules))
    return " ".join(map(_plain, texts))


def _plain(text: str) -> str:
    in_capitals = re.sub(r"<k>([^<]{0,200})</k>", lambda keyword: keyword[1].upper(), text)
    return " ".join(prose_lines(in_capitals.replace("*", "")))
