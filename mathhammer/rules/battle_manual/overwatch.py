"""The charged unit's shots, and the chargers that they leave."""

from mathhammer.model.scenario import Scenario
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.afflictions import DISABLING
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.fighters import Fighters
from mathhammer.rules.battle_manual.pairings import INTACT, PENETRATED, Warrior
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.victims import Hulls, Squads
from mathhammer.rules.common.weapon_choice import choose_lines
from mathhammer.rules.planning.builder import PlanBuilder
from mathhammer.rules.planning.combined import Counted, InTurn, Repeated
from mathhammer.rules.planning.states import Blow, Landing

Chargers = tuple[Warrior, ...]


def overwatch(scenario: Scenario, chargers: Fighters, firers: Fighters) -> Landing[Chargers]:
    ledger, target = firers.ledger, ManualTarget(scenario)
    attack = ManualAttack(scenario, target)
    groups = range(len(chargers.models))
    if any(chargers.screams_at(group, firers.models[0], first=True) for group in groups):
        chargers.ledger.ignore("overwatch", "nobody fires at a charging banshee mask")
        lines = []
    else:
        (lines,) = choose_lines(scenario, False, attack, ledger)
    if any(line.lists(words.TEMPLATE) for line in lines):
        ledger.omit("burning after overwatch", "not modelled in a fight")
    firers.disables |= any(a.kind in DISABLING for line in lines for a in line.abilities)
    if any(line.lists(words.EXPLODES_ON_JAM) for line in lines):
        ledger.omit("a firer's death by a jam", "not modelled in a fight")

    builder = PlanBuilder(target.victims)
    volleys = attack.resolve(builder, lines, ledger)
    builder.states()  # refuses a target that can be hurt in too many ways
    blows: list[Blow] = []
    for line, volley in zip(lines, volleys, strict=True):
        blows += [Repeated(InTurn((Counted("attacks"), volley.blow)), volley.shots)] * line.count
        firers.explain_shots(line, volley.account.steps)
    shot = InTurn(tuple(blows)).land(target.victims.start)

    landing: Landing[Chargers] = Landing()
    landing.means.update({f"self_{metric}": mean for metric, mean in shot.means.items()})
    for state, chance in shot.after.items():
        landing.after[_standing(target, state)] += chance
    return landing


def _standing(target: ManualTarget, state: Squads | Hulls) -> Chargers:
    """Returns the chargers that are left, those that are disabled among them."""
    if isinstance(state, Hulls):
        left = PENETRATED if state.penetrated else INTACT
        wounds = [
            [left] * active + [-left] * disabled
            for active, disabled in zip(state.active, state.disabled, strict=True)
        ]
    else:
        wounds = [
            [model.wounds] * squad.fresh
            + [-h.left if h.disabled else h.left for h in squad.touched]
            for model, squad in zip(target.models, state, strict=True)
        ]
    return tuple(Warrior(0, group, left) for group, own in enumerate(wounds) for left in own)
