"""A sentence as clauses. Importing this module imports lark."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Token
from lark.exceptions import UnexpectedInput, VisitError

from mathhammer.reading.importers.rules_text import clauses, phrasing
from mathhammer.reading.importers.rules_text.clauses import (
    Blow,
    Change,
    Clause,
    NotReadError,
    Party,
    Who,
)
from mathhammer.reading.importers.rules_text.cleaning import COUNTS
from mathhammer.reading.importers.rules_text.earley import Parser
from mathhammer.reading.importers.rules_text.parties import (
    Parties,
    Parts,
    merged,
    negated,
    number_in,
    or_else,
    tests_in,
    words_of,
)
from mathhammer.reading.importers.rules_text.relevance import touches

# Earley's algorithm takes the grammar as English has it. Bounding a sentence bounds its time.
LONGEST_SENTENCE = 500

_CIRCUMSTANCES = {"STRONGER": "stronger", "WEAKER": "weaker"}
_NAMED = re.compile(
    r"(?i)\b(?:(?:this|that|your|the bearer's|this model's) (?:unit|model)|the bearer|it)\b"
)


@cache
def _parser() -> Parser:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Parser(grammar, ["sentence", "piece", "aside", "subject"])


@lru_cache(maxsize=4096)
def parsed(text: str, start: str) -> Any:
    """Returns what the text says, read as the grammar's rule `start`."""
    if len(text) > LONGEST_SENTENCE:
        raise NotReadError("the sentence is too long")
    try:
        return _Clauses().transform(_parser().parse(text, start))
    except UnexpectedInput as error:
        raise NotReadError(f"stopped at: {text[max(error.pos_in_stream or 0, 0) :]}") from None
    except RecursionError:
        raise NotReadError("the sentence is nested too deeply") from None
    except VisitError as error:
        if isinstance(error.orig_exc, RecursionError):
            raise NotReadError("the sentence is nested too deeply") from None
        raise error.orig_exc from None


def parse_party(text: str) -> Party:
    party: Party = parsed(text, "subject")
    return party


def phase_in(text: str) -> str:
    """The kind of attack that is made in the only phase named."""
    shoots, fights = bool(re.search("shoot|shot", text)), bool(re.search("fight|fought", text))
    return "" if shoots == fights else "ranged" if shoots else "melee"


def _changes(phrased: phrasing.Phrased, holder: Party | Blow | None = None) -> list[Change]:
    """A change that bears on no attack has no phrase, but still says whom it is about."""
    idle = [("", ())] if isinstance(holder, Party) else []
    return [Change(phrase, holder, conditions) for phrase, conditions in phrased or idle]


def _holder(parts: Parts) -> Party | Blow | None:
    holders = [part for part in parts if isinstance(part, Party | Blow)]
    if holders[1:]:
        raise NotReadError("two holders")
    return holders[0] if holders else None


def _party_in(parts: Parts) -> Party | None:
    return next((part for part in parts if isinstance(part, Party)), None)


def _given(parts: Parts) -> list[Change]:
    changes = []
    for part in parts:
        if isinstance(part, list):
            changes += part
        elif isinstance(part, Token) and part.type == "COVER":
            changes.append(Change("in cover"))
        elif isinstance(part, Token):
            changes.append(Change(f"invulnerable {number_in(part)}+"))
    return changes


