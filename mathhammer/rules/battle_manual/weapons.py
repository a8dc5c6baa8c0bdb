"""Which weapons may attack, and how far they reach."""

from msgspec.structs import replace

from mathhammer.model.units import Force, Model, Profile, Weapon
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup

# Why a weapon with one of these rules is never used.
NO_FIGURE = {
    words.OWN_RULES: "it works by rules of its own, which are not modelled",
    words.HARMLESS: "it hinders sight or movement, and harms nobody",
}
_UNAIMED = (words.TEMPLATE, words.BURROWS, words.DISTORTION, words.PSYCHIC_BLAST)
_SHORTEST_BURROW = 12
_LONGEST_THROW = 12
_CARRIED = frozenset(("vehicle", "mounted", "bike", "jetbike", "cavalry"))


def reach(context: ManualContext) -> float | None:
    """None is any distance."""
    if not context.attack.has(words.GRENADE):
        return context.profile.range
    strength = context.line.bearer.strength
    if strength is None:
        context.ledger.note(f'A thrower with no Strength is taken to throw {_LONGEST_THROW}".')
        return _LONGEST_THROW
    return min(_LONGEST_THROW, 2 + 2 * strength)


def is_worn(profile: Profile) -> bool:
    """Whether it takes no hand and lands no blow. In a stat line, a mask may share a weapon's."""
    rules = {effect.kind for effect in profile.abilities}
    return words.OPENING_SHOT in rules or (words.BANSHEE_MASK in rules and not profile.strength.own)


def gives_no_figure(profile: Profile) -> str | None:
    return next((NO_FIGURE[a.kind] for a in profile.abilities if a.kind in NO_FIGURE), None)


def barred(context: ManualContext) -> str | None:
    """Why the line cannot attack, if it cannot."""
    situation = context.situation
    if why := gives_no_figure(context.profile):
        return why
    if is_worn(context.profile):
        return "it works only beside the opposed roll"
    if context.profile.melee:
        return None
    if situation.out_of_reach(farthest := reach(context)):
        return f'out of range ({farthest:g}")'
    is_close = situation.range is not None and situation.range < _SHORTEST_BURROW
    if is_close and words.BURROWS in context.attack:
        return f'it cannot be aimed within {_SHORTEST_BURROW}"'
    if context.profile.skill == 0 and not any(kind in context.attack for kind in _UNAIMED):
        return "a model with BS0 cannot shoot"
    on_foot = _CARRIED.isdisjoint(context.line.bearer.keywords)
    if words.MOVE_OR_FIRE in context.attack and on_foot and (situation.moved or situation.advanced):
        return "it cannot fire after moving"
    return None


def alternatives(model: Model, lines: list[WeaponGroup]) -> list[list[WeaponGroup]]:
    """A model uses one weapon a turn, beside any that is extra. A vehicle fires all of its own."""
    if "vehicle" in model.keywords and not any(line.profile.melee for line in lines):
        return [lines]
    singles = [line.times(1) for line in lines]
    extras = [line for line in singles if line.lists(words.EXTRA_WEAPON) and not line.profile.melee]
    pairs = [[line, _unguided(extra)] for extra in extras for line in singles if line not in extras]
    return [*([line] for line in singles), *pairs]


def _unguided(line: WeaponGroup) -> WeaponGroup:
    short, long = line.profile.accuracy
    return replace(line, profile=replace(line.profile, accuracy=(min(0, short), min(0, long))))


def note_spares(line: WeaponGroup, ledger: Ledger) -> None:
    carried = sum(w.count for w in line.bearer.weapons if w.name == line.profile.weapon)
    if carried > line.holders[0][1]:
        ledger.note(f"{line.bearer.name} uses one {line.profile.weapon}: one weapon a turn.")


def at_arms_length(force: Force, *, only_pistols: bool = False) -> Force:
    """With guns and grenades as melee weapons: all against a vehicle, and otherwise pistols."""

    def pressed(profile: Profile, model: Model) -> Profile:
        is_pistol = any(effect.kind is words.PISTOL for effect in profile.abilities)
        if profile.melee or (only_pistols and not is_pistol):
            return profile
        # A gun fires once for each of its bearer's Attacks, which in a stat line are its own.
        attacks = None if model.is_named else profile.attacks
        close = replace(profile, melee=True, attacks=attacks, skill=None, accuracy=(0, 0))
        return replace(close, range=None, short_range=None)

    def armed(model: Model) -> Model:
        weapons: list[Weapon] = [
            replace(weapon, profiles=tuple(pressed(p, model) for p in weapon.profiles))
            for weapon in model.weapons
        ]
        return replace(model, weapons=tuple(weapons))

    units = (replace(unit, models=tuple(map(armed, unit.models))) for unit in force.units)
    return replace(force, units=tuple(units))
