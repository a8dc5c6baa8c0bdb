"""What becomes of a weapon's wounds: each group's save, and the damage that it takes."""

from msgspec.structs import replace

from mathhammer.model.conditions import Circumstance
from mathhammer.model.dice import Dice
from mathhammer.model.effects import EffectKind
from mathhammer.model.vocabulary import modern as words
from mathhammer.results.remarks import Needs
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.blows import Fates, SaveOutcome, Wound, fates_of
from mathhammer.rules.modern.context import AtModels, AttackContext
from mathhammer.rules.modern.damage import ANY_ONE_ROLL, Damage, attack_damage, mortal_wounds
from mathhammer.rules.modern.edition_rules import Mortals
from mathhammer.rules.modern.judging import Held
from mathhammer.rules.modern.reserves import single_uses
from mathhammer.rules.modern.saves import NO_SAVE, SavingThrow, saving_throw
from mathhammer.rules.modern.target import Target
from mathhammer.rules.modern.working import Working
from mathhammer.rules.planning import odds

_ALLOCATED, _MORTAL = (Circumstance.ALLOCATED,), (Circumstance.MORTAL,)


def fates_in(context: AttackContext, *, devastating: bool = False) -> Fates:
    book, target, profile, aimed = context.book, context.target, context.profile, False
    if words.PRECISION in context.attack.kinds:
        aimed, is_asked = target.quarry is not None, context.weapon.situation.precision
        for effect in context.holds(words.PRECISION):
            if aimed:
                context.apply(effect)
            why = "the target has no leader" if is_asked else Needs("precision")
            context.pass_over(effect, why)
    order, line = target.order(aimed), context.line if context.attack.has_single_dice else None
    if not devastating:
        held = context.at_models(_ALLOCATED)
        return context.recall(_savable, target, order, held, profile.ap, profile.damage, line)
    held = context.at_models(_MORTAL + _ALLOCATED * book.mortals_are_allocated)
    spills = book.mortals is Mortals.WITH_EACH_ATTACK
    damages = context.recall(_damages, target, held, profile.damage, line, True, spills)
    mortal = mortal_on_target(context, order) if spills else None
    return fates_of(target.ranks, order, (NO_SAVE,) * len(damages), damages, True, mortal)


def mortal_on_target(context: AttackContext, order: tuple[int, ...]) -> Wound:
    attack, defences = context.at_models(_MORTAL + _ALLOCATED)
    fates = [SaveOutcome(context.ask(mortal_wounds, attack, own, 1)) for own in defences]
    return Wound(context.target.ranks, order, tuple(fates), metrics=("wasted",))


def _savable(
    working: Working,
    target: Target,
    order: tuple[int, ...],
    held: AtModels,
    ap: int,
    printed: Dice,
    line: WeaponGroup | None,
) -> Fates:
    attack, defences = held
    saves = [_save(working, target, at, attack, own, ap) for at, own in enumerate(defences)]
    damages = _damages(working, target, held, printed, line, False, False)
    return fates_of(target.ranks, order, tuple(saves), damages, False, None)


def _save(
    working: Working, target: Target, group: int, attack: Held, defence: Held, ap: int
) -> SavingThrow:
    save = working.ask(saving_throw, attack, defence, target.book, target.models[group].save, ap)
    if working.account and words.IGNORES_INVULNERABLE not in attack.kinds:
        # That an invulnerable save is worse than the armour needs no remark.
        own = [e for _, e in defence.pairs if e.kind is words.INVULNERABLE]
        working.honour(*(e for e in own if e.number == min(other.number for other in own)))
    if working.explains:
        working.explain(_step(target, "save", group), save.test, odds.in_words(save.test.passes))
    return save


def _damages(
    working: Working,
    target: Target,
    held: AtModels,
    printed: Dice,
    line: WeaponGroup | None,
    devastating: bool,
    spills: bool,
) -> tuple[Damage, ...]:
    """The `line` is given only if it has single dice."""
    (attack, defences), damages = held, []
    step = "devastating damage" if devastating else "damage"
    for group, defence in enumerate(defences):
        damage = working.ask(attack_damage, attack, defence, target.book, printed, spills)
        damages.append(
            damage := _with_single_dice(working, damage, attack, line) if line else damage
        )
        if working.explains:
            mean = odds.mean(damage.into(target.models[group].wounds))
            working.explain(_step(target, step, group), printed, f"mean {mean:.4g}")
    if working.explains and len(set(damages)) == 1:
        working.steps[-len(damages) :] = [replace(working.steps[-len(damages)], step=step)]
    return tuple(damages)


def _with_single_dice(working: Working, damage: Damage, attack: Held, line: WeaponGroup) -> Damage:
    kinds: list[tuple[EffectKind, ...]] = []
    if damage.known:
        kinds.append((words.ONE_DAMAGE_IS, words.ONE_ROLL_IS))
    if damage.changes:
        kinds.append((words.CHANGE_ONE_DAMAGE, words.CHANGE_ONE_ROLL))
    if damage.rerolls and not damage.always_rerolls:
        kinds.append((words.REROLL_ONE_DAMAGE, *ANY_ONE_ROLL))
    uses = (use for own in kinds for use in single_uses(working, attack, line, *own))
    return replace(damage, single_uses=tuple((use, use.face) for use in uses))


def _step(target: Target, step: str, group: int) -> str:
    return f"{step}, {target.models[group].name}" if len(target.models) > 1 else step
