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
_ROLL = (
    r"(?:(?:an?|one|the) )?(?:(?:hit|wound|damage|save|advance|charge)(?: roll)?|saving throw"
    r"|(?:hazardous|battle-shock|leadership) test)"
)
_ROLLS = rf"(?P<rolls>{_ROLL}(?:(?:,|,? or) (?:you can re-roll )?{_ROLL}){{0,7}})"
_SIX = r"(?:to|as) an? (?:unmodified )?(?:roll of )?6(?: instead)?"
_OURS = (
    r"(?P<who>(?:your|this|this model's|the bearer's|that) (?-i:[A-Z]+ ){0,4}unit|this model|the "
    r"bearer|it)"
)
_TO_0 = r"(?:you (?:can )?)?change the damage characteristic(?: of that attack)? to 0"
_NO_CHARACTERS = r"(?: \(excluding character[\w ]{0,30}\))?"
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

    def grant(roll: int) -> str:
        deeds = re.findall("shoot|fight", match["deeds"] or "fight")
        phrases = (f"[{deed} on death{f' {roll}+' * (roll > 1)}]" for deed in deeds)
        return f"{match['who']} has {' and '.join(phrases)}"

    roll, word = int(match["roll"] or 1), "if"
    if match["verb"] == "subtracting ":
        roll, word = roll + int(match["by"]), "unless"
    said = (match["also"] or "") + grant(roll)
    if match["case"]:
        case = re.sub(r"^it(?= is .* model$)", "that model", match["case"])
        said += f" and, {word} {case}, {grant(roll - int(match['by']))}"
    return said


def _gets_back_up(match: re.Match[str]) -> str:
    said = match.groupdict()
    who = said.get("who", "your model").replace("a model with this ability", "this model")
    who = re.sub(r"^(this unit)'s (.+)", r"each \2 in \1", who)
    roll = f" on {said['roll']}+" if said.get("roll") else " on a passed test" * ("roll" in said)
    wounds = f" and [gets back up with {match['x']} wounds]" * bool(match["x"])
    return f"{who} has [gets back up{roll}]{wounds}"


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
        if kinds not in _ONE_OF and (kinds or "sav" not in rolls):
            return match[0]
        names = ([_ONE_OF[kinds]] if kinds else []) + ["save"] * ("sav" in rolls)
        if "reroll" in shape and "charge" not in rolls:  # which "reroll one roll" takes in
            names = [name.replace("roll", "hit or wound or damage") for name in names]
        phrases = " and ".join(f"[{shape.format(name)}: if used]" for name in names)
        return f"{match.groupdict().get('case') or ''}{match['who']} has {phrases}"

    return restated


def _gains(match: re.Match[str]) -> str:
    words = re.split(r",? and |, ", (match["words"] or match["bare"]).lower())
    return f"{match['who']} has " + " and ".join(f"[gains keyword {word}]" for word in words)


def _for_each_kill(match: re.Match[str]) -> str:
    roll = f" on {match['roll']}" if match["roll"] else ""
    most = f" up to {match['most']}" if match["most"] else ""
    kind = f": {match['kind']}" if match["kind"] else ""
    return f"{match['who']} has [regain {match['x']} wounds{roll} for each kill{most}{kind}]"


def _only_on(match: re.Match[str]) -> str:
    verb = "hit" if match["roll"].lower() == "hit" else "wounded"
    return f"that attack has [only {verb} on {int(match['last']) + 1}+]"


