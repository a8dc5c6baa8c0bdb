"""Hits that make no ordinary damage roll: gases, webs, warp fields and the psychic blast."""

from collections.abc import Callable

from msgspec.structs import replace

from mathhammer.model.dice import D6, Dice
from mathhammer.model.effects import EffectKind
from mathhammer.model.units import NO_SAVE
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.context import ManualContext
from mathhammer.rules.battle_manual.harm import MACHINES, harm_of, saves_fail
from mathhammer.rules.battle_manual.victims import HARMLESS, HitResult, Plight
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.d6 import AUTOMATIC, NEVER, Test, face_needed

BURIED = _DROPPED = 1 / 36  # a 5 in the distort test, and then a 6 or a 5
_SEALED = frozenset((*MACHINES, "sealed armour", "terminator"))
_UNPOISONED = _SEALED | {"tyranid", "genestealer"}
_BREAKS_FREE = 9
_SHRUGGED_OFF = 1 / 19  # a 1 on a D10 and then a 4+, where 1-3 rolls the D10 again
_WEB_SPEEDS = (4, 8, 12, 16)  # up to which a vehicle is webbed on 3+, 4+, 5+ and 6


def effect_of(context: ManualContext) -> HitResult:
    """Returns what one hit of any weapon does to this kind of model."""
    harm = next((_EFFECTS[kind] for kind in _EFFECTS if kind in context.attack), harm_of)(context)
    if context.defence.has(words.SUPPORT_WEAPON, bool(context.model.armour), "give it AV10"):
        context.explain("destroyed", "any penetration", odds.in_words(1 - harm.dealt[0]))
        return harm._replace(destroys=1 - harm.dealt[0], merged=0.0)
    return harm


def struggle(context: ManualContext) -> HitResult | None:
    """Returns a web's hold on a model that struggles as its turn begins, if this kind does."""
    if not context.defence.has(words.STRUGGLES):
        context.ledger.note('A web hurts only a target that "struggles".')
        return None
    if (strength := context.model.strength) is None:
        context.ledger.note('A webbed model is taken to have S3. For S4, write "WS3 S4" or so.')
    stays = min(1, max(0, _BREAKS_FREE - (strength or 3) - 1) / 6)
    context.explain("breaks free", f"D6+{strength or 3}", odds.in_words(1 - stays), "9+")
    crushed = stays * saves_fail(context)
    return HitResult(stays, crushed, odds.chance(crushed), disables=stays, plight=Plight.WEBBED)


def catches_virus(context: ManualContext) -> bool:
    return not context.is_any_of(_UNPOISONED)


def _slaying(context: ManualContext, chance: float) -> HitResult:
    """On a vehicle, such a hit always penetrates."""
    if context.model.armour:
        return HitResult(1.0, 1.0, odds.certain(1), destroys=chance)
    wounds = context.model.wounds
    return HitResult(chance, chance, odds.mapped(odds.chance(chance), lambda n: n * wounds))


def _disabling(context: ManualContext, test: Test, *reasons: str) -> HitResult:
    context.explain("disabled", test, odds.in_words(test.passes), *reasons)
    context.ledger.note(
        "Disabled counts the models that are left alive but out of action. Shots go at them last, "
        "and they do not fight."
    )
    return HARMLESS._replace(disables=test.passes)


def _by_protection(context: ManualContext, immune: frozenset[str], bare: int, masked: int) -> Test:
    """Returns the roll that a gas or a flash needs against this model's breathing gear."""
    if context.is_any_of(immune):
        context.attack.because("the target is immune")
        return Test(NEVER)
    if "respirator" in context.model.keywords:
        context.attack.because("respirator")
        return Test(masked)
    context.ledger.note(
        'The target is taken to be unprotected, as it has no "sealed armour" or "respirator".'
    )
    return Test(bare)


def _distortion(context: ManualContext) -> HitResult:
    context.attack.has(words.DISTORTION)
    lost = 4 / 6 + BURIED
    context.explain("destroyed", "1-4, or buried", odds.in_words(lost))
    if context.model.armour:
        return _slaying(context, lost)
    dropped = context.side_effect("dropped", 10, D6)
    dropped.model = replace(context.model, save=NO_SAVE)
    context.explain("dropped", "5, then 5", odds.in_words(_DROPPED))
    fall = harm_of(dropped)
    return HitResult.mixed(
        (lost, _slaying(context, 1)), (_DROPPED, fall), (1 - lost - _DROPPED, HARMLESS)
    )


def _vortex(context: ManualContext) -> HitResult:
    context.attack.has(words.VORTEX)
    under = ["if the centre is over it"] if context.model.armour else []
    context.explain("destroyed", AUTOMATIC, odds.in_words(1), *under)
    return _slaying(context, 1)


