"""`loadouts` of a led unit, over two phases, and with leaders and enhancements."""

from itertools import combinations, product

import pytest

import mathhammer
from mathhammer import InputError
from tests.packs import ELEVENTH

TARGET = "20x T4 Sv3+ W2"
DYNASTY = {"detachment": "awakened dynasty"}
SQUAD = """
weapons:
  Rifle: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1}
  Cannon: {range: 24, A: 3, BS: 3+, S: 4, AP: 0, D: 1}
  Carbine: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Knife: {range: melee, A: 1, WS: 3+, S: 4, AP: 0, D: 1}
  Sword: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Axe: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
units:
  Squad:
    models: 9
    toughness: 4
    weapons: [Rifle, Knife]
    options:
      - {replace: [Rifle, Knife], with: [[Cannon, Knife], [Carbine, Sword], [Axe]]}
"""


def damage(label, **options):
    return mathhammer.attack(label, TARGET, exact=True, **options).damage.mean


@pytest.mark.parametrize(
    ("phases", "weapon", "attacks"),
    [
        ({"shoot": True}, "9x Cannon", 3),
        ({"melee": True}, "9x Axe", 4),
        ({"shoot": True, "melee": True}, "9x Sword", 5),
    ],
)
def test_guns_and_blades_are_chosen_together(tmp_path, phases, weapon, attacks):
    (path := tmp_path / "squad.yaml").write_text(SQUAD)
    ranking = mathhammer.loadouts(f"{path}:Squad", "T4 W60", top=1, **phases)
    assert weapon in ranking.loadouts[0].weapons
    assert ranking.comparison.rows[0].scores[0].value.mean == pytest.approx(9 * attacks / 3)


@pytest.mark.parametrize("label", ["immortals + Plasmancer", "overlord (veil of darkness)"])
def test_a_label_pastes_back_with_the_cost_that_the_table_prints(label):
    assert damage(f"{label} (1,125 pts)") == damage(label)


@pytest.mark.parametrize("phase", ["shoot", "melee"])
def test_an_enhancement_for_blades_is_listed_only_in_melee(phase):
    asked = {"enhancements": True, "top": 99, "detachment": "gladius", phase: True}
    names = [each.name for each in mathhammer.loadouts("captain", TARGET, **asked).loadouts]
    assert any("Laurels of Triumph" in name for name in names) == (phase == "melee")


@pytest.mark.slow
def test_the_best_leaders_and_enhancement_are_those_of_brute_force():
    ranking = mathhammer.loadouts(
        "immortals", TARGET, leaders=True, enhancements=True, per_points=True, **DYNASTY
    )
    for loadout, row in zip(ranking.loadouts, ranking.comparison.rows, strict=True):
        again = mathhammer.compare(loadout.name, TARGET, exact=True, per_points=True, **DYNASTY)
        assert again.rows[0].points == loadout.points
        assert again.rows[0].scores[0].value.mean == pytest.approx(row.scores[0].value.mean)
        assert not again.results[0].caveats

    names = [each.name for each in ELEVENTH.listings if "Immortals" in each.joins]
    gifts = ELEVENTH.detachment("Necrons", "Awakened Dynasty").enhancements
    able = [name for name in names if "epic hero" not in keywords_of(name)]
    escorts = [*combinations(names, 1), *combinations(names, 2)]
    escorts += [(f"{name} ({gift.name})",) for name, gift in product(able, gifts)]
    best = 0
    for unit, escort in product(("immortals", "immortals (tesla carbine)"), escorts):
        try:
            table = mathhammer.compare(
                " + ".join((unit, *escort)), TARGET, exact=True, per_points=True, **DYNASTY
            )
        except InputError:
            continue
        if not table.results[0].caveats:
            best = max(best, table.rows[0].scores[0].value.mean)
    assert ranking.comparison.rows[0].scores[0].value.mean >= best - 1e-9 > 0


def keywords_of(name):
    return ELEVENTH.sheet_of("Necrons", name).unit.keywords


def test_a_label_with_an_enhancement_can_be_pasted_back():
    ranking = mathhammer.loadouts("immortals + overlord (veil of darkness)", TARGET, melee=True)
    assert any("veil of darkness, " in each.name for each in ranking.loadouts)
    for loadout, row in zip(ranking.loadouts, ranking.comparison.rows, strict=True):
        assert damage(loadout.name, melee=True) == pytest.approx(row.scores[0].value.mean)


def test_leaders_need_a_real_unit(tmp_path):
    (path := tmp_path / "squad.yaml").write_text(SQUAD)
    with pytest.raises(InputError, match="need a real unit"):
        mathhammer.loadouts(f"{path}:Squad", TARGET, leaders=True)
