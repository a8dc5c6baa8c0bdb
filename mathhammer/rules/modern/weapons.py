"""Which weapons may attack, and which of them a model may use together."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.memo import Same
from mathhammer.model.conditions import Circumstance, Subject
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, EffectKind, Shapes, Trait
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.results import wording
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_choice import (
    WeaponRules,
    account_for,
    unit_lines,
    with_one_thrower,
)
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.attacker import Attacker, Setting
from mathhammer.rules.modern.context import AttackContext
from mathhammer.rules.modern.line_odds import odds_of
from mathhammer.rules.modern.mortal_wounds import dealers
from mathhammer.rules.modern.outclassing import outclasses, outclasses_on_paper
from mathhammer.rules.modern.sight import Sight
from mathhammer.rules.modern.target import Target

Answer = TypeVar("Answer", bound=Hashable)

_MOST_WAYS = 512  # that one attacker remembers
_SNAP_SHOOTING_RANGE = 24
_BARRING = {
    *(Circumstance.ADVANCED, Circumstance.INDIRECT, Circumstance.OVERWATCH),
    *(Circumstance.ENGAGED, Circumstance.TARGET_ENGAGED),
}
# Conditions by which a worse weapon could gain on a better.
_BY_WEAPON = (
    Subject.WEAPON,
    Subject.WEAPON_ABILITY,
    Subject.STRENGTH,
    Subject.DAMAGE,
    Circumstance.STRONGER,
    Circumstance.WEAKER,
    Circumstance.HALF_RANGE,
    Circumstance.PSYCHIC,
)


class Arms(Struct, frozen=True):
    """What one unit attacks with in one phase."""

    lines: list[WeaponGroup]
    powers: list[WeaponGroup]
    weapons: list[WeaponGroup]  # the other lines
    dealers: list[tuple[Effect, WeaponGroup]]  # of mortal wounds outright
    counts_models: bool  # some weapon's attacks depend on the size of the target
    hazardous: bool
    harms_itself: bool  # by some other rule
    heals_itself: bool  # once it has attacked
    shoots_on_death: bool
    needs_a_hit: bool  # for some of those mortal wounds
    said: Ledger  # of the choices


class _Question(Struct, frozen=True):
    """Something that only the target or the player can tell, and what follows from each answer."""

    ask: Callable[..., Hashable]  # a method of `_Answers`
    about: tuple[Any, ...]
    then: dict[Hashable, Any]


def arms_of(
    attacker: Attacker, scenario: Scenario, unit: int, melee: bool, target: Target, ledger: Ledger
) -> Arms:
    """Chooses a unit's weapons. Each way is worked out once, and found again by its answers."""
    answers = _Answers(attacker.setting, target, ledger)
    node = attacker.ways.get(melee)
    while type(node) is _Question:
        node = node.then.get(node.ask(answers, *node.about))
    if type(node) is not Arms:
        node = _armed(attacker, scenario, unit, melee, answers)
    if ledger.records:
        ledger.absorb(node.said)
    else:
        ledger.unused |= node.said.unused
    return node


def _armed(
    attacker: Attacker, scenario: Scenario, unit: int, melee: bool, answers: "_Answers"
) -> Arms:
    said = Ledger(scenario)
    rules = _ModernWeapons(attacker, answers, said)
    lines = unit_lines(scenario, unit, melee, rules, said)
    account_for(scenario, lines, melee, Ledger(scenario), alone=False)  # refuses a misspelling
    powers = [line for line in lines if rules.has(line, words.SMITE)]
    weapons = [line for line in lines if line not in powers]
    kinds = {effect.kind for line in weapons for effect in line.abilities}
    arms = Arms(
        lines,
        powers,
        weapons,
        dealing := list(dealers(scenario, unit, weapons, melee)),
        any(line.lists(words.BLAST) or line.lists(words.CLEAVE) for line in weapons),
        any(line.lists(words.HAZARDOUS) for line in weapons),
        any(Trait.HARMS_ITS_UNIT in kind.traits for kind in kinds),
        words.REGAIN_AFTER in kinds or words.HEAL_AFTER in kinds,
        words.SHOOT_ON_DEATH in kinds and not melee,
        bool(dealing) and any(e.mortals and e.mortals.needs_a_hit for e, _ in dealing),
        said,
    )
    if attacker.ways_known < _MOST_WAYS:
        attacker.ways_known += 1
        branches: dict[Hashable, Any] = attacker.ways
        key: Hashable = melee
        for ask, about, answer in rules.heard:
            branches, key = branches.setdefault(key, _Question(ask, about, {})).then, answer
        branches[key] = arms
    return arms


