"""A joint distribution of counters: an array with one axis for each."""

from collections.abc import Collection, Iterable, Mapping
from math import prod

import numpy as np
from msgspec import Struct

from mathhammer.engines.exact import budget
from mathhammer.plan import Counter, Floats

_TAIL = 1e-15  # this much chance may be cut from either end of an axis
_ZERO = range(1)


class Joint(Struct, frozen=True, eq=False, gc=False):
    axes: Mapping[Counter, range]  # in the array's order: the values along each axis
    mass: Floats

    @classmethod
    def shaped(cls, axes: Mapping[Counter, range], numbers: Floats) -> "Joint":
        return cls(axes, numbers.reshape(list(map(len, axes.values()))))

    def renamed(self, old: Counter, new: Counter) -> "Joint":
        return Joint({new if c == old else c: values for c, values in self.axes.items()}, self.mass)

    def values(self, counter: Counter | None) -> range:
        """A counter without an axis is 0."""
        return _ZERO if counter is None else self.axes.get(counter, _ZERO)

    def keeping(self, wanted: Collection[Counter]) -> "Joint":
        """Sum over every other counter."""
        gone = [at for at, counter in enumerate(self.axes) if counter not in wanted]
        if not gone:
            return self
        axes = {counter: values for counter, values in self.axes.items() if counter in wanted}
        return Joint(axes, np.add.reduce(self.mass, tuple(gone)))

    def arranged(self, order: Iterable[Counter]) -> "Joint":
        """Gives it exactly these axes, in this order. Missing ones are added."""
        axes = {counter: self.axes.get(counter, _ZERO) for counter in order}
        have, mass = list(self.axes), self.mass
        if len(axes) > len(have):
            have += [counter for counter in axes if counter not in self.axes]
            mass = mass.reshape(mass.shape + (1,) * (len(have) - mass.ndim))
        return Joint(axes, mass.transpose(list(map(have.index, axes))))

    def within(self, counter: Counter, values: range) -> "Joint":
        """Keeps only the part where `counter` has one of `values`, which must lie on its axis."""
        had = self.axes[counter]
        if values == had:
            return self
        part = slice(values.start - had.start, values.stop - had.start)
        before = (slice(None),) * list(self.axes).index(counter)
        return Joint({**self.axes, counter: values}, self.mass[(*before, part)])

    def halves(self, counter: Counter) -> tuple["Joint", "Joint"]:
        values = self.axes[counter]
        middle = len(values) // 2
        return self.within(counter, values[:middle]), self.within(counter, values[middle:])

    def trimmed(self, *counters: Counter | None) -> "Joint":
        """Drops the values at the ends of these axes that all but never occur."""
        joint = self
        for counter in counters:
            if counter is not None and len(values := joint.values(counter)) > 1:
                chances = joint.keeping((counter,)).mass
                if chances[0] < _TAIL or chances[-1] < _TAIL:
                    low = min(int(chances.cumsum().searchsorted(_TAIL)), len(values) - 1)
                    high = len(values) - int(chances[::-1].cumsum().searchsorted(_TAIL))
                    joint = joint.within(counter, values[low : max(high, low + 1)])
        return joint

    def shifted(self, counter: Counter, by: Counter, factor: int, *, keep: bool) -> "Joint":
        """Does `counter += factor * by`. The axis of `by` is summed over unless it is kept."""
        others = [other for other in self.axes if other not in (counter, by)]
        table = self.arranged((by, counter, *others))
        axes, mass = table.axes, table.mass
        shifts = [factor * value for value in axes[by]]
        lowest, width = min(shifts), len(axes[counter])
        values = range(axes[counter].start + lowest, axes[counter].stop + max(shifts))
        moved = np.zeros((len(shifts) if keep else 1, len(values), *mass.shape[2:]))
        for at, shift in enumerate(shifts):
            moved[at if keep else 0, shift - lowest : shift - lowest + width] += mass[at]
        axes = {**axes, counter: values}
        joint = Joint(axes, moved) if keep else Joint(_without(axes, by), moved[0])
        # Spending never takes more than there is, so negative values hold no chance.
        return joint.within(counter, range(max(values.start, 0), max(values.stop, 1)))

    def times(self, other: "Joint", keeping: Collection[Counter]) -> "Joint":
        """Multiplies the two, and sums over the counters that are not kept."""
        shared = [counter for counter in self.axes if counter in other.axes]
        needed = {*keeping, *shared}
        mine, theirs = self.keeping(needed), other.keeping(needed)
        batch: list[Counter] = []
        summed: list[Counter] = []
        for counter in shared:
            a, b = mine.axes[counter], theirs.axes[counter]
            if a != b:
                both = range(max(a.start, b.start), min(a.stop, b.stop))
                if not both:
                    return NOTHING
                mine, theirs = mine.within(counter, both), theirs.within(counter, both)
            (batch if counter in keeping else summed).append(counter)
        left = [counter for counter in mine.axes if counter not in shared]
        right = [counter for counter in theirs.axes if counter not in shared]
        mass = mine._grouped(batch, left, summed) @ theirs._grouped(batch, summed, right)
        values = {**mine.axes, **theirs.axes}
        return Joint.shaped({counter: values[counter] for counter in batch + left + right}, mass)

    def plus(self, other: "Joint") -> "Joint":
        axes = {
            counter: _span(self.values(counter), other.values(counter))
            for counter in {**self.axes, **other.axes}
        }
        shape = [len(values) for values in axes.values()]
        budget.check(size=prod(shape))
        total = Joint(axes, np.zeros(shape))
        for part in (self.arranged(axes), other.arranged(axes)):
            place = total
            for counter, values in part.axes.items():
                place = place.within(counter, values)
            np.add(place.mass, part.mass, out=place.mass)
        return total

    def _grouped(self, first: list[Counter], second: list[Counter], third: list[Counter]) -> Floats:
        """Returns the array with one axis for each group of counters."""
        mass = self.mass.transpose(list(map(list(self.axes).index, first + second + third)))
        shape, end = mass.shape, len(first) + len(second)
        return mass.reshape(prod(shape[: len(first)]), -1, prod(shape[end:]))


CERTAIN = Joint({}, np.ones(()))
NOTHING = Joint({}, np.zeros(()))


def _without(axes: Mapping[Counter, range], gone: Counter) -> dict[Counter, range]:
    return {counter: values for counter, values in axes.items() if counter != gone}


def _span(a: range, b: range) -> range:
    return range(min(a.start, b.start), max(a.stop, b.stop))
