"""From the grammar's tree to parties, and to the attacks that pass between them."""

import re
from typing import Any

from lark import Token, Transformer

from mathhammer.reading.importers.rules_text.clauses import (
    THE_REST,
    Ask,
    Blow,
    NotReadError,
    Party,
    Test,
    Who,
)
from mathhammer.reading.importers.rules_text.keywords import split_run
from mathhammer.reading.importers.rules_text.unknowns import STATES

Parts = list[Any]  # the children of one node, already transformed

_PRONOUNS = {
    r"that [\w ]+'s unit": Who.UNIT_OF_THAT,
    r"the selected.*": Who.SELECTED,
    r"(?:.*'s|this|its) unit|.* with this ability|.*your (?:selected )?(?:unit|model)s?": Who.UNIT,
    r"it|they|them|\w+ models": Who.IT,
    r"the target.*|that target": Who.TARGET,
    r"the attacking.*": Who.ATTACKER,
    r"the bearer|this \w+(?: model)?": Who.BEARER,
}
_SIDES = {"enemy": Who.ENEMY, "friendly": Who.FRIEND, "your": Who.UNIT, "target": Who.ENEMY}
_KNOWN_SIDES = {"enemy": Who.THAT_ENEMY, "friendly": Who.THAT_FRIEND}
_DETAILS = {"damage": "non-attack damage 2+", "greater": "stronger", "charge": "charged"}
_ABILITIES = ("blast", "heavy", "melta", "pistol", "rapid fire", "torrent", "indirect fire")
_FLY = (("fly",),)
_LONGEST_NAME = 12  # words


def words_of(parts: Parts, *kinds: str) -> list[str]:
    return [p.lower() for p in parts if isinstance(p, Token) and p.type in kinds]


def number_in(text: str) -> str:
    return "".join(re.findall(r"\d+", text)[:1])


def tests_in(parts: Parts) -> tuple[Test, ...]:
    found = [_test(part) if isinstance(part, Token) else part for part in parts]
    flat = [each for part in found for each in (part if isinstance(part, list) else [part])]
    return tuple(test for test in flat if isinstance(test, Test))


def negated(tests: tuple[Test, ...]) -> list[Test]:
    if len(tests) != 1:
        return [Test(Ask.UNKNOWN, " and ".join(test.word for test in tests), negated=True)]
    [test] = tests
    also = [Test(Ask.UNKNOWN, test.or_else, negated=True)] * bool(test.or_else)
    return [test._replace(negated=not test.negated, or_else=""), *also]


def or_else(tests: tuple[Test, ...], others: list[str]) -> tuple[Test, ...]:
    """Lets some words that cannot be tested do in place of these tests."""
    if not others:
        return tests
    said = " ".join(others)
    if len(tests) == 1 and tests[0].ask in (Ask.KEYWORDS, Ask.STRENGTH, Ask.DEED):
        return (tests[0]._replace(or_else=re.sub("^[, ]*(?:and/)?or ", "", said)),)
    return (Test(Ask.UNKNOWN, " ".join((*(test.word for test in tests), said)).replace(" ,", ",")),)


def _test(token: Token) -> Test | None:
    text, number = token.lower(), number_in(token)
    match token.type:
        case "STRENGTH" if "half" in text:
            return Test(Ask.STRENGTH, "half or less" if "at or" in text else "below half")
        case "STRENGTH":
            return Test(Ask.STRENGTH, "below full", negated=text.startswith("at"))
        case "DISTANCE":
            word = f"within {number}" if number else "half range"
            return Test(Ask.DISTANCE, word, negated="more" in text)
        case "SIZE":
            return Test(Ask.SIZE, str(int(number) + ("fewer" in text)), negated="fewer" in text)
        case "WOUNDS" if "more" in text:
            return Test(Ask.MAKE_UP, f"damaged {int(number) - 1}", negated=True)
        case "WOUNDS":
            return Test(Ask.MAKE_UP, f"damaged {number}")
        case "EQUIPPED":
            count, _, item = text.partition(" with ")[2].partition(" ")
            if re.search(r" (?:and|or|in) ", item):
                return Test(Ask.UNKNOWN, text)
            item = re.sub("weapons$", "weapon", item)
            word = f"carries {'2x ' * (count in ('two', '2'))}{item}"
            return Test(Ask.MAKE_UP, word, negated=" not " in text)
        case "FLIGHT":
            return Test(Ask.KEYWORDS, keywords=_FLY, negated="not" in text)
        case "DEED":
            deeds = ("charge", "charged"), ("stat", "stationary")
            deed = next((deed for sign, deed in deeds if sign in text), "advanced")
            return Test(Ask.DEED, deed, or_else="was charged" * ("or w" in text))
        case "SIDE" if text == "visible":
            return Test(Ask.VISIBLE)
    return None


