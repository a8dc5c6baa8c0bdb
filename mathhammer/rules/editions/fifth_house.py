"""One player's rewrite of 5th edition."""

from functools import partial

from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.edition_rules import (
    ALL,
    ClassicRules,
    DamageResult,
    DamageTable,
    Gunnery,
    Guns,
)
from mathhammer.rules.classic.fight import plan_fight
from mathhammer.rules.classic.sequence import plan_attack
from mathhammer.rules.planning.planned import Rulebook

_BOOK = ClassicRules(
    unit_types={
        **dict.fromkeys(("bike", "jetbike", "jet pack", "vehicle"), (words.RELENTLESS,)),
        **dict.fromkeys(("beast", "cavalry"), (words.FLEET,)),
        "monster": (
            words.RELENTLESS,
            words.POWER_WEAPON,
            words.ARMOURBANE,
            words.MOVE_THROUGH_COVER,
        ),
        "open topped": (words.VULNERABLE_TO_BLASTS,),
        "swarm": (words.SWARMS,),
    },
    unit_wide=(),
    gunnery=Gunnery(combat_speed=Guns(1, ALL), cruising_speed=Guns(0, 1)),
    fast_gunnery=Gunnery(combat_speed=Guns(ALL), cruising_speed=Guns(1, ALL)),
    fast_types=("fast", "skimmer"),
    damage_table=DamageTable(
        rows=(
            DamageResult.SHAKEN,
            DamageResult.STUNNED,
            DamageResult.WEAPON_DESTROYED,
            DamageResult.IMMOBILISED,
            DamageResult.WRECKED,
            DamageResult.EXPLODES,
        ),
        by_ap={1: 1},
        open_topped_when_shot=False,
        glancing=-2,
        tank=-1,
        well_over=1,
        off_centre=-2,
    ),
    explosion=strays.stray(strays.EXPLOSION, 4, 0, words.RENDING),
    sniper_wounds_on=3,
    feel_no_pain=4,
    gone_to_ground=2,
    smoke=4,
    fleet_shoots_after_running=True,
    hit_modifiers=True,
    rapid_fire_on_the_move=12,
    markers_drift=True,
    preferred_enemy_rerolls_misses=True,
    pistols_strike=True,
    shoots_into_combat=True,
    vehicles_fire_at_chargers=True,
    specialists_must_match=True,
    counter_attack_needs_test=True,
    furious_initiative=1,
    poison_is_second_chance=True,
    snipers_rend_and_pin=True,
    wounds_are_gambled=True,
    simultaneous_fire=True,
    majority_saves=True,
    large_targets_lose_cover=True,
    terrain_stops_shots=True,
    feel_no_pain_denied_by_ap=2,
    swarms_are_hardy=True,
    vehicles_dodge_by_speed=True,
    concussion_shakes=True,
    blasts_reach_passengers=True,
    several_seek_glory=True,
    tank_hunters_add=True,
    leadership_casts=True,
    pinning_counts_wounds=True,
    suppression=True,
    fearless_weaken=True,
    the_dead_test_morale=True,
    vehicles_are_dangerous=True,
)
RULEBOOK = Rulebook(partial(plan_attack, _BOOK), partial(plan_fight, _BOOK))
