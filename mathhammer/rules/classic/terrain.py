"""The Dangerous Terrain tests of a charge into cover, or of a fight with a moving vehicle."""

from mathhammer.model.effects import Role
from mathhammer.model.units import NO_SAVE, Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic.dice import Die
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.hazard import felt_by
from mathhammer.rules.classic.implied_rules import any_of
from mathhammer.rules.classic.saves import invulnerable_save
from mathhammer.rules.classic.troops import Harm
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.planned import WeaponSteps


def take_terrain_tests(
    fighter: ClassicFighter, enemy: ClassicFighter, in_combat: Counter | None, *, into_cover: bool
) -> None:
    book, models = fighter.setting.book, fighter.own.target.models
    if into_cover and book.risk_terrain:
        why, at_risk = "a charge into cover", [_risks_cover(fighter, model) for model in models]
    elif book.vehicles_are_dangerous and _is_moving_vehicle(enemy):
        why, at_risk = "a moving vehicle", [not model.armour for model in models]
    else:
        return
    harms = {group: _harm(fighter, model) for group, model in enumerate(models) if at_risk[group]}
    if not harms:
        return
    steps = (
        Explanation(f"a wound on {models[group].name}", "1", odds.in_words(harm), (why,))
        for group, harm in harms.items()
    )
    accounts = enemy.resolver.accounts
    accounts.append(WeaponSteps("Dangerous Terrain", "a test for each model", tuple(steps)))
    costs = [Harm(group, odds.chance(harm)) for group, harm in harms.items() if harm]
    fighter.harm_each(costs, in_combat, len(accounts) - 1)


def _risks_cover(fighter: ClassicFighter, model: Model) -> bool:
    if model.keywords.isdisjoint(fighter.setting.book.risk_terrain):
        return False
    rides_well = _defences(fighter, *fighter.own.target.models).has(words.SKILLED_RIDER)
    return not (rides_well | fighter.abilities([model]).has(words.MOVE_THROUGH_COVER))


def _is_moving_vehicle(fighter: ClassicFighter) -> bool:
    models = fighter.own.target.models
    if not fighter.own.target.is_vehicle:
        return False
    walks = "walker" in models[0].keywords
    return walks or any_of(_defences(fighter, *models), words.MOVING, words.FLAT_OUT)


def _harm(fighter: ClassicFighter, model: Model) -> float:
    """Returns the chance that one model's test costs it a wound or a hull point."""
    own = _defences(fighter, model)
    save = min(NO_SAVE if model.armour else model.save, invulnerable_save(own))
    if fighter.setting.book.vehicles_are_dangerous:  # these rules allow any kind of save
        save = min(save, own.number(words.COVER, NO_SAVE))
    stumbles = 1 / 36 if own.has(words.SKILLED_RIDER) else 1 / 6
    return stumbles * (1 - Die(save).passes) * felt_by(fighter.own, own)


def _defences(fighter: ClassicFighter, *models: Model) -> ActiveAbilities:
    held = (effect for model in models for effect in model.abilities)
    return ActiveAbilities(held, {"melee"}, fighter.own.ledger, Role.TARGET)
