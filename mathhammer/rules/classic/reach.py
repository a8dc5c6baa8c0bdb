"""A unit of which only so many models are engaged. They are the best armed of those that stand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mathhammer.model.units import Force, Unit
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.hit import Per
from mathhammer.rules.classic.selection import ClassicWeapons
from mathhammer.rules.classic.volley import attack_of
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds


def best_armed(setting: ClassicSetting, unit: int, *, melee: bool) -> list[int]:
    """Ranks the unit's kinds of model by the damage that one does to the unhurt target."""
    aside = setting._replace(ledger=Ledger(setting.scenario))
    worth = [0.0] * len(setting.scenario.attacker.units[unit].models)
    for volley in ClassicWeapons(aside).volleys(melee):
        for line in (line for line in volley if line.unit == unit):
            damage = _mean_damage(aside, line)
            for holder, each in line.holders:
                worth[holder] += each * damage
    return sorted(range(len(worth)), key=lambda kind: -worth[kind])


def engaged(left: Sequence[int], ranking: Iterable[int], most: int) -> tuple[int, ...]:
    """Counts the models of each kind that attack."""
    counts = Counter([kind for kind in ranking for _ in range(left[kind])][:most])
    return tuple(counts[kind] for kind in range(len(left)))


def with_rest_disarmed(setting: ClassicSetting, *, melee: bool) -> Force:
    """Returns the attacker, whose models that are out of reach have no weapons for this phase."""

    def disarmed(at: int, unit: Unit) -> Unit:
        most = unit.situation.models_in_reach
        if most is None or most >= unit.size or unit.orders is not None:
            return unit
        note_reach(setting.ledger, most)
        ranking = best_armed(setting, at, melee=melee)
        models = []
        for model, count in zip(
            unit.models, engaged([m.count for m in unit.models], ranking, most), strict=True
        ):
            kept = tuple(w for w in model.weapons if all(p.melee != melee for p in w.profiles))
            hurt = None if count else model.wounds_left
            idle = replace(model, count=model.count - count, weapons=kept, wounds_left=hurt)
            models += [part for part in (replace(model, count=count), idle) if part.count]
        return replace(unit, models=tuple(models))

    attacker = setting.scenario.attacker
    return replace(attacker, units=tuple(disarmed(*each) for each in enumerate(attacker.units)))


def note_reach(ledger: Ledger, most: int) -> None:
    ledger.note(f"Of a unit with {most} in reach, the best armed that still stand attack.")


def _mean_damage(setting: ClassicSetting, line: WeaponGroup) -> float:
    """Returns one weapon's, without regard to overkill."""
    attack, body = attack_of(ClassicContext(setting, line)), setting.target.body
    dice = {Per.SHOT: odds.mean(attack.shots), Per.WEAPON: 1, Per.LINE: 1 / line.count}
    hits = dice[attack.hits.per] * odds.mean(attack.hits.totals) * odds.mean(attack.each)
    return hits * sum(
        pool.chance * chance * body.damage(after)
        for pool in attack.pools[0]
        for after, chance in pool.blow.land(body.start).after.items()
    )
