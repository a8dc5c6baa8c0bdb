"""Reads the sentences of a datasheet's wargear options."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.loadouts import Item, names_in, stacked
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Choice, Limit, Option, Weapon
from mathhammer.reading.importers.building import slot
from mathhammer.reading.importers.datacards.composition import (
    Composition,
    composition_lines,
    models_called,
)
from mathhammer.reading.importers.datacards.equipment import NUMBER, Equipment, number
from mathhammer.reading.importers.datacards.files import BULLET, Record, prose_lines
from mathhammer.reading.matching import words

Items = tuple[Item, ...]

_MOST_CHOICES = 1_000
_MOST_COPIES = 3  # of an item that brings an option for each copy

# A note runs to the end of its sentence or its brackets. Stars tie it to what has as many.
_NOTE = re.compile(
    r"(?:(?<= )|^)(\*{0,3}) ?\*?\(?((?:you cannot select|duplicates are not|(?:to a )?maximum "
    r"|designer's note|the (?:profile|rules) for|(?:the same|no|a) model can|\(?but cannot be"
    r"|(?:it|this model) (?:cannot|can only)"
    r"|(?:that|this|these) [^.*■():]{1,50} cannot (?:then )?be)"
    rf"[^.:(){BULLET}]*(?:\([^()]*\))?(?:(?<=note):.*)?)[.)*]*"
)
_SIZE = re.compile(
    rf"(?:for every (?P<per>{NUMBER}) (?P<among>.+?)(?: in (?:this|the) unit)?"
    r"|if (?:this|the) unit contains (?P<only>only )?(?P<size>\d+)(?P<or> or \w+)? models)[,:] "
)
_IF = re.compile(r"[il]f (?:this unit's )?(.+?) is ((?:not )?equipped with .+?), it(s?) ")
_FOR_EACH = re.compile(r"for each (.+?) this model is equipped with, it ")
_VERBS = (
    r"(?P<who>.+?) can (?:each )?have (?P<old>.+?) (?:can be )?replaced(?: with)?(?P<new>.+)",
    r"(?P<who>.+?) can (?:each )?replace (?P<old>.+?) with(?P<new>.+)",
    r"(?P<who>.+?)(?:'s|(?<=[sz])') (?P<old>.+?) "
    r"(?:can (?P<each>each )?be )?replaced with(?P<new>.+)",
    r"(?P<who>.+?) (?:can|must) (?:each )?(?:be equipped(?: with)?|have|take)(?P<old>)(?P<new>.+)",
)
_COPIES = re.compile(rf"(each|both|all|any number|{NUMBER}) of (?=th(?:is|e) (?!models)|their|its)")
_WHO = re.compile(
    rf"(?:(?P<all>all(?: of the)?) |(?:up (?:to )?)?(?P<count>{NUMBER}) |any numbers? of )?"
    r"(?:other |additional )?(?P<name>.+?)(?: in this unit)?"
    r"(?: (?:that is |each )?(?P<not>not )?equipped with (?P<having>.+))?"
)
_LIST = re.compile(
    rf"(?:(?P<also>.+?)(?: and |, (?P<or>or) ))?(?:up to )?(?P<count>{NUMBER}|on|any) "
    r"(?P<different>different weapons )?(?:of|from) the following"
    r"(?P<terms>[^:;■]*)[:;]?(?P<list>.*)"
)


class _Swap(Struct, frozen=True):
    """An option in the making, with the items that it speaks of."""

    takers: tuple[str, ...]
    squad: tuple[str, ...]
    gone: Items = ()
    choices: tuple[Items, ...] = ()
    up_to: int | None = None
    per: int | None = None
    all_or_none: bool = False
    limits: tuple[Limit, ...] = ()
    is_last: bool = False  # what it leaves in a model's hands cannot be replaced


def option_texts(sheet: Record) -> list[str]:
    """Gives each option as one line, in lower case.

    Codex sheets, whose composition says "model", keep stale sentences under `wargear`. On older
    sheets it is `wargearOptions` that is faulty.
    """
    groups = {g.text("instruction"): g.records("options") for g in sheet.records("wargearOptions")}
    is_codex = any(re.fullmatch(r"\d.* models?", line) for line in composition_lines(sheet))
    texts = sheet.texts("wargear")
    if groups and (is_codex or any(re.search(r"\n▫|following: \d", text) for text in groups)):
        texts = [
            f" {BULLET} ".join((text, *(o.name for o in options if text.endswith("following:"))))
            for text, options in groups.items()
            if not re.search("(?i)^def.... wargear|equipped with:$", text)
        ]
    lines = ("\n".join(prose_lines(text.lower())) for text in texts)
    joined = (re.sub(r"\n(?=\d)", f" {BULLET}", text).replace("\n", " ") for text in lines)
    return [text.strip(f"{BULLET} ") for text in joined if text.rstrip(".") not in ("", "none")]


def choice_of(items: Items, gone: Items, equipment: Equipment) -> Choice:
    weapons = (replace(w, count=n) for w, n in Counter(items).items() if isinstance(w, Weapon))
    wargear = stacked(item for item in items if isinstance(item, Rule))
    return Choice(tuple(weapons), equipment.cost(items) - equipment.cost(gone), wargear)


class OptionReader:
    """Reads one sheet's options. What it cannot read is counted in `unread`, and left out."""

    def __init__(self, unit: Composition, equipment: Equipment) -> None:
        self.unit, self.equipment = unit, equipment
        self.unread = 0
        self._kinds = [kind for kind in unit.kinds if kind not in unit.specialists]
        self._squad = tuple(dict.fromkeys(kind.name for kind in self._kinds))
        self._usual = unit.kinds[unit.sizes[-1].index(max(unit.sizes[-1]))]
        self._footnotes: dict[str, str] = {}

    def read(self, texts: Sequence[str]) -> tuple[Option, ...]:
        self._footnotes = {s: note for text in texts for s, note in _NOTE.findall(text) if s}
        swaps, unknown = [], len(self.equipment.unknown)
        for text in texts:
            try:
                swaps += self._swaps(text)
            except InputError:
                self.unread += 1
        for kind, most in self.unit.specialists.items():
            usual = self._usual
            swaps.append(_Swap((usual.name,), self._squad, usual.items, (kind.items,), most))
        # A name without figures may be a trinket's. If a weapon is left over, it was that one's.
        given = (kind.items for kind in self._kinds), (c for swap in swaps for c in swap.choices)
        if self.equipment.unknown[unknown:] and set(self.equipment.weapons).difference(
            *given[0], *given[1]
        ):
            self.unread = self.unread or 1
        return tuple(self._options(swaps))

    def _swaps(self, text: str) -> list[_Swap]:
        notes = _NOTE.findall(text)
        text = " ".join(_NOTE.sub("", text).replace("*.", "*").split()).strip(". ")
        notes += [(stars, self._footnotes.get(stars, "")) for stars in re.findall(r"\*+", text)]
        if not text.strip("* "):
            return []
        size = _SIZE.match(text)
        text = text[size.end() :] if size else text
        sentences = text.split(BULLET)[1:] if text.startswith(BULLET) else [text]
        return [swap for each in sentences for swap in self._sentence(each.strip(), size, notes)]

    def _sentence(
        self, text: str, size: re.Match[str] | None, notes: list[tuple[str, str]]
    ) -> list[_Swap]:
        """One sentence may offer several swaps, of which a model takes one."""
        if for_each := _FOR_EACH.match(text):
            text = f"this model equipped with {for_each[1]} {text[for_each.end() :]}"
        text = _IF.sub(lambda m: f"{m[1]} {m[2]}{m[3] and chr(39)}{m[3]} ", text)
        for name in self._squad:  # as in "the Sister's Superior's pistol"
            text = re.sub(
                "'s ".join(map(re.escape, name.lower().rsplit(" ", 1))), name.lower(), text
            )
        first, *others = re.split(r",? or (?=can )", text)
        copies = _COPIES.match(first)
        said = _parsed(first[copies.end() :] if copies else first)
        base, having = self._takers(said["who"], size)
        if size and size["or"] == " or more" and int(size["size"]) > sum(self.unit.sizes[0]):
            return []  # what a smaller unit may take is scaled up instead
        swaps = []
        for each in (said, *(_parsed(f"it {other}") for other in others)):
            for old in each["old"].split(" or "):
                gone, times = self._given_up(base, old, copies[1] if copies else each.get("each"))
                kept = tuple((Counter(having) - Counter(gone)).elements())
                picks, repeats, limits = self._picks(each["new"].strip(), base, notes, bool(gone))
                is_last = bool(kept) or any("replaced" in note for _, note in notes)
                swap = replace(base, limits=limits, is_last=is_last)
                for copy in range(1, 1 + (_MOST_COPIES if for_each else 1)):
                    choices = tuple(kept * copy + pick for pick in picks)
                    swaps += (
                        [replace(swap, gone=gone + kept * copy, choices=choices)] * times * repeats
                    )
        if others or " or " in said["old"]:
            firsts = frozenset(c[0].name for swap in swaps for c in swap.choices if c)
            most = base.up_to or (1 if self._is_single(base) else None)
            shared = (Limit(firsts, most, base.per),) if most and firsts else ()
            swaps = [replace(swap, limits=swap.limits + shared) for swap in swaps]
        return swaps

    def _takers(self, text: str, size: re.Match[str] | None) -> tuple[_Swap, Items]:
        """Who may take an option and how many of them, and what they must already have."""
        if not (who := _WHO.fullmatch(text)):
            raise InputError("it does not say who may take it.")
        is_unit = who["name"] in ("it", "this unit")
        names = list(dict.fromkeys(kind.name for kind in self.unit.kinds))
        takers = names if is_unit else models_called(who["name"], names)
        having = self.equipment.read(who["having"]) if who["having"] and not who["not"] else ()
        if not takers:
            raise InputError("it is for none of the unit's models.")
        if not set(takers) & set(self._squad):
            having += next(kind.items for kind in self.unit.specialists if kind.name in takers)
            takers = [self._usual.name]
        swap = _Swap(tuple(n for n in self._squad if n in takers), self._squad)
        up_to = number(who["count"]) if who["count"] else 1 if is_unit else None
        if not size:
            return replace(swap, up_to=up_to, all_or_none=bool(who["all"])), having
        if size["only"]:
            raise InputError("an option cannot be kept from a larger unit.")
        smallest = sum(self.unit.sizes[0])
        per = smallest if size["or"] == " or fewer" else number(size["per"] or size["size"])
        among = models_called(size["among"] or "models", self._squad) or self._squad
        if set(among) != set(self._squad):  # an option counts all of a unit's models
            per = sum(self.unit.sizes[-1]) // max(1, self._most(among) // max(1, per))
        return replace(swap, up_to=up_to or 1, per=per or None), having

    def _given_up(self, swap: _Swap, text: str, copies: str | None) -> tuple[Items, int]:
        """What is replaced, and how many times one model may do so."""
        text = re.sub(r"^(?:its|their) | it is equipped with$|\*", "", text)
        if own := _COPIES.match(text) or re.match("(each) ", text):
            copies, text = own[1], text[own.end() :]
        known = len(self.equipment.unknown)
        if text == "ranged weapon":
            return tuple(i for i in self._usual.items if slot(i) == "gun")[:1], 1
        gone = self.equipment.read(text)
        if self.equipment.unknown[known:] and not gone:  # perhaps by a name that it once had
            carried = (i for kind in self._kinds if kind.name in swap.takers for i in kind.items)
            gone = tuple({item for item in carried if words(item.name) & words(text)})
            if len(gone) != 1:
                raise InputError("it replaces something that the sheet does not have.")
        held = max(1, self._held(swap, gone[0])) if len(gone) == 1 else 1
        if copies and re.fullmatch(NUMBER, copies):
            return gone * number(copies), 1
        if copies and copies != "both" and (copies != "each " or self._is_single(swap)):
            return gone, held
        return gone * (held if self.equipment.is_plural(text) else 1), 1

    def _picks(
        self, text: str, swap: _Swap, notes: list[tuple[str, str]], is_swap: bool
    ) -> tuple[list[Items], int, tuple[Limit, ...]]:
        """The choices, how many of them one model may take, and the limits on them."""
        read, count, is_distinct = self.equipment.read, 1, False
        if listed := _LIST.fullmatch(text):
            entries = _entries(listed["list"])
            count = {"on": 1, "any": len(entries)}.get(listed["count"]) or number(listed["count"])
            terms = listed["terms"] + "".join(note for _, note in notes if note.startswith("but"))
            is_distinct = listed["count"] == "any" or "cannot" in terms
        elif several := re.fullmatch(rf"up to ({NUMBER}) (.+)", text):
            entries, count = [several[2]], number(several[1])
        else:
            entries = _entries(text) if text.startswith((":", BULLET)) else [text]
        if any(re.search(r"\b(?:can|following|replaced)\b", entry) for entry in entries):
            raise InputError("its choices are not understood.")
        picks = list(map(read, entries))
        limits = tuple(dict.fromkeys(self._limits(swap, notes, entries, picks)))
        also = read(listed["also"]) if listed and listed["also"] else ()
        if listed and listed["different"]:
            pairs = (a + b for a, b in combinations(picks, 2) if _go_together(a + b))
            return [also, *pairs], 1, limits
        if count > 1 and comb(len(picks) + count, count) > _MOST_CHOICES:
            raise InputError("it offers too many choices.")
        if count > 1 and is_swap and not is_distinct:  # all are taken at once
            fewest = 1 if "up to" in text else count
            sets = (
                c for n in range(fewest, count + 1) for c in combinations_with_replacement(picks, n)
            )
            picks, count = [sum(each, ()) for each in sets], 1
        elif is_distinct:
            sets = (c for n in range(1, count + 1) for c in combinations(filter(None, picks), n))
            barred = [set(read(n.partition(" both ")[2])) for _, n in notes if " both " in n]
            picks = [sum(each, ()) for each in sets]
            picks, count = [p for p in picks if not any(b and b <= set(p) for b in barred)], 1
        return [also + pick for pick in picks], count, limits

    def _limits(
        self, swap: _Swap, notes: list[tuple[str, str]], entries: list[str], picks: list[Items]
    ) -> Iterator[Limit]:
        for stars, note in notes:
            marked = [p for e, p in zip(entries, picks, strict=True) if _stars(e) == stars != ""]
            each = [frozenset([pick[0].name]) for pick in marked or picks if pick]
            if re.match("you cannot select the same|duplicates are not", note):
                larger = re.search(r"contains (\d+) models", note)
                most = 2 if "twice" in note and not larger else 1
                # An option that needs a larger unit is counted apart from one that does not.
                per = int(larger[1]) // 2 if larger else swap.per if "more than" in note else None
                yield from (Limit(n, most, per) for n in each)
            elif marked and (ratio := re.search(r"maximum of (\d+) per (\d+)", note)):
                yield from (Limit(n, int(ratio[1]), int(ratio[2])) for n in each)
            elif marked and re.search("per model|duplicates", note) and self._is_single(swap):
                yield from map(Limit, each)
            for text in re.findall(r"more than (?:one|1) ([^,]+?)(?= or |,|$)", note):
                if "equipped" in note and "options" not in note and self._is_single(swap):
                    lacked = (i for i in self.equipment.read(text) if not self._held(swap, i))
                    yield from (Limit(frozenset([item.name])) for item in lacked)

    def _held(self, swap: _Swap, item: Item) -> int:
        return max(kind.items.count(item) for kind in self._kinds if kind.name in swap.takers)

    def _is_single(self, swap: _Swap) -> bool:
        return self._most(swap.takers) == 1

    def _most(self, names: Sequence[str]) -> int:
        counted = zip(self.unit.kinds, self.unit.sizes[-1], strict=True)
        return sum(count for kind, count in counted if kind.name in names)

    def _options(self, swaps: list[_Swap]) -> Iterator[Option]:
        """Leaves out those that no model could take, or that would give it nothing."""

        def place(swap: _Swap) -> tuple[bool, bool, bool]:
            # An option can replace what an earlier one gave, which is meant only if it must be.
            gives = {item for choice in swap.choices for item in choice} - set(swap.gone)
            feeds = any(gives & set(other.gone) for other in swaps if other != swap)
            needs = any(self._held(swap, item) < swap.gone.count(item) for item in swap.gone)
            return needs, swap.is_last, feeds

        held = {name: Counter[str]() for name in self._squad}  # or could be, after earlier options
        for kind in self._kinds:
            held[kind.name] |= Counter(item.name for item in kind.items)
        for swap in sorted(swaps, key=place):
            gone = Counter(item.name for item in swap.gone)
            takers = tuple(name for name in swap.takers if gone <= held[name])
            offered = (choice_of(items, swap.gone, self.equipment) for items in swap.choices)
            choices = tuple(dict.fromkeys(c for c in offered if Counter(names_in(c)) - gone))
            self.unread += bool(choices and not takers and max(gone.values()) == 1)
            for name in takers:
                held[name].update(item for choice in choices for item in names_in(choice))
            if takers and choices:
                is_implied = swap.up_to == 1 and (swap.per or self._is_single(swap))
                allowed = None if is_implied else swap.up_to, swap.per, swap.all_or_none
                replaced = tuple(gone.elements())
                yield Option(takers, swap.squad, replaced, choices, *allowed, swap.limits)


def _parsed(text: str) -> dict[str, str]:
    head = text.partition(BULLET)[0]
    for verb in _VERBS:
        if match := re.fullmatch(verb, head + " "):
            return match.groupdict() | {"new": match["new"] + text[len(head) :]}
    raise InputError("its verb is not understood.")


def _entries(text: str) -> list[str]:
    """Splits a list of choices, which has bullets, or commas, or only a count before each."""
    separator = BULLET if BULLET in text else r"[,;] (?:or )?| or |(?<!and) (?=\d)"
    return [
        entry for part in re.split(separator, text) if (entry := part.strip(" :;.")).strip("* ")
    ]


def _stars(entry: str) -> str:
    return "".join(re.findall(r"\*+", entry)[:1])


def _go_together(items: Iterable[Item]) -> bool:
    """A model may have two ranged weapons only if just one of them is a pistol."""
    slots = list(map(slot, items))
    return slots.count("gun") < 2 and slots.count("pistol") < 2
