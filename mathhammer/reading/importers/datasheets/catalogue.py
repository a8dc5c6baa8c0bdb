"""The datasheets that there are, and finding them by the words that players use."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from mathhammer.reading.importers.datasheets import records
from mathhammer.reading.importers.datasheets.sheet import Datasheet
from mathhammer.reading.text import key
from mathhammer.reading.words import best_fits, stem, words

_NICKNAMES = {
    "Adepta Sororitas": ("Sisters of Battle", "Sisters"),
    "Adeptus Astartes": ("Marines",),
    "Adeptus Custodes": ("Custodes",),
    "Adeptus Mechanicus": ("AdMech",),
    "Aeldari": ("Eldar", "Craftworlds"),
    "Astra Militarum": ("Imperial Guard", "Guard"),
    "Chaos Daemons": ("Daemons",),
    "Chaos Space Marines": ("CSM",),
    "Drukhari": ("Dark Eldar",),
    "Genestealer Cults": ("GSC",),
    "Leagues of Votann": ("Votann",),
    "T’au Empire": ("T’au",),
    "Tyranids": ("Nids",),
}


@cache
def datasheets() -> tuple[Datasheet, ...]:
    """Those for matched play: Combat Patrol has namesakes with other figures."""
    factions = {faction["id"]: faction["name"] for faction in records.every("factions")}
    return tuple(
        Datasheet(record, factions[record["faction_id"]])
        for record in records.every("units")
        if "matched-play" in record.get("game_modes", ["matched-play"])
    )


def named(name: str) -> list[Datasheet]:
    """By the whole name, in either number, and with or without its "Squad"."""
    by_stem, by_words = _index()
    return by_stem.get(stem(name)) or by_words.get(words(name), [])


def fitting(text: str) -> tuple[list[Datasheet], bool]:
    """Those that NAME or FACTION/NAME fits best, and whether it gives their whole name."""
    faction, _, name = text.rpartition("/")
    among = serving(datasheets(), factions_called(faction)) if faction else datasheets()
    return best_fits(name, among, lambda sheet: sheet.name, _faction_words)


def factions_called(text: str) -> list[str]:
    """The factions, chapters and the like that `text` fits best."""
    found, _ = best_fits(text, _faction_names().items(), lambda pair: pair[0])
    return list(dict.fromkeys(faction for _, faction in found))


def faction_named(text: str) -> str | None:
    """Only by the whole of one of its names."""
    return next((f for name, f in _faction_names().items() if key(name) == key(text)), None)


def parent_of(chapter: str) -> str | None:
    listed = records.every("factions")
    parent = next((f["parent_faction_id"] for f in listed if f["name"] == chapter), None)
    return next((faction["name"] for faction in listed if faction["id"] == parent), None)


def factions() -> list[str]:
    return sorted({sheet.faction for sheet in datasheets()})


def serving(sheets: Iterable[Datasheet], factions: Iterable[str]) -> list[Datasheet]:
    wanted = set(factions)
    return [sheet for sheet in sheets if not wanted.isdisjoint(sheet.allegiances)]


def allied_to(sheets: Iterable[Datasheet], factions: Iterable[str]) -> list[Datasheet]:
    """Those that an army of one of these factions can bring from another."""
    hosts = {sheet.faction for sheet in serving(datasheets(), factions)}
    listed = (faction for faction in records.every("factions") if faction["name"] in hosts)
    keywords = {keyword for faction in listed for keyword in faction["keywords"]}
    allies = {
        rule.get("source_faction_id")
        for rule in records.every("allied_rules")
        if not rule["army_keywords_any"] or keywords.intersection(rule["army_keywords_any"])
    }
    return [sheet for sheet in sheets if sheet.record["faction_id"] in allies]


def lent_to(faction: str, sheet: Datasheet) -> Datasheet:
    """Another faction's datasheet, under this one's name and with its faction keywords."""
    own = Counter(tuple(s.record["faction_keywords"]) for s in serving(datasheets(), [faction]))
    keywords = max(own, key=own.__getitem__, default=(faction,))
    return Datasheet(sheet.record | {"faction_keywords": keywords}, faction, sheet)


def can_join(leader: Datasheet, bodyguard: Datasheet) -> bool:
    return any(
        bodyguard.record["id"] in rule["eligible_bodyguard_ids"]
        or set(rule.get("eligible_bodyguard_keywords", [None])) <= set(bodyguard.keywords)
        for rule in records.every("leader_attachments")
        if rule["leader_id"] == leader.record["id"]
    )


def search(text: str) -> list[Datasheet]:
    """By part of a name, or by a whole faction."""
    wanted, faction = key(text), faction_named(text)
    found = (s for s in datasheets() if wanted in key(s.name) or faction in s.allegiances)
    return sorted(found, key=lambda sheet: (key(sheet.name), sheet.faction))


def _faction_words(sheet: Datasheet) -> frozenset[str]:
    names = (name for name, faction in _faction_names().items() if faction in sheet.allegiances)
    return frozenset().union(*map(words, names))


@cache
def _faction_names() -> dict[str, str]:
    """The faction that each name stands for. A faction keyword such as a chapter is one too."""
    names = {name: name for sheet in datasheets() for name in sheet.allegiances}
    for faction in records.every("factions"):
        own: str = faction["name"]
        names |= dict.fromkeys((own, *faction["aliases"], *_NICKNAMES.get(own, ())), own)
    return names


@cache
def _index() -> tuple[dict[str, list[Datasheet]], dict[frozenset[str], list[Datasheet]]]:
    by_stem: dict[str, list[Datasheet]] = {}
    by_words: dict[frozenset[str], list[Datasheet]] = {}
    for sheet in datasheets():
        for name in (sheet.name, *sheet.record.get("aliases", ())):
            by_stem.setdefault(stem(name), []).append(sheet)
            by_words.setdefault(words(name), []).append(sheet)
    return by_stem, by_words
