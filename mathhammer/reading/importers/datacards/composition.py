"""Reads which models a unit has at each of its sizes, and what they are equipped with."""

import re
from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.armies import Surcharges
from mathhammer.model.loadouts import Item
from mathhammer.reading.importers.datacards.equipment import NUMBER, Equipment, number
from mathhammer.reading.importers.datacards.files import BULLET, Record, prose_lines
from mathhammer.reading.matching import bare_name, each_word, words
from mathhammer.reading.text import key

Range = tuple[int, int]
Way = dict[str, Range]  # one way to make up the unit: the least and the most of each model

_DEFAULT = "Default Wargear"
_MODELS = re.compile(r"(\d{1,3})(?: ?- ?(\d{1,3}))? (.+?)(?: models?)?(?:,? and (?=\d)|, (?=\d)|$)")
_EQUIPPED = re.compile(r"(?i)([^.:]+?) (?:is|are) (additionally )?equipped with ?:?([^.]*)")
_SOME = re.compile(
    rf"(?:for every (?P<per>\d+) models[^,]*, |if the unit contains (?P<at>\d+) models, )?"
    rf"(?!an? )(?P<count>{NUMBER}) (?:other )?(?P<name>.+)"
)
_EVERY_MODEL = re.compile(r"(?:(?:this|every|each|all|the) )?(?:other )?(?:models?|unit)")


class Kind(NamedTuple):
    """Models that are alike. Two kinds may share a name, and differ in what they carry."""

    name: str
    items: tuple[Item, ...] = ()
    number: int | None = None  # without one, it has the models of its name that no other kind has
    per: int | None = None  # the number is for every so many models of the unit


class Composition(NamedTuple):
    kinds: list[Kind]
    sizes: list[tuple[int, ...]]  # from the smallest, the number of each kind
    specialists: dict[Kind, int]  # kinds that no size needs, with the most that a unit can have


def composition_lines(sheet: Record) -> list[str]:
    """The source divides the models and their loadout between two fields, at any line."""
    text = "\n".join((*sheet.texts("composition"), sheet.text("loadout"))).replace("*", "")
    return [line.strip(f"{BULLET} ") for line in prose_lines(text)]


def price_list(sheet: Record, ally_of: str = "") -> dict[int, int]:
    """Gives the cost of each number of models in any detachment, at home or as an ally."""
    rows = [row for row in sheet.records("points") if row.number("models")]
    anywhere = [row for row in rows if not (row.has("detachment") or row.has("faction"))]
    usual = [row for row in anywhere if row.text("keyword") == ally_of]
    prices = [(row.number("models") or 0, row.number("cost")) for row in usual or rows]
    return dict(sorted(((n, cost) for n, cost in prices if cost is not None), reverse=True))


def surcharges_of(sheet: Record, sizes: Sequence[int]) -> Surcharges:
    """`sizes` are numbers of models. A price that has a keyword is for the armies of allies."""
    extra, home = sheet.record("additionalCost"), price_list(sheet)
    hosts = (row.text("keyword") for row in sheet.records("points"))
    away = price_list(sheet, next(filter(None, hosts), ""))
    as_ally = tuple((price_of(n, away) or 0) - (price_of(n, home) or 0) for n in sizes)
    copies, later = extra.number("afterSelections"), extra.number("cost")
    dearer = (copies + 1, later) if copies and later else (0, 0)
    return Surcharges(*dearer, as_ally if any(as_ally) else ())


def price_of(models: int, prices: dict[int, int]) -> int | None:
    return prices[min((n for n in prices if n >= models), default=max(prices))] if prices else None


def read_composition(sheet: Record, equipment: Equipment, names: Iterable[str]) -> Composition:
    """`names` are spellings that the models' names should take, if they fit."""
    lines = composition_lines(sheet)
    said = [match.groups() for line in lines for match in _EQUIPPED.finditer(line)]
    subjects = (
        re.sub(r"(?i)^(?:the|every|each|an?|one) | model$", "", s.strip()) for s, *_ in said
    )
    ways = _ways(lines, [*names, *subjects, *(line.name for line in sheet.records("stats"))])
    ways = ways or [{sheet.name: (1, 1)}]
    kinds = _kinds(list({name: None for way in ways for name in way}), said, equipment)
    groups = [g for g in sheet.records("wargearOptions") if g.text("instruction") == _DEFAULT]
    if len(kinds) == len(groups) == 1:  # this list has no counts, but is right more often
        listed = (
            item for o in groups[0].records("options") for item in equipment.read(bare_name(o.name))
        )
        lacked = (item for item in listed if item not in kinds[0].items)
        kinds = [kinds[0]._replace(items=(*kinds[0].items, *lacked))]
    if equipment.weapons and not said and not any(kind.items for kind in kinds):
        raise InputError("its loadout is not given.")
    idle = set(equipment.weapons).difference(*(kind.items for kind in kinds))
    if idle and (bare := [k.name for k in kinds if not k.items and equipment.unknown]):
        raise InputError(f"it has no figures for what {bare[0]} is equipped with.")
    caps = list(map(int, re.findall(r"maximum of (\d+) models", " ".join(lines))))
    sizes = [_counts(kinds, way) for way in _sizes(ways, price_list(sheet), caps)]
    if not all(map(any, sizes)):
        raise InputError("it has no models.")
    most = {name: high for way in ways for name, (_, high) in way.items()}
    unused = (kind for at, kind in enumerate(kinds) if not any(size[at] for size in sizes))
    return Composition(kinds, sizes, {kind: most[kind.name] for kind in unused})


