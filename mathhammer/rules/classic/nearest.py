"""Wounds that go to the models nearest to a marker's centre, and not to those nearest the firer."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class NearestFirst(NamedTuple):
    """Groups that differ only in their weapons are one kind here."""

    order: tuple[int, ...]  # the kind of every model: the dead, and then from the centre outwards
    kinds: tuple[int, ...]  # by group

    @classmethod
    def of(
        cls,
        nearest: Sequence[int],
        kinds: tuple[int, ...],
        counts: Sequence[int],
        left: Sequence[int],
    ) -> "NearestFirst":
        """`nearest` need not name all that are `left`. Orders that come to the same are equal."""
        everyone, standing = (Counter(each_model(kinds, own)) for own in (counts, left))
        dead, rest = everyone - standing, standing - Counter(nearest)
        return cls((*dead.elements(), *nearest, *rest.elements()), kinds)

    def victim(self, counts: Sequence[int], left: Sequence[int]) -> int | None:
        fallen = dict.fromkeys(self.kinds, 0)
        for kind, count, standing in zip(self.kinds, counts, left, strict=True):
            fallen[kind] += count - standing
        for kind in self.order:
            if not fallen[kind]:
                return next(g for g, own in enumerate(self.kinds) if own == kind and left[g])
            fallen[kind] -= 1
        return None


def each_model(kinds: Sequence[int], counts: Sequence[int]) -> list[int]:
    return [kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]