def _kind(text: str) -> tuple[str, ...]:
    found = re.findall(r"melee|ranged|psychic|\w[\w -]*", text)
    tags = ("/".join(f"weapon with {each}" for each in words.split(" or ")) for words in found)
    return tuple(re.sub("^weapon with (?=(?:melee|ranged|psychic)$)", "", tag) for tag in tags)


def merged(parts: Parts) -> Blow:
    blows = [part for part in parts if isinstance(part, Blow)]
    attackers = [blow.attacker for blow in blows if blow.attacker]
    targets = [blow.target for blow in blows if blow.target]
    if attackers[1:] or targets[1:]:
        raise NotReadError("two attackers, or two targets")
    conditions = [word for kind in words_of(parts, "KIND") for word in _kind(kind)]
    for able in words_of(parts, "ABLE"):
        conditions += _kind(able.partition("[")[2].partition("]")[0])
    conditions += [THE_REST] * len(words_of(parts, "REST"))
    for detail in words_of(parts, "DETAIL"):
        conditions += [word for sign, word in _DETAILS.items() if sign in detail]
    conditions += [word for blow in blows for word in blow.conditions]
    return Blow(
        next(iter(attackers), None),
        next(iter(targets), None),
        tuple(conditions),
        any(blow.is_same for blow in blows),
        any(blow.is_gear for blow in blows),
    )


