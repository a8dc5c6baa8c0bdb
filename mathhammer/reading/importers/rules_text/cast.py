"""Whom "that unit" and "it" stand for."""

import re

from mathhammer.reading.importers.rules_text.clauses import Ask, NotReadError, Party, Test, Who
from mathhammer.reading.importers.rules_text.keywords import is_a_faction
from mathhammer.reading.importers.rules_text.scene import Mention, Scene, Side, Unit


class Cast:
    """The units that one rule has spoken of."""

    def __init__(self, *, is_army_wide: bool) -> None:
        self.is_army_wide = self._is_of_army = is_army_wide
        self.owner = Unit(Side.OWN, is_owner=True)
        self.last_unit: Mention | None = None if is_army_wide else Mention(self.owner)
        self.last: Mention | None = self.last_unit
        self._holders: tuple[Test, ...] | None = None  # of an ability that the rule bestows
        self.enemy: Mention | None = None
        self.friend: Mention | None = None
        self.chosen: Mention | None = None

    def mention(self, party: Party, scene: Scene) -> Mention:
        known = self._find(party, scene)
        found = Mention(known.unit, known.tests + party.tests, known.is_bearer)
        if party.who in (Who.FRIEND, Who.ENEMY, Who.ANYONE):
            known = found  # its description goes with it, unlike what is later asked of it
        if party.who not in (Who.TARGET, Who.ATTACKER):
            self.recall(known)
        return found

    def bestow(self, party: Party) -> Mention:
        """Makes these units the ones that "this unit" means."""
        if party.who is Who.THAT and self.friend and self.friend.unit.side is Side.OWN:
            party = Party(Who.FRIEND, self.friend.tests)
        if party.who not in ((Who.FRIEND,) if self._is_of_army else (Who.UNIT, Who.BEARER)):
            raise NotReadError("who has the ability?")
        self.is_army_wide, self.owner = False, Unit(Side.OWN, is_owner=True)
        self.recall(Mention(self.owner))
        self._holders = party.tests
        return Mention(self.owner, party.tests)

    def recall(self, mention: Mention) -> None:
        self.last = mention
        if not mention.is_bearer:
            self.last_unit = mention
        if mention.unit.side is Side.ENEMY or (
            mention.unit.side is Side.EITHER and not self.chosen
        ):
            self.enemy = mention
        elif mention.unit.side is not Side.EITHER and not mention.unit.is_owner:
            self.friend = mention

    def choose(self, party: Party, *, is_chosen: bool = True) -> None:
        """Records a chosen unit. Once it is chosen, only its keywords are left to test."""
        side = {Who.ENEMY: Side.ENEMY, Who.FRIEND: Side.FRIEND}.get(party.who)
        if party.who is Who.ANYONE and any(t.word.startswith("hit by") for t in party.tests):
            side = Side.ENEMY
        elif party.who is Who.ANYONE and names_a_faction(party):
            side = Side.FRIEND
        if side is None:
            self.last = self.last_unit = self.chosen = None
            return
        keywords = tuple(test for test in party.tests if _is_plain_keyword(test))
        self.chosen = Mention(Unit(side, is_chosen=is_chosen), keywords)
        self.recall(self.chosen)

    def overhear(self, words: str) -> None:
        """Words that were not parsed may bring in another unit."""
        words = words.lower()
        if re.match(
            r"\w+(?: time)? that unit |destroys|disembarks|is set up|is selected to", words
        ):
            return
        if re.match(r"that enemy unit (?:is|must|cannot)\b", words):
            enemy = Unit(Side.ENEMY, is_chosen=True)
            tests = tuple(filter(_is_plain_keyword, self.enemy.tests if self.enemy else ()))
            is_known = self.chosen and self.chosen.unit.side is Side.ENEMY
            self.chosen = self.chosen if is_known and self.chosen else Mention(enemy, tests)
            self.recall(self.chosen)
        elif re.search(r"\b(?:an|one|more|each) enemy|opponent's army", words):
            self.enemy = self.chosen = Mention(Unit(Side.ENEMY, is_chosen=True), _kinds_in(words))
            is_alone = not re.search(r"(?:this|your|'s) unit|friendly|your army", words)
            self.last_unit = self.enemy if is_alone else None
            is_subject = re.match(r"(?:\w+ ){1,3}(?:this model|the bearer) ", words)
            self.last = Mention(self.owner, is_bearer=True) if is_subject else None
        elif re.search(
            r"friendly|your army(?!$)|\b(?:an?|one|each|more) [\w ]{0,30}(?:unit|model)", words
        ):
            self.last = self.last_unit = None
        elif re.search(r"(?:this|your|model's|bearer's) unit\b", words):
            self.recall(Mention(self.owner))
        elif re.search(r"this model|the bearer", words):
            self.recall(Mention(self.owner, is_bearer=True))

    def _find(self, party: Party, scene: Scene) -> Mention:
        found: Mention | None = None
        match party.who:
            case Who.BEARER if not self.is_army_wide:
                found = Mention(self.owner, is_bearer=not self._is_of_army)
            case Who.UNIT if not self.is_army_wide or scene.is_led:
                found = Mention(self.owner)
            case Who.UNIT if self.friend and self.friend.unit.side is Side.OWN:
                found = self.friend
            case Who.IT:
                found = self.last
            case Who.THAT:
                is_bearer = party.is_model and self.last and self.last.is_bearer
                is_bearer = is_bearer and not self.chosen and not party.tests
                found = self.last if is_bearer else self.last_unit
            case Who.UNIT_OF_THAT if self.last:
                found = Mention(self.last.unit, self.last.tests)
            case Who.THAT_FRIEND:
                found = self.friend
            case Who.THAT_ENEMY:
                found = self.enemy or Mention(Unit(Side.ENEMY, is_chosen=True))
            case Who.TARGET:
                found = scene.target
            case Who.ATTACKER:
                found = scene.attacker
                if not found or found.unit.side in (Side.OWN, Side.FRIEND):
                    found = Mention(Unit(Side.ENEMY, is_chosen=True))
            case Who.FRIEND if self._holders and _keywords(party.tests) == _keywords(self._holders):
                found = Mention(self.owner)
            case Who.FRIEND:
                found = Mention(Unit(Side.OWN if self.is_army_wide else Side.FRIEND))
            case Who.ENEMY:
                found = Mention(Unit(Side.ENEMY))
            case Who.ANYONE:
                found = Mention(Unit(Side.EITHER))
        if found is None:
            raise NotReadError("who is meant?")
        return found


def names_a_faction(party: Party) -> bool:
    """A rule that picks a unit by its faction, and not as an enemy, picks a friend."""
    runs = [run for test in party.tests if not test.negated for run in test.keywords]
    return bool(runs) and all(any(map(is_a_faction, run)) for run in runs)


def _keywords(tests: tuple[Test, ...]) -> list[Test]:
    return [test._replace(of_model=False) for test in tests]


def _kinds_in(words: str) -> tuple[Test, ...]:
    """What limits the enemy in "scored a hit against an enemy Infantry unit"."""
    kind = "(?:infantry|mounted|monster|vehicle|character)"
    found = re.search(rf"against an enemy ({kind}(?: or {kind})?) unit", words)
    keywords = tuple((word,) for word in found[1].split(" or ")) if found else ()
    return (Test(Ask.KEYWORDS, keywords=keywords),) if keywords else ()


def _is_plain_keyword(test: Test) -> bool:
    """Lone Operative is an ability, which a question does not know of."""
    return test.ask is Ask.KEYWORDS and test.keywords != (("lone operative",),)
