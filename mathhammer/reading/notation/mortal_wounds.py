"""Mortal wounds and healing with a roll of their own: "D3 mortal wounds on 2-5 or 3 on 6"."""

import re

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted
from mathhammer.model.dice import Dice
from mathhammer.model.effects import Effect, Event, MortalRoll, Reaction
from mathhammer.model.vocabulary import modern as words
from mathhammer.reading.notation import quantities

_AMOUNT = r"\d*d?\d+(?: ?\+ ?\d+)?"
_FACES = r"(\d)(\+|-\d)?"
_BANDS = rf"(?P<bands> on (?:an? )?{_FACES}(?: or {_AMOUNT} on {_FACES})*)?"
# Patterns that are slow to compile stay as text, since most questions never need them.
_MORTAL_WOUNDS = (
    rf"(?:(?P<dice>\d+) ?x ?)?(?P<amount>{_AMOUNT}) ?(?P<tag>psychic |precision )?"
    rf"(?:mortal wounds?|mortals?|mws?){_BANDS}"
    rf"(?: (?P<event>{Event.SLAIN}|{Event.SIX}|{Event.ALLOCATED})(?: up to (?P<times>\d+) times)?"
    r"|(?: per (?P<per>model|model of the unit|enemy model|wound lost))?(?: up to (?P<most>\d+))?"
    r"(?P<backfires> backfiring on 1)?(?: (?P<when>afterwards|after a hit|when fighting))?"
    r"(?P<hidden> unless hidden)?(?P<drains> draining)?)"
)
_HEALING = (
    rf"(?P<verb>regain|heal)s? (?P<amount>{_AMOUNT}) wounds?(?P<one> of one model)?{_BANDS} "
    rf"(?P<event>{Event.ATTACKED}|{Event.KILL}|{Event.EACH_KILL}|{Event.LAST_KILL})"
    r"(?: up to (?P<most>\d+))?"
)
_BAND = rf"({_AMOUNT}) on (?:an? )?{_FACES}"


def read_mortal_wounds(phrase: str) -> Effect | None:
    could_be = "mortal" in phrase or "mw" in phrase
    if not (match := could_be and re.fullmatch(_MORTAL_WOUNDS, phrase, re.ASCII)):
        return None
    with located(quoted(phrase)):
        dice = quantities.whole(match["dice"] or "1", 1, limits.FIGURE)
        most = quantities.whole(match["most"], 1) if match["most"] else None
        times = quantities.whole(match["times"], 1, limits.FIGURE) if match["times"] else None
        amount, faces, bands = _by_face(match)
        if match["event"] and match["tag"]:
            raise InputError(f'leave out "{match["tag"].strip()}".')
        if (match["event"] == Event.ALLOCATED) != bool(times):
            raise InputError(f'"{Event.ALLOCATED}" alone has a limit, as in "up to 6 times".')
    parts = (
        f"{dice}x" * (dice > 1),
        f"{amount} {match['tag'] or ''}mortal wound{'s' * (amount.most > 1)}",
        bands,
        f"per {match['per']}" * bool(match["per"]),
        match["event"],
        f"up to {times} times" * bool(times),
        f"up to {most}" * bool(most),
        "backfiring on 1" * bool(match["backfires"]),
        match["when"],
        "unless hidden" * bool(match["hidden"]),
        "draining" * bool(match["drains"]),
    )
    text = " ".join(filter(None, parts))
    if match["event"]:
        event = Event(match["event"])
        kind = words.MORTAL_WOUNDS_WHEN_SLAIN if event is Event.SLAIN else words.HARMS_THE_ATTACKER
        return Effect(kind, text, amount, reaction=Reaction(event, dice, faces, times))
    roll = MortalRoll(
        dice,
        faces,
        per_model=match["per"] in ("model", "model of the unit"),
        most=most,
        backfires=bool(match["backfires"]),
        per_enemy=match["per"] == "enemy model",
        tag=(match["tag"] or "").strip(),
        afterwards=match["when"] in ("afterwards", "after a hit"),
        needs_a_hit=match["when"] == "after a hit",
        when_fighting=match["when"] == "when fighting",
        unless_hidden=bool(match["hidden"]),
        in_reach=match["per"] != "model of the unit",
        per_wound_lost=match["per"] == "wound lost",
        drains=bool(match["drains"]),
    )
    return Effect(words.MORTAL_WOUNDS, text, amount, mortals=roll)


def read_healing(phrase: str) -> Effect | None:
    """Reads the healing that follows a unit's own attacks: "regain D3 wounds after a kill"."""
    could_be = phrase.startswith(("regain", "heal"))
    if not (match := could_be and re.fullmatch(_HEALING, phrase, re.ASCII)):
        return None
    with located(quoted(phrase)):
        most = quantities.whole(match["most"], 1) if match["most"] else None
        amount, faces, bands = _by_face(match)
    wounds = f"{amount} wound{'s' * (amount.most > 1)}{match['one'] or ''}"
    parts = match["verb"], wounds, bands, match["event"], f"up to {most}" * bool(most)
    kind = words.REGAIN_AFTER if match["verb"] == "regain" else words.HEAL_AFTER
    reaction = Reaction(Event(match["event"]), 1, faces, most, bool(match["one"]))
    return Effect(kind, " ".join(filter(None, parts)), amount, reaction=reaction)


def _by_face(match: re.Match[str]) -> tuple[Dice, tuple[Dice | None, ...], str]:
    """Returns the first amount, that of each face of the D6, and the words for the roll."""
    amount = quantities.small_dice(match["amount"])
    faces: dict[int, Dice] = {}
    bands = []
    rolled = match["amount"] + (match["bands"] or " on 1+")
    for dealt, low, rest in re.findall(_BAND, rolled, re.ASCII):
        high = 6 if rest == "+" else int(rest[1:] or low)
        band = range(int(low), high + 1)
        if not 1 <= int(low) <= high <= 6 or not faces.keys().isdisjoint(band):
            raise InputError('each face of the D6 has one result: "on 2-5 or 3 on 6".')
        faces |= dict.fromkeys(band, quantities.small_dice(dealt))
        bands.append(f"{faces[high]} on {low}{rest}")
    roll = " or ".join(bands).partition(" ")[2] * bool(match["bands"])
    return amount, tuple(map(faces.get, range(1, 7))), roll
