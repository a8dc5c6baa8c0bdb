"""Settles which lines attack, and in which volleys."""

from collections.abc import Hashable

from msgspec.structs import replace

from mathhammer.model.units import Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic import impact, weapons
from mathhammer.rules.classic.attacks import initiative
from mathhammer.rules.classic.context import ClassicContext, ClassicSetting
from mathhammer.rules.classic.strays import STOMP
from mathhammer.rules.classic.wound import unit_toughness
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_choice import WeaponRules, choose_lines, with_one_thrower
from mathhammer.rules.common.weapon_groups import WeaponGroup


class ClassicWeapons(WeaponRules):
    """Answers `choose_lines`."""

    def __init__(self, setting: ClassicSetting) -> None:
        self._setting = setting
        self._aside = setting._replace(ledger=Ledger(setting.scenario))  # for what is only tried

    def volleys(self, melee: bool, *, alone: bool = True) -> list[list[WeaponGroup]]:
        """In the order in which they land. The lines of one volley see the same target."""
        setting = self._setting
        situation = setting.scenario.situation
        alone &= not (situation.shoot and situation.melee)
        units = choose_lines(setting.scenario, melee, self, setting.ledger, alone=alone)
        lines = [line for unit in units for line in unit]
        if melee:
            lines.sort(key=lambda line: (-self.initiative(line), line.profile.weapon == STOMP))
        volleys: dict[Hashable, list[WeaponGroup]] = {}
        for line in lines:
            volleys.setdefault(self._moment(line), []).append(line)
        if setting.book.simultaneous_fire and not setting.target.is_vehicle:
            return [sorted(volley, key=self._is_survivable) for volley in volleys.values()]
        return list(volleys.values())

    def initiative(self, line: WeaponGroup) -> int:
        return initiative(ClassicContext(self._aside, line))

    def barred(self, line: WeaponGroup) -> str | None:
        return weapons.barred(ClassicContext(self._aside, line))

    def alternatives(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        setting = self._setting
        if lines and lines[0].profile.melee:
            self._name_grenades(model)
            return weapons.blows_struck(setting, model, lines)
        has_thrown = any(map(self._is_thrown, earlier))
        offered = [line for line in lines if not (has_thrown and self._is_thrown(line))]
        if any(self._is_thrown(line) and line.count > 1 for line in offered):
            setting.ledger.note("A unit throws one grenade.")
        sets = weapons.guns_fired(setting, model, offered)
        if "vehicle" in model.keywords:
            return [[replace(g, count=1) if self._is_thrown(g) else g for g in own] for own in sets]
        fired = [own for own in sets if not any(map(self._is_thrown, own))]
        safe = [own for own in fired if not any(gun.lists(words.GETS_HOT) for gun in own)]
        powers = [line for line in offered if line.lists(words.WITCHFIRE)]
        return fired + [
            powers + with_one_thrower(grenade, [gun for gun in own if gun not in powers])
            for grenade in filter(self._is_thrown, offered)
            for own in (*safe, [])
        ]

    def _is_thrown(self, line: WeaponGroup) -> bool:
        return self._setting.book.grenades_are_thrown and line.lists(words.GRENADE)

    def _name_grenades(self, model: Model) -> None:
        big = any(enemy.is_monster_or_vehicle for enemy in self._setting.target.models)
        for weapon in model.weapons if big else ():
            is_grenade = any(effect.kind is words.GRENADE for effect in weapon.abilities)
            if is_grenade and not any(profile.melee for profile in weapon.profiles):
                self._setting.ledger.omit(weapon.name, "it has no mode for melee")

    def _moment(self, line: WeaponGroup) -> Hashable:
        if line.profile.melee:
            return self.initiative(line)
        return line.unit, self._setting.book.simultaneous_fire or line.profile.name

    def _is_survivable(self, line: WeaponGroup) -> bool:
        context = ClassicContext(self._aside, line)
        overwhelming = impact.strength(context) >= 2 * unit_toughness(context)
        return not (overwhelming or words.INSTANT_DEATH in context.attack)
