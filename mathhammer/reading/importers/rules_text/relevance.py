"""Whether some words could bear on a calculation. It errs towards yes."""

import re

_FIGURE = (
    r"(?:attacks|strength|penetration|damage|toughness|wounds|save|skill|range)"
    r"(?:,[a-z, ]{1,60}| and [a-z ]{1,20})? characteristic"
)
_ATTACK = re.compile(
    rf"(?:hit|wound|damage) rolls?\b|saving throw|save rolls?\b|invulnerable|\binsv\b|{_FIGURE}"
    r"|feel no pain|mortal wound|armour penetration of|\[[-+a-z]|\bstealth\b(?! (?:battlesuit"
    r"|drone))"
    r"|benefit of cover|critical (?:hit|wound)|number of attacks|automatically (?:hit|wound)"
    r"|can target enemy units within engagement range of (?:it|your unit|that unit)\b"
    r"|(?:ha(?:s|ve)|gains?) (?:the )?(?:[\w ]{3,20} and )?(?:lone operative|firing deck \d)"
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

# These are read as set formulas, or not at all.
KEYWORD_GRANT = (
    r"(?:^|(?<=[.,:■] )|(?<=\n))"
    r"(?P<who>(?:(?!\b(?:if|unless|while|provided|when|each time|that (?:ha|do|is|are)\w*|which"
    r"|as)\b)(?:[^,.:\n]|,(?= (?-i:[A-Z])))){2,200}?) (?:gains?|ha(?:s|ve)) "
    r"(?:the (?P<words>(?-i:[A-Z])(?:(?! abilit)[\w' ,-]){2,60}?) keywords?\b"
    r"|(?P<bare>(?-i:[A-Z][A-Z' -]{3,40}))(?=\.))"
)
_FORMULA = re.compile(
    r"(?:target of|targeted by) (?:an? )?(?:ranged )?attacks? (?:if|unless) the attack"
    r"|(?:to|as) an unmodified (?:roll of )?6"
    r"|\bdestroyed\b[\s\S]{0,200}\bset (?:[\w ]{2,20} back up\b|up th\w+ (?:destroyed )?model)"
    r"|eligible to [\w ]{0,25}shoot[^.]{0,50} in a turn in which [\w ]{2,20}advanced"
    r"|advance(?:/fall-back)? move[^.]{0,60} eligible to shoot"
    r"|WHEN: [^\n]{0,200} advance\b[\s\S]{0,400} move does not prevent [\w ]{5,40} to shoot"
    r"|considered to be within half range|ignore the lone operative|to see how many wounds are"
    r"|enemy unit targets [\w ]{5,20}, after that unit has[\w ,.]{5,120}(?:to|or|can) fight\b"
    r"|destroys an enemy model(?: with a \w+ attack)?, (?:roll one D6[.:] on an? \d\+, )?"
    r"[\w ]{2,12} regains"
    rf"|{KEYWORD_GRANT}",
    re.IGNORECASE,
)
_RESTORES = re.compile(
    r"(?i)(?<!\[)\b(?:regains?|recovers?|heals?|reanimat(?:es?|ing)) [^.]{0,30}wounds?\b"
    r"|\breturn [^.]{0,25}\bdestroyed\b|\bdestroyed [^.]{0,100}\breturned to [^.]{0,40}unit"
)
_NEW_MATTER = re.compile(r"\n(?!■)|\. (?=[A-Z])(?!On an? \d|For each \d|If it does)")
_REWARD = re.compile(
    r"(?i)\bdestroys\b|\b(?:is|are|was|were) destroyed|(?:battle-shock|leadership) (?:test|roll)"
    r"|mortal wound"
)


def is_a_reward(words: str) -> bool:
    """Whether these words end on what follows a kill or a test, which no question plays."""
    return _REWARD.search(_NEW_MATTER.split(words)[-1]) is not None


def has_a_formula(words: str) -> bool:
    restores = (not is_a_reward(words[: each.end()]) for each in _RESTORES.finditer(words))
    return _FORMULA.search(words) is not None or any(restores)


def touches(words: str) -> bool:
    """Whether they could bear on an attack, from either side, or on a fight."""
    said = _BY_THE_WAY.sub("", words)
    return bool(_ATTACK.search(_DEMISE.sub("", said)) or _FIGHT.search(said))


def is_relevant(lines: list[str]) -> bool:
    return any(map(touches, lines)) or has_a_formula("\n".join(lines))
