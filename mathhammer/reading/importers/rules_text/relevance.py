"""Whether some words could bear on a calculation. It errs towards yes."""

import re

_FIGURE = (
    r"(?:attacks|strength|penetration|damage|toughness|wounds|save|skill|range)"
    r"(?:,[a-z, ]{1,60}| and [a-z ]{1,20})? characteristic"
)
_ATTACK = re.compile(
    rf"(?:hit|wound|damage) rolls?\b|saving throw|save rolls?\b|invulnerable|\binsv\b|{_FIGURE}"
    r"|feel no pain|mortal wound|armour penetration of|\[[a-z]|\bstealth\b(?! (?:battlesuit|drone))"
    r"|benefit of cover|critical (?:hit|wound)|number of attacks|automatically (?:hit|wound)"
    r"|can target enemy units within engagement range of (?:it|your unit|that unit)\b"
    r"|determine (?:the A of|how many attacks)"
    r"|modifiers to[a-z' :]{1,50}(?:characteristics|any roll|(?-i:BS|WS))"
    r'|[-+](?:\d|D3)\d?"? (?:to )?(?-i:BS|WS|AP|Sv|[ASDTWR])\b|\d\+ (?-i:Sv|BS|WS)\b'
    r"|(?-i:\b(?:[ASDTW]|AP|BS|WS|Sv)\b) (?:of|to|is) \d|\b(?:has|have) \d\d? (?-i:[ASDTW])\b",
    re.IGNORECASE,
)
_FIGHT = re.compile(
    r"fights? (?:first|last)|charge rolls?\b|deadly demise|can fight (?:after|again|before)"
    r"|fight one additional time|do not remove (?:it|that model|the \w+ model|this model) from",
    re.IGNORECASE,
)
# What a rule costs its own side, and the moment at which it is used, change no attack.
_BY_THE_WAY = re.compile(
    r"\b(?:this|your|the bearer|that (?-i:[A-Z]{3,20}))(?:'s)?(?: [\w'-]{1,20}){0,2} suffers? "
    r"[\w+]{1,6} mortal wounds?|mortal wound is allocated|before making a saving throw"
    r"|suffers one or more mortal wounds|without resolving its deadly demise"
    r"|before you make a charge roll",
    re.IGNORECASE,
)
_DEMISE = re.compile(
    r"(?i)deadly demise ability(?: inflicts|, units within 6. suffer) mortal wounds"
    r"|mortal wounds are (?:automatically )?inflicted"
)


def touches_an_attack(words: str) -> bool:
    """From either side of it."""
    return _ATTACK.search(_DEMISE.sub("", _BY_THE_WAY.sub("", words))) is not None


def touches(words: str) -> bool:
    return touches_an_attack(words) or _FIGHT.search(_BY_THE_WAY.sub("", words)) is not None
