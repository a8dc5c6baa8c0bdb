"""The one saving throw that a model takes: the best of armour, cover and invulnerable."""

from mathhammer.model.units import NO_SAVE, Model
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.impact import NO_AP
from mathhammer.rules.classic.implied_rules import any_of, skip_all
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import Test, face_needed

_PLAIN_COVER, _IN_COMBAT = 5, 4
_COVER_RULES = (
    words.COVER,
    words.BEHIND_COVER,
    words.BETTER_COVER,
    words.STEALTH,
    words.SHROUDED,
    words.NIGHT_FIGHTING,
    words.GONE_TO_GROUND,
    words.JINK,
    words.SKILLED_RIDER,
    words.EVASION,
    words.SHIELDED,
    words.SMOKE_LAUNCHERS,
    words.HALF_HIDDEN,
)


def saving_throw(context: ClassicContext, group: int, ap: int, *, aimed: bool = False) -> float:
    """The chance that a model of `group` fails its save."""
    own, armour = context.model_abilities(group), context.target.models[group].save
    if context.book.majority_saves and not aimed:
        armour = context.target.majority(context.standing, lambda model: model.save, high=False)
    if ap <= armour or context.target.is_vehicle:
        armour = NO_SAVE
    invulnerable = invulnerable_save(own), own.reasons()
    is_warded = invulnerable[0] < NO_SAVE
    if context.attack.has(words.IGNORES_INVULNERABLE, is_warded, "the target has no such save"):
        invulnerable = NO_SAVE, ()
    cover = _cover(context, group, own), ("cover", *own.reasons(), *context.defence.reasons())
    best, why = min((armour, ("armour",)), invulnerable, cover, key=lambda save: save[0])
    need = face_needed(best)
    keep = 1
    if need < NO_SAVE:
        keep = need if own.has(words.REROLL_SAVES) else 1 + own.has(words.REROLL_SAVES_OF_1)
    test = Test(need, keep=keep)
    reasons = (*why, *own.reasons()) if need < NO_SAVE else ("no save",)
    step = context.step_for("save" if ap == NO_AP else f"save against AP{ap}", group)
    context.explain(step, test, odds.in_words(test.passes), *reasons)
    return 1 - test.passes


def past_a_surge(context: ClassicContext) -> float:
    """Returns the chance of failing the 3+ invulnerable save of a Warp Surge."""
    return 1.0 if words.IGNORES_INVULNERABLE in context.attack else 1 / 3


def invulnerable_save(own: ActiveAbilities) -> int:
    return min(
        own.number(words.INVULNERABLE, NO_SAVE),
        5 if own.has(words.DAEMON) else NO_SAVE,
        4 if own.has(words.STORM_SHIELD) else NO_SAVE,
    )


def _cover(context: ClassicContext, group: int, own: ActiveAbilities) -> int:
    if why := why_no_cover(context):
        skip_all(context.defence, why, *_COVER_RULES)
        if context.situation.cover and context.ranged:
            context.attack.because(f"no cover: {why}")
        return NO_SAVE
    book, unit = context.book, context.defence
    model = context.target.models[group]
    jink = unit.has(words.JINK, "super heavy" not in model.keywords, "a super-heavy cannot jink")
    best = min(
        _terrain(context, model, own),
        4 - unit.has(words.SKILLED_RIDER) if jink else NO_SAVE,
        3 if unit.has(words.EVASION) else NO_SAVE,
        book.smoke if own.has(words.SMOKE_LAUNCHERS) else NO_SAVE,
        4 if "skimmer" in model.keywords and own.has(words.FLAT_OUT) else NO_SAVE,
    )
    unit.skip(words.SKILLED_RIDER, "it only helps a unit that jinks, or is in dangerous terrain")
    return min(NO_SAVE, best - own.total(words.BETTER_COVER) - _unit_bonus(context, group))


def why_no_cover(context: ClassicContext) -> str | None:
    if not context.ranged:
        return "there is no cover in melee"
    from_within = context.lists(words.PSYCHIC_SHRIEK, words.PURGE_SOUL, words.HAEMORRHAGE)
    unstoppable = context.is_template or context.vector_strike or from_within or context.is_glory
    if context.attack.has(words.IGNORES_COVER) or unstoppable:
        return "the weapon ignores cover"
    return None


def _terrain(context: ClassicContext, model: Model, own: ActiveAbilities) -> int:
    book = context.book
    save = own.number(words.COVER, NO_SAVE) if not book.majority_saves else _shared_cover(context)
    if context.situation.cover and save == NO_SAVE:
        save = _PLAIN_COVER
    if context.into_combat:
        own.because("in close combat")
        save = min(save, _IN_COMBAT)
    passed_over = context.is_barrage or (context.is_blast and book.markers_drift)
    if screen := own.best(words.BEHIND_COVER, not passed_over, "the shell lands behind it"):
        save = min(save, screen.number)
    if own.has(words.SHIELDED):
        save = min(save, _PLAIN_COVER) - 2
    large = book.large_targets_lose_cover and model.is_monster_or_vehicle and save < NO_SAVE
    if large and not own.has(words.HALF_HIDDEN):
        own.because("a large target (cover 1 worse)")
        save += 1
    return save


def _shared_cover(context: ClassicContext) -> int:
    """The best cover that half the models have."""
    saves = sorted(
        cover.number if cover else NO_SAVE
        for group, left in enumerate(context.standing.left)
        for cover in [context.model_abilities(group).peek(words.COVER)] * left
    )
    shared = saves[(len(saves) - 1) // 2] if saves else NO_SAVE
    if shared < NO_SAVE:
        context.defence.every(words.COVER)
    context.defence.skip(words.COVER, "fewer than half the models have it")
    return shared


def _unit_bonus(context: ClassicContext, group: int) -> int:
    book, unit = context.book, context.defence
    sees = words.NIGHT_FIGHTING in unit and context.attack.has(words.NIGHT_VISION)
    dark = unit.has(words.NIGHT_FIGHTING, not sees, "the attacker has Night Vision")
    small = book.swarms_are_hardy and unit.has(words.SWARMS)
    stealth = unit.has(words.STEALTH) or dark or small
    upright = context.target.is_vehicle or (
        book.some_never_duck and never_ducks(context.keywords, unit)
    )
    ducks = any_of(
        unit, words.GONE_TO_GROUND, only_if=not upright, otherwise="this unit cannot go to ground"
    )
    ducks &= group not in context.target.troops.guns
    return stealth + 2 * unit.has(words.SHROUDED) + book.gone_to_ground * ducks


def never_ducks(keywords: frozenset[str], unit: ActiveAbilities) -> bool:
    fearless = words.FEARLESS in unit or words.ZEALOT in unit
    return fearless or not keywords.isdisjoint(("bike", "jetbike", "monster"))
