"""Whom "that unit" and "it" stand for."""

import re
from contextlib import suppress

from msgspec.structs import replace

from mathhammer.reading.importers.rules_text.clauses import Ask, NotReadError, Party, Test, Who
from mathhammer.reading.importers.rules_text.keywords import is_a_type
from mathhammer.reading.importers.rules_text.parsing import parse_party
from mathhammer.reading.importers.rules_text.scene import OURS, Mention, Scene, Side, Unit

_NAMES = (
    r"(?-i:(?:(?:non-)?(?!(?:Each|If|When|While|One|An?|Th\w+|Friendly|Enemy) )"
    r"[A-Z][\w'/-]*,? (?:and |or |of |the )*){0,12})"
)
_BUT = r"(?: \(excluding [^()]*\))?"
# A unit in words that the grammar could not take. One in a `place` only says where another is.
_PARTY = re.compile(
    r"(?i)(?P<place>\b(?:within [\w\" ]{2,32}? of|visible to|engaged with|by|from) )?"
    r"(?P<some>\b(?:an?|one or more|one|each) )?\b(?:"
    r"(?P<own>(?:this|your|(?:this model|the bearer)'s) (?-i:[A-Z]+ )*unit|your model)"
    r"|(?P<bearer>this model|the bearer|this (?-i:[A-Z]{3,}))"
    rf"|(?P<known>(?:that|those|the selected) (?:enemy |friendly )?{_NAMES}(?:unit|model)s?)"
    rf"|(?P<new>(?:enemy |friendly )?{_NAMES}(?:unit|model)s?{_BUT}"
    rf"(?P<army> (?:from|in) your (?:opponent's )?army{_BUT}| with this ability)?)"
    r")(?![\w-])"
)
_GOES_ON = re.compile(r"(?i)(?:\w+ ){0,2}(?:it|they) |(?:is|has|can) ")  # about the same subject
_STATUS = re.compile(r"(?i)\b(?:is|are|becomes?) (?:said to be |also |an? )?([\w-]+)")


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
        self._given: Mention | None = None  # the units that a rule of the army is for
        self._heard: list[Mention] = []
        self._statuses: dict[str, Mention] = {}  # whom the rule has called Marked, and the like

    def mention(self, party: Party, scene: Scene) -> Mention:
        known = self._find(party, scene)
        found = replace(known, tests=known.tests + party.tests)
        if party.who in (Who.FRIEND, Who.ENEMY, Who.ANYONE):
            known = found  # its description goes with it, unlike what is later asked of it
        if party.who is Who.FRIEND and found.unit.side is Side.OWN:
            self._given = found
        if party.who not in (Who.TARGET, Who.ATTACKER):
            self.recall(known)
        return found

    def bestow(self, party: Party) -> Mention:
        """Makes these units the ones that "this unit" means."""
        if party.who is Who.THAT and self.friend and self.friend.unit.side is Side.OWN:
            party = Party(Who.FRIEND, self.friend.tests)
        if party.who is Who.ANYONE and self._is_of_army:
            party = party._replace(who=Who.FRIEND)
        if party.who not in ((Who.FRIEND,) if self._is_of_army else (Who.UNIT, Who.BEARER)):
            raise NotReadError("who has the ability?")
        self.is_army_wide, self.owner = False, Unit(Side.OWN, is_owner=True)
        self.recall(Mention(self.owner))
        self._holders = party.tests
        return Mention(self.owner, party.tests)

    def recall(self, mention: Mention) -> None:
        self.last = mention
        self._heard.append(mention)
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
        keywords = tuple(test for test in party.tests if _is_plain_keyword(test))
        if party.who is Who.ANYONE and any("hit by" in test.word for test in party.tests):
            side = Side.ENEMY
        elif party.who is Who.ANYONE and is_named_as_a_friend(party):
            side = Side.FRIEND
        elif party.who in (Who.THAT, Who.THAT_ENEMY) and (known := self._known(party)):
            side = Side.ENEMY if known.unit.side is Side.ENEMY else None
        if side is None:
            self.last = self.last_unit = self.chosen = None
            if party.who is Who.ANYONE:
                self.last = self.last_unit = Mention(Unit(Side.EITHER), keywords)
            return
        self.chosen = Mention(Unit(side, is_chosen=is_chosen), keywords)
        self._given = self.chosen if side is Side.FRIEND else self._given
        self.recall(self.chosen)

    def last_of_ours(self) -> Mention | None:
        return next((each for each in reversed(self._heard) if each.unit.side in OURS), None)

    def with_status(self, words: str, *, is_plain: bool) -> Mention | None:
        """Returns whom "while a unit is pinned" speaks of."""
        named = self._statuses.get(words.lower().rpartition(" ")[2])
        return named or (self.chosen if is_plain else None)

    def overhear(self, words: str) -> None:
        """Follows the units in words that were not parsed."""
        if re.match(r"(?i)destroys|disembarks|is set up|is selected to", words):
            return
        last, last_unit = self.last, self.last_unit
        heard = [(found, m) for found in _PARTY.finditer(words) if (m := self._overheard(found))]
        if heard:
            goes_on = _GOES_ON.match(words)
            self.last = last if goes_on else heard[0][1]
            # "That unit" is never one that the text calls "this unit", and seldom a mere place.
            others = [
                (found, mention)
                for found, mention in heard
                if not mention.is_bearer and not re.match("(?i)(?:this|your) u", found["own"] or "")
            ]
            named = [mention for found, mention in others if not found["place"]]
            named = named or ([] if goes_on else [mention for _, mention in others])
            if named:
                is_clear = heard[0][0]["known"] or len({mention.unit for mention in named}) == 1
                self.last_unit = named[0] if is_clear else None
            elif goes_on:
                self.last_unit = last_unit
        if self.last:
            self._statuses |= dict.fromkeys(_STATUS.findall(words.lower()), self.last)

    def _overheard(self, found: re.Match[str]) -> Mention | None:
        if found["own"] or found["bearer"]:
            mention: Mention | None = self._ours(is_bearer=bool(found["bearer"]))
        elif found["known"]:
            mention = self._known(_party(found["known"]))
        else:
            mention = self._newcomer(found)
        if mention and mention.unit.side is Side.ENEMY and not mention.unit.is_chosen:
            # An enemy that a rule goes on to speak of is as good as chosen.
            keywords = tuple(filter(_is_plain_keyword, mention.tests))
            mention = self.chosen = Mention(Unit(Side.ENEMY, is_chosen=True), keywords)
        if mention and mention.unit.side is not Side.EITHER:
            friend = self.friend
            self.recall(mention)
            self.friend = friend if friend and found["place"] else self.friend
        return mention

    def _newcomer(self, found: re.Match[str]) -> Mention | None:
        words, before, after = (
            found["new"],
            found.string[: found.start()],
            found.string[found.end() :],
        )
        keywords = tuple(filter(_is_plain_keyword, _party(words).tests))
        if re.search("(?i)^enemy|opponent", words):
            return Mention(Unit(Side.ENEMY), keywords)
        if not found["army"] and not words.lower().startswith("friendly"):
            is_whole = found["some"] and not after.startswith((" in ", " from "))
            return Mention(Unit(Side.EITHER), keywords, is_guessed=True) if is_whole else None
        friend = Mention(Unit(Side.OWN if self.is_army_wide else Side.FRIEND), keywords)
        if not found["place"] and (found["army"] or "select" in before):
            self._given = friend
        return friend

    def _ours(self, *, is_bearer: bool) -> Mention:
        """In a rule of the whole army, "this unit" is whichever the rule was last given to."""
        if not self.is_army_wide:
            return Mention(self.owner, is_bearer=is_bearer and not self._is_of_army)
        return replace(self._given or self.friend or Mention(self.owner), is_guessed=True)

    def _known(self, party: Party) -> Mention | None:
        """Returns whom "that Infantry unit" or "that enemy unit" means."""
        if party.who is Who.THAT_ENEMY:
            return self.enemy or Mention(Unit(Side.ENEMY, is_chosen=True))
        words = _words(party.tests)
        for mention in reversed(self._heard) if words else ():
            is_ours = mention.unit.side in OURS
            if words <= _words(mention.tests) and (is_ours or party.who is not Who.THAT_FRIEND):
                return mention
        if party.who is Who.THAT_FRIEND:
            return self.friend
        is_bearer = party.is_model and self.last and self.last.is_bearer
        return self.last if is_bearer and not self.chosen and not party.tests else self.last_unit

    def _find(self, party: Party, scene: Scene) -> Mention:
        found: Mention | None = None
        match party.who:
            case Who.UNIT if self.is_army_wide and scene.is_led:
                found = Mention(self.owner)
            case Who.BEARER | Who.UNIT:
                found = self._ours(is_bearer=party.who is Who.BEARER)
            case Who.IT:
                found = self.last
            case Who.THAT | Who.THAT_FRIEND | Who.THAT_ENEMY:
                found = self._known(party)
            case Who.SELECTED:
                found = self.chosen or self.friend
            case Who.UNIT_OF_THAT if self.last:
                found = replace(self.last, is_bearer=False)
            case Who.TARGET:
                found = scene.target
            case Who.ATTACKER:
                found = scene.attacker
                if not found or (found.unit.side in OURS and not party.is_model):
                    found = Mention(Unit(Side.ENEMY, is_chosen=True))
            case Who.FRIEND if self._holders and _keywords(party.tests) == _keywords(self._holders):
                found = Mention(self.owner)
            case Who.FRIEND:
                found = Mention(Unit(Side.OWN if self.is_army_wide else Side.FRIEND))
            case Who.ENEMY:
                found = Mention(Unit(Side.ENEMY))
            case Who.ANYONE:
                found = Mention(Unit(Side.EITHER))
        return found or Mention(Unit(Side.EITHER), is_guessed=True)


def is_named_as_a_friend(party: Party) -> bool:
    """A rule that picks a unit by a name of its own, and not as an enemy, picks a friend."""
    runs = [run for test in party.tests if not test.negated for run in test.keywords]
    return bool(runs) and not any(all(map(is_a_type, run)) for run in runs)


def _party(words: str) -> Party:
    """Parses the words only if they hold a name or a side, since parsing is slow."""
    if re.search(r"\b[A-Z]{2}|\b[A-Z][a-z]+ [a-zA-Z]|enemy", words):
        with suppress(NotReadError):
            return parse_party(words)
    return Party(Who.THAT, is_model="model" in words)


def _words(tests: tuple[Test, ...]) -> set[str]:
    runs = (run for test in tests if not test.negated for run in test.keywords)
    return {word for run in runs for keyword in run for word in keyword.split()}


def _keywords(tests: tuple[Test, ...]) -> list[Test]:
    return [test._replace(of_model=False) for test in tests]


def _is_plain_keyword(test: Test) -> bool:
    """Lone Operative is an ability, which a question does not know of."""
    return test.ask is Ask.KEYWORDS and test.keywords != (("lone operative",),)
