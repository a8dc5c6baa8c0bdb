"""The figures that each family of editions writes in its own way."""

import re

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import ONE, Dice
from mathhammer.model.editions import Edition, Family
from mathhammer.model.units import Strength
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.quantities import Context

DESTROYER = "destroyer"
_OLD = (Family.CLASSIC, Family.BATTLE_MANUAL)


class Reach(Struct, frozen=True):
    long: float | None = None
    short: float | None = None
    melee: bool = False
    template: bool = False
    least: int = 0


def weapon_range(text: str, context: Context) -> Reach:
    word = text.lower()
    if word in ("melee", "unlimited"):
        return Reach(melee=word == "melee")
    if word in ("template", "t"):
        _only_in(_OLD, "a template", context)
        return Reach(template=True)
    if span := re.fullmatch(r'(\d+)"? ?- ?(\d+"?)', text):
        if context.edition.family is Family.CLASSIC:
            return replace(weapon_range(span[2], context), least=int(span[1]))
        context.notes.append(f"The minimum range of {span[1]} is not applied.")
        text = span[2]
    try:
        *short, long = (quantities.inches(band.strip()) for band in text.split("/"))
    except InputError:
        raise InputError(f'{quoted(text)} is not a range such as 24, or "melee".') from None
    if not long:
        raise InputError('a range of 0 is impossible. Write "melee" for a melee weapon.')
    if short:
        _only_in((Family.BATTLE_MANUAL,), "a short and a long range", context)
        if short[1:] or short[0] > long:
            raise InputError(f"{quoted(text)} should be the short range, then the long: 12/24.")
    return Reach(long, short[0] if short else None)


def skill(text: str, context: Context) -> int:
    if text.endswith("+"):
        _only_in((Family.MODERN,), f"a skill of {text}", context, "Or write a rating such as 4.")
    if context.edition.family is not Family.MODERN:
        return quantities.whole(text, 0, 10)
    if text in ("7", "8", "9", "10"):
        _only_in(_OLD, f"a skill of {text}", context, "Or write a roll from 2+ to 6+.")
    number = quantities.roll_needed(text)
    if not text.endswith("+") and not context.certain:
        context.notes.append(f"A skill of {number} is read as {number}+.")
    return number


def accuracy(text: str, context: Context) -> tuple[int, int]:
    _only_in((Family.BATTLE_MANUAL,), "accuracy", context)
    bands = [
        0 if band.strip() == "-" else quantities.whole(band, -9, 9) for band in text.split("/")
    ]
    if len(bands) > 2:
        raise InputError(f"{quoted(text)} should be short range, then long: +1/0.")
    return bands[0], bands[-1]


def weapon_strength(text: str, context: Context) -> Strength | str:
    if "/" in text:
        raise InputError(
            "give a mega-blast its innermost S and AP, and the rest as abilities: "
            "[outer strength 7/5, outer ap 4/6]."
        )
    if text.lower() == "x":  # as the classic books print a Strength that is never used
        return Strength()
    if text.lower() != "d":
        return quantities.strength(text)
    if context.edition is not Edition.SEVENTH:
        raise InputError(f"Strength D belongs to 7e, not {context.edition}. Add --edition 7e.")
    return DESTROYER


def armour_penetration(text: str, context: Context) -> int:
    ap, family = quantities.whole(text, -20, 20), context.edition.family
    if ap <= 0:
        _only_in(
            (Family.MODERN, Family.BATTLE_MANUAL), f"AP{ap}", context, "Or write AP- for none."
        )
        return ap
    if family is Family.CLASSIC:
        return quantities.whole(text, 1, 6)
    if family is Family.BATTLE_MANUAL:
        _only_in((Family.CLASSIC,), f"AP{ap}", context, f"Or write the save modifier, AP-{ap}.")
    context.notes.append(f"AP{ap} is read as AP-{ap}.")
    return -ap


def damage(text: str, context: Context) -> Dice:
    dice = quantities.small_dice(text)
    if dice != ONE:
        _only_in((Family.MODERN, Family.BATTLE_MANUAL), "Damage above 1", context)
    return dice


def leadership(text: str, context: Context) -> int:
    if text.endswith("+") and context.edition.models_have_skill:
        raise InputError(
            f"{text} is how 10e and 11e write it, but this is {context.edition}. Use --edition, "
            "or write a rating such as 8."
        )
    return quantities.whole(text.rstrip("+"), 1 + (not context.edition.models_have_skill), 12)


def initiative(text: str, context: Context) -> int:
    _only_in(_OLD, "Initiative", context)
    return quantities.whole(text, 1, 10)


def armour(text: str, context: Context) -> tuple[int, int, int]:
    _only_in(_OLD, "an armour value", context)
    facings = [quantities.whole(facing, 1, 50) for facing in re.split(r"[/ ,]+", text)]
    if len(facings) not in (1, 3):
        raise InputError(f"{quoted(text)} should be front, side and rear: 13/11/10, or 13.")
    front, side, rear = facings * (3 // len(facings))
    return front, side, rear


def hull_points(text: str, context: Context) -> int:
    _only_in((Family.CLASSIC,), "a number of hull points", context)
    return quantities.whole(text, 1)


def _only_in(
    families: tuple[Family, ...], what: str, context: Context, otherwise: str = ""
) -> None:
    if context.edition.family not in families:
        *others, last = (edition for edition in Edition if edition.family in families)
        likely = f"{', '.join(others)} or {last}" if others else last
        raise InputError(
            f"{what} belongs to {likely}, but this is {context.edition}. "
            f"Choose the edition with --edition. {otherwise}".strip()
        )
