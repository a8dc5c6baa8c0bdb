"""One weapon line against one kind of model: what every step of the sequence consults."""

from collections.abc import Sequence, Set
from typing import Any

from msgspec.structs import replace

from mathhammer.model.conditions import Facts
from mathhammer.model.dice import ONE, Dice
from mathhammer.model.effects import Effect, Role
from mathhammer.model.scenario import Situation
from mathhammer.model.units import Model, Strength
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.common.abilities import ActiveAbilities, Explainer
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.outlook import attack_facts, weapon_facts
from mathhammer.rules.common.weapon_groups import WeaponGroup

_USUAL_MOVE, _VEHICLE_MOVE = 4, 8


class ManualContext(Explainer):
    def __init__(
        self,
        situation: Situation,
        line: WeaponGroup,
        model: Model,
        ledger: Ledger,
        in_a_fight: bool = False,
    ) -> None:
        self.situation, self.ledger, self.in_a_fight = situation, ledger, in_a_fight
        self.line, self.profile, self.model = line, line.profile, model
        self.attack = self.holding(line.abilities, Role.ATTACKER)
        self.defence = self.holding(model.abilities, Role.TARGET)
        self.steps: list[Explanation] = []
        self._label = ""

    def holding(
        self, effects: Sequence[Effect], role: Role, beside: Sequence[WeaponGroup] = ()
    ) -> ActiveAbilities:
        """Returns one side's effects that hold for this line, or for one `beside` it."""
        if not any(effect.conditions for effect in effects):
            return ActiveAbilities(effects, Facts(), self.ledger)
        bearer = self.line.bearer
        attack = attack_facts(self.profile, bearer, self.situation, self.model.toughness or 0)
        facts = self.ledger.units_as_seen(role).joined(attack)
        for other in beside:
            facts = facts.joined(weapon_facts(other.profile, bearer))
        own, enemy = (bearer, self.model) if role is Role.ATTACKER else (self.model, bearer)
        facts = facts._replace(
            keywords=enemy.keywords,
            own_keywords=own.keywords or facts.own_keywords,
            enemy_toughness=enemy.toughness or 0,
        )
        return ActiveAbilities(effects, facts, self.ledger)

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
        other = ManualContext(self.situation, line, self.model, self.ledger, self.in_a_fight)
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


def steps_of(contexts: list[ManualContext]) -> list[Explanation]:
    """The first kind of model's steps, then those that differ for each other kind."""
    steps = list(contexts[0].steps)
    for context in contexts[1:]:
        for step in context.steps:
            if step not in contexts[0].steps:
                steps.append(replace(step, step=f"{step.step}, {context.model.name}"))
    return steps
