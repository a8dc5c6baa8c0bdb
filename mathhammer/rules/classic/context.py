"""One weapon line against the target as it stands: what every step of the sequence consults."""

from collections.abc import Container, Hashable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance, Condition, Facts
from mathhammer.model.effects import Effect, EffectKind, Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.results.attack import Explanation
from mathhammer.results.remarks import Needs, Unmet
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.dice import Die
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.classic.implied_rules import any_of, lapsed_grants, of_line, strikes_blows
from mathhammer.rules.classic.target import ClassicTarget, Standing, is_zooming
from mathhammer.rules.common.abilities import ActiveAbilities, Explainer
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.losses import NO_LOSSES
from mathhammer.rules.common.outlook import attack_facts
from mathhammer.rules.common.weapon_groups import WeaponGroup

# Each with its radius. Of two on one weapon, the first counts.
BLASTS = {
    words.MEGA_BLAST: 5.0,
    words.APOCALYPTIC_BLAST: 5.0,
    words.MASSIVE_BLAST: 3.5,
    words.APOCALYPTIC_BARRAGE: 2.5,
    words.LARGE_BLAST: 2.5,
    words.BLAST: 1.5,
    words.BARRAGE: 1.5,
    words.BOMB: 1.5,
    words.VORTEX: 1.5,
}
TEMPLATES = (words.HELLSTORM, words.TEMPLATE)
BARRAGES = (words.BARRAGE, words.APOCALYPTIC_BARRAGE, words.BOMB)
_NO_FACTS = Facts()
GLORY = "Death or Glory"  # ends the mode of a weapon that makes one sure hit on an oncoming tank
POINT_BLANK = "in melee"  # the mode of a pistol that is fired as one of its bearer's attacks


class Duel(Struct, frozen=True):
    """How a challenge stands in one round, as the strikers see it. Without one, nobody is named."""

    own: int | None = None  # the group of their character
    enemy: int | None = None
    is_refused: bool = False  # by their character
    is_fought: bool = False


class Combat(NamedTuple):
    """What blows need to know of the fight that they are part of."""

    first_round: bool
    was_charged: bool = False
    through_cover: bool = False  # of a charge
    most_score: int = 0  # hits on a vehicle are counted towards the result so far
    defences: tuple[Effect, ...] = ()  # what the options give the strikers as a target
    after_losses: bool = False  # either side may have lost models before the round
    fallen: frozenset[int] = frozenset()  # the strikers' groups whose rules the rest have lost
    duels: tuple[Duel, ...] = (Duel(),)  # the ways in which a challenge may stand


class ClassicSetting(NamedTuple):
    """What stays the same through a whole attack."""

    book: ClassicRules
    scenario: Scenario
    target: ClassicTarget
    ledger: Ledger
    combat: Combat | None = None

    def ledger_for(self, standing: Standing) -> Ledger:
        """Returns one whose conditions see the losses of the target as it stands."""
        if standing.lost is NO_LOSSES:
            return self.ledger
        return self.target.attrition.judged(self.ledger, Role.TARGET, standing.lost)


class Rolled(NamedTuple):
    """How the dice fell that are rolled once, for many attacks."""

    rampage: int = 0
    counter_attacks: bool = False
    scares: bool = False  # the target failed its Fear test
    scared: bool = False
    blinds: bool = False  # the target is blinded
    blinded: bool = False
    weakened: bool = False  # the target has lost a point of Toughness
    pinned: bool = False  # the target has Gone to Ground under the shots before the charge
    duel: int = 0  # its place among the Combat's
    force: bool = False
    focussed: bool = False
    strength: int | None = None  # of a weapon that rolls it


