"""Decides which of a unit's weapons and modes attack, and gathers them into lines."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.memo import by_identity
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Role, Trait
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Profile, Weapon
from mathhammer.model.vocabulary.modern import HUNTER
from mathhammer.results.remarks import Needs
from mathhammer.rules.common.choices import chosen
from mathhammer.rules.common.ledger import Account, Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup, damaged_at


class WeaponRules:
    """What an edition decides about weapons."""

    def barred(self, line: WeaponGroup) -> str | None:
        """Why the line cannot attack, if it cannot."""
        raise NotImplementedError

    def alternatives(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        """The sets of these lines that the model may use together, after its unit's `earlier`."""
        raise NotImplementedError

    def outclasses(self, line: WeaponGroup, other: WeaponGroup) -> bool:
        """Says whether `line` is known to be no worse by any metric."""
        return line == other

    def pick(self, ledger: Ledger, unit: int, subject: Hashable, keys: tuple[Hashable, ...]) -> int:
        """Returns the place of the option that the player takes."""
        return ledger.choices.place(unit, subject, keys)


def with_one_thrower(grenade: WeaponGroup, guns: Sequence[WeaponGroup]) -> list[WeaponGroup]:
    """One model of a kind throws, in place of its guns, and the rest of them fire theirs."""
    rest = (replace(gun, count=gun.count - gun.holders[0][1]) for gun in guns)
    return [*(gun for gun in rest if gun.count), replace(grenade, count=1)]


def choose_lines(
    scenario: Scenario, melee: bool, rules: WeaponRules, ledger: Ledger, *, alone: bool = True
) -> list[list[WeaponGroup]]:
    """Returns the lines of each of the attacker's units, in the order written."""
    units = range(len(scenario.attacker.units))
    by_unit = [unit_lines(scenario, at, melee, rules, ledger) for at in units]
    check_lines(sum(map(len, by_unit)))
    account_for(scenario, [line for lines in by_unit for line in lines], melee, ledger, alone=alone)
    return by_unit


def unit_lines(
    scenario: Scenario, at: int, melee: bool, rules: WeaponRules, ledger: Ledger
) -> list[WeaponGroup]:
    """Returns the lines of one of the attacker's units."""
    unit, lines = scenario.attacker.units[at], list[WeaponGroup]()
    for order in unit.orders or ():
        ordered = _allowed(modes_of(scenario, at, order.holder, order.weapon, melee), rules, ledger)
        lines += (replace(line, count=order.count, elsewhere=order.elsewhere) for line in ordered)
    picks = unit.orders is None or (melee and unit.fires_elsewhere)
    for holder, model in enumerate(unit.models if picks else ()):
        modes = [modes_of(scenario, at, holder, weapon, melee) for weapon in model.weapons]
        lines += _used(model, [_allowed(own, rules, ledger) for own in modes], lines, rules, ledger)
    return _gathered(lines)


def check_lines(count: int) -> None:
    if count > limits.WEAPON_LINES:
        raise TooLargeError(f"one attack can have {limits.WEAPON_LINES} weapon lines at most.")


def account_for(
    scenario: Scenario, lines: list[WeaponGroup], melee: bool, ledger: Ledger, *, alone: bool
) -> None:
    """Tells the ledger what attacks. Unless this phase is `alone`, the other's are not missed."""
    ledger.used += [(line.profile, line.holders[0][0], line.count) for line in lines]
    if ledger.records:
        buffs, edition = scenario.buffs, scenario.edition
        ledger.absorb(_offences(scenario.attacker, tuple(lines), buffs, edition, melee, alone))


@by_identity(4096)
def _offences(
    attacker: Force,
    lines: tuple[WeaponGroup, ...],
    buffs: tuple[Effect, ...],
    edition: Edition,
    melee: bool,
    alone: bool,
) -> Account:
    """Lists the attacker's effects, each of which must be applied or named."""
    account = Account(edition)
    if alone:
        _name_other_kind(attacker, melee, account)
    _expect_abilities(attacker, lines, account)
    account.expect(buffs, Role.ATTACKER)
    return account


def modes_of(
    scenario: Scenario, unit: int, holder: int, weapon: Weapon, melee: bool
) -> list[WeaponGroup]:
    model = scenario.attacker.units[unit].models[holder]
    count, holders = model.count * weapon.count, ((holder, weapon.count),)
    return [
        WeaponGroup(
            count, _in_hands(profile, model, scenario.edition), model, unit, scenario.buffs, holders
        )
        for profile in weapon.profiles
        if profile.melee == melee
    ]


def _in_hands(profile: Profile, bearer: Model, edition: Edition) -> Profile:
    skill, attacks = profile.skill, profile.attacks
    if skill is None:
        skill = bearer.weapon_skill if profile.melee else bearer.ballistic_skill
    if attacks is None and profile.melee:
        attacks = bearer.attacks
    elif attacks is None and edition.models_have_skill:
        types = (a for a in profile.abilities if Trait.WEAPON_TYPE in a.kind.traits)
        attacks = next((effect.amount for effect in types), None)
    if (skill, attacks) == (profile.skill, profile.attacks):
        return profile
    return replace(profile, skill=skill, attacks=attacks)


def _allowed(modes: list[WeaponGroup], rules: WeaponRules, ledger: Ledger) -> list[WeaponGroup]:
    reasons = list(map(rules.barred, modes))
    for mode, reason in zip(modes, reasons, strict=True):
        if reason and mode.lists(HUNTER) and not all(reasons):
            ledger.add(chosen(mode.profile.name, f"cannot be used: {reason}"))
        elif reason:
            ledger.omit(mode.profile.name, reason)
    return [mode for mode, reason in zip(modes, reasons, strict=True) if not reason]