class _Clauses(Parties):
    def sentence(self, parts: Parts) -> Parts:
        return [each for part in parts for each in (part if isinstance(part, list) else [part])]

    aside = piece = sentence

    def statement(self, parts: Parts) -> clauses.Statement:
        return clauses.Statement(tuple(parts[0]), tuple(self.sentence(parts[1:])))

    def either(self, parts: Parts) -> list[Clause]:
        """In "this, or that if so", the second stands in for the first."""
        *first, other, case = (part for part in parts if part != clauses.Instead())
        statement = self.statement(first)
        if len(statement.changes) != 1:
            raise NotReadError("which of them gives way?")
        [change] = statement.changes
        if isinstance(change, clauses.Harm) != (getattr(other, "type", "") == "OTHER_HARM"):
            raise NotReadError("alternatives of two kinds")
        if isinstance(change, clauses.Harm):
            return [statement, clauses.Unless(case, amount=other.split()[0].lower())]
        changes = other if isinstance(other, list) else self.overwatch([other])
        held = tuple(each._replace(holder=change.holder) for each in changes)
        return [statement, case, clauses.Statement(held, (clauses.Instead(),))]

    def steps(self, parts: Parts) -> clauses.Steps:
        return clauses.Steps(int(number_in(parts[0])))

    def instead(self, parts: Parts) -> clauses.Instead:
        return clauses.Instead()

    # When it holds

    def attack(self, parts: Parts) -> Blow:
        return merged([Blow(part) if isinstance(part, Party) else part for part in parts])

    def hedged_attack(self, parts: Parts) -> list[Clause]:
        return [self.attack(parts[:-1]), parts[-1]]

    def aimed_attack(self, parts: Parts) -> Blow:
        weapon = merged(parts[2:])
        if weapon.attacker and weapon.attacker.who is not Who.IT:
            raise NotReadError("another's weapon")
        return Blow(parts[0], parts[1], weapon.conditions)

    def armed_attack(self, parts: Parts) -> Blow:
        return merged([parts[0], Blow(target=parts[1])])

    def same_attack(self, parts: Parts) -> Blow:
        return merged(parts)._replace(is_same=True)

    def circumstance(self, parts: Parts) -> Blow:
        if parts[0].type == "OVERWATCH":
            return Blow(Party(Who.UNIT))
        if "or equal" in parts[0].lower():
            opposite = "weaker" if parts[0].type == "STRONGER" else "stronger"
            return Blow(conditions=(f"non-{opposite}",), is_same=True)
        critical = "critical hit" if "hit" in parts[0].lower() else "critical wound"
        return Blow(conditions=(_CIRCUMSTANCES.get(parts[0].type, critical),), is_same=True)

    def targeting(self, parts: Parts) -> Blow:
        return Blow(target=parts[0], is_same=True)

    def against(self, parts: Parts) -> Blow:
        threats = [t.split()[0].replace("mortal", "mortal wounds") for t in map(str.lower, parts)]
        return Blow(conditions=("/".join(threats),), is_same=True)

    def moment(self, parts: Parts) -> clauses.Moment:
        text = parts[1].lower()
        deed = "charged" if "charge move" in text else "stationary" if "stationary" in text else ""
        return clauses.Moment(parts[0], phase_in(text), deed)

    def event(self, parts: Parts) -> list[Clause]:
        return [clauses.Fact(parts[0]), clauses.Gate(str(parts[1]))]

    def phase(self, parts: Parts) -> clauses.Moment:
        text = parts[0].lower()
        return clauses.Moment(None, phase_in(text), is_own_turn="your shooting" in text)

    def fact(self, parts: Parts) -> clauses.Fact:
        party, tests = parts[1], tests_in(parts[2:])
        tests = or_else(tests, words_of(parts, "OR_IF"))
        tests = tuple(test._replace(of_model=party.is_model) for test in tests)
        tests = tuple(negated(tests)) if parts[0].lower() == "unless" else tests
        return clauses.Fact(party._replace(tests=party.tests + tests))

    def leading(self, parts: Parts) -> clauses.Leading:
        if parts[0].lower() == "unless":
            raise NotReadError("unless it leads")
        leader = parts[1]._replace(tests=parts[1].tests + tests_in(parts[4:]))
        return clauses.Leading(leader, parts[3])

    def alone(self, parts: Parts) -> clauses.Leading:
        return clauses.Leading(Party(Who.BEARER), None)

    def affected(self, parts: Parts) -> clauses.Selection:
        """Only a Bondsman ability opens so, and the army rule gives those to Armigers."""
        armiger = clauses.Test(clauses.Ask.KEYWORDS, keywords=(("armiger",),), of_model=True)
        return clauses.Selection(Party(Who.FRIEND, (armiger,)), is_chosen=False)

    def damaged(self, parts: Parts) -> clauses.Damaged:
        return clauses.Damaged(number_in(parts[0].partition("-")[2]))

    def gate(self, parts: Parts) -> clauses.Gate:
        return clauses.Gate(parts[0].strip())

    other = use = qualm = gate

    def bestowal(self, parts: Parts) -> clauses.Bestowal:
        return clauses.Bestowal(parts[0])

    def duration(self, parts: Parts) -> clauses.Duration:
        return clauses.Duration(parts[0].lower())

    def selection(self, parts: Parts) -> clauses.Selection:
        return clauses.Selection(parts[0])

    def arming(self, parts: Parts) -> clauses.Arming:
        """A model strikes with one melee weapon, so the chosen one is any that is not extra."""
        weapon = self.gear(parts)
        if any(re.match("weapon (?!with )", each) for each in weapon.conditions):
            others = "spare"
        elif weapon.conditions == ("melee",):
            others = "extra attacks"
        else:
            raise NotReadError("which weapon?")
        if not weapon.attacker or weapon.attacker.who is not Who.BEARER:
            raise NotReadError("whose weapon?")
        conditions = (*weapon.conditions, f"non-weapon with {others}")
        return clauses.Arming(weapon._replace(conditions=conditions))

    def roll(self, parts: Parts) -> clauses.Roll:
        dice = COUNTS.index(parts[0].lower().split()[0]) + 1
        return clauses.Roll(dice, _party_in(parts))

    def adding(self, parts: Parts) -> clauses.Unless:
        sign = 1 if parts[0].lower().startswith("add") else -1
        return clauses.Unless(parts[1], bonus=sign * int(number_in(parts[0])))

    def other_roll(self, parts: Parts) -> clauses.Unless:
        return clauses.Unless(parts[1], roll=parts[0])

    def band(self, parts: Parts) -> clauses.Band:
        return clauses.Band(parts[0].split()[-1])

    # What changes

    def figures(self, parts: Parts) -> tuple[list[str], Party | Blow | None]:
        holder = _holder(parts)
        if isinstance(parts[0], Blow) and parts[0].attacker:
            holder = parts[0].attacker  # "the bearer's Toughness"
        return words_of(parts, "STAT"), holder

    def modify(self, parts: Parts) -> list[Change]:
        verb, (stats, holder) = parts
        by = int(number_in(verb)) * (1 if verb.lower().startswith("add") else -1)
        return _changes(phrasing.modified(stats, by, is_improvement=False), holder)

    def improve(self, parts: Parts) -> list[Change]:
        verb, (stats, holder), amount = parts
        if not amount.rstrip('"').isdigit():
            raise NotReadError("a rolled modifier")
        by = int(number_in(amount)) * (1 if verb.lower() == "improve" else -1)
        return _changes(phrasing.modified(stats, by, is_improvement=True), holder)

    def improved(self, parts: Parts) -> list[Change]:
        return self.improve(["improve", parts[0], parts[2]])

    def replace(self, parts: Parts) -> list[Change]:
        (stats, holder), value = parts
        return _changes(phrasing.fixed_at(stats, value), holder)

    def scale(self, parts: Parts) -> list[Change]:
        verb, (stats, holder) = parts
        return _changes(phrasing.scaled(stats, verb.lower()), holder)

    def grant(self, parts: Parts) -> list[Change]:
        return [change._replace(holder=parts[0]) for change in _given(parts[1:])]

    def guarded(self, parts: Parts) -> list[Change]:
        threats = [part for part in parts if isinstance(part, Blow)] or [merged(parts[-1:])]
        given = _given([part for part in parts if getattr(part, "type", "") != "DETAIL"])
        return [change._replace(against=threat) for threat in threats for change in given]

    def ability(self, parts: Parts) -> list[Change]:
        return _changes(phrasing.ability(parts[0]))

    def bonus(self, parts: Parts) -> list[Change]:
        by = int(parts[0].rstrip('"'))
        return _changes(phrasing.modified(words_of(parts, "STAT"), by, is_improvement=True))

    def value(self, parts: Parts) -> list[Change]:
        [value] = words_of(parts, "AMOUNT")
        return _changes(phrasing.fixed_at(words_of(parts, "STAT"), value))

    def reroll(self, parts: Parts) -> list[Change]:
        phrased = [each for dice in words_of(parts, "DICE") for each in phrasing.reroll(dice)]
        return _changes(phrased, _holder(parts))

    def ignore(self, parts: Parts) -> list[Change]:
        holder = _holder(parts)
        if not holder and (named := _NAMED.search(parts[-1])):
            holder = parse_party(named[0])
        return _changes(phrasing.ignoring(parts[-1].lower()), holder)

    def critical(self, parts: Parts) -> list[Change]:
        return _changes(phrasing.critical(parts[0].lower()))

    def suffer(self, parts: Parts) -> list[clauses.Harm]:
        return [clauses.Harm(parts[0], parts[2].lower(), number_in("".join(parts[4:])))]

    def one_of_two(self, parts: Parts) -> list[Change]:
        return [Change("reroll one hit or wound" + " or damage" * ("damage" in parts[0].lower()))]

    def overwatch(self, parts: Parts) -> list[Change]:
        holder = Party(Who.UNIT) if "this unit" in parts[0].lower() else None
        return [Change(f"overwatch hits {number_in(parts[0])}+", holder)]

    def point_blank(self, parts: Parts) -> list[Change]:
        """Modifiers are summed before they are capped, so this undoes the penalty exactly."""
        return [Change("+1 to hit", parts[0], ("ranged", "engaged", "non-weapon with pistol"))]

    def into_combat(self, parts: Parts) -> list[Change]:
        return [Change("blast while engaged", parts[-2], ("engaged", *merged(parts).conditions))]

    def unhide(self, parts: Parts) -> list[Change]:
        return [Change("ignores lone operative", Party(Who.UNIT))]

    def uncover(self, parts: Parts) -> list[Change]:
        return [Change("ignores cover", Blow(target=parts[0]))]

    def harmless(self, parts: Parts) -> list[Change]:
        if parts[-1].type == "HARMLESS_PREDICATE" and touches(parts[-1]):
            raise NotReadError("it is not harmless after all")
        return []
