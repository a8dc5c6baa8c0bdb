"""A unit of which only so many models are engaged. They are the best armed of those that stand."""

from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.hit import Per
from mathhammer.rules.classic.line_odds import attack_of
from mathhammer.rules.classic.selection import ClassicWeapons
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
