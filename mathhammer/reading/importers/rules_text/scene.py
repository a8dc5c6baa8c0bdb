"""All that a rule has said so far, and the effect that a change comes to in its light."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Role, Scope
from mathhammer.reading.importers.rules_text import phrasing
from mathhammer.reading.importers.rules_text.clauses import Ask, NotReadError, Test
from mathhammer.reading.importers.rules_text.keywords import Lexicon, as_conditions
from mathhammer.reading.importers.rules_text.unknowns import MARKED, STEADY, USED, Unknown, unknown
from mathhammer.reading.notation.effects import read_ability


class Side(Enum):
    OWN = auto()  # the rule's owner, or each unit of the army that has the rule
    FRIEND = auto()
    ENEMY = auto()
    EITHER = auto()


OURS = (Side.OWN, Side.FRIEND)


class Unit(Struct, frozen=True, eq=False):
    """A unit that the text speaks of."""

    side: Side
    is_chosen: bool = False
    is_bodyguard: bool = False  # which the owner leads
    is_owner: bool = False


class Mention(Struct, frozen=True):
    unit: Unit
    tests: tuple[Test, ...] = ()
    is_bearer: bool = False
    is_guessed: bool = False  # which is safe only if the rule does it a favour


class Scene(Struct, frozen=True):
    attacker: Mention | None = None
    target: Mention | None = None
    conditions: tuple[str, ...] = ()  # on the attack
    facts: tuple[Mention, ...] = ()
    unknowns: tuple[Unknown, ...] = ()
    is_attack: bool = False  # an attack is being spoken of
    is_led: bool | None = None
    phase: str = ""
    is_own_turn: bool = False
    outlasts_phase: bool = False
    damaged: str = ""
    lexicon: Lexicon | None = None  # without one, any word in capitals is a keyword
    demands: tuple[str, ...] = ()  # what a stratagem asks of its user
    user: tuple[str, ...] = ()  # the conditions that pick out a stratagem's "your model"
    reach: str = ""  # in inches, from a stratagem's user to the enemy that set it off

    def given(self, *unknowns: Unknown) -> "Scene":
        return replace(self, unknowns=self.unknowns + unknowns)


class Draft(Struct, frozen=True):
    """An effect whose unknowns are still apart, since they decide which switch it is behind."""

    phrase: str
    scope: Scope
    conditions: tuple[str, ...]
    unknowns: tuple[Unknown, ...]
    is_aura: bool = False  # for every friend that is near enough
    unless: tuple[Unknown, ...] = ()  # in which case another draft takes its place


_OF_THE_UNIT = re.compile(r"fights first|.*\bcharge\b|(?:[-+]\d+ )?wounds(?: \d+)?$")
_OF_NO_PHASE = (
    "regain", "heal", "revive", "gets back", "gains", "lone", "fight on", "firing", "deadly",
    "shoot on", "survives",
)  # fmt: skip


def is_defence(phrase: str) -> bool:
    if phrase == "half damage":
        return False
    try:
        return read_ability(phrase, "").kind.role is not Role.ATTACKER
    except InputError:
        raise NotReadError(f"no phrase: {phrase}") from None


def drafts_of(phrase: str, scene: Scene) -> list[Draft]:
    """The scene's attacker has the phrase, or else its target does."""
    if cases := _either_way(scene):
        return [draft for case in cases for draft in drafts_of(phrase, case)]
    holder, enemy, phrase = _cast(phrase, scene)
    defends = is_defence(phrase)
    if holder.unit.side is Side.ENEMY and enemy and enemy.unit.side in OURS and not defends:
        scene = scene.given(Unknown("it attacks this unit"))
    scope = _scope(holder, scene)
    if holder.unit.side is Side.EITHER and phrase.startswith("gains"):
        raise NotReadError("it may only say that they have the keyword")
    is_a_price = phrase == "hazardous" or phrase.startswith("suffers")
    is_guessed = holder.is_guessed or holder.unit.side is Side.EITHER
    if is_guessed and phrasing.is_a_penalty(phrase) and not is_a_price:
        raise NotReadError("whose penalty?")
    if scope is not Scope.FRIENDLY and any(test.ask is Ask.OTHER for test in holder.tests):
        raise NotReadError("other than what?")
    if phrase.startswith("suffers") and holder.unit.side is not Side.OWN:
        raise NotReadError("it is not its own unit that suffers")
    # Only what lessens Damage cares whether an attack is allocated, or skips that step.
    conditions = [c for c in scene.conditions if c != "allocated" or "damage taken" in phrase]
    if holder.unit.is_owner:
        conditions = [*scene.demands, *conditions, *scene.user * holder.is_bearer]
    unknowns = [*scene.unknowns, *[USED] * ("if used" in conditions)]
    conditions = [each for each in conditions if each != "if used"]
    if _OF_THE_UNIT.match(phrase):
        if scene.is_attack:
            raise NotReadError("this is no part of an attack")
    elif phrase.startswith(_OF_NO_PHASE) and not re.search(" after | for each ", phrase):
        unknowns += [USED] * (scene.is_attack or (phrase.startswith("gains") and bool(scene.phase)))
    elif scene.phase and not scene.outlasts_phase and not {"ranged", "melee"} & {*conditions}:
        conditions.insert(0, scene.phase)
    if scene.is_led is not None and scope is not Scope.LEADING:
        if holder.unit.side is Side.OWN:
            conditions.append("led" if scene.is_led else "non-led")
        else:
            unknowns.append(unknown("leading"))
    if enemy and enemy.unit.is_chosen:
        unknowns += [USED, MARKED] if not defends else [USED, Unknown("the attacker is marked")]
    for mention in (holder, *filter(None, [enemy]), *scene.facts):
        is_own = _is_same(mention.unit, holder.unit)
        is_enemy = enemy is not None and mention.unit is enemy.unit
        for test in vetted(mention.tests, scene.lexicon):
            if is_own or is_enemy:
                found = _judged(test, is_own, is_own != defends, mention.unit, holder.unit)
            else:
                is_settled = mention.unit.is_chosen and test.ask is Ask.KEYWORDS
                found = [USED] if is_settled else [unknown_of(test, "another unit")]
            conditions += [each for each in found if isinstance(each, str)]
            unknowns += [each for each in found if isinstance(each, Unknown)]
    is_aura = scope is Scope.FRIENDLY and not holder.unit.is_chosen and _is_near(holder, scene)
    is_default = not unknowns and (is_aura or scope not in (Scope.FRIENDLY, Scope.ENEMY))
    if scene.is_own_turn and not scene.outlasts_phase and is_default and not defends:
        conditions.append("non-overwatch")
    if scene.damaged:
        if scope is not Scope.BEARER or defends:
            raise NotReadError("only the model's own attacks can wait for its damage")
        if phrase == "-1 to hit" and not conditions and not unknowns:
            phrase = f"damaged {scene.damaged}"
        else:
            conditions.append(f"damaged {scene.damaged}")
    if {"ranged", "melee"} <= set(conditions):
        raise NotReadError("no attack is both ranged and melee")
    known, unknowable = tuple(dict.fromkeys(conditions)), tuple(dict.fromkeys(unknowns))
    return [Draft(phrase, scope, known, unknowable, is_aura)]


