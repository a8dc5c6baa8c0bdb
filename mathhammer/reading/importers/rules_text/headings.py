"""Who may use a rule, and when: a stratagem's headings, and an enhancement's first sentence."""

import re
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.conditions import Condition
from mathhammer.reading.importers.rules_text.clauses import Ask, NotReadError, Test
from mathhammer.reading.importers.rules_text.keywords import Lexicon, as_conditions, is_a_faction
from mathhammer.reading.importers.rules_text.parsing import parse_party, phase_in
from mathhammer.reading.importers.rules_text.scene import Scene, unknown_of, vetted
from mathhammer.reading.importers.rules_text.unknowns import VAGUE, Unknown
from mathhammer.reading.notation.conditions import read_conditions

_HEADING = re.compile(r"\b(WHEN|TARGET|EFFECT|RESTRICTIONS?): ?")
_USER = re.compile(
    r"(?i)(?:select )?(?:(?:\w+ or more|any number of|one|that|up to \w+|two|three|an?|the|your"
    r"(?: army's)?) )?(?:friendly )?(?:unengaged )?(?P<who>.{0,200}?\b(?:units?|models?)\b"
    r"|(?-i:[A-Z][^a-z,]*[A-Z]))(?: from your army)?(?P<but> \(excluding [^()]*\))?(?P<rest>.*)"
)
_THOSE = re.compile(
    r"(?:(?:(?<=\. )|^)Th|\bth)(?:at|ose) (?P<words>(?:[A-Z][A-Z'-]+ ){1,5})(?:unit|model)s?\b"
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
_DIES = re.compile(r"(?:your army|friendly)[^.]{0,80} is destroyed")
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
    target = re.sub(r" \(excluding [^()]*\)(?= or [A-Z])", "", said.get("TARGET", ""))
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
        demands=tuple(c for p, c in _DEMANDS.items() if re.search(p, demands) and not others),
    )
    but = user["but"] or "".join(
        re.findall(r" \(excluding [A-Z][^()]*\)", user["rest"].split(". ")[0])[:1]
    )
    who = user["who"].replace("and/or", "or")
    try:
        users, statuses = _users(lexicon, who + but, *(other["who"] for other in others))
    except NotReadError:
        users, statuses = (), [Unknown(VAGUE)]
    effect = said.get("EFFECT", "")
    if not others and not re.search(r"(?i)select [^.]{0,30}friendly", effect):
        effect = _THOSE.sub(lambda found: _as_user(found, effect, who), effect)
    if _DIES.search(said.get("WHEN", "")) and re.search(r"(?<!attacking) unit suffers", effect):
        raise NotReadError("what it deals as it dies is no attack")
    # One model of a unit is told from the rest by the keywords that it needs.
    kinds = (str(each) for each in users if not each.negated and not is_a_faction(str(each)))
    if (own := tuple(f"own {kind}" for kind in kinds)) and who.endswith("model"):
        effect, scene = re.sub(r"\b[Yy]our model\b", "the bearer", effect), replace(scene, user=own)
    return effect.split("\n"), users, scene.given(*statuses)


def _as_user(found: re.Match[str], effect: str, who: str) -> str:
    """A stratagem may call its user by a keyword, unless it has given that to another unit."""
    earlier = _THOSE.sub("", effect[: found.start()])
    is_user = found["words"] in f"{who.upper()} " and found["words"] not in earlier
    noun = "model" if "model" in found[0] and "unit" not in who else "unit"
    is_whole = "model" not in found[0] or noun == "model"
    return f"your {noun}" if is_user and is_whole else found[0]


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
    texts = []
    for test in tests:
        with suppress(NotReadError):  # so a few units too many may be offered it
            texts += as_conditions(test.keywords, "", test.negated)
    try:
        return read_conditions(texts, lambda _: False), statuses
    except InputError as error:
        raise NotReadError(str(error)) from None
