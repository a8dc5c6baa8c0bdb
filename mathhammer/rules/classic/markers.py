"""Blasts, templates and beams: hits that come from where the models stand."""

from collections import defaultdict
from functools import reduce
from itertools import accumulate
from math import prod

from msgspec.structs import replace

from mathhammer.model.dice import D3, D6, TWO_D6
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Diagram
from mathhammer.rules import geometry
from mathhammer.rules.classic import hit, strays
from mathhammer.rules.classic.context import BLASTS, TEMPLATES, ClassicContext
from mathhammer.rules.classic.dice import Die, one_weapon, passes
from mathhammer.rules.classic.hit import Counts, Hits, Per
from mathhammer.rules.classic.implied_rules import any_of, skip_all
from mathhammer.rules.classic.nearest import NearestFirst, each_model
from mathhammer.rules.geometry import (
    FirstMarkers,
    Layout,
    LinkedCoverage,
    Marker,
    Scatter,
    Teardrop,
    Totals,
    together,
)
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import face_needed

_HIT_FACE = 1 / 3  # of the scatter die
_MEGA_BLAST = Marker.plain(2.5, 3.5, 5.0)
_HELLSTORM = Teardrop(16, 5)
_FEWEST_ORDERS, _MOST_ORDERS, _TABLE_ROWS = 8, 64, 25_000
_TORRENT = 12
_BEAM_WIDTH, _BEAM_LENGTH = 0.001, 18
_HIT_ROLL_RULES = (
    words.TO_HIT,
    words.REROLL_HITS_OF_1,
    words.REROLL_ONE_HIT,
    words.PRECISION_SHOTS,
    words.REROLL_HITS,
    words.MASTER_CRAFTED,
    words.SKILL,
)


def needs_ground(context: ClassicContext) -> bool:
    beam = context.ranged and words.BEAM in context.attack
    return (context.is_marker or beam) and not context.overwatch


def marker_hits(context: ClassicContext, shots: Odds) -> Hits:
    skip_all(context.attack, "a marker makes no hit roll", *_HIT_ROLL_RULES)
    context.defence.skip(words.TO_BE_HIT, "a marker makes no hit roll")
    fired, overheats = _overheats(context, shots)
    if context.stray:
        hits = _stomp(context) if context.stray == strays.STOMP else _catastrophe(context)
    elif context.is_blast:
        hits = _blast(context, shots, fired)
    else:
        each, diagram = _template(context)
        hits = _each_shot(each, shots, fired)._replace(diagram=diagram)
    twice = context.target.is_vehicle and context.defence.has(words.VULNERABLE_TO_BLASTS)
    if twice:
        doubled = ((tuple(2 * n for n in zones), chance) for zones, chance in hits.counts)
        hits = hits._replace(counts=tuple(doubled))
    roll = "each marker" if hits.per is Per.SHOT or context.stray else "all markers"
    context.explain("hits", roll, f"mean {odds.mean(hits.totals):.4g}")
    return hits._replace(overheats=overheats)


def _overheats(context: ClassicContext, shots: Odds) -> tuple[Odds, Odds]:
    """Returns the shots that one weapon fires, and those that overheat instead."""
    if not context.attack.has(words.GETS_HOT):
        return shots, odds.NOTHING
    skilled = (context.profile.skill or 0) > 5
    rerolled = hit.rerolls_misses(context) or hit.rerolls_ones(context) or skilled
    die = Die(2).rerolling(2) if rerolled else Die(2)
    crafted = context.attack.has(words.MASTER_CRAFTED)
    context.explain("overheats", 1, odds.in_words(1 / 36 if crafted else die.ones))
    fired = one_weapon(shots, die, passes, crafted=crafted)
    return fired[0], one_weapon(shots, die, lambda _, last, __: last == 1, crafted=crafted)[0]


def _each_shot(hits: Odds, shots: Odds, fired: Odds) -> Hits:
    fires = 1.0 if fired == shots else odds.mean(fired) / odds.mean(shots)
    return Hits.plain(Per.SHOT, odds.mixed((1 - fires, odds.NOTHING), (fires, hits)))


def _stomp(context: ClassicContext) -> Hits:
    """The first zone is a roll of 2 to 5 on the Stomp table, and the second a 6."""
    context.attack.honour(words.BLAST)
    layout = context.target.layout(context.standing)
    covered = geometry.blast(layout, Marker.plain(BLASTS[words.BLAST]), geometry.ON_TARGET)
    under = min(len(covered.hits()) - 1, 1 if context.target.is_vehicle else context.target.size)
    context.explain("Stomp table", "2-5 hits, 6 crushes", f"{under} under the marker")
    counts = (((0, 0), 1 / 6), ((under, 0), 4 / 6), ((0, under), 1 / 6))
    return Hits(Per.LINE, counts, diagram=geometry.diagram(layout, covered))


