"""A whole attack: each weapon line in turn, at the target as the last one left it."""

from dataclasses import dataclass, replace

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import battle_manual as words
from mathhammer.plan import Tally
from mathhammer.rules.arms import Line, choose_lines, is_melee
from mathhammer.rules.battle_manual import weapons
from mathhammer.rules.battle_manual.clash import Clash
from mathhammer.rules.battle_manual.firing import Firing, Volley
from mathhammer.rules.battle_manual.target import Target
from mathhammer.rules.battle_manual.victims import Vehicles
from mathhammer.rules.draft import TARGET, Draft
from mathhammer.rules.ledger import Ledger
from mathhammer.rules.ruling import MeanDamage, Ruling
from mathhammer.rules.setting import open_ledger, target_figures

_IDLE_FLAGS = {
    "morale": "the Battle Manual has no morale rules",
    "precision": "shots go at the models in the order written, so name the leader first",
    "indirect": "1992 has no such rule",
    "engaged": "it is not modelled in 1992",
    "charged": "it counts only in a fight",
}


@dataclass(frozen=True, slots=True)
class BattleManual:
    def attack(self, scenario: Scenario, mean_damage: MeanDamage) -> Ruling:
        _refuse_unmodelled(scenario)
        melee = is_melee(scenario)
        ledger = open_ledger(scenario, melee)
        target = Target(scenario)
        if melee:
            _refuse_opposed_roll(target)
            scenario = replace(scenario, attacker=weapons.at_arms_length(scenario.attacker))
        attack = Attack(scenario, target, mean_damage)
        lines = [line for unit in choose_lines(scenario, melee, attack, ledger) for line in unit]
        draft = Draft(target.victims, scenario.starts)
        accounts = tuple(volley.account for volley in attack.resolve(draft, lines, ledger))
        target.report(draft, ledger, burning=any(line.lists(words.TEMPLATE) for line in lines))
        _omit_options(scenario, target, ledger, melee, any(a.diagram for a in accounts))
        return Ruling(
            draft.plan(),
            melee,
            accounts,
            target_figures(scenario, target.models),
            ledger.not_applied(),
            tuple(ledger.notes),
        )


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
            volley = Firing(
                self.scenario.situation, line, self.target, ledger, opens=not at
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


def _refuse_unmodelled(scenario: Scenario) -> None:
    """A 0 would read as an answer."""
    attacker = scenario.attacker
    profiles = [p for model in attacker.models for w in model.weapons for p in w.profiles]
    if profiles and all(any(a.rule is words.OWN_RULES for a in p.abilities) for p in profiles):
        raise InputError(
            f"there is no figure for {quoted(attacker.name)}: {weapons.UNMODELLED}. "
            "Choose another weapon."
        )


def _refuse_opposed_roll(target: Target) -> None:
    if not target.is_vehicle or any("walker" in model.keywords for model in target.models):
        raise InputError(
            "in 1992, hand-to-hand is one opposed roll for both sides, unless the target is a "
            "vehicle that does not walk. Use `mathhammer fight`."
        )


def _omit_options(
    scenario: Scenario, target: Target, ledger: Ledger, melee: bool, placed: bool
) -> None:
    situation = scenario.situation
    for flag, why in _IDLE_FLAGS.items():
        if getattr(situation, flag):
            ledger.omit(f"--{flag}", why)
    for option in () if placed else situation.ground.given():
        ledger.omit(f"--{option}", "no marker or template is placed")
    if situation.facing and not target.is_vehicle:
        ledger.omit("--facing", "the target has no armour value")
    if melee and situation.stationary:
        ledger.omit("--stationary", 'it is the attacker\'s; give the vehicle "stationary"')
