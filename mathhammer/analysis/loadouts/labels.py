"""What to call a loadout: the unit as it was typed, with the wargear that picks this loadout."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from mathhammer.analysis.loadouts.company import with_parentheses
from mathhammer.analysis.loadouts.enumeration import Likeness
from mathhammer.errors import InputError
from mathhammer.model.loadouts import names_in
from mathhammer.model.units import Force, Model
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.sides import Finder
from mathhammer.reading.questions.wargear import Wish, plain_name
from mathhammer.reading.sources import DATASHEET


class Labeller:
    """A label names the new wargear, and then only as much as it takes to be read back rightly."""

    def __init__(self, typed: Sequence[Reference], finder: Finder, likeness: Likeness) -> None:
        self._finder, self._likeness = finder, likeness
        self._names = [self._shortest(reference) for reference in typed]
        self._written = finder.force(typed).models
        self._parts: dict[str, int] = {}  # by a model's name, the part of the sum that it is in
        for at, part in enumerate(finder.parts(typed)):
            names = (model.name for unit in (part.unit, *part.leaders) for model in unit.models)
            self._parts = dict.fromkeys(names, at) | self._parts

    def label(self, force: Force) -> str:
        said = [
            (at, wish)
            for at, wish in self._facts(force.models, ())
            if not wish.model and (wish.number or 0) > self._count(self._written, at, wish)
        ]
        while True:
            label = self._spelled(said)
            try:
                read = self._finder.force(read_references(label, "unit"))
            except InputError:  # as for a unit that has lost models, whose counts are of the rest
                return label
            facts = self._facts(force.models, read.models)
            wrong = [(at, w) for at, w in facts if self._count(read.models, at, w) != w.number]
            if self._likeness.of(read) == self._likeness.of(force) or not wrong or wrong[0] in said:
                return label
            said.append(wrong[0])

    def _shortest(self, reference: Reference) -> str:
        """Drops "datasheet:" from a name, if it means the same without."""
        short = re.sub(DATASHEET, "", reference.typed, flags=re.IGNORECASE)
        with suppress(InputError):
            if self._finder.force(read_references(short, "unit")) == self._finder.force(
                [reference]
            ):
                return short
        return reference.typed

    def _facts(
        self, models: Sequence[Model], others: Sequence[Model]
    ) -> Iterator[tuple[int, Wish]]:
        """Yields how many there are of each item, the commonest first, and then who has what.

        `others` are the models of another loadout, which the facts must tell from this one.
        """
        items = {
            (self._parts[model.name], Wish(None, (plain_name(name),))): None
            for model in (*models, *self._written, *others)
            for name in names_in(model)
        }
        counted = [(at, replace(wish, number=self._count(models, at, wish))) for at, wish in items]
        yield from sorted(counted, key=lambda fact: (-(fact[1].number or 0), fact[1].items))
        for is_short in (True, False):
            for model in (*models, *others):
                usual = next(each for each in self._written if each.name == model.name)
                held = Counter(names_in(model))
                own = held - Counter(names_in(usual)) if is_short else held
                wish = Wish(None, tuple(map(plain_name, own.elements())), plain_name(model.name))
                if own:
                    at = self._parts[model.name]
                    yield at, replace(wish, number=self._count(models, at, wish))

    def _count(self, models: Iterable[Model], part: int, wish: Wish) -> int:
        own = (model for model in models if self._parts[model.name] == part)
        return sum(model.count * wish.met_by(model.name, names_in(model)) for model in own)

    def _spelled(self, said: Sequence[tuple[int, Wish]]) -> str:
        texts = []
        for part, typed in enumerate(self._names):
            wargear = ", ".join(str(wish) for at, wish in said if at == part)
            texts.append(with_parentheses(typed, wargear, self._finder) if wargear else typed)
        return " + ".join(texts)


def carried_by(models: Iterable[Model]) -> Counter[str]:
    carried: Counter[str] = Counter()
    for model in models:
        for weapon in model.weapons:
            carried[weapon.name] += model.count * weapon.count
    return carried
