"""A unit in a fight, which can also lose models in ways that are not the enemy's damage."""

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.rules.planning.casualties import Casualties, ModelGroups

WIPED_OUT = "wiped out"  # marks a unit that is gone, whatever wounds it had left


class Uncounted(Struct, frozen=True):
    """Marks what a unit has lost by fleeing or by being caught."""

    wounds: int = 0
    models: int = 0


def uncounted(state: Casualties) -> Uncounted:
    return next((mark for mark in state.marks if isinstance(mark, Uncounted)), Uncounted())


class Combatants(Struct, frozen=True):
    ranks: ModelGroups

    @property
    def start(self) -> Casualties:
        return self.ranks.start

    def left(self, state: Casualties) -> tuple[int, ...]:
        return (0,) * len(state.lost) if WIPED_OUT in state.marks else self.ranks.left(state)

    def damage(self, state: Casualties) -> int:
        return max(0, self.ranks.damage(state) - uncounted(state).wounds)

    def slain(self, state: Casualties) -> int:
        return max(0, self.ranks.slain(state) - uncounted(state).models)

    def destroyed(self, state: Casualties) -> bool:
        return not any(self.left(state))

    def without_counting(self, state: Casualties, lost: tuple[int, ...]) -> Casualties:
        """Raises the losses to `lost`, and leaves the damage and the slain as they were."""
        after = replace(state, lost=lost)
        total = Uncounted(
            self.ranks.damage(after) - self.damage(state),
            self.ranks.slain(after) - self.slain(state),
        )
        marks = state.marks - {uncounted(state)} | {total}
        return Casualties(lost, marks) if total.wounds else state
