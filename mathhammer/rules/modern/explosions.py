"""What the models that fall in a fight do as they die: Deadly Demise, and harm to their slayers."""

from collections.abc import Callable

from mathhammer.model.effects import Effect
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.rules.modern.fighter import Fighter
from mathhammer.rules.modern.hazard import mortal_wound
from mathhammer.rules.modern.mortal_wounds import each_die
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.d6 import Test
from mathhammer.rules.planning.planned import WeaponSteps

_Demise = tuple[Effect, Effect | None]  # with the rule that gives it a better roll than a 6


def with_explosions(
    builder: PlanBuilder,
    first: Fighter,
    second: Fighter,
    in_combat: Counter | None,
    act: Callable[[], None],
) -> None:
    """Calls `act`, and then plays Deadly Demise for the fallen of `first` and of `second`."""
    watched = [
        (fighter, demise, fighter.watch(groups))
        for fighter in (first, second)
        for demise, groups in demises(fighter.own).items()
    ]
    act()
    for fighter, (effect, eased), slain in watched:
        assert effect.amount
        goes_off = odds.chance(Test((eased.number or 1) if eased else 6).passes)
        near = [goes_off] if in_combat is None else [odds.NOTHING, goes_off]
        explosions = builder.roll(slain(), near, in_combat)
        for victim, enemy in ((first, second), (second, first)):
            victim.attack.ledger.applied.update(filter(None, (effect, eased)))
            if victim is not fighter or sum(fighter.own.ranks.counts) > 1:
                wounds = builder.roll(explosions, [odds.rolled(effect.amount)])
                _harm(builder, victim, enemy, wounds, WeaponSteps("Deadly Demise", effect.text, ()))


def watch_for_revenge(builder: PlanBuilder, victim: Fighter, slayer: Fighter) -> Callable[[], None]:
    """Returns what has the models that are slain from now on deal their mortal wounds."""
    having = victim.own.having(words.MORTAL_WOUNDS_WHEN_SLAIN)
    watched = [(effect, victim.watch(groups)) for effect, groups in having.items()]

    def avenge() -> None:
        for effect, slain in watched:
            assert effect.reaction
            slayer.attack.ledger.apply(effect)
            dice = builder.roll(slain(), [odds.certain(effect.reaction.dice)])
            wounds = builder.roll(dice, [each_die(effect.reaction.faces)])
            account = WeaponSteps(effect.source.rule or "When slain", effect.text, ())
            _harm(builder, slayer, victim, wounds, account)

    return avenge


def demises(target: Target) -> dict[_Demise, list[int]]:
    """Gives each way in which its models explode, with their groups. Of two, the greater counts."""
    found: dict[_Demise, list[int]] = {}
    amounts = target.having(words.DEADLY_DEMISE)
    rolls = target.having(words.DEADLY_DEMISE_ON) | target.having(words.SURE_DEMISE)
    for group in target.whole:
        if own := [effect for effect, groups in amounts.items() if group in groups]:
            eased = (effect for effect, groups in rolls.items() if group in groups)
            greatest = max(own, key=lambda effect: effect.amount.mean if effect.amount else 0)
            easiest = min(eased, key=lambda effect: effect.number, default=None)
            found.setdefault((greatest, easiest), []).append(group)
    return found


def _harm(
    builder: PlanBuilder, victim: Fighter, enemy: Fighter, wounds: Counter, account: WeaponSteps
) -> None:
    """The wounds have a row of their own, so that no weapon is credited with them."""
    if account not in (accounts := enemy.attack.accounts):
        accounts.append(account)
    blow = mortal_wound(victim.attack.bearers, victim.own.whole, victim.attack.ledger)
    with builder.turn_of(enemy.side, None):
        builder.strike(TARGET, wounds, blow, accounts.index(account))