def _used(
    model: Model,
    weapons: list[list[WeaponGroup]],
    earlier: list[WeaponGroup],
    rules: WeaponRules,
    ledger: Ledger,
) -> list[WeaponGroup]:
    """`weapons` has the modes of each."""

    def pick(subject: Hashable, sets: list[list[WeaponGroup]]) -> list[WeaponGroup]:
        if len(sets) < 2:
            return next(iter(sets), [])
        options: dict[Hashable, list[WeaponGroup]] = {
            tuple(
                (line.profile.name, line.holders[0][1], line.profile.attacks) for line in lines
            ): lines
            for lines in _worth_trying(sets, rules)
        }
        first = next(line for lines in sets for line in lines)
        at = rules.pick(ledger, first.unit, (subject, first.profile.melee), tuple(options))
        return list(options.values())[at]

    weapons = [modes for modes in weapons if modes]
    # A unit's copies of a weapon agree on a mode, and its models of one kind on their weapons.
    usable = [pick(modes[0].profile.weapon, [[mode] for mode in modes])[0] for modes in weapons]
    sets = [lines for lines in rules.alternatives(model, usable, earlier) if lines]
    best = pick((model.name, *model.armoury), sets)
    used = dict.fromkeys(line.profile.weapon for line in best)
    for modes, line in zip(weapons, usable, strict=True):
        weapon = line.profile.weapon
        if weapon in used and modes[1:]:
            ledger.add(chosen(weapon, f"uses {line.profile.mode}"))
        elif weapon not in used and not line.profile.improvised:
            ledger.unused.add((line.holders[0][0], weapon))
            ledger.add(chosen(weapon, f"is left unused{', for ' * bool(used)}{', '.join(used)}"))
    return best


def _worth_trying(sets: list[list[WeaponGroup]], rules: WeaponRules) -> list[list[WeaponGroup]]:
    """Drops the sets that another outclasses, weapon for weapon. Of equals, the first stays."""

    def covers(lines: list[WeaponGroup], others: list[WeaponGroup]) -> bool:
        spare = [line for line in lines if line not in others]
        for other in (other for other in others if other not in lines):
            match = next((line for line in spare if rules.outclasses(line, other)), None)
            if match is None:
                return False
            spare.remove(match)
        return True

    kept: list[list[WeaponGroup]] = []
    for lines in sets:
        if not any(covers(rival, lines) for rival in kept):
            kept = [*(rival for rival in kept if not covers(lines, rival)), lines]
    return kept


def _gathered(lines: list[WeaponGroup]) -> list[WeaponGroup]:
    """Join the lines that differ only in who holds them."""
    alike: dict[Hashable, list[WeaponGroup]] = {}
    for line in lines:
        bearer = line.bearer
        hands = (
            # A defence is the same defence whichever model it is written on.
            tuple(a.text if a.kind.role is Role.TARGET else a for a in bearer.abilities),
            bearer.keywords,
            bearer.strength,
            bearer.initiative,
            _health(bearer),
        )
        # Each line that the user typed has its own single re-roll.
        typed = not (bearer.is_named and bearer.has_body)
        apart = typed and any(Trait.SINGLE_USE in a.kind.traits for a in line.profile.abilities)
        alike.setdefault((line.profile, hands, apart and line.holders), []).append(line)
    return [
        replace(
            same[0],
            count=sum(line.count for line in same),
            holders=sum((line.holders for line in same), ()),
        )
        if same[1:]
        else same[0]
        for same in alike.values()
    ]


def _health(bearer: Model) -> int | None:
    """Returns the bearer's wounds, if they change how it attacks."""
    return (bearer.wounds_left or bearer.wounds) if damaged_at(bearer) else None


def _name_other_kind(attacker: Force, melee: bool, account: Account) -> None:
    """A weapon that was asked for by itself, and belongs to the other phase, must be named."""
    if not attacker.can_attack and attacker.units[0].orders is None:
        account.omit(attacker.name, "it has no weapons")
    why = "not a melee weapon" if melee else Needs("melee")
    for unit in attacker.units:
        attacks = [
            any(p.melee == melee for w in m.weapons for p in w.profiles) for m in unit.models
        ]
        for model, takes_part in zip(unit.models, attacks, strict=True):
            is_typed = not (model.has_body and model.is_named)
            if attacker.weapons_named or not (takes_part if is_typed else any(attacks)):
                for weapon in model.weapons:
                    if all(profile.melee != melee for profile in weapon.profiles):
                        account.omit(weapon.name, why)


def _expect_abilities(attacker: Force, lines: Sequence[WeaponGroup], account: Account) -> None:
    for line in lines:
        account.note(*line.profile.notes)
        account.expect(line.profile.abilities, Role.ATTACKER)
        for kind in line.profile.abilities if account.edition.models_have_skill else ():
            if Trait.WEAPON_TYPE in kind.kind.traits and kind.amount not in (
                None,
                line.profile.attacks,
            ):
                why = f"it is a number of shots here, and A{line.profile.attacks} is used instead"
                account.omit(f'the figure in "{kind}"', why)
    for model in attacker.models:
        # A body's defences are for when it is the target.
        offensive = (
            effect
            for effect in model.abilities
            if effect.kind.role is not Role.TARGET or not model.has_body
        )
        account.expect(offensive, Role.ATTACKER)