class ClassicContext(Explainer):
    def __init__(
        self,
        setting: ClassicSetting,
        line: WeaponGroup,
        standing: Standing | None = None,
        rolled: Rolled | None = None,
        volley: Hashable = 0,
    ) -> None:
        self.book, self.scenario, self.target, _, self.combat = setting
        self.setting = setting
        self.first_round = not self.combat or self.combat.first_round
        self.situation = self.scenario.situation_of(line.unit)
        self.line, self.profile, self.bearer = line, line.profile, line.bearer
        self.standing, self.rolled = standing or self.target.whole, rolled or Rolled()
        self.volley, self.ledger = volley, setting.ledger_for(self.standing)
        self.ranged = not line.profile.melee
        self.stray = strays.stray_name(line.profile)
        self.is_fired = self.ranged or line.profile.mode.startswith(POINT_BLANK)
        self.steps: list[Explanation] = []

        self.models = [model for model, _ in self.target.present(self.standing)]
        self._lapsed = lapsed_grants(self.target.models, self.models)
        self.keywords = frozenset().union(*(model.keywords for model in self.models))
        fallen = self.combat.fallen if self.combat else frozenset()
        abilities = line.profile.abilities
        if not self.stray:
            abilities = of_line(self.book, self.scenario, line, fallen)
        self.attack = self._holding(abilities, None)
        theirs = [effect for model in self.models for effect in self._held_by(model)]
        self.defence = self._holding(theirs, self.keywords)

        self.is_glory = line.profile.mode.endswith(GLORY)
        is_placed = (self.ranged or self.stray is not None) and not self.is_glory
        self.is_template = is_placed and self.ranged and self.lists(*TEMPLATES)
        self.is_blast = is_placed and not self.is_template and self.lists(*BLASTS)
        self.is_marker = self.is_template or self.is_blast
        self.is_barrage = self.is_blast and self.lists(*BARRAGES)
        self.is_witchfire = self.ranged and words.WITCHFIRE in self.attack
        self.overwatch = self.ranged and self.situation.overwatch and self.book.overwatch

        self.is_blow = not self.ranged and self.stray in (None, strays.IMPACT)
        self.duel = self.combat.duels[self.rolled.duel] if self.combat and self.is_blow else Duel()
        self.is_champion = line.holders[0][0] == self.duel.own
        self.order, self.opposed = self._within_reach()

    def _within_reach(self) -> tuple[tuple[int, ...], Standing]:
        """Returns the groups that take the wounds, in order, and those whose WS and T count."""
        target, standing = self.target, self.standing
        guns = target.troops.guns if self.is_blow else ()
        order = [group for group in target.groups if group not in guns]
        if self.duel.is_fought:
            order.sort(key=lambda group: (group == self.duel.enemy) != self.is_champion)
            if self.is_champion:
                alone = tuple(int(group == self.duel.enemy) for group in target.groups)
                return tuple(order), standing._replace(left=alone)
        return tuple(order), standing.without(guns) if guns else standing

    def lists(self, *rules: EffectKind) -> bool:
        """Look for any of the attacker's rules, without applying it."""
        return any(kind in self.attack for kind in rules)

    def single_rerolls(self, kind: EffectKind, die: Die) -> tuple[Hashable, ...]:
        """A token for each one that this line may draw on."""
        if not die.fresh_failures:
            self.attack.skip(kind, "there is no failure for it to re-roll")
            return ()
        return tuple(
            dict.fromkeys((each, self.line.once(each)) for each in self.attack.every(kind))
        )

    def model_abilities(self, group: int) -> ActiveAbilities:
        """The abilities of the model that a wound has gone to."""
        model = self.target.models[group]
        return self._holding(self._held_by(model), model.keywords)

    def without(self, groups: Container[int]) -> "ClassicContext":
        """The same attack, once these groups of the target are dead."""
        return self.against(self.target, self.standing.without(groups))

    def against(self, target: ClassicTarget, standing: Standing | None = None) -> "ClassicContext":
        setting = self.setting._replace(target=target)
        return ClassicContext(setting, self.line, standing, self.rolled, self.volley)

    def adopt(self, steps: Iterable[Explanation], where: str) -> None:
        """Takes over the steps that were worked out for a part of the attack."""
        self.steps += [replace(step, step=f"{step.step}, {where}") for step in steps]

    def _holding(self, effects: Sequence[Effect], struck: frozenset[str] | None) -> ActiveAbilities:
        """Judges the attacker's effects, or those of a model with the `struck` keywords."""
        if not any(effect.conditions for effect in effects):
            return ActiveAbilities(effects, _NO_FACTS, self.ledger)
        toughness = self.target.majority(self.standing, lambda m: m.toughness or 0, high=True)
        attack = attack_facts(self.profile, self.bearer, self.situation, toughness)
        facts = self.ledger.units_as_seen(Role.ATTACKER if struck is None else Role.TARGET)
        facts = facts.joined(attack).given(*self.line.circumstances)
        ours = self.bearer.keywords
        facts = facts.given(*[Circumstance.PSYCHIC] * self.line.lists(words.WITCHFIRE))._replace(
            keywords=self.keywords if struck is None else ours,
            own_keywords=(ours if struck is None else struck) or facts.own_keywords,
        )
        return ActiveAbilities(effects, facts, self.ledger)

    def _held_by(self, model: Model) -> tuple[Effect, ...]:
        return model.without(self._lapsed).abilities if self._lapsed else model.abilities

    @property
    def measures_melta(self) -> bool:
        """If so, the marker's second zone is its hits from beyond half range."""
        is_plain = self.is_blast and not (self.is_barrage or self.lists(words.MEGA_BLAST))
        is_known = None not in (self.situation.range, self.profile.range)
        melts = words.MELTA in self.attack and self.target.is_vehicle
        return melts and is_plain and is_known and self.book.melta_after_scatter

    @property
    def is_chariot(self) -> bool:
        return self.book.chariots and self.target.is_vehicle and "chariot" in self.keywords

    @property
    def zooming(self) -> bool:
        return is_zooming(self.book, self.models[0], self.defence)

    @property
    def airborne(self) -> bool:
        return self.zooming or self.defence.has(words.SWOOPING)

    @property
    def vector_strike(self) -> bool:
        """On a model, it says nothing of the model's guns."""
        own = any(effect.kind is words.VECTOR_STRIKE for effect in self.profile.abilities)
        why = "it needs a weapon of its own, with this rule"
        return self.attack.has(words.VECTOR_STRIKE, own and self.ranged, why)

    @property
    def into_combat(self) -> bool:
        """Whether the target is locked in combat, as a vehicle that strikes no blows never is."""
        return self.situation.target_engaged and any(map(strikes_blows, self.target.models))

    @property
    def moved(self) -> bool:
        """Whether the firer counts as having moved."""
        moved = self.situation.moved or self.situation.advanced
        steady = any_of(
            self.attack,
            words.RELENTLESS,
            words.SLOW_AND_PURPOSEFUL,
            only_if=moved,
            otherwise=Needs("moved"),
        )
        return moved and not steady

    def on_the_charge(self, kind: EffectKind) -> bool:
        """Whether a rule applies that needs an orderly charge."""
        if self.is_fired or not self.situation.charged:
            self.attack.skip(kind, "only in melee" if self.is_fired else Needs("charged"))
            return False
        orderly = words.DISORDERED not in self.attack
        return self.attack.has(kind, orderly, "the charge is disordered")

    def at_half_range(self, kind: EffectKind) -> bool:
        why = Unmet(
            Condition.of(Circumstance.HALF_RANGE),
            Role.ATTACKER,
            self.situation.range,
            self.profile.range,
        )
        near = self.situation.within_half(self.profile.range) if self.ranged else self.is_fired
        return self.attack.has(kind, near or (self.is_glory and self.ranged), why)

    def within(self, inches: float) -> bool:
        """Whether the target is known to be this near."""
        situation, reach = self.situation, self.profile.range
        if situation.range is not None:
            return situation.range <= inches
        return reach is not None and reach / (2 if situation.half_range else 1) <= inches

    def step_for(self, step: str, group: int) -> str:
        models = self.target.models
        return f"{step}, {models[group].name}" if len(models) > 1 else step
