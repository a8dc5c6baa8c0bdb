"""Makes the search's tables: where one weapon leaves each target, from each of its states."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import left_alone
from mathhammer.analysis.allocate.tables import Shot, Tables, by_target
from mathhammer.analysis.transitions import carry_over
from mathhammer.engines.sampling import Progress
from mathhammer.memo import Table
from mathhammer.model.conditions import COUNTS, STRENGTHS
from mathhammer.model.effects import Effect
from mathhammer.model.units import Force
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Floats
from mathhammer.rules.modern.attacks import MODELS_A_BLAST

_ROUNDING = 1e-12
_AN_ENTRY = 200  # numbers that take as much memory as an entry's key
# After a casualty in a game, the tables of all the other units still hold.
_KEPT: Table[Hashable, Any] = Table(1 << 23)


def tabulated(army: Army, splits: int, progress: Progress) -> Tables:
    """Makes an army's tables. Enlisting it has taken the first third of the `progress`."""
    known: dict[Hashable, Floats] = {}
    metrics: dict[Hashable, Mapping[str, Floats]] = {}
    # In the older editions a target's states depend on all that attacks it.
    kept = _KEPT if army.is_modern else Table[Hashable, Any](0)

    def learn(target: int, shots: Iterable[Shot]) -> None:
        like, wanted = army.like_targets[target], {army.likeness(shot): shot for shot in shots}
        known.update((key, found) for key in wanted if (found := kept.get(key)) is not None)
        new = {key: shot for key, shot in wanted.items() if key not in known}
        if new or not metrics.setdefault(like, kept.get(like, {})):
            scenarios = (army.alone((shot,), target) for shot in new.values())
            carried = carry_over([left_alone(army.targets[target]), *scenarios])
            metrics[like] = kept.keep(like, carried.metrics, _AN_ENTRY)
            for key, found in zip(new, carried.matrices[1:], strict=True):
                known[key] = kept.keep(key, found, found.size + _AN_ENTRY)

    aims = [Shot(at, *aim, 1) for at, group in enumerate(army.groups) for aim in group.aims]
    aimed = by_target(aims)
    for target in range(len(army.targets)):
        learn(target, aimed.get(target, ()))
        progress.advance(len(army.targets) + 2 * (target + 1), 3 * len(army.targets))

    @cache
    def matrix(shot: Shot) -> Floats:
        group, target, mode, copies = shot
        if copies > 1 and not looks_at_size(group, target):
            half, rest = (Shot(group, target, mode, n) for n in (copies // 2, -(-copies // 2)))
            return matrix(half) @ matrix(rest)
        if (key := army.likeness(shot)) not in known:
            learn(target, [shot])  # all the copies see the target as it was before the first
        return known[key]

    @cache
    def looks_at_size(group: int, target: int) -> bool:
        weapons = army.weapons[group].modes
        own = [effect for order in weapons for effect in order.weapon.abilities]
        shared = *_abilities(army.attackers[army.groups[group].unit].force), *army.targets[0].buffs
        is_a_crowd = army.targets[target].target.units[0].size >= MODELS_A_BLAST
        blasts = is_a_crowd and any(effect.kind is words.BLAST for effect in (*own, *shared))
        return blasts or _asks_size(own) or army.groups[group].unit in asking or target in asked

    asking = {at for at, each in enumerate(army.attackers) if _asks_size(_abilities(each.force))}
    asked = {
        at
        for at, each in enumerate(army.targets)
        if _asks_size([*_abilities(each.target), *each.buffs, *each.target_buffs])
    }
    by_place = [metrics[like] for like in army.like_targets]
    groups = []
    # A weaker mode may be the better one, if it spares the unit for its fight.
    risky = {at for at in range(len(army.attackers)) if army.fights_after_hazards(at) is not None}
    for at, group in enumerate(army.groups):
        harmful = {
            aim: own
            for aim in group.aims
            if (own := matrix(Shot(at, *aim, 1)))[0].dot(by_place[aim[0]]["damage"])
        }
        useful = harmful if group.unit in risky else _unbeaten(harmful, by_place)
        groups.append(group._replace(aims=tuple(useful)))
    worths = [weight * own[army.metric] for weight, own in zip(army.weights, by_place, strict=True)]
    return Tables(groups, by_place, worths, matrix, splits)


def _abilities(force: Force) -> list[Effect]:
    return [effect for model in force.models for effect in model.abilities]


def _asks_size(effects: Sequence[Effect]) -> bool:
    terms = (term for effect in effects for each in effect.conditions for term in each.terms)
    return any(t.subject in COUNTS or t.word in STRENGTHS for t in terms)


def _unbeaten(
    matrices: dict[tuple[int, int], Floats], metrics: Sequence[Mapping[str, Floats]]
) -> list[tuple[int, int]]:
    """Leaves out each mode that another beats at the same target, from every state."""

    def covers(aim: tuple[int, int], other: tuple[int, int]) -> bool:
        damage = metrics[aim[0]]["damage"]
        lead = (matrices[aim] - matrices[other]) @ (damage[:, None] >= damage)
        return bool(lead.min() >= -_ROUNDING)

    kept: dict[int, list[tuple[int, int]]] = {}  # by target
    for aim in matrices:
        rivals = kept.setdefault(aim[0], [])
        if not any(covers(rival, aim) for rival in rivals):
            rivals[:] = [*(rival for rival in rivals if not covers(aim, rival)), aim]
    return [aim for rivals in kept.values() for aim in rivals]
