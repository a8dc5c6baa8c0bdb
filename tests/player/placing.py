"""Who takes part, where not all can: the best armed, as a few hundred shots of each show."""

from dataclasses import replace
from itertools import permutations

from tests.player.datasheets import Matchup, Models, Weapon
from tests.player.dice import Dice
from tests.player.tally import Tally, tallied
from tests.player.turn import play, take_turn

_TRIES = 300


def best_first(matchup: Matchup, weapons: tuple[Weapon, ...]) -> list[Weapon]:
    def worth(weapon: Weapon) -> float:
        alone = replace(matchup, weapons=(replace(weapon, count=1, bearers=None),), in_reach={})
        return play(alone, _TRIES)["damage"].mean

    return sorted(weapons, key=worth, reverse=True)


def chosen(matchup: Matchup, weapons: tuple[Weapon, ...], most: int) -> dict[Weapon, int]:
    """How many of each weapon attack, if only so many of their bearers may."""
    models = [weapon for weapon in best_first(matchup, weapons) for _ in range(weapon.count)]
    return {weapon: models[:most].count(weapon) for weapon in dict.fromkeys([*models, *weapons])}


def with_reach(matchup: Matchup, most: int) -> Matchup:
    return replace(matchup, in_reach=chosen(matchup, matchup.weapons, most))


def with_only(matchup: Matchup, most: int) -> Matchup:
    """Of one model's weapons that say "only N of these", the best attack. The others all do."""
    limited = tuple(w for w in matchup.weapons if any("of these" in a for a in w.abilities))
    return replace(matchup, in_reach=chosen(matchup, limited, most))


def ways_to_share(matchup: Matchup) -> list[Matchup]:
    """In 9th edition a model may share its attacks between its two weapons, in either order."""
    ways = []
    for first, second in permutations(matchup.weapons):
        for given in range(1, first.attacks + 1):
            shares = replace(first, attacks=given), replace(second, attacks=first.attacks - given)
            ways.append(replace(matchup, weapons=tuple(w for w in shares if w.attacks)))
    return ways


def through_a_deck(matchup: Matchup, passengers: tuple[Weapon, ...], room: int) -> Matchup:
    """The transport has the guns for the turn, so they take its rules and lose their bearers'."""
    transport: Models = matchup.weapons[0].bearers
    lent = tuple(
        replace(
            gun,
            count=count,
            bearers=None,
            abilities=gun.abilities + transport.abilities,
            borrowed=True,
        )
        for gun, count in chosen(matchup, passengers, room).items()
        if count
    )
    return replace(matchup, weapons=matchup.weapons + lent)


def play_with_passengers(
    matchup: Matchup, aboard: int, games: int, wounds: int = 1, demise: int = 0
) -> dict[str, Tally]:
    """Each model that leaves a wreck rolls a die.

    In 9th edition a 1 slays it, and in 10th it is a mortal wound. In 11th so is a 2, and the
    passengers are out by the time that the wreck's Deadly Demise is rolled.
    """
    dice = Dice(0)

    def turn() -> dict[str, int]:
        score = take_turn(matchup, dice, {})
        faces = [dice.die() for _ in range(aboard * score["destroyed"])]
        harm = faces.count(1)
        if faces and matchup.edition == "11e":
            harm += faces.count(2) + demise * (dice.die() == 6)
        slain = harm if matchup.edition == "9e" else min(harm // wounds, aboard)
        return score | {"passengers_slain": slain}

    return tallied([turn() for _ in range(games)])