def _poison_gas(context: ManualContext) -> HitResult:
    context.attack.has(words.POISON_GAS)
    test = _by_protection(context, _UNPOISONED, 2, 3)
    context.explain("slain", test, odds.in_words(test.passes))
    return _slaying(context, test.passes) if test.passes else HARMLESS


def _virus(context: ManualContext) -> HitResult:
    """Under a marker the Outbreak rolls for each death, so only those that die are hit."""
    context.attack.has(words.VIRUS)
    test = _by_protection(context, _UNPOISONED, 3, 3)
    context.explain("slain", test, odds.in_words(test.passes))
    if not test.passes:
        return HARMLESS
    if words.BLAST not in context.attack or context.profile.melee:
        return _slaying(context, test.passes)
    context.explain('spreads D6" from each victim', Test(4), odds.in_words(1 / 2))
    return _slaying(context, 1)


def _gas(context: ManualContext) -> HitResult:
    need = face_needed(context.attack.number(words.GAS, NEVER))
    immune = _SEALED | {"daemon"} if context.attack.has(words.CHOKES) else _SEALED
    gassed = _disabling(context, _by_protection(context, immune, need, need))
    if not context.attack.has(words.DELUDES):
        return gassed
    context.explain("shrugs it off", "1 on a D10, then 4+", odds.in_words(_SHRUGGED_OFF))
    return gassed._replace(disables=gassed.disables * (1 - _SHRUGGED_OFF))


def _flash(context: ManualContext) -> HitResult:
    context.attack.has(words.FLASH)
    test = _by_protection(context, _SEALED, 2, 6)
    blinded = _disabling(context, test, "blinded")
    if not context.in_a_fight:
        return blinded
    dazzles = (2 if test.need == 6 else 1) / 6
    context.explain("dazzled", "WS1 for a round", odds.in_words(dazzles))
    return blinded._replace(dazzles=dazzles)


def _stasis(context: ManualContext) -> HitResult:
    context.attack.has(words.STASIS)
    context.ledger.note("The -2 to hit through a time distortion needs a real line of fire.")
    return _disabling(context, AUTOMATIC)._replace(plight=Plight.IN_STASIS)


def _graviton(context: ManualContext) -> HitResult:
    context.attack.has(words.GRAVITON)
    if not context.model.armour:
        return _disabling(context, AUTOMATIC)
    context.explain("penetration", AUTOMATIC, odds.in_words(1))
    return _slaying(context, 0)


def _haywire(context: ManualContext) -> HitResult:
    context.attack.has(words.HAYWIRE)
    if not context.is_any_of(MACHINES | {"terminator"}):
        return _disabling(context, Test(NEVER), "it is no vehicle, robot or terminator")
    hit = _slaying(context, 0) if context.model.armour else HARMLESS
    return hit._replace(disables=_disabling(context, Test(3)).disables)


def _webs(context: ManualContext) -> HitResult:
    context.attack.has(words.WEBS)
    if context.model.armour:
        if not context.attack.has(words.WEBS_VEHICLES):
            return _disabling(context, Test(NEVER), "it cannot web a vehicle")
        move = context.movement()
        return _disabling(context, Test(3 + sum(move > speed for speed in _WEB_SPEEDS)))
    context.attack.honour(words.WEBS_VEHICLES)
    webbed = _disabling(context, AUTOMATIC)._replace(plight=Plight.WEBBED)
    return webbed if context.in_a_fight else struggle(context) or webbed


def _psychic_blast(context: ManualContext) -> HitResult:
    """The same points set its Strength and its save modifier."""
    context.attack.has(words.PSYCHIC_BLAST)
    points = Dice((6, 6), context.attack.number(words.PSI_POINTS, 0))
    blast = HitResult.mixed(
        *(
            (chance, harm_of(context.side_effect("", min(n, 10), context.profile.damage, -n)))
            for n, chance in enumerate(odds.rolled(points))
            if chance
        )
    )
    context.explain("psi points", points, f"mean {points.mean:g}", "Strength and save modifier")
    context.explain("damages and is not saved", "varies", odds.in_words(blast.unsaved))
    return blast


_EFFECTS: dict[EffectKind, Callable[[ManualContext], HitResult]] = {
    words.DISTORTION: _distortion,
    words.VORTEX: _vortex,
    words.POISON_GAS: _poison_gas,
    words.VIRUS: _virus,
    words.GAS: _gas,
    words.FLASH: _flash,
    words.STASIS: _stasis,
    words.GRAVITON: _graviton,
    words.HAYWIRE: _haywire,
    words.WEBS: _webs,
    words.PSYCHIC_BLAST: _psychic_blast,
}
DISABLING = (words.GAS, words.FLASH, words.STASIS, words.GRAVITON, words.HAYWIRE, words.WEBS)
