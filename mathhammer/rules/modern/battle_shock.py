"""The chance that the target is Battle-shocked in its next Command phase."""

from mathhammer.model.dice import TWO_D6
from mathhammer.rules import odds
from mathhammer.rules.casualties import Casualties
from mathhammer.rules.draft import TARGET, Draft
from mathhammer.rules.ledger import Ledger
from mathhammer.rules.modern.book import Shock
from mathhammer.rules.modern.target import Target


def report_battle_shock(draft: Draft, shock: Shock, target: Target, ledger: Ledger) -> None:
    if any(model.leadership is None for model in target.models):
        ledger.omit("--morale", "the target needs a Leadership, such as Ld6")
        return

    def shocked(state: Casualties) -> float:
        if target.ranks.destroyed(state) or not _must_test(shock, target, state):
            return 0.0
        best = min(target.models[group].leadership or 0 for group in target.standing(state))
        return sum(odds.rolled(TWO_D6)[:best])

    draft.report(TARGET, "battle_shocked", shocked)


def _must_test(shock: Shock, target: Target, state: Casualties) -> bool:
    groups, standing = target.whole, target.standing(state)
    if shock.survivors_stand_alone:
        # Once its leaders or its bodyguard are gone, the rest is measured against itself.
        kinds = {target.models[group].is_character for group in standing}
        groups = tuple(g for g in groups if target.models[g].is_character in kinds)
    full = sum(target.ranks.counts[group] for group in groups)
    left = sum(target.ranks.left(state))
    if full == 1:
        full = target.ranks.wounds[groups[0]]
        left = full - state.lost[groups[0]]
    return 2 * left <= full if shock.at_half_strength else 2 * left < full
