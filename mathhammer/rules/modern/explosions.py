"""Deadly Demise: the models that fall in a fight may harm both units."""

from collections.abc import Callable

from mathhammer.model.effects import Effect
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.rules.modern.fighter import Fighter
from mathhammer.rules.modern.hazard import mortal_wound
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.planned import WeaponSteps


def with_explosions(
    builder: PlanBuilder,
    first: Fighter,
    second: Fighter,
    in_combat: Counter | None,
    act: Callable[[], None],
) -> None:
    """Calls `act`, and then plays Deadly Demise for the fallen of `first` and of `second`."""
    watched = []
    for fighter in (first, second):
        groups: dict[Effect, list[int]] = {}
        for group, model in enumerate(fighter.own.models):
            demises = [effect for effect in model.abilities if effect.kind is words.DEADLY_DEMISE]
            if demises:
                groups.setdefault(demises[0], []).append(group)
        watched += [(fighter, e, fighter.watch(own)) for e, own in groups.items()]
    act()
    for fighter, effect, slain in watched:
        assert effect.amount
        near = [odds.chance(1 / 6)] if in_combat is None else [odds.NOTHING, odds.chance(1 / 6)]
        explosions = builder.roll(slain(), near, in_combat)
        for victim, enemy in ((first, second), (second, first)):
            victim.attack.ledger.apply(effect)
            if victim is not fighter or sum(fighter.own.ranks.counts) > 1:
                blow = mortal_wound(victim.attack.bearers, victim.own.whole, victim.attack.ledger)
                wounds = builder.roll(explosions, [odds.rolled(effect.amount)])
                with builder.turn_of(enemy.side, None):
                    builder.strike(TARGET, wounds, blow, _row(enemy.attack.accounts, effect))


def _row(accounts: list[WeaponSteps], effect: Effect) -> int:
    """Gives the explosion a row of its own, so that no weapon is credited with it."""
    account = WeaponSteps("Deadly Demise", effect.text, ())
    if account not in accounts:
        accounts.append(account)
    return accounts.index(account)
