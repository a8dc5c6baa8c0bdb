"""7th edition (2014)."""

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

_RIDERS = (words.HAMMER_OF_WRATH, words.RELENTLESS)

_BOOK = ClassicRules(
    unit_types={
        "bike": _RIDERS,
        "jetbike": _RIDERS,
        "cavalry": (words.HAMMER_OF_WRATH,),
        "chariot": (words.HAMMER_OF_WRATH,),
        "jet pack": (words.RELENTLESS,),
        "monster": (*_RIDERS, words.SMASH, words.FEAR, words.MOVE_THROUGH_COVER),
        "gargantuan": (words.FEARLESS, words.FEEL_NO_PAIN, words.STOMP),
        "vehicle": (words.RELENTLESS,),
        "walker": (words.HAMMER_OF_WRATH,),
        "super heavy, walker": (words.SMASH, words.FEAR, words.MOVE_THROUGH_COVER, words.STOMP),
        "daemon": (words.DAEMON,),
        "swarm": (words.SWARMS,),
    },
    unit_wide=(
        words.MONSTER_HUNTER,
        words.NIGHT_VISION,
        words.PREFERRED_ENEMY,
        words.SLOW_AND_PURPOSEFUL,
        words.TANK_HUNTERS,
        words.ZEALOT,
    ),
    gunnery=Gunnery(combat_speed=Guns(1), cruising_speed=Guns(0)),
    fast_gunnery=Gunnery(combat_speed=Guns(ALL), cruising_speed=Guns(2)),
    fast_types=("fast",),
    damage_table=DamageTable(
        rows=(
            *[DamageResult.SHAKEN] * 3,
            DamageResult.STUNNED,
            DamageResult.WEAPON_DESTROYED,
            DamageResult.IMMOBILISED,
            DamageResult.EXPLODES,
        ),
        by_ap={1: 2, 2: 1},
        open_topped_when_shot=True,
    ),
    # The book's copy keeps only the first and last rolls. The others follow from the order.
    building_rows=(
        DamageResult.BREACH,
        DamageResult.SHAKEN,
        DamageResult.PARTIAL_COLLAPSE,
        DamageResult.STRUCTURAL_COLLAPSE,
        DamageResult.CATASTROPHIC_BREACH,
        DamageResult.WRECKED,
        DamageResult.EXPLODES,
    ),
    explosion=strays.stray(strays.EXPLOSION, 4),
    sniper_wounds_on=4,
    feel_no_pain=5,
    gone_to_ground=1,
    smoke=5,
    snap_shots=True,
    overwatch=True,
    flyers_zoom=True,
    grenades_are_thrown=True,
    grenades_harm_monsters=True,
    overheats_on_two_ones=True,
    two_pistols=True,
    wounds_from_the_centre=True,
    random_allocation=True,
    guns_need_crew=True,
    gargantuans=True,
    some_never_duck=True,
    hull_points=True,
    barrages_hit_side=True,
    chariots=True,
    rams_hurt_both=True,
    melta_after_scatter=True,
    charges_are_rolled=True,
    challenges=True,
    risk_terrain=("bike", "jetbike", "cavalry", "chariot"),
    jump_packs=True,
    grenades_need_footing=True,
    ducking_gives_up_terrain=True,
    doubles_decide_tests=True,
    sweeping_destroys=True,
)
RULEBOOK = Rulebook(partial(plan_attack, _BOOK), partial(plan_fight, _BOOK))
