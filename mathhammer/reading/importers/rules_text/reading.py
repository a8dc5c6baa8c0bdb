"""Follows a rule's sentences from first to last, and drafts an effect for each change."""

import re
from contextlib import suppress

from msgspec.structs import replace

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.rules_text import clauses as said
from mathhammer.reading.importers.rules_text.cast import Cast, names_a_faction
from mathhammer.reading.importers.rules_text.clauses import (
    Ask,
    Blow,
    NotReadError,
    Party,
    Test,
    Who,
)
from mathhammer.reading.importers.rules_text.harm import Dicing
from mathhammer.reading.importers.rules_text.parsing import parse_sentence
from mathhammer.reading.importers.rules_text.relevance import touches
from mathhammer.reading.importers.rules_text.replacing import in_place_of
from mathhammer.reading.importers.rules_text.scene import (
    Draft,
    Mention,
    Scene,
    Side,
    Unit,
    drafts_of,
    is_defence,
)
from mathhammer.reading.importers.rules_text.unknowns import USED, rolled, unknown

# A sentence goes on from the last change, or from whatever set the last sentence going.
_ADDS_TO = re.compile(r"\b(?:instead|as well)\b(?! of)")
_NEW_CASE = re.compile(r"^(?:if|from the)\b(?! (?:you do|it does))")
_DEPENDS = re.compile(
    r"^(?:if|when it does|when (?:you do|doing)|on an?|for each|roll|then|that|those|select)\b"
    r"|^while (?:making|resolving|a unit is|empowered|that)|\buntil\b"
)
_STANDS_STILL = re.compile(r"(?i)in your movement phase, if this \w+ remains stationary,")
# A sentence that changes nothing may still hedge the others, before them or after.
_HEDGES = re.compile(r"this (?:ability|enhancement|rule)\b.{0,40}\bonly\b|\bloses? (?:it|this)\b")
_LIMITS = re.compile(
    r"(?:only|not)\b.{0,60}this (?:ability|enhancement|rule)|this (?:ability|enhancement) can"
    r"|does not apply|no effect|only applies"
)


