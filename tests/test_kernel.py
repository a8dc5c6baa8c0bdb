"""The kernel, its tables and its driver."""

from itertools import product
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mathhammer
from mathhammer.engines.landings import landed
from mathhammer.engines.pools import pool_totals, roll_totals
from mathhammer.engines.simulation import assembler, calls, driver, program, tables
from mathhammer.engines.simulation.instructions import BLOCK, LANES, SMALL, TINY
from mathhammer.plan import Strike
from tests.engines import assert_engines_agree, plan_of

VOLLEY = ("10x A=D6 BS3+ S5 AP-1 D=D3 [sustained hits 1, devastating wounds]", "10x T5 Sv3+ W3")
MIXED_SAVES = ("12x A2 BS3+ S5 AP-1 D=D3", "2x T4 Sv2+ W2 + 3x T4 Sv4+ W1 + 2x T4 Sv5+ W3")


def drawn(table, row, seeds, trials):
    """How often the kernel draws each of a table's outcomes from one row."""
    steps = assembler.Assembler()
    steps.histogram(steps.draw(table, steps.combine(0, 0, 0, constant=row)), len(table.outcomes))
    return calls.play(steps.finish(), seeds, trials).histograms


def test_each_lane_is_numpys_sfc64():
    sequences = [np.random.SeedSequence(lane) for lane in range(LANES)]
    seeds = np.stack([sequence.generate_state(3, np.uint64) for sequence in sequences], axis=1)
    trials = 5 * BLOCK
    words = [np.random.SFC64(sequence).random_raw(trials // LANES // 2) for sequence in sequences]
    # Of 2**16 equal outcomes, a 32-bit number picks the one that its low bits name.
    wanted = np.bincount(np.ravel(words).view(np.uint32) % 2**16, minlength=2**16)
    table = tables.draw_table(np.ones((1, 2**16)), 0)
    assert drawn(table, 0, seeds, trials).tolist() == wanted.tolist()


def test_no_two_chunks_or_seeds_share_a_stream():
    words = np.array([driver.seeds(seed, chunk) for seed in range(4) for chunk in range(4)])
    assert len(np.unique(words)) == words.size


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 10**6), min_size=1, max_size=70).filter(any))
def test_an_alias_table_decodes_to_its_odds(weights):
    chances = np.array([weights, weights[::-1]]) / sum(weights)
    for wanted, entries in zip(chances, calls.alias_table(chances), strict=True):
        size = len(entries)
        decoded, wanted = np.zeros(size), np.pad(wanted, (0, size - len(wanted)))
        for column, entry in enumerate(entries.tolist()):
            own = (entry - entry % size) / 2**32
            decoded[column] += own / size
            decoded[entry % size] += (1 - own) / size
        assert decoded == pytest.approx(wanted, abs=1e-7)
        assert not decoded[wanted == 0].any()


def test_a_large_table_of_few_outcomes_a_row_is_small_and_draws_them():
    chances = 0.25 * np.eye(400, 500) + 0.75 * np.eye(400, 500, 100)
    table = tables.draw_table(chances, 0)
    assert table.aliases.shape == (400, 2)
    counts = drawn(table, 123, driver.seeds(0, 0), 100_000)
    assert np.flatnonzero(counts).tolist() == [123, 223]
    assert counts[123] == pytest.approx(25_000, abs=700)


def by_total(first, chances, most):
    return np.pad(chances, (first, most + 1 - first - len(chances)))


@pytest.mark.parametrize("pools", [range(8), range(119, 122), range(900, 902)])
@pytest.mark.parametrize("faces", [1, 18, 35])
def test_pools_of_one_test_are_binomial(pools, faces):
    first, table = pool_totals((1 - faces / 36, faces / 36), pools)
    for dice, row in zip(pools, table, strict=True):
        ways = [comb(dice, n) * faces**n * (36 - faces) ** (dice - n) for n in range(dice + 1)]
        wanted = by_total(0, [count / 36**dice for count in ways], pools[-1])
        assert by_total(first, row, pools[-1]) == pytest.approx(wanted, abs=1e-11)


@pytest.mark.parametrize("most", [None, 1, 3])
def test_pools_of_any_die_match_every_way_of_rolling_them(most):
    each = ((0.2, 0.5, 0.0, 0.3), (0.0, 0.25, 0.75))
    first, table = roll_totals(each, range(6), most)
    for (case, die), pool in product(enumerate(each), range(6)):
        wanted = np.zeros(16)
        for faces in product(range(len(die)), repeat=min(pool, most or pool)):
            wanted[sum(faces)] += prod(die[face] for face in faces)
        assert by_total(first, table[case, pool], 15) == pytest.approx(wanted, abs=1e-14)


def instructions(matchup, **options):
    return program.compile_plan(plan_of(*matchup, **options)).program.instructions


def test_a_strike_split_by_digits_is_the_same_strike(monkeypatch):
    assert not instructions(VOLLEY)["shift"].any()
    monkeypatch.setattr(program, "_TABLE_ENTRIES", 64)
    assert instructions(VOLLEY)["shift"].max() >= 3
    assert_engines_agree(*VOLLEY)


def test_sorted_saves_are_the_same_in_one_draw_or_band_by_band(monkeypatch):
    fused = len(instructions(MIXED_SAVES, edition="11e"))
    assert_engines_agree(*MIXED_SAVES, edition="11e")
    monkeypatch.setattr(program, "_BANDS_WORK", 0)
    assert len(instructions(MIXED_SAVES, edition="11e")) > fused
    assert_engines_agree(*MIXED_SAVES, edition="11e")


