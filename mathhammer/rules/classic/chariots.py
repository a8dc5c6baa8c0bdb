"""A chariot has two profiles, and each weapon's hits go to one of them."""

from collections import defaultdict

from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic.blows import ClassicWound
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.edition_rules import DamageResult
from mathhammer.rules.classic.hulls import Breach, HitOdds
from mathhammer.rules.classic.wound import wound_pools
from mathhammer.rules.common.choices import chosen
from mathhammer.rules.planning import odds


def hits_on_rider(context: ClassicContext, group: int) -> HitOdds | None:
    """Returns None if the hits go to the vehicle."""
    rider = context.target.riders.get(group)
    if rider is None or not _goes_to_rider(context):
        return None
    on_rider = context.against(rider)
    pools = wound_pools(on_rider, None, 0)
    context.adopt(on_rider.steps, "rider")
    breaches: dict[Breach, float] = defaultdict(float)
    for pool in pools:
        assert isinstance(pool.blow, ClassicWound)
        (fate,) = pool.blow.fates
        for wounds, share in enumerate(fate.costs or odds.certain(rider.wounds)):
            if chance := pool.chance * fate.fails * fate.felt * share:
                breaches[Breach(False, 0, DamageResult.NONE, wounds=wounds)] += chance
    return HitOdds(sum(pool.chance for pool in pools), tuple(breaches.items()))


def _goes_to_rider(context: ClassicContext) -> bool:
    """The chariot's owner chooses for shots, and the attacker for blows."""
    clamped = not context.ranged and words.GRENADE in context.attack
    if context.is_marker or context.stray or clamped:
        return False
    name, options = context.profile.name, {"chariot": "chariot", "rider": "rider"}
    part = context.ledger.choices.pick(
        context.line.unit, ("chariot", name, context.ranged), options, defends=context.ranged
    )
    context.ledger.add(
        chosen(name, f"is {'taken on' if context.ranged else 'aimed at'} the {part}")
    )
    return part == "rider"
