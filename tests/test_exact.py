"""The exact engine: against brute force, against the kernel, and at its limits."""

import tracemalloc
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mathhammer
from mathhammer.analysis.attack import resolve
from mathhammer.engines.exact import budget, chains, held, solver
from mathhammer.engines.sampling import Progress
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import read_scenario
from tests.engines import assert_engines_agree

EDITIONS = ["10e", "11e"]
ABILITIES = [
    "sustained hits 1",
    "sustained hits D3",
    "lethal hits",
    "devastating wounds",
    "anti-infantry 4+",
    "twin-linked",
    "blast",
    "precision",
    "hazardous",
    "reroll hits of 1",
    "reroll one hit",
    "reroll one wound",
    "mortal wounds on critical wound D3",
]
DEFENCES = ["-1 damage taken", "reroll saves of 1", "reroll one save", "ignore first failed save"]
NASTY = "devastating wounds, sustained hits D3, lethal hits, anti-infantry 2+, precision"
LED_UNIT = (
    "10x T4 Sv3+ W2 4+++ [infantry] + 3x T5 Sv2+ W3 4++ 4+++ [infantry]"
    " + T5 Sv4+ W5 4++ [character]"
)


def one_of(*texts):
    return st.sampled_from(texts)


def some_of(texts, most):
    return st.lists(st.sampled_from(texts), max_size=most, unique=True)


weapons = st.builds(
    "{}x A={} BS{}+ S{} AP-{} D={} [{}]".format,
    st.integers(1, 4),
    one_of("1", "2", "D3"),
    st.integers(2, 5),
    st.integers(3, 9),
    st.integers(0, 3),
    one_of("1", "2", "D3", "D6"),
    some_of(ABILITIES, 4).map(lambda some: ", ".join([*some, "assault"])),
)
models = st.builds(
    "{}x T{} Sv{}+ W{} {} [infantry]".format,
    st.integers(1, 5),
    st.integers(3, 6),
    st.integers(2, 6),
    st.integers(1, 3),
    one_of("", "4++", "5+++"),
)
attackers = st.lists(weapons, min_size=1, max_size=4).map(" + ".join)
targets = st.builds(
    str.__add__,
    st.lists(models, min_size=1, max_size=2).map(" + ".join),
    one_of("", " + T5 Sv3+ W4 4++ [character]"),
)
situations = st.fixed_dictionaries(
    {
        "edition": one_of(*EDITIONS),
        "cover": st.booleans(),
        "precision": st.booleans(),
        "target_with": some_of(DEFENCES, 1),
    }
)


def test_a_small_volley_matches_every_face_of_every_die():
    def damage(hit, wound, save, roll):
        wounds = hit == 6 or (hit >= 3 and wound >= 5)
        return (roll + 1) // 2 if wounds and save - 1 < 4 else 0

    attack = np.bincount([damage(*faces) for faces in product(range(1, 7), repeat=4)]) / 6**4
    wanted = np.zeros(5)
    for damages in product(range(4), repeat=3):
        lost = 0
        for dealt in damages:
            lost = min(lost + min(dealt, 2 - lost % 2), 4)
        wanted[lost] += attack[list(damages)].prod()
    result = mathhammer.attack("A3 BS3+ S4 AP-1 D=D3 [lethal hits]", "2x T5 Sv4+ W2", exact=True)
    assert result.damage.distribution == pytest.approx(wanted, abs=1e-12)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(attackers, targets, situations)
def test_the_engines_agree_on_every_metric(attacker, target, situation):
    assert_engines_agree(attacker, target, **situation)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.builds(
        "{}x A2 BS{}+ S{} AP-1 D={} [{}]".format,
        st.integers(1, 6),
        st.integers(2, 5),
        st.integers(3, 9),
        one_of("1", "2", "D6"),
        one_of("assault", "sustained hits 1", "lethal hits"),
    ),
    models,
    one_of(*EDITIONS),
    one_of(
        "+1 to hit", "+1 to wound", "+1 strength", "+1 ap", "+1 attacks", "+1 damage", "twin-linked"
    ),
)
def test_a_better_weapon_never_does_worse_against_like_models(weapon, target, edition, better):
    plain = mathhammer.attack(weapon, target, edition=edition, exact=True).damage
    buffed = mathhammer.attack(weapon, target, edition=edition, exact=True, with_=better).damage
    for count in range(len(plain.distribution)):
        assert buffed.at_least(count) >= plain.at_least(count) - 1e-12


def test_95_percent_of_the_95_percent_intervals_hold_the_exact_value():
    matchup = ("6x A=D3 BS3+ S5 AP-1 D=D3 [sustained hits 1, devastating wounds]", "4x T4 Sv4+ W2")
    truth = mathhammer.attack(*matchup, exact=True).metrics
    runs = [mathhammer.attack(*matchup, trials=2000, seed=seed).metrics for seed in range(400)]
    for name in ("damage", "hits", "unsaved", "wasted"):
        errors = [abs(run[name].mean - truth[name].mean) / run[name].stderr for run in runs]
        # Over 400 runs the share itself has a standard error of 0.011.
        assert np.mean(np.array(errors) < 1.96) == pytest.approx(0.95, abs=0.035), name


def four_weapons(attacks, abilities):
    return " + ".join(
        f"A{attacks} BS3+ S{4 + n} AP-{n} D={damage} [{abilities}]"
        for n, damage in enumerate(["D3", "2", "1", "D6"])
    )


