"""The rules of the xenos factions in both packs, held to answers worked out from their cards."""

import pytest

import mathhammer

BOTH = pytest.mark.parametrize("edition", ["10e", "11e"])
WALL = "T4 W200"  # it has no save, and outlasts any attack


def mean(metric, attacker, target, **options):
    result = mathhammer.attack(attacker, target, exact=True, **options)
    return pytest.approx(result.metrics[metric].mean)


@pytest.mark.parametrize("archon", ["Drukhari/Archon", "ynnari archon"])
@pytest.mark.parametrize(("edition", "of_two"), [("10e", 1 / 6 + 11 / 36), ("11e", 2 * 11 / 36)])
def test_a_shadowfield_ends_when_it_fails(edition, of_two, archon):
    """Each shot wounds on 2+. In 11e the lower save comes first, so either 1 lets both through."""
    shots = "A2 S8 AP-4 D1 [torrent]"
    assert mean("damage", shots, archon, edition=edition) == 10 / 36 / 6 + 25 / 36 * of_two


@BOTH
def test_two_macro_scalpels_are_twin_linked(edition):
    """Five attacks hit on 3+, and Strength 8 wounds Toughness 9 on 5+."""
    assert mean("wounds", "talos", "T9 W50", melee=True, edition=edition) == 5 * 2 / 3 * 5 / 9


@BOTH
def test_a_support_weapon_is_as_tough_as_its_guardians(edition):
    shot = {"attacker": "A1 S4 [torrent]", "edition": edition}
    assert mean("wounds", target="guardian defenders + d-cannon platform", **shot) == 2 / 3
    assert mean("wounds", target="d-cannon platform", **shot) == 1 / 3


@BOTH
def test_a_support_turret_fires_only_if_its_unit_stood_still(edition):
    """Its two shots hit on 5+, wound on 3+ with a re-roll, and meet a 4+ save."""
    question, rifles = ("damage", "strike team", "necron warriors"), 10 / 2 * 2 / 3 / 2
    assert mean(*question, edition=edition) == rifles
    assert mean(*question, edition=edition, stationary=True) == rifles + 2 / 3 * 8 / 9 / 2


@BOTH
def test_a_tesseract_vault_uses_two_powers_and_one_when_damaged(edition):
    """Its spheres have 24 shots, the Meteor D6+3 and the Fire 3D6."""
    target = "T11 Sv3+ W200 [vehicle]"
    assert mean("attacks", "tesseract vault", target, edition=edition) == 24 + 6.5 + 10.5
    assert mean("attacks", "tesseract vault [5 wounds left]", target, edition=edition) == 24 + 6.5


def test_a_conversion_beamer_needs_18_inches():
    """Six shots hit on 4+. Beyond 18 inches every hit is critical, and so wounds."""
    question = "wounds", "Brôkhyr Thunderkyn (3x SP conversion beamer)", "T7 W200"
    assert mean(*question, range=15) == 1 + 2 / 2
    assert mean(*question, range=20) == 3


@BOTH
def test_warlocks_of_one_conclave_strengthen_each_other(edition):
    destructor = {"weapon": "destructor", "edition": edition}
    assert mean("attacks", "2 warlock conclave", WALL, **destructor) == 2 * (3.5 + 1)
    assert mean("attacks", "4 warlock conclave", WALL, **destructor) == 4 * (3.5 + 2)


@BOTH
def test_fuegan_gets_back_up(edition):
    """A wound on 2+ that passes his 4+ invulnerable save slays him, and he stays down on a 1."""
    shot = "A1 S20 AP-6 D9 [torrent]"
    assert mean("destroyed", shot, "fuegan", edition=edition) == 5 / 6 / 2 / 6


@BOTH
def test_mandrakes_cannot_be_shot_from_beyond_18_inches(edition):
    shot = "R36 A1 S4 [torrent]"
    assert mean("hits", shot, "mandrakes", range=18, edition=edition) == 1
    assert mean("hits", shot, "mandrakes", range=19, edition=edition) == 0


def test_one_switch_calls_the_waaagh_with_all_that_follows_from_it():
    """A Warboss has five attacks, one more for the Waaagh!, and four more for his own rule."""
    question = {"melee": True, "edition": "10e"}
    assert mean("attacks", "warboss", WALL, **question) == 5
    assert mean("attacks", "warboss", WALL, rule=["Waaagh!"], **question) == 10


def test_meganobz_that_are_riled_up_hit_better():
    """Two of them have three attacks each, at 3+. Either switch gives the one bonus."""
    for rules in ["Waaagh!"], ["Krumpin' Time"]:
        assert mean("hits", "2 meganobz", WALL, melee=True, rule=rules) == 6 * 5 / 6


def test_a_deff_dread_s_second_klaw_adds_an_attack():
    assert mean("attacks", "deff dread", WALL, melee=True, edition="10e") == 4 + 1


def test_a_weirdboy_draws_power_from_his_mob():
    """Eleven models add 2 to Strength 6 and Damage 1. His one shot hits on 4+."""
    gun = {"weapon": "eadbanger", "edition": "10e"}
    assert mean("damage", "10 boyz + weirdboy", WALL, **gun) == 1 / 2 * 5 / 6 * 3


def test_runtherds_are_as_frail_as_their_gretchin():
    assert mean("wounds", "A1 S4 [torrent]", "gretchin", edition="10e") == 5 / 6


def test_an_overcharged_inverter_takes_2_from_its_hazard_roll():
    """Only the overcharge reaches 20 inches. It fails on 1 to 4, for one mortal wound."""
    assert mean("self_damage", "arkanyst evaluator", WALL, range=20) == 4 / 6


@BOTH
def test_an_eternal_revenant_needs_no_roll_to_return(edition):
    """The shot slays an Overlord unless it fails to wound or he saves on 4+. He always returns."""
    question = {"target_rule": "Protocol of the Eternal Revenant", "edition": edition}
    assert mean("destroyed", "A1 S20 AP-6 D9 [torrent]", "Necrons/Overlord", **question) == 0


def test_orks_that_are_riled_up_fight_on_death_more_often():
    """The attacker slays a Warboss before he fights. His six attacks then come on 4+, or on 3+."""

    def damage(*rules):
        killer = "T2 W200 A200 WS2+ S20 AP-6 D9 [fights first]"
        result = mathhammer.fight("warboss", killer, rule=list(rules), exact=True)
        return result.metrics["damage"].mean

    beaten = "Orks Is Never Beaten"
    assert damage(beaten, "Waaagh!") == pytest.approx(damage(beaten) * 4 / 3)
    assert damage(beaten) > 0
