"""Rounds of hand-to-hand, followed model by model: who meets whom, and who is left.

The sides' fates are bound together, pair by pair, so one state holds both. It is a number with a
digit for each side, kind and count of wounds left, and so separate combats join by addition.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from mathhammer.errors import TooLargeError
from mathhammer.model.units import Model
from mathhammer.plan import Odds
from mathhammer.rules.battle_manual.fighters import Duellist
from mathhammer.rules.battle_manual.opposed import margins
from mathhammer.rules.battle_manual.victims import NEGLIGIBLE, HitResult
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import Landing

PREFIXES = ("", "self_")  # of the metrics of each side's blows
INTACT, PENETRATED = 2, 1  # what a walker has in place of wounds
_MOST_WORK = 3_000_000  # products of two chances: under a second


class Warrior(NamedTuple):
    side: int
    group: int
    left: int  # wounds, which are negative if it is disabled


Combat = tuple[Warrior, ...]  # a model, then its opponents in the order that it meets them
Pair = tuple[int, int]  # the wounds left to the first side's model and the second's
Hits = tuple[tuple[float, HitResult], ...]  # each with its chance to land
Groups = frozenset[tuple[int, int]]  # each as its side and its place there
Weakness = tuple[frozenset[str], ...]  # of each side, if any condition asks


class Stage(NamedTuple):
    """What holds throughout one round."""

    first: bool
    fallen: Groups = frozenset()  # of those that grant their unit something
    weakened: Weakness = ()


class Reach(NamedTuple):
    """How many of a side can fight at once."""

    most: int
    ranking: Sequence[int]  # its groups, the best armed first


FighterOf = Callable[[int, int, int, Stage], Duellist]  # side, group and the enemy's group


def full_wounds(model: Model) -> int:
    return INTACT if model.armour else model.wounds


class Pairings:
    def __init__(
        self,
        sides: Sequence[Sequence[Model]],
        fighter_of: FighterOf,
        reaches: Mapping[int, Reach],
        disabled_sides: Container[int],
        weakness_of: Callable[[Sequence[Warrior]], Weakness] | None,
    ) -> None:
        self._sides, self._fighter, self._reaches = sides, fighter_of, reaches
        self._weakness_of = weakness_of
        self._digits: dict[Warrior, int] = {}
        digit = 1
        for side, models in enumerate(sides):
            for group, model in enumerate(models):
                full = full_wounds(model)
                for left in filter(None, range(-full * (side in disabled_sides), full + 1)):
                    self._digits[Warrior(side, group, left)] = digit
                    digit *= model.count + 1
        self._granters = frozenset(
            (side, group)
            for side, models in enumerate(sides)
            for group, model in enumerate(models)
            if model.grants
        )
        self._work = 0
        self._joined: dict[tuple[object, ...], Landing[int]] = {}
        self._begun: dict[tuple[Combat, Stage], Landing[Pair]] = {}
        self._lost = cache(self._wounds_lost)
        self._duel, self._combat = cache(self._fight_duel), cache(self._fight_combat)

    def state(self, warriors: Iterable[Warrior]) -> int:
        return sum(self._digits[warrior] for warrior in warriors if warrior.left)

    def standing(self, state: int) -> list[Warrior]:
        """In the order written, and among like models the worst hurt first."""
        warriors: list[Warrior] = []
        for warrior, digit in reversed(self._digits.items()):
            if state >= digit:
                count, state = divmod(state, digit)
                warriors += [warrior] * count
        return warriors[::-1]

    def fight(self, start: Landing[int], rounds: int, held: Stage | None = None) -> Landing[int]:
        """Before each round the survivors pair off afresh, at a new stage unless one is `held`."""
        for round_ in range(rounds):
            before, start = start, _after(start)
            for state, chance in before.after.items():
                if chance > NEGLIGIBLE:
                    stage = (held or self._stage(state))._replace(first=not round_)
                    self._add(start, chance, self._round(state, stage))
        return start

    def fight_apart(self, start: Landing[int], rounds: int) -> Landing[int]:
        """Every model stays in the combat that it began in, which is far less work."""
        self._work = 0

        @cache
        def to_the_end(held: Stage, combat: Combat) -> Landing[int]:
            return self.fight(Landing.certain(self.state(combat)), rounds, held)

        end = _after(start)
        for state, chance in start.after.items():
            held = self._stage(state)
            self._add(end, chance, self._together(state, partial(to_the_end, held), (held, rounds)))
        return end

    def _stage(self, state: int) -> Stage:
        fallen = self._granters and self._granters - {each[:2] for each in self.standing(state)}
        weakened = self._weakness_of(self.standing(state)) if self._weakness_of else ()
        return Stage(True, fallen, weakened)

    def _round(self, state: int, stage: Stage) -> Landing[int]:
        return self._together(state, lambda combat: self._combat(combat, stage), stage)

    def _together(
        self, state: int, outcome: Callable[[Combat], Landing[int]], stage: object
    ) -> Landing[int]:
        """The larger side is dealt out among the models of the smaller."""
        standing = self.standing(state)
        few, many = sorted((self._engaged(standing, side) for side in (0, 1)), key=len)
        if not few:
            return Landing.certain(state)
        idle = state - self.state(few + many) if len(few + many) < len(standing) else 0
        landing = Landing.certain(idle)
        key: tuple[object, ...] = (stage, idle)
        for combat in sorted((lone, *many[at :: len(few)]) for at, lone in enumerate(few)):
            key += (combat,)  # most states share their first combats with others
            if key not in self._joined:
                self._joined[key] = self._both(landing, outcome(combat))
            landing = self._joined[key]
        return landing

    def _engaged(self, standing: Sequence[Warrior], side: int) -> list[Warrior]:
        own = [warrior for warrior in standing if warrior.side == side and warrior.left > 0]
        if (reach := self._reaches.get(side)) is None:
            return own
        return sorted(sorted(own, key=lambda w: reach.ranking.index(w.group))[: reach.most])

    def _both(self, one: Landing[int], other: Landing[int]) -> Landing[int]:
        self._spend(len(one.after) * len(other.after))
        both = _after(one, other)
        for added, likelihood in other.after.items():
            for state, chance in one.after.items():
                if chance > NEGLIGIBLE:
                    both.after[state + added] += chance * likelihood
        return both

    def _fight_combat(self, combat: Combat, stage: Stage) -> Landing[int]:
        """One model against each of its opponents in turn, for as long as it can."""
        lone = combat[0]
        ways: Landing[Pair] = Landing()  # its wounds, and the state of the opponents so far
        ways.after[lone.left, 0] = 1.0
        for met in range(2, len(combat) + 1):
            if (combat[:met], stage) not in self._begun:
                self._begun[combat[:met], stage] = self._next_opponent(ways, combat[:met], stage)
            ways = self._begun[combat[:met], stage]
        landing = _after(ways)
        for (left, others), chance in ways.after.items():
            landing.after[others + self.state([lone._replace(left=left)])] += chance
        return landing

    def _next_opponent(self, before: Landing[Pair], combat: Combat, stage: Stage) -> Landing[Pair]:
        lone, *friends, opponent = combat
        states = {
            left: self._digits.get(opponent._replace(left=left), 0)
            for left in range(-opponent.left, opponent.left + 1)
        }
        ways: Landing[Pair] = Landing()
        ways.means.update(before.means)
        for (left, others), chance in before.after.items():
            if left <= 0 or chance < NEGLIGIBLE:
                ways.after[left, others + states[opponent.left]] += chance
                continue
            duel = self._duel(lone._replace(left=left), opponent, len(friends), stage)
            self._spend(len(duel.after) + len(duel.means))
            for metric, mean in duel.means.items():
                ways.means[metric] += chance * mean
            for pair, likelihood in duel.after.items():
                hurt = states[pair[opponent.side]]
                ways.after[pair[lone.side], others + hurt] += chance * likelihood
        return ways

    def _fight_duel(
        self, lone: Warrior, opponent: Warrior, friends: int, stage: Stage
    ) -> Landing[Pair]:
        pair = sorted((lone, opponent))
        fighters = [self._fighter(w.side, w.group, pair[1 - w.side].group, stage) for w in pair]
        stances = [f.stance.following(friends * (at != lone.side)) for at, f in enumerate(fighters)]
        duel: Landing[Pair] = Landing()
        # The outnumbered model spends its opening shots on the first opponent.
        shots = [() if friends and at == lone.side else f.shots for at, f in enumerate(fighters)]
        for side in (0, 1):
            duel.means[PREFIXES[side] + "attacks"] += len(shots[side])
        ours, theirs = (self._struck(w, shots[1 - w.side], duel, 1.0) for w in pair)
        for own, p in ours.items():
            for other, q in theirs.items():
                if not (own and other):
                    duel.after[own, other] += p * q
                    if own or not other:
                        duel.means["won" if own else "drawn"] += p * q
                    continue
                for prefix, stance in zip(PREFIXES, stances, strict=True):
                    duel.means[prefix + "attacks"] += p * q * odds.mean(stance.dice)
                for margin, likelihood in margins(*stances).items():
                    chance, loser = p * q * likelihood, int(margin > 0)
                    if stage.first and margin >= 0:
                        duel.means["won" if margin else "drawn"] += chance
                    beaten = pair[loser]._replace(left=(own, other)[loser])
                    hits = tuple((1.0, hit) for hit in fighters[1 - loser].harm.times(abs(margin)))
                    for left, r in self._struck(beaten, hits, duel, chance).items():
                        duel.after[(own, left) if loser else (left, other)] += chance * r
        return duel

    def _struck(
        self, victim: Warrior, hits: Hits, duel: Landing[Pair], p: float
    ) -> dict[int, float]:
        """The chances of its wounds left. With chance `p`, the hits count in the duel's funnel."""
        prefix = PREFIXES[1 - victim.side]
        walker = bool(self._sides[victim.side][victim.group].armour)
        lost, funnel = self._lost(victim.left - PENETRATED * walker, hits)
        for metric, mean in funnel.items():
            if not (walker and metric == "wasted"):
                duel.means[prefix + metric] += p * mean
        after = {victim.left - wounds: chance for wounds, chance in enumerate(lost) if chance}
        if free := [1 - harm.disables for _, harm in hits if harm.disables]:
            # A web comes alone, and wounds only a model that it holds.
            after = {-left: chance for left, chance in after.items()} | {victim.left: free[0]}
            after[-victim.left] = max(0.0, lost[0] - free[0])
        return after

    def _wounds_lost(self, most: int, hits: Hits) -> tuple[Odds, dict[str, float]]:
        lost = odds.NOTHING
        funnel = dict.fromkeys(("hits", "wounds", "unsaved", "wasted"), 0.0)
        for chance, harm in hits:
            self._spend(len(lost) * len(harm.dealt))
            funnel["hits"] += chance * harm.hits
            funnel["wounds"] += chance * harm.wounds
            funnel["unsaved"] += chance * harm.unsaved
            funnel["wasted"] += chance * sum(
                p * harm.wasted_on(most - n) for n, p in enumerate(lost)
            )
            one = odds.mixed((1 - chance, odds.NOTHING), (chance, harm.dealt))
            lost = odds.mapped(odds.added(lost, one), lambda total: min(total, most))
        return lost, funnel

    def _add(self, total: Landing[int], chance: float, part: Landing[int]) -> None:
        self._spend(len(part.after) + len(self._digits))
        total.add(chance, part)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise TooLargeError(
                "this fight can end in too many ways to follow. Use fewer models or wounds: each "
                "pair fights apart, so half of both sides gives about half the losses."
            )


def _after(*earlier: Landing[Any]) -> Landing[int]:
    """An empty landing that starts from the means of the earlier ones."""
    landing: Landing[int] = Landing()
    for metric, mean in (item for part in earlier for item in part.means.items()):
        landing.means[metric] += mean
    return landing
