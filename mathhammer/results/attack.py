"""What a question comes to."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from mathhammer.data_version import DataVersion, as_json
from mathhammer.model.units import Caveat, Unit
from mathhammer.results import wording
from mathhammer.results.caveats import caveats_in_words
from mathhammer.results.remarks import Reason, Remark, RuleStatus

JSON_FORMAT = 1
FUNNEL = ("attacks", "hits", "wounds", "unsaved")
# Every metric that a rule can produce, in the order of reports. True marks a chance.
_IS_CHANCE = {
    **dict.fromkeys((*FUNNEL, "mortal_wounds", "damage", "wasted", "slain"), False),
    "destroyed": True,
    "leader_slain": True,
    "points_lost": False,
    "points_damage": False,
    "slain_after_fire": False,
    "disabled": False,
    "passengers_slain": False,
    **dict.fromkeys(("penetrated", "shaken", "stunned", "weapon_destroyed"), True),
    **dict.fromkeys(("immobilised", "exploded"), True),
    "self_damage": False,
    "self_slain": False,
    "self_destroyed": True,
    **dict.fromkeys(("manifested", "perils", "jammed", "fled"), False),
    **dict.fromkeys(("battle_shocked", "morale_failed", "suppressed", "pinned", "swept"), True),
    **dict.fromkeys(("passengers_pinned", "blinded", "grounded"), True),
}
# In a fight, whatever can befall the target can befall the attacker.
_IS_CHANCE |= {f"self_{n}": chance for n, chance in _IS_CHANCE.items() if not n.startswith("self_")}
_IS_CHANCE |= dict.fromkeys(("charged", "won", "drawn", "lost"), True)
METRICS = tuple(_IS_CHANCE)
_PLACES = {name: at for at, name in enumerate(METRICS)}
# Those that an attacker wants more of, and so can make its choices for.
GOALS = (
    *FUNNEL,
    "mortal_wounds",
    "damage",
    "slain",
    "destroyed",
    "leader_slain",
    "points_lost",
    "points_damage",
    "battle_shocked",
    "penetrated",
    "weapon_destroyed",
    "immobilised",
    "exploded",
    "slain_after_fire",
    "disabled",
    "passengers_slain",
)
CHANCES = frozenset(name for name, is_chance in _IS_CHANCE.items() if is_chance)

_WEAPONS = ("weapons", "weapons_back")  # the fields of a Result that take longest to make

T = TypeVar("T")


class ByName(Mapping[str, T], Generic[T]):
    """A read-only mapping that, unlike a mapping proxy, can be pickled and hashed."""

    __slots__ = ("_items", "_names", "_value_of")

    def __init__(self, items: Mapping[str, T]) -> None:
        self._items = dict(items)
        self._names: Collection[str] = self._items
        self._value_of: Callable[[str], T] = self._items.__getitem__

    @classmethod
    def on_demand(cls, names: Collection[str], value_of: Callable[[str], T]) -> "ByName[T]":
        """Returns one whose values are each worked out when first read."""
        made = cls.__new__(cls)
        made._items, made._names, made._value_of = {}, names, value_of
        return made

    def __getitem__(self, name: str) -> T:
        if name not in self._items:
            if name not in self._names:
                raise KeyError(name)
            self._items[name] = self._value_of(name)
        return self._items[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[object, tuple[dict[str, T]]]:
        return ByName, (dict(self),)


@lru_cache(maxsize=256)
def in_report_order(*metrics: str) -> Collection[str]:
    """Sorts the names of metrics, each once. Any that reports do not know come last."""
    return dict.fromkeys(sorted(metrics, key=lambda name: _PLACES.get(name, len(_PLACES))))


class Metric(Struct, frozen=True, gc=False):
    """A mean with its sampling error and, for damage and models slain, P(0), P(1), ..."""

    mean: float
    stderr: float = 0.0
    distribution: tuple[float, ...] | None = None

    def at_least(self, count: int) -> float:
        """The chance of `count` or more."""
        return min(1.0, sum(self._chances()[max(count, 0) :]))

    def percentile(self, percent: float) -> int:
        """The lowest count that `percent` of all outcomes do not exceed."""
        if not 0 <= percent <= 100:
            raise ValueError(f"a percentile runs from 0 to 100, which {percent} does not")
        totals = list(accumulate(self._chances()))
        wanted = max(percent / 100 * totals[-1] - 1e-12, 1e-300)
        return next(count for count, total in enumerate(totals) if total >= wanted)

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"mean": self.mean, "stderr": self.stderr}
        if self.distribution is not None:
            fields["distribution"] = list(self.distribution)
        return fields

    def _chances(self) -> tuple[float, ...]:
        if self.distribution is None:
            raise ValueError("this metric has a mean only; damage and slain have distributions")
        return self.distribution


class Explanation(Struct, frozen=True):
    """One step of the attack sequence, as a player would check it."""

    step: str
    roll: str  # the target number, or the dice
    odds: str
    grounds: tuple[Reason, ...] = ()

    @property
    def reasons(self) -> tuple[str, ...]:
        """The rules that shaped it."""
        return tuple(dict.fromkeys(map(wording.in_words, self.grounds)))


class Diagram(Struct, frozen=True):
    """The target's formation under one marker, in inches. The attacker is towards negative y."""

    centres: tuple[tuple[float, float], ...]
    base: tuple[float, float | None]  # a round base's diameter and None, or a hull's x and y sizes
    aim: tuple[float, float]
    outline: tuple[tuple[float, float], ...]  # of the marker, where it was aimed
    chances: tuple[float, ...]  # of each model being hit


