"""Reads the lines under one unit of a text list as names and counts of models and wargear."""

import re
from collections import Counter

from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.reading.importers.casualties import ARMED_WITH
from mathhammer.reading.importers.lists.attachments import is_a_link
from mathhammer.reading.importers.lists.fitting import Counting, Listed, ListedUnit, Squad
from mathhammer.reading.importers.lists.names import Names
from mathhammer.reading.importers.lists.outline import Entry
from mathhammer.reading.importers.lists.pasted import Line
from mathhammer.reading.matching import words
from mathhammer.reading.notation import quantities

_COUNTED = re.compile(r"(?:(\d+)(?:x ?| x ))?(.*?)(?: x ?(\d+))?", re.IGNORECASE)
_SEVERAL = re.compile(r"(\d+|two|three|four) (\D.*)", re.IGNORECASE)  # "Two magma cutters"
_GROUP = re.compile(r"(?:^|, ?)(\d+) with ", re.IGNORECASE)  # "2 with Blastmaster, Knife"
# New Recruit can run two names together: "Recon droneDrone burst cannon".
_COMMA = re.compile(r"(?: ?, ?|(?<=[a-z]{3})(?=[A-Z][a-z']))(?![^()]{0,200}\))")
_AND = re.compile(r" (?:and|&) ", re.IGNORECASE)
_COST = re.compile(r" ?[(\[]\+? ?\d+ ?\w*[)\]]")
_REMARK = re.compile(r" (?:[(\[]|[-<=/#]+ ?).*")
_LABEL = re.compile(
    r"(?:(?P<enhancement>e|enhancements?|upgrades?|verbesserung(?:en)?|optimisations?"
    r"|am.liorations?|mejoras?|potenziament[oi])|weapons|wargear) ?: ?(?P<text>.*)",
    re.IGNORECASE,
)
_WARLORD = re.compile(
    r"warlord|kriegsherr|seigneur de guerre|se.or de la guerra|signore della guerra", re.I
)
_MARK = re.compile(
    r"(?:marks? of |.*: ?)?(khorne|nurgle|slaanesh|tzeentch|chaos undivided)", re.IGNORECASE
)
_LONGEST = 200  # characters, of a name or of a few that "and" joins


def listed_unit(entry: Entry, names: Names, run: Counting) -> ListedUnit:
    """The datasheet tells models from wargear, since indentation is often lost.

    `run` is how this layout counts the wargear that follows a colon.
    """
    unit = ListedUnit(entry.name, entry.points, entry.count)
    reader = _Reader(names, run, unit, unit)
    reader.equip(entry.wargear, entry.line)
    for at, line in enumerate(entry.lines):
        reader.read(line, entry.lines[at + 1 : at + 9])
    unit.items = _without_labels(unit.items)
    for squad in unit.squads:
        squad.items = _without_labels(squad.items)
    return unit


