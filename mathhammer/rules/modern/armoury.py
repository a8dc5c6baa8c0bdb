"""Settles which lines attack."""

from collections.abc import Callable

from mathhammer.model.units import Model
from mathhammer.rules.arms import Line, best_set
from mathhammer.rules.ledger import Ledger
from mathhammer.rules.modern import weapons
from mathhammer.rules.modern.book import Book
from mathhammer.rules.modern.clash import Clash


class Armoury:
    """Answers `choose_lines`. It is lent ways to try a line against the unhurt target."""

    def __init__(
        self,
        book: Book,
        ledger: Ledger,
        clash_of: Callable[[Line], Clash],
        damage_of: Callable[[Line], float],
    ) -> None:
        self._book, self._ledger = book, ledger
        self._clash_of, self._damage_of = clash_of, damage_of
        self._means: dict[Line, float] = {}
        self._throwers: set[int] = set()  # the units that have thrown their grenade

    def barred(self, line: Line) -> str | None:
        return weapons.barred(self._clash_of(line))

    def alternatives(self, model: Model, lines: list[Line]) -> list[list[Line]]:
        book = self._book
        if not any(weapons.is_thrown(book, line) for line in lines):
            return weapons.alternatives(book, model, lines)
        has_thrown = lines[0].unit in self._throwers
        if has_thrown or model.count > 1:
            self._ledger.note("Only one model of a unit throws a grenade.")
        offered = [line for line in lines if not (has_thrown and weapons.is_thrown(book, line))]
        best = best_set(weapons.alternatives(book, model, offered), self)
        self._throwers.update(line.unit for line in best if weapons.is_thrown(book, line))
        return [best]

    def mean_damage(self, line: Line) -> float:
        if line not in self._means:
            self._means[line] = self._damage_of(line)
        return self._means[line]