def _catastrophe(context: ClassicContext) -> Hits:
    """The marker scatters from the middle of the hull, and the enemy stand all around that."""
    context.attack.honour(words.MEGA_BLAST)
    hull = context.scenario.attacker.units[0].ground.base
    layout = geometry.around(
        hull, context.scenario.ground, sum(context.standing.left), vehicle=context.target.is_vehicle
    )
    distances = _on_an_arrow(odds.rolled(TWO_D6))
    context.explain("stays on the hull", '2D6" on an arrow', odds.in_words(distances[0]))
    scatter = Scatter.by_distance(dict(enumerate(distances)))
    return Hits(Per.LINE, tuple(geometry.blast(layout, _MEGA_BLAST, scatter).by_zone().items()))


def _template(context: ClassicContext) -> tuple[Odds, Diagram | None]:
    attack = context.attack
    any_of(attack, *TEMPLATES)
    if context.overwatch:
        attack.because("Wall of Death")
        return odds.rolled(D3), None
    shape = _HELLSTORM if words.HELLSTORM in attack else Teardrop()
    if attack.has(words.BEAM):
        shape = Teardrop(context.profile.range or _BEAM_LENGTH, _BEAM_WIDTH)
    layout = context.target.layout(context.standing)
    covered = geometry.template(layout, shape, reach=_TORRENT * attack.has(words.TORRENT))
    if covered.hits() == odds.NOTHING and context.standing == context.target.whole:
        context.ledger.omit(context.profile.name, "the target is out of reach")
    return covered.hits(), geometry.diagram(layout, covered)


def _blast(context: ClassicContext, shots: Odds, fired: Odds) -> Hits:
    attack, book = context.attack, context.book
    radius = next(radius for kind, radius in BLASTS.items() if attack.has(kind))
    scatter, later = _scatters(context, has_one_marker=len(shots) == 2)
    any_of(attack, words.BARRAGE, words.VORTEX)
    marker = Marker.plain(radius)
    if words.MEGA_BLAST in attack:
        marker = _MEGA_BLAST
    elif context.target.is_vehicle and book.damage_table.off_centre:
        marker = Marker.plain(0, radius)

    layout = context.target.layout(context.standing)
    several = context.line.count * (len(shots) - 1) > 1
    lobbed = words.BARRAGE in attack and len(marker.zones) == 1
    linked = words.APOCALYPTIC_BARRAGE in attack or (several and (book.markers_drift or lobbed))
    from_centre = _from_the_centre(context)
    number = reduce(odds.added, [fired] * context.line.count) if linked or from_centre else fired
    if later != scatter and (from_centre or linked) and not book.markers_drift:
        context.ledger.note("A Master-crafted re-roll is kept for the first of these markers.")
    if linked:
        salvo = _linked(context, layout, marker, scatter, later, dict(enumerate(number)))
        orders = _orders(context, layout, salvo.firsts) if from_centre else ()
        diagram = geometry.diagram(layout, salvo)
        return Hits(Per.LINE, tuple(salvo.by_zone().items()), diagram=diagram, orders=orders)
    covered = geometry.blast(layout, marker, scatter)
    diagram, aimed = geometry.diagram(layout, covered), replace(layout, aim=covered.aim)
    if len(marker.zones) == 1 and later == scatter and not (from_centre or context.measures_melta):
        return _each_shot(covered.hits(), shots, fired)._replace(diagram=diagram)

    def one(scatter: Scatter) -> Totals:
        if context.measures_melta:
            return geometry.hits_by_range(aimed, marker, scatter, (context.profile.range or 0) / 2)
        return geometry.blast(aimed, marker, scatter).by_zone()

    if from_centre:
        rest = _summed(one(later), number[1:])
        totals = _mixed((number[0], _summed(rest, odds.NOTHING)), (1, together(one(scatter), rest)))
        orders = _orders(context, layout, geometry.first_of_several(aimed, marker, scatter, rest))
        return Hits(Per.LINE, tuple(totals.items()), diagram=diagram, orders=orders)
    weapon = _summed(one(later), fired)
    if later != scatter:
        weapon = _with_one_reroll(one(later), one(geometry.ON_TARGET), _stays(later), fired)
    totals = _summed(weapon, odds.certain(context.line.count))
    return Hits(Per.LINE, tuple(totals.items()), diagram=diagram)


def _from_the_centre(context: ClassicContext) -> bool:
    """Says whether the marker's place decides who takes the wounds, and that can matter."""
    from_above = context.is_barrage or context.lists(words.MEGA_BLAST, words.VORTEX)
    if not (context.book.wounds_from_the_centre and from_above):
        return False
    if context.target.is_vehicle and context.target.size > 1:
        context.ledger.note("A damaged vehicle takes its squadron's hits until it is destroyed.")
    if len(set(each_model(context.target.kinds, context.standing.left))) < 2:
        return False
    context.attack.because("the nearest to the centre suffer first")
    return True


