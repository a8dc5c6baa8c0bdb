"""Blasts, templates and beams: hits that come from where the models stand."""

from collections import defaultdict
from collections.abc import Mapping
from functools import reduce

from mathhammer.model.dice import D3, D6, TWO_D6
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Diagram
from mathhammer.rules import geometry, odds
from mathhammer.rules.classic import hit
from mathhammer.rules.classic.clash import BLASTS, TEMPLATES, Clash
from mathhammer.rules.classic.hit import Hits, Per
from mathhammer.rules.classic.traits import any_of, skip_all
from mathhammer.rules.d6 import face_needed
from mathhammer.rules.geometry import Coverage, Layout, Marker, Salvo, Scatter, Teardrop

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


def needs_ground(clash: Clash) -> bool:
    beam = clash.ranged and words.BEAM in clash.attack
    return (clash.is_marker or beam) and not clash.overwatch


def marker_hits(clash: Clash, shots: Odds) -> Hits:
    skip_all(clash.attack, "a marker makes no hit roll", *_HIT_ROLL_RULES)
    clash.defence.skip(words.TO_BE_HIT, "a marker makes no hit roll")
    overheats = _overheats(clash, shots)
    if clash.is_blast:
        hits = _blast(clash, shots, 1 - overheats)
    else:
        each, diagram = _template(clash)
        fired = odds.mixed((overheats, odds.NOTHING), (1 - overheats, each))
        hits = Hits.plain(Per.SHOT, fired)._replace(diagram=diagram)
    twice = clash.target.is_vehicle and clash.defence.has(words.VULNERABLE_TO_BLASTS)
    if twice:
        doubled = ((tuple(2 * n for n in zones), chance) for zones, chance in hits.counts)
        hits = hits._replace(counts=tuple(doubled))
    roll = "each marker" if hits.per is Per.SHOT else "all markers"
    clash.explain("hits", roll, f"mean {odds.mean(hits.totals):.4g}")
    return hits._replace(overheats=odds.thinned(shots, overheats))


def _overheats(clash: Clash, shots: Odds) -> float:
    """The chance for one shot."""
    if not clash.attack.has(words.GETS_HOT):
        return 0.0
    skilled = (clash.profile.skill or 0) > 5
    crafted = len(shots) == 2 and clash.attack.has(words.MASTER_CRAFTED)
    rerolled = hit.rerolls_misses(clash) or hit.rerolls_ones(clash) or skilled or crafted
    chance = 1 / 36 if rerolled else 1 / 6
    clash.explain("overheats", 1, odds.in_words(chance))
    return chance


def _template(clash: Clash) -> tuple[Odds, Diagram | None]:
    attack = clash.attack
    any_of(attack, *TEMPLATES)
    if clash.overwatch:
        attack.because("Wall of Death")
        return odds.rolled(D3), None
    shape = _HELLSTORM if words.HELLSTORM in attack else Teardrop()
    if attack.has(words.BEAM):
        shape = Teardrop(clash.profile.range or _BEAM_LENGTH, _BEAM_WIDTH)
    layout = clash.target.layout(clash.standing)
    covered = geometry.template(layout, shape, reach=_TORRENT * attack.has(words.TORRENT))
    if covered.hits() == odds.NOTHING and clash.standing == clash.target.whole:
        clash.ledger.omit(clash.profile.name, "the target is out of reach")
    return covered.hits(), geometry.diagram(layout, covered)


