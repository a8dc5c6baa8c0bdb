"""Our phrase for each change that a text can spell out."""

import re

from mathhammer.reading.importers.rules_text.clauses import NotReadError

_STATS = {
    "a": "attacks",
    "s": "strength",
    "d": "damage",
    "t": "toughness",
    "w": "wounds",
    "r": "range",
    "armour penetration": "ap",
    "ballistic skill": "bs",
    "weapon skill": "ws",
    "hit": "to hit",
    "wound": "to wound",
    "charge": "to charge",
    "hazard": "to hazard rolls",
    "armour saving": "to save",
    "saving": "to save",
    "sv": "save",
    "insv": "invulnerable",
}
_IDLE_STATS = ("move", "m", "leadership", "ld", "objective control", "oc", "advance")
_IDLE_ABILITIES = ("deep strike", "infiltrators", "scouts")
_SKILLS = {"bs": "ranged", "ws": "melee"}
# The same change, as the target of the attack would write it.
_TAKEN = {
    "to hit": "to be hit",
    "to wound": "to be wounded",
    "ap": "ap taken",
    "strength": "strength taken",
    "damage": "damage taken",
}
_IGNORED = {
    "hit": "skill|bs|ws",
    "hit roll": "hit",
    "wound": "wound",
    "strength": "strength|(?<!')s",
    "ap": "penetration|ap",
    "damage": "damage|d",
    "charge": "charge",
}
_PENALTY = re.compile(
    r"-\d+ (?!to be|\w+ taken)|\+\d+ (?:to be|\w+ taken)|half (?!damage taken)|hazardous|suffers"
)
_MODIFIER = re.compile(r"([-+]\d+) (.+)")

Phrased = list[tuple[str, tuple[str, ...]]]  # phrases, each with the conditions that it implies


def modified(stats: list[str], by: int, *, is_improvement: bool) -> Phrased:
    """Adding to a skill or a save makes it worse, so these need "improve" or a bare sign."""
    names = _named(stats)
    if not is_improvement and {"ap" * (by < 0), "save", *_SKILLS} & set(names):
        raise NotReadError("adding to a figure that is better when lower")
    return _phrased([("to save" if n == "save" else n) for n in names], f"{by:+} {{}}")


def fixed_at(stats: list[str], value: str) -> Phrased:
    return _phrased(_named(stats), f"{{}} {value.lower()}")


def scaled(stats: list[str], verb: str) -> Phrased:
    return _phrased(_named(stats), "half {}" if verb == "halve" else "double {}")


def _named(stats: list[str]) -> list[str]:
    return [_STATS.get(stat, stat) for stat in map(str.lower, stats) if stat not in _IDLE_STATS]


def _phrased(names: list[str], shape: str) -> Phrased:
    phrased: Phrased = [(shape.format(name), ()) for name in names if name not in _SKILLS]
    if skills := tuple(_SKILLS[name] for name in names if name in _SKILLS):
        phrased.append((shape.format("skill"), skills if len(skills) == 1 else ()))
    return phrased


def ability(text: str) -> Phrased:
    phrase, _, condition = text.strip('[]"').lower().partition(":")
    if phrase.startswith(_IDLE_ABILITIES):
        return []
    if phrase == "anti" and (against := re.fullmatch(r" (.+) (\d\+)", condition)):
        return [(f"critical wounds {against[2]}", (against[1],))]
    return [(phrase.strip(), (condition.strip(),) if condition else ())]


def reroll(dice: str) -> Phrased:
    if "to determine" in dice:
        return [("reroll attacks", ())]
    if "hazard" in dice:
        return [("reroll hazard rolls", ())]
    kind = re.search("hit|wound|damage|charge", dice)
    if not kind:
        return []
    rolls = kind[0] + "s" * (kind[0] in ("hit", "wound"))
    if dice.endswith("2"):
        return [(f"reroll {rolls} of 1 and 2", ())]
    if dice.startswith("one "):
        return [(f"reroll one {kind[0]}" + " of 1" * dice.endswith("1"), ())]
    if dice.endswith("of 1"):
        return [(f"reroll {rolls} of 1", ())]
    if dice.startswith("a "):
        raise NotReadError("one roll, or every roll?")
    return [(f"reroll {rolls}", ())]


def ignoring(words: str) -> Phrased:
    words = words.partition(" (")[0].replace("any roll", "hit wound charge skill")
    named = [name for name, sign in _IGNORED.items() if re.search(rf"\b(?:{sign})\b", words)]
    if "hit" in named:
        if "hit roll" not in named:
            raise NotReadError("modifiers to skill alone")
        named.remove("hit roll")
    return [(f"ignore {name} modifiers", ()) for name in named]


def critical(text: str) -> Phrased:
    roll = re.search(r"\d\+", text)
    if "hit" in text and "wound" not in text:
        if "successful" in text:
            return [(f"successful hits critical on {roll[0] if roll else '2+'}", ())]
        if roll:
            return [(f"critical hits {roll[0]}", ())]
    elif "hit" not in text:
        if "successful" in text:
            return [(f"successful wounds critical on {roll[0] if roll else '2+'}", ())]
        if roll:
            return [(f"critical wounds {roll[0]}", ())]
    raise NotReadError("which rolls are critical?")


def as_taken(phrase: str) -> str:
    """Returns the phrase as the attack's target would write it, or nothing if it cannot."""
    if phrase == "half damage":
        return "half damage taken"
    if re.fullmatch(r"damage [1-9]", phrase):
        return phrase.replace(" ", " taken becomes ")
    match = _MODIFIER.fullmatch(phrase)
    return f"{match[1]} {_TAKEN[match[2]]}" if match and match[2] in _TAKEN else ""


def is_a_penalty(phrase: str) -> bool:
    return _PENALTY.match(phrase) is not None


def split_modifier(phrase: str) -> tuple[int, str] | None:
    match = _MODIFIER.fullmatch(phrase)
    return (int(match[1]), match[2]) if match else None
