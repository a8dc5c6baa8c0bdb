"""Wounds and models that a unit loses and regains, in the order that brackets take casualties."""

from collections.abc import Sequence

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition, Family
from mathhammer.model.games import Left
from mathhammer.model.units import Force, Unit
from mathhammer.reading.notation.changes import Changes, falls_last
from mathhammer.rules.army.attachments import joined
from mathhammer.rules.army.switching import Switches, switched
from mathhammer.rules.modern.bodies import with_own_wounds


class Losses:
    """Keeps count for a `squad`: a whole unit, and then its leaders.

    Bodyguards fall before characters, and a hurt model before its fellows. What is regained comes
    back in the reverse order. `left` is cut down to what the units can have.
    """

    def __init__(
        self, squad: Sequence[Unit], left: Sequence[Left | None], edition: Edition
    ) -> None:
        self._squad, self._edition = squad, edition
        self._full = wounds_of_each_model(squad, edition)
        self._left = [Left(unit.size) for unit in squad]
        self._places: Sequence[int] = range(len(squad))
        for at, own in enumerate(left):
            if own:
                self._set(at, min(own.models, squad[at].size), own.wounds)

    def of_one(self, at: int) -> "Losses":
        """Counts later losses against one unit of the squad, since a leader's wounds are its
        own."""
        self._places = [at]
        return self

    @property
    def left(self) -> list[Left | None]:
        """Returns what is left of each unit, or None for a unit that is whole."""
        pairs = zip(self._squad, self._left, strict=True)
        return [None if own == Left(unit.size) else own for unit, own in pairs]

    @property
    def models(self) -> int:
        return sum(self._left[at].models for at in self._places)

    def full_wounds(self, at: int) -> int:
        """Gives the Wounds of the model of one unit that would fall next."""
        return self._full[at][-self._left[at].models]

    def standing(self) -> list[Unit]:
        def as_left(unit: Unit, left: Left) -> Unit:
            counts = {"models": left.models} | ({"wounds": left.wounds} if left.wounds else {})
            changes = Changes(self._edition, counts=counts, is_dead=not left.models)
            return changes.applied_to([unit])[0]

        pairs = zip(self._squad, self.left, strict=True)
        return [as_left(unit, left) if left else unit for unit, left in pairs]

    def lose_wounds(self, count: int) -> None:
        while count and self.models:
            at = self._next_to_fall()
            models, wounds = self._left[at].models, self._left[at].wounds or self.full_wounds(at)
            lost = min(count, wounds)
            self._set(at, models - (lost == wounds), wounds - lost)
            count -= lost

    def lose_models(self, count: int) -> None:
        for _ in range(min(count, self.models)):
            at = self._next_to_fall()
            self._set(at, self._left[at].models - 1, None)

    def regain_wounds(self, count: int) -> None:
        returning = self._returning()
        for _ in range(count):
            if hurt := [at for at in returning if self._left[at].wounds]:
                models, wounds = self._left[hurt[0]]
                self._set(hurt[0], models, (wounds or 0) + 1)
            elif short := [at for at in returning if self.left[at]]:
                self._set(short[0], self._left[short[0]].models + 1, 1)
            else:
                return

    def regain_models(self, count: int) -> None:
        for at in self._returning():
            models, wounds = self._left[at]
            back = min(count, self._squad[at].size - models)
            self._set(at, models + back, wounds)
            count -= back

    def leave(self, models: int | None, wounds: int | None) -> None:
        """Does what "6 models left" and "3 wounds left" say. Either may be left unsaid."""
        if models is not None:
            if models > (size := sum(self._squad[at].size for at in self._places)):
                name = self._squad[self._places[0]].name
                raise InputError(
                    f"{name} began with {size}, so it cannot have {models} models left."
                )
            self.lose_models(max(0, self.models - models))
            self.regain_models(models - self.models)
            for at in self._places:  # a leader that was picked off comes back last
                if self.models < models and not self._left[at].models:
                    self._set(at, min(models - self.models, self._squad[at].size), None)
        if wounds is not None:
            self.regain_models(not self.models)
            at = self._next_to_fall()
            if wounds > (full := self.full_wounds(at)):
                name = self._squad[at].name
                raise InputError(
                    f"a model of {name} has {full} wounds, so it cannot have {wounds} left."
                )
            self._set(at, self._left[at].models, wounds)

    def _next_to_fall(self) -> int:
        standing = (at for at in self._places if self._left[at].models)
        return min(standing, key=lambda at: (at > 0, self._left[at].wounds is None))

    def _returning(self) -> list[int]:
        """A leader that was picked off while its bodyguard stood does not come back with that."""
        is_guarded = self._places[0] == 0 and self._left[0].models > 0
        return [at for at in reversed(self._places) if self._left[at].models or not is_guarded]

    def _set(self, at: int, models: int, wounds: int | None) -> None:
        is_hurt = models and wounds and wounds < self._full[at][-models]
        self._left[at] = Left(models, wounds if is_hurt else None)


def wounds_of_each_model(squad: Sequence[Unit], edition: Edition) -> list[list[int]]:
    """Gives each model's Wounds in the order of casualties, with what its rules add to them."""
    force = Force("", (joined(squad, edition),))
    if edition.family is Family.MODERN:
        force = with_own_wounds(switched(force, Switches([()])))
    kinds, full = iter(force.models), []
    for unit in squad:
        own = sorted((next(kinds) for _ in unit.models), key=lambda m: falls_last(m, edition))
        full.append([m.hull_points or m.wounds for m in own for _ in range(m.count)])
    return full
