"""10th edition (2023), with its latest errata."""

from mathhammer.model.editions import Edition
from mathhammer.rules.modern.edition_rules import EditionRules, Hazard, IndirectFire, Mortals, Shock
from mathhammer.rules.modern.sequence import modern_rulebook
from mathhammer.rules.modern.shorthands import TARGET_ENGAGED_BUT_FOR_PISTOLS

_BOOK = EditionRules(
    Edition.TENTH,
    indirect_fire=IndirectFire(to_hit=-1, lowest_hit=4, lowest_hit_if_stationary=4),
    hazard=Hazard(fails_below=2, mortal_wounds=3, for_monsters_and_vehicles=3, on_a_bearer=True),
    shock=Shock(at_half_strength=False, survivors_stand_alone=True),
    mortals=Mortals.AFTER_THE_UNIT,
    mortals_are_allocated=True,
    zero_damage_takes_bonuses=True,
    best_save_bonus=1,
    cover_spares_good_armour=True,
    extra_attacks_are_fixed=True,
    target_engaged=TARGET_ENGAGED_BUT_FOR_PISTOLS,
)
RULEBOOK = modern_rulebook(_BOOK)
