"""Which weapons may attack, and which of them a model may use together."""

from functools import cached_property

from mathhammer.model.conditions import Circumstance, Subject
from mathhammer.model.effects import EffectKind
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_choice import WeaponRules, with_one_thrower
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.context import AttackContext, Setting
from mathhammer.rules.modern.line_odds import Chanced, line_odds
from mathhammer.rules.modern.outclassing import outclasses, outclasses_on_paper

_SNAP_SHOOTING_RANGE = 24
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


class ModernWeapons(WeaponRules):
    def __init__(self, scenario: Scenario, settings: list[Setting]) -> None:
        """There is a setting for each of the attacker's units."""
        self._scenario, self._settings = scenario, settings
        self._book, _, _, self._target, self._ledger = settings[0]
        self._odds: dict[int, tuple[WeaponGroup, list[Chanced]]] = {}

    def barred(self, line: WeaponGroup) -> str | None:
        book, situation = self._book, self._settings[line.unit].situation
        restricted = situation.range or situation.circumstances or line.lists(words.HUNTER)
        if not restricted:
            return None
        context = AttackContext(self._aside[line.unit], line, self._target.whole)
        hunts = line.lists(words.HUNTER) and self._ledger.edition in words.HUNTER.meanings
        if hunts and not context.holds(words.HUNTER):
            return "the target is not one that it hunts"
        if not context.ranged:
            return None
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
            allowed = context.holds(words.BLAST_WHILE_ENGAGED)
            if situation.target_engaged or not allowed:
                return "Blast weapons cannot fire at an engaged unit"
            self._ledger.applied.update(allowed)
        is_big = any(model.is_monster_or_vehicle for model in self._target.models)
        if situation.target_engaged and not (book.big_guns and is_big):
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

    def alternatives(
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
            ] or [lines]
        if model.is_monster_or_vehicle and self._book.big_guns:
            return [lines]
        powers, grenades, pistols, guns = (list[WeaponGroup]() for _ in range(4))
        for line in lines:
            is_power = self._has(line, words.SMITE)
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
        situation = self._settings[line.unit].situation
        is_plain = not (self._book.weapon_types or situation.engaged or situation.target_engaged)
        if (
            is_plain
            and self._target.asked.isdisjoint(_BY_WEAPON)
            and outclasses_on_paper(line, other)
        ):
            return True
        pairs = zip(self._odds_of(line), self._odds_of(other), strict=True)
        return all(
            not (ours[1:] or theirs[1:])
            and outclasses(line.count, ours[0][1], other.count, theirs[0][1])
            for ours, theirs in pairs
        )

    def _odds_of(self, line: WeaponGroup) -> list[Chanced]:
        if id(line) not in self._odds:
            target = self._target
            standings = {
                target.view(each): each for each in target.standings_from([target.whole])
            }.values()
            found = [line_odds(self._aside[line.unit], line, each)[0] for each in standings]
            self._odds[id(line)] = line, found  # the line is kept, so that its id is not reused
        return self._odds[id(line)][1]

    @cached_property
    def _aside(self) -> list[Setting]:
        """For weapons that are only looked at, whose abilities must not count as applied."""
        ledger = Ledger(self._scenario)
        return [setting._replace(ledger=ledger) for setting in self._settings]

    def _is_thrown(self, line: WeaponGroup) -> bool:
        return not line.profile.melee and self._has(line, words.GRENADE)

    def _has(self, line: WeaponGroup, kind: EffectKind) -> bool:
        return self._ledger.edition in kind.meanings and line.lists(kind)