class Reading:
    def __init__(self, origin: Origin, opening: Scene) -> None:
        self.cast = Cast(is_army_wide=origin in (Origin.ARMY, Origin.DETACHMENT))
        self.opening = opening  # what holds for every sentence
        self.drafts: list[Draft] = []
        self._is_switched = origin is Origin.STRATAGEM
        self._dicing = Dicing()
        self._running = self._at_start = self._at_change = self._before_attack = opening
        self._unbestowed: Scene | None = None
        self._weapons: Blow | None = None
        self._settled = 0  # the drafts from before the last condition
        self._is_set_going = False  # something in this sentence says when it starts

    def read(self, sentences: list[str]) -> list[Draft]:
        last = max(n for n, sentence in enumerate(sentences) if touches(sentence))
        for sentence in sentences[: last + 1]:
            self._sentence(sentence)
        drafts = self.drafts + self._dicing.drafts(" ".join(sentences))
        is_hedged = any(_HEDGES.search(s.lower()) for s in sentences if not touches(s))
        if is_hedged or any(_LIMITS.search(s.lower()) for s in sentences[last + 1 :]):
            return [replace(draft, unknowns=draft.unknowns or (USED,)) for draft in drafts]
        return drafts

    def _sentence(self, sentence: str) -> None:
        is_aside = not touches(sentence)
        clauses = parse_sentence(sentence, is_aside=is_aside)
        scene = self._inherited(sentence.lower(), clauses)
        self._at_start = self._before_attack = scene
        self._settled = len(self.drafts)
        self._is_set_going = self._is_switched or scene != self.opening
        if _STANDS_STILL.match(sentence):  # which can only happen in that phase
            clauses, self._is_set_going = clauses[1:], True
        for clause, following in zip(clauses, (*clauses[1:], None), strict=False):
            if isinstance(clause, said.Statement):
                self._statement(clause if scene.is_attack else _sharing(clause, following), scene)
            elif isinstance(clause, said.Bestowal):
                self._bestow(clause, scene)
                return
            elif (
                isinstance(clause, Blow)
                and clause.is_same
                and not scene.is_attack
                and self._weapons
            ):
                scene = self._with_blow(clause, self._set(self._weapons, scene))
            else:
                self._settled = len(self.drafts)
                scene = self._set(clause, scene)
        self._running = self._before_attack if scene.is_attack else scene
        if is_aside:
            # What it said may be any condition at all, so what depends on it needs a switch.
            self._running = replace(self._running, unknowns=(USED,))
            self._at_start = self._at_change = self._running

    def _bestow(self, clause: said.Bestowal, scene: Scene) -> None:
        """What was said of the ability holds for all its sentences."""
        if self._unbestowed is None:
            self._unbestowed = self.opening
        elif scene is self.opening:
            scene = self._unbestowed
        self.opening = replace(scene, facts=(*scene.facts, self.cast.bestow(clause.party)))
        self._running = self._at_start = self._at_change = self.opening

    def _inherited(self, sentence: str, clauses: tuple[said.Clause, ...]) -> Scene:
        has_attack = any(isinstance(c, Blow) and not c.is_same for c in clauses)
        if _ADDS_TO.search(sentence) and not has_attack:
            return self._at_change
        if _NEW_CASE.search(sentence) and not has_attack:
            return self._at_change if self._at_change.is_attack else self._at_start
        is_fresh = re.match(r"(?:in addition, )?(?:once per|each time|in your|at the)", sentence)
        return self._running if _DEPENDS.search(sentence) and not is_fresh else self.opening

    def _set(self, clause: said.Setting, scene: Scene) -> Scene:
        if isinstance(clause, Blow):
            if clause.is_same:
                return self._with_blow(clause, scene)
            self._before_attack = self._before_attack if scene.is_attack else scene
            return replace(self._with_blow(clause, self._before_attack), is_attack=True)
        if not isinstance(clause, said.Duration | said.Fact):
            self._is_set_going = True
        match clause:
            case said.Fact(party):
                return self._with_fact(party, scene)
            case said.Leading():
                return self._with_leader(clause, scene)
            case said.Gate(words):
                self.cast.overhear(words)
                return scene.given(unknown(words, "the target" if "target" in words else "it"))
            case said.Moment(party, phase, deed, is_own_turn):
                scene = replace(scene, phase=phase or scene.phase)
                if party is None:
                    return replace(scene, is_own_turn=is_own_turn)
                tests = party.tests + (Test(Ask.DEED, deed),) * bool(deed)
                return self._with_fact(party._replace(tests=tests), scene)
            case said.Duration(words):
                is_brief = re.search(
                    r"the end of (?:the|this|that) phase|attack|shot|fought", words
                )
                is_last = scene.phase == "melee" and re.search("end of (?:the|this) turn", words)
                scene = replace(scene, outlasts_phase=not (is_brief or is_last))
                is_started = (self._is_set_going or scene.is_attack) and "battle" not in words
                return scene if is_started else scene.given(USED)
            case said.Selection(party, is_chosen):
                self.cast.choose(party, is_chosen=is_chosen)
                return scene.given(USED)
            case said.Roll():
                self._dicing.roll(clause)
                if clause.for_each and clause.for_each.who is Who.ENEMY:
                    self.cast.choose(clause.for_each)
                return scene.given(USED)
            case said.Unless(party):
                self._dicing.unless(clause, self.cast.mention(party, scene))
                return scene.given(USED)
            case said.Band(faces):
                self._dicing.faces = faces
                others = tuple(each for each in scene.unknowns if each.source != "roll")
                return replace(scene, unknowns=others).given(USED, rolled(faces))
            case said.Damaged(wounds):
                self.cast.overhear("this model")
                return replace(scene, damaged=wounds)

    def _with_fact(self, party: Party, scene: Scene) -> Scene:
        is_named = party.who is Who.ANYONE and [test.ask for test in party.tests] == [Ask.UNKNOWN]
        if is_named and self.cast.chosen:
            # "While a unit is pinned" speaks of the one that was chosen.
            self.cast.recall(self.cast.chosen)
            return scene.given(USED)
        is_near = any(test.ask is Ask.REACH for test in party.tests)
        if party.who is Who.ANYONE and is_near and names_a_faction(party):
            party = party._replace(who=Who.FRIEND)
        return replace(scene, facts=(*scene.facts, self.cast.mention(party, scene)))

    def _with_leader(self, clause: said.Leading, scene: Scene) -> Scene:
        leader, bodyguard = clause.leader, clause.bodyguard
        scene = replace(scene, is_led=bodyguard is not None)
        if bodyguard is None:
            return self._with_fact(leader, scene)
        if leader.who in (Who.BEARER, Who.UNIT) and bodyguard.who is Who.ANYONE:
            unit = Unit(Side.OWN, is_bodyguard=True, is_owner=True)
            led = Mention(unit, leader.tests + bodyguard.tests)
            self.cast.recall(led)
            self.cast.recall(Mention(self.cast.owner, is_bearer=True))
            return replace(scene, facts=(*scene.facts, led))
        if leader.who is Who.ANYONE and bodyguard.who is Who.UNIT:
            tests = [t._replace(of_model=False) for t in leader.tests if t.keywords != _CHARACTER]
            return self._with_fact(Party(Who.UNIT, (*tests, *bodyguard.tests)), scene)
        raise NotReadError("who leads whom?")

    def _with_blow(self, blow: Blow, scene: Scene) -> Scene:
        is_named = any(re.match("weapon (?!with )", each) for each in blow.conditions)
        if is_named and blow.target and not (blow.attacker or scene.attacker):
            blow = blow._replace(attacker=Party(Who.BEARER))  # no text names an enemy's weapon
        if blow.attacker:
            scene = replace(scene, attacker=self.cast.mention(blow.attacker, scene))
        if blow.target and blow.target.who is Who.THAT and scene.attacker:
            is_marked = self.cast.chosen and self.cast.chosen.unit.side is Side.ENEMY
            if is_marked or scene.attacker.unit.side in _OURS:
                blow = blow._replace(target=blow.target._replace(who=Who.THAT_ENEMY))
        if blow.target and scene.target and blow.is_same and blow.target.who in _STRANGERS:
            target = replace(scene.target, tests=scene.target.tests + blow.target.tests)
            self.cast.recall(Mention(target.unit))
            scene = replace(scene, target=target)
        elif blow.target:
            scene = replace(scene, target=self.cast.mention(blow.target, scene))
        elif blow.attacker and not scene.target:
            scene = replace(scene, target=Mention(Unit(Side.EITHER)))
        if blow.target and not scene.attacker and scene.target and scene.target.unit.side in _OURS:
            scene = replace(scene, attacker=Mention(Unit(Side.EITHER)))
        return replace(scene, conditions=scene.conditions + blow.conditions)

    def _statement(self, statement: said.Statement, scene: Scene) -> None:
        self._at_change = scene
        heard = self.cast.last, self.cast.last_unit
        for change in statement.changes:
            self.cast.last, self.cast.last_unit = heard
            own = scene
            if isinstance(change, said.Change) and not change.phrase:
                if isinstance(change.holder, Party):
                    with suppress(NotReadError):
                        self.cast.mention(change.holder, scene)
                continue
            if isinstance(change, said.Change):
                if said.Instead() in statement.riders and not change.holder and self._weapons:
                    change = change._replace(holder=Blow(is_same=True))
                own = self._with_blow(change.against, self._with_holder(change, scene))
            for rider in statement.riders:
                own = own if isinstance(rider, said.Instead) else self._set(rider, own)
            if isinstance(change, said.Harm):
                self._dicing.harm(change, self.cast.mention(change.victim, own), own)
            else:
                own = replace(own, conditions=own.conditions + change.conditions)
                self.drafts += drafts_of(change.phrase, own)
        if said.Instead() in statement.riders:
            earlier, later = self.drafts[: self._settled], self.drafts[self._settled :]
            self.drafts = in_place_of(earlier, later)

    def _with_holder(self, change: said.Change, scene: Scene) -> Scene:
        holder = change.holder
        if isinstance(holder, Party) and not is_defence(change.phrase):
            is_the_attack = holder.who is Who.IT and (scene.is_attack or self._weapons)
            holder = None if is_the_attack else Blow(holder)
        if isinstance(holder, Party):
            return replace(scene, target=self.cast.mention(holder, scene))
        if holder is None or holder.is_same:
            if scene.is_attack:
                return scene
            rolls = "reroll|charge" if scene.phase else "reroll one|charge"
            if holder is None and re.search(rolls, change.phrase) and scene.facts:
                return replace(scene, attacker=scene.facts[0])  # "Each time this model shoots"
            is_plain = scene.phase and len(scene.facts) == 1 and not scene.unknowns
            if holder and not self._weapons and is_plain:
                return replace(scene, attacker=scene.facts[0])  # "When it fights, those attacks"
            if not self._weapons or (holder is None and change.holder is None):
                raise NotReadError("which attack?")
            holder = self._weapons
        self._weapons = holder
        return self._with_blow(holder, scene)


def _sharing(statement: said.Statement, following: said.Clause | None) -> said.Statement:
    """In "add 1 to the Attacks and add 2 to the Strength of its guns", both are the guns'."""
    if not isinstance(following, said.Statement) or statement.riders or not following.changes:
        return statement
    other = following.changes[0]
    own = [c for c in statement.changes if isinstance(c, said.Change) and not c.holder]
    if not own or not isinstance(other, said.Change) or not isinstance(other.holder, Blow):
        return statement
    return said.Statement(tuple(c._replace(holder=other.holder) for c in own), following.riders)


_CHARACTER = (("character",),)
_OURS = (Side.OWN, Side.FRIEND)
_STRANGERS = (Who.ANYONE, Who.ENEMY)
