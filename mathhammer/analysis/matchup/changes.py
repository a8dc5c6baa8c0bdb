"""Every single legal change to a list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.analysis.matchup.wargear import Rater, difference, list_price, rearmed
from mathhammer.analysis.twins import first_of_each
from mathhammer.data_version import oldest
from mathhammer.errors import InputError, quoted
from mathhammer.model.armies import Datasheet, Detachment, Enhancement
from mathhammer.model.effects import Role
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Force, Unit
from mathhammer.reading.importers.building import distinct
from mathhammer.reading.profiles.army import Army, finish_army
from mathhammer.reading.profiles.sizes import nearest_size
from mathhammer.reading.questions.matchups import Roster
from mathhammer.reading.questions.mustering import label_of, squad_of
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.rules.army.attachments import can_attach, joined, reassigned, why_not_attached
from mathhammer.rules.army.battle_sizes import can_take_together, excesses
from mathhammer.rules.army.detachments import in_detachments
from mathhammer.rules.army.enhancements import enhanced, unenhanced, why_not_enhanced
from mathhammer.rules.army.sharing import lent, with_army_rules

# Two units are of a kind if they agree in all of these.
_MARKS = frozenset(("battleline", "transport", "aircraft", "fortification", "titanic", "infantry"))
_BIG = frozenset(("monster", "vehicle"))
_LEAST = 0.6  # of the cost of the unit that it replaces, which a new one must have

Units = tuple[Unit, ...]


class Draft(NamedTuple):
    """A list with one change made. Its units have their army's rules, but not what others lend."""

    kind: str
    text: str
    units: Units
    about: tuple[str, ...] = ()  # the units and datasheets that it concerns

    @property
    def points(self) -> float:
        return float(sum(unit.points or 0 for unit in self.units))


