"""Stat lines to the die-by-die simulator's records, so both simulators read the same workloads.

Only the plainest spellings are known. Anything else raises ValueError, because a baseline that
skipped an ability would be timed on a different job.
"""

import re

from benchmarks.die_by_die import (
    NEVER,
    REROLL_FAILURES,
    REROLL_ONES,
    Dice,
    Matchup,
    Model,
    Weapon,
    faces_rerolled,
    save_needed,
    wound_roll_needed,
)

WEAPON = re.compile(
    r"(?:(?P<copies>\d+)x )?(?:r\d+ )?a=?(?P<attacks>\S+) (?:[bw]s(?P<skill>[2-6])\+ )?"
    r"s(?P<strength>\d+) ap(?P<ap>0|-\d) d=?(?P<damage>\S+)(?: \[(?P<abilities>.*)\])?"
)
MODELS = re.compile(
    r"(?:(?P<count>\d+)x )?t(?P<toughness>\d+) sv(?P<save>[2-7])\+ w(?P<wounds>\d+)"
    r"(?: (?P<invulnerable>[2-6])\+\+)?(?: (?P<feel_no_pain>[2-6])\+\+\+)?"
    r"(?: \[(?P<keywords>.*)\])?"
)
DICE = re.compile(r"(?P<number>\d*)d(?P<sides>[36])(?:\+(?P<plus>\d+))?")


def read_matchup(attacker: str, target: str, edition: str, *, half_range: bool = False) -> Matchup:
    """Read both sides, each of them one stat line or several joined by ` + `.

    Each weapon line is a pool of its own, and models are lost as listed, characters last.
    """
    if edition not in ("10e", "11e"):
        raise ValueError(f"the die-by-die simulator plays 10e and 11e, not {edition}")
    models, keywords = _read_target(target)
    weapons = [
        _read_weapon(line, len(models), keywords, half_range) for line in attacker.split(" + ")
    ]
    if edition == "11e":
        weapons = [_choose_lethal_hits(weapon, models[0]) for weapon in weapons]
    return Matchup(weapons, models, eleventh_edition=edition == "11e")


def _read_target(text: str) -> tuple[list[Model], set[str]]:
    bodyguard: list[Model] = []
    characters: list[Model] = []
    keywords: set[str] = set()
    for line in text.split(" + "):
        figures = _match(MODELS, line)
        own_keywords = _phrases(figures["keywords"])
        model = Model(*(int(figures[name] or NEVER) for name in Model._fields))
        queue = characters if "character" in own_keywords else bodyguard
        queue.extend([model] * int(figures["count"] or 1))
        keywords.update(own_keywords)
    return _share_toughness(bodyguard) + _share_toughness(characters), keywords


def _share_toughness(queue: list[Model]) -> list[Model]:
    """A unit is as tough as the toughest model still standing."""
    return [
        model._replace(toughness=max(standing.toughness for standing in queue[place:]))
        for place, model in enumerate(queue)
    ]


def _read_weapon(line: str, models: int, keywords: set[str], half_range: bool) -> Weapon:
    figures = _match(WEAPON, line)
    weapon = Weapon(
        copies=int(figures["copies"] or 1),
        attacks=_read_dice(figures["attacks"]),
        skill=int(figures["skill"] or 6),
        strength=int(figures["strength"]),
        ap=int(figures["ap"]),
        damage=_read_dice(figures["damage"]),
    )
    for ability in _phrases(figures["abilities"]):
        weapon = _with_ability(weapon, ability, models, keywords, half_range)
    return weapon


def _with_ability(
    weapon: Weapon, ability: str, models: int, keywords: set[str], half_range: bool
) -> Weapon:
    match ability.split():
        case ["torrent"]:
            return weapon._replace(torrent=True)
        case ["lethal", "hits"]:
            return weapon._replace(lethal_hits=True)
        case ["devastating", "wounds"]:
            return weapon._replace(devastating_wounds=True)
        case ["sustained", "hits", extra]:
            return weapon._replace(sustained_hits=_read_dice(extra))
        case ["reroll", "hits"]:
            return weapon._replace(reroll_hits=REROLL_FAILURES)
        case ["reroll", "hits", "of", "1"]:
            return weapon._replace(reroll_hits=max(weapon.reroll_hits, REROLL_ONES))
        case ["reroll", "wounds"] | ["twin-linked"]:
            return weapon._replace(reroll_wounds=REROLL_FAILURES)
        case ["reroll", "wounds", "of", "1"]:
            return weapon._replace(reroll_wounds=max(weapon.reroll_wounds, REROLL_ONES))
        case ["blast"]:
            return weapon._replace(attacks=_plus(weapon.attacks, models // 5))
        case ["rapid", "fire", extra]:
            return weapon._replace(attacks=_plus(weapon.attacks, int(extra) * half_range))
        case ["melta", extra]:
            return weapon._replace(damage=_plus(weapon.damage, int(extra) * half_range))
        case [anti, roll] if anti.startswith("anti-"):
            critical = int(roll.rstrip("+")) if anti.removeprefix("anti-") in keywords else 6
            return weapon._replace(critical_wound=min(weapon.critical_wound, critical))
        case ["assault"] | ["heavy"] | ["ignores", "cover"] | ["pistol"]:
            return weapon  # these need movement, cover or engagement, which no matchup has
    raise ValueError(f'the die-by-die simulator does not know "{ability}"')


def _choose_lethal_hits(weapon: Weapon, model: Model) -> Weapon:
    """11th edition may decline Lethal Hits, when rolling for Devastating Wounds does better."""
    if not (weapon.lethal_hits and weapon.devastating_wounds):
        return weapon
    needed = min(wound_roll_needed(weapon.strength, model.toughness), weapon.critical_wound)
    each_face = (1 + faces_rerolled(needed, weapon.reroll_wounds) / 6) / 6
    critical = each_face * (7 - weapon.critical_wound)
    ordinary = each_face * (weapon.critical_wound - needed)
    unsaved = (save_needed(model, weapon.ap) - 1) / 6
    return weapon._replace(lethal_hits=unsaved >= critical + ordinary * unsaved)


def _read_dice(text: str) -> Dice:
    if text.isdigit():
        return Dice(plus=int(text))
    roll = _match(DICE, text)
    return Dice(int(roll["number"] or 1), int(roll["sides"]), int(roll["plus"] or 0))


def _plus(dice: Dice, bonus: int) -> Dice:
    return dice._replace(plus=dice.plus + bonus)


def _phrases(text: str | None) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")] if text else []


def _match(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    if found := pattern.fullmatch(text.lower()):
        return found
    raise ValueError(f'the die-by-die simulator cannot read "{text}"')
