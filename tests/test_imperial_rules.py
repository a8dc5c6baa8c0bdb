"""The shipped rules of the Space Marines, Grey Knights, Custodes and Agents, worked by hand."""

import pytest
from pytest import approx

import mathhammer
from mathhammer.errors import InputError

SOFT = "T4 W99"  # It has no save, so that every wound is damage.
SURE = "[torrent, ignores invulnerable] A1 S20 AP-6"  # It fails only on a wound roll of 1.


def mean(metric, attacker, target=SOFT, edition="10e", **options):
    result = mathhammer.attack(attacker, target, exact=True, edition=edition, **options)
    return result.metrics[metric].mean


def test_an_oath_rerolls_hits_and_adds_one_to_wound():
    # Five bolt rifles put four shots each into one target, at BS3+ and S4.
    assert mean("wounds", "intercessor squad") == approx(20 * 2 / 3 * 1 / 2)
    assert mean("wounds", "intercessor squad", rule="oath") == approx(20 * 8 / 9 * 2 / 3)


@pytest.mark.parametrize("unit", ["sanguinary guard", "deathwing knights", "blood claws"])
def test_a_chapter_with_its_own_codex_gains_nothing_to_wound_from_an_oath(unit):
    def wounds_per_hit(**options):
        return mean("wounds", unit, melee=True, **options) / mean(
            "hits", unit, melee=True, **options
        )

    assert mean("hits", unit, melee=True, rule="oath of moment") > mean("hits", unit, melee=True)
    assert wounds_per_hit(rule="oath of moment") == approx(wounds_per_hit())


@pytest.mark.parametrize(("toughness", "chance"), [(3, 4 / 6), (4, 4 / 6), (5, 3 / 6)])
def test_a_vow_adds_one_to_wound_against_what_is_at_least_as_tough(toughness, chance):
    # They strike at S4.
    question = "black templars/sternguard veteran squad", f"T{toughness} W99"
    vow = {"melee": True, "rule": "accept any challenge"}
    assert mean("wounds", *question, **vow) == approx(mean("hits", *question, **vow) * chance)


def test_an_anvil_adds_one_to_wound_only_for_weapons_that_were_heavy():
    anvil = {"rule": "shield of the imperium", "stationary": True}
    assert mean("wounds", "intercessor squad", **anvil) == approx(20 * 5 / 6 * 2 / 3)
    assert mean("wounds", "aggressor squad", **anvil) == approx(mean("wounds", "aggressor squad"))


@pytest.mark.parametrize(("distance", "hits"), [(12, 4), (13, 3)])
def test_shadow_masters_goes_by_the_range(distance, hits):
    shadows = {"target_rule": "shadow masters", "range": distance}
    assert mean("hits", "R24 A6 BS3+ S4", "intercessor squad", **shadows) == approx(hits)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_two_melee_weapons_are_twin_linked_on_a_wulfen_dreadnought(edition):
    # The axe strikes at S10 or more, which wounds T8 on a 3+.
    blows = {"target": "T8 W99", "edition": edition, "melee": True}
    wounds = mean("wounds", "wulfen dreadnought", **blows)
    assert wounds == approx(mean("hits", "wulfen dreadnought", **blows) * 8 / 9)


def test_two_mission_tactics_are_refused_together():
    with pytest.raises(InputError, match="cannot all be on"):
        mean("hits", "deathwatch veterans", rule=["furor", "malleus"])


@pytest.mark.parametrize(("edition", "strength"), [("10e", 4), ("11e", 5)])
def test_a_kill_team_has_the_toughness_of_most_of_its_models(edition, strength):
    # The one Gravis veteran is tougher than the rest.
    gun = f"A6 S{strength} [torrent]"
    assert mean("wounds", gun, "aquila kill team", edition) == approx(3)


@pytest.mark.parametrize(("distance", "attacks"), [(12, 6), (13, 0)])
@pytest.mark.parametrize(
    ("edition", "target"),
    [
        ("10e", "infiltrator squad + librarian in phobos armour"),
        ("11e", "callidus assassin"),
        ("11e", "chief librarian mephiston"),
    ],
)
def test_a_lone_operative_is_shot_at_only_from_nearby(edition, target, distance, attacks):
    assert mean("attacks", "R24 A6 BS3+ S4", target, edition, range=distance) == attacks


def test_guilliman_stays_down_on_a_one_or_a_two():
    assert mean("destroyed", f"{SURE} D20", "roboute guilliman") == approx(5 / 6 * 1 / 3)


def test_the_armour_of_faith_stops_a_blow_but_not_its_melta():
    assert mean("damage", f"{SURE} D2", "emperor's champion") == 0
    melta = {"with_": "melta 2", "half_range": True}
    assert mean("damage", f"{SURE} D2", "emperor's champion", **melta) == approx(5 / 6 * 2)


def test_a_stance_is_chosen_for_the_custodes():
    # Twenty blows at WS2+. Each 6 is a second hit, which against T4 is worth more than a wound.
    assert mean("hits", "custodian guard", melee=True) == approx(20 * (5 / 6 + 1 / 6))


def test_a_dark_angels_terminator_is_of_the_deathwing(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(
        "Vow (110 points)\n\nSpace Marines\nDark Angels\nInner Circle Task Force\n"
        "Strike Force (2000 points)\n\nCHARACTERS\n\nCaptain in Terminator Armour (110 points)\n"
        "  • 1x Relic weapon\n  • 1x Storm bolter\n  • Enhancement: Champion of the Deathwing\n"
    )
    # Six blows at WS2+ and S5. His enhancement makes a 6 wound at once, and the vow a 2+.
    blows = {"melee": True, "rule": "vowed target"}
    assert mean("wounds", f"{path}:Captain", **blows) == approx(1 + 4 * 5 / 6)
    # An oath re-rolls his misses, but adds nothing to wound in this chapter.
    blows = {"melee": True, "rule": "oath of moment"}
    assert mean("wounds", f"{path}:Captain", **blows) == approx(7 / 6 * (1 + 4 * 4 / 6))
