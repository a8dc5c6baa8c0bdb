"""Joins one weapon to the target as it stands, and settles whose effects hold between them."""

from collections.abc import Sequence
from functools import lru_cache

from mathhammer.memo import Same
from mathhammer.model.conditions import Circumstance, Facts
from mathhammer.model.effects import Effect, EffectKind, Parameter, Role, Trait
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.remarks import Reason, Unmet
from mathhammer.rules.common.ledger import Account, Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern import characteristics
from mathhammer.rules.modern.attacker import Setting, Weapon, weapon_of
from mathhammer.rules.modern.judging import NONE_HELD, Abilities, Held, Pair, Truths
from mathhammer.rules.modern.sight import Sight
from mathhammer.rules.modern.working import Working

_LONE_OPERATIVE = 12  # inches
_IN_COVER = Circumstance.TARGET_IN_COVER

Circumstances = tuple[Circumstance, ...]
AtModels = tuple[Held, tuple[Held, ...]]  # the attacker's effects, and each group's


class AttackContext(Working):
    """`strength` is the weapon's before modifiers, and `dice` what the attack's own have shown.

    `attack` holds the attacker's effects, and `defence` those that meet the hit and wound rolls.
    """

    def __init__(
        self,
        setting: Same[Setting],
        line: WeaponGroup,
        sight: Sight,
        ledger: Ledger | None = None,
        strength: int = 0,
        dice: Circumstances = (),
    ) -> None:
        if ledger and ledger.records:
            Working.__init__(self, ledger, ledger.explains)
        else:
            Working.__init__(self, None)
        self.weapon = weapon = weapon_of(line, setting)
        self.line, self.sight, self.target = line, sight, sight.target
        self.book, self.profile, self.reaching = weapon.book, line.profile, weapon.printed
        self._given, self._dice = (setting, line, sight, ledger, strength), dice
        self.figure_reasons: Sequence[Reason] = ()
        self.reach, self.strength, self.toughness = line.profile.range, strength, sight.toughness
        self._settle()
        if _IN_COVER in weapon.abilities.asked or _IN_COVER in self.target.asks:
            self._settle_cover()
        if self.attack.changes_figures or self.defence.changes_figures or self.target.may_toughen:
            self._modify_figures()

    def on_a(self, critical: Circumstance) -> "AttackContext | None":
        """Returns the same attack once a die is critical, if any effect asks about that."""
        if critical not in self.weapon.abilities.asked and critical not in self.target.asks:
            return None
        return AttackContext(*self._given, (*self._dice, critical))

    def at_models(self, circumstances: Circumstances) -> AtModels:
        """Returns both sides' effects once a wound has gone to a model, for each group."""
        attack, defences = self.attack, self.sight.defences
        if not self.weapon.abilities.asked.isdisjoint(circumstances):
            attack = self._offence(circumstances)
        held = tuple([self._defences(at, own, circumstances) for at, own in enumerate(defences)])
        return attack.for_landing or attack.narrow(), held

    def holds(self, *kinds: EffectKind) -> list[Effect]:
        """Returns the attacker's effects of these kinds whose conditions hold. None is applied."""
        if self.attack.kinds.isdisjoint(kinds):
            return []
        return [effect for effect in self.attack.effects if effect.kind in kinds]

    def hidden_beyond(self) -> int | None:
        """Returns the distance from beyond which the target cannot be shot at, if there is one."""
        held = [(own, e) for own, e in self.defence.pairs if own.kind is words.LONE_OPERATIVE]
        if held and (ignoring := self.holds(words.IGNORES_LONE_OPERATIVE)):
            self.honour(*ignoring)
            return None
        return min((effect.number or _LONE_OPERATIVE for _, effect in held), default=None)

    def _settle(self) -> None:
        sight, self.attack = self.sight, self._offence()
        if len(sight.defences) == 1:
            self.defence = self._defences(0, sight.defences[0])
            return
        own = tuple([self._defences(group, sight.defences[group]) for group in sight.standing])
        lent = tuple([self._defences(group, abilities) for group, abilities in sight.lent])
        self.defence, too_few = _best_protected(own, sight.in_front, lent)
        for effect in too_few:
            self.pass_over(effect, "not every model has it")

    def _settle_cover(self) -> None:
        """Having cover is one fact, whatever gives it and whatever denies it."""
        givers = [effect for own, effect in self.defence.pairs if own.kind is words.IN_COVER]
        deniers = [effect for own, effect in self.attack.pairs if own.kind is words.IGNORES_COVER]
        if givers:
            self.honour(*deniers or givers)
        if givers and not deniers:
            self._dice += (_IN_COVER,)
            self._settle()

    def _modify_figures(self) -> None:
        """Conditions on Range, Strength and Toughness are judged again once those are modified."""
        sight, printed = self.sight, (self.reach, self.strength, self.toughness)
        if self.reach is not None:
            self.reach = self.ask(characteristics.reach, self.attack, NONE_HELD, self.reach)
            self._reasons.clear()
        if self.reach != printed[0]:
            self.reaching = _reaching(self.weapon, self.reach)
        self.strength = self.ask(characteristics.strength, self.attack, self.defence, self.strength)
        if self.target.may_toughen:  # a bonus belongs to the model that has it
            self.toughness = max(
                self.ask(
                    characteristics.toughness,
                    NONE_HELD,
                    self._defences(group, sight.defences[group]),
                    self.target.models[group].toughness,
                )
                for group in sight.giving_toughness
            )
        self.figure_reasons, self._reasons = self._reasons, []
        if printed != (self.reach, self.strength, self.toughness):
            self._settle()

    def _offence(self, circumstances: Circumstances = ()) -> Held:
        own = self.weapon.abilities
        held = own.always or own.held(
            self.reaching.ours,
            self.sight.as_seen,
            _meeting(self.strength, self.toughness, self._dice + circumstances, True),
        )
        if self.account:
            self._name_unmet(self.account, held, Role.ATTACKER)
        return held

    def _defences(self, group: int, own: Abilities, circumstances: Circumstances = ()) -> Held:
        held = own.always or own.held(
            self.reaching.theirs,
            self.sight.as_it_sees[group],
            _meeting(self.strength, self.toughness, self._dice + circumstances, False),
        )
        if self.account:
            self._name_unmet(self.account, held, Role.TARGET)
        return held

    def _name_unmet(self, account: Account, held: Held, role: Role) -> None:
        account.met |= held.modifying
        for effect, condition in held.unmet:
            if effect not in account.passed_over:
                distance = self.weapon.situation.range
                account.pass_over(effect, Unmet(condition, role, distance, self.reach))


