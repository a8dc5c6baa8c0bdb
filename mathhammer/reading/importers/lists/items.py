"""What the names under a unit stand for: its models, its wargear or an enhancement."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, cached_property, partial

from mathhammer.reading.importers.datasheets import records
from mathhammer.reading.importers.datasheets.options import swaps_of
from mathhammer.reading.importers.datasheets.sheet import Kind
from mathhammer.reading.importers.datasheets.units import UnitMaker
from mathhammer.reading.words import bare_name, each_word, stem, words

_LIKENESS = 0.88  # of two spellings of one name


class Names:
    """For one datasheet."""

    def __init__(self, maker: UnitMaker) -> None:
        self.sheet = sheet = maker.sheet
        swaps = swaps_of(sheet)
        offered = [name for swap in swaps for choice in swap.choices for name in choice]
        self._swaps = swaps
        usual = (name for kind in sheet.kinds for name in kind.wargear)
        own = (*maker.rules.wargear, *offered, *usual, *sheet.weapons)
        spellings = sheet.weapon_aliases | {name: name for name in own}
        self._wargear = {stem(bare_name(spelling)): name for spelling, name in spellings.items()}
        self._wargear |= {stem(name): name for name in sheet.weapons}

    def wargear(self, text: str, *, loosely: bool = True) -> str | None:
        """The datasheet's name for it, if the spelling is the same or nearly so."""
        if own := self._wargear.get(stem(text)) or self._wargear.get(
            stem(text.removesuffix(" (Aura)"))
        ):
            return own
        same = (name for name in self._wargear.values() if each_word(name) == each_word(text))
        if own := next(same, None):
            return own
        if stem(text) in self._other_wargear:
            return text
        if (
            not loosely
            or self.kind(text)
            or stem(text) in _weapon_types(self.sheet.record["faction_id"])
        ):
            return None
        near = get_close_matches(stem(text)[:80], self._wargear, 1, _LIKENESS)
        return self._wargear[near[0]] if near else None

    def kind(self, text: str) -> str | None:
        """The kind of model with that very name."""
        return next(
            (kind.name for kind in self.sheet.kinds if words(kind.name) == words(text)), None
        )

    def could_be_a_model(self, text: str) -> bool:
        """Lists often name a model more fully than the datasheet does, or less so."""
        if self.kind(text) or words(text) == words(self.sheet.name):
            return True
        known = (self.sheet.name, *(kind.name for kind in self.sheet.kinds), *self.sheet.profiles)
        is_squad = sum(self.sheet.sizes[-1].counts) > 1
        own = words(text)
        return is_squad and bool(own) and any(own <= words(n) or words(n) <= own for n in known)

    def nearest_kind(self, text: str) -> str:
        def likeness(at: int) -> tuple[int, int, int]:
            own = words(self.sheet.kinds[at].name)
            return len(own & words(text)), -len(own - words(text)), self.sheet.sizes[-1].counts[at]

        return self.sheet.kinds[max(range(len(self.sheet.kinds)), key=likeness)].name

    def renamed(self, text: str, model: str, held: Iterable[str]) -> str | None:
        """The weapon that an unknown name must stand for, if its name has only changed."""
        held, own = set(held), words(text)
        kind = _weapon_types(self.sheet.record["faction_id"]).get(stem(text))
        spare = [name for name in self.sheet.weapons if name not in held]
        akin = [name for name in spare if own and (own < words(name) or words(name) < own)]
        if len(akin) == 1:
            return akin[0]
        if kind is None or any(kind in self.phases(name) for name in held):
            return None
        usual = {
            n for k in self.sheet.kinds if k.name == self.nearest_kind(model) for n in k.wargear
        }
        lacked = [name for name in spare if name in usual and kind in self.phases(name)]
        return lacked[0] if len(lacked) == 1 else None

    def phases(self, wargear: str) -> set[str]:
        modes = self.sheet.weapons.get(wargear, ())
        return {"melee" if m["range"].lower() == "melee" else "ranged" for _, m in modes}

    def could_all_have(self, wargear: str, copies: int) -> bool:
        """Whether each of its rank and file could have so many."""
        counts = self.sheet.sizes[-1].counts
        usual = self.sheet.kinds[counts.index(max(counts))]
        free = (s for s in self._swaps if not s.up_to and not s.per and not s.limits)
        offered = (
            max(c.count(wargear) for c in s.choices)
            for s in free
            if usual.name in (s.takers or [usual.name])
        )
        return copies <= usual.wargear.count(wargear) + sum(offered)

    def shared_out(self, wargear: Iterable[str], size: int) -> list[tuple[str, list[str]]]:
        """Each model's name and wargear, from that of the whole unit.

        Models keep what they come with, as far as it goes round. The rest goes to those that
        could take it in place of something that they then lack.
        """
        pool, hands = Counter(wargear), list[tuple[Kind, list[str]]]()
        counts = zip(self.sheet.kinds, self.sheet.counts_at(size), strict=True)
        for kind in sorted((k for k, n in counts for _ in range(n)), key=lambda k: k.is_leader):
            kept = Counter(kind.wargear) & pool
            pool -= kept
            hands.append((kind, list(kept.elements())))
        for name in pool.elements():
            max(hands, key=partial(self._need, name))[1].append(name)
        return [(kind.name, held) for kind, held in hands]

    def _need(self, wargear: str, hand: tuple[Kind, list[str]]) -> tuple[bool, bool, int]:
        kind, held = hand
        own = (swap for swap in self._swaps if kind.name in (swap.takers or [kind.name]))
        offers = [swap for swap in own if any(wargear in choice for choice in swap.choices)]
        lacked = self.sheet.weapons.keys() & set(kind.wargear) - set(held)
        has_swapped = any(not lacked.isdisjoint(swap.replaces) for swap in offers)
        return bool(offers), has_swapped, len(lacked)

    @cached_property
    def _other_wargear(self) -> set[str]:
        """What it may carry that has neither figures nor an effect."""
        picks = (
            o.get("replacement_choice") or [o.get("replacement", [])]
            for o in self.sheet.option_records
        )
        offered = (name for each in picks for pick in each for name in self.sheet.item_names(pick))
        known = (item["name"] for item in records.every("wargear"))
        named = (*offered, *known, *self.sheet.record.get("ability_ids", ()))
        return set(map(stem, named)) - _weapon_types(self.sheet.record["faction_id"]).keys()


def is_an_enhancement(name: str) -> bool:
    return stem(bare_name(name)) in _enhancements()


@cache
def _enhancements() -> set[str]:
    return {stem(bare_name(each["name"])) for each in records.every("enhancements")}


@cache
def _weapon_types(faction: str) -> dict[str, str]:
    weapons = records.of_faction("weapons", faction)
    return {stem(re.sub(" [-–] .*", "", weapon["name"])): weapon["type"] for weapon in weapons}
