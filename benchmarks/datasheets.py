"""Every datasheet against every datasheet, scaled up from a seeded sample of the attackers."""

import json
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import mathhammer
from benchmarks.measure import Measure, WrongAnswerError, job_command, peak_megabytes
from mathhammer.model.editions import Edition
from mathhammer.reading.packs.catalogue import Packs

MEGABYTES_BAR = 500
WORKERS = 2

Block = tuple[list[str], list[str]]  # attackers and targets


def run(cells: int) -> Iterator[Measure]:
    """Times about so many cells on one core with each engine, and a few on a Dask cluster."""
    targets = sorted(
        {f"datasheet:{sheet.full_name}" for sheet in Packs()[Edition.ELEVENTH].listings}
    )
    attackers = list(filter(_is_armed, targets))
    Random(0).shuffle(attackers)
    mathhammer.attack(attackers[0], targets[0])  # compiles here, and not in a job that is measured
    # Most attackers have a row for each phase.
    sample = attackers[: ceil(cells / len(targets) / 2)]
    for engine in ("exact", "simulated"):
        with TemporaryDirectory() as folder:
            file = Path(folder, "reply.json")
            peak = peak_megabytes(
                *job_command("rows", sample, targets, engine == "exact", str(file))
            )
            done, taken = json.loads(file.read_bytes())
        scale = len(attackers) / len(sample)
        detail = f"of one core for {done * scale:,.0f} cells; {done:,} took {taken:.1f} s"
        yield Measure(f"Every pair, {engine}", taken * scale / 60, None, unit=" min", detail=detail)
        yield Measure(f"  Peak memory in {done:,} cells", peak, MEGABYTES_BAR, True, " MB")
    yield _on_a_cluster((attackers[:25], Random(0).sample(targets, 20)))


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
