"""A fight: the charge, Overwatch, who strikes first, and the survivors' blows back."""

from dataclasses import replace

from mathhammer.model.scenario import Bout, Scenario
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.rules import fighting
from mathhammer.rules.arms import choose_lines
from mathhammer.rules.draft import ATTACKER, TARGET, Draft
from mathhammer.rules.ledger import InPlay
from mathhammer.rules.modern.book import Book
from mathhammer.rules.modern.sequence import Attack
from mathhammer.rules.modern.target import Target
from mathhammer.rules.ruling import MeanDamage, Ruling
from mathhammer.rules.setting import open_ledger, target_figures


def plan_fight(book: Book, scenario: Scenario, bout: Bout, mean_damage: MeanDamage) -> Ruling:
    blows, back = _in_allocation_order(book, *fighting.each_way(scenario))
    ours = _Fighter(ATTACKER, Attack(book, blows, mean_damage, open_ledger(blows, melee=True)))
    theirs = _Fighter(TARGET, Attack(book, back, mean_damage, open_ledger(back, melee=True)))
    draft = Draft(ours.attack.target.ranks)
    draft.bodies[ATTACKER] = theirs.attack.target.ranks

    if scenario.situation.overwatch:
        shots = theirs.attack.again(fighting.overwatch_by(back, scenario, bout))
        _Fighter(TARGET, shots, melee=False).strike(draft, None)
    in_combat = None
    if bout.charge is not None:
        chance = fighting.charge_chance(bout.charge, ours.shared_abilities())
        in_combat = fighting.roll_charge(draft, chance)

    charged = scenario.situation.charged
    for round_ in range(bout.rounds):
        if round_ == 1 and charged:
            settled = replace(blows, situation=replace(blows.situation, charged=False))
            ours = _Fighter(ATTACKER, ours.attack.again(settled))
        for fighter in _order(book, ours, theirs, charged, round_):
            fighter.strike(draft, in_combat)

    for fighter in (ours, theirs):
        with draft.turn_of(fighter.side, None):
            target = fighter.attack.target
            fighter.attack.conclude(draft)
            fighting.report_points(draft, TARGET, target.models, target.ranks.left)
    if bout.rounds > 1 and book.shock is None:
        ours.attack.ledger.omit("Morale between rounds", "no model flees before the fight is over")
    return Ruling(
        draft.plan(),
        True,
        tuple(ours.attack.accounts),
        target_figures(blows, ours.attack.target.models),
        *fighting.remarks(ours.attack.ledger, theirs.attack.ledger),
        lines_back=tuple(theirs.attack.accounts),
        attacker_figures=target_figures(back, theirs.attack.target.models),
    )


def _in_allocation_order(book: Book, blows: Scenario, back: Scenario) -> tuple[Scenario, Scenario]:
    """With each side's models in the order that they fall in, so that both ways agree on it."""
    first, second = (
        fighting.with_models(way.target, Target(replace(way, target_buffs=()), book).models)
        for way in (back, blows)
    )
    return replace(blows, attacker=first, target=second), replace(
        back, attacker=second, target=first
    )


class _Fighter:
    def __init__(self, side: Counter, attack: Attack, *, melee: bool = True) -> None:
        self.side, self.attack = side, attack
        (self.lines,) = choose_lines(attack.scenario, melee, attack, attack.ledger)

    def strike(self, draft: Draft, in_combat: Counter | None) -> None:
        muster = fighting.survivors(draft, self.side, self.attack.bearers.ranks.left, in_combat)
        with draft.turn_of(self.side, muster):
            self.attack.resolve(draft, self.lines)
            self.attack.suffer_hazards(draft)

    def shared_abilities(self) -> InPlay:
        return fighting.shared_abilities(self.attack.scenario, self.attack.ledger)


def _order(
    book: Book, ours: _Fighter, theirs: _Fighter, charged: bool, round_: int
) -> list[_Fighter]:
    """Without a charge it is open whose turn it is, and so a tie goes to the first unit."""

    def step(fighter: _Fighter) -> int:
        abilities = fighter.shared_abilities()
        first = abilities.has(words.FIGHTS_FIRST) or (fighter is ours and charged and not round_)
        return abilities.has(words.FIGHTS_LAST) - first

    order = [ours, theirs]
    if charged and step(ours) == step(theirs):
        active_first = book.active_player_first[step(ours) < 0]
        if active_first is not None and active_first == bool(round_ % 2):
            order.reverse()
    return sorted(order, key=step)
