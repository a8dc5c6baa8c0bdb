"""What the names under a unit stand for: its kinds of model, and its wargear."""

from collections.abc import Container

from mathhammer.model.armies import Wargear
from mathhammer.reading.importers.casualties import ARMED_WITH
from mathhammer.reading.matching import Fit, Matcher, stem, words
from mathhammer.reading.packs.catalogue import Catalogue
from mathhammer.reading.packs.index import Listing


class Names:
    """Knows the models and the wargear of one datasheet, and what that copy of it costs."""

    def __init__(self, listing: Listing, catalogue: Catalogue, copy: int, *, is_ally: bool) -> None:
        self.listing, self.catalogue, self.sheet = listing, catalogue, catalogue.sheet(listing)
        self.unit = unit = self.sheet.priced(copy, is_ally=is_ally)
        self.sizes = [size.number for size in unit.sizes] or [unit.size]
        # Of two weapons with one name, the name means the one that no drone or the like brings.
        brought = {weapon for gear in self.sheet.wargear for weapon in gear.weapons}
        weapons = sorted(self.sheet.weapons, key=lambda weapon: weapon not in brought)
        self._wargear = {stem(w.name): Wargear(w.name, (), (w,)) for w in weapons}
        for gear in self.sheet.wargear:
            printed = self._wargear.get(stem(gear.name), gear).weapons
            self._wargear[stem(gear.name)] = Wargear(gear.name, gear.rules, gear.weapons or printed)
        self._matcher = Matcher(self._wargear.values(), lambda gear: gear.name)

    def wargear(self, text: str) -> Wargear | None:
        """Finds wargear by the whole of its name."""
        found = self._wargear.get(stem(text))
        return found or next(iter(self._matcher.find(text, Fit.WHOLE).found), None)

    def renamed(self, text: str, listed: Container[Wargear | None]) -> Wargear | None:
        """Finds wargear, not otherwise listed, whose name has a word more or less, or a slip."""
        own, spare = words(text), [gear for gear in self._wargear.values() if gear not in listed]
        akin = [
            gear for gear in spare if own and (own < words(gear.name) or words(gear.name) < own)
        ]
        return akin[0] if len(akin) == 1 else Matcher(spare, lambda gear: gear.name).misspelt(text)

    def is_a_kind(self, text: str) -> bool:
        return any(words(kind.name) == words(text) for kind in self.unit.kinds)

    def could_be_a_model(self, text: str) -> bool:
        """Lists often name a model more fully than the datasheet does, or less so."""
        own = _title(text)
        known = [_title(self.unit.name), *(_title(kind.name) for kind in self.unit.kinds)]
        if self.sizes[-1] == 1:
            return own in known
        if own not in known and any(words(gear.name) < own for gear in self._wargear.values()):
            return False  # "Jakhal chainblades"
        return bool(own) and any(own <= name or name <= own for name in known)

    def kinds(self, text: str) -> tuple[int, ...]:
        """Returns the places of the kinds that a name fits best. Their wargear settles a tie."""
        own = _title(text)

        def likeness(name: str) -> tuple[bool, int, int]:
            shared, is_full = own & _title(name), bool(ARMED_WITH.search(name))
            unshared = len(_title(name) - own) if shared else 0
            return is_full and words(name) == words(text), len(shared), -unshared

        fits = [likeness(kind.name) for kind in self.unit.kinds]
        return tuple(at for at, fit in enumerate(fits) if fit == max(fits))


def _title(model: str) -> frozenset[str]:
    return words(ARMED_WITH.split(model)[0])
