"""The points on which the classic editions differ, beyond which abilities they have."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from mathhammer.model.effects import EffectKind
from mathhammer.model.units import Profile

ALL = 10**6


class DamageResult(Enum):
    """A result on the vehicle damage table."""

    NONE = "nothing"
    SHAKEN = "shaken"
    STUNNED = "stunned"
    WEAPON_DESTROYED = "weapon destroyed"
    IMMOBILISED = "immobilised"
    WRECKED = "wrecked"
    EXPLODES = "explodes"
    # Only for a building, whose Tremor, Total Collapse and Detonation are among those above.
    BREACH = "breach"
    PARTIAL_COLLAPSE = "partial collapse"
    STRUCTURAL_COLLAPSE = "structural collapse"
    CATASTROPHIC_BREACH = "catastrophic breach"


class DamageTable(Struct, frozen=True):
    rows: tuple[DamageResult, ...]  # from a total of 1 up; the end rows take what lies beyond
    by_ap: Mapping[int, int]
    open_topped_when_shot: bool  # its +1 always holds in melee
    glancing: int | None = None  # None: a glancing hit does not roll
    tank: int = 0
    well_over: int = 0  # for beating the armour by 3 or more
    off_centre: int = 0  # for a blast whose centre is off the hull


class Guns(NamedTuple):
    """How many weapons a moving vehicle fires at its full BS."""

    main: int
    defensive: int | None = None  # Assault and Rapid Fire weapons; None counts them as main


class Gunnery(NamedTuple):
    combat_speed: Guns
    cruising_speed: Guns


class ClassicRules(Struct, frozen=True):
    unit_types: Mapping[
        str, tuple[EffectKind, ...]
    ]  # the rules that come with all of these keywords
    unit_wide: tuple[EffectKind, ...]  # the attacker's rules that one model gives to all

    gunnery: Gunnery
    fast_gunnery: Gunnery
    fast_types: tuple[str, ...]
    damage_table: DamageTable
    explosion: Profile  # the hit on each passenger and bystander

    sniper_wounds_on: int
    feel_no_pain: int
    gone_to_ground: int
    smoke: int

    building_rows: tuple[DamageResult, ...] = ()  # without these, a building uses the vehicles'
    snap_shots: bool = False  # otherwise such weapons do not fire
    overwatch: bool = False
    flyers_zoom: bool = False
    fleet_shoots_after_running: bool = False  # otherwise Fleet helps a charge
    grenades_are_thrown: bool = False  # one for each unit
    grenades_harm_monsters: bool = False  # in melee
    overheats_on_two_ones: bool = False  # with a re-roll; otherwise the last die decides
    two_pistols: bool = False  # a model may fire both
    hit_modifiers: bool = False  # for range and the target's speed
    rapid_fire_on_the_move: float | None = None  # its reach; None is half range, moved or not
    markers_drift: bool = False  # by how far a D6 misses, with later markers in a chain
    preferred_enemy_rerolls_misses: bool = False  # otherwise 1s, to hit and to wound
    pistols_strike: bool = False  # one melee attack may use a pistol's profile
    shoots_into_combat: bool = False  # on a Leadership test, with half the shots
    vehicles_fire_at_chargers: bool = False  # with their defensive weapons
    specialists_must_match: bool = False
    counter_attack_needs_test: bool = False
    furious_initiative: int = 0

    poison_is_second_chance: bool = False
    snipers_rend_and_pin: bool = False  # and Ordnance pins
    wounds_are_gambled: bool = False  # to pick out a model; otherwise Precision and Look Out, Sir
    # A unit's weapons all see the target as it stood, and Instant Death lands first.
    simultaneous_fire: bool = False
    wounds_from_the_centre: bool = False  # of a barrage's marker
    random_allocation: bool = False  # of hits that come from no direction
    # Guns lend their Toughness, take no part in melee, and go with their crew. Otherwise guns and
    # crew share the shots.
    guns_need_crew: bool = False
    gargantuans: bool = False  # shrug off poison and Instant Death
    some_never_duck: bool = False  # the Fearless, bikes and monsters cannot go to ground
    majority_saves: bool = False
    large_targets_lose_cover: bool = False
    terrain_stops_shots: bool = False
    feel_no_pain_denied_by_ap: int = 0  # this AP or better
    swarms_are_hardy: bool = False  # Eternal Warrior and Stealth

    hull_points: bool = False
    vehicles_dodge_by_speed: bool = False  # in melee, where the facing reached is struck
    barrages_hit_side: bool = False
    concussion_shakes: bool = False  # a vehicle; and it slows a model only from the next round
    blasts_reach_passengers: bool = False  # in the open, and with templates cause wounds, not hits
    chariots: bool = False
    rams_hurt_both: bool = False  # otherwise the rammer may only stall
    several_seek_glory: bool = False  # D3 models face a tank, which a Stunned result does not stop
    melta_after_scatter: bool = False  # a blast's range is measured to where it lands
    tank_hunters_add: bool = False  # otherwise they re-roll

    leadership_casts: bool = False  # a psychic test is a Leadership test
    pinning_counts_wounds: bool = False
    suppression: bool = False
    fearless_weaken: bool = False  # they lose a point of Toughness for a failed test
    the_dead_test_morale: bool = False  # a wipe-out counts among the units that must test

    charges_are_rolled: bool = False  # on 2D6; otherwise they reach 6", or less through terrain
    challenges: bool = False
    risk_terrain: tuple[str, ...] = ()  # the unit types for which a charge into cover is dangerous
    vehicles_are_dangerous: bool = False  # to those who fight one that moves
    jump_packs: bool = False  # may be used to charge
    grenades_need_footing: bool = False  # defensive ones are no use to a unit Gone to Ground
    ducking_gives_up_terrain: bool = False  # a charge at a unit Gone to Ground is not slowed
    doubles_decide_tests: bool = False  # of Leadership: a double 1 passes and a double 6 fails
    sweeping_destroys: bool = False  # otherwise a caught unit takes a wound for each model
