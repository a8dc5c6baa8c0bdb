"""The shipped rules of the Chaos factions, each held to its own arithmetic."""

import pytest
from pytest import approx

import mathhammer
from mathhammer.errors import InputError

SOFT = "T4 W99"  # It has no save, so that every wound is damage.
both_editions = pytest.mark.parametrize("edition", ["10e", "11e"])


def mean(metric, attacker, target=SOFT, **options):
    return mathhammer.attack(attacker, target, exact=True, **options).metrics[metric].mean


@both_editions
def test_a_dark_pact_hurts_a_unit_that_fails_its_test(edition):
    """Leadership 6+ fails on 10 rolls of 36, and a D3 of 2 or 3 slays a Legionary."""
    pact = {"edition": edition, "rule": "dark pacts (lethal hits)"}
    assert mean("self_slain", "legionaries", **pact) == approx(10 / 36 * 2 / 3)


@both_editions
def test_two_blessings_can_be_on_but_not_three(edition):
    question = "hits", "khorne berzerkers"
    options = {"melee": True, "edition": edition}
    two = ["martial excellence", "warp blades"]
    # Forty attacks hit on 3+, and each 6 is one more hit.
    assert mean(*question, **options, rule=two) == approx(40 * 5 / 6)
    with pytest.raises(InputError, match="2 of its modes"):
        mean(*question, **options, rule=[*two, "total carnage"])


@both_editions
def test_total_carnage_lets_half_of_the_slain_fight(edition):
    """All ten are slain first. Half make their four attacks, and hit on 3+ and wound on 6."""
    killer = "T10 W99 A60 WS2+ S20 AP-5 D=9"
    fight = mathhammer.fight(
        killer,
        "khorne berzerkers",
        charged=True,
        exact=True,
        edition=edition,
        target_rule="total carnage",
    )
    assert fight.metrics["self_damage"].mean == approx(5 * 4 * 2 / 3 / 6)


@both_editions
def test_nurgle_s_gift_reaches_an_enemy_in_melee_with_one_plague(edition):
    options = {"melee": True, "edition": edition}
    weakened = mean("damage", "plague marines", "T4 Sv4+ W99", no_rules=True, **options)
    assert mean("damage", "plague marines", "T5 Sv4+ W99", **options) == approx(weakened)
    ague = mean("damage", "plague marines", "T5 Sv3+ W99", rule="rattlejoint ague", **options)
    assert ague == approx(weakened)
    with pytest.raises(InputError, match="1 of its modes"):
        mean("damage", "plague marines", rule=["rattlejoint", "skullsquirm"], **options)


@both_editions
@pytest.mark.parametrize(("wounds", "more"), [(8, 0), (7, 2)])
def test_skarbrand_gains_attacks_at_seven_wounds(edition, wounds, more):
    """He strikes eight times, and once more for his own aura."""
    hurt = f"Chaos Daemons/Skarbrand [{wounds} wounds left]"
    assert mean("attacks", hurt, "T12 W99", melee=True, edition=edition) == approx(9 + more)


def test_a_helbrute_gains_attacks_only_with_two_melee_weapons():
    def attacks(gear):
        return mean("attacks", f"Chaos Space Marines/Helbrute ({gear})", melee=True)

    assert attacks("helbrute fist") == approx(5)
    assert attacks("helbrute fist, helbrute hammer") == approx(7)


@pytest.mark.parametrize("wounds", [1, 4, 6])
def test_a_winged_prince_s_charge_rolls_a_die_for_each_wound_left(wounds):
    prince = f"Heretic Astartes Daemon Prince with Wings [{wounds} wounds left]"
    charge = {"charged": True, "rule": "daemonic destruction"}
    assert mean("mortal_wounds", prince, **charge) == approx(wounds / 2)


def test_abaddon_chooses_his_aura_for_himself_and_not_for_others(tmp_path):
    assert mean("hits", "abaddon", melee=True, weapon="drach'nyen") == approx(8 * 35 / 36)
    army = tmp_path / "army.txt"
    army.write_text("Abaddon the Despoiler (270 pts)\n5x Legionaries (90 pts)")
    assert mean("hits", f"{army}:Legionaries") == approx(mean("hits", "legionaries"))


def test_a_lord_of_poxes_hides_the_unit_that_he_leads():
    shot = "damage", "R48 A6 BS3+ S8 AP-3", "plague marines + lord of poxes"
    assert mean(*shot, range=19) == 0 < mean(*shot, range=18)


def test_kharn_gets_back_up_five_times_in_six():
    assert mean("destroyed", "A60 S20 AP-5 D=9 [torrent]", "kharn") == approx(1 / 6)


def test_a_legion_has_its_own_daemons_in_10th_edition():
    """Daemonic Rage gives Lance: twenty attacks hit on 3+, and then wound Toughness 5 on 3+."""
    question = "wounds", "World Eaters/Bloodletters", "T5"
    options = {"charged": True, "detachment": "Khorne Daemonkin", "edition": "10e"}
    assert mean(*question, **options) == approx(20 * 2 / 3 / 2)
    assert mean(*question, **options, rule="daemonic rage") == approx(20 * 2 / 3 * 2 / 3)


@both_editions
def test_a_dark_pact_switches_on_what_follows_from_it_but_not_what_is_once_a_battle(edition):
    def applied(unit):
        pact = {"melee": True, "edition": edition, "rule": "dark pacts (lethal hits)"}
        rules = mathhammer.attack(unit, "T4 Sv2+ W99", exact=True, **pact).to_dict()["rules"]
        return {rule["name"] for rule in rules if rule["status"] == "applied"}

    assert "Despoilers" in applied("chaos terminator squad")
    assert "Unholy Bloodshed" not in applied("Chaos Space Marines/Possessed")