def _blast(clash: Clash, shots: Odds, fires: float) -> Hits:
    attack, book = clash.attack, clash.book
    radius = next(radius for rule, radius in BLASTS.items() if attack.has(rule))
    scatter = _scatter(clash, shots)
    any_of(attack, words.BARRAGE, words.VORTEX)
    marker = Marker.plain(radius)
    if words.MEGA_BLAST in attack:
        marker = _MEGA_BLAST
    elif clash.target.is_vehicle and book.damage_table.off_centre:
        marker = Marker.plain(0, radius)
    _name_what_is_not_followed(clash)

    layout = clash.target.layout(clash.standing)
    several = clash.line.count * (len(shots) - 1) > 1
    lobbed = words.BARRAGE in attack and len(marker.zones) == 1
    linked = words.APOCALYPTIC_BARRAGE in attack or (several and (book.markers_drift or lobbed))
    if not linked and len(marker.zones) == 1:
        covered = geometry.blast(layout, marker, scatter)
        each = odds.mixed((1 - fires, odds.NOTHING), (fires, covered.hits()))
        return Hits.plain(Per.SHOT, each)._replace(diagram=geometry.diagram(layout, covered))

    number = reduce(odds.added, [odds.thinned(shots, fires)] * clash.line.count)
    if linked:
        outcome: Coverage | Salvo = _linked(clash, layout, marker, scatter, dict(enumerate(number)))
        totals: Totals = outcome.by_zone()
    else:
        outcome = geometry.blast(layout, marker, scatter)
        totals = _summed(outcome.by_zone(), number)
    return Hits(Per.LINE, tuple(totals.items()), diagram=geometry.diagram(layout, outcome))


def _linked(
    clash: Clash, layout: Layout, marker: Marker, scatter: Scatter, number: dict[int, float]
) -> Salvo:
    if words.APOCALYPTIC_BARRAGE in clash.attack:
        return geometry.clover(layout, scatter, number)
    if clash.book.markers_drift:
        return geometry.chain(layout, marker, scatter, number)
    # Twin-linked redoes the arrow of a later marker too.
    placed = 1 - (1 - _HIT_FACE) ** (2 if hit.rerolls_misses(clash) else 1)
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


def _scatter(clash: Clash, shots: Odds) -> Scatter:
    distances, roll = _drift(clash) if clash.book.markers_drift else _deviation(clash)
    crafted = clash.attack.has(words.MASTER_CRAFTED, len(shots) == 2)
    if words.MASTER_CRAFTED in clash.attack and not crafted:
        clash.ledger.omit("master-crafted", "not modelled on a weapon with several markers")
    if hit.rerolls_misses(clash) or crafted:
        distances = odds.mixed((distances[0], odds.NOTHING), (1 - distances[0], distances))
    clash.explain("stays on target", roll, odds.in_words(distances[0]))
    return Scatter.by_distance(dict(enumerate(distances)))


def _on_an_arrow(distances: Odds) -> Odds:
    return odds.mixed((_HIT_FACE, odds.NOTHING), (1 - _HIT_FACE, distances))


def _deviation(clash: Clash) -> tuple[Odds, str]:
    dropped = clash.attack.has(words.BOMB)
    dice = D6 if dropped or hit.has_missile_lock(clash) else TWO_D6
    skill = 0 if dropped or clash.situation.indirect else hit.skill(clash)
    distances = odds.mapped(odds.rolled(dice), lambda rolled: max(0, rolled - skill))
    return _on_an_arrow(distances), f'{dice}{f"-{skill}" if skill else ""}" on an arrow'


def _drift(clash: Clash) -> tuple[Odds, str]:
    if not clash.is_barrage and clash.defence.has(words.BEHIND_COVER):
        return _on_an_arrow(
            odds.mapped(odds.rolled(D6), lambda face: 2 * face)
        ), '2 x D6" on an arrow'
    need = face_needed(7 - hit.skill(clash))
    moved = clash.situation.moved or clash.situation.advanced
    step = 3 if clash.is_barrage or (moved and clash.attack.has(words.ORDNANCE)) else 2
    distances = odds.mapped(odds.rolled(D6), lambda face: step * max(0, need - face))
    return distances, f'{need}+, or {step}" a point short'


def _name_what_is_not_followed(clash: Clash) -> None:
    from_centre = clash.is_barrage or clash.lists(words.MEGA_BLAST, words.VORTEX)
    if from_centre and clash.book.barrages_hit_side and len(clash.target.models) > 1:
        clash.ledger.omit(
            "allocation from the marker's centre", "not modelled; models fall in the order listed"
        )
    if words.MELTA in clash.attack and clash.target.is_vehicle:
        clash.ledger.note("A melta blast's range is measured to its target, before it scatters.")
