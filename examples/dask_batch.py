"""Spreads a large batch over the workers of a Dask cluster: dask_batch.py [SCHEDULER_ADDRESS]

Each worker needs the wend package. Without an address, this starts two workers on this machine.
"""

import random
import sys
from collections.abc import Sequence
from typing import Any

from distributed import Client, LocalCluster

import wend

Query = dict[str, Any]


def submit(client: Any, grid: wend.Map, queries: Sequence[Query], chunk: int = 200) -> list[Any]:
    """A future for each chunk. Dask runs a chunk again if the worker that held it is lost."""
    # A task, unlike scattered data, can be run again. Each worker still gets the map only once.
    shared = client.submit(wend.Map.copy, grid, pure=False)
    return [
        client.submit(wend.Map.batch, shared, queries[at : at + chunk], jobs=1, pure=False)
        for at in range(0, len(queries), chunk)
    ]


def gather(client: Any, futures: Sequence[Any]) -> list[wend.Answer]:
    return [answer for chunk in client.gather(futures) for answer in chunk]


def local_cluster() -> Any:
    no_dashboard = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs=no_dashboard,
        worker_dashboard_address="127.0.0.1:0",
    )


def random_work(side: int, count: int) -> tuple[wend.Map, list[Query]]:
    draw = random.Random(1)
    walls = [[draw.random() < 0.35 for _ in range(side)] for _ in range(side)]
    floor = [(row, col) for row in range(side) for col in range(side) if not walls[row][col]]
    ends = (draw.sample(floor, 2) for _ in range(count))
    return wend.Map(walls), [{"from": start, "to": goal, "breaks": 2} for start, goal in ends]


def main() -> None:
    grid, queries = random_work(side=300, count=5000)
    with Client(sys.argv[1] if len(sys.argv) > 1 else local_cluster()) as client:
        answers = gather(client, submit(client, grid, queries))
    print(sum(map(bool, answers)), "of", len(answers), "queries have a route")


if __name__ == "__main__":
    main()
