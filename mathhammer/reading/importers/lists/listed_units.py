"""The lines under one unit of a text list, read as its models and what they carry."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.reading.importers.lists.attachments import is_a_link
from mathhammer.reading.importers.lists.fitting import Listed, ListedUnit, Squad
from mathhammer.reading.importers.lists.items import Names
from mathhammer.reading.importers.lists.outline import Entry
from mathhammer.reading.importers.lists.pasted import Line
from mathhammer.reading.notation import quantities

_COUNTED = re.compile(r"(?:(\d+)(?: ?x ?| )(?=\D))?(.*?)(?: x ?(\d+))?$", re.IGNORECASE)
_GROUP = re.compile(r"(?:^|, ?)(\d+) with ", re.IGNORECASE)  # "2 with Blastmaster, Knife"
_SEPARATOR = re.compile(r"(, ?| and | & )", re.IGNORECASE)
_COST = re.compile(r" ?[(\[]\+? ?\d+ ?\w*[)\]]")
_REMARK = re.compile(r" (?:[(\[]|[-<=/#]+ ?).*")
_LABEL = re.compile(r"([^:]{1,40}?) ?: ?(.*)")
_ENHANCEMENT = re.compile(
    r"e|enhancements?|upgrades?|verbesserung(?:en)?|optimisations?|am.liorations?|mejoras?|potenziament[oi]",
    re.I,
)
_WARLORD = re.compile(
    r"warlord|kriegsherr|seigneur de guerre|se.or de la guerra|signore della guerra", re.I
)
_MARK = re.compile(
    r"(?:marks? of |.*: ?)?(khorne|nurgle|slaanesh|tzeentch|chaos undivided)", re.IGNORECASE
)
_MOST_PARTS = 4  # that one name can be cut into by its own commas and "and"s


def listed_unit(entry: Entry, names: Names, counts_each_model: bool) -> ListedUnit:
    """The datasheet tells models from wargear, since indentation is often lost.

    New Recruit's plain text `counts_each_model`: "2x Shas'ui: 2x Missile pod" is four pods.
    """
    reader = _Reader(names, counts_each_model, ListedUnit(entry.name, entry.points, entry.count))
    reader.equip(entry.wargear, entry.line)
    for line, following in zip_longest(entry.lines, entry.lines[1:]):
        reader.read(line, following)
    return reader.unit


@dataclass(slots=True)
class _Reader:
    names: Names
    counts_each_model: bool
    unit: ListedUnit
    bearers: Squad | None = field(default=None)  # until a line names some, the whole unit

    def read(self, line: Line, following: Line | None) -> None:
        if is_a_link(line.text) or self._is_no_wargear(line.text, line):
            return
        label = _LABEL.fullmatch(line.text)
        if _GROUP.match(line.text):
            self.equip(line.text, line)
        elif label and label[1].lower() in ("weapons", "wargear"):
            self._carry(self._items(label[2], line))
        elif models := self._models(line, following):
            self.bearers, wargear = models
            self.unit.squads.append(self.bearers)
            self.equip(wargear, line)
        else:
            self._carry(self._items(line.text, line))

    def equip(self, text: str, line: Line) -> None:
        """From a run of wargear for all the bearers, in which "N with" starts a group of them."""
        shared, *groups = _GROUP.split(text)
        self._carry(self._for_each_or_all(self._items(shared, line)))
        for number, wargear in zip(groups[::2], groups[1::2], strict=True):
            items = [item._replace(is_each=True) for item in self._items(wargear, line)]
            group = Squad(self.bearers.name if self.bearers else "", _count(number), line, items)
            if self.bearers and group.number > self.bearers.number:
                raise InputError(f"more models have wargear than there are {group.name}.")
            if self.bearers:
                self.bearers.number -= group.number
            self.unit.squads.append(group)

    def _for_each_or_all(self, items: list[Listed]) -> list[Listed]:
        """A run gives each model's wargear if they could all have that, and else their totals."""
        weapons = [
            (name, i.number)
            for i in items
            if self.names.phases(name := self.names.wargear(i.name) or "")
        ]
        # On a line of models, a weapon without a number is one for each in any case.
        doubtful = [(name, n or 1) for name, n in weapons if n or not self.bearers]
        is_each = self.counts_each_model or (
            any(n is None for _, n in weapons)
            and all(self.names.could_all_have(*each) for each in doubtful)
        )
        if is_each or (self.bearers and all(n is None for _, n in weapons)):
            return [item._replace(is_each=True) for item in items]
        usual = {
            name
            for name, n in weapons
            if not n and self.bearers and self.names.could_all_have(name, 1)
        }
        return [item._replace(is_each=self.names.wargear(item.name) in usual) for item in items]

    def _models(self, line: Line, following: Line | None) -> tuple[Squad, str] | None:
        """The models that a line names, if it does, and the run of wargear after them."""
        head, colon, wargear = line.text.partition(":")
        number, name = _split_count(_COST.sub("", head))
        for text in (name, _REMARK.sub("", name)):
            if self.names.kind(text):
                # Where a model and its weapon share a name, the second line is the weapon.
                if (
                    self.bearers
                    and not colon
                    and self.names.wargear(text)
                    and self.names.kind(self.bearers.name) == self.names.kind(text)
                ):
                    return None
                return Squad(text, number or 1, line), wargear
        if not colon and all(
            self.names.wargear(item.name) for item in self._items(line.text, line)
        ):
            return None
        if not colon and (
            cuts := [
                m for m in re.finditer(" with ", name) if self._are_wargear(name[m.end() :], line)
            ]
        ):
            has_own_lines = (
                following
                and following.is_bulleted
                and self.names.wargear(_split_count(following.text)[1])
            )
            if not has_own_lines and self.names.could_be_a_model(name[: cuts[0].start()]):
                return Squad(name[: cuts[0].start()], number or 1, line), name[cuts[0].end() :]
        has_lines_under = following is not None and (
            _GROUP.match(following.text) or (following.is_bulleted and following.depth > line.depth)
        )
        is_squad = self.names.sizes[-1] > 1
        if self.names.could_be_a_model(name) or (
            is_squad and number and (colon or has_lines_under)
        ):
            return Squad(name, number or 1, line), wargear
        return None

    def _are_wargear(self, text: str, line: Line) -> bool:
        return any(self.names.wargear(item.name) for item in self._items(text, line)[:1])

    def _carry(self, items: list[Listed]) -> None:
        if self.bearers and not self.bearers.number:  # all are in groups, and the last has the rest
            self.unit.squads[-1].items += items
        else:
            (self.bearers or self.unit).items += items

    def _items(self, text: str, line: Line) -> list[Listed]:
        """Cut at commas and at "and", except where the datasheet has them inside a name."""
        parts, items = _SEPARATOR.split(text), []
        while parts:
            runs = (
                "".join(parts[:end]).strip()
                for end in range(min(len(parts), 2 * _MOST_PARTS - 1), 0, -2)
            )
            known = (
                (run, name)
                for run in runs
                for name in (run, _REMARK.sub("", run))
                if self._is_whole(name, run)
            )
            # What is unknown runs to the next comma, so as to be reported in one piece.
            run, name = next(known, None) or ("".join(parts).split(",")[0].strip(),) * 2
            parts = parts[len(_SEPARATOR.split(run)) + 1 :]
            if name and not self._is_no_wargear(name, line):
                number, name = _split_count(_COST.sub("", name))
                items.append(Listed(name, number, line))
        return items

    def _is_whole(self, name: str, run: str) -> bool:
        """A remark may follow it, but no further wargear."""
        bare = _split_count(_COST.sub("", name))[1]
        if _SEPARATOR.search(run) and name != run:
            return False
        return self.names.wargear(bare, loosely=not _SEPARATOR.search(bare)) is not None

    def _is_no_wargear(self, text: str, line: Line) -> bool:
        """Takes note of an enhancement or a mark. Being the warlord changes no roll."""
        label = _LABEL.fullmatch(text)
        if label and _ENHANCEMENT.fullmatch(label[1]):
            enhancement = Listed(_COST.sub("", label[2]), None, line)
            self.unit.enhancements += [enhancement] * (enhancement not in self.unit.enhancements)
        elif mark := _MARK.fullmatch(text):
            self.unit.keywords.append(mark[1])
        else:
            return bool(_WARLORD.fullmatch(_REMARK.sub("", text)))
        return True


def _split_count(text: str) -> tuple[int | None, str]:
    before, name, after = _COUNTED.findall(text.strip())[0]
    return (_count(before or after) if before or after else None), name


def _count(text: str) -> int:
    return quantities.whole(text, 1, limits.MODELS)
