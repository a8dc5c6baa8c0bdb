"""A round of opposed rolls: who meets whom, and who is left."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product

from mathhammer.rules.battle_manual.fighters import Warrior
from mathhammer.rules.battle_manual.opposed import margins
from mathhammer.rules.battle_manual.rounds import PREFIXES, Rounds, continuing
from mathhammer.rules.battle_manual.sides import Sides, Stage
from mathhammer.rules.battle_manual.victims import NEGLIGIBLE, Health, HitResult
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.states import Landing

Combat = tuple[int, ...]  # the digits of a model, then of its opponents as it meets them
Pair = tuple[int, int]  # the state of that model, and of its opponents
Hits = tuple[tuple[float, HitResult], ...]  # each with its chance to land


class Pairings(Rounds):
    def __init__(self, sides: Sides) -> None:
        super().__init__(sides)
        self._joined: dict[tuple[object, ...], Landing[int]] = {}
        self._begun: dict[tuple[Combat, Stage], Landing[Pair]] = {}
        self._struck = cache(self._take_hits)
        self._duel, self._combat = cache(self._fight_duel), cache(self._fight_combat)
        # Every pairing is ruled on, so that no ability is called idle for want of an opponent.
        for one, other in product(*map(sides.first_of_each_kind, (0, 1))):
            sides.duellist(one, other, Stage())
            sides.duellist(other, one, Stage())

    def ranking(self, side: int) -> Sequence[int]:
        """The best armed would do most harm to the enemy's first model."""
        sides = self.sides
        foe = next(iter(sides.first_of_each_kind(1 - side)))

        def harm(who: Warrior) -> float:
            own, enemy = sides.duellist(who, foe, Stage()), sides.duellist(foe, who, Stage())
            hits = sum(max(0, n) * p for n, p in margins(own.stance, enemy.stance).items())
            return hits * own.harm.worth_against(sides.fresh[1 - side].models[0].wounds)

        return [who.group for who in sorted(sides.first_of_each_kind(side), key=harm, reverse=True)]

    def round(self, state: int, stage: Stage) -> Landing[int]:
        return self._together(state, lambda combat: self._combat(combat, stage), stage)

    def fight_apart(self, start: Landing[int], rounds: int) -> Landing[int]:
        """Every model stays in the combat that it began in, which is far less work."""
        self._work = 0

        @cache
        def to_the_end(held: Stage, combat: Combat) -> Landing[int]:
            return self.fight(Landing.certain(sum(combat)), rounds, held)

        end = continuing(start)
        for state, chance in start.after.items():
            held = self.stage(state)
            self.add(end, chance, self._together(state, partial(to_the_end, held), (held, rounds)))
        return end

    def _together(
        self, state: int, outcome: Callable[[Combat], Landing[int]], stage: object
    ) -> Landing[int]:
        """The larger side is dealt out among the models of the smaller."""
        sides = ([self._digits[who] for who in self.engaged(own)] for own in self.standing(state))
        few, many = sorted(sides, key=len)
        if not few:
            return Landing.certain(state)
        idle = state - sum(few + many)
        landing = Landing.certain(idle)
        key: tuple[object, ...] = (stage, idle)
        for combat in sorted((lone, *many[at :: len(few)]) for at, lone in enumerate(few)):
            key += (combat,)  # most states share their first combats with others
            if key not in self._joined:
                self._joined[key] = self.both(landing, outcome(combat))
            landing = self._joined[key]
        return landing

    def _fight_combat(self, combat: Combat, stage: Stage) -> Landing[int]:
        """One model meets each of its opponents in turn, for as long as it can."""
        ways: Landing[Pair] = Landing.certain((combat[0], 0))
        for met in range(2, len(combat) + 1):
            if (combat[:met], stage) not in self._begun:
                self._begun[combat[:met], stage] = self._next_opponent(ways, combat[:met], stage)
            ways = self._begun[combat[:met], stage]
        landing = continuing(ways)
        for pair, chance in ways.after.items():
            landing.after[sum(pair)] += chance
        return landing

    def _next_opponent(self, before: Landing[Pair], combat: Combat, stage: Stage) -> Landing[Pair]:
        _, *friends, opponent = combat
        ways = continuing(before)
        for (lone, others), chance in before.after.items():
            if not lone or self.warriors[lone].health.disabled or chance < NEGLIGIBLE:
                ways.after[lone, others + opponent] += chance
                continue
            duel = self._duel(lone, opponent, len(friends), stage)
            self.spend(len(duel.after) + len(duel.means))
            for metric, mean in duel.means.items():
                ways.means[metric] += chance * mean
            for (left, hurt), likelihood in duel.after.items():
                ways.after[left, others + hurt] += chance * likelihood
        return ways

    def _fight_duel(self, lone: int, opponent: int, friends: int, stage: Stage) -> Landing[Pair]:
        """The opponent follows so many `friends`, and the lone model's opening shots are spent."""
        pair = self.warriors[lone], self.warriors[opponent]
        fighters = self.sides.duellist(*pair, stage), self.sides.duellist(*pair[::-1], stage)
        stances = fighters[0].stance, fighters[1].stance.following(friends)
        prefixes, duel = [PREFIXES[who.side] for who in pair], Landing[Pair]()

        def struck(state: int, hits: Hits, chance: float) -> dict[int, float]:
            landing = self._struck(state, hits)
            for metric, mean in landing.means.items():
                duel.means[PREFIXES[1 - self.warriors[state].side] + metric] += chance * mean
            return landing.after

        def score(lead: int, chance: float) -> None:
            lead *= -1 if pair[0].side else 1
            if stage.first and lead >= 0:
                duel.means["won" if lead else "drawn"] += chance

        shots = () if friends else fighters[0].shots, fighters[1].shots
        for prefix, own in zip(prefixes, shots, strict=True):
            duel.means[prefix + "attacks"] += len(own)
        shot = struck(lone, shots[1], 1.0).items(), struck(opponent, shots[0], 1.0).items()
        for (one, p), (other, q) in product(*shot):
            if not (one and other):
                duel.after[one, other] += p * q
                score(bool(one) - bool(other), p * q)
                continue
            for prefix, stance in zip(prefixes, stances, strict=True):
                duel.means[prefix + "attacks"] += p * q * odds.mean(stance.dice)
            for margin, likelihood in margins(*stances).items():
                score(margin, chance := p * q * likelihood)
                hits = tuple((1.0, hit) for hit in fighters[margin < 0].harm.times(abs(margin)))
                for left, r in struck(one if margin < 0 else other, hits, chance).items():
                    duel.after[(left, other) if margin < 0 else (one, left)] += chance * r
        return duel

    def _take_hits(self, state: int, hits: Hits) -> Landing[int]:
        """Lands the hits on the one model of this state."""
        if not hits:
            return Landing.certain(state)
        who, before, (lands, harm) = self.warriors[state], self._struck(state, hits[:-1]), hits[-1]
        unit, landing = self.sides.units[who.side], continuing(before)
        self.spend(len(before.after) * len(harm.dealt))
        for now, chance in before.after.items():
            health = self.warriors[now].health if now else Health(0)
            if lands < 1:
                landing.after[now] += chance * (1 - lands)
            for fate, likelihood in unit.fates(health, harm).items():
                landing.after[self.digit(who, fate)] += chance * lands * likelihood
            for metric, mean in unit.funnel(health, harm).items():
                landing.means[metric] += chance * lands * mean
        return landing
