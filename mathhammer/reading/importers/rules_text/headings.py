"""Who may use a rule, and when: a stratagem's headings, and an enhancement's first sentence."""

import re
from itertools import product

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.conditions import Condition
from mathhammer.reading.importers.rules_text.clauses import Ask, NotReadError, Test
from mathhammer.reading.importers.rules_text.keywords import Lexicon, as_conditions
from mathhammer.reading.importers.rules_text.parsing import parse_party, phase_in
from mathhammer.reading.importers.rules_text.scene import Scene, unknown_of, vetted
from mathhammer.reading.importers.rules_text.unknowns import VAGUE, Unknown
from mathhammer.reading.notation.conditions import read_conditions

_HEADING = re.compile(r"\b(WHEN|TARGET|EFFECT|RESTRICTIONS?): ?")
_USER = re.compile(
    r"(?i)(?:select )?(?:one or more|one|that|up to \w+|two|an?|the) (?:friendly )?(?:unengaged )?"
    r"(?P<who>.{0,200}?\b(?:units?|models?)\b)(?: from your army)?(?P<but> \(excluding [^()]*\))?"
    r"(?P<rest>.*)"
)
_ANOTHER = re.compile(
    r"\b(?P<joint>and|or) (?:one or more|one|up to \w+|two) (?!or more|enemy)(?:other )?"
    r"(?:friendly )?(?P<who>.{0,100}?\b(?:units?|models?)\b)"
)
_NAMED = re.compile(
    r"\ban? (?:friendly )?(?P<who>[A-Z][^a-z]{2,200}?(?: or [^a-z]{2,100}?)? (?:unit|model))"
    r"(?: from your army)?(?P<but> \(excluding [A-Z][^()]*\))?(?P<rest>.*)"
)
_NOUNS = {"unit", "model"}
# What a stratagem asks of its user, where a question can tell.
_DEMANDS = {
    r"that made a charge move this turn(?! or)|(?:unit|model) ends a charge move": "charged",
    r"attached unit": "attached",
    r"that is below its starting strength": "own below full",
    r"that is below half-strength": "own below half",
}
# All that is left of such a turn is its fight.
_AFTER_CHARGES = re.compile(
    r"(?i)enemy unit ends a charge move|end of your opponent's charge phase"
)
_NEAR = re.compile(r'within (\d+)" of that enemy unit')
_ONLY = re.compile(r"(?P<who>[^.]{1,200}?) only(?P<but> \(excluding [^()]{1,100}\))?(?:\. ?|$)")


def stratagem_parts(
    lines: list[str], lexicon: Lexicon | None
) -> tuple[list[str], tuple[Condition, ...], Scene]:
    """The lines of its effect, the units that can use it, and what its timing implies."""
    _, *parts = _HEADING.split("\n".join(lines))
    said = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    if not said:
        return lines, (), Scene()
    when, _, later = said.get("WHEN", "").lower().partition(",")
    when += "".join(re.findall(r"\bor [\w' ]{0,25}(?:shooting|fight) phase", later))
    target = said.get("TARGET", "")
    is_other = re.search(r"command|movement|charge|any phase|^(?:the )?end of", when)
    phase = "melee" if _AFTER_CHARGES.search(said.get("WHEN", "")) else ""
    scene = Scene(
        phase=phase if is_other else phase_in(when), reach="".join(_NEAR.findall(target)[:1])
    )
    if not (user := _USER.fullmatch(target[:600].rstrip("."))):
        raise NotReadError("who can use it?")
    others = list(_ANOTHER.finditer(user["rest"].split(". ")[0]))
    if re.search(r"\byour unit\b", said.get("EFFECT", "")):  # those after "and" only stand by
        others = [other for other in others if other["joint"] == "or"]
    if target.startswith("That ") and (fuller := _NAMED.search(said.get("WHEN", "")[:600])):
        user = fuller if set(fuller["who"].split()) >= set(user["who"].split()) - _NOUNS else user
    demands = f"{user['who']}{user['rest']}".lower()
    scene = replace(
        scene,
        conditions=tuple(c for p, c in _DEMANDS.items() if re.search(p, demands) and not others),
    )
    but = user["but"] or "".join(
        re.findall(r" \(excluding [A-Z][^()]*\)", user["rest"].split(". ")[0])[:1]
    )
    try:
        users, statuses = _users(lexicon, user["who"] + but, *(other["who"] for other in others))
    except NotReadError:
        users, statuses = _users(lexicon, user["who"], *(other["who"] for other in others))
        statuses.append(Unknown(VAGUE))
    return said.get("EFFECT", "").split("\n"), users, scene.given(*statuses)


def enhancement_parts(
    lines: list[str], lexicon: Lexicon | None
) -> tuple[list[str], tuple[Condition, ...]]:
    if not (only := _ONLY.match(lines[0])):
        return lines, ()
    rest = lines[0][only.end() :]
    return [rest] * bool(rest) + lines[1:], _users(lexicon, only["who"] + (only["but"] or ""))[0]


def _users(lexicon: Lexicon | None, *parties: str) -> tuple[tuple[Condition, ...], list[Unknown]]:
    """Finds who can use a rule, given that any one of the parties may.

    A requirement that is not a keyword is returned separately, as a status.
    """
    asked = [list(vetted(parse_party(words).tests, lexicon)) for words in parties]
    statuses = [unknown_of(test, "it") for test in asked[0] if test.ask is Ask.STATUS]
    tests, *others = ([test for test in own if test.ask is Ask.KEYWORDS] for own in asked)
    if others:
        needs = [[test.keywords for test in own if not test.negated] for own in (tests, *others)]
        runs = tuple(sum(pick, ()) for own in needs for pick in product(*own))
        either = [Test(Ask.KEYWORDS, keywords=runs)] * all(runs)
        tests = either + [test for test in tests if test.negated]
    texts = [text for test in tests for text in as_conditions(test.keywords, "", test.negated)]
    try:
        return read_conditions(texts, lambda _: False), statuses
    except InputError as error:
        raise NotReadError(str(error)) from None
