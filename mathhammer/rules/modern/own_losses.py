"""How a unit attacks once its own guns or powers may have hurt it, earlier in the same turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mathhammer.rules.common.fighting import Muster, survivors
from mathhammer.rules.common.weapon_groups import WeaponGroup, damaged_at
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.target import Target, UnitStrength
from mathhammer.rules.planning.builder import ATTACKER, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties


def after_own_losses(
    builder: PlanBuilder, attack: Attack, unit: int, lines: list[WeaponGroup]
) -> Iterator[tuple[list[WeaponGroup], UnitStrength, Muster]]:
    """Gives the lines for each strength that the unit may be at. In a trial, one has dice."""
    ranks, written = attack.bearers.ranks, attack.scenario.attacker.units[unit]
    own = Target(written, attack.book)
    groups = {id(m): attack.bearers.group(unit, at) for at, m in enumerate(written.models)}

    def strength(state: Casualties) -> UnitStrength:
        lost = tuple(state.lost[groups[id(model)]] for model in own.models)
        return own.unit_strength(Casualties(lost), attack.asked_of(unit))

    def damaged(state: Casualties) -> tuple[int, ...]:
        left = (ranks.wounds_left(state, groups[id(model)]) for model in written.models)
        pairs = zip(left, written.models, strict=True)
        return tuple(
            int(0 < n <= max(damaged_at(m), default=0) < (m.wounds_left or m.wounds))
            for n, m in pairs
        )

    def standing(wanted: UnitStrength, state: Casualties) -> tuple[int, ...]:
        """By kind of model: the sound ones, and then the Damaged."""
        left, hurt = ranks.left(state), damaged(state)
        sound = (left[groups[id(m)]] - n for m, n in zip(written.models, hurt, strict=True))
        return tuple(count * (strength(state) == wanted) for count in (*sound, *hurt))

    if builder.cases(ATTACKER, damaged)[0] is not None:
        lines = [each for line in lines for each in _with_damaged(line, len(written.models))]
    for each in builder.cases(ATTACKER, strength)[1]:
        yield lines, each, survivors(builder, ATTACKER, partial(standing, each), None)


def _with_damaged(line: WeaponGroup, kinds: int) -> Iterator[WeaponGroup]:
    if wounds := max(damaged_at(line.bearer), default=0):
        holders = tuple((kinds + holder, weapons) for holder, weapons in line.holders)
        yield replace(line, bearer=replace(line.bearer, wounds_left=wounds), holders=holders)
    yield line