def vetted(tests: tuple[Test, ...], lexicon: Lexicon | None) -> Iterator[Test]:
    """A word that is no keyword is a model's name if a unit contains it, and else a status."""
    for test in tests:
        if lexicon is None or test.ask is not Ask.KEYWORDS:
            yield test
            continue
        keywords, strays = lexicon.vetted(test.keywords)
        is_a_name = strays or sum(map(len, keywords)) > sum(map(len, test.keywords))
        if is_a_name and test.word == "includes" and len(test.keywords) == 1:
            yield Test(Ask.MAKE_UP, f"unit includes {' '.join(test.keywords[0])}")
            continue
        if keywords and not (strays and test.negated):
            yield test._replace(keywords=keywords)
        if strays:
            yield Test(Ask.STATUS, strays, negated=test.negated)


def _cast(phrase: str, scene: Scene) -> tuple[Mention, Mention | None, str]:
    """Who has the effect, who opposes it, and the phrase from the holder's side."""
    attacker, target = scene.attacker, scene.target
    attacks, is_attacked = (bool(m and m.unit.side in OURS) for m in (attacker, target))
    if is_defence(phrase):
        if not target or (attacks and (target.unit.side is not Side.ENEMY or scene.is_attack)):
            raise NotReadError("a defence without a defender")
        return target, attacker, phrase
    if attacker and attacks:
        if phrase == "half damage" or is_attacked:
            raise NotReadError("an attack on its own side")
        return attacker, target, phrase
    if target and is_attacked:
        if taken := phrasing.as_taken(phrase):
            return target, attacker, taken
        if not phrasing.is_a_penalty(phrase):
            raise NotReadError("a target cannot do this to an attack")
        if not attacker or attacker.unit.side is Side.EITHER:
            attacker = Mention(Unit(Side.ENEMY), attacker.tests if attacker else ())
    if attacker and attacker.unit.side is Side.ENEMY:
        if target and target.unit.side is Side.ENEMY:
            raise NotReadError("an attack on its own side")
        return attacker, target, phrase
    if target and target.unit.side is Side.ENEMY:
        return Mention(Unit(Side.FRIEND), attacker.tests if attacker else ()), target, phrase
    # The text names no side, and a rule is there to help its own.
    if not phrasing.is_a_penalty(phrase):
        if attacker and _is_described(attacker, scene):
            return attacker, target, phrase
    elif target and _is_described(target, scene) and (taken := phrasing.as_taken(phrase)):
        return target, attacker, taken
    raise NotReadError("whose attack?")


