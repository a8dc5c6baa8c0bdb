"""One weapon line, from its abilities to the blow that each of its shots lands."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.model.dice import ONE
from mathhammer.model.effects import EffectKind
from mathhammer.model.scenario import Situation
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.plan import Odds
from mathhammer.results.attack import Diagram
from mathhammer.rules.battle_manual.afflictions import effect_of
from mathhammer.rules.battle_manual.areas import SPLASH, Area, PlacedModels, Splash
from mathhammer.rules.battle_manual.blows import AreaShot, Burst, Hit, SingleShot, Splashing
from mathhammer.rules.battle_manual.context import ManualContext, steps_of
from mathhammer.rules.battle_manual.harm import set_alight, splash_of
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.to_hit import (
    automatic_hit,
    past_friends,
    roll_to_hit,
    sustained_aims,
)
from mathhammer.rules.battle_manual.victims import HitResult
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.geometry import Coverage, diagram
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.combined import Counted, InTurn, OneOf, Repeated
from mathhammer.rules.planning.d6 import Test
from mathhammer.rules.planning.planned import WeaponSteps
from mathhammer.rules.planning.states import Blow

ONLY_FOR_SHOTS = (words.SUSTAINED_FIRE, words.EXPLODES_ON_JAM, words.SPLASH)
ONLY_FOR_FLAMES = (words.TEMPLATE, words.COVERS, words.PARTLY_COVERS)
MARKERS = (words.BLAST, words.BEAMER, words.BURROWS)


class FiredLine(NamedTuple):
    shots: Odds  # of one weapon
    blow: Blow  # of one shot
    account: WeaponSteps

    @property
    def every_shot(self) -> Blow:
        """All the shots of one weapon, as one blow that counts them."""
        return Repeated(InTurn((Counted("attacks"), self.blow)), self.shots)


class Firing:
    """Fires a weapon at one model at a time. It `opens` if nothing has attacked before it."""

    def __init__(
        self,
        situation: Situation,
        line: WeaponGroup,
        target: ManualTarget,
        ledger: Ledger,
        *,
        opens: bool,
    ) -> None:
        self.line, self.target, self.ledger = line, target, ledger
        self.contexts = [
            ManualContext(situation, line, model, ledger, target.in_a_fight)
            for model in target.models
        ]
        self.first = self.contexts[0]
        self._shots = line.profile.attacks or ONE
        self.is_lone = opens and line.count * self._shots.most == 1
        self._diagram: Diagram | None = None

    def volley(self) -> FiredLine:
        attack, shots = self.first.attack, odds.rolled(self._shots)
        attack.honour(words.PISTOL, words.GRENADE, words.MOVE_OR_FIRE)
        attack.honour(words.EXTRA_WEAPON, words.MAY_LAUNCH)
        total = self.line.count * odds.mean(shots)
        self.first.explain("attacks", f"{self.line.count} x {self._shots}", f"mean {total:.4g}")
        shots, blow = self._on_a_vehicle(shots) if self.line.profile.melee else (shots, self.shot())
        account = self.line.account(self.ledger.edition, steps_of(self.contexts))
        return FiredLine(shots, blow, replace(account, diagram=self._diagram))

    def shot(self) -> Blow:
        attack = self.first.attack
        self.skip(ONLY_FOR_FLAMES, "the weapon is not a flamer")
        rolls = [past_friends(context, roll_to_hit(context)) for context in self.contexts]
        hit = self.hit()
        if self.target.is_crewed and not self.first.at_short_range:
            self.first.explain("model hit", "at random", "each alike", "gun and crew at long range")
            hit = replace(hit, at_random=True)
        if self.target.is_vehicle and rolls[0].chance * hit.harms[0].damages > 1 - 1e-9:
            attack.skip(words.SUSTAINED_FIRE, "every shot penetrates, so it would never end")
        elif any(harm.disables for harm in hit.harms):
            attack.skip(words.SUSTAINED_FIRE, "the weapon makes no damage roll")
        elif words.SUSTAINED_FIRE in attack:
            aims = tuple(map(sustained_aims, self.contexts, rolls))
            why = "what that does to a vehicle needs its damage charts"
            if explodes := attack.has(words.EXPLODES_ON_JAM, not self.line.bearer.armour, why):
                self.first.explain("a jam slays the firer", Test(6), odds.in_words(1 / 6))
            return Burst(self._splashing(hit), aims, explodes)
        return SingleShot(self._splashing(hit), tuple(roll.chance for roll in rolls))

    def hit(self, contexts: Sequence[ManualContext] = ()) -> Hit:
        """Returns one hit of this weapon on the target, however it was scored."""
        harms = tuple(map(effect_of, contexts or self.contexts))
        is_shot = not (self.line.profile.melee or words.TEMPLATE in self.first.attack)
        if words.TEMPLATE in self.first.attack:
            harms = tuple(map(set_alight, self.contexts, harms))
        if self.first.attack.has(words.TWIN_LINKED, is_shot, "the weapon makes no roll to hit"):
            self.first.explain("hits for each roll", 2, "on one model")
            harms = tuple(harm.twice() for harm in harms)
        return Hit(self.target.victims, harms)

    def skip(self, rules: tuple[EffectKind, ...], why: str) -> None:
        for kind in rules:
            self.first.attack.skip(kind, why)

    def draw(self, area: Area, formation: PlacedModels) -> Coverage:
        """Returns what the area covers of the unhurt target, and keeps the first such picture."""
        coverage, _ = area.over(formation)
        self._diagram = self._diagram or diagram(formation.layout, coverage)
        if not (self.is_lone or self.target.is_vehicle):
            self.ledger.note(
                "Later markers are aimed afresh, as if the nearest models had been the ones "
                "slain, and their hits go to hurt models first."
            )
        return coverage

    def _on_a_vehicle(self, shots: Odds) -> tuple[Odds, Blow]:
        self.skip((*ONLY_FOR_SHOTS, *ONLY_FOR_FLAMES, words.BLAST), "it has no part hand-to-hand")
        for context in self.contexts:
            automatic_hit(context, "a vehicle is hit without a roll hand-to-hand")
        hit = self.hit()
        if not hit.harms[0].merged:
            return shots, hit

        def together(count: int) -> Blow:
            harms = hit.harms[0].times(count)
            hits = (Hit(hit.victims, (harm,) * len(hit.harms)) for harm in harms)
            return InTurn((Counted("attacks", count - 1), *hits))

        return odds.certain(1), OneOf(tuple((p, together(n)) for n, p in enumerate(shots) if p))

    def _splashing(self, hit: Hit) -> Hit | Splashing:
        attack, troops = self.first.attack, hit.victims
        if words.SPLASH not in attack:
            return hit
        if words.SHRIEKER in attack:
            attack.skip(words.SPLASH, "its victim bursts in a later turn, wherever it has strayed")
            return hit
        if self.target.is_vehicle or sum(troops.counts) == 1:
            attack.skip(words.SPLASH, "no troops stand beside the model that is hit")
            return hit
        if hit.at_random:
            attack.skip(words.SPLASH, "who stands by a model hit at random needs a real table")
            return hit
        attack.has(words.SPLASH)
        acid = words.HELLFIRE in attack
        area = Splash(1 / 6 if acid else 1 / 2)
        formation = self.target.formation(self.first.situation.range)
        mean = odds.mean(self.draw(area, formation).hits())
        when = "after a save, on a 6" if acid else "after a hit, on 4+"
        self.first.explain("models splashed", f'within {SPLASH:g}"', f"mean {mean:.4g}", when)
        splashes = tuple(splash_of(context, acid=acid) for context in self.contexts)
        sprays = [AreaShot(Hit(troops, splashes), area, formation)]
        if words.TWIN_LINKED in attack:
            either = Splash(1 - (1 - area.chance) ** 2)
            both = area.chance**2 / either.chance
            linked = tuple(
                HitResult.mixed((1 - both, one), (both, one.twice()))._replace(hits=1 + both)
                for one in splashes
            )
            sprays.append(AreaShot(Hit(troops, linked), either, formation))
        harms = tuple(effect_of(context.varied("")) for context in self.contexts)
        return Splashing(troops, hit, harms, tuple(sprays), acid)