class _Reader(Struct):
    names: Names
    run: Counting
    unit: ListedUnit
    holder: ListedUnit | Squad  # of the wargear on the lines that follow
    squad: Squad | None = None  # that the last line of models named

    def read(self, line: Line, below: list[Line]) -> None:
        label = _LABEL.fullmatch(line.text)
        if is_a_link(line.text) or self._is_noted(line.text, line) or _sums_up(line, below):
            return
        if label or _GROUP.match(line.text):
            self.equip(label["text"] if label else line.text, line)
        elif self._names_models(line, below[0] if below else None):
            head, _, wargear = line.text.partition(":")
            number, name = _split_count(_COST.sub("", head), bare_too=True)
            self.holder = self.squad = Squad(name, number or 1, named=self._in_name(name, line))
            self.unit.squads.append(self.squad)
            self.equip(wargear, line)
        else:
            is_in_a_group = self.holder is not self.unit and self.holder is not self.squad
            counting = Counting.RUN if is_in_a_group else Counting.TOTAL
            self.holder.items += self._items(line.text, line, counting)

    def equip(self, text: str, line: Line) -> None:
        """Reads a run of wargear, in which "N with" starts a group of the models."""
        shared, *groups = _GROUP.split(text.strip())
        self.holder.items += self._items(shared, line, self.run)
        for number, wargear in zip(groups[::2], groups[1::2], strict=True):
            self.holder = group = Squad(
                "", _count(number), self._items(wargear, line, Counting.EACH)
            )
            self.unit.squads.append(group)
            if self.squad:
                group.name, group.named = self.squad.name, self.squad.named
                self.squad.number -= group.number
                if self.squad.number < 0:
                    raise InputError(f"more models have wargear than there are {group.name}.")

    def _names_models(self, line: Line, following: Line | None) -> bool:
        head, colon, _ = line.text.partition(":")
        number, name = _split_count(_COST.sub("", head), bare_too=True)
        under, squad, bare = following.text if following else "", self.squad, _REMARK.sub("", name)
        heads_groups = _GROUP.match(under) and not (
            self.holder is not squad and squad and squad.number
        )
        if number and (colon or heads_groups):
            return True
        if self.names.wargear(name) or (self.names.wargear(bare) and not colon):
            # Where a model and its weapon share a name, the second line is the weapon.
            return self.names.is_a_kind(bare) and not (squad and words(squad.name) == words(bare))
        if self.names.could_be_a_model(name):
            return True
        is_deeper = following and following.is_bulleted and following.depth > line.depth
        is_spelt_out = _AND.search(name) and words(name) > words(_split_count(under)[1]) > set()
        is_a_label = (number or _AND.search(name)) and not _split_count(head)[0]
        return self.names.sizes[-1] > 1 and bool(is_deeper or is_spelt_out) and not is_a_label

    def _in_name(self, name: str, line: Line) -> list[Listed]:
        """Reads the wargear in a name such as "Boy w/ slugga" or "Guard (Blade & Shield)"."""
        cuts = [*(cut.span() for cut in ARMED_WITH.finditer(name)), (len(name), len(name))][:9]
        kinds = (start for start, _ in cuts if self.names.is_a_kind(name[:start]))
        kind = max(kinds, key=lambda start: len(words(name[:start])), default=0)
        for start, end in cuts:
            rest = name[end:].removesuffix(")" if "(" in name[start:end] else "")
            items = self._items(rest, line, Counting.EACH) if start >= kind else []
            if any(item.wargear for item in items) and " with " not in items[0].name:
                return items
        return []

    def _items(self, text: str, line: Line, counting: Counting) -> list[Listed]:
        """Cuts at commas, except where the datasheet has them inside a name."""
        parts, items = [part.strip() for part in _COMMA.split(_COST.sub("", text))], []
        while parts:
            runs = ((n, ", ".join(parts[:n])) for n in range(min(len(parts), 3), 1, -1))
            whole = (n for n, run in runs for own in (run, *_AND.split(run)) if self._spans(own))
            end = next(whole, 1)
            piece, parts = ", ".join(parts[:end]), parts[end:]
            if piece and not self._is_noted(piece, line):
                items += self._piece(Listed(piece, line=line, counting=counting), line)
        return items

    def _piece(self, item: Listed, line: Line) -> list[Listed]:
        """Reads one name, or an option's label: "Two cannons", "Cannon and claws (Cannon)"."""
        number, name = _split_count(item.name)
        whole = item._replace(name=name, wargear=self.names.wargear(name)).times(number)
        if whole.wargear or len(name) > _LONGEST:
            return [whole]
        halves = [(item.name[: m.start()], item.name[m.end() :]) for m in _AND.finditer(item.name)]
        pairs = [pair for pair in halves if all(map(self._known, pair))]
        head, _, inner = name.removesuffix(")").partition(" (")
        contents = self._items(inner, line, item.counting) if inner and not pairs else []
        if any(own.wargear for own in contents):
            outer = self.names.wargear(head)
            is_kept = outer and all(own.wargear != outer for own in contents)
            label = [whole._replace(name=head, wargear=outer)] if is_kept else []
            return label + [own.times(whole.number) for own in contents]
        if not pairs and (bare := _REMARK.sub("", item.name)) != item.name:
            return self._piece(item._replace(name=bare), line)
        part = item._replace(label=item.label or (line.number, name))
        pairs += (pair for side in (0, 1) for pair in halves if self._known(pair[side]))
        if pairs:
            return [own for half in pairs[0] for own in self._piece(part._replace(name=half), line)]
        several, name = _split_count(name, bare_too=True)
        if several:
            return self._piece(part._replace(name=name).times(number).times(several), line)
        return [] if self.names.is_a_kind(name) or words(name) == words(self.unit.name) else [whole]

    def _spans(self, text: str) -> bool:
        return "," in text and self._known(text)

    def _known(self, text: str) -> bool:
        return self.names.wargear(_split_count(text, bare_too=True)[1]) is not None

    def _is_noted(self, text: str, line: Line) -> bool:
        """Takes note of an enhancement or a mark. Being the warlord changes no roll."""
        if (label := _LABEL.fullmatch(text)) and label["enhancement"]:
            self.unit.enhancements.append(Listed(_COST.sub("", label["text"]), line=line))
        elif mark := _MARK.fullmatch(text):
            self.unit.keywords.append(mark[1])
        else:
            return bool(_WARLORD.fullmatch(_REMARK.sub("", text)))
        return True


def _sums_up(line: Line, below: list[Line]) -> bool:
    """Whether it only heads the models below, as "1 mauler chainblade, 7 chainblades" does."""
    parts = [_SEVERAL.fullmatch(part) for part in re.sub(r"^\w: ", "", line.text).split(", ")]
    named = words(" ".join(each.text for each in below)) if parts[1:] else set()
    return not _GROUP.match(line.text) and all(p and words(p[2]) <= named for p in parts)


def _without_labels(items: list[Listed]) -> list[Listed]:
    """Drops an option's label where its contents follow, since it is not one more item."""
    kept, later = [], Counter[object]()
    for item in reversed(items):
        if not item.label:
            later[item.wargear] += item.number or 1
        parts = (own for own in items if own.label == item.label and own.wargear)
        follow = [later[own.wargear] >= (own.number or 1) for own in parts] if item.label else []
        if not (follow and all(follow)):
            kept.append(item)
    return kept[::-1]


def _split_count(text: str, *, bare_too: bool = False) -> tuple[int | None, str]:
    """Reads "2x Name" and "Name x2" and, if `bare_too`, "2 Names" and "Two Names"."""
    match = _COUNTED.fullmatch(text.strip())
    before, name, after = match.groups() if match else ("", text, "")
    if bare_too and not (before or after) and (several := _SEVERAL.fullmatch(name)):
        before, name = several.groups()
    return (_count(before or after) if before or after else None), name


def _count(text: str) -> int:
    return quantities.NUMBERS.get(text.lower()) or quantities.whole(text, 1, limits.MODELS)
