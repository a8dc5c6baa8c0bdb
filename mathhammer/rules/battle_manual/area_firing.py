"""A weapon line that places a marker or a template, and so may hit many models with a shot."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from mathhammer.model.dice import D6, Dice
from mathhammer.model.units import Strength
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual import scatter
from mathhammer.rules.battle_manual.afflictions import BURIED, catches_virus
from mathhammer.rules.battle_manual.areas import (
    OUTBREAKS,
    TEARDROP,
    Area,
    Blast,
    CountedFlame,
    Distortion,
    DrawnFlame,
    Outbreak,
    PlacedModels,
    Salvo,
    blast_marker,
)
from mathhammer.rules.battle_manual.blows import AreaShot, Hit, SettingOff
from mathhammer.rules.battle_manual.firing import MARKERS, ONLY_FOR_FLAMES, ONLY_FOR_SHOTS, Firing
from mathhammer.rules.battle_manual.harm import harm_of
from mathhammer.rules.battle_manual.to_hit import automatic_hit, roll_to_hit
from mathhammer.rules.battle_manual.victims import HitResult
from mathhammer.rules.battle_manual.weapons import reach
from mathhammer.rules.geometry import Coverage, Marker
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.combined import OneOf
from mathhammer.rules.planning.states import Blow

_PARTLY = "partly covered on 4+"
_D3_INCHES = (2.0, 1.0, 3.0)  # the first is the one that is drawn
# A mole mortar's bursts, by its change of Strength: the chance of each radius, once a 1 is past.
_BURSTS = {
    0: ("on 3, 4 or 5", {2.0: 2 / 5, 1.0: 1 / 5}),
    -1: ("on 2 or 6", {3.0: 1 / 5 + 1 / 15, 2.0: 1 / 15, 1.0: 1 / 15}),
}
_BEAM_WIDENS_AFTER = (10, 20, 30)  # inches, each by half an inch


class AreaFiring(Firing):
    def shot(self) -> Blow:
        attack = self.first.attack
        if not any(kind in attack for kind in (words.TEMPLATE, *MARKERS)):
            return super().shot()
        if self.first.situation.target_engaged:
            why = "which friends it covers needs a real table"
            self.ledger.ignore("target_engaged", why, self.line.profile.name)
        if words.TEMPLATE in attack:
            return self._flame()
        self.skip(ONLY_FOR_SHOTS, "not modelled with a marker")
        self.skip(ONLY_FOR_FLAMES, "the weapon is not a flamer")
        if words.BURROWS in attack:
            return self._torpedo()
        return self._distortion() if words.DISTORTION in attack else self._blast()

    def _blast(self) -> Blow:
        attack = self.first.attack
        chances = tuple(roll_to_hit(context).chance for context in self.contexts)
        distance = self._distance()
        radius, formation = self._radius(distance), self.target.formation(distance)
        blast = Blast(blast_marker(radius), scatter.scatter_of_a_miss(distance), chances)
        cap = "" if distance is None else f', {distance / 2:g}" at most'
        size, misses = f'{radius:g}" radius', f"a miss scatters D6 or 2D6{cap}"
        self.ledger.note(
            "One miss in 18 is a dud. What duds do to the firer's side is not counted."
        )
        if attack.has(words.RADIATION):
            return self._radiation(blast, formation, misses)
        if words.VORTEX in attack:
            blast = replace(blast, marker=Marker.plain(*[0] * self.target.is_vehicle, radius))
            self._explain(self.draw(blast, formation), size, misses, "all that it touches")
            grazed = (HitResult(1.0, 1.0, odds.certain(1)),) * len(self.contexts)
            graze = Hit(self.target.victims, grazed)
            return AreaShot(self.hit(), blast, formation, self.is_lone, graze)
        area: Area = blast
        if attack.has(words.SALVO):
            area, size = Salvo(blast.marker, blast.astray, chances), f"4 of {size}"
            self.ledger.note("Each marker touches the one before, and a chance is good to 0.005.")
        elif words.VIRUS in attack:
            area = Outbreak(blast, tuple(map(catches_virus, self.contexts)))
            size += ", and its spread"
            self.ledger.note(
                f"A virus hits only those that it kills. Its odds come from {OUTBREAKS:,} sample "
                "outbreaks, and each is good to about 0.005."
            )
        self._explain(self.draw(area, formation), size, misses, _PARTLY)
        return AreaShot(self.hit(), area, formation, self.is_lone)

    def _radius(self, distance: float | None) -> float:
        if self.first.attack.has(words.BEAMER):
            return 1.5 + sum((distance or 0) > band for band in _BEAM_WIDENS_AFTER) / 2
        marker = self.first.attack.best(words.BLAST)
        return (marker and marker.inches) or 0.0

    def _distance(self) -> float | None:
        """Scatter needs a distance, so without one the far end of the range band is taken."""
        context, farthest = self.first, reach(self.first)
        if context.situation.range is not None or farthest is None:
            return context.situation.range
        distance = (
            (context.profile.short_range or farthest / 2) if context.at_short_range else farthest
        )
        self.ledger.note(f'With no --range, {context.profile.name} scatters as from {distance:g}".')
        return distance

    def _radiation(self, blast: Blast, formation: PlacedModels, misses: str) -> Blow:
        """One roll for Strength serves every model within the radius."""
        aimed = replace(blast, aimed_as=Marker.plain(2))
        areas = [(1 / 3, replace(aimed, marker=Marker.plain(radius))) for radius in _D3_INCHES]
        self._explain_rolled(areas, formation, 'D3" radius', misses, "all that it touches")
        self.hit()  # explains the rolls, with the Strength unknown
        hits: dict[Hit, float] = defaultdict(float)
        for strength, chance in enumerate(self.line.strength(0)):
            if chance:
                rolled = Strength(Dice.flat(strength))
                contexts = [each.varied("", strength=rolled) for each in self.contexts]
                hits[self.hit(contexts)] += chance
        return OneOf(
            tuple(
                (share * chance, AreaShot(hit, area, formation, self.is_lone))
                for share, area in areas
                for hit, chance in hits.items()
            )
        )

    def _torpedo(self) -> Blow:
        self.first.attack.has(words.BURROWS)
        self._no_roll('a 1 moves it 2D6" and is rolled again')
        formation = self.target.formation(self.first.situation.range)
        usual = Blast(blast_marker(2), scatter.burrowing(), aimed_as=blast_marker(2))
        areas = {
            change: [(p, replace(usual, marker=blast_marker(r))) for r, p in radii.items()]
            for change, (_, radii) in _BURSTS.items()
        }
        every = [area for own in areas.values() for area in own]
        self._explain_rolled(every, formation, '1" to 3" radius', _PARTLY)
        shots = []
        for change, (where, _) in _BURSTS.items():
            strength = Strength(Dice.flat(max(1, round(odds.mean(self.line.strength(change))))))
            hit = self.hit([each.varied(where, strength=strength) for each in self.contexts])
            shots += [
                (p, AreaShot(hit, area, formation, self.is_lone)) for p, area in areas[change]
            ]
        return OneOf(tuple(shots))

    def _distortion(self) -> Blow:
        self._no_roll('it moves D6" in a clock direction, twice')
        formation, radius = self.target.formation(self.first.situation.range), self._radius(None)
        area = Distortion(blast_marker(radius), scatter.two_moves_of_a_d6())
        self._explain(self.draw(area, formation), f'{radius:g}" radius', _PARTLY)
        hit, victims = self.hit(), self.target.victims
        shot = AreaShot(hit, area, formation, self.is_lone)
        if self.target.is_vehicle or sum(victims.counts) == 1:
            return shot
        self.first.explain("buried", "5, then 6", odds.in_words(BURIED), 'it explodes 2D6" away')
        harms = tuple(harm_of(each.side_effect("explosion", 6, D6, -2)) for each in self.contexts)
        blast = AreaShot(Hit(victims, harms), Blast(blast_marker(2), scatter.TWO_D6), formation)
        dies = sum(hit.harms[0].dealt[self.first.model.wounds :])
        return SettingOff(victims, shot, BURIED / dies, blast)

    def _flame(self) -> AreaShot:
        attack = self.first.attack
        self.skip((*ONLY_FOR_SHOTS, *MARKERS), "not modelled with a template")
        for context in self.contexts:
            automatic_hit(context, "a flamer rolls no die to hit")
        attack.has(words.TEMPLATE)
        counted = CountedFlame(
            attack.number(words.COVERS, 0), attack.number(words.PARTLY_COVERS, 0)
        )
        area: Area
        if counted.wholly or counted.partly:
            area, formation = counted, self.target.formation(None, placed=False)
            self._explain(area.over(formation)[0], "as counted", _PARTLY)
        else:
            area, formation = DrawnFlame(), self.target.formation(self.first.situation.range)
            size = f'{TEARDROP.length:g}" by {TEARDROP.width:g}"'
            self._explain(coverage := self.draw(area, formation), size, _PARTLY)
            if not any(coverage.chances()):
                self.ledger.omit(self.line.profile.name, "its template does not reach")
            self.ledger.note(
                f"The book gives no size for a flamer's template, so {size} stands in. To use "
                'your own, add "covers 2, partly covers 1" or the like.'
            )
        return AreaShot(self.hit(), area, formation, self.is_lone)

    def _no_roll(self, why: str) -> None:
        for context in self.contexts:
            automatic_hit(context, why, "no roll")

    def _explain(self, coverage: Coverage, size: str, *reasons: str) -> None:
        self.first.explain("models hit", size, f"mean {odds.mean(coverage.hits()):.4g}", *reasons)

    def _explain_rolled(
        self, areas: Sequence[tuple[float, Area]], formation: PlacedModels, size: str, *reasons: str
    ) -> None:
        """Explains a marker whose size is rolled. The first size is the one that is drawn."""
        mean = sum(p * odds.mean(self.draw(area, formation).hits()) for p, area in areas)
        self.first.explain("models hit", size, f"mean {mean:.4g}", *reasons)
