"""Conditions in plain words, for people to read. Files and JSON keep the phrases that are typed."""

from collections.abc import Sequence
from itertools import groupby

from mathhammer.model.conditions import Circumstance, Condition, Subject, Term
from mathhammer.model.effects import Effect, Role
from mathhammer.model.vocabulary.modern import ANTI

# Each wording has "[so|not so]" where it changes with a "non-".
_CIRCUMSTANCES: dict[str, str] = {
    Circumstance.RANGED: "the attack [is|is not] ranged",
    Circumstance.MELEE: "the attack [is|is not] in melee",
    Circumstance.PSYCHIC: "the attack [is|is not] psychic",
    Circumstance.MORTAL: "the wounds [are|are not] mortal",
    Circumstance.ALLOCATED: "the attack [has|has not] been allocated",
    Circumstance.CHARGED: "the attacker [charged|did not charge]",
    Circumstance.STATIONARY: "the attacker [remained|did not remain] stationary",
    Circumstance.MOVED: "the attacker [moved|did not move]",
    Circumstance.ADVANCED: "the attacker [advanced|did not advance]",
    Circumstance.ENGAGED: "the attacker [is|is not] engaged",
    Circumstance.OVERWATCH: "the attack [is|is not] overwatch",
    Circumstance.INDIRECT: "the attack [is|is not] indirect",
    Circumstance.HALF_RANGE: "the target is [within|beyond] half range",
    Circumstance.TARGET_ENGAGED: "the target [is|is not] engaged",
    Circumstance.TARGET_IN_COVER: "the target [is|is not] in cover",
    Circumstance.STRONGER: "Strength [is|is not] higher than Toughness",
    Circumstance.WEAKER: "Strength [is|is not] lower than Toughness",
    Circumstance.CRITICAL_HIT: "the hit [is|is not] critical",
    Circumstance.CRITICAL_WOUND: "the wound [is|is not] critical",
    Circumstance.LED: "the unit [has a|has no] leader",
    Circumstance.ATTACHED: "the unit [is|is not] an attached unit",
    Circumstance.OWN_BELOW_FULL: "the unit is [below|at] full strength",
    Circumstance.OWN_BELOW_HALF: "the unit [is|is not] below half strength",
    Circumstance.OWN_HALF_OR_LESS: "the unit is [at or below|above] half strength",
    Circumstance.ENEMY_BELOW_FULL: "the enemy is [below|at] full strength",
    Circumstance.ENEMY_BELOW_HALF: "the enemy [is|is not] below half strength",
    Circumstance.ENEMY_HALF_OR_LESS: "the enemy is [at or below|above] half strength",
}
_SUBJECTS = {
    Subject.KEYWORD: "the enemy [is|is not] {}",
    Subject.OWN_KEYWORD: "the model [is|is not] {}",
    Subject.OWN_UNIT_KEYWORD: "the unit [is|is not] {}",
    Subject.WEAPON: "the weapon [is|is not] the {}",
    Subject.WEAPON_ABILITY: "the weapon [has|does not have] {}",
    Subject.WITHIN: 'the enemy is [within|beyond] {}"',
    Subject.ENEMY_MODELS: "the enemy has [at least|fewer than] {} models",
    Subject.OWN_MODELS: "the unit has [at least|fewer than] {} models",
    Subject.OWN_WOUNDS: "the unit has [at least|fewer than] {} wounds left",
    Subject.ENEMY_WOUNDS: "the enemy has [at least|fewer than] {} wounds left",
    Subject.ENEMY_TOUGHNESS: "the enemy's Toughness is [at least|under] {}",
    Subject.STRENGTH: "the attack's Strength is [at least|under] {}",
    Subject.DAMAGE: "the attack's Damage is [at least|under] {}",
    Subject.WOUNDS_LEFT: "the model has [at most|more than] {} wounds left",
    Subject.UNKNOWABLE: "[|it is not so that ]{}",
    Subject.CARRIES: "the model [carries|does not carry] {}",
    Subject.UNIT_CARRIES: "the unit [carries|does not carry] {}",
    Subject.INCLUDES: "the unit [includes|does not include] {}",
}
_KEYWORDS = (Subject.KEYWORD, Subject.OWN_KEYWORD, Subject.OWN_UNIT_KEYWORD)
_RANGED, _MELEE = Condition.of(Circumstance.RANGED), Condition.of(Circumstance.MELEE)


def condition_in_words(condition: Condition) -> str:
    """Returns a clause that can follow "if", such as "the enemy is not MONSTER or VEHICLE"."""
    clauses = []
    for subject, terms in groupby(condition.terms, lambda term: term.subject):
        if subject is Subject.CIRCUMSTANCE:
            clauses += [_worded(_CIRCUMSTANCES[term.word], condition.negated) for term in terms]
        elif subject is Subject.UNKNOWABLE and condition.negated and _is_plain(condition):
            clauses.append(condition.terms[0].word.replace(" is ", " is not "))
        else:
            wording = _worded(_SUBJECTS[subject], condition.negated)
            clauses.append(wording.format(_any_of([_named(term) for term in terms])))
    return " and ".join(clauses) if condition.negated else _any_of(clauses)


def effect_in_words(effect: Effect) -> str:
    """Returns an effect and its conditions, as in "+1 to hit in melee, if the attacker charged"."""
    conditions = effect.conditions[effect.kind is ANTI :]  # its first is a part of its name
    if not conditions:
        return effect.text
    phrase = effect.text.partition(":")[0]
    if _RANGED in conditions:
        phrase += f" {'against' if effect.kind.role is Role.TARGET else 'for'} ranged attacks"
    phrase += " in melee" * (_MELEE in conditions)
    clauses = [condition_in_words(each) for each in conditions if each not in (_RANGED, _MELEE)]
    joint = ", and if " if any(" or " in clause for clause in clauses[:-1]) else " and "
    return f"{phrase}, if {joint.join(clauses)}" if clauses else phrase


def _is_plain(condition: Condition) -> bool:
    """Says whether a "not" after its one verb denies it."""
    said = str(condition)
    return said.count(" is ") == 1 and not any(w in said for w in (" not ", " or ", " and ", "/"))


def _worded(wording: str, negated: bool) -> str:
    start, _, rest = wording.partition("[")
    choices, _, end = rest.partition("]")
    return start + choices.split("|")[negated] + end


def _named(term: Term) -> str:
    """Keywords are in capitals, as the rulebooks print them."""
    if term.word and term.number > 1:
        return f"{term.number:g}x {term.word}"
    return term.word.upper() if term.subject in _KEYWORDS else term.word or f"{term.number:g}"


def _any_of(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))
