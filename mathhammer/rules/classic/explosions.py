"""The hits that an exploding vehicle deals to those who were fighting it."""

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.units import Profile
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.hulls import VehicleState
from mathhammer.rules.classic.penetration import fears_debris
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import Landing


def _catastrophe(mode: str, strengths: tuple[int, int], aps: tuple[int, int]) -> Profile:
    def outer(kind: EffectKind, figures: tuple[int, int]) -> Effect:
        effect = Effect(kind, kind.spelled("{}/{}".format(*figures)), Dice.flat(figures[0]))
        return replace(effect, second=figures[1])

    zones = outer(words.OUTER_STRENGTH, strengths), outer(words.OUTER_AP, aps)
    rules = words.DESTROYER, words.MEGA_BLAST, *zones
    return strays.stray(strays.EXPLOSION, 10, 2, *rules, mode=mode)


_CATASTROPHES = {  # by the faces of a D6
    "1": (1 / 6, _catastrophe("catastrophic", (4, 2), (4, 6))),
    "2-3": (2 / 6, _catastrophe("devastating", (8, 4), (3, 5))),
    "4-6": (3 / 6, _catastrophe("titanic", (10, 5), (3, 4))),
}


class _Cleared(Struct, frozen=True):
    def land(self, state: VehicleState) -> Landing[VehicleState]:
        return Landing.certain(state._replace(explosions=0))


def resolve_explosions(ours: ClassicFighter, theirs: ClassicFighter) -> None:
    """Deals the hits of each vehicle that has blown up since this was last called."""
    pending = [(*pair, _explosions(pair[0])) for pair in ((ours, theirs), (theirs, ours))]
    for vehicle, enemy, explosions in pending:
        if explosions is not None:
            _explode(vehicle, enemy, explosions)


def _explosions(fighter: ClassicFighter) -> Counter | None:
    builder = fighter.builder
    if not fighter.own.target.squadron:
        return None
    case, counts = builder.cases(fighter.side, lambda state: state.explosions)
    if case is None:
        return None
    builder.strike(fighter.side, builder.dice(1), _Cleared())
    return builder.roll(None, list(map(odds.certain, counts)), case)


def _explode(vehicle: ClassicFighter, enemy: ClassicFighter, explosions: Counter) -> None:
    builder, squadron = vehicle.builder, vehicle.own.target.squadron
    assert squadron
    if not squadron.vehicles[0].is_catastrophic:
        if not fears_debris(vehicle.setting):
            return
        most = enemy.in_reach
        case, near = builder.cases(enemy.side, lambda state: min(most, sum(enemy.left(state))))
        hits = builder.roll(explosions, list(map(odds.certain, near)), case)
        step = Explanation("if it explodes", 'within D6"', "a hit on each model that fought it")
        vehicle.hit(vehicle.setting.book.explosion, hits, step, count=most)
        return
    if enemy.own.target.models[1:]:
        vehicle.setting.ledger.note(
            "Those caught in a super-heavy's blast fall in the order listed."
        )
    rest = 1.0
    for faces, (chance, profile) in _CATASTROPHES.items():
        blasts = builder.roll(explosions, [odds.share(chance, rest)], spend=True)
        rest -= chance
        step = Explanation("Catastrophic Damage", faces, odds.in_words(chance))
        vehicle.hit(profile, blasts, step)
