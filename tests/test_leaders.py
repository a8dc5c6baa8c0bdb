"""What a leader grants, and for how long. Every figure is worked out by hand."""

from math import comb

import pytest
from pytest import approx

import mathhammer

ARMY = """
weapons:
  Sniper: A1 S8 D1 [torrent, precision]
  Hose: A6 S8 D1 [torrent]
  Rifle: A6 BS3+ S8 D1
  Heavy rifle: A6 BS3+ S9 D1
  Dagger: A1 WS2+ S8 D1 [precision]
  Slayer: "A6 S8 D1 [torrent, +1 damage: character]"
  Boom: A1 S8 D1 [torrent, blast]
  Club: A6 WS4+ S4 D1
units:
  Marksman: {T: 4, points: 10, weapons: [Sniper]}
  Washer: {T: 4, points: 10, weapons: [Hose]}
  Both: {T: 4, weapons: [Sniper, Hose]}
  Riflemen: {T: 4, weapons: [Rifle, Heavy rifle]}
  Hunter: {T: 4, weapons: [Slayer]}
  Hunting pair: {T: 4, weapons: [Sniper, Slayer]}
  Tank: {T: 9, keywords: [vehicle], weapons: [Rifle]}
  Titan: {T: 9, keywords: [vehicle, character], weapons: [Boom]}
  Hero: {T: 4, keywords: [character], grants: [+1 to hit]}
  Assassin: {T: 4, W: 100, weapons: [Dagger]}
  Wall: {T: 4, W: 100, weapons: [Club]}
  Medic: {leads: Wall, T: 4, W: 1, grants: [feel no pain 4+, +1 to hit]}
  Weakling: {T: 4, W: 1}
  Giant: {leads: Weakling, T: 4, W: 100, grants: [feel no pain 4+]}
  Page: {T: 4, W: 1}
  Tough giant:
    {leads: Page, T: 4, W: 100, abilities: [feel no pain 4+], grants: [feel no pain 4+]}
  Door: {T: 4, W: 100}
  First medic: {leads: Door, T: 4, W: 1, grants: [feel no pain 4+]}
  Second medic: {leads: Door, T: 4, W: 1, grants: [feel no pain 5+]}
  Shadow: {T: 4, W: 1, abilities: [-1 to be hit]}
  Ogre: {leads: Shadow, T: 4, W: 100}
  Squire: {T: 4, W: 1}
  Knight: {leads: Squire, T: 4, W: 2, grants: [feel no pain 2+]}
"""
# One wound on 2+, past Feel No Pain 4+. Hose then wounds five times on average.
SNIPED = 5 / 6 * 1 / 2


@pytest.fixture
def army(tmp_path):
    (tmp_path / "army.yaml").write_text(ARMY)
    return tmp_path / "army.yaml"


@pytest.fixture(params=["10e", "11e"])
def options(request, army):
    return {"edition": request.param, "profiles": army, "exact": True}


@pytest.mark.parametrize(("target", "precision"), [("Wall", True), ("Weakling", False)])
def test_grants_end_with_the_leader_or_the_bodyguard(options, target, precision):
    result = mathhammer.attack("Marksman + Washer", target, precision=precision, **options)
    if not precision and options["edition"] == "11e":  # a leader keeps them for itself (19.04)
        assert result.damage.mean == approx(SNIPED + 5 / 2)
        return
    hosed = SNIPED * 5 + (1 - SNIPED) * 5 / 2
    assert [weapon.means["damage"] for weapon in result.weapons] == approx([SNIPED, hosed])
    assert result.metrics["attacks"].mean == approx(7)
    assert "damage, after losses" in [step.step for step in result.weapons[1].steps]


def test_the_kernel_ends_them_too(army):
    damage = mathhammer.attack("Marksman + Washer", "Weakling", profiles=army, edition="10e").damage
    assert damage.mean == approx(SNIPED + 2.5 * (1 + SNIPED), abs=5 * damage.stderr)


@pytest.mark.parametrize(("target", "precision"), [("Wall", True), ("Weakling", False)])
def test_grants_last_until_the_attacking_unit_has_finished(options, target, precision):
    result = mathhammer.attack("Both", target, precision=precision, **options)
    assert result.damage.mean == approx(SNIPED + 5 / 2)


def test_a_leader_keeps_an_ability_of_its_own_that_it_also_grants(options):
    assert mathhammer.attack("Marksman + Washer", "Page", **options).damage.mean == approx(
        SNIPED + 5 / 2
    )


def test_the_other_leader_goes_on_granting(options):
    result = mathhammer.attack("Marksman + Washer", "Door", precision=True, **options)
    assert result.damage.mean == approx(SNIPED + SNIPED * 5 * 2 / 3 + (1 - SNIPED) * 5 / 2)


def test_a_bodyguard_lends_its_abilities_until_a_later_unit_has_finished_too(options):
    # If it survives the first unit, all 12 shots hit on 4+, though the first six may slay it.
    result = mathhammer.attack("Marksman + Riflemen", "Shadow", **options)
    assert result.metrics["hits"].mean == approx(1 + 5 / 6 * 8 + 1 / 6 * 6)


def test_a_leader_slain_by_precision_grants_nothing_to_the_blows_back(options):
    result = mathhammer.fight("Assassin", "Wall", precision=True, **options)
    slain = 5 / 6 * SNIPED
    assert result.metrics["self_hits"].mean == approx(slain * 3 + (1 - slain) * 4)


def test_a_dead_leader_lends_no_keyword_to_a_later_unit(options):
    target = "T4 W100 + T4 W1 [character]"
    result = mathhammer.attack("Marksman + Hunter", target, precision=True, **options)
    assert result.weapons[1].means["damage"] == approx(5 / 6 * 5 + 1 / 6 * 10)


def test_in_11e_a_keyword_lost_between_pools_no_longer_counts(options):
    target = "T4 W100 + T4 W1 [character]"
    result = mathhammer.attack("Hunting pair", target, precision=True, **options)
    # The first weapon kills the character 5 times in 6, and the second then does half as much.
    halved = 5 / 6 * (options["edition"] == "11e")
    assert result.weapons[1].means["damage"] == approx(10 - 5 * halved)


@pytest.mark.parametrize(
    ("attacker", "hits"),
    [("Riflemen + Hero", 10), ("Hero + Riflemen", 10), ("Tank + Hero", 4), ("Hero + Tank", 4)],
)
def test_a_character_leads_the_squad_beside_it_but_no_vehicle(options, attacker, hits):
    assert mathhammer.attack(attacker, "T4 W100", **options).metrics["hits"].mean == approx(hits)


def test_two_characters_attack_in_turn(options):
    # The second has Blast's extra attack only if both of the first one's failed to wound.
    result = mathhammer.attack("Titan + Titan", "5x T4", **options)
    assert result.metrics["attacks"].mean == approx(2 + 1 + 1 / 36)


def test_commit_fires_first_what_can_end_the_grants(army):
    options = {"edition": "10e", "profiles": army, "exact": True}

    # The sniper slays the squire with 5/36. Each of six shots then costs a wound with 5/6, and
    # two are needed; while he lives, with 5/36, and three are needed.
    def at_least(needed, chance):
        return sum(comb(6, n) * chance**n * (1 - chance) ** (6 - n) for n in range(needed, 7))

    sniper_first = 5 / 36 * at_least(2, 5 / 6) + 31 / 36 * at_least(3, 5 / 36)
    best = mathhammer.commit(["Washer", "Marksman"], "Squire", chance=15, **options).best
    assert (best.units, best.chance) == (("Marksman", "Washer"), approx(sniper_first))
