"""One side of a fight: what each kind of model brings against each kind of enemy."""

from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import ONE
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.model.units import Model, Profile
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.afflictions import effect_of
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.battle_manual.harm import harm_of
from mathhammer.rules.battle_manual.opposed import Stance
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.to_hit import roll_to_hit
from mathhammer.rules.battle_manual.victims import HitResult
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_choice import choose_lines
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds

_FRENZY = _LANCE = 2


class Duellist(NamedTuple):
    """One kind of model against one kind of enemy, in one round."""

    stance: Stance
    harm: HitResult  # of one hit with its best weapon
    shots: tuple[tuple[float, HitResult], ...]  # before the roll, each with its chance to hit


class Fighters(ManualAttack):
    """The scenario's attacker. It keeps all its weapons, since each may add a die or a parry."""

    def __init__(self, scenario: Scenario, ledger: Ledger) -> None:
        super().__init__(scenario, ManualTarget(scenario))
        self.ledger, self.models = ledger, scenario.attacker.models
        self.steps: dict[Explanation, None] = {}
        self.used: dict[str, None] = {}
        self.disables = False  # whether any weapon that it has used can
        (self._lines,) = choose_lines(scenario, True, self, ledger)

    def barred(self, line: WeaponGroup) -> str | None:
        return weapons.gives_no_figure(line.profile)

    def alternatives(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        return [lines]

    def fighter(self, group: int, enemies: "Fighters", kind: int, *, first: bool) -> Duellist:
        """Our `group` against their `kind`, in the `first` round or a later one."""
        model, enemy = self.models[group], self.target.models[kind]
        held = self._held(group, first=first)
        hands = [line for line in held if not weapons.is_worn(line.profile)]
        arms = [line for line in hands if not (enemy.armour and line.lists(words.WEBS))]
        own = self._in_play(model, held, enemy)
        if enemy.armour:
            own.skip(words.WEBS, "it cannot web a walker, so the pistol only adds its die")
        contexts = [self._clash(line, enemy, own) for line in arms or [self._bare_hands(model)]]
        harm, best = max(
            (((effect_of if words.WEBS in c.attack else harm_of)(c), c) for c in contexts),
            key=lambda pair: pair[0].worth_against(enemy.wounds),
        )
        self.used[best.profile.name] = None
        self.disables |= any(line.lists(words.WEBS) for line in arms)

        carried = sum(line.count for line in hands if not line.profile.improvised) // model.count
        one_handed = not own.has(words.TWO_HANDED)
        paired = own.has(words.TWO_WEAPONS, one_handed, "a weapon is two-handed")
        extra = one_handed and (carried > 1 or paired)
        own.honour(words.PISTOL)
        if extra:
            own.because("two weapons")
        bonus = extra + own.total(words.MORE_ATTACKS)
        dice = odds.mapped(odds.rolled(best.profile.attacks or ONE), lambda n: max(1, n + bonus))
        steps = [Explanation("attack dice", f"{odds.mean(dice):g}", "best counts", own.reasons())]

        score = self._skill(best.line, own, enemies.screams_at(kind, model, first=first))
        score += self._modifiers(own, best.defence, first=first)
        if enemies.sees_unarmed(group, enemy):
            score -= 1
            own.because("unarmed")
        parries = own.has(words.PARRY)
        steps.append(Explanation("score", f"{score:+}", "the margin hits", own.reasons()))

        shots = []
        for line in (line for line in held if line.lists(words.OPENING_SHOT) and first):
            shot = self._opening_shot(line, enemy)
            shots += [(roll_to_hit(shot).chance, harm_of(shot))] * (line.count // model.count)
            steps += (replace(s, step=f"{line.profile.name}: {s.step}") for s in shot.steps)
        self._explain(model, enemy, [*steps, *best.steps], first=first)
        return Duellist(Stance(dice, score, parries, model.initiative), harm, tuple(shots))

    def screams_at(self, group: int, enemy: Model, *, first: bool) -> bool:
        own = self._in_play(self.models[group], self._held(group, first=first), enemy)
        charging = first and self.scenario.situation.charged
        return own.has(words.BANSHEE_MASK, charging, "its wearer did not charge")

    def sees_unarmed(self, kind: int, model: Model) -> bool:
        """Being unarmed is a target's ability, and so is in its enemy's ledger."""
        abilities = self.target.models[kind].abilities
        return ActiveAbilities(abilities, model.keywords | {"melee"}, self.ledger).has(
            words.UNARMED
        )

    def explain_shots(self, line: WeaponGroup, steps: tuple[Explanation, ...]) -> None:
        name = f"{line.profile.name} on overwatch"
        self.used[name] = None
        self.steps.update(dict.fromkeys(replace(s, step=f"{name}: {s.step}") for s in steps))

    def _held(self, group: int, *, first: bool) -> list[WeaponGroup]:
        model = self.models[group]
        return [
            replace(line, bearer=model, count=model.count * each, holders=((holder, each),))
            for line in self._lines
            for holder, each in line.holders
            if holder == group and (first or not line.lists(words.HUNTING_LANCE))
        ]

    def _bare_hands(self, model: Model) -> WeaponGroup:
        if model.strength is None:
            raise InputError(
                f"{quoted(model.name)} has nothing to fight with. Give it a WS and a Strength, "
                'and in a stat line no range: "WS3 S3 A1 I3 T3 Sv6+ W1".'
            )
        fists = Profile("basic attack", melee=True, skill=model.weapon_skill, attacks=model.attacks)
        return WeaponGroup(model.count, fists, model, 0, self.scenario.buffs, ())

    def _in_play(self, model: Model, held: list[WeaponGroup], enemy: Model) -> ActiveAbilities:
        wielded = (effect for line in held for effect in line.profile.abilities)
        abilities = (*wielded, *model.abilities, *self.scenario.buffs)
        return ActiveAbilities(abilities, enemy.keywords | {"melee"}, self.ledger)

    def _clash(self, line: WeaponGroup, enemy: Model, own: ActiveAbilities) -> ManualContext:
        """With the better of the weapon's save modifier and the model's."""
        ap = min(line.profile.ap, -own.number(words.OWN_MODIFIER, 0))
        line = replace(line, profile=replace(line.profile, ap=ap))
        return ManualContext(self.scenario.situation, line, enemy, self.ledger)

    def _opening_shot(self, line: WeaponGroup, enemy: Model) -> ManualContext:
        gun = replace(line.profile, melee=False, skill=line.bearer.ballistic_skill)
        context = ManualContext(
            Situation(half_range=True), replace(line, profile=gun), enemy, self.ledger
        )
        context.attack.honour(words.OPENING_SHOT)
        return context

    def _skill(self, line: WeaponGroup, own: ActiveAbilities, paralysed: bool) -> int:
        skill = line.profile.skill
        if skill is None:
            raise InputError(f"{quoted(line.bearer.name)} has no WS. Add WS3 or the like.")
        own.because("WS0 against a banshee mask" if paralysed else f"WS{skill}", first=True)
        return 0 if paralysed else max(0, skill + own.total(words.SKILL))

    def _modifiers(self, own: ActiveAbilities, enemy: ActiveAbilities, *, first: bool) -> int:
        charging = first and self.scenario.situation.charged
        if charging:
            own.because("charged")
        obstacle = enemy.has(words.OBSTACLE, charging, "nobody charges across it")
        if obstacle:
            own.because("across an obstacle")
        lance = own.has(words.HUNTING_LANCE) and charging
        modifier = _FRENZY * own.has(words.FRENZIED) + own.has(words.HIGHER_GROUND)
        return modifier + charging + _LANCE * lance - obstacle

    def _explain(self, model: Model, enemy: Model, steps: list[Explanation], first: bool) -> None:
        """A later round's steps are given only where they differ."""
        who = f", {model.name}" * (len(self.models) > 1)
        who += f" against {enemy.name}" * (len(self.target.models) > 1)
        for step in (replace(step, step=step.step + who) for step in steps):
            if step not in self.steps:
                self.steps[step if first else replace(step, step=f"{step.step}, later")] = None
