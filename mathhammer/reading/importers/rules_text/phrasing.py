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
    "armour saving": "to save",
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
_MODIFIER = re.compile(r"([-+]\d+) (.+)")

Phrased = list[tuple[str, tuple[str, ...]]]  # phrases, each with the conditions that it implies


def modified(stats: list[str], by: int, *, is_improvement: bool) -> Phrased:
    """Adding to a skill, a save or AP makes it worse, so these need "improve" or a bare sign."""
    names = _named(stats)
    if not is_improvement and {"ap", "save", *_SKILLS} & set(names):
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
    return [(phrase.strip(), (condition.strip(),) if condition else ())]


def reroll(dice: str) -> Phrased:
    if "to determine" in dice:
        return [("reroll attacks", ())]
    kind = re.search("hit|wound|damage|charge", dice)
    if not kind:
        return []
    rolls = kind[0] + "s" * (kind[0] in ("hit", "wound"))
    if dice.startswith("one "):
        return [(f"reroll one {kind[0]}" + " of 1" * dice.endswith("1"), ())]
    if dice.endswith("of 1"):
        return [(f"reroll {rolls} of 1", ())]
    if dice.startswith("a "):
        raise NotReadError("one roll, or every roll?")
    return [(f"reroll {rolls}", ())]


def ignoring(modifiers: list[str]) -> Phrased:
    words = " ".join(modifiers).lower()
    phrased: Phrased = [("ignore wound modifiers", ())] * ("wound roll" in words)
    if re.search("skill|bs|ws", words):
        if "hit roll" not in words:
            raise NotReadError("modifiers to skill alone")
        return [("ignore hit modifiers", ()), *phrased]
    return [("ignore hit roll modifiers", ())] * ("hit roll" in words) + phrased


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
    if phrase == "half damage":
        return "half damage taken"
    if (match := _MODIFIER.fullmatch(phrase)) and match[2] in _TAKEN:
        return f"{match[1]} {_TAKEN[match[2]]}"
    raise NotReadError("a target cannot do this to an attack")


def split_modifier(phrase: str) -> tuple[int, str] | None:
    match = _MODIFIER.fullmatch(phrase)
    return (int(match[1]), match[2]) if match else None
