"""9th edition (2020). The later names of abilities stand for the codex rules that did the same."""

from mathhammer.model.editions import Edition
from mathhammer.rules.modern.edition_rules import EditionRules, IndirectFire, Mortals
from mathhammer.rules.modern.sequence import modern_rulebook

_BOOK = EditionRules(
    Edition.NINTH,
    indirect_fire=IndirectFire(to_hit=0, lowest_hit=2, lowest_hit_if_stationary=2, cover=False),
    hazard=None,
    shock=None,
    mortals=Mortals.WITH_EACH_ATTACK,
    weapon_types=True,
    big_guns=False,
    titanic_overwatch=True,
    attached_units=False,
    anti_is_critical=False,
    melta_before_halving=True,
    splits_attacks=True,
    active_player_first=(False, True),
)
RULEBOOK = modern_rulebook(_BOOK)
