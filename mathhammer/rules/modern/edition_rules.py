"""The points on which the modern editions differ."""

from enum import Enum, auto

from msgspec import Struct

from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect
from mathhammer.rules.modern.shorthands import TARGET_ENGAGED


class Mortals(Enum):
    """When an attack's mortal wounds, Devastating Wounds among them, are dealt."""

    WITH_EACH_ATTACK = auto()
    AFTER_THE_POOL = auto()
    AFTER_THE_UNIT = auto()


class IndirectFire(Struct, frozen=True):
    to_hit: int
    lowest_hit: int  # on the unmodified die
    lowest_hit_if_stationary: int
    rerolls: bool = True
    cover: bool = True


class Hazard(Struct, frozen=True):
    fails_below: int
    mortal_wounds: int
    for_monsters_and_vehicles: int
    on_a_bearer: bool  # all on one model that carries such a weapon; otherwise they spill


class Shock(Struct, frozen=True):
    at_half_strength: bool  # and not only below it
    survivors_stand_alone: bool


class EditionRules(Struct, frozen=True, eq=False):
    """The ways in which 9th, 10th and 11th edition differ."""

    edition: Edition
    indirect_fire: IndirectFire
    hazard: Hazard | None  # without a test of its own, a hit roll of 1 slays the bearer
    shock: Shock | None  # without Battle-shock, models flee
    mortals: Mortals
    pools_merge: bool = False  # identical attacks are rolled as one pool
    looks_again: bool = False  # each pool sees the target as the last one left it
    sorted_saves: bool = False  # a pool's saves are rolled together, and land lowest first
    # An attack's mortal wounds follow Precision, and meet the rules for attacks being allocated.
    mortals_are_allocated: bool = False
    # Characters stand behind a bodyguard. Otherwise models are lost as listed, and the commonest
    # Toughness is used.
    attached_units: bool = True
    # Rapid Fire doubles, Blast sets a least number of attacks, and Heavy and Assault are penalties.
    weapon_types: bool = False
    # Monsters and vehicles fire all their guns, and shoot or are shot in combat at -1 to hit.
    big_guns: bool = True
    titanic_overwatch: bool = False

    blast_has_figure: bool = False
    extra_attacks_are_fixed: bool = False

    cover_worsens_skill: bool = False  # and Stealth is cover; otherwise cover helps the save
    worst_skill: int = 99
    target_engaged: Effect = TARGET_ENGAGED  # for shots at a monster or vehicle that is in combat
    snap_shooting: bool = False  # Overwatch has no re-rolls, and needs to be unengaged within 24"
    lethal_hits_are_optional: bool = False
    anti_is_critical: bool = True

    best_save_bonus: int = 99
    cover_spares_good_armour: bool = False  # nothing for 3+ or better against AP 0

    bonuses_before_halving: bool = False
    melta_before_halving: bool = False
    zero_damage_takes_bonuses: bool = False
    zeroes_after_the_save: bool = False  # the attack that is to do 0 damage is picked only then
    towering_plunges: bool = False
    leaders_keep_their_rules: bool = False  # those for while they lead, with the bodyguard dead
    splits_attacks: bool = False  # a model may share its attacks among its melee weapons
    # Passengers leave a wreck with a hazard roll each, and are then caught by its Deadly Demise.
    wrecks_are_hazards: bool = False
    single_reroll_is_one_die: bool = False  # even of a 2D6

    # Whether the player whose turn it is strikes first: among ordinary units, and among chargers
    # and those that fight first. None where that is left open.
    active_player_first: tuple[bool | None, bool | None] = (False, False)
