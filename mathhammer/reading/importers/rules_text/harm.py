"""Mortal wounds that a rule deals outright, gathered from its roll and each band of results."""

import re

from msgspec.structs import replace

from mathhammer.reading.importers.rules_text.clauses import (
    Ask,
    Harm,
    NotReadError,
    Roll,
    Test,
    Unless,
    Who,
)
from mathhammer.reading.importers.rules_text.scene import (
    Draft,
    Mention,
    Scene,
    Side,
    Unit,
    drafts_of,
)
from mathhammer.reading.importers.rules_text.unknowns import MARKED, USED

# A sentence that changes nothing is only skimmed, so these must all have been accounted for.
_BONUS = re.compile(r"(?i)(?:to|from) (?:the|that|each) (?:result|roll)|maximum of \w+ D6")
_EACH_MODEL = re.compile(r"(?i)for (?:each|every) (?:\w+ ){0,3}models?\b|each time a model")
_REACH = re.compile(
    r'(?i)\benemy\b(?:(?!friendly)[^.:]){0,80}? within (\d+)" (?:of|and)(?: and)?'
    r"(?: visible to)? (?:this \w+|that psyker|the bearer|your unit|it\b|one or more models with)"
)
_SHOOTS = re.compile(r"(?i)\bin your shooting phase,")

Bands = list[tuple[str, str]]  # each amount, and the faces that deal it


class Dicing:
    def __init__(self) -> None:
        self.faces = ""  # of the band that is being read
        self._roll: Roll | None = None
        self._bands: Bands = []
        self._most = ""
        self._scene: Scene | None = None
        self._cases: list[tuple[Unless, Mention]] = []

    def roll(self, roll: Roll) -> None:
        if self._bands:
            raise NotReadError("a second roll")
        self._roll = roll

    def unless(self, case: Unless, fact: Mention) -> None:
        self._cases.append((case, fact))

    def harm(self, harm: Harm, victim: Mention, scene: Scene) -> None:
        if harm.victim.who in (Who.BEARER, Who.UNIT):
            return  # the price of the rule
        if victim.unit.side is not Side.ENEMY or scene.is_attack:
            raise NotReadError("who suffers?")
        if bool(self._roll) != bool(self.faces) or (self._bands and not self.faces):
            raise NotReadError("mortal wounds apart from their roll")
        self._bands.append((harm.amount, self.faces))
        self._most = harm.most or self._most
        self._scene = self._scene or replace(scene, target=victim)

    def drafts(self, text: str) -> list[Draft]:
        if not self._scene:
            return []
        bonuses = sum(bool(case.bonus) for case, _ in self._cases)
        if self._cases[1:] or (self._roll and len(_BONUS.findall(text)) != bonuses):
            raise NotReadError("the roll has a modifier")
        counted = self._roll.for_each if self._roll else None
        counted = None if counted and counted.who is Who.ENEMY else counted
        if (counted and counted.who is not Who.UNIT) or (not counted and _EACH_MODEL.search(text)):
            raise NotReadError("a die for each of what?")
        if counted and any("destroyed" in test.word for test in counted.tests):
            raise NotReadError("a die for each model that was lost")
        tests = tuple(t for t in counted.tests if t.ask is Ask.KEYWORDS) if counted else ()
        owner = Mention(Unit(Side.OWN, is_owner=True), tests)
        scene = replace(self._scene.given(USED), attacker=owner, outlasts_phase=False)
        scene = _placed(scene, text)
        cases = [(self._bands, scene)]
        for case, fact in self._cases:
            cases = [
                (self._bands, _given(scene, fact, holds=False)),
                (self._bands_in(case), _given(scene, fact, holds=True)),
            ]
        phrases = [(self._phrase(bands, per_model=bool(counted)), own) for bands, own in cases]
        return [_tidied(draft) for phrase, own in phrases for draft in drafts_of(phrase, own)]

    def _bands_in(self, case: Unless) -> Bands:
        if case.amount and self._bands[1:]:
            raise NotReadError("which band deals another amount?")
        return [(case.amount or dealt, _eased(faces, case.bonus)) for dealt, faces in self._bands]

    def _phrase(self, bands: Bands, *, per_model: bool) -> str:
        (amount, faces), *others = bands
        words = (
            f"{self._roll.dice if self._roll else 1}x {amount} mortal wounds",
            f"on {faces}" * bool(faces),
            *(f"or {more} on {its_faces}" for more, its_faces in others),
            "per model" * per_model,
            f"up to {self._most}" * bool(self._most),
        )
        return " ".join(filter(None, words))


def _placed(scene: Scene, text: str) -> Scene:
    """Adds the phase and the reach, which are often in a sentence that was only skimmed."""
    phase = scene.phase or "ranged" * bool(_SHOOTS.search(text))
    reach = found[1] if (found := _REACH.search(text)) else scene.reach
    within = (f"within {reach}",) * bool(reach)
    return replace(scene, phase=phase, conditions=scene.conditions + within)


def _eased(faces: str, bonus: int) -> str:
    return re.sub(r"\d", lambda face: str(max(int(face[0]) - bonus, 0)), faces)


def _given(scene: Scene, fact: Mention, *, holds: bool) -> Scene:
    """The last test is the one that tells the two cases apart."""
    test: Test = fact.tests[-1] if fact.tests else Test(Ask.UNKNOWN)
    if test.ask not in (Ask.KEYWORDS, Ask.DEED):
        raise NotReadError("two rolls that only a switch could choose between")
    tests = (test._replace(negated=test.negated == holds),)
    return replace(scene, facts=(*scene.facts, replace(fact, tests=tests)))


def _tidied(draft: Draft) -> Draft:
    """What a charge deals belongs with the fight that follows, where all is within reach."""
    melee = ("melee",) * ("charged" in draft.conditions and "melee" not in draft.conditions)
    conditions = melee + draft.conditions
    if "melee" in conditions:
        conditions = tuple(each for each in conditions if not each.startswith("within "))
    unknowns = tuple(each for each in draft.unknowns if each != MARKED and each.source != "roll")
    return replace(draft, conditions=conditions, unknowns=unknowns)
