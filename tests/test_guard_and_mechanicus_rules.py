"""The shipped rules of the Guard, the Mechanicus, the Sisters and the Knights."""

import pytest
from pytest import approx

import mathhammer

SOFT = "T4 W99"  # It has no save, so that every wound is damage.
SIX_HITS = "A6 S20 [torrent]"  # Five of them wound.
both_editions = pytest.mark.parametrize("edition", ["10e", "11e"])


def mean(metric, attacker, target=SOFT, **options):
    return mathhammer.attack(attacker, target, exact=True, **options).metrics[metric].mean


@both_editions
def test_the_better_doctrina_is_chosen_unless_one_is_named(edition):
    question = "damage", "skitarii rangers", "20x T4 Sv3+ W9"
    # Twenty shots. Conqueror's AP is worth more than Protector's skill.
    assert mean(*question, edition=edition) == approx(20 / 2 / 2 / 2)
    assert mean(*question, edition=edition, rule="protector") == approx(20 * 2 / 3 / 2 / 3)


@both_editions
def test_holy_piety_is_on(edition):
    priest = "Astra Militarum/Ministorum Priest"
    hits, attacks = (mean(m, priest, melee=True, edition=edition) for m in ("hits", "attacks"))
    assert hits / attacks == approx(3 / 4)


@both_editions
@pytest.mark.parametrize(
    ("target", "failed"), [("cadian shock troops", 3), ("leman russ battle tank", 1)]
)
def test_take_cover_improves_no_save_beyond_3(edition, target, failed):
    ordered = {"edition": edition, "target_rule": "take cover"}
    unsaved, wounds = (mean(m, SIX_HITS, target, **ordered) for m in ("unsaved", "wounds"))
    assert unsaved / wounds == approx(failed / 6)


def test_kasrkin_give_themselves_an_order_but_never_the_same_one_twice():
    def hits(**options):
        return mean("hits", "kasrkin", weapon="hot-shot lasgun", **options)

    # Nine guns have a shot each at 3+. One Order adds a shot, and the other hits on 2+.
    assert hits(no_rules=True) == approx(9 * 2 / 3)
    assert hits() == approx(18 * 2 / 3)
    assert hits(rule="take aim") == approx(18 * 5 / 6)
    assert hits(rule="first rank") == approx(18 * 5 / 6)


def test_an_eradicator_s_rule_goes_by_whether_it_has_cover():
    def damage_each(tags, **options):
        question = f"A1 BS2+ S20 AP-5 D=3 [{tags}]", "leman russ eradicator"
        return mean("damage", *question, **options) / mean("unsaved", *question, **options)

    assert damage_each("ignores cover", cover=True) == approx(3)
    assert damage_each("indirect fire", indirect=True) == approx(2)


def test_a_doomhammer_is_always_within_half_range_of_a_vehicle():
    gun = {"weapon": "magma cannon"}
    close = mean("damage", "doomhammer", "T9 W200", half_range=True, **gun)
    assert mean("damage", "doomhammer", "T9 W200 [vehicle]", **gun) == approx(close)
    assert mean("damage", "doomhammer", "T9 W200 [vehicle]", range=3, **gun) == approx(close)


@both_editions
def test_a_datasmith_s_robots_do_not_share_his_feel_no_pain(edition):
    question = "A1 S20 AP-5 [torrent]", "kastelan robots + cybernetica datasmith"
    unsaved, damage = (mean(m, *question, edition=edition) for m in ("unsaved", "damage"))
    assert damage == approx(unsaved)


@both_editions
def test_a_miracle_die_of_6_passes_one_save(edition):
    question = "damage", "A1 S20 [torrent]", "battle sisters squad"
    assert mean(*question, edition=edition) == approx(5 / 6 / 3)
    assert mean(*question, edition=edition, target_rule="acts of faith") == 0


def test_a_destrier_gains_attacks_with_both_its_melee_weapons():
    def attacks(gear, **options):
        return mean("attacks", f"knight destrier ({gear})", "T12 W99", melee=True, **options)

    both = "thundershock spear, bellatus reaper chainsword"
    assert attacks(both) == approx(attacks(both, no_rules=True) + 2)
    assert attacks("thundershock spear") == approx(attacks("thundershock spear", no_rules=True))


@both_editions
def test_a_deathstrike_launches_its_missile_only_when_stationary(edition):
    """The heavy bolter has three shots, and the missile 2D6."""
    assert mean("attacks", "deathstrike", edition=edition) == approx(3)
    assert mean("attacks", "deathstrike", edition=edition, stationary=True) == approx(3 + 7)
