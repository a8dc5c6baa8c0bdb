"""What an attack sees of the target, and what the target's losses change of that."""

from typing import TYPE_CHECKING

from msgspec import Struct

from mathhammer.model.conditions import Facts
from mathhammer.model.effects import Effect, Role
from mathhammer.rules.common.unit_strength import AS_ENEMY
from mathhammer.rules.modern import shorthands
from mathhammer.rules.modern.judging import Truths, abilities_of

if TYPE_CHECKING:
    from mathhammer.rules.modern.target import Target

Standing = tuple[int, ...]  # the groups that have a model left


class UnitStrength(Struct, frozen=True, cache_hash=True):
    """A unit's strength and make-up, as far as any condition asks about them."""

    circumstances: frozenset[str] = frozenset()  # as its own effects word them
    models: int = 0
    keywords: frozenset[str] = frozenset()
    wounds: int = 0

    @property
    def as_enemy(self) -> frozenset[str]:
        return frozenset(AS_ENEMY[own] for own in self.circumstances if own in AS_ENEMY)


class Stage(Struct, frozen=True, cache_hash=True):
    """What the target's losses have changed by the time a unit starts to attack it.

    Whatever that unit then slays, the target keeps its abilities until the unit has finished.
    """

    lapsed: frozenset[Effect] = frozenset()  # grants
    lent: tuple[tuple[int, tuple[Effect, ...]], ...] = ()  # by each group of the bodyguard
    commonest: Standing = ()  # a group with the commonest Toughness, if that is used
    unit_strength: UnitStrength = UnitStrength()


class Sight:
    """The target as one attack sees it: at a stage, and with some of its groups standing."""

    def __init__(self, target: "Target", stage: Stage, standing: Standing) -> None:
        self.target, self.stage, self.standing = target, stage, standing
        models, strength, edition = target.models, stage.unit_strength, target.book.edition
        front, keywords = target.front(standing), target.keywords(standing)
        self.in_front = tuple(map(standing.index, front))
        self.giving_toughness = stage.commonest or front  # of these, the highest is the unit's
        self.toughness = max(models[group].toughness or 0 for group in self.giving_toughness)
        cover = (shorthands.COVER,) * target.has_cover
        kept = (model.without(stage.lapsed) if stage.lapsed else model for model in models)
        self.defences = [abilities_of(m.abilities + cover, Role.TARGET, edition) for m in kept]
        self.lent = [(g, abilities_of(own + cover, Role.TARGET, edition)) for g, own in stage.lent]
        self.as_seen = Truths(
            Facts(
                strength.as_enemy,
                keywords,
                enemy_models=strength.models,
                enemy_wounds=strength.wounds,
            )
        )
        self.as_it_sees = [
            Truths(
                Facts(
                    strength.circumstances,
                    own_keywords=m.keywords,
                    own_unit_keywords=keywords,
                    own_models=strength.models,
                    own_wounds=strength.wounds,
                )
            )
            for m in models
        ]
