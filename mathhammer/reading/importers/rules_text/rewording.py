"""Puts the many ways of saying one thing into the one way that the grammar knows."""

import re
from difflib import get_close_matches
from itertools import chain

from mathhammer.reading.importers.rules_text.cleaning import COUNTS
from mathhammer.reading.importers.rules_text.formulas import FORMULAS, Rewrite

_KEYWORDS = r"(?-i:(?:[A-Z][\w'/-]*,? (?:and |or |of |the )*){0,10}?)"
_LABEL = (
    r"(?:■ )?'?(?!If |Each |While |When |Until )(?:[\w'!-]+ ){0,5}[\w'!-]+(?: \([\w ,]{3,40}\))?: "
)
_TERMS = ("characteristic", "equipped", "invulnerable", "penetration", "strength", "unmodified")
_CHANGES = r"(?:you can )?(?:add|subtract|improve|worsen|re-roll)\b"

# What changes no attack, and would only be in the way.
_ASIDES = (
    r"&x20;",
    r" ?\[see [^][]{0,60}\]",
    r"this unit does not have the fights first ability, but instead, ",
    r"(?m)^(?:restrictions?: your army .*|this detachment has the [\w -]+ tag.*)$",
    r"if your army faction is [^,]{3,40}, ",
    r" \((?:but the effects|e\.g\.|i\.e\.|we recommend|in addition to|even (?:if|though)|this "
    r"does not|note|including (?:units|models) that are embarked)[^()]{0,200}\)",
    r' \(or within \d+" [^()]{0,80}\)',
    r"(?:in the declare battle formations step|at the start of the battle), "
    r"(?=select one [^.]{0,70}weapon)",
    r"(?<= unit),(?= (?:have|can) )",
    r"(?m)^lore$",
    r"(?<=have )both (?=(?:the )?\[)",
    r"you can (?=add \d|subtract \d)",
    r"(?<=must )immediately ",
    r"your opponent must (?=subtract \d from the (?:hit|wound))",
    r"\b(?:both )?(?:ranged and melee|melee and ranged) (?=weapons|attacks)",
    r"\b(?:is healed|activates its reanimation protocols) and (?=re|heal)",
    r",(?= instead\.)",
    r"\. if you are using fast dice rolling[^.]{0,100}",
    r"(?<=\n)while this [\w ]{3,20} is active, ",
    r"(?<=modifiers to):? the following(?=:)",
    r"(?:,|(?<=to)) as follows(?=:)",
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


def _respelt(match: re.Match[str]) -> str:
    word = match[0].lower()
    near = get_close_matches(word.removesuffix("s"), _TERMS, 1, 0.9)
    is_a_slip = near and near[0] not in word
    return (
        near[0] + "s" * (word.endswith("s") and not near[0].endswith("s"))
        if is_a_slip
        else match[0]
    )


def _as_keywords(match: re.Match[str]) -> str:
    return re.sub(r"■ ([A-Z][A-Z' -]{2,40})\.", r"■ [gains keyword \1].", match[0])


# The formulas expect these.
_SPELLINGS: dict[str, Rewrite] = {
    r"\b[cpeistu][a-z]{6,15}\b": _respelt,
    r"\bwhilst\b": "while",
    r"\broll or 1\b": "roll of 1",
    r"\broll a D6\b": "roll one D6",
    r"\broll ([2-9])D6(?=[:.,] (?:■ )?for each)": lambda found: (
        f"roll {COUNTS[int(found[1]) - 1]} D6"
    ),
    r"\(excluding pistols\)": "(excluding pistol weapons)",
    r"\b(the bearer|this model),? and (?:models in )?(?:its unit|any unit it is "
    r"leading),?": r"\1's unit",
    r"\byour (?-i:[A-Z ]{3,40}) unit and your (?-i:[A-Z ]{3,40}) unit\b": "your units",
    r"\bthis (fortification|transport|vehicle|walker|psyker|character|monster)\b(?! "
    r"(?:unit|model))": ("this model"),
    r"\bmodels? from (?=(?:your|this|that) unit)": "model in ",
    r"\bsuch (?:an? )?(unit|model)s?\b": r"that \1",
    rf"\b(?:one|any|each|either) of (those|your) (?:selected )?({_KEYWORDS})(unit|model)s\b": (
        _one_of_those
    ),
    r"\byour selected (?!units)": "your ",
    r" \((if [^()]{5,200} instead)\)(?=\.|$)": r". \1",
    r" \((or [^()]{5,160}\b(?:if|while|against)\b[^()]{3,120})\)(?=\.|$)": r", \1",
    r"(?<=are returned|.is returned)(?= instead)": " to that unit",
}
_WORDINGS: dict[str, Rewrite] = {
    r"have:(?:\n■ .*)+": _as_keywords,
    r"\[ignores? covers?\]": "[IGNORES COVER]",
    r"modifiers to:[^.\n]{5,300}": lambda found: found[0].replace(";", ","),
    r"you can: [^.\n]{5,300}": lambda found: re.sub("[:;] ", " and you can ", found[0])[12:],
    r"(?<=range of )(?:the bearer|this model|(?:this|your) unit)(?= suffers)": "it",
    r"(?<=[,.] )for each ([^,.:]{0,60}\bunit\b[^,.:]{0,90}), "
    r"(?=that |it )": r"when you pick one \1, ",
    r"(?m)(?:^|(?<=\. ))([^.\n]{0,120}\bby )(the bearer|this model) and ((?-i:[A-Z ]{3,40}) "
    r"models in "
    r"[\w' ]{4,14} unit)([^.\n]{2,120})": r"\1\2\4. \1\3\4",
    r"\bon a (\d) (\d),": r"on a \1-\2,",
    r"\b(that (?:\w+ ){0,2}(?:model|unit))s (?=melee|ranged|deadly|weapons)": r"\1's ",
    r"\bthe (\w+ characteristics? of [^,.]{3,90}?) is (\d\d?)\b": r"change the \1 to \2",
    r"\(excluding attacks made [\w ]{2,30} firing deck\)": "(excluding borrowed weapons)",
    r"(?:if|while) (?:either or both|all|any|one or more|both) of the following (?:are|is) true:"
    r"(?:\n■ .*)+": "while its conditions are met.",
    r"\b(?:all )?other (models in [\w' ]{5,20}unit) as well": r"\1 instead",
    r"\bselect one [\w ]{0,40}model in (\w+ unit)[:.;] that model (?=has \[regain)": (
        r"one model in \1 "
    ),
    r"(?<!if )(?<!while )\bevery (?=model in [\w' ]{4,16}unit ha)": "each ",
    r"\bsuch an attack\b(?= is made)": "that attack",
    r"\bone (model|unit) (?:from your army )?with this ability can use it\b": (
        r"this \1 can use this ability"
    ),
    r"\b(armour penetration|ballistic skill|weapon skill) of\b": r"\1 characteristic of",
    r"\bincrease (?=the [\w ,]{3,40} characteristic)": "improve ",
    r"\breduce (?=the [\w ,]{3,40} characteristic)": "worsen ",
    r"\byou change\b": "change",
    r"\bre-roll (?:the )?(hit|wound) and (wound|damage) (rolls(?: of 1)?)": (
        r"re-roll \1 \3 and \2 \3"
    ),
    # A verb, or what it changes, may be left to be understood.
    r"\b(add \d to the \w+)(?= and (?:add )?\d to the \w+ char)": r"\1 characteristic",
    r"\b((add|subtract) \d\d?\"? [^,.]{5,90}?,? and )(?=\d\d?\"? (?:to|from) )": r"\1\2 ",
    r"\b((improve|worsen) the [^,.]{5,120} by \d,? and )(?=the [\w ]{5,60} by \d)": r"\1\2 ",
    r"\b((add|subtract) \d ((?:to|from) [^.]{5,120}?)\. (?:if|while) [^.]{5,120}, \2 \d)"
    r"(?: (?:to|from) th(?:at|ose) (?:characteristic|roll)s?)?(?= instead)": r"\1 \3",
    r"(?<=invulnerable save), or (?=a [2-6]\+ invulnerable save against [\w ]{5,30}(?:\.|$))": (
        " and "
    ),
    r"(?m)^each time ([^,.]{5,60}) makes (a ranged attack[^,.]{0,90}),? or makes "
    r"(a melee attack[^,.]{0,90}), ([^.]{5,160})(?=\.?$)": (
        r"Each time \1 makes \2, \4. Each time \1 makes \3, \4"
    ),
    r"\bD6 for every (?=enemy unit)": "D6 for each ",
    r"\bsuffers one mortal": "suffers 1 mortal",
    r"(?m)(^(?:■ )?|\. )\(((?:once|twice) per[^()]{0,40})\) ": r"\1\2, ",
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
    rf",? or ((?:spend|discard) [^,.]{{3,40}}) and ({_CHANGES}[^.]{{5,200}} instead)": (
        r". If you \1, \2"
    ),
    r"(?:apply one of the following([^.:]{0,40}):\n■ )(if [^,.]{5,160}, [^.]{5,160})\.\n■ "
    r"otherwise, (?!if)([^.]{5,160})": r"\3. \2 instead",
    r"(?m)(^|\. )(if [^,.]{5,160}, [^.]{5,160})[.;] otherwise, (?!if)([^.]{5,160})": (
        r"\1\3. \2 instead"
    ),
    r"(?m)^■ or: (if [^,.]{5,120}), ([^.]{3,120})": r"■ \2 instead \1",
    # A rule that hands out an ability says who has it, and then reads as that ability.
    r" ha(?:s|ve):\n(?=■ (?:when )?this (?:unit|model))": " have this ability.\n",
    rf" (?:ha(?:s|ve)|gains?) the following (?:the )?abilit(?:y|ies):\s(?!{_LABEL}|(?:■ )?\[)": (
        " have this ability.\n"
    ),
    rf" (?:ha(?:s|ve)|gains?) the following (?:the )?abilit(?:y|ies):((?:\s{_LABEL}.*)+)": (
        _without_labels
    ),
}
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), standard)
    for pattern, standard in chain(
        dict.fromkeys(_ASIDES, "").items(), _SPELLINGS.items(), FORMULAS.items(), _WORDINGS.items()
    )
]


def reworded(lines: list[str]) -> list[str]:
    text = "\n".join(lines)
    for pattern, standard in _REWRITES:
        text = pattern.sub(standard, text)
    return [line for line in map(str.strip, text.replace(" ,", ",").split("\n")) if line]
