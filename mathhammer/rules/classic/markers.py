"""Blasts, templates and beams: hits that come from where the models stand."""

from collections import defaultdict
from collections.abc import Mapping
from functools import reduce

from mathhammer.model.dice import D3, D6, TWO_D6
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Diagram
from mathhammer.rules import geometry
from mathhammer.rules.classic import hit, strays
from mathhammer.rules.classic.context import BLASTS, TEMPLATES, ClassicContext
from mathhammer.rules.classic.hit import Hits, Per
from mathhammer.rules.classic.implied_rules import any_of, skip_all
from mathhammer.rules.classic.nearest import NearestFirst, each_model
from mathhammer.rules.geometry import Layout, LinkedCoverage, Marker, Scatter, Teardrop
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import face_needed

Totals = Mapping[tuple[int, ...], float]

_HIT_FACE = 1 / 3  # of the scatter die
_MEGA_BLAST = Marker.plain(2.5, 3.5, 5.0)
_HELLSTORM = Teardrop(16, 5)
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
    overheats = _overheats(context, shots)
    if context.stray:
        hits = _stomp(context) if context.stray == strays.STOMP else _catastrophe(context)
    elif context.is_blast:
        hits = _blast(context, shots, 1 - overheats)
    else:
        each, diagram = _template(context)
        fired = odds.mixed((overheats, odds.NOTHING), (1 - overheats, each))
        hits = Hits.plain(Per.SHOT, fired)._replace(diagram=diagram)
    twice = context.target.is_vehicle and context.defence.has(words.VULNERABLE_TO_BLASTS)
    if twice:
        doubled = ((tuple(2 * n for n in zones), chance) for zones, chance in hits.counts)
        hits = hits._replace(counts=tuple(doubled))
    roll = "each marker" if hits.per is Per.SHOT or context.stray else "all markers"
    context.explain("hits", roll, f"mean {odds.mean(hits.totals):.4g}")
    return hits._replace(overheats=odds.thinned(shots, overheats))


def _overheats(context: ClassicContext, shots: Odds) -> float:
    """The chance for one shot."""
    if not context.attack.has(words.GETS_HOT):
        return 0.0
    skilled = (context.profile.skill or 0) > 5
    crafted = len(shots) == 2 and context.attack.has(words.MASTER_CRAFTED)
    rerolled = hit.rerolls_misses(context) or hit.rerolls_ones(context) or skilled or crafted
    chance = 1 / 36 if rerolled else 1 / 6
    context.explain("overheats", 1, odds.in_words(chance))
    return chance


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


def _blast(context: ClassicContext, shots: Odds, fires: float) -> Hits:
    attack, book = context.attack, context.book
    radius = next(radius for kind, radius in BLASTS.items() if attack.has(kind))
    scatter = _scatter(context, shots)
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
    from_centre = _from_the_centre(context, len(marker.zones) == 1 and (linked or not several))
    if not (linked or from_centre or context.measures_melta) and len(marker.zones) == 1:
        covered = geometry.blast(layout, marker, scatter)
        each = odds.mixed((1 - fires, odds.NOTHING), (fires, covered.hits()))
        return Hits.plain(Per.SHOT, each)._replace(diagram=geometry.diagram(layout, covered))

    number = reduce(odds.added, [odds.thinned(shots, fires)] * context.line.count)
    if linked or from_centre:
        salvo = _linked(context, layout, marker, scatter, dict(enumerate(number)))
        orders = _orders(context, layout, salvo) if from_centre else ()
        diagram = geometry.diagram(layout, salvo)
        return Hits(Per.LINE, tuple(salvo.by_zone().items()), diagram=diagram, orders=orders)
    covered = geometry.blast(layout, marker, scatter)
    one = covered.by_zone()
    if context.measures_melta:
        one = geometry.hits_by_range(layout, marker, scatter, (context.profile.range or 0) / 2)
    totals = tuple(_summed(one, number).items())
    return Hits(Per.LINE, totals, diagram=geometry.diagram(layout, covered))


def _from_the_centre(context: ClassicContext, has_one_centre: bool) -> bool:
    """Whether the marker's place decides who takes the wounds, and that makes a difference."""
    if not (
        context.book.wounds_from_the_centre
        and (context.is_barrage or context.lists(words.MEGA_BLAST, words.VORTEX))
        and len(set(context.target.kinds)) > 1
    ):
        return False
    is_followed = has_one_centre and not context.target.is_vehicle
    if not is_followed:
        context.ledger.omit(
            "allocation from the marker's centre", "not modelled; models fall in the order listed"
        )
    return is_followed


def _orders(
    context: ClassicContext, layout: Layout, salvo: LinkedCoverage
) -> tuple[tuple[NearestFirst, Odds], ...]:
    kinds, left = context.target.kinds, context.standing.left
    models = each_model(kinds, left)
    if not salvo.firsts or len(set(models)) < 2:
        return ()
    found = salvo.firsts.by_order(layout, models).items()
    return tuple(
        (NearestFirst.of(order, kinds, context.target.ranks, left), tuple(hits.tolist()))
        for order, hits in found
    )


def _linked(
    context: ClassicContext,
    layout: Layout,
    marker: Marker,
    scatter: Scatter,
    number: dict[int, float],
) -> LinkedCoverage:
    if words.APOCALYPTIC_BARRAGE in context.attack:
        return geometry.clover(layout, scatter, number)
    if context.book.markers_drift:
        return geometry.chain(layout, marker, scatter, number)
    # Twin-linked redoes the arrow of a later marker too.
    placed = 1 - (1 - _HIT_FACE) ** (2 if hit.rerolls_misses(context) else 1)
    return geometry.barrage(layout, marker.radius, scatter, number, placed=placed)


def _summed(one: Totals, number: Odds) -> Totals:
    """The totals of a number of markers that scatter each on its own."""
    so_far: Totals = {tuple(0 for _ in next(iter(one))): 1.0}
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    for count, share in enumerate(number):
        if count:
            further: dict[tuple[int, ...], float] = defaultdict(float)
            for before, p in so_far.items():
                for more, q in one.items():
                    further[tuple(map(int.__add__, before, more))] += p * q
            so_far = further
        for zones, chance in so_far.items() if share else ():
            totals[zones] += share * chance
    return totals


def _scatter(context: ClassicContext, shots: Odds) -> Scatter:
    distances, roll = _drift(context) if context.book.markers_drift else _deviation(context)
    crafted = context.attack.has(words.MASTER_CRAFTED, len(shots) == 2)
    if words.MASTER_CRAFTED in context.attack and not crafted:
        context.ledger.omit("master-crafted", "not modelled on a weapon with several markers")
    if hit.rerolls_misses(context) or crafted:
        distances = odds.mixed((distances[0], odds.NOTHING), (1 - distances[0], distances))
    context.explain("stays on target", roll, odds.in_words(distances[0]))
    return Scatter.by_distance(dict(enumerate(distances)))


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
