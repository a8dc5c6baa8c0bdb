"""Mortal wounds that a rule deals outright, gathered from its roll and each band of results."""

import re

from msgspec.structs import replace

from mathhammer.reading.importers.rules_text.clauses import (
    Ask,
    Harm,
    NotReadError,
    Party,
    Roll,
    Unless,
    Who,
)
from mathhammer.reading.importers.rules_text.replacing import ruled_out
from mathhammer.reading.importers.rules_text.scene import (
    OURS,
    Draft,
    Mention,
    Scene,
    Side,
    Unit,
    drafts_of,
)
from mathhammer.reading.importers.rules_text.unknowns import MARKED, USED, Unknown

# A sentence that changes nothing is only skimmed, so these must all have been accounted for.
_BONUS = re.compile(
    r"(?i)(?:to|from) (?:the|that|each) (?:result|roll)"
    r"|(?:maximum of \w+|additional) (?:D6|dice)|(?:adding|subtracting) \d (?!to|from)"
)
_EACH_MODEL = re.compile(
    r"(?i)for (?:each|every) (?:\w+ ){0,3}models?\b|each time a model(?! in [\w ]+ makes)"
)
_SLAIN = re.compile(
    r"(?i)(?:each time|if|when) (?:a model in (?:this|your) unit|this model|the bearer) "
    r"is destroyed(?: by a melee attack|(?=.*attacking unit suffers))"
)
_BEARER_SLAIN = re.compile(r"(?i)(?:this model|the bearer) is destroyed")
_KINDS = {
    "psychic": re.compile(r"(?i)\(psychic\b|mortal wounds are [\w ]{0,20}psychic attack"),
    "precision": re.compile(r"(?i)allocated as if they had the \[precision"),
}
_REACH = re.compile(
    r'(?i)\benemy\b(?:(?!friendly)[^.:]){0,80}? within (\d+)" (?:of|and)(?: and)?'
    r"(?: visible to)? (?:this \w+|that psyker|the bearer|your unit|it\b|one or more models with)"
)
_SHOOTS = re.compile(r"(?i)\bin your shooting phase,")
_MOMENTS = {
    "after a hit": re.compile(r"(?i)hit by one or more of those attacks"),
    "afterwards": re.compile(
        r"(?i)at the end of (?:the fight|your shooting) phase|after resolving [\w' ]{2,30} attacks"
        r"|after [\w' ]{2,30} has (?:shot|fought|finished making)"
    ),
    "when fighting": re.compile(r"(?i)(?:is selected to fight|fights?),"),
}
_DRAINS = re.compile(r"(?i)mortal wounds? and this model regains up to that many")
_WEAPON = re.compile(r"(?i)select(?:ing)? a target for this model's ([\w -]{3,40}),")
# A question settles these moments, so a rule that is set off by one needs no switch, unless it
# has a price, a limit or some further condition.
_SETTLED = re.compile(
    r"(?i)(?:each time|when) [\w' ]{2,30} (?:(?:ends|makes) a charge move|is selected to fight"
    r"|fights?),|(?:in|at the (?:start|end) of) (?:your shooting|the fight) phase,"
)
_UNSETTLED = re.compile(
    r"(?i)\b(?:once|twice) per|\b(?:spend|discard|instead of|unless|provided|only|until|fail\w*)\b"
    r"|\bdestroy\b|\bif (?!it does|you do)|\b(?:each time|when) (?!you select)"
)
_BONUS_CASE = re.compile(r"(?i)(?:adding|subtracting) \d \w+ \w+ (?:result|roll) if [^:;.]+")
_ITS_PRICE = re.compile(
    r"(?i)\bhazard|\b(?:cannot|not eligible|discard|spend)\b|can only"
    r"|\b(?:this|your|the bearer)[\w' ]{0,20} suffers"
)
_IN_REACH = ("the target is in combat", "the target is in range")

Bands = list[tuple[str, str]]  # each amount, and the faces that deal it


