"""Like weapons in like hands, which every edition rolls together."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.memo import by_identity
from mathhammer.model.conditions import Circumstance, Subject
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, EffectKind
from mathhammer.model.notation import weapon_figures
from mathhammer.model.units import Model, Profile
from mathhammer.model.vocabulary.modern import DAMAGED, PSYCHIC
from mathhammer.plan import Odds
from mathhammer.results.attack import Explanation
from mathhammer.rules.common.outlook import weapon_facts
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.planned import WeaponSteps

_figures = by_identity(8192)(weapon_figures)


class WeaponGroup(Struct, frozen=True, cache_hash=True):
    count: int
    profile: Profile  # with the bearer's figures filled in
    bearer: Model
    unit: int  # which of the attacker's units it belongs to
    buffs: tuple[Effect, ...]
    holders: tuple[tuple[int, int], ...]  # places in the unit's models, each with weapons a model
    elsewhere: bool = False  # it fires at another target, so only its hazards count

    def times(self, each: int) -> "WeaponGroup":
        """Puts this many weapons in each bearer's hands. All must be one kind of model."""
        ((holder, _),) = self.holders
        return replace(self, count=self.bearer.count * each, holders=((holder, each),))

    def account(self, edition: Edition, steps: Sequence[Explanation]) -> WeaponSteps:
        figures = _figures(self.profile, edition)
        name = self.profile.name if self.bearer.is_named else figures
        weapons = ((self.profile, self.holders[0][0], self.count),)
        return WeaponSteps(f"{self.count}x {name}", figures, tuple(steps), weapons=weapons)

    @property
    def abilities(self) -> tuple[Effect, ...]:
        return (*self.profile.abilities, *self.bearer.abilities, *self.buffs)

    @property
    def circumstances(self) -> frozenset[str]:
        kind = Circumstance.MELEE if self.profile.melee else Circumstance.RANGED
        return frozenset((kind, Circumstance.PSYCHIC) if self.lists(PSYCHIC) else (kind,))

    def lists(self, rule: EffectKind) -> bool:
        """Says whether the rule is written here, and not for another kind of weapon."""
        return any(self._fits(effect) for effect in self.abilities if effect.kind is rule)

    def _fits(self, effect: Effect) -> bool:
        own = (each for each in effect.conditions if each.is_about_the_weapon)
        return all(each.holds(weapon_facts(self.profile, self.bearer)) for each in own)

    def strength(self, bonus: int) -> Odds:
        strength = self.profile.strength
        if strength.own:
            return odds.mapped(odds.rolled(strength.own), lambda own: max(1, own + bonus))
        if self.bearer.strength is None:
            raise InputError(
                f"{quoted(self.profile.name)} takes its Strength from a bearer that has none. "
                "Give the weapon a figure such as S4, or the model a strength."
            )
        return odds.certain(max(1, self.bearer.strength * strength.times + strength.plus + bonus))

    def once(self, effect: Effect) -> tuple[int | None, Hashable]:
        """Returns the unit and the line that share one use of `effect`, or None where all do."""
        if effect in self.profile.abilities:
            return self.unit, (self.profile.name, self.holders)
        return self.unit if effect in self.bearer.abilities else None, None


def damaged_at(model: Model) -> set[int]:
    """Returns the numbers of wounds left at which the model's attacks change."""
    held = model.abilities + model.weapon_abilities
    terms = (term for effect in held for each in effect.conditions for term in each.terms)
    return {effect.number for effect in held if effect.kind is DAMAGED} | {
        int(term.number) for term in terms if term.subject is Subject.WOUNDS_LEFT
    }


def check_attacks(most: int) -> None:
    if most > limits.ATTACKS:
        raise TooLargeError(
            f"the attacker could make more than {limits.ATTACKS:,} attacks, which is the limit. "
            "Use fewer weapons."
        )
