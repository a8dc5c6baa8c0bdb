"""The odds of one weapon line, against each remnant of the target."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.dice import D3
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.attacks import attacks_made
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting, Rolled
from mathhammer.rules.classic.hit import Hits, Per, rolled_hits
from mathhammer.rules.classic.implied_rules import strikes_blows
from mathhammer.rules.classic.injury import tests_force
from mathhammer.rules.classic.markers import marker_hits, needs_ground
from mathhammer.rules.classic.passengers import NoEscape, at_passengers, explain_wreck, no_escape
from mathhammer.rules.classic.penetration import vehicle_pools
from mathhammer.rules.classic.psychic import cast_force, cast_witchfire
from mathhammer.rules.classic.shared_rolls import (
    dares_to_fire,
    every_outcome,
    imposed_roll,
    shared_rolls_of,
)
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.classic.wound import WoundPool, wound_pools, wounds_per_hit
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds

_ONE = odds.certain(1)
_OTHERWISE = {
    "duel": "in another challenge",
    "pinned": "at a pinned target",
    "weakened": "once it has lost Toughness",
    "blinds": "at a blinded target",
    "blinded": "when blinded",
}


class ClassicOdds(NamedTuple):
    """All the odds of one line, in one case."""

    shots: Odds  # of one weapon
    hits: Hits
    pools: tuple[tuple[WoundPool, ...], ...]  # by zone of a marker
    each: Odds = _ONE  # the wounds that one hit stands for
    inside: NoEscape | None = None

    def by_order(self) -> list[tuple[float, "ClassicOdds"]]:
        """With its chance, for each order in which the models may be nearest to a barrage."""
        found = []
        for nearest, counts in self.hits.orders:
            share = sum(chance for _, chance in counts)
            given = Hits(Per.LINE, tuple((zones, chance / share) for zones, chance in counts))
            pools = tuple(tuple(pool.going_to(nearest) for pool in own) for own in self.pools)
            found.append((share, self._replace(hits=given, pools=pools)))
        none = Hits(Per.LINE, (((0,) * len(self.pools), 1.0),))
        missed = self._replace(hits=none, pools=((),) * len(self.pools))
        return [(max(0, 1 - sum(p for p, _ in found)), missed), *found] if found else [(1, self)]


def attack_of(context: ClassicContext) -> ClassicOdds:
    shots = attacks_made(context)
    marker = context.is_marker or needs_ground(context)
    hits = marker_hits(context, shots) if marker else rolled_hits(context, shots)
    can_see = all(map(strikes_blows, context.models))
    if context.attack.has(words.BLIND, can_see, "the target has no Initiative"):
        context.explain("blinds, if it hits", "over Initiative", "one test for the unit")
    each, pools = wounds_per_hit(context), []
    for zone in range(len(hits.counts[0][0])):
        known = len(context.steps)
        if context.target.is_vehicle:
            pools.append(tuple(at_passengers(context, vehicle_pools(context, zone))))
        else:
            pools.append(tuple(wound_pools(context, hits.die, zone)))
        if zone:
            where = "off centre" if context.book.markers_drift else f"zone {zone + 1}"
            where = "beyond half range" if context.measures_melta else where
            steps, context.steps = context.steps[known:], context.steps[:known]
            context.adopt(steps, "on a 6" if context.stray == strays.STOMP else where)
    explain_wreck(context)
    return ClassicOdds(shots, hits, tuple(pools), each, no_escape(context, len(shots) - 1))


class PreparedLine:
    """A line with its psychic test and its shared rolls, and its odds against any remnant."""

    def __init__(
        self, setting: ClassicSetting, line: WeaponGroup, volley: int, imposed: Sequence[str]
    ) -> None:
        context = ClassicContext(setting, line)
        self.witchfire = cast_witchfire(context) if context.is_witchfire else None
        self.force = None if self.witchfire else cast_force(context)
        self.shared_rolls = list(shared_rolls_of(context, self.witchfire, self.force))
        self.shared_rolls += (imposed_roll(name, setting.combat) for name in imposed)
        self.dares = dares_to_fire(context)
        self.is_stomp = context.stray == strays.STOMP
        self.drains, self.is_hot = tests_force(context), words.GETS_HOT in context.attack
        self.bleeds = words.HAEMORRHAGE in context.attack
        self.blinds = words.BLIND in context.attack
        self.line = (
            replace(line, count=1)
            if self.witchfire or self.is_stomp or (self.drains and context.is_marker)
            else line
        )
        if self.is_stomp:
            context.explain("Stomps", D3, "mean 2")
        self._setting, self._volley, self._outcomes = (
            setting,
            volley,
            every_outcome(self.shared_rolls),
        )
        self._counts_models = len(setting.target.models) > 1 or needs_ground(context)
        self.steps = [*dict.fromkeys(context.steps)]
        self._known = set(map(gist, self.steps))
        self._attacks: dict[Standing, tuple[ClassicOdds, ...]] = {}
        self.first = self.against(setting.target.whole)[0]

    def against(self, standing: Standing) -> tuple[ClassicOdds, ...]:
        """For each way in which the shared rolls can fall."""
        if not self._counts_models:
            standing = standing._replace(left=self._setting.target.whole.left)
        if standing not in self._attacks:
            self._attacks[standing] = tuple(
                self._attack(standing, rolled) for rolled in self._outcomes
            )
        return self._attacks[standing]

    def _attack(self, standing: Standing, rolled: Rolled) -> ClassicOdds:
        context = ClassicContext(self._setting, self.line, standing, rolled, self._volley)
        attack = attack_of(context)
        whole = self._setting.target.whole
        if standing.lost != whole.lost and _shape(attack) != _shape(self.first):
            return self._attack(standing._replace(lost=whole.lost), rolled)
        if standing == whole or standing.lost != whole.lost:
            when = str(standing.lost) + self._otherwise(rolled)
            for step in context.steps:
                if gist(step) not in self._known:
                    self._known.add(gist(step))
                    self.steps.append(replace(step, step=step.step + when))
        if standing != whole:
            attack = attack._replace(hits=attack.hits._replace(diagram=None))
        return attack

    def _otherwise(self, rolled: Rolled) -> str:
        if rolled == self._outcomes[0]:
            return ""
        usual = self._outcomes[0]._asdict()
        name = next(name for name, value in rolled._asdict().items() if value != usual[name])
        when, combat = _OTHERWISE.get(name, "on another roll"), self._setting.combat
        if name == "duel" and combat:
            duel = combat.duels[rolled.duel]
            duels = duel.is_fought and duel.own == self.line.holders[0][0]
            when = when if duels else "outside a challenge"
        return f", {when}"


def gist(step: Explanation) -> tuple[str, str, str]:
    """Returns what two steps share if they say the same."""
    return step.step, step.roll, step.odds


def _shape(attack: ClassicOdds) -> tuple[Per, int]:
    """Returns what all the cases of one line must share, whatever its conditions say."""
    return attack.hits.per, len(attack.pools)
