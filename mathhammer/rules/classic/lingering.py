"""What one round of a fight leaves for the next: blindness, lost Toughness, fire and healing."""

from collections import defaultdict

from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.rules.classic.aftermath import blaze_of, take_blind_test
from mathhammer.rules.classic.combat_losses import NextRound
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.hulls import Repair
from mathhammer.rules.classic.troops import Healing
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER

_HEALS = 1 / 3


class Afflictions:
    """Keeps what each side has coming to it, by round. Even rounds are the first unit's turns."""

    def __init__(self) -> None:
        self._due: dict[tuple[Counter, int], dict[str, Counter]] = defaultdict(dict)

    def imposed_on(self, fighter: ClassicFighter, round_: int) -> dict[str, Counter]:
        """Returns what holds for the fighter's blows in a round, by its names in Rolled."""
        return self._due[fighter.side, round_]

    def weaken(self, enemy: ClassicFighter, failed: Counter | None, round_: int) -> None:
        """The unit that `enemy` strikes has lost Toughness for that round, if it `failed`."""
        if failed is not None:
            self._due[enemy.side, round_]["weakened"] = failed

    def test_for_blindness(self, enemy: ClassicFighter, victim: ClassicFighter, first: int) -> None:
        """A failure lasts from the round `first` to the end of the victim's next turn."""
        builder = enemy.builder
        with builder.turn_of(enemy.side, None):
            failed = take_blind_test(enemy.resolver)
        if failed is None:
            return
        for round_ in range(first, first + 2 - is_turn_of(victim, first)):
            for side, name in ((enemy.side, "blinds"), (victim.side, "blinded")):
                due, blind = self._due[side, round_], builder.roll(failed, [odds.certain(1)])
                if name in due:
                    builder.roll(due[name], [odds.certain(1)], into=blind)
                due[name] = builder.roll(blind, [odds.certain(1)], most=1)


def end_turn(fighter: ClassicFighter, enemy: ClassicFighter, round_: int) -> None:
    """Takes the fighter from the end of this round to the start of the next."""
    builder = fighter.builder
    with builder.turn_of(enemy.side, None):
        blaze = blaze_of(builder, fighter.own)
    if blaze:
        builder.strike(fighter.side, builder.dice(1), blaze)
    if is_turn_of(fighter, round_):
        _heal(fighter)
    next_round = NextRound(own_turn_begins=not is_turn_of(fighter, round_))
    if builder.cases(fighter.side, lambda state: next_round.afresh(state) == state)[0] is not None:
        builder.strike(fighter.side, builder.dice(1), next_round)


def _heal(fighter: ClassicFighter) -> None:
    builder, (_, _, target, ledger, _) = fighter.builder, fighter.own
    groups = tuple(
        group
        for group, model in enumerate(target.models)
        if ActiveAbilities(model.abilities, {"melee"}, ledger).has(words.IT_WILL_NOT_DIE)
    )
    if not groups:
        return
    ledger.note("It Will Not Die heals on 5+ between rounds, after the model's own turn.")
    if target.squadron:
        mends = builder.roll(None, [odds.chance(_HEALS)])
        builder.strike(fighter.side, mends, Repair(target.squadron, groups))
    else:
        builder.strike(fighter.side, builder.dice(1), Healing(target.troops, groups, _HEALS))


def is_turn_of(fighter: ClassicFighter, round_: int) -> bool:
    return (fighter.side == ATTACKER) == (round_ % 2 == 0)
