"""Puts the many ways of saying one thing into the one way that the grammar knows."""

import re

from mathhammer.reading.importers.rules_text.formulas import FORMULAS, Rewrite

_KEYWORDS = r"(?-i:(?:[A-Z][\w'/-]*,? (?:and |or |of |the )*){0,10}?)"
_LABEL = (
    r"(?:■ )?'?(?!If |Each |While |When |Until )(?:[\w'!-]+ ){0,5}[\w'!-]+(?: \([\w ,]{3,40}\))?: "
)
_CHANGES = r"(?:you can )?(?:add|subtract|improve|worsen|re-roll)\b"

# What changes no attack, and would only be in the way.
_ASIDES = (
    r"&x20;",
    r"(?m)^(?:restrictions?: your army .*|this detachment has the [\w -]+ tag.*)$",
    r"if your army faction is [^,]{3,40}, ",
    r" \((?:but the effects|e\.g\.|i\.e\.|we recommend|in addition to|even (?:if|though)|this "
    r"does not|note|including (?:units|models) that are embarked)[^()]{0,200}\)",
    r"(?<=have )both (?=(?:the )?\[)",
    r"you can (?=add \d|subtract \d)",
    r"(?<=must )immediately ",
    r"(?:,? and )?(?:you |[\w' ]{2,20} )can ignore any or all modifiers to [\w' ]{3,20} move "
    r"characteristic and(?:/or)? to (?:any )?advance (?:[\w/]{2,6} charge )?rolls made for \w+"
    r"(?: unit)?(?=\.|$)",
    r"\b(?:is healed|activates its reanimation protocols) and (?=re|heal)",
    r",(?= instead\.)",
    r"\. if you are using fast dice rolling[^.]{0,100}",
    r"(?<=\n)while this [\w ]{3,20} is active, ",
    r"(?<=makes an attack) with a weapon(?= that targets)",
)


def _one_of_those(match: re.Match[str]) -> str:
    """Rewords "one of those". If no unit was selected, it means any friendly one."""
    is_selected = re.search(r"(?i)\bselect |TARGET: ", match.string[: match.start()])
    word = "your" if match[1] == "your" else "that" if is_selected else "a friendly"
    return f"{word} {match[2]}{match[3]}"


def _without_labels(match: re.Match[str]) -> str:
    """A label may say how often its ability is used."""
    labels = re.compile(rf"(?:^ |\n){_LABEL}")
    text = labels.sub(lambda label: "\n" + "Once per turn, " * (" per " in label[0]), match[1])
    return f" have this ability.{text}"


_WORDINGS: dict[str, Rewrite] = {
    r"\[ignores? covers?\]": "[IGNORES COVER]",
    r"\bmodels? from (?=(?:your|this|that) unit)": "model in ",
    r"\bsuch (?:an? )?(unit|model)s?\b": r"that \1",
    r"\bsuch an attack\b(?= is made)": "that attack",
    rf"\b(?:one|any|each|either) of (those|your) (?:selected )?({_KEYWORDS})(unit|model)s\b": (
        _one_of_those
    ),
    r"\bone (model|unit) (?:from your army )?with this ability can use it\b": (
        r"this \1 can use this ability"
    ),
    r"\b(armour penetration|ballistic skill|weapon skill) of\b": r"\1 characteristic of",
    r"\bincrease (?=the [\w ,]{3,40} characteristic)": "improve ",
    r"\breduce (?=the [\w ,]{3,40} characteristic)": "worsen ",
    r"\byou change\b": "change",
    r"\bre-roll (hit|wound) and (wound|damage) (rolls(?: of 1)?)": r"re-roll \1 \3 and \2 \3",
    r"(?m)^each time ([^,.]{5,60}) makes (a ranged attack[^,.]{0,90}),? or makes "
    r"(a melee attack[^,.]{0,90}), ([^.]{5,160})(?=\.?$)": (
        r"Each time \1 makes \2, \4. Each time \1 makes \3, \4"
    ),
    r"\byour selected (?!units)": "your ",
    r"\bD6 for every (?=enemy unit)": "D6 for each ",
    r"\bsuffers one mortal": "suffers 1 mortal",
    r"(?m)^(■ )?\(((?:once|twice) per[^()]{0,40})\) ": r"\1\2, ",
    r"\bthe (\w+ characteristic)s? of (?:all of )?([^,.]{3,60}?) (?:is|are) halved": (
        r"halve the \1 of \2"
    ),
    r"\ba hit is scored on an unmodified hit roll\b": "hits are scored on unmodified hit rolls",
    r"\bdeclares a charge (?:that|which) ": "declares a charge, if that charge ",
    r"\beach time you make a charge roll for ([^,.]{2,60}),([^.]{0,120}) the result\b": (
        r"each time \1 declares a charge,\2 the Charge roll"
    ),
    r"\bwhile leading (an? [^,]{0,40}unit), it\b": r"while this model is leading \1, this model",
    rf"\b((?:your|this|that) unit)'s ({_KEYWORDS}models)' ((?:melee |ranged )?attacks)": (
        r"\3 made by \2 in \1"
    ),
    # Weapons in a list.
    r"(?<=[a-z]s), (?=(?:[\w-]+ ){0,3}[\w-]+s(?:,| and) [\w ,-]{0,150}?(?:equipped by|weapons "
    r"that))(?!and |add |improve |melee |ranged |the )": " or ",
    # "This, or that if so" is two sentences.
    r"\b((add|subtract) \d ((?:to|from) [^,.]{5,120})), or \2 (\d)(?: instead)? if "
    r"([^,.]{5,120})": (r"\1. If \5, \2 \4 \3 instead"),
    rf", or,? (if [^,.]{{5,120}}, {_CHANGES}[^.]{{5,160}} instead)": r". \1",
    rf", or,? ({_CHANGES}[^,.]{{5,120}}?)(?: instead)? (if [^,.]{{5,120}}?)(?: instead)?(?=\.|$)": (
        r". \2, \1 instead"
    ),
    # A rule that hands out an ability says who has it, and then reads as that ability.
    rf" (?:ha(?:s|ve)|gains?) the following (?:the )?ability:\s(?!{_LABEL})(?:■ )?": (
        " have this ability.\n"
    ),
    rf" (?:ha(?:s|ve)|gains?) the following (?:the )?abilit(?:y|ies):((?:\s{_LABEL}.*)+)": (
        _without_labels
    ),
    r"(?:is|are) active(?: for your army,?)? and (?:its|their) effects apply to (?:all )?"
    r"([^.]{5,160})": r"is active. \1 have this ability",
}
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), standard)
    for pattern, standard in (dict.fromkeys(_ASIDES, "") | FORMULAS | _WORDINGS).items()
]


def reworded(lines: list[str]) -> list[str]:
    text = "\n".join(lines)
    for pattern, standard in _REWRITES:
        text = pattern.sub(standard, text)
    return [line for line in map(str.strip, text.replace(" ,", ",").split("\n")) if line]