_reaching = lru_cache(maxsize=256)(Weapon.reaching)


@lru_cache(maxsize=4096)
def _meeting(strength: int, toughness: int, dice: Circumstances, for_attacker: bool) -> Truths:
    """Returns the facts that belong to neither side alone."""
    circumstances = {*dice}
    if strength != toughness:
        circumstances.add(Circumstance.STRONGER if strength > toughness else Circumstance.WEAKER)
    enemy_toughness = toughness if for_attacker else 0
    return Truths(
        Facts(frozenset(circumstances), enemy_toughness=enemy_toughness, strength=strength)
    )


@lru_cache(maxsize=2048)
def _best_protected(
    own: tuple[Held, ...], in_front: tuple[int, ...], lent: tuple[Held, ...]
) -> tuple[Held, list[Effect]]:
    """No one model answers a hit or wound roll, so the best-protected speaks for the unit.

    Returns its defences, and those that fail because not every model has them.
    """
    best: dict[EffectKind, list[Pair]] = {}
    for held in (*(own[at] for at in in_front), *lent):
        for kind in dict.fromkeys(modifier.kind for modifier, _ in held.pairs):
            of_kind = [pair for pair in held.pairs if pair[0].kind is kind]
            best[kind] = max(best.get(kind, of_kind), of_kind, key=_protection)
    too_few = [
        effect
        for kind in [kind for kind in best if Trait.WHOLE_UNIT in kind.traits]
        if not all(any(modifier.kind is kind for modifier, _ in held.pairs) for held in own)
        for _, effect in best.pop(kind)
    ]
    return Held(pair for pairs in best.values() for pair in pairs), too_few


def _protection(pairs: list[Pair]) -> int:
    """Ranks defences of one kind: the greater penalty, or the harder roll."""
    numbers = [modifier.amount.plus if modifier.amount else 0 for modifier, _ in pairs]
    return -sum(numbers) if pairs[0][0].kind.figure is Parameter.PENALTY else max(numbers)
