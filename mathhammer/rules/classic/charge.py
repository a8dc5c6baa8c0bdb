"""Before the blows: the charger's shots, Overwatch, and whether the charge reaches."""

from math import ceil

from msgspec.structs import replace

from mathhammer.model.effects import EffectKind
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.implied_rules import strikes_blows
from mathhammer.rules.classic.lingering import Afflictions
from mathhammer.rules.classic.morale import morale_before_charge, pinning_before_charge
from mathhammer.rules.common import fighting
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET

_ASSAULT_MOVE, _SLOWED = 6, 2
_FLEET_TYPES = ("beast", "cavalry")
_SURE_FOOTED = (*_FLEET_TYPES, "bike", "jetbike", "chariot")


def shoot_first(
    charger: ClassicFighter, scenario: Scenario, bout: FightOptions, afflictions: Afflictions
) -> tuple[Counter, Counter | None]:
    """Returns 1 if the target is still there to be charged, and 1 if it is pinned."""
    builder, given = charger.builder, scenario.situation
    distance = bout.charge if given.range is None and not given.half_range else given.range
    situation = replace(given, melee=True, overwatch=False, range=distance)
    setting = charger.shoot(replace(charger.setting.scenario, situation=situation), None)
    pinned = pinning_before_charge(builder, setting)
    flees, weakens = morale_before_charge(builder, setting)
    builder.roll(flees, [odds.certain(1)], tally=Tally("morale_failed"))  # it ends the fight
    afflictions.weaken(charger, weakens, 0)
    stands = builder.read(TARGET, lambda state: int(not setting.target.body.destroyed(state)))
    if pinned is not None and any(
        e.kind is words.DEFENSIVE_GRENADES for e in setting.scenario.effects
    ):
        afflictions.imposed_on(charger, 0)["pinned"] = pinned
    return builder.roll(stands, [odds.certain(1), odds.NOTHING], flees), pinned


def fire_overwatch(
    charged: ClassicFighter, scenario: Scenario, bout: FightOptions, is_there: Counter | None
) -> None:
    book, back, _, ledger, _ = charged.setting
    shots = fighting.overwatch_by(back, scenario, bout)
    if not (book.overwatch or (book.vehicles_fire_at_chargers and charged.own.target.is_vehicle)):
        ledger.ignore("overwatch", "only a vehicle fires at chargers")
    elif "ranged" not in shots.attacker.weapon_kinds:
        ledger.ignore("overwatch", f"{shots.attacker.name} has no ranged weapons")
    elif scenario.situation.target_engaged and all(map(strikes_blows, shots.attacker.models)):
        ledger.ignore("overwatch", "a unit that is locked in combat cannot fire it")
    elif words.GONE_TO_GROUND in charged.abilities(charged.own.target.models):
        ledger.ignore("overwatch", "a unit that has Gone to Ground cannot fire it")
    else:
        charged.shoot(replace(shots, attacker=fighting.with_guns_only(shots.attacker)), is_there)


def chance_to_reach(charger: ClassicFighter, distance: float, through_cover: bool) -> float:
    book, scenario, _, ledger, _ = charger.setting
    shared = fighting.shared_abilities(scenario, ledger)
    models = charger.own.target.models

    def all_have(kind: EffectKind, *types: str) -> bool:
        each = [(charger.abilities([model]), model.keywords) for model in models]
        if all(kind in own or not keywords.isdisjoint(types) for own, keywords in each):
            charger.abilities(models).honour(kind)
            return True
        charger.abilities(models).skip(kind, "not every model has it")
        return False

    if book.charges_are_rolled:
        fighting.check_charge(distance)
        if through_cover and not (
            charger.abilities(models).has(words.MOVE_THROUGH_COVER)
            or all(not model.keywords.isdisjoint(_SURE_FOOTED) for model in models)
        ):
            distance += _SLOWED
        fleet = all_have(words.FLEET, *_FLEET_TYPES, "chariot")
        return fighting.charge_chance(distance, shared, reroll_either=fleet)

    strides = 2 if all(not model.keywords.isdisjoint(_FLEET_TYPES) for model in models) else 1
    need = max(1, ceil((distance - shared.total(words.TO_CHARGE)) / strides))
    ledger.note(
        f'An assault move is {_ASSAULT_MOVE}", or into --cover the higher of two dice. '
        "Beasts and cavalry go twice as far."
    )
    if need > _ASSAULT_MOVE:
        return 0.0
    if not (through_cover or charger.abilities(models).has(words.SLOW_AND_PURPOSEFUL)):
        return 1.0
    dice = 3 if all_have(words.MOVE_THROUGH_COVER) else 2
    return 1 - ((need - 1) / 6) ** dice