class Workshop:
    """Makes changes to one list. Whatever is illegal in it already is only never made worse."""

    def __init__(self, roster: Roster, reader: Reader) -> None:
        self._reader, self._edition = reader, reader.edition
        self._catalogue = catalogue = reader.files.packs[reader.edition]
        factions = Counter(u.faction for u in roster.units if catalogue.lineage(u.faction))
        if not factions:
            raise InputError(
                "--improve needs a whole list of a known faction, with costs, and "
                f"{quoted(roster.name)} is not one. Give an exported list, or a profile file with "
                '"faction:" on its units.'
            )
        self._faction = factions.most_common(1)[0][0]
        self.limit = roster.battle_size or roster.points
        given = set(lent(r for unit in roster.units for m in unit.models for r in m.rules))
        self.units = tuple(
            replace(unit, army_rules=tuple(r for r in unit.army_rules if r not in given))
            for unit in roster.units
        )
        self._roster, self._forces = roster, dict[tuple[int, ...], tuple[Force, Sequence[Unit]]]()
        own = [unit for unit in self.units if unit.faction == self._faction]
        self._named = own[0].detachments
        self._detachments = self._found(self._named)
        sheets = filter(None, map(self._sheet, own))
        self._allegiances = Counter(word for sheet in sheets for word in sheet.faction_keywords)
        self._allegiances[self._faction] += 0
        heads = [unit for unit in self.units if not unit.leads]
        as_first = [self._without_surcharge(unit) for unit in self.units]
        firsts = first_of_each(
            [self._force(squad_of(u, as_first)) for u in as_first if not u.leads]
        )
        # What is true of one copy of a unit is true of the others.
        self._distinct = [
            unit for at in dict.fromkeys(firsts) for unit in squad_of(heads[at], self.units)
        ]

    def drafts(self, rater: Rater) -> list[Draft]:
        before = self._excesses(self.units)
        every = chain(
            self._wargear(rater),
            self._leaders(),
            self._enhancements(),
            self._other_detachments(),
            self._swaps(),
        )
        return [
            draft
            for draft in every
            if draft.points <= self.limit
            and self._can_form(draft.units)
            and not self._excesses(draft.units) - before
        ]

    def forces(self, units: Units) -> list[Force]:
        """Attaches the leaders. A unit that is as it was stays the same object."""
        heads = (unit for unit in units if not unit.leads and unit.points)
        return [self._force(squad_of(head, units)) for head in heads]

    def fielded(self, units: Units) -> Units:
        """Gives each unit what the others lend it."""
        rules = _army_rules(units)
        names = {unit.name: {rule.name for rule in unit.army_rules} for unit in units}
        without = {unit: {r.name for r in rules} - own for unit, own in names.items()}
        return with_army_rules(units, rules, without)

    def army(self, draft: Draft, source: str) -> Army:
        """Gives the changed list, to be saved."""
        units = finish_army([replace(u, options=()) for u in self.fielded(draft.units)], {}, [])
        rules, data = _army_rules(draft.units), oldest(unit.data for unit in units)
        name, size = self._roster.name, int(self.limit)
        return Army(name, self._edition, source, units, rules, data=data, limit=size)

    def _wargear(self, rater: Rater) -> Iterator[Draft]:
        spare = self.limit - self._roster.points
        for unit in self._distinct:
            sheet, carried = self._sheet(unit), self._enhancement(unit)
            if not sheet or (unit.enhancement and not carried):
                continue
            plain = unenhanced(carried, unit) if carried else unit
            for other in rearmed(plain, sheet.unit, spare, rater):
                new = enhanced(carried, other) if carried else other
                text = f"{unit.name}: {difference(plain, other, sheet)}"
                yield Draft("wargear", text, self._with({unit.name: new}), (unit.name,))

    def _leaders(self) -> Iterator[Draft]:
        """Yields each move of a leader. Any that it displaces takes its place or goes alone."""
        seen: set[frozenset[tuple[str, str | None]]] = set()
        hosts = [None, *(unit for unit in self.units if not unit.leads)]
        for leader, host in product(filter(can_attach, self._distinct), hosts):
            former = next((unit for unit in self.units if unit.name == leader.leads), None)
            if host in (leader, former) or (host and host not in self._distinct):
                continue
            moves = [[(leader, host)]]
            if host and why_not_attached(leader, host, self._fellows(host), self._edition):
                unlike = (
                    each for each in self._fellows(host) if each.datasheet != leader.datasheet
                )
                rivals = product(unlike, dict.fromkeys((former, None)))
                # Between two units that are alike, an exchange of leaders is no change.
                is_alike = former and (former.models, former.points) == (host.models, host.points)
                moves = [[(leader, host), own] for own in rivals if not (is_alike and own[1])]
            for move in moves:
                changed = {unit.name: reassigned(unit, to) for unit, to in move}
                pairs = frozenset((name, unit.leads) for name, unit in changed.items())
                if pairs not in seen and self._can_form(units := self._with(changed)):
                    seen.add(pairs)
                    said = (
                        f"{u.name} {f'joins {to.name}' if to else 'goes alone'}" for u, to in move
                    )
                    yield Draft("leader", ", and ".join(said), units, tuple(changed))

    def _enhancements(self) -> Iterator[Draft]:
        """Yields each enhancement that a unit could take, in place of any or of none."""
        offered = [each for detachment in self._detachments for each in detachment.enhancements]
        bearers = {u.name: (u, own) for u in self.units if (own := self._enhancement(u))}
        for unit, new in product(self._distinct, offered):
            own = self._enhancement(unit)
            plain = unenhanced(own, unit) if own else unit
            if unit.faction != self._faction or new == own or why_not_enhanced(new, plain):
                continue
            given = {unit.name: enhanced(new, plain)}
            if not self._does_something(new, unit.leads or unit.name, self._with(given)):
                continue
            takes = f"{unit.name} takes {new.name}"
            instead = f" in place of {own.name}" if own else ""
            ways = [(takes + instead, given)]
            for name, (other, lost) in bearers.items():
                if other is not unit:
                    said = f"{takes}{instead}, and {name} drops {lost.name}"
                    said = f"{takes} from {name}{instead}" if lost == new else said
                    ways.append((said, given | {name: unenhanced(lost, other)}))
            drafts = [
                Draft("enhancement", t, self._with(w), (unit.name, new.name)) for t, w in ways
            ]
            first, before = drafts[0], self._excesses(self.units)
            is_free = first.points <= self.limit and not self._excesses(first.units) - before
            yield from drafts[:1] if is_free and self._can_form(first.units) else drafts[1:]

    def _other_detachments(self) -> Iterator[Draft]:
        """Yields each detachment that could be added, or replace one or all of the list's."""
        own, catalogue = self._detachments, self._catalogue
        kept = dict.fromkeys((own, *(own[:at] + own[at + 1 :] for at in range(len(own))), ()))
        unknown = [name for name in self._named if not self._found([name])]
        for new in self._found(catalogue.detachments(self._faction)):
            if new in own or (new.chapter and new.chapter not in self._allegiances):
                continue
            able = [k for k in kept if can_take_together((*k, new), self._edition, self.limit)]
            able = [()] if unknown else able  # what it would cost to keep is not known
            for stay in (k for k in able if len(k) == len(able[0])):
                names = {each.name for d in (*stay, new) for each in d.enhancements}
                units, lost = [], []
                for unit in self.units:
                    if unit.enhancement and unit.enhancement not in names:
                        lost.append(unit.enhancement)
                        unit = unenhanced(self._enhancement(unit) or Enhancement(""), unit)
                    units.append(in_detachments(unit, (*stay, new)))
                gone = " and ".join([*(each.name for each in own if each not in stay), *unknown])
                text = f"{new.name} in place of {gone}" if gone else f"Add {new.name}"
                text += f", without {' or '.join(dict.fromkeys(lost))}" if lost else ""
                if self._allows_the_named_rules(tuple(units)):
                    yield Draft("detachment", text, tuple(units), ("detachment",))

    def _allows_the_named_rules(self, units: Units) -> bool:
        """Says whether the rules that the options name are still there after a change."""
        try:
            for force in self.forces(units) if self._reader.options.rule else ():
                self._reader.rules.in_play(force, Role.ATTACKER)
        except InputError:
            return False
        return True

    def _swaps(self) -> Iterator[Draft]:
        """Yields each swap for a unit of the same kind, as large as fits, in default wargear."""
        recruits = list(self._recruits())
        markups = {unit.name: self.markup(unit) for unit in self._distinct}
        repriced = {unit.name: self._repriced_without(unit) for unit in self._distinct}
        for old, sizes in product(self._distinct, recruits):
            if _kind(sizes[-1]) != _kind(old):
                continue
            cost, own, markup = old.points or 0, self._enhancement(old), markups[old.name]
            cheaper = repriced[old.name]
            spare = self.limit - sum(unit.points or 0 for unit in self._with(cheaper))
            sizes = [replace(each, points=self._price(each, markup)) for each in sizes]
            least = markup + _LEAST * (cost - markup - ((own and own.points) or 0))
            fitting = [each for each in sizes if least <= (each.points or 0) <= cost + spare]
            if not fitting or _kind(new := fitting[-1]) != _kind(old):
                continue
            if new.datasheet == old.datasheet:
                continue
            text = f"{_sized(new)} in place of {_sized(old, old.name)}"
            if own:
                dearer = (new.points or 0) + (own.points or 0) > cost + spare
                new = new if dearer or why_not_enhanced(own, new) else enhanced(own, new)
            if old.enhancement:
                text += f", {'keeping' if new.enhancement else 'without'} {old.enhancement}"
            changed = cheaper | {old.name: replace(new, leads=old.leads) if old.leads else new}
            changed |= {each.name: reassigned(each, new) for each in self._fellows(old)}
            yield Draft("unit", text, self._with(changed), (old.name, new.datasheet))

    def _recruits(self) -> Iterator[list[Unit]]:
        """Yields each datasheet that the army could take, at each of its sizes."""
        catalogue, faction = self._catalogue, self._faction
        main = max(self._allegiances, key=self._allegiances.__getitem__)
        listings = (each for shelf in catalogue.lineage(faction) for each in shelf.datasheets)
        rules, taken = _army_rules(self.units), {unit.name for unit in self.units}
        received = {rule.name for rule in lent(rules)}
        for name in dict.fromkeys(each.name for each in listings):
            sheet = catalogue.sheet_of(faction, name)
            if not sheet or sheet.unit.played_as:
                continue
            if not {main} <= set(sheet.faction_keywords) <= set(self._allegiances):
                continue
            lacked = set(catalogue.army_rules(faction)) - set(catalogue.army_rules(faction, sheet))
            without = {rule.name for rule in lacked} - received
            numbered = (f"{name} {n}" if n > 1 else name for n in range(1, len(taken) + 2))
            unit = replace(
                sheet.priced(1 + sum(each.datasheet == name for each in self.units)),
                name=next(each for each in numbered if each not in taken),
                faction=faction,
                army_rules=tuple(rule for rule in rules if rule.name not in without),
                detachments=tuple(each.name for each in self._detachments),
                options=(),
            )
            counts = [size.number for size in unit.sizes]
            sized = (nearest_size(unit, count) for count in counts or [unit.size])
            if priced := [replace(each, sizes=()) for each in sized if each.points]:
                yield priced

    def markup(self, unit: Unit) -> float:
        """Gives how much more the list pays for one of its units than the data says."""
        return max(0, round(self._paid_over(unit, 1 + self._copies(unit).index(unit))))

    def _paid_over(self, unit: Unit, copy: int = 1) -> float:
        """Gives how much more a unit costs than the data charges for that copy of it."""
        sheet, own = self._sheet(unit), self._enhancement(unit)
        if not sheet or not sheet.unit.points:
            return 0
        priced = sheet.priced(copy, is_ally=unit.faction != self._faction)
        return (unit.points or 0) - list_price(unit, priced) - ((own and own.points) or 0)

    def _copies(self, unit: Unit) -> list[Unit]:
        """Lists the units of its datasheet. Any may have the surcharge, so the dearest go last."""
        return sorted((u for u in self.units if u.datasheet == unit.datasheet), key=self._paid_over)

    def _without_surcharge(self, unit: Unit) -> Unit:
        """Takes off as much of a later copy's surcharge as the list really pays for it."""
        due = self._paid_over(unit) - self._paid_over(unit, 1 + self._copies(unit).index(unit))
        paid = min(due, self._paid_over(unit))
        return replace(unit, points=(unit.points or 0) - paid) if paid > 0 else unit

    def _repriced_without(self, leaver: Unit) -> dict[str, Unit]:
        """Gives the copy, if there is one, that moves up to a lower price once another has left."""
        copies = self._copies(leaver)
        return {
            unit.name: self._without_surcharge(unit)
            for copy, unit in enumerate(copies, 1)
            if copy > 1 + copies.index(leaver)
            and self._paid_over(unit, copy - 1) > self._paid_over(unit, copy)
        }

    def _price(self, new: Unit, markup: float) -> float:
        """Prices a newcomer with the leaver's markup or its twin's, so old prices buy nothing."""
        twins = (u for u in self.units if (u.datasheet, u.size) == (new.datasheet, new.size))
        return (new.points or 0) + max((markup, *map(self.markup, twins)))

    def _with(self, changed: Mapping[str, Unit]) -> Units:
        return tuple(changed.get(unit.name, unit) for unit in self.units)

    def _fellows(self, bodyguard: Unit) -> list[Unit]:
        return squad_of(bodyguard, self.units)[1:]

    def _force(self, squad: Sequence[Unit]) -> Force:
        if (key := tuple(map(id, squad))) not in self._forces:
            force = Force(label_of(squad[0], squad), (joined(squad, self._edition),))
            self._forces[key] = force, squad  # which is kept, so that no other takes its ids
        return self._forces[key][0]

    def _can_form(self, units: Units) -> bool:
        """Checks the attached units that have changed."""
        old = set(map(id, self.units))
        for head in units:
            _, *leaders = squad = squad_of(head, units)
            if leaders and not old.issuperset(map(id, squad)):
                for leader in leaders:
                    others = [each for each in leaders if each is not leader]
                    if head.leads or why_not_attached(leader, head, others, self._edition):
                        return False
        return True

    def _does_something(self, enhancement: Enhancement, head: str, units: Units) -> bool:
        """Says whether it is on. One that is off would seem to help, by making the list dearer."""
        squad = squad_of(next(unit for unit in units if unit.name == head), units)
        rules = self._reader.rules.in_play(self._force(squad), Role.ATTACKER).rules
        is_on = any(r.active and r.rule in enhancement.rules for r in rules)
        return is_on or bool(enhancement.weapons)

    def _excesses(self, units: Units) -> Counter[str]:
        return excesses(units, self._edition, self.limit, self._enhancement)

    def _enhancement(self, unit: Unit) -> Enhancement | None:
        own = (each for d in self._detachments for each in d.enhancements)
        return next((each for each in own if each.name == unit.enhancement), None)

    def _sheet(self, unit: Unit) -> Datasheet | None:
        return self._catalogue.sheet_of(unit.faction, unit.datasheet or unit.name)

    def _found(self, names: Iterable[str]) -> tuple[Detachment, ...]:
        return tuple(filter(None, (self._catalogue.detachment(self._faction, n) for n in names)))


def _army_rules(units: Units) -> tuple[Rule, ...]:
    return distinct(rule for unit in units for rule in unit.army_rules)


def _kind(unit: Unit) -> tuple[frozenset[str], bool, bool]:
    return unit.keywords & _MARKS, unit.is_character, bool(unit.keywords & _BIG)


def _sized(unit: Unit, name: str = "") -> str:
    name = name or unit.datasheet
    return f"{name} ({unit.size} models)" if unit.size > 1 else name
