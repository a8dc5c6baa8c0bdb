"""All that a rule has said so far, and the effect that a change comes to in its light."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError
from mathhammer.model.effects import Role, Scope
from mathhammer.model.vocabulary import modern as words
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


_OF_THE_UNIT = (words.FIGHTS_FIRST, words.REROLL_CHARGE, words.TO_CHARGE, words.WOUNDS)
_OF_NO_PHASE = ("regain", "heal", "revive", "gets back", "gains", "lone", "fight on", "firing")
_EITHER_WAY = "charged either way"


def is_defence(phrase: str) -> bool:
    if phrase == "half damage":
        return False
    try:
        return read_ability(phrase, "").kind.role is not Role.ATTACKER
    except InputError:
        raise NotReadError(f"no phrase: {phrase}") from None


def drafts_of(phrase: str, scene: Scene) -> list[Draft]:
    """The scene's attacker has the phrase, or else its target does."""
    holder, enemy, phrase = _cast(phrase, scene)
    defends = is_defence(phrase)
    scope = _scope(holder, scene)
    if phrase.startswith("suffers") and holder.unit.side is not Side.OWN:
        raise NotReadError("it is not its own unit that suffers")
    # Only what lessens Damage cares whether an attack is allocated, or skips that step.
    conditions = [c for c in scene.conditions if c != "allocated" or "damage taken" in phrase]
    unknowns = [*scene.unknowns, *[USED] * ("if used" in conditions)]
    conditions = [each for each in conditions if each != "if used"]
    if read_ability(phrase, "").kind in _OF_THE_UNIT:
        if scene.is_attack:
            raise NotReadError("this is no part of an attack")
    elif phrase.startswith(_OF_NO_PHASE):
        unknowns += [USED] * (scene.is_attack or (phrase.startswith("gains") and bool(scene.phase)))
    elif scene.phase and not scene.outlasts_phase:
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
    draft = Draft(
        phrase, scope, tuple(dict.fromkeys(conditions)), tuple(dict.fromkeys(unknowns)), is_aura
    )
    return _either_way(draft) if _EITHER_WAY in conditions else [draft]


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
    if is_defence(phrase):
        if not target or (attacker and attacker.unit.side in (Side.OWN, Side.FRIEND)):
            raise NotReadError("a defence without a defender")
        return target, attacker, phrase
    if attacker and attacker.unit.side in (Side.OWN, Side.FRIEND):
        if phrase == "half damage" or (target and target.unit.side in (Side.OWN, Side.FRIEND)):
            raise NotReadError("an attack on its own side")
        return attacker, target, phrase
    if target and target.unit.side in (Side.OWN, Side.FRIEND):
        return target, attacker, phrasing.as_taken(phrase)
    if attacker and attacker.unit.side is Side.ENEMY:
        if target and target.unit.side is Side.ENEMY:
            raise NotReadError("an attack on its own side")
        return attacker, target, phrase
    if target and target.unit.side is Side.ENEMY:
        return Mention(Unit(Side.FRIEND), attacker.tests if attacker else ()), target, phrase
    raise NotReadError("whose attack?")


def _scope(holder: Mention, scene: Scene) -> Scope:
    match holder.unit.side:
        case Side.OWN if holder.is_bearer:
            return Scope.BEARER
        case Side.OWN:
            return Scope.LEADING if holder.unit.is_bodyguard else Scope.UNIT
        case Side.FRIEND:
            return Scope.FRIENDLY
        case Side.EITHER if (
            scene.is_attack and not scene.attacker and (scene.unknowns or scene.facts)
        ):
            return Scope.FRIENDLY  # as a fortification shelters whoever is behind it
        case Side.ENEMY if holder.unit.is_chosen or _is_near(holder, scene):
            return Scope.ENEMY
    raise NotReadError("whose effect?")


def _is_near(holder: Mention, scene: Scene) -> bool:
    """Whether it is said to be in reach of the rule's owner."""
    known = (t for m in (holder, *scene.facts) if m.unit is holder.unit for t in m.tests)
    return any(test.ask is Ask.REACH for test in known)


def _is_same(one: Unit, other: Unit) -> bool:
    return one is other or (one.is_owner and other.is_owner)


def _judged(
    test: Test, is_own: bool, attacks: bool, unit: Unit, holder: Unit
) -> list[str] | list[Unknown]:
    non = "non-" * test.negated
    match test.ask:
        case Ask.KEYWORDS:
            prefix = "" if not is_own else "own " if test.of_model else "own unit "
            return as_conditions(test.keywords, prefix, test.negated)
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
        case Ask.DEED if attacks and not (test.negated and test.word == _EITHER_WAY):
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


def _either_way(draft: Draft) -> list[Draft]:
    """A unit that charged or was charged: a question says only the first."""
    rest = tuple(condition for condition in draft.conditions if condition != _EITHER_WAY)
    was_charged = (*draft.unknowns, Unknown("it was charged"))
    return [
        replace(draft, conditions=(*rest, "charged")),
        replace(draft, conditions=(*rest, "non-charged"), unknowns=was_charged),
    ]
