"""After a round's blows: the combat result, the loser's Morale, and the Sweeping Advance."""

from functools import cache, partial
from typing import Any, NamedTuple

from mathhammer.model.dice import D3
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules.classic.combat_losses import Caught, SweptAway
from mathhammer.rules.classic.context import Duel
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.hulls import VehicleState
from mathhammer.rules.classic.implied_rules import strikes_blows
from mathhammer.rules.classic.injury import savable_wound
from mathhammer.rules.classic.morale import Morale, unit_morale
from mathhammer.rules.classic.rolling import tally_once
from mathhammer.rules.classic.target import Standing
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import Case

_ONE = odds.certain(1)
_D6 = (0.0, *[1 / 6] * 6)
_HOPELESS = 8  # beyond this margin, even Ld10 passes only on a double 1
_ENDS = ("drawn", "won", "lost", None)  # by who is left: nobody, the first, the second, both


class _Pace(NamedTuple):
    """A unit in a Sweeping Advance."""

    initiative: int
    crusader: bool
    sweeps: bool
    knows_no_fear: bool

    @property
    def roll(self) -> Odds:
        rolled = odds.added(_D6, odds.certain(self.initiative))
        return odds.added(rolled, odds.rolled(D3)) if self.crusader else rolled


class Round:
    """Make one before the blows, and settle it after them."""

    def __init__(
        self,
        ours: ClassicFighter,
        theirs: ClassicFighter,
        in_combat: Counter | None,
        duel: Case,
    ) -> None:
        self._duel = duel
        self.rallied = ours.builder.counter()  # 1 if a unit is caught, and fights on unharmed
        self.weakened: dict[Counter, Counter] = {}  # by the side that has beaten the Fearless
        self._builder, self._sides, self._in_combat = ours.builder, (ours, theirs), in_combat
        # A counter only grows, so what is taken from our lead is added as what it falls short by.
        self._even = _most_lost(ours) + _most_lost(theirs)
        self._lead = self._builder.read(ours.side, partial(_lost, ours))
        self._builder.read(theirs.side, partial(_spared, theirs), into=self._lead)

    def settle(self, *, first: bool) -> Counter:
        """Returns 1 if the fight goes on."""
        builder, (ours, theirs) = self._builder, self._sides
        builder.read(ours.side, partial(_spared, ours), into=self._lead)
        builder.read(theirs.side, partial(_lost, theirs), into=self._lead)
        leads = range(-self._even, self._even + 1)

        ends = _who_is_left(ours, theirs)
        locked = builder.roll(self._in_combat, [odds.chance(end is None) for end in _ENDS], ends)
        for name, sign in (("won", 1), ("drawn", 0), ("lost", -1)) if first else ():
            outright = [odds.chance(end == name) for end in _ENDS]
            builder.roll(self._in_combat, outright, ends, tally=Tally(name))
            on_wounds = [odds.chance((lead > 0) - (lead < 0) == sign) for lead in leads]
            builder.roll(locked, on_wounds, self._lead, tally=Tally(name))

        turns = [(theirs, ours, 1), (ours, theirs, -1)]
        margins = [
            builder.roll(locked, [odds.certain(_margin(sign * n)) for n in leads], self._lead)
            for _, _, sign in turns
        ]
        gone = builder.counter()
        for (loser, winner, _), margin in zip(turns, margins, strict=True):
            if _takes_tests(loser):
                broken = _test_morale(loser, winner, margin, self._duel)
                _sweep(loser, winner, broken, gone, self.rallied)
            if (failed := _test_the_fearless(loser, margin)) is not None:
                self.weakened[winner.side] = failed
        stays = builder.roll(locked, [_ONE, odds.NOTHING], builder.roll(gone, [_ONE], most=1))
        return both_stand(ours, theirs, stays)