def model_names(sheet: Record) -> list[str]:
    return list({name: None for way in _ways(composition_lines(sheet), ()) for name in way})


def models_called(text: str, names: Sequence[str]) -> list[str]:
    """The models that a sentence means by "the Sergeant and every Trooper", or by "each model"."""
    if _EVERY_MODEL.fullmatch(text.lower()):
        return list(names)
    text = re.sub(r"(?i)\b(?:the|every|each|other|an|models?)\b", "", text)
    own = words(text)
    if same := [name for name in names if each_word(name) == each_word(text)]:
        return same
    if len(parts := re.split(r",? (?:and|or) |, ", text)) > 1:
        return [name for part in parts for name in models_called(part, names)]
    longer = sorted((name for name in names if own <= words(name)), key=lambda n: len(words(n)))
    spelt = {key(name): name for name in names}
    near = [spelt[name] for name in get_close_matches(key(text), spelt, 1, 0.75)]
    return longer[:1] or near or [name for name in names if words(name) <= own or not names[1:]]


def _ways(lines: Sequence[str], spellings: Sequence[str]) -> list[Way]:
    ways: list[Way] = [{}]
    has_choice = any(key(line).startswith("oneofthefollowing") for line in lines)
    for line in lines:
        line = re.sub(r"(?i) ?- ?epic hero| \(.*", "", line)
        if key(line).strip(":") == "or" or has_choice:
            ways.append({})
        if line[:1].isdigit() and not _EQUIPPED.search(line):
            for least, most, name in _MODELS.findall(line.rstrip(".")):
                known = (own for way in ways for own in way)
                same = (own for own in (*known, *spellings) if each_word(own) == each_word(name))
                is_plural = int(most or least) > 1 and not line.endswith("models")
                single = (
                    re.sub(r"(?<!s)s(?= with | on |$)", "", name, count=1) if is_plural else name
                )
                ways[-1][next(same, single)] = int(least), int(most or least)
    return [way for way in ways if way]


def _kinds(names: list[str], said: Iterable[tuple[str, ...]], equipment: Equipment) -> list[Kind]:
    usual = dict.fromkeys(names, tuple[Item, ...]())
    named: set[str] = set()
    others = []
    for subject, adding, listed in said:
        subject, items = subject.strip().lower(), equipment.read(listed)
        if "added to this unit" in subject:
            continue
        if (some := _SOME.fullmatch(subject)) and (called := models_called(some["name"], names)):
            per = some["per"] or some["at"]
            others.append(Kind(called[-1], items, number(some["count"]), int(per) if per else None))
            continue
        called = models_called(subject, names)
        if _EVERY_MODEL.fullmatch(subject) and not adding:
            called = [name for name in names if name not in named]
        elif not called:
            raise InputError(f"its loadout speaks of {subject}, which is none of its models.")
        usual |= {name: (usual[name] if adding else ()) + items for name in called}
        named.update(called if not _EVERY_MODEL.fullmatch(subject) else ())
    return [*(Kind(name, items) for name, items in usual.items()), *others]


def _sizes(ways: Sequence[Way], prices: dict[int, int], caps: list[int]) -> list[dict[str, int]]:
    """Makes up the smallest size that has a price, and the largest at each price."""
    least = max(1, min(sum(low for low, _ in way.values()) for way in ways))
    most = min([limits.MODELS, *caps, max(sum(high for _, high in way.values()) for way in ways)])
    least = min(*prices, most) if prices else least
    largest: dict[int | None, int] = {}
    for models in sorted(prices or [most]):
        # A row that costs no more, and that only optional models reach, just adds up their limits.
        if caps or prices.get(models) not in largest or models <= max(map(_without_optional, ways)):
            largest[prices.get(models)] = min(models, most)
    return [_made_up(ways, models, prices) for models in sorted({least, *largest.values()})]


def _without_optional(way: Way) -> int:
    return sum(high for low, high in way.values() if low)


def _made_up(ways: Sequence[Way], models: int, prices: Container[int]) -> dict[str, int]:
    """Fills a unit in proportion, and takes optional models only when the others run out."""
    way = next((w for w in ways if sum(high for _, high in w.values()) >= models), ways[-1])
    counts = {name: low for name, (low, _) in way.items()}
    # A price for just one model more than another's is that of an optional model.
    if models - 1 in prices and models > sum(counts.values()):
        counts |= dict.fromkeys([n for n in counts if not counts[n]][:1], 1)
    counts[max(counts, key=counts.__getitem__)] -= max(0, sum(counts.values()) - models)
    while sum(counts.values()) < models and (room := [n for n in way if counts[n] < way[n][1]]):
        counts[max(room, key=lambda n: (way[n][0] > 0, way[n][1] - counts[n], way[n][1]))] += 1
    return counts


def _counts(kinds: Sequence[Kind], models: dict[str, int]) -> tuple[int, ...]:
    left, counts = dict(models), {}
    for at, kind in sorted(enumerate(kinds), key=lambda pair: pair[1].number is None):
        wanted = (kind.number or limits.MODELS) * (
            sum(models.values()) // kind.per if kind.per else 1
        )
        counts[at] = min(wanted, left.get(kind.name, 0))
        left[kind.name] = left.get(kind.name, 0) - counts[at]
    return tuple(counts[at] for at in range(len(kinds)))
