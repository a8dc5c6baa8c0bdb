"""Every datasheet against every datasheet, scaled up from a seeded sample of the cells."""

from collections.abc import Iterator
from math import isqrt
from random import Random
from time import perf_counter

import mathhammer
from benchmarks.measure import Measure, WrongAnswerError, job
from mathhammer.model.editions import Edition
from mathhammer.reading.packs.catalogue import Packs

GROWTH_BAR = 1.5  # a tenth holds other units, so this is wide; quadratic growth would be 10
WORKERS = 2

Block = tuple[list[str], list[str]]  # attackers and targets


def run(cells: int) -> Iterator[Measure]:
    """Time about so many cells on one core, and a tenth of them there and on a Dask cluster."""
    targets = sorted(
        {f"datasheet:{sheet.full_name}" for sheet in Packs()[Edition.ELEVENTH].listings}
    )
    attackers = list(filter(_is_armed, targets))
    everything = len(attackers) * len(targets)

    random, columns = Random(0), isqrt(cells // 2)
    sample = random.sample(attackers, 2 * columns), random.sample(targets, columns)
    tenth = sample[0][: columns // 2], sample[1][: 2 * columns // 5]
    whole, part = job("compare_datasheets", *sample), job("compare_datasheets", *tenth)
    cost, part_cost = whole["seconds"] / whole["cells"], part["seconds"] / part["cells"]
    yield Measure(
        f"All {everything:,} cells",
        cost * everything / 3600,
        None,
        unit=" h",
        detail=f"of one core; {whole['cells']:,} took {whole['seconds']:.1f} s",
    )
    yield Measure(
        f"Cell of {whole['cells']:,} against {part['cells']:,}",
        cost / part_cost,
        GROWTH_BAR,
        lower_is_better=True,
        detail=f"{1000 * cost:.2f} vs {1000 * part_cost:.2f} ms",
    )
    yield _on_a_cluster(tenth)


def _is_armed(name: str) -> bool:
    try:
        mathhammer.attack(name, "T4 W1", exact=True)
    except mathhammer.InputError as error:
        if "has no weapons" not in str(error):
            raise
        return False
    return True


def _on_a_cluster(block: Block) -> Measure:
    """By the clock, with workers that have yet to import mathhammer."""
    from distributed import Client, LocalCluster

    with (
        LocalCluster(
            n_workers=WORKERS,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        ) as cluster,
        Client(cluster) as client,
    ):
        start = perf_counter()
        shared = mathhammer.compare(*block, executor=client.get_executor())
        taken = perf_counter() - start
    if shared.results != mathhammer.compare(*block, threads=1).results:
        raise WrongAnswerError("the cluster's figures are not those of one process")
    name = f"{len(shared.results):,} cells on {WORKERS} Dask workers"
    return Measure(name, taken, None, unit=" s", detail="the same figures as on one core")
