"""The Dask example, on two worker processes of which one is killed."""

import logging
import os
import signal
import sys
import unittest
from pathlib import Path

from distributed import Client, Event, wait

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
import dask_batch  # noqa: E402


class ClusterTest(unittest.TestCase):
    def test_no_answer_is_lost_with_a_worker(self):
        logging.disable(logging.ERROR)
        self.addCleanup(logging.disable, logging.NOTSET)
        grid, queries = dask_batch.random_work(side=100, count=600)
        with dask_batch.local_cluster() as cluster, Client(cluster) as client:
            pids = client.run(os.getpid)
            self.assertEqual(len(set(pids.values()) - {os.getpid()}), 2)

            # The second half waits behind a gate, so the run is surely under way at the kill.
            futures = dask_batch.submit(client, grid, queries[:300], chunk=25)
            wait(futures, timeout=120)
            victim = client.who_has(futures)[futures[0].key][0]
            gate, arrivals = Event("gate"), [Event(address) for address in pids]
            holds = [
                client.submit(hold, event, gate, workers=[event.name], allow_other_workers=True)
                for event in arrivals
            ]
            self.assertTrue(all(event.wait(120) for event in arrivals))
            futures += dask_batch.submit(client, grid, queries[300:], chunk=25)
            self.assertFalse(futures[-1].done())
            os.kill(pids[victim], signal.SIGKILL)
            gate.set()

            wait(futures + holds, timeout=120)
            answers = dask_batch.gather(client, futures)
            client.wait_for_workers(2, timeout=120)  # Dask replaces it
            self.assertNotIn(pids[victim], client.run(os.getpid).values())
        here = grid.batch(queries)
        self.assertEqual(answers, here)
        self.assertEqual(answers[-1].to_svg(), here[-1].to_svg())


def hold(arrival, gate):
    arrival.set()
    gate.wait(120)