def test_a_seed_gives_the_same_figures_at_any_thread_count():
    trials = 3 * driver.CHUNK + 77
    one, *more = (mathhammer.attack(*VOLLEY, trials=trials, threads=n) for n in (1, 2, 5))
    assert more == [one, one]
    assert mathhammer.attack(*VOLLEY, trials=trials, seed=1).damage != one.damage


@pytest.mark.parametrize("trials", [2, BLOCK - 1, BLOCK + 1, driver.CHUNK + 1])
def test_a_partial_block_counts_only_its_own_trials(trials):
    result = mathhammer.attack("7x A1 S4 [torrent]", "10x T4 W1", trials=trials)
    counts = np.array(result.damage.distribution) * trials
    assert result.trials == trials
    assert counts == pytest.approx(counts.round())
    assert counts.sum() == pytest.approx(trials)
    assert result.metrics["hits"] == mathhammer.Metric(7, 0)
    assert result.metrics["wounds"].mean == pytest.approx(result.damage.mean)


def test_a_run_stops_soon_after_its_error_is_small_enough():
    # 100 coins have a standard deviation of 5, so an error of 0.004 takes 1,562,500 trials.
    result = mathhammer.attack("100x A1 S4 [torrent]", "T4 W100", error=0.004)
    assert result.damage.stderr < 0.004
    assert 1_500_000 < result.trials < 1_600_000 + driver.CHUNK


def test_a_run_that_is_cut_short_of_its_error_says_so():
    result = mathhammer.attack(*VOLLEY, error=1e-6, trials=5000)
    assert result.trials == 5000
    assert any("still above" in note for note in result.notes)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_1200_attacks_into_200_models(edition):
    exact = assert_engines_agree("200x A6 BS4+ S3", "200x T4 Sv5+ W1", edition=edition)
    # 1200 * 1/2 * 1/3 * 2/3. Slaying all 200 is six standard deviations away.
    assert exact.slain.mean == pytest.approx(400 / 3, abs=1e-6)


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_1200_attacks_into_a_titan(edition):
    exact = assert_engines_agree("200x A6 BS3+ S4 D=D6", "T16 Sv2+ W100", edition=edition)
    # 1200 * 2/3 * 1/6 * 1/6 unsaved, of 3.5 each.
    assert exact.damage.mean + exact.metrics["wasted"].mean == pytest.approx(200 / 9 * 3.5)


def test_skipping_zeros_changes_no_product():
    random = np.random.default_rng(0)
    matrix = np.triu(np.tril(random.random((400, 400)), 9))
    matrix[:, -2:] = random.random((400, 2))  # as a packet's means
    assert np.allclose(landed(matrix[50:], matrix), matrix[50:] @ matrix, rtol=1e-12, atol=0)


def test_tables_too_large_for_memory_are_declined(monkeypatch):
    monkeypatch.setattr(assembler, "_MOST_ENTRIES", 100)
    with pytest.raises(mathhammer.TooLargeError, match="fewer kinds of weapon"):
        mathhammer.attack("10x A2 BS3+ S4 AP-1 D1", "10x T4 Sv3+ W2")


@pytest.mark.parametrize("size", [2, TINY - 1, TINY, TINY + 1, SMALL, SMALL + 1, 1000])
def test_a_table_of_any_size_gives_the_entry_that_is_asked_for(size):
    entries = np.random.default_rng(size).permutation(size).astype(np.uint32)
    steps = assembler.Assembler()
    place = steps.draw(tables.draw_table(np.ones((1, size)), 0), 0)
    steps.histogram(place, size)
    steps.histogram(steps.look_up(entries, place), size)
    counts = calls.play(steps.finish(), driver.seeds(0, 0), 30 * size).histograms
    assert counts[:size].all()
    assert counts[size:][entries].tolist() == counts[:size].tolist()


def test_only_the_means_that_follow_from_no_other_are_looked_up():
    # Half the wounds are unsaved, and each deals 2 damage, less what it wastes.
    plan = plan_of("10x A2 BS3+ S4 AP-1 D2 + A1 BS2+ S9", "5x T4 Sv3+ W3")
    strike = next(step for step in plan.steps if isinstance(step, Strike))
    unsaved, wasted, damage = tables.mixtures(strike.transition)
    assert (unsaved.per_wound, unsaved.of_means) == (pytest.approx(0.5), ())
    assert (wasted.per_wound, wasted.of_means) == (0, ((1, 1),))
    assert (damage.per_wound, damage.of_means) == (pytest.approx(1), ((1, pytest.approx(-1)),))


@pytest.mark.parametrize("size", [1, 7, 8, 9, 16, 17, 24])
@pytest.mark.parametrize("lean", [1, 1e6])  # with the second, whole blocks have one value
def test_a_small_histogram_counts_as_a_large_one_does(size, lean):
    chances = np.append(np.ones(size - 1), lean)[None]
    steps = assembler.Assembler()
    place = steps.draw(tables.draw_table(chances, 0), 0)
    steps.histogram(place, size)
    steps.histogram(place, 100)
    counts = calls.play(steps.finish(), driver.seeds(0, 0), 5000).histograms
    assert counts[:size].sum() == 5000
    assert counts[:size].tolist() == counts[size : 2 * size].tolist()
