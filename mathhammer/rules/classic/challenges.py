"""Challenges: which character of each side steps forward in a round, and who takes his place."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from mathhammer.model.scenario import FightOptions
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.rules.classic.context import Duel
from mathhammer.rules.classic.dice import characteristic_test
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.implied_rules import strikes_blows
from mathhammer.rules.classic.troops import Dazed
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import Case

MOST_ALIKE = 3  # characters of one kind that are set apart, to duel in turn
_Duels = tuple[Duel, Duel]  # as the first unit sees it, and as the second does
_NONE = Duel(), Duel()


class _Stance(Struct, frozen=True):
    """The characters that a side has left, in the order in which they step forward."""

    groups: tuple[int, ...]
    is_alone: bool  # the last of his unit has nowhere to hide
    dazed: frozenset[int]  # of those who would intervene, the ones at Initiative 1


class _Characters:
    def __init__(self, fighter: ClassicFighter) -> None:
        self.fighter, models = fighter, fighter.own.target.models
        rules = {
            group: fighter.abilities([model])
            for group, model in enumerate(models)
            if model.is_character and model.count == 1 and strikes_blows(model)
        }
        self.shy = {group for group in rules if words.REFUSES_CHALLENGES in rules[group]}
        can_cut_in = len(rules) > 1 and fighter.in_reach > 1
        self.eager = {
            group: characteristic_test(models[group].initiative or 0)
            for group in rules.keys() - self.shy
            if can_cut_in and "chariot" not in models[group].keywords
            if words.GLORIOUS_INTERVENTION in rules[group]
        }
        self.order = sorted(rules, key=lambda group: (group in self.shy, group in self.eager))

    def stance(self, state: Any) -> _Stance:
        left = self.fighter.left(state)
        dazed = frozenset(m.group for m in state.marks if isinstance(m, Dazed)) & {*self.eager}
        return _Stance(tuple(group for group in self.order if left[group]), sum(left) == 1, dazed)


class Challenge:
    """Keeps the duel from round to round. It is fought out even if a character falls in a round."""

    def __init__(self, ours: ClassicFighter, theirs: ClassicFighter) -> None:
        self._builder, self._sides = ours.builder, (_Characters(ours), _Characters(theirs))
        self._before: tuple[Case, Sequence[_Duels]] = None, [_NONE]

    def is_issued(self, bout: FightOptions) -> bool:
        """Says too why there is none, if one was asked for or could have been."""
        fighters = [side.fighter for side in self._sides]
        (book, _, _, ledger, _), why = fighters[0].setting, ""
        if not all(side.order for side in self._sides):
            why = "each side needs a [character]"
        elif bout.challenge and all(side.shy.issuperset(side.order) for side in self._sides):
            why = "both characters refuse challenges"
        size = max(fighter.own.target.size for fighter in fighters)
        if bout.challenge and why:
            ledger.ignore("challenge", why)
        elif not (bout.challenge or why) and book.challenges and size > 1:
            ledger.note("No challenge is issued. --challenge has the two characters fight one.")
        for fighter in fighters if bout.challenge and not why else ():
            models = fighter.own.target.models
            if bout.rounds > MOST_ALIKE and any(m.is_character and m.count > 1 for m in models):
                ledger.note("Of characters written as one kind, only the first few may duel.")
            fighter.abilities(models).honour(words.REFUSES_CHALLENGES)
        return bout.challenge and not why

    def roll(self, round_: int) -> tuple[Case, Sequence[_Duels]]:
        """Returns a case for each way in which the challenge may stand in this round."""
        builder = self._builder
        stances = (builder.cases(side.fighter.side, side.stance) for side in self._sides)
        case, pairs = builder.paired(self._before, builder.paired(*stances))
        ways = [self._next(before, now, round_ % 2) for before, now in pairs]
        places = {duels: at for at, duels in enumerate({d: None for own in ways for _, d in own})}
        each = [odds.collected((places[duels], chance) for chance, duels in own) for own in ways]
        rolled = builder.roll(None, each, case), list(places)
        if any(side.eager for side in self._sides):  # otherwise the survivors decide it
            self._before = rolled
        return rolled

    def break_off(self, rallied: Counter) -> None:
        """A challenge ends if a unit is caught as it flees, and `rallied` to fight on."""
        if self._before[0] is not None:
            rallied = self._builder.roll(rallied, [odds.certain(1)], most=1)
            case, pairs = self._builder.paired(self._before, (rallied, (False, True)))
            duels = [*dict.fromkeys((*self._before[1], _NONE))]
            each = [odds.certain(duels.index(_NONE if ends else own)) for own, ends in pairs]
            self._before = self._builder.roll(None, each, case), duels

    def _next(
        self, before: _Duels, stances: tuple[_Stance, _Stance], turn: int
    ) -> list[tuple[float, _Duels]]:
        duellists = zip(before, stances, strict=True)
        if not all(duel.is_fought and duel.own in stance.groups for duel, stance in duellists):
            return [(1.0, self._issued(stances))]
        eager, own, enemy = self._sides[turn].eager, before[turn].own, before[turn].enemy
        hero = next((group for group in stances[turn].groups if group in eager), None)
        if hero is None or own in eager:
            return [(1.0, before)]
        fighter = self._sides[turn].fighter
        fighter.abilities([fighter.own.target.models[hero]]).honour(words.GLORIOUS_INTERVENTION)
        after = Duel(hero, enemy, is_fought=True), Duel(enemy, hero, is_fought=True)
        chance = characteristic_test(1) if hero in stances[turn].dazed else eager[hero]
        return [(1 - chance, before), (chance, (after[turn], after[1 - turn]))]

    def _issued(self, stances: tuple[_Stance, _Stance]) -> _Duels:
        if not all(stance.groups for stance in stances):
            return _NONE
        first, second = (stance.groups[0] for stance in stances)
        shy = first in self._sides[0].shy, second in self._sides[1].shy
        if all(shy):
            return _NONE
        refuses = [is_shy and not s.is_alone for is_shy, s in zip(shy, stances, strict=True)]
        fought = not any(refuses)
        return Duel(first, second, refuses[0], fought), Duel(second, first, refuses[1], fought)
