"""One datasheet: wh40kdc's records of a unit, in names instead of ids, and with our corrections."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import yaml

from mathhammer.reading.bundled import BUNDLED
from mathhammer.reading.importers.building import Columns
from mathhammer.reading.importers.datasheets import records
from mathhammer.reading.importers.datasheets.records import Record
from mathhammer.reading.importers.datasheets.weapons import modes_of
from mathhammer.reading.profiles.sizes import make_up
from mathhammer.reading.text import key
from mathhammer.reading.words import stem, words


class Kind(NamedTuple):
    """A kind of model, as it comes. Two kinds may share a name and differ in their wargear."""

    name: str
    wargear: tuple[str, ...] = ()  # weapons included, once for each copy
    is_leader: bool = False
    profile: str = ""  # the name of its line of figures, if that is not clear from its own


class SizeOffered(NamedTuple):
    counts: tuple[int, ...]  # of each kind
    points: int | None


@dataclass(frozen=True, eq=False)
class Datasheet:
    record: Record
    faction: str
    lender: "Datasheet | None" = None  # another faction's, where the data lacks this one

    @property
    def name(self) -> str:
        return str(self.record["name"])

    @property
    def full_name(self) -> str:
        return f"{self.faction}/{self.name}"

    @cached_property
    def corrections(self) -> Record:
        entry = _corrections().get(self.full_name)
        own = yaml.load(entry, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) if entry else {}
        lent = self.lender.corrections if self.lender else {}
        return lent | own | {"weapons": lent.get("weapons", {}) | own.get("weapons", {})}

    @property
    def is_corrected(self) -> bool:
        return self.full_name in _corrections()

    @property
    def allegiances(self) -> tuple[str, ...]:
        return (self.faction, *self.record["faction_keywords"])

    @property
    def subfaction(self) -> str:
        """Its chapter, if it has one, or else its faction."""
        chapters = (
            f["name"]
            for f in records.every("factions")
            if f["parent_faction_id"] == self.record["faction_id"]
        )
        return next((name for name in chapters if name in self.allegiances), self.faction)

    @property
    def leaders(self) -> set[str]:
        return {kind.name for kind in self.kinds if kind.is_leader}

    @property
    def keywords(self) -> tuple[str, ...]:
        listed = (*self.record["keywords"], *self.corrections.get("keywords", ()))
        own = (word for word in listed if word not in self.corrections.get("not_keywords", ()))
        return (*own, *self.record["faction_keywords"], self.name)

    @cached_property
    def profiles(self) -> dict[str, Record]:
        """Its lines of figures, by their names."""
        lines = {profile["name"]: profile for profile in self.record["profiles"]}
        mended = self.corrections.get("profiles", {})
        return lines | {name: lines.get(name, {}) | figures for name, figures in mended.items()}

    @cached_property
    def kinds(self) -> list[Kind]:
        if written := self.corrections.get("models"):
            return [
                Kind(k["name"], tuple(k["wargear"]), k.get("leader", False), k.get("profile", ""))
                for k in written
            ]
        return [
            Kind(
                row["name"],
                self.item_names(row.get("default_weapon_ids", [])),
                row.get("is_leader_model", False),
                row.get("profile_name", ""),
            )
            for row in self.rows
        ] or [Kind(self.name)]

    @cached_property
    def sizes(self) -> list[SizeOffered]:
        """The smallest, and the largest at each price."""
        if written := self.corrections.get("sizes"):
            return [SizeOffered(tuple(counts), points) for *counts, points in written]
        legal = self.record["model_count"]
        prices = [p for p in self.record.get("points", ()) if p.get("unit_count_min", 1) == 1]
        prices.sort(key=lambda price: price["models"])
        costs = {legal["min"]: prices[0]["cost"] if prices else None}
        costs |= {min(p.get("models_max", p["models"]), legal["max"]): p["cost"] for p in prices}
        costs.setdefault(legal["max"], None)
        return [SizeOffered(self._make_up(size), costs[size]) for size in sorted(costs)]

    @cached_property
    def weapons(self) -> dict[str, list[tuple[str, Columns]]]:
        """The modes of each. A weapon that both shoots and fights may be two records."""
        halves: dict[str, dict[str, Record]] = {}
        for name, weapon in self._weapon_records.values():
            halves.setdefault(name, {}).setdefault(weapon["type"], weapon)
        printed = {name: modes_of(name, list(kept.values())) for name, kept in halves.items()}
        for name, modes in self.corrections.get("weapons", {}).items():
            printed[name] = [(m.get("mode", ""), {k: str(v) for k, v in m.items()}) for m in modes]
        for label, figures in self.corrections.get("figures", {}).items():
            name, _, mode = label.removesuffix(")").partition(" (")
            changed = {heading: str(value) for heading, value in figures.items()}
            printed[name] = [
                (own, {**columns, **changed} if mode in ("", own) else columns)
                for own, columns in printed[name]
            ]
        return {name: modes for name, modes in printed.items() if modes}

    @property
    def size_range(self) -> tuple[int, int]:
        most = max(sum(self.sizes[-1].counts), self.record["model_count"]["max"])
        return sum(self.sizes[0].counts), most

    def counts_at(self, number: int) -> list[int]:
        """Of each kind, in a unit of that size. Beyond its sizes, the commonest kind varies."""
        upper = next((s for s in self.sizes if sum(s.counts) >= number), self.sizes[-1])
        lower = next((s for s in reversed(self.sizes) if sum(s.counts) <= number), upper)
        counts = make_up(lower.counts, upper.counts, number)
        while (short := number - sum(counts)) != 0:
            counts[counts.index(max(counts))] += short if short > 0 else -1
        return counts

    def cost_at(self, number: int) -> int | None:
        """With the wargear that its models come with."""
        points = next((s for s in self.sizes if sum(s.counts) >= number), self.sizes[-1]).points
        kinds = zip(self.kinds, self.counts_at(number), strict=True)
        return points and points + sum(n * sum(map(self.cost, k.wargear)) for k, n in kinds)

    def cost(self, item: str) -> int:
        return self._prices.get(stem(item), 0)

    def profile_of(self, model: str) -> tuple[str, bool]:
        """The name of a model's line of figures, and whether it is surely the right one."""
        kind = next((kind for kind in self.kinds if stem(kind.name) == stem(model)), Kind(model))
        own = words(kind.profile or model)

        def likeness(name: str) -> tuple[bool, bool, int, int]:
            its = words(name)
            return its == own, its <= own or own <= its, len(its & own), -self.profiles[name]["W"]

        best = max(self.profiles, key=likeness)
        bodies = {(p["T"], p["Sv"], p["W"], p.get("invuln_sv")) for p in self.profiles.values()}
        return best, len(bodies) == 1 or kind in self.kinds or likeness(best)[1]

    def item_names(self, ids: list[str]) -> tuple[str, ...]:
        """The two halves of a weapon that shoots and fights are one item."""
        counts: Counter[str] = Counter()
        for item, count in Counter(ids).items():
            counts |= {self._item_name(item): count}
        return tuple(counts.elements())

    @cached_property
    def weapon_aliases(self) -> dict[str, str]:
        """A record may keep an old name for a weapon whose only profile has the new one."""
        lone = ((name, w["profiles"]) for name, w in self._weapon_records.values())
        found = {p[0]["name"]: name for name, p in lone if len(p) == 1 and name in self.weapons}
        return found | dict(self.corrections.get("aliases", {}))

    @cached_property
    def rows(self) -> list[Record]:
        return list(self._composition.get("models", ()))

    @cached_property
    def option_records(self) -> list[Record]:
        return self._own("wargear_options")

    @cached_property
    def _composition(self) -> Record:
        return next(iter(self._own("unit_compositions")), {})

    @cached_property
    def _prices(self) -> dict[str, int]:
        listed = self.record.get("wargear_costs", ())
        return {stem(self._item_name(price["item_id"])): price["cost"] for price in listed}

    @cached_property
    def _weapon_records(self) -> dict[str, tuple[str, Record]]:
        """By their ids, with their names here. The first of namesakes stands for the others."""
        bearers: dict[str, str] = {}
        for row in self.rows:
            for item in row.get("default_weapon_ids", ()):
                bearers.setdefault(item, row["name"])
        own = self.record.get("weapon_ids", ())
        ids = (*(item for item in own if item in bearers), *bearers, *own)
        found: dict[str, tuple[str, Record]] = {}
        for item in filter(_weapons_of(self.record["faction_id"]).__contains__, dict.fromkeys(ids)):
            weapon = _weapons_of(self.record["faction_id"])[item]
            twins = (twin for twin in found.values() if stem(twin[0]) == stem(weapon["name"]))
            name, first = next(twins, (weapon["name"], weapon))
            differs = first["type"] == weapon["type"] and first["profiles"] != weapon["profiles"]
            if differs and item in bearers and bearers[item] != bearers.get(first["id"]):
                name = f"{name} ({bearers[item]})"
            found[item] = name, weapon
        return found

    def _item_name(self, item: str) -> str:
        """The data writes an item with its unit's id after it in some places, and not in others."""
        if item in self._weapon_records:
            return self._weapon_records[item][0]
        record = _weapons_of(self.record["faction_id"]).get(item) or _wargear().get(item)
        spelled = item.removesuffix(f"-{self.record['id']}").replace("-", " ")
        name = record["name"] if record else spelled
        own = (own for own, _ in self._weapon_records.values() if key(own) == key(name))
        return next(own, name[0].upper() + name[1:])

    def _own(self, collection: str) -> list[Record]:
        listed = records.of_faction(collection, self.record["faction_id"])
        return [record for record in listed if record["unit_id"] == self.record["id"]]

    def _make_up(self, size: int) -> tuple[int, ...]:
        """With as few optional models as it can have."""
        names = [row["name"] for row in self.rows]
        tiers = [{r["name"]: r for r in t["models"]} for t in self._composition.get("tiers", ())]
        ways = [
            [tier.get(name, {"min": 0, "max": 0}) for name in names]
            for tier in tiers
            if tier.keys() <= set(names)
        ]
        ways = [w for w in ways if sum(r["min"] for r in w) <= size <= sum(r["max"] for r in w)]
        rows = min(ways or [self.rows], key=lambda way: sum(bool(row["min"]) for row in way))
        counts = [row["min"] for row in rows] or [size]
        for at in sorted(range(len(rows)), key=lambda at: -counts[at]):
            counts[at] = max(counts[at], min(rows[at]["max"], counts[at] + size - sum(counts)))
        return tuple(counts)


@cache
def _weapons_of(faction: str) -> dict[str, Record]:
    """Never another faction's, whose figures may differ."""
    return {weapon["id"]: weapon for weapon in records.of_faction("weapons", faction)}


@cache
def _wargear() -> dict[str, Record]:
    return {item["id"]: item for item in records.every("wargear")}


@cache
def _corrections() -> dict[str, str]:
    """Each datasheet's entry as text, since to parse them all would slow every query."""
    entries: dict[str, str] = {}
    for file in ("corrections.yaml", "chapters.yaml"):
        text = (BUNDLED / "datasheets-11e" / file).read_text("utf-8")
        for name, entry in re.findall(r"(?m)^([^\s#].*):\n((?: .*\n)+)", text):
            entries[name] = entries.get(name, "") + entry
    return entries
