"""A tank drives through a unit: Thunderblitz, the Morale check, and Death or Glory."""

from functools import cache, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import D3, D6, TWO_D6
from mathhammer.model.effects import Role
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.context import GLORY, ClassicContext
from mathhammer.rules.classic.dice import leadership_test
from mathhammer.rules.classic.edition_rules import ClassicRules
from mathhammer.rules.classic.explosions import resolve_explosions
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.hulls import VehicleState
from mathhammer.rules.classic.implied_rules import in_mode, strikes_blows
from mathhammer.rules.classic.injury import savable_wound
from mathhammer.rules.classic.morale import unit_morale
from mathhammer.rules.classic.penetration import vehicle_pools
from mathhammer.rules.classic.ramming import check_driver, ram
from mathhammer.rules.classic.troops import Troops
from mathhammer.rules.classic.weapons import with_smash_attack
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_choice import modes_of
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.planned import WeaponSteps
from mathhammer.rules.planning.states import Landing

_ONE = odds.certain(1)
_THUNDERBLITZ = {  # by the faces of a D6
    "2-5": (4 / 6, strays.stray(strays.BLITZ, 6, 4, attacks=D6, mode="kerr-runch")),
    "6": (1 / 6, strays.stray(strays.BLITZ, 10, 2, attacks=TWO_D6, mode="overrun")),
}


class _RunOver(Struct, frozen=True):
    """The nearest model of a group is removed. A gun takes one of its crew with it."""

    troops: Troops
    group: int

    def land(self, state: Casualties) -> Landing[Casualties]:
        troops, landing = self.troops, Landing[Casualties]()
        if self.group in troops.guns:
            crewman = _RunOver(troops, troops.ranks.first_standing(state, troops.crew))
            befores = crewman.land(state).after
        else:
            befores = {state: 1.0}
        for before, chance in befores.items():
            wounds = odds.certain(troops.ranks.wounds[self.group])
            troops.hurt(landing, chance, before, self.group, wounds)
        return landing


def drive_into(ours: ClassicFighter, theirs: ClassicFighter) -> None:
    """Plays a Tank Shock or, against a vehicle, a ram."""
    builder, (book, scenario, target, _, _) = ours.builder, ours.setting
    check_driver(ours, needs_a_tank=book.rams_hurt_both or not target.is_vehicle)
    is_locked = scenario.situation.target_engaged and all(map(strikes_blows, target.models))
    if is_locked and not book.shoots_into_combat:
        name = quoted(scenario.target.name)
        raise InputError(f"{name} is locked in combat, and so cannot be rammed or Tank Shocked.")
    if not target.is_vehicle:
        _tank_shock(ours, theirs)
    elif (
        book.several_seek_glory
        and "walker" in target.models[0].keywords
        and (attacks := _volunteers(theirs))
    ):
        _attempt(theirs, attacks[0], builder.dice(1), "rammed in the rear")
        ram(ours, theirs, builder.read(ATTACKER, partial(_drives_on, book)), from_behind=True)
    else:
        rules = theirs.abilities(target.models)
        ledger = theirs.setting.ledger
        ledger.expect((e for e in rules if e.kind is words.DEATH_OR_GLORY), Role.ATTACKER)
        rules.skip(words.DEATH_OR_GLORY, "this vehicle may not try it against a ram")
        ram(ours, theirs, builder.dice(1), from_behind=False)
    resolve_explosions(ours, theirs)


def _tank_shock(tank: ClassicFighter, unit: ClassicFighter) -> None:
    builder, (book, scenario, target, ledger, _) = tank.builder, tank.setting
    vehicle, name = tank.own.target.models[0], quoted(scenario.target.name)
    if any(effect.kind is words.SWOOPING for model in target.models for effect in model.abilities):
        raise InputError(f"{name} is Swooping, and so cannot be Tank Shocked.")
    if "super heavy" in vehicle.keywords and book.gargantuans:
        _thunderblitz(tank)
    line, stays = len(tank.resolver.accounts), _test_morale(tank, unit)
    _death_or_glory(tank, unit, stays, line)
    if words.DEATH_OR_GLORY not in unit.abilities(target.models):
        ledger.note("Nobody tries to stop the tank. A model with [death or glory] would.")
    if not book.vehicles_are_dangerous:
        ledger.note("The unit is taken to have room to step aside, so that nobody else is crushed.")
    else:
        ledger.note("Every model must step aside, unless the unit has [3 models in reach].")
        case, near = builder.cases(TARGET, lambda state: min(unit.in_reach, sum(unit.left(state))))
        tests = builder.roll(stays, list(map(odds.certain, near)), case)
        wounds = builder.roll(tests, [odds.chance(1 / 6)], tally=Tally("wounds", line))
        builder.strike(TARGET, wounds, savable_wound(tank.setting, target.whole), line)


def _thunderblitz(tank: ClassicFighter) -> None:
    if any("gargantuan" in model.keywords for model in tank.setting.target.models):
        return
    builder, rest = tank.builder, 1.0
    die = builder.dice(1)
    for faces, (chance, profile) in _THUNDERBLITZ.items():
        step = Explanation("Thunderblitz", faces, odds.in_words(chance))
        tank.hit(profile, builder.roll(die, [odds.share(chance, rest)], spend=True), step)
        rest -= chance


