"""One weapon line against one kind of model: what every step of the sequence consults."""

from collections.abc import Iterable, Set
from typing import Any

from msgspec.structs import replace

from mathhammer.model.conditions import COUNTS
from mathhammer.model.dice import ONE, Dice
from mathhammer.model.effects import Effect
from mathhammer.model.scenario import Situation
from mathhammer.model.units import Model, Strength
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.common.abilities import ActiveAbilities, Explainer
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.unit_strength import AS_ENEMY
from mathhammer.rules.common.weapon_groups import WeaponGroup

_USUAL_MOVE, _VEHICLE_MOVE = 4, 8


class ManualContext(Explainer):
    def __init__(
        self, situation: Situation, line: WeaponGroup, model: Model, ledger: Ledger
    ) -> None:
        self.situation, self.ledger = situation, ledger
        self.line, self.profile, self.model = line, line.profile, model
        self.attack = ActiveAbilities(line.abilities, line.circumstances | model.keywords, ledger)
        self.defence = ActiveAbilities(
            model.abilities, line.circumstances | line.bearer.keywords, ledger
        )
        self.steps: list[Explanation] = []
        self._label = ""
        if any(_asks_a_count(a) for a in (*line.abilities, *model.abilities) if a.conditions):
            ledger.note("A count of models or wounds is judged once, as the question begins.")

    def explain(self, step: str, roll: object, odds: str, *reasons: str) -> None:
        super().explain(self._label + step, roll, odds, *reasons)

    def varied(self, label: str, **figures: Any) -> "ManualContext":
        """Returns this attack with other figures. Its steps are shown if it has a `label`."""
        return self._with(label, replace(self.line, profile=replace(self.profile, **figures)))

    def side_effect(
        self, label: str, strength: int, damage: Dice = ONE, ap: int = 0
    ) -> "ManualContext":
        """Returns a plain hit that this attack causes, and which has none of its rules."""
        own = Strength(Dice.flat(strength))
        profile = replace(self.profile, strength=own, damage=damage, ap=ap, abilities=())
        bearer = replace(self.line.bearer, abilities=())
        return self._with(label, replace(self.line, profile=profile, bearer=bearer, buffs=()))

    def _with(self, label: str, line: WeaponGroup) -> "ManualContext":
        other = ManualContext(self.situation, line, self.model, self.ledger)
        if label:
            other.steps, other._label = self.steps, f"{label}: "
        return other

    def is_any_of(self, kinds: Set[str]) -> bool:
        return not kinds.isdisjoint(word.removesuffix("s") for word in self.model.keywords)

    def movement(self) -> int:
        """Returns how far the target moves in a turn."""
        if self.defence.has(words.IMMOBILISED):
            return 0
        if move := self.defence.best(words.MOVEMENT):
            return move.number
        usual = _VEHICLE_MOVE if self.model.armour else _USUAL_MOVE
        self.ledger.note(f'The target is taken to move {usual}". For 6", give it "movement 6".')
        return usual

    def psi_points(self) -> int:
        """Returns what a force weapon adds to its hit."""
        if words.PSI_POINTS not in self.attack:
            return 0
        self.attack.honour(words.PSI_POINTS, words.WITCH_BLADE, words.FORCE_ROD)
        if not (spent := self.attack.number(words.PSI_POINTS, 0)):
            self.ledger.note('No psi points are spent. To spend 2 a hit, add "psi points 2".')
        return spent and spent * (1 + self.attack.has(words.WITCH_BLADE))

    @property
    def at_short_range(self) -> bool:
        """A weapon that gives no short range has half of its range for one."""
        short, distance = self.profile.short_range, self.situation.range
        if short is None or distance is None:
            return self.situation.within_half(self.profile.range)
        return distance <= short

    @property
    def strength(self) -> list[tuple[int, float]]:
        """Each Strength with its chance. Hand-to-hand, the bearer's own counts if it is better."""
        bonus, points = self.attack.total(words.STRENGTH), self.psi_points()
        if points and self.attack.has(words.FORCE_ROD):
            return [(points + bonus, 1.0)]
        bonus += points
        least = (self.line.bearer.strength or 0) + bonus if self.profile.melee else 0
        return [(max(own, least), p) for own, p in enumerate(self.line.strength(bonus)) if p]


def _asks_a_count(effect: Effect) -> bool:
    return any(term.subject in COUNTS for each in effect.conditions for term in each.terms)


def strengths_asked(effects: Iterable[Effect]) -> frozenset[str]:
    """Returns the degrees of weakness that their conditions turn on, as a unit's own."""
    asked = {term.word for effect in effects for each in effect.conditions for term in each.terms}
    return frozenset(own for own, enemy in AS_ENEMY.items() if own in asked or enemy in asked)


def steps_of(contexts: list[ManualContext]) -> list[Explanation]:
    """The first kind of model's steps, then those that differ for each other kind."""
    steps = list(contexts[0].steps)
    for context in contexts[1:]:
        for step in context.steps:
            if step not in contexts[0].steps:
                steps.append(replace(step, step=f"{step.step}, {context.model.name}"))
    return steps
