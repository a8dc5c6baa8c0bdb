"""Our own few words for a condition that a calculator cannot know."""

import re
from typing import NamedTuple


class Unknown(NamedTuple):
    words: str
    source: str = ""  # tells apart two conditions that get the same vague words


VAGUE = "its condition is met"
USED = Unknown("used")
MARKED = Unknown("the target is marked")  # by this very rule
STEADY = "non-if it is battle-shocked"  # which holds unless the question says otherwise

STATES = (
    "afflicted", "attached", "battle-shocked", "bodyguard", "empowered", "guided", "hidden",
    "observer", "riled up", "righteous", "spotted", "unengaged",
)  # fmt: skip

_EVENTS = {
    r"^(?:once|twice) per|can use (?:this|it)": USED.words,
    r"^(?:if|when) (?:it does|you do|it is used)$": USED.words,
    r"waaagh": "the waaagh is on",
    r"dark pact": "it made a dark pact",
    r"oath of moment": "the target is sworn against",
    r"disembark": "it disembarked",
    r"set up|ingress": "it has just arrived",
    r"destroy": "after a kill or a loss",
    r"battle round": "the battle round allows",
    r"equipped with": "it is so equipped",
    r"^(?:at the|in (?:your|any|the)|during) [\w' ]*(?:phase|battle|step)$": USED.words,
    r"ends an? (?:normal|advance)|has shot$|bomb squig|selects? |selected its targets": USED.words,
}
_STANDINGS = {
    r"objective": "on an objective",
    r"closest": "the closest",
    r"prey|quarry|victim|hated foe|hatred|vendetta|contract unit": "the chosen foe",
    **{rf"\b{state}": state for state in STATES},
    r"engagement range|engaged": "in combat",
    r"within (?!your|contagion)": "in range",
}
# What would otherwise get the vague words, which tell a player nothing.
_CASES = {
    r"battle-shock test (?:is|was) failed": "the target fails a battle-shock test",
    r"test (?:is|was) failed": "the enemy fails its test",
    r"test (?:is|was) passed": "the enemy passes its test",
    r"did not fail the resulting leadership test": "its pact holds",
    r"yp during.* and/or .*assailed": "yield points are spent or the target is assailed",
    r"spen[dt] \d? ?yp": "yield points are spent",
    r"not fully visible .* because of": "it is screened",
    r"battle-shocked and/or below half": "{} is battle-shocked or below half strength",
    r"starting strength of \d+ or more, or if a character": "it began large enough or is led",
    r"no other friendly units within": "no friend is near",
    r"no other (?:enemy units|units from your opponent's army) within": "the target is isolated",
    r"friendly [\w ]+ monster units, or within": "a monster or a titanic friend is near",
    r"affected by an order": "it has an order",
    r"affected by a bondsman": "it has a bondsman ability",
    r"hit by one or more psychic attacks": "the target was hit by a psychic attack",
    r"within your army's (shadow of chaos|flow of magic|power matrix)$": "{} is in the {}",
    r"within your (hallowed ground)$": "{} is on {}",
    r"within your opponent's deployment zone$": "{} is in the enemy's zone",
    r"on your defensive line$": "{} is on the defensive line",
    r"in a terrain area$": "{} is in terrain",
    r"is using the ([\w ]+) ability$": "{} uses {}",
    r"psyker units that are battle-shocked$": "it is in combat with a battle-shocked psyker",
    r"unit is within range of your acquisition": "either unit is on the chosen objective",
    r"every other model in .* is damned$": "all its unit is damned",
    r"^within contagion range of a friendly": "{} is in contagion range",
    r"fewer than its starting number of wounds": "{} has lost wounds",
    r"\bfortify takeover\b": "fortify takeover is on",
    r"\bthe (?!selected|chosen)([a-z ]{3,30}) is active": "the {1} is active",
    r"^was charged$": "it was charged",
    r"^when resolving that attack$|selected to fight or when an enemy unit targets": USED.words,
    r"invokes its contract": "it invokes its contract",
    r"^(?:is )?(riven|assailed|unravelling|marked|caught in overlapping fire)$": "{} is {}",
    r"^after .* attacks against (?:the|that) target unit|^each time you do$": USED.words,
}
_ALTERNATIVE = re.compile(r"\bor (?!more)")
_DENIAL = re.compile(r"\b(?:not|no|unless)\b(?! control)")


def rolled(faces: str) -> Unknown:
    return Unknown(f"it rolls {faces}", "roll")


def unknown(text: str, subject: str = "it", negated: bool = False) -> Unknown:
    text = text.lower()
    vague = Unknown(VAGUE, text)
    for pattern, words in () if negated else _CASES.items():
        if case := re.search(pattern, text):
            said = Unknown(words.format(subject, *case.groups()), text)
            return USED if words == USED.words else said
    if _DENIAL.search(text):
        return vague
    for pattern, words in _EVENTS.items():
        if re.search(pattern, text):
            return vague if negated else Unknown(words)
    found = [words for pattern, words in _STANDINGS.items() if re.search(pattern, text)]
    found = found[:-1] if found[1:] and found[-1] == "in range" else found
    if len(found) != 1 or _ALTERNATIVE.search(text):
        return vague
    return Unknown(f"{subject} is {'not ' * negated}{found[0]}")


def as_mode(unknowns: list[Unknown]) -> str:
    """A name for the part of a rule that needs them."""
    plain = [each for each in unknowns if each.words != VAGUE] or unknowns
    words = " and ".join(dict.fromkeys(each.words for each in plain))
    words = words.replace(VAGUE, "extra").replace("the target is", "target")
    return re.sub(r"^(?:it is|it|the) ", "", words).capitalize()
