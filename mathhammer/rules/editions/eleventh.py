"""11th edition (2026)."""

from mathhammer.model.editions import Edition
from mathhammer.rules.modern.edition_rules import EditionRules, Hazard, IndirectFire, Mortals, Shock
from mathhammer.rules.modern.sequence import modern_rulebook

_BOOK = EditionRules(
    Edition.ELEVENTH,
    indirect_fire=IndirectFire(to_hit=0, lowest_hit=6, lowest_hit_if_stationary=4, rerolls=False),
    hazard=Hazard(fails_below=3, mortal_wounds=1, for_monsters_and_vehicles=3, on_a_bearer=False),
    shock=Shock(at_half_strength=True, survivors_stand_alone=False),
    mortals=Mortals.AFTER_THE_POOL,
    pools_merge=True,
    looks_again=True,
    sorted_saves=True,
    blast_has_figure=True,
    cover_worsens_skill=True,
    worst_skill=6,
    snap_shooting=True,
    wrecks_are_hazards=True,
    lethal_hits_are_optional=True,
    bonuses_before_halving=True,
    melta_before_halving=True,
    zeroes_after_the_save=True,
    towering_plunges=True,
    leaders_keep_their_rules=True,
    single_reroll_is_one_die=True,
    active_player_first=(None, True),
)
RULEBOOK = modern_rulebook(_BOOK)