def every_figure(*matchup, **options):
    result = mathhammer.attack(*matchup, exact=True, **options)
    means = [metric.mean for metric in result.metrics.values()]
    by_weapon = [mean for weapon in result.weapons for mean in weapon.means.values()]
    return [*means, *by_weapon, *result.damage.distribution]


WAYS = {
    "held wounds carried": (held, "work_of_carrying", lambda *_: 0),
    "held wounds guessed": (held, "work_of_carrying", lambda *_: float("inf")),
    "mortal wounds counted": (held, "folded", lambda steps, _: steps),
    "rolls one by one": (chains, "rolled", lambda *_: None),
    "bands one by one": (solver, "bands_at", lambda *_: None),
    "board in halves": (budget, "COMFORTABLE", 3000),
}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_working_gives_the_same_figures(monkeypatch, way, edition, in_numpy):
    matchup = (
        four_weapons(2, "devastating wounds, precision, mortal wounds on critical wound 2"),
        "2x T4 Sv3+ W2 5+++ + T5 Sv5+ W3 + T4 Sv2+ W3 [character]",
    )
    options = {"edition": edition, "precision": True, "with_": "reroll one wound"}
    usual = every_figure(*matchup, **options)
    monkeypatch.setattr(*WAYS[way])
    assert every_figure(*matchup, **options) == pytest.approx(usual, abs=1e-10)


@pytest.fixture
def peak_megabytes():
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_nastiest_ordinary_matchup_is_solved(edition):
    attacker = four_weapons(20, f"{NASTY}, mortal wounds on critical wound 1")
    singles = ["reroll one hit", "reroll one wound"]
    assert_engines_agree(attacker, LED_UNIT, edition=edition, precision=True, with_=singles)


@pytest.mark.parametrize("edition", EDITIONS)
def test_four_devastating_weapons_need_little_memory(edition, peak_megabytes):
    attacker = four_weapons(20, NASTY)
    result = mathhammer.attack(attacker, LED_UNIT, edition=edition, precision=True, exact=True)
    # Of 80 attacks 2/3 hit, and 1/6 score two more on average.
    assert result.metrics["hits"].mean == pytest.approx(80)
    assert peak_megabytes() < 60


@pytest.mark.parametrize("edition", EDITIONS)
def test_too_large_a_matchup_is_declined_before_memory_is_spent(edition, peak_megabytes):
    attacker = four_weapons(1000, NASTY)
    horde = "100x T4 Sv3+ W2 [infantry] + 50x T5 Sv2+ W3 + T4 W3 [character]"
    with pytest.raises(mathhammer.TooLargeError, match="--simulate"):
        mathhammer.attack(
            attacker, horde, edition=edition, exact=True, with_="reroll one wound", precision=True
        )
    assert peak_megabytes() < 150


def test_an_ordinary_matchup_is_solved_whatever_the_work(monkeypatch, in_numpy):
    monkeypatch.setattr(budget, "PATIENT", 0)
    monkeypatch.setattr(budget, "BRIEF", 0)
    largest = mathhammer.attack(four_weapons(20, "lethal hits"), "40x T4 Sv3+ W3", exact=True)
    assert largest.metrics["hits"].mean == pytest.approx(80 * 2 / 3)
    for attacks, models in ((21, 40), (20, 41)):
        with pytest.raises(mathhammer.TooLargeError, match="--simulate"):
            mathhammer.attack(four_weapons(attacks, "lethal hits"), f"{models}x T4 W3", exact=True)


@pytest.mark.parametrize("carrying", [0, float("inf")], ids=["carried", "guessed"])
def test_progress_rises_to_the_work_taken_on(monkeypatch, carrying, in_numpy):
    monkeypatch.setattr(held, "work_of_carrying", lambda *_: carrying)
    heard, progress = [], Progress()
    progress.advance = lambda done, total: heard.append((done, total))
    scenario = read_scenario(four_weapons(3, NASTY), LED_UNIT, read_options({"edition": "10e"}))
    resolve(scenario, None, progress)
    done, totals = map(list, zip(*heard, strict=True))
    assert done == sorted(done)
    assert 0 < done[0] < done[-1] == pytest.approx(totals[-1], abs=1)


def test_the_budget_is_for_the_whole_query(monkeypatch, in_numpy):
    """Each of these volleys alone is well within it."""
    monkeypatch.setattr(budget, "PATIENT", 1.5e6)
    volleys = [f"A3 BS3+ S{strength} AP0 D1" for strength in range(1, 41)]
    mathhammer.attack(" + ".join(volleys[:4]), "62x T4 Sv3+ W2", exact=True)
    with pytest.raises(mathhammer.TooLargeError, match="--simulate"):
        mathhammer.attack(" + ".join(volleys), "62x T4 Sv3+ W2", exact=True)


def test_what_cannot_happen_has_no_chance_at_all():
    result = mathhammer.attack("3x A2 S8 AP-4 D2 [torrent]", "T4 Sv6+ W20", exact=True)
    assert result.damage.distribution[1::2] == (0,) * 10
    assert result.damage.at_least(13) == 0
    # All six wound on 2+, and there is no save.
    assert result.damage.at_least(12) == pytest.approx((5 / 6) ** 6, abs=1e-14)
