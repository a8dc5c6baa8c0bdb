"""What a fight can do to a unit beside its enemy's blows, and how that is kept in its state."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.rules.classic.blows import ClassicWound, Tick
from mathhammer.rules.classic.hulls import VehicleState
from mathhammer.rules.classic.troops import BEFORE_BLOWS, Dazed, Surging, Wounded
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.combatants import WIPED_OUT, Uncounted, uncounted
from mathhammer.rules.planning.states import Landing


class SweptAway(Struct, frozen=True):
    """The unit is destroyed as it flees. Only the marks that count its wounds are kept."""

    def land(self, state: Casualties) -> Landing[Casualties]:
        kept = (mark for mark in state.marks if isinstance(mark, Wounded | Uncounted))
        return Landing.certain(replace(state, marks=frozenset((*kept, WIPED_OUT))))


class Caught(Struct, frozen=True):
    """One wound on a unit that failed to get away."""

    wound: ClassicWound

    def land(self, state: Casualties) -> Landing[Casualties]:
        unit, before = self.wound.troops, uncounted(state)
        landing: Landing[Casualties] = Landing()
        for after, chance in self.wound.land(state).after.items():
            total = Uncounted(
                before.wounds + unit.conceded(after) - unit.conceded(state),
                before.models + unit.slain(after) - unit.slain(state),
            )
            marks = after.marks - {before} | {total} if total.wounds else after.marks
            landing.after[replace(after, marks=marks)] += chance
        return landing


class NextRound(Struct, frozen=True):
    """Forgets what is counted for one round only."""

    own_turn_begins: bool

    def land(self, state: Casualties | VehicleState) -> Landing[Any]:
        return Landing.certain(self.afresh(state))

    def afresh(self, state: Casualties | VehicleState) -> Casualties | VehicleState:
        if isinstance(state, VehicleState):
            marks = frozenset(
                m for m in state.marks if not (isinstance(m, Surging) and self.own_turn_begins)
            )
            stunned = state.stunned and not state.recovers
            return state._replace(
                score=0, stunned=stunned, recovers=stunned and self.own_turn_begins, marks=marks
            )
        ended = (Tick, Dazed, Surging) if self.own_turn_begins else (Tick, Dazed)
        kept = (mark for mark in state.marks if not isinstance(mark, ended))
        dazes = (mark for mark in state.marks if isinstance(mark, Dazed) and mark.lasts)
        still = (Dazed(daze.group, BEFORE_BLOWS, lasts=False) for daze in dazes)
        return replace(state, marks=frozenset((*kept, *still)))
