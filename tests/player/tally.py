"""Playing a matchup many times over, and keeping score."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from tests.player.datasheets import Matchup
from tests.player.dice import Dice
from tests.player.modern import Eleventh, Tenth

GAMES = {"10e": Tenth, "11e": Eleventh}


@dataclass(frozen=True)
class Tally:
    """How often one metric came to each value."""

    counts: Counter[int]

    @property
    def games(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return sum(self.counts.elements()) / self.games

    @property
    def deviation(self) -> float:
        mean = self.mean
        squares = sum(count * (value - mean) ** 2 for value, count in self.counts.items())
        return sqrt(squares / self.games)

    @property
    def stderr(self) -> float:
        return self.deviation / sqrt(self.games)


def play(matchup: Matchup, games: int, seed: int = 0) -> dict[str, Tally]:
    """A tally for each metric, under mathhammer's names for them."""
    dice = Dice(seed)
    scores = [GAMES[matchup.edition](matchup, dice).play() for _ in range(games)]
    return {metric: Tally(Counter(score[metric] for score in scores)) for metric in scores[0]}
