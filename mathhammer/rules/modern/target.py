"""The target unit: who takes wounds in what order, and what its losses leave of it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import cached_property, lru_cache, reduce
from itertools import compress, product
from operator import mul, or_

from msgspec.structs import replace

from mathhammer.memo import Table, by_identity, same
from mathhammer.model.conditions import COUNTS, STRENGTHS, Circumstance, Subject
from mathhammer.model.effects import Effect, EffectKind, Role, Scope, Shapes, Trait
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model, Unit
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common.fighting import points_lost
from mathhammer.rules.common.setup import check_target
from mathhammer.rules.common.unit_strength import AS_ENEMY, weakened
from mathhammer.rules.modern import shorthands
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.judging import Asked, asked_by
from mathhammer.rules.modern.sight import Sight, Stage, Standing, UnitStrength
from mathhammer.rules.planning.casualties import Casualties, ModelGroups

_DENSE_COVER_WOUNDS = 18
OF_LOSSES = frozenset((*STRENGTHS, *COUNTS, Circumstance.LED))
_ROLLS = Shapes.HIT | Shapes.WOUND | Shapes.STRENGTH


class Target:
    """A unit, prepared once for every attacker.

    `asks` is what its own defences' conditions name. Its losses make a new stage only where they
    change something that is `watched`.
    """

    def __init__(
        self,
        unit: Unit,
        book: EditionRules,
        buffs: tuple[Effect, ...] = (),
        precision: bool = False,
        has_cover: bool = False,
    ) -> None:
        self.book, self._unit, self.has_cover = book, unit, has_cover
        models = [replace(m, abilities=m.abilities + buffs) if buffs else m for m in unit.models]
        models.sort(key=lambda model: model.wounds_left is None)
        characters = [model for model in models if self._shelters(model)]
        bodyguards = [model for model in models if not self._shelters(model)]
        if book.sorted_saves:
            bodyguards = _by_allocation_group(bodyguards)
        self.leader = len(bodyguards) if characters and bodyguards else None
        self.quarry = self.leader if precision else None
        if self.quarry is not None:
            characters[:1] = characters[0].first_apart()
        self.models = (*bodyguards, *characters)
        self.starting_strength = unit.starting_strength
        self.abilities = {effect for model in self.models for effect in model.abilities}
        self.kinds = {effect.kind for effect in self.abilities}
        self.ranks = replace(
            ModelGroups.of(self.models), tiers=tuple(map(self._shelters, self.models))
        )
        self.whole: Standing = tuple(range(len(self.models)))
        self.asks = self.watched = asked_by(self.abilities, Role.TARGET)
        self.towers = book.edition in words.DENSE_COVER.meanings and any(
            m.wounds >= _DENSE_COVER_WOUNDS or "aircraft" in m.keywords for m in self.models
        )
        is_mixed = len(set(map(_usual_toughness, self.models))) > 1
        self.commonest_by = [*self.having(words.COMMONEST_TOUGHNESS)] * is_mixed
        self.is_big = any(model.is_monster_or_vehicle for model in self.models)
        self.harms_attackers = words.HARMS_THE_ATTACKER in self.kinds
        self.size = sum(self.ranks.counts)
        self.reports: dict[str, Callable[[Casualties], float]] = {}
        if self.leader is not None:
            self.reports["leader_slain"] = self._leader_slain
        if cost := points_lost(self.models, self.ranks.left):
            self.reports |= {"points_lost": cost, "points_damage": self._points_damage}
        shapes = {_shapes(effect.kind, book) for effect in self.abilities}
        self.may_toughen = any(each & Shapes.TOUGHNESS for each in shapes)
        self._tells_models_apart = self.may_toughen or any(each & _ROLLS for each in shapes)
        keywords = [model.keywords for model in self.models]
        self._losable = frozenset().union(*keywords) - frozenset.intersection(*keywords)
        self._watchers: Table[Asked, Target] = Table(64)
        self._begin()

    @staticmethod
    def of(scenario: Scenario, book: EditionRules) -> "Target":
        unit, buffs, situation = scenario.target.units[0], scenario.target_buffs, scenario.situation
        has_cover = situation.cover or (situation.indirect and book.indirect_fire.cover)
        key = likeness(unit), book, buffs, situation.precision, has_cover
        if (target := _TARGETS.get(key)) is None:
            check_target(scenario)
            target = _TARGETS.keep(key, Target(unit, *key[1:]))
        return target

    def watched_for(self, asked: Asked) -> "Target":
        """Returns it with stages for what the enemy's conditions ask about, too."""
        watched = _may_change(asked, self._losable)
        if watched <= self.watched:
            return self
        if (target := self._watchers.get(watched)) is None:
            target = self._watchers.keep(watched, copy(self))
            target.watched, target._watchers = self.watched | watched, Table(64)
            target._begin()
        return target

    def _begin(self) -> None:
        self._changed: dict[tuple[Standing, bool], Stage] = {}
        self._sights: dict[Hashable, Sight] = {}
        vars(self).pop("unhurt", None)

    @cached_property
    def unhurt(self) -> Sight:
        """The target before its first stage, when no Toughness is yet the commonest."""
        return self.sight(Stage(unit_strength=self.unit_strength(self.ranks.start)), self.whole)

    def sight(self, stage: Stage, standing: Standing) -> Sight:
        if (stage, standing) not in self._sights:
            self._sights[stage, standing] = Sight(self, stage, standing)
        return self._sights[stage, standing]

    def seen_once(self, state: Casualties) -> Sight:
        return self.sight(self._stage(state, looks_again=False), self.standing(state))

    def seen_again_and_again(self, state: Casualties) -> Sight:
        return self.sight(self._stage(state, looks_again=True), self.standing(state))

    def models_left(self, state: Casualties) -> int:
        return sum(self.ranks.left(state))

    def having(self, kind: EffectKind) -> dict[Effect, Standing]:
        """Gives each effect of a kind that is read first, with the groups that have it."""
        found: dict[Effect, Standing] = {}
        is_played = kind in self.kinds and kind.played_as(self.book.edition)
        for group, model in enumerate(self.models if is_played else ()):
            for effect in (effect for effect in model.abilities if effect.kind is kind):
                found[effect] = (*found.get(effect, ()), group)
        return found

    def every_state(self) -> tuple[Casualties, ...]:
        """Lists every way in which attacks can leave it, but for the abilities used up."""
        ranks, quarry = self.ranks, self.quarry
        lost, losses = list(ranks.start.lost), [ranks.start.lost]
        for group in self.whole:
            while group != quarry and lost[group] < ranks.counts[group] * ranks.wounds[group]:
                lost[group] += 1
                losses.append(tuple(lost))
        if quarry is not None:
            sniped = range(lost[quarry], ranks.wounds[quarry] + 1)
            losses = [(*s[:quarry], n, *s[quarry + 1 :]) for s, n in product(losses, sniped)]
        return tuple(map(Casualties, losses))

    def strength(self, state: Casualties) -> tuple[int, int]:
        """Gives what is left and what it started with: models or, for a unit of one, wounds."""
        standing, everyone = self.standing(state), self.models + self._unit.fallen
        if self.book.shock and self.book.shock.survivors_stand_alone:
            # Once its leaders or its bodyguard are gone, the rest is measured against itself.
            kinds = {self.models[group].is_character for group in standing}
            everyone = tuple(model for model in everyone if model.is_character in kinds)
        if (full := sum(model.count for model in everyone)) > 1:
            return sum(self.ranks.left(state)), full
        full = self.ranks.wounds[standing[0]]
        return full - state.lost[standing[0]], full

    def unit_strength(self, state: Casualties, asked: Asked | None = None) -> UnitStrength:
        """Gives as much as is watched or, for the unit as an attacker, as is `asked`."""
        with_keywords, asked = asked is not None, self.watched if asked is None else asked
        if not (with_keywords or asked & OF_LOSSES):
            return UnitStrength()
        (left, full), standing = self.strength(state), self.standing(state)
        holding = weakened(left, full) + [Circumstance.LED] * self._is_led(standing)
        circumstances = (each for each in holding if asked & {each, AS_ENEMY.get(each)})
        size = sum(self.ranks.left(state))
        wounds = sum(map(mul, self.ranks.counts, self.ranks.wounds)) - sum(state.lost)

        def as_asked(count: int, *subjects: Subject) -> int:
            steps = () if asked.isdisjoint(subjects) else asked
            return max((n for n in steps if isinstance(n, int) and n <= count), default=0)

        models = as_asked(size, Subject.ENEMY_MODELS, Subject.OWN_MODELS)
        wounds = as_asked(wounds, Subject.ENEMY_WOUNDS, Subject.OWN_WOUNDS)
        keywords = self.keywords(standing) & asked if with_keywords else frozenset()
        return UnitStrength(frozenset(circumstances), models, keywords, wounds)

    def lapsed(self, standing: Standing, role: Role) -> frozenset[Effect]:
        """Returns the grants for `role` whose models are dead, or lack the bodyguard they need."""
        guarded = self.leader is None or standing[0] < self.leader
        guarded |= self.book.leaders_keep_their_rules
        kept = {
            grant
            for group in standing
            for grant in self.models[group].grants
            if guarded or grant.scope is not Scope.LEADING
        }
        grants = {grant for model in self.models for grant in model.grants}
        return frozenset(a for a in grants - kept if a.kind.role in (role, Role.EITHER))

    def _stage(self, state: Casualties, *, looks_again: bool) -> Stage:
        """A bodyguard's defences outlast it only where the attacker `looks_again` as it goes."""
        if len(self.whole) == 1:
            return Stage(unit_strength=self.unit_strength(state))
        if (key := (self.standing(state), looks_again)) not in self._changed:
            self._changed[key] = self._lapsed_and_lent(*key)
        changed = self._changed[key]
        return Stage(
            changed.lapsed, changed.lent, self._commonest(state), self.unit_strength(state)
        )

    def _lapsed_and_lent(self, standing: Standing, looks_again: bool) -> Stage:
        lapsed = self.lapsed(standing, Role.TARGET)
        lent = (
            (
                g,
                tuple(
                    a
                    for a in self.models[g].abilities
                    if self._outlasts(a.kind) and a not in lapsed
                ),
            )
            for g in (self.front(standing) if looks_again else ())
        )
        lenders = {effects: group for group, effects in lent if effects}
        return Stage(lapsed, tuple((group, effects) for effects, group in lenders.items()))

    def _outlasts(self, kind: EffectKind) -> bool:
        """Says whether a defence holds until the attacker has finished, though its models die."""
        return bool(_shapes(kind, self.book) & _ROLLS) and Trait.WHOLE_UNIT not in kind.traits

    def order(self, precision: bool) -> tuple[int, ...]:
        return (self.quarry, *self.whole) if precision and self.quarry is not None else self.whole

    def standing(self, state: Casualties) -> Standing:
        """A dead unit keeps the figures of its last model, so that every attack can be rolled."""
        if len(self.whole) == 1:
            return self.whole
        return tuple(compress(self.whole, self.ranks.left(state))) or self.whole[-1:]

    def standings_from(self, now: Sequence[Standing]) -> list[Standing]:
        """Returns these, and all that further losses can make of them."""
        remnants = [groups[first:] for groups in now for first in range(len(groups))]
        sniped = [tuple(group for group in groups if group != self.quarry) for groups in remnants]
        return list(dict.fromkeys(filter(None, (*now, *remnants, *sniped, self.whole[-1:]))))

    def sights(self, stage: Stage, standings: Sequence[Standing]) -> dict[Standing, Sight]:
        """Gives each standing the sight of the first that an attack cannot tell from it."""

        def view(sight: Sight) -> Hashable:
            if self._tells_models_apart:
                return sight
            return sight.toughness, sight.as_seen.facts.keywords & self.watched

        firsts: dict[Hashable, Sight] = {}
        found = (self.sight(stage, standing) for standing in standings)
        return {sight.standing: firsts.setdefault(view(sight), sight) for sight in found}

    def _leader_slain(self, state: Casualties) -> bool:
        return self.leader is not None and state.lost[self.leader] >= self.ranks.wounds[self.leader]

    def _points_damage(self, state: Casualties) -> float:
        groups = zip(self.models, state.lost, self.ranks.start.lost, strict=True)
        return max(0, sum((m.cost or 0) * (lost - had) / m.wounds for m, lost, had in groups))

    def keywords(self, standing: Standing) -> frozenset[str]:
        return frozenset().union(*(self.models[group].keywords for group in standing))

    def front(self, standing: Standing) -> Standing:
        """Returns the bodyguard's groups, or the leaders' once those are dead."""
        return tuple(g for g in standing if not self.ranks.tiers[g]) or standing

    def _shelters(self, model: Model) -> bool:
        return model.is_character and self.book.attached_units

    def _is_led(self, standing: Standing) -> bool:
        kinds = {self.models[group].is_character for group in standing}
        if self.book.leaders_keep_their_rules and self.leader is not None:
            return True in kinds
        return len(kinds) == 2

    def _commonest(self, state: Casualties) -> Standing:
        if self.book.attached_units and not self.commonest_by:
            return ()
        toughness, left = list(map(_usual_toughness, self.models)), self.ranks.left(state)
        counts = Counter[int]()
        for group in self.standing(state):
            counts[toughness[group]] += left[group]
        commonest = max(counts, key=lambda each: (counts[each], each))
        return (toughness.index(commonest),) if len(set(toughness)) > 1 else ()