class Parties(Transformer[Token, Any]):
    """Each method is named after a rule of the grammar."""

    def subject(self, parts: Parts) -> Party:
        party: Party = parts[0]
        return party

    def party(self, parts: Parts) -> Party:
        head: Party = parts[0]
        who, tests = head.who, head.tests
        qualities = tests_in(parts[1:])
        tests += tuple(t._replace(of_model=head.is_model) for t in qualities)
        tests = or_else(tests, words_of(parts, "OR_PARTY"))
        for words in words_of(parts, "SIDE_AFTER"):
            if who is Who.ENEMY and "opponent" not in words:
                raise NotReadError("an enemy from your own army")
            if who in (Who.ANYONE, Who.FRIEND):
                who = Who.ENEMY if "opponent" in words else Who.FRIEND
        for unit in (part for part in parts[1:] if isinstance(part, Party)):
            if not head.is_model or head.who is Who.ENEMY:  # it belongs to a phrase within
                return Party(who, (*tests, Test(Ask.UNKNOWN, "in a unit")), head.is_model)
            # "A model in this unit (excluding Characters)" excludes models.
            own = [t._replace(of_model=t.of_model or t.word == "model") for t in unit.tests]
            return Party(Who.UNIT if unit.who is Who.BEARER else unit.who, (*own, *tests))
        return Party(who, tests, head.is_model)

    def pronoun(self, parts: Parts) -> Party:
        text = parts[0].lower()
        for pattern, who in _PRONOUNS.items():
            if re.fullmatch(pattern, text):
                return Party(who, is_model=text == "the attacking model")
        return Party(Who.ENEMY, (Test(Ask.UNKNOWN, text),) * ("struck" not in text))

    def described(self, parts: Parts) -> Party:
        words = words_of(parts, "DETERMINER", "SIDE", "NOUN")
        is_model = "model" in words or "models" in words
        is_known = {"that", "those", "these", "selected", "that selected"} & set(words)
        that = Who.SELECTED if "selected" in " ".join(words) else Who.THAT
        sides, otherwise = (_KNOWN_SIDES, that) if is_known else (_SIDES, Who.ANYONE)
        who = next((sides[word] for word in words if word in sides), otherwise)
        who = Who.FRIEND if "your army's" in words else who
        tests = tuple(test._replace(of_model=is_model) for test in tests_in(parts))
        if words and re.search(r"\bother$", words[0]) and not {"friendly", "enemy"} & set(words):
            tests += (Test(Ask.OTHER),)
        return Party(who, tests, is_model)

    nounless = described

    def twofold(self, parts: Parts) -> Party:
        """Reads "a Beast unit or Swarm unit" as "a Beast or Swarm unit"."""
        party = self.described(parts)
        if [test.ask for test in party.tests] != [Ask.KEYWORDS] * 2:
            raise NotReadError("a state among keywords")
        one, other = party.tests
        return party._replace(tests=(one._replace(keywords=one.keywords + other.keywords),))

    def names(self, parts: Parts) -> list[Test]:
        if any(name.count(" ") > _LONGEST_NAME for name in parts):
            raise NotReadError("no keyword is so long")
        states = [word for name in parts for word in name.lower().split() if word in STATES]
        runs = [" ".join(w for w in name.split() if w.lower() not in STATES) for name in parts]
        if states == ["bodyguard"] and runs == [""]:
            return [Test(Ask.KEYWORDS, keywords=(("character",),), negated=True)]
        keywords = tuple(split_run(run) for run in runs if run)
        if states and len(parts) > 1:
            if len(keywords) + len(states) != len(parts):
                return [Test(Ask.UNKNOWN, " or ".join(parts))]
            return list(or_else((Test(Ask.KEYWORDS, keywords=keywords),) * bool(keywords), states))
        tests = [Test(Ask.UNKNOWN, state) for state in states]
        return tests + [Test(Ask.KEYWORDS, keywords=keywords)] * bool(keywords)

    def negation(self, parts: Parts) -> list[Test]:
        return negated(tests_in(parts))

    non = negation

    def excluding(self, parts: Parts) -> list[Test]:
        barred = [each for test in tests_in(parts) for each in negated((test,))]
        word = "" if words_of(parts, "UNITS") else "model"
        return [test._replace(word=word) if test.ask is Ask.KEYWORDS else test for test in barred]

    def excluding_fliers(self, parts: Parts) -> Test:
        return Test(Ask.KEYWORDS, keywords=_FLY, negated=True)

    def kind(self, parts: Parts) -> list[Test]:
        return list(tests_in(parts))

    holding = kind

    def kinds(self, parts: Parts) -> list[Test]:
        return list(self.twofold(parts).tests)

    def containing(self, parts: Parts) -> list[Test]:
        return [t._replace(word=t.word or "includes") for t in tests_in(parts)]

    def member(self, parts: Parts) -> Party:
        party: Party = parts[1]
        return party

    def unknown(self, parts: Parts) -> Test:
        return Test(Ask.UNKNOWN, str(parts[0]))

    adjective = predicate_unknown = unknown

    def place(self, parts: Parts) -> Test:
        if parts[1:] and parts[1].who in (Who.BEARER, Who.UNIT, Who.IT):
            return Test(Ask.REACH, parts[0].lower())
        return Test(Ask.UNKNOWN, str(parts[0]))

    def blow(self, parts: Parts) -> Blow:
        return merged(parts)

    using = owned = blow

    def gear(self, parts: Parts) -> Blow:
        return merged([Blow(part) if isinstance(part, Party) else part for part in parts])

    def aimed(self, parts: Parts) -> Blow:
        return Blow(target=parts[0])

    def allocated(self, parts: Parts) -> Blow:
        return Blow(target=parts[0], conditions=("allocated",))

    def by(self, parts: Parts) -> Blow:
        return Blow(attacker=parts[1])

    def sparing(self, parts: Parts) -> Blow:
        return Blow(target=Party(Who.ANYONE, tuple(negated(tests_in(parts)))))

    def owner(self, parts: Parts) -> Blow:
        return Blow(Party(Who.IT) if words_of(parts, "ITS") else self.party(parts))

    def of_same(self, parts: Parts) -> Blow:
        return merged(parts)

    def barring(self, parts: Parts) -> Blow:
        ability = re.sub(r"^.*(?:excluding| the) |[][]| \w+\)?$", "", parts[0].lower())
        return Blow(conditions=(f"non-weapon with {ability}",))

    def same(self, parts: Parts) -> Blow:
        return Blow(is_same=True, is_gear="weapon" in parts[0].lower())

    def arm(self, parts: Parts) -> Blow:
        """In "its Destructor weapon", the last word may or may not be part of the name."""
        names = []
        for name in re.split(
            " and | or ", re.sub(" (?:melee weapons?|ranged weapons?|profile)$", "", parts[0])
        ):
            if (ability := re.sub("(?: weapons?|s)$", "", name.lower())) in _ABILITIES:
                name = f"with {ability}"
            names += [name, *re.findall(r"^(.+) weapons?$", name)]
        if re.fullmatch(r"[A-Z]\w+[^s] and [A-Z]\w+", parts[0]):  # which may be one weapon
            names.append(parts[0].replace(" and ", " & "))
        return Blow(conditions=("/".join(f"weapon {name.lower()}" for name in names),))