class _Answers:
    """Answers the questions on which a unit's choice of weapons depends."""

    def __init__(self, setting: Same[Setting], target: Target, ledger: Ledger) -> None:
        self._setting, self._target, self._ledger = setting, target, ledger

    def pick(self, unit: int, subject: Hashable, options: tuple[Hashable, ...]) -> int:
        return self._ledger.choices.place(unit, subject, options)

    def target_tells_weapons_apart(self) -> bool:
        return not self._target.asks.isdisjoint(_BY_WEAPON)

    def outclasses(self, line: WeaponGroup, other: WeaponGroup) -> bool:
        for sight in _every_sight(self._target):
            ours, theirs = odds_of(self._setting, line, sight), odds_of(self._setting, other, sight)
            if ours[1:] or theirs[1:]:
                return False
            if not outclasses(line.count, ours[0][1], other.count, theirs[0][1]):
                return False
        return True

    def limit(self, line: WeaponGroup) -> int:
        """Says of how many such weapons it may be one, or gives 0 if there is no limit."""
        limits = AttackContext(self._setting, line, self._target.unhurt).holds(words.ONLY_SOME)
        return min((effect.number for effect in limits), default=0)

    def barred(self, line: WeaponGroup) -> str | None:
        book, situation, _ = self._setting.value
        context = AttackContext(self._setting, line, self._target.unhurt)
        hunts = line.lists(words.HUNTER) and book.edition in words.HUNTER.meanings
        if hunts and not context.holds(words.HUNTER):
            return "the target is not one that it hunts"
        for gate in (e for e in line.abilities if e.kind is words.ONLY_FIRES):
            if unmet := dict(context.attack.unmet).get(gate):
                return f"it needs {wording.needed(unmet)}"
        if line.profile.melee:
            return None
        if situation.out_of_reach(inches := context.hidden_beyond()):
            pairs = context.defence.pairs
            self._ledger.applied.update(e for _, e in pairs if e.kind is words.LONE_OPERATIVE)
            return f'the target can be shot at only from within {inches}"'
        if situation.out_of_reach(context.reach):
            return f'out of range ({context.reach:g}")'
        if situation.out_of_reach(line.profile.range):
            self._ledger.applied.update(context.holds(words.RANGE))
        if context.holds(words.SMITE):
            return "it is cast in the Psychic phase" if situation.overwatch else None
        if situation.advanced and not context.holds(words.ASSAULT):
            return "only Assault weapons fire after advancing"
        if situation.indirect and (
            context.holds(words.TORRENT) or not context.holds(words.INDIRECT_FIRE)
        ):
            return "it cannot fire at an unseen target"
        if (situation.engaged or situation.target_engaged) and context.holds(words.BLAST):
            allowed = context.holds(words.BLAST_WHILE_ENGAGED) * (not situation.target_engaged)
            if not (allowed := context.holds(words.LOSES_BLAST) or allowed):
                return "Blast weapons cannot fire at an engaged unit"
            self._ledger.applied.update(allowed)
        if situation.target_engaged and not (book.big_guns and self._target.is_big):
            return "a unit that is in combat with another cannot be shot at"
        is_pistol = bool(context.holds(words.PISTOL))
        if situation.engaged and not (is_pistol or line.bearer.is_monster_or_vehicle):
            return "only pistols, monsters and vehicles fire while engaged"
        if situation.overwatch and situation.engaged:
            return "an engaged unit cannot fire Overwatch"
        if situation.overwatch and "titanic" in line.bearer.keywords and not book.titanic_overwatch:
            return "Titanic units cannot fire Overwatch"
        if (
            situation.overwatch
            and book.snap_shooting
            and situation.out_of_reach(_SNAP_SHOOTING_RANGE)
        ):
            return f'Overwatch needs a target within {_SNAP_SHOOTING_RANGE}"'
        return None


@lru_cache(maxsize=1024)
def _every_sight(target: Target) -> list[Sight]:
    sights = target.sights(target.unhurt.stage, target.standings_from([target.whole]))
    return list(dict.fromkeys(sights.values()))


