"""Weapon lines in turn, each at the target as the last one left it."""

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.plan import Tally
from mathhammer.rules.arms import Line
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.clash import Clash
from mathhammer.rules.battle_manual.firing import Firing, Volley
from mathhammer.rules.battle_manual.target import Target
from mathhammer.rules.battle_manual.victims import Vehicles
from mathhammer.rules.draft import TARGET, Draft
from mathhammer.rules.ledger import Ledger
from mathhammer.rules.ruling import MeanDamage


class Attack:
    """Fires lines at one target, and answers `choose_lines` about them."""

    def __init__(self, scenario: Scenario, target: Target, mean_damage: MeanDamage) -> None:
        self.scenario, self.target = scenario, target
        self._engine = mean_damage

    def barred(self, line: Line) -> str | None:
        unseen = Ledger(self.scenario.edition)
        return weapons.barred(Clash(self.scenario.situation, line, self.target.models[0], unseen))

    def alternatives(self, model: Model, lines: list[Line]) -> list[list[Line]]:
        return weapons.alternatives(model, lines)

    def mean_damage(self, line: Line) -> float:
        """Of this line alone, against the unhurt target. On a vehicle, the chance to penetrate."""
        victims = self.target.victims
        draft = Draft(_Penetrable(victims.counts) if self.target.is_vehicle else victims)
        self.resolve(draft, [line], Ledger(self.scenario.edition))
        return self._engine(draft.plan())

    def resolve(self, draft: Draft, lines: list[Line], ledger: Ledger) -> list[Volley]:
        volleys, most = [], 0
        for at, line in enumerate(lines):
            weapons.note_spares(line, ledger)
            opens = not (at or self.scenario.starts)
            volley = Firing(
                self.scenario.situation, line, self.target, ledger, opens=opens
            ).volley()
            most += line.count * (len(volley.shots) - 1)
            if most > limits.ATTACKS:
                raise TooLargeError(
                    f"the attacker could make more than {limits.ATTACKS:,} attacks, which is the "
                    "limit. Use fewer weapons."
                )
            shots = draft.roll(draft.weapons(line), [volley.shots], tally=Tally("attacks", at))
            draft.strike(TARGET, shots, volley.blow, at)
            volleys.append(volley)
        return volleys


class _Penetrable(Vehicles):
    """Counts a penetration as damage, to choose a weapon by."""

    def damage(self, state: bool) -> int:
        return int(state)
