"""Follows a rule's sentences from first to last, and drafts an effect for each change."""

import re
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from mathhammer.model.named_rules import Origin
from mathhammer.reading.importers.rules_text import clauses as said
from mathhammer.reading.importers.rules_text.cast import Cast, is_named_as_a_friend
from mathhammer.reading.importers.rules_text.clauses import (
    THE_REST,
    Ask,
    Blow,
    NotReadError,
    Party,
    Test,
    Who,
)
from mathhammer.reading.importers.rules_text.harm import Dicing
from mathhammer.reading.importers.rules_text.parties import negated
from mathhammer.reading.importers.rules_text.relevance import touches
from mathhammer.reading.importers.rules_text.replacing import in_place_of
from mathhammer.reading.importers.rules_text.scene import (
    OURS,
    Draft,
    Mention,
    Scene,
    Side,
    Unit,
    drafts_of,
    is_defence,
)
from mathhammer.reading.importers.rules_text.skimming import parse_sentence
from mathhammer.reading.importers.rules_text.unknowns import USED, rolled, unknown

# A sentence goes on from the last change, or from whatever set the last sentence going.
_ADDS_TO = re.compile(r"\b(?:instead|as well)\b(?! of)")
_NEW_CASE = re.compile(r"^(?:if|from the)\b(?! (?:you do|it does))")
_DEPENDS = re.compile(
    r"^(?:if|when it does|when (?:you do|doing)|on an?|for each|roll|then|that|those|select)\b"
    r"|^while (?:making|resolving|a unit is|empowered|that)|\buntil\b"
)
_STANDS_STILL = re.compile(r"(?i)in your movement phase, if this \w+ remains stationary,")
# A sentence that seems to change nothing may still put another figure in place of the last.
_AMENDS = re.compile(
    r'(?i)^(?!.*(?:"|\bmove|leadership|objective control|\dCP|regains|reserves))'
    r"(?:.*\b(?:add|subtract|improve|by|on a|of|up to) \d?D?\d.* instead$|.*\bis doubled)"
)
_ONE_ATTACK = re.compile(
    r"(?i)\b(?:once|twice) per .*\b(?:when|after) an attack (?!.*(?:until|has \[))"
)
_WEAPON = re.compile(
    r"(?:targets? for|with|^if) (?:its|this model's|the bearer's) "
    r"((?!unit|attack|weapon|melee|ranged)[\w -]{3,40}?)(?:$| targeted)"
)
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
        self._named_weapons: set[Blow] = set()  # in this sentence
        self._defender: Mention | None = None  # of the last change
        self._last_change: list[Draft] = []
        self._settled = 0  # the drafts from before the last condition
        self._is_a_case = False  # this sentence is a case of the last change
        self._is_set_going = False  # something in this sentence says when it starts

    def read(self, sentences: list[str], title: str) -> list[Draft]:
        last = max(n for n, sentence in enumerate(sentences) if touches(sentence))
        for change, sentence in pairwise(sentences):
            if touches(change) and not touches(sentence) and _AMENDS.search(sentence):
                raise NotReadError("it changes a figure in other words")
        for sentence in sentences[: last + 1]:
            self._sentence(sentence)
        drafts = self.drafts + self._dicing.drafts(". ".join((title, *sentences)))
        is_hedged = any(_HEDGES.search(s.lower()) for s in sentences if not touches(s))
        if is_hedged or any(_LIMITS.search(s.lower()) for s in sentences[last + 1 :]):
            return [replace(draft, unknowns=draft.unknowns or (USED,)) for draft in drafts]
        return drafts

    def _sentence(self, sentence: str) -> None:
        is_aside = not touches(sentence)
        if self.cast.is_army_wide and "the bearer" in sentence and not is_aside:
            raise NotReadError("who bears it?")
        if _ONE_ATTACK.search(sentence) and not is_aside:
            raise NotReadError("it is for a single attack")
        clauses = parse_sentence(sentence)
        self._named_weapons.clear()
        self._dicing.new_sentence()
        scene = self._inherited(sentence.lower(), clauses)
        self._at_start = self._before_attack = scene
        self._settled = len(self.drafts)
        self._is_a_case = sentence.lower().startswith("if ") and scene is self._at_change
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
                if _is_a_trigger(clause) and scene.is_attack and self.drafts[self._settled :]:
                    scene = self._before_attack
                self._settled = len(self.drafts)
                scene = self._set(clause, scene)
        self._running = self._before_attack if scene.is_attack else scene
        if is_aside and not all(isinstance(clause, said.Arming) for clause in clauses):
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
        if not isinstance(clause, said.Duration | said.Fact | said.Remark):
            self._is_set_going = True
        match clause:
            case said.Fact(party):
                return self._with_fact(party, scene)
            case said.Leading():
                return self._with_leader(clause, scene)
            case said.Gate(words):
                self.cast.overhear(words)
                if weapon := _WEAPON.search(words):
                    self._weapons = Blow(Party(Who.BEARER), conditions=(f"weapon {weapon[1]}",))
                return scene.given(unknown(words, "the target" if "target" in words else "it"))
            case said.Remark(words):
                self.cast.overhear(words)
                return scene
            case said.Arming(weapon):
                self._weapons = weapon
                return scene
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
            case said.Unless(case):
                heard = self.cast.last, self.cast.last_unit
                self._dicing.unless(clause, self._set(case, Scene()))
                self.cast.last, self.cast.last_unit = heard
                return scene.given(USED)
            case said.Band(faces):
                self._dicing.faces = faces
                others = tuple(each for each in scene.unknowns if each.source != "roll")
                return replace(scene, unknowns=others).given(USED, rolled(faces))
            case said.Damaged(wounds):
                self.cast.overhear("this model")
                return replace(scene, damaged=wounds)

    def _with_fact(self, party: Party, scene: Scene) -> Scene:
        asks = [test.ask for test in party.tests]
        if party.who is Who.ANYONE and asks[-1:] == [Ask.UNKNOWN]:
            *others, status = party.tests
            if named := self.cast.with_status(status.word, is_plain=not others):
                self.cast.recall(named)
                facts = (*scene.facts, Mention(named.unit, tuple(others)))
                return replace(scene, facts=facts if others else scene.facts).given(USED)
        for test in party.tests:
            if item := re.fullmatch("carries (?:2x )?(.+)", test.word):
                kind = "melee" if item[1] == "melee weapon" else f"weapon {item[1]}"
                self._weapons = Blow(Party(party.who), conditions=(kind,))
        is_near = any(test.ask is Ask.REACH for test in party.tests)
        if party.who is Who.ANYONE and is_near and is_named_as_a_friend(party):
            party = party._replace(who=Who.FRIEND)
        other = self.cast.last_unit
        fact = self.cast.mention(party, scene)
        if party.who is Who.UNIT and other and other.unit.side is Side.FRIEND:
            self.cast.last_unit = other  # which is still "that unit"
        return replace(scene, facts=(*scene.facts, fact))

    def _with_leader(self, clause: said.Leading, scene: Scene) -> Scene:
        leader, bodyguard = clause.leader, clause.bodyguard
        scene = replace(scene, is_led=bodyguard is not None)
        if bodyguard is None:
            return self._with_fact(leader, scene)
        if leader.who in (Who.BEARER, Who.UNIT, Who.IT) and bodyguard.who is Who.ANYONE:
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
        if blow.target and Test(Ask.OTHER) in blow.target.tests and self._at_change.target:
            others = tuple(negated(self._at_change.target.tests))
            blow = blow._replace(target=blow.target._replace(tests=others))
        if blow.target and blow.target.who is Who.THAT and scene.attacker:
            is_marked = self.cast.chosen and self.cast.chosen.unit.side is Side.ENEMY
            if is_marked or scene.attacker.unit.side in OURS:
                blow = blow._replace(target=blow.target._replace(who=Who.THAT_ENEMY))
        if blow.target and scene.target and blow.is_same and blow.target.who in _STRANGERS:
            target = replace(scene.target, tests=scene.target.tests + blow.target.tests)
            self.cast.recall(Mention(target.unit))
            scene = replace(scene, target=target)
        elif blow.target:
            scene = replace(scene, target=self.cast.mention(blow.target, scene))
        elif blow.attacker and not scene.target:
            scene = replace(scene, target=Mention(Unit(Side.EITHER)))
        if blow.target and not scene.attacker and scene.target and scene.target.unit.side in OURS:
            scene = replace(scene, attacker=Mention(Unit(Side.EITHER)))
        return replace(scene, conditions=scene.conditions + blow.conditions)

    def _statement(self, statement: said.Statement, scene: Scene) -> None:
        self._at_change = scene
        heard, count = (self.cast.last, self.cast.last_unit), len(self.drafts)
        steps = [rider.models for rider in statement.riders if isinstance(rider, said.Steps)]
        sizes: list[tuple[str, ...]] = [
            (f"own models {n}+",) for step in steps for n in range(step, 31, step)
        ]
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
                own = own if isinstance(rider, said.Instead | said.Steps) else self._set(rider, own)
            if isinstance(change, said.Harm):
                if steps:
                    raise NotReadError("mortal wounds by the unit's size")
                self._dicing.harm(change, self.cast.mention(change.victim, own), own)
                continue
            for size in sizes or [()]:
                sized = replace(own, conditions=own.conditions + change.conditions + size)
                self.drafts += drafts_of(change.phrase, sized)
        made = self.drafts[count:]
        if said.Instead() in statement.riders:
            if any(isinstance(change, said.Harm) for change in statement.changes):
                raise NotReadError("mortal wounds in place of what?")
            earlier, later = self.drafts[: self._settled], self.drafts[self._settled :]
            self.drafts = in_place_of(earlier, later, self._last_change)
            # A further "instead" is another case of the first change.
            others = [draft for draft in earlier if draft not in self._last_change]
            self._last_change = [draft for draft in self.drafts if draft not in others]
            self._at_change = self._at_start if self._is_a_case else self._at_change
            return
        self._last_change = made if count == self._settled else self._last_change + made

    def _with_holder(self, change: said.Change, scene: Scene) -> Scene:
        holder = change.holder
        if isinstance(holder, Party) and not is_defence(change.phrase):
            is_the_attack = holder.who is Who.IT and (scene.is_attack or self._weapons)
            holder = None if is_the_attack else Blow(holder)
        if isinstance(holder, Party):
            self._defender = self.cast.mention(holder, scene)
            return replace(scene, target=self._defender)
        if holder is None or holder.is_same:
            if scene.is_attack:
                return scene
            if holder is None and self._defender and is_defence(change.phrase):
                return replace(scene, target=self._defender)
            if holder is None and "charge" in change.phrase and not scene.facts:
                return replace(scene, attacker=Mention(self.cast.owner, is_guessed=True))
            if holder is None and change.phrase.startswith("overwatch"):
                return replace(scene, attacker=self.cast.mention(Party(Who.UNIT), scene))
            rolls = "reroll|charge" if scene.phase else "reroll one|charge"
            if holder is None and re.search(rolls, change.phrase) and scene.facts:
                return replace(scene, attacker=scene.facts[0])  # "Each time this model shoots"
            is_plain = scene.phase and len(scene.facts) == 1 and not scene.unknowns
            if holder and not self._weapons and is_plain:
                return replace(scene, attacker=scene.facts[0])  # "When it fights, those attacks"
            if not self._weapons or (change.holder is None and not self._named_weapons):
                return self._with_any_attack(holder, change.phrase, scene)
            if sum("weapon " in " ".join(each.conditions) for each in self._named_weapons) > 1:
                raise NotReadError("which of those weapons?")
            holder = self._weapons
        if THE_REST in holder.conditions:
            named = self._weapons.conditions if self._weapons else ()
            if len(others := [each for each in named if each not in holder.conditions]) != 1:
                raise NotReadError("other than what?")
            own = (f"non-{others[0]}" if each == THE_REST else each for each in holder.conditions)
            holder = holder._replace(conditions=tuple(own))
        is_ours = scene.is_attack and scene.attacker and scene.attacker.unit.side in OURS
        if is_ours and holder.attacker == Party(Who.IT):  # "its weapons" are not its target's
            holder = holder._replace(attacker=None)
        self._weapons = holder
        self._named_weapons.add(holder)
        return self._with_blow(holder, scene)

    def _with_any_attack(self, holder: Blow | None, phrase: str, scene: Scene) -> Scene:
        """Words that were only skimmed may have said that a unit attacks, but not with what."""
        is_a_roll = re.search("to hit|to wound|reroll|critical|ignore", phrase)
        skimmed = " ".join(each.source for each in scene.unknowns)
        if (holder.is_gear if holder else not is_a_roll) or re.search("with (?!this ab)", skimmed):
            raise NotReadError("which weapon?")
        attacker = self.cast.last_of_ours()
        if not attacker or not (scene.phase or re.search("attack|shoot|fight", skimmed)):
            raise NotReadError("which attack?")
        kinds = tuple(re.findall("(ranged|melee) attack", skimmed))
        blow = replace(scene, conditions=scene.conditions + kinds).given(USED)
        return replace(blow, attacker=replace(attacker, is_guessed=True))


def _is_a_trigger(clause: said.Setting) -> bool:
    is_gate = isinstance(clause, said.Gate) and clause.words.lower().startswith("each time")
    return is_gate or (isinstance(clause, said.Moment) and clause.party is not None)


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
_STRANGERS = (Who.ANYONE, Who.ENEMY)