class _ModernWeapons(WeaponRules):
    """Chooses once, and notes each answer that it `heard` on the way."""

    def __init__(self, attacker: Attacker, answers: _Answers, said: Ledger) -> None:
        self._book, self._situation, _ = attacker.setting.value
        self._attacker, self._answers, self._ledger = attacker, answers, said
        self.heard: list[tuple[Callable[..., Hashable], tuple[Any, ...], Hashable]] = []

    def _ask(self, ask: Callable[..., Answer], *about: object) -> Answer:
        answer = ask(self._answers, *about)
        if all(known[:2] != (ask, about) for known in self.heard):
            self.heard.append((ask, about, answer))
        return answer

    def pick(self, ledger: Ledger, unit: int, subject: Hashable, keys: tuple[Hashable, ...]) -> int:
        return self._ask(_Answers.pick, unit, subject, keys) if keys[1:] else 0

    def barred(self, line: WeaponGroup) -> str | None:
        situation = self._situation
        may_be = not line.profile.melee and (situation.range or situation.circumstances & _BARRING)
        is_gated = any(Trait.NEEDS_ITS_CONDITION in e.kind.traits for e in line.abilities)
        return self._ask(_Answers.barred, line) if may_be or is_gated else None

    def alternatives(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        return [few for own in self._sets(model, lines, earlier) for few in self._limited(own)]

    def _limited(self, lines: list[WeaponGroup]) -> list[list[WeaponGroup]]:
        asked = (line for line in lines if line.lists(words.ONLY_SOME))
        limits = {line: most for line in asked if (most := self._ask(_Answers.limit, line))}
        kept = combinations(limits, min((*limits.values(), len(limits))))
        return [[line for line in lines if line in some or line not in limits] for some in kept]

    def _splits(self, model: Model, main: list[WeaponGroup]) -> Iterator[list[WeaponGroup]]:
        """Shares a model's own attacks between two weapons, if each is the better at something."""
        attacks = model.attacks
        if not (self._book.splits_attacks and attacks and not attacks.sides):
            return
        plain = [
            line.times(1)
            for line in main
            if line.profile.attacks == attacks
            and not any(effect.kind.shapes is Shapes.ATTACKS for effect in line.abilities)
        ]
        for pair in combinations(plain, 2):
            if not (self.outclasses(*pair) or self.outclasses(*pair[::-1])):
                for first in range(1, attacks.plus):
                    yield [
                        replace(line, profile=replace(line.profile, attacks=Dice.flat(share)))
                        for line, share in zip(pair, (first, attacks.plus - first), strict=True)
                    ]

    def _sets(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        if lines and lines[0].profile.melee:
            main = [line for line in lines if not line.lists(words.EXTRA_ATTACKS)]
            return [
                [
                    line.times(1) if line is chosen else line
                    for line in lines
                    if line is chosen or line.lists(words.EXTRA_ATTACKS)
                ]
                for chosen in main
            ] + [
                [*split, *(line for line in lines if line not in main)]
                for split in self._splits(model, main)
            ] or [lines]
        if model.is_monster_or_vehicle and self._book.big_guns:
            return [lines]
        powers, grenades, pistols, guns = (list[WeaponGroup]() for _ in range(4))
        for line in lines:
            is_power = self.has(line, words.SMITE)
            kind = pistols if line.lists(words.PISTOL) else guns
            (powers if is_power else grenades if self._is_thrown(line) else kind).append(line)
        sets = [guns, pistols]
        has_thrown = any(map(self._is_thrown, earlier))
        if grenades and (has_thrown or model.count > 1):
            self._ledger.note("Only one model of a unit throws a grenade.")
        for grenade in () if has_thrown else grenades:
            safe = (
                own for own in (guns, pistols) if not any(g.lists(words.HAZARDOUS) for g in own)
            )
            sets += [with_one_thrower(grenade, own) for own in (*safe, [])]
        return [powers + chosen for chosen in sets if chosen] or [powers]

    def outclasses(self, line: WeaponGroup, other: WeaponGroup) -> bool:
        if line.lists(words.SMITE) or other.lists(words.SMITE):
            return line == other
        situation = self._situation
        if (
            not (self._book.weapon_types or situation.engaged or situation.target_engaged)
            and self._attacker.asked.isdisjoint(_BY_WEAPON)
            and outclasses_on_paper(line, other)
            and not self._ask(_Answers.target_tells_weapons_apart)
        ):
            return True
        return self._ask(_Answers.outclasses, line, other)

    def _is_thrown(self, line: WeaponGroup) -> bool:
        return not line.profile.melee and self.has(line, words.GRENADE)

    def has(self, line: WeaponGroup, kind: EffectKind) -> bool:
        return self._book.edition in kind.meanings and line.lists(kind)
