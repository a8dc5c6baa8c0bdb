"""Mortal wounds that are dealt outright: "D3 mortal wounds on 2-5 or 3 on 6"."""

import re

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, MortalRoll
from mathhammer.model.vocabulary.modern import MORTAL_WOUNDS, MORTAL_WOUNDS_WHEN_SLAIN
from mathhammer.reading.notation import quantities

_AMOUNT = r"\d*d?\d+(?: ?\+ ?\d+)?"
_FACES = r"(\d)(\+|-\d)?"
_PHRASE = re.compile(
    rf"(?:(?P<dice>\d+) ?x ?)?(?P<amount>{_AMOUNT}) ?(?P<tag>psychic |precision )?"
    r"(?:mortal wounds?|mortals?|mws?)"
    rf"(?P<bands> on (?:an? )?{_FACES}(?: or {_AMOUNT} on {_FACES})*)?"
    r"(?:(?P<slain> when slain)|(?:(?P<each> per model)|(?P<enemy> per enemy model))?"
    r"(?: up to (?P<most>\d+))?(?P<backfires> backfiring on 1)?)",
    re.ASCII,
)
_BAND = re.compile(rf"({_AMOUNT}) on (?:an? )?{_FACES}", re.ASCII)


def read_mortal_wounds(phrase: str) -> Effect | None:
    if not (match := _PHRASE.fullmatch(phrase)):
        return None
    with located(quoted(phrase)):
        dice = quantities.whole(match["dice"] or "1", 1, limits.FIGURE)
        most = quantities.whole(match["most"], 1) if match["most"] else None
        amount = quantities.small_dice(match["amount"])
        faces: dict[int, Dice] = {}
        bands = []
        for dealt, low, rest in _BAND.findall(match["amount"] + (match["bands"] or " on 1+")):
            high = 6 if rest == "+" else int(rest[1:] or low)
            band = range(int(low), high + 1)
            if not 1 <= int(low) <= high <= 6 or not faces.keys().isdisjoint(band):
                raise InputError('each face of the D6 has one result: "on 2-5 or 3 on 6".')
            faces |= dict.fromkeys(band, quantities.small_dice(dealt))
            bands.append(f"{faces[high]} on {low}{rest}")
    words = (
        f"{dice}x" * (dice > 1),
        f"{amount} {match['tag'] or ''}mortal wound{'s' * (amount.most > 1)}",
        " or ".join(bands).partition(" ")[2] * bool(match["bands"]),
        "per model" * bool(match["each"]),
        "per enemy model" * bool(match["enemy"]),
        "when slain" * bool(match["slain"]),
        f"up to {most}" * bool(most),
        "backfiring on 1" * bool(match["backfires"]),
    )
    text, by_face = " ".join(filter(None, words)), tuple(map(faces.get, range(1, 7)))
    if match["slain"]:
        if match["tag"]:
            raise InputError(f'{quoted(phrase)}: leave out "{match["tag"].strip()}".')
        return Effect(MORTAL_WOUNDS_WHEN_SLAIN, text, amount, when_slain=MortalRoll(dice, by_face))
    roll = MortalRoll(dice, by_face, bool(match["each"]), most, bool(match["backfires"]))
    roll = replace(roll, per_enemy=bool(match["enemy"]), tag=(match["tag"] or "").strip())
    return Effect(MORTAL_WOUNDS, text, amount, mortals=roll)