def _is_described(mention: Mention, scene: Scene) -> bool:
    """Whether it is some unit that the rule singles out, and not a model that is merely named."""
    is_asked_of = any(fact.unit is mention.unit for fact in scene.facts)
    is_qualified = any(test.ask is not Ask.KEYWORDS for test in mention.tests)
    return (
        mention.is_guessed or is_asked_of or is_qualified or bool(mention.tests and scene.unknowns)
    )


def _scope(holder: Mention, scene: Scene) -> Scope:
    match holder.unit.side:
        case Side.OWN if holder.is_bearer and not scene.user:
            return Scope.BEARER
        case Side.OWN:
            return Scope.LEADING if holder.unit.is_bodyguard else Scope.UNIT
        case Side.FRIEND:
            return Scope.FRIENDLY
        case Side.EITHER if _is_described(holder, scene) or (scene.is_attack and scene.unknowns):
            return Scope.FRIENDLY  # as a fortification shelters whoever is behind it
        case Side.ENEMY if holder.unit.is_chosen or scene.unknowns or scene.facts or holder.tests:
            return Scope.ENEMY
    raise NotReadError("whose effect?")


def _tests_of(mention: Mention, scene: Scene) -> list[Test]:
    return [t for m in (mention, *scene.facts) if m.unit is mention.unit for t in m.tests]


def _is_near(holder: Mention, scene: Scene) -> bool:
    """Whether it is said to be in reach of the rule's owner."""
    return any(test.ask is Ask.REACH for test in _tests_of(holder, scene))


def _is_same(one: Unit, other: Unit) -> bool:
    return one is other or (one.is_owner and other.is_owner)


def _judged(
    test: Test, is_own: bool, attacks: bool, unit: Unit, holder: Unit
) -> list[str] | list[Unknown]:
    non = "non-" * test.negated
    match test.ask:
        case Ask.KEYWORDS:
            prefix = "" if not is_own else "own " if test.of_model else "own unit "
            with suppress(NotReadError):  # which leaves it to an `if`
                return as_conditions(test.keywords, prefix, test.negated)
        case Ask.OTHER if unit.side is not Side.OWN and is_own:
            return []
        case Ask.STRENGTH:
            return [f"{non}{'own' if is_own else 'enemy'} {test.word}"]
        case Ask.UNKNOWN if test.word == "attached" and is_own:
            return [f"{non}attached"]
        case Ask.UNKNOWN if test.word.lower() == "battle-shocked" and test.negated:
            return [STEADY] if is_own else []
        case Ask.SIZE:
            return [f"{non}{'own' if is_own else 'enemy'} models {test.word}+"]
        case Ask.MAKE_UP if is_own and (attacks or not test.word.startswith("damaged")):
            return [non + test.word]
        case Ask.DEED if attacks:
            return [non + test.word]
        case Ask.DISTANCE if not is_own:
            # Without a range, nothing is within it: "beyond" must not hold by default.
            return [Unknown("the enemy is far enough")] if test.negated else [test.word]
        case Ask.VISIBLE if not is_own and not attacks:
            return ["non-indirect"]
        case Ask.REACH if is_own and unit.side is not Side.OWN and not test.negated:
            return []  # lending or inflicting the effect says as much
        case Ask.REACH if not is_own and holder.is_owner and not test.negated:
            if inches := re.fullmatch(r'within (\d+)" of', test.word):
                return [f"within {inches[1]}"]
    return [unknown_of(test, "it" if is_own else "the attacker" if attacks else "the target")]


def unknown_of(test: Test, subject: str) -> Unknown:
    if test.ask is Ask.STATUS and subject == "another unit":  # or no unit at all, but a doctrine
        return Unknown(f"{test.word} {'does not apply' if test.negated else 'applies'}")
    if test.ask is Ask.STATUS:
        return Unknown(f"{subject} is {'not ' * test.negated}{test.word}")
    return unknown(test.word or repr(test.keywords), subject, test.negated)


def _either_way(scene: Scene) -> list[Scene]:
    """Splits a scene whose test can be met in a second way, which only a switch can say."""
    mentions = (scene.attacker, scene.target, *scene.facts)
    test = next((t for mention in mentions if mention for t in mention.tests if t.or_else), None)
    if test is None:
        return []

    def given(*tests: Test) -> Scene:
        def swapped(mention: Mention) -> Mention:
            own = (new for old in mention.tests for new in (tests if old == test else (old,)))
            return replace(mention, tests=tuple(own))

        attacker, target = (mention and swapped(mention) for mention in mentions[:2])
        facts = tuple(map(swapped, scene.facts))
        return replace(scene, attacker=attacker, target=target, facts=facts)

    met = test._replace(or_else="")
    return [
        given(met),
        given(met._replace(negated=not met.negated), Test(Ask.UNKNOWN, test.or_else)),
    ]
