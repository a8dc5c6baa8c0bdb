"""One vehicle rams another."""

from math import ceil

from mathhammer.errors import InputError, quoted
from mathhammer.model.ground import Facing
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.plan import Counter
from mathhammer.results.attack import Explanation
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.dice import rating
from mathhammer.rules.classic.edition_rules import DamageResult
from mathhammer.rules.classic.fighter import ClassicFighter
from mathhammer.rules.classic.hulls import Breach, Mishap
from mathhammer.rules.classic.penetration import armour_on
from mathhammer.rules.planning import odds

_MASSIVE = ("heavy vehicle", "super heavy", "building")
_JOLTS = (DamageResult.IMMOBILISED, DamageResult.STUNNED)  # on a 1 and on a 2


def ram(
    ours: ClassicFighter, theirs: ClassicFighter, happens: Counter, *, from_behind: bool
) -> None:
    builder, (book, scenario, _, _, _) = ours.builder, ours.setting
    rammer, victim = _lone_vehicle(ours), _lone_vehicle(theirs)
    blades = ours.abilities([rammer]).every(words.DOZER_BLADE)
    ours.own.ledger.applied.update(blades)
    front = armour_on(rammer, Facing.FRONT)
    facing = Facing.REAR if from_behind else scenario.situation.facing or Facing.FRONT
    struck = armour_on(victim, facing)
    if book.rams_hurt_both:
        _collide(ours, rammer, front + bool(blades))
        _collide(theirs, victim, struck)
    else:
        bonus = ("tank" in rammer.keywords) + bool(blades)
        step = Explanation("strength", "-", f"armour {front} - {struck} + {bonus}")
        profile = strays.stray(
            strays.RAM,
            front - struck + bonus,
            0,
            words.ARMOURBANE,
            mode=strays.BEHIND * from_behind,
        )
        jolt = Explanation("the rammer is immobilised, or stunned", "1, or 2", odds.in_words(1 / 3))
        ours.hit(profile, builder.roll(happens, [odds.certain(1)]), step, jolt)
        assert ours.own.target.squadron
        jolts = tuple((Breach(False, 0, harm), 1 / 6) for harm in _JOLTS)
        builder.strike(ours.side, happens, Mishap(ours.own.target.squadron, jolts))


def check_driver(fighter: ClassicFighter, *, needs_a_tank: bool) -> None:
    """Refuses a unit that may not ram or Tank Shock."""
    vehicle = _lone_vehicle(fighter)
    name, keywords = quoted(vehicle.name), vehicle.keywords
    if needs_a_tank and "walker" in keywords and "tank" not in keywords:
        raise InputError(f"{name} cannot ram or Tank Shock, as a walker is no tank.")
    if needs_a_tank and keywords.isdisjoint(("tank", "super heavy")):
        raise InputError(f"{name} cannot ram or Tank Shock, as it is no tank. Add [tank].")
    assert fighter.own.target.squadron
    if fighter.own.target.squadron.vehicles[0].immobilised:
        raise InputError(f"{name} cannot ram or Tank Shock, as it is immobilised.")


def _lone_vehicle(fighter: ClassicFighter) -> Model:
    target, name = fighter.own.target, quoted(fighter.own.scenario.target.name)
    if not target.squadron or target.size > 1:
        raise InputError(
            f"a ram or a Tank Shock needs a single vehicle, and {name} is not one: "
            'try "AV12 [tank]".'
        )
    if target.squadron.vehicles[0].stays_aloft:
        raise InputError(
            f"{quoted(target.models[0].name)} is a Zooming flyer, which neither rams nor is "
            "rammed. If it hovers, add [hovering]."
        )
    return target.models[0]


def _collide(fighter: ClassicFighter, vehicle: Model, armour: int) -> None:
    mass = ("tank" in vehicle.keywords) + 2 * (not vehicle.keywords.isdisjoint(_MASSIVE))
    step = Explanation("strength", "-", f"half of armour {armour}, and {mass} for its mass")
    profile = strays.stray(strays.RAM, rating(ceil(armour / 2) + mass))
    fighter.hit(profile, fighter.builder.dice(1), step)