def both_stand(ours: ClassicFighter, theirs: ClassicFighter, in_combat: Counter | None) -> Counter:
    each = [odds.chance(end is None) for end in _ENDS]
    return ours.builder.roll(in_combat, each, _who_is_left(ours, theirs))


def name_useless_weapons(fighter: ClassicFighter, enemy: ClassicFighter) -> None:
    """A unit that can be hurt, and cannot hurt its enemy, could choose to flee."""
    book, _, target, ledger, _ = fighter.own
    if not book.sweeping_destroys or target.is_vehicle or not target.people[0].leadership:
        return
    ours, theirs = (f.builder.cases(f.side, f.body.damage)[1] for f in (fighter, enemy))
    if any(ours) and not any(theirs) and not unit_morale(fighter.own, target.whole).fearless:
        ledger.note("A unit that cannot hurt its enemy may choose to flee, but is taken not to.")


def _who_is_left(ours: ClassicFighter, theirs: ClassicFighter) -> Counter:
    ends = ours.builder.read(ours.side, lambda state: int(not ours.body.destroyed(state)))
    return ours.builder.read(theirs.side, lambda s: 2 * (not theirs.body.destroyed(s)), into=ends)


def _margin(lead: int) -> int:
    return max(0, min(lead, _HOPELESS))


def _lost(fighter: ClassicFighter, state: Any) -> int:
    return (
        state.score
        if isinstance(state, VehicleState)
        else fighter.own.target.troops.conceded(state)
    )


def _spared(fighter: ClassicFighter, state: Any) -> int:
    return _most_lost(fighter) - _lost(fighter, state)


def _most_lost(fighter: ClassicFighter) -> int:
    _, _, target, _, combat = fighter.own
    return combat.most_score if combat and target.is_vehicle else target.wounds


def _takes_tests(fighter: ClassicFighter) -> bool:
    target, ledger = fighter.own.target, fighter.own.ledger
    if target.is_vehicle:
        return False
    unsure = [model for model in target.people if model.leadership is None]
    each = [fighter.abilities([model]) for model in unsure]
    if any(words.FEARLESS not in own and words.ZEALOT not in own for own in each):
        for kept in (ledger, fighter.setting.ledger):
            name = fighter.own.scenario.target.name
            kept.omit(f"Morale for {name}", "it needs a Leadership, such as Ld8, and so stays")
        return False
    return True


def _test_morale(
    loser: ClassicFighter, winner: ClassicFighter, margin: Counter, duel: Case
) -> Counter:
    """1 if the unit breaks."""
    builder, setting = loser.builder, loser.own
    morale_of = cache(partial(unit_morale, setting))
    loser.abilities(setting.target.models).honour(words.FEARLESS, words.ZEALOT)

    def fails(morale: Morale, margin: int) -> float:
        if morale.fearless or not margin:
            return 0.0
        return 1 - leadership_test(
            setting.book, morale.leadership - (0 if morale.stubborn else margin)
        )

    def in_duel(standing: Standing, duel: Duel) -> Morale:
        """A character who has refused a challenge lends nobody his Leadership."""
        proud = standing.without([duel.own]) if duel.is_refused else standing
        return morale_of(standing)._replace(leadership=morale_of(proud).leadership)

    morales = builder.cases(loser.side, lambda state: morale_of(setting.target.standing(state)))
    if any(each.is_refused for each in loser.duels):
        case, duels = builder.paired(
            builder.cases(loser.side, setting.target.standing), (duel, loser.duels)
        )
        morales = case, [in_duel(*each) for each in duels]
    case, pairs = builder.paired(morales, (margin, range(_HOPELESS + 1)))
    broken = builder.roll(None, [odds.chance(fails(*pair)) for pair in pairs], case)
    may_rally = not setting.book.sweeping_destroys or (
        words.KNOW_NO_FEAR in loser.abilities(setting.target.models)
    )
    _tally(winner, "morale_failed", broken, may_recur=may_rally)
    return broken


