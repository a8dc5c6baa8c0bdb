"""Hazardous: what the attacker's own weapons cost it."""

from collections.abc import Sequence

from mathhammer.model.abilities import Circumstance
from mathhammer.model.units import Force, Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Tally
from mathhammer.rules import odds
from mathhammer.rules.arms import Line
from mathhammer.rules.casualties import Ranks
from mathhammer.rules.draft import ATTACKER, Draft
from mathhammer.rules.ledger import InPlay, Ledger
from mathhammer.rules.modern.blows import Fate, Wound
from mathhammer.rules.modern.book import Hazard
from mathhammer.rules.modern.damage import mortal_wounds


def roll_hazards(
    draft: Draft, hazard: Hazard, attacker: Force, lines: Sequence[Line], ledger: Ledger
) -> None:
    """`lines` are the hazardous ones that attacked."""
    if not lines:
        return
    known = all(line.bearer.has_body for line in lines)
    groups = [(at, model) for at, unit in enumerate(attacker.units) for model in unit.models]
    ranks = Ranks.of([model for _, model in groups])
    if known:
        draft.bodies[ATTACKER] = ranks
    else:
        ledger.note(
            "Hazardous: self damage is the mortal wounds suffered. For models lost, give the "
            'bearers\' figures too, as in "T4 Sv3+ W2".'
        )

    for at in dict.fromkeys(line.unit for line in lines):
        own = [line for line in lines if line.unit == at]
        models = attacker.units[at].models
        big = all(model.is_monster_or_vehicle for model in models)
        wounds = hazard.for_monsters_and_vehicles if big else hazard.mortal_wounds
        tests = draft.dice(sum(line.count for line in own))
        failed = draft.roll(tests, [odds.chance((hazard.fails_below - 1) / 6)])
        if not known:
            draft.roll(failed, [odds.certain(wounds)], tally=Tally("self_damage"))
            continue
        victims = [
            group
            for group, (unit, model) in enumerate(groups)
            if unit == at and model.has_body and (_carries(model, own) or not hazard.on_a_bearer)
        ]
        order = tuple(sorted(victims, key=lambda group: groups[group][1].is_character))
        if not hazard.on_a_bearer:
            failed, wounds = draft.roll(failed, [odds.certain(wounds)]), 1
        fates = tuple(
            Fate(mortal_wounds(InPlay(model.abilities, {Circumstance.MORTAL}, ledger), wounds))
            for _, model in groups
        )
        draft.strike(ATTACKER, failed, Wound(ranks, order, fates, metrics=()))


def _carries(model: Model, lines: Sequence[Line]) -> bool:
    used = {line.profile.weapon for line in lines}
    return any(
        weapon.name in used or any(a.rule is words.HAZARDOUS for a in profile.abilities)
        for weapon in model.weapons
        for profile in weapon.profiles
    )
