"""What being in combat, or having advanced, does to shots and charges."""

import pytest

import mathhammer

ALONE = "With --shoot, this is the shooting alone. --melee adds the blows."


def said(result):
    return " ".join((*result.notes, *result.not_applied))


@pytest.mark.parametrize("edition", ["1992", "7e", "9e", "10e", "11e"])
@pytest.mark.parametrize(("target", "flag"), [("marines", True), ("marines [engaged]", False)])
def test_an_engaged_target_fires_no_overwatch(edition, target, flag):
    given = {"edition": edition, "charge": 5, "exact": True}
    quiet = mathhammer.fight("marines", "marines", **given)
    busy = mathhammer.fight("marines", target, overwatch=True, target_engaged=flag, **given)
    assert busy.metrics["self_damage"].mean == pytest.approx(quiet.metrics["self_damage"].mean)
    assert "cannot fire it" in said(busy)
    assert "no part in melee" not in said(busy)


# In the house rules, a stationary vehicle is easier to hit.
@pytest.mark.parametrize(("edition", "hit"), [("5e-house", 5 / 6), ("7e", 2 / 3)])
def test_a_tank_is_never_locked_in_combat(edition, hit):
    def shots(target, **options):
        return mathhammer.attack("3x BS4 S9 AP2", target, edition=edition, exact=True, **options)

    busy = shots("AV12 HP9 [tank]" if edition == "7e" else "AV12 [tank]", target_engaged=True)
    assert busy.metrics["hits"].mean == pytest.approx(3 * hit)
    assert busy.metrics["penetrated"].mean == pytest.approx(1 - (1 - hit / 2) ** 3)
    assert "never locked in combat" in said(busy)
    share, walker = 0 if edition == "7e" else 1 / 2, "AV12 [walker]"
    hits = shots(walker, target_engaged=True).metrics["hits"].mean
    assert hits == pytest.approx(share * shots(walker).metrics["hits"].mean)


@pytest.mark.parametrize("edition", ["1992", "5e-house", "7e", "9e", "10e", "11e"])
@pytest.mark.parametrize(
    ("flag", "when"), [("advanced", "after advancing"), ("engaged", "while engaged")]
)
def test_a_charge_that_needs_a_rule_says_so(edition, flag, when):
    given = {"edition": edition, "charge": 5, "exact": True}
    plain = mathhammer.fight("marines", "marines", **given)
    result = mathhammer.fight("marines", "marines", **given, **{flag: True})
    assert result.damage.mean == pytest.approx(plain.damage.mean)
    assert f"a rule that lets it charge {when}" in said(result)
    assert "no part in" not in said(result)


def test_an_advance_has_no_part_in_blows_without_a_charge():
    result = mathhammer.attack("A1 WS3+ S4", "T4", advanced=True)
    assert said(result) == "--advanced: it has no part in melee"


@pytest.mark.parametrize("edition", ["7e", "11e"])
def test_the_shots_of_a_charger_say_what_adds_the_blows(edition):
    def notes(**options):
        return mathhammer.attack("marines", "marines", edition=edition, shoot=True, **options).notes

    assert ALONE in notes(charged=True)
    assert ALONE not in (*notes(), *notes(charged=True, melee=True))


@pytest.mark.parametrize("edition", ["7e", "11e"])
def test_a_plan_for_a_chargers_shots_says_what_adds_the_blows(edition):
    plan = mathhammer.allocate("marines", "marines", edition=edition, shoot=True, charged=True)
    assert plan.notes.count(ALONE) == 1
