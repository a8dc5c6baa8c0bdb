"""What the names under a unit stand for: its models, its wargear or an enhancement."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, partial

from mathhammer.model.armies import Wargear
from mathhammer.model.loadouts import Item, names_in
from mathhammer.model.units import Model, Option, Weapon
from mathhammer.reading.matching import Fit, Matcher, bare_name, stem, words
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.packs.index import Listing
from mathhammer.reading.profiles.sizes import nearest_size, resized


class Names:
    """Knows the models and the wargear of one datasheet."""

    def __init__(self, listing: Listing, catalogue: Catalogue) -> None:
        self.listing, self.catalogue, self.sheet = listing, catalogue, catalogue.sheet(listing)
        self.unit = unit = self.sheet.unit
        self.sizes = [sum(m.count for m in size.models) for size in unit.sizes] or [unit.size]
        self._most = unit.sizes[-1].models if unit.sizes else unit.models
        every = (*(Wargear(w.name, (), (w,)) for w in self.sheet.weapons), *self.sheet.wargear)
        self._wargear = {stem(gear.name): gear for gear in every}
        self._matcher = Matcher(self._wargear.values(), lambda gear: gear.name)

    def wargear(self, text: str, *, loosely: bool = True) -> str | None:
        """Returns the datasheet's name for it, if the spelling is the same or nearly so."""
        found = self._matcher.find(text.removesuffix(" (Aura)"), Fit.WHOLE).found
        if not found and loosely and not self.kind(text):
            near = self._matcher.misspelt(text)
            found = [near] if near and stem(text) not in self._faction_weapons else []
        return found[0].name if found else None

    def items(self, wargear: str) -> tuple[Item, ...]:
        gear = self._wargear.get(stem(wargear), Wargear(wargear))
        return (*gear.weapons, *gear.rules)

    def kind(self, text: str) -> str | None:
        """Returns the kind of model with that very name."""
        return next(
            (kind.name for kind in self.unit.kinds if words(kind.name) == words(text)), None
        )

    def could_be_a_model(self, text: str) -> bool:
        """Lists often name a model more fully than the datasheet does, or less so."""
        if self.kind(text) or words(text) == words(self.unit.name):
            return True
        known, own = (self.unit.name, *(kind.name for kind in self.unit.kinds)), words(text)
        is_akin = any(own <= words(name) or words(name) <= own for name in known)
        return self.sizes[-1] > 1 and bool(own) and is_akin

    def nearest_kind(self, text: str) -> Model:
        def likeness(kind: Model) -> tuple[int, int, int]:
            own = words(kind.name)
            return len(own & words(text)), -len(own - words(text)), kind.count

        return max(self._most, key=likeness)

    def models_at(self, size: int) -> list[Model]:
        """Returns an entry for each model of a unit of that size."""
        unit = nearest_size(self.unit, size)
        fewest = unit.size - max(model.count for model in unit.models)
        models = resized(unit, max(size, fewest)).models
        return [model for model in models for _ in range(model.count)][-size:]

    def renamed(self, text: str, model: str, held: Iterable[str]) -> str | None:
        """Returns the weapon that an unknown name must stand for, if its name has only changed."""
        held, own = set(held), words(text)
        spare = [weapon.name for weapon in self.sheet.weapons if weapon.name not in held]
        akin = [name for name in spare if own and (own < words(name) or words(name) < own)]
        if len(akin) == 1:
            return akin[0]
        kind = self._faction_weapons.get(stem(text))
        if kind is None or any(kind in self.phases(name) for name in held):
            return None
        usual = names_in(self.nearest_kind(model))
        lacked = [name for name in spare if name in usual and kind in self.phases(name)]
        return lacked[0] if len(lacked) == 1 else None

    def phases(self, wargear: str) -> set[str]:
        weapons = (item for item in self.items(wargear) if isinstance(item, Weapon))
        return {"melee" if p.melee else "ranged" for weapon in weapons for p in weapon.profiles}

    def could_all_have(self, wargear: str, copies: int) -> bool:
        """Whether each of its rank and file could have so many."""
        usual = max(self._most, key=lambda kind: kind.count)
        free = (o for o in self._options(usual) if not o.up_to and not o.per and not o.limits)
        offered = (max(names_in(c).count(wargear) for c in option.choices) for option in free)
        return copies <= names_in(usual).count(wargear) + sum(offered)

    def shared_out(self, wargear: Iterable[str], size: int) -> list[tuple[str, list[str]]]:
        """Returns each model's name and wargear, from that of the whole unit.

        Models keep what they come with, as far as it goes round. The rest goes to those that
        could take it in place of something that they then lack.
        """
        pool, hands = Counter(wargear), list[tuple[Model, list[str]]]()
        for kind in self.models_at(size):
            kept = Counter(names_in(kind)) & pool
            pool -= kept
            hands.append((kind, list(kept.elements())))
        for name in pool.elements():
            max(hands, key=partial(self._need, name))[1].append(name)
        return [(kind.name, held) for kind, held in hands]

    def _need(self, wargear: str, hand: tuple[Model, list[str]]) -> tuple[bool, bool, int]:
        kind, held = hand
        names = {item.name for item in self.items(wargear)}
        offers = [o for o in self._options(kind) if any(names & {*names_in(c)} for c in o.choices)]
        lacked = {weapon.name for weapon in kind.weapons} - set(held)
        has_swapped = any(not lacked.isdisjoint(option.replaces) for option in offers)
        return bool(offers), has_swapped, len(lacked)

    def _options(self, kind: Model) -> list[Option]:
        return [option for option in self.unit.options if kind.name in option.takers]

    @cached_property
    def _faction_weapons(self) -> dict[str, str]:
        """Maps every weapon of the faction to its phase. It is read only for an unknown name."""
        shelves = self.catalogue.lineage(self.listing.home)
        sheets = (self.catalogue.sheet(each) for shelf in shelves for each in shelf.datasheets)
        return {
            stem(bare_name(weapon.name)): "melee" if weapon.profiles[0].melee else "ranged"
            for sheet in sheets
            for weapon in sheet.weapons
        }