def _orders(
    context: ClassicContext, layout: Layout, firsts: FirstMarkers | None
) -> tuple[tuple[NearestFirst, Counts], ...]:
    kinds, left = context.target.kinds, context.standing.left
    if not firsts:
        return ()
    # Each order needs a table for each zone, over the target's states and the totals of hits.
    rows = prod(m.count * m.wounds + 1 for m in context.target.models) + len(firsts.totals)
    limit = max(_FEWEST_ORDERS, min(_MOST_ORDERS, _TABLE_ROWS // rows // len(firsts.totals[0])))
    found = firsts.by_order(layout, each_model(kinds, left), limit)
    if len(found) >= limit:
        context.ledger.note("Rare orders from the centre are merged: a chance is good to 0.02.")
    return tuple(
        (NearestFirst.of(order, kinds, context.target.ranks.counts, left), tuple(hits.items()))
        for order, hits in found.items()
    )


def _linked(
    context: ClassicContext,
    layout: Layout,
    marker: Marker,
    scatter: Scatter,
    later: Scatter,
    number: dict[int, float],
) -> LinkedCoverage:
    if words.APOCALYPTIC_BARRAGE in context.attack:
        return geometry.clover(layout, scatter, number)
    if context.book.markers_drift:
        return geometry.chain(layout, marker, scatter, number)
    # A re-roll that every marker has redoes the arrow of a later one too.
    crafted = words.MASTER_CRAFTED in context.attack and later == scatter
    placed = 1 - (1 - _HIT_FACE) ** (2 if hit.rerolls_misses(context) or crafted else 1)
    return geometry.barrage(layout, marker.radius, scatter, number, placed=placed)


def _mixed(*parts: tuple[float, Totals]) -> Totals:
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    for share, part in parts:
        for zones, chance in part.items() if share else ():
            totals[zones] += share * chance
    return totals


def _summed(one: Totals, number: Odds) -> Totals:
    """Returns the totals of a number of markers that scatter each on its own."""
    none: Totals = {(0,) * len(next(iter(one))): 1.0}
    sums = accumulate([one] * (len(number) - 1), together, initial=none)
    return _mixed(*zip(number, sums, strict=True))


def _with_one_reroll(one: Totals, on_target: Totals, stays: float, number: Odds) -> Totals:
    """Sums a number of markers, of which the first that would move is rolled again."""
    sums = [_summed(one, odds.NOTHING)]
    for count in range(1, len(number)):
        moved = _summed(one, odds.certain(count))
        sums.append(_mixed((stays, together(on_target, sums[-1])), (1 - stays, moved)))
    return _mixed(*zip(number, sums, strict=True))


def _stays(scatter: Scatter) -> float:
    return sum(landing.chance for landing in scatter.landings if not landing.distance)


def _scatters(context: ClassicContext, *, has_one_marker: bool) -> tuple[Scatter, Scatter]:
    """Returns that of a weapon's first marker, and that of one which has used its own re-roll."""
    distances, roll = _drift(context) if context.book.markers_drift else _deviation(context)
    first = later = distances
    always, crafted = hit.rerolls_misses(context), context.attack.has(words.MASTER_CRAFTED)
    if always or crafted:
        first = odds.mixed((distances[0], odds.NOTHING), (1 - distances[0], distances))
    if always or has_one_marker:
        later = first
    context.explain("stays on target", roll, odds.in_words(first[0]))
    return Scatter.by_distance(dict(enumerate(first))), Scatter.by_distance(dict(enumerate(later)))


def _on_an_arrow(distances: Odds) -> Odds:
    return odds.mixed((_HIT_FACE, odds.NOTHING), (1 - _HIT_FACE, distances))


def _deviation(context: ClassicContext) -> tuple[Odds, str]:
    dropped = context.attack.has(words.BOMB)
    dice = D6 if dropped or hit.has_missile_lock(context) else TWO_D6
    skill = 0 if dropped or context.situation.indirect else hit.skill(context)
    distances = odds.mapped(odds.rolled(dice), lambda rolled: max(0, rolled - skill))
    return _on_an_arrow(distances), f'{dice}{f"-{skill}" if skill else ""}" on an arrow'


def _drift(context: ClassicContext) -> tuple[Odds, str]:
    if not context.is_barrage and context.defence.has(words.BEHIND_COVER):
        return _on_an_arrow(
            odds.mapped(odds.rolled(D6), lambda face: 2 * face)
        ), '2 x D6" on an arrow'
    need = face_needed(7 - hit.skill(context))
    moved = context.situation.moved or context.situation.advanced
    step = 3 if context.is_barrage or (moved and context.attack.has(words.ORDNANCE)) else 2
    distances = odds.mapped(odds.rolled(D6), lambda face: step * max(0, need - face))
    return distances, f'{need}+, or {step}" a point short'