_STRIKES_LAST = (
    r"do not remove [^.;]{2,50}[.;] (?:[\w ]{2,25} can (?P<deeds>shoot or fight|shoot|fight) after"
    r"|(?:after|when) \w+ unit has fought(?=[^.]{5,200} removed from))[^.]{5,250}"
)
_FIGHTS_ON = (
    rf"(?:each time|when|if) {_WHO} is destroyed(?: by a melee attack| as a result of that attack)?"
    r"(?:,| and)(?: (?:if )?[\w ]{2,20} has not (?:(?:shot or )?fought|been selected to "
    r"fight) this "
    r"phase,)? (?P<also>if [^,.]{5,90}, )?(?:roll one D6(?:,? (?P<verb>adding |subtracting "
    r"|with \+)"
    r"(?P<by>\d)(?: \w+ (?:the|that) (?:result|roll))? if (?P<case>[^.:;]{5,120}))?"
    rf"[.:,;]\s(?:■ )?on an? (?P<roll>[2-6])\+, )?{_STRIKES_LAST}"
)
_SET_BACK_UP = (
    r"set (?:up [\w ]{2,20}|[\w ]{2,20} back up) [^.]{0,200}"
    r"(?:with|\. th\w+ model is not part of an attached unit[^.]{0,60}\. th\w+ model has) "
    rf"(?:{_X} wounds?|its full wounds) remaining(?: \(up to [^()]*\))?(?=\.|$)"
)
_GETS_BACK_UP = (
    rf"(?:the first time|\(once per battle[\w ,]{{0,20}}\) when"
    rf"|at the end of a phase in which) {_WHO} is destroyed"
    r"[\w ,.]{0,120}?(?:roll one D6[\w ]{0,30}[.:]\s(?:■ )?on an? (?P<roll>[2-6])\+"
    r"|take a leadership test[\w ]{0,60}\. if that test is passed), "
    rf"{_SET_BACK_UP}"
    r"(?:\. (?:each|this) model can only be set up in this way once per battle)?"
)
_THE_FALLEN = rf"(?:up to )?{_X} (?:of its )?destroyed [\w' -]{{2,50}}?{_NO_CHARACTERS}"
_TO_THEIR_UNIT = (
    rf"to (?P<who>[\w' -]{{2,50}}? unit|it){_NO_CHARACTERS}"
    r"(?:,? with (?:its|their) full wounds remaining)?(?=[.,]|$| instead| and | or )"
)
_EVERY_COMMAND_PHASE = (
    r"(?:in|at the (?:start|end) of) your command phase, "
    r"(?:if [\w' ]{2,20} is (?:below its starting strength|on the battlefield|not destroyed), )?"
    r"((?:if [\w ]{2,12} is leading a unit, )?[\w' ]{2,40} has \[(?:regain|heal|revive) [^:]{5,15})"
    r": if used\](?=\.|$)"
)
_ONLY_FROM_NEAR = (
    r"(?:can only be (?:selected as the target of|targeted by) (?:an? )?(?:ranged )?attacks? if"
    r"|cannot be (?:targeted by|selected as the target of) (?:a )?ranged attacks? unless) "
    r'the attack(?:er|ing model|ing unit) is within (\d+)"(?: of (?:it|th\w+ unit|your '
    r"unit))?(?! of)"
)
_NEARER_IF_ALONE = (
    r"(?<=\]),? or, if your unit has the lone operative ability, "
    r'if the attacking model is within (\d+)"'
)
_SIX_AFTERWARDS = (
    rf"(?:just )?after (?:(?:making|you make) )?{_ROLLS},?(?: is made| made)? for {_WHO}, "
    r"(?P<case>if [^,.]{5,60}, )?(?:[\w ]{2,12} can use this \w+\. if it does, )?"
    rf"(?:you can )?(?:change|treat) (?:the result(?: of that roll)?|that roll) {_SIX}"
)
_SIX_AT_WILL = (
    r"(?:you can )?(?:spend [\w ]{2,20} to )?change (?:the result of )?"
    rf"{_ROLLS} made for {_WHO} {_SIX}"
)
_ONE_REROLL = (
    rf"you can re-roll (?=one [\w ]{{3,12}}(?:,| or)|one sav){_ROLLS} made for {_WHO}(?=[.,]|$)"
)
_REROLL_AFTERWARDS = (
    rf"(?:you can spend [\w ]{{2,20}} )?(?:just )?after (?:(?:making|you make) )?{_ROLLS}"
    rf"(?: is made| made)? for {_WHO}(?:, you can| to) re-roll (?:the result|that roll"
    rf"|it)[^.]{{0,40}}"
)
_FIRST_FAILED = (
    rf"(?:once per (?:turn|phase), )?the first time a saving throw is failed for {_WHO}, {_TO_0}"
)
_ONE_FAILED = (
    r"(?:when|after) (?:a saving throw is failed for|you make a saving throw for"
    r"|an attack is allocated to(?=[^,.]{2,60} and the saving throw is failed)) "
    rf"{_WHO}(?: and the saving throw is failed)?, {_TO_0}"
)
_ONE_ALLOCATED = (
    rf"(?:when|after) an attack (?:is|has been) allocated to {_WHO}, (if [^,.]{{5,60}}, )?{_TO_0}"
)
_UNTIL_FAILED = (
    r"has a ([2-6])\+ invulnerable save(?:\.|,? but|,? and) [^.]{0,80}(?:cannot|never) (?:be )?"
    r"re-roll[^.]{0,80}?(?:\.|,? and) the first time [^.]{0,90}\bfail[^.]{0,110}"
    r"(?:no (?:longer has an )?|loses (?:its|that|this) )invulnerable save"
)
_SHOOTS_AFTER_ADVANCE = (
    r"(?:is|are) (?:also |still )?eligible to (?:either )?(?:declare a charge (?:and|or) )?shoot"
    r"(?:(?:,| and| or| and/or) (?:to )?[\w ]{5,25}?){0,2} "
    r"in a turn in which (?:it|they) (?:fell back or )?advanced(?: or fell back)?"
)
_NO_BAR = (
    r"that [\w/-]{0,20} ?move does not prevent \w+ unit from being eligible to shoot[^.]{0,50}"
)
_ADVANCING = rf"when {_WHO} is selected to make an? (?:fall-back/)?advance(?:/fall-back)? move, "
_USED_ON_ADVANCING = r"(WHEN: [^\n]{0,200} advance\b[^\n]{0,80}\n[^\n]{0,300}\nEFFECT: )"
_SUFFERS = rf"{_OURS} suffers {_X} mortal wounds?"
_TESTS_FIRST = (
    r"\b(?:it|(?:your|this|the bearer's) unit|each one that does) must (?:first )?take a "
    r"leadership test[\w ]{0,60}"
    rf"[.:;] if (?:that test is )?failed, {_SUFFERS}(?: before [\w ]{{5,60}})?(?=\.|$)"
)
_PAYS_AFTERWARDS = (
    r"(?:(?<=[.\n] )then|(?<=\n)then|at the end of the phase|after resolving those attacks|after "
    r"[\w' ]{2,20} has "
    r"(?:shot|fought|attacked|resolved (?:all of )?its attacks|finished making its attacks)), "
    rf"{_SUFFERS}(?=\.|$)"
)
_PAYS_FIRST = rf"(?:(?<=EFFECT: )|(?<=it does, )|(?<=you do, ))(?!that){_SUFFERS}(?=[.,]| and|$)"
_HARD_TO_CHARGE = (
    rf"each time an enemy unit (?:selects|declares a charge and) {_WHO} "
    r"(?:as (?:a|the) target of a|is one of the targets of that) charge, "
    r"subtract (\d) from the charge roll(?=\.|$)"
)
_SAVES_OF_1 = (
    rf"each time an? (?P<kind>invulnerable )?saving throw is made for {_WHO}, (?:you can )?re-roll "
    r"a saving throw of 1"
)
_ANOTHER_AMOUNT = (
    r"(?P<lead>(?:(?<=[.:,] )|^)[\w' ]{0,50}\b(?:regains|recovers|heals|reanimates|return) )"
    r"(?P<first>(?:up to )?[\w+]{1,5})(?P<rest> (?:lost |destroyed )?(?:wound"
    r"|model)[^,.]{0,60}?),? "
    r"\(?or (?P<second>(?:up to )?[\w+]{1,5}) (?:lost |destroyed )?(?:wound|model)s?(?: instead)?"
    r"(?: \(excluding [^()]*\))? (?P<case>if [^,.()]{5,90}?)(?: instead)?\)?"
    r"(?:, with their full wounds remaining)?(?=\.|$)"
)
_KILL = r"if one or more (?:enemy )?models (?:are|were) destroyed as \w+ result of those attacks"
_REGAINS = rf"regains (?:up to )?{_X} (?:lost )?wounds?"
_AFTER_A_KILL = rf"{_KILL}, {_OURS} {_REGAINS}(?=\.?$)"
_FOR_EACH_KILL = (
    rf"each time {_OURS} (?:makes an attack that )?destroys an enemy model"
    r"(?: with a (?P<kind>melee|ranged) attack)?, (?:roll one D6[.:] on an? (?P<roll>[2-6]\+), )?"
    rf"(?:(?P=who)|it|your unit) {_REGAINS}(?: after all of its attacks have been resolved)?"
    r"(?: \(to a maximum of (?P<most>\d) wounds\))?(?=\.|$)"
)
_HAS_FOUGHT = (
    rf"(?:when|after) {_OURS} has fought, (?:it|(?P=who)|one model in (?P=who)) (?:regains|heals) "
    rf"(?:up to )?{_X} (?:lost )?wounds?(?=\.|$)"
)
_EACH_PHASE = (
    r"at the end of each phase, (?:if [\w ]{2,30} model in (this unit) has lost [\w ]{5,40}, "
    r"that model|(this model|the bearer)) regains all (?:of )?its lost wounds"
)
_SURVIVES = rf"{_KILL}, this model {_REGAINS} and is not destroyed; otherwise [^.]{{5,40}}"
_DESTROYS_A_UNIT = (
    rf"each time {_OURS} destroys (?P<foe>an? [^,.]{{0,60}}unit), (?P=who) {_REGAINS}(?=\.|$)"
)
_HARMS_THE_ATTACKER = (
    rf"each time a melee attack is allocated to {_WHO}, after [\w ]{{5,60}} attacks, roll one D6 "
    r"\(to a maximum of six D6[\w ]{0,30}\): for each (?P<roll>[2-6]\+), "
    rf"the attacking unit suffers {_X} mortal wounds?"
)
_MORTAL_ON_WOUND = (
    rf" scores a wound, the target of that attack suffers {_X} mortal wounds? in addition to any "
    r"normal damage"
)
_OWNS_DEMISE = r"(?P<who>your (?:unit|model)|this model|the bearer)'s deadly demise ability"
_DEMISE_ON = (
    rf"(?:when rolling [\w ]{{3,60}} )?{_OWNS_DEMISE}(?:, [\w' ]{{5,40}} ability)?"
    r'(?: inflicts|, units within 6" suffer) mortal wounds on a(?: D6 roll of(?: a)?)? '
    r"(?P<roll>[2-5])\+,? instead of (?:on |only )+a 6"
)
_SURE_DEMISE = (
    rf"do not roll [\w ]{{5,70}} {_OWNS_DEMISE}\. instead, mortal wounds are automatically "
    r"inflicted"
)
_REROLLS_HEALING = (
    rf"each time {_OURS}'s [\w ]{{5,30}} activates?, you can re-roll the dice to see how "
    r"many wounds"
    r" are \w+"
)
_STRIKES_BACK = (
    rf"(?:when|each time) an enemy unit targets {_OURS}, after that unit has [\w ]{{5,30}} "
    r"attacks, "
    r"[\w ,.]{0,60}(?:is eligible to|can(?: either shoot or)?) fight\b[^.]{0,200}"
)
_ONE_TARGET = (
    rf"you can only select one enemy unit as the target of all of {_OURS}'s (?:ranged )?attacks"
)
_NUMBER_OF_ATTACKS = (
    r"each time you roll (?:one or more dice )?to determine the number of attacks made (?:with|by) "
    rf"an? ([\w ]{{0,20}}weapon) equipped by {_WHO}, you can re-roll (?:the result|that roll)"
)
_HOW_MANY_ATTACKS = (
    rf"after rolling to determine how many attacks {_WHO} makes, you can re-roll that (?:dice|roll)"
)
_MORTAL_ON_CRITICAL = (
    r"(?:scores a|, (?:on a|if that attack scores a)) critical (hit|wound), "
    r"(?:the target(?: unit| of that attack)?|that (?:enemy )?unit) "
    rf"suffers {_X} mortal wounds? in addition to (?:any|its) normal damage"
)
_SCORES_CRITICAL = (
    r" scores a critical (hit|wound)(?P<aim> against [^,.]{5,80}), that (?:enemy )?unit suffers "
    rf"{_X} mortal wounds?(?=\.|$)"
)
_LOW_ROLLS_FAIL = (
    r"an unmodified (?P<roll>hit|wound) roll of 1-(?P<last>[2-5]) (?:always )?fails"
    r"(?:, irrespective of [^.]{5,120})?"
)
_NO_INVULNERABLE = (
    r"(?:no invulnerable saving throws? can|invulnerable saving throws cannot) be made against "
    r"that attack"
)
_COMMONEST_TOUGHNESS = (
    rf"each time an attack targets {_WHO}(?:, if it| that) contains models with different "
    r"toughness characteristics, [\w ,]{0,70}use the toughness characteristic of the majority"
    r"[^.]{0,200}\. if two or more [^.]{0,70}use the highest [\w ]{0,30}"
)
_SAVE_UP_TO = (
    rf"improve the save characteristic of {_WHO} by (\d) \((?:to a maximum of|[^()]{{5,60}} better "
    r"than) 3\+\)"
)

