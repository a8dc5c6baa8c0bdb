"""The exact engine's loop and its batches: against every path of a Plan, and against numpy."""

from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathhammer.engines import simulation
from mathhammer.engines.exact import batches, running, solver
from mathhammer.engines.native.loading import load_kernel
from mathhammer.engines.sampling import Sampling
from mathhammer.plan import Plan, Read, Roll, Side, Strike, Tally, WoundTransition
from tests.engines import plan_of

MIXED = "2x T4 Sv3+ W2 + T5 Sv5+ W3 + T6 Sv2+ W3 [character]"
DICE = [(1.0,), (0.0, 1.0), (0.25, 0.75), (0.5, 0.0, 0.5), (0.0, 0.2, 0.3, 0.5)]


@pytest.fixture(autouse=True, scope="module")
def compiled():
    load_kernel()


@st.composite
def wounds(draw, states):
    moves = [
        (before, after, 1 / len(afters))
        for before in range(states)
        for afters in [draw(st.sets(st.integers(0, states - 1), min_size=1))]
        for after in sorted(afters)
    ]
    before, after, chance = map(np.array, zip(*moves, strict=True))
    return WoundTransition(before, after, chance, {"wasted": np.arange(states) / 4}, states)


@st.composite
def plans(draw):
    """Makes any steps that the rules could, on one side or two."""
    sizes = draw(st.lists(st.integers(1, 4), min_size=1, max_size=2))
    steps, pools, cases = [], [], {}
    for new in range(2, 2 + draw(st.integers(0, 8))):
        side, kind = draw(st.integers(0, len(sizes) - 1)), draw(st.sampled_from("rrrsl"))
        if kind == "l":
            values = st.lists(st.integers(0, 2), min_size=sizes[side], max_size=sizes[side])
            steps.append(Read(side, new, tuple(draw(values))))
            cases[new] = 3
        elif kind == "s" and pools:
            pool = pools.pop(draw(st.integers(0, len(pools) - 1)))
            steps.append(Strike(side, pool, draw(wounds(sizes[side])), new))
        else:
            pool, case = (
                draw(st.sampled_from([None, *pools])),
                draw(st.sampled_from([None, *cases])),
            )
            into = draw(st.sampled_from([new, *(each for each in pools if each != pool)]))
            spend = pool is not None and draw(st.booleans())
            dice = st.sampled_from(DICE[:3] if spend else DICE)
            each = tuple(draw(dice) for _ in range(cases.get(case, 1)))
            most = draw(st.sampled_from([None, 1, 2]))
            steps.append(Roll(pool, into, each, case, spend, most, Tally("hits", new)))
            pools += [new] * (into == new)
    return Plan(tuple(Side(size, {}, ()) for size in sizes), tuple(steps), ())


def by_every_path(plan, start=0):
    """Follows each die of each outcome, with the counters in a tuple."""
    outcomes, tallies = {(start, *[0] * 10): 1.0}, defaultdict(float)

    def changed(counters, *changes):
        counters = list(counters)
        for counter, change in changes:
            counters[counter] += change
        return tuple(counters)

    def one_die(step, counters, chance):
        if isinstance(step, Strike):
            wound, state = step.transition, counters[step.side]
            tallies[Tally("wasted", step.line)] += chance * wound.means["wasted"][state]
            for before, after, likelihood in zip(
                wound.before, wound.after, wound.chance, strict=True
            ):
                if before == state:
                    yield changed(counters, (step.side, after - state)), chance * likelihood
        elif isinstance(step, Read):
            yield changed(counters, (step.into, step.values[counters[step.side]])), chance
        else:
            for face, likelihood in enumerate(step.each[(step.case and counters[step.case]) or 0]):
                tallies[step.tally] += chance * likelihood * face
                spent = [(step.pool, -face)] * step.spend
                yield changed(counters, (step.into, face), *spent), chance * likelihood

    for step in plan.steps:
        ends = defaultdict(float)
        for counters, chance in outcomes.items():
            pool, paths = getattr(step, "pool", None), {counters: chance}
            dice = 1 if pool is None else counters[pool]
            for _ in range(min(dice, getattr(step, "most", None) or dice)):
                paths, before = defaultdict(float), paths
                for path in before.items():
                    for after, likelihood in one_die(step, *path):
                        paths[after] += likelihood
            for after, likelihood in paths.items():
                ends[after] += likelihood
        outcomes = {counters: chance for counters, chance in ends.items() if chance}
    endings = [np.zeros(side.states) for side in plan.sides]
    for counters, chance in outcomes.items():
        for side, ending in enumerate(endings):
            ending[counters[side]] += chance
    return endings, {tally: mean for tally, mean in tallies.items() if mean > 1e-12}