class Dicing:
    def __init__(self) -> None:
        self.faces = ""  # of the band that is being read
        self._roll: Roll | None = None
        self._bands: Bands = []
        self._most = ""
        self._is_settled = False
        self._scene: Scene | None = None
        self._cases: list[tuple[Unless, Scene]] = []

    def roll(self, roll: Roll) -> None:
        if self._bands and self._roll:
            raise NotReadError("a second roll")
        self._roll = self._roll if self._bands else roll

    def new_sentence(self) -> None:
        """The results of a roll that was only skimmed end with their sentence."""
        self.faces = self.faces if self._roll else ""

    def unless(self, case: Unless, scene: Scene) -> None:
        if self._roll or case.amount:  # or else it is a test that has the bonus
            self._cases.append((case, scene))

    def harm(self, harm: Harm, victim: Mention, scene: Scene) -> None:
        is_a_friend = victim.unit.side is Side.FRIEND and victim.unit.is_chosen
        if harm.victim.who in (Who.BEARER, Who.UNIT) or is_a_friend or victim.unit.is_bodyguard:
            return  # the price of the rule
        if scene.is_attack or victim.is_guessed or victim.unit.side in OURS:
            raise NotReadError("who suffers?")
        if victim.unit.side is Side.EITHER:
            victim = replace(victim, unit=Unit(Side.ENEMY))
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
        scene = _placed(replace(self._scene.given(USED), outlasts_phase=False), text)
        self._is_settled = _is_settled(text)
        usual = self._drafts(self._roll, self._bands, scene, text)
        for case, given in self._cases:
            own = replace(scene.given(*given.unknowns), facts=scene.facts + given.facts)
            other = self._drafts(case.roll or self._roll, self._bands_in(case), own, text)
            usual = [kept for draft in usual for kept in ruled_out(draft, other)] + other
        return usual

    def _drafts(self, roll: Roll | None, bands: Bands, scene: Scene, text: str) -> list[Draft]:
        counted = roll.for_each if roll else None
        per = _per(counted, text if roll is self._roll else "")
        tests = counted.tests if counted and per == "per model" else ()
        is_for_all = per == "per model" and "charge move" in text.lower() and not tests
        owner = Mention(
            Unit(Side.OWN, is_owner=True), tuple(t for t in tests if t.ask is Ask.KEYWORDS)
        )
        (amount, faces), *others = bands
        kinds = (kind for kind, sign in _KINDS.items() if sign.search(text))
        words = (
            f"{roll.dice if roll else 1}x {amount}",
            *kinds,
            "mortal wounds",
            f"on {faces}" * bool(faces),
            *(f"or {more} on {its_faces}" for more, its_faces in others),
            per + " of the unit" * is_for_all,
            f"up to {self._most}" * bool(self._most),
            *[when for when, sign in _MOMENTS.items() if self._is_settled and sign.search(text)][
                :1
            ],
            "unless hidden" * _is_seen_from_afar(scene),
            "draining" * bool(_DRAINS.search(text)),
        )
        phrase = " ".join(filter(None, words))
        if per == "when slain":
            owner = replace(owner, is_bearer=bool(_BEARER_SLAIN.search(text)))
            return drafts_of(phrase, Scene(target=owner, unknowns=_beside_death(scene)))
        drafts = map(_tidied, drafts_of(phrase, replace(scene, attacker=owner)))
        return list(map(_without_a_switch, drafts) if self._is_settled else drafts)

    def _bands_in(self, case: Unless) -> Bands:
        if case.amount and self._bands[1:]:
            raise NotReadError("which band deals another amount?")
        bands = [(case.amount or dealt, f and _eased(f, case.bonus)) for dealt, f in self._bands]
        return [(dealt, faces) for dealt, faces in bands if faces or not self._roll]


def _per(counted: Party | None, text: str) -> str:
    """Returns our words for what there is a die for, or nothing if it is for the target."""
    is_lost = counted and any("destroyed" in test.word for test in counted.tests)
    if _SLAIN.search(text) or (is_lost and "attacking unit suffers" in text):
        return "when slain"
    if counted and not is_lost and counted.who is Who.UNIT:
        return "per model"
    if counted and not counted.tests and counted.who in (Who.THAT, Who.THAT_ENEMY):
        return "per enemy model"
    if _EACH_MODEL.search(text) or (counted and counted.who not in (Who.ENEMY, Who.ANYONE)):
        raise NotReadError("a die for each of what?")
    return ""


def _beside_death(scene: Scene) -> tuple[Unknown, ...]:
    """Returns the conditions other than the death, the roll and the choice of a victim."""
    said = (each for each in scene.unknowns if each not in (USED, MARKED) and each.source != "roll")
    return tuple(each for each in said if not re.search("kill|attack", each.words + each.source))


def _placed(scene: Scene, text: str) -> Scene:
    """Adds the phase and the reach, which are often in a sentence that was only skimmed."""
    phase = scene.phase or "ranged" * bool(_SHOOTS.search(text))
    reach = found[1] if (found := _REACH.search(text)) else scene.reach
    within = (f"within {reach}",) * bool(reach)
    weapon = (f"weapon {name.lower()}" for name in _WEAPON.findall(text))
    seen = ("non-indirect",) * (phase == "ranged" and "visible" in text)
    return replace(scene, phase=phase, conditions=(*scene.conditions, *within, *weapon, *seen))


def _is_seen_from_afar(scene: Scene) -> bool:
    """Whether it picks a visible unit from so far that a Lone Operative would be out of sight."""
    reaches = (int(each[7:]) for each in scene.conditions if re.fullmatch(r"within \d+", each))
    return "non-indirect" in scene.conditions and max(reaches, default=0) > 12


def _is_settled(text: str) -> bool:
    """Whether the harm follows from a charge, from shooting or from fighting, and nothing else."""
    if not (moment := _SETTLED.search(text)):
        return False
    before, after = text[: moment.start()], text[moment.end() :]
    lead = _BONUS_CASE.sub("", after.partition(" suffers ")[0])
    return not (_UNSETTLED.search(before + lead) or _ITS_PRICE.search(text))


def _without_a_switch(draft: Draft) -> Draft:
    unknowns = tuple(e for e in draft.unknowns if e != USED and e.words not in _IN_REACH)
    is_shot = "ranged" in draft.conditions and "non-overwatch" not in draft.conditions
    return replace(
        draft, conditions=draft.conditions + ("non-overwatch",) * is_shot, unknowns=unknowns
    )


def _eased(faces: str, bonus: int) -> str:
    """Returns the faces that make these results once the bonus is added, if there are any."""
    is_open = faces.endswith("+") or faces == "6"
    low, high = max(int(faces[0]) - bonus, 1), 6 if is_open else min(int(faces[-1]) - bonus, 6)
    if low >= high:
        return str(low) * (low == high)
    return f"{low}+" if high == 6 else f"{low}-{high}"


def _tidied(draft: Draft) -> Draft:
    """What a charge deals belongs with the fight that follows, where all is within reach."""
    melee = ("melee",) * ("charged" in draft.conditions and "melee" not in draft.conditions)
    conditions = melee + draft.conditions
    if "melee" in conditions:
        conditions = tuple(each for each in conditions if not each.startswith("within "))
    unknowns = tuple(each for each in draft.unknowns if each != MARKED and each.source != "roll")
    return replace(draft, conditions=conditions, unknowns=unknowns)
