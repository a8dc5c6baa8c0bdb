"""The game's set formulas, each restated as a grant of one of our phrases in brackets.

A formula may span several sentences, but it varies only in whom it names and in its figures. The
grammar then reads who has the phrase, and when.
"""

import re
from collections.abc import Callable

from mathhammer.reading.importers.rules_text.relevance import KEYWORD_GRANT, is_a_reward

Rewrite = str | Callable[[re.Match[str]], str]

_WHO = r"(?P<who>[^,.:;]{2,90}?)"
_X = r"(?P<x>\d?D[36](?:\+\d)?|\d\d?|one|two|three)"
_ROLL = r"(?:(?:an?|one|the) )?(?:(?:hit|wound|damage|save)(?: roll)?|saving throw)"
_ROLLS = rf"(?P<rolls>{_ROLL}(?:(?:,|,? or) (?:you can re-roll )?{_ROLL}){{0,3}})"
_SIX = r"(?:to|as) an unmodified (?:roll of )?6(?: instead)?"
_OURS = r"(?P<who>your (?:unit|model)|this (?:unit|model)|the bearer(?:'s unit)?|that unit|it)"
_NUMBERS = {"one": "1", "two": "2", "three": "3"}
_ONE_OF = {
    "hit": "hit",
    "wound": "wound",
    "damage": "damage",
    "hit wound": "hit or wound",
    "damage hit wound": "roll",
}


def _fights_on(match: re.Match[str]) -> str:
    """The better of two rolls wins, so a bonus is a second grant."""
    if not match["roll"]:
        return f"{match['who']} has [fight on death]"
    roll, word = int(match["roll"]), "if"
    if match["verb"] == "subtracting ":
        roll, word = roll + int(match["by"]), "unless"
    said = f"{match['who']} has [fight on death {roll}+]"
    if match["case"]:
        better = f" {roll - int(match['by'])}+" if roll - int(match["by"]) > 1 else ""
        case = re.sub(r"^it(?= is .* model$)", "that model", match["case"])
        said += f" and, {word} {case}, {match['who']} has [fight on death{better}]"
    return said


def _gets_back_up(match: re.Match[str]) -> str:
    who = match["who"].replace("a model with this ability", "this model")
    who = re.sub(r"^(this unit)'s (.+)", r"each \2 in \1", who)
    wounds = f" and [gets back up with {match['x']} wounds]" * bool(match["x"])
    return f"{who} has [gets back up on {match['roll']}+]{wounds}"


def _restores(phrase: str) -> Rewrite:
    def restated(match: re.Match[str]) -> str:
        if is_a_reward(match.string[: match.end()]):
            return match[0]
        who, amount = match.groupdict().get("who", ""), _NUMBERS.get(match["x"].lower(), match["x"])
        return f"{who} has [{phrase.format(amount)}: if used]"

    return restated


def _one_of(shape: str) -> Rewrite:
    """A save is rolled on the other side of an attack, so it has a phrase of its own."""

    def restated(match: re.Match[str]) -> str:
        rolls = match["rolls"].lower()
        kinds = " ".join(sorted(set(re.findall("hit|wound|damage", rolls))))
        if kinds and kinds not in _ONE_OF:
            return match[0]
        names = ([_ONE_OF[kinds]] if kinds else []) + ["save"] * ("sav" in rolls)
        phrases = " and ".join(f"[{shape.format(name)}: if used]" for name in names)
        return f"{match.groupdict().get('case') or ''}{match['who']} has {phrases}"

    return restated


def _gains(match: re.Match[str]) -> str:
    words = re.split(r",? and |, ", match["words"].lower())
    return f"{match['who']} has " + " and ".join(f"[gains keyword {word}]" for word in words)


def _only_on(match: re.Match[str]) -> str:
    verb = "hit" if match["roll"].lower() == "hit" else "wounded"
    return f"that attack has [only {verb} on {int(match['last']) + 1}+]"