# They are tried in this order, and a later one may take up what an earlier one wrote.
FORMULAS: dict[str, Rewrite] = {
    _FIGHTS_ON: _fights_on,
    rf"(?<=EFFECT: )(?![^.]*\. [^.]*shoot){_STRIKES_LAST}": "your model has [fight on death]",
    _GETS_BACK_UP: _gets_back_up,
    rf"(?<=EFFECT: )at the end of the phase, {_SET_BACK_UP}": _gets_back_up,
    r"(?<=EFFECT: )your unit's reanimation protocols activate(?=\.)": "your unit heals D3 wounds",
    _SURVIVES: r"this model has [survives with \g<x> wounds on a kill]",
    _DESTROYS_A_UNIT: (
        r"attacks made by \g<who> that target \g<foe> have "
        r"[regain \g<x> wounds after destroying a unit]"
    ),
    _AFTER_A_KILL: r"\g<who> has [regain \g<x> wounds after a kill]",
    _FOR_EACH_KILL: _for_each_kill,
    _HAS_FOUGHT: r"\g<who> has [regain \g<x> wounds after attacking: melee]",
    _EACH_PHASE: r"\1\2 has [regain 20 wounds after each phase]",
    _HARMS_THE_ATTACKER: (
        r"\g<who> has [\g<x> mortal wounds on \g<roll> per attack allocated up to 6 times: melee]"
    ),
    _ANOTHER_AMOUNT: r"\g<lead>\g<first>\g<rest>. \g<case>, \g<lead>\g<second>\g<rest> instead",
    rf"(?<=[sl] )(?:an additional {_X}|(?P<y>\d|D3) additional)(?= (?:lost "
    r")?wounds?\b)": r"\g<x>\g<y>",
    rf" (?:regains|recovers|can regain) (?:up to )?{_X} lost wounds?": _restores(
        "regain {} wounds"
    ),
    rf"(?P<who>\bmodel(?: in [\w' ]{{2,40}})?) heals {_X} wounds?": _restores("regain {} wounds"),
    rf" (?:heals|reanimates) (?:up to )?{_X} wounds?": _restores("heal {} wounds"),
    rf"(?:you can )?return {_THE_FALLEN} {_TO_THEIR_UNIT}": _restores("revive {} models"),
    rf"{_THE_FALLEN} (?:is|are|can be) returned {_TO_THEIR_UNIT}": _restores("revive {} models"),
    _EVERY_COMMAND_PHASE: r"\1]",
    _EVERY_COMMAND_PHASE.replace("your command", "(?:each player's|the) command"): (
        r"\1] and [heals in each turn]"
    ),
    _DEMISE_ON: r"\g<who> has [deadly demise on \g<roll>+]",
    _SURE_DEMISE: r"\g<who> has [deadly demise without a roll]",
    r"(?<=deadly demise )([\w+]{1,5} ability), instead of [^.]{5,70}": r"\1",
    _REROLLS_HEALING: r"\g<who> has [reroll healing]",
    _STRIKES_BACK: r"\g<who> has [fights again when attacked]",
    r"when selecting targets for that attack, you can ignore the lone operative ability": (
        "that attack has [ignores lone operative]"
    ),
    r"is treated as containing fewer than five models [\w ]{5,30} \[blast\] ability": (
        "has [ignores blast]"
    ),
    _ONE_TARGET: r"\g<who> has [cannot split fire: ranged]",
    _ONLY_FROM_NEAR: r"has [lone operative \1]",
    _NEARER_IF_ALONE: r" and, if it is alone, your unit has [lone operative \1]",
    _SIX_AFTERWARDS: _one_of("change one {} to 6"),
    _SIX_AT_WILL: _one_of("change one {} to 6"),
    _ONE_REROLL: _one_of("reroll one {}"),
    _REROLL_AFTERWARDS: _one_of("reroll one {}"),
    _FIRST_FAILED: r"\g<who> has [first failed save does 0 damage]",
    rf"once per phase, {_ONE_FAILED}": r"\g<who> has [first failed save does 0 damage]",
    _ONE_FAILED: r"\g<who> has [first failed save does 0 damage: if used]",
    rf"twice per battle, {_ONE_ALLOCATED}": (
        r"\2\g<who> has [one attack does 0 damage: if used] and "
        r"[another attack does 0 damage: if used]"
    ),
    _ONE_ALLOCATED: r"\2\g<who> has [one attack does 0 damage: if used]",
    rf"(?<=EFFECT: ){_TO_0}": "your unit has [first failed save does 0 damage]",
    _UNTIL_FAILED: r"has [invulnerable \1+ until failed]",
    _SHOOTS_AFTER_ADVANCE: "has [assault: ranged]",
    _ADVANCING + _NO_BAR: r"\g<who> has [assault: ranged]",
    _USED_ON_ADVANCING + _NO_BAR: r"\1your unit has [assault: ranged]",
    KEYWORD_GRANT: _gains,
    _TESTS_FIRST: r"\g<who> has [suffers \g<x> mortal wounds on a failed test: if used]",
    _PAYS_AFTERWARDS: r"In addition, \g<who> has [suffers \g<x> mortal wounds afterwards: if used]",
    _PAYS_FIRST: r"\g<who> has [suffers \g<x> mortal wounds: if used]",
    _HARD_TO_CHARGE: r"\g<who> has [-\2 to be charged]",
    _SAVES_OF_1: r"\g<who> has [reroll \g<kind>saves of 1]",
    _NUMBER_OF_ATTACKS: r"\1s equipped by \g<who> have [reroll attacks]",
    _HOW_MANY_ATTACKS: r"\g<who> has [reroll attacks]",
    _MORTAL_ON_CRITICAL: r", that attack has [mortal wounds on critical \1 \g<x>]",
    _MORTAL_ON_WOUND: r", that attack has [mortal wounds on wound \g<x>]",
    _SCORES_CRITICAL: r"\g<aim>, that attack has [mortal wounds on critical \1 \g<x>]",
    _LOW_ROLLS_FAIL: _only_on,
    _NO_INVULNERABLE: "that attack has [ignores invulnerable]",
    _COMMONEST_TOUGHNESS: r"\g<who> has [commonest toughness]",
    _SAVE_UP_TO: r"\g<who> has [+\2 save up to 3+]",
}
