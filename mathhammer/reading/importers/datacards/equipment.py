"""A datasheet's weapons and other wargear, and the names that its sentences give them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from mathhammer.model.armies import Wargear
from mathhammer.model.effects import Effect
from mathhammer.model.loadouts import Item
from mathhammer.model.units import Profile, Weapon
from mathhammer.model.vocabulary.modern import CONVERSION, HUNTER, UNMODELLED
from mathhammer.reading.importers.building import Columns, UnitBuilder
from mathhammer.reading.importers.datacards.files import Record, prose_lines
from mathhammer.reading.importers.datacards.rules import family
from mathhammer.reading.importers.rules_text import is_weapon_keyword
from mathhammer.reading.matching import bare_name, each_word, stem, words
from mathhammer.reading.naming import clean
from mathhammer.reading.notation.quantities import NUMBERS
from mathhammer.reading.text import key

NUMBER = rf"(?:\d\d?|{'|'.join(NUMBERS)})\b"

_COLUMNS = {"range": "range", "a": "attacks", "skill": "skill", "s": "strength", "d": "damage"}
_MODE = re.compile(r" [–—-] ?| ?[–—] ")
_FOOTNOTE = re.compile(r"(?<=[a-z]) [12]$")
_COUNTED = re.compile(rf"(?i)(?:({NUMBER})x? |the |its |their )?(?:additional )?(.*)")
_JOINS = re.compile(r"(?i)(\s*[;,]\s*(?:and )?| and )")
_NO_NAMES = ("melee", "ranged", "strike", "sweep")  # printed now and then in place of a name
_NEARLY = 0.8  # alike, as difflib measures it
_USUAL_PREY = "hunter: monster/vehicle"


def number(word: str) -> int:
    return NUMBERS.get(word.lower()) or int(word)


def printed_weapons(
    sheet: Record, builder: UnitBuilder, old: Sequence[Weapon], *, is_own: bool
) -> list[Weapon]:
    """A weapon that both shoots and fights is one weapon, with a mode for each.

    `old` are the weapons that the sheet had, in this edition if `is_own`.
    """
    before = {each_word(weapon.name): weapon for weapon in old}
    entries = (*sheet.records("rangedWeapons"), *sheet.records("meleeWeapons"))
    profiles = [(entry, profile) for entry in entries for profile in entry.records("profiles")]
    mended = _misprints(sheet, [_MODE.split(profile.name)[0] for _, profile in profiles], old)
    modes: dict[str, dict[tuple[str, bool], Columns]] = {}
    for entry, profile in profiles:
        name, mode = (*_MODE.split(_FOOTNOTE.sub("", profile.name), maxsplit=1), "")[:2]
        known = before.get(each_word(name := mended.get(name, name)))
        name = known.name if known and is_own else name
        name = next((n for n in modes if stem(n) == stem(name)), name)
        is_melee = key(profile.text("range")) == "melee"
        mode = mode.lower() if key(mode) != key(name) else ""
        keywords = [_in_full(word.lower(), entry) for word in profile.texts("keywords")]
        if "hunter" in words(mode) and "hunter" not in " ".join(keywords):
            keywords.append(_prey(known, mode, builder, name))
        columns = {heading: profile.text(field) for heading, field in _COLUMNS.items()}
        columns |= {"ap": profile.text("ap"), "keywords": ", ".join(keywords)}
        if "torrent" in keywords:  # the source may print a skill of 7+ for it
            columns["skill"] = ""
        modes.setdefault(name, {}).setdefault((mode, is_melee), columns)
    weapons = []
    for name, own in modes.items():
        does_both = len({is_melee for _, is_melee in own}) > 1
        usual = ("ranged", "melee") if does_both else ("", "")
        named = [(mode or usual[is_melee], columns) for (mode, is_melee), columns in own.items()]
        weapon, known = builder.weapon(name, named), before.get(each_word(name))
        if known and is_own and (not weapon or len(weapon.profiles) < len(own)):
            builder.not_matched[-1] += ", is kept as it was"
            weapon = known
        elif not weapon or len(weapon.profiles) < len(own):
            builder.not_matched[-1] += ", is left out"
        weapons += [_as_before(weapon, known)] if weapon else []
    return weapons


def _misprints(sheet: Record, printed: Sequence[str], old: Iterable[Weapon]) -> dict[str, str]:
    """Pairs a weapon that nothing speaks of with a name in the loadout that has no figures."""
    listed = [bare_name(option.name) for option in _listed(sheet)]
    said = " ".join(prose_lines(" ".join((sheet.text("loadout"), *sheet.texts("composition")))))
    loadouts = re.findall(r"equipped with\W*([^.]*)", said)
    named = listed or [weapon.name for weapon in old]
    named = named or [_counted(part)[1] for text in loadouts for part in text.split(";")]
    spoken = key(" ".join((*sheet.texts("wargear"), said)))

    def is_stray(name: str) -> bool:
        if each_word(name) in map(each_word, named):
            return False
        return bool(listed) or stem(name) not in spoken or key(name) in _NO_NAMES

    strays = list(filter(is_stray, dict.fromkeys(printed)))
    gear = [rule.name for rule in sheet.record("abilities").records("wargear")]
    known = {each_word(bare_name(name)) for name in (*printed, *gear)}
    lacking = list(
        {stem(n): n[:1].upper() + n[1:] for n in named if each_word(n) not in known}.values()
    )
    is_lone = len(strays) == len(lacking) == 1
    near = ((n, get_close_matches(n, lacking, 1, 0 if is_lone else _NEARLY)) for n in strays)
    return {n: clean(found[0]) for n, found in near if found and not words(found[0]) < words(n)}


def _listed(sheet: Record) -> list[Record]:
    return [each for group in sheet.records("wargearOptions") for each in group.records("options")]


def _in_full(keyword: str, weapon: Record) -> str:
    """The distance of Conversion is given only in the text under the weapon."""
    texts = " ".join(rule.text("description") for rule in weapon.records("abilities"))
    beyond = re.search(r"more than (\d\d?)", texts) if keyword == "conversion" else None
    return f"{keyword} {beyond[1]}" if beyond and beyond[1] != "12" else keyword


def _prey(known: Weapon | None, mode: str, builder: UnitBuilder, name: str) -> str:
    """No field says what a Hunter mode may target, so the limit that we had is kept."""
    limits = [a.text for a in known.abilities if a.kind is HUNTER] if known else []
    how = "kept" if limits else "taken to be monsters and vehicles"
    builder.not_matched.append(f"The limit of {name} ({mode}) is not given, and is {how}")
    return (*limits, _USUAL_PREY)[0]


def _as_before(weapon: Weapon, known: Weapon | None) -> Weapon:
    """Keeps the order of its modes and abilities, so that nothing seems to have changed."""
    if not known:
        return weapon
    modes = {key(profile.mode): profile for profile in known.profiles}

    def ordered(profile: Profile) -> Profile:
        old = modes.get(key(profile.mode), profile)
        # What no keyword says was put there by a review, perhaps in place of Conversion.
        reviewed = [a for a in old.abilities if not _is_printed(a) and a not in profile.abilities]
        is_exact = any("critical" in ability.text for ability in reviewed)
        printed = (a for a in profile.abilities if not (is_exact and a.kind is CONVERSION))
        abilities = (*printed, *reviewed)
        is_same = _meanings(old.abilities) == _meanings(abilities)
        return replace(profile, mode=old.mode, abilities=old.abilities if is_same else abilities)

    places = [*modes, *(key(profile.mode) for profile in weapon.profiles)]
    profiles = sorted(map(ordered, weapon.profiles), key=lambda p: places.index(key(p.mode)))
    return replace(weapon, profiles=tuple(profiles))


def _is_printed(ability: Effect) -> bool:
    return ability.kind in (HUNTER, UNMODELLED) or is_weapon_keyword(ability.text)


def _meanings(effects: Iterable[Effect]) -> set[object]:
    return {(effect.kind, effect.amount, effect.conditions) for effect in effects}


class Equipment:
    """Finds a sheet's items by name, and knows what they cost."""

    def __init__(self, sheet: Record, weapons: Sequence[Weapon], gear: Iterable[Wargear]) -> None:
        self.weapons = list(weapons)
        self.gear = {stem(each.name): each for each in gear}
        self.unknown: list[str] = []  # names in its sentences that the sheet has nothing for
        self._brings: dict[str, tuple[Item, ...]] = {
            **{stem(w.name): (w,) for each in self.gear.values() for w in each.weapons},
            **{name: (*each.weapons, *each.rules) for name, each in self.gear.items()},
            **{stem(weapon.name): (weapon,) for weapon in weapons},
        }
        self._names = {at: gear.name for at, gear in self.gear.items()}
        self._names |= {stem(weapon.name): weapon.name for weapon in weapons}
        self._prices: dict[str, int] = {}
        for option in _listed(sheet):
            name = _MODE.split(bare_name(option.name))[0]
            self._prices |= {
                family(i.name): option.number("cost") or 0 for i in self._one(name)[:1]
            }

    def add(self, weapons: Iterable[Weapon]) -> None:
        """Adds those that the sheet has no figures for."""
        for weapon in weapons:
            if stem(weapon.name) not in self._brings or not self._brings[stem(weapon.name)]:
                self.weapons.append(weapon := replace(weapon, count=1))
                self._brings[stem(weapon.name)] = (weapon,)

    def cost(self, items: Iterable[Item]) -> int:
        return sum(self._prices.get(family(item.name), 0) for item in items)

    def current(self, names: Iterable[str]) -> tuple[Item, ...] | None:
        """Today's items for the names of those that we had, or None if one has gone."""
        rules = {stem(rule.name): (rule,) for gear in self.gear.values() for rule in gear.rules}
        found = [rules.get(stem(name)) or self._brings.get(stem(name)) for name in names]
        return None if None in found else tuple(item for each in found for item in each or ())

    def read(self, text: str) -> tuple[Item, ...]:
        """Reads a list such as "2 flamers; claws and teeth", with an item for each copy."""
        items: list[Item] = []
        for part in self._parts(text.replace("*", "").strip(" .:")):
            count, name = ("", part) if self._exactly(part) else _counted(part)
            items += self._one(name) * (number(count) if count else 1)
        return tuple(items)

    def is_plural(self, text: str) -> bool:
        """Whether the text names several of an item, as "big shootas" does."""
        name = self._names.get(self._nearest(text) or "", "")
        return not _counted(text)[0] and text.endswith("s") and not name.endswith("s")

    def _parts(self, text: str) -> Iterator[str]:
        """A name can itself hold an "and" or a comma, so the longest that is known is taken."""
        pieces = _JOINS.split(text)[:99]
        while pieces:
            runs = ("".join(pieces[:end]) for end in range(min(len(pieces), 5), 1, -2))
            whole = (run for run in runs if self._is_one_name(_counted(run)[1]))
            yield (part := next(whole, pieces[0]))
            pieces = pieces[len(_JOINS.split(part)) + 1 :]

    def _is_one_name(self, text: str) -> bool:
        joined = [at for at, name in self._names.items() if _JOINS.search(name)]
        return not re.search(r"[;\d]", text) and bool(get_close_matches(stem(text), joined, 1, 0.9))

    def _one(self, name: str) -> tuple[Item, ...]:
        if found := self._nearest(name):
            return self._brings[found]
        if key(name) not in ("", "nothing"):
            self.unknown.append(clean(name[:1].upper() + name[1:]))
        return ()

    def _exactly(self, name: str) -> str | None:
        if stem(name) in self._brings:
            return stem(name)
        same = (at for at, own in self._names.items() if each_word(own) == each_word(name))
        return None if _counted(name)[0] else next(same, None)

    def _nearest(self, name: str) -> str | None:
        """The source misspells names, shortens them, and may add the name of a mode."""
        name = _MODE.split(name)[0]
        if found := self._exactly(name) or get_close_matches(stem(name), self._names, 1, 0.9):
            return found if isinstance(found, str) else found[0]
        own = words(name)
        near = [
            at for at, its in self._names.items() if own and (own < words(its) or own > words(its))
        ]
        if len(near) != 1:
            near = get_close_matches(stem(name), self._names, 1, _NEARLY)
        return near[0] if near else None


def _counted(text: str) -> tuple[str, str]:
    match = _COUNTED.fullmatch(text.strip())
    return (match[1] or "", match[2]) if match else ("", text)