FORMULAS: dict[str, Rewrite] = {
    rf"(?:each time|when|if) {_WHO} is destroyed(?: by a melee attack)?(?:,| and)"
    rf"(?: if)? [\w ]{{2,20}}"
    r" has not (?:fought|been selected to fight) this phase, (?:roll one D6(?:,? (?P<verb>adding |"
    r"subtracting |with \+)(?P<by>\d)(?: \w+ (?:the|that) (?:result|roll))? if "
    r"(?P<case>[^.:]{5,120}))?[.:,]"
    r"\s(?:■ )?on an? (?P<roll>[2-6])\+, )?do not remove [^.;]{2,50}[.;] (?:[\w ]{2,25} can fight "
    r"after|(?:after|when) \w+ unit has fought)[^.]{5,200} removed from (?:play|the battlefield)": (
        _fights_on
    ),
    rf"the first time {_WHO} is destroyed[\w ,.]{{0,120}}?roll one D6[\w ]{{0,30}}[.:] on an? "
    rf"(?P<roll>[2-6])\+, set [\w ]{{2,20}} back up [^.]{{0,200}}with (?:{_X} wounds?|its full "
    r"wounds) remaining(?=\.|$)(?:\. (?:each|this) model can only be set up in this way once"
    r" per battle)?": _gets_back_up,
    rf" (?:regains?|recovers?|can regain) (?:up to )?{_X} lost wounds?": _restores(
        "regain {} wounds"
    ),
    rf"(?P<who>\bmodel(?: in [\w' ]{{2,40}})?) heals (?:up to )?{_X} wounds?": _restores(
        "regain {} wounds"
    ),
    rf" (?:heals|reanimates) (?:up to )?{_X} wounds?": _restores("heal {} wounds"),
    rf"(?:you can )?return (?:up to )?{_X} (?:of its )?destroyed [\w' -]{{2,40}}?"
    r"(?: \(excluding character[\w ]{0,30}\))? to (?P<who>[\w' -]{2,50}? unit)"
    r"(?: \(excluding character models\))?(?:,? with (?:its|their) full wounds remaining)?"
    r"(?=[.,]|$| instead)": _restores("revive {} models"),
    rf"(?:up to )?{_X} destroyed [\w' -]{{2,40}}?(?: \(excluding character[\w ]{{0,30}}\))? "
    rf"(?:is|are|"
    r"can be) returned to (?P<who>[\w' -]{2,50}? unit)(?:,? with (?:its|their) full wounds "
    r"remaining)?(?=[.,]|$| instead)": _restores("revive {} models"),
    # What is restored in every Command phase needs no switch.
    r"(?:in|at the (?:start|end) of) your command phase, (?:if [\w' ]{2,20} (?:is below its "
    r"starting strength|is on the battlefield|is not destroyed), )?((?:if [\w ]{2,12} is leading a "
    r"unit, )?[\w' ]{2,40} has \[(?:regain|heal|revive) [^:]{5,15}): if used\](?=\.|$)": r"\1]",
    r"(?:can only be (?:selected as the target of|targeted by) (?:a )?ranged attacks? if|cannot be "
    r"(?:targeted by|selected as the target of) (?:a )?ranged attacks? unless) the attack(?:er|ing "
    r"model|ing unit) is within (\d+)\"(?! of)": r"has [lone operative \1]",
    r"(?<=\]),? or, if your unit has the lone operative ability, if the attacking model is within "
    r"(\d+)\"": r" and, if it is alone, your unit has [lone operative \1]",
    rf"(?:just )?after (?:(?:making|you make) )?{_ROLLS},?(?: is made| made)? for {_WHO}, "
    rf"(?P<case>if "
    r"[^,.]{5,60}, )?(?:[\w ]{2,12} can use this \w+\. if it does, )?(?:you can )?(?:change|treat) "
    rf"(?:the result(?: of that roll)?|that roll) {_SIX}": _one_of("change one {} to 6"),
    rf"(?:you can )?(?:spend [\w ]{{2,20}} to )?change (?:the result of )?{_ROLLS} made for {_WHO} "
    rf"{_SIX}": _one_of("change one {} to 6"),
    rf"you can re-roll (?=one [\w ]{{3,12}}(?:,| or)|one sav){_ROLLS} made for {_WHO}(?=[.,]|$)": (
        _one_of("reroll one {}")
    ),
    rf"(?:once per (?:turn|phase), )?the first time a saving throw is failed for {_WHO}, change "
    r"the damage characteristic of that attack to 0": (
        r"\g<who> has [first failed save does 0 damage]"
    ),
    r"(?:when|after) (?:an attack (?:is|has been) allocated to|a saving throw is failed for|you "
    rf"make a saving throw for) {_WHO}(?: and the saving throw is failed)?, (if [^,.]{{5,60}}, )?"
    r"(?:you (?:can )?)?change the damage characteristic(?: of that attack)? to 0": (
        r"\2\g<who> has [one attack does 0 damage: if used]"
    ),
    r"(?<=EFFECT: )change the damage characteristic of that attack to 0": (
        "your unit has [one attack does 0 damage]"
    ),
    r"has a ([2-6])\+ invulnerable save(?:\.|,? but|,? and) [^.]{0,80}(?:cannot|never) "
    r"(?:be )?re-roll"
    r"[^.]{0,80}?(?:\.|,? and) the first time [^.]{0,90}\bfail[^.]{0,110}"
    r"(?:no (?:longer has an )?|loses (?:its|that|this) )invulnerable save": (
        r"has [invulnerable \1+ until failed]"
    ),
    r"(?:is|are) (?:also |still )?eligible to (?:either )?(?:declare a charge (?:and|or) )?shoot"
    r"(?:(?:,| and| or| and/or) (?:to )?[\w ]{5,25}?)"
    r"{0,2} in a turn in which (?:it|they) (?:fell back or )?advanced(?: or fell back)?": (
        "has [assault: ranged]"
    ),
    rf"when {_WHO} is selected to make an? (?:fall-back/)?advance(?:/fall-back)? move, that [\w/-]*"
    r" ?move does not prevent \w+ unit from being eligible to shoot[^.]{0,50}": (
        r"\g<who> has [assault: ranged]"
    ),
    r"(WHEN: [^\n]{0,200} advance\b[^\n]{0,80}\n[^\n]{0,300}\nEFFECT: )that [\w/-]* ?move does not "
    r"prevent your unit from being eligible to shoot[^.]{0,50}": (
        r"\1your unit has [assault: ranged]"
    ),
    KEYWORD_GRANT: _gains,
    r"\b(?:it|(?:your|this|the bearer's) unit) must (?:first )?take a leadership "
    r"test[\w ]{0,60}[.:;] if (?:that "
    rf"test is )?failed, {_OURS} suffers {_X} mortal wounds?(?: before [\w ]{{5,60}})?(?=\.|$)": (
        r"\g<who> has [suffers \g<x> mortal wounds on a failed test: if used]"
    ),
    r"after [\w' ]{2,20} has (?:shot|fought|attacked|resolved (?:all of )?its attacks|finished "
    rf"making its attacks), {_OURS} suffers {_X} mortal wounds?(?=\.|$)": (
        r"\g<who> has [suffers \g<x> mortal wounds afterwards: if used]"
    ),
    rf"(?:(?<=EFFECT: )|(?<=it does, )|(?<=you do, ))(?!that){_OURS} suffers {_X} mortal wounds?"
    r"(?=[.,]| and|$)": r"\g<who> has [suffers \g<x> mortal wounds: if used]",
    rf"each time an enemy unit (?:selects|declares a charge and) {_WHO} (?:as (?:a"
    rf"|the) target of a|"
    r"is one of the targets of that) charge, subtract (\d) from the charge roll(?=\.|$)": (
        r"\g<who> has [-\2 to be charged]"
    ),
    rf"each time a saving throw is made for {_WHO}, (?:you can )?re-roll a saving throw of 1": (
        r"\g<who> has [reroll saves of 1]"
    ),
    r"each time you roll (?:one or more dice )?to determine the number of attacks made (?:with|by) "
    rf"an? ([\w ]{{0,20}}weapon) equipped by {_WHO}, you can re-roll (?:the result|that roll)": (
        r"\1s equipped by \g<who> have [reroll attacks]"
    ),
    r"(?:scores a|, (?:on a|if that attack scores a)) critical (hit|wound), (?:the target(?: unit| "
    rf"of that attack)?|that (?:enemy )?unit) suffers {_X} mortal wounds? in addition to (?:any|"
    r"its) normal damage": r", that attack has [mortal wounds on critical \1 \g<x>]",
    r"an unmodified (?P<roll>hit|wound) roll of 1-(?P<last>[2-5]) (?:always )?fails(?:, "
    r"irrespective of [^.]{5,120})?": _only_on,
    r"(?:no invulnerable saving throws? can|invulnerable saving throws cannot) be made against "
    r"that attack": "that attack has [ignores invulnerable]",
    rf"each time an attack targets {_WHO}(?:, if it| that) contains models with different "
    rf"toughness "
    r"characteristics, [\w ,]{0,70}use the toughness characteristic of the "
    r"majority[^.]{0,200}\. if "
    r"two or more [^.]{0,70}use the highest [\w ]{0,30}": r"\g<who> has [commonest toughness]",
    rf"improve the save characteristic of {_WHO} by (\d) \((?:to a maximum of"
    rf"|this cannot improve a "
    r"model's save to better than) 3\+\)": r"\g<who> has [+\2 save up to 3+]",
}