_TARGETS: Table[Hashable, Target] = Table(2048)


@by_identity(4096)
def likeness(unit: Unit) -> Hashable:
    """Is equal for units that the rules cannot tell apart."""
    return same((*map(same, unit.models), unit.fallen, unit.orders, unit.situation))


@lru_cache(maxsize=4096)
def _may_change(asked: Asked, losable: frozenset[str]) -> Asked:
    return frozenset(w for w in asked if w in OF_LOSSES or w in losable or isinstance(w, int))


@lru_cache(maxsize=1024)
def _shapes(kind: EffectKind, book: EditionRules) -> Shapes:
    """Gives the steps that a defence can change."""
    meanings = shorthands.meanings(kind, None, book.edition) if kind.role is Role.TARGET else ()
    return reduce(or_, (meaning.modifier.kind.shapes for meaning in meanings), Shapes.NOTHING)


def _usual_toughness(model: Model) -> int:
    bonuses = (a.number for a in model.abilities if a.kind is words.TOUGHNESS and not a.conditions)
    return (model.toughness or 0) + sum(bonuses)


def _by_allocation_group(models: list[Model]) -> list[Model]:
    """Models with equal wounds and saves take their wounds one after another."""
    groups: dict[Hashable, list[Model]] = {}
    for model in models:
        invulnerable = [a.number for a in model.abilities if a.kind is words.INVULNERABLE]
        key = (model.wounds, model.save, min(invulnerable, default=None))
        groups.setdefault(key, []).append(model)
    return [model for group in groups.values() for model in group]
