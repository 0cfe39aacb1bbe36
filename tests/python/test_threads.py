"""Limits, Ctrl-C, and other threads."""

import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import wend

# Proving its longest route takes far longer than any test. Its edges are open.
draw = random.Random(1)
ENDLESS = wend.Map([[draw.random() < 0.2 for _ in range(300)] for _ in range(300)])
ENDLESS[0, :] = ENDLESS[:, 299] = "open"
PATIENCE = 30

# Prints the megabytes that a question adds to the peak of a fresh process.
GROWTH = """
import random, re, sys, wend
from pathlib import Path

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024

side, draw = 3000, random.Random(1)
symbols = (b"." * 115 + b"#" * 90).ljust(256, b"~")
rows = [b"." + draw.randbytes(side - 1).translate(symbols) for _ in range(side)]
grid = wend.loads(b"\\n".join(rows), cost={"~": 5})
rules = {"start": (0, 0), "goal": (side - 1, side - 1), "breaks": 10, "diagonal": "always"}
Path("/proc/self/clear_refs").write_text("5")
before = peak()
found = eval(sys.argv[1])
assert all(each.reason == "memory-limit" for each in (found if type(found) is list else [found]))
print(peak() - before)
"""


class LimitTest(unittest.TestCase):
    def test_time(self):
        answer = ENDLESS.longest(time_limit=0.02)
        self.assertEqual((answer.verdict, answer.reason), ("unknown", "time-limit"))
        self.assertFalse(answer)

    def test_memory(self):
        grid = wend.Map([[0] * 500] * 500)
        self.assertEqual(grid.exact(moves=100_000, memory_limit=0.01).reason, "memory-limit")
        self.assertEqual(grid.shortest().moves, 998)

    def test_a_check_keeps_its_limits(self):
        grid = wend.Map([[0] * 500] * 500)
        answer = grid.shortest()
        for limits in {"time_limit": 1e-9}, {"memory_limit": 0.01}:
            self.assertEqual(grid.check(answer, **limits).verdict, "unknown")
        self.assertTrue(grid.check(answer, time_limit=PATIENCE, memory_limit=100))

    def test_a_limit_bounds_what_a_search_adds_to_the_process(self):
        def added(question):
            done = subprocess.run([sys.executable, "-c", GROWTH, question], capture_output=True)
            self.assertEqual(done.returncode, 0, done.stderr)
            return float(done.stdout)

        self.assertLess(added("grid.shortest(memory_limit=20, **rules)"), 22)
        self.assertLess(added("grid.batch([{}] * 4, jobs=4, memory_limit=20, **rules)"), 22)

    def test_a_tradeoff_without_routes_holds_none(self):
        bends = [[0] * 300, [1] * 299 + [0], [0] * 300, [0] + [1] * 299]
        grid = wend.Map(bends * 70 + [[0] * 300])
        self.assertEqual(grid.tradeoff(memory_limit=10).reason, "memory-limit")
        bare = grid.tradeoff(memory_limit=10, no_route=True)
        self.assertEqual(bare.to_json(), grid.tradeoff().to_json(no_route=True))
        self.assertEqual((bare.options[1].route, bare.options[1].to), ([], (280, 299)))

    def test_a_query_of_a_batch_may_use_all_the_memory(self):
        grid, queries = wend.Map([[0] * 500] * 500), [{"question": "exact", "moves": 100_000}]
        size = next(
            2**power for power in range(8) if grid.exact(moves=100_000, memory_limit=2**power)
        )
        self.assertFalse(grid.exact(moves=100_000, memory_limit=size / 64))
        self.assertTrue(all(grid.batch(queries + [{}] * 63, jobs=64, memory_limit=size)))

    def test_a_bad_query_stops_a_batch(self):
        queries = [{"question": "longest"}, {"to": (0, 300)}, {"question": "longest"}]
        began = time.monotonic()
        with self.assertRaisesRegex(ValueError, "query 1: .*off the map"):
            ENDLESS.batch(queries, jobs=2, time_limit=PATIENCE)
        self.assertLess(time.monotonic() - began, PATIENCE / 2)
        results = ENDLESS.batch(queries, jobs=2, time_limit=0.02, return_exceptions=True)
        self.assertEqual([result.reason for result in results[::2]], ["time-limit"] * 2)
        self.assertIsInstance(results[1], ValueError)

    def test_progress_may_stop_the_search(self):
        seen = []

        def listen(progress):
            seen.append(progress)
            if progress.best:
                raise StopIteration

        with ThreadPoolExecutor() as pool:
            for ask in ENDLESS.longest, lambda **how: pool.submit(ENDLESS.longest, **how).result():
                answer = ask(progress=listen, time_limit=PATIENCE)
                self.assertEqual((answer.verdict, answer.reason), ("unknown", "cancelled"))
                self.assertTrue(seen[-1].work > 0 and seen[-1].best <= answer.moves)
                self.assertGreaterEqual(seen[-1].at_most, answer.at_most)

    def test_an_error_in_progress_is_raised(self):
        with self.assertRaises(ZeroDivisionError):
            ENDLESS.longest(progress=lambda progress: 1 / 0, time_limit=PATIENCE)
        self.assertRaisesRegex(TypeError, "progress", ENDLESS.shortest, progress=True)

    def signal_soon(self, handler):
        """The timer can only fire if the GIL is free."""
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, handler))
        timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
        self.addCleanup(timer.join)
        timer.start()

    def test_ctrl_c(self):
        for ask in ENDLESS.longest, partial(ENDLESS.batch, [{"question": "longest"}] * 9):
            began = time.monotonic()
            with self.assertRaises(KeyboardInterrupt):
                self.signal_soon(signal.default_int_handler)
                ask(time_limit=PATIENCE)
            self.assertLess(time.monotonic() - began, PATIENCE / 2)
            self.assertEqual(ENDLESS.shortest().moves, 598)

    def test_ctrl_c_while_a_pipe_is_silent(self):
        with tempfile.TemporaryDirectory() as folder:
            os.mkfifo(pipe := f"{folder}/pipe")
            with open(pipe, "r+b", buffering=0), self.assertRaises(KeyboardInterrupt):
                self.signal_soon(signal.default_int_handler)
                wend.load(pipe)

    def test_a_handler_may_use_the_map_and_let_the_search_go_on(self):
        grid, seen = ENDLESS.copy(), []

        def handler(number, frame):
            grid[1, :] = "wall"
            seen.append(grid.shortest().verdict)

        self.signal_soon(handler)
        self.assertEqual(grid.longest(time_limit=0.5).reason, "time-limit")
        self.doCleanups()
        self.assertEqual(seen, ["no"])


class ThreadTest(unittest.TestCase):
    def test_many_threads_draw_one_answer(self):
        answer = wend.Map([[0] * 200 + [1, 0]] * 200).shortest()
        with ThreadPoolExecutor(4) as pool:
            pictures = set(pool.map(lambda _: answer.to_svg(), range(8)))
        self.assertEqual(pictures, {answer.to_svg()})

    def test_each_solve_sees_whole_edits(self):
        grid, done = wend.Map([[0] * 300] * 300), threading.Event()

        def ask():
            return {grid.shortest(breaks="any").breaks for _ in range(100)}

        def edit():
            while not done.wait(0.0001):
                grid[100:200, :] = "wall"
                grid.set_cost((5, 5), 9)
                grid.mark((0, 0), [(299, 299)] * 50)
                grid[100:200, :] = "open"
                grid.set_cost((5, 5), 1)

        with ThreadPoolExecutor(4) as pool:
            editor = pool.submit(edit)
            try:
                seen = set().union(*pool.map(lambda _: ask(), range(3)))
            finally:
                done.set()
            editor.result()
        self.assertLessEqual(seen, {0, 100})
