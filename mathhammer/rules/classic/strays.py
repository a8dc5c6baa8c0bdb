"""Hits that come from no weapon. Each is written as one, so that the same steps resolve it."""

from msgspec.structs import replace

from mathhammer.model.dice import ONE, Dice
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.units import Model, Profile, Strength
from mathhammer.rules.common.weapon_groups import WeaponGroup

IMPACT, STOMP, RAM, BLITZ = "Hammer of Wrath", "Stomp", "Ram", "Thunderblitz"
EXPLOSION, FALL, BLAZE, WARP = "Explosion", "Grounded", "Soul Blaze", "Dragged into the Warp"
BEHIND = "from behind"  # the mode of a ram on a walker that has failed to stop it
_NAMES = frozenset((IMPACT, STOMP, RAM, BLITZ, EXPLOSION, FALL, BLAZE, WARP))


def stray(
    name: str,
    strength: int | None = None,
    ap: int = 0,
    *rules: EffectKind | Effect,
    attacks: Dice = ONE,
    mode: str = "",
) -> Profile:
    """Its attacks hit without a roll, allow no cover, and have none of their bearer's rules."""
    return Profile(
        name,
        mode,
        melee=True,
        attacks=attacks,
        strength=Strength(None if strength is None else Dice.flat(strength)),
        ap=ap,
        abilities=tuple(r if isinstance(r, Effect) else Effect(r, r.spelled("")) for r in rules),
        improvised=True,
    )


def stray_name(profile: Profile) -> str | None:
    """Returns None for a real weapon, whatever it is called."""
    return profile.weapon if profile.improvised and profile.weapon in _NAMES else None


def stray_line(profile: Profile, source: Model, count: int = 1) -> WeaponGroup:
    return WeaponGroup(count, profile, replace(source, is_named=True), 0, (), ((0, 1),))