class WeaponResult(Struct, frozen=True):
    """One weapon line's share of the answer."""

    name: str
    figures: str  # as they are printed
    means: Mapping[str, float]
    steps: tuple[Explanation, ...]
    diagram: Diagram | None = None
    rolled: str = ""  # its figures once rules have changed them

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {"step": s.step, "roll": s.roll, "odds": s.odds, "reasons": list(s.reasons)}
            for s in self.steps
        ]
        return {
            "name": self.name,
            "figures": self.figures,
            "rolled": self.rolled,
            "means": dict(self.means),
            "steps": steps,
        }


class _FilledOnDemand:
    """Lets a dataclass with slots leave some empty, until the first of those is read."""

    __slots__ = ("_rest",)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in self.__slots__ and (rest := self._rest):
                _fill(self, {"_rest": None, **rest()})  # which may leave some to a further `_rest`
                return getattr(self, name)
            return object.__getattribute__(self, name)


def _fill(result: object, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        object.__setattr__(result, name, value)


def result_on_demand(rest: Callable[[], Mapping[str, object]], **known: object) -> "Result":
    """Returns a Result that calls `rest` for its other fields, when one of them is read."""
    known["_rest"] = rest
    _fill(result := Result.__new__(Result), known)
    return result


def renamed(result: "Result", attacker: str, target: str, units: Sequence[Unit] = ()) -> "Result":
    """Returns the same answer, for two sides that differ from its own only in name.

    If their `units` are given, it has the caveats of those.
    """
    names: dict[str, object] = {"attacker": attacker, "target": target}

    def copied(*own: str) -> dict[str, object]:
        return {name: getattr(result, name) for name in own}

    def rest() -> Mapping[str, object]:
        others = copied(*(each.name for each in fields(result) if each.name not in _WEAPONS))
        new = {result.target: target, result.attacker: attacker}
        others["remarks"] = tuple(
            r._replace(subject=new.get(r.subject, r.subject), owner=new.get(r.owner, r.owner))
            if r.subject in new or r.owner in new
            else r
            for r in result.remarks
        )
        if units:
            others["caveats"] = tuple(dict.fromkeys(each for u in units for each in u.caveats))
        return others | names | {"_rest": partial(copied, *_WEAPONS)}

    return result_on_demand(rest, metrics=result.metrics, **names)


@dataclass(frozen=True, slots=True)
class Result(_FilledOnDemand):
    """The answer to one attack. `metrics` has the same names as the JSON."""

    edition: str
    engine: str  # "simulation" or "exact"
    trials: int | None
    seed: int | None
    attacker: str
    target: str
    target_figures: tuple[str, ...]
    situation: tuple[str, ...]
    metrics: Mapping[str, Metric]
    weapons: tuple[WeaponResult, ...]
    remarks: tuple[Remark, ...]
    rules: tuple[RuleStatus, ...] = ()
    # In a fight, the attacker as it was understood, and the target's weapons:
    attacker_figures: tuple[str, ...] = ()
    weapons_back: tuple[WeaponResult, ...] = ()
    data: DataVersion | None = None  # if a side came from a pack
    caveats: tuple[Caveat, ...] = ()

    @property
    def not_applied(self) -> tuple[str, ...]:
        return wording.not_applied(self.remarks)

    @property
    def notes(self) -> tuple[str, ...]:
        return caveats_in_words(self.caveats) + wording.notes(self.remarks)

    @property
    def damage(self) -> Metric:
        return self.metrics["damage"]

    @property
    def slain(self) -> Metric:
        return self.metrics["slain"]

    @property
    def destroyed(self) -> Metric:
        return self.metrics["destroyed"]

    def to_dict(self) -> dict[str, Any]:
        """The result as `--format json` prints it."""
        back = [weapon.to_dict() for weapon in self.weapons_back]
        return {
            "format": JSON_FORMAT,
            "edition": self.edition,
            "engine": self.engine,
            "trials": self.trials,
            "seed": self.seed,
            "attacker": self.attacker,
            "target": self.target,
            "not_applied": list(self.not_applied),
            "notes": list(self.notes),
            **as_json(self.data),
            "rules": [rule.to_dict() for rule in self.rules],
            "metrics": {name: metric.to_dict() for name, metric in self.metrics.items()},
            "weapons": [weapon.to_dict() for weapon in self.weapons],
            **({"weapons_back": back} if self.attacker_figures else {}),
        }


def caveats_of(results: Iterable[Result]) -> tuple[str, ...]:
    return caveats_in_words(each for result in results for each in result.caveats)


def metric_of(result: Result, name: str) -> Metric | None:
    """The attacker's losses are 0, rather than unknown, where nothing in the attack can hurt it."""
    unhurt = name.startswith("self_") and not any(n.startswith("self_") for n in result.metrics)
    return Metric(0.0) if unhurt else result.metrics.get(name)