def _test_the_fearless(loser: ClassicFighter, margin: Counter) -> Counter | None:
    """Returns 1 if the unit loses Toughness, or None if it cannot."""
    builder, setting = loser.builder, loser.own
    target = setting.target
    if not setting.book.fearless_weaken or target.is_vehicle:
        return None
    morale_of = cache(partial(unit_morale, setting))
    if not morale_of(target.whole).fearless:
        return None

    def fails(state: Any) -> float:
        morale = morale_of(target.standing(state))
        tests = morale.fearless and morale.leadership > 0
        return tests * (1 - leadership_test(setting.book, morale.leadership))

    case, chances = builder.cases(loser.side, fails)
    return builder.roll(margin, list(map(odds.chance, chances)), case, most=1)


def _sweep(
    loser: ClassicFighter, winner: ClassicFighter, broken: Counter, gone: Counter, rallied: Counter
) -> None:
    """Adds to `gone` if the loser gets away."""
    builder, destroys = loser.builder, loser.setting.book.sweeping_destroys
    paces = [builder.cases(each.side, partial(_pace, each)) for each in (loser, winner)]
    case, pairs = builder.paired(*paces)
    caught = builder.roll(
        broken, [odds.chance(_catches(*pair)) for pair in pairs], case, spend=True
    )
    builder.roll(broken, [_ONE], into=gone)
    if destroys:
        brave = [odds.chance(own.knows_no_fear) for own, _ in pairs]
        builder.roll(builder.roll(caught, brave, case), [_ONE], into=rallied, most=1)
        caught = builder.roll(
            caught, [odds.chance(not own.knows_no_fear) for own, _ in pairs], case
        )
    _tally(winner, "swept", caught, may_recur=not destroys)
    if destroys:
        builder.strike(loser.side, caught, SweptAway())
    else:
        _wound_each_model(loser, caught)


def _wound_each_model(loser: ClassicFighter, caught: Counter) -> None:
    builder = loser.builder
    case, standings = builder.cases(loser.side, loser.own.target.standing)
    wounds = [Caught(savable_wound(loser.own, standing)) for standing in standings]
    for wound in dict.fromkeys(wounds):
        models = (sum(s.left) * (w == wound) for s, w in zip(standings, wounds, strict=True))
        builder.strike(
            loser.side, builder.roll(caught, list(map(odds.certain, models)), case), wound
        )


def _pace(fighter: ClassicFighter, state: Any) -> _Pace:
    models = fighter.own.target.remaining(fighter.left(state))
    own = fighter.abilities(models)
    # These are on both sides' accounts, as the striker's and as the target's.
    for effect in (*own.every(words.CRUSADER), *own.every(words.KNOW_NO_FEAR)):
        fighter.own.ledger.apply(effect)
    ponderous = fighter.setting.book.sweeping_destroys and own.has(words.SLOW_AND_PURPOSEFUL)
    is_mobile = all(map(strikes_blows, models))
    if (squadron := fighter.own.target.squadron) and fighter.setting.book.sweeping_destroys:
        is_mobile &= not (state.stunned or squadron.is_immobile(state))
    return _Pace(
        max(model.initiative or 0 for model in models),
        words.CRUSADER in own,
        is_mobile and not ponderous,
        words.KNOW_NO_FEAR in own,
    )


def _catches(loser: _Pace, winner: _Pace) -> float:
    chase = winner.roll
    return winner.sweeps * sum(p * sum(chase[flight:]) for flight, p in enumerate(loser.roll))


def _tally(winner: ClassicFighter, metric: str, happened: Counter, *, may_recur: bool) -> None:
    """Counts it once for the loser. What ends the fight need not be remembered for that."""
    with winner.builder.turn_of(winner.side, None):
        if may_recur:
            tally_once(winner.builder, metric, happened)
        else:
            winner.builder.roll(happened, [_ONE], tally=Tally(metric))
