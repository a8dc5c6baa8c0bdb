"""One side of a fight: what each kind of model brings against each kind of enemy."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import ONE
from mathhammer.model.effects import EffectKind, Role
from mathhammer.model.scenario import Scenario, Situation
from mathhammer.model.units import Model, Profile
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.results.attack import Explanation
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.afflictions import effect_of, struggle
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.battle_manual.harm import harm_of, set_alight
from mathhammer.rules.battle_manual.opposed import Stance
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.to_hit import roll_to_hit
from mathhammer.rules.battle_manual.victims import Health, HitResult, Plight
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.losses import Losses, without_grants_of
from mathhammer.rules.common.weapon_choice import choose_lines, modes_of
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.combined import InTurn
from mathhammer.rules.planning.states import Blow

_FRENZY = _LANCE = 2
_USUAL_STRENGTH = 3  # of a stat line whose one weapon has jammed


class Warrior(NamedTuple):
    """One living model in a fight."""

    side: int
    group: int
    health: Health
    jammed: str = ""  # the weapon that it cannot use


class Duellist(NamedTuple):
    """One kind of model against one kind of enemy, in one round."""

    stance: Stance
    harm: HitResult  # of one hit with its best weapon
    shots: tuple[tuple[float, HitResult], ...]  # before the roll, each with its chance to hit


class Fighters(ManualAttack):
    """The scenario's attacker. The copies for later stages of the fight share its account."""

    def __init__(self, scenario: Scenario, target: ManualTarget, ledger: Ledger) -> None:
        armed = weapons.at_arms_length(scenario.attacker, only_pistols=target.fights_back)
        super().__init__(replace(scenario, attacker=armed), target)
        self.ledger, self.models = ledger, armed.models
        self.steps: dict[Explanation, Explanation] = {}  # each as it is shown
        self.used: dict[str, None] = {}
        self.rules: set[EffectKind] = set()  # of the weapons that it has used
        self._lines: list[WeaponGroup] = []
        self._since = ""

    def arm(self) -> None:
        (self._lines,) = choose_lines(self.scenario, True, self, self.ledger)

    def barred(self, line: WeaponGroup) -> str | None:
        if self.target.fights_back:
            return weapons.gives_no_figure(line.profile)
        return super().barred(line)

    def alternatives(
        self, model: Model, lines: list[WeaponGroup], earlier: list[WeaponGroup]
    ) -> list[list[WeaponGroup]]:
        """In an opposed roll a model keeps all its weapons, since each may add a die or a parry."""
        return [lines] if self.target.fights_back else super().alternatives(model, lines, earlier)

    def after(self, own: Losses, theirs: Losses, ledger: Ledger) -> "Fighters":
        later = copy(self)
        later.ledger, later.models = ledger, without_grants_of(self.models, own.gone)
        later.target = self.target.after(theirs)
        later._since = f"{own}" + f"{theirs}".replace(", ", ", with the enemy ")
        return later

    def fighter(self, who: Warrior, enemies: "Fighters", foe: Warrior, *, first: bool) -> Duellist:
        """Returns what one of ours brings against theirs, in the `first` round or a later one."""
        model, enemy = self._model(who), self.target.models[foe.group]
        held = self._held(who, first=first)
        hands = [line for line in held if not weapons.is_worn(line.profile)]
        arms = [line for line in hands if not (enemy.armour and line.lists(words.WEBS))]
        own = self.in_play(who, foe.group, first=first)
        if enemy.armour:
            own.skip(words.WEBS, "it cannot web a walker, so the pistol only adds its die")
        if not arms and model.strength is None and not who.jammed:
            raise InputError(
                f"{quoted(model.name)} has nothing to fight with. Give it a WS and a Strength, "
                'and in a stat line no range: "WS3 S3 A1 I3 T3 Sv6+ W1".'
            )
        contexts = [self._clash(line, enemy, own) for line in arms or [self._bare_hands(model)]]
        harm, best = max(
            ((effect_of(context), context) for context in contexts),
            key=lambda pair: pair[0].worth_against(enemy.wounds),
        )
        if words.TEMPLATE in best.attack:
            harm = set_alight(best, harm)
        self.record(best.line)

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

        score = self._skill(best.line, own, who, enemies.screams_at(foe, who, first=first))
        score += self._modifiers(own, best.defence, first=first)
        if enemies.facing(foe, who.group).defence.has(words.UNARMED):
            score -= 1
            own.because("unarmed")
        parries = own.has(words.PARRY)
        steps.append(Explanation("score", f"{score:+}", "the margin hits", own.reasons()))

        shots = []
        for line in (line for line in held if line.lists(words.OPENING_SHOT) and first):
            shot = self._opening_shot(line, enemy)
            shots += [(roll_to_hit(shot).chance, harm_of(shot))] * (line.count // model.count)
            steps += (replace(s, step=f"{line.profile.name}: {s.step}") for s in shot.steps)
        against = f" against {enemy.name}" * (len(self.target.models) > 1)
        self._explain(who, [*steps, *best.steps], against, first=first)
        return Duellist(Stance(dice, score, parries, model.initiative), harm, tuple(shots))

    def free_hits(self, who: Warrior, *, first: bool) -> Blow:
        """Returns its hits on a vehicle. The next best weapon replaces one jammed or spent."""
        lines = self._held(who, first=first)
        if not lines and self._held(who._replace(jammed=""), first=True):
            model = self._model(who)
            modes = [modes_of(self.scenario, 0, who.group, each, True) for each in model.weapons]
            knife = replace(self._bare_hands(model), holders=((who.group, 1),))
            spare = [knife, *(replace(one, bearer=model).times(1) for own in modes for one in own)]
            spare = [one for one in spare if _is_ready(one, who, first) and not self.barred(one)]
            lines = sorted(spare, key=self.worth)[-1:]
        blows = []
        for line in lines:
            weapons.note_spares(line, self.ledger)
            volley = self.volley(line, self.ledger)
            self.record(line)
            self._explain(who, volley.account.steps, first=first)
            blows += [volley.every_shot] * line.holders[0][1]
        return InTurn(tuple(blows))

    def web_on(self, kind: int) -> HitResult | None:
        """Returns what our web does to that kind of enemy as its turn begins, if it struggles."""
        context = self.facing(Warrior(0, 0, Health(0)), kind)
        hold = struggle(context.side_effect("in a web", 1))
        self.explain(context.steps)
        return hold

    def facing(self, who: Warrior, kind: int) -> ManualContext:
        """Returns the context of one of ours against that kind of enemy, whatever its weapon."""
        line = (self._held(who, first=True) or [self._bare_hands(self._model(who))])[0]
        enemy = self.target.models[kind]
        return ManualContext(self.scenario.situation, line, enemy, self.ledger, in_a_fight=True)

    def in_play(self, who: Warrior, kind: int, *, first: bool) -> ActiveAbilities:
        """Returns the abilities of one of ours, with those of every weapon that it holds."""
        held = self._held(who, first=first)
        wielded = (effect for line in held for effect in line.profile.abilities)
        abilities = (*wielded, *self.models[who.group].abilities, *self.scenario.buffs)
        return self.facing(who, kind).holding(abilities, Role.ATTACKER, held)

    def screams_at(self, who: Warrior, foe: Warrior, *, first: bool) -> bool:
        model = self.models[who.group]
        worn = (*model.weapon_abilities, *model.abilities, *self.scenario.buffs)
        own = self.facing(who, foe.group).holding(worn, Role.ATTACKER)
        charging = first and self.scenario.situation.charged
        return own.has(words.BANSHEE_MASK, charging, "its wearer did not charge")

    def wields(self, who: Warrior, weapon: str) -> bool:
        return any(line.profile.weapon == weapon for line in self._held(who, first=True))

    def record(self, line: WeaponGroup, when: str = "") -> None:
        self.used[line.profile.name + when] = None
        self.rules.update(effect.kind for effect in line.abilities)

    def explain(self, steps: Iterable[Explanation], label: str = "") -> None:
        """Adds to the account those steps that it lacks, with the `label` after their names."""
        for step in steps:
            self.steps.setdefault(step, replace(step, step=step.step + label + self._since))

    def _model(self, who: Warrior) -> Model:
        model, left = self.models[who.group], who.health.left
        return replace(model, wounds_left=left) if left else model

    def _held(self, who: Warrior, *, first: bool) -> list[WeaponGroup]:
        model = self._model(who)
        return [
            replace(line, bearer=model, count=model.count * each, holders=((holder, each),))
            for line in self._lines
            for holder, each in line.holders
            if holder == who.group and _is_ready(line, who, first)
        ]

    def _bare_hands(self, model: Model) -> WeaponGroup:
        fists = Profile("basic attack", melee=True, skill=model.weapon_skill, attacks=model.attacks)
        model = replace(model, strength=model.strength or _USUAL_STRENGTH)
        return WeaponGroup(model.count, fists, model, 0, self.scenario.buffs, ())

    def _clash(self, line: WeaponGroup, enemy: Model, own: ActiveAbilities) -> ManualContext:
        """With the better of the weapon's save modifier and the model's."""
        ap = min(line.profile.ap, -own.number(words.OWN_MODIFIER, 0))
        line = replace(line, profile=replace(line.profile, ap=ap))
        return ManualContext(self.scenario.situation, line, enemy, self.ledger, in_a_fight=True)

    def _opening_shot(self, line: WeaponGroup, enemy: Model) -> ManualContext:
        gun = replace(line.profile, melee=False, skill=line.bearer.ballistic_skill)
        context = ManualContext(
            Situation(half_range=True), replace(line, profile=gun), enemy, self.ledger
        )
        context.attack.honour(words.OPENING_SHOT)
        return context

    def _skill(self, line: WeaponGroup, own: ActiveAbilities, who: Warrior, masked: bool) -> int:
        skill = line.profile.skill
        if skill is None:
            raise InputError(f"{quoted(line.bearer.name)} has no WS. Add WS3 or the like.")
        if own.has(words.BREAKS_OFF) or masked:
            own.because("WS0 against a banshee mask" if masked else "WS0", first=True)
            return 0
        if who.health.plight is Plight.DAZZLED:
            return 1
        own.because(f"WS{skill}", first=True)
        return max(0, skill + own.total(words.SKILL))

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

    def _explain(
        self, who: Warrior, steps: Iterable[Explanation], against: str = "", *, first: bool
    ) -> None:
        """Steps of a later round, or of a hindered model, are given only where they differ."""
        name = f", {self.models[who.group].name}" * (len(self.models) > 1)
        label = ", dazzled" * (who.health.plight is Plight.DAZZLED) + ", jammed" * bool(who.jammed)
        label += f", with {who.health.left} wounds left" * bool(who.health.left)
        named = (replace(step, step=step.step + name + against) for step in steps)
        self.explain(named, label or ", later" * (not first))


def _is_ready(line: WeaponGroup, who: Warrior, first: bool) -> bool:
    is_jammed = bool(who.jammed) and line.profile.weapon == who.jammed
    return not is_jammed and (first or not line.lists(words.HUNTING_LANCE))
