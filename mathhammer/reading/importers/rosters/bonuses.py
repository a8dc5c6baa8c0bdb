"""Bonuses that a builder has put into a roster's profiles already, and that must not count again.

A roster does not say when it has, so each figure is compared with the datasheet's. One that is
better by just what the unit's rules give is put back, and the rules then give it once.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mathhammer.model.armies import Datasheet
from mathhammer.model.conditions import Circumstance, Facts, weapon_key
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, EffectKind, Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Model, Profile, Unit, Weapon
from mathhammer.model.vocabulary import modern
from mathhammer.reading.importers.rosters import selections
from mathhammer.reading.importers.rosters.abilities import Kind
from mathhammer.reading.matching import stem, words

_SHARED = (Scope.UNIT, Scope.LEADING)


def without_held_wounds(
    rule: Rule, kind: Kind, fellows: Sequence[Kind], sheet: Datasheet | None
) -> Rule | None:
    """Drops a bonus to its bearer's Wounds, and the rule too if nothing is left of it.

    Builders add these to the profile as a matter of course, so they are taken to be held unless
    the profile is the datasheet's, or is shared with models that lack the bonus.
    """
    rest = tuple(effect for effect in rule.effects if not _adds_wounds(effect))
    if rest == rule.effects or not kind.body:
        return rule
    is_shared = 0 < kind.wargear[rule] < kind.count or any(
        other.body is kind.body and rule not in (*other.wargear, *other.rules) for other in fellows
    )
    wounds = selections.columns(kind.body).get("w")
    if is_shared or (sheet and wounds == str(_printed(kind.name, sheet).wounds)):
        return rule
    return replace(rule, effects=rest) if rest else None


def bonuses_for(unit: Unit, attached: Sequence[Unit], army_rules: Iterable[Rule]) -> list[Effect]:
    """Returns the effects that all its models have, from their fellows, leaders and army."""
    scopes = _SHARED if attached else (Scope.UNIT,)
    rules = {rule for each in (unit, *attached) for model in each.models for rule in model.rules}
    standing = (rule for rule in army_rules if rule.origin is not Origin.STRATAGEM)
    return [
        *(effect for rule in rules for effect in rule.effects if effect.scope in scopes),
        *(e for rule in standing for e in rule.effects if e.scope in (Scope.BEARER, *scopes)),
    ]


def without_bonuses(unit: Unit, sheet: Datasheet | None, bonuses: Sequence[Effect]) -> Unit:
    """Puts back the datasheet's figure wherever the roster's holds some of the unit's bonuses."""
    if not sheet:
        return unit
    models = []
    for model in unit.models:
        own = (e for rule in model.rules for e in rule.effects if e.scope is Scope.BEARER)
        effects = [*bonuses, *(effect for effect in own if not _adds_wounds(effect))]
        facts = Facts(
            frozenset([Circumstance.LED]),
            own_keywords=model.keywords,
            own_unit_keywords=unit.keywords,
        )
        printed, held = _printed(model.name, sheet), _Held(effects, facts)
        toughness = held.less(modern.TOUGHNESS, model.toughness or 0, printed.toughness)
        models.append(
            replace(
                model,
                toughness=toughness or None,
                save=-held.less(modern.TO_SAVE, -model.save, -printed.save),
                wounds=held.less(modern.WOUNDS, model.wounds, printed.wounds),
                weapons=tuple(_plain(w, printed, sheet, effects, facts) for w in model.weapons),
            )
        )
    return replace(unit, models=tuple(models))


class _Held:
    """Knows the bonuses that always hold for one model, or for one of its profiles."""

    def __init__(self, effects: Iterable[Effect], facts: Facts) -> None:
        self._effects = [e for e in effects if e.number and e.unmet(facts) is None]

    def less(self, kind: EffectKind, listed: int, printed: int | None) -> int:
        """Returns the printed figure if some of the bonuses raise it to the listed one."""
        sums = {0}
        for effect in self._effects:
            if effect.kind is kind:
                sums |= {total + effect.number for total in sums}
        return printed if printed is not None and listed - printed in sums else listed

    def less_dice(self, kind: EffectKind, listed: Dice, printed: Dice | None) -> Dice:
        if printed is None or printed.sides != listed.sides:
            return listed
        return listed._replace(plus=self.less(kind, listed.plus, printed.plus))


def _plain(
    weapon: Weapon, kind: Model, sheet: Datasheet, effects: Sequence[Effect], facts: Facts
) -> Weapon:
    namesakes = (w for w in (*kind.weapons, *sheet.weapons) if stem(w.name) == stem(weapon.name))
    if not (printed := next(namesakes, None)):
        return weapon
    profiles = []
    for profile in weapon.profiles:
        alike = [each for each in printed.profiles if each.melee is profile.melee]
        named = (each for each in alike if not alike[1:] or stem(each.mode) == stem(profile.mode))
        own = facts.given(Circumstance.MELEE if profile.melee else Circumstance.RANGED)._replace(
            weapon=frozenset([weapon_key(weapon.name)]),
            weapon_abilities=frozenset(each.kind.spelled("") for each in profile.abilities),
        )
        if "psychic" in own.weapon_abilities:
            own = own.given(Circumstance.PSYCHIC)
        usual = next(named, None)
        profiles.append(_plain_profile(profile, usual, _Held(effects, own)) if usual else profile)
    return replace(weapon, profiles=tuple(profiles))


def _plain_profile(listed: Profile, printed: Profile, held: _Held) -> Profile:
    attacks, strength, skill, reach = (
        listed.attacks,
        listed.strength.own,
        listed.skill,
        listed.range,
    )
    if reach and printed.range:
        reach -= int(reach) - held.less(modern.RANGE, int(reach), int(printed.range))
    strength = strength and held.less_dice(modern.STRENGTH, strength, printed.strength.own)
    return replace(
        listed,
        range=reach,
        attacks=attacks and held.less_dice(modern.MORE_ATTACKS, attacks, printed.attacks),
        skill=skill and -held.less(modern.SKILL, -skill, printed.skill and -printed.skill),
        strength=replace(listed.strength, own=strength),
        ap=-held.less(modern.AP, -listed.ap, -printed.ap),
        damage=held.less_dice(modern.DAMAGE, listed.damage, printed.damage),
    )


def _adds_wounds(effect: Effect) -> bool:
    return effect.kind is modern.WOUNDS and effect.scope is Scope.BEARER and not effect.conditions


def _printed(model: str, sheet: Datasheet) -> Model:
    own = words(model)
    return max(sheet.unit.kinds, key=lambda k: (len(words(k.name) & own), -len(words(k.name))))
