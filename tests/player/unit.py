"""A unit on the table, losing wounds and models."""

from collections.abc import Iterable

from tests.player.datasheets import Models


class Model:
    def __init__(self, kind: Models):
        self.kind = kind
        self.wounds_left = kind.wounds

    @property
    def is_hurt(self) -> bool:
        return 0 < self.wounds_left < self.kind.wounds


class Unit:
    """Models in the order in which their owner would lose them: as listed, characters last."""

    def __init__(self, kinds: Iterable[Models]):
        kinds = sorted(kinds, key=lambda kind: kind.is_character)
        self.living = [Model(kind) for kind in kinds for _ in range(kind.count)]
        self.last = self.living[-1]
        self.leader = next((model for model in self.living if model.kind.is_character), None)
        self.damage = self.wasted = self.slain = 0

    def in_play(self) -> list[Model]:
        """Whose figures count. Attacks on a dead unit are still rolled, against its last model."""
        return self.living or [self.last]

    def next_in_line(self) -> Model:
        """A hurt model before a fresh one, but no character while anyone else is left."""
        models = self.in_play()
        for model in models:
            if model.wounds_left < model.kind.wounds and not model.kind.is_character:
                return model
        return models[0]

    def first_character(self) -> Model | None:
        """Whom Precision goes for, while they live. It does not move on to a second leader."""
        return self.leader if self.leader and self.leader.wounds_left else None

    def kinds(self) -> tuple[Models, ...]:
        return tuple(dict.fromkeys(model.kind for model in self.in_play()))

    def strength_left(self, starting_models: int) -> float:
        """The share of its models that is left or, for a unit of one, of its wounds."""
        if starting_models == 1:
            return self.living[0].wounds_left / self.living[0].kind.wounds
        return len(self.living) / starting_models

    def harm(self, model: Model, damage: int) -> None:
        """Damage never carries over to the next model."""
        lost = min(damage, model.wounds_left)
        model.wounds_left -= lost
        self.damage += lost
        self.wasted += damage - lost
        if lost and not model.wounds_left:
            self.living.remove(model)
            self.slain += 1