def listed(findings):
    return [ending.tolist() for ending in findings.endings], findings.tallies


@settings(max_examples=150)
@given(plans())
def test_the_loop_gives_what_every_path_adds_up_to(plan):
    endings, tallies = by_every_path(plan)
    (found,) = batches.solved([plan])
    assert np.concatenate(found.endings) == pytest.approx(np.concatenate(endings), abs=1e-12)
    assert {t: mean for t, mean in found.tallies.items() if mean > 1e-12} == pytest.approx(tallies)
    rows = [by_every_path(plan, start)[0][0] for start in range(plan.sides[0].states)]
    assert solver.transitions([plan])[0] == pytest.approx(np.array(rows), abs=1e-12)


@settings(max_examples=40)
@given(st.lists(plans(), min_size=1, max_size=4))
def test_a_plan_has_the_same_digits_alone_in_a_batch_and_as_python(batch):
    alone = [listed(batches.solved([plan])[0]) for plan in batch]
    assert list(map(listed, batches.solved(batch))) == alone
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "_AT_ONCE", 1)
        patch.setattr(running, "loaded_kernel", lambda: None)
        patch.setattr(running, "kept_kernel", None)  # it is not to be asked for
        patch.setattr(running, "_patience", 1 << 60)
        assert list(map(listed, batches.solved(batch))) == alone


@pytest.mark.parametrize(
    ("edition", "attacker"),
    [
        ("10e", "5x A=D3 BS3+ S5 AP-1 D=D3 [sustained hits 1, lethal hits, devastating wounds]"),
        ("10e", "3x A3 BS3+ S5 AP-1 D2 [devastating wounds] + 2x A2 BS4+ S8 D=D6 [reroll one hit]"),
        ("11e", "5 hellblasters"),
        ("11e", "4x A3 BS3+ S5 AP-1 D=D3 [sustained hits D3, twin-linked] + A=D6 BS3+ S4 [blast]"),
    ],
)
def test_the_loop_and_numpy_agree(request, edition, attacker):
    plan = plan_of(attacker, MIXED, edition=edition)

    def figures():
        (estimates,) = solver.solve([plan])
        damage = estimates.metrics["damage"].distribution
        return estimates.tallies, damage, solver.transitions([plan])[0]

    assert batches.solved([plan])[0]
    by_the_loop = figures()
    request.getfixturevalue("in_numpy")
    for one, other in zip(by_the_loop, figures(), strict=True):
        assert one == pytest.approx(other, abs=1e-12)


def test_what_is_too_large_for_the_loop_is_left_to_numpy():
    small, large = (plan_of(f"{n}x A10 BS4+ S4 AP0 D1", "T4 Sv4+ W500") for n in (1, 160))
    assert list(map(bool, batches.solved([small, large, small]))) == [True, False, True]
    # An eighth of the shots get through.
    found = [each.metrics["damage"].mean for each in solver.solve([small, large, small])]
    assert found == pytest.approx([1.25, 200, 1.25])


def test_more_counters_than_a_key_holds_are_left_to_numpy():
    side, die = Side(1, {}, ()), ((0.0, 1.0),)
    fills = [Roll(None, counter, die) for counter in range(2, 72)]
    uses = [Roll(counter, 72, die, tally=Tally("hits")) for counter in range(2, 72)]
    assert batches.solved([Plan((side,), (*fills, *uses), ())]) == [None]
    (fewer,) = batches.solved([Plan((side,), (*fills[:40], *uses[:40]), ())])
    assert fewer.tallies == {Tally("hits"): 40}


@pytest.mark.parametrize("sampling", [None, Sampling(50_000)])
def test_plans_with_the_same_steps_are_run_once_and_keep_their_own_costs(sampling):
    batch = [plan_of("6x A1 S4 [torrent]", f"10x T4 W1 {cost}pts") for cost in (100, 300)]
    cheap, dear = simulation.simulate(batch, sampling) if sampling else solver.solve(batch)
    assert cheap.findings is dear.findings
    # Half of the six wound, and each slays a tenth of the unit.
    lost = [each.metrics["points_lost"].mean for each in (cheap, dear)]
    assert lost == pytest.approx([30, 90], rel=0.01)
