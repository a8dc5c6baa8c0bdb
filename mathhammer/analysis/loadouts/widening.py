"""Searches a unit together with its leaders and their enhancements."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.loadouts.company import Company
from mathhammer.analysis.loadouts.runs import Runs
from mathhammer.errors import TooLargeError
from mathhammer.model.effects import weapons_named
from mathhammer.model.units import Force

_CELLS = 3_000  # that a step may run in full, before it keeps to the best so far
_BEST = 2  # loadouts or leaders that it then keeps to

# Searches the wargear of the unit that a text names. The force has the options that are open.
Searcher = Callable[[str, Force], Runs]


class Widening:
    """A search in steps. Each tries everything if that is little, or builds on the best so far."""

    def __init__(self, company: Company, search: Searcher, targets: int, run_all: bool) -> None:
        self._company, self._search = company, search
        self._room = limits.LOADOUTS if run_all else _CELLS // targets
        self.families: list[Runs] = []
        self.is_whole = True

    def wargear(self, text: str, force: Force) -> None:
        """Searches a unit's wargear or, if there is too much, its own and then its leaders'."""
        try:
            self.families.append(self._search(text, force))
        except TooLargeError:
            squad = _keeping(force, lambda takers: takers.isdisjoint(_characters(force)))
            if squad == force or not squad.units[0].options:
                raise
            self.families.append(first := self._search(text, squad))
            self.is_whole = False
            for label in first.best_labels(_BEST):
                self.families.append(self._for_leaders(label))

    def leaders(self, text: str) -> None:
        """Adds one character, and then another to each unit that has gained one."""
        company, base = self._company, self.families[0]
        joined = [(text, base)]
        seen: set[frozenset[str]] = set()
        while joined:
            wider = [(own, runs, name) for own, runs in joined for name in company.leaders(own)]
            if sum(len(runs.forces) for _, runs, _ in wider) > self._room // _BEST:
                self.is_whole = False
                best = sorted(joined, key=lambda pair: -pair[1].top_score())[:_BEST]
                wider = [each for each in wider if each[:2] in best]
            is_large = sum(len(runs.forces) for _, runs, _ in wider) > self._room // _BEST
            joined = []
            for own, runs, name in wider:
                if (members := frozenset((*own.split(" + "), name))) in seen:
                    continue
                seen.add(members)
                before, longer = len(self.families), f"{own} + {name}"
                if is_large:
                    self.families.append(self._for_leaders(f"{runs.best_labels(1)[0]} + {name}"))
                else:
                    self.wargear(longer, company.force(longer))
                joined.append((longer, self.families[before]))

    def enhancements(self, run: Callable[[Sequence[Force]], Runs]) -> None:
        """Gives each enhancement to every loadout or, if they are many, to each family's best.

        Where it changes no figure, as a longer range may not, it is dropped again. One that
        names a weapon can change which wargear is best, so that is searched again with it.
        """
        company = self._company
        offers = [len(list(company.enhanced(runs.best_labels(1)[0]))) for runs in self.families]
        pairs = [(runs, n) for runs, n in zip(self.families, offers, strict=True) if n]
        labels: dict[str, list[float]] = {}  # each has the figures without its enhancement
        is_small = sum(len(runs.forces) * n for runs, n in pairs) <= self._room
        for runs, count in sorted(pairs, key=lambda pair: -pair[0].top_score()):
            own = runs.best_first()[: None if is_small else 1]
            self.is_whole &= len(own) == len(runs.forces)
            if len(labels) + count > self._room and labels:
                self.is_whole = False
                break
            for at in own:
                labels |= dict.fromkeys(company.enhanced(runs.label(at)), runs.figures(at))
        if labels:
            tried = run([replace(company.force(text), name=text) for text in labels])
            for at, without in enumerate(labels.values()):
                if tried.figures(at) == without:
                    del tried.scores[at]
            self.families += [tried] * bool(tried.scores)
        if pairs and not is_small:
            plain = max((runs for runs, _ in pairs), key=Runs.top_score).label(0)
            known = _weapons_named(company.force(plain))
            for text in company.enhanced(plain):
                if _weapons_named(force := company.force(text)) - known:
                    self.wargear(text, force)

    def _for_leaders(self, text: str) -> Runs:
        force = self._company.force(text)
        return self._search(text, _keeping(force, lambda takers: takers <= _characters(force)))


def _weapons_named(force: Force) -> set[str]:
    return weapons_named(e for model in force.models for rule in model.rules for e in rule.effects)


def _characters(force: Force) -> set[str]:
    return {model.name for model in force.models if model.is_character}


def _keeping(force: Force, is_open: Callable[[set[str]], bool]) -> Force:
    """Keeps only the options that are for some of its models."""
    (unit,) = force.units
    options = tuple(each for each in unit.options if is_open(set(each.takers)))
    return replace(force, units=(replace(unit, options=options),))
