"""Settles which effects hold. It is the one way in which the modern editions read an effect.

The facts of an attack come in three parts: what the attacker brings, what the target does, and what
only their meeting shows. Each part answers each term once. Attacks whose parts give the same
answers are one class to a list of abilities, and its conditions are judged once for the class.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import Any

from mathhammer.memo import Table, same
from mathhammer.model.conditions import COUNTS, Condition, Facts, Term
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, EffectKind, Role, Shapes, Trait
from mathhammer.rules.modern import shorthands
from mathhammer.rules.modern.modifiers import SEES, Modifier, Shown

Pair = tuple[Modifier, Effect]
Asked = frozenset[Hashable]  # the words, subjects and counts that conditions name

_FIGURES = Shapes.RANGE | Shapes.STRENGTH | Shapes.TOUGHNESS
_LANDING = Shapes.SAVE | Shapes.DAMAGE


class Truths(Table[Term, bool]):
    """Says of any term whether one part of the facts bears it out."""

    __slots__ = ("facts",)

    def __init__(self, facts: Facts) -> None:
        super().__init__(1024)
        self.facts = facts

    def __missing__(self, term: Term) -> bool:
        return self.keep(term, self.facts.bear_out(term))


class Held:
    """One side's effects that hold in an attack.

    `pairs` are the modifiers that they come to. `effects` have met their own conditions, if not
    those of their kind, and `unmet` gives the condition that each of the others failed.
    """

    __slots__ = (
        "changes_figures",
        "effects",
        "for_landing",
        "has_single_dice",
        "kinds",
        "modifying",
        "pairs",
        "shown",
        "unmet",
    )

    def __init__(
        self,
        pairs: Iterable[Pair] = (),
        effects: Iterable[Effect] = (),
        unmet: Iterable[tuple[Effect, Condition]] = (),
    ) -> None:
        self.pairs, self.effects, self.unmet = tuple(pairs), tuple(effects), tuple(unmet)
        self.kinds = frozenset([effect.kind for effect in self.effects])
        self.has_single_dice = any(Trait.SINGLE_USE in kind.traits for kind in self.kinds)
        self.changes_figures = any(_shapes(own.kind, _FIGURES) for own, _ in self.pairs)
        self.modifying = frozenset([effect for _, effect in self.pairs])
        self.shown: dict[Callable[..., Any], Shown] = {}  # by step
        self.for_landing: Held | None = None

    def narrow(self) -> "Held":
        """Keeps only what a save or a damage roll can see, which many weapons have in common."""
        pairs = tuple([pair for pair in self.pairs if _shapes(pair[0].kind, _LANDING)])
        effects = tuple([effect for effect in self.effects if _shapes(effect.kind, _LANDING)])
        self.for_landing = _shared(pairs, effects)
        return self.for_landing

    def seen_by(self, step: Callable[..., Any]) -> list[Pair]:
        return [pair for pair in self.pairs if _shapes(pair[0].kind, SEES[step])]

    def show(self, step: Callable[..., Any]) -> Shown:
        shown = self.shown[step] = _shown(tuple([own for own, _ in self.seen_by(step)]))
        return shown


NONE_HELD = Held()
_shown: Callable[[tuple[Modifier, ...]], Shown] = lru_cache(maxsize=4096)(same)


_shared = lru_cache(maxsize=4096)(Held)


def _shapes(kind: EffectKind, steps: Shapes) -> bool:
    return bool(kind.shapes._value_ & steps._value_)  # a Flag's own & is much slower


class Abilities:
    """The effects of one weapon or model that serve one role."""

    def __init__(self, effects: tuple[Effect, ...], role: Role, edition: Edition) -> None:
        found = [
            (effect, meaning)
            for effect in effects
            if effect.kind.role is role
            for meaning in shorthands.meanings(effect.kind, effect.amount, edition)
        ]
        self.role = role
        self._effects = [e for e in effects if e.kind.role is role and e.kind.played_as(edition)]
        # Those that always hold come first, and so are preferred where two do the same.
        self._meanings = sorted(
            found, key=lambda pair: bool(pair[0].conditions or pair[1].conditions)
        )
        conditions = [each for e, meaning in found for each in e.conditions + meaning.conditions]
        terms = dict.fromkeys(term for condition in conditions for term in condition.terms)
        self.asked = asked_about(conditions)
        self._answers = itemgetter(*terms or [None])
        self._classes: Table[Hashable, Held] = Table(256)
        self.always = None if terms else self._judged(Facts())  # if nothing has a condition

    def held(self, attacker: Truths, target: Truths, meeting: Truths) -> Held:
        """Judges those that have conditions. Any others are in `always`."""
        answers = self._answers
        key = answers(attacker), answers(target), answers(meeting), attacker.facts.range is None
        return self._classes.get(key) or self._classes.keep(
            key, self._judged(attacker.facts.joined(target.facts).joined(meeting.facts))
        )

    def _judged(self, facts: Facts) -> Held:
        pairs, unmet = [], []
        for effect, (modifier, conditions) in self._meanings:
            if failed := effect.unmet(facts) or next(
                (c for c in conditions if not c.holds(facts)), None
            ):
                unmet.append((effect, failed))
            else:
                pairs.append((modifier, effect))
        return Held(pairs, (effect for effect in self._effects if not effect.unmet(facts)), unmet)


abilities_of: Callable[[tuple[Effect, ...], Role, Edition], Abilities]
abilities_of = lru_cache(maxsize=4096)(Abilities)


def asked_about(conditions: Iterable[Condition]) -> Asked:
    terms = {term for condition in conditions for term in condition.terms}
    counts = (int(term.number) for term in terms if term.subject in COUNTS)
    return frozenset((*(term.word for term in terms), *(term.subject for term in terms), *counts))


def asked_by(effects: Iterable[Effect], role: Role) -> Asked:
    """Returns what the conditions of those effects that serve `role` ask about."""
    return asked_about(c for e in effects if e.kind.role is role for c in e.conditions)
