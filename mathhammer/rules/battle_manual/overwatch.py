"""The charged unit's shots, and the chargers that they leave."""

from msgspec.structs import replace

from mathhammer.model.scenario import Scenario
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.rules.battle_manual.afflictions import DISABLING
from mathhammer.rules.battle_manual.attack import ManualAttack
from mathhammer.rules.battle_manual.fighters import Fighters
from mathhammer.rules.battle_manual.pairings import INTACT, PENETRATED, Warrior
from mathhammer.rules.battle_manual.target import ManualTarget
from mathhammer.rules.battle_manual.victims import Hulls, Squads
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_choice import choose_lines
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.planning.builder import PlanBuilder
from mathhammer.rules.planning.combined import Counted, InTurn, Repeated
from mathhammer.rules.planning.states import Blow, Landing

Chargers = tuple[Warrior, ...]


def lines_on_overwatch(
    attack: ManualAttack, charge: Scenario, chargers: Ledger, firers: Ledger
) -> list[WeaponGroup]:
    """Returns the weapons that `attack` fires at the attacker of the `charge`."""
    facts = charge.target.models[0].keywords | {"melee"}
    for model in charge.attacker.models:
        own = ActiveAbilities(
            model.weapon_abilities + model.abilities + charge.buffs, facts, chargers
        )
        if own.has(words.BANSHEE_MASK, charge.situation.charged, "its wearer did not charge"):
            chargers.ignore("overwatch", "nobody fires at a charging banshee mask")
            return []
    (lines,) = choose_lines(attack.scenario, False, attack, firers)
    return [_never_exploding(line, firers) for line in lines]


def _never_exploding(line: WeaponGroup, ledger: Ledger) -> WeaponGroup:
    risks = {effect for effect in line.abilities if effect.kind is words.EXPLODES_ON_JAM}
    if not risks:
        return line
    for effect in risks:
        ledger.pass_over(effect, "a firer's death by a jam is not modelled in a fight")
    own, buffs = (
        tuple(effect for effect in effects if effect not in risks)
        for effects in (line.profile.abilities, line.buffs)
    )
    profile = replace(line.profile, abilities=own)
    return replace(line, profile=profile, bearer=line.bearer.without(risks), buffs=buffs)


def overwatch(scenario: Scenario, chargers: Fighters, firers: Fighters) -> Landing[Chargers]:
    ledger, target = firers.ledger, ManualTarget(scenario)
    attack = ManualAttack(scenario, target)
    lines = lines_on_overwatch(attack, chargers.scenario, chargers.ledger, ledger)
    if any(line.lists(words.TEMPLATE) for line in lines):
        ledger.omit("burning after overwatch", "not modelled in a fight")
    firers.disables |= any(a.kind in DISABLING for line in lines for a in line.abilities)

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
