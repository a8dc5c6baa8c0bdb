"""A unit on the table, losing wounds and models."""

from collections.abc import Iterable

from tests.player.abilities import Abilities
from tests.player.datasheets import Models
from tests.player.dice import Dice, Roll


class Model:
    __slots__ = ("has_lost_field", "has_tried", "kind", "wounds", "wounds_left")

    def __init__(self, kind: Models, wounds: int):
        self.kind, self.has_tried, self.has_lost_field = kind, False, False
        self.wounds = self.wounds_left = wounds

    @property
    def is_hurt(self) -> bool:
        return 0 < self.wounds_left < self.wounds


class Unit:
    """Models in the order in which their owner would lose them: as listed, characters last."""

    def __init__(
        self, kinds: Iterable[Models], shelters_characters: bool = True, more_wounds: int = 0
    ):
        self.shelters = shelters_characters
        self.at_full_strength = sorted(kinds, key=self.is_sheltered)
        self.models: list[Model] = []
        for kind in (part for whole in self.at_full_strength for part in whole.parts):
            models = [Model(kind, kind.wounds + more_wounds) for _ in range(kind.count - kind.lost)]
            models[0].wounds_left = kind.wounds_left or models[0].wounds
            self.models += models
        self.living = list(self.models)
        self.last = self.living[-1]
        self.leader = next((model for model in self.living if model.kind.is_character), None)
        self.damage = self.wasted = self.slain = self.fled = 0

    def is_sheltered(self, kind: Models) -> bool:
        return self.shelters and kind.is_character

    def in_play(self) -> list[Model]:
        """Whose figures count. Attacks on a dead unit are still rolled, against its last model."""
        return self.living or [self.last]

    def next_in_line(self) -> Model:
        """A hurt model before a fresh one, but no character while anyone else is left."""
        models = self.in_play()
        for model in models:
            if model.wounds_left < model.wounds and not self.is_sheltered(model.kind):
                return model
        return models[0]

    def first_character(self) -> Model | None:
        """Whom Precision goes for, while they live. It does not move on to a second leader."""
        is_attached = not self.models[0].kind.is_character
        return self.leader if is_attached and self.leader and self.leader.wounds_left else None

    def kinds(self) -> tuple[Models, ...]:
        return tuple({model.kind: None for model in self.in_play()})

    def starting_strength(self, parts_stand_alone: bool = False) -> int:
        """Leaders who outlive their bodyguard, or the reverse, may go back to their own numbers."""
        kinds = self.at_full_strength
        if parts_stand_alone and len(kinds) > 1:
            parts_left = {kind.is_character for kind in self.kinds()}
            kinds = [kind for kind in kinds if kind.is_character in parts_left]
        return sum(kind.count for kind in kinds)

    def strength_left(self, parts_stand_alone: bool) -> float:
        """The share of its models that is left or, for a unit of one, of its wounds."""
        if (starting := self.starting_strength(parts_stand_alone)) > 1:
            return len(self.living) / starting
        return self.in_play()[0].wounds_left / self.in_play()[0].wounds

    def harm(self, model: Model, damage: int) -> None:
        """Damage never carries over to the next model."""
        lost = min(damage, model.wounds_left)
        model.wounds_left -= lost
        self.damage += lost
        self.wasted += damage - lost
        if lost and not model.wounds_left:
            self.living.remove(model)
            self.slain += 1

    def get_back_up(self, dice: Dice) -> None:
        """At the end of a phase. Each model has one try."""
        for model in self.models:
            own = Abilities(model.kind.abilities)
            need = 1 if "gets back up" in own else own.lowest("gets back up on X+")
            is_tested = "gets back up on a passed test" in own
            if not (model.wounds_left or model.has_tried) and (need < 7 or is_tested):
                model.has_tried = True
                if (
                    dice.total(Roll(2)) >= model.kind.leadership
                    if is_tested
                    else dice.die() >= need
                ):
                    self.restore(model, own.best("gets back up with X wounds").plus or model.wounds)

    def heal(self, abilities: Abilities, dice: Dice) -> None:
        """In its Command phase."""
        for phrase in ("revive X models", "regain X wounds", "heal X wounds"):
            roll = abilities.best(phrase)
            amount = dice.total(roll) if self.living else 0
            if "heal" in phrase and "reroll healing" in abilities and 0 < amount < roll.mean:
                amount = dice.total(roll)
            for _ in range(amount):
                hurt = [m for m in self.living if m.is_hurt and "revive" not in phrase]
                dead = [m for m in self.models if not (m.wounds_left or m.kind.is_character)]
                if hurt or (dead and "regain" not in phrase):
                    model = hurt[0] if hurt else dead[-1]
                    wounds = model.wounds if "revive" in phrase else 1
                    self.restore(model, wounds)
                    self.damage -= wounds

    def regenerate(self, abilities: Abilities, dice: Dice) -> None:
        """Between two phases."""
        for roll in abilities.figures("regain X wounds after each phase"):
            self.heal(Abilities([f"regain {dice.total(roll)} wounds"]), dice)

    def restore(self, model: Model, wounds: int) -> None:
        self.slain -= not model.wounds_left
        model.wounds_left = min(model.wounds_left + wounds, model.wounds)
        self.living = [each for each in self.models if each.wounds_left]

    def one_flees(self) -> None:
        model = self.next_in_line()
        model.wounds_left = 0
        self.living.remove(model)
        self.fled += 1

    def losses(self) -> dict[str, int]:
        losses = {
            "damage": max(self.damage, 0),
            "slain": self.slain,
            "destroyed": int(not self.living),
        }
        if self.last.kind.cost:
            losses["points_lost"] = sum(m.kind.cost for m in self.models if not m.wounds_left)
        return losses