def _test_morale(tank: ClassicFighter, unit: ClassicFighter) -> Counter:
    """Returns 1 if the unit stands its ground, and opens the account of the Tank Shock."""
    builder, setting = tank.builder, tank.setting
    book, scenario, target, _, _ = setting
    morale_of = cache(partial(unit_morale, setting))
    if not morale_of(target.whole).fearless and any(m.leadership is None for m in target.people):
        name = quoted(scenario.target.name)
        raise InputError(f"{name} needs a Leadership against a Tank Shock. Add Ld8 or the like.")

    def rolls(state: Any) -> tuple[float, float, float]:
        """Returns the chances that it flees, that it stays, and that it only just does."""
        morale, is_there = morale_of(target.standing(state)), any(unit.left(state))
        if morale.fearless or not is_there:
            return 0.0, float(is_there), 0.0
        passes = leadership_test(book, morale.leadership)
        return 1 - passes, passes, passes - leadership_test(book, morale.leadership - 1)

    case, each = builder.cases(TARGET, rolls)
    die, chance = builder.dice(1), odds.in_words(each[0][1])
    builder.roll(
        die, [odds.chance(own[0]) for own in each], case, spend=True, tally=Tally("morale_failed")
    )
    stays = builder.roll(die, [odds.chance(own[1] > 0) for own in each], case)
    if book.suppression:
        barely = [odds.share(own[2], own[1]) for own in each]
        builder.roll(stays, barely, case, tally=Tally("suppressed"))
    steps = [
        Explanation("the unit stands", f"2D6, {morale_of(target.whole).leadership} or less", chance)
    ]
    if book.vehicles_are_dangerous:
        steps.append(
            Explanation("dangerous terrain wounds", "1", odds.in_words(1 / 6), ("in its path",))
        )
    tank.resolver.accounts.append(WeaponSteps("Tank Shock", "a Morale check", tuple(steps)))
    return stays


def _death_or_glory(tank: ClassicFighter, unit: ClassicFighter, stays: Counter, line: int) -> None:
    builder, (book, _, target, _, _) = tank.builder, tank.setting
    room = builder.roll(stays, [odds.rolled(D3) if book.several_seek_glory else _ONE])
    heroes: dict[int, Counter] = {}
    for attack in _volunteers(unit):
        group, (case, left) = attack.holders[0][0], builder.cases(TARGET, unit.left)
        heroes[group] = builder.counter()
        for turn in range(attack.count):
            stands = [odds.chance(own[group] > turn) for own in left]
            builder.roll(room, stands, case, into=heroes[group], spend=True, most=1)
        _attempt(unit, attack, builder.roll(heroes[group], [_ONE]), "run over")
    onward = builder.read(ATTACKER, partial(_drives_on, book))
    for group, count in heroes.items():
        crushed = builder.roll(count, [odds.NOTHING, _ONE], onward, tally=Tally("unsaved", line))
        builder.strike(TARGET, crushed, _RunOver(target.troops, group), line)


def _attempt(unit: ClassicFighter, attack: WeaponGroup, models: Counter, fate: str) -> None:
    stops = "immobilised" if unit.setting.book.several_seek_glory else "stunned, immobilised"
    step = Explanation(fate, "-", f"unless the tank is {stops} or destroyed")
    with unit.builder.turn_of(TARGET, None):
        unit.resolver.hit(attack, models, step)


def _drives_on(book: ClassicRules, state: VehicleState) -> int:
    is_stunned = state.stunned and not book.several_seek_glory
    return int(not (state.wrecks or state.immobilised or is_stunned))


def _volunteers(unit: ClassicFighter) -> list[WeaponGroup]:
    """Lists the attack of each kind of model that would try it, the likeliest to stop it first."""
    book, scenario, tank, ledger, _ = unit.setting
    aside = unit.setting._replace(ledger=Ledger(scenario))

    @cache
    def stops(attack: WeaponGroup) -> float:
        (pool,) = vehicle_pools(ClassicContext(aside, attack), 0)
        after = pool.blow.land(tank.body.start).after
        return sum(chance for state, chance in after.items() if not _drives_on(book, state))

    found = []
    for group, model in enumerate(scenario.attacker.models):
        own = unit.abilities([model])
        attacks = [
            in_mode(way, GLORY)
            for weapon in (model.weapons if words.DEATH_OR_GLORY in own else ())
            for melee in (False, True)
            for mode in modes_of(scenario, 0, group, weapon, melee)
            if not mode.lists(words.WITCHFIRE)
            for way in with_smash_attack(aside, mode.times(1))
        ]
        best = max(attacks, key=stops, default=None)
        why = "no weapon of its own can stop the tank"
        ledger.expect(
            (effect for effect in own if effect.kind is words.DEATH_OR_GLORY), Role.ATTACKER
        )
        if own.has(words.DEATH_OR_GLORY, bool(best and stops(best)), why) and best:
            found.append(replace(best, count=min(best.count, 3 if book.several_seek_glory else 1)))
    return sorted(found, key=stops, reverse=True)
